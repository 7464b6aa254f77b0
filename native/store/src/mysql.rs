//! A MySQL or MariaDB database that several servers share.

use std::path::Path;
use std::time::Duration;

use mysql::prelude::Queryable;
use mysql::{Conn, OptsBuilder, Row, SslOpts};
use petmind_engine::life::storage::StoreError;
use petmind_engine::life::{Login, Tls};

use crate::sql::{Outcome, Sql, Value, check_version};

const VERSION: usize = 1;

/// The schema table is filled last, so a server that is cut off in here leaves the rest to the next.
const TABLES: [&str; 5] = [
    "petmind_pets (id CHAR(36) PRIMARY KEY, keeper VARCHAR(100) NOT NULL, version BIGINT NOT NULL, removed_at BIGINT,
        restores BIGINT NOT NULL, data MEDIUMTEXT NOT NULL, INDEX (keeper), INDEX (removed_at))",
    "petmind_owners (id CHAR(36) PRIMARY KEY, name VARCHAR(100) NOT NULL, holder CHAR(36), revision BIGINT NOT NULL,
        INDEX (name), INDEX (holder))",
    "petmind_receipts (id VARCHAR(128) PRIMARY KEY, pet CHAR(36) NOT NULL)",
    "petmind_sessions (id CHAR(36) PRIMARY KEY, server VARCHAR(32) NOT NULL, beat BIGINT NOT NULL)",
    "petmind_schema (id INT PRIMARY KEY, version BIGINT NOT NULL)",
];

const NO_SUCH_TABLE: u16 = 1146;

pub struct Mysql(Conn);

fn failure(error: mysql::Error) -> StoreError {
    StoreError(match error {
        mysql::Error::MySqlError(error) => error.message,
        mysql::Error::DriverError(mysql::DriverError::TlsNotSupported) => {
            "it does not offer TLS. Turn that on there, or set storage.tls to OFF".to_owned()
        }
        error if error.to_string().contains("certificate") => {
            format!("{error}. Set storage.tlsCertificate to its authority's certificate, or storage.tls to ENCRYPT")
        }
        mysql::Error::DriverError(error) => error.to_string(),
        mysql::Error::IoError(error) => error.to_string(),
        error => error.to_string(),
    })
}

impl Mysql {
    /// Connects. With `create`, the tables are made when the database has none of ours.
    pub fn open(login: &Login, folder: &Path, create: bool) -> Outcome<Self> {
        let certificate = Some(&login.certificate).filter(|file| !file.is_empty()).map(|file| folder.join(file));
        let tls = match login.tls {
            Tls::Off => None,
            Tls::Encrypt => Some(SslOpts::default().with_danger_accept_invalid_certs(true)),
            Tls::Verify if certificate.as_ref().is_some_and(|file| !file.is_file()) => {
                return Err(StoreError("the file that storage.tlsCertificate names is missing".to_owned()));
            }
            Tls::Verify => Some(SslOpts::default().with_root_cert_path(certificate)),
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
            .read_timeout(Some(Duration::from_secs(30)))
            .write_timeout(Some(Duration::from_secs(30)))
            // The database drops a server that freezes inside a transaction, which frees the lock for the others.
            .init(vec!["SET NAMES utf8mb4", "SET SESSION wait_timeout = 15, innodb_lock_wait_timeout = 25"]);
        let mut connection = Conn::new(options).map_err(failure)?;
        let version: Option<u64> = match connection.query_first("SELECT version FROM petmind_schema") {
            Err(mysql::Error::MySqlError(error)) if error.code == NO_SUCH_TABLE => None,
            version => version.map_err(failure)?,
        };
        if version.is_none() && create {
            for table in TABLES {
                let statement =
                    format!("CREATE TABLE IF NOT EXISTS {table} ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin");
                connection.query_drop(statement).map_err(failure)?;
            }
            connection
                .query_drop(format!("INSERT IGNORE INTO petmind_schema VALUES (1, {VERSION})"))
                .map_err(failure)?;
        }
        Ok(Self(connection))
    }
}

impl Sql for Mysql {
    fn run(&mut self, statement: &str, values: &[Value]) -> Outcome<Vec<Vec<Value>>> {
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
    fn begin(&mut self) -> Outcome<()> {
        self.0.query_drop("START TRANSACTION").map_err(failure)?;
        match self.0.query_first("SELECT version FROM petmind_schema WHERE id = 1 FOR UPDATE").map_err(failure)? {
            Some(version) => check_version(version, VERSION),
            None => Err(StoreError("its tables have been emptied. Restore them".to_owned())),
        }
    }

    fn commit(&mut self) -> Outcome<()> {
        self.0.query_drop("COMMIT").map_err(failure)
    }
}
