//! The methods of `c.pet` that find and measure places.

use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::{Kind, Member};
use super::pet::{follow_range, settled_range};
use super::plain::{Input, Parameter, Plain, Run, number, query};
use super::{Cx, manners};
use crate::lua::{Fault, NativeResult};
use crate::motion::{Fire, Needs, Seeker, Size, Terrain, points, runs};
use crate::world::{DVec3, Registry};

pub(super) const MAX_RADIUS: f64 = 64.0;
/// How often a search is made while its result is in the owner's way, or away from the owner.
const SEARCHES: u32 = 8;
/// With a radius up to this, a module asks about one spot, and gets it even if it is in the way.
const ONE_SPOT: f64 = 1.0;
const RADIUS: Parameter = number("radius", 0.0..=MAX_RADIUS);
const WATER: &[Parameter] = &[RADIUS, number("min_depth", 0.0..=16.0), number("max_depth", 0.0..=16.0)];
const DEPTH: &[Parameter] = &[number("depth", 1.0..=64.0)];
const TRAIL: &[Parameter] = &[number("back", -MAX_RADIUS..=MAX_RADIUS), number("height", -MAX_RADIUS..=MAX_RADIUS)];
const PERCH: &[Parameter] = &[number("height", 0.0..=8.0), number("radius", 0.0..=4.0)];

pub(super) const PET: &[Member] = &[
    ("hover_point", Kind::Plain(&search(&[RADIUS], |cx, input| around(cx, input, points::hover_point)))),
    ("rest_point", Kind::Plain(&search(&[RADIUS], |cx, input| around(cx, input, points::rest_point)))),
    ("ground_point", Kind::Plain(&search(&[RADIUS], |cx, input| around(cx, input, points::ground_point)))),
    ("water_point", Kind::Plain(&search(WATER, water_point))),
    ("ground_below", Kind::Plain(&query(Some("point"), DEPTH, Run::MaybeNumber(ground_below)))),
    ("trail_point", Kind::Plain(&query(None, TRAIL, Run::MaybePoint(trail_point)))),
    ("distance_to", Kind::Plain(&query(Some("point"), &[], Run::Number(distance_to)))),
    ("route_target", Kind::Plain(&query(None, &[], Run::MaybePoint(|cx, _| cx.pet.role.route?.target(cx.tick()))))),
    ("find_perch", Kind::Plain(&query(None, PERCH, Run::MaybePoint(find_perch)))),
    ("slide_point", Method(slide_point)),
    ("nearest_campfire", Method(nearest_campfire)),
    ("campfire_usable", Method(campfire_usable)),
    ("block_at", Method(block_at)),
    ("nearest_block", Method(nearest_block)),
];

const fn search(numbers: &'static [Parameter], run: fn(&mut Cx<'_>, &Input) -> Option<DVec3>) -> Plain {
    query(Some("center"), numbers, Run::MaybePoint(run))
}

/// A search whose first arguments are a centre and a radius.
fn around(
    cx: &mut Cx<'_>,
    input: &Input,
    search: impl Fn(&mut Terrain<'_>, &mut Seeker<'_>, DVec3, f64) -> Option<DVec3>,
) -> Option<DVec3> {
    let (center, radius) = (input.place()?, input.numbers[0]);
    let mut apart = None;
    for _ in 0..SEARCHES {
        let Some(found) = cx.seek(|terrain, seeker| search(terrain, seeker, center, radius)) else { break };
        if radius <= ONE_SPOT {
            return Some(found);
        }
        if manners::is_out_of_the_way(cx, found) {
            if manners::keeps_company(cx, center, found) {
                return Some(found);
            }
            apart = apart.or(Some(found));
        }
    }
    apart
}

fn water_point(cx: &mut Cx<'_>, input: &Input) -> Option<DVec3> {
    let [_, least, most] = input.numbers;
    around(cx, input, |terrain, seeker, center, radius| {
        points::water_point(terrain, seeker, center, radius, least, most.max(least))
    })
}

fn ground_below(cx: &mut Cx<'_>, input: &Input) -> Option<f64> {
    let (at, depth) = (input.place()?, input.numbers[0] as u32);
    cx.seek(|terrain, seeker| points::ground_below(terrain, seeker.species, at, depth))
}

fn trail_point(cx: &mut Cx<'_>, input: &Input) -> Option<DVec3> {
    let [back, height, _] = input.numbers;
    let (owner, species) = (cx.pet.living_owner()?.location, cx.pet.species());
    let needs = Needs { locomotion: species.locomotion, size: Size::of(&cx.pet.body) };
    let mut point = points::trail_point(species, owner, back, height);
    if let Some(id) = cx.pet.role.owner.filter(|_| cx.shared.rule_set().is_latest()) {
        let number = cx.shared.roster().pets_of(id).partition_point(|&slot| slot < cx.pet.slot);
        point += points::trail_offset(species, number, cx.pet.body.width, back);
    }
    Some(if back > 0.0 { points::keep_with_owner(&mut cx.terrain(), needs, owner.at, point) } else { point })
}

fn distance_to(cx: &mut Cx<'_>, input: &Input) -> f64 {
    input.point.map_or(f64::INFINITY, |point| point.distance(cx.pet.at()))
}

fn find_perch(cx: &mut Cx<'_>, input: &Input) -> Option<DVec3> {
    let [height, radius, _] = input.numbers;
    let (from, in_reach) = (cx.pet.at(), cx.pet.leash(settled_range(cx.shared, cx.pet)));
    cx.seek(|terrain, seeker| points::find_perch(terrain, seeker.size, from, height, radius as u32, in_reach))
}

fn slide_point<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let least = args.within(1, "min_length", 0.0..=runs::LONGEST)?;
    let most = args.within(2, "max_length", 0.0..=runs::LONGEST)?;
    let surfaces = cx.names(args, 3, "surfaces", Registry::Block, "block")?;
    let (from, size, on_leash) = (cx.pet.at(), Size::of(&cx.pet.body), cx.pet.leash(follow_range(cx.shared, cx.pet)));
    let home = cx.pet.here(cx.pet.role.home).filter(|_| cx.pet.is_wild()).map(|home| home.at);
    let may_end = |at: DVec3| {
        let off = |home: DVec3, at: DVec3| (at - home).with_y(0.0).length();
        on_leash(at) && home.is_none_or(|home| off(home, at) <= most + 1e-6 || off(home, at) < off(home, from))
    };
    let scored = runs::directions(&mut cx.pet.random).filter_map(|way| {
        let run = runs::slide(&mut cx.terrain(), size, from, way * most, &surfaces);
        let last = run.iter().rposition(|&at| may_end(at))?;
        let length = (last + 1) as f64 * runs::STRIDE;
        (length >= least).then(|| (length + 2.0 * (from.y - run[last].y), run[last]))
    });
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
    give(cx.point(args.scope(), best.map(|(_, end)| end)))
}

/// Which fires a pet takes, from the arguments `blocks`, `soul_variants` and `height` that start at `position`.
fn fire_filter(cx: &Cx<'_>, args: &Args<'_, '_>, position: usize) -> Result<impl Fn(Fire) -> bool + use<>, Fault> {
    let (blocks, soul_variants) = (args.words(position, "blocks")?, args.words(position + 1, "soul_variants")?);
    let height = args.within(position + 2, "height", -MAX_RADIUS..=MAX_RADIUS)?;
    let lists =
        |kind| blocks.iter().any(|block| cx.shared.content().names.resolve(Registry::Block, block) == Some(kind));
    let (plain, soul) = (lists("campfire"), lists("soul_campfire"));
    let is_this_model = |model: &&str| model.trim().eq_ignore_ascii_case(cx.pet.program.model());
    let only_soul = (!soul_variants.is_empty()).then(|| soul_variants.iter().any(is_this_model));
    let in_reach = cx.pet.leash(settled_range(cx.shared, cx.pet) - 1.0);
    Ok(move |fire: Fire| {
        (plain == soul || fire.soul == soul)
            && only_soul.is_none_or(|soul| fire.soul == soul)
            && in_reach(fire.at.as_dvec3() + DVec3::new(0.5, height, 0.5))
    })
}

fn nearest_campfire<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (radius, keep_ticks) = (args.within(1, "radius", 1.0..=32.0)?, args.whole(2, "keep_ticks", 20..=1200)?);
    let (from, accept) = (cx.pet.at(), fire_filter(cx, args, 3)?);
    let fire = cx.terrain().nearest_campfire(from, radius, keep_ticks, accept);
    give(cx.point(args.scope(), fire.map(|fire| fire.at.as_dvec3())))
}

fn campfire_usable<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (place, accept) = (cx.place(args, 1, "fire")?, fire_filter(cx, args, 2)?);
    give(place.and_then(|at| cx.terrain().lit_campfire(at)).is_some_and(accept))
}

fn block_at<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let Some(at) = cx.place(args, 1, "point")? else { return give(()) };
    give(cx.terrain().block_at(at).map(|name| args.scope().text(name)))
}

fn nearest_block<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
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
