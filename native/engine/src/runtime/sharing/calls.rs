//! What a call may do to the values that it is given.

use super::changes::Search;
use super::graph::Kind;
use super::sets::Set;
use super::{Field, Id, Obstacle};
use crate::lua::{Scope, Value};
use crate::runtime::fields::DECLARATION_MARKS;

/// How deeply builtins may call each other.
const MAX_DEPTH: usize = 16;
const LIBRARIES: [&str; 6] = ["ai", "bit32", "em", "math", "string", "table"];

/// A function that every module has, by what it does with tables and functions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Builtin {
    /// Keeps, changes and gives back nothing.
    Plain,
    /// Gives back its arguments.
    Pass,
    /// Gives what is in its first argument.
    Read,
    /// Gives a function that does so, and that argument.
    Iterate,
    /// Gives a new table of its arguments.
    Pack,
    /// Marks a table as a declaration, or makes a node of its arguments.
    Declare,
    /// Moves, adds or removes the entries of a list.
    Rearrange,
    Sort,
    RawSet,
    GetMetatable,
    SetMetatable,
    Raise,
    Protect,
    ProtectAndHandle,
    /// Calls its third argument.
    Substitute,
}

impl Builtin {
    pub const ALL: [Self; 15] = {
        use Builtin::*;
        [
            Plain,
            Pass,
            Read,
            Iterate,
            Pack,
            Declare,
            Rearrange,
            Sort,
            RawSet,
            GetMetatable,
            SetMetatable,
            Raise,
            Protect,
            ProtectAndHandle,
            Substitute,
        ]
    };

    pub fn id(self) -> Id {
        1 + self as Id
    }

    /// `None` for one that is not known here. A module that can reach it then shares nothing.
    fn named(library: &str, name: &str) -> Option<Self> {
        Some(match (library, name) {
            ("", "assert" | "select") => Self::Pass,
            ("", "next" | "rawget") | ("table", "unpack") => Self::Read,
            ("", "ipairs" | "pairs") => Self::Iterate,
            ("ai", _) => Self::Declare,
            ("table", "pack") => Self::Pack,
            ("table", "insert" | "remove") => Self::Rearrange,
            ("table", "sort") => Self::Sort,
            ("", "rawset") => Self::RawSet,
            ("", "getmetatable") => Self::GetMetatable,
            ("", "setmetatable") => Self::SetMetatable,
            ("", "error") => Self::Raise,
            ("", "pcall") => Self::Protect,
            ("", "xpcall") => Self::ProtectAndHandle,
            ("string", "gsub") => Self::Substitute,
            ("", "collectgarbage" | "print" | "rawequal" | "rawlen" | "tonumber" | "tostring" | "type")
            | ("table", "concat" | "maxn")
            | ("bit32" | "em" | "math" | "string", _) => Self::Plain,
            _ => return None,
        })
    }
}

/// The functions that every module starts with.
pub(super) fn builtins(scope: Scope<'_>) -> impl Iterator<Item = (Value<'_>, Builtin)> {
    let libraries = LIBRARIES.into_iter().filter_map(move |name| Some((name, scope.standard(name).table()?)));
    libraries.chain([("", scope.standard_globals())]).flat_map(|(library, table)| {
        let entries = table.entries(usize::MAX).into_iter().flatten();
        let functions = entries.filter(|(_, value)| matches!(value, Value::Function(_)));
        functions.filter_map(move |(name, function)| Some((function, Builtin::named(library, name.str()?)?)))
    })
}

/// The first arguments of a call, and what any further one may be.
#[derive(Clone, PartialEq)]
pub(super) struct Arguments {
    pub first: Vec<Set>,
    pub rest: Set,
}

impl Arguments {
    pub fn all(rest: Set) -> Self {
        Self { first: Vec::new(), rest }
    }

    pub fn get(&self, index: usize) -> Set {
        self.first.get(index).copied().unwrap_or(self.rest)
    }

    fn skip(&self, count: usize) -> Self {
        Self { first: self.first.iter().skip(count).copied().collect(), rest: self.rest }
    }

    pub fn from(&self, index: usize) -> impl Iterator<Item = Set> {
        self.first.iter().skip(index).copied().chain([self.rest])
    }
}

impl Search<'_, '_> {
    /// Calls what the engine can reach: with `c`, and then an event, a reason or a target.
    pub fn call_exposed(&mut self) -> Result<(), Obstacle> {
        loop {
            let inside = [self.read(self.exposed, Field::Any)?, self.read(self.exposed, Field::Metatable)?];
            let inside = self.sets.union_of(inside);
            if !self.sets.add(&mut self.exposed, inside) {
                break;
            }
        }
        let targets = self.read(self.returned, Field::Any)?;
        self.write(self.new, Field::Named(b"target"), targets)?;
        let arguments = Arguments {
            first: vec![self.sets.of([self.graph.roots.context])],
            rest: self.sets.union(self.new, targets),
        };
        let returned = self.call_functions(self.exposed, &arguments)?;
        self.has_grown |= self.sets.add(&mut self.returned, returned);
        Ok(())
    }

    /// Gives what any of the results may be.
    pub fn call(&mut self, callees: Set, arguments: &Arguments) -> Result<Set, Obstacle> {
        let all = self.sets.union_of(arguments.from(0));
        let results =
            [self.metamethods(callees, Field::Named(b"__call"), all)?.1, self.call_functions(callees, arguments)?];
        Ok(self.sets.union_of(results))
    }

    /// The same, for those of the callees that are functions.
    pub fn call_functions(&mut self, callees: Set, arguments: &Arguments) -> Result<Set, Obstacle> {
        let mut results = Set::EMPTY;
        for id in self.sets.members(callees) {
            self.spend(arguments.first.len())?;
            let result = match self.kind(id) {
                Some(Kind::Table { .. }) => continue,
                Some(Kind::Function { .. }) | None => self.enter(id, arguments)?,
                // The same call, further out, gives all that this one would.
                Some(_) if self.calls.iter().any(|call| call.0 == id && call.1 == *arguments) => continue,
                Some(_) if self.calls.len() == MAX_DEPTH => return Err(Obstacle::TOO_LARGE),
                Some(kind) => {
                    self.calls.push((id, arguments.clone()));
                    let all = self.sets.union_of(arguments.from(0));
                    let own = if let Kind::Builtin(builtin) = *kind {
                        self.builtin(builtin, arguments, all)?
                    } else {
                        self.api(all)
                    };
                    let computed = self.metamethods(all, Field::Metamethod, Set::EMPTY)?.1;
                    self.calls.pop();
                    self.sets.union(own, computed)
                }
            };
            self.sets.add(&mut results, result);
        }
        Ok(results)
    }

    fn api(&mut self, arguments: Set) -> Set {
        self.has_grown |= self.sets.add(&mut self.exposed, arguments);
        self.sets.union(self.new, self.moved)
    }

    fn builtin(&mut self, builtin: Builtin, arguments: &Arguments, all: Set) -> Result<Set, Obstacle> {
        let (first, others) = (arguments.get(0), self.sets.union_of(arguments.from(1)));
        Ok(match builtin {
            Builtin::Plain => self.new,
            Builtin::Pass => all,
            Builtin::Read => self.read(first, Field::Any)?,
            Builtin::Iterate => {
                let next = self.sets.of([Builtin::Read.id()]);
                self.sets.union(next, first)
            }
            Builtin::Pack => self.write(self.new, Field::Numbered, all).map(|()| self.new)?,
            Builtin::Declare => {
                for mark in DECLARATION_MARKS {
                    self.write(first, Field::Named(mark.as_bytes()), Set::EMPTY)?;
                }
                self.write(self.new, Field::Numbered, all)?;
                self.sets.union(self.new, first)
            }
            Builtin::Rearrange => {
                self.write(first, Field::Numbered, others)?;
                self.read(first, Field::Numbered)?
            }
            Builtin::Sort => {
                self.write(first, Field::Numbered, Set::EMPTY)?;
                let entries = self.read(first, Field::Numbered)?;
                self.metamethods(entries, Field::Metamethod, Set::EMPTY)?;
                self.call(arguments.get(1), &Arguments::all(entries)).map(|_| Set::EMPTY)?
            }
            Builtin::RawSet => self.write(first, Field::Any, others).map(|()| first)?,
            Builtin::GetMetatable => {
                let metatables = self.read(first, Field::Metatable)?;
                let shown = self.read(metatables, Field::Named(b"__metatable"))?;
                self.sets.union(metatables, shown)
            }
            Builtin::SetMetatable => self.write(first, Field::Metatable, arguments.get(1)).map(|()| first)?,
            Builtin::Raise => {
                self.has_grown |= self.sets.add(&mut self.raised, first);
                Set::EMPTY
            }
            Builtin::Protect => {
                let results = self.call(first, &arguments.skip(1))?;
                self.sets.union(results, self.raised)
            }
            Builtin::ProtectAndHandle => {
                let results = self.call(first, &arguments.skip(2))?;
                let handled = self.call(arguments.get(1), &Arguments::all(self.raised))?;
                self.sets.union_of([results, handled, self.raised])
            }
            Builtin::Substitute => self.call(arguments.get(2), &Arguments::all(Set::EMPTY)).map(|_| Set::EMPTY)?,
        })
    }
}
