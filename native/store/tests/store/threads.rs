//! A store's thread that is still at work when the store is dropped.

use std::sync::mpsc::channel;
use std::time::Duration;

use petmind_engine::pets::storage::{Batch, Job, Keeper, PetRow, Request};
use petmind_engine::pets::{Database, PetRecord};
use petmind_engine::world::{PetId, Uuid};

use crate::rig::Place;

#[test]
fn dropping_a_busy_store_does_not_wait_for_its_thread_and_unloading_does() {
    let place = Place::sqlite();
    place.server("main").stop();
    let lock = rusqlite::Connection::open(place.file("pets.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();

    let pet = PetRecord::new(PetId(Uuid::nil()), "trail_fox", "trail_fox", 0);
    let requests = vec![Request::Save(PetRow::new(&pet, Keeper::Wild("main".to_owned())))];
    let mut store = petmind_store::open(&Database::Sqlite, place.folder.path());
    store.submit(Job::Batch(Batch { session: Uuid::nil(), server: "main".to_owned(), now: 0, requests }));
    drop(store);

    let (done, unloaded) = channel();
    std::thread::spawn(move || {
        petmind_store::wait_for_threads();
        done.send(())
    });
    assert!(unloaded.recv_timeout(Duration::from_millis(200)).is_err());
    lock.execute_batch("COMMIT").unwrap();
    unloaded.recv().unwrap();
    assert_eq!(lock.query_row("SELECT COUNT(*) FROM petmind_pets", [], |row| row.get(0)), Ok(1));
}
