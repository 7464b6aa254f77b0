//! What a new player is told, and spared.

use crate::keep::*;

const WILD: &str = "pets: [{ name: jo, species: pup, at: [2.5, 64, 0.5] }]";

#[test]
fn the_wrong_food_hints_at_the_right_one_without_flooding_the_chat() {
    let mut sim = start_with(WILD, &pup_with("tamingFood: [BONE, SWEET_BERRIES]"));
    for _ in 0..20 {
        sim.act("{ player: Sam, click: jo, holding: wheat }").run(3);
    }
    assert_eq!(sim.trace().chat("Sam"), ["Pup can be tamed with: bone, sweet berries."]);
    assert_eq!(sim.person("Sam").count("wheat"), 64);
}

#[test]
fn a_button_that_is_held_past_the_taming_parks_nothing() {
    for amount in [1, 64] {
        let mut sim = start(WILD);
        sim.act(&format!("{{ player: Sam, holding: {{ item: bone, amount: {amount} }} }}"));
        for _ in 0..15 {
            sim.act("{ player: Sam, click: jo }").run(3);
            assert_eq!(sim.owned("Sam")[0].stay, None);
        }
        assert_eq!(sim.run(20).act("{ player: Sam, click: jo }").heard("Sam"), "Pup stays here.");
    }
}

#[test]
fn a_gift_that_waits_in_the_menu_says_why() {
    let mut sim = start("config: { maxEquippedPets: 1 }");
    assert_says(&[sim.give("Sam", 2).heard("Sam")], "waits in /fmm pets, because you can have 1 out");
    sim.act("{ player: Sam, permissions: { freeminecraftmodels.pets.species.pup: false } }");
    assert_says(&[sim.give("Sam", 1).heard("Sam")], "waits in /fmm pets, because your rank");
}
