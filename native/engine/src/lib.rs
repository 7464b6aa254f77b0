//! The PetMind engine: loads modules and pet files, and runs pets against a [`world::Host`].
//!
//! It knows nothing of JNI or Bukkit and keeps no global state.

pub mod content;
pub mod observe;
pub mod world;
