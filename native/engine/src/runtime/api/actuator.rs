//! The calls that need a control: the movement of `c.pet`, `c.actuator` and `c.actions`.

use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::{Kind, Member};
use super::harm::MAX_DAMAGE;
use super::plain::{Input, Parameter, Plain, Run, number, optional};
use super::{Cx, fights};
use crate::lua::{Fault, NativeResult};
use crate::motion::{Needs, Size, points};
use crate::runtime::state::Controls;
use crate::world::{DVec3, Location, Look};

pub(super) const MAX_CRUISE: f64 = 4.0;
const MAX_SPEED_FACTOR: f64 = 16.0;
const ATTACK_REACH: f64 = 6.0;
const ATTACK_DAMAGE: f64 = 2.0;
/// How far behind its owner a pet first tries to land under `rules: LATEST`.
const LANDING_BACK: f64 = 4.0;

const CRUISE: &[Parameter] = &[number("cruise", 0.0..=MAX_CRUISE)];
const SPEED: &[Parameter] = &[optional("speed", 0.0..=MAX_SPEED_FACTOR, 1.0)];
const VELOCITY: &[Parameter] =
    &[number("x", f64::MIN..=f64::MAX), number("y", f64::MIN..=f64::MAX), number("z", f64::MIN..=f64::MAX)];

pub(super) const PET: &[Member] = &[
    ("steer_to", Kind::Plain(&toward(Controls::STEERING, "point", CRUISE, Run::Flag(steer_to)))),
    ("steer_onto", Kind::Plain(&toward(Controls::STEERING, "point", CRUISE, Run::Flag(steer_onto)))),
    ("stop", Kind::Plain(&action(Controls::MOVE, stop))),
    ("teleport_near_owner", Method(teleport_near_owner)),
];

pub(super) const ACTUATOR: &[Member] = &[
    ("move_to", Kind::Plain(&toward(Controls::MOVE, "location", SPEED, Run::Flag(|cx, to| travel(cx, to, false))))),
    ("flee", Kind::Plain(&toward(Controls::MOVE, "location", SPEED, Run::Flag(|cx, from| travel(cx, from, true))))),
    ("stop_moving", Kind::Plain(&action(Controls::MOVE, |cx, _| give_up(cx, Controls::MOVE)))),
    ("look_at", Kind::Plain(&toward(Controls::LOOK, "location", &[], Run::Nothing(look_at)))),
    ("jump", Kind::Plain(&action(Controls::JUMP, |cx, _| cx.pet.mover.jump()))),
    (
        "steer_flight",
        Kind::Plain(&Plain { needs: Controls::STEERING, point: None, numbers: VELOCITY, run: Run::Flag(steer_flight) }),
    ),
    ("set_target", Method(set_target)),
    ("clear_target", Kind::Plain(&action(Controls::TARGET, |cx, _| give_up(cx, Controls::TARGET)))),
    ("attack", Method(attack)),
    ("stop_all", Method(stop_all)),
];

pub(super) const ACTIONS: &[Member] = &[("request", Method(request))];

const fn toward(needs: Controls, point: &'static str, numbers: &'static [Parameter], run: Run) -> Plain {
    Plain { needs, point: Some(point), numbers, run }
}

const fn action(needs: Controls, run: fn(&mut Cx<'_>, &Input)) -> Plain {
    Plain { needs, point: None, numbers: &[], run: Run::Nothing(run) }
}

/// Raises unless the running callback holds these controls.
#[inline]
pub(super) fn need(cx: &Cx<'_>, args: &Args<'_, '_>, controls: Controls) -> Result<(), Fault> {
    if cx.held.contains(controls) { Ok(()) } else { Err(lacks(args, controls)) }
}

#[cold]
fn lacks(args: &Args<'_, '_>, controls: Controls) -> Fault {
    let names: Vec<_> = controls.names().map(|name| format!("ai.controls.{name}")).collect();
    let names = names.join(" and ");
    format!("{args} needs {names}; call it from the start, tick or stop of a behavior that lists that in its controls")
        .into()
}

/// Notes an order for some controls; false when it would undo one from the branch that replaced the caller.
pub(super) fn order(cx: &mut Cx<'_>, controls: Controls) -> bool {
    let allowed = !cx.shielded.controls.overlaps(controls);
    if allowed {
        cx.asked.controls = cx.asked.controls | controls;
        if controls.contains(Controls::MOVE) {
            cx.pet.scripted_move = None;
        }
    }
    allowed
}

fn give_up(cx: &mut Cx<'_>, controls: Controls) {
    cx.release(controls.without(cx.shielded.controls));
}

fn stop(cx: &mut Cx<'_>, _: &Input) {
    give_up(cx, Controls::MOVE);
    cx.refresh();
}

fn stop_all<'s>(cx: &mut Cx<'_>, _: &Args<'_, 's>) -> NativeResult<'s> {
    give_up(cx, cx.held);
    give(())
}

fn steer_to(cx: &mut Cx<'_>, input: &Input) -> bool {
    let Some(to) = input.place().filter(|_| order(cx, Controls::MOVE)) else { return false };
    if (cx.pet.fight.is_some() && fights::close_in(cx, to, input.numbers[0]))
        || cx.pet.mover.fly_to(to, input.numbers[0])
    {
        return true;
    }
    let body = cx.live_body();
    cx.pet.mover.steer_to(&mut cx.shared.terrain(cx.host, body.location.world), &body, to, input.numbers[0])
}

fn steer_onto(cx: &mut Cx<'_>, input: &Input) -> bool {
    let Some(to) = input.place().filter(|_| order(cx, Controls::MOVE)) else { return false };
    let body = cx.live_body();
    let terrain = &mut cx.shared.terrain(cx.host, body.location.world);
    cx.pet.mover.walk_onto(terrain, &body, to, input.numbers[0], true) || steer_to(cx, input)
}

fn travel(cx: &mut Cx<'_>, input: &Input, away: bool) -> bool {
    let Some(place) = input.place().filter(|_| order(cx, Controls::MOVE)) else { return false };
    let (body, pet, speed) = (cx.live_body(), &mut *cx.pet, input.numbers[0]);
    let terrain = &mut cx.shared.terrain(cx.host, body.location.world);
    if away {
        pet.mover.flee(terrain, &pet.program.species, &mut pet.random, &body, place, speed)
    } else {
        pet.mover.move_to(terrain, &body, place, speed)
    }
}

fn steer_flight(cx: &mut Cx<'_>, input: &Input) -> bool {
    order(cx, Controls::MOVE) && cx.pet.mover.steer_flight(capped(input.numbers.into()))
}

/// A velocity of at most the greatest cruise, in the same direction.
pub(super) fn capped(velocity: DVec3) -> DVec3 {
    (velocity / (velocity.abs().max_element() / 1e6).max(1.0)).clamp_length_max(MAX_CRUISE)
}

fn look_at(cx: &mut Cx<'_>, input: &Input) {
    if let Some(point) = input.place().filter(|_| order(cx, Controls::LOOK)) {
        cx.pet.mover.look_at(point);
    }
}

fn set_target<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    need(cx, args, Controls::TARGET)?;
    let target = cx.opponent(args.who(1)).map(|target| target.id).filter(|_| order(cx, Controls::TARGET));
    cx.pet.target = target.or(cx.pet.target);
    give(target.is_some())
}

fn attack<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    need(cx, args, Controls::ATTACK)?;
    let damage =
        args.optional(2, |position| args.within(position, "damage", 0.0..=MAX_DAMAGE))?.unwrap_or(ATTACK_DAMAGE);
    let from = cx.live_body().location.at;
    let victim = cx.opponent(args.who(1)).filter(|victim| victim.location.at.distance(from) <= ATTACK_REACH);
    let hit =
        victim.is_some_and(|victim| cx.has_clear_line(victim.location.at, victim.height) && cx.harm(&victim, damage));
    if hit {
        cx.host.set_look(cx.pet.slot, Look::Swing);
    }
    give(hit)
}

fn request<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    need(cx, args, Controls::ACTION)?;
    args.word(1, "id")?;
    give("rejected")
}

fn teleport_near_owner<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let radius = args.within(1, "radius", 0.0..=super::places::MAX_RADIUS)?;
    let (Some(owner), body) = (cx.pet.living_owner(), cx.live_body()) else { return give(false) };
    let (from, latest) = (body.location, cx.shared.rule_set().is_latest());
    let spot = cx.seek(|terrain, seeker| {
        seeker.size = Size::exact(body.width, body.height);
        let (needs, feet) = (Needs { locomotion: seeker.species.locomotion, size: seeker.size }, owner.location.at);
        let behind = latest.then(|| {
            let back = points::trail_point(seeker.species, owner.location, LANDING_BACK, 0.0);
            let back = points::keep_with_owner(terrain, needs, feet, back);
            points::near_owner(terrain, seeker, from.at, back, radius).filter(|&at| {
                at.distance(feet) < from.at.distance(feet) && points::is_with(terrain, needs.locomotion, &owner, at)
            })
        });
        behind.flatten().or_else(|| points::near_owner(terrain, seeker, from.at, feet, radius))
    });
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
        cx.shared.crowd_mut().forget();
    }
    moved
}
