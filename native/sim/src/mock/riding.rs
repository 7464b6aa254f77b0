//! Riders in the mock world. As in the game, a rider is put on the seat after each move, whatever blocks are there.

use std::collections::BTreeMap;

use petmind_engine::world::{BodyId, BoundingBox, DVec3, Location, Reins, Uuid, WorldId};

use super::{Creature, MockWorld, Refusal, physics};
use crate::trace::{Effect, Happening};

/// How far a sitting player's feet are below the top of the mount.
const LEGS: f64 = 0.6;

/// Who rides what, and what the server allows them.
#[derive(Default)]
pub struct Riding {
    /// Whether a plugin cancels PetMind's own mount event.
    pub mount_event_cancelled: bool,
    /// Places into which a plugin lets no player move or teleport, in any world.
    pub closed: Vec<BoundingBox>,
    pub borders: BTreeMap<WorldId, BoundingBox>,
    /// What each player holds, also while on foot.
    pub(crate) keys: BTreeMap<Uuid, Reins>,
    /// By rider.
    seats: BTreeMap<Uuid, Seat>,
}

struct Seat {
    body: Uuid,
    landing: Option<Location>,
}

/// The body that a player sits on.
pub fn mount_of(world: &MockWorld, player: Uuid) -> Option<&Creature> {
    world.by_id(world.riding.seats.get(&player)?.body)
}

fn rider_of(world: &MockWorld, body: Uuid) -> Option<Uuid> {
    world.riding.seats.iter().find(|(_, seat)| seat.body == body).map(|(&rider, _)| rider)
}

pub(super) fn reins(world: &MockWorld, body: BodyId) -> Option<Reins> {
    let rider = rider_of(world, *world.slots.get(&body)?)?;
    Some(Reins { rider, ..world.riding.keys.get(&rider).copied().unwrap_or_default() })
}

fn record(world: &mut MockWorld, kind: &'static str, player: Uuid, body: Uuid) {
    let (Some(rider), Some(body)) = (world.by_id(player), world.by_id(body)) else { return };
    let effect = Effect { target: Some(rider.name.clone()), ..Effect::new(kind).at(body.location.at) };
    world.record(body.puppet().map(|puppet| puppet.pet), Happening::Effect(effect));
}

pub(super) fn mount(world: &mut MockWorld, body: Uuid, player: Uuid) -> bool {
    let Some(rider) = world.by_id_mut(player).filter(|it| it.is_present() && !it.is_dead()) else { return false };
    (rider.walk, rider.velocity) = (None, DVec3::ZERO);
    get_off(world, player);
    world.riding.seats.insert(player, Seat { body, landing: None });
    record(world, "mount", player, body);
    true
}

/// Leaves a rider where they sat; false when they were not riding.
pub(crate) fn get_off(world: &mut MockWorld, player: Uuid) -> bool {
    let seat = world.riding.seats.remove(&player);
    seat.map(|seat| record(world, "dismount", player, seat.body)).is_some()
}

pub(super) fn throw_rider(world: &mut MockWorld, body: Uuid) {
    if let Some(rider) = rider_of(world, body) {
        get_off(world, rider);
    }
}

fn is_open(world: &MockWorld, at: DVec3) -> bool {
    !world.riding.closed.iter().any(|place| place.min.cmple(at).all() && place.max.cmpgt(at).all())
}

pub(super) fn may_carry(world: &MockWorld, body: BodyId, by: DVec3) -> bool {
    let rider = reins(world, body).and_then(|reins| world.by_id(reins.rider));
    rider.is_none_or(|rider| is_open(world, rider.location.at + by))
}

pub(super) fn set_landing(world: &mut MockWorld, body: BodyId, at: Location) {
    if let Some(seat) = reins(world, body).and_then(|reins| world.riding.seats.get_mut(&reins.rider)) {
        seat.landing = Some(at);
    }
}

pub(super) fn set_down(world: &mut MockWorld, player: Uuid, at: Location) -> bool {
    let allowed = !world.refusals.contains(&Refusal::Teleport) && is_open(world, at.at);
    let Some(from) = world.by_id(player).map(|it| it.location).filter(|it| allowed && it.world == at.world) else {
        return false;
    };
    world.relocate(player, Location { at: at.at, ..from });
    world.record_effect(Some(player), Effect::new("teleport").named("set_down").at(at.at));
    true
}

pub(super) fn log_out(world: &mut MockWorld, player: Uuid) {
    let landing = world.riding.seats.get(&player).and_then(|seat| seat.landing);
    get_off(world, player);
    if let Some(landing) = landing {
        set_down(world, player, landing);
    }
}

/// A rider who dies, crouches or sets off on foot gets off.
pub(super) fn drop_the_unwilling(world: &mut MockWorld) {
    let leaves = |it: &Creature| it.is_dead() || it.walk.is_some() || it.person().is_some_and(|it| it.sneaking);
    let riders = world.riding.seats.keys().copied().filter(|&id| world.by_id(id).is_none_or(leaves));
    for rider in riders.collect::<Vec<_>>() {
        get_off(world, rider);
    }
}

pub(super) fn carry(world: &mut MockWorld) {
    for rider in world.riding.seats.keys().copied().collect::<Vec<_>>() {
        let Some(body) = mount_of(world, rider) else { continue };
        let (id, seat) = (body.location.world, body.location.at + DVec3::Y * (body.height() - LEGS));
        let Some(rider) = world.arrivals.get(&rider).and_then(|key| world.creatures.get_mut(key)) else { continue };
        (rider.location.world, rider.location.at) = (id, seat);
        physics::settle(rider, &world.dimensions[id.0 as usize]);
    }
}
