//! The PetMind engine: loads modules and pet files, and runs pets against a [`world::Host`].
//!
//! It knows nothing of JNI or Bukkit and keeps no global state.
#![forbid(unsafe_code)]

pub mod api;
pub mod content;
mod decide;
mod dialect;
mod engine;
pub mod life;
pub mod mind;
pub mod motion;
mod prefetch;
mod schedule;
mod shortcut;
pub mod words;

pub use engine::*;
use petmind_lua as lua;
pub use petmind_model::{observe, world};
