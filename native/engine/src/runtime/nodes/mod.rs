//! Nodes: behavior trees, state machines, scripts and utility scoring, which nest in each other.
//!
//! A node is entered, ticked until it succeeds or fails, and exited. Only the functions that an author wrote run in
//! Lua. Each pet has its own copy of a node, which holds its state and the functions to call.

mod composite;
mod decorator;
mod leaf;
mod machine;
mod node;
mod parallel;
mod read;
mod run;
mod script;
mod utility;

pub use node::{Duty, Node};
pub use read::{read, read_field};
pub use run::{Interrupt, Quick, Run, Status, holds};
