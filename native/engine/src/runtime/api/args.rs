//! Reading a member's arguments, with errors that name the member and the argument.

use std::fmt;
use std::ops::RangeInclusive;

use crate::lua::{Fault, Key, NativeCall, NativeResult, Scope, Table, Value};
use crate::world::{DVec3, Facing, Uuid};

/// The most entries of a list that is an argument.
const MAX_LIST: usize = 256;
/// The entries that count of a list that may be longer.
const COUNTED: usize = 64;

/// A call to one member. It displays as that member's full name.
pub struct Args<'a, 's> {
    pub call: &'a NativeCall<'s>,
    pub member: &'a dyn fmt::Display,
}

/// A point as a module gave it.
pub struct Point<'s> {
    pub at: DVec3,
    pub table: Table<'s>,
    pub world: Option<&'s str>,
}

impl Point<'_> {
    /// Its yaw and pitch, with those of `otherwise` for any that it lacks.
    pub fn facing(&self, otherwise: Facing) -> Facing {
        let angle = |key: Key| {
            self.table.get(key).number().filter(|angle| angle.is_finite()).map(|angle| (angle % 360.0) as f32)
        };
        let pitch = angle(Key::Pitch).map_or(otherwise.pitch, |pitch| pitch.clamp(-90.0, 90.0));
        Facing { yaw: angle(Key::Yaw).unwrap_or(otherwise.yaw), pitch }
    }
}

/// A member's result.
pub fn give<'s>(value: impl Into<Value<'s>>) -> NativeResult<'s> {
    Ok(value.into())
}

/// Puts `x`, `y` and `z` into a table.
pub fn with_coordinates(table: Table<'_>, at: DVec3) -> Table<'_> {
    table.set(Key::X, at.x).set(Key::Y, at.y).set(Key::Z, at.z)
}

impl fmt::Display for Args<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.member.fmt(f)
    }
}

impl<'s> Args<'_, 's> {
    pub fn scope(&self) -> Scope<'s> {
        self.call.scope
    }

    pub fn get(&self, position: usize) -> Value<'s> {
        self.call.arg(position)
    }

    #[cold]
    pub fn wrong(&self, position: usize, name: &str, wanted: &str) -> Fault {
        format!("{self}: argument {position} ({name}) must be {wanted}, not {}", self.get(position).describe()).into()
    }

    /// Reads an argument that may be nil.
    pub fn optional<T>(
        &self,
        position: usize,
        read: impl FnOnce(usize) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        if self.get(position).is_nil() { Ok(None) } else { read(position).map(Some) }
    }

    #[inline]
    pub fn number(&self, position: usize, name: &str) -> Result<f64, Fault> {
        let number = self.get(position).number().filter(|number| number.is_finite());
        number.ok_or_else(|| self.wrong(position, name, "a finite number"))
    }

    /// A number, clamped.
    pub fn within(&self, position: usize, name: &str, range: RangeInclusive<f64>) -> Result<f64, Fault> {
        Ok(self.number(position, name)?.clamp(*range.start(), *range.end()))
    }

    /// A number, truncated and clamped.
    pub fn whole(&self, position: usize, name: &str, range: RangeInclusive<u32>) -> Result<u32, Fault> {
        Ok((self.number(position, name)? as u32).clamp(*range.start(), *range.end()))
    }

    /// Three numbers in a row.
    pub fn vector(&self, position: usize) -> Result<DVec3, Fault> {
        Ok(DVec3::new(self.number(position, "x")?, self.number(position + 1, "y")?, self.number(position + 2, "z")?))
    }

    /// A string, or a number written as one.
    pub fn text(&self, position: usize, name: &str) -> Result<std::borrow::Cow<'s, str>, Fault> {
        let bytes = self.get(position).spelled(self.scope()).ok_or_else(|| self.wrong(position, name, "text"))?;
        self.scope().charge(bytes.len() as u64 / 4);
        Ok(String::from_utf8_lossy(bytes))
    }

    /// A name: short text.
    pub fn word(&self, position: usize, name: &str) -> Result<&'s str, Fault> {
        self.get(position).word().ok_or_else(|| self.wrong(position, name, "text of up to 200 characters"))
    }

    /// A name, unless it is nil, blank or `NONE`.
    pub fn name_or_none(&self, position: usize, name: &str) -> Result<Option<&'s str>, Fault> {
        let word = self.optional(position, |position| self.word(position, name))?.map(str::trim);
        Ok(word.filter(|word| !is_none(word)))
    }

    /// The names among the first 64 entries of a list.
    pub fn first_names(&self, position: usize, name: &str) -> Result<Vec<&'s str>, Fault> {
        let Value::Table(list) = self.get(position) else {
            return Ok(Vec::from_iter(self.name_or_none(position, name)?));
        };
        let length = list.length().min(COUNTED);
        self.scope().charge(100 * length as u64);
        let words: Option<Vec<_>> = (1..=length as u32).map(|index| list.get(index).word()).collect();
        let words = words.ok_or_else(|| self.wrong(position, name, "a list of names"))?;
        Ok(words.into_iter().map(str::trim).filter(|word| !is_none(word)).collect())
    }

    /// A list of names. Nil is an empty list, and one name a list of one.
    pub fn words(&self, position: usize, name: &str) -> Result<Vec<&'s str>, Fault> {
        let words = match self.get(position) {
            Value::Nil => Some(Vec::new()),
            Value::Table(list) if list.length() <= MAX_LIST => {
                self.scope().charge(100 * list.length() as u64);
                (1..=list.length() as u32).map(|index| list.get(index).word()).collect()
            }
            _ => self.word(position, name).ok().map(|word| vec![word]),
        };
        words.ok_or_else(|| self.wrong(position, name, &format!("a list of up to {MAX_LIST} names")))
    }

    #[inline(always)]
    pub fn point(&self, position: usize, name: &str) -> Result<Point<'s>, Fault> {
        let table = self.get(position).table().ok_or_else(|| self.wrong(position, name, "a table with x, y and z"))?;
        let mut at = DVec3::ZERO;
        for (axis, key) in [Key::X, Key::Y, Key::Z].into_iter().enumerate() {
            at[axis] = match table.get(key) {
                Value::Number(number) if number.is_finite() => number,
                found => return Err(self.bad_coordinate(position, name, (table, axis), found)),
            };
        }
        let world =
            match table.get(Key::World) {
                Value::Nil => None,
                world => Some(world.word().ok_or_else(|| {
                    format!("{self}: a point's world must be a world's name, not {}", world.describe())
                })?),
            };
        Ok(Point { at, table, world })
    }

    #[cold]
    fn bad_coordinate(
        &self,
        position: usize,
        name: &str,
        (table, axis): (Table<'s>, usize),
        found: Value<'s>,
    ) -> Fault {
        if found.is_nil() && table.has_own_metatable() {
            return Fault::Computed(position);
        }
        let entity = if table.get(Key::Uuid).is_nil() { "" } else { "; for an entity, pass its current_location" };
        let (field, found) = (["x", "y", "z"][axis], found.describe());
        format!("{self}: {field} of argument {position} ({name}) must be a finite number, not {found}{entity}").into()
    }

    /// The entity that an argument names, by its UUID or as a table with `uuid`.
    pub fn who(&self, position: usize) -> Option<Uuid> {
        uuid_of(self.get(position))
    }

    /// The entity of the handle whose member this is.
    pub fn this(&self) -> Option<Uuid> {
        uuid_of(self.call.this())
    }
}

fn is_none(name: &str) -> bool {
    name.is_empty() || name.eq_ignore_ascii_case("none")
}

fn uuid_of(value: Value<'_>) -> Option<Uuid> {
    Uuid::try_parse_ascii(value.table().map_or(value, |table| table.get(Key::Uuid)).bytes()?).ok()
}

/// A UUID as lower-case text.
pub fn uuid_text(scope: Scope<'_>, id: Uuid) -> Value<'_> {
    scope.text(id.hyphenated().encode_lower(&mut Uuid::encode_buffer()))
}
