//! The worlds and models of a scene.

use std::collections::BTreeMap;

use petmind_engine::world::Environment;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Area, Lined, or_empty};

/// A flat world.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WorldSpec {
    #[serde(default)]
    pub environment: Dimension,
    /// The time of day at the start: 6000 is noon, the default, and 18000 is midnight.
    pub time: Option<i64>,
    /// False holds the time of day still.
    pub daylight_cycle: Option<bool>,
    #[serde(default)]
    pub rain: bool,
    /// The y of the top layer of ground. The default is 63, where feet stand at 64.
    pub ground: Option<i32>,
    /// The block of that top layer.
    pub ground_block: Option<String>,
    /// The biome wherever `blocks` names no other.
    pub biome: Option<String>,
    /// The mob-spawning game rule.
    pub mob_spawning: Option<bool>,
    /// Chunks more than this many away from every player are unloaded. Without it, all are loaded.
    pub view_distance: Option<u8>,
    /// Applied in order.
    #[serde(default, deserialize_with = "or_empty")]
    pub blocks: Vec<Lined<Area>>,
}

/// The kind of a world.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Dimension {
    #[default]
    #[serde(alias = "normal")]
    Normal,
    #[serde(alias = "nether")]
    Nether,
    #[serde(alias = "the_end")]
    TheEnd,
    #[serde(alias = "custom")]
    Custom,
}

impl From<Dimension> for Environment {
    fn from(dimension: Dimension) -> Self {
        match dimension {
            Dimension::Normal => Self::Normal,
            Dimension::Nether => Self::Nether,
            Dimension::TheEnd => Self::TheEnd,
            Dimension::Custom => Self::Custom,
        }
    }
}

/// What a model offers.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ModelSpec {
    /// False leaves the bare body, as on a server without this model.
    pub installed: Option<bool>,
    /// Lengths in ticks, by name.
    pub animations: Option<BTreeMap<String, u32>>,
    #[serde(default, deserialize_with = "or_empty")]
    pub bones: Vec<String>,
}
