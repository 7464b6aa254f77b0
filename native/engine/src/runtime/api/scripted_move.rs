//! Carrying on with the moves that scripts have started.

use super::Cx;
use crate::content::Locomotion;
use crate::runtime::state::ScriptedMove;

/// How near counts as there, for a flyer and for any other pet.
const FLYER_ARRIVAL: f64 = 0.5;
const WALKER_ARRIVAL: f64 = 1.5;
const GIVE_UP_TICKS: u32 = 60;

/// Steers for one tick.
pub fn pursue(cx: &mut Cx<'_>, scripted_move: &mut ScriptedMove) {
    if scripted_move.outcome == Some(false) {
        return;
    }
    let (body, pet) = (cx.live_body(), &mut *cx.pet);
    let mut terrain = cx.shared.terrain(cx.host, body.location.world);
    let moving = pet.mover.steer_to(&mut terrain, &body, scripted_move.to, scripted_move.cruise)
        && pet.mover.stuck_ticks() < GIVE_UP_TICKS;
    let arrival = if pet.species().locomotion == Locomotion::Flying { FLYER_ARRIVAL } else { WALKER_ARRIVAL };
    if body.location.at.distance(scripted_move.to) <= arrival {
        scripted_move.outcome = Some(true);
    } else if !moving {
        scripted_move.outcome.get_or_insert(false);
        pet.mover.halt();
    }
}

/// Carries on with the pet's own scripted move, and with what its leader wants of it.
pub fn carry_on_moving(cx: &mut Cx<'_>) {
    if let Some(mut scripted_move) = cx.pet.scripted_move.take() {
        pursue(cx, &mut scripted_move);
        cx.pet.scripted_move = Some(scripted_move);
    }
    let slot = cx.pet.slot;
    if let Some(mut scripted_move) = cx.shared.recruits().of(slot).and_then(|lead| lead.scripted_move) {
        pursue(cx, &mut scripted_move);
        cx.shared.recruits_mut().of_mut(slot).into_iter().for_each(|lead| lead.scripted_move = Some(scripted_move));
    }
    if let Some(point) = cx.shared.recruits().of(slot).and_then(|lead| lead.gaze) {
        cx.pet.mover.look_at(point);
    }
    cx.report_fault("steering");
}
