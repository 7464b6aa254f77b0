//! The blocks around a recorded pet: its own section and the 26 that touch it, at most one section a tick.

use petmind_replay::{BlockId, Land};
use rustc_hash::FxHashMap;

use crate::world::{BlockKind, BoundingBox, DVec3, Host, IVec3, Location, ShapeId, WorldId};

/// How often a section is read again: the pet's own, and the others.
const REFRESH_TICKS: (u64, u64) = (20, 200);
/// How many blocks of one section are asked for their shapes. The rest take that of the first of their kind.
const MAX_SHAPES: usize = 1024;

/// A kind of block, as the first of it that was met.
#[derive(Clone, Copy)]
struct Sample {
    id: BlockId,
    /// Others of its kind can have other shapes.
    varies: bool,
}

#[derive(Default)]
pub(super) struct Surroundings {
    /// The tick at which each section was last read.
    read: FxHashMap<(WorldId, IVec3), u64>,
    samples: FxHashMap<BlockKind, Sample>,
    shaped: FxHashMap<(BlockKind, Option<ShapeId>), Sample>,
}

impl Surroundings {
    pub fn record(&mut self, host: &mut dyn Host, land: &mut Land, tick: u64, Location { world, at, .. }: Location) {
        let Some(state) = host.worlds().iter().find(|state| state.id == world).copied() else { return };
        if !land.has_world(world) {
            land.add_world(world, &host.world_name(world).map(|known| known.name).unwrap_or_default(), None);
        }
        land.sky(tick, &state);

        let own = at.floor().as_ivec3() >> 4_i32;
        let around = (0..27).map(|i| own + IVec3::new(i % 3, i / 3 % 3, i / 9) - 1);
        let due =
            around.filter(|section| (state.min_y..state.max_y).contains(&(section.y * 16))).filter_map(|section| {
                let period = if section == own { REFRESH_TICKS.0 } else { REFRESH_TICKS.1 };
                let last = self.read.get(&(world, section)).copied();
                let distance = (section.as_dvec3() * 16.0 + 8.0).distance_squared(at) as u32;
                last.is_none_or(|last| tick >= last + period).then_some(((last, distance), section))
            });
        let Some((_, section)) = due.min_by_key(|(rank, _)| *rank) else { return };
        self.read.insert((world, section), tick);
        if let Some(cells) = self.cells(host, land, world, section) {
            land.section(tick, world, section, &cells);
        }
    }

    /// `None` when the section is not loaded.
    fn cells(&mut self, host: &mut dyn Host, land: &mut Land, world: WorldId, section: IVec3) -> Option<Vec<BlockId>> {
        let (kinds, mut asked) = (host.section(world, section)?, 0);
        let cell = |(kind, i): (BlockKind, i32)| match self.samples.get(&kind) {
            Some(sample) if !sample.varies || asked >= MAX_SHAPES => Some(sample.id),
            _ => {
                asked += 1;
                let at = section * 16 + IVec3::new(i % 16, i / 256, i / 16 % 16);
                let sample = self.sample(host, land, world, at)?;
                self.samples.entry(kind).or_insert(sample);
                Some(sample.id)
            }
        };
        kinds.into_iter().zip(0..).map(cell).collect()
    }

    fn sample(&mut self, host: &mut dyn Host, land: &mut Land, world: WorldId, at: IVec3) -> Option<Sample> {
        let (block, shape) = host.shaped_block(world, at)?;
        Some(*self.shaped.entry((block.kind, shape)).or_insert_with(|| {
            let name = host.block_name(block.kind);
            let column =
                BoundingBox { min: DVec3::Y * f64::from(block.bottom), max: DVec3::ONE.with_y(block.top.into()) };
            let boxes = shape.and_then(|shape| host.shape(shape));
            let boxes = boxes.unwrap_or_else(|| Vec::from_iter((block.top > 0.0).then_some(column)));
            // A double slab is a cube, and an open gate or thin snow has no shape at all.
            let varies = ["_slab", "_gate", "snow"].iter().any(|end| name.ends_with(end))
                || boxes.iter().any(|part| (part.min, part.max) != (DVec3::ZERO, DVec3::ONE));
            Sample { id: land.block(&name, boxes), varies }
        }))
    }
}
