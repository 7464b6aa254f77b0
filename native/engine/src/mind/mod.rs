//! The minds of all pets that have a body: their modules, memories and turns.

mod commons;
mod console;
mod minds;
mod people;
mod pet;
mod program;
mod report;
mod seat;

pub use crate::dialect::plain_name as plain_memory_name;
pub(crate) use commons::Commons;
pub(crate) use console::{Topic, one_line};
pub(crate) use minds::Mind;
pub use minds::{MindOptions, Minds};
pub(crate) use people::PET_CHAT;
pub(crate) use pet::Pet;
pub use petmind_model::record::{KeptMemory, Remembered};
pub(crate) use program::Program;
pub use seat::{Role, Route, Rules, Seat};
