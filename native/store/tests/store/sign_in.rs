//! Signing in to MySQL: accounts, grants and TLS, and what happens when the database says no.

use std::fs;
use std::path::Path;
use std::time::Duration;

use mysql::prelude::Queryable;
use petmind_engine::pets::{Login, Tls};

use crate::proxy::Proxy;
use crate::rig::{Place, Server, connect, login, on_each};

on_each!([mysql]:
    a_refused_sign_in_is_tried_once_for_each_reload,
    a_password_that_changes_while_the_server_runs_needs_only_a_reload,
    a_certificate_that_the_database_made_itself_gets_advice_that_works,
    a_certificate_for_the_host_is_verified,
    each_way_of_signing_in_works_or_is_explained,
    the_grants_in_the_manual_are_enough_and_a_missing_one_is_named,
);

const ACCOUNT: &str = "petmind_guest@'%'";

fn sql(statement: &str) {
    connect().query_drop(statement).unwrap();
}

fn is_mariadb() -> bool {
    connect().query_first::<String, _>("SELECT VERSION()").unwrap().unwrap().contains("MariaDB")
}

/// A fresh account with the password `secret`.
fn account(identified: &str, grants: &str, via: &Login) -> Login {
    sql(&format!("DROP USER IF EXISTS {ACCOUNT}"));
    sql(&format!("CREATE USER {ACCOUNT} IDENTIFIED {identified}"));
    sql(&format!("GRANT {grants} ON `{}`.* TO {ACCOUNT}", via.database));
    Login { user: "petmind_guest".to_owned(), password: "secret".to_owned(), ..via.clone() }
}

pub fn write_config(file: &Path, more: &str, login: &Login) {
    let Login { host, port, database, user, password, tls, certificate } = login;
    let keys = format!("host: {host}, port: {port}, database: {database}, user: {user}, password: '{password}'");
    let storage = format!("{{ type: MYSQL, {keys}, tls: '{tls:?}', tlsCertificate: '{certificate}' }}");
    fs::write(file, format!("{more}storage: {storage}")).unwrap();
}

fn configure(place: &Place, login: &Login) {
    write_config(&place.file("config.yml"), "contentFolder: content\nmaxEquippedPets: 0\n", login);
}

/// A server that has been asked for one gift.
fn start(place: &Place, login: &Login) -> Server {
    configure(place, login);
    let mut server = Server::stopped(&place.database, place.folder.path(), "main");
    server.reads_files = true;
    server.boot().console("givepet Alex trail_fox");
    server
}

fn reload(server: &mut Server, place: &Place, login: &Login) -> usize {
    configure(place, login);
    server.console("reload");
    server.run(10).bodies()
}

#[track_caller]
fn assert_warns(server: &Server, words: &str) {
    assert!(server.warnings().contains(words), "no {words:?} in {:?}", server.warnings());
}

fn a_refused_sign_in_is_tried_once_for_each_reload(place: &Place) {
    let proxy = Proxy::start(Duration::ZERO);
    let good = || proxy.login.clone();
    fs::write(place.file("junk.pem"), "not a certificate").unwrap();
    let logins = [
        (Login { password: "hunter2".to_owned(), ..good() }, "Access denied"),
        (Login { database: "petmind_absent".to_owned(), ..good() }, "Unknown database"),
        (Login { tls: Tls::Verify, ..good() }, "certificate was not accepted"),
        (Login { tls: Tls::Verify, certificate: "junk.pem".to_owned(), ..good() }, "tlsCertificate"),
    ];
    for (earlier, (login, cause)) in logins.into_iter().enumerate() {
        let before = proxy.connections();
        let mut server = start(place, &login);
        assert_eq!((server.run(12_000).bodies(), proxy.connections() - before), (0, 1), "{cause}");
        assert_warns(&server, cause);
        assert!(server.console("petadmin status").contains("not tried again before /fmm reload"));
        assert_eq!((reload(&mut server, place, &login), server.run(200).warnings().matches(cause).count()), (0, 2));
        assert_eq!(proxy.connections() - before, 2, "{cause}");
        assert!(!format!("{:?}", server.sim.trace().0).contains("hunter2") && !place.file("pets.db").exists());
        assert_eq!(reload(&mut server, place, &good()), earlier + 1, "{cause}");
        server.stop();
    }
}

fn a_password_that_changes_while_the_server_runs_needs_only_a_reload(place: &Place) {
    let proxy = Proxy::start(Duration::ZERO);
    let old = account("BY 'secret'", "ALL", &proxy.login);
    let mut server = start(place, &old);
    sql(&format!("ALTER USER {ACCOUNT} IDENTIFIED BY 'changed'"));
    let open = "SELECT id FROM information_schema.processlist WHERE user = 'petmind_guest'";
    connect().query::<u64, _>(open).unwrap().into_iter().for_each(|id| sql(&format!("KILL {id}")));
    server.console("givepet Alex moss_lump");
    assert_eq!((server.run(1000).bodies(), proxy.connections(), place.file("unsaved.json").exists()), (1, 2, true));
    assert_eq!(reload(&mut server, place, &Login { password: "changed".to_owned(), ..old }), 2);
    assert!(!place.file("unsaved.json").exists() && !server.warnings().contains("Restart"));
}

/// Has MySQL present the certificate that it made when it was installed, for as long as this lives.
struct OwnCertificate {
    /// The authority, certificate and key to go back to.
    before: [String; 3],
    authority: String,
}

impl OwnCertificate {
    fn present() -> Self {
        let (authority, certificate, key, data): (_, _, _, String) =
            connect().query_first("SELECT @@ssl_ca, @@ssl_cert, @@ssl_key, @@datadir").unwrap().unwrap();
        use_certificate(&["ca.pem", "server-cert.pem", "server-key.pem"].map(|file| format!("{data}{file}")));
        Self { before: [authority, certificate, key], authority: format!("{data}ca.pem") }
    }
}

impl Drop for OwnCertificate {
    fn drop(&mut self) {
        use_certificate(&self.before);
    }
}

fn use_certificate([authority, certificate, key]: &[String; 3]) {
    sql(&format!("SET GLOBAL ssl_ca = '{authority}', GLOBAL ssl_cert = '{certificate}', GLOBAL ssl_key = '{key}'"));
    sql("ALTER INSTANCE RELOAD TLS");
}

/// MariaDB before 11.4 makes none, so there it is the test's own certificate, from an authority that is not known.
fn a_certificate_that_the_database_made_itself_gets_advice_that_works(place: &Place) {
    let own = (!is_mariadb()).then(OwnCertificate::present);
    let mut server = start(place, &Login { tls: Tls::Verify, ..login() });
    let certificate = own.as_ref().map(|own| own.authority.clone()).unwrap_or_default();
    assert_eq!(reload(&mut server, place, &Login { tls: Tls::Verify, certificate, ..login() }), 0);
    println!("{}", server.warnings());
    assert_eq!(server.warnings().matches("set storage.tls to ENCRYPT").count(), 2, "{}", server.warnings());
    assert_eq!(reload(&mut server, place, &Login { tls: Tls::Encrypt, ..login() }), 1);
}

fn a_certificate_for_the_host_is_verified(place: &Place) {
    let certificate = std::env::var("PETMIND_TEST_MYSQL_CA").expect("PETMIND_TEST_MYSQL_CA is set");
    let secured = account("BY 'secret' REQUIRE SSL", "ALL", &login());
    let mut server = start(place, &Login { tls: Tls::Verify, certificate: "absent.pem".to_owned(), ..secured.clone() });
    assert_warns(&server, "storage.tlsCertificate names cannot be read");
    assert_eq!(reload(&mut server, place, &secured), 0);
    assert_eq!(reload(&mut server, place, &Login { tls: Tls::Verify, certificate, ..secured }), 1);
}

fn each_way_of_signing_in_works_or_is_explained(place: &Place) {
    let ways = if is_mariadb() {
        sql("INSTALL PLUGIN IF NOT EXISTS ed25519 SONAME 'auth_ed25519'");
        [("VIA ed25519 USING PASSWORD('secret')", true), ("VIA mysql_native_password USING PASSWORD('secret')", true)]
    } else {
        [("WITH caching_sha2_password BY 'secret'", true), ("WITH sha256_password BY 'secret'", false)]
    };
    for (way, works) in ways {
        for tls in [Tls::Off, Tls::Encrypt] {
            let mut server = start(place, &Login { tls, ..account(way, "ALL", &login()) });
            assert_eq!(server.warnings().is_empty() && server.bodies() > 0, works, "{way}: {}", server.warnings());
            if !works {
                assert_warns(&server, "Let the account sign in with");
            }
            server.stop();
        }
    }
}

fn the_grants_in_the_manual_are_enough_and_a_missing_one_is_named(place: &Place) {
    let manual = include_str!("../../../../docs/storage.md");
    let grants = manual.lines().find_map(|line| line.strip_prefix("GRANT ")?.split(" ON ").next()).unwrap();
    let mut server = start(place, &account("BY 'secret'", "SELECT", &login()));
    assert_warns(&server, &format!("The account needs {grants} on this database"));
    account("BY 'secret'", grants, &login());
    assert_eq!(server.run(100).bodies(), 1);
    server.sim.world.trace.0.clear();
    server.rename("Alex", "Rex").console("petadmin remove Alex all");
    assert_eq!((server.run(1200).stop().bodies(), server.warnings()), (0, String::new()));
}
