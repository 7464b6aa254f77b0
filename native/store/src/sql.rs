//! The little that the two kinds of database have to have in common.

use petmind_model::storage::StoreError;

pub use petmind_model::storage::StoreResult;

/// A parameter, or a column of a result.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Integer(i64),
    Text(String),
}

impl Value {
    pub fn of(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn count(number: u64) -> Self {
        Self::Integer(i64::try_from(number).unwrap_or(i64::MAX))
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<u64> {
        if let Self::Integer(number) = self { u64::try_from(*number).ok() } else { None }
    }
}

/// An open database with the current schema.
pub trait Sql {
    /// Runs one statement, with a `?` for each value.
    fn run(&mut self, statement: &str, values: &[Value]) -> StoreResult<Vec<Vec<Value>>>;

    /// Starts a transaction that excludes all others. Dropping the connection rolls it back.
    fn begin(&mut self) -> StoreResult<()>;

    /// Returns once the transaction is durable.
    fn commit(&mut self) -> StoreResult<()>;
}

/// Refuses a schema that this version does not know.
pub fn check_version(found: u64, known: usize) -> StoreResult<()> {
    if found <= known as u64 {
        return Ok(());
    }
    Err(StoreError(format!(
        "it was written by a newer PetMind (schema {found}; this one knows {known}), and is left untouched. Install that \
         version again, or restore a backup"
    )))
}
