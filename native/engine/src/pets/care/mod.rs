//! Looking after a pet: what a right-click on it does, and growing up.

pub mod breeding;
mod click;
pub mod naming;
mod taming;

pub use click::PetClick;
use fastrand::Rng;

use crate::pets::bodies::Bodies;
use crate::pets::messages::message;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, Item};

/// Tames, feeds or names a pet, by what the player holds, or else has it stay or follow.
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
    let result = match (record.owner, holding) {
        (None, Some(food)) if adult && species.taming_food.contains(&food.kind) => {
            taming::feed(host, server, registry, bodies, rng, click, food)
        }
        (owner, _) if owner != Some(click.player) => Ok(()),
        (_, Some(food)) if adult && species.breeding_food.contains(&food.kind) => {
            breeding::feed(host, server, registry, bodies, rng, click, food)
        }
        (_, Some(tag @ Item { name: Some(name), .. })) if tag.kind == "name_tag" => {
            naming::use_tag(host, server, registry, bodies, click, tag, name)
        }
        _ => return toggle_stay(host, server, registry, bodies, click),
    };
    if let Err(refusal) = result {
        server.tell(host, click.player, refusal);
    }
}

fn toggle_stay(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, click: &PetClick) {
    let pet = registry.name(server, click.pet);
    if registry.get(click.pet).is_some_and(|record| record.stay.is_some()) {
        bodies.change(server, registry, click.pet, |record| record.stay = None);
        server.tell(host, click.player, message!(Following, pet = pet));
    } else if let Some(spot) = server.spot(click.at).filter(|_| click.species.follow.stay) {
        bodies.change(server, registry, click.pet, |record| record.stay = Some(spot));
        server.tell(host, click.player, message!(Staying, pet = pet));
    }
}
