//! A database and the connection to it, which is made when it is needed and dropped after any error.

use std::path::{Path, PathBuf};

use petmind_model::storage::{Database, Job, Reply, StoreError, apply};

use crate::cache::{Cache, Wanted};
use crate::mysql::{Mysql, OpenError};
use crate::sql::{Sql, StoreResult};
use crate::sqlite::{self, Sqlite};
use crate::tables::SqlTables;
use crate::{backup, copy};

pub struct Link {
    database: Database,
    folder: PathBuf,
    connection: Option<Box<dyn Sql + Send>>,
    /// Once it has been opened, a store that is gone is an error, and never made anew.
    opened: bool,
    /// Why the database turned us away. It is not asked again before a reload.
    refusal: Option<StoreError>,
}

impl Link {
    pub fn new(database: &Database, folder: &Path) -> Self {
        Self { database: database.clone(), folder: folder.to_owned(), connection: None, opened: false, refusal: None }
    }

    /// Takes new settings for the same database, and ends a refusal.
    pub fn reload(&mut self, database: Database) {
        self.connection.take_if(|_| database != self.database);
        (self.database, self.refusal) = (database, None);
    }

    pub fn is_shared(&self) -> bool {
        self.database != Database::Sqlite
    }

    pub fn name(&self) -> String {
        match &self.database {
            Database::Sqlite => sqlite::FILE.to_owned(),
            Database::Mysql(login) => format!("{login:?}"),
        }
    }

    pub fn work(&mut self, job: &Job) -> StoreResult<Vec<Reply>> {
        let (shared, folder) = (self.is_shared(), self.folder.clone());
        match *job {
            Job::Batch(ref batch) => self.transaction(|tables| {
                tables.read_ahead(Wanted::by(&batch.requests))?;
                apply(tables, batch, shared)
            }),
            Job::Backup { .. } if shared => {
                Err(StoreError("only SQLite is backed up from here. Use the database's own tools".to_owned()))
            }
            Job::Backup { asker, now, keep } => {
                let file = self.with(|store| match asker {
                    Some(_) => backup::make(store, &folder, "manual", now, keep).map(Some),
                    None => backup::make_daily(store, &folder, now, keep),
                })?;
                Ok(Vec::from_iter(file.map(|file| Reply::BackedUp { file, asker })))
            }
            Job::Copy { asker, ref to } => {
                let mut target = Self::new(to, &folder);
                let (total, written) = copy::copy(self, &mut target)?;
                Ok(vec![Reply::Copied { target: target.name(), total, written, asker }])
            }
        }
    }

    /// Runs `work` all or not at all. It may be run twice.
    pub fn transaction<T>(&mut self, work: impl Fn(&mut Cache<'_>) -> StoreResult<T>) -> StoreResult<T> {
        self.with(|store| {
            store.begin()?;
            let mut tables = Cache::new(SqlTables(store));
            let outcome = work(&mut tables)?;
            tables.write()?;
            store.commit().map(|()| outcome)
        })
    }

    /// An old connection may have timed out, so its failure earns one more try on a new one.
    fn with<T>(&mut self, work: impl Fn(&mut dyn Sql) -> StoreResult<T>) -> StoreResult<T> {
        let again = self.connection.is_some();
        let outcome = self.attempt(&work).or_else(|error| if again { self.attempt(&work) } else { Err(error) });
        outcome.map_err(|cause| StoreError(format!("{}: {cause}", self.name())))
    }

    fn attempt<T>(&mut self, work: impl Fn(&mut dyn Sql) -> StoreResult<T>) -> StoreResult<T> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        let mut connection = match (self.connection.take(), &self.database) {
            (Some(connection), _) => connection,
            (None, Database::Sqlite) => Box::new(Sqlite::open(&self.folder, !self.opened)?),
            (None, Database::Mysql(login)) => match Mysql::open(login, &self.folder, !self.opened) {
                Ok(connection) => Box::new(connection),
                Err(OpenError::Away(cause)) => return Err(cause),
                Err(OpenError::Refused(cause)) => {
                    let stop = "It is not tried again before /fmm reload, or the database might block this host";
                    return Err(self.refusal.insert(StoreError(format!("{cause}. {stop}"))).clone());
                }
            },
        };
        self.opened = true;
        let outcome = work(connection.as_mut())?;
        self.connection = Some(connection);
        Ok(outcome)
    }
}
