//! Regions: parts of a world in which a protection plugin's flags forbid something.

use super::{Host, Location, Uuid};

/// Something that a region can deny.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionFlag {
    /// `petmind-pets`: having pets along.
    Pets,
    /// `petmind-ride`: riding a pet.
    Ride,
    /// `petmind-harm`: harm done by pets.
    Harm,
    /// The protection plugin's own `mob-spawning`.
    MobSpawning,
}

/// The way to ask about regions. On a server that has none, it never calls the host.
#[derive(Clone, Copy, Debug, Default)]
pub struct Regions {
    exist: bool,
}

impl Regions {
    pub fn of(host: &mut dyn Host) -> Self {
        Self { exist: host.has_regions() }
    }

    pub fn exist(self) -> bool {
        self.exist
    }

    /// Whether a place denies something to a player, or with `None` to a stranger.
    pub fn deny(self, host: &mut dyn Host, flag: RegionFlag, at: Location, player: Option<Uuid>) -> bool {
        self.exist && host.region_denies(flag, at, player)
    }
}
