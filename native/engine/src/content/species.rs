//! A species, as its pet file describes it. Distances are blocks.

use super::ModuleUse;
use crate::world::{Environment, Text};

/// How a species gets about, whatever its body is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locomotion {
    #[default]
    Flying,
    Grounded,
    Aquatic,
    Amphibious,
    Stationary,
}

/// One pet file.
#[derive(Clone, Debug, PartialEq)]
pub struct Species {
    pub id: String,
    pub name: Text,
    /// The mob type.
    pub body: String,
    pub locomotion: Locomotion,
    pub scale: f64,
    pub baby_scale: f64,
    pub health: f64,
    pub icon: String,
    pub taming_food: Vec<String>,
    pub breeding_food: Vec<String>,
    pub tame_chance: f64,
    pub baby_growth_minutes: f64,
    pub breeding_cooldown_minutes: f64,
    pub love_seconds: f64,
    pub mutation_chance: f64,
    pub follow: Follow,
    pub hover: Hover,
    /// Never empty: a species that lists none has one, named after its model.
    pub variants: Vec<Variant>,
    /// `None` when it does not spawn in the wild.
    pub wild_spawn: Option<WildSpawn>,
    /// `None` when it does not migrate.
    pub migration: Option<Migration>,
}

impl Species {
    /// The position of a variant in [`Species::variants`], by its model in any letter case.
    pub fn variant_index(&self, model: &str) -> Option<usize> {
        self.variants.iter().position(|variant| variant.model.eq_ignore_ascii_case(model))
    }

    /// The size of a body before any module changes it.
    pub fn base_scale(&self, baby: bool) -> f64 {
        if baby { self.scale * self.baby_scale } else { self.scale }
    }
}

/// The `follow` section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Follow {
    pub distance: f64,
    pub leash_distance: f64,
    pub teleport_distance: f64,
    pub idle_distance: f64,
    pub roam_radius: f64,
    pub speed: f64,
    /// Whether a click tells the pet to stay.
    pub stay: bool,
}

/// The `float` section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hover {
    pub height: f64,
    pub variance: f64,
}

/// One look of a species.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// Its model, which is also its id.
    pub model: String,
    pub weight: f64,
    /// Its own name, or else the species'.
    pub name: Text,
    /// Its own baby model, or else the species'.
    pub baby_model: Option<String>,
    /// Where it spawns in the wild; empty for everywhere.
    pub biomes: Vec<String>,
    /// The chance that a baby which would get this variant from a parent keeps it.
    pub inherit_chance: f64,
    /// What it runs, in order: each module after its dependencies, and none that lost a clash.
    pub modules: Vec<ModuleUse>,
}

/// Where a wild group is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Ground,
    Air,
    Water,
    WaterSurface,
}

/// When a wild group may appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnTime {
    Any,
    Day,
    Night,
}

/// The `wildSpawn` section. An empty list allows everything.
#[derive(Clone, Debug, PartialEq)]
pub struct WildSpawn {
    pub weight: f64,
    pub min_group: u32,
    pub max_group: u32,
    /// The most of this species within 8 chunks of a player.
    pub cap: u32,
    pub placement: Placement,
    pub min_light: u8,
    pub max_light: u8,
    pub min_y: i32,
    pub max_y: i32,
    pub time: SpawnTime,
    pub worlds: Vec<String>,
    pub environments: Vec<Environment>,
    pub biomes: Vec<String>,
}

/// The `migration` section.
#[derive(Clone, Debug, PartialEq)]
pub struct Migration {
    /// The model that flock members wear in place of their variant's.
    pub model: Option<String>,
    pub scale: f64,
    /// The animation that they loop.
    pub animation: Option<String>,
    pub weight: f64,
    pub chance_per_night: f64,
    pub min_flock_size: u32,
    pub max_flock_size: u32,
    /// Blocks above the player.
    pub altitude: f64,
    /// Blocks per tick.
    pub speed: f64,
    pub duration_seconds: f64,
    pub view_distance: f64,
}
