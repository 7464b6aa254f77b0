//! The content folder: finding and reading files, pet files, and what is wrong with them.

mod species;

pub use species::{Follow, Hover, Locomotion, Migration, Placement, SpawnTime, Species, Variant, WildSpawn};
