//! What a pet does for crops and for its owner, and the arguments that describe a potion effect.

use super::Cx;
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::context::cost;
use crate::lua::{Fault, NativeResult};
use crate::world::{EntityAction, Potion, Registry};

/// A pet this slow is hovering in place.
const STILL: f64 = 0.1;
const MAX_DURATION: u32 = 6000;

pub(super) const PET: &[Member] = &[("drizzle", Method(drizzle)), ("owner_effect", Method(owner_effect))];

/// The effect that an argument names; `None` for nil, a blank, `NONE`, or a name that the game lacks.
pub(super) fn effect(cx: &mut Cx<'_>, args: &Args<'_, '_>, position: usize) -> Result<Option<String>, Fault> {
    Ok(args.name_or_none(position, "effect")?.and_then(|name| cx.resolve(Registry::Effect, "potion effect", name)))
}

/// The arguments `duration` and `amplifier`, from `position` on.
pub(super) fn potion(args: &Args<'_, '_>, position: usize) -> Result<Potion, Fault> {
    let ticks = args.whole(position, "duration", 1..=MAX_DURATION)?;
    Ok(Potion { ticks, amplifier: args.whole(position + 1, "amplifier", 0..=255)? as u8 })
}

fn drizzle<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (depth, chance) = (args.whole(1, "depth", 1..=8)?, args.within(2, "chance", 0.0..=1.0)?);
    let body = cx.live_body();
    let still = cx.pet.speed(&body) <= STILL;
    let Some(crop) = still.then(|| cx.terrain().crop_below(body.location.at, depth)).flatten() else {
        return give(false);
    };
    cx.show_particles(body.location, "falling_water", 6);
    if cx.pet.random.f64() < chance {
        cx.before_action();
        cx.terrain().grow(crop);
    }
    give(true)
}

fn owner_effect<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (potion, range) = (potion(args, 2)?, args.number(4, "range")?);
    let owner = cx.pet.living_owner().filter(|_| cx.pet.owner_distance() <= range.max(0.0));
    let (Some(effect), Some(owner)) = (effect(cx, args, 1)?, owner) else { return give(false) };
    cx.spend(cost::QUERY);
    let has_better = cx
        .host
        .potion(owner.id, &effect)
        .is_some_and(|had| had.amplifier >= potion.amplifier && had.ticks >= potion.ticks);
    give(has_better || cx.act(owner.id, EntityAction::AddPotion { effect: &effect, potion, particles: false }))
}
