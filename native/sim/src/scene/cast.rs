//! The players, mobs and pets of a scene.

use std::collections::BTreeMap;

use petmind_engine::world::GameMode;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Point, Stack};

/// A player.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerSpec {
    pub name: String,
    pub at: Point,
    pub world: Option<String>,
    /// Degrees: 0 faces +z and 90 faces -x.
    #[serde(default)]
    pub yaw: f32,
    /// Degrees: 90 faces down.
    #[serde(default)]
    pub pitch: f32,
    #[serde(default)]
    pub game_mode: Mode,
    #[serde(default)]
    pub op: bool,
    /// False for a player who joins later.
    pub online: Option<bool>,
    /// Out of 20.
    pub health: Option<f64>,
    #[serde(default)]
    pub vanished: bool,
    #[serde(default)]
    pub sneaking: bool,
    #[serde(default)]
    pub flying: bool,
    /// Permissions that are set, to true or false.
    #[serde(default)]
    pub permissions: BTreeMap<String, bool>,
    /// What is in the main hand; 64 of it unless an amount is given.
    pub holding: Option<Stack>,
    /// Other items, as counts by name.
    #[serde(default)]
    pub inventory: BTreeMap<String, u32>,
    /// Persistent data by namespaced key.
    #[serde(default)]
    pub data: BTreeMap<String, String>,
}

/// A game mode.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    #[serde(alias = "SURVIVAL")]
    Survival,
    #[serde(alias = "CREATIVE")]
    Creative,
    #[serde(alias = "ADVENTURE")]
    Adventure,
    #[serde(alias = "SPECTATOR")]
    Spectator,
}

impl From<Mode> for GameMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Survival => Self::Survival,
            Mode::Creative => Self::Creative,
            Mode::Adventure => Self::Adventure,
            Mode::Spectator => Self::Spectator,
        }
    }
}

/// An ordinary mob. It stands still unless told to walk.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MobSpec {
    pub name: String,
    /// A Minecraft mob, such as zombie.
    #[serde(rename = "type")]
    pub kind: String,
    pub at: Point,
    pub world: Option<String>,
    #[serde(default)]
    pub yaw: f32,
    /// The default is 20.
    pub health: Option<f64>,
    /// The default is 20, or `health` if that is more.
    pub max_health: Option<f64>,
    /// The player who tamed it.
    pub tamer: Option<String>,
}

/// A pet. Without an owner it is wild, and its home is where it starts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PetSpec {
    pub name: String,
    pub species: String,
    /// A variant's model.
    pub variant: Option<String>,
    pub owner: Option<String>,
    pub at: Point,
    pub world: Option<String>,
    #[serde(default)]
    pub yaw: f32,
    #[serde(default)]
    pub staying: bool,
    #[serde(default)]
    pub baby: bool,
    /// Makes several, called NAME-1, NAME-2 and so on.
    pub count: Option<u16>,
    /// Sets them out on a square grid, this many blocks apart.
    #[serde(default)]
    pub spacing: f32,
}

impl PetSpec {
    /// The scene names of the pets that it stands for.
    pub fn names(&self) -> Vec<String> {
        match self.count {
            None => vec![self.name.clone()],
            Some(count) => (1..=count).map(|number| format!("{}-{number}", self.name)).collect(),
        }
    }
}
