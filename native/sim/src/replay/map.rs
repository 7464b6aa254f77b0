//! The mock world's blocks and skies, for a replay.

use petmind_engine::world::{Blocks, IVec3, WorldId};
use petmind_replay::{BlockId, Land};
use rustc_hash::FxHashMap;

use crate::mock::{BlockState, MockWorld};

/// For each world, the last edit that has been recorded.
#[derive(Default)]
pub(super) struct Map(FxHashMap<WorldId, u64>);

fn block(land: &mut Land, state: &BlockState) -> BlockId {
    let out = if state.is_campfire() && !state.block.lit { "unlit " } else { "" };
    land.block(&format!("{out}{}", state.name()), state.boxes())
}

impl Map {
    pub fn record(&mut self, world: &MockWorld, land: &mut Land) {
        for state in world.worlds() {
            let dimension = world.dimension(state.id);
            if !land.has_world(state.id) {
                let soil = dimension.blocks.soil().map(|state| block(land, state));
                land.add_world(state.id, &dimension.name, Some((dimension.blocks.ground, soil)));
            }
            land.sky(world.tick(), state);
            let seen = self.0.insert(state.id, dimension.blocks.edits).unwrap_or(0);
            if seen == dimension.blocks.edits {
                continue;
            }
            for (section, places) in dimension.blocks.changed_since(seen) {
                let mut cells = Vec::with_capacity(places.len());
                for run in places.chunk_by(|a, b| a == b) {
                    let (start, end) = (cells.len(), cells.len() + run.len());
                    let at = |i: usize| (section << 4) + IVec3::new(i as i32 % 16, i as i32 / 256, i as i32 / 16 % 16);
                    let first = dimension.get(at(start));
                    // Fences and their like take their shapes from their neighbours.
                    if first.boxes().all(|it| it.min.max_element() == 0.0 && it.max.min_element() == 1.0) {
                        cells.resize(end, block(land, first));
                    } else {
                        cells.extend((start..end).map(|i| block(land, &dimension.fitted(at(i)))));
                    }
                }
                land.section(world.tick(), state.id, section, &cells);
            }
        }
    }
}
