//! MySQL's schema, and copying to and from it.

use mysql::prelude::Queryable;
use petmind_engine::pets::Database;

use crate::rig::{Place, Server, connect};

#[test]
#[ignore = "needs a MySQL or MariaDB server"]
fn a_newer_schema_or_a_dropped_one_is_refused() {
    for (statement, cause) in
        [("UPDATE petmind_schema SET version = 99", "newer PetMind"), ("DROP TABLE petmind_schema", "petmind_schema")]
    {
        let place = Place::mysql();
        let mut server = place.server("main");
        server.console("givepet Alex trail_fox");
        connect().query_drop(statement).unwrap();
        server.console("givepet Alex moss_lump");
        assert!(server.run(50).warnings().contains(cause), "{}", server.warnings());
        assert_eq!(
            (server.bodies(), connect().query_first("SELECT COUNT(*) FROM petmind_pets").unwrap()),
            (1, Some(1))
        );
    }
}

#[test]
#[ignore = "needs a MySQL or MariaDB server"]
fn pets_and_orders_are_copied_there_and_back_and_nothing_gets_older() {
    let place = Place::mysql();
    let mut server = Server::stopped(&Database::Sqlite, place.folder.path(), "main");
    server.config.spare_database = place.database.clone();
    let switch = |server: &mut Server| {
        std::mem::swap(&mut server.config.database, &mut server.config.spare_database);
        server.stop().boot();
    };
    server.boot().console("givepet Alex trail_fox order:1");
    server.console("givepet Nobody moss_lump");
    let copied = server.console("petadmin copy");
    assert!(copied.starts_with("All 2 pets") && copied.ends_with("2 were new or newer."), "{copied}");

    switch(&mut server);
    assert!(server.rename("Alex", "Rex").console("givepet Alex trail_fox order:1").contains("delivered before"));
    switch(&mut server);
    assert!(server.console("petadmin copy").ends_with("0 were new or newer."));
    switch(&mut server);
    assert_eq!(server.console("petadmin copy"), "All 2 pets were found in pets.db after copying; 1 were new or newer.");
    switch(&mut server);
    assert_eq!(server.pets()[0].name.as_deref(), Some("Rex"));

    for (command, pets) in [("remove", 0), ("restore", 1)] {
        server.act("{ player: Alex, online: false }").console(&format!("petadmin {command} Alex all"));
        server.console("petadmin copy");
        switch(&mut server);
        assert_eq!(server.act("{ player: Alex, online: true }").pets().len(), pets, "{command}");
        switch(&mut server);
    }
}
