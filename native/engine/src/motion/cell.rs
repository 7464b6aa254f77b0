//! What a block means to a pet, worked out from its name.

use crate::world::Block;

/// Collision shapes up to this high, such as carpets and thin snow, lie on the ground rather than being ground.
const THIN: f32 = 0.2;

/// The part that a type of block plays in movement and searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Air,
    /// Water, and the plants that only exist in it.
    Water,
    Lava,
    Leaves,
    Crop,
    /// A crop that hurts.
    Thorns,
    /// Hurts, traps or carries off whatever touches it.
    Hazard,
    Campfire,
    SoulCampfire,
    /// A whole block high, but climbed in two steps from the front.
    Stairs,
    /// Its shape is only a sliver at the block's edge.
    Ladder,
    Other,
    Unloaded,
}

impl Class {
    pub fn of(name: &str) -> Self {
        match name {
            "air" | "cave_air" | "void_air" => Self::Air,
            "water" | "bubble_column" | "kelp" | "kelp_plant" | "seagrass" | "tall_seagrass" => Self::Water,
            "lava" => Self::Lava,
            "wheat" | "carrots" | "potatoes" | "beetroots" | "melon_stem" | "pumpkin_stem" | "torchflower_crop"
            | "pitcher_crop" | "nether_wart" | "cocoa" => Self::Crop,
            "sweet_berry_bush" => Self::Thorns,
            "fire" | "soul_fire" | "cactus" | "magma_block" | "wither_rose" | "powder_snow" | "cobweb"
            | "pointed_dripstone" | "lava_cauldron" | "nether_portal" | "end_portal" | "end_gateway" => Self::Hazard,
            "campfire" => Self::Campfire,
            "soul_campfire" => Self::SoulCampfire,
            "ladder" => Self::Ladder,
            _ if name.ends_with("_leaves") => Self::Leaves,
            _ if name.ends_with("_stairs") => Self::Stairs,
            _ => Self::Other,
        }
    }
}

/// A block and its class.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub block: Block,
    pub class: Class,
}

impl Cell {
    pub fn new(block: Block, class: Class) -> Self {
        let top = if class == Class::Ladder { 0.0 } else { block.top };
        Self { block: Block { top, ..block }, class }
    }

    /// A block in a chunk that is not loaded, which counts as a wall.
    pub fn unloaded() -> Self {
        Self { block: Block { top: 1.0, ..Block::default() }, class: Class::Unloaded }
    }

    pub fn is_loaded(&self) -> bool {
        self.class != Class::Unloaded
    }

    pub fn collides(&self) -> bool {
        self.block.top > 0.0
    }

    pub fn is_solid(&self) -> bool {
        self.block.top > THIN
    }

    /// Water with room to swim in.
    pub fn is_water(&self) -> bool {
        self.class == Class::Water || (self.block.waterlogged && !self.collides())
    }

    pub fn is_liquid(&self) -> bool {
        self.is_water() || self.class == Class::Lava
    }

    pub fn is_hazard(&self) -> bool {
        match self.class {
            Class::Lava | Class::Thorns | Class::Hazard => true,
            Class::Campfire | Class::SoulCampfire => self.block.lit,
            _ => false,
        }
    }

    /// Whether a pet would choose to stand on it. Fences and walls are too narrow.
    pub fn is_floor(&self) -> bool {
        self.collides() && self.block.top <= 1.0 && self.is_loaded() && !self.is_hazard()
    }

    /// The height at which its collision shape starts, for the block at height `y`.
    pub fn bottom(&self, y: i32) -> f64 {
        f64::from(y) + f64::from(self.block.bottom)
    }

    /// The height at which its collision shape ends, for the block at height `y`.
    pub fn top(&self, y: i32) -> f64 {
        f64::from(y) + f64::from(self.block.top)
    }
}
