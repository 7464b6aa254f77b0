//! The worlds of a replay: their blocks, in sections of 16 × 16 × 16, and their skies.

use std::collections::BTreeMap;

use petmind_model::world::{BoundingBox, IVec3, WorldId, WorldState};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// The number of a block's name and shape in a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct BlockId(u32);

#[derive(Default, Serialize)]
pub struct Land {
    /// Names and collision boxes, the boxes in sixteenths of a block.
    blocks: Vec<Look>,
    worlds: BTreeMap<u32, World>,
    #[serde(skip)]
    ids: FxHashMap<Look, BlockId>,
    #[serde(skip)]
    bytes: usize,
}

type Look = (String, Vec<[i8; 6]>);
/// Blocks, each with how many of it follow each other.
type Runs = Vec<(BlockId, u16)>;

#[derive(Default, Serialize)]
struct World {
    name: String,
    /// Where no section says otherwise: the y of the ground, its top layer and what lies under that.
    ground: Option<(i32, [BlockId; 2])>,
    /// The tick, the section's position and its runs of like blocks, whenever a section is new or has changed.
    sections: Vec<(u64, IVec3, Runs)>,
    /// The tick, the time of day, whether it is day and whether it rains, once a second and on every change.
    sky: Vec<(u64, i64, bool, bool)>,
    /// Where each section's latest entry is.
    #[serde(skip)]
    latest: FxHashMap<IVec3, usize>,
}

impl Land {
    pub fn block(&mut self, name: &str, boxes: impl IntoIterator<Item = BoundingBox>) -> BlockId {
        let sixteenths = |BoundingBox { min, max }| [min.x, min.y, min.z, max.x, max.y, max.z].map(|it| it * 16.0);
        let boxes = boxes.into_iter().map(|it| sixteenths(it).map(|part| part.round() as i8));
        *self.ids.entry((name.to_owned(), boxes.collect())).or_insert_with_key(|look| {
            self.bytes += 2 * (size_of::<Look>() + look.0.len() + 6 * look.1.len());
            self.blocks.push(look.clone());
            BlockId(self.blocks.len() as u32 - 1)
        })
    }

    pub fn has_world(&self, world: WorldId) -> bool {
        self.worlds.contains_key(&world.0)
    }

    /// Without a `ground`, all is unknown outside the world's sections.
    pub fn add_world(&mut self, world: WorldId, name: &str, ground: Option<(i32, [BlockId; 2])>) {
        self.worlds.insert(world.0, World { name: name.to_owned(), ground, ..World::default() });
    }

    pub fn sky(&mut self, tick: u64, state: &WorldState) {
        let sky = &mut self.worlds.entry(state.id.0).or_default().sky;
        let now = (tick, state.full_time.rem_euclid(24_000), state.is_day(), state.storm);
        if sky.last().is_none_or(|last| (now.1 - last.1).abs() >= 20 || (last.2, last.3) != (now.2, now.3)) {
            self.bytes += size_of_val(&now);
            sky.push(now);
        }
    }

    /// Says what a section holds from this tick on, at index `y * 256 + z * 16 + x`. Only a change takes room.
    pub fn section(&mut self, tick: u64, world: WorldId, section: IVec3, cells: &[BlockId]) {
        let runs: Vec<_> = cells.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u16)).collect();
        let World { sections, latest, .. } = self.worlds.entry(world.0).or_default();
        if latest.get(&section).is_none_or(|&last| sections[last].2 != runs) {
            self.bytes += size_of_val(&*runs) + 64;
            latest.insert(section, sections.len());
            sections.push((tick, section, runs));
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }
}
