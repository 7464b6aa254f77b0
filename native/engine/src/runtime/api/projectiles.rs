//! Shooting. The server flies the projectile and says when it has reached its target. The damage is then dealt here,
//! like any other blow of the pet's.

use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::context::cost;
use super::harm::MAX_DAMAGE;
use super::{Cx, actuator};
use crate::content::suggestion;
use crate::lua::NativeResult;
use crate::runtime::state::{Controls, FlyingShot};
use crate::world::{DVec3, Facing, Location, Look, ProjectileKind, Shot, ShotState};

/// Each with its damage when none is given.
const KINDS: [(ProjectileKind, f64); 3] =
    [(ProjectileKind::Arrow, 2.0), (ProjectileKind::Snowball, 0.0), (ProjectileKind::Spit, 1.0)];
const RANGE: f64 = 32.0;
/// Blocks per tick, as from a skeleton's bow.
const SPEED: f64 = 1.6;
/// How far up its box a body shoots from, and how far up the target's it aims.
const MUZZLE: f64 = 0.85;
const AIM: f64 = 0.6;
const LONGEST_FLIGHT: u64 = 60;
/// Shots from one pet at once, and then the ticks between two.
const SHOTS: (u64, u64) = (8, 4);

pub(super) const ACTUATOR: &[Member] = &[("shoot", Method(shoot))];

/// The velocity that takes a projectile this far, against gravity and drag.
fn aim(kind: ProjectileKind, offset: DVec3) -> DVec3 {
    let (drag, pull) = (ProjectileKind::DRAG, DVec3::Y * kind.gravity());
    let ticks = (offset.length() / SPEED).ceil().max(1.0);
    let carried = (1.0 - drag.powi(ticks as i32)) / (1.0 - drag);
    let first_step = |pull: DVec3| (offset + pull * (ticks - carried) / (1.0 - drag)) / carried;
    match kind {
        // The game pulls and slows a thrown thing before it moves it, and the others afterwards.
        ProjectileKind::Snowball => first_step(pull * drag) / drag + pull,
        ProjectileKind::Arrow | ProjectileKind::Spit => first_step(pull),
    }
}

fn shoot<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    actuator::need(cx, args, Controls::ATTACK)?;
    let name = args.word(1, "kind")?;
    let unknown = || format!("{args}: '{name}' is no projectile. {}", suggestion(name, KINDS.map(|it| it.0.name())));
    let &(kind, usual) = KINDS.iter().find(|(kind, _)| kind.name().eq_ignore_ascii_case(name)).ok_or_else(unknown)?;
    let damage = args.optional(3, |position| args.within(position, "damage", 0.0..=MAX_DAMAGE))?.unwrap_or(usual);
    let (body, tick) = (cx.live_body(), cx.tick());
    let target = cx.opponent(args.who(2)).filter(|target| target.location.at.distance(body.location.at) <= RANGE);
    let left = cx.pet.handling.get_or_insert_default().shooting.after(tick, 1, SHOTS.0, SHOTS.1);
    let Some((target, left)) = target.zip(left).filter(|(target, _)| cx.harm(target, 0.0)) else { return give(false) };
    cx.pet.handling.get_or_insert_default().shooting = left;

    let at = body.location.at + DVec3::Y * body.height * MUZZLE;
    let velocity = aim(kind, target.location.at + DVec3::Y * target.height * AIM - at);
    let from = Location { at, facing: Facing::along(velocity), ..body.location };
    cx.before_action();
    let launched = cx.host.launch(Shot { kind, shooter: cx.pet.slot, target: target.id, from, velocity });
    if let Some(id) = launched {
        let shot = FlyingShot { id, target: target.id, damage, ends: tick + LONGEST_FLIGHT };
        cx.pet.handling.get_or_insert_default().shots.push(shot);
        cx.set_look(Look::Swing);
    }
    give(launched.is_some())
}

/// Deals the damage of the shots that have hit, and ends those that are over.
pub(crate) fn land_shots(cx: &mut Cx<'_>) {
    let Some(mut shots) = cx.pet.handling.as_mut().map(|it| std::mem::take(&mut it.shots)) else { return };
    shots.retain(|shot| {
        cx.spend(cost::QUERY);
        let state = cx.host.shot_state(shot.id);
        if state == ShotState::Flying && cx.tick() < shot.ends {
            return true;
        }
        cx.host.end_shot(shot.id);
        if state == ShotState::Hit
            && shot.damage > 0.0
            && let Some(victim) = cx.opponent(Some(shot.target))
        {
            cx.harm(&victim, shot.damage);
        }
        false
    });
    cx.pet.handling.get_or_insert_default().shots = shots;
    cx.report_fault("following a shot");
}
