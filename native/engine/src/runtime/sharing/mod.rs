//! What the pets of a program can share of a module, and which of its values never change.
//!
//! Each pet behaves as if the module's text had run for it alone. But most of what a text builds is never written to
//! again, and no pet can tell its own copy of such a thing from another's. So when the text builds the same every time:
//!
//! 1. [`Graph`] lists the tables and functions that one run of it has left.
//! 2. [`Changes`] follows all code that the engine could come to call, and finds the fields and variables among them
//!    that it might assign to. It may find too many, and never too few.
//! 3. [`Plan`] gives each pet its own copy of those, and of whatever leads to them. The rest is shared.
//!
//! This relies on two things about the API. No member writes to a table that it is given, other than those of `ai` and
//! `location:add`. And none gives back a module's own table, other than those and the targets of `ai.utility`.

mod calls;
mod changes;
mod flow;
mod graph;
mod plan;
mod sets;

pub use changes::{Changes, Field};
pub use graph::{Graph, Id};
pub use plan::{Plan, Roots};

/// Why the pets can share nothing of a module, so that it gets no shortcuts either.
pub struct Obstacle {
    pub line: Option<usize>,
    pub reason: &'static str,
}

impl Obstacle {
    const TOO_LARGE: Self = Self { line: None, reason: "it is too large to be followed" };
}
