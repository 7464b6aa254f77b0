//! The commands that add and remove wild pets.

use fastrand::Rng;

use super::invocation::{CommandResult, Invocation, species_named, variant_named};
use crate::pets::bodies::{Bodies, looked_at};
use crate::pets::messages::{Message, message};
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::server::chance::draw;
use crate::pets::wild;
use crate::world::Player;

fn player_in_the_wild(call: &Invocation<'_>, server: &Server) -> Result<Player, Message> {
    Some(call.player()?).filter(|player| server.allows_wild(player.location.world)).ok_or_else(|| message!(NoWildPets))
}

pub fn spawn(
    call: &mut Invocation<'_>,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    rng: &mut Rng,
) -> CommandResult {
    let player = player_in_the_wild(call, server)?;
    let species = species_named(server.content(), call.args[0])?;
    let variant = variant_named(rng, &species, call.args.get(1).copied())?;
    let at = looked_at(call.host, &player, &species).ok_or_else(|| message!(NoPlace, species = species.name))?;
    let id =
        wild::add(call.host, server, registry, bodies, &species, variant, at).ok_or_else(|| message!(NotSpawned))?;
    call.say(server, message!(Spawned, pet = registry.name(server, id)))
}

pub fn cluster(
    call: &mut Invocation<'_>,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    rng: &mut Rng,
) -> CommandResult {
    let player = player_in_the_wild(call, server)?;
    let species = species_named(server.content(), call.args[0])?;
    let mut plan = wild::ClusterPlan::draw(server, rng, &species, |_| true);
    if let Some(name) = call.args.get(1) {
        plan.variant = Some(variant_named(rng, &species, Some(name))?);
    }
    let at = looked_at(call.host, &player, &species).ok_or_else(|| message!(NoPlace, species = species.name))?;
    match plan.spawn(call.host, server, registry, bodies, rng, &species, at) {
        0 => Err(message!(NotSpawned)),
        count => call.say(server, message!(ClusterSpawned, count = count, species = species.name)),
    }
}

pub fn migrate(
    call: &mut Invocation<'_>,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    rng: &mut Rng,
) -> CommandResult {
    let player = player_in_the_wild(call, server)?;
    let mut migrants = wild::migrants(server.content());
    if let Some(name) = call.args.first() {
        let wanted = species_named(server.content(), name)?;
        migrants.retain(|(species, _)| species.id == wanted.id);
    }
    let first = migrants.first().map(|(species, _)| species.clone());
    let species = draw(rng, migrants).or(first).ok_or_else(|| message!(NoFlockSpecies))?;
    match wild::send_flock(call.host, server, registry, bodies, rng, &species, &player) {
        0 => Err(message!(NotSpawned)),
        count => call.say(server, message!(FlockStarted, count = count, species = species.name)),
    }
}

/// Takes any name, so that the pets of a species that is gone can be removed too.
pub fn purge(
    call: &mut Invocation<'_>,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
) -> CommandResult {
    if !registry.is_wild_loaded() {
        return Err(message!(StorageBusy));
    }
    let species = call.args.first().map(|name| name.to_lowercase());
    let wild =
        registry.records().filter(|it| it.owner.is_none() && species.as_ref().is_none_or(|id| *id == it.species));
    let ids: Vec<_> = wild.map(|record| record.id).collect();
    if let Some(name) = species.filter(|_| ids.is_empty()) {
        species_named(server.content(), &name)?;
    }
    ids.iter().for_each(|&id| bodies.discard(call.host, server, registry, id));
    call.say(server, message!(Purged, count = ids.len()))
}
