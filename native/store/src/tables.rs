//! The tables in SQL that both kinds of database understand.

use petmind_engine::life::storage::{Keeper, OwnerRow, PetRow, ServerRow, StoreError, Tables};
use petmind_engine::world::{PetId, Uuid};

use crate::sql::{Outcome, Sql, Value};

/// The tables, inside a transaction.
pub struct SqlTables<'a>(pub &'a mut dyn Sql);

fn uuid(value: &Value) -> Option<Uuid> {
    value.text()?.parse().ok()
}

impl SqlTables<'_> {
    fn select<T>(&mut self, statement: &str, values: &[Value], read: fn(&[Value]) -> Option<T>) -> Outcome<Vec<T>> {
        let damaged =
            |row: &[Value]| StoreError(format!("the row with the key {:?} is damaged. Repair or delete it", row[0]));
        self.0.run(statement, values)?.iter().map(|row| read(row).ok_or_else(|| damaged(row))).collect()
    }

    fn write(&mut self, statement: &str, values: &[Value]) -> Outcome<()> {
        self.0.run(statement, values).map(drop)
    }

    pub fn pets(&mut self, filter: &str, values: &[Value]) -> Outcome<Vec<PetRow>> {
        let statement =
            format!("SELECT id, keeper, version, removed_at, restores, data FROM petmind_pets {filter} ORDER BY id");
        self.select(&statement, values, |row| {
            Some(PetRow {
                id: PetId(uuid(&row[0])?),
                keeper: Keeper::parse(row[1].text()?)?,
                version: row[2].number()?,
                removed_at: row[3].number(),
                restores: row[4].number()?,
                data: row[5].text()?.to_owned(),
            })
        })
    }

    pub fn owners(&mut self, filter: &str, values: &[Value]) -> Outcome<Vec<OwnerRow>> {
        let statement = format!("SELECT id, name, holder, revision FROM petmind_owners {filter} ORDER BY id");
        self.select(&statement, values, |row| {
            let name = row[1].text()?.to_owned();
            Some(OwnerRow { id: uuid(&row[0])?, name, holder: uuid(&row[2]), revision: row[3].number()? })
        })
    }

    pub fn receipts(&mut self, filter: &str, values: &[Value]) -> Outcome<Vec<(String, PetId)>> {
        let statement = format!("SELECT id, pet FROM petmind_receipts {filter} ORDER BY id");
        self.select(&statement, values, |row| Some((row[0].text()?.to_owned(), PetId(uuid(&row[1])?))))
    }
}

impl Tables for SqlTables<'_> {
    fn pet(&mut self, id: PetId) -> Outcome<Option<PetRow>> {
        Ok(self.pets("WHERE id = ?", &[Value::of(id.0)])?.pop())
    }

    fn pets_of(&mut self, keeper: &Keeper) -> Outcome<Vec<PetRow>> {
        self.pets("WHERE keeper = ?", &[Value::of(keeper)])
    }

    fn put_pet(&mut self, row: &PetRow) -> Outcome<()> {
        let removed_at = row.removed_at.map_or(Value::Null, Value::count);
        self.write(
            "REPLACE INTO petmind_pets (id, keeper, version, removed_at, restores, data) VALUES (?, ?, ?, ?, ?, ?)",
            &[
                Value::of(row.id.0),
                Value::of(&row.keeper),
                Value::count(row.version),
                removed_at,
                Value::count(row.restores),
                Value::of(&row.data),
            ],
        )
    }

    fn delete_pet(&mut self, id: PetId) -> Outcome<()> {
        self.write("DELETE FROM petmind_pets WHERE id = ?", &[Value::of(id.0)])
    }

    fn delete_pets_removed_before(&mut self, time: u64) -> Outcome<()> {
        self.write("DELETE FROM petmind_pets WHERE removed_at < ?", &[Value::count(time)])
    }

    fn owner(&mut self, id: Uuid) -> Outcome<Option<OwnerRow>> {
        Ok(self.owners("WHERE id = ?", &[Value::of(id)])?.pop())
    }

    fn owner_named(&mut self, name: &str) -> Outcome<Option<OwnerRow>> {
        Ok(self.owners("WHERE name = ?", &[Value::of(name)])?.pop())
    }

    fn owners_held_by(&mut self, session: Uuid) -> Outcome<Vec<OwnerRow>> {
        self.owners("WHERE holder = ?", &[Value::of(session)])
    }

    fn put_owner(&mut self, row: &OwnerRow) -> Outcome<()> {
        let holder = row.holder.map_or(Value::Null, Value::of);
        self.write(
            "REPLACE INTO petmind_owners (id, name, holder, revision) VALUES (?, ?, ?, ?)",
            &[Value::of(row.id), Value::of(&row.name), holder, Value::count(row.revision)],
        )
    }

    fn receipt(&mut self, key: &str) -> Outcome<Option<PetId>> {
        Ok(self.receipts("WHERE id = ?", &[Value::of(key)])?.pop().map(|(_, pet)| pet))
    }

    fn put_receipt(&mut self, key: &str, pet: PetId) -> Outcome<()> {
        self.write("REPLACE INTO petmind_receipts (id, pet) VALUES (?, ?)", &[Value::of(key), Value::of(pet.0)])
    }

    fn servers(&mut self) -> Outcome<Vec<ServerRow>> {
        self.select("SELECT id, server, beat FROM petmind_sessions ORDER BY id", &[], |row| {
            Some(ServerRow { session: uuid(&row[0])?, server: row[1].text()?.to_owned(), beat: row[2].number()? })
        })
    }

    fn put_server(&mut self, row: &ServerRow) -> Outcome<()> {
        self.write(
            "REPLACE INTO petmind_sessions (id, server, beat) VALUES (?, ?, ?)",
            &[Value::of(row.session), Value::of(&row.server), Value::count(row.beat)],
        )
    }

    fn delete_server(&mut self, session: Uuid) -> Outcome<()> {
        self.write("DELETE FROM petmind_sessions WHERE id = ?", &[Value::of(session)])
    }
}
