//! The shared caches, and plain questions about one world.

use rustc_hash::FxHashMap;

use super::block_memory::{self, BlockMemory};
use super::cell::{Cell, Class};
use super::landmarks::Landmarks;
use super::manners::RestingPlaces;
use super::shape::{self, Shape};
use super::space::{Obstacle, blocks};
use crate::world::{Block, BlockKind, BoundingBox, DVec3, Environment, Host, IVec2, IVec3, ShapeId, WorldId};

/// Coordinates are kept within this, which is beyond any world border, so that block arithmetic cannot overflow.
const WORLD_LIMIT: f64 = 1e9;
/// It snows below this temperature.
const SNOW_BELOW: f64 = 0.15;
/// Biomes this hot get no rain: deserts, savannas, badlands, and custom ones like them.
const DRY_FROM: f64 = 1.5;
/// How many path nodes all pets together may expand in a tick before further searches wait.
const NODES_PER_TICK: u32 = 4_000;
/// How many blocks are fetched in one call, and what that costs where one block costs 1.
const COLUMN: u8 = 4;
const COLUMN_WORK: u32 = 2;
/// A question about air costs one more for so many blocks, since the host tells nothing else of them.
const AIR_PER_WORK: u32 = 8;

/// The block that holds a point.
pub(super) fn block_of(at: DVec3) -> IVec3 {
    IVec3::new(floor(at.x), floor(at.y), floor(at.z))
}

/// The block coordinate of one component of a point.
pub(super) fn floor(value: f64) -> i32 {
    // `f64::floor` is a call into the C library on a plain x86-64, and a cast checks its range. Adding this number
    // rounds to a whole one, which is then in the low bits.
    const ROUNDER: f64 = (3u64 << 51) as f64;
    let value = if value > -WORLD_LIMIT { value } else { -WORLD_LIMIT };
    let value = if value < WORLD_LIMIT { value } else { WORLD_LIMIT };
    let nearest = value + ROUNDER;
    nearest.to_bits() as i32 - i32::from(value < nearest - ROUNDER)
}

/// The distance between two points, seen from above.
pub(super) fn level_distance(a: DVec3, b: DVec3) -> f64 {
    let (x, z) = (a.x - b.x, a.z - b.z);
    (x * x + z * z).sqrt()
}

/// What is known of the worlds, shared by all pets.
#[derive(Default)]
pub struct TerrainCache {
    pub(super) tick: u64,
    pub(super) work: u32,
    /// Path nodes expanded in this tick.
    pub(super) nodes: u32,
    pub(super) landmarks: Landmarks,
    pub(super) resting_places: RestingPlaces,
    /// The answer to the last question about obstacles, kept for its memory.
    pub(super) obstacles: Vec<Obstacle>,
    blocks: BlockMemory,
    shapes: FxHashMap<ShapeId, Shape>,
    /// The name and class of each kind of block met so far, by its number.
    kinds: Vec<Option<(Box<str>, Class)>>,
}

impl TerrainCache {
    /// From here on, the blocks of the last tick are old news.
    pub fn begin_tick(&mut self, tick: u64) {
        self.tick = tick;
        self.nodes = 0;
        self.blocks.begin_tick();
        self.landmarks.sweep(tick);
        self.resting_places.sweep(tick);
    }

    /// The work done since the last call. One unit is about the cost of asking the host for one block.
    pub fn take_work(&mut self) -> u32 {
        std::mem::take(&mut self.work)
    }

    /// Opens one world for questions. This costs nothing.
    pub fn terrain<'a>(&'a mut self, host: &'a mut dyn Host, world: WorldId) -> Terrain<'a> {
        Terrain { cache: self, host, world, recalls: false }
    }

    pub(super) fn charge(&mut self, work: u32) {
        self.work = self.work.saturating_add(work);
    }

    pub(super) fn may_search(&self) -> bool {
        self.nodes < NODES_PER_TICK
    }
}

/// One world, seen through the [`TerrainCache`]. No question loads a chunk.
pub struct Terrain<'a> {
    pub(super) cache: &'a mut TerrainCache,
    pub(super) host: &'a mut dyn Host,
    pub(super) world: WorldId,
    /// Blocks that were read a moment ago will do.
    recalls: bool,
}

impl Terrain<'_> {
    pub(crate) fn host(&mut self) -> &mut dyn Host {
        self.host
    }

    #[inline(always)]
    pub(super) fn cell(&mut self, at: IVec3) -> Cell {
        match self.cache.blocks.get(self.world, at, self.recalls) {
            Some(cell) => *cell,
            None if self.recalls => self.read_column(at),
            None => self.read(at),
        }
    }

    /// Answers from the blocks of the last few ticks where it can. That suits a plan, which is followed for longer than
    /// that. It does not suit a module's question, or the choice of a place to put a body.
    pub(super) fn recalling<T>(&mut self, recalls: bool, ask: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.recalls, recalls);
        let answer = ask(self);
        self.recalls = before;
        answer
    }

    /// True only if all blocks from one corner to another are air now. It takes one call, and nothing is remembered.
    pub(super) fn is_air(&mut self, low: IVec3, high: IVec3) -> bool {
        self.cache.charge(1 + (high - low + 1).element_product() as u32 / AIR_PER_WORK);
        self.host.is_air(self.world, low, high)
    }

    /// The first block that `is_wanted`, from one down to `depth` under it, and its height.
    pub(super) fn first_below(
        &mut self,
        start: IVec3,
        depth: i32,
        is_wanted: impl Fn(&Cell) -> bool,
    ) -> Option<(Cell, i32)> {
        let mut column = (start.y + 1, Vec::new());
        (start.y - depth..=start.y).rev().find_map(|y| {
            let cell = self.cache.blocks.get(self.world, start.with_y(y), self.recalls).copied().unwrap_or_else(|| {
                if y < column.0 {
                    self.cache.charge(COLUMN_WORK);
                    let lowest = y + 1 - i32::from(COLUMN);
                    column = (lowest, self.host.block_column(self.world, start.with_y(lowest), COLUMN));
                }
                self.describe(column.1.get((y - column.0) as usize).copied())
            });
            is_wanted(&cell).then_some((cell, y))
        })
    }

    /// Whether a block has no collision shape and is no hazard, or was so a moment ago.
    pub(super) fn was_open(&mut self, at: IVec3) -> bool {
        self.cache.blocks.get(self.world, at, true).is_some_and(Cell::is_open) || self.cell(at).is_open()
    }

    /// The same for all blocks from one corner to another.
    pub(super) fn were_open(&mut self, low: IVec3, high: IVec3) -> bool {
        self.all_unsure((low, high), low.y, true, |terrain, block| terrain.cell(block).is_open())
    }

    /// True only if it is known already that a box with its bottom at height `feet` rests wholly on plain blocks, and
    /// has nothing in it.
    #[inline]
    pub(super) fn is_level(&mut self, room: BoundingBox, feet: f64) -> bool {
        let (low, high) = (block_of(room.min), block_of(room.max));
        f64::from(low.y) == feet && self.cache.blocks.is_level(self.world, (low - IVec3::Y, high), self.recalls)
    }

    /// Visits those blocks from one corner to another that may be in the way of something from height `floor` up.
    #[inline(always)]
    pub(super) fn each_unsure(&mut self, corners: (IVec3, IVec3), floor: i32, mut visit: impl FnMut(&mut Self, IVec3)) {
        self.all_unsure(corners, floor, self.recalls, |terrain, block| {
            visit(terrain, block);
            true
        });
    }

    #[inline(always)]
    fn all_unsure(
        &mut self,
        (low, high): (IVec3, IVec3),
        floor: i32,
        old: bool,
        mut holds: impl FnMut(&mut Self, IVec3) -> bool,
    ) -> bool {
        let (first, last): (IVec3, IVec3) = (low >> 2, high >> 2);
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                for z in first.z..last.z + 1 {
                    let mut unsure =
                        self.cache.blocks.unsure((self.world, IVec3::new(x, y, z)), (low, high), floor, old);
                    if !unsure.all(|block| holds(self, block)) {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Has the blocks around this one read anew.
    pub(super) fn forget_around(&mut self, at: IVec3) {
        for corner in blocks(IVec3::NEG_ONE, IVec3::ONE) {
            self.cache.blocks.forget(self.world, at + corner * block_memory::SIDE);
        }
    }

    #[inline(never)]
    fn read(&mut self, at: IVec3) -> Cell {
        self.cache.charge(1);
        let read = self.host.shaped_block(self.world, at);
        self.note(at, read)
    }

    /// Whoever plans a way through a block soon asks about those above and below it.
    #[inline(never)]
    fn read_column(&mut self, at: IVec3) -> Cell {
        self.cache.charge(COLUMN_WORK);
        let lowest = at - IVec3::Y;
        let column = self.host.block_column(self.world, lowest, COLUMN);
        let [_, cell, ..]: [Cell; COLUMN as usize] =
            std::array::from_fn(|up| self.note(lowest + IVec3::Y * up as i32, column.get(up).copied()));
        cell
    }

    fn note(&mut self, at: IVec3, read: Option<(Block, Option<ShapeId>)>) -> Cell {
        let cell = self.describe(read);
        self.cache.blocks.insert(self.world, at, cell);
        cell
    }

    fn describe(&mut self, read: Option<(Block, Option<ShapeId>)>) -> Cell {
        let Some((block, shape)) = read else { return Cell::unloaded() };
        let class = self.kind(block.kind).1;
        let Some(id) = shape.filter(|_| block.top > 0.0) else { return Cell::new(block, class) };
        if !self.cache.shapes.contains_key(&id) {
            self.cache.shapes.extend(self.host.shape(id).map(|boxes| (id, Shape::new(boxes))));
        }
        self.cache.shapes.get(&id).map_or(Cell::new(block, class), |shape| Cell::shaped(block, class, id, shape))
    }

    /// The boxes of a cell's collision shape, for the block at `at`.
    pub(super) fn boxes(&self, cell: &Cell, at: IVec3) -> impl Iterator<Item = BoundingBox> {
        let shape = cell.shape.and_then(|id| self.cache.shapes.get(&id));
        let column = (shape.is_none() && cell.collides()).then(|| shape::column(&cell.block));
        let boxes = shape.map_or(&[][..], |shape| &shape.boxes).iter().copied().chain(column);
        boxes.map(move |part| part.moved(at.as_dvec3()))
    }

    pub(super) fn kind(&mut self, kind: BlockKind) -> &(Box<str>, Class) {
        let index = usize::from(kind.0);
        if self.cache.kinds.len() <= index {
            self.cache.kinds.resize(index + 1, None);
        }
        // An empty name comes from a host call that failed, so it is asked for again.
        self.cache.kinds[index].take_if(|(name, _)| name.is_empty());
        self.cache.kinds[index].get_or_insert_with(|| {
            let name = self.host.block_name(kind);
            let class = Class::of(&name);
            (name.into(), class)
        })
    }

    /// The name of the block that holds a point; `None` when it is not loaded.
    pub fn block_at(&mut self, at: DVec3) -> Option<&str> {
        let cell = self.cell(block_of(at));
        cell.is_loaded().then(|| &*self.kind(cell.block.kind).0)
    }

    /// Whether a point lies in water.
    pub fn is_water(&mut self, at: DVec3) -> bool {
        self.cell(block_of(at)).is_water()
    }

    /// Whether nothing that stops rain lies above a point.
    pub fn is_under_sky(&mut self, at: DVec3) -> bool {
        let block = block_of(at);
        self.cache.charge(1);
        self.host.surface(self.world, IVec2::new(block.x, block.z)).is_some_and(|surface| {
            // A point above a slab or a path is in the block that stops the rain, and still gets wet.
            let cell = (block.y == surface).then(|| self.cell(block));
            block.y > surface || cell.is_some_and(|cell| cell.collides() && at.y >= cell.top(block.y))
        })
    }

    /// Whether rain falls on a point. For a body, ask about the top of its box.
    pub fn is_rained_on(&mut self, at: DVec3) -> bool {
        self.storm_temperature(at).is_some_and(|temperature| (SNOW_BELOW..DRY_FROM).contains(&temperature))
    }

    /// The same for snow.
    pub fn is_snowed_on(&mut self, at: DVec3) -> bool {
        self.storm_temperature(at).is_some_and(|temperature| temperature < SNOW_BELOW)
    }

    /// The temperature at a point that a storm reaches.
    fn storm_temperature(&mut self, at: DVec3) -> Option<f64> {
        let world = self.host.worlds().iter().find(|world| world.id == self.world);
        let storm = world.is_some_and(|world| {
            world.storm && !matches!(world.environment, Environment::Nether | Environment::TheEnd)
        });
        if !storm || !self.is_under_sky(at) {
            return None;
        }
        self.cache.charge(2);
        let climate = self.host.climate(self.world, block_of(at))?;
        let dry = ["desert", "savanna", "badlands"].iter().any(|word| climate.biome.contains(word));
        (!dry).then_some(climate.temperature)
    }

    /// The crop, ripe or not, within `depth` blocks under a point with only air between.
    pub fn crop_below(&mut self, at: DVec3, depth: u32) -> Option<IVec3> {
        let start = block_of(at);
        for down in 0..=depth.min(64) as i32 {
            let block = start - IVec3::Y * down;
            match self.cell(block).class {
                Class::Air => {}
                Class::Crop | Class::Thorns => return Some(block),
                _ => return None,
            }
        }
        None
    }

    /// Grows a crop by one stage; false when it is ripe or the server refused.
    pub fn grow(&mut self, crop: IVec3) -> bool {
        let grown = self.cell(crop).block.can_grow && self.host.grow(self.world, crop);
        if grown {
            self.cache.blocks.forget(self.world, crop);
        }
        grown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floor_rounds_down_and_stays_within_the_limit() {
        let mut rng = fastrand::Rng::with_seed(1);
        let wholes = (-8..8).map(|half| f64::from(half) / 2.0).chain([-0.0, 3e7, -3e7, WORLD_LIMIT, -WORLD_LIMIT]);
        let edges = wholes.flat_map(|value| [value.next_down(), value, value.next_up()]);
        for value in edges.chain((0..10_000).map(|_| f64::from_bits(rng.u64(..)))).filter(|value| !value.is_nan()) {
            assert_eq!(floor(value), value.clamp(-WORLD_LIMIT, WORLD_LIMIT).floor() as i32, "{value}");
        }
        assert_eq!([f64::INFINITY, f64::NAN].map(floor), [1_000_000_000, -1_000_000_000]);
    }
}
