//! A clock that was wrong, and has been put right.

use petmind_engine::pets::storage::PetRow;
use petmind_engine::pets::{DAY, PetRecord, SIMULATED_START};
use petmind_sim::Simulation;

use crate::keep::*;

const NEXT_YEAR: u64 = SIMULATED_START + 365 * DAY;

fn with_a_stored_pup(edit: impl Fn(PetRecord) -> PetRecord) -> Simulation {
    let mut sim = start("");
    let row = sim.give("Sam", 1).act("{ player: Sam, online: false }").store.rows().remove(0);
    sim.store.put(PetRow::new(&edit(row.record().unwrap()), row.keeper));
    sim.act("{ player: Sam, online: true }");
    sim
}

#[test]
fn a_baby_born_in_the_future_grows_up_in_the_usual_time() {
    let mut sim = with_a_stored_pup(|pup| PetRecord { baby: true, born_at: NEXT_YEAR, ..pup });
    assert_eq!([580, 60].map(|ticks| sim.run(ticks).owned("Sam")[0].baby), [true, false]);
}

#[test]
fn no_cooldown_lasts_longer_than_its_species_says() {
    let mut sim = with_a_stored_pup(|pup| PetRecord { breed_after: NEXT_YEAR, ..pup });
    let feed = "{ player: Sam, click: pup-1, holding: beef }";
    assert_eq!(sim.run(20).act(feed).heard("Sam"), "Pup can breed again in 15 s.");
    assert_eq!(sim.run(300).act(feed).heard("Sam"), "Pup is looking for a partner.");
}
