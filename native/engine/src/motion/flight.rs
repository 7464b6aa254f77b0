//! Steering a flyer: straight at its target, easing in and out.

use crate::world::DVec3;

/// The fastest that any body is sent, in blocks per tick. The server complains beyond it.
pub(super) const TOP_SPEED: f64 = 4.0;
/// A flyer this close to its target wants to be still.
const CLOSE_ENOUGH: f64 = 0.05;

/// This tick's velocity for a flyer whose target lies at `offset` and which last moved by `velocity`.
pub(super) fn steer(velocity: DVec3, offset: DVec3, cruise: f64) -> DVec3 {
    let distance = offset.length();
    let wanted = if distance <= CLOSE_ENOUGH { DVec3::ZERO } else { offset * (cruise / distance).min(0.25) };
    velocity + (wanted - velocity).clamp_length_max((0.15 * cruise).max(0.005))
}

/// A velocity cut down to [`TOP_SPEED`].
pub(super) fn capped(velocity: DVec3) -> DVec3 {
    if velocity.length_squared() <= TOP_SPEED * TOP_SPEED { velocity } else { velocity.normalize_or_zero() * TOP_SPEED }
}
