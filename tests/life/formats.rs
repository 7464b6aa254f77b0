//! Data as released versions wrote it. These texts must stay readable, so they are never edited.

use petmind_engine::pets::storage::{Keeper, PetRow};
use serde_json::{Value, json};

use crate::keep::*;

#[test]
fn a_save_keeps_every_stored_field_even_those_of_a_newer_version() {
    let mut sim = start("");
    let row = sim.give("Sam", 1).act("{ player: Sam, online: false }").store.rows().remove(0);
    let spot = json!({ "server": "hub", "world": row.id, "at": [1.5, 64.0, -2.25], "yaw": 90.0 });
    let mut data = json!({
        "id": row.id, "species": "pup", "variant": "grey", "name": "Rex", "baby": true, "born_at": 1, "since": 2,
        "breed_after": 3, "out": true, "unannounced": true, "stay": spot, "home": spot, "seen": spot, "health": 7.5,
        "memories": {}, "saddle": { "colour": "red" },
    });
    sim.store.put(PetRow { data: data.to_string(), ..row });
    let saved = sim.act("{ player: Sam, online: true }").store.rows().remove(0);
    data["unannounced"] = false.into();
    assert_eq!(
        (serde_json::from_str::<Value>(&saved.data).unwrap(), saved.keeper),
        (data, Keeper::Player(sim.id("Sam")))
    );
}

/// Sam's pup, offline, with a module that declares three memories, and with more in its record than this version knows.
fn from_a_newer_version(sense: &str) -> (petmind_sim::Simulation, Value) {
    let mut sim = crate::memories::keeper_of(
        "count = { type = 'integer', persistent = true }, den = { type = 'position', persistent = true },
         bag = { type = 'integer', persistent = true }",
        sense,
    );
    sim.act("{ player: Sam, click: pup-1 }").act("{ player: Sam, online: false }");
    let (row, mut data) = (sim.store.rows().remove(0), saved(&sim));
    let mut spot = data["stay"].clone();
    spot["pose"] = json!({ "sitting": true });
    for place in ["stay", "home", "seen"] {
        data[place] = spot.clone();
    }
    data["memories"] = json!({
        "count": { "value": 1.0, "shared": true },
        "den": { "value": { "world": "world", "at": [1.0, 2.0, 3.0], "yaw": 4 }, "a/b~": null },
        "bag": { "value": ["bone", { "count": 2 }] },
        "map": { "value": { "north": 1 }, "ticks_left": 5 },
        "bare": 7,
        "pair": [1, 2],
    });
    sim.store.put(PetRow { data: data.to_string(), ..row });
    (sim, data)
}

fn saved(sim: &petmind_sim::Simulation) -> Value {
    serde_json::from_str(&sim.store.rows()[0].data).unwrap()
}

#[test]
fn unknown_keys_in_spots_and_memories_and_unknown_kinds_of_memory_are_kept() {
    let (mut sim, mut data) = from_a_newer_version("c.memory:set('count', (c.memory:get('count') or 0) + 1)");
    assert_eq!(sim.act("{ player: Sam, online: true }").act("{ restart: true }").run(100).bodies(), ["pup-1"]);
    data["memories"]["count"]["value"] = 3.0.into();
    assert_eq!((saved(&sim), sim.trace().warnings().len()), (data, 0));
}

#[test]
fn what_is_unknown_goes_with_the_spot_or_the_memory_that_it_was_in() {
    let (mut sim, _) = from_a_newer_version("c.memory:forget('count') c.memory:set('bag', 5)");
    sim.act("{ player: Sam, online: true }").run(100);
    let data = saved(sim.act("{ player: Sam, click: pup-1 }").run(10).act("{ player: Sam, click: pup-1 }"));
    assert!(data["stay"].is_object() && data["stay"].get("pose").is_none() && data["home"]["pose"].is_object());
    assert_eq!((data["memories"].get("count"), &data["memories"]["bag"]), (None, &json!({ "value": 5.0 })));
}
