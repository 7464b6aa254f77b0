//! How a pet looks and sounds: glow, size, animations, particles and sounds.

use super::Cx;
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use crate::lua::{Fault, NativeResult};
use crate::runtime::state::{Appearance, Glow, SCALES, Sent};
use crate::world::{DVec3, Location, Look, Registry};

/// What one pet may send to players in one tick.
const MAX_SOUNDS: u32 = 4;
const MAX_PARTICLES: u32 = 64;
const MAX_CHANGES: u32 = 32;
/// How far from itself a pet can show particles.
const PARTICLE_REACH: f64 = 16.0;
/// The length of the gestures that stand in for a model's animations.
const GESTURE_TICKS: u32 = 10;

pub(super) const PET: &[Member] = &[
    ("set_glow", Method(set_glow)),
    ("clear_glow", Method(clear_glow)),
    ("scale_toward", Method(scale_toward)),
    ("play_animation", Method(|cx, args| give(cx.animate(args.word(1, "name")?, false).is_some()))),
    ("loop_animation", Method(|cx, args| give(cx.animate(args.word(1, "name")?, true).is_some()))),
    ("stop_animation", Method(stop_animation)),
    ("play_sound", Method(play_sound)),
    ("particles", Method(particles)),
];

impl Cx<'_> {
    /// Takes up to `wanted` from one of this tick's allowances, and gives how much it got.
    fn ration(&mut self, counter: fn(&mut Sent) -> &mut u32, most: u32, wanted: u32) -> u32 {
        let sent = self.pet.appearance.sent(self.shared.tick());
        let granted = wanted.min(most - *counter(sent));
        *counter(sent) += granted;
        if granted > 0 {
            self.before_action();
        }
        granted
    }

    /// Whether one more change may be sent to players in this tick.
    pub(super) fn may_change(&mut self) -> bool {
        self.ration(|sent| &mut sent.changes, MAX_CHANGES, 1) > 0
    }

    pub(super) fn set_look(&mut self, look: Look) -> bool {
        let allowed = self.may_change();
        if allowed {
            self.host.set_look(self.pet.slot, look);
        }
        allowed
    }

    pub(super) fn set_scale(&mut self, scale: f64) {
        let scale = scale.clamp(*SCALES.start(), *SCALES.end());
        if scale != self.pet.appearance.scale && self.set_look(Look::Scale(scale)) {
            self.pet.appearance.scale = scale;
        }
    }

    /// Plays an animation and gives its length. A body without a model has two gestures in their place.
    pub(super) fn animate(&mut self, name: &str, looped: bool) -> Option<u32> {
        if looped && self.pet.appearance.looping.as_ref().is_some_and(|(playing, _)| playing == name) {
            self.asked.animation = true;
            return Some(0);
        }
        if self.shielded.animation || !self.may_change() {
            return None;
        }
        let length = match name {
            _ if self.pet.body.modelled => self.host.animate(self.pet.slot, name, looped),
            "attack" if !looped => self.set_look(Look::Swing).then_some(GESTURE_TICKS),
            "interact" if !looped => self.show_particles(self.middle(), "happy_villager", 5).then_some(GESTURE_TICKS),
            _ => None,
        };
        self.asked.animation |= length.is_some();
        if !looped {
            self.pet.appearance.animation_ends = self.tick() + u64::from(length.unwrap_or(0));
        } else if length.is_some() {
            self.pet.appearance.looping = Some((name.to_owned(), false));
        }
        length
    }

    pub(super) fn end_animations(&mut self) {
        if !self.shielded.animation && self.may_change() {
            (self.pet.appearance.looping, self.pet.appearance.animation_ends) = (None, 0);
            self.host.stop_animation(self.pet.slot);
        }
    }

    fn set_light(&mut self, glow: Option<Glow>) {
        let look = |glow: Glow, on: bool| match glow.modelled {
            true => Look::Light(on.then_some(glow.light)),
            false => Look::Outline(on && glow.light > 0),
        };
        let old = self.pet.appearance.glow;
        if old != glow && self.may_change() {
            let undone = old.filter(|old| glow.is_none_or(|new| new.modelled != old.modelled));
            for look in undone.map(|old| look(old, false)).into_iter().chain(glow.map(|new| look(new, true))) {
                self.host.set_look(self.pet.slot, look);
            }
            self.pet.appearance.glow = glow;
        }
    }

    /// The centre of the body's box.
    pub(super) fn middle(&self) -> Location {
        let body = self.live_body();
        Location { at: body.location.at + DVec3::Y * body.height / 2.0, ..body.location }
    }

    pub(super) fn show_particles(&mut self, at: Location, name: &str, count: u32) -> bool {
        let count = self.ration(|sent| &mut sent.particles, MAX_PARTICLES, count);
        if count > 0 {
            self.host.particles(at, name, count, DVec3::splat(0.25));
        }
        count > 0
    }

    pub(super) fn make_sound(&mut self, key: &str, volume: f64, pitch: f64) -> bool {
        let allowed = self.ration(|sent| &mut sent.sounds, MAX_SOUNDS, 1) > 0;
        if allowed {
            self.host.sound(self.middle(), key, volume as f32, pitch as f32);
        }
        allowed
    }
}

fn set_glow<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let light = args.whole(1, "light", 0..=15)? as u8;
    let bone = args.optional(2, |position| args.word(position, "lantern_bone"))?;
    let animation = args.optional(3, |position| args.word(position, "animation"))?;
    let modelled = cx.pet.body.modelled;
    if cx.pet.appearance.glow.is_some_and(|glow| glow.modelled != modelled) {
        cx.pet.appearance.looping = None;
    }
    cx.set_light(Some(Glow { light, modelled }));
    if let (Some(bone), Some(animation)) = (bone, animation)
        && modelled
        && cx.host.has_bone(cx.pet.slot, bone)
        && cx.animate(animation, true).is_some()
    {
        cx.pet.appearance.looping = Some((animation.to_owned(), true));
    }
    give(())
}

fn clear_glow<'s>(cx: &mut Cx<'_>, _: &Args<'_, 's>) -> NativeResult<'s> {
    cx.set_light(None);
    if matches!(cx.pet.appearance.looping, Some((_, true))) {
        cx.end_animations();
    }
    give(())
}

fn stop_animation<'s>(cx: &mut Cx<'_>, _: &Args<'_, 's>) -> NativeResult<'s> {
    if cx.pet.appearance.looping.is_some() || cx.pet.appearance.animation_ends > cx.tick() {
        cx.end_animations();
    }
    give(())
}

fn scale_toward<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (target, span) = (args.within(1, "target", 0.1..=16.0)?, args.within(2, "span", 0.1..=16.0)?);
    let (ticks, elapsed) = (args.whole(3, "ticks", 2..=u32::MAX)?, args.whole(4, "elapsed", 0..=u32::MAX)?);
    let Appearance { base_scale, scale, .. } = *cx.pet.appearance;
    let (goal, step) = (base_scale * target, (base_scale * (span - 1.0)).abs() * f64::from(elapsed) / f64::from(ticks));
    cx.set_scale(if (goal - scale).abs() <= step + 1e-9 { goal } else { scale + step.copysign(goal - scale) });
    give(())
}

/// Three arguments in a row: a sound's key, and its volume and pitch, which may be nil.
pub(super) fn sound(args: &Args<'_, '_>, first: usize, name: &str) -> Result<(String, f64, f64), Fault> {
    let key = args.word(first, name)?.trim().to_ascii_lowercase();
    let (namespace, path) = key.split_once(':').unwrap_or(("minecraft", &key));
    let is_key = |part: &str, extra: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || extra.contains(c))
    };
    if !is_key(namespace, "._-") || !is_key(path, "._-/") {
        return Err(args.wrong(first, name, "a sound's key, such as 'entity.wolf.growl'"));
    }
    let volume = args.optional(first + 1, |position| args.within(position, "volume", 0.0..=4.0))?.unwrap_or(1.0);
    let pitch = args.optional(first + 2, |position| args.within(position, "pitch", 0.5..=2.0))?.unwrap_or(1.0);
    Ok((key, volume, pitch))
}

/// The same, where nil, a blank or `NONE` is no sound.
pub(super) fn sound_or_none(args: &Args<'_, '_>, first: usize) -> Result<Option<(String, f64, f64)>, Fault> {
    args.name_or_none(first, "sound")?.map(|_| sound(args, first, "sound")).transpose()
}

pub(super) fn play(cx: &mut Cx<'_>, sound: Option<&(String, f64, f64)>) {
    if let Some((key, volume, pitch)) = sound {
        cx.make_sound(key, *volume, *pitch);
    }
}

fn play_sound<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (key, volume, pitch) = sound(args, 1, "key")?;
    give(cx.make_sound(&key, volume, pitch))
}

fn particles<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (name, count) = (args.word(1, "name")?, args.whole(2, "count", 0..=MAX_PARTICLES)?);
    let middle = cx.middle();
    let at = if args.get(3).table().is_some() { cx.place(args, 3, "point")? } else { Some(middle.at) };
    let at = at.filter(|at| at.distance(middle.at) <= PARTICLE_REACH).map(|at| Location { at, ..middle });
    let name = cx.resolve(Registry::Particle, "plain particle", name);
    give(name.zip(at).is_some_and(|(name, at)| cx.show_particles(at, &name, count)))
}
