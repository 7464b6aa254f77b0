//! Reading the tables that authors pass to `ai.*`, with a line and a remedy for whatever is wrong.

use crate::content::{Diagnostic, Source, suggestion};
use crate::lua::{Failure, Ref, Scope, Table, Value};

/// The fields in which an `ai.*` function records what a table is, and where it was written.
const KIND: &str = "__kind";
const LINE: &str = "__line";
/// The fields that [`declare`] writes.
pub const DECLARATION_MARKS: [&str; 2] = [KIND, LINE];
/// The most entries that a declaration, or any list or map in one, may have.
const MAX_ENTRIES: usize = 256;
const MAX_NOTES: usize = 50;

/// Marks a table as made by `ai.<kind>` at a line.
pub fn declare<'s>(table: Table<'s>, kind: &str, line: Option<u32>) -> Table<'s> {
    table.set(KIND, kind).set(LINE, line)
}

/// What is wrong with a declaration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The line on which the declaration starts.
    pub line: Option<u32>,
    /// The field at fault, by which a better line can be found.
    pub field: String,
    pub message: String,
    pub remedy: String,
}

pub type BadDeclaration = Box<Note>;

impl Note {
    pub fn new(line: Option<u32>, message: impl Into<String>, remedy: impl Into<String>) -> BadDeclaration {
        Box::new(Self { line, field: String::new(), message: message.into(), remedy: remedy.into() })
    }

    /// Points at the field's assignment when one follows the declaration's first line.
    pub fn diagnostic(&self, source: &Source, prefix: &str) -> Diagnostic {
        let from = self.line.unwrap_or(1).saturating_sub(1) as usize;
        let is_name = !self.field.is_empty() && !self.field.contains(char::is_whitespace);
        let found = source.text.lines().zip(1..).skip(from).take(400).find_map(|(text, line)| {
            let code = text.split("--").next().unwrap_or_default();
            let (column, _) = code.match_indices(&self.field).take_while(|_| is_name).find(|&(at, field)| {
                let after = code[at + field.len()..].trim_start();
                let glued = code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '.');
                !glued && after.starts_with('=') && !after.starts_with("==")
            })?;
            Some((line, code[..column].chars().count()))
        });
        let line = found.map(|(line, _)| line).or(self.line);
        let diagnostic = Diagnostic::warning(source, line, format!("{prefix}{}", self.message)).remedy(&self.remedy);
        match found {
            Some((_, column)) => diagnostic.marking(column, self.field.chars().count()),
            None => diagnostic,
        }
    }
}

/// What adds up over one reading of a module.
#[derive(Default)]
pub struct Reading {
    /// The unknown fields so far; `None` when nobody is there to be told.
    pub notes: Option<Vec<Note>>,
    pub nodes: u32,
}

/// A table of named fields.
#[derive(Clone, Copy)]
pub struct Fields<'s> {
    pub scope: Scope<'s>,
    pub table: Table<'s>,
    /// What messages call it, such as `ai.behavior`.
    pub title: &'s str,
    pub line: Option<u32>,
}

impl<'s> Fields<'s> {
    /// A table that an `ai.*` function made. Its title is that function's name.
    pub fn declared(scope: Scope<'s>, value: Value<'s>) -> Option<Self> {
        let table = value.table()?;
        let line = table.get(LINE).number().map(|line| line as u32);
        Some(Self { scope, table, title: table.get(KIND).word()?, line })
    }

    /// A plain table that is part of this declaration.
    pub fn part(self, table: Table<'s>, title: &'s str) -> Self {
        Self { table, title, ..self }
    }

    /// A field, which may be inherited through `__index` tables.
    pub fn get(self, field: &str) -> Value<'s> {
        self.table.inherited(field)
    }

    pub fn flaw(self, field: &str, message: impl std::fmt::Display, remedy: impl Into<String>) -> BadDeclaration {
        let message = format!("{}: {message}", self.title);
        Box::new(Note { line: self.line, field: field.to_owned(), message, remedy: remedy.into() })
    }

    /// A field does not hold `wanted`, such as "a function".
    pub fn wrong(self, field: &str, wanted: &str) -> BadDeclaration {
        match self.get(field) {
            Value::Nil => self.flaw("", format_args!("'{field}' is missing"), format!("Add it: it must be {wanted}")),
            found => self.flaw(field, format_args!("'{field}' is {}", found.describe()), format!("Make it {wanted}")),
        }
    }

    /// A field that may be absent. `read` gives `None` for a value that is not `wanted`.
    pub fn optional<T>(
        self,
        field: &str,
        wanted: &str,
        read: impl FnOnce(Value<'s>) -> Option<T>,
    ) -> Result<Option<T>, BadDeclaration> {
        match self.get(field) {
            Value::Nil => Ok(None),
            value => read(value).map(Some).ok_or_else(|| self.wrong(field, wanted)),
        }
    }

    pub fn required<T>(
        self,
        field: &str,
        wanted: &str,
        read: impl FnOnce(Value<'s>) -> Option<T>,
    ) -> Result<T, BadDeclaration> {
        read(self.get(field)).ok_or_else(|| self.wrong(field, wanted))
    }

    pub fn function(self, field: &str) -> Result<Option<Ref>, BadDeclaration> {
        self.optional(field, "a function", |value| matches!(value, Value::Function(_)).then(|| self.scope.keep(value)))
    }

    pub fn required_function(self, field: &str) -> Result<Ref, BadDeclaration> {
        self.function(field)?.ok_or_else(|| self.wrong(field, "a function"))
    }

    pub fn text(self, field: &str) -> Result<Option<&'s str>, BadDeclaration> {
        self.optional(field, "text of 1 to 200 characters", |value| value.word().filter(|text| !text.trim().is_empty()))
    }

    pub fn required_text(self, field: &str) -> Result<&'s str, BadDeclaration> {
        self.text(field)?.ok_or_else(|| self.wrong(field, "text"))
    }

    /// A whole number of at least 1.
    pub fn count(self, field: &str) -> Result<Option<u32>, BadDeclaration> {
        let whole = |value: Value<'_>| value.number().filter(|n| n.fract() == 0.0 && *n >= 1.0).map(|n| n as u32);
        self.optional(field, "a whole number of at least 1", whole)
    }

    /// The named entries of this table, sorted by name.
    pub fn named(self) -> Result<Vec<(&'s str, Value<'s>)>, BadDeclaration> {
        let entries = self.entries()?;
        let named =
            entries.into_iter().filter(|(key, _)| key.bytes().is_some()).map(|(key, value)| Some((key.word()?, value)));
        let too_long = || self.flaw(self.title, "a name in it is over 200 bytes long, or is not UTF-8", "Rename it");
        let mut named = named.collect::<Option<Vec<_>>>().ok_or_else(too_long)?;
        named.retain(|(name, _)| ![KIND, LINE].contains(name));
        named.sort_by_key(|(name, _)| *name);
        Ok(named)
    }

    /// The numbered entries of this table, which must have no gaps.
    pub fn items(self) -> Result<Vec<Value<'s>>, BadDeclaration> {
        let count = self.entries()?.iter().filter(|(key, _)| key.bytes().is_none()).count() as u32;
        let item = |index| Some(self.table.get(index)).filter(|item| !item.is_nil()).ok_or(index);
        (1..=count).map(item).collect::<Result<_, _>>().map_err(|index| {
            self.flaw(self.title, format_args!("entry {index} is nil"), "Close the gap; a misspelt variable leaves one")
        })
    }

    /// A field that is absent or holds a list.
    pub fn list(self, field: &'s str) -> Result<Vec<Value<'s>>, BadDeclaration> {
        let list = |value: Value<'s>| {
            let part = self.part(value.table()?, field);
            (part.named().map_or(true, |named| named.is_empty()) && part.table.get(KIND).is_nil()).then_some(part)
        };
        self.optional(field, "a list, as in { first, second }", list)?.map_or(Ok(Vec::new()), Self::items)
    }

    /// A field that is absent or holds named entries.
    pub fn map(self, field: &'s str) -> Result<Vec<(&'s str, Value<'s>)>, BadDeclaration> {
        let map =
            |value: Value<'s>| value.table().filter(|table| table.length() == 0).map(|table| self.part(table, field));
        self.optional(field, "a table of names, as in { name = value }", map)?.map_or(Ok(Vec::new()), Self::named)
    }

    /// Notes each field that is not one of `known`.
    pub fn check_names(self, known: &[&str], reading: &mut Reading) -> Result<(), BadDeclaration> {
        let Some(notes) = reading.notes.as_mut().filter(|notes| notes.len() < MAX_NOTES) else { return Ok(()) };
        for (name, _) in self.named()?.into_iter().filter(|(name, _)| !known.contains(name)).take(MAX_NOTES) {
            let remedy = suggestion(name, known.iter().copied());
            notes.push(*self.flaw(name, format_args!("the unknown field '{name}' is ignored"), remedy));
        }
        Ok(())
    }

    fn entries(self) -> Result<Vec<(Value<'s>, Value<'s>)>, BadDeclaration> {
        let too_many = || self.flaw(self.title, format_args!("has more than {MAX_ENTRIES} entries"), "Split it up");
        self.table.entries(MAX_ENTRIES).ok_or_else(too_many)
    }
}

impl From<Note> for Failure {
    fn from(note: Note) -> Self {
        Self::error(note.line, format!("{}. {}", note.message, note.remedy))
    }
}
