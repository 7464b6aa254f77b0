//! The methods of `c.pet` that find and measure places.

use super::Cx;
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use crate::lua::{Fault, Outcome};
use crate::motion::{Fire, Seeker, Terrain, points};
use crate::world::{DVec3, Registry};

pub(super) const MAX_RADIUS: f64 = 64.0;

pub(super) const PET: &[Member] = &[
    ("hover_point", Method(|cx, args| around(cx, args, points::hover_point))),
    ("rest_point", Method(|cx, args| around(cx, args, points::rest_point))),
    ("ground_point", Method(|cx, args| around(cx, args, points::ground_point))),
    ("water_point", Method(water_point)),
    ("ground_below", Method(ground_below)),
    ("trail_point", Method(trail_point)),
    ("distance_to", Method(distance_to)),
    (
        "route_target",
        Method(|cx, args| give(cx.point(args.scope(), cx.pet.role.route.and_then(|route| route.target(cx.tick()))))),
    ),
    ("find_perch", Method(find_perch)),
    ("nearest_campfire", Method(nearest_campfire)),
    ("campfire_usable", Method(campfire_usable)),
    ("block_at", Method(block_at)),
    ("nearest_block", Method(nearest_block)),
];

/// A search whose first arguments are a centre and a radius.
fn around<'s>(
    cx: &mut Cx<'_>,
    args: &Args<'_, 's>,
    search: impl FnOnce(&mut Terrain<'_>, &mut Seeker<'_>, DVec3, f64) -> Option<DVec3>,
) -> Outcome<'s> {
    let (center, radius) = (cx.place(args, 1, "center")?, args.within(2, "radius", 0.0..=MAX_RADIUS)?);
    let found = center.and_then(|center| cx.seek(|terrain, seeker| search(terrain, seeker, center, radius)));
    give(cx.point(args.scope(), found))
}

fn water_point<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let (least, most) = (args.within(3, "min_depth", 0.0..=16.0)?, args.within(4, "max_depth", 0.0..=16.0)?);
    around(cx, args, |terrain, seeker, center, radius| {
        points::water_point(terrain, seeker, center, radius, least, most.max(least))
    })
}

fn ground_below<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let (point, depth) = (cx.place(args, 1, "point")?, args.whole(2, "depth", 1..=64)?);
    give(point.and_then(|at| cx.seek(|terrain, seeker| points::ground_below(terrain, seeker.species, at, depth))))
}

fn trail_point<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let reach = -MAX_RADIUS..=MAX_RADIUS;
    let (back, height) = (args.within(1, "back", reach.clone())?, args.within(2, "height", reach)?);
    let point = cx.pet.living_owner().map(|owner| points::trail_point(cx.pet.species(), owner.location, back, height));
    give(cx.point(args.scope(), point))
}

fn distance_to<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let point = args.point(1, "point")?;
    give(if cx.is_here(point.world) { point.at.distance(cx.pet.at()) } else { f64::INFINITY })
}

fn find_perch<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let (height, radius) = (args.within(1, "height", 0.0..=8.0)?, args.whole(2, "radius", 0..=4)?);
    let (from, in_reach) = (cx.pet.at(), cx.pet.leash(cx.pet.species().follow.distance));
    let perch = cx.seek(|terrain, seeker| points::find_perch(terrain, seeker.size, from, height, radius, in_reach));
    give(cx.point(args.scope(), perch))
}

/// Which fires a pet takes, from the arguments `blocks`, `soul_variants` and `height` that start at `position`.
fn fire_filter(cx: &Cx<'_>, args: &Args<'_, '_>, position: usize) -> Result<impl Fn(Fire) -> bool + use<>, Fault> {
    let (blocks, soul_variants) = (args.words(position, "blocks")?, args.words(position + 1, "soul_variants")?);
    let height = args.within(position + 2, "height", -MAX_RADIUS..=MAX_RADIUS)?;
    let lists =
        |kind| blocks.iter().any(|block| cx.commons.content.names.resolve(Registry::Block, block) == Some(kind));
    let (plain, soul) = (lists("campfire"), lists("soul_campfire"));
    let is_this_model = |model: &&str| model.trim().eq_ignore_ascii_case(cx.pet.program.model());
    let only_soul = (!soul_variants.is_empty()).then(|| soul_variants.iter().any(is_this_model));
    let in_reach = cx.pet.leash(cx.pet.species().follow.distance - 1.0);
    Ok(move |fire: Fire| {
        (plain == soul || fire.soul == soul)
            && only_soul.is_none_or(|soul| fire.soul == soul)
            && in_reach(fire.at.as_dvec3() + DVec3::new(0.5, height, 0.5))
    })
}

fn nearest_campfire<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let (radius, keep_ticks) = (args.within(1, "radius", 1.0..=32.0)?, args.whole(2, "keep_ticks", 20..=1200)?);
    let (from, accept) = (cx.pet.at(), fire_filter(cx, args, 3)?);
    let fire = cx.terrain().nearest_campfire(from, radius, keep_ticks, accept);
    give(cx.point(args.scope(), fire.map(|fire| fire.at.as_dvec3())))
}

fn campfire_usable<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let (place, accept) = (cx.place(args, 1, "fire")?, fire_filter(cx, args, 2)?);
    give(place.and_then(|at| cx.terrain().lit_campfire(at)).is_some_and(accept))
}

fn block_at<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let Some(at) = cx.place(args, 1, "point")? else { return give(()) };
    give(cx.terrain().block_at(at).map(|name| args.scope().text(name)))
}

fn nearest_block<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let radius = args.within(1, "radius", 0.0..=16.0)?;
    if args.get(2).is_nil() {
        return Err(args.wrong(2, "names", "a list of block names"));
    }
    let names: Vec<_> =
        args.words(2, "names")?.into_iter().filter_map(|name| cx.resolve(Registry::Block, "block", name)).collect();
    let from = cx.pet.at();
    let block = cx.terrain().nearest_block(from, radius, &names);
    give(cx.point(args.scope(), block.map(|block| block.as_dvec3())))
}
