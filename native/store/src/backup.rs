//! Copies of the SQLite store, named `pets-<kind>-<date>-<time>.db` in UTC. Each kind is rotated on its own.

use std::fs::{self, OpenOptions};
use std::path::Path;

use petmind_model::storage::StoreError;

use crate::sql::{Sql, StoreResult, Value};

const FOLDER: &str = "backups";

/// The backups whose names start like this, oldest first.
fn list(folder: &Path, start: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> = names.filter(|name| name.starts_with(start) && name.ends_with(".db")).collect();
    names.sort();
    names
}

pub fn any_in(folder: &Path) -> bool {
    !list(folder, "pets-").is_empty()
}

fn stamp(store: &mut dyn Sql, format: &str, now: u64) -> StoreResult<String> {
    let rows = store.run("SELECT strftime(?, ?, 'unixepoch')", &[Value::of(format), Value::count(now / 1000)])?;
    Ok(rows[0][0].text().unwrap_or_default().to_owned())
}

/// Makes today's backup unless there is one.
pub fn make_daily(store: &mut dyn Sql, folder: &Path, now: u64, keep: usize) -> StoreResult<Option<String>> {
    let due = list(folder, &stamp(store, "pets-daily-%Y-%m-%d", now)?).is_empty();
    due.then(|| make(store, folder, "daily", now, keep)).transpose()
}

/// Makes a backup, and gives its path within the folder. Older ones are deleted only once it is whole and on disk.
pub fn make(store: &mut dyn Sql, folder: &Path, kind: &str, now: u64, keep: usize) -> StoreResult<String> {
    let (start, backups) = (format!("pets-{kind}-"), folder.join(FOLDER));
    let name = format!("{start}{}.db", stamp(store, "%Y-%m-%d-%H%M%S", now)?);
    let failure = |cause| StoreError(format!("{FOLDER}/{name} cannot be written: {cause}"));
    // An absolute path, because SQLite would read one that starts with `file:` as a URI.
    let draft = std::path::absolute(backups.join("draft.tmp")).map_err(failure)?;
    fs::create_dir_all(&backups).map_err(failure)?;
    let _ = fs::remove_file(&draft);
    store.run("VACUUM INTO ?", &[Value::of(draft.display())])?;
    OpenOptions::new().write(true).open(&draft).and_then(|file| file.sync_all()).map_err(failure)?;
    fs::rename(&draft, backups.join(&name)).map_err(failure)?;
    for old in list(folder, &start).iter().rev().filter(|old| **old != name).skip(keep.saturating_sub(1)) {
        // One that will not go is tried again with the next backup.
        let _ = fs::remove_file(backups.join(old));
    }
    Ok(format!("{FOLDER}/{name}"))
}
