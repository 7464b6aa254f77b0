//! The changes that wait for the store.

mod journal;
mod queue;
mod unsaved;

pub(crate) use journal::{Journal, StoreEvent};
pub use petmind_model::storage::*;
