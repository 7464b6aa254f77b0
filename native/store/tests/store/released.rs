//! A server's files as a release left them, which every later build must open whole. They are never edited.
//!
//! In `released/0.1.0`, that version has given, bred, named, removed, restored and imported pets in the mock world, and
//! was then shut down during an outage. `mysql.sql` is a dump of MySQL 8.4 after it had copied `pets.db` there.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use mysql::prelude::Queryable;
use petmind_engine::content::{Bundle, Source};
use petmind_engine::pets::{Config, Database, SIMULATED_START};
use serde_json::Value;

use crate::rig::{Place, Server, connect, on_each};

on_each!([sqlite, mysql]: every_pet_memory_order_and_unsaved_change_is_there);

fn released(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1.0").join(path)
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        fs::read_dir(from).unwrap().flatten().for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    } else {
        fs::copy(from, to).unwrap();
    }
}

fn unsaved() -> Value {
    serde_json::from_slice(&fs::read(released("PetMind/unsaved.json")).unwrap()).unwrap()
}

/// The latest record of each pet, read with none of the product's code.
fn records(place: &Place) -> BTreeMap<String, Value> {
    let store = rusqlite::Connection::open(place.file("PetMind/pets.db")).unwrap();
    let mut query = store.prepare("SELECT data FROM petmind_pets").unwrap();
    let stored = query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect::<Vec<String>>();
    let unsaved = unsaved();
    let requests = unsaved["requests"].as_array().unwrap();
    let saved = requests.iter().filter_map(|request| request["Save"]["data"].as_str());
    let given = requests.iter().filter_map(|request| request.pointer("/Give/gift/pet").cloned());
    let records = stored.iter().map(String::as_str).chain(saved).map(|data| serde_json::from_str(data).unwrap());
    records.chain(given).map(|record: Value| (record["id"].as_str().unwrap().to_owned(), record)).collect()
}

fn every_pet_memory_order_and_unsaved_change_is_there(place: &Place) {
    copy(&released(""), place.folder.path());
    let expected = records(place);
    if let Database::Mysql(login) = &place.database {
        let (mut connection, dump) = (connect(), fs::read_to_string(released("mysql.sql")).unwrap());
        dump.split_terminator(";\n").for_each(|statement| connection.query_drop(statement).unwrap());
        // A copy carries no leases, and the server that wrote the file held these.
        connection.exec_drop("UPDATE petmind_owners SET holder = ?", (unsaved()["session"].as_str(),)).unwrap();
        crate::sign_in::write_config(&place.file("PetMind/config.yml"), "", login);
        fs::remove_file(place.file("PetMind/pets.db")).unwrap();
    }
    let mut server = Server::stopped(&place.database, &place.file("PetMind"), "main");
    (server.reads_files, server.time) = (true, SIMULATED_START + 10_000);
    server.boot().act("{ player: Sam, online: true }");
    assert!(!place.file("PetMind/unsaved.json").exists());

    let memories = "-42 0.1 inf false 小狐 \"says\" \\ hi 123e4567-e89b-42d3-a456-426614174000 world 1.5 64 -2.25 7";
    let prints = Vec::from_iter(server.sim.trace().prints().iter().map(|line| line.replace('\t', " ")));
    assert_eq!(prints, [memories; 5]);
    for (command, answer) in [
        ("givepet Alex pup order:1001", "delivered before"),
        ("givepet Sam pup order:1004", "delivered before"),
        ("petadmin list Zoë", "d1962e34"),
        ("petadmin list Alex", "Alex has 3 pets"),
        ("petadmin list Sam", "Sam has 3 pets"),
        ("petadmin restore Alex all", "Restored 1 "),
        ("petadmin restore Sam all", "Restored 2 "),
    ] {
        let said = server.console(command);
        assert!(said.contains(answer), "{command}: {said}");
    }

    // Of the 13, one waits for Zoë and one was purged.
    assert_eq!((expected.len(), server.sim.engine.pets().count(), server.pets().len()), (13, 11, 9));
    for pet in server.sim.engine.pets() {
        let loaded = serde_json::to_value(pet).unwrap();
        for (key, value) in expected[&pet.id.0.to_string()].as_object().unwrap() {
            // Sam has been told of his gift, and has room for only three pets.
            let changed = key == "unannounced" || (key == "out" && pet.species == "ember_moth");
            assert!(changed || loaded[key] == *value, "{key} of {}: {} is not {value}", pet.id.0, loaded[key]);
        }
    }
    assert_eq!(server.warnings(), "");
}

#[test]
fn the_config_means_what_it_meant() {
    let (config, warnings) =
        Config::parse(&Source::read(&released("PetMind/config.yml"), "config.yml").unwrap()).unwrap();
    assert_eq!((config, warnings), (Config { import_original_pets: true, ..Config::default() }, Vec::new()));
}

#[test]
fn bundled_files_are_known_to_be_unedited() {
    let paths = ["pet_behaviors/idle_look.lua", "species/trail_fox.pet.yml"];
    let newer = Bundle::new(paths.map(|path| Source::new(path, "A later version.")));
    let outdated = newer.outdated(&released("FreeMinecraftModels"));
    assert_eq!(
        Vec::from_iter(outdated.iter().map(|file| (file.path.as_str(), file.edited))),
        paths.map(|it| (it, false))
    );
}
