//! What each table and variable may come to hold, and so which of them may change.
//!
//! The order of events is ignored: whatever is stored anywhere in a field may be what any read of that field gives.

use rustc_hash::{FxHashMap, FxHashSet};

use super::calls::{Arguments, Builtin};
use super::flow::Function;
use super::graph::{Kind, NEW, Step};
use super::sets::{Set, Sets};
use super::{Graph, Id, Obstacle};
use crate::lua::Value;
use crate::runtime::api::class;

/// The steps that are spent on one module. A bundled one takes a few thousand.
const MAX_WORK: usize = 400_000;
/// A longer key counts as any key.
const MAX_KEY: usize = 200;

/// Some fields of a table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Field<'s> {
    Named(&'s [u8]),
    Numbered,
    /// Those whose names start with `__`.
    Metamethod,
    Any,
    /// No field, but its metatable.
    Metatable,
}

impl<'s> Field<'s> {
    pub fn of(key: Value<'s>) -> Self {
        match key {
            Value::Text(name) if name.len() <= MAX_KEY => Self::Named(name),
            Value::Number(_) => Self::Numbered,
            _ => Self::Any,
        }
    }

    fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Metatable, _) | (_, Self::Metatable) => self == other,
            (Self::Any, _) | (_, Self::Any) => true,
            (Self::Metamethod, Self::Named(name)) | (Self::Named(name), Self::Metamethod) => name.starts_with(b"__"),
            _ => self == other,
        }
    }
}

/// What callbacks may assign to, among the things in a [`Graph`].
pub struct Changes<'s> {
    /// By table.
    fields: Vec<Vec<(Field<'s>, Set)>>,
    variables: FxHashSet<usize>,
}

impl<'s> Changes<'s> {
    pub fn find(graph: &Graph<'s>) -> Result<Self, Obstacle> {
        let mut search = Search::new(graph);
        search.exposed = search.sets.of([NEW, graph.roots.returned]);
        while std::mem::take(&mut search.has_grown) {
            search.call_exposed()?;
            let mut next = 0;
            while next < search.functions.len() {
                search.follow(next)?;
                next += 1;
            }
        }
        let assigned = search.built_variables.iter().filter(|&(_, &index)| search.variables[index].is_assigned);
        Ok(Self { variables: assigned.map(|(&variable, _)| variable).collect(), fields: search.stored })
    }

    pub fn has_field(&self, table: Id, field: Field<'s>) -> bool {
        self.fields[table as usize].iter().any(|(written, _)| written.overlaps(field))
    }

    pub(super) fn has_table(&self, table: Id) -> bool {
        !self.fields[table as usize].is_empty()
    }

    pub fn has_variable(&self, variable: usize) -> bool {
        self.variables.contains(&variable)
    }
}

/// A local that some function has as an upvalue.
#[derive(Default)]
pub(super) struct Variable {
    pub value: Set,
    /// What it has been given through an upvalue.
    pub assigned: Set,
    pub is_assigned: bool,
}

/// Grows its sets until following all code once more adds nothing.
pub(super) struct Search<'g, 's> {
    pub graph: &'g Graph<'s>,
    pub sets: Sets,
    pub has_grown: bool,
    /// The set of [`NEW`] alone.
    pub new: Set,
    /// The functions that have been called or made, and the position among them of each object that is one.
    pub functions: Vec<Function<'s>>,
    pub function_of: FxHashMap<Id, usize>,
    /// The number for the next function that a callback makes.
    pub next_id: Id,
    pub variables: Vec<Variable>,
    /// The positions of the graph's variables among them.
    pub built_variables: FxHashMap<usize, usize>,
    /// What the engine has been given. It may call any function in there.
    pub exposed: Set,
    /// What callbacks have returned, and the locations whose `add` has been taken: the API may give these back.
    pub returned: Set,
    pub moved: Set,
    /// What has been raised as an error.
    pub raised: Set,
    /// The calls of builtins that are under way.
    pub calls: Vec<(Id, Arguments)>,
    /// The module's line that is being followed.
    pub line: Option<usize>,
    /// By table: what callbacks store in it, and what the text has.
    stored: Vec<Vec<(Field<'s>, Set)>>,
    built: FxHashMap<(Id, Field<'s>), Set>,
    has_metatables: bool,
}

impl<'g, 's> Search<'g, 's> {
    fn new(graph: &'g Graph<'s>) -> Self {
        let mut sets = Sets::new();
        let mut links = graph.objects.iter().flat_map(|object| &object.links);
        Self {
            graph,
            new: sets.of([NEW]),
            sets,
            has_grown: true,
            functions: Vec::new(),
            function_of: FxHashMap::default(),
            next_id: graph.objects.len() as Id,
            variables: Vec::new(),
            built_variables: FxHashMap::default(),
            exposed: Set::EMPTY,
            returned: Set::EMPTY,
            moved: Set::EMPTY,
            raised: Set::EMPTY,
            calls: Vec::new(),
            line: None,
            stored: vec![Vec::new(); graph.objects.len()],
            built: FxHashMap::default(),
            has_metatables: links.any(|(step, _)| matches!(step, Step::Metatable)),
        }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Obstacle> {
        self.sets.work += work;
        if self.sets.work > MAX_WORK { Err(Obstacle::TOO_LARGE) } else { Ok(()) }
    }

    /// `None` for a function that a callback makes.
    pub fn kind(&self, id: Id) -> Option<&'g Kind<'s>> {
        self.graph.objects.get(id as usize).map(|object| &object.kind)
    }

    /// What `rawget` may give. With [`Field::Any`], the keys too.
    pub fn read(&mut self, tables: Set, field: Field<'s>) -> Result<Set, Obstacle> {
        let mut found = Set::EMPTY;
        for id in self.sets.members(tables) {
            let built = match self.kind(id) {
                Some(Kind::New) if field == Field::Metatable => Set::EMPTY,
                Some(Kind::New) => self.new,
                Some(Kind::Table { .. }) => self.read_built(id, field),
                _ => continue,
            };
            let stored = &self.stored[id as usize];
            let sets = stored.iter().filter(|(written, _)| written.overlaps(field)).map(|&(_, set)| set);
            found = self.sets.union_of(sets.chain([built, found]));
            self.spend(stored.len() / 4)?;
        }
        Ok(found)
    }

    fn read_built(&mut self, table: Id, field: Field<'s>) -> Set {
        *self.built.entry((table, field)).or_insert_with(|| {
            let links = &self.graph.objects[table as usize].links;
            let matches = |step| match step {
                Step::Field(key) => Field::of(key).overlaps(field),
                _ => field == Field::Metatable,
            };
            self.sets.work += links.len() / 4;
            self.sets.of(links.iter().filter(|link| matches(link.0)).map(|link| link.1))
        })
    }

    /// What `rawset` does.
    pub fn write(&mut self, tables: Set, field: Field<'s>, value: Set) -> Result<(), Obstacle> {
        self.has_grown |= field == Field::Metatable && !std::mem::replace(&mut self.has_metatables, true);
        for id in self.sets.members(tables) {
            match (self.kind(id), field) {
                // Once set to nil, such a field comes back as something that the graph may not have.
                (Some(Kind::Table { standard: Some(standard), .. }), Field::Named(name))
                    if standard.get(Value::Text(name)).is_nil() => {}
                (Some(Kind::Table { standard: Some(_), .. }), Field::Named(_) | Field::Any) => {
                    return Err(Obstacle { line: self.line, reason: "a function may replace a standard function" });
                }
                (Some(Kind::New | Kind::Table { .. }), _) => {}
                _ => continue,
            }
            let stored = &mut self.stored[id as usize];
            let position = stored.iter().position(|&(written, _)| written == field).unwrap_or_else(|| {
                stored.push((field, Set::EMPTY));
                self.has_grown = true;
                stored.len() - 1
            });
            self.has_grown |= self.sets.add(&mut stored[position].1, value);
            self.spend(position / 4)?;
        }
        Ok(())
    }

    /// Calls the metamethods of some values, with those and `others` as any argument. Gives the values with all tables
    /// that stand behind them as such a metamethod, and the results.
    pub fn metamethods(&mut self, values: Set, event: Field<'s>, others: Set) -> Result<(Set, Set), Obstacle> {
        if !self.has_metatables {
            return Ok((values, Set::EMPTY));
        }
        let mut chain = values;
        loop {
            let metatables = self.read(chain, Field::Metatable)?;
            let handlers = self.read(metatables, event)?;
            if !self.sets.add(&mut chain, handlers) {
                let arguments = Arguments::all(self.sets.union(chain, others));
                return Ok((chain, self.call_functions(handlers, &arguments)?));
            }
        }
    }

    /// What `tables[key]` may give. Any value may be a string, and so give a method of strings.
    pub fn index(&mut self, tables: Set, field: Field<'s>, key: Set) -> Result<Set, Obstacle> {
        let (tables, computed) = self.metamethods(tables, Field::Named(b"__index"), key)?;
        let globals = self.sets.of([self.graph.roots.globals]);
        let strings = self.read(globals, Field::Named(b"string"))?;
        let mut found = [computed, self.read(tables, field)?, self.read(strings, field)?, Set::EMPTY, Set::EMPTY];
        if field.overlaps(Field::Named(b"gsub")) {
            found[3] = self.sets.of([Builtin::Substitute.id()]);
        }
        for id in self.sets.members(tables) {
            let Some(Kind::Table { table, .. }) = self.kind(id) else { continue };
            let Some(class) = table.class() else { continue };
            if !matches!(field, Field::Named(name) if !table.get(Value::Text(name)).is_nil() && !self.is_written(id, field))
            {
                found[4] = self.new;
            }
            if class == class::LOCATION && field.overlaps(Field::Named(b"add")) {
                let location = self.sets.of([id]);
                self.has_grown |= self.sets.add(&mut self.moved, location);
                [b"x", b"y", b"z"]
                    .into_iter()
                    .try_for_each(|name| self.write(location, Field::Named(name), Set::EMPTY))?;
            }
        }
        Ok(self.sets.union_of(found))
    }

    fn is_written(&self, table: Id, field: Field<'s>) -> bool {
        self.stored[table as usize].iter().any(|(written, _)| written.overlaps(field))
    }

    /// What `tables[key] = value` does. `stored` has both the key and the value.
    pub fn assign(&mut self, tables: Set, field: Field<'s>, stored: Set) -> Result<(), Obstacle> {
        let (tables, _) = self.metamethods(tables, Field::Named(b"__newindex"), stored)?;
        self.write(tables, field, stored)
    }
}
