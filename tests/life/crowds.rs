//! One player with thousands of pets. The work for each must not grow with their number.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use petmind_engine::content::Folder;
use petmind_engine::pets::storage::{Job, Reply, StoreError};
use petmind_engine::pets::{Database, MemoryStore, Store};
use petmind_engine::{Engine, Options};
use petmind_sim::Simulation;

use crate::keep::*;

const PETS: u64 = 5000;

/// Counts the rows that are read back.
struct Counting(MemoryStore, Rc<Cell<u64>>);

impl Store for Counting {
    fn is_shared(&self) -> bool {
        self.0.is_shared()
    }

    fn submit(&mut self, job: Job) {
        self.0.submit(job);
    }

    fn outcome(&mut self, patience: Duration) -> Option<Result<Vec<Reply>, StoreError>> {
        let outcome = self.0.outcome(patience)?;
        for reply in outcome.iter().flatten() {
            if let Reply::Pets { rows, .. } = reply {
                self.1.set(self.1.get() + rows.len() as u64);
            }
        }
        Some(outcome)
    }
}

/// A server, and a count of the rows that it has read and the pets that it has walked past.
fn counted(store: MemoryStore) -> (Simulation, impl Fn(&Simulation) -> u64) {
    let (mut sim, rows) = (start(""), Rc::new(Cell::new(0)));
    sim.engine.shutdown(&mut sim.world);
    sim.store = store.clone();
    let options = Options::simulated(sim.config.clone(), Folder::default(), store.clone(), 1);
    let counter = Rc::clone(&rows);
    let open_store = Rc::new(move |_: &Database| Box::new(Counting(store.clone(), Rc::clone(&counter))) as Box<_>);
    sim.engine = Engine::start(Options { open_store, ..options }, &mut sim.world);
    (sim, move |sim: &Simulation| rows.get() + sim.engine.owned_pet_visits())
}

#[test]
fn gifts_cost_the_same_however_many_pets_the_player_has() {
    for store in [MemoryStore::default(), MemoryStore::shared()] {
        let (mut sim, work) = counted(store);
        for gift in 0..PETS {
            sim.command("console", "/fmm givepet Sam trail_fox");
            sim.run(u64::from(gift % 10 == 0));
        }
        assert_eq!((sim.run(50).engine.pets().count() as u64, sim.bodies().len()), (PETS, 3));
        assert!(work(&sim) < PETS, "{}", work(&sim));

        for (event, pets) in [
            ("{ player: Sam, online: false }", 0),
            ("{ player: Sam, online: true }", PETS),
            ("{ command: /fmm petadmin remove Sam all }", 0),
            ("{ command: /fmm petadmin restore Sam all }", PETS),
        ] {
            let before = work(&sim);
            assert_eq!(sim.act(event).run(50).engine.pets().count() as u64, pets, "{event}");
            assert!(work(&sim) - before <= 3 * PETS, "{event}: {}", work(&sim) - before);
        }
    }
}

#[test]
fn an_open_menu_looks_at_one_page_for_each_gift() {
    let (mut sim, work) = counted(MemoryStore::default());
    sim.act("{ player: Sam, command: /fmm pets }");
    for _ in 0..300 {
        sim.act("{ command: /fmm givepet Sam trail_fox }");
    }
    assert_says(&[sim.menu("Sam").title.to_string()], "300");
    assert!((300..300 * 54).contains(&work(&sim)), "{}", work(&sim));
}

#[test]
fn a_gift_that_is_removed_in_the_same_batch_never_shows() {
    let mut sim = start("");
    sim.store.set_away(true);
    sim.give("Sam", 1).act("{ command: /fmm petadmin remove Sam all }").store.set_away(false);
    assert_eq!((sim.run(100).engine.pets().count(), sim.heard("Sam")), (0, ""));
}
