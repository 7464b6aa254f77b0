//! An owner's click with a saddle, with shears, or with an empty hand.

use super::{check_rank, check_region, end};
use crate::motion::{Pair, TerrainCache};
use crate::pets::bodies::{Bodies, Ride, SADDLE, can_save, drop_saddle, show_saddle};
use crate::pets::care::{PetClick, use_up};
use crate::pets::messages::{Message, message};
use crate::pets::registry::Registry;
use crate::pets::server::{Server, find_player};
use crate::world::{BodyId, Host, Item};

/// False when riding has no use for the click.
pub fn on_click(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    click: &PetClick,
) -> bool {
    let Some(record) = registry.get(click.pet).filter(|record| record.owner == Some(click.player)) else {
        return false;
    };
    let (Some(found), Some(body)) = (server.species_of(record), bodies.body_of(click.pet)) else { return false };
    let (saddled, rideable) = (record.saddled(), found.added.riding.is_some());
    let result = match &click.holding {
        Some(item) if item.kind == "shears" && saddled => unsaddle(host, server, registry, bodies, click, body),
        Some(item) if item.kind == SADDLE && rideable => saddle(host, server, registry, bodies, click, item),
        None if bodies.riders().is_ridden(body) => return false,
        None if saddled && rideable && !record.baby && server.added_config().riding() => {
            if host.entity(click.player).is_none_or(|player| player.sneaking) {
                return false;
            }
            mount(host, server, registry, bodies, click, body)
        }
        _ => return false,
    };
    if let Err(refusal) = result {
        server.tell(host, click.player, refusal);
    }
    true
}

fn saddle(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    click: &PetClick,
    item: &Item,
) -> Result<(), Message> {
    let Some(record) = registry.get(click.pet) else { return Ok(()) };
    let pet = server.name_of(record);
    check_rank(host, click.player)?;
    if !server.added_config().riding() {
        return Err(message!(RidingOff));
    } else if record.saddled() {
        return Err(message!(Saddled, pet = pet));
    } else if record.baby {
        return Err(message!(TooYoungToRide, pet = pet));
    } else if !can_save(registry, click.pet) {
        return Err(message!(PetsDelayed));
    }
    if use_up(host, click.player, item) {
        bodies.change(server, registry, click.pet, |record| record.set_saddled(true));
        bodies.body_of(click.pet).into_iter().for_each(|body| show_saddle(host, body, true));
        host.sound(click.at, "entity.horse.saddle", 0.5, 1.0);
        server.tell(host, click.player, message!(Saddled, pet = pet));
    }
    Ok(())
}

fn unsaddle(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    click: &PetClick,
    body: BodyId,
) -> Result<(), Message> {
    end(host, server, registry, bodies, body);
    let pet = registry.name(server, click.pet);
    if !drop_saddle(host, registry, click.pet, None) {
        return Err(message!(SaddleStuck, pet = pet));
    }
    show_saddle(host, body, false);
    host.sound(click.at, "entity.sheep.shear", 0.5, 1.0);
    server.tell(host, click.player, message!(Unsaddled, pet = pet));
    Ok(())
}

fn mount(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    click: &PetClick,
    id: BodyId,
) -> Result<(), Message> {
    let (Some(body), Some(record)) = (host.body(id), registry.get(click.pet)) else { return Ok(()) };
    let rider = find_player(host, click.player).filter(|it| !it.dead && it.location.world == body.location.world);
    let (Some(rider), Some(found)) = (rider, server.species_of(record)) else { return Ok(()) };
    let (pet, staying) = (server.name_of(record), record.stay.is_some());
    check_rank(host, rider.id)?;
    check_region(host, server, rider.id, body.location)?;
    let mut cache = TerrainCache::default();
    let terrain = &mut cache.terrain(host, body.location.world);
    if !Pair::new(terrain, body, &rider, false).rider_fits(terrain) {
        return Err(message!(NoRoomToRide, pet = pet));
    }
    let refused = || message!(MountRefused, pet = pet);
    if !host.announce_mount(click.pet, &found.species.id, &found.variant().model, rider.id, click.entity) {
        return Err(refused());
    }
    // One who changes mounts in the air keeps the last safe place of the first.
    let last =
        bodies.riders().mount_of(rider.id).and_then(|last| bodies.riders_mut().get_mut(last).map(|it| (last, it)));
    let (last, landing) = last.map_or((None, rider.location), |(last, ride)| (Some(last), ride.landing));
    if let Some(last) = last {
        end(host, server, registry, bodies, last);
    }
    if !host.mount(id, rider.id) {
        return Err(refused());
    }
    host.set_landing(id, landing);
    let (since, mount, shown) = (server.tick(), Default::default(), Default::default());
    bodies.riders_mut().add(id, Ride { pet: click.pet, player: rider.id, body, landing, since, mount, shown });
    if staying {
        bodies.change(server, registry, click.pet, |record| record.stay = None);
    }
    bodies.minds_mut().set_rider(host, id, Some(rider.id));
    Ok(())
}
