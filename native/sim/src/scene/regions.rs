//! The entries of a world's `regions`.

use std::collections::BTreeMap;

use petmind_engine::content::Diagnostic;
use petmind_engine::world::RegionFlag;
use schemars::JsonSchema;
use serde::Deserialize;

use super::read::deserialize;
use super::{Cast, Lined, MAIN_WORLD, Point, Scene, or_empty};

/// A box of blocks with flags, like a region of WorldGuard.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RegionSpec {
    pub from: Point,
    pub to: Point,
    #[serde(default, deserialize_with = "or_empty")]
    pub deny: Vec<Flag>,
    /// Lifts what an earlier region denies.
    #[serde(default, deserialize_with = "or_empty")]
    pub allow: Vec<Flag>,
    /// The players to whom it does not apply.
    #[serde(default, deserialize_with = "or_empty")]
    pub except: Vec<String>,
}

/// A flag of a region.
#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub(crate) enum Flag {
    #[serde(rename = "petmind-pets")]
    Pets,
    #[serde(rename = "petmind-ride")]
    Ride,
    #[serde(rename = "petmind-harm")]
    Harm,
    #[serde(rename = "mob-spawning")]
    MobSpawning,
}

impl From<Flag> for RegionFlag {
    fn from(flag: Flag) -> Self {
        match flag {
            Flag::Pets => Self::Pets,
            Flag::Ride => Self::Ride,
            Flag::Harm => Self::Harm,
            Flag::MobSpawning => Self::MobSpawning,
        }
    }
}

/// All that is read of a scene's text here.
#[derive(Deserialize)]
struct Worlds {
    world: Option<World>,
    #[serde(default, deserialize_with = "or_empty")]
    worlds: BTreeMap<String, World>,
}

#[derive(Deserialize)]
struct World {
    #[serde(default, deserialize_with = "or_empty")]
    regions: Vec<Lined<RegionSpec>>,
}

impl Scene {
    /// Each region with the name of its world. They are read from the scene's text, since `WorldSpec` can gain no field.
    pub(crate) fn regions(&self) -> Result<Vec<(String, Lined<RegionSpec>)>, Diagnostic> {
        if !self.source.text.contains("regions") {
            return Ok(Vec::new());
        }
        let Worlds { world, worlds } = deserialize(&self.source)?;
        let worlds = world.map(|world| (MAIN_WORLD.to_owned(), world)).into_iter().chain(worlds);
        Ok(worlds.flat_map(|(name, world)| world.regions.into_iter().map(move |it| (name.clone(), it))).collect())
    }
}

impl RegionSpec {
    pub(super) fn check(&self, cast: &Cast<'_>) -> Result<(), String> {
        if self.deny.is_empty() && self.allow.is_empty() {
            return Err("this region has no flag; add one such as `deny: [petmind-pets]`".to_owned());
        }
        if self.deny.iter().any(|flag| self.allow.contains(flag)) {
            return Err("a flag is under both `deny` and `allow`; keep one".to_owned());
        }
        self.except.iter().try_for_each(|name| cast.knows(Some("player"), name))
    }
}
