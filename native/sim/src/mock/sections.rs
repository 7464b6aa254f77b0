//! Holds the blocks of one world, in sections of 16 × 16 × 16 that are made when they are first changed.

use std::ops::Range;

use once_cell::sync::OnceCell;
use petmind_engine::world::{BlockKind, IVec3};
use rustc_hash::FxHashMap;

use super::BlockState;
use crate::schematic::Schematic;

const AIR: u16 = 0;
const TOPSOIL: u16 = 1;
const BEDROCK: u16 = 2;

struct Section {
    /// Places in the palette, at index `y * 256 + z * 16 + x`.
    cells: Box<[u16]>,
    /// The cells that hold a campfire or give off light, found when they are first asked for.
    lamps: OnceCell<Vec<u16>>,
    /// The number of the last edit that touched it.
    edit: u64,
}

pub(crate) struct Sections {
    pub ground: i32,
    pub heights: Range<i32>,
    /// Nothing but air is above this.
    pub highest: i32,
    /// Counts changes of blocks.
    pub edits: u64,
    palette: Vec<BlockState>,
    /// Where the states that were placed are in the palette. The ground's own come first, and are not among them.
    places: FxHashMap<BlockKind, Vec<u16>>,
    made: FxHashMap<IVec3, Section>,
}

fn index(at: IVec3) -> usize {
    ((at.y & 15) * 256 + (at.z & 15) * 16 + (at.x & 15)) as usize
}

/// Every point of a box, with x changing fastest.
pub(super) fn within(low: IVec3, high: IVec3) -> impl Iterator<Item = IVec3> {
    (low.y..=high.y)
        .flat_map(move |y| (low.z..=high.z).flat_map(move |z| (low.x..=high.x).map(move |x| IVec3::new(x, y, z))))
}

impl Sections {
    pub fn new(heights: Range<i32>, ground: i32, topsoil: BlockState, below: BlockState) -> Self {
        let palette = vec![BlockState::default(), topsoil, below];
        Self {
            ground,
            heights,
            highest: ground,
            edits: 0,
            palette,
            places: Default::default(),
            made: Default::default(),
        }
    }

    fn untouched(&self, y: i32) -> u16 {
        match y {
            _ if y > self.ground || !self.heights.contains(&y) => AIR,
            _ if y == self.ground => TOPSOIL,
            _ => BEDROCK,
        }
    }

    /// The top layer of the ground, and what lies under it.
    pub fn soil(&self) -> [&BlockState; 2] {
        [self.ground, self.ground.saturating_sub(1)].map(|y| &self.palette[usize::from(self.untouched(y))])
    }

    pub fn get(&self, at: IVec3) -> &BlockState {
        let place = self.made.get(&(at >> 4)).map_or_else(|| self.untouched(at.y), |section| section.cells[index(at)]);
        &self.palette[usize::from(place)]
    }

    pub fn fill(&mut self, from: IVec3, to: IVec3, state: BlockState) {
        let place = self.place(state);
        self.edit(from.min(to), from.max(to), |_, row| row.fill(place));
    }

    /// Puts a build's lowest corner at `low`.
    pub fn paste(&mut self, low: IVec3, build: &Schematic) {
        let places: Vec<_> = build.palette.iter().map(|state| state.map(|state| self.place(state))).collect();
        self.edit(low, low + build.size - 1, |start, row| {
            for (cell, x) in row.iter_mut().zip(start.x..) {
                *cell = places[build.cell(start.with_x(x) - low)].unwrap_or(*cell);
            }
        });
    }

    fn place(&mut self, state: BlockState) -> u16 {
        let places = self.places.entry(state.block.kind).or_default();
        places.iter().copied().find(|place| self.palette[usize::from(*place)] == state).unwrap_or_else(|| {
            let place = self.palette.len() as u16;
            self.palette.push(state);
            places.push(place);
            place
        })
    }

    /// Hands over the part of a box that is inside the world, in runs along x with the position of each one's start.
    fn edit(&mut self, low: IVec3, high: IVec3, mut change: impl FnMut(IVec3, &mut [u16])) {
        self.edits += 1;
        let (low, high) = (low.with_y(low.y.max(self.heights.start)), high.with_y(high.y.min(self.heights.end - 1)));
        if low.y > high.y {
            return;
        }
        self.highest = self.highest.max(high.y);
        for key in within(low >> 4, high >> 4) {
            let layers: [u16; 16] = std::array::from_fn(|y| self.untouched(key.y * 16 + y as i32));
            let section = self.made.entry(key).or_insert_with(|| Section {
                cells: layers.map(|place| [place; 256]).as_flattened().into(),
                lamps: OnceCell::new(),
                edit: 0,
            });
            (section.lamps, section.edit) = (OnceCell::new(), self.edits);
            let (low, high) = (low.max(key << 4), high.min((key << 4) + 15));
            for start in within(low, high.with_x(low.x)) {
                change(start, &mut section.cells[index(start)..=index(start.with_x(high.x))]);
            }
        }
    }

    /// The campfires and light sources that were placed in the sections that a box touches.
    pub fn lamps(&self, low: IVec3, high: IVec3) -> impl Iterator<Item = IVec3> {
        let made = within(low >> 4, high >> 4).filter_map(|key| Some((key, self.made.get(&key)?)));
        made.flat_map(|(key, section)| {
            let is_lamp = |cell: &u16| {
                let place = section.cells[usize::from(*cell)];
                let state = &self.palette[usize::from(place)];
                place > BEDROCK && (state.is_campfire() || state.light() > 0)
            };
            let lamps = section.lamps.get_or_init(|| (0..4096).filter(is_lamp).collect());
            lamps
                .iter()
                .map(|cell| i32::from(*cell))
                .map(move |i| (key << 4) + IVec3::new(i % 16, i / 256, i / 16 % 16))
        })
    }

    /// The sections that were changed after this edit, in a fixed order, with each cell's place in the palette.
    pub fn changed_since(&self, edit: u64) -> Vec<(IVec3, &[u16])> {
        let changed = self.made.iter().filter(|(_, section)| section.edit > edit);
        let mut changed: Vec<_> = changed.map(|(key, section)| (*key, &*section.cells)).collect();
        changed.sort_by_key(|(key, _)| key.to_array());
        changed
    }
}
