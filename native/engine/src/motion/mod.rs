//! How pets get about: what the terrain is like, where a pet could go, and the velocity that takes it there.
//!
//! A [`Survey`] holds the caches that all pets share and lends them out as the [`Terrain`] of one world. [`points`]
//! picks places in it. Each pet's [`Mover`] collects what its behaviors ask for and turns that into at most one
//! velocity and one facing a tick. Callers clamp their arguments; the bounds here only limit work.

pub mod bodies;
mod cell;
mod flight;
mod landmarks;
mod mover;
mod navigator;
pub mod points;
mod progress;
mod search;
mod sight;
mod space;
mod stride;
mod terrain;

pub use landmarks::Fire;
pub use mover::{Mover, Navigation};
pub use points::Seeker;
pub use space::Size;
pub use terrain::{Survey, Terrain};

/// A pet this close to its destination has arrived.
pub const ARRIVAL: f64 = 0.5;
