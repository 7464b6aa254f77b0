//! Every type of block, the states that it has, and their collision shapes.

use once_cell::sync::Lazy;
use petmind_engine::world::{BlockKind, BoundingBox, DVec3, Registry};
use rustc_hash::FxHashMap;

use super::{figure, resolve, rows, uncommented};

pub(crate) struct BlockType {
    pub name: &'static str,
    pub light: u8,
    pub last_stage: u8,
    pub states: &'static States,
}

/// The states of a type. They are numbered from 0, with the last property changing fastest.
pub(crate) struct States {
    pub properties: Vec<Property>,
    pub default: u16,
    /// One for each state, or one for all.
    shapes: Vec<u16>,
}

pub(crate) struct Property {
    pub name: &'static str,
    pub values: Vec<&'static str>,
    /// How far apart the numbers of two states are that differ by one step of this property.
    stride: usize,
}

static BLOCKS: Lazy<Vec<BlockType>> = Lazy::new(|| {
    let block = |row: Vec<&'static str>| BlockType {
        name: row[0],
        light: figure(row[1]),
        last_stage: figure(row[2]),
        states: &STATES[figure::<usize>(row[3])],
    };
    rows(Registry::Block).map(block).collect()
});

static KINDS: Lazy<FxHashMap<&str, BlockKind>> =
    Lazy::new(|| BLOCKS.iter().zip(0..).map(|(block, number)| (block.name, BlockKind(number))).collect());

static STATES: Lazy<Vec<States>> =
    Lazy::new(|| uncommented(include_str!("../../data/states.txt")).map(States::read).collect());

static SHAPES: Lazy<Vec<Vec<BoundingBox>>> = Lazy::new(|| {
    let corners = |text: &str| {
        let parts: Vec<f64> = text.split(',').map(|part| figure::<f64>(part) / 32.0).collect();
        BoundingBox { min: DVec3::from_slice(&parts), max: DVec3::from_slice(&parts[3..]) }
    };
    let shape = |line: &str| line.split(' ').filter(|word| *word != "-").map(corners).collect();
    uncommented(include_str!("../../data/shapes.txt")).map(shape).collect()
});

impl States {
    fn read(line: &'static str) -> Self {
        let (described, shapes) = line.split_once(": ").expect("a row of states has a colon");
        let (mut properties, mut default, mut stride) = (Vec::new(), 0, 1);
        for (name, values) in described.rsplit(' ').filter_map(|word| word.split_once('=')) {
            default += stride * values.split(',').take_while(|value| !value.starts_with('*')).count();
            let values: Vec<_> = values.split(',').map(|value| value.trim_start_matches('*')).collect();
            let count = values.len();
            properties.insert(0, Property { name, values, stride });
            stride *= count;
        }
        Self { properties, default: default as u16, shapes: shapes.split(' ').map(figure).collect() }
    }

    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }

    /// The number of a state's collision shape.
    pub fn shape(&self, state: u16) -> u16 {
        *self.shapes.get(usize::from(state)).unwrap_or(&self.shapes[0])
    }
}

impl Property {
    fn position(&self, state: u16) -> usize {
        usize::from(state) / self.stride % self.values.len()
    }

    pub fn get(&self, state: u16) -> &'static str {
        self.values[self.position(state)]
    }

    /// The state that differs only in having this value; `None` when there is no such value.
    pub fn set(&self, state: u16, value: &str) -> Option<u16> {
        let wanted = self.values.iter().position(|known| *known == value)?;
        Some((usize::from(state) - self.position(state) * self.stride + wanted * self.stride) as u16)
    }
}

pub(crate) fn block_type(kind: BlockKind) -> &'static BlockType {
    BLOCKS.get(usize::from(kind.0)).unwrap_or(&BLOCKS[0])
}

/// The kind with exactly this name, without `minecraft:`.
pub(crate) fn known_block(name: &str) -> Option<BlockKind> {
    KINDS.get(name).copied()
}

pub(crate) fn block_kind(name: &str) -> Result<BlockKind, String> {
    known_block(name).map_or_else(|| resolve(Registry::Block, name).map(|name| KINDS[name]), Ok)
}

/// The boxes of a collision shape, from its block's lowest corner.
pub(crate) fn shape(number: usize) -> Option<&'static [BoundingBox]> {
    SHAPES.get(number).map(Vec::as_slice)
}
