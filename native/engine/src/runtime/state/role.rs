//! What a mind is told about the pet that it drives.

use petmind_model::record::Remembered;

use crate::world::{BodyId, DVec3, Location, PetId, Uuid};

/// A pet that has just been given a body.
#[derive(Clone, Debug)]
pub struct MindSpec {
    pub body: BodyId,
    /// The body's entity id.
    pub entity: Uuid,
    pub pet: PetId,
    /// An index into the content's species.
    pub species: usize,
    /// An index into that species' variants.
    pub variant: usize,
    pub role: Role,
    /// The body's size before any module changes it.
    pub base_scale: f64,
    pub remembered: Remembered,
}

/// A pet's place in the game. It can change while the pet has one body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Role {
    /// `None` for a wild pet.
    pub owner: Option<Uuid>,
    /// Where a wild pet lives.
    pub home: Option<Location>,
    /// Where it was told to stay.
    pub stay: Option<Location>,
    pub baby: bool,
    pub route: Option<Route>,
}

/// One flock member's straight line through the sky.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Route {
    /// Its slot at tick `start`.
    pub from: DVec3,
    /// How far the slot moves each tick.
    pub step: DVec3,
    pub start: u64,
    pub end: u64,
    /// The speed at which to chase the slot.
    pub cruise: f64,
}

impl Route {
    /// Where the slot is at a tick; `None` once the route has ended.
    pub fn target(&self, tick: u64) -> Option<DVec3> {
        (tick < self.end).then(|| self.from + self.step * tick.saturating_sub(self.start) as f64)
    }
}

/// The server's settings on harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub pets_can_harm_players: bool,
    pub wild_pets_can_sting: bool,
}
