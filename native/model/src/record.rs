//! What is stored of a pet. The record is the pet; its body is disposable.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::observe::MemoryValue;
use crate::world::{DVec3, PetId, Uuid};

/// Milliseconds in a day.
pub const DAY: u64 = 86_400_000;

/// A pet's persistent memories by name, including those that no loaded module declares.
pub type Remembered = BTreeMap<String, KeptMemory>;

/// A persistent memory in storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptMemory {
    pub value: MemoryValue,
    /// The ticks that it had left to live, when it was set with a time limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticks_left: Option<u64>,
}

/// A place that means the same after a restart, and on every server of a network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// The `serverId` of the server that has the world.
    pub server: String,
    pub world: Uuid,
    pub at: DVec3,
    #[serde(default)]
    pub yaw: f32,
}

/// One pet. Stored as JSON, so a field may be added, with a default, but never renamed. Times are milliseconds since
/// 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PetRecord {
    pub id: PetId,
    /// `None` for a wild pet. Stored beside the JSON, like `version`.
    #[serde(skip)]
    pub owner: Option<Uuid>,
    /// Goes up with every change, so that an older copy never replaces a newer one.
    #[serde(skip)]
    pub version: u64,
    pub species: String,
    /// The model of its variant.
    pub variant: String,
    #[serde(default)]
    pub name: Option<String>,
    #[serde(default)]
    pub baby: bool,
    #[serde(default)]
    pub born_at: u64,
    /// When its owner got it, or when a wild pet last had a body.
    #[serde(default)]
    pub since: u64,
    /// When it can breed again.
    #[serde(default)]
    pub breed_after: u64,
    /// Brought out, as opposed to put away.
    #[serde(default)]
    pub out: bool,
    /// A gift that its owner has not been told of.
    #[serde(default)]
    pub unannounced: bool,
    #[serde(default)]
    pub stay: Option<Spot>,
    /// Where a wild pet lives.
    #[serde(default)]
    pub home: Option<Spot>,
    /// Where a wild pet was last seen.
    #[serde(default)]
    pub seen: Option<Spot>,
    /// `None` is full health.
    #[serde(default)]
    pub health: Option<f64>,
    #[serde(default)]
    pub memories: Remembered,
    /// The fields of a newer version, which a network can run beside this one. They are saved as they came.
    /// What it has put inside a spot or among the memories is held here too, between [`PetRow::record`] and
    /// [`PetRow::new`].
    ///
    /// [`PetRow::record`]: crate::storage::PetRow::record
    /// [`PetRow::new`]: crate::storage::PetRow::new
    #[serde(flatten)]
    pub newer: serde_json::Map<String, serde_json::Value>,
}

impl PetRecord {
    /// A wild adult that is out and has never been saved.
    pub fn new(id: PetId, species: &str, variant: &str, now: u64) -> Self {
        Self {
            id,
            owner: None,
            version: 0,
            species: species.to_owned(),
            variant: variant.to_owned(),
            name: None,
            baby: false,
            born_at: now,
            since: now,
            breed_after: 0,
            out: true,
            unannounced: false,
            stay: None,
            home: None,
            seen: None,
            health: None,
            memories: Remembered::default(),
            newer: serde_json::Map::new(),
        }
    }
}
