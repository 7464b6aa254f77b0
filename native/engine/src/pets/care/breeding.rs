//! Falling in love, having a baby, and growing up.

use fastrand::Rng;
use petmind_model::heritage::Relative;
use petmind_model::record::PetRecord;

use super::click::{PetClick, puff, use_up};
use super::lineage;
use crate::observe::StopReason;
use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::ranks;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::runtime::PetEvent;
use crate::world::{Host, Item, Location, PetId};

/// How near two pets in love have to be.
const REACH: f64 = 8.0;

/// By how many milliseconds the clocks of a network may differ unnoticed.
const CLOCK_SLACK: u64 = 60_000;

fn millis(minutes: f64) -> u64 {
    (minutes * 60_000.0) as u64
}

/// Feeds a pet its breeding food.
pub(super) fn feed(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    rng: &mut Rng,
    click: &PetClick,
    food: &Item,
) -> Result<(), Message> {
    let name = registry.name(server, click.pet);
    let wait = registry.get(click.pet).map_or(0, |record| record.breed_after.saturating_sub(server.now()));
    if wait > 0 {
        return Err(message!(BreedingCooldown, pet = name, seconds = wait.div_ceil(1000)));
    }
    if registry.is_in_love(click.pet, server.tick()) {
        return Err(message!(InLove, pet = name));
    }
    ranks::check_gain(host, server, registry, click.player, &click.species)?;
    if !use_up(host, click.player, food) {
        return Ok(());
    }
    click.tell_pet(bodies, PetEvent::Fed { player: click.player, item: food.clone() });
    registry.set_in_love_until(click.pet, server.tick().saturating_add((click.species.love_seconds * 20.0) as u64));
    if seek_partner(host, server, registry, bodies, rng, click.pet).is_none() {
        server.tell(host, click.player, message!(InLove, pet = name));
    }
    Ok(())
}

/// The slow work for a pet that has a body.
pub fn tend(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    rng: &mut Rng,
    id: PetId,
) {
    let has_dates = |record: &PetRecord| record.baby || (record.breed_after > 0 && record.breed_after > server.now());
    if registry.get(id).is_some_and(has_dates) {
        mend_dates(server, registry, bodies, id);
        grow_up(host, server, registry, bodies, id);
    }
    seek_partner(host, server, registry, bodies, rng, id);
}

/// Lets a pet in love have a baby with another nearby. It goes to the owner of the one that was fed last.
fn seek_partner(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    rng: &mut Rng,
    id: PetId,
) -> Option<PetId> {
    let in_love = |id| registry.is_in_love(id, server.tick()).then(|| registry.get(id))?;
    let (pet, at) = (in_love(id)?, bodies.place_of(id)?);
    puff(host, at, "heart");
    let near = |place: &Location| place.world == at.world && place.at.distance(at.at) <= REACH;
    let others = bodies.iter().filter(|(_, other, place)| *other != id && near(place));
    let partner = others.filter_map(|(_, other, _)| in_love(other)).find(|other| other.species == pet.species)?;
    let species = server.species_of(pet)?.species;
    let fed_last = if registry.in_love_until(partner.id) > registry.in_love_until(id) { partner } else { pet };
    let owner = fed_last.owner.filter(|&owner| ranks::check_gain(host, server, registry, owner, &species).is_ok())?;
    let (parents, variant) = ([pet.clone(), partner.clone()], lineage::variant(rng, &species, [pet, partner]));
    let room = ranks::check_room(host, server, registry, owner);
    let mut record = PetRecord {
        owner: Some(owner),
        baby: true,
        out: room.is_ok(),
        ..registry.new_record(server, &species, variant)
    };
    lineage::hand_down(server, rng, &mut record, parents.each_ref());
    let (baby, name, relative) = (record.id, server.name_of(&record), Relative::of(&record));
    bodies.admit(server, registry, record, None);
    bodies.resume_at(baby, room.is_ok().then_some(Location::new(at.world, at.at)));
    registry.save(baby);
    let breed_after = server.now().saturating_add(millis(species.breeding_cooldown_minutes));
    for parent in parents.map(|parent| parent.id) {
        registry.set_in_love_until(parent, 0);
        bodies.change(server, registry, parent, |record| {
            record.breed_after = breed_after;
            record.add_baby(&relative);
        });
    }
    server.tell(host, owner, message!(Born, pet = name));
    if let Err(limit) = room {
        server.tell(host, owner, message!(NoRoomOut, pet = name, limit = limit));
    }
    Some(baby)
}

/// Pulls in a birth or the end of a cooldown that a wrong clock has put too far into the future.
fn mend_dates(server: &Server, registry: &mut Registry, bodies: &mut Bodies, id: PetId) {
    let Some(record) = registry.get(id) else { return };
    let now = server.now();
    let unborn = record.baby && record.born_at > now + CLOCK_SLACK;
    let resting = (record.breed_after > now).then(|| server.species_of(record)).flatten();
    let rested = resting.map(|found| now.saturating_add(millis(found.species.breeding_cooldown_minutes)));
    if let Some(rested) = rested.filter(|rested| *rested < record.breed_after) {
        bodies.change(server, registry, id, |record| record.breed_after = rested);
    }
    if unborn {
        bodies.change(server, registry, id, |record| record.born_at = now);
    }
}

fn grow_up(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, id: PetId) {
    let Some(record) = registry.get(id).filter(|record| record.baby && server.config().babies_grow_up) else { return };
    let (Some(found), Some(body), owner) = (server.species_of(record), bodies.body_of(id), record.owner) else {
        return;
    };
    if server.now() < record.born_at.saturating_add(millis(found.species.baby_growth_minutes)) {
        return;
    }
    bodies.change(server, registry, id, |record| record.baby = false);
    if found.variant().baby_model.is_some() || found.added.stats_cap.is_some() {
        bodies.respawn(host, server, registry, id, StopReason::EntityRemoved);
    } else {
        bodies.minds_mut().set_base_scale(host, body, found.species.base_scale(false));
    }
    if let Some(owner) = owner {
        server.tell(host, owner, message!(GrewUp, pet = registry.name(server, id)));
    }
}
