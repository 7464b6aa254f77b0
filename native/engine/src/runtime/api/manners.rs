//! Keeping a player's pets out of the way while the player stays in one place.

use super::Cx;
use crate::motion::{self, Size, points};
use crate::runtime::state::{Controls, PetState};
use crate::world::{DVec3, Player};

/// How often a pet looks whether it is in the way, in ticks.
const LOOK_TICKS: u64 = 10;
/// A module that seeks a point farther from the owner than this does not want company.
const COMPANY: f64 = 12.0;
/// From this priority on, which is that of `drift` and `wander`, a behavior only passes the time.
const IDLE_PRIORITY: i32 = 20;

/// Whether a pet has behaviors that move it, and none that matters is doing so.
fn is_idle(pet: &PetState) -> bool {
    let behaviors = &pet.program.behaviors;
    match pet.holders.first(Controls::MOVE) {
        Some(holder) => behaviors[holder].declared.priority >= IDLE_PRIORITY,
        None => behaviors.iter().any(|placed| placed.declared.controls.contains(Controls::MOVE)),
    }
}

/// Its owner, while the owner stays in one place.
fn lingering_owner(cx: &Cx<'_>) -> Option<Player> {
    cx.shared.people().lingering(cx.pet.role.owner?).filter(|owner| owner.location.world == cx.pet.world())
}

/// When it is due, moves a pet aside that is in the way and has nothing better to do.
#[inline]
pub fn mind_manners(cx: &mut Cx<'_>, recruited: bool) {
    if !(cx.tick() + u64::from(cx.pet.slot.0)).is_multiple_of(LOOK_TICKS) {
        return;
    }
    let Some(owner) = lingering_owner(cx) else { return };
    let (idle, body) = (cx.pet.role.stay.is_none() && !recruited && is_idle(cx.pet), cx.live_body());
    let terrain = &mut cx.shared.terrain(cx.host, body.location.world);
    cx.pet.mover.mind_manners(terrain, &cx.pet.program.species, (cx.pet.slot, &body), &owner, idle);
}

/// Whether a point that was sought around `center` keeps the pet with its owner, if that is who is at `center`.
pub(super) fn keeps_company(cx: &mut Cx<'_>, center: DVec3, at: DVec3) -> bool {
    let (owner, locomotion) = (cx.pet.living_owner(), cx.pet.species().locomotion);
    let owner = owner.filter(|owner| owner.location.at == center && center.distance(at) <= COMPANY);
    owner.is_none_or(|owner| points::is_with(&mut cx.terrain(), locomotion, &owner, at))
}

/// Whether the pet could rest at a point without being in its owner's way.
pub(super) fn is_out_of_the_way(cx: &mut Cx<'_>, at: DVec3) -> bool {
    let Some(owner) = lingering_owner(cx).filter(|_| cx.pet.role.stay.is_none()) else { return true };
    let (slot, bounds) = (cx.pet.slot, Size::exact(cx.pet.body.width, cx.pet.body.height).at(at));
    motion::is_out_of_the_way(&mut cx.terrain(), &owner, slot, bounds)
}
