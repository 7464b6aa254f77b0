//! How pets get about: what the terrain is like, where a pet could go, and the velocity that takes it there.
//!
//! A [`TerrainCache`] holds the caches that all pets share and lends them out as the [`Terrain`] of one world. [`points`]
//! picks places in it. Each pet's [`Mover`] collects what its behaviors ask for and turns that into at most one
//! velocity and one facing a tick. Callers clamp their arguments; the bounds here only limit work.

mod block_memory;
mod cell;
mod flight;
mod footing;
mod landmarks;
mod lookout;
mod manners;
mod mover;
mod navigator;
mod path;
mod placement;
pub mod points;
mod progress;
mod ride;
pub(crate) mod runs;
mod shape;
mod sight;
mod sizes;
mod space;
mod stride;
mod terrain;
pub(crate) mod waters;

pub use landmarks::Fire;
pub(crate) use manners::is_out_of_the_way;
pub use mover::{Mover, Navigation};
pub(crate) use placement::{Lack, Needs, endangers};
pub use points::Seeker;
pub(crate) use ride::{Gait, Mount, Move, Pair, is_footing, landing};
pub(crate) use sizes::mob_size;
pub use space::Size;
pub(crate) use stride::{JUMP_SPEED, fall};
pub use terrain::{Terrain, TerrainCache};

pub use crate::released::in_motion::*;

/// A pet this close to its destination has arrived.
pub const ARRIVAL: f64 = 0.5;
