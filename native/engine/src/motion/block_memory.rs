//! The blocks that the host has told of, in this tick and the last few.

use rustc_hash::FxHashMap;

use super::cell::{Cell, Class};
use crate::world::{BlockKind, IVec3, ShapeId, WorldId};

/// For how many ticks a block is taken to be unchanged. Lava takes as long to flow one block in the Nether.
pub(super) const TRUSTED_TICKS: u64 = 10;
/// The side of a cube, in blocks.
pub(super) const SIDE: i32 = 4;

type Place = (WorldId, IVec3);

/// 4 × 4 × 4 blocks. Each mask has a bit for each of them.
#[derive(Clone, Copy)]
struct Cube {
    /// The tick from which nothing in it is trusted.
    until: u64,
    /// The last tick in which one of them was read, and those that were read then.
    tick: u64,
    fresh: u64,
    /// Those that may be recalled in a later tick.
    lasting: u64,
    /// Those that are open, and those that do not reach into the block above.
    open: u64,
    low: u64,
    /// Those that are open and hold no water, and those that are plain.
    dry: u64,
    plain: u64,
    /// Their places in the palette.
    cells: [u16; 64],
}

impl Cube {
    const EMPTY: Self =
        Self { until: 0, tick: 0, fresh: 0, lasting: 0, open: 0, low: 0, dry: 0, plain: 0, cells: [0; 64] };

    /// The blocks that were read in this tick or, if `old` ones will do, a moment ago.
    #[inline(always)]
    fn known(&self, tick: u64, old: bool) -> u64 {
        (if self.tick == tick { self.fresh } else { 0 }) | if old && tick < self.until { self.lasting } else { 0 }
    }
}

#[derive(Default)]
pub(super) struct BlockMemory {
    /// The ticks begun so far.
    tick: u64,
    cubes: Vec<Cube>,
    places: FxHashMap<Place, usize>,
    unused: Vec<usize>,
    /// The cubes of the last questions, which the next are mostly about too. Neighbours never share an entry.
    recent: [Option<(Place, usize)>; 32],
    palette: Vec<Cell>,
    numbers: FxHashMap<Likeness, u16>,
}

/// All that tells two cells apart.
type Likeness = (BlockKind, Class, Option<ShapeId>, [u32; 2], [bool; 3]);

impl BlockMemory {
    pub fn begin_tick(&mut self) {
        self.tick += 1;
        if self.tick.is_multiple_of(TRUSTED_TICKS) {
            let stale = self.places.extract_if(|_, cube| self.cubes[*cube].until <= self.tick);
            self.unused.extend(stale.map(|(_, cube)| cube));
            self.recent.fill(None);
        }
    }

    /// A block that was read in this tick or, if `old` ones will do, a moment ago.
    #[inline(always)]
    pub fn get(&mut self, world: WorldId, at: IVec3, old: bool) -> Option<&Cell> {
        let cube = self.find((world, at >> 2))?;
        let cube = &self.cubes[cube];
        (cube.known(self.tick, old) >> index(at) & 1 == 1).then(|| &self.palette[usize::from(cube.cells[index(at)])])
    }

    /// Those blocks of one cube, from `low` to `high`, that are not known to leave the space from height `floor` up free.
    #[inline(always)]
    pub fn unsure(
        &mut self,
        (world, cube): Place,
        (low, high): (IVec3, IVec3),
        floor: i32,
        old: bool,
    ) -> impl Iterator<Item = IVec3> + use<> {
        let corner = cube * SIDE;
        let mut mask = span(low - corner, high - corner);
        if let Some(cube) = self.find((world, cube)).map(|cube| &self.cubes[cube]) {
            let under = span(IVec3::ZERO, IVec3::new(SIDE, floor.saturating_sub(corner.y + 1), SIDE));
            mask &= !(cube.known(self.tick, old) & (cube.open | cube.low & under));
        }
        std::iter::from_fn(move || {
            let index = (mask != 0).then_some(mask.trailing_zeros() as i32)?;
            mask &= mask - 1;
            Some(corner + (IVec3::new(index >> 2, index, index >> 4) & (SIDE - 1)))
        })
    }

    /// Whether it is known that, from one corner to another, the lowest layer is plain and all above it is dry.
    #[inline]
    pub fn is_level(&mut self, world: WorldId, (low, high): (IVec3, IVec3), old: bool) -> bool {
        let (first, last): (IVec3, IVec3) = (low >> 2, high >> 2);
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                for z in first.z..last.z + 1 {
                    let place = IVec3::new(x, y, z);
                    let Some(cube) = self.find((world, place)).map(|cube| &self.cubes[cube]) else { return false };
                    let (low, high) = (low - place * SIDE, high - place * SIDE);
                    let ground = span(low, high.with_y(low.y));
                    let sound = cube.known(self.tick, old) & (cube.plain & ground | cube.dry & !ground);
                    if span(low, high) & !sound != 0 {
                        return false;
                    }
                }
            }
        }
        true
    }

    pub fn insert(&mut self, world: WorldId, at: IVec3, cell: Cell) {
        let Some(number) = self.number(cell) else { return self.forget(world, at) };
        let place = (world, at >> 2);
        let cube = self.find(place).unwrap_or_else(|| self.add(place));
        let (cube, bit) = (&mut self.cubes[cube], 1 << index(at));
        if cube.until <= self.tick {
            (cube.until, cube.lasting) = (self.tick + TRUSTED_TICKS, 0);
        }
        cube.fresh = bit | if cube.tick == self.tick { cube.fresh } else { 0 };
        let mark = |mask: &mut u64, holds: bool| *mask = if holds { *mask | bit } else { *mask & !bit };
        mark(&mut cube.lasting, cell.is_lasting());
        mark(&mut cube.open, cell.is_open());
        mark(&mut cube.low, cell.block.top <= 1.0);
        mark(&mut cube.dry, cell.is_open() && !cell.is_water());
        mark(&mut cube.plain, cell.is_plain());
        (cube.tick, cube.cells[index(at)]) = (self.tick, number);
    }

    /// Forgets a block, and the others of its cube.
    pub fn forget(&mut self, world: WorldId, at: IVec3) {
        if let Some(cube) = self.find((world, at >> 2)) {
            self.cubes[cube] = Cube::EMPTY;
        }
    }

    #[inline(always)]
    fn find(&mut self, place: Place) -> Option<usize> {
        let recent = &mut self.recent[(place.1 & IVec3::new(3, 1, 3)).dot(IVec3::new(1, 16, 4)) as usize];
        if recent.is_none_or(|(known, _)| known != place) {
            *recent = Some((place, *self.places.get(&place)?));
        }
        recent.map(|(_, cube)| cube)
    }

    fn add(&mut self, place: Place) -> usize {
        let cube = self.unused.pop().unwrap_or(self.cubes.len());
        match self.cubes.get_mut(cube) {
            Some(used) => *used = Cube::EMPTY,
            None => self.cubes.push(Cube::EMPTY),
        }
        self.places.insert(place, cube);
        cube
    }

    /// `None` when the palette is full, which takes twice as many kinds of cell as the game has block states.
    fn number(&mut self, cell: Cell) -> Option<u16> {
        let block = cell.block;
        let heights = [block.bottom, block.top].map(f32::to_bits);
        let likeness = (block.kind, cell.class, cell.shape, heights, [block.waterlogged, block.lit, block.can_grow]);
        if let Some(&number) = self.numbers.get(&likeness) {
            return Some(number);
        }
        let number = self.palette.len().try_into().ok()?;
        self.palette.push(cell);
        self.numbers.insert(likeness, number);
        Some(number)
    }
}

fn index(at: IVec3) -> usize {
    (at & (SIDE - 1)).dot(IVec3::new(SIDE, 1, SIDE * SIDE)) as usize
}

/// The mask of a cube's blocks from one corner to another. The corners may lie outside it.
#[inline(always)]
fn span(low: IVec3, high: IVec3) -> u64 {
    let (low, high) = (low.max(IVec3::ZERO), high.min(IVec3::splat(SIDE - 1)));
    if low.cmpgt(high).any() {
        return 0;
    }
    let row = |whole: u64, step: i32, from: i32, to: i32| whole >> (step * (SIDE - 1 - to + from)) << (step * from);
    row(0xf, 1, low.y, high.y) * row(0x1111, 4, low.x, high.x) * row(0x0001_0001_0001_0001, 16, low.z, high.z)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::motion::space::blocks;
    use crate::world::Block;

    #[test]
    fn a_cubes_masks_agree_with_its_blocks() {
        let (world, mut rng) = (WorldId(0), fastrand::Rng::with_seed(1));
        let mut memory = BlockMemory::default();
        for round in 0..2_000 {
            let mut corner = || IVec3::new(rng.i32(-6..2), rng.i32(-6..2), rng.i32(-6..2));
            let (written, low, high) = ([(); 20].map(|()| corner()), corner(), corner() + 2);
            for at in written {
                let block = Block { top: [0.0, 0.5, 1.0, 1.5][rng.usize(..4)], ..Block::default() };
                memory.insert(world, at, Cell::new(block, [Class::Other, Class::Door, Class::Lava][rng.usize(..3)]));
            }
            let (floor, old) = (low.y + rng.i32(0..2), rng.bool());
            let found: HashSet<_> = blocks(low >> 2, high >> 2)
                .flat_map(|cube| memory.unsure((world, cube), (low, high), floor, old))
                .collect();
            let is_free = |cell: &Cell, y: i32| cell.is_open() || (y < floor && cell.block.top <= 1.0);
            let unsure =
                blocks(low, high).filter(|at| !memory.get(world, *at, old).is_some_and(|it| is_free(it, at.y)));
            assert_eq!(found, unsure.collect(), "round {round}");
            if round % 5 == 0 {
                memory.begin_tick();
            }
        }
    }

    #[test]
    fn level_ground_is_plain_below_and_dry_above() {
        let (world, mut rng, mut level) = (WorldId(0), fastrand::Rng::with_seed(2), 0);
        let cell = |top, class| Cell::new(Block { top, ..Block::default() }, class);
        let (stone, air) = (cell(1.0, Class::Other), cell(0.0, Class::Air));
        let odd = [stone, air, cell(0.5, Class::Other), cell(0.0, Class::Water), cell(1.0, Class::Hazard)];
        for round in 0..500 {
            let mut memory = BlockMemory::default();
            let low = IVec3::new(rng.i32(-6..2), rng.i32(-6..2), rng.i32(-6..2));
            let high = low + IVec3::new(rng.i32(0..3), rng.i32(1..3), rng.i32(0..3));
            let mut expected = true;
            for at in blocks(low - 1, high + 1) {
                let usual = if at.y <= low.y { stone } else { air };
                let put = if rng.u8(..12) > 0 { Some(usual) } else { odd.get(rng.usize(..6)).copied() };
                put.into_iter().for_each(|cell| memory.insert(world, at, cell));
                let is_usual = put.is_some_and(|cell| (cell.class, cell.block.top) == (usual.class, usual.block.top));
                expected &= is_usual || at.clamp(low, high) != at;
            }
            assert_eq!(memory.is_level(world, (low, high), false), expected, "round {round}");
            memory.begin_tick();
            assert_eq!([false, true].map(|old| memory.is_level(world, (low, high), old)), [false, expected]);
            level += u32::from(expected);
        }
        assert!((100..400).contains(&level), "{level}");
    }
}
