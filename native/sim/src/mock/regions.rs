//! The mock world's regions, which stand for a protection plugin's.

use petmind_engine::world::{IVec3, Location, PetId, RegionFlag, Uuid, WorldId};

use super::cell_of;

/// A box of blocks, and what it denies and allows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Region {
    pub world: WorldId,
    pub low: IVec3,
    pub high: IVec3,
    pub deny: Vec<RegionFlag>,
    pub allow: Vec<RegionFlag>,
    /// The players to whom it does not apply.
    pub except: Vec<Uuid>,
}

#[derive(Default)]
pub struct Regions {
    /// Of those that hold a place and name a flag, the last decides. The engine ignores a list that was empty at its start.
    pub list: Vec<Region>,
    /// How often the engine has asked about a place.
    pub questions: u64,
    pub(super) waived: Option<PetId>,
}

impl Regions {
    pub(super) fn deny(&self, flag: RegionFlag, at: Location, player: Option<Uuid>) -> bool {
        let cell = cell_of(at.at);
        let applies = |region: &&Region| {
            let inside = region.world == at.world && cell.clamp(region.low, region.high) == cell;
            let named = region.deny.contains(&flag) || region.allow.contains(&flag);
            inside && named && player.is_none_or(|player| !region.except.contains(&player))
        };
        self.list.iter().rfind(applies).is_some_and(|region| region.deny.contains(&flag))
    }

    /// As WorldGuard does, it takes a plugin's mob for any other.
    pub(super) fn refuse_spawn(&mut self, pet: PetId, at: Location) -> bool {
        self.waived.take() != Some(pet) && self.deny(RegionFlag::MobSpawning, at, None)
    }
}
