//! Data as released versions wrote it. These texts must stay readable, so they are never edited.

use petmind_engine::life::storage::{Keeper, PetRow};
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
