//! The small values that scenes are made of.

use std::borrow::Cow;
use std::fmt;

use petmind_engine::world::{DVec3, IVec3, Item, Registry};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer};
use serde_saphyr::Spanned;

use crate::{game, words};

/// The game's world border.
const FARTHEST: f64 = 30_000_000.0;

/// Reads a key with nothing under it, as when its last entry was deleted, as an empty list or map.
pub(super) fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(reader: D) -> Result<T, D::Error> {
    Option::deserialize(reader).map(Option::unwrap_or_default)
}

/// A value, and the line of the scene that it starts on.
#[derive(Clone, Debug, Default)]
pub struct Lined<T> {
    pub line: u32,
    pub value: T,
}

impl<T> std::ops::Deref for Lined<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Lined<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Spanned::deserialize(deserializer).map(|read| Self { line: read.referenced.line() as u32, value: read.value })
    }
}

impl<T: JsonSchema> JsonSchema for Lined<T> {
    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        T::schema_id()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::json_schema(generator)
    }
}

/// [x, y, z]. An entity's point is at its feet.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<f64>")]
#[schemars(with = "[f64; 3]")]
pub struct Point(pub DVec3);

impl Point {
    /// The block that it is in.
    pub fn cell(self) -> IVec3 {
        crate::mock::cell_of(self.0)
    }
}

impl TryFrom<Vec<f64>> for Point {
    type Error = &'static str;

    fn try_from(parts: Vec<f64>) -> Result<Self, Self::Error> {
        match parts[..] {
            [x, y, z] if parts.iter().all(|part| part.abs() <= FARTHEST) => Ok(Self(DVec3::new(x, y, z))),
            [_, _, _] => Err("a coordinate can be at most 30,000,000 from zero"),
            _ => Err("a point is three numbers, such as [0.5, 64, 0.5]"),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words::point(self.0))
    }
}

/// The name of a player, mob, pet or dropped item, or else a point.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a name, or a point such as [0.5, 64, 0.5]")]
pub enum Place {
    Point(Point),
    Name(String),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// An item by its name, or with an amount and a custom name. `air` is an empty hand.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "expected an item such as cod, or { item: name_tag, name: Rex, amount: 1 }")]
pub enum Stack {
    Plain(String),
    Full { item: String, amount: Option<u32>, name: Option<String> },
}

impl Stack {
    /// `None` for air, or for none at all.
    pub(crate) fn item(&self, usual_amount: u32) -> Result<Option<Item>, String> {
        let (kind, amount, name) = match self {
            Self::Plain(item) => (item, usual_amount, None),
            Self::Full { item, amount, name } => (item, amount.unwrap_or(usual_amount), name.clone()),
        };
        let kind = game::resolve(Registry::Item, kind)?;
        Ok((kind != "air" && amount > 0).then(|| Item { kind: kind.to_owned(), amount, name }))
    }
}
