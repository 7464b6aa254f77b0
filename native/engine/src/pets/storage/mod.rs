//! The changes that wait for the store.

mod backlog;
mod journal;
mod queue;
mod unsaved;

pub use backlog::Backlog;
pub(crate) use journal::{Journal, StoreEvent};
pub use petmind_model::storage::*;
