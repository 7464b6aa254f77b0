//! Where a body fits, and where it would stand.
//!
//! A block with a collision shape is taken to fill its whole column between the shape's bottom and top.

use super::cell::Class;
use super::terrain::{Terrain, floor, level_distance};
use crate::world::{Body, DVec3, IVec3};

/// The highest ledge that a body walks up without jumping.
pub(super) const STEP: f64 = 0.6;
/// Boxes that overlap by less than this only touch.
const TOUCH: f64 = 1e-4;
/// How far up the top block of water the feet of a floating walker are.
pub(super) const FLOAT: f64 = 0.55;
/// The deepest water whose surface a sunken walker makes for.
const SURFACING: i32 = 24;
/// The spacing of the tests along a straight line. It is below the narrowest [`Size`].
const SAMPLE: f64 = 0.35;

/// The box that a body is planned with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Size {
    /// Giants are planned for as if smaller, which bounds the blocks that one test reads.
    pub fn new(width: f64, height: f64) -> Self {
        Self { width: width.clamp(0.4, 3.0), height: height.clamp(0.2, 5.0) }
    }

    pub fn of(body: &Body) -> Self {
        Self::new(body.width, body.height)
    }

    /// The first and last block columns under the box, as `[x, z, x, z]`.
    fn footprint(self, at: DVec3) -> [i32; 4] {
        let half = self.width / 2.0 - TOUCH;
        [floor(at.x - half), floor(at.z - half), floor(at.x + half), floor(at.z + half)]
    }
}

impl Default for Size {
    /// A small animal, for a pet that has no body yet.
    fn default() -> Self {
        Self::new(0.6, 0.85)
    }
}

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
    Stairs,
    Water,
}

impl Foothold {
    pub fn is_wet(&self) -> bool {
        self.support == Support::Water
    }
}

impl Terrain<'_> {
    /// Whether a body with its feet here is clear of blocks, hazards and unloaded chunks.
    pub fn fits(&mut self, at: DVec3, size: Size) -> bool {
        self.obstacle(at, size).is_none()
    }

    /// Whether a body's feet rest on a collision shape.
    pub(super) fn is_supported(&mut self, at: DVec3, size: Size) -> bool {
        let [x0, z0, x1, z1] = size.footprint(at);
        let mut blocks = (floor(at.y - 1.5)..=floor(at.y))
            .flat_map(|y| (x0..=x1).flat_map(move |x| (z0..=z1).map(move |z| IVec3::new(x, y, z))));
        blocks.any(|block| {
            let cell = self.cell(block);
            // The lower half of a stair is half a block under its top.
            let below_top = cell.top(block.y) - at.y;
            cell.collides()
                && (below_top.abs() < TOUCH || (cell.class == Class::Stairs && (below_top - 0.5).abs() < TOUCH))
        })
    }

    /// The top of the highest shape that the box overlaps; infinite when it overlaps a hazard.
    fn obstacle(&mut self, at: DVec3, size: Size) -> Option<f64> {
        let [x0, z0, x1, z1] = size.footprint(at);
        let (feet, head) = (at.y + TOUCH, at.y + size.height - TOUCH);
        let mut highest = None;
        // A fence reaches half a block into the cell above its own.
        for y in floor(feet - 0.5)..=floor(head) {
            for x in x0..=x1 {
                for z in z0..=z1 {
                    let cell = self.cell(IVec3::new(x, y, z));
                    if cell.is_hazard() && y >= floor(feet) {
                        return Some(f64::INFINITY);
                    }
                    if cell.collides() && cell.top(y) > feet && cell.bottom(y) < head {
                        highest = Some(cell.top(y).max(highest.unwrap_or(f64::MIN)));
                    }
                }
            }
        }
        highest
    }

    /// Where a walker that moves into this spot ends up: on a ledge up to `rise` higher, on a floor up to `drop`
    /// lower, or afloat.
    pub(super) fn foothold(&mut self, at: DVec3, size: Size, rise: f64, drop: f64) -> Option<Foothold> {
        let mut level = at.y;
        while let Some(top) = self.obstacle(at.with_y(level), size) {
            if top > at.y + rise || top <= level {
                return None;
            }
            level = top;
        }
        let [x0, z0, x1, z1] = size.footprint(at);
        for y in (floor(at.y - drop - TOUCH)..=floor(level + TOUCH)).rev() {
            let mut under = None;
            let mut hazard = false;
            for x in x0..=x1 {
                for z in z0..=z1 {
                    let cell = self.cell(IVec3::new(x, y, z));
                    hazard |= cell.is_hazard();
                    let holds = cell.collides() && cell.top(y) <= level + TOUCH;
                    if holds && under.is_none_or(|(top, _)| cell.top(y) > top) {
                        under = Some((cell.top(y), cell));
                    }
                }
            }
            if hazard {
                return None;
            }
            if let Some((top, cell)) = under {
                let support = if cell.class == Class::Stairs { Support::Stairs } else { Support::Floor };
                let stands = cell.is_floor() && top >= at.y - drop - TOUCH;
                return stands.then_some(Foothold { at: at.with_y(top), support });
            }
            let block = IVec3::new(floor(at.x), y, floor(at.z));
            if self.cell(block).is_water() {
                let afloat = at.with_y(f64::from(self.top_of_water(block, SURFACING)) + FLOAT);
                return self.fits(afloat, size).then_some(Foothold { at: afloat, support: Support::Water });
            }
        }
        None
    }

    /// The y of the highest water block joined to this one from above, at most `reach` higher.
    pub(super) fn top_of_water(&mut self, water: IVec3, reach: i32) -> i32 {
        water.y + (1..=reach).take_while(|&up| self.cell(water + IVec3::Y * up).is_water()).count() as i32
    }

    /// Whether a body with its feet here is in water and has room.
    pub(super) fn can_swim(&mut self, at: DVec3, size: Size) -> bool {
        self.is_water(at.with_y(at.y + TOUCH)) && self.fits(at, size)
    }

    /// Whether a body can walk straight from one spot to another, dry and with no jump or fall.
    pub(super) fn can_walk_straight(&mut self, from: DVec3, to: DVec3, size: Size) -> bool {
        let middle = Size { width: 0.01, ..size };
        let samples = (level_distance(from, to) / SAMPLE).ceil().max(1.0);
        let mut level = from.y;
        let mut tested = None;
        for sample in 1..=samples as u32 {
            let at = from.lerp(to, f64::from(sample) / samples).with_y(level);
            let columns = Some((size.footprint(at), middle.footprint(at)));
            if std::mem::replace(&mut tested, columns) == columns {
                continue;
            }
            let Some(next) = self.foothold(at, size, STEP, STEP).filter(|next| !next.is_wet()) else { return false };
            // The edge of a box can rest on a floor while its middle is over a hole.
            let overhangs = size.footprint(at) != middle.footprint(at);
            if overhangs && self.foothold(next.at, middle, 0.0, 1.0).is_none_or(|under| under.is_wet()) {
                return false;
            }
            level = next.at.y;
        }
        (level - to.y).abs() <= STEP
    }

    /// Whether a body can swim straight from one spot to another.
    pub(super) fn can_swim_straight(&mut self, from: DVec3, to: DVec3, size: Size) -> bool {
        let samples = (from.distance(to) / SAMPLE).ceil().max(1.0);
        (1..=samples as u32).all(|sample| self.can_swim(from.lerp(to, f64::from(sample) / samples), size))
    }
}
