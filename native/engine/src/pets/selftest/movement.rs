//! The checks of how bodies move. All go by position, as the engine does.

use super::trial::{SIZE, Trial, Verdict};
use crate::motion::{JUMP_SPEED, fall};
use crate::world::{DVec3, Facing, Host, Location};

const AIR_DRAG: f64 = 0.91;
const GROUND_DRAG: f64 = 0.546;
const WATER_DRAG: f64 = 0.8;
/// How high a jump carries a body.
const JUMP_HEIGHT: f64 = 1.2522;

const PUSH: f64 = 0.15;
/// A walk lasts this many ticks, at an even pace.
const WALK_TICKS: usize = 7;
/// How far a walk goes when nothing stops it.
pub(super) const WALK: f64 = 0.7;
/// Enough to bring a body down from above a fence to the floor in one tick.
const DROP_SPEED: f64 = 2.0;
const IDLE_TICKS: usize = 20;

/// Sets a velocity once, and gives `Some` so many ticks later.
fn coast(trial: &Trial, host: &mut dyn Host, velocity: DVec3, ticks: usize) -> Option<()> {
    if trial.age() == 0 {
        host.set_velocity(trial.slot, velocity);
    }
    (trial.age() == ticks).then_some(())
}

fn drag(trial: &Trial) -> f64 {
    trial.step(1).x / trial.step(0).x
}

pub(super) fn size(trial: &mut Trial, _: &mut dyn Host) -> Option<Verdict> {
    Some(Verdict::near(&[("width", trial.body().width, SIZE), ("height", trial.body().height, SIZE)]))
}

pub(super) fn velocity(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    let set = DVec3::new(PUSH, 0.1, -0.05);
    coast(trial, host, set, 1)?;
    let step = trial.step(0);
    Some(Verdict::near(&[("x", step.x, set.x), ("y", step.y, set.y), ("z", step.z, set.z)]))
}

pub(super) fn air_drag(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    coast(trial, host, DVec3::X * PUSH, 2)?;
    let reported = trial.track[1].velocity.x / PUSH;
    Some(Verdict::near(&[("keeps", drag(trial), AIR_DRAG), ("reports", reported, AIR_DRAG)]))
}

pub(super) fn ground_drag(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    coast(trial, host, DVec3::new(PUSH, fall(0.0), 0.0), 2)?;
    Some(
        Verdict::near(&[("keeps", drag(trial), GROUND_DRAG)])
            .unless(!trial.body().on_ground, "it is not reported on the ground"),
    )
}

pub(super) fn water_drag(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    coast(trial, host, DVec3::X * PUSH, 2)?;
    Some(
        Verdict::near(&[("keeps", drag(trial), WATER_DRAG)])
            .unless(!trial.body().in_water, "it is not reported in water"),
    )
}

/// Three steps of a throw upward give both figures of `next = (speed - gravity) × drag`.
pub(super) fn gravity(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    coast(trial, host, DVec3::Y * 0.2, 3)?;
    let [first, second, third] = [0, 1, 2].map(|age| trial.step(age).y);
    let (drag, assumed) = ((second - third) / (first - second), fall(1.0) - fall(0.0));
    Some(Verdict::near(&[("pull", first - second / drag, -fall(0.0) / assumed), ("keeps", drag, assumed)]))
}

pub(super) fn jump(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    coast(trial, host, DVec3::Y * JUMP_SPEED, 8)?;
    let peak = trial.track.iter().map(|body| body.location.at.y).fold(f64::MIN, f64::max);
    Some(Verdict::near(&[("height", peak - trial.setup.at.at.y, JUMP_HEIGHT)]))
}

/// Walks toward the goal, which is on a ledge or against a wall.
pub(super) fn walk(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    let (start, wanted) = (trial.setup.at.at, trial.setup.goal - trial.setup.at.at);
    let ahead = wanted.with_y(0.0).normalize();
    if trial.age() < WALK_TICKS {
        host.set_velocity(trial.slot, (ahead * WALK / WALK_TICKS as f64).with_y(fall(0.0)));
        return None;
    }
    let went = trial.body().location.at - start;
    Some(Verdict::near(&[("ahead", went.dot(ahead), wanted.dot(ahead)), ("up", went.y, wanted.y)]))
}

/// Sends a body down onto a block.
pub(super) fn land(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    coast(trial, host, DVec3::NEG_Y * DROP_SPEED, 2)?;
    Some(Verdict::near(&[("rests at y", trial.body().location.at.y, trial.setup.goal.y)]))
}

pub(super) fn idle(trial: &mut Trial, _: &mut dyn Host) -> Option<Verdict> {
    let strayed = trial.track.iter().map(|body| body.location.at.distance(trial.setup.at.at)).fold(0.0, f64::max);
    (trial.age() == IDLE_TICKS).then(|| Verdict::near(&[("strays", strayed, 0.0)]))
}

pub(super) fn facing(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    if trial.age() == 0 {
        host.set_facing(trial.slot, Facing { yaw: 90.0, pitch: 0.0 });
    }
    (trial.age() == 5).then(|| Verdict::near(&[("yaw", trial.body().location.facing.yaw.into(), 90.0)]))
}

/// The body must be seen at its new place at once, and stay there.
pub(super) fn teleport(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    let to = Location { at: trial.setup.at.at + DVec3::new(0.5, -0.5, 0.0), ..trial.setup.at };
    let arrives = |trial: &mut Trial| {
        host.teleport(trial.slot, to)
            && host.body(trial.slot).is_some_and(|body| body.location.at.distance(to.at) < 1e-3)
    };
    trial.after(2, arrives)?;
    let off = trial.body().location.at.distance(to.at);
    Some(Verdict::near(&[("off by", off, 0.0)]).unless(!trial.answer, "it was refused, or not seen at once"))
}
