//! `c.perception`.

use super::Cx;
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::context::{cost, handle};
use crate::content::nearest;
use crate::lua::NativeResult;
use crate::world::{DVec3, Location, NearbyEntity, Registry, Uuid};

const MAX_NEARBY: usize = 16;
const MAX_RANGE: f64 = 32.0;
/// The game's own limit on a line of sight.
const MAX_SIGHT: f64 = 128.0;
/// How far up its box a body's eyes are.
const EYES: f64 = 0.85;

type Filter = fn(&Cx<'_>, &NearbyEntity) -> bool;

const KINDS: [(&str, Filter); 5] = [
    ("player", |cx, entity| cx.shared.people().player(entity.id).is_some_and(|player| player.is_noticed())),
    ("hostile", |cx, entity| cx.is_hostile(entity)),
    ("passive", |cx, entity| cx.is_passive(entity)),
    ("pet", |cx, entity| cx.shared.slot_of(entity.id).is_some()),
    ("item", |_, entity| entity.item),
];

pub(super) const PERCEPTION: &[Member] = &[
    ("nearest_player", Method(player_in_range)),
    ("current_target", Method(current_target)),
    ("can_see", Method(can_see)),
    ("navigation", Method(navigation)),
    ("nearby", Method(nearby)),
    ("entity", Method(|cx, args| give(handle(args.scope(), find_entity(cx, args.who(1)))))),
];

/// The entities around a place that are not dead, nearest first.
pub(super) fn entities_near(cx: &mut Cx<'_>, center: Location, radius: f64) -> Vec<NearbyEntity> {
    wanted_near(cx, center, radius, |_, _| true)
}

fn wanted_near(
    cx: &mut Cx<'_>,
    center: Location,
    radius: f64,
    is_wanted: impl Fn(&Cx<'_>, &NearbyEntity) -> bool,
) -> Vec<NearbyEntity> {
    let mut entities = cx.host.nearby_entities(center, radius);
    cx.spend(cost::QUERY + cost::BLOCK * entities.len() as u64);
    entities.retain(|entity| !entity.dead && entity.id != cx.pet.entity && is_wanted(cx, entity));
    entities.sort_by(|a, b| a.at.distance_squared(center.at).total_cmp(&b.at.distance_squared(center.at)));
    entities
}

fn player_in_range<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let range = args.number(1, "range")?;
    if range <= 0.0 {
        return Err(args.wrong(1, "range", "above 0"));
    }
    give(handle(args.scope(), nearest_player(cx, range)))
}

pub fn nearest_player(cx: &mut Cx<'_>, range: f64) -> Option<Uuid> {
    let from = cx.live_body().location;
    cx.spend(5 * cx.host.players().len() as u64);
    let players = cx.host.players().iter().filter(|player| player.location.world == from.world && player.is_noticed());
    let nearest = players
        .map(|player| (player.location.at.distance_squared(from.at), player.id))
        .min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.filter(|(squared, _)| squared.sqrt() <= range).map(|(_, id)| id)
}

fn current_target<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    cx.pet.target = cx.opponent(cx.pet.target).map(|target| target.id);
    give(handle(args.scope(), cx.pet.target))
}

fn can_see<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (body, id) = (cx.live_body(), args.who(1).filter(|&id| !cx.is_hidden(id)));
    let eyes = body.location.at + DVec3::Y * body.height * EYES;
    let other = cx.entity(id).filter(|other| other.location.world == body.location.world);
    let other = other.map(|other| other.location.at + DVec3::Y * other.eye_height);
    give(other.is_some_and(|other| other.distance(eyes) <= MAX_SIGHT && cx.terrain().can_see(eyes, other)))
}

fn navigation<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (scope, navigation) = (args.scope(), cx.pet.mover.navigation());
    let progress = navigation
        .last_progress
        .map(|(tick, at)| scope.table(2).set("tick", tick).set("position", cx.point(scope, Some(at))));
    let table = scope
        .table(5)
        .set("destination_active", navigation.destination.is_some())
        .set("navigation_in_progress", navigation.in_progress)
        .set("consecutive_stuck_ticks", navigation.stuck_ticks)
        .set("destination", cx.point(scope, navigation.destination))
        .set("last_progress", progress);
    give(table)
}

fn nearby<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let range = args.within(1, "range", 0.0..=MAX_RANGE)?;
    let words = if args.get(2).table().is_some() { args.words(2, "kind")? } else { vec![args.word(2, "kind")?] };
    let (mut groups, mut mobs) = (Vec::new(), Vec::new());
    for word in words {
        if let Some(&(_, filter)) = KINDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            groups.push(filter);
            continue;
        }
        let names = &cx.shared.content().names;
        match names.resolve(Registry::Mob, word) {
            Some(mob) => mobs.push(mob.to_owned()),
            None => {
                let near = nearest(word, KINDS.map(|(name, _)| name)).or_else(|| names.nearest(Registry::Mob, word));
                let remedy = near.map_or_else(
                    || format!("Use a mob type, or one of: {}", KINDS.map(|(name, _)| name).join(", ")),
                    |near| format!("Did you mean '{near}'?"),
                );
                return Err(format!("{args}: '{word}' is no kind. {remedy}").into());
            }
        }
    }
    let is_wanted = |cx: &Cx<'_>, entity: &NearbyEntity| {
        groups.iter().any(|filter| filter(cx, entity))
            || (mobs.contains(&entity.kind) && cx.shared.slot_of(entity.id).is_none())
    };
    let from = cx.live_body().location;
    let near = wanted_near(cx, from, range, |cx, entity| entity.at.distance(from.at) <= range && is_wanted(cx, entity));
    give(args.scope().list(near.iter().take(MAX_NEARBY).map(|entity| handle(args.scope(), Some(entity.id)))))
}

/// The entity with this id, if there is one that pets may notice.
pub fn find_entity(cx: &mut Cx<'_>, id: Option<Uuid>) -> Option<Uuid> {
    cx.entity(id.filter(|&id| !cx.is_hidden(id))).map(|entity| entity.id)
}
