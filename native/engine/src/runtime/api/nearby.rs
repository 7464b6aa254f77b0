//! `c.perception:nearby`, and the search behind it.

use super::Cx;
use super::args::{Args, give};
use super::context::{cost, handle};
use crate::content::nearest;
use crate::lua::{Fault, NativeResult};
use crate::world::{Location, NearbyEntity, Registry, Uuid};

const MAX_NEARBY: usize = 16;
const MAX_RANGE: f64 = 32.0;

type Filter = fn(&Cx<'_>, &NearbyEntity) -> bool;

const KINDS: [(&str, Filter); 5] = [
    ("player", |cx, entity| cx.shared.people().player(entity.id).is_some_and(|player| player.is_noticed())),
    ("hostile", |cx, entity| cx.is_hostile(entity)),
    ("passive", |cx, entity| cx.is_passive(entity)),
    ("pet", |cx, entity| cx.shared.slot_of(entity.id).is_some()),
    ("item", |_, entity| entity.item),
];

/// A search for one of the [`KINDS`], which shortcuts can make too.
#[derive(Clone, Copy, PartialEq)]
pub struct Nearby {
    range: f64,
    kind: usize,
}

impl Nearby {
    pub fn new(range: f64, kind: &[u8]) -> Option<Self> {
        let kind = KINDS.iter().position(|(name, _)| name.as_bytes() == kind)?;
        range.is_finite().then(|| Self { range: range.clamp(0.0, MAX_RANGE), kind })
    }

    /// Whether it finds anything. If so, that is kept for the same search in Lua.
    pub fn finds_any(self, cx: &mut Cx<'_>) -> bool {
        let found = self.search(cx);
        cx.found_nearby = (!found.is_empty()).then(|| Box::new((self, found)));
        cx.found_nearby.is_some()
    }

    fn search(self, cx: &mut Cx<'_>) -> Vec<Uuid> {
        let (from, (name, filter)) = (cx.live_body().location, KINDS[self.kind]);
        let near = match name {
            "pet" => return pets_near(cx, from, self.range),
            "hostile" => cx.host.nearby_enemies(from, self.range),
            _ => cx.host.nearby_entities(from, self.range),
        };
        nearest_ids(cx, (from, self.range), near, filter)
    }
}

pub(super) fn nearby<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let range = args.within(1, "range", 0.0..=MAX_RANGE)?;
    let found = match args.get(2).bytes().and_then(|kind| Nearby::new(range, kind)) {
        Some(plain) => cx.found_nearby.take_if(|found| found.0 == plain).map_or_else(|| plain.search(cx), |it| it.1),
        None => search_kinds(cx, args, range)?,
    };
    give(args.scope().list(found.into_iter().map(|id| handle(args.scope(), Some(id)))))
}

/// A search for any mix of [`KINDS`] and mob types.
fn search_kinds(cx: &mut Cx<'_>, args: &Args<'_, '_>, range: f64) -> Result<Vec<Uuid>, Fault> {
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
    let near = cx.host.nearby_entities(from, range);
    Ok(nearest_ids(cx, (from, range), near, is_wanted))
}

fn nearest_ids(
    cx: &mut Cx<'_>,
    (from, range): (Location, f64),
    near: Vec<NearbyEntity>,
    is_wanted: impl Fn(&Cx<'_>, &NearbyEntity) -> bool,
) -> Vec<Uuid> {
    let near = choose(cx, from, near, |cx, entity| entity.at.distance(from.at) <= range && is_wanted(cx, entity));
    near.iter().take(MAX_NEARBY).map(|entity| entity.id).collect()
}

/// The entities around a place that are not dead, nearest first.
pub(super) fn entities_near(cx: &mut Cx<'_>, center: Location, radius: f64) -> Vec<NearbyEntity> {
    let entities = cx.host.nearby_entities(center, radius);
    choose(cx, center, entities, |_, _| true)
}

fn choose(
    cx: &mut Cx<'_>,
    center: Location,
    mut entities: Vec<NearbyEntity>,
    is_wanted: impl Fn(&Cx<'_>, &NearbyEntity) -> bool,
) -> Vec<NearbyEntity> {
    cx.spend(cost::QUERY + cost::BLOCK * entities.len() as u64);
    entities.retain(|entity| !entity.dead && entity.id != cx.pet.entity && is_wanted(cx, entity));
    entities.sort_by(|a, b| a.at.distance_squared(center.at).total_cmp(&b.at.distance_squared(center.at)));
    entities
}

/// The bodies of the other pets around a place that are not dead, nearest first. The host has told where they all are.
fn pets_near(cx: &mut Cx<'_>, from: Location, range: f64) -> Vec<Uuid> {
    cx.survey_crowd();
    let (mut near, mut looks) = (Vec::new(), 0);
    for slot in cx.shared.crowd().strip(from.at.x, range) {
        looks += 1;
        let body = cx.host.body(slot).filter(|body| body.location.world == from.world && body.health > 0.0);
        let squared = body.map(|body| body.location.at.distance_squared(from.at)).filter(|it| it.sqrt() <= range);
        near.extend(squared.and_then(|squared| Some((squared, slot, cx.entity_in(slot)?))));
    }
    cx.spend(cost::FILING * looks);
    // A body's health is from before the blows of this tick.
    near.retain(|&(.., id)| {
        let was_hit = cx.shared.people().last_hurt(id).is_some_and(|hurt| hurt.tick == cx.tick());
        !was_hit || cx.entity(Some(id)).is_some_and(|entity| !entity.dead)
    });
    near.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    near.iter().take(MAX_NEARBY).map(|found| found.2).collect()
}
