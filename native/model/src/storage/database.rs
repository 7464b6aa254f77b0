//! Which database pets are kept in, and how it is reached.

use std::fmt;

/// How the connection to MySQL is protected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tls {
    Verify,
    Encrypt,
    Off,
}

/// How to reach a MySQL or MariaDB database. Its `Debug` form leaves the password out.
#[derive(Clone, PartialEq, Eq)]
pub struct Login {
    pub host: String,
    pub port: u16,
    pub database: String,
    pub user: String,
    pub password: String,
    pub tls: Tls,
    /// A file with a certificate to trust, relative to the data folder; empty for none.
    pub certificate: String,
}

impl fmt::Debug for Login {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}:{}/{}", self.user, self.host, self.port, self.database)
    }
}

/// A place to keep pets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Database {
    Sqlite,
    Mysql(Login),
}

impl Database {
    /// Whether both hold the same pets, however one signs in to them.
    pub fn is_same_place(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Mysql(a), Self::Mysql(b)) => (&a.host, a.port, &a.database) == (&b.host, b.port, &b.database),
            _ => self == other,
        }
    }
}
