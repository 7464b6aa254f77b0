//! What becomes of a player's pets when the player joins, leaves, hides or fights.

mod heritage;
mod import;
mod regions;

pub use import::{IMPORT_RECEIPT, complete_imported, import};

use crate::observe::StopReason;
use crate::pets::bodies::Bodies;
use crate::pets::messages::message;
use crate::pets::owners::Owners;
use crate::pets::ranks;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::storage::Request;
use crate::world::{Host, Uuid};

/// How often each player's rank is held against the pets that they have out.
const RANK_TICKS: u64 = 600;

/// Starts loading a player's pets.
pub fn join(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    owners: &mut Owners,
    player: Uuid,
    name: &str,
) {
    owners.add(registry, player, name);
    import(host, server, registry, player, name);
    owners.ask_for_pets(registry, player, server.tick());
}

pub fn leave(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    owners: &mut Owners,
    player: Uuid,
) {
    if owners.is_online(player) {
        registry.owned_by(player).into_iter().for_each(|id| bodies.unload(host, server, registry, id));
        owners.remove(registry, player);
        registry.journal_mut().push(Request::Release(player));
    }
}

/// Drops a player's pets and loads them again, after another server has had them.
pub fn start_over(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    owners: &mut Owners,
    player: Uuid,
) {
    if registry.is_loaded(player) {
        // In this order, their stale health and memories are not saved as they go.
        owners.ask_for_pets(registry, player, server.tick());
        registry.owned_by(player).into_iter().for_each(|id| bodies.unload(host, server, registry, id));
    }
}

/// Hides the pets of both, when one player has hit another.
pub fn on_hit(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    owners: &mut Owners,
    victim: Uuid,
    attacker: Uuid,
) {
    let seconds = server.config().pvp_hide_seconds;
    if seconds == 0 || victim == attacker || !owners.is_online(victim) || !owners.is_online(attacker) {
        return;
    }
    for player in [victim, attacker] {
        let pets = registry.owned_by(player);
        if !owners.is_hidden(player) && pets.iter().any(|&id| bodies.body_of(id).is_some()) {
            server.tell(host, player, message!(HiddenForFight));
        }
        owners.start_fight(player, server.tick() + seconds * 20);
        for id in pets {
            bodies.despawn(host, server, registry, id, StopReason::EntityRemoved);
        }
    }
}

/// Looks at each online player, once a tick.
pub fn watch(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, owners: &mut Owners) {
    for index in 0..host.players().len() {
        let Some(&player) = host.players().get(index) else { break };
        let invisible =
            server.added_config().hide_pets_while_invisible && host.potion(player.id, "invisibility").is_some();
        if let Some(presence) = owners.observe(&player, invisible, server.tick()) {
            for id in registry.owned_by(player.id) {
                bodies.keep_with(host, server, registry, id, presence);
            }
        }
        regions::watch(host, server, registry, bodies, owners, &player);
        owners.keep_waiting(host, server, registry, player.id);
        if player.id.as_u64_pair().1 % RANK_TICKS == server.tick() % RANK_TICKS {
            for id in ranks::barred_pets(host, server, registry, player.id) {
                bodies.put_away(host, server, registry, id);
                server.tell(host, player.id, message!(RankLost, pet = registry.name(server, id)));
            }
        }
    }
}
