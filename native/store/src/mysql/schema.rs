//! Creating the tables in MySQL or MariaDB, and upgrading old ones.

use mysql::prelude::Queryable;
use mysql::{Conn, Error};
use petmind_model::storage::StoreError;

use super::errors::failure;
use crate::sql::{StoreResult, check_version};

macro_rules! table {
    ($definition:literal) => {
        concat!("CREATE TABLE IF NOT EXISTS ", $definition, " ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin")
    };
}

/// Step `n` takes the schema from version `n` to `n + 1`. A released step never changes.
///
/// These databases commit each change to a table at once, and the version is raised last. So a step that was cut off is
/// run again from its start: each statement must do no harm when it is repeated, and none may drop data. A table, a
/// column or an index that is there already counts as made.
pub const STEPS: &[&[&str]] = &[&[
    table!(
        "petmind_pets (id CHAR(36) PRIMARY KEY, keeper VARCHAR(100) NOT NULL, version BIGINT NOT NULL, removed_at BIGINT,
        restores BIGINT NOT NULL, data MEDIUMTEXT NOT NULL, INDEX (keeper), INDEX (removed_at))"
    ),
    table!(
        "petmind_owners (id CHAR(36) PRIMARY KEY, name VARCHAR(100) NOT NULL, holder CHAR(36), revision BIGINT NOT NULL,
        INDEX (name), INDEX (holder))"
    ),
    table!("petmind_receipts (id VARCHAR(128) PRIMARY KEY, pet CHAR(36) NOT NULL)"),
    table!("petmind_sessions (id CHAR(36) PRIMARY KEY, server VARCHAR(32) NOT NULL, beat BIGINT NOT NULL)"),
    table!("petmind_schema (id INT PRIMARY KEY, version BIGINT NOT NULL)"),
]];

const NO_SUCH_TABLE: u16 = 1146;
/// A table, a column and an index that exist already.
const MADE_BEFORE: [u16; 3] = [1050, 1060, 1061];
/// Held by the one server that upgrades. It ends with the connection, and its name may have 64 characters.
const LOCK: &str = "LEFT(CONCAT('petmind:', DATABASE()), 64)";

/// Runs the steps that the database lacks. Without `create`, one that has no tables of ours is left so.
pub fn upgrade(connection: &mut Conn, steps: &[&[&str]], create: bool) -> StoreResult<()> {
    let found = version(connection, steps)?;
    if found == steps.len() || (found == 0 && !create) {
        return Ok(());
    }
    let locked: Option<Option<u8>> = connection.query_first(format!("SELECT GET_LOCK({LOCK}, 20)")).map_err(failure)?;
    if locked != Some(Some(1)) {
        return Err(StoreError("another server is upgrading its tables".to_owned()));
    }
    for (from, step) in steps.iter().enumerate().skip(version(connection, steps)?) {
        for statement in *step {
            match connection.query_drop(statement) {
                Err(Error::MySqlError(error)) if MADE_BEFORE.contains(&error.code) => {}
                outcome => outcome.map_err(failure)?,
            }
        }
        let raise = format!("REPLACE INTO petmind_schema (id, version) VALUES (1, {})", from + 1);
        connection.query_drop(raise).map_err(failure)?;
    }
    connection.query_drop(format!("DO RELEASE_LOCK({LOCK})")).map_err(failure)
}

/// 0 when there are no tables yet.
fn version(connection: &mut Conn, steps: &[&[&str]]) -> StoreResult<usize> {
    let found: u64 = match connection.query_first("SELECT version FROM petmind_schema") {
        Err(Error::MySqlError(error)) if error.code == NO_SUCH_TABLE => 0,
        found => found.map_err(failure)?.unwrap_or(0),
    };
    check_version(found, steps.len()).map(|()| found as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MORE: &str = "ALTER TABLE petmind_receipts ADD COLUMN more INT NOT NULL DEFAULT 0";
    const INDEX: &str = "CREATE INDEX by_more ON petmind_receipts (more)";

    fn connect() -> Conn {
        let url = std::env::var("PETMIND_TEST_MYSQL_URL").expect("PETMIND_TEST_MYSQL_URL names a database");
        Conn::new(mysql::OptsBuilder::from_opts(mysql::Opts::from_url(&url).unwrap()).prefer_socket(false)).unwrap()
    }

    #[test]
    #[ignore = "needs a MySQL or MariaDB server"]
    fn mysql_finishes_an_upgrade_that_was_cut_off_once_and_the_older_version_then_keeps_off() {
        let mut connection = connect();
        connection.query_drop("DROP TABLE IF EXISTS petmind_schema, petmind_receipts").unwrap();
        upgrade(&mut connection, STEPS, true).unwrap();
        connection.query_drop("INSERT INTO petmind_receipts VALUES ('a', 'b')").unwrap();

        let cut_off: &[&str] = &[MORE, INDEX, "SELECT * FROM nowhere"];
        assert!(upgrade(&mut connect(), &[STEPS, &[cut_off]].concat(), false).is_err());
        assert_eq!(version(&mut connection, STEPS), Ok(STEPS.len()));

        // The last step shows how often it has run.
        let counted: &[&str] = &["DO SLEEP(0.2)", "UPDATE petmind_receipts SET more = more + 1"];
        let steps = [STEPS, &[&[MORE, INDEX], counted]].concat();
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| upgrade(&mut connect(), &steps, false).unwrap());
            }
        });
        let rows: Vec<(String, String, u8)> = connection.query("SELECT * FROM petmind_receipts").unwrap();
        assert_eq!(rows, [("a".to_owned(), "b".to_owned(), 1)]);
        assert!(upgrade(&mut connection, STEPS, true).unwrap_err().0.contains("newer PetMind"));
    }
}
