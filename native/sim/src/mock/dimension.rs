//! The blocks of one world: flat ground, and whatever a scene has put on or in it.

use std::collections::BTreeSet;

use petmind_engine::world::{DVec3, Environment, IVec2, IVec3, WorldState};
use rustc_hash::FxHashMap;

use super::BlockState;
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

const AIR: u16 = 0;
const TOPSOIL: u16 = 1;
const BEDROCK: u16 = 2;

pub(crate) struct Dimension {
    pub name: String,
    pub ground: i32,
    /// Chunks farther than this from every player are unloaded.
    pub view_distance: Option<i32>,
    pub time_passes: bool,
    /// The chunks that players stand in.
    pub viewers: Vec<IVec2>,
    /// Boxes by their lowest and highest corners. In both lists the last match wins.
    pub biomes: Vec<(IVec3, IVec3, Biome)>,
    pub loading: Vec<(IVec2, IVec2, Loading)>,
    pub biome: Biome,
    /// Counts changes of blocks.
    pub edits: u64,
    heights: std::ops::Range<i32>,
    highest: i32,
    palette: Vec<BlockState>,
    sections: FxHashMap<IVec3, Box<[u16]>>,
    /// Campfires, and blocks that give off light.
    lamps: BTreeSet<[i32; 3]>,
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
            ground,
            view_distance: None,
            time_passes: true,
            viewers: Vec::new(),
            biomes: Vec::new(),
            loading: Vec::new(),
            biome: game::biome(biome).expect("a built-in biome"),
            edits: 0,
            heights: state.min_y..state.max_y,
            highest: ground,
            palette: vec![BlockState::default(), topsoil.unwrap_or_else(|| block(top)), block(below)],
            sections: FxHashMap::default(),
            lamps: BTreeSet::new(),
        }
    }

    fn untouched(&self, y: i32) -> u16 {
        match y {
            _ if y > self.ground || !self.heights.contains(&y) => AIR,
            _ if y == self.ground => TOPSOIL,
            _ => BEDROCK,
        }
    }

    /// The top layer of the ground.
    pub fn topsoil(&self) -> &BlockState {
        &self.palette[usize::from(self.untouched(self.ground))]
    }

    fn index(at: IVec3) -> usize {
        ((at.y & 15) * 256 + (at.z & 15) * 16 + (at.x & 15)) as usize
    }

    pub fn get(&self, at: IVec3) -> &BlockState {
        let entry = self.sections.get(&(at >> 4)).map_or_else(|| self.untouched(at.y), |cells| cells[Self::index(at)]);
        &self.palette[usize::from(entry)]
    }

    pub fn fill(&mut self, from: IVec3, to: IVec3, state: BlockState) {
        let entry = self.palette.iter().position(|known| *known == state).unwrap_or_else(|| {
            self.palette.push(state);
            self.palette.len() - 1
        });
        let lamp = state.is_campfire() || state.light() > 0;
        let (low, high) = (from.min(to), from.max(to));
        self.lamps.retain(|at| IVec3::from(*at).clamp(low, high) != IVec3::from(*at));
        for y in low.y.max(self.heights.start)..=high.y.min(self.heights.end - 1) {
            for at in (low.z..=high.z).flat_map(|z| (low.x..=high.x).map(move |x| IVec3::new(x, y, z))) {
                self.section_mut(at >> 4)[Self::index(at)] = entry as u16;
                if lamp {
                    self.lamps.insert(at.to_array());
                }
            }
            self.highest = self.highest.max(y);
        }
        self.edits += 1;
    }

    fn section_mut(&mut self, section: IVec3) -> &mut [u16] {
        if !self.sections.contains_key(&section) {
            let cells = (0..4096).map(|index| self.untouched(section.y * 16 + index / 256)).collect();
            self.sections.insert(section, cells);
        }
        self.sections.get_mut(&section).expect("just made")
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
        (self.heights.start..=self.highest).rev().find(|&y| test(self.get(IVec3::new(column.x, y, column.y))))
    }

    pub fn biome_at(&self, at: IVec3) -> Biome {
        self.biomes.iter().rev().find(|(low, high, _)| at.clamp(*low, *high) == at).map_or(self.biome, |area| area.2)
    }

    /// The campfires and light sources in a band of x.
    pub fn lamps(&self, from_x: i32, to_x: i32) -> impl Iterator<Item = IVec3> {
        self.lamps.range([from_x, i32::MIN, i32::MIN]..=[to_x, i32::MAX, i32::MAX]).map(|at| IVec3::from(*at))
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
        let sky = open_sky - (at.y.max(self.heights.start)..=self.highest).map(shade).sum::<i32>();
        let lamplight =
            |lamp: IVec3| i64::from(self.get(lamp).light()) - (lamp.as_i64vec3() - at.as_i64vec3()).abs().element_sum();
        let lamps = self.lamps(at.x.saturating_sub(14), at.x.saturating_add(14)).map(lamplight);
        lamps.fold(i64::from(sky), i64::max).clamp(0, 15) as u8
    }

    /// Every column of a section that a scene has touched, in a fixed order.
    pub fn touched_columns(&self) -> impl Iterator<Item = IVec2> {
        let chunks: BTreeSet<_> = self.sections.keys().map(|section| (section.x, section.z)).collect();
        chunks.into_iter().flat_map(|(x, z)| (0..256).map(move |i| IVec2::new(x * 16 + i % 16, z * 16 + i / 16)))
    }
}
