//! `unsaved.json` while the server runs, and signing in again after a reload.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use petmind_engine::pets::storage::{Job, Reply, StoreError};
use petmind_engine::pets::{Database, MemoryStore, Store};
use petmind_engine::{Engine, Options, Setup};
use petmind_sim::Simulation;
use tempfile::TempDir;

use crate::keep::*;

const GIVE: &str = "{ command: /fmm givepet Sam trail_fox }";

fn file(plugins: &Path, name: &str) -> PathBuf {
    plugins.join("PetMind").join(name)
}

fn boot<S: Store + Clone + 'static>(plugins: &Path, store: &S, seed: Option<u64>) -> Simulation {
    let (mut sim, store) = (start(""), store.clone());
    sim.engine.shutdown(&mut sim.world);
    let open_store = Rc::new(move |_: &Database| Box::new(store.clone()) as Box<dyn Store>);
    let options =
        Options { setup: Setup::Server(file(plugins, "")), open_store, seed, tracing: false, start_time: None };
    sim.engine = Engine::start(options, &mut sim.world);
    sim.run(1);
    sim
}

fn server(seed: Option<u64>) -> (TempDir, MemoryStore, Simulation) {
    let (plugins, store) = (tempfile::tempdir().unwrap(), MemoryStore::default());
    let sim = boot(plugins.path(), &store, seed);
    (plugins, store, sim)
}

/// Ends a server with no chance to save, and starts the next.
fn crash(sim: Simulation, plugins: &Path, store: &MemoryStore) -> Simulation {
    std::mem::forget(sim.engine);
    store.set_away(false);
    store.set_slow(false);
    boot(plugins, store, Some(2))
}

#[test]
fn a_crash_loses_nothing_that_waited_for_a_store_that_fails_or_hangs() {
    for outage in [MemoryStore::set_away, MemoryStore::set_slow] {
        let (plugins, store, mut sim) = server(Some(1));
        sim.act(GIVE);
        outage(&store, true);
        sim.act(GIVE).run(60).act(GIVE).act("{ player: Sam, click: trail_fox-1 }").run(20);
        let sim = crash(sim, plugins.path(), &store);
        let staying = sim.engine.pets().filter(|pet| pet.stay.is_some()).count();
        assert_eq!((sim.engine.pets().count(), staying, sim.trace().warnings().len()), (3, 1, 0));
        assert!(!file(plugins.path(), "unsaved.json").exists());
    }
}

#[test]
fn a_removal_that_the_store_has_taken_is_not_done_again_after_a_crash() {
    let (plugins, store, mut sim) = server(Some(1));
    store.set_away(true);
    sim.act("{ command: /fmm petadmin remove Sam all }").run(30);
    assert!(file(plugins.path(), "unsaved.json").exists());
    store.set_away(false);
    sim.run(100).act(GIVE);
    assert_eq!(crash(sim, plugins.path(), &store).engine.pets().count(), 1);
}

#[test]
fn a_real_server_writes_the_file_in_the_background_and_only_in_an_outage() {
    let (plugins, store, mut sim) = server(None);
    let unsaved = file(plugins.path(), "unsaved.json");
    sim.act(GIVE).run(100);
    assert!(!unsaved.exists());
    for away in [true, false] {
        store.set_away(away);
        sim.act(GIVE);
        let settled = (0..60_000).any(|_| {
            std::thread::sleep(Duration::from_millis(1));
            sim.run(1);
            unsaved.exists() == away
        });
        assert!(settled, "away: {away}");
    }
    assert_eq!(sim.run(100).engine.pets().count(), 3);
}

#[test]
fn a_file_that_cannot_be_written_is_reported_once_and_tried_again() {
    let (plugins, store, mut sim) = server(Some(1));
    let obstacle = file(plugins.path(), "unsaved.tmp");
    fs::create_dir(&obstacle).unwrap();
    store.set_away(true);
    let warnings = sim.act(GIVE).run(200).trace().warnings().join("\n");
    assert_eq!(warnings.matches("unsaved.json cannot be written").count(), 1, "{warnings}");
    fs::remove_dir(obstacle).unwrap();
    sim.run(21);
    assert_eq!(crash(sim, plugins.path(), &store).engine.pets().count(), 1);
}

#[test]
fn a_reload_gives_a_store_in_use_a_new_password_but_no_new_place() {
    #[derive(Clone, Default)]
    struct Noting(MemoryStore, Rc<RefCell<Vec<String>>>);
    impl Store for Noting {
        fn is_shared(&self) -> bool {
            false
        }
        fn submit(&mut self, job: Job) {
            self.0.submit(job);
        }
        fn outcome(&mut self, patience: Duration) -> Option<Result<Vec<Reply>, StoreError>> {
            self.0.outcome(patience)
        }
        fn reload(&mut self, database: &Database) {
            let Database::Mysql(login) = database else { panic!("{database:?}") };
            self.1.borrow_mut().push(format!("{} {}", login.host, login.password));
        }
    }

    let (plugins, store) = (tempfile::tempdir().unwrap(), Noting::default());
    fs::create_dir(file(plugins.path(), "")).unwrap();
    let set = |keys| fs::write(file(plugins.path(), "config.yml"), format!("storage: {{ type: mysql, {keys} }}"));
    set("host: a, password: old").unwrap();
    let mut sim = boot(plugins.path(), &store, Some(1));
    set("host: a, password: new").unwrap();
    assert_eq!(sim.act("{ command: /fmm reload }").trace().warnings(), [""; 0]);
    set("host: b, password: other").unwrap();
    assert_says(&sim.command("Alex", "/fmm reload"), "Restart the server");
    assert_eq!(*store.1.borrow(), ["a new", "a new"]);
}
