//! Where a body fits, and which straight lines it can move along.

use super::terrain::{Terrain, block_of, floor};
use crate::world::{Body, BoundingBox, DVec3, IVec3};

/// Boxes that overlap by less than this only touch.
pub(super) const TOUCH: f64 = 1e-4;
/// The room that a body leaves when it passes close by a door or a post. The game drops slower movements than 0.003.
pub(super) const CLEARANCE: f64 = 0.008;
/// How far a fence reaches into the block above its own.
const OVERHANG: f64 = 0.5;

/// The box of a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Size {
    /// The size that paths are planned with. Giants count as smaller, which bounds the blocks that one step reads.
    pub fn new(width: f64, height: f64) -> Self {
        Self { width: width.clamp(0.4, 3.0), height: height.clamp(0.2, 5.0) }
    }

    /// The size that a body needs to be put somewhere: its own, up to 16 blocks each way.
    pub fn exact(width: f64, height: f64) -> Self {
        Self { width: width.clamp(0.01, 16.0), height: height.clamp(0.01, 16.0) }
    }

    pub fn of(body: &Body) -> Self {
        Self::new(body.width, body.height)
    }

    /// The box of a body with its feet here, less what only touches.
    pub(crate) fn at(self, feet: DVec3) -> BoundingBox {
        let half = DVec3::new(self.width, 0.0, self.width) / 2.0;
        BoundingBox { min: feet - half + TOUCH, max: feet + half.with_y(self.height) - TOUCH }
    }

    /// The nearest point of the grid that paths keep to. Bodies that span an even number of blocks go along block edges.
    pub(super) fn snap(self, at: DVec3) -> DVec3 {
        let on_edges = self.width.ceil() as i32 % 2 == 0;
        let snap = |value: f64| if on_edges { value.round() } else { value.floor() + 0.5 };
        DVec3::new(snap(at.x), at.y, snap(at.z))
    }
}

impl Default for Size {
    /// A small animal.
    fn default() -> Self {
        Self::new(0.6, 0.85)
    }
}

/// One box that a body must keep out of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle {
    pub bounds: BoundingBox,
    pub matter: Matter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Matter {
    Solid,
    /// Part of a post, a pane or a door.
    Narrow,
    /// The whole of a block that hurts or traps.
    Hazard,
    Unloaded,
}

/// The blocks from one corner to another.
pub(super) fn blocks(low: IVec3, high: IVec3) -> impl Iterator<Item = IVec3> {
    (low.y..=high.y)
        .flat_map(move |y| (low.x..=high.x).flat_map(move |x| (low.z..=high.z).map(move |z| IVec3::new(x, y, z))))
}

/// The first and last of the blocks whose shapes can reach into a region.
pub(super) fn blocks_reaching(region: BoundingBox) -> (IVec3, IVec3) {
    (block_of(region.min).with_y(floor(region.min.y - OVERHANG)), block_of(region.max))
}

impl Terrain<'_> {
    /// The obstacles that overlap a region.
    pub(super) fn obstacles(&mut self, region: BoundingBox) -> &[Obstacle] {
        self.obstacles_among([blocks_reaching(region)], region)
    }

    /// The obstacles that overlap a region, of the blocks between some pairs of corners.
    pub(super) fn obstacles_among(
        &mut self,
        parts: impl IntoIterator<Item = (IVec3, IVec3)>,
        region: BoundingBox,
    ) -> &[Obstacle] {
        let mut found = std::mem::take(&mut self.cache.obstacles);
        found.clear();
        let bottom = floor(region.min.y);
        for corners in parts {
            self.each_unsure(corners, bottom, |terrain, block| terrain.add_obstacles(block, &region, &mut found));
        }
        self.cache.obstacles = found;
        &self.cache.obstacles
    }

    fn add_obstacles(&mut self, block: IVec3, region: &BoundingBox, found: &mut Vec<Obstacle>) {
        let cell = self.cell(block);
        let mut add = |bounds: BoundingBox, matter| {
            if bounds.overlaps(region) {
                found.push(Obstacle { bounds, matter });
            }
        };
        let whole = BoundingBox { min: block.as_dvec3(), max: block.as_dvec3() + 1.0 };
        if cell.is_plain() {
            add(whole, Matter::Solid);
        } else if cell.is_hazard() {
            add(whole, Matter::Hazard);
        } else if cell.collides() && cell.top(block.y) + TOUCH / 2.0 >= region.min.y {
            let matter = match (cell.is_loaded(), cell.narrow) {
                (false, _) => Matter::Unloaded,
                (true, true) => Matter::Narrow,
                (true, false) => Matter::Solid,
            };
            self.boxes(&cell, block).for_each(|bounds| add(bounds, matter));
        }
    }

    /// Whether a body with its feet here is clear of blocks, hazards and unloaded chunks.
    pub fn fits(&mut self, at: DVec3, size: Size) -> bool {
        let (body, (low, high)) = (size.at(at), blocks_reaching(size.at(at)));
        (low.y..=high.y).all(|y| self.obstacles_among([(low.with_y(y), high.with_y(y))], body).is_empty())
    }

    /// Whether a body can move straight from one spot to another. What it is inside of at first does not hold it, as in
    /// the game, so a pet can leave a door that was shut on it.
    pub(super) fn is_clear(&mut self, from: DVec3, to: DVec3, size: Size) -> bool {
        self.is_clear_by(0.0, from, to, size)
    }

    /// [`Terrain::is_clear`], with some room to spare on each side.
    pub(super) fn is_clear_by(&mut self, margin: f64, from: DVec3, to: DVec3, size: Size) -> bool {
        let (body, way) = (size.at(from), to - from);
        let wide = body.grown(DVec3::new(margin, 0.0, margin));
        // A block at a time, so that a slanting line reads only the blocks along it.
        let pieces = way.abs().max_element().ceil().max(1.0);
        (0..pieces as u32).map(f64::from).all(|piece| {
            let region = wide.moved(way * piece / pieces).union(wide.moved(way * (piece + 1.0) / pieces));
            !self.obstacles(region).iter().any(|it| wide.hits(way, &it.bounds) && !body.overlaps(&it.bounds))
        })
    }

    /// The points within half a block of a grid point that lie just beside the narrow shapes there, nearest first. Only
    /// shapes that reach between two heights count.
    pub(super) fn spots_aside(&mut self, center: DVec3, size: Size, low: f64, high: f64) -> Vec<DVec3> {
        let obstacles = self.obstacles(size.at(center).between(low, high));
        let narrow = obstacles.iter().filter(|obstacle| obstacle.matter == Matter::Narrow);
        let (mut xs, mut zs) = (Vec::new(), Vec::new());
        for bounds in narrow.map(|obstacle| obstacle.bounds.grown(DVec3::splat(size.width / 2.0 + CLEARANCE))) {
            xs.extend([bounds.min.x, bounds.max.x]);
            zs.extend([bounds.min.z, bounds.max.z]);
        }
        if xs.is_empty() {
            return Vec::new();
        }
        for (values, middle) in [(&mut xs, center.x), (&mut zs, center.z)] {
            values.retain(|value| (value - middle).abs() < 0.5);
            values.push(middle);
            values.sort_by(f64::total_cmp);
            values.dedup();
        }
        let spots = xs.iter().flat_map(|&x| zs.iter().map(move |&z| DVec3::new(x, center.y, z)));
        let mut spots: Vec<_> = spots.filter(|spot| *spot != center).collect();
        spots.sort_by(|a, b| a.distance_squared(center).total_cmp(&b.distance_squared(center)));
        spots
    }

    /// The y of the highest water block joined to this one from above, at most `reach` higher.
    pub(super) fn top_of_water(&mut self, water: IVec3, reach: i32) -> i32 {
        water.y + (1..=reach).take_while(|&up| self.cell(water + IVec3::Y * up).is_water()).count() as i32
    }

    /// Whether a body with its feet here is in water and has room.
    pub(super) fn can_swim(&mut self, at: DVec3, size: Size) -> bool {
        self.is_water(at.with_y(at.y + TOUCH)) && self.fits(at, size)
    }
}
