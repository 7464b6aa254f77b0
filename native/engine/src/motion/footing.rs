//! Where a walker would stand, and whether it or a swimmer can go straight there.

use super::space::{Matter, Size, TOUCH};
use super::terrain::{Terrain, block_of, floor, level_distance};
use crate::world::{DVec3, IVec3};

/// The highest ledge that a body walks up without jumping.
pub(super) const STEP: f64 = 0.6;
/// The highest ledge that a jump clears.
pub(super) const JUMP: f64 = 1.2;
/// How far up the top block of water the feet of a floating walker are.
pub(super) const FLOAT: f64 = 0.55;
/// The deepest water whose surface a sunken walker makes for.
const SURFACING: i32 = 24;
/// The spacing of the tests along a straight line. It is less than the tread of a stair.
const SAMPLE: f64 = 0.35;

/// A place that a body can be in on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Foothold {
    pub at: DVec3,
    pub support: Support,
}

/// What holds a body up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Support {
    Floor,
    /// The top of a fence, a pane or a door.
    Narrow,
    Water,
    Air,
}

impl Foothold {
    pub fn is_wet(&self) -> bool {
        self.support == Support::Water
    }
}

/// Whether a body's feet rest on a collision shape.
pub(super) fn is_supported(terrain: &mut Terrain<'_>, at: DVec3, size: Size) -> bool {
    let soles = size.at(at).between(at.y - TOUCH, at.y);
    terrain.obstacles(soles).iter().any(|obstacle| (obstacle.bounds.max.y - at.y).abs() < TOUCH)
}

/// Where a walker that moves into this spot ends up: on a ledge up to `rise` higher, on a floor up to `drop`
/// lower, or afloat.
pub(super) fn foothold(terrain: &mut Terrain<'_>, at: DVec3, size: Size, rise: f64, drop: f64) -> Option<Foothold> {
    if terrain.is_level(size.at(at), at.y) {
        return Some(Foothold { at, support: Support::Floor });
    }
    let level = ledge(terrain, at, size, rise)?;
    let shaft = size.at(at).between(f64::MIN, level + TOUCH);
    let (low, high) = (block_of(shaft.min), block_of(shaft.max));
    let lowest = at.y - drop - TOUCH;
    let mut under: Option<(f64, Matter)> = None;
    for y in (floor(lowest - 0.5)..=high.y).rev() {
        // A fence in this layer reaches half a block into the one above.
        if under.is_some_and(|(top, _)| top >= f64::from(y) + 1.5) {
            break;
        }
        for obstacle in terrain.obstacles_among([(low.with_y(y), high.with_y(y))], shaft) {
            let (top, matter) = (obstacle.bounds.max.y, obstacle.matter);
            let counts = under.is_none_or(|(best, _)| top > best || (top == best && matter != Matter::Narrow));
            match matter {
                Matter::Hazard | Matter::Unloaded if counts => return None,
                _ if counts && top <= level + TOUCH => under = Some((top, matter)),
                _ => {}
            }
        }
        let block = IVec3::new(floor(at.x), y, floor(at.z));
        if under.is_none() && y >= floor(lowest) && terrain.cell(block).is_water() {
            let afloat = at.with_y(f64::from(terrain.top_of_water(block, SURFACING)) + FLOAT);
            return terrain.fits(afloat, size).then_some(Foothold { at: afloat, support: Support::Water });
        }
    }
    let (top, matter) = under.filter(|(top, _)| *top >= lowest)?;
    Some(Foothold {
        at: at.with_y(top),
        support: if matter == Matter::Narrow { Support::Narrow } else { Support::Floor },
    })
}

/// The lowest height from this one up to `rise` higher at which a body fits, with no hazard on the way there.
fn ledge(terrain: &mut Terrain<'_>, at: DVec3, size: Size, rise: f64) -> Option<f64> {
    let mut level = at.y;
    loop {
        let tops = terrain.obstacles(size.at(at.with_y(level))).iter().map(|obstacle| match obstacle.matter {
            Matter::Hazard => f64::INFINITY,
            _ => obstacle.bounds.max.y,
        });
        match tops.reduce(f64::max) {
            None => return Some(level),
            Some(top) if top > at.y + rise || top <= level => return None,
            Some(top) => level = top,
        }
    }
}

/// Whether a walker has room to go from one spot to the next, at the height of the higher.
pub(super) fn can_cross(terrain: &mut Terrain<'_>, from: DVec3, to: DVec3, size: Size) -> bool {
    let start = from.with_y(from.y.max(to.y));
    (start == from || terrain.is_clear(from, start, size)) && terrain.is_clear(start, to.with_y(start.y), size)
}

/// Whether a body can walk straight from one spot to another, dry and with no jump or fall.
pub(super) fn can_walk_straight(terrain: &mut Terrain<'_>, from: DVec3, to: DVec3, size: Size) -> bool {
    let middle = Size { width: 0.01, ..size };
    let samples = (level_distance(from, to) / SAMPLE).ceil().max(1.0);
    let mut last = from;
    for sample in 1..=samples as u32 {
        let at = from.lerp(to, f64::from(sample) / samples).with_y(last.y);
        if terrain.is_level(size.at(last).union(size.at(at)), at.y) {
            last = at;
            continue;
        }
        let Some(next) = foothold(terrain, at, size, STEP, STEP).filter(|next| !next.is_wet()) else { return false };
        // The edge of a box can rest on a floor while its middle is over a hole.
        let over_ground = foothold(terrain, next.at, middle, 0.0, 1.0).is_some_and(|under| !under.is_wet());
        if !over_ground || !can_cross(terrain, last, next.at, size) {
            return false;
        }
        last = next.at;
    }
    (last.y - to.y).abs() <= STEP
}

/// Whether a body can swim straight from one spot to another.
pub(super) fn can_swim_straight(terrain: &mut Terrain<'_>, from: DVec3, to: DVec3, size: Size) -> bool {
    let samples = (from.distance(to) / SAMPLE).ceil().max(1.0);
    let is_wet = |sample| terrain.is_water(from.lerp(to, f64::from(sample) / samples) + DVec3::Y * TOUCH);
    (1..=samples as u32).all(is_wet) && terrain.is_clear(from, to, size)
}
