//! The worlds and models of a scene.

use std::collections::BTreeMap;

use petmind_engine::world::Environment;
use schemars::JsonSchema;
use serde::Deserialize;

use super::regions::RegionSpec;
use super::{Area, Lined, or_empty};

/// A flat world.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(from = "WorldKeys")]
pub struct WorldSpec {
    pub environment: Dimension,
    pub time: Option<i64>,
    pub daylight_cycle: Option<bool>,
    pub rain: bool,
    pub ground: Option<i32>,
    pub ground_block: Option<String>,
    pub biome: Option<String>,
    pub mob_spawning: Option<bool>,
    pub view_distance: Option<u8>,
    pub blocks: Vec<Lined<Area>>,
}

/// A flat world, as it is written.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct WorldKeys {
    #[serde(default)]
    environment: Dimension,
    /// The time of day at the start: 6000 is noon, the default, and 18000 is midnight.
    time: Option<i64>,
    /// False holds the time of day still.
    daylight_cycle: Option<bool>,
    #[serde(default)]
    rain: bool,
    /// The y of the top layer of ground. The default is 63, where feet stand at 64.
    ground: Option<i32>,
    /// The block of that top layer.
    ground_block: Option<String>,
    /// The biome wherever `blocks` names no other.
    biome: Option<String>,
    /// The mob-spawning game rule.
    mob_spawning: Option<bool>,
    /// Chunks more than this many away from every player are unloaded. Without it, all are loaded.
    view_distance: Option<u8>,
    /// Applied in order.
    #[serde(default, deserialize_with = "or_empty")]
    blocks: Vec<Lined<Area>>,
    /// Boxes with flags. Where they overlap, the last one that names a flag decides.
    #[serde(default, deserialize_with = "or_empty")]
    #[expect(dead_code, reason = "programs build a `WorldSpec` by its fields, so `Scene::regions` reads these")]
    regions: Vec<RegionSpec>,
}

impl From<WorldKeys> for WorldSpec {
    fn from(keys: WorldKeys) -> Self {
        Self {
            environment: keys.environment,
            time: keys.time,
            daylight_cycle: keys.daylight_cycle,
            rain: keys.rain,
            ground: keys.ground,
            ground_block: keys.ground_block,
            biome: keys.biome,
            mob_spawning: keys.mob_spawning,
            view_distance: keys.view_distance,
            blocks: keys.blocks,
        }
    }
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
