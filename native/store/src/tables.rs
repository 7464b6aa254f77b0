//! The tables in SQL that both kinds of database understand, many rows to a statement.

use petmind_model::storage::{Keeper, OwnerRow, PetRow, ServerRow, StoreError};
use petmind_model::world::{PetId, Uuid};

use crate::sql::{Sql, StoreResult, Value};

/// The most rows or keys in one statement.
const ROWS: usize = 1000;
/// A statement with more than one row has at most this much text, well under any usual `max_allowed_packet`.
const BYTES: usize = 1 << 20;

/// The tables, inside a transaction.
pub struct SqlTables<'a>(pub &'a mut dyn Sql);

/// A row of one table. Its first column is the key, `id`.
pub trait Row: Clone {
    const TABLE: &str;
    const COLUMNS: &str;
    /// The column by which several rows are looked up.
    const GROUP: &str = "id";

    fn read(row: &[Value]) -> Option<Self>;
    fn values(&self) -> Vec<Value>;
    fn key(&self) -> String;

    fn group(&self) -> String {
        self.key()
    }
}

/// An order or an import that has been delivered.
#[derive(Clone)]
pub struct Receipt {
    pub key: String,
    pub pet: PetId,
}

fn uuid(value: &Value) -> Option<Uuid> {
    value.text()?.parse().ok()
}

fn repeated(item: &str, count: usize) -> String {
    vec![item; count].join(", ")
}

impl SqlTables<'_> {
    pub fn select_all<R: Row>(&mut self) -> StoreResult<Vec<R>> {
        self.select("ORDER BY id", &[])
    }

    /// The rows that have one of some texts in a column, in no order.
    pub fn select_in<R: Row>(&mut self, column: &str, texts: &[String]) -> StoreResult<Vec<R>> {
        let mut rows = Vec::new();
        for texts in texts.chunks(ROWS) {
            rows.extend(self.select(&format!("WHERE {column} IN ({})", repeated("?", texts.len())), texts)?);
        }
        Ok(rows)
    }

    fn select<R: Row>(&mut self, filter: &str, texts: &[String]) -> StoreResult<Vec<R>> {
        let damaged =
            |row: &[Value]| StoreError(format!("the row with the key {:?} is damaged. Repair or delete it", row[0]));
        let statement = format!("SELECT {} FROM {} {filter}", R::COLUMNS, R::TABLE);
        let rows = self.0.run(&statement, &Vec::from_iter(texts.iter().map(Value::of)))?;
        rows.iter().map(|row| R::read(row).ok_or_else(|| damaged(row))).collect()
    }

    /// Inserts rows, in place of those with the same keys.
    pub fn replace<'r, R: Row + 'r>(&mut self, rows: impl IntoIterator<Item = &'r R>) -> StoreResult<()> {
        let size = |row: &[Value]| row.iter().filter_map(Value::text).map(str::len).sum::<usize>();
        let mut rows = rows.into_iter().map(R::values).peekable();
        while let Some(mut values) = rows.next() {
            let (blanks, mut count, mut bytes) = (format!("({})", repeated("?", values.len())), 1, size(&values));
            while let Some(row) = rows.next_if(|row| count < ROWS && bytes + size(row) <= BYTES) {
                (count, bytes) = (count + 1, bytes + size(&row));
                values.extend(row);
            }
            let statement = format!("REPLACE INTO {} ({}) VALUES {}", R::TABLE, R::COLUMNS, repeated(&blanks, count));
            self.0.run(&statement, &values)?;
        }
        Ok(())
    }

    pub fn delete<R: Row>(&mut self, keys: &[String]) -> StoreResult<()> {
        keys.chunks(ROWS).try_for_each(|keys| {
            let statement = format!("DELETE FROM {} WHERE id IN ({})", R::TABLE, repeated("?", keys.len()));
            self.0.run(&statement, &Vec::from_iter(keys.iter().map(Value::of))).map(drop)
        })
    }

    pub fn delete_pets_removed_before(&mut self, time: u64) -> StoreResult<()> {
        self.0.run("DELETE FROM petmind_pets WHERE removed_at < ?", &[Value::count(time)]).map(drop)
    }
}

impl Row for PetRow {
    const TABLE: &str = "petmind_pets";
    const COLUMNS: &str = "id, keeper, version, removed_at, restores, data";
    const GROUP: &str = "keeper";

    fn read(row: &[Value]) -> Option<Self> {
        Some(Self {
            id: PetId(uuid(&row[0])?),
            keeper: Keeper::parse(row[1].text()?)?,
            version: row[2].number()?,
            removed_at: row[3].number(),
            restores: row[4].number()?,
            data: row[5].text()?.to_owned(),
        })
    }

    fn values(&self) -> Vec<Value> {
        vec![
            Value::of(self.id.0),
            Value::of(&self.keeper),
            Value::count(self.version),
            self.removed_at.map_or(Value::Null, Value::count),
            Value::count(self.restores),
            Value::of(&self.data),
        ]
    }

    fn key(&self) -> String {
        self.id.0.to_string()
    }

    fn group(&self) -> String {
        self.keeper.to_string()
    }
}

impl Row for OwnerRow {
    const TABLE: &str = "petmind_owners";
    const COLUMNS: &str = "id, name, holder, revision";
    const GROUP: &str = "name";

    fn read(row: &[Value]) -> Option<Self> {
        let name = row[1].text()?.to_owned();
        Some(Self { id: uuid(&row[0])?, name, holder: uuid(&row[2]), revision: row[3].number()? })
    }

    fn values(&self) -> Vec<Value> {
        let holder = self.holder.map_or(Value::Null, Value::of);
        vec![Value::of(self.id), Value::of(&self.name), holder, Value::count(self.revision)]
    }

    fn key(&self) -> String {
        self.id.to_string()
    }

    fn group(&self) -> String {
        self.name.clone()
    }
}

impl Row for Receipt {
    const TABLE: &str = "petmind_receipts";
    const COLUMNS: &str = "id, pet";

    fn read(row: &[Value]) -> Option<Self> {
        Some(Self { key: row[0].text()?.to_owned(), pet: PetId(uuid(&row[1])?) })
    }

    fn values(&self) -> Vec<Value> {
        vec![Value::of(&self.key), Value::of(self.pet.0)]
    }

    fn key(&self) -> String {
        self.key.clone()
    }
}

impl Row for ServerRow {
    const TABLE: &str = "petmind_sessions";
    const COLUMNS: &str = "id, server, beat";

    fn read(row: &[Value]) -> Option<Self> {
        Some(Self { session: uuid(&row[0])?, server: row[1].text()?.to_owned(), beat: row[2].number()? })
    }

    fn values(&self) -> Vec<Value> {
        vec![Value::of(self.session), Value::of(&self.server), Value::count(self.beat)]
    }

    fn key(&self) -> String {
        self.session.to_string()
    }
}
