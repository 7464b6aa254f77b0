//! The PetMind engine: loads modules and pet files, and runs pets against a [`world::Host`].
//!
//! It knows nothing of JNI or Bukkit and keeps no global state.
#![forbid(unsafe_code)]

pub mod content;
mod engine;
pub mod motion;
pub mod pets;
mod prefetch;
mod released;
pub mod runtime;
pub mod words;

pub use engine::*;
use petmind_lua as lua;
pub use petmind_model::observe;
pub use released::*;

/// The host interface.
pub mod world {
    pub use petmind_model::world::*;

    pub use crate::released::in_world::*;
}
