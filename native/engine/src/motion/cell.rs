//! What a block means to a pet, worked out from its name and its shape.

use super::shape::Shape;
use crate::world::{Block, ShapeId};

/// Collision shapes up to this high, such as carpets and thin snow, lie on the ground rather than being ground.
const THIN: f32 = 0.2;

/// The part that a type of block plays in movement and searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// A host that gives no shapes makes it look like a whole block.
    Ladder,
    /// A door, a trapdoor or a gate.
    Door,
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
            _ if name.ends_with("door") || name.ends_with("_fence_gate") => Self::Door,
            _ => Self::Other,
        }
    }
}

/// A block, its class and its shape.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub block: Block,
    pub class: Class,
    /// `None` for a block that fills its column from its bottom to its top.
    pub shape: Option<ShapeId>,
    pub narrow: bool,
    sheet: bool,
    whole: bool,
}

impl Cell {
    pub fn new(block: Block, class: Class) -> Self {
        let top = if class == Class::Ladder { 0.0 } else { block.top };
        let whole = block.bottom == 0.0 && top == 1.0;
        Self { block: Block { top, ..block }, class, shape: None, narrow: false, sheet: false, whole }
    }

    pub fn shaped(block: Block, class: Class, id: ShapeId, shape: &Shape) -> Self {
        let whole = shape.whole && block.top == 1.0;
        Self { block, class, shape: Some(id), narrow: shape.narrow, sheet: shape.sheet, whole }
    }

    /// A block in a chunk that is not loaded, which counts as a wall.
    pub fn unloaded() -> Self {
        Self::new(Block { top: 1.0, ..Block::default() }, Class::Unloaded)
    }

    pub fn is_loaded(&self) -> bool {
        self.class != Class::Unloaded
    }

    /// Whether it is likely to be the same a moment later. A pet must not miss that its owner has opened a door.
    pub fn is_lasting(&self) -> bool {
        !matches!(self.class, Class::Door | Class::Unloaded)
    }

    pub fn collides(&self) -> bool {
        self.block.top > 0.0
    }

    /// Whether it counts as ground under a point in its column.
    pub fn is_solid(&self) -> bool {
        self.block.top > THIN && !self.sheet
    }

    /// Whether there is nothing in it to run into or to be hurt by.
    pub fn is_open(&self) -> bool {
        !self.collides() && !self.is_hazard()
    }

    /// Whether it is a harmless cube, as most ground and most walls are.
    pub fn is_plain(&self) -> bool {
        self.whole && self.is_loaded() && !self.is_hazard()
    }

    /// Water with room to swim in.
    pub fn is_water(&self) -> bool {
        self.class == Class::Water || (self.block.waterlogged && (self.narrow || !self.collides()))
    }

    pub fn is_lava(&self) -> bool {
        self.class == Class::Lava
    }

    pub fn is_liquid(&self) -> bool {
        self.is_water() || self.is_lava()
    }

    pub fn is_hazard(&self) -> bool {
        match self.class {
            Class::Lava | Class::Thorns | Class::Hazard => true,
            Class::Campfire | Class::SoulCampfire => self.block.lit,
            _ => false,
        }
    }

    /// Whether a pet would choose to stand on it. Fences, walls and panes are too narrow.
    pub fn is_floor(&self) -> bool {
        self.collides() && self.block.top <= 1.0 && !self.narrow && self.is_loaded() && !self.is_hazard()
    }

    /// The height at which its collision shape ends, for the block at height `y`.
    pub fn top(&self, y: i32) -> f64 {
        f64::from(y) + f64::from(self.block.top)
    }
}
