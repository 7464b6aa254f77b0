//! SQLite's backups, and files that must not be taken for an empty store.

use std::fs;
use std::time::Duration;

use petmind_engine::pets::storage::{Batch, Job, Keeper, PetRow, Request};
use petmind_engine::pets::{DAY, Database, PetRecord};
use petmind_engine::world::{PetId, Uuid};

use crate::rig::Place;

fn backups(place: &Place) -> Vec<String> {
    let entries = fs::read_dir(place.file("backups")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_backup_taken_during_writes_holds_every_pet_saved_before_it_and_no_half_batch() {
    let place = Place::sqlite();
    let mut server = place.server("main");
    let (alex, folder) = (server.sim.world.creature("Alex").unwrap().id, place.folder.path().to_owned());
    let (saved, progress) = std::sync::mpsc::sync_channel(2);
    let writer = std::thread::spawn(move || {
        let mut store = petmind_store::open(&Database::Sqlite, &folder);
        for round in 0_u128.. {
            let pet = |n: u128| PetRecord::new(PetId(Uuid::from_u128(round * 10 + n)), "trail_fox", "trail_fox", 0);
            let requests = (0..10).map(|n| Request::Save(PetRow::new(&pet(n), Keeper::Player(alex)))).collect();
            store.submit(Job::Batch(Batch { session: Uuid::nil(), server: "main".to_owned(), now: 0, requests }));
            if store.outcome(Duration::from_secs(300)).unwrap().is_ok() && saved.send(()).is_err() {
                return;
            }
        }
    });
    progress.iter().take(20).for_each(drop);
    let answer = server.console("petadmin backup");
    drop(progress);
    writer.join().unwrap();

    let restored = Place::sqlite();
    let file = answer.rsplit(' ').next().unwrap().trim_end_matches('.');
    fs::copy(place.file(file), restored.file("pets.db")).unwrap();
    let count = restored.server("main").pets().len();
    assert!(count >= 200 && count.is_multiple_of(10), "{count}");
}

#[test]
fn a_backup_by_command_follows_the_changes_that_were_waiting() {
    let place = Place::sqlite();
    let mut server = place.server("main");
    server.line.lag.set(3);
    for command in ["givepet Alex trail_fox", "givepet Alex moss_lump", "petadmin backup"] {
        server.sim.command("console", &format!("/fmm {command}"));
    }
    server.run(20).stop().line.lag.set(0);
    fs::copy(place.file("backups").join(&backups(&place)[0]), place.file("pets.db")).unwrap();
    assert_eq!(server.boot().pets().len(), 2);
}

#[test]
fn a_server_that_always_has_changes_waiting_still_gets_its_backup() {
    let place = Place::sqlite();
    let mut server = place.server("main");
    server.console("givepet Alex trail_fox");
    server.line.lag.set(6);
    server.rename("Alex", "Rex").rename("Alex", "Max").sim.command("console", "/fmm petadmin backup");
    for _ in 0..30 {
        server.act("{ player: Alex, click: trail_fox-1 }");
    }
    assert!(place.file("backups").exists());
}

#[cfg(unix)]
#[test]
fn changes_that_wait_for_a_lost_store_go_into_the_backup_that_replaces_it() {
    let place = Place::sqlite();
    let mut server = place.server("main");
    server.console("givepet Alex trail_fox");
    server.console("petadmin backup");
    server.stop().boot();
    fs::remove_file(place.file("pets.db")).unwrap();
    assert!(server.rename("Alex", "Rex").warnings().contains("it is missing"));
    fs::copy(place.file("backups").join(&backups(&place)[0]), place.file("pets.db")).unwrap();
    assert_eq!(server.run(20).stop().boot().pets()[0].name.as_deref(), Some("Rex"));
}

#[test]
fn there_is_one_backup_a_day_and_each_kind_rotates_on_its_own() {
    let place = Place::sqlite();
    let mut server = place.server("main");
    server.config.backups_kept = 2;
    server.console("petadmin backup");
    for wait in [0, DAY, DAY, 600_000] {
        server.time += wait;
        server.stop().boot().run(1200);
    }
    let kept =
        ["pets-daily-2023-11-15-221420.db", "pets-daily-2023-11-16-221420.db", "pets-manual-2023-11-14-221320.db"];
    assert_eq!(backups(&place), kept);
}

#[test]
fn a_store_that_cannot_be_read_is_left_alone_and_pets_return_with_the_backup() {
    type Damage = fn(Vec<u8>) -> Option<Vec<u8>>;
    let damages: [(Damage, &str); 5] = [
        (|_| None, "it is missing"),
        (|_| Some(Vec::new()), "it is empty"),
        (|_| Some(b"not a database, but long enough to be looked at as one".repeat(9)), "restore a backup"),
        (|bytes| Some(bytes[..bytes.len() / 2].to_vec()), "restore a backup"),
        (|bytes| Some([&bytes[..63], &[99], &bytes[64..]].concat()), "newer PetMind (schema 99"),
    ];
    for (damage, cause) in damages {
        let place = Place::sqlite();
        let (mut server, file) = (place.server("main"), place.file("pets.db"));
        server.console("givepet Alex trail_fox");
        server.console("petadmin backup");
        server.stop();
        let damaged = damage(fs::read(&file).unwrap());
        damaged.as_ref().map_or_else(|| fs::remove_file(&file), |bytes| fs::write(&file, bytes)).unwrap();

        server.boot().console("givepet Alex moss_lump");
        assert!(server.run(20).warnings().contains(cause), "{}", server.warnings());
        assert!(server.sim.trace().chat("Alex").last().unwrap().contains("delayed"));
        assert!(fs::read(&file).ok() == damaged, "{cause}");
        fs::copy(place.file("backups").join(&backups(&place)[0]), &file).unwrap();
        assert_eq!(server.run(100).bodies(), 2, "{cause}");
    }
}
