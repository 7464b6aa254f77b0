//! Noticing that a player, or a pet of theirs that stays, is in a region that denies pets.

use crate::pets::bodies::{Bodies, Wait};
use crate::pets::messages::message;
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, Player, RegionFlag};

/// How often all of a player's pets are looked at, since a region can change round those who stand still.
const LOOK_TICKS: u64 = 20;

/// Asks about a player with pets out whenever they are in another block.
pub fn watch(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    owners: &mut Owners,
    player: &Player,
) {
    if !server.regions().exist() || registry.count_out(player.id, |_| true) == 0 {
        return;
    }
    let entered = owners.has_changed_block(player)
        && server.regions().deny(host, RegionFlag::Pets, player.location, Some(player.id));
    if !entered && player.id.as_u64_pair().1 % LOOK_TICKS != server.tick() % LOOK_TICKS {
        return;
    }
    let mut left_behind = false;
    for id in registry.owned_by(player.id) {
        match bodies.obey_regions(host, server, registry, id) {
            Some(Wait::OwnerInRegion) => left_behind = true,
            Some(wait) => server.tell(host, player.id, wait.in_chat(registry.name(server, id))),
            None => {}
        }
    }
    if left_behind {
        server.tell(host, player.id, message!(HiddenByRegion));
    }
}
