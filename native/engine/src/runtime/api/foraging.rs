//! Finding and eating dropped items.

use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::context::cost;
use super::pet::follow_range;
use super::{Cx, appearance, nearby};
use crate::lua::NativeResult;
use crate::runtime::state::within_reach;
use crate::world::{EntityAction, Location, NearbyEntity, Registry};

/// The most stacks that one call looks into.
const MAX_STACKS: usize = 128;

pub(super) const PET: &[Member] = &[("nearest_item", Method(nearest_item)), ("eat_item", Method(eat_item))];

/// The nearest of some stacks that is one of the `items`, plain, and free for anyone to take.
fn first_edible(cx: &mut Cx<'_>, stacks: impl Iterator<Item = NearbyEntity>, items: &[String]) -> Option<NearbyEntity> {
    stacks.filter(|entity| entity.item).take(MAX_STACKS).find(|stack| {
        let kind = cx.entity(Some(stack.id)).and_then(|entity| entity.item.as_ref());
        kind.is_some_and(|item| items.contains(&item.kind)) && {
            cx.spend(2 * cost::QUERY);
            let free = cx.host.dropped_item(stack.id).filter(|it| it.collectable && !it.carried);
            free.is_some_and(|it| it.reserved_for.is_none()) && cx.host.is_plain_item(stack.id)
        }
    })
}

fn nearest_item<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (radius, items) = (args.within(1, "radius", 0.0..=16.0)?, cx.names(args, 2, "items", Registry::Item, "item")?);
    let (from, in_reach) = (cx.live_body().location, cx.pet.leash(follow_range(cx.shared, cx.pet)));
    let near = nearby::entities_near(cx, from, radius).into_iter();
    let found = first_edible(cx, near.filter(|it| it.at.distance(from.at) <= radius && in_reach(it.at)), &items);
    give(cx.point(args.scope(), found.map(|stack| stack.at)))
}

fn eat_item<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (reach, items) = (args.within(1, "reach", 0.0..=4.0)?, cx.names(args, 2, "items", Registry::Item, "item")?);
    let (heal, sound) = (args.within(3, "heal", 0.0..=40.0)?, appearance::sound_or_none(args, 4)?);
    let body = cx.live_body();
    let near = nearby::entities_near(cx, body.location, reach + body.width.max(body.height)).into_iter();
    let feet = |at| Location::new(body.location.world, at);
    let touched = near.filter(|it| within_reach(&body, reach, feet(it.at), it.width, it.height));
    let eaten = first_edible(cx, touched, &items).is_some_and(|stack| {
        cx.has_clear_line(stack.at, stack.height)
            && cx.may_change()
            && cx.host.ask_to_pick_up(stack.id, cx.pet.slot)
            && cx.host.consume_item(stack.id)
    });
    if eaten {
        if heal > 0.0 {
            cx.act(cx.pet.entity, EntityAction::Heal(heal));
        }
        appearance::play(cx, sound.as_ref());
    }
    give(eaten)
}
