//! One pet's turn: which callbacks are due, who holds which control, and what happens when time runs out.

mod brain;
mod budget;
mod callbacks;
mod grid;
mod passes;
mod standing;
mod turn;

pub use brain::{Brain, Service};
pub use budget::Budget;
pub use callbacks::Template;
pub use turn::{Failed, Site, Turn};
