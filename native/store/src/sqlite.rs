//! The SQLite file: creating it, refusing one that is not in order, and upgrading an old one.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use petmind_model::storage::StoreError;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags, params_from_iter};

use crate::backup;
use crate::sql::{Sql, StoreResult, Value, check_version};

pub const FILE: &str = "pets.db";

/// Step `n` takes the schema from version `n` to `n + 1`. A released step never changes.
const STEPS: &[&str] = &["
    CREATE TABLE petmind_pets (
        id TEXT PRIMARY KEY, keeper TEXT NOT NULL, version INTEGER NOT NULL, removed_at INTEGER,
        restores INTEGER NOT NULL, data TEXT NOT NULL
    ) STRICT;
    CREATE INDEX pets_by_keeper ON petmind_pets (keeper);
    CREATE INDEX pets_by_removal ON petmind_pets (removed_at);
    CREATE TABLE petmind_owners (id TEXT PRIMARY KEY, name TEXT NOT NULL, holder TEXT, revision INTEGER NOT NULL) STRICT;
    CREATE INDEX owners_by_name ON petmind_owners (name);
    CREATE TABLE petmind_receipts (id TEXT PRIMARY KEY, pet TEXT NOT NULL) STRICT;
    CREATE TABLE petmind_sessions (id TEXT PRIMARY KEY, server TEXT NOT NULL, beat INTEGER NOT NULL) STRICT;
"];

/// The file is in rollback-journal mode, so that between transactions it is the whole store and can be copied alone.
pub struct Sqlite(Connection);

fn failure(cause: impl ToString) -> StoreError {
    StoreError(cause.to_string())
}

impl Sqlite {
    /// Opens the store in a folder. With `create`, one is made where there has never been any.
    pub fn open(folder: &Path, create: bool) -> StoreResult<Self> {
        Self::open_with(folder, create, STEPS)
    }

    fn open_with(folder: &Path, create: bool, steps: &[&str]) -> StoreResult<Self> {
        let file = folder.join(FILE);
        if file.symlink_metadata().is_err_and(|error| error.kind() == std::io::ErrorKind::NotFound) {
            if !create || backup::any_in(folder) {
                return Err(failure(
                    "it is missing. Put a file from the backups folder in its place, or, to start with no pets, move \
                     that folder away and restart",
                ));
            }
            Self::create(&file, steps)?;
        }
        let mut store = Self::connect(&file, OpenFlags::empty())?;
        let damaged = |cause: StoreError| failure(format!("{cause}. If it is damaged, restore a backup"));
        let version = store.run("PRAGMA user_version", &[]).map_err(damaged)?[0][0].number().unwrap_or(0);
        check_version(version, steps.len())?;
        let sound = store.run("PRAGMA quick_check(1)", &[]).map_err(damaged)? == [[Value::of("ok")]];
        if version == 0 || !sound {
            return Err(failure(
                "it is empty, damaged or not a PetMind store, and is left untouched. Restore a backup",
            ));
        }
        store.0.execute_batch("PRAGMA synchronous = EXTRA").map_err(failure)?;
        if version < steps.len() as u64 {
            let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
            backup::make(&mut store, folder, &format!("schema{version}"), now, 1)?;
            store.upgrade(steps, version as usize)?;
        }
        Ok(store)
    }

    fn connect(file: &Path, flags: OpenFlags) -> StoreResult<Self> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(file, flags).map_err(failure)?;
        connection.busy_timeout(Duration::from_secs(5)).map_err(failure)?;
        Ok(Self(connection))
    }

    /// Builds it under another name, so that a crash cannot leave a file that looks like an emptied store.
    fn create(file: &Path, steps: &[&str]) -> StoreResult<()> {
        let draft = file.with_extension("draft");
        file.parent().map_or(Ok(()), fs::create_dir_all).map_err(failure)?;
        for leftover in [draft.clone(), file.with_extension("draft-journal")] {
            let _ = fs::remove_file(leftover);
        }
        Self::connect(&draft, OpenFlags::SQLITE_OPEN_CREATE)?.upgrade(steps, 0)?;
        fs::rename(draft, file).map_err(failure)
    }

    fn upgrade(&mut self, steps: &[&str], from: usize) -> StoreResult<()> {
        let script =
            format!("BEGIN IMMEDIATE; {} PRAGMA user_version = {}; COMMIT;", steps[from..].concat(), steps.len());
        self.0.execute_batch(&script).map_err(failure)
    }
}

impl Sql for Sqlite {
    fn run(&mut self, statement: &str, values: &[Value]) -> StoreResult<Vec<Vec<Value>>> {
        let mut statement = self.0.prepare_cached(statement).map_err(failure)?;
        let columns = statement.column_count();
        let values = values.iter().map(|value| match value {
            Value::Null => ValueRef::Null,
            Value::Integer(number) => ValueRef::Integer(*number),
            Value::Text(text) => ValueRef::Text(text.as_bytes()),
        });
        let read = |value: ValueRef<'_>| match value {
            ValueRef::Integer(number) => Value::Integer(number),
            ValueRef::Text(bytes) => Value::of(String::from_utf8_lossy(bytes)),
            _ => Value::Null,
        };
        let rows = statement
            .query_map(params_from_iter(values), |row| (0..columns).map(|at| row.get_ref(at).map(read)).collect());
        rows.and_then(Iterator::collect).map_err(failure)
    }

    fn begin(&mut self) -> StoreResult<()> {
        self.run("BEGIN IMMEDIATE", &[]).map(drop)
    }

    fn commit(&mut self) -> StoreResult<()> {
        self.run("COMMIT", &[]).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECEIPTS: &str = "SELECT * FROM petmind_receipts";

    fn store_with_a_receipt() -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        Sqlite::open(folder.path(), true).unwrap().run("INSERT INTO petmind_receipts VALUES ('a', 'b')", &[]).unwrap();
        folder
    }

    #[test]
    fn an_upgrade_follows_a_backup_and_the_older_version_then_keeps_off() {
        let folder = store_with_a_receipt();
        let steps = [STEPS, &["ALTER TABLE petmind_receipts ADD COLUMN more TEXT;"]].concat();
        let rows = Sqlite::open_with(folder.path(), true, &steps).unwrap().run(RECEIPTS, &[]).unwrap();
        assert_eq!(rows, [[Value::of("a"), Value::of("b"), Value::Null]]);

        let file = folder.path().join(FILE);
        let bytes = fs::read(&file).unwrap();
        assert!(Sqlite::open(folder.path(), true).err().unwrap().0.contains("newer PetMind"));
        assert!(fs::read(&file).unwrap() == bytes);

        let backup = fs::read_dir(folder.path().join("backups")).unwrap().next().unwrap().unwrap();
        fs::copy(backup.path(), file).unwrap();
        assert_eq!(
            Sqlite::open(folder.path(), true).unwrap().run(RECEIPTS, &[]).unwrap(),
            [[Value::of("a"), Value::of("b")]]
        );
    }

    #[test]
    fn an_upgrade_that_fails_changes_nothing() {
        let folder = store_with_a_receipt();
        let steps = [STEPS, &["DELETE FROM petmind_receipts; SELECT * FROM nowhere;"]].concat();
        assert!(Sqlite::open_with(folder.path(), true, &steps).is_err());
        assert_eq!(Sqlite::open(folder.path(), true).unwrap().run(RECEIPTS, &[]).unwrap().len(), 1);
    }
}
