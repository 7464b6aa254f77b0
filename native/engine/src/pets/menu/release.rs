//! Releasing a pet.

use petmind_model::record::PetRecord;

use crate::pets::bodies::Bodies;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, PetId};

/// Under `LATEST`, one that has a body where wild pets can be stays there as a wild one.
pub(super) fn release(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, id: PetId) {
    let latest = server.added_config().rules.is_latest();
    let place = bodies.place_of(id).filter(|place| latest && server.allows_wild(place.world));
    let health = bodies.body_of(id).and_then(|body| host.body(body)).map(|body| body.health);
    let released = registry.get(id).cloned();
    bodies.discard(host, server, registry, id);
    let Some((released, place)) = released.zip(place) else { return };

    // A store never hands an owned row to the wild, so the wild pet is a new one with the old one's nature.
    let born = PetRecord::new(PetId(registry.new_id()), &released.species, &released.variant, registry.stamp(server));
    let (baby, born_at, home) = (released.baby, released.born_at, server.spot(place));
    let mut wild = PetRecord { baby, born_at, breed_after: released.breed_after, health, home, ..born };
    for key in ["stats", "generation", "family", "parents", "babies"] {
        wild.newer.extend(released.newer.get(key).map(|value| (key.to_owned(), value.clone())));
    }
    let id = wild.id;
    bodies.admit(server, registry, wild, None);
    bodies.resume_at(id, Some(place));
    registry.save(id);
}
