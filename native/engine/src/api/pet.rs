//! The fields of `c`, and the properties of `c.pet`.

use super::args::give;
use super::catalog::Kind::{Field, Object, Property};
use super::catalog::Member;
use super::context::handle;
use super::{Cx, class};
use crate::world::{DVec3, Location};

/// How long an answer to `raining` is used.
const RAIN_TICKS: u64 = 10;

pub(super) const CONTEXT: &[Member] = &[
    ("pet", Field),
    ("settings", Field),
    ("memory", Field),
    ("tick", Property(|cx, _| give(cx.tick()))),
    ("generation", Property(|_, _| give(1u32))),
    ("perception", Object(class::PERCEPTION)),
    ("actuator", Object(class::ACTUATOR)),
    ("actions", Object(class::ACTIONS)),
    ("entity", Property(|cx, args| give(handle(args.scope(), Some(cx.pet.entity))))),
    ("choice", Property(|cx, args| give(args.scope().open(&cx.choice)))),
];

pub(super) const PET: &[Member] = &[
    ("wild", Property(|cx, _| give(cx.pet.is_wild()))),
    ("staying", Property(|cx, _| give(cx.pet.role.stay.is_some()))),
    ("settled", Property(|cx, _| give(settled(cx)))),
    ("baby", Property(|cx, _| give(cx.pet.role.baby))),
    ("migrating", Property(|cx, _| give(cx.pet.role.route.is_some()))),
    ("model", Property(|cx, args| give(args.scope().text(cx.pet.program.model())))),
    ("position", Property(|cx, args| give(cx.location(args.scope(), Some(cx.pet.body.location))))),
    (
        "home",
        Property(|cx, args| {
            give(cx.location(args.scope(), cx.pet.here(cx.pet.role.home).filter(|_| cx.pet.is_wild())))
        }),
    ),
    ("anchor", Property(|cx, args| give(cx.location(args.scope(), anchor(cx))))),
    ("stay_anchor", Property(|cx, args| give(cx.location(args.scope(), cx.pet.here(cx.pet.role.stay))))),
    (
        "owner",
        Property(|cx, args| {
            give(handle(args.scope(), cx.pet.role.owner.filter(|&id| cx.commons.people.player(id).is_some())))
        }),
    ),
    (
        "owner_location",
        Property(|cx, args| give(cx.location(args.scope(), cx.pet.living_owner().map(|owner| owner.location)))),
    ),
    ("owner_distance", Property(|cx, _| give(cx.pet.owner_distance()))),
    ("day", Property(|cx, _| give(is_day(cx)))),
    ("night", Property(|cx, _| give(!is_day(cx)))),
    ("raining", Property(|cx, _| give(is_rained_on(cx)))),
    ("speed", Property(|cx, _| give(cx.pet.speed(&cx.live_body())))),
    ("route_cruise", Property(|cx, _| give(cx.pet.role.route.map_or(0.0, |route| route.cruise)))),
    ("follow_range", Property(|cx, _| give(follow_range(cx)))),
    ("roam_range", Property(|cx, _| give(roam_range(cx)))),
    ("stuck_ticks", Property(|cx, _| give(cx.pet.mover.stuck_ticks()))),
    ("species", Object(class::SPECIES)),
];

pub(super) const SPECIES: &[Member] = &[
    ("id", Property(|cx, args| give(args.scope().text(&cx.pet.species().id)))),
    ("speed", Property(|cx, _| give(cx.pet.species().follow.speed))),
    ("hover_height", Property(|cx, _| give(cx.pet.species().hover.height))),
    ("hover_variance", Property(|cx, _| give(cx.pet.species().hover.variance))),
    ("roam_radius", Property(|cx, _| give(cx.pet.species().follow.roam_radius))),
    ("follow_distance", Property(|cx, _| give(cx.pet.species().follow.distance))),
    ("leash_distance", Property(|cx, _| give(cx.pet.species().follow.leash_distance))),
    ("teleport_distance", Property(|cx, _| give(cx.pet.species().follow.teleport_distance))),
    ("scale", Property(|cx, _| give(cx.pet.species().scale))),
    ("baby_scale", Property(|cx, _| give(cx.pet.species().baby_scale))),
];

fn settled(cx: &Cx<'_>) -> bool {
    cx.pet.role.stay.is_none() && (cx.pet.is_wild() || cx.pet.owner_distance() <= cx.pet.species().follow.distance)
}

fn anchor(cx: &Cx<'_>) -> Option<Location> {
    if cx.pet.is_wild() {
        cx.pet.here(cx.pet.role.home.or(Some(cx.pet.body.location)))
    } else {
        cx.pet.owner.map(|owner| owner.location)
    }
}

fn is_day(cx: &Cx<'_>) -> bool {
    cx.host.worlds().iter().any(|world| world.id == cx.pet.world() && world.is_day())
}

fn is_rained_on(cx: &mut Cx<'_>) -> bool {
    if cx.tick() >= cx.pet.rain.1 {
        let top = cx.pet.at() + DVec3::Y * cx.pet.body.height;
        cx.pet.rain = (cx.terrain().is_rained_on(top), cx.tick() + RAIN_TICKS);
    }
    cx.pet.rain.0
}

fn follow_range(cx: &Cx<'_>) -> f64 {
    let follow = cx.pet.species().follow;
    let moving = cx.pet.role.owner.is_some_and(|owner| cx.commons.people.is_on_the_move(owner));
    if moving { follow.distance } else { follow.idle_distance }
}

fn roam_range(cx: &Cx<'_>) -> f64 {
    let (roam, range) = (cx.pet.species().follow.roam_radius, follow_range(cx));
    if cx.pet.is_wild() { roam } else { roam.max(0.6 * range).min(0.8 * range) }
}
