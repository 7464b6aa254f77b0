//! `c.perception`.

use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::context::handle;
use super::{Cx, nearby};
use crate::lua::NativeResult;
use crate::world::{DVec3, Uuid};

/// The game's own limit on a line of sight.
const MAX_SIGHT: f64 = 128.0;
/// How far up its box a body's eyes are.
const EYES: f64 = 0.85;

pub(super) const PERCEPTION: &[Member] = &[
    ("nearest_player", Method(player_in_range)),
    ("current_target", Method(current_target)),
    ("can_see", Method(can_see)),
    ("navigation", Method(navigation)),
    ("nearby", Method(nearby::nearby)),
    ("entity", Method(|cx, args| give(handle(args.scope(), find_entity(cx, args.who(1)))))),
];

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

/// The entity with this id, if there is one that pets may notice.
pub fn find_entity(cx: &mut Cx<'_>, id: Option<Uuid>) -> Option<Uuid> {
    cx.entity(id.filter(|&id| !cx.is_hidden(id))).map(|entity| entity.id)
}
