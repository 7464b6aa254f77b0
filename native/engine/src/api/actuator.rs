//! The calls that need a control: the movement of `c.pet`, `c.actuator` and `c.actions`.

use super::Cx;
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::harm::MAX_DAMAGE;
use crate::dialect::Controls;
use crate::lua::{Fault, Outcome};
use crate::motion::points;
use crate::world::{DVec3, Location, Look};

pub(super) const MAX_CRUISE: f64 = 4.0;
const MAX_SPEED_FACTOR: f64 = 16.0;
const ATTACK_REACH: f64 = 6.0;
const ATTACK_DAMAGE: f64 = 2.0;

pub(super) const PET: &[Member] =
    &[("steer_to", Method(steer_to)), ("stop", Method(stop)), ("teleport_near_owner", Method(teleport_near_owner))];

pub(super) const ACTUATOR: &[Member] = &[
    ("move_to", Method(|cx, args| travel(cx, args, false))),
    ("flee", Method(|cx, args| travel(cx, args, true))),
    ("stop_moving", Method(|cx, args| give_up(cx, args, Controls::MOVE))),
    ("look_at", Method(look_at)),
    ("jump", Method(jump)),
    ("steer_flight", Method(steer_flight)),
    ("set_target", Method(set_target)),
    ("clear_target", Method(|cx, args| give_up(cx, args, Controls::TARGET))),
    ("attack", Method(attack)),
    ("stop_all", Method(stop_all)),
];

pub(super) const ACTIONS: &[Member] = &[("request", Method(request))];

/// Raises unless the running callback holds these controls.
pub(super) fn need(cx: &Cx<'_>, args: &Args<'_, '_>, controls: Controls) -> Result<(), Fault> {
    if cx.held.contains(controls) {
        return Ok(());
    }
    let names: Vec<_> = controls.names().map(|name| format!("ai.controls.{name}")).collect();
    let names = names.join(" and ");
    Err(format!(
        "{args} needs {names}; call it from the start, tick or stop of a behavior that lists that in its controls"
    )
    .into())
}

/// Notes an order for some controls; false when it would undo one from the branch that replaced the caller.
pub(super) fn order(cx: &mut Cx<'_>, controls: Controls) -> bool {
    let allowed = !cx.shielded.controls.overlaps(controls);
    if allowed {
        cx.asked.controls = cx.asked.controls | controls;
        if controls.contains(Controls::MOVE) {
            cx.pet.errand = None;
        }
    }
    allowed
}

fn give_up<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>, controls: Controls) -> Outcome<'s> {
    need(cx, args, controls)?;
    cx.release(controls.without(cx.shielded.controls));
    give(())
}

fn stop<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    give_up(cx, args, Controls::MOVE)?;
    cx.refresh();
    give(())
}

fn stop_all<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    give_up(cx, args, cx.held)
}

fn steer_to<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    need(cx, args, Controls::STEERING)?;
    let (to, cruise) = (cx.place(args, 1, "point")?, args.within(2, "cruise", 0.0..=MAX_CRUISE)?);
    let Some(to) = to.filter(|_| order(cx, Controls::MOVE)) else { return give(false) };
    let body = cx.live_body();
    give(cx.pet.mover.steer_to(&mut cx.commons.survey.terrain(cx.host, body.location.world), &body, to, cruise))
}

fn travel<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>, away: bool) -> Outcome<'s> {
    need(cx, args, Controls::MOVE)?;
    let place = cx.place(args, 1, "location")?;
    let speed = args.optional(2, |position| args.within(position, "speed", 0.0..=MAX_SPEED_FACTOR))?.unwrap_or(1.0);
    let Some(place) = place.filter(|_| order(cx, Controls::MOVE)) else { return give(false) };
    let (body, pet) = (cx.live_body(), &mut *cx.pet);
    let terrain = &mut cx.commons.survey.terrain(cx.host, body.location.world);
    give(if away {
        pet.mover.flee(terrain, &pet.program.species, &mut pet.random, &body, place, speed)
    } else {
        pet.mover.move_to(terrain, &body, place, speed)
    })
}

fn steer_flight<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    need(cx, args, Controls::STEERING)?;
    let velocity = capped(args.vector(1)?);
    give(order(cx, Controls::MOVE) && cx.pet.mover.steer_flight(velocity))
}

/// A velocity of at most the greatest cruise, in the same direction.
pub(super) fn capped(velocity: DVec3) -> DVec3 {
    (velocity / (velocity.abs().max_element() / 1e6).max(1.0)).clamp_length_max(MAX_CRUISE)
}

fn look_at<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    need(cx, args, Controls::LOOK)?;
    if let Some(point) = cx.place(args, 1, "location")?.filter(|_| order(cx, Controls::LOOK)) {
        cx.pet.mover.look_at(point);
    }
    give(())
}

fn jump<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    need(cx, args, Controls::JUMP)?;
    cx.pet.mover.jump();
    give(())
}

fn set_target<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    need(cx, args, Controls::TARGET)?;
    let target = cx.opponent(args.who(1)).map(|target| target.id).filter(|_| order(cx, Controls::TARGET));
    cx.pet.target = target.or(cx.pet.target);
    give(target.is_some())
}

fn attack<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    need(cx, args, Controls::ATTACK)?;
    let damage =
        args.optional(2, |position| args.within(position, "damage", 0.0..=MAX_DAMAGE))?.unwrap_or(ATTACK_DAMAGE);
    let from = cx.live_body().location.at;
    let victim = cx.opponent(args.who(1)).filter(|victim| victim.location.at.distance(from) <= ATTACK_REACH);
    let hit = victim.is_some_and(|victim| cx.harm(&victim, damage));
    if hit {
        cx.host.set_look(cx.pet.slot, Look::Swing);
    }
    give(hit)
}

fn request<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    need(cx, args, Controls::ACTION)?;
    args.word(1, "id")?;
    give("rejected")
}

fn teleport_near_owner<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let radius = args.within(1, "radius", 0.0..=super::places::MAX_RADIUS)?;
    let (Some(owner), from) = (cx.pet.living_owner(), cx.live_body().location) else { return give(false) };
    let spot = cx.seek(|terrain, seeker| points::near_owner(terrain, seeker, from.at, owner.location.at, radius));
    let moved = spot.is_some_and(|at| teleport(cx, Location { at, ..from }));
    cx.refresh();
    give(moved)
}

/// Moves the body, which arrives at rest.
pub(super) fn teleport(cx: &mut Cx<'_>, to: Location) -> bool {
    cx.before_action();
    let moved = cx.host.teleport(cx.pet.slot, to);
    if moved {
        cx.pet.mover.halt();
    }
    moved
}
