//! Making a wild pet a player's.

use fastrand::Rng;
use petmind_model::heritage::Origin;

use super::click::{PetClick, puff, use_up};
use crate::observe::StopReason;
use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::ranks;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::runtime::PetEvent;
use crate::world::{Announcement, Host, Item};

/// Feeds a wild pet its taming food.
pub fn feed(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    rng: &mut Rng,
    click: &PetClick,
    food: &Item,
) -> Result<(), Message> {
    let &PetClick { player, pet, entity, at, ref species, .. } = click;
    let Some(record) = registry.get(pet) else { return Ok(()) };
    ranks::check_gain(host, server, registry, player, species)?;
    if host.held_item(player).is_none_or(|held| held.kind != food.kind) {
        return Ok(());
    }
    let lucky = rng.f64() < species.tame_chance;
    let variant = &record.variant;
    if lucky && !host.announce(Announcement::Tame { pet, species: &species.id, variant, player, body: entity }) {
        return Ok(());
    }
    if !use_up(host, player, food) {
        return Ok(());
    }
    puff(host, at, if lucky { "heart" } else { "smoke" });
    click.tell_pet(bodies, PetEvent::Fed { player, item: food.clone() });
    if lucky {
        click.tell_pet(bodies, PetEvent::Tamed { player });
        hand_over(host, server, registry, bodies, click);
    }
    Ok(())
}

fn hand_over(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, click: &PetClick) {
    let &PetClick { player, pet: id, hidden, .. } = click;
    let (room, since) = (ranks::check_room(host, server, registry, player), registry.stamp(server));
    let flocked = registry.flock_member(id).is_some();
    registry.leave_wild(id);
    bodies.change(server, registry, id, |it| {
        (it.owner, it.since, it.home, it.seen, it.stay) = (Some(player), since, None, None, None);
        it.set_origin(Origin::Tamed);
    });
    let pet = registry.name(server, id);
    server.tell(host, player, message!(Tamed, pet = pet));
    if let Err(limit) = room {
        bodies.put_away(host, server, registry, id);
        server.tell(host, player, message!(NoRoomOut, pet = pet, limit = limit));
    } else if hidden {
        bodies.despawn(host, server, registry, id, StopReason::EntityRemoved);
    } else if flocked {
        bodies.respawn(host, server, registry, id, StopReason::EntityRemoved);
    } else if let Some(record) = registry.get(id) {
        bodies.protect(host, server, record);
    }
}
