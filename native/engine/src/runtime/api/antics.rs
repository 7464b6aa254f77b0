//! Showing what a pet is up to: another way of walking, a bone that comes and goes, a splash.

use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::context::cost;
use super::{Cx, appearance};
use crate::lua::{NativeResult, Value};
use crate::motion::waters::surface_above;
use crate::runtime::state::Walk;
use crate::world::{DVec3, Location};

/// A body that is slower than this on the level, in blocks per tick, for this many ticks, has stopped walking.
const STILL: (f64, u64) = (0.01, 4);
/// How far up its box a body's head is.
const HEAD: f64 = 0.85;
const BUBBLES: u32 = 12;
const DROPS: u32 = 20;

pub(super) const PET: &[Member] = &[
    ("set_walk_animation", Method(set_walk_animation)),
    ("set_bone_hidden", Method(set_bone_hidden)),
    ("splash", Method(splash)),
];

fn set_walk_animation<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let name = args.name_or_none(1, "name")?;
    if name.is_some() && cx.pet.walk.as_ref().map(|walk| walk.animation.as_str()) == name {
        return give(true);
    }
    cx.spend(cost::QUERY);
    let name = name.filter(|name| cx.host.has_animation(cx.pet.slot, name));
    if is_playing(cx) {
        cx.end_animations();
    }
    cx.pet.walk = name.map(|name| Box::new(Walk { animation: name.to_owned(), until: 0 }));
    give(name.is_some())
}

fn is_playing(cx: &Cx<'_>) -> bool {
    let looping = cx.pet.appearance.looping.as_ref();
    cx.pet.walk.as_ref().zip(looping).is_some_and(|(walk, (name, _))| walk.animation == *name)
}

/// Loops the pet's own walk while it moves and no other animation plays.
pub(crate) fn keep_walking(cx: &mut Cx<'_>) {
    let (tick, playing, moving) = (cx.tick(), is_playing(cx), cx.pet.body.velocity.with_y(0.0).length() > STILL.0);
    let Some(walk) = &mut cx.pet.walk else { return };
    if moving {
        walk.until = tick + STILL.1;
    }
    if cx.pet.appearance.animation_ends > tick {
        cx.pet.appearance.looping.take_if(|_| playing);
    } else if moving && cx.pet.appearance.looping.is_none() {
        let name = walk.animation.clone();
        cx.animate(&name, true);
    } else if playing && tick >= walk.until {
        cx.end_animations();
    }
    cx.report_fault("playing a walk animation");
}

fn set_bone_hidden<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let name = args.name_or_none(1, "name")?.filter(|name| !name.eq_ignore_ascii_case("saddle"));
    let Value::Bool(hidden) = args.get(2) else { return Err(args.wrong(2, "hidden", "true or false")) };
    give(name.is_some_and(|name| cx.may_change() && cx.host.set_bone_hidden(cx.pet.slot, name, hidden)))
}

fn splash<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (sound, body) = (appearance::sound_or_none(args, 1)?, cx.live_body());
    let feet = body.location;
    let head = feet.at + DVec3::Y * body.height * HEAD;
    let over_head = surface_above(&mut cx.terrain(), head);
    if over_head.is_some() {
        cx.show_particles(Location { at: head, ..feet }, "bubble", BUBBLES);
    }
    let at = over_head.or_else(|| surface_above(&mut cx.terrain(), feet.at)).unwrap_or(feet.at);
    cx.show_particles(Location { at, ..feet }, "splash", DROPS);
    appearance::play(cx, sound.as_ref());
    give(())
}
