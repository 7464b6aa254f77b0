//! Calling a module's functions for one pet: under the budgets, timed, and with every failure reported.

mod budget;
mod instance;
mod turn;

pub use budget::Budget;
pub use instance::{Functions, Instance, Seen};
pub use turn::{Failed, Registers, Site, Turn};
