//! What a flyer sees of the way ahead. In the open that takes a few blocks now and then, and no search.

use super::block_memory::TRUSTED_TICKS;
use super::space::{Matter, Size, blocks_reaching};
use super::terrain::Terrain;
use crate::world::{Body, BoundingBox, DVec3, IVec3};

/// How far ahead it looks.
const SIGHT: f64 = 16.0;
/// It looks again after this many ticks, or when its target has moved this far.
const LOOK_TICKS: u64 = 40;
const LOOK_WITHIN: f64 = 3.0;
/// A target this near is flown at without a look.
const AT_HAND: f64 = 1.0;
/// How far ahead it asks whether there is only air, in blocks, and how long it goes without asking after a no.
const AIR_REACH: f64 = 4.0;
const HEMMED_TICKS: u64 = 20;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lookout {
    /// Something is in the way, so the flyer needs a path.
    pub obstructed: bool,
    /// The target of the last look, and the tick from which that look is too old.
    looked: (DVec3, u64),
    /// The corners of the open blocks around the body, and the tick from which they are not trusted.
    open: (IVec3, IVec3, u64),
    /// The tick from which it hopes for nothing but air again.
    hemmed_until: u64,
}

impl Lookout {
    /// Looks along the line to a target, when a look is due.
    #[inline]
    pub fn look(&mut self, terrain: &mut Terrain<'_>, body: &Body, target: DVec3) {
        let (tick, way) = (terrain.cache.tick, target - body.location.at);
        let due = tick >= self.looked.1 || self.looked.0.distance_squared(target) > LOOK_WITHIN * LOOK_WITHIN;
        if due && !self.obstructed && way.length_squared() > AT_HAND * AT_HAND {
            self.looked = (target, tick + LOOK_TICKS);
            self.look_along(terrain, body, way);
        }
    }

    #[inline(never)]
    fn look_along(&mut self, terrain: &mut Terrain<'_>, body: &Body, way: DVec3) {
        let (now, middle) = (Size::of(body).at(body.location.at), body.location.at + DVec3::Y * body.height / 2.0);
        let room = now.union(BoundingBox { min: middle, max: middle });
        let in_the_open = way.length_squared() <= AIR_REACH * AIR_REACH && self.finds_air(terrain, room, way);
        self.obstructed =
            !in_the_open && terrain.first_in_the_way(middle, middle + way.clamp_length_max(SIGHT)).is_some();
    }

    /// Whether there is only air around a box and where it would go. Those blocks then count as open.
    fn finds_air(&mut self, terrain: &mut Terrain<'_>, room: BoundingBox, way: DVec3) -> bool {
        let (tick, (low, high)) = (terrain.cache.tick, blocks_reaching(room.union(room.moved(way))));
        if tick < self.hemmed_until {
            return false;
        }
        let found = terrain.is_air(low, high);
        if found {
            self.open = (low, high, tick + TRUSTED_TICKS);
        } else {
            self.hemmed_until = tick + HEMMED_TICKS;
        }
        found
    }

    /// The next flight starts with a look.
    pub fn forget(&mut self) {
        (self.obstructed, self.looked.1) = (false, 0);
    }

    /// A velocity less those parts that would take the body into a hazard. It also notes a block that the body meets.
    #[inline]
    pub fn guard(&mut self, terrain: &mut Terrain<'_>, body: &Body, velocity: DVec3) -> DVec3 {
        let now = Size::of(body).at(body.location.at);
        let swept = now.union(now.moved(velocity));
        let (low, high, until) = self.open;
        let inside = swept.min.cmpge(low.as_dvec3()).all() && swept.max.cmplt(high.as_dvec3() + 1.0).all();
        if velocity == DVec3::ZERO || (inside && terrain.cache.tick < until) {
            return velocity;
        }
        self.feel_ahead(terrain, now, swept, velocity)
    }

    #[inline(never)]
    fn feel_ahead(
        &mut self,
        terrain: &mut Terrain<'_>,
        now: BoundingBox,
        swept: BoundingBox,
        velocity: DVec3,
    ) -> DVec3 {
        // It seldom goes on sinking for long, and the ground would spoil the answer.
        let onward = (velocity.with_y(velocity.y.max(0.0)) * TRUSTED_TICKS as f64).clamp_length_max(AIR_REACH);
        if self.finds_air(terrain, swept, onward) {
            return velocity;
        }
        let (low, high) = blocks_reaching(swept);
        if terrain.were_open(low, high) {
            self.open = (low, high, terrain.cache.tick + TRUSTED_TICKS);
            return velocity;
        }
        let mut hazards = Vec::new();
        for obstacle in terrain.obstacles(swept).iter().filter(|obstacle| !now.overlaps(&obstacle.bounds)) {
            self.obstructed |= now.hits(velocity, &obstacle.bounds);
            hazards.extend((obstacle.matter == Matter::Hazard).then_some(obstacle.bounds));
        }
        // A wall may stop any one part of the move, so no mix of the parts that are kept may reach a hazard.
        let mut kept = DVec3::ZERO;
        for axis in [1, 0, 2] {
            kept[axis] = velocity[axis];
            if hazards.iter().any(|hazard| now.union(now.moved(kept)).overlaps(hazard)) {
                kept[axis] = 0.0;
            }
        }
        kept
    }
}
