//! What one transaction knows of one table: the rows that it has read, and those that it has yet to write.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use crate::sql::StoreResult;
use crate::tables::{Row, SqlTables};

pub struct CachedTable<R> {
    /// By key; `None` is a row that is known not to be there.
    rows: BTreeMap<String, Option<R>>,
    /// The keys of those rows by their [`Row::group`].
    groups: BTreeMap<String, BTreeSet<String>>,
    /// The groups that have been read whole.
    whole: BTreeSet<String>,
    changed: BTreeSet<String>,
}

impl<R> Default for CachedTable<R> {
    fn default() -> Self {
        Self { rows: BTreeMap::new(), groups: BTreeMap::new(), whole: BTreeSet::new(), changed: BTreeSet::new() }
    }
}

impl<R: Row> CachedTable<R> {
    pub fn rows(&self) -> impl Iterator<Item = &R> {
        self.rows.values().flatten()
    }

    /// Reads those of some rows that are not known yet.
    pub fn read(&mut self, sql: &mut SqlTables<'_>, keys: impl IntoIterator<Item = String>) -> StoreResult<()> {
        let missing: BTreeSet<_> = keys.into_iter().filter(|key| !self.rows.contains_key(key)).collect();
        let missing = Vec::from_iter(missing);
        self.learn(sql.select_in("id", &missing)?);
        for key in missing {
            self.rows.entry(key).or_default();
        }
        Ok(())
    }

    /// The same for whole groups.
    pub fn read_groups(
        &mut self,
        sql: &mut SqlTables<'_>,
        groups: impl IntoIterator<Item = String>,
    ) -> StoreResult<()> {
        let missing: Vec<_> = groups.into_iter().filter(|group| self.whole.insert(group.clone())).collect();
        self.learn(sql.select_in(R::GROUP, &missing)?);
        Ok(())
    }

    pub fn get(&mut self, sql: &mut SqlTables<'_>, key: String) -> StoreResult<Option<R>> {
        self.read(sql, [key.clone()])?;
        Ok(self.rows[&key].clone())
    }

    /// In the order of their keys.
    pub fn group(&mut self, sql: &mut SqlTables<'_>, group: String) -> StoreResult<Vec<R>> {
        self.read_groups(sql, [group.clone()])?;
        Ok(self.groups.get(&group).into_iter().flatten().filter_map(|key| self.rows[key].clone()).collect())
    }

    pub fn put(&mut self, row: R) {
        self.changed.insert(row.key());
        self.set(row.key(), Some(row));
    }

    pub fn delete(&mut self, key: String) {
        self.changed.insert(key.clone());
        self.set(key, None);
    }

    pub fn write(&mut self, sql: &mut SqlTables<'_>) -> StoreResult<()> {
        let (kept, gone): (Vec<_>, Vec<_>) =
            take(&mut self.changed).into_iter().partition(|it| self.rows[it].is_some());
        sql.delete::<R>(&gone)?;
        sql.replace(kept.iter().flat_map(|key| &self.rows[key]))
    }

    /// A row that is known already may have changed since the database had it.
    fn learn(&mut self, rows: Vec<R>) {
        for row in rows {
            if !self.rows.contains_key(&row.key()) {
                self.set(row.key(), Some(row));
            }
        }
    }

    fn set(&mut self, key: String, row: Option<R>) {
        let group = row.as_ref().map(R::group);
        if let Some(old) = self.rows.insert(key.clone(), row).flatten() {
            self.groups.entry(old.group()).or_default().remove(&key);
        }
        if let Some(group) = group {
            self.groups.entry(group).or_default().insert(key);
        }
    }
}
