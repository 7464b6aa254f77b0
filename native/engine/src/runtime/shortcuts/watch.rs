//! The values that Lua may change and shortcuts read. Each pet has a copy of them, which is renewed when a shortcut
//! needs it and Lua has run since.

use crate::lua::{Key, Scope, Value};
use crate::runtime::callbacks::Seen;
use crate::runtime::sharing::Id;

use super::path::Stuck;

/// The most for one module, since all are read together.
const MAX_WATCHES: usize = 48;

/// A position in [`Watches`], and in each pet's copy.
pub type Watch = u8;

/// Where a watched value comes from.
#[derive(PartialEq)]
pub enum Source {
    /// One of the pet's own objects.
    Object(Id),
    Upvalue(Watch, u8),
    Named(Watch, Box<[u8]>),
    Numbered(Watch, f64),
    /// The field whose key is the second value.
    Keyed(Watch, Watch),
    Length(Watch),
    /// Whether it is this text.
    Spells(Watch, Box<[u8]>),
    /// True for a table whose `world` is missing or the pet's.
    Here(Watch),
}

/// Each comes after those that it is read from.
#[derive(Default)]
pub struct Watches(Vec<Source>);

impl Watches {
    pub(super) fn add(&mut self, source: Source) -> Result<Watch, Stuck> {
        let position = self.0.iter().position(|known| *known == source).unwrap_or(self.0.len());
        if position == MAX_WATCHES {
            return Err(Stuck);
        }
        self.0.extend((position == self.0.len()).then_some(source));
        Ok(position as Watch)
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// The objects that they start from.
    pub fn objects(&self) -> impl Iterator<Item = Id> {
        self.0.iter().filter_map(|source| if let Source::Object(id) = source { Some(*id) } else { None })
    }

    /// Reads them all, from those objects in their order. `world` is the pet's.
    pub fn read<'s>(
        &self,
        scope: Scope<'s>,
        mut objects: impl Iterator<Item = Value<'s>>,
        world: Option<&str>,
        seen: &mut Vec<Seen>,
    ) {
        // `None` where Lua would raise an error or call a metamethod.
        let mut values = [None::<Value<'s>>; MAX_WATCHES];
        seen.clear();
        for (position, source) in self.0.iter().enumerate() {
            let value = |watch: &Watch| values[usize::from(*watch)];
            let table = |watch| value(watch)?.table();
            let field = |watch, key: Value<'_>| {
                let table = table(watch)?;
                Some(table.get(key)).filter(|found| !found.is_nil() || table.lacks(key))
            };
            let found = match source {
                Source::Object(_) => objects.next().filter(|object| !object.is_nil()),
                Source::Upvalue(function, index) => value(function).map(|function| scope.upvalue(function, *index)),
                Source::Named(table, name) => field(
                    table,
                    match **name {
                        [b'x'] => Key::X.into(),
                        [b'y'] => Key::Y.into(),
                        [b'z'] => Key::Z.into(),
                        _ => Value::Text(name),
                    },
                ),
                Source::Numbered(table, number) => field(table, Value::Number(*number)),
                Source::Keyed(table, key) => value(key).and_then(|key| field(table, key)),
                Source::Length(list) => {
                    table(list).filter(|list| list.own_metatable().is_none()).map(|list| (list.length() as u64).into())
                }
                Source::Spells(text, wanted) => value(text).map(|text| (text.bytes() == Some(wanted)).into()),
                Source::Here(point) => table(point).and_then(|point| match point.get(Key::World) {
                    Value::Nil => Some(true.into()),
                    named => (named.bytes()? == world?.as_bytes()).then_some(true.into()),
                }),
            };
            values[position] = found;
            seen.push(match found {
                Some(Value::Nil) => Seen::Nil,
                Some(Value::Bool(flag)) => Seen::Flag(flag),
                Some(Value::Number(number)) if number.is_finite() => Seen::Number(number),
                // As a result, `ai.failure` counts as false.
                Some(Value::Table(table)) if table.object().is_some() => Seen::Unknown,
                Some(_) => Seen::Other,
                None => Seen::Unknown,
            });
        }
    }
}
