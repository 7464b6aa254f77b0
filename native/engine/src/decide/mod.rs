//! Nodes: behavior trees, state machines, scripts and utility scoring, which nest in each other.
//!
//! A node is entered, ticked until it succeeds or fails, and exited. Only the functions that an author wrote run in
//! Lua. Each pet has its own copy of a node, which holds both that pet's closures and its state.

mod choices;
mod composite;
mod decorator;
mod duration;
mod errand;
mod leaf;
mod machine;
mod node;
mod questions;
mod read;
mod recruits;
mod run;
mod script;
mod utility;

pub use choices::Choices;
pub use duration::Duration;
pub use errand::Errand;
pub use node::Node;
pub use questions::{Question, Questions};
pub use read::{read, read_field};
pub use recruits::{Recruit, Recruitment, Recruits};
pub use run::{Interrupt, Run, Status, holds};
pub use script::{Awaited, Cue, Wait};
