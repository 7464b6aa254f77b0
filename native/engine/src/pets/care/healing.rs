//! Healing a pet with its food.

use super::click::{PetClick, puff, use_up};
use crate::pets::bodies::Bodies;
use crate::pets::health::is_hurt;
use crate::pets::server::Server;
use crate::runtime::PetEvent;
use crate::world::{EntityAction, Host, Item};

/// Whether this would heal the pet that was clicked.
pub(super) fn helps(host: &mut dyn Host, server: &Server, click: &PetClick, food: &Item) -> bool {
    let eats = click.species.taming_food.contains(&food.kind) || click.species.breeding_food.contains(&food.kind);
    eats && server.added_config().health.feeding_heals > 0.0 && host.entity(click.entity).is_some_and(|it| is_hurt(&it))
}

/// A player whose pet another plugin keeps from healing keeps the food.
pub(super) fn feed(host: &mut dyn Host, server: &Server, bodies: &mut Bodies, click: &PetClick, food: &Item) {
    let heal = EntityAction::Heal(server.added_config().health.feeding_heals);
    if host.held_item(click.player).is_some_and(|held| held.kind == food.kind) && host.act(click.entity, heal) {
        use_up(host, click.player, food);
        puff(host, click.at, "happy_villager");
        click.tell_pet(bodies, PetEvent::Fed { player: click.player, item: food.clone() });
    }
}
