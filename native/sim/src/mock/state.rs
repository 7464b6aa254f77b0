//! Block states, written as in Minecraft's commands: `oak_slab[type=top]`.

use std::str::FromStr;

use petmind_engine::world::{Block, BlockKind, IVec2};

use crate::game;

/// A block with everything that the mock world knows of its state.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BlockState {
    pub(crate) block: Block,
    pub(crate) age: u8,
    /// For upright stairs, the side that is a full block high.
    pub(crate) riser: Option<IVec2>,
}

impl BlockState {
    /// The name of its type.
    pub fn name(&self) -> &'static str {
        game::block_type(self.block.kind).name
    }

    /// Its growth stage.
    pub fn age(&self) -> u8 {
        self.age
    }

    pub(crate) fn is_campfire(&self) -> bool {
        self.name().ends_with("campfire")
    }

    pub(crate) fn is_water(&self) -> bool {
        self.block.waterlogged
            || matches!(self.name(), "water" | "bubble_column" | "kelp" | "kelp_plant" | "seagrass" | "tall_seagrass")
    }

    pub(crate) fn stops_rain(&self) -> bool {
        self.block.top > 0.2 || self.is_water() || self.name() == "lava"
    }

    pub(crate) fn light(&self) -> u8 {
        match game::block_type(self.block.kind).light {
            _ if self.is_campfire() && !self.block.lit => 0,
            0 if self.block.lit => 13,
            light => light,
        }
    }

    /// How much of its speed a body keeps on top of it, before the air's drag.
    pub(crate) fn slipperiness(&self) -> f64 {
        match self.name() {
            "blue_ice" => 0.989,
            "ice" | "packed_ice" | "frosted_ice" => 0.98,
            "slime_block" => 0.8,
            _ => 0.6,
        }
    }

    pub(crate) fn at_age(mut self, age: u8) -> Self {
        self.age = age;
        self.block.can_grow = age < game::block_type(self.block.kind).last_stage;
        self
    }

    fn of(kind: BlockKind) -> Self {
        let shape = game::block_type(kind);
        let lit = shape.name.ends_with("campfire");
        let block = Block { kind, bottom: shape.bottom, top: shape.top, lit, ..Block::default() };
        Self { block, age: 0, riser: shape.name.ends_with("_stairs").then_some(IVec2::NEG_Y) }.at_age(0)
    }

    /// Applies one `key=value`. Properties that change nothing for a pet are accepted and ignored.
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let name = self.name();
        let flag = || value.parse::<bool>().map_err(|_| format!("`{key}` is true or false, not `{value}`"));
        let up_to = |most: u8| {
            let number = value.parse::<u8>().ok().filter(|number| *number <= most);
            number.ok_or_else(|| format!("`{key}` of {name} is a whole number up to {most}, not `{value}`"))
        };
        match (key, value) {
            ("lit", _) => self.block.lit = flag()?,
            ("waterlogged", _) => self.block.waterlogged = flag()?,
            ("age", _) => *self = self.at_age(up_to(game::block_type(self.block.kind).last_stage)?),
            ("layers", _) => self.block.top = f32::from(up_to(8)?.saturating_sub(1)) / 8.0,
            ("open", _) if (name.ends_with("door") || name.ends_with("gate")) && flag()? => {
                (self.block.bottom, self.block.top) = (0.0, 0.0);
            }
            ("type", "top") if name.ends_with("_slab") => (self.block.bottom, self.block.top) = (0.5, 1.0),
            ("type", "double") if name.ends_with("_slab") => self.block.top = 1.0,
            ("half", "top") => self.riser = None,
            ("facing", _) if self.riser.is_some() => {
                self.riser = Some(match value {
                    "north" => IVec2::NEG_Y,
                    "south" => IVec2::Y,
                    "west" => IVec2::NEG_X,
                    "east" => IVec2::X,
                    _ => return Err(format!("stairs face north, south, east or west, not `{value}`")),
                });
            }
            _ => {}
        }
        Ok(())
    }
}

impl FromStr for BlockState {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let malformed = || format!("`{text}` is not a block state; write it like 'campfire[lit=false]'");
        let (name, properties) = match text.trim().split_once('[') {
            Some((name, rest)) => (name, rest.strip_suffix(']').ok_or_else(malformed)?),
            None => (text, ""),
        };
        let mut state = Self::of(game::block_kind(name)?);
        for property in properties.to_ascii_lowercase().split(',').filter(|property| !property.trim().is_empty()) {
            let (key, value) = property.split_once('=').ok_or_else(malformed)?;
            state.set(key.trim(), value.trim())?;
        }
        Ok(state)
    }
}
