//! A store that is away or holds something unreadable.

use petmind_engine::pets::storage::PetRow;

use crate::keep::*;

const WILD: &str = "pets: [{ name: jo, species: pup, at: [2.5, 64, 0.5] }]";

#[test]
fn pets_carry_on_and_changes_wait_while_the_store_is_away() {
    let mut sim = start(WILD);
    sim.give("Alex", 1).store.set_away(true);
    sim.act("{ player: Alex, click: jo, holding: bone }");
    assert_says(&sim.command("console", "/fmm givepet Sam pup"), "Storage is away");
    let size = sim.act("{ player: Alex, click: jo }").engine.footprint();
    for _ in 0..500 {
        sim.act("{ player: Alex, click: jo }");
    }
    assert_eq!((sim.bodies(), sim.owned("Alex").len(), sim.engine.footprint()), (vec!["jo", "pup-1"], 1, size));
    sim.act("{ player: Alex, online: false }").store.set_away(false);
    assert!(sim.run(100).owned("Alex")[1].stay.is_some());
    assert_eq!((sim.owned("Sam").len(), sim.trace().warnings().len()), (1, 1));
}

#[test]
fn a_player_who_joins_meanwhile_is_told_and_is_not_taken_to_have_no_pets() {
    let mut sim = start(WILD);
    sim.give("Sam", 2).act("{ player: Sam, online: false }").store.set_away(true);
    assert_says(&[sim.act("{ player: Sam, online: true }").heard("Sam")], "Your pets are delayed");
    assert_says(&sim.command("Sam", "/fmm pets"), "delayed");
    assert_eq!(sim.act("{ player: Sam, click: jo, holding: bone }").person("Sam").count("bone"), 64);
    let size = sim.act("{ player: Sam, online: false }").act("{ player: Sam, online: true }").engine.footprint();
    for _ in 0..100 {
        sim.act("{ player: Sam, online: false }").act("{ player: Sam, online: true }");
    }
    assert_eq!(sim.engine.footprint(), size);
    sim.store.set_away(false);
    assert_eq!(sim.run(100).bodies(), ["jo", "pup-1", "pup-2"]);
}

#[test]
fn a_full_queue_refuses_new_pets_and_loses_none_that_it_took() {
    let mut sim = start("");
    sim.store.set_away(true);
    assert_says(&sim.give("Nobody", 10_000).command("console", "/fmm givepet Nobody pup"), "Try again later");
    sim.store.set_away(false);
    assert_eq!(sim.run(10).store.rows().len(), 10_000);
}

#[test]
fn an_unreadable_pet_is_reported_and_left_as_it_is() {
    let mut sim = start("");
    let broken = PetRow { data: "{\"species\": 7".to_owned(), ..sim.give("Sam", 2).store.rows().remove(0) };
    sim.store.put(broken.clone());
    assert_eq!(sim.act("{ restart: true }").act("{ restart: true }").bodies().len(), 1);
    assert_says(&sim.trace().warnings(), &format!("Pet {} of player:", broken.id.0));
    assert_says(&sim.command("console", "/fmm petadmin list Sam"), "cannot be read");
    assert_eq!(sim.store.rows()[0], broken);
}

#[test]
fn a_sale_is_taken_while_a_working_store_catches_up() {
    let mut sim = start("");
    sim.store.set_slow(true);
    sim.give("Nobody", 10_001).command("console", "/fmm givepet Sam pup");
    sim.store.set_slow(false);
    assert_eq!(sim.run(10).owned("Sam").len(), 1);
}

#[test]
fn a_player_with_pets_to_import_cannot_fill_the_queue_by_joining_again_and_again() {
    let mut sim = start("config: { importOriginalPets: true }");
    let data = serde_json::json!([{ "id": sim.id("Alex"), "species": "pup" }]).to_string();
    sim.world.creature_mut("Sam").unwrap().person_mut().unwrap().data.insert("freeminecraftmodels:pets".into(), data);
    sim.store.set_away(true);
    let sizes = [(); 3]
        .map(|()| sim.act("{ player: Sam, online: false }").act("{ player: Sam, online: true }").engine.footprint());
    assert_eq!(sizes, [sizes[0]; 3]);
    sim.store.set_away(false);
    assert_eq!(sim.run(100).owned("Sam").len(), 1);
}
