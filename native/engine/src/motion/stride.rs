//! One tick of walking, jumping, swimming or treading water.

use super::footing::STEP;
use super::path::Step;
use super::space::Size;
use super::terrain::Terrain;
use crate::world::{Body, DVec3};

/// The upward speed of a jump, as in the game.
pub(crate) const JUMP_SPEED: f64 = 0.42;
/// A jump starts this many ticks short of its ledge, so that it peaks there.
const JUMP_LEAD: f64 = 5.0;
/// The upward speed that lifts a swimmer onto a bank level with the water.
const CLAMBER_SPEED: f64 = 0.3;
/// A swimmer at rest kicks when it has sunk this far.
const SAG: f64 = 0.12;
const KICK_SPEED: f64 = 0.045;
const SURFACING_SPEED: f64 = 0.09;
/// A walker rises while there is water this far above its feet.
const WATERLINE: f64 = 0.7;
/// How far a stranded swimmer looks for water.
const FLOP_REACH: i32 = 4;

/// The vertical speed one tick after `speed`, in free fall.
pub(crate) fn fall(speed: f64) -> f64 {
    (speed - 0.08) * 0.98
}

/// What a walker or swimmer is doing in this tick.
pub(super) struct Stride {
    pub step: Step,
    /// The body must stop on the step rather than pass through it.
    pub exact: bool,
    /// Blocks per tick.
    pub pace: f64,
    /// The vertical speed that gravity would give it.
    pub falling: f64,
    /// It has been pressing against something.
    pub stalled: bool,
}

impl Stride {
    pub fn velocity(&self, body: &Body) -> DVec3 {
        let offset = self.step.at - body.location.at;
        // At full pace on each axis, a body caught on a corner by a hair lines up with the gap at once.
        let squeeze = offset.clamp(DVec3::splat(-self.pace), DVec3::splat(self.pace));
        if body.in_water && self.step.is_wet() {
            return if self.stalled { squeeze } else { offset.clamp_length_max(self.pace) };
        }
        let ahead = offset.with_y(0.0);
        // Keeping the pace through a step on the level avoids a stutter at every block.
        let through = !self.exact && offset.y.abs() <= STEP && self.pace <= 0.5;
        let level = match (self.stalled, through) {
            (true, _) => squeeze,
            (false, true) => ahead.normalize_or_zero() * self.pace,
            (false, false) => ahead.clamp_length_max(self.pace),
        };

        let width = Size::of(body).width;
        let to_ledge = ahead.length() - 1.0 + (width.ceil() - width) / 2.0;
        let at_ledge = to_ledge <= JUMP_LEAD * self.pace + 0.02;
        let vertical = if body.in_water && offset.y > 0.0 {
            match (at_ledge || self.stalled, offset.y > 0.7) {
                (true, true) => JUMP_SPEED,
                (true, false) => CLAMBER_SPEED,
                (false, _) => 0.0,
            }
        } else {
            let ledge = self.step.jump && offset.y > STEP && at_ledge;
            let snagged = self.stalled && offset.y > 0.05;
            if body.on_ground && (ledge || snagged) { JUMP_SPEED } else { self.falling }
        };
        level.with_y(vertical)
    }
}

/// The kick that keeps a resting swimmer at `depth`, when one is due. Between kicks it sinks and costs nothing.
pub(super) fn tread(body: &Body, depth: f64) -> Option<DVec3> {
    (body.location.at.y < depth - SAG && body.velocity.y <= 0.0).then(|| body.velocity.with_y(KICK_SPEED))
}

/// The push that brings a resting walker up for air, when it is under.
pub(super) fn surface(terrain: &mut Terrain<'_>, body: &Body) -> Option<DVec3> {
    let under = body.velocity.y <= SURFACING_SPEED / 2.0 && terrain.is_water(body.location.at + DVec3::Y * WATERLINE);
    under.then(|| body.velocity.with_y(SURFACING_SPEED))
}

/// A hop toward the nearest water, for a swimmer lying on land beside some.
pub(super) fn flop(terrain: &mut Terrain<'_>, body: &Body) -> Option<DVec3> {
    let at = body.location.at;
    let reach = -FLOP_REACH..=FLOP_REACH;
    let spots = reach.clone().flat_map(|x| reach.clone().map(move |z| DVec3::new(f64::from(x), 0.0, f64::from(z))));
    let water = spots
        .map(|offset| (at.floor() + 0.5 + offset).with_y(at.y))
        .filter(|&spot| [0.5, 1.5].into_iter().any(|down| terrain.is_water(spot - DVec3::Y * down)))
        .min_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)))?;
    Some(((water - at).normalize_or_zero() * 0.25).with_y(CLAMBER_SPEED))
}
