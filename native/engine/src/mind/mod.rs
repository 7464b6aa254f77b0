//! The minds of all pets that have a body: their modules, memories and turns.

mod seat;

pub use seat::{KeptMemory, Remembered, Role, Route, Rules, Seat};
