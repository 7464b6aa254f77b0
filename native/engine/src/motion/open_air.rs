//! A short memory of the blocks that held nothing, so that flyers in the open seldom ask the host.

use rustc_hash::FxHashMap;

use super::terrain::Terrain;
use crate::world::{IVec3, WorldId};

/// For how many ticks a block is taken to be still open. Lava takes as long to flow one block in the Nether.
pub(super) const TRUSTED_TICKS: u64 = 10;

/// Cubes of 4 × 4 × 4 blocks: when the first of them was seen, and a bit for each that was open.
#[derive(Default)]
pub(super) struct OpenAir(FxHashMap<(WorldId, IVec3), (u64, u64)>);

impl OpenAir {
    pub fn sweep(&mut self, tick: u64) {
        if tick.is_multiple_of(TRUSTED_TICKS) {
            self.0.retain(|_, (since, _)| tick < *since + TRUSTED_TICKS);
        }
    }
}

/// Whether a block has no collision shape and is no hazard, or was so a moment ago.
pub(super) fn was_open(terrain: &mut Terrain<'_>, at: IVec3) -> bool {
    let (tick, cube) = (terrain.cache.tick, (terrain.world, at >> 2));
    let bit = 1 << (at & 3).dot(IVec3::new(1, 4, 16));
    let known = terrain.cache.open_air.0.get(&cube).copied().filter(|(since, _)| tick < since + TRUSTED_TICKS);
    let (since, open) = known.unwrap_or((tick, 0));
    if open & bit != 0 {
        return true;
    }
    let is_open = terrain.cell(at).is_open();
    if is_open {
        terrain.cache.open_air.0.insert(cube, (since, open | bit));
    }
    is_open
}
