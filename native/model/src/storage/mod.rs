//! Keeping pets: what the engine asks of a store, and the rules that every store follows.
//!
//! The engine hands a [`Store`] one [`Job`] at a time and never waits for it, except at shutdown. A [`Batch`] is one
//! transaction. Its rules are in [`apply`], written once over the plain reads and writes of [`Tables`].

mod database;
mod memory;
mod request;
mod rules;
mod tables;
mod unknown;

use std::time::Duration;

pub use database::{Database, Login, Tls};
pub use memory::MemoryStore;
pub use request::{Batch, Choice, Gift, GiftEdit, Job, Reply, Request, Who};
pub use rules::{RESTORE_DAYS, apply};
pub use tables::{Keeper, OwnerRow, PetRow, ServerRow, Tables};
pub use unknown::drop_orphans;

/// Why a store could not do a job, in words for the console. It never holds a password.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub String);

pub type StoreResult<T> = Result<T, StoreError>;

/// Somewhere to keep pets.
pub trait Store {
    /// Whether other servers use it too.
    fn is_shared(&self) -> bool;

    /// Starts a job and returns at once. The next is not submitted before [`Store::outcome`] has given this one's.
    fn submit(&mut self, job: Job);

    /// The outcome of the job, waiting at most `patience`; `None` while it is under way. After an error a batch is
    /// submitted again, and it may or may not have been applied.
    fn outcome(&mut self, patience: Duration) -> Option<Result<Vec<Reply>, StoreError>>;

    /// An admin has reloaded the settings. `database` is the same one, perhaps with another account or other TLS
    /// settings. A store that gave up after it was turned away tries again. It must return at once.
    fn reload(&mut self, _database: &Database) {}
}
