//! Adding a wild pet, and how many are kept for how long.

use petmind_model::record::{DAY, PetRecord};

use crate::content::Species;
use crate::pets::bodies::Bodies;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, is_unseen};
use crate::world::{Host, Location, PetId, Player};

/// The players around whom pets appear by themselves, and whose turn it is. Each has their own tick of the interval,
/// so that a full server does not do all this at once.
pub fn players_due(host: &dyn Host, server: &Server, interval: u64) -> Vec<Player> {
    let attracts = |player: &&Player| {
        let world = player.location.world;
        server.is_listed(&server.config().wild_worlds, world) && server.allows_wild(world) && !is_unseen(player)
    };
    let due = host.players().iter().filter(|it| it.id.as_u64_pair().1 % interval == server.tick() % interval);
    due.filter(attracts).copied().collect()
}

/// Adds a wild pet with its home at a place; `None` when its spawn was refused.
pub fn add(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    species: &Species,
    variant: usize,
    at: Location,
) -> Option<PetId> {
    let record = PetRecord { home: Some(server.spot(at)?), ..registry.new_record(server, species, variant) };
    let id = record.id;
    bodies.admit(server, registry, record, None);
    if !bodies.spawn(host, server, registry, id, at) {
        bodies.unload(host, server, registry, id);
        return None;
    }
    registry.save(id);
    thin(host, server, registry, bodies);
    Some(id)
}

/// Adds wild pets that get their bodies once their chunks tick.
pub(super) fn settle(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    pets: Vec<PetRecord>,
) {
    for record in pets {
        let id = record.id;
        bodies.admit(server, registry, record, None);
        registry.save(id);
    }
    thin(host, server, registry, bodies);
}

/// Forgets the wild pets without a body that are too old, or the oldest of too many.
pub fn thin(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies) {
    let oldest = server.now().saturating_sub(server.config().wild_pet_expiry_days * DAY);
    let surplus = registry.wild_count().saturating_sub(server.config().max_stored_wild_pets);
    let resting = registry.wild().filter(|record| bodies.body_of(record.id).is_none());
    let mut resting: Vec<_> = resting.map(|record| (record.since, record.id)).collect();
    resting.retain(|(since, _)| surplus > 0 || *since < oldest);
    resting.sort_unstable();
    for (rank, (since, id)) in resting.into_iter().enumerate() {
        if rank < surplus || since < oldest {
            bodies.discard(host, server, registry, id);
        }
    }
}
