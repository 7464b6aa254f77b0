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

    /// How far a ray gets before it enters a collision shape. It visits each block on its way once.
    fn first_hit(&mut self, from: DVec3, direction: DVec3, reach: f64) -> Option<f64> {
        let mut block = block_of(from);
        let step = IVec3::from_array(direction.to_array().map(|part| if part < 0.0 { -1 } else { 1 }));
        // How far along the ray the next block boundary lies on each axis.
        let mut next = DVec3::from_array(std::array::from_fn(|axis| {
            let boundary = f64::from(block[axis] + step[axis].max(0));
            if direction[axis] == 0.0 { f64::INFINITY } else { ((boundary - from[axis]) / direction[axis]).abs() }
        }));
        let mut entered = 0.0;
        while entered < reach {
            let axis = next.min_position();
            let left = next[axis].min(reach);
            let cell = self.cell(block);
            if cell.collides() {
                let (bottom, top) = (cell.bottom(block.y), cell.top(block.y));
                let (y_in, y_out) = (from.y + direction.y * entered, from.y + direction.y * left);
                if y_in.min(y_out) < top && y_in.max(y_out) > bottom {
                    let gap = y_in.clamp(bottom, top) - y_in;
                    return Some(if gap == 0.0 || direction.y == 0.0 { entered } else { entered + gap / direction.y });
                }
            }
            entered = next[axis];
            block[axis] += step[axis];
            next[axis] += direction[axis].abs().recip();
        }
        None
    }
}
