//! Straight lines through blocks.

use super::terrain::{Terrain, block_of};
use crate::world::{DVec3, IVec3};

/// Nothing is seen beyond this many blocks, as in the game.
const SIGHT: f64 = 128.0;

impl Terrain<'_> {
    /// Whether no collision shape and no unloaded chunk lies between two points.
    pub fn can_see(&mut self, from: DVec3, to: DVec3) -> bool {
        let distance = from.distance(to);
        distance <= SIGHT && self.first_hit(from, (to - from).normalize_or_zero(), distance).is_none()
    }

    /// The point just short of the first block along a look; `None` when there is none within `reach`.
    pub fn looked_at(&mut self, eye: DVec3, direction: DVec3, reach: f64) -> Option<DVec3> {
        let direction = direction.normalize_or_zero();
        self.first_hit(eye, direction, reach.min(SIGHT)).map(|distance| eye + direction * (distance - 0.01).max(0.0))
    }

    /// How far a ray gets before it enters a collision shape.
    fn first_hit(&mut self, from: DVec3, direction: DVec3, reach: f64) -> Option<f64> {
        self.along_ray(from, direction, reach, |terrain, block| terrain.hit_in(block, from, direction, reach))
    }

    /// How far along a line the first collision shape or hazard is, for a pet that asks often and can do with old news.
    pub(super) fn first_in_the_way(&mut self, from: DVec3, to: DVec3) -> Option<f64> {
        let (direction, reach) = (to - from).normalize_and_length();
        self.along_ray(from, direction, reach, |terrain, block| match terrain.was_open(block) {
            true => None,
            false if terrain.cell(block).is_hazard() => Some((from.distance(block.as_dvec3() + 0.5) - 0.5).max(0.0)),
            false => terrain.hit_in(block, from, direction, reach),
        })
    }

    fn hit_in(&mut self, block: IVec3, from: DVec3, direction: DVec3, reach: f64) -> Option<f64> {
        let cell = self.cell(block);
        let shares = self.boxes(&cell, block).filter_map(|part| part.entered(from, direction * reach));
        shares.reduce(f64::min).map(|share| share * reach)
    }

    /// Asks about each block on a ray's way once, until there is an answer.
    fn along_ray(
        &mut self,
        from: DVec3,
        direction: DVec3,
        reach: f64,
        mut ask: impl FnMut(&mut Self, IVec3) -> Option<f64>,
    ) -> Option<f64> {
        let mut block = block_of(from);
        let step = IVec3::from_array(direction.to_array().map(|part| if part < 0.0 { -1 } else { 1 }));
        // How far along the ray the next block boundary lies on each axis.
        let mut next = DVec3::from_array(std::array::from_fn(|axis| {
            let boundary = f64::from(block[axis] + step[axis].max(0));
            if direction[axis] == 0.0 { f64::INFINITY } else { ((boundary - from[axis]) / direction[axis]).abs() }
        }));
        let mut entered = 0.0;
        while entered < reach {
            if let Some(answer) = ask(self, block) {
                return Some(answer);
            }
            let axis = next.min_position();
            entered = next[axis];
            block[axis] += step[axis];
            next[axis] += direction[axis].abs().recip();
        }
        None
    }
}
