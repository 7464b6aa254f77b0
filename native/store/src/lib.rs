//! The stores of a real server: SQLite in the plugin's folder, or a MySQL or MariaDB database.
//!
//! The rules are the model's ([`petmind_model::storage::apply`]). This crate gives them tables, transactions
//! and a thread.

mod backup;
mod cache;
mod cached_table;
mod copy;
mod link;
mod mysql;
mod sql;
mod sqlite;
mod tables;
mod worker;

use std::path::Path;

use petmind_model::storage::{Database, Store};

pub use worker::wait_for_threads;

/// The store for a database. It returns at once: files and connections are opened by the first job, on another thread.
pub fn open(database: &Database, data_folder: &Path) -> Box<dyn Store> {
    Box::new(worker::Worker::start(link::Link::new(database, data_folder)))
}
