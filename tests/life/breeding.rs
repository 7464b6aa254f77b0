//! Love, babies and growing up.

use petmind_sim::Simulation;

use crate::keep::*;

const PAIR: &str = "
pets:
  - { name: ma, species: pup, variant: brown, owner: Alex, at: [2.5, 64, 0.5] }
  - { name: pa, species: pup, variant: brown, owner: Alex, at: [9.5, 64, 0.5] }
";

fn feed(sim: &mut Simulation, player: &str, pet: &str) -> u32 {
    64 - sim.act(&format!("{{ player: {player}, click: {pet}, holding: beef }}")).person(player).count("beef")
}

fn breed(sim: &mut Simulation) -> u32 {
    feed(sim, "Alex", "ma") + feed(sim, "Alex", "pa")
}

#[test]
fn two_in_love_have_one_baby_and_then_cool_down_across_a_restart() {
    let mut sim = start(PAIR);
    assert_eq!((feed(&mut sim, "Alex", "ma"), feed(&mut sim, "Alex", "ma"), feed(&mut sim, "Alex", "pa")), (1, 0, 1));
    sim.run(60);
    assert_eq!((sim.bodies(), sim.body("pup-1").scale), (vec!["ma", "pa", "pup-1"], 0.5));
    sim.act("{ restart: true }");
    assert_eq!((breed(&mut sim), sim.heard("Alex")), (0, "Pup can breed again in 12 s."));
    assert_eq!((breed(sim.run(240)), sim.owned("Alex").len()), (2, 4));
}

#[test]
fn love_needs_nearness_and_runs_out() {
    let mut sim = start(&PAIR.replace("9.5", "11.5"));
    breed(&mut sim);
    assert_eq!(sim.run(100).act("{ pet: pa, teleport: [3.5, 64, 0.5] }").run(40).owned("Alex").len(), 2);
    breed(sim.act("{ pet: pa, teleport: [11.5, 64, 0.5] }"));
    assert_eq!(sim.act("{ pet: pa, teleport: [3.5, 64, 0.5] }").run(20).owned("Alex").len(), 3);
}

#[test]
fn the_baby_of_two_owners_pets_goes_to_whoever_fed_last() {
    let mut sim = start(&PAIR.replace("Alex, at: [9.5", "Sam, at: [9.5"));
    assert_eq!((feed(&mut sim, "Alex", "pa"), feed(&mut sim, "Alex", "ma"), feed(&mut sim, "Sam", "pa")), (0, 1, 1));
    assert_eq!((sim.owned("Alex").len(), sim.owned("Sam").len()), (1, 2));
}

#[test]
fn a_limit_or_a_rank_stops_breeding_before_any_food_is_used() {
    let mut full = start(&format!("{PAIR}config: {{ maxOwnedPets: 2 }}"));
    let mut denied = start(PAIR);
    denied.cue("{ player: Alex, permissions: { freeminecraftmodels.pets.species.pup: false } }");
    for sim in [&mut full, &mut denied] {
        assert_eq!((breed(sim), sim.owned("Alex").len()), (0, 2));
    }
}

#[test]
fn a_baby_takes_after_a_parent_unless_it_mutates_or_the_variant_is_not_handed_down() {
    let variants = |brown: &str| format!("variants: [{{ model: brown, weight: 0.000001{brown} }}, grey]");
    let cases = [
        (variants(""), "brown"),
        (variants("") + "\nmutationChance: 1", "grey"),
        (variants(", inheritChance: 0"), "grey"),
    ];
    for (lines, wanted) in cases {
        let mut sim = start_with(PAIR, &pup_with(&lines));
        breed(&mut sim);
        assert_eq!(sim.owned("Alex")[2].variant, wanted, "{lines}");
    }
}

#[test]
fn a_baby_grows_up_on_time_unless_the_server_says_no() {
    let baby = "pets: [{ name: jo, species: pup, owner: Alex, baby: true, at: [2.5, 64, 0.5] }]";
    for (lines, model) in [("scale: 2", "brown"), ("scale: 2\nbabyModel: tiny", "tiny")] {
        let mut sim = start_with(baby, &pup_with(lines));
        assert_eq!((sim.run(590).body("jo").scale, sim.puppet("jo").model.as_str()), (1.0, model));
        assert_eq!((sim.run(40).body("jo").scale, sim.puppet("jo").model.as_str()), (2.0, "brown"));
        assert!(!sim.owned("Alex")[0].baby);
    }
    assert!(start(&format!("{baby}\nconfig: {{ babiesGrowUp: false }}")).run(700).owned("Alex")[0].baby);
}
