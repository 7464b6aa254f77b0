//! The mock world's answers about worlds and blocks.

use petmind_engine::world::{
    Block, BlockKind, Blocks, BoundingBox, Climate, DVec3, IVec2, IVec3, LoadedChunk, Location, ShapeId, WorldId,
    WorldName, WorldState,
};

use super::{BlockState, Call, Dimension, Loading, MockWorld, Refusal, chunk_of, stable_id};
use crate::game;
use crate::trace::Effect;

/// How the names of blocks end, and the kind of sound that they make.
const STEP_SOUNDS: [(&str, &str); 12] = [
    ("grass_block", "grass"),
    ("leaves", "grass"),
    ("dirt", "gravel"),
    ("gravel", "gravel"),
    ("sand", "sand"),
    ("snow", "snow"),
    ("snow_block", "snow"),
    ("ice", "glass"),
    ("glass", "glass"),
    ("planks", "wood"),
    ("log", "wood"),
    ("wool", "wool"),
];

impl MockWorld {
    /// Fills a box, given by two opposite corners.
    pub fn fill(&mut self, world: WorldId, from: IVec3, to: IVec3, state: BlockState) {
        self.dimensions[world.0 as usize].blocks.fill(from, to, state);
    }

    /// A block as it was set, loaded or not.
    pub fn block_state(&self, world: WorldId, at: IVec3) -> BlockState {
        *self.dimension(world).get(at)
    }

    /// Loads, freezes or unloads the chunks that a box of blocks touches.
    pub fn set_loading(&mut self, world: WorldId, from: IVec3, to: IVec3, loading: Loading) {
        let area = (chunk_of(from.min(to)), chunk_of(from.max(to)), loading);
        self.dimensions[world.0 as usize].loading.push(area);
    }

    fn loaded(&mut self, call: Call, world: WorldId, chunk: IVec2) -> Option<&Dimension> {
        self.attempt(call)?;
        self.dimensions.get(world.0 as usize).filter(|dimension| dimension.loading(chunk) != Loading::Unloaded)
    }
}

impl Blocks for MockWorld {
    fn worlds(&self) -> &[WorldState] {
        &self.states
    }

    fn world_name(&mut self, world: WorldId) -> Option<WorldName> {
        let name = &self.dimensions.get(world.0 as usize)?.name;
        Some(WorldName { name: name.clone(), uuid: stable_id("world", name) })
    }

    fn block(&mut self, world: WorldId, at: IVec3) -> Option<Block> {
        self.shaped_block(world, at).map(|(block, _)| block)
    }

    fn shaped_block(&mut self, world: WorldId, at: IVec3) -> Option<(Block, Option<ShapeId>)> {
        let state = self.loaded(Call::Block, world, chunk_of(at))?.fitted(at);
        Some((state.block, state.shape()))
    }

    fn is_air(&mut self, world: WorldId, low: IVec3, high: IVec3) -> bool {
        (low.x..=high.x).flat_map(|x| (low.z..=high.z).map(move |z| low.with_x(x).with_z(z))).all(|column| {
            self.loaded(Call::Block, world, chunk_of(column)).is_some_and(|dimension| {
                (low.y..=high.y)
                    .all(|y| matches!(dimension.get(column.with_y(y)).name(), "air" | "cave_air" | "void_air"))
            })
        })
    }

    fn shape(&mut self, shape: ShapeId) -> Option<Vec<BoundingBox>> {
        game::shape(shape.0 as usize).map(<[_]>::to_vec)
    }

    fn block_name(&mut self, kind: BlockKind) -> String {
        game::block_type(kind).name.to_owned()
    }

    fn section(&mut self, world: WorldId, section: IVec3) -> Option<Vec<BlockKind>> {
        let dimension = self.loaded(Call::Section, world, IVec2::new(section.x, section.z))?;
        let kind = |i: i32| dimension.get((section << 4) + IVec3::new(i % 16, i / 256, i / 16 % 16)).block.kind;
        Some((0..4096).map(kind).collect())
    }

    fn campfires(&mut self, world: WorldId, chunk: IVec2) -> Option<Vec<IVec3>> {
        let dimension = self.loaded(Call::Campfires, world, chunk)?;
        let (corner, heights) = (IVec3::new(chunk.x, 0, chunk.y) * 16, &dimension.blocks.heights);
        let lamps = dimension.blocks.lamps(corner.with_y(heights.start), corner.with_y(heights.end - 1));
        let mut fires: Vec<_> = lamps.filter(|at| dimension.get(*at).is_campfire()).collect();
        fires.sort_by_key(IVec3::to_array);
        Some(fires)
    }

    fn surface(&mut self, world: WorldId, column: IVec2) -> Option<i32> {
        let top = self.loaded(Call::Surface, world, column >> 4)?.topmost(column, BlockState::stops_rain);
        Some(top.unwrap_or(self.states[world.0 as usize].min_y - 1))
    }

    fn climate(&mut self, world: WorldId, at: IVec3) -> Option<Climate> {
        let state = *self.states.get(world.0 as usize)?;
        let dimension = self.loaded(Call::Climate, world, chunk_of(at))?;
        let biome = dimension.biome_at(at);
        let chill = (f64::from(at.y) - 80.0).max(0.0) * 0.05 / 40.0;
        let light = dimension.light(at, &state);
        Some(Climate { biome: biome.name.clone(), temperature: biome.temperature - chill, light })
    }

    fn chunk_ticks(&mut self, world: WorldId, chunk: IVec2) -> bool {
        self.loaded(Call::ChunkTicks, world, chunk).is_some_and(|world| world.loading(chunk) == Loading::Ticking)
    }

    fn border(&mut self, world: WorldId) -> Option<BoundingBox> {
        self.riding.borders.get(&world).copied()
    }

    fn grow(&mut self, world: WorldId, at: IVec3) -> bool {
        let Some(&plant) = self.loaded(Call::Grow, world, chunk_of(at)).map(|world| world.get(at)) else {
            return false;
        };
        let grows = plant.block.can_grow && !self.refusals.contains(&Refusal::Grow);
        if grows {
            self.fill(world, at, at, plant.at_age(plant.age + 1));
            self.record_effect(None, Effect::new("grow").named(plant.name()).amount(plant.age + 1).at(at.as_dvec3()));
        }
        grows
    }

    fn particles(&mut self, at: Location, name: &str, count: u32, _spread: DVec3) {
        if self.attempt(Call::Particles).is_some() {
            self.record_effect(None, Effect::new("particles").named(name).amount(count).at(at.at));
        }
    }

    fn sound(&mut self, at: Location, key: &str, volume: f32, _pitch: f32) {
        if self.attempt(Call::Sound).is_some() {
            self.record_effect(None, Effect::new("sound").named(key).amount(volume).at(at.at));
        }
    }

    /// It knows the commonest kinds of ground, and takes the rest for stone.
    fn step_sound(&mut self, world: WorldId, at: IVec3) -> Option<String> {
        let name = self.loaded(Call::Block, world, chunk_of(at))?.get(at).name();
        let kind = STEP_SOUNDS.iter().find(|(ending, _)| name.ends_with(ending)).map_or("stone", |&(_, kind)| kind);
        (name != "air").then(|| format!("block.{kind}.step"))
    }

    fn watch_chunks(&mut self, on: bool) {
        self.chunks.watch(on);
    }

    fn take_loaded_chunks(&mut self) -> Vec<LoadedChunk> {
        self.chunks.take(&self.dimensions)
    }

    fn chunk_data(&mut self, world: WorldId, chunk: IVec2, key: &str) -> Option<String> {
        self.loaded(Call::Block, world, chunk)?;
        self.chunks.get(world, chunk, key)
    }

    fn set_chunk_data(&mut self, world: WorldId, chunk: IVec2, key: &str, text: &str) -> bool {
        let loaded = self.loaded(Call::Block, world, chunk).is_some();
        if loaded {
            self.chunks.data(world, chunk).insert(key.to_owned(), text.to_owned());
        }
        loaded
    }
}
