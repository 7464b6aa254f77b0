//! The tables and functions that a module's text has left, and how they refer to each other.

use rustc_hash::FxHashMap;

use super::calls::{Builtin, builtins};
use super::{Obstacle, Roots};
use crate::lua::{Scope, Table, Value};

/// The most table entries and upvalues that are looked at.
const MAX_LINKS: usize = 20_000;
/// What is shared counts toward no pet's limit, so it must be well within that.
const MAX_MEMORY: usize = 1 << 20;

/// An object's position in [`Graph::objects`].
pub type Id = u32;

/// Stands for all that the API is or gives, and for every table that a callback makes.
pub(super) const NEW: Id = 0;

/// The way from one object to another.
#[derive(Clone, Copy)]
pub(super) enum Step<'s> {
    /// The key is text or a number.
    Field(Value<'s>),
    Upvalue(u8),
    Metatable,
}

pub(super) enum Kind<'s> {
    New,
    Builtin(Builtin),
    /// For the globals and the standard libraries, `standard` has what a missing field is fetched from.
    Table {
        table: Table<'s>,
        standard: Option<Table<'s>>,
    },
    /// Functions that have an upvalue in common have the same number for it in `variables`.
    Function {
        function: Value<'s>,
        variables: Vec<usize>,
    },
}

pub(super) struct Object<'s> {
    pub kind: Kind<'s>,
    pub links: Vec<(Step<'s>, Id)>,
}

pub struct Graph<'s> {
    pub(super) scope: Scope<'s>,
    /// Each comes after the first object that refers to it.
    pub(super) objects: Vec<Object<'s>>,
    pub(super) roots: Roots<Id>,
    /// By identity.
    ids: FxHashMap<usize, Id>,
}

impl<'s> Graph<'s> {
    /// `memory` is what the run holds, in bytes.
    pub fn new(scope: Scope<'s>, roots: Roots<Value<'s>>, memory: usize) -> Result<Self, Obstacle> {
        if memory > MAX_MEMORY {
            return Err(Obstacle::TOO_LARGE);
        }
        let kinds = std::iter::once(Kind::New).chain(Builtin::ALL.map(Kind::Builtin));
        let objects = kinds.map(|kind| Object { kind, links: Vec::new() }).collect();
        let ids = builtins(scope).map(|(function, builtin)| (scope.identity(function), builtin.id())).collect();
        let mut graph = Self { scope, objects, roots: Roots::default(), ids };
        let mut root = |value| graph.add(value).map(|id| id.unwrap_or(NEW));
        graph.roots =
            Roots { returned: root(roots.returned)?, context: root(roots.context)?, globals: root(roots.globals)? };
        let (mut next, mut room) = (0, MAX_LINKS);
        while next < graph.objects.len() {
            for (step, value) in graph.contents(next, &mut room)? {
                let to = graph.add(value)?;
                graph.objects[next].links.extend(to.map(|to| (step, to)));
            }
            next += 1;
        }
        Ok(graph)
    }

    /// The number of a table or a function that the text has left.
    pub fn id(&self, value: Value<'s>) -> Option<Id> {
        self.ids.get(&self.scope.identity(value)).copied().filter(|&id| self.is_built(id))
    }

    /// The table or function that has this number.
    pub fn value(&self, id: Id) -> Value<'s> {
        match self.objects[id as usize].kind {
            Kind::Table { table, .. } => table.into(),
            Kind::Function { function, .. } => function,
            Kind::New | Kind::Builtin(_) => Value::Nil,
        }
    }

    /// Whether it is the text's, and not Lua's or the API's.
    pub(super) fn is_built(&self, id: Id) -> bool {
        matches!(self.objects[id as usize].kind, Kind::Table { .. } | Kind::Function { .. })
    }

    /// `None` for a value that is no table and no function.
    fn add(&mut self, value: Value<'s>) -> Result<Option<Id>, Obstacle> {
        if !matches!(value, Value::Table(_) | Value::Function(_)) {
            return Ok(None);
        }
        let identity = self.scope.identity(value);
        if let Some(&id) = self.ids.get(&identity) {
            return Ok(Some(id));
        }
        let kind = match value {
            Value::Table(table) if table.object().is_some() => return Ok(Some(NEW)),
            Value::Table(table) => Kind::Table { table, standard: table.settle() },
            function => {
                let reason = "it keeps an iterator, or a method of a location, outside its callbacks";
                Kind::Function {
                    function,
                    variables: self.scope.variables(function).ok_or(Obstacle { line: None, reason })?,
                }
            }
        };
        let id = self.objects.len() as Id;
        self.ids.insert(identity, id);
        self.objects.push(Object { kind, links: Vec::new() });
        Ok(Some(id))
    }

    fn contents(&self, id: usize, room: &mut usize) -> Result<Vec<(Step<'s>, Value<'s>)>, Obstacle> {
        let mut contents = Vec::new();
        match &self.objects[id].kind {
            Kind::New | Kind::Builtin(_) => {}
            Kind::Function { function, variables } => {
                let upvalue = |index| (Step::Upvalue(index), self.scope.upvalue(*function, index));
                contents.extend((0..variables.len() as u8).map(upvalue));
            }
            Kind::Table { table, .. } => {
                let is_built = |value| match value {
                    Value::Table(table) => table.object().is_none(),
                    _ => matches!(value, Value::Function(_)),
                };
                for (key, value) in table.entries(*room).ok_or(Obstacle::TOO_LARGE)? {
                    if !matches!(key, Value::Text(_) | Value::Number(_)) && (is_built(key) || is_built(value)) {
                        let reason = "a table outside its callbacks has a key that is neither text nor a number";
                        return Err(Obstacle { line: None, reason });
                    }
                    contents.push((Step::Field(key), value));
                }
                contents.extend(table.own_metatable().map(|metatable| (Step::Metatable, metatable.into())));
            }
        }
        *room = room.checked_sub(1 + contents.len()).ok_or(Obstacle::TOO_LARGE)?;
        Ok(contents)
    }
}
