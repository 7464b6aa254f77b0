//! What pets shoot.

use super::{BodyId, DVec3, Location, Uuid};

/// A type of projectile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectileKind {
    Arrow,
    Snowball,
    Spit,
}

impl ProjectileKind {
    /// The share of its speed that a projectile keeps from one tick to the next.
    pub const DRAG: f64 = 0.99;

    /// The word that modules and traces use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arrow => "arrow",
            Self::Snowball => "snowball",
            Self::Spit => "spit",
        }
    }

    /// The downward speed that it gains in a tick.
    pub fn gravity(self) -> f64 {
        match self {
            Self::Arrow => 0.05,
            Self::Snowball => 0.03,
            Self::Spit => 0.06,
        }
    }
}

/// A projectile to launch. By itself it hurts nobody and changes no block. It cannot be picked up, is never saved, and
/// ends at its target or at a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub kind: ProjectileKind,
    pub shooter: BodyId,
    /// It flies through every other entity.
    pub target: Uuid,
    pub from: Location,
    /// Blocks per tick.
    pub velocity: DVec3,
}

/// What has become of a [`Shot`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShotState {
    Flying,
    /// It has reached its target.
    Hit,
    /// It has ended in any other way.
    #[default]
    Missed,
}
