//! Where regions let pets be. A following pet goes by its owner's place, and a staying one by its spot.

use petmind_model::record::PetRecord;

use super::whereabouts::Wait;
use crate::pets::server::{Server, find_player};
use crate::world::{Host, Location, RegionFlag};

/// What an owned pet has to wait for because of a region, if anything.
pub fn wait(host: &mut dyn Host, server: &Server, record: &PetRecord) -> Option<Wait> {
    let owner = record.owner.filter(|_| server.regions().exist())?;
    let (place, wait) = match &record.stay {
        Some(spot) => (server.locate(spot)?, Wait::SpotInRegion),
        None => (find_player(host, owner)?.location, Wait::OwnerInRegion),
    };
    server.regions().deny(host, RegionFlag::Pets, place, Some(owner)).then_some(wait)
}

/// Comes right before a spawn; false when a wild pet may not appear there. A region that keeps mobs from spawning is not
/// meant for pets that have an owner.
pub fn clear_spawn(host: &mut dyn Host, server: &Server, record: &PetRecord, at: Location) -> bool {
    if record.owner.is_none() {
        return !server.regions().deny(host, RegionFlag::Pets, at, None);
    }
    if server.regions().deny(host, RegionFlag::MobSpawning, at, None) {
        host.waive_mob_spawning(record.id);
    }
    true
}
