//! Pets that change hands, and names that staff change.

use petmind_sim::Simulation;

use crate::keep::*;

const OFFER: &str = "{ player: Sam, command: /fmm gift Alex }";
const ACCEPT: &str = "{ player: Alex, command: /fmm accept }";

/// How many pets Alex and Sam have, and how many rows and bodies there are.
fn counts(sim: &Simulation) -> [usize; 4] {
    [sim.owned("Alex").len(), sim.owned("Sam").len(), sim.store.rows().len(), sim.bodies().len()]
}

#[test]
fn a_gift_changes_hands_once_it_is_accepted_and_stays_the_same_pet() {
    let mut sim = start("");
    sim.give("Sam", 1).act("{ player: Sam, click: pup-1 }").act("{ pet: pup-1, health: 3 }").act(OFFER);
    assert_says(&[sim.heard("Alex")], "Sam offers you Pup");
    let before = sim.owned("Sam")[0].id;
    assert_eq!(counts(sim.act(ACCEPT).act(ACCEPT).act("{ command: /fmm petadmin restore Sam all }")), [1, 0, 1, 1]);
    let pet = &sim.owned("Alex")[0];
    assert_eq!((pet.id, pet.health, &pet.stay), (before, Some(3.0), &None));
    assert_eq!((sim.heard("Sam"), sim.trace().warnings()), ("Pup belongs to Alex now.", Vec::new()));
}

#[test]
fn an_offer_that_no_longer_holds_gives_nothing() {
    for (event, wait) in [
        ("{ note: Nothing happens }", 1200),
        ("{ player: Alex, command: /fmm decline }", 0),
        ("{ player: Sam, online: false }", 0),
        ("{ command: /fmm petadmin remove Sam all }", 0),
        ("{ command: /fmm petadmin transfer Sam Kim all }", 0),
        ("{ player: Alex, permissions: { freeminecraftmodels.pets.species.pup: false } }", 0),
    ] {
        let mut sim = start("");
        sim.give("Sam", 1).act(OFFER).act(event).run(wait).act(ACCEPT);
        assert_eq!((sim.owned("Alex").len(), sim.store.rows().len()), (0, 1), "{event}");
    }
}

#[test]
fn a_gift_needs_a_clear_pet_and_room() {
    let mut sim = start("config: { maxOwnedPets: 1 }");
    sim.give("Sam", 1).give("Alex", 1).act("{ command: /fmm givepet Sam trail_fox }");
    assert_says(&[sim.act("{ player: Sam, pitch: -90 }").act(OFFER).heard("Sam")], "Look at the pet");
    assert_says(&sim.command("Sam", "/fmm gift Sam pup"), "the player who has it");
    assert_says(&sim.command("Sam", "/fmm gift Alex TRAIL fox"), "You offered Trail Fox");
    assert_says(&sim.command("Sam", "/fmm gift Alex pup"), "has yet to answer");
    assert_says(&[sim.act(ACCEPT).heard("Alex")], "You can own 1 pet");
    sim.act("{ command: /fmm petadmin remove Alex all }").act(ACCEPT);
    assert_eq!(sim.owned("Alex")[0].species, "trail_fox");
}

#[test]
fn a_transfer_works_with_either_player_offline() {
    for away in ["Alex", "Sam"] {
        let mut sim = start("");
        sim.give("Sam", 2).act(&format!("{{ player: {away}, online: false }}"));
        sim.act("{ command: /fmm petadmin transfer Sam Alex all }").act(&format!("{{ player: {away}, online: true }}"));
        assert_eq!((counts(sim.run(2)), sim.trace().warnings()), ([2, 0, 2, 2], Vec::new()), "{away}");
        let id = &sim.owned("Alex")[1].id.0.to_string()[..8];
        assert_says(&sim.command("console", &format!("/fmm petadmin transfer Alex Sam {id}")), "belongs to Sam");
        assert_eq!(counts(sim.run(2)), [1, 1, 2, 2]);
    }
}

#[test]
fn staff_rename_a_pet_whether_its_owner_is_here_or_not() {
    let mut sim = start("config: { names: { blocked: [rex] } }");
    sim.give("Sam", 1).act("{ command: /fmm petadmin rename Sam all Sir Rex }");
    assert_eq!(sim.puppet("pup-1").label.as_ref().map(ToString::to_string).as_deref(), Some("Sir Rex"));
    sim.act("{ player: Sam, online: false }");
    assert_says(&sim.command("console", "/fmm petadmin rename Sam all"), "Sam's pet is now called Pup");
    assert_eq!(sim.act("{ player: Sam, online: true }").run(1).puppet("pup-1").label, None);
}
