//! The driver's errors in words for the console, and which of them trying again cannot cure.

use std::error::Error as _;
use std::io::{self, ErrorKind};

use mysql::{DriverError, Error};
use petmind_model::storage::{Login, StoreError};

use super::TIMEOUT;

/// What an account needs on its database.
const GRANTS: &str = "SELECT, INSERT, UPDATE, DELETE, CREATE, ALTER, INDEX";

const DATABASE_DENIED: u16 = 1044;
const HOST_BLOCKED: u16 = 1129;
const COMMAND_DENIED: u16 = 1142;
const TLS_REQUIRED: u16 = 3159;
/// A wrong user or password (1045, 1698), an unknown database (1049), a host that is not allowed (1130), a sign-in method
/// that one side lacks (1251, 1524), an expired password (1820, 1862), and a locked account (3118, 3955, 4150, 4151).
const ACCOUNT_REFUSED: [u16; 12] = [1045, 1698, 1049, 1130, 1251, 1524, 1820, 1862, 3118, 3955, 4150, 4151];

/// Why there is no connection.
pub enum OpenError {
    /// It may pass by itself.
    Away(StoreError),
    /// TLS or signing in failed. Databases count such attempts, and then block the account or the whole host.
    Refused(StoreError),
}

impl From<StoreError> for OpenError {
    fn from(error: StoreError) -> Self {
        Self::Away(error)
    }
}

pub fn failure(error: Error) -> StoreError {
    StoreError(match &error {
        Error::MySqlError(error) if [DATABASE_DENIED, COMMAND_DENIED].contains(&error.code) => {
            format!("{}. The account needs {GRANTS} on this database", error.message)
        }
        Error::MySqlError(error) => error.message.trim_end_matches('.').to_owned(),
        Error::DriverError(error) => error.to_string(),
        Error::TlsError(error) => error.to_string(),
        _ => match (io_cause(&error), &error) {
            (Some(cause), _) if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                format!("it did not answer within {} seconds", TIMEOUT.as_secs())
            }
            (Some(cause), _) => format!("the connection broke: {cause}"),
            (None, Error::CodecError(error)) => format!("{error}. Check that storage.port is that of the database"),
            (None, error) => error.to_string(),
        },
    })
}

/// The same for an error while connecting.
pub fn open_failure(error: Error, login: &Login) -> OpenError {
    let tls = io_cause(&error).filter(|cause| cause.kind() == ErrorKind::InvalidData).map(ToString::to_string);
    let advice = match &error {
        Error::DriverError(DriverError::TlsNotSupported) => {
            return refused("it does not offer TLS. Turn that on there, or set storage.tls to OFF");
        }
        Error::TlsError(cause) => {
            return refused(format!("TLS failed: {cause}. Check storage.host and tlsCertificate"));
        }
        Error::DriverError(
            DriverError::UnknownAuthPlugin(_)
            | DriverError::CleartextPluginDisabled
            | DriverError::OldMysqlPasswordDisabled,
        ) => ". Let the account sign in with caching_sha2_password, mysql_native_password or ed25519",
        Error::MySqlError(error) if error.code == TLS_REQUIRED => ". Set storage.tls to ENCRYPT or VERIFY",
        Error::MySqlError(error) if [DATABASE_DENIED, HOST_BLOCKED].contains(&error.code) => "",
        Error::MySqlError(error) if ACCOUNT_REFUSED.contains(&error.code) => "",
        _ => return tls.map_or_else(|| failure(error).into(), |cause| tls_refused(&cause, login)),
    };
    refused(format!("{}{advice}", failure(error)))
}

fn tls_refused(cause: &str, login: &Login) -> OpenError {
    if !cause.contains("certificate") {
        return refused(format!("TLS failed: {cause}. The database must offer TLS 1.2 or later"));
    }
    refused(format!(
        "its certificate was not accepted ({cause}). The one that MySQL or MariaDB makes for itself names no host, so it \
         never can be: for that one, set storage.tls to ENCRYPT. Or give the database a certificate for {}, and put its \
         authority's in storage.tlsCertificate",
        login.host
    ))
}

pub fn refused(cause: impl ToString) -> OpenError {
    OpenError::Refused(StoreError(cause.to_string()))
}

fn io_cause(error: &Error) -> Option<&io::Error> {
    match error {
        Error::IoError(cause) => Some(cause),
        Error::CodecError(error) => error.source()?.downcast_ref(),
        _ => None,
    }
}
