//! What other plugins are shown of pets, and told about them.

use super::{Location, PetId, Uuid};

/// A player's pets and limits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// Oldest first.
    pub pets: Vec<PetSummary>,
    /// Absent when there is no limit.
    pub max_owned: Option<u32>,
    /// Absent when there is no limit.
    pub max_out: Option<u32>,
}

/// One pet of an overview. No text in it has colours.
#[derive(Clone, Debug, PartialEq)]
pub struct PetSummary {
    pub id: PetId,
    pub species: String,
    pub variant: String,
    /// What players call its variant.
    pub species_name: String,
    /// The name that it was given.
    pub name: Option<String>,
    pub label: Option<String>,
    pub baby: bool,
    /// It is brought out, and its species is loaded.
    pub out: bool,
    pub staying: bool,
    /// The entity that it wears.
    pub body: Option<Uuid>,
    pub health: f64,
    pub max_health: f64,
    /// Its persistent memories, while it is out.
    pub memories: Vec<MemorySummary>,
}

/// A memory, with its value in words.
#[derive(Clone, Debug, PartialEq)]
pub struct MemorySummary {
    pub name: String,
    pub value: String,
}

/// Something in a pet's life that other plugins hear of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone<'a> {
    /// A player is about to name a pet. True when another plugin cancelled that.
    Naming { player: Uuid, name: &'a str },
    /// A player is about to release a pet. True when another plugin cancelled that.
    Release { player: Uuid },
    /// A pet's body was killed. The answer is ignored.
    Death { owner: Option<Uuid>, at: Location, permanent: bool },
}
