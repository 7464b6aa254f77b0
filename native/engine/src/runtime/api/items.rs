//! Carrying, dropping and giving items. A carried stack stays the entity that it was, and is steered to the pet's mouth
//! in every tick.

use super::args::{Args, give};
use super::catalog::Kind::{Method, Property};
use super::catalog::Member;
use super::context::{cost, handle};
use super::{Cx, appearance};
use crate::lua::NativeResult;
use crate::runtime::state::Topic;
use crate::world::{Body, DVec3, DroppedItem, EntityAction, Facing, Location, Registry, Uuid};

const REACH: f64 = 2.0;
const LONGEST_TOSS: f64 = 3.0;
/// The upward speed of a toss.
const LOB: f64 = 0.2;
/// An item that is farther than this from the mouth has been caught on something, or left behind by a teleport.
const SLACK: f64 = 1.5;
/// How far up its box a body's mouth is.
const MOUTH: f64 = 0.55;
/// How the game moves a dropped item: its pull in a tick, and the share of its speed that it keeps in the air and on
/// most blocks.
const GRAVITY: f64 = 0.04;
const AIR_DRAG: f64 = 0.98;
const GROUND_DRAG: f64 = 0.6 * AIR_DRAG;
/// How far toward the owner a gift appears.
const GIFT_STEP: f64 = 0.6;
/// Gifts from one pet at once, and then the ticks between two.
const GIFTS: (u64, u64) = (8, 20);

pub(super) const PET: &[Member] = &[
    ("pick_up", Method(pick_up)),
    ("carrying", Property(|cx, args| give(handle(args.scope(), carried(cx).map(|(id, _)| id))))),
    ("drop", Method(drop)),
    ("gift", Method(gift)),
];

pub(super) const ENTITY: &[Member] = &[("thrower", Property(thrower))];

fn dropped(cx: &mut Cx<'_>, id: Uuid) -> Option<DroppedItem> {
    cx.spend(cost::QUERY);
    cx.host.dropped_item(id)
}

/// The item in the pet's mouth. One that has burnt, or been taken away by a plugin, is forgotten.
fn carried(cx: &mut Cx<'_>) -> Option<(Uuid, DroppedItem)> {
    let id = cx.pet.handling.as_ref()?.carried?;
    let item = dropped(cx, id).filter(|item| item.location.world == cx.pet.world());
    if item.is_none() {
        cx.pet.handling.as_mut()?.let_go(cx.host);
    }
    Some((id, item?))
}

/// Whether the pet may move a dropped item that lies within `reach`. The server is asked last.
fn may_take(cx: &mut Cx<'_>, id: Uuid, reach: f64) -> bool {
    let (owner, from) = (cx.pet.role.owner, cx.live_body().location);
    let is_free = |item: &DroppedItem| item.collectable && !item.carried;
    let is_near = |item: &DroppedItem| item.location.world == from.world && item.location.at.distance(from.at) <= reach;
    let Some(item) = dropped(cx, id).filter(is_free).filter(is_near) else { return false };
    let strangers = |who: Option<Uuid>| who.filter(|_| who != owner);
    // A thrower who cannot be found may be a player who has logged out.
    let thrown_by_a_stranger = strangers(item.thrower)
        .is_some_and(|thrower| cx.entity(Some(thrower)).is_none_or(|thrower| thrower.kind == "player"));
    !thrown_by_a_stranger
        && strangers(item.reserved_for).is_none()
        && cx.may_change()
        && cx.host.ask_to_pick_up(id, cx.pet.slot)
}

/// Pushes a dropped item that the pet would be allowed to pick up.
pub(super) fn push(cx: &mut Cx<'_>, id: Uuid, push: DVec3) -> bool {
    may_take(cx, id, f64::INFINITY) && cx.act(id, EntityAction::Push(push))
}

fn pick_up<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let item = args.who(1).filter(|&id| carried(cx).is_none() && may_take(cx, id, REACH));
    if let Some(id) = item {
        cx.host.set_carrier(id, Some(cx.pet.slot));
        cx.pet.handling.get_or_insert_default().carried = item;
    }
    give(item.is_some())
}

fn mouth(body: &Body) -> DVec3 {
    let ahead = Facing { pitch: 0.0, ..body.location.facing }.direction();
    body.location.at + DVec3::Y * body.height * MOUTH + ahead * (body.width / 2.0 + 0.1)
}

/// Keeps the carried item at the mouth. It goes by velocity, which clients show smoothly and which walls stop.
pub(crate) fn carry(cx: &mut Cx<'_>) {
    if let Some((id, item)) = carried(cx) {
        steer(cx, id, &item);
    }
    cx.report_fault("carrying an item");
}

fn steer(cx: &mut Cx<'_>, id: Uuid, item: &DroppedItem) {
    let body = cx.live_body();
    let (mouth, mut at) = (mouth(&body), item.location.at);
    if at.distance(mouth) > SLACK + body.width {
        // The mouth can be inside a wall that the pet faces, and its middle cannot.
        at = body.location.at.with_y(mouth.y);
        if !cx.host.teleport_item(id, Location::new(body.location.world, at)) {
            cx.pet.handling.get_or_insert_default().let_go(cx.host);
            return;
        }
    }
    cx.host.set_item_velocity(id, super::actuator::capped(mouth + cx.pet.mover.velocity(&body) - at));
}

/// How far an item that is lobbed from this height travels before it rests, for each block per tick of level speed.
fn range(mut height: f64) -> f64 {
    let (mut rise, mut speed, mut range) = (LOB, 1.0, 0.0);
    loop {
        rise -= GRAVITY;
        height += rise;
        if height <= 0.0 {
            return range + speed / (1.0 - GROUND_DRAG);
        }
        (range, speed, rise) = (range + speed, speed * AIR_DRAG, rise * AIR_DRAG);
    }
}

fn drop<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let toward = args.optional(1, |position| cx.place(args, position, "point"))?.flatten();
    let Some((id, item)) = carried(cx) else { return give(false) };
    let (feet, from) = (cx.live_body().location.at, item.location.at);
    let toss = toward.map(|point| {
        let goal = feet + (point - feet).with_y(0.0).clamp_length_max(LONGEST_TOSS);
        // A flyer tosses down to the point. Nothing is lobbed up to one.
        let fall = (from.y - point.y.min(feet.y)).clamp(0.0, 16.0);
        ((goal - from).with_y(0.0).clamp_length_max(LONGEST_TOSS + REACH) / range(fall)).with_y(LOB)
    });
    cx.before_action();
    cx.host.set_item_velocity(id, toss.unwrap_or_default());
    cx.pet.handling.get_or_insert_default().let_go(cx.host);
    give(true)
}

fn thrower<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let thrower = args.this().and_then(|id| dropped(cx, id)?.thrower);
    give(handle(args.scope(), thrower.filter(|&id| cx.shared.people().player(id).is_some() && !cx.is_hidden(id))))
}

fn gift<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (name, amount) = (args.name_or_none(1, "item")?, args.whole(2, "amount", 1..=64)?);
    let range = args.within(3, "range", 0.0..=8.0)?;
    let sound = appearance::sound_or_none(args, 4)?;
    let item = name.and_then(|name| cx.resolve(Registry::Item, "item", name));
    let Some(item) = item.filter(|item| item != "air") else { return give(false) };
    if !cx.shared.is_gift(&item) {
        let module = &cx.pet.program.modules[cx.module].0.id;
        cx.shared.warn_once(cx.host, Topic::UnlistedGift { item: item.clone() }, |_| {
            format!("pet behavior {module} may not give '{item}'. To allow it, add it to petGifts in config.yml.")
        });
        return give(false);
    }
    let (from, tick) = (cx.middle(), cx.tick());
    let Some(owner) = cx.pet.living_owner().filter(|_| cx.pet.owner_distance() <= range) else { return give(false) };
    if !cx.pet.handling.get_or_insert_default().giving.spend(tick, GIFTS.0, GIFTS.1) {
        return give(false);
    }
    let ahead = from.at + (owner.location.at - from.at).with_y(0.0).clamp_length_max(GIFT_STEP);
    let at = if cx.terrain().can_see(from.at, ahead) { ahead } else { from.at };
    cx.before_action();
    let given = cx.host.drop_gift(owner.id, &item, amount, Location::new(from.world, at));
    appearance::play(cx, sound.as_ref().filter(|_| given));
    give(given)
}
