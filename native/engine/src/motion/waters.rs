//! Surfaces of water, and the search for open water with a shore.

use super::points::ground_at;
use super::space::Size;
use super::terrain::{Terrain, block_of};
use crate::world::{DVec3, IVec2, IVec3};

const DEEPEST: i32 = 64;
/// How far above or below the start open water may lie.
const HEIGHT_REACH: f64 = 16.0;
/// How many of the 5 × 5 columns around a spot must be water.
const LEAST_COLUMNS: usize = 6;
/// How far from the water its shore may be.
const SHORE_REACH: i32 = 6;

/// The point of the surface above one that is under water.
pub fn surface_above(terrain: &mut Terrain<'_>, at: DVec3) -> Option<DVec3> {
    terrain.is_water(at).then(|| at.with_y(f64::from(terrain.top_of_water(block_of(at), DEEPEST) + 1)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shore {
    /// The middle of a block at the surface.
    pub water: DVec3,
    /// A place to stand beside it.
    pub land: DVec3,
}

/// A search for the nearest open water. It has thousands of columns to read, so it goes on over several ticks.
pub struct WaterSearch {
    from: DVec3,
    size: Size,
    /// Every other column each way, relative to the start, and the nearest last.
    left: Vec<IVec2>,
}

impl WaterSearch {
    pub fn new(from: DVec3, reach: f64, size: Size) -> Self {
        let half = (reach / 2.0) as i32;
        let square = (-half..=half).flat_map(|x| (-half..=half).map(move |z| IVec2::new(x, z) * 2));
        let mut left: Vec<_> = square.filter(|it| f64::from(it.length_squared()) <= reach * reach).collect();
        left.sort_by_key(|it| -it.length_squared());
        Self { from, size, left }
    }

    pub fn is_over(&self) -> bool {
        self.left.is_empty()
    }

    /// Goes on until it finds water, or has done `work` more, in blocks read.
    pub fn go_on(&mut self, terrain: &mut Terrain<'_>, work: u32) -> Option<Shore> {
        let (start, until) = (block_of(self.from), terrain.cache.work.saturating_add(work));
        let start = IVec2::new(start.x, start.z);
        while terrain.cache.work < until {
            let offset = self.left.pop()?;
            let Some(hit) = self.open_water(terrain, start + offset) else { continue };
            // The columns that were skipped on the near side.
            let back = -offset.signum();
            let nearer = [back, back.with_y(0), back.with_x(0)];
            let water = nearer.into_iter().find_map(|step| self.open_water(terrain, start + offset + step));
            let water = water.unwrap_or(hit);
            if let Some(land) = self.shore_of(terrain, water) {
                return Some(Shore { water, land });
            }
        }
        None
    }

    fn open_water(&self, terrain: &mut Terrain<'_>, column: IVec2) -> Option<DVec3> {
        terrain.cache.charge(1);
        let top = IVec3::new(column.x, terrain.host.surface(terrain.world, column)?, column.y);
        let around = (-2..=2).flat_map(|x| (-2..=2).map(move |z| top + IVec3::new(x, 0, z)));
        let open = (f64::from(top.y) - self.from.y).abs() <= HEIGHT_REACH
            && [top, top - IVec3::Y].into_iter().all(|block| terrain.cell(block).is_water())
            && around.filter(|&block| terrain.cell(block).is_water()).nth(LEAST_COLUMNS - 1).is_some();
        open.then(|| top.as_dvec3() + 0.5)
    }

    /// The first dry ground on the way back to the start, or else in one of the four directions.
    fn shore_of(&self, terrain: &mut Terrain<'_>, water: DVec3) -> Option<DVec3> {
        let back = (self.from - water).with_y(0.0).normalize_or_zero();
        [back, DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z].into_iter().find_map(|way| {
            (1..=SHORE_REACH).find_map(|step| ground_at(terrain, self.size, water + DVec3::Y + way * f64::from(step)))
        })
    }
}
