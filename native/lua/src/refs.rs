//! Lua values that Rust keeps between calls.

use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use std::rc::Rc;

use super::ledger::Ledger;
use super::raw::{self, Raw};
use super::{ClassId, Shared, State, ffi, registry};

/// References live in tables of this size, because the collector traverses a table in one go.
const PAGE: u32 = 1024;

type Released = Rc<RefCell<Vec<u32>>>;

/// Keeps a Lua value alive. A copy refers to the same value.
#[derive(Clone)]
pub struct Ref {
    /// The collector moves nothing, so this stays good while the lease holds a slot.
    pub(super) value: Raw,
    /// The address of the lease's list, which tells its machine without a look at the lease.
    machine: usize,
    _lease: Rc<Lease>,
}

impl Ref {
    /// About what one takes, with its lease and its slot, in bytes.
    pub const BYTES: usize = 96;
}

impl std::fmt::Debug for Ref {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Ref").finish_non_exhaustive()
    }
}

struct Lease {
    slot: u32,
    released: Released,
}

impl Drop for Lease {
    #[inline]
    fn drop(&mut self) {
        self.released.borrow_mut().push(self.slot);
    }
}

/// Any Lua value, in a form that outlives a call.
#[derive(Clone, Debug, Default)]
pub enum Held {
    #[default]
    Nil,
    Bool(bool),
    Number(f64),
    Text(Rc<str>),
    /// One of the API's read-only objects.
    Object(ClassId),
    /// A table, a function, or a string that is long or not UTF-8.
    Ref(Ref),
}

#[derive(Default)]
pub(super) struct Refs {
    /// Slots whose `Ref` is gone and whose value is still in place.
    released: Released,
    vacant: RefCell<Vec<u32>>,
    next: Cell<u32>,
}

impl Refs {
    /// Whether a reference was made by this machine.
    #[inline]
    pub fn owns(&self, reference: &Ref) -> bool {
        Rc::as_ptr(&self.released).addr() == reference.machine
    }
}

/// Pushes the page of a slot and gives the slot's index in it.
#[inline]
unsafe fn push_page(state: State, slot: u32) -> c_int {
    // SAFETY: a raw read of the registry; the caller has room for one value.
    unsafe { ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, registry::PAGES + (slot / PAGE) as c_int) };
    (slot % PAGE) as c_int + 1
}

/// Pops the top value into a new reference.
///
/// # Safety
/// The stack has a value on top and room for two more, and the allocator is not refusing.
pub(super) unsafe fn pop(state: State, shared: &Shared) -> Ref {
    let refs = &shared.refs;
    let reused = refs.released.borrow_mut().pop().or_else(|| refs.vacant.borrow_mut().pop());
    let slot = reused.unwrap_or_else(|| refs.next.replace(refs.next.get() + 1));
    // SAFETY: as required of the caller. A page is made at full size, so writing to it allocates nothing.
    let value = unsafe {
        let value = raw::top(state);
        if reused.is_none() && slot.is_multiple_of(PAGE) {
            let payer = std::mem::replace(&mut shared.heap.borrow_mut().ledger.payer, Ledger::ENGINE);
            ffi::lua_createtable(state, PAGE as c_int, 0);
            ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, registry::PAGES + (slot / PAGE) as c_int);
            shared.heap.borrow_mut().ledger.payer = payer;
        }
        let index = push_page(state, slot);
        ffi::lua_insert(state, -2);
        ffi::lua_rawseti_(state, -2, index);
        ffi::lua_pop(state, 1);
        value
    };
    let released = refs.released.clone();
    Ref { value, machine: Rc::as_ptr(&released).addr(), _lease: Rc::new(Lease { slot, released }) }
}

/// Lets the collector have the values whose references are gone.
///
/// # Safety
/// The stack has room for two values.
pub(super) unsafe fn sweep(state: State, refs: &Refs) {
    for slot in refs.released.borrow_mut().drain(..) {
        // SAFETY: a raw write to an existing array entry.
        unsafe {
            let index = push_page(state, slot);
            ffi::lua_pushnil(state);
            ffi::lua_rawseti_(state, -2, index);
            ffi::lua_pop(state, 1);
        }
        refs.vacant.borrow_mut().push(slot);
    }
}
