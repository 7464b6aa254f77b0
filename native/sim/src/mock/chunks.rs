//! The chunks of the mock world that load while the engine watches, and their persistent data.

use std::collections::{BTreeMap, BTreeSet};

use petmind_engine::world::{IVec2, LoadedChunk, WorldId};

use super::{Dimension, Loading};

/// How many chunks of one area are reported.
const MAX_AREA: usize = 4225;

/// A world's number, and a chunk's x and z.
type Key = (WorldId, [i32; 2]);

/// A chunk counts as generated when it is first seen loaded, within a player's view distance or in an area that the
/// scene has loaded. One that has data is old.
#[derive(Default)]
pub struct Chunks {
    data: BTreeMap<Key, BTreeMap<String, String>>,
    /// Those that were loaded at the last look; `None` while nobody watches.
    loaded: Option<BTreeSet<Key>>,
    generated: BTreeSet<Key>,
}

impl Chunks {
    /// A chunk's persistent data, by namespaced key.
    pub fn data(&mut self, world: WorldId, chunk: IVec2) -> &mut BTreeMap<String, String> {
        self.data.entry((world, chunk.into())).or_default()
    }

    pub(super) fn get(&self, world: WorldId, chunk: IVec2, key: &str) -> Option<String> {
        self.data.get(&(world, chunk.into()))?.get(key).cloned()
    }

    pub(super) fn watch(&mut self, on: bool) {
        self.loaded = on.then(BTreeSet::new);
    }

    pub(super) fn take(&mut self, dimensions: &[Dimension]) -> Vec<LoadedChunk> {
        let Some(before) = self.loaded.take() else { return Vec::new() };
        let mut now: BTreeSet<Key> = self.data.keys().copied().collect();
        for (world, dimension) in (0..).map(WorldId).zip(dimensions) {
            let views = dimension.viewers.iter().filter_map(|&at| dimension.view_distance.map(|it| (at - it, at + it)));
            for (low, high) in views.chain(dimension.loading.iter().map(|&(low, high, _)| (low, high))) {
                let area = (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |z| (world, [x, z])));
                now.extend(area.take(MAX_AREA));
            }
        }
        now.retain(|&(world, chunk)| dimensions[world.0 as usize].loading(chunk.into()) != Loading::Unloaded);
        let loads = now.difference(&before).map(|&key| {
            let fresh = self.generated.insert(key) && !self.data.contains_key(&key);
            LoadedChunk { world: key.0, chunk: key.1.into(), fresh }
        });
        let loads = loads.collect();
        self.loaded = Some(now);
        loads
    }
}
