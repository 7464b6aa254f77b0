//! The fields of `c`, and the properties of `c.pet`.

use super::args::give;
use super::catalog::Kind::{Field, Flag, Number, Object, Place, Property, Sensed, Steady, Trait, Who};
use super::catalog::Member;
use super::plain::{Run, query};
use super::{Cx, class};
use crate::runtime::state::{PetState, Shared};
use crate::world::{DVec3, Location};

/// How long an answer to `raining` or `snowing` is used.
const RAIN_TICKS: u64 = 10;

pub(super) const CONTEXT: &[Member] = &[
    ("pet", Field),
    ("settings", Field),
    ("memory", Field),
    ("tick", Number(|cx| cx.tick() as f64)),
    ("generation", Number(|_| 1.0)),
    ("perception", Object(class::PERCEPTION)),
    ("actuator", Object(class::ACTUATOR)),
    ("actions", Object(class::ACTIONS)),
    ("entity", Who(|cx| Some(cx.pet.entity))),
    ("choice", Property(|cx, args| give(args.scope().open(&cx.choice)))),
];

pub(super) const PET: &[Member] = &[
    ("wild", Steady(|cx| cx.pet.is_wild())),
    ("staying", Steady(|cx| cx.pet.role.stay.is_some())),
    ("settled", Flag(|cx| is_settled(cx.shared, cx.pet))),
    ("latest_rules", Steady(|cx| cx.shared.rule_set().is_latest())),
    ("baby", Steady(|cx| cx.pet.role.baby)),
    ("migrating", Steady(|cx| cx.pet.role.route.is_some())),
    ("model", Property(|cx, args| give(args.scope().text(cx.pet.program.model())))),
    ("position", Place(|cx| Some(cx.pet.body.location))),
    ("home", Place(|cx| cx.pet.here(cx.pet.role.home).filter(|_| cx.pet.is_wild()))),
    ("anchor", Place(anchor)),
    ("stay_anchor", Place(|cx| cx.pet.here(cx.pet.role.stay))),
    (
        "owner",
        Who(|cx| cx.pet.role.owner.filter(|&id| cx.pet.owner.is_some() || cx.shared.people().player(id).is_some())),
    ),
    ("rider", Who(|cx| cx.pet.rider)),
    ("owner_location", Place(|cx| cx.pet.living_owner().map(|owner| owner.location))),
    ("owner_distance", Number(|cx| cx.pet.owner_distance())),
    ("day", Flag(is_day)),
    ("night", Flag(|cx| !is_day(cx))),
    ("raining", Sensed(&query(None, &[], Run::Flag(|cx, _| is_rained_on(cx))))),
    ("snowing", Sensed(&query(None, &[], Run::Flag(|cx, _| is_snowed_on(cx))))),
    ("speed", Number(|cx| cx.pet.speed(&cx.live_body()))),
    ("route_cruise", Number(|cx| cx.pet.role.route.map_or(0.0, |route| route.cruise))),
    ("follow_range", Number(|cx| follow_range(cx.shared, cx.pet))),
    ("roam_range", Number(roam_range)),
    ("stuck_ticks", Number(|cx| cx.pet.mover.stuck_ticks().into())),
    ("species", Object(class::SPECIES)),
];

pub(super) const SPECIES: &[Member] = &[
    ("id", Property(|cx, args| give(args.scope().text(&cx.pet.species().id)))),
    ("speed", Trait(|species| species.follow.speed)),
    ("hover_height", Trait(|species| species.hover.height)),
    ("hover_variance", Trait(|species| species.hover.variance)),
    ("roam_radius", Trait(|species| species.follow.roam_radius)),
    ("follow_distance", Trait(|species| species.follow.distance)),
    ("leash_distance", Trait(|species| species.follow.leash_distance)),
    ("teleport_distance", Trait(|species| species.follow.teleport_distance)),
    ("scale", Trait(|species| species.scale)),
    ("baby_scale", Trait(|species| species.baby_scale)),
];

pub(super) fn is_settled(shared: &Shared, pet: &PetState) -> bool {
    pet.role.stay.is_none() && (pet.is_wild() || pet.owner_distance() <= settled_range(shared, pet))
}

/// How far from its owner a pet may be without having to follow.
pub(super) fn settled_range(shared: &Shared, pet: &PetState) -> f64 {
    if shared.rule_set().is_latest() { follow_range(shared, pet) } else { pet.species().follow.distance }
}

fn anchor(cx: &Cx<'_>) -> Option<Location> {
    if cx.pet.is_wild() {
        let shore = cx.pet.shore().map(|shore| Location::new(cx.pet.world(), shore.land));
        cx.pet.here(shore.or(cx.pet.role.home).or(Some(cx.pet.body.location)))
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

fn is_snowed_on(cx: &mut Cx<'_>) -> bool {
    if cx.tick() >= cx.pet.snow.1 {
        let top = cx.pet.at() + DVec3::Y * cx.pet.body.height;
        cx.pet.snow = (cx.terrain().is_snowed_on(top), cx.tick() + RAIN_TICKS);
    }
    cx.pet.snow.0
}

pub(super) fn follow_range(shared: &Shared, pet: &PetState) -> f64 {
    let follow = pet.species().follow;
    let moving = pet.role.owner.is_some_and(|owner| shared.people().is_on_the_move(owner));
    if moving { follow.distance } else { follow.idle_distance }
}

fn roam_range(cx: &Cx<'_>) -> f64 {
    let (roam, range) = (cx.pet.species().follow.roam_radius, follow_range(cx.shared, cx.pet));
    if cx.pet.is_wild() { roam } else { roam.max(0.6 * range).min(0.8 * range) }
}
