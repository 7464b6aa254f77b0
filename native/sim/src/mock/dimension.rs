//! One world: its blocks, biomes, light and loaded chunks.

use petmind_engine::world::{DVec3, Environment, IVec2, IVec3, WorldState};

use super::BlockState;
use super::sections::Sections;
use crate::game::{self, Biome};

/// How far the server has loaded a chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loading {
    Ticking,
    /// Its blocks can be read, and its entities stand still.
    Frozen,
    Unloaded,
}

pub(crate) fn chunk_of(at: IVec3) -> IVec2 {
    IVec2::new(at.x >> 4, at.z >> 4)
}

pub(crate) fn cell_of(at: DVec3) -> IVec3 {
    at.floor().as_ivec3()
}

pub(crate) struct Dimension {
    pub name: String,
    /// Chunks farther than this from every player are unloaded.
    pub view_distance: Option<i32>,
    pub time_passes: bool,
    /// The chunks that players stand in.
    pub viewers: Vec<IVec2>,
    /// Boxes by their lowest and highest corners. In both lists the last match wins.
    pub biomes: Vec<(IVec3, IVec3, Biome)>,
    pub loading: Vec<(IVec2, IVec2, Loading)>,
    pub biome: Biome,
    pub blocks: Sections,
}

impl Dimension {
    pub fn new(name: &str, state: &WorldState, ground: i32, topsoil: Option<BlockState>) -> Self {
        let (top, below, biome) = match state.environment {
            Environment::Nether => ("netherrack", "netherrack", "nether_wastes"),
            Environment::TheEnd => ("end_stone", "end_stone", "the_end"),
            Environment::Normal | Environment::Custom => ("grass_block", "stone", "plains"),
        };
        let block = |name: &str| name.parse().expect("a built-in block");
        Self {
            name: name.to_owned(),
            view_distance: None,
            time_passes: true,
            viewers: Vec::new(),
            biomes: Vec::new(),
            loading: Vec::new(),
            biome: game::biome(biome).expect("a built-in biome"),
            blocks: Sections::new(
                state.min_y..state.max_y,
                ground,
                topsoil.unwrap_or_else(|| block(top)),
                block(below),
            ),
        }
    }

    /// A block as it was set.
    pub fn get(&self, at: IVec3) -> &BlockState {
        self.blocks.get(at)
    }

    pub fn loading(&self, chunk: IVec2) -> Loading {
        let seen = |reach| self.viewers.iter().any(|viewer| (*viewer - chunk).abs().max_element() <= reach);
        match self.loading.iter().rev().find(|(low, high, _)| chunk.clamp(*low, *high) == chunk) {
            Some((_, _, loading)) => *loading,
            None if self.view_distance.is_none_or(seen) => Loading::Ticking,
            None => Loading::Unloaded,
        }
    }

    /// The highest block of a column that passes a test.
    pub fn topmost(&self, column: IVec2, test: impl Fn(&BlockState) -> bool) -> Option<i32> {
        (self.blocks.heights.start..=self.blocks.highest)
            .rev()
            .find(|&y| test(self.get(IVec3::new(column.x, y, column.y))))
    }

    pub fn biome_at(&self, at: IVec3) -> &Biome {
        self.biomes.iter().rev().find(|(low, high, _)| at.clamp(*low, *high) == at).map_or(&self.biome, |area| &area.2)
    }

    /// Sky light falls straight down, and a lamp's light fades by distance whatever is in its way.
    pub fn light(&self, at: IVec3, world: &WorldState) -> u8 {
        let open_sky: i32 = match world.environment {
            Environment::Normal if !world.is_day() => 4,
            Environment::Normal if world.storm => 12,
            Environment::Normal => 15,
            _ => 0,
        };
        let shade = |y| match self.get(at.with_y(y)) {
            state if state.is_water() || state.name().ends_with("leaves") => 1,
            state if state.stops_sky_light() => 15,
            _ => 0,
        };
        let sky = open_sky - (at.y.max(self.blocks.heights.start)..=self.blocks.highest).map(shade).sum::<i32>();
        let lamplight =
            |lamp: IVec3| i64::from(self.get(lamp).light()) - (lamp.as_i64vec3() - at.as_i64vec3()).abs().element_sum();
        let lamps =
            self.blocks.lamps(at.saturating_sub(IVec3::splat(14)), at.saturating_add(IVec3::splat(14))).map(lamplight);
        lamps.fold(i64::from(sky), i64::max).clamp(0, 15) as u8
    }
}
