//! Memory that Rust holds for a module, which counts toward the same limit as its Lua memory.

use std::rc::Weak;

use super::ledger::AccountId;
use super::{Failure, Limit, Limits, Scope, Shared};

/// Some bytes on a module's account, until this is dropped. It is kept beside the values that take them.
#[derive(Debug)]
pub struct Charge {
    shared: Weak<Shared>,
    account: AccountId,
    bytes: usize,
}

impl Charge {
    /// A refusal also ends the running callback, like any other hard limit.
    pub(super) fn new(shared: &Shared, account: AccountId, bytes: usize) -> Result<Self, Failure> {
        if shared.heap.borrow_mut().ledger.hold(account, bytes) {
            return Ok(Self { shared: shared.this.clone(), account, bytes });
        }
        shared.meter.trip(Limit::Memory);
        Err(Failure { limit: Some(Limit::Memory), line: None, message: Limit::Memory.explain(Limits::CALLBACK) })
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if let Some(shared) = self.shared.upgrade() {
            shared.heap.borrow_mut().ledger.let_go(self.account, self.bytes);
        }
    }
}

impl Scope<'_> {
    /// Charges memory to whoever pays for this scope. Fails when that module would keep too much.
    pub fn charge_memory(self, bytes: usize) -> Result<Charge, Failure> {
        let payer = self.shared.heap.borrow().ledger.payer;
        Charge::new(self.shared, payer, bytes)
    }
}
