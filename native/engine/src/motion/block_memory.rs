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
    /// Their places in the palette.
    cells: [u16; 64],
}

impl Cube {
    const EMPTY: Self = Self { until: 0, tick: 0, fresh: 0, lasting: 0, cells: [0; 64] };
}

#[derive(Default)]
pub(super) struct BlockMemory {
    /// The ticks begun so far.
    tick: u64,
    cubes: Vec<Cube>,
    places: FxHashMap<Place, usize>,
    unused: Vec<usize>,
    /// The cube of the last question, which the next is mostly about too.
    last: Option<(Place, usize)>,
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
            self.last = None;
        }
    }

    /// A block that was read in this tick or, if `old` ones will do, a moment ago.
    #[inline(always)]
    pub fn get(&mut self, world: WorldId, at: IVec3, old: bool) -> Option<&Cell> {
        let cube = self.find((world, at >> 2))?;
        let cube = &self.cubes[cube];
        let fresh = if cube.tick == self.tick { cube.fresh } else { 0 };
        let lasting = if old && self.tick < cube.until { cube.lasting } else { 0 };
        ((fresh | lasting) >> index(at) & 1 == 1).then(|| &self.palette[usize::from(cube.cells[index(at)])])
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
        cube.lasting = if cell.is_lasting() { cube.lasting | bit } else { cube.lasting & !bit };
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
        if self.last.is_none_or(|(last, _)| last != place) {
            self.last = Some((place, *self.places.get(&place)?));
        }
        self.last.map(|(_, cube)| cube)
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
