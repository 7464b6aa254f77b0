//! Looking after a pet: what a right-click on it does, and growing up.

pub mod breeding;
mod click;
pub mod naming;
mod taming;

pub use click::PetClick;
use fastrand::Rng;

use crate::pets::bodies::Bodies;
use crate::pets::messages::message;
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::settings::Mode;
use crate::runtime::PetEvent;
use crate::world::{Host, Item};

/// Tames, feeds or names a pet, by what the player holds, or else leaves the click to its modules.
pub fn on_click(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    rng: &mut Rng,
    click: &PetClick,
    holding: Option<&Item>,
) {
    let Some(record) = registry.get(click.pet) else { return };
    let (species, adult) = (&click.species, !record.baby);
    let (is_owner, tameable) = (record.owner == Some(click.player), server.config().mode != Mode::Cosmetic);
    let result = match (record.owner, holding) {
        (None, Some(food)) if tameable && adult && species.taming_food.contains(&food.kind) => {
            taming::feed(host, server, registry, bodies, rng, click, food)
        }
        _ if !is_owner => return offer(host, server, registry, bodies, click, holding, is_owner),
        (_, Some(food)) if adult && species.breeding_food.contains(&food.kind) => {
            breeding::feed(host, server, registry, bodies, rng, click, food)
        }
        (_, Some(tag @ Item { name: Some(name), .. })) if tag.kind == "name_tag" => {
            naming::use_tag(host, server, registry, bodies, click, tag, name)
        }
        _ => return offer(host, server, registry, bodies, click, holding, is_owner),
    };
    if let Err(refusal) = result {
        server.tell(host, click.player, refusal);
    }
}

/// A click that no module hears is an order at once. Any other has to wait for the pet's turn.
fn offer(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    click: &PetClick,
    holding: Option<&Item>,
    is_owner: bool,
) {
    if bodies.body_of(click.pet).is_some_and(|body| bodies.minds().hears_clicks(body)) {
        let sneaking = host.entity(click.player).is_some_and(|player| player.sneaking);
        click.tell_pet(bodies, PetEvent::Click { player: click.player, is_owner, sneaking, item: holding.cloned() });
    } else {
        toggle_stay(host, server, registry, bodies, click);
    }
}

/// Takes the clicks that no module has claimed as orders.
pub fn obey_unclaimed(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    owners: &Owners,
) {
    for (player, body) in bodies.minds_mut().take_unclaimed_clicks() {
        if let Some(click) = PetClick::new(host, server, registry, bodies, owners, player, body) {
            toggle_stay(host, server, registry, bodies, &click);
        }
    }
}

/// Has a pet stay or follow, if the click was its owner's.
fn toggle_stay(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, click: &PetClick) {
    let Some(record) = registry.get(click.pet).filter(|record| record.owner == Some(click.player)) else { return };
    let pet = registry.name(server, click.pet);
    if record.stay.is_some() {
        bodies.change(server, registry, click.pet, |record| record.stay = None);
        server.tell(host, click.player, message!(Following, pet = pet));
    } else if let Some(spot) = server.spot(click.at).filter(|_| click.species.follow.stay) {
        bodies.change(server, registry, click.pet, |record| record.stay = Some(spot));
        server.tell(host, click.player, message!(Staying, pet = pet));
    }
}
