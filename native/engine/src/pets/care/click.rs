//! A right-click on a pet, and using up what the player holds.

use std::rc::Rc;

use crate::content::Species;
use crate::pets::bodies::Bodies;
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, find_player};
use crate::runtime::PetEvent;
use crate::world::{DVec3, GameMode, Host, Item, Location, PetId, Uuid};

/// A click, once its pet is known.
pub struct PetClick {
    pub player: Uuid,
    /// Whether the player's pets keep away at the moment.
    pub(super) hidden: bool,
    pub pet: PetId,
    pub entity: Uuid,
    pub at: Location,
    pub(super) species: Rc<Species>,
    pub holding: Option<Item>,
}

impl PetClick {
    /// `None` when the entity is no pet, or the player only watches.
    pub fn new(
        host: &dyn Host,
        server: &Server,
        registry: &Registry,
        bodies: &Bodies,
        owners: &Owners,
        player: Uuid,
        entity: Uuid,
    ) -> Option<Self> {
        let pet = bodies.pet_of(entity)?;
        let species = server.species_of(registry.get(pet)?)?.species;
        let at = host.body(bodies.body_of(pet)?)?.location;
        find_player(host, player).filter(|it| it.game_mode != GameMode::Spectator)?;
        Some(Self { player, hidden: owners.is_hidden(player), pet, entity, at, species, holding: None })
    }

    pub fn holding(self, holding: Option<Item>) -> Self {
        Self { holding, ..self }
    }

    /// Has the pet's modules hear what came of it.
    pub(super) fn tell_pet(&self, bodies: &mut Bodies, event: PetEvent) {
        bodies.minds_mut().tell((self.player, self.entity), self.pet, event);
    }
}

/// Takes one of the held item, except in creative; false when the player no longer holds it.
pub fn use_up(host: &mut dyn Host, player: Uuid, item: &Item) -> bool {
    find_player(host, player).is_some_and(|it| it.game_mode == GameMode::Creative) || host.take_held(player, &item.kind)
}

pub fn puff(host: &mut dyn Host, at: Location, particle: &str) {
    host.particles(Location { at: at.at + DVec3::Y * 0.5, ..at }, particle, 7, DVec3::splat(0.4));
}
