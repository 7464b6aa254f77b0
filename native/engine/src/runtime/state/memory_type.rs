//! What a memory is declared as, and which values that lets it hold.

use super::PlainData;
use crate::lua::{Key, Scope, Value};
use crate::observe::MemoryValue;
use crate::world::{DVec3, Uuid};

#[derive(Clone)]
pub struct DeclaredMemory {
    pub name: String,
    pub kind: MemoryType,
    pub persistent: bool,
    /// What `get` gives while it is not set.
    pub default: Option<MemoryValue>,
}

/// `x` and `fmm:x` are one name.
pub fn plain_name(name: &str) -> &str {
    name.strip_prefix("fmm:").unwrap_or(name)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryType {
    Integer,
    Number,
    Boolean,
    String,
    Uuid,
    Position,
    /// Plain data, held as its text.
    Table,
}

impl MemoryType {
    const ALL: [Self; 7] =
        [Self::Integer, Self::Number, Self::Boolean, Self::String, Self::Uuid, Self::Position, Self::Table];
    pub const NAMES: [&str; 7] = ["integer", "number", "boolean", "string", "uuid", "position", "table"];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// A Lua value as this type holds it, in at most `room` bytes of text. A position with no world has an empty name.
    /// An error goes on a sentence about the value.
    pub fn copy<'s>(self, scope: Scope<'s>, value: Value<'s>, room: usize) -> Result<MemoryValue, String> {
        let copy = match (self, value) {
            (Self::Integer, Value::Number(number)) if number.is_finite() => Some(MemoryValue::integer(number)),
            (Self::Number, Value::Number(number)) => Some(MemoryValue::Number(number)),
            (Self::Boolean, Value::Bool(flag)) => Some(MemoryValue::Boolean(flag)),
            (Self::String, _) => value.str().map(|text| MemoryValue::Text(text.to_owned())),
            (Self::Uuid, Value::Text(text)) => {
                Uuid::try_parse_ascii(text).ok().map(|id| MemoryValue::Text(id.to_string()))
            }
            (Self::Position, Value::Table(point)) => {
                let [x, y, z] = [Key::X, Key::Y, Key::Z].map(|key| point.get(key).number().unwrap_or(f64::NAN));
                let world = point.get(Key::World).str().unwrap_or_default().to_owned();
                Some(DVec3::new(x, y, z)).filter(|at| at.is_finite()).map(|at| MemoryValue::Position { world, at })
            }
            (Self::Table, Value::Table(_)) => Some(MemoryValue::Text(PlainData::read(scope, value, room)?.0)),
            _ => None,
        };
        match copy {
            Some(copy) if text_length(&copy) > room => Err("holds more text than there is room for".to_owned()),
            copy => copy.ok_or_else(|| format!("is {}", value.describe())),
        }
    }

    /// A stored value, if it still suits a memory whose type the author may have changed since.
    pub(super) fn restore(self, stored: &MemoryValue) -> Option<MemoryValue> {
        let suits = match (self, stored) {
            (Self::Number, MemoryValue::Text(text)) => {
                return text.parse().ok().filter(|number: &f64| !number.is_finite()).map(MemoryValue::Number);
            }
            (Self::Integer, MemoryValue::Number(number)) => number.fract() == 0.0,
            (Self::Table, MemoryValue::Text(text)) => PlainData::is_table(text),
            (Self::Uuid, MemoryValue::Text(text)) => Uuid::try_parse(text).is_ok(),
            (Self::Number, MemoryValue::Number(_))
            | (Self::Boolean, MemoryValue::Boolean(_))
            | (Self::String, MemoryValue::Text(_))
            | (Self::Position, MemoryValue::Position { .. }) => true,
            _ => false,
        };
        suits.then(|| stored.clone())
    }
}

/// A value as it is stored. JSON has no infinity or NaN, so those go as text.
pub(super) fn stored(value: &MemoryValue) -> MemoryValue {
    match value {
        MemoryValue::Number(number) if !number.is_finite() => MemoryValue::Text(number.to_string()),
        _ => value.clone(),
    }
}

/// The bytes of text in a value, which count toward a pet's limit.
pub fn text_length(value: &MemoryValue) -> usize {
    match value {
        MemoryValue::Text(text) | MemoryValue::Position { world: text, .. } => text.len(),
        _ => 0,
    }
}
