//! The host interface: the primitive facts that the engine reads and the primitive actions that it takes.
//!
//! It is implemented twice, by the mock world and over JNI. A host holds no rules, never loads a chunk, and never
//! calls back into the engine: whatever happens during a call is queued as an [`Event`] for the next tick.
//!
//! Both ends of the JNI bridge are generated from these files: after any change here, run `cargo xtask bridge`.
//!
//! Names of blocks, items, mobs, biomes and effects are lower-case keys, with no namespace when it is `minecraft`.

mod blocks;
mod bodies;
mod bounding_box;
mod entities;
mod event;
mod incidents;
mod items;
mod overview;
mod players;
mod projectiles;
mod regions;
mod riding;
mod text;

pub use blocks::{
    Block, BlockKind, Blocks, Climate, Environment, LoadedChunk, ShapeId, WorldId, WorldName, WorldState,
};
pub use bodies::{Bodies, Body, BodyId, BodySpec, Look, Protection};
pub use bounding_box::BoundingBox;
pub use entities::{Entities, Entity, EntityAction, NearbyEntity, Potion};
pub use event::{Event, MenuClick};
pub use glam::{DVec3, IVec2, IVec3};
pub use incidents::{Incident, IncidentKind};
pub use items::DroppedItem;
pub use overview::{MemorySummary, Milestone, Overview, PetSummary};
pub use players::{GameMode, Item, Menu, MenuItem, Page, Player, Players, Sender};
pub use projectiles::{ProjectileKind, Shot, ShotState};
pub use regions::{RegionFlag, Regions};
pub use riding::Reins;
pub use text::{Span, Style, Text};
pub use uuid::Uuid;

use crate::observe::{Detail, Observation};

/// A pet's identity. It outlives its bodies, reloads and restarts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct PetId(pub Uuid);

/// A place in a world, and a direction to face there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Location {
    pub world: WorldId,
    pub at: DVec3,
    pub facing: Facing,
}

impl Location {
    /// A location that faces +z.
    pub fn new(world: WorldId, at: DVec3) -> Self {
        Self { world, at, facing: Facing::default() }
    }
}

/// Degrees, as the game counts them: yaw 0 faces +z and 90 faces -x; pitch 90 faces down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Facing {
    pub yaw: f32,
    pub pitch: f32,
}

impl Facing {
    /// The facing that looks along `direction`.
    pub fn along(direction: DVec3) -> Self {
        Self {
            yaw: Self::yaw_along(direction),
            pitch: (-direction.y).atan2(direction.x.hypot(direction.z)).to_degrees() as f32,
        }
    }

    pub fn yaw_along(direction: DVec3) -> f32 {
        // Every moving pet needs this in every tick, and the system's own spends twice as long on digits that are dropped.
        libm::atan2(-direction.x, direction.z).to_degrees() as f32
    }

    /// The unit vector that this facing looks along.
    pub fn direction(self) -> DVec3 {
        let (yaw, pitch) = (f64::from(self.yaw).to_radians(), f64::from(self.pitch).to_radians());
        DVec3::new(-yaw.sin() * pitch.cos(), -pitch.sin(), yaw.cos() * pitch.cos())
    }
}

/// How much a console line matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Info,
    Warning,
}

/// A list of names that the game defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Registry {
    Biome,
    Block,
    Effect,
    Item,
    /// Entity types that are mobs and can be spawned.
    Mob,
    /// Particles that need no extra data.
    Particle,
}

/// Something that other plugins are told about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Announcement<'a> {
    /// A pet is about to get a body. Can be cancelled.
    Spawn { pet: PetId, species: &'a str, variant: &'a str, owner: Option<Uuid>, at: Location },
    /// A player is about to tame a wild pet. Can be cancelled.
    Tame { pet: PetId, species: &'a str, variant: &'a str, player: Uuid, body: Uuid },
    /// The content was read again.
    Reloaded,
}

/// Everything that the engine knows of the game.
pub trait Host: Blocks + Bodies + Entities + Players {
    /// Writes one entry to the console.
    fn log(&mut self, level: Level, text: &str);

    /// The latest warnings and errors on the console that are PetMind's, oldest first.
    fn recent_warnings(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// The names and versions of the server and of what runs on it, a line each.
    fn versions(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// Every name in a registry. The engine asks once per load.
    fn names(&mut self, registry: Registry) -> Vec<String>;

    /// The key of every sound that the game itself has. With none, sounds are not checked.
    fn sounds(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// The particles that cannot be shown without a colour, a block or other data.
    fn particles_with_data(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// Whether anything on this server can make regions. The engine asks at each load, and when the worlds change.
    fn has_regions(&mut self) -> bool {
        false
    }

    /// Whether the regions at a place deny something to a player, or to a stranger when there is no player.
    fn region_denies(&mut self, flag: RegionFlag, at: Location, player: Option<Uuid>) -> bool {
        _ = (flag, at, player);
        false
    }

    /// Lets the next spawn go ahead although a region denies `mob-spawning`, if it is of this pet.
    fn waive_mob_spawning(&mut self, pet: PetId) {
        _ = pet;
    }

    /// Tells other plugins; false when one of them cancelled it.
    fn announce(&mut self, announcement: Announcement<'_>) -> bool;

    /// Tells other plugins that a player is about to mount a pet; false when one of them cancelled it.
    fn announce_mount(&mut self, _pet: PetId, _species: &str, _variant: &str, _player: Uuid, _body: Uuid) -> bool {
        true
    }

    /// Tells other plugins; true when one of them objects.
    fn report(&mut self, pet: PetId, species: &str, variant: &str, milestone: Milestone<'_>) -> bool {
        _ = (pet, species, variant, milestone);
        false
    }

    /// Replaces what other plugins see of a player's pets, or takes that away. Only a host that has asked gets these.
    fn show_overview(&mut self, player: Uuid, overview: Option<&Overview>) {
        _ = (player, overview);
    }

    /// A pet that the host has given is in the store. For an order that was filled before, `stored` is the earlier pet.
    fn confirm_gift(&mut self, given: PetId, stored: PetId) {
        _ = (given, stored);
    }

    /// A host call that fails gives its neutral answer (nothing, false, not loaded) and keeps the cause, with its stack
    /// trace, until it is taken here.
    fn take_fault(&mut self) -> Option<String>;

    /// Receives what a pet's mind did, when the engine was started with tracing on.
    fn observe(&mut self, _pet: PetId, _observation: Observation<'_>) {}

    /// Receives what a replay shows besides, in order with the observations and under the same condition.
    fn observe_detail(&mut self, _pet: PetId, _detail: Detail<'_>) {}

    /// Receives the name of an event that has reached a pet's modules, when the engine was started with tracing on.
    fn observe_heard(&mut self, _pet: PetId, _event: &str) {}

    /// Keeps incidents of these kinds from now on, and forgets those of any other. At first a host keeps none.
    fn listen(&mut self, kinds: &[IncidentKind]) {
        _ = kinds;
    }

    /// The incidents since the last call, oldest first. The engine asks once a tick, while it listens for any.
    fn take_incidents(&mut self) -> Vec<Incident> {
        Vec::new()
    }
}
