//! Straight runs over the ground, for slides and marches, and the way that a march takes to a place.

use std::f64::consts::TAU;

use super::footing::{self, JUMP, Support};
use super::path::{GroundSearch, Search};
use super::placement::Needs;
use super::space::Size;
use super::terrain::{Terrain, block_of};
use crate::world::{DVec3, IVec2};

/// The distance between two points of a run, seen from above.
pub const STRIDE: f64 = 0.5;
pub const LONGEST: f64 = 24.0;
const DIRECTIONS: u32 = 16;
/// Uneven snow and carpets are no climb.
const BUMP: f64 = 0.2;
const SLIDE_DROP: f64 = 1.0;

/// The 16 level directions, beginning with any.
pub fn directions(rng: &mut fastrand::Rng) -> impl Iterator<Item = DVec3> + use<> {
    let first = rng.u32(..DIRECTIONS);
    (first..first + DIRECTIONS).map(|step| {
        let (sin, cos) = (TAU * f64::from(step % DIRECTIONS) / f64::from(DIRECTIONS)).sin_cos();
        DVec3::new(cos, 0.0, sin)
    })
}

/// The points after `from` on the way to `from + way`, for as long as the ground is dry, no step goes further up or down
/// than allowed, and `accept` takes them.
fn run(
    terrain: &mut Terrain<'_>,
    size: Size,
    (from, way): (DVec3, DVec3),
    (rise, drop): (f64, f64),
    mut accept: impl FnMut(&mut Terrain<'_>, DVec3) -> bool,
) -> Vec<DVec3> {
    let (middle, direction) = (Size { width: 0.01, ..size }, way.normalize_or_zero());
    let mut last = from;
    let step = |step: u32| {
        let at = (from + direction * STRIDE * f64::from(step)).with_y(last.y);
        // A point on the edge between two blocks stands on the one that holds it.
        let inside = at.clamp(at.floor() + middle.width, at.floor() + 1.0 - middle.width).with_y(at.y);
        let floor = footing::foothold(terrain, inside, middle, rise, drop).filter(|it| it.support == Support::Floor)?;
        let next = at.with_y(floor.at.y);
        // The body's edge meets a ledge before its middle does.
        let body = footing::foothold(terrain, at.with_y(at.y.max(next.y)), size, rise, drop)?.at;
        let open = !terrain.is_water(next) && footing::can_cross(terrain, last, body, size);
        (open && accept(terrain, next)).then(|| {
            last = next;
            next
        })
    };
    (1..=(way.length().min(LONGEST) / STRIDE + 1e-6) as u32).map_while(step).collect()
}

/// A run that may go up and down single blocks, within the chunks in which a body can move.
pub fn walk(
    terrain: &mut Terrain<'_>,
    size: Size,
    from: DVec3,
    way: DVec3,
    accept: impl Fn(DVec3) -> bool,
) -> Vec<DVec3> {
    let chunk_of = |at: DVec3| IVec2::new(block_of(at).x >> 4, block_of(at).z >> 4);
    let mut chunk = chunk_of(from);
    run(terrain, size, (from, way), (JUMP, JUMP), |terrain, at| {
        let same = std::mem::replace(&mut chunk, chunk_of(at)) == chunk;
        accept(at) && (same || terrain.host.chunk_ticks(terrain.world, chunk))
    })
}

/// A run that never climbs, on the named blocks.
pub fn slide(terrain: &mut Terrain<'_>, size: Size, from: DVec3, way: DVec3, surfaces: &[String]) -> Vec<DVec3> {
    let is_listed = |name: &str| surfaces.iter().any(|surface| surface == name);
    run(terrain, size, (from, way), (BUMP, SLIDE_DROP), |terrain, at| {
        terrain.block_at(at).is_some_and(|name| name == "snow" && is_listed(name))
            || terrain.block_at(at - DVec3::Y * 0.05).is_some_and(is_listed)
    })
}

/// The corners of a path toward a place, nearest first. It may stop short, and is empty when no step leads nearer.
pub(crate) fn path(terrain: &mut Terrain<'_>, needs: Needs, from: DVec3, to: DVec3) -> Vec<DVec3> {
    let mut search = GroundSearch::new(terrain, needs.locomotion, needs.size, from, to);
    let path = search.straight(terrain).or_else(|| search.around(terrain, false));
    path.iter().flat_map(|path| path.steps.iter().rev()).map(|step| step.at).collect()
}
