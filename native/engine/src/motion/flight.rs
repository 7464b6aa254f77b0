//! Steering a flyer: straight at its target or along a path, easing in and out.

use super::space::Size;
use super::terrain::Terrain;
use crate::world::{Body, DVec3};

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

/// This tick's velocity for a flyer on a path. It keeps its speed through a waypoint, and turns as gently as there is
/// room for.
pub(super) fn weave(terrain: &mut Terrain<'_>, body: &Body, velocity: DVec3, waypoint: DVec3, cruise: f64) -> DVec3 {
    let (at, size) = (body.location.at, Size::of(body));
    let wanted = (waypoint - at).clamp_length_max(cruise);
    let eased = velocity + (wanted - velocity).clamp_length_max((0.3 * cruise).max(0.005));
    let has_room = waypoint.distance(at) > 2.0 * cruise
        && (eased == wanted
            || (terrain.is_clear(at, at + eased, size) && terrain.is_clear(at + eased, waypoint, size)));
    if has_room { eased } else { wanted }
}

/// A velocity cut down to [`TOP_SPEED`].
pub(super) fn capped(velocity: DVec3) -> DVec3 {
    if velocity.length_squared() <= TOP_SPEED * TOP_SPEED { velocity } else { velocity.normalize_or_zero() * TOP_SPEED }
}
