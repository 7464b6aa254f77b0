//! Scenes: a world, who is in it, what happens when, and what is expected to come of it.
//!
//! The doc comments on these types are also the descriptions in the JSON Schema that editors show.

mod area;
mod cast;
mod check;
mod cue;
mod limits;
mod notes;
mod read;
mod regions;
mod setting;
mod values;

use std::collections::BTreeMap;
use std::path::PathBuf;

use petmind_engine::content::{Diagnostic, Source};
use schemars::JsonSchema;
use serde::Deserialize;

pub use area::Area;
pub use cast::{MobSpec, Mode, PetSpec, PlayerSpec};
pub(crate) use check::{Cast, content_path};
pub(crate) use cue::FullCue;
pub use cue::{Chunks, Cue};
pub(crate) use limits::{Builds, MAX_FILL};
pub(crate) use read::CONTENT_FOLDERS;
pub use read::{find_scenes, holds_content, schema};
pub use setting::{Dimension, ModelSpec, WorldSpec};
use values::or_empty;
pub use values::{Lined, Place, Point, Stack};

use crate::expect::Expectation;
use crate::mock::{Call, Refusal};

/// The name of the world that `world` describes.
pub const MAIN_WORLD: &str = "world";

/// A scene for `petmind run` and `petmind test`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "PetMind scene")]
pub struct Scene {
    /// One sentence that heads the story and the replay.
    pub about: Option<String>,
    /// Decides every random choice.
    #[serde(default = "first_seed")]
    pub seed: u64,
    /// How long the scene lasts; 20 ticks are a second.
    #[serde(default = "half_a_minute")]
    pub ticks: u64,
    /// The folder that holds pet_behaviors/ and species/, relative to the scene file.
    pub content: Option<PathBuf>,
    /// Modules and pet files by path, laid over the content folder for this scene only.
    #[serde(default, deserialize_with = "or_empty")]
    pub files: BTreeMap<String, String>,
    /// Server settings, as in config.yml.
    #[schemars(with = "Option<BTreeMap<String, serde_json::Value>>")]
    pub config: Option<serde::de::IgnoredAny>,
    /// Whether wild pets and flocks appear by themselves.
    #[serde(default)]
    pub wild_spawns: bool,
    /// The main world, whose name is "world".
    pub world: Option<Lined<WorldSpec>>,
    /// Further worlds by name.
    #[serde(default, deserialize_with = "or_empty")]
    pub worlds: BTreeMap<String, Lined<WorldSpec>>,
    /// The animations that every model has, in place of idle, walk, attack, interact and glow.
    pub animations: Option<Vec<String>>,
    /// Models by name; '*' stands for all others.
    #[serde(default, deserialize_with = "or_empty")]
    pub models: BTreeMap<String, ModelSpec>,
    /// What the server refuses from the start.
    #[serde(default, deserialize_with = "or_empty")]
    pub refuse: Vec<Refusal>,
    /// The host calls that fail from the start.
    #[serde(default, deserialize_with = "or_empty")]
    pub faults: Vec<Call>,
    #[serde(default, deserialize_with = "or_empty")]
    pub players: Vec<Lined<PlayerSpec>>,
    #[serde(default, deserialize_with = "or_empty")]
    pub mobs: Vec<Lined<MobSpec>>,
    #[serde(default, deserialize_with = "or_empty")]
    pub pets: Vec<Lined<PetSpec>>,
    /// Each is applied in its tick, before the pets' turn.
    #[serde(default, deserialize_with = "or_empty")]
    pub events: Vec<Lined<Cue>>,
    /// What `petmind test` checks.
    #[serde(default, deserialize_with = "or_empty")]
    pub expect: Vec<Lined<Expectation>>,
    /// The text that it was read from.
    #[serde(skip, default = "no_source")]
    pub source: Source,
}

fn first_seed() -> u64 {
    1
}

fn half_a_minute() -> u64 {
    600
}

fn no_source() -> Source {
    Source::new("", "")
}

impl Scene {
    /// A finding about one line of the scene.
    pub(crate) fn problem(&self, line: u32, message: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(&self.source, Some(line), message)
    }

    /// Every pet that the scene lists or places later.
    pub(crate) fn pet_specs(&self) -> impl Iterator<Item = &PetSpec> {
        self.pets.iter().map(|pet| &pet.value).chain(self.events.iter().filter_map(|cue| cue.place.as_ref()))
    }
}
