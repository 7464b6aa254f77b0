//! The PetMind engine: loads modules and pet files, and runs pets against a [`world::Host`].
//!
//! It knows nothing of JNI or Bukkit and keeps no global state.

pub mod content;
mod engine;
pub mod life;
pub mod mind;
pub mod motion;
pub mod observe;
pub mod world;

pub use engine::*;
