//! Worlds and their blocks.

use super::{BoundingBox, DVec3, IVec2, IVec3, Location, Uuid};

/// The host's number for a world. A number is never given to a different world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WorldId(pub u32);

/// What a world is called, by people and in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorldName {
    pub name: String,
    pub uuid: Uuid,
}

/// The kind of a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Environment {
    #[default]
    Normal,
    Nether,
    TheEnd,
    Custom,
}

/// A loaded world at the start of this tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldState {
    pub id: WorldId,
    pub environment: Environment,
    /// Ticks since the first dawn; the time of day is this modulo 24,000.
    pub full_time: i64,
    pub storm: bool,
    /// The mob-spawning game rule.
    pub mob_spawning: bool,
    /// The lowest block's y.
    pub min_y: i32,
    /// One above the highest block's y.
    pub max_y: i32,
}

impl WorldState {
    /// Daytime in a world that has any. Everything else counts as night.
    pub fn is_day(&self) -> bool {
        self.environment == Environment::Normal && !(12_300..=23_850).contains(&self.full_time.rem_euclid(24_000))
    }
}

/// The host's number for a type of block, fixed while the host runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BlockKind(pub u16);

/// One loaded block.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Block {
    pub kind: BlockKind,
    /// Where its collision shape starts, above the block's own y: 0.5 for a top slab.
    pub bottom: f32,
    /// Where its collision shape ends: 0 without one, 0.5 for a bottom slab, 1.5 for a fence.
    pub top: f32,
    pub waterlogged: bool,
    /// A campfire, furnace or lamp that is alight.
    pub lit: bool,
    /// A plant with growth stages left.
    pub can_grow: bool,
}

/// The host's number for a collision shape, fixed while the host runs. Blocks of the same shape may share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ShapeId(pub u32);

/// The surroundings of one loaded block.
#[derive(Clone, Debug, PartialEq)]
pub struct Climate {
    pub biome: String,
    /// The biome's temperature at this height; below 0.15 it snows.
    pub temperature: f64,
    /// The light level, 0 to 15, with the sky dimmed by night and weather.
    pub light: u8,
}

/// A chunk that has been loaded. It may have been unloaded again since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoadedChunk {
    pub world: WorldId,
    pub chunk: IVec2,
    /// It has just been generated.
    pub fresh: bool,
}

/// Questions about worlds and blocks, and what can be done there. `None` means that the chunk is not loaded.
pub trait Blocks {
    /// The loaded worlds.
    fn worlds(&self) -> &[WorldState];

    /// The name of a world that [`Blocks::worlds`] has listed.
    fn world_name(&mut self, world: WorldId) -> Option<WorldName>;

    /// One block. Above and below the world's limits there is air.
    fn block(&mut self, world: WorldId, at: IVec3) -> Option<Block>;

    /// One block, with the number of its collision shape. A block with no number fills its column from
    /// [`Block::bottom`] to [`Block::top`]. Above and below the world's limits there is air.
    fn shaped_block(&mut self, world: WorldId, at: IVec3) -> Option<(Block, Option<ShapeId>)> {
        self.block(world, at).map(|block| (block, None))
    }

    /// So many blocks from one upward, each as [`Blocks::shaped_block`] gives it; none when the chunk is not loaded.
    fn block_column(&mut self, world: WorldId, lowest: IVec3, count: u8) -> Vec<(Block, Option<ShapeId>)> {
        (0..count.into()).map_while(|up: i32| self.shaped_block(world, lowest + IVec3::Y * up)).collect()
    }

    /// Whether all blocks from one corner to another are loaded and are air of some kind. A host may always say no, and
    /// is then asked for them one by one.
    fn is_air(&mut self, _world: WorldId, _low: IVec3, _high: IVec3) -> bool {
        false
    }

    /// The boxes of a collision shape, measured from its block's lowest corner; `None` for an unknown number.
    fn shape(&mut self, _shape: ShapeId) -> Option<Vec<BoundingBox>> {
        None
    }

    /// The name of a kind of block.
    fn block_name(&mut self, kind: BlockKind) -> String;

    /// The kinds in a 16 × 16 × 16 section, at index `y * 256 + z * 16 + x`. `section` is a block position over 16.
    fn section(&mut self, world: WorldId, section: IVec3) -> Option<Vec<BlockKind>>;

    /// The campfires of both kinds in a chunk, lit or not.
    fn campfires(&mut self, world: WorldId, chunk: IVec2) -> Option<Vec<IVec3>>;

    /// The y of the highest block in a column that stops rain: a solid block, leaves or a liquid.
    fn surface(&mut self, world: WorldId, column: IVec2) -> Option<i32>;

    /// The biome and light at a block.
    fn climate(&mut self, world: WorldId, at: IVec3) -> Option<Climate>;

    /// Whether a chunk is loaded and ticks its entities.
    fn chunk_ticks(&mut self, world: WorldId, chunk: IVec2) -> bool;

    /// The room inside a world's border, whose height means nothing; `None` when it has no border.
    fn border(&mut self, _world: WorldId) -> Option<BoundingBox> {
        None
    }

    /// Grows a plant by exactly one stage through the server's cancellable event; false when it did not grow.
    fn grow(&mut self, world: WorldId, at: IVec3) -> bool;

    /// Shows `count` particles within `spread` blocks of a place.
    fn particles(&mut self, at: Location, name: &str, count: u32, spread: DVec3);

    /// Plays a sound by its key, such as `entity.bee.sting`.
    fn sound(&mut self, at: Location, key: &str, volume: f32, pitch: f32);

    /// The key of the sound that a step on a block makes.
    fn step_sound(&mut self, _world: WorldId, _at: IVec3) -> Option<String> {
        None
    }

    /// Starts or stops keeping the chunks that load. Each start begins with those that are loaded already.
    fn watch_chunks(&mut self, _on: bool) {}

    /// The chunks that have been kept since the last call, oldest first.
    fn take_loaded_chunks(&mut self) -> Vec<LoadedChunk> {
        Vec::new()
    }

    /// The text under a namespaced key in a chunk's persistent data.
    fn chunk_data(&mut self, _world: WorldId, _chunk: IVec2, _key: &str) -> Option<String> {
        None
    }

    /// Sets such a text; false when the chunk is not loaded.
    fn set_chunk_data(&mut self, _world: WorldId, _chunk: IVec2, _key: &str, _text: &str) -> bool {
        false
    }
}
