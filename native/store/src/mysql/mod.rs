//! A MySQL or MariaDB database that several servers share.

mod errors;
mod schema;

use std::fs;
use std::path::Path;
use std::time::Duration;

use mysql::prelude::Queryable;
use mysql::{Conn, OptsBuilder, Row, SslOpts};
use petmind_model::storage::{Login, StoreError, Tls};

use crate::sql::{Sql, StoreResult, Value, check_version};

pub use errors::OpenError;
use errors::{failure, open_failure, refused};

/// How long a read or a write may take. It is longer than the wait for a lock, so that the database ends that itself.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Mysql(Conn);

impl Mysql {
    /// Connects. With `create`, the tables are made when the database has none of ours.
    pub fn open(login: &Login, folder: &Path, create: bool) -> Result<Self, OpenError> {
        let certificate = Some(&login.certificate).filter(|file| !file.is_empty()).map(|file| folder.join(file));
        let tls = match login.tls {
            Tls::Off => None,
            Tls::Encrypt => Some(SslOpts::default().with_danger_accept_invalid_certs(true)),
            Tls::Verify => {
                // The driver reads it only in the middle of the handshake.
                if let Some(Err(cause)) = certificate.as_ref().map(fs::read) {
                    return Err(refused(format!("the file that storage.tlsCertificate names cannot be read: {cause}")));
                }
                Some(SslOpts::default().with_root_cert_path(certificate))
            }
        };
        let options = OptsBuilder::new()
            .ip_or_hostname(Some(&login.host))
            .tcp_port(login.port)
            .prefer_socket(false)
            .db_name(Some(&login.database))
            .user(Some(&login.user))
            .pass(Some(&login.password))
            .ssl_opts(tls)
            .tcp_connect_timeout(Some(Duration::from_secs(5)))
            .read_timeout(Some(TIMEOUT))
            .write_timeout(Some(TIMEOUT))
            // The database drops a server that freezes inside a transaction, which frees the lock for the others.
            .init(vec!["SET NAMES utf8mb4", "SET SESSION wait_timeout = 15, innodb_lock_wait_timeout = 25"]);
        let mut connection = Conn::new(options).map_err(|error| open_failure(error, login))?;
        schema::upgrade(&mut connection, schema::STEPS, create)?;
        Ok(Self(connection))
    }
}

impl Sql for Mysql {
    fn run(&mut self, statement: &str, values: &[Value]) -> StoreResult<Vec<Vec<Value>>> {
        let values = values.iter().map(|value| match value {
            Value::Null => mysql::Value::NULL,
            Value::Integer(number) => mysql::Value::Int(*number),
            Value::Text(text) => mysql::Value::Bytes(text.clone().into_bytes()),
        });
        let read = |value| match value {
            mysql::Value::Int(number) => Value::Integer(number),
            mysql::Value::Bytes(bytes) => Value::of(String::from_utf8_lossy(&bytes)),
            _ => Value::Null,
        };
        let row = |row: Row| row.unwrap().into_iter().map(read).collect();
        self.0.exec_map(statement, values.collect::<Vec<_>>(), row).map_err(failure)
    }

    /// Every transaction starts by locking one row, so they run one after another and can never deadlock.
    fn begin(&mut self) -> StoreResult<()> {
        self.0.query_drop("START TRANSACTION").map_err(failure)?;
        match self.0.query_first("SELECT version FROM petmind_schema WHERE id = 1 FOR UPDATE").map_err(failure)? {
            Some(version) => check_version(version, schema::STEPS.len()),
            None => Err(StoreError("its tables have been emptied. Restore them".to_owned())),
        }
    }

    fn commit(&mut self) -> StoreResult<()> {
        self.0.query_drop("COMMIT").map_err(failure)
    }
}
