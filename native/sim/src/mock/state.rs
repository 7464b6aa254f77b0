//! Block states, written as in Minecraft's commands: `oak_slab[type=top]`.

use std::str::FromStr;

use petmind_engine::world::{Block, BlockKind, BoundingBox, DVec3, ShapeId};

use super::fitting::{SIDES, Unstated};
use crate::game::{self, States};
use crate::words::suggestion;

/// A block with everything that the mock world knows of its state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlockState {
    pub(crate) block: Block,
    pub(crate) age: u8,
    /// Which of its type's states it is.
    number: u16,
    /// `None` for a block other than snow that was given `layers`, which fills its column that high.
    shape: Option<u16>,
    pub(super) unstated: Unstated,
}

impl Default for BlockState {
    fn default() -> Self {
        Self::of(BlockKind::default())
    }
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

    /// The value of a property, such as `facing`; `None` when its type has no such property.
    pub fn property(&self, name: &str) -> Option<&'static str> {
        Some(self.states().property(name)?.get(self.number))
    }

    fn states(&self) -> &'static States {
        game::block_type(self.block.kind).states
    }

    pub(crate) fn shape(&self) -> Option<ShapeId> {
        self.shape.map(|number| ShapeId(number.into()))
    }

    /// Its collision boxes, from its lowest corner.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = BoundingBox> + use<> {
        let listed = self.shape.and_then(|number| game::shape(number.into()));
        let column = BoundingBox { min: DVec3::ZERO, max: DVec3::ONE.with_y(self.block.top.into()) };
        listed.into_iter().flatten().copied().chain((listed.is_none() && self.block.top > 0.0).then_some(column))
    }

    pub(crate) fn is_campfire(&self) -> bool {
        self.name().ends_with("campfire")
    }

    pub(crate) fn is_water(&self) -> bool {
        self.block.waterlogged
            || matches!(self.name(), "water" | "bubble_column" | "kelp" | "kelp_plant" | "seagrass" | "tall_seagrass")
    }

    pub(crate) fn is_lava(&self) -> bool {
        self.name() == "lava"
    }

    /// A door, a trapdoor or a gate.
    pub(super) fn swings(&self) -> bool {
        self.name().ends_with("door") || self.name().ends_with("fence_gate")
    }

    fn stands_open(&self) -> bool {
        self.swings() && self.property("open") == Some("true")
    }

    pub(crate) fn stops_rain(&self) -> bool {
        (self.block.top > 0.2 && !self.stands_open()) || self.is_water() || self.is_lava()
    }

    pub(crate) fn stops_sky_light(&self) -> bool {
        self.block.top == 1.0
            && !self.name().contains("glass")
            && !self.name().ends_with("trapdoor")
            && !self.stands_open()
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

    pub(crate) fn at_age(self, age: u8) -> Self {
        let can_grow = age < game::block_type(self.block.kind).last_stage;
        Self { age, block: Block { can_grow, ..self.block }, ..self }.with("age", &age.to_string())
    }

    /// The game's default state, except that it is dry, and unlit unless it is a campfire.
    pub(crate) fn of(kind: BlockKind) -> Self {
        let known = game::block_type(kind);
        let block = Block { kind, lit: known.name.ends_with("campfire"), ..Block::default() };
        let state = Self { block, age: 0, number: 0, shape: None, unstated: Unstated::of(known.name) };
        state.numbered(known.states.default).with("waterlogged", "false").at_age(0)
    }

    fn numbered(mut self, number: u16) -> Self {
        (self.number, self.shape) = (number, Some(self.states().shape(number)));
        self.block.bottom = self.boxes().map(|it| it.min.y).reduce(f64::min).unwrap_or(0.0) as f32;
        self.block.top = self.boxes().map(|it| it.max.y).reduce(f64::max).unwrap_or(0.0) as f32;
        self
    }

    /// The same with one property changed, if it has that property and value.
    pub(super) fn with(self, key: &str, value: &str) -> Self {
        let number = self.states().property(key).and_then(|property| property.set(self.number, value));
        number.map_or(self, |number| self.numbered(number))
    }

    /// Applies one `key=value`. What the game does not know is given back as a remark, or refused where a pet would
    /// notice the difference.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<Option<String>, String> {
        let (name, property) = (self.name(), self.states().property(key));
        let flag = || value.parse::<bool>().map_err(|_| format!("`{key}` is true or false, not `{value}`"));
        let up_to = |most: usize| {
            let number = value.parse::<u8>().ok().filter(|number| usize::from(*number) <= most);
            number.ok_or_else(|| format!("`{key}` of {name} is a whole number up to {most}, not `{value}`"))
        };
        let upright_stairs = name.ends_with("_stairs") && self.property("half") == Some("bottom");
        match key {
            "lit" => self.block.lit = flag()?,
            "waterlogged" => self.block.waterlogged = flag()?,
            "age" => *self = self.at_age(up_to(property.map_or(0, |age| age.values.len() - 1))?),
            "layers" if property.is_some() => *self = self.with(key, &up_to(8)?.to_string()),
            "layers" => (self.shape, self.block.top) = (None, f32::from(up_to(8)?.saturating_sub(1)) / 8.0),
            "open" if self.swings() => drop(flag()?),
            "facing" if upright_stairs && !SIDES.iter().any(|(side, _)| *side == value) => {
                return Err(format!("stairs face north, south, east or west, not `{value}`"));
            }
            _ => {}
        }
        let Some(property) = property else {
            let known: Vec<_> = self.states().properties.iter().map(|property| property.name).collect();
            let choices = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
            return Ok(Some(format!("{name} has no property `{key}` (it has {choices}){}", suggestion(key, known))));
        };
        let Some(number) = property.set(self.number, value) else {
            return Ok(Some(format!("`{key}` of {name} is one of {}, not `{value}`", property.values.join(", "))));
        };
        *self = self.numbered(number);
        self.unstated.state(key);
        Ok(None)
    }

    /// Reads a state, with a remark on each property or value that the game does not know.
    pub(crate) fn read(text: &str) -> Result<(Self, Vec<String>), String> {
        let (name, properties) = split_state(text)?;
        let (mut state, mut remarks) = (Self::of(game::block_kind(name)?), Vec::new());
        for (key, value) in properties {
            remarks.extend(state.set(&key, &value)?);
        }
        Ok((state, remarks))
    }

    /// Whether it is what an expectation describes. A bare name fits any state. With brackets, the properties named
    /// count, and so do those that change the most for a pet, named or not.
    pub(crate) fn fits(&self, text: &str) -> bool {
        let (Ok(wanted), Ok((_, named))) = (text.parse::<Self>(), split_state(text)) else { return false };
        let always: &[&str] = match self.name() {
            name if name.ends_with("_stairs") => &["facing", "half"],
            name if name.ends_with("_slab") => &["type"],
            _ if self.swings() => &["open"],
            _ => &["layers"],
        };
        let known = named.iter().filter(|(key, value)| wanted.property(key) == Some(value));
        let mut keys = known.map(|(key, _)| key.as_str()).chain(always.iter().copied());
        let facts = |it: &Self| (it.block.lit, it.block.waterlogged, it.age);
        let same_state = facts(self) == facts(&wanted) && keys.all(|key| self.property(key) == wanted.property(key));
        self.block.kind == wanted.block.kind && (same_state || !text.contains('['))
    }
}

/// Keys and their values, in lower case.
type Properties = Vec<(String, String)>;

/// A block's name, and its properties.
pub(crate) fn split_state(text: &str) -> Result<(&str, Properties), String> {
    let malformed = || format!("`{text}` is not a block state; write it like 'campfire[lit=false]'");
    let (name, properties) = match text.trim().split_once('[') {
        Some((name, rest)) => (name, rest.strip_suffix(']').ok_or_else(malformed)?),
        None => (text, ""),
    };
    let pair = |property: &str| {
        let (key, value) = property.split_once('=').ok_or_else(malformed)?;
        Ok((key.trim().to_ascii_lowercase(), value.trim().to_ascii_lowercase()))
    };
    let pairs = properties.split(',').filter(|property| !property.trim().is_empty()).map(pair);
    Ok((name, pairs.collect::<Result<_, String>>()?))
}

impl FromStr for BlockState {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map(|(state, _)| state)
    }
}
