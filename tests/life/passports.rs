//! A pet's passport, and the ways to open it.

use petmind_engine::pets::{DAY, SIMULATED_START};
use petmind_engine::world::Uuid;
use petmind_sim::Simulation;
use serde_json::json;

use crate::imports::bring;
use crate::keep::*;

const SNEAKING_CLICK: &str = "{ player: Sam, click: pup-1, sneaking: true }";

fn pages(sim: &Simulation, reader: &str) -> Vec<Vec<String>> {
    sim.body(reader).book.iter().map(|page| page.lines.iter().map(ToString::to_string).collect()).collect()
}

#[test]
fn it_tells_identity_stats_age_family_and_babies() {
    let mut sim = start_with("", &pup_with("stats: {}\nvariants: [brown:10, { model: grey, weight: 2, name: Ghost }]"));
    let pet = json!({
        "id": Uuid::from_u128(0xabcd_ef12 << 96), "species": "pup", "model": "grey", "name": "<b>Rex",
        "bornAt": SIMULATED_START - 3 * DAY, "generation": 3, "origin": "mutated",
        "stats": { "health": 1.5, "speed": 1.25, "sting": 1.75, "poison": 1.5 },
        "family": [{ "name": "Ma", "parents": [{ "name": "Gran" }] }, { "model": "brown" }],
        "babies": [{ "name": "First" }, { "name": "Second" }],
    });
    bring(&mut sim, json!([pet])).command("Sam", "/fmm passport");
    let identity = "<b>Rex|Species: Pup|Variant: Ghost|Rarity: uncommon|Owner: Sam|Origin: mutation|Generation: 3|\
        Age: 3 days|No. abcdef12";
    assert_eq!(
        pages(&sim, "Sam").iter().map(|page| page.join("|")).collect::<Vec<_>>(),
        [
            identity,
            "Stats|Health: 150% (30)|Speed: 125%|Sting: 175%|Poison: 150%|Size: 125%",
            "Parents|Ma| - child of Gran|brown",
            "Babies (2)|Second|First",
        ]
    );
}

#[test]
fn rarity_is_the_weight_over_the_top_weight() {
    for (weight, rarity) in [(10.0, "common"), (5.0, "common"), (4.9, "uncommon"), (2.0, "uncommon"), (1.9, "rare")] {
        let mut sim = start_with("", &pup_with(&format!("variants: [grey:10, 'brown:{weight}']")));
        sim.give("Sam", 1).command("Sam", "/fmm passport");
        assert_eq!((pages(&sim, "Sam").len(), &pages(&sim, "Sam")[0][3]), (1, &format!("Rarity: {rarity}")));
    }
}

#[test]
fn a_sneaking_click_and_a_right_click_in_the_menu_open_it_only_where_that_is_turned_on() {
    for (config, on) in [
        ("", false),
        ("passportClicks: true", true),
        ("rules: LATEST", true),
        ("rules: LATEST, passportClicks: false", false),
    ] {
        let mut sim = start(&format!("config: {{ {config} }}"));
        sim.give("Sam", 1).act(SNEAKING_CLICK);
        assert_eq!((pages(&sim, "Sam").is_empty(), sim.owned("Sam")[0].stay.is_some()), (!on, !on), "{config}");

        let mut sim = start(&format!("config: {{ {config} }}"));
        sim.give("Sam", 1)
            .act("{ player: Sam, command: /fmm pets }")
            .act("{ player: Sam, menu_click: 0, right: true }");
        let state = (!pages(&sim, "Sam").is_empty(), sim.person("Sam").menu.is_none(), sim.owned("Sam")[0].out);
        assert_eq!(state, (on, on, on), "{config}");
    }
}

#[test]
fn a_module_that_takes_the_sneaking_click_keeps_it() {
    let mut sim = start_with("config: { passportClicks: true }", &pup_with("behaviors: [petting]"));
    assert_eq!(pages(sim.give("Sam", 1).act(SNEAKING_CLICK).run(5), "Sam").len(), 0);
}

#[test]
fn the_command_takes_a_name_or_any_pet_in_sight() {
    let mut sim = start("pets: [{ name: jo, species: pup, at: [0.5, 64, 3.5] }]");
    sim.give("Sam", 2).act("{ player: Sam, click: pup-2, holding: { item: name_tag, name: Big Rex } }");
    sim.act("{ player: Sam, pitch: -90 }");
    for line in ["/fmm passport", "/fmm passport pup", "/fmm passport nobody"] {
        assert_says(&sim.command("Sam", line), "Look at a pet");
    }
    sim.command("Sam", "/fmm passport big rex");
    sim.act("{ player: Alex, look_at: jo }").command("Alex", "/fmm passport");
    assert_eq!(pages(&sim, "Sam")[0][0], "Big Rex");
    assert_says(&pages(&sim, "Alex")[0], "Origin: wild");
}
