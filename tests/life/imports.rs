//! What importing from FreeMinecraftModels keeps of a pet, and its wild pets. The data is made up in that format.

use petmind_engine::pets::storage::PetRow;
use petmind_engine::pets::{PetRecord, SIMULATED_START};
use petmind_engine::world::{DVec3, IVec2, Uuid, WorldId};
use petmind_sim::Simulation;
use serde_json::{Value, json};

use crate::keep::*;

const ADDED: [&str; 7] = ["stats", "generation", "origin", "family", "babies", "parents", "saddled"];
pub const WILD_KEY: &str = "freeminecraftmodels:wild_pets";

/// Puts these pets into Sam's data, and imports them.
pub fn bring(sim: &mut Simulation, pets: Value) -> &mut Simulation {
    let data = &mut sim.world.creature_mut("Sam").unwrap().person_mut().unwrap().data;
    data.insert("freeminecraftmodels:pets".into(), pets.to_string());
    sim.act("{ command: /fmm petadmin import }").run(2)
}

fn rex() -> Value {
    let relative = |number, name| json!({ "id": Uuid::from_u128(number), "name": name, "model": "grey" });
    let mut ma = relative(2, "Ma");
    ma["parents"] = json!([relative(3, "Gran")]);
    json!({
        "id": Uuid::from_u128(1), "species": "pup", "model": "brown", "name": "Rex", "equipped": true,
        "stats": { "health": 1.5, "speed": 1.25, "sting": 0.75, "poison": 0.5 }, "generation": 3, "origin": "mutated",
        "family": [ma, relative(4, "Pa")], "parents": ["Ma", "Pa"], "babies": [relative(5, "Tiny")], "saddled": true,
    })
}

#[track_caller]
fn assert_has_all_of(record: &PetRecord, old: &Value) {
    assert_eq!(ADDED.map(|key| record.newer.get(key)), ADDED.map(|key| old.get(key)));
}

fn rejoin(sim: &mut Simulation) -> &mut Simulation {
    sim.act("{ player: Sam, online: false }").act("{ player: Sam, online: true }").run(2)
}

/// Changes the stored data of Sam's only pet, while he is away.
fn edit(sim: &mut Simulation, change: impl FnOnce(&mut serde_json::Map<String, Value>)) {
    let row = sim.act("{ player: Sam, online: false }").store.rows().remove(0);
    let mut data = serde_json::from_str(&row.data).unwrap();
    change(&mut data);
    sim.store.put(PetRow { data: Value::from(data).to_string(), ..row });
}

#[test]
fn stats_family_origin_and_saddle_are_kept() {
    let mut sim = start("");
    assert_has_all_of(&bring(&mut sim, json!([rex()])).owned("Sam")[0], &rex());
    assert_eq!(sim.trace().warnings(), [""; 0]);
}

#[test]
fn a_field_that_cannot_be_read_is_named_and_costs_nothing_else() {
    for key in ADDED {
        let (mut sim, mut old) = (start(""), rex());
        old[key] = "nonsense".into();
        let pet = bring(&mut sim, json!([old])).owned("Sam").remove(0);
        assert_says(&sim.trace().warnings(), &format!("'{key}' of Sam's pet"));
        old.as_object_mut().unwrap().remove(key);
        assert_has_all_of(&pet, &old);
    }
}

#[test]
fn a_pet_that_was_imported_without_them_gains_them_and_is_not_doubled() {
    let mut sim = start_with("", &pup_with("stats: {}"));
    edit(bring(&mut sim, json!([rex()])), |data| {
        data.retain(|key, _| !ADDED.contains(&key.as_str()));
        data["name"] = "Renamed".into();
    });
    for _ in 0..2 {
        let pets = rejoin(&mut sim).owned("Sam");
        assert_eq!((pets.len(), pets[0].name.as_deref(), sim.bodies()), (1, Some("Renamed"), vec!["pup-1"]));
        assert_has_all_of(&pets[0], &rex());
        assert_eq!(sim.body("pup-1").max_health, 30.0);
    }
}

#[test]
fn turning_the_import_on_again_completes_the_pets_of_those_who_are_online() {
    let mut sim = start("");
    bring(&mut sim, json!([rex()])).act("{ command: /fmm petadmin import off }");
    edit(&mut sim, |data| data.retain(|key, _| !ADDED.contains(&key.as_str())));
    assert_eq!(rejoin(&mut sim).owned("Sam")[0].stats(), None);
    let pets = sim.act("{ command: /fmm petadmin import }").run(2).owned("Sam");
    assert_has_all_of(&pets[0], &rex());
    assert_eq!((pets.len(), sim.bodies().len()), (1, 1));
}

#[test]
fn what_has_changed_here_stays_and_a_saddle_that_was_taken_off_does_not_come_back() {
    let mut sim = start("");
    edit(bring(&mut sim, json!([rex()])), |data| {
        (data["saddled"], data["babies"]) = (false.into(), json!([{ "id": Uuid::from_u128(6), "name": "Born here" }]));
    });
    for _ in 0..2 {
        let pet = rejoin(&mut sim).owned("Sam").remove(0);
        let babies: Vec<_> = pet.babies().into_iter().filter_map(|baby| baby.name).collect();
        assert_eq!((pet.saddled(), babies), (false, vec!["Tiny".into(), "Born here".into()]));
    }
}

fn wild_chunk(config: &str, lines: &str) -> Simulation {
    let mut sim = start(&format!("config: {{ {config} }}"));
    sim.world.chunks.data(WorldId(0), IVec2::new(1, 0)).insert(WILD_KEY.into(), lines.into());
    sim
}

fn reload_chunk(sim: &mut Simulation) -> &mut Simulation {
    sim.act("{ at: [20, 64, 0], chunks: unloaded }").act("{ at: [20, 64, 0], chunks: loaded }").run(45)
}

#[test]
fn wild_pets_are_taken_from_their_chunk_once_when_that_is_asked_for() {
    let lines = format!(
        "pup;grey;false;20.5;64;3.5;22.5;64;1.5\r\n\nPup;brown;true;24.5;64;3.5;24.5;64;3.5;4.5;{SIMULATED_START};1.5;1;1;0.5"
    );
    let mut sim = wild_chunk("rules: LATEST", &lines);
    assert_eq!(sim.act("{ command: /fmm petadmin import }").run(40).bodies().len(), 0);
    let mut wild = sim.act("{ command: /fmm petadmin import wild }").run(2).stored(None);
    wild.sort_by_key(|pet| pet.baby);
    assert_eq!((wild[0].variant.as_str(), wild[0].home.as_ref().unwrap().at), ("grey", DVec3::new(22.5, 64.0, 1.5)));
    assert_eq!((wild[0].stats(), wild[1].stats().unwrap().all()), (None, [1.5, 1.0, 1.0, 0.5]));
    let mut bodies: Vec<_> = sim.bodies().into_iter().map(|it| sim.body(it)).collect();
    bodies.sort_by(|a, b| a.health.total_cmp(&b.health));
    let seen: Vec<_> = bodies.iter().map(|it| (it.location.at.x, it.health, it.max_health)).collect();
    assert_eq!(seen, [(24.5, 4.5, 15.0), (20.5, 20.0, 20.0)]);

    assert_eq!(reload_chunk(sim.act("{ restart: true }")).stored(None).len(), 2);
    assert_eq!(reload_chunk(sim.act("{ command: /fmm petadmin purge }")).stored(None).len(), 0);
    assert_eq!(sim.world.chunks.data(WorldId(0), IVec2::new(1, 0))[WILD_KEY], lines);
    assert_eq!(sim.trace().warnings(), [""; 0]);
}

#[test]
fn a_crash_that_loses_the_chunks_note_doubles_no_wild_pet() {
    let mut sim = wild_chunk("importWildPets: true", "pup;grey;false;20.5;64;3.5;20.5;64;3.5");
    assert_eq!(sim.run(2).stored(None).len(), 1);
    sim.world.chunks.data(WorldId(0), IVec2::new(1, 0)).retain(|key, _| key == WILD_KEY);
    assert_eq!(reload_chunk(sim.act("{ restart: true }")).stored(None).len(), 1);
}

#[test]
fn a_bad_line_is_named_once_and_the_others_are_taken() {
    let lines =
        "pup;grey\npup;grey;false;NaN;64;3;20;64;3\npup;grey;false;1e300;64;3;20;64;3\npup;grey;false;20;64;3;20;64;3";
    let mut sim = wild_chunk("importWildPets: true", lines);
    assert_eq!(reload_chunk(sim.run(2)).stored(None).len(), 1);
    let warnings = sim.trace().warnings();
    assert_eq!(warnings.len(), 3);
    for (warning, cause) in
        warnings.iter().zip(["2 of at least 9 fields", "field 4 is not a number", "outside the world"])
    {
        assert!(warning.contains("in chunk 1, 0 of world") && warning.contains(cause), "{warning}");
    }
}

#[test]
fn a_wild_pet_waits_in_its_chunk_for_its_species_and_for_room_in_the_store() {
    let line = |species: &str| format!("{species};;false;20.5;64;3.5;20.5;64;3.5\n");
    let mut sim =
        wild_chunk("importWildPets: true, maxStoredWildPets: 2", &["dodo", "pup", "pup", "pup"].map(line).concat());
    let species = |sim: &Simulation| sim.stored(None).into_iter().map(|pet| pet.species).collect::<Vec<_>>();
    sim.write(PUP_FILE, Some(&pup_with("variants: []"))).unwrap();
    assert_eq!(species(sim.act("{ restart: true }").run(2)), ["pup", "pup"]);
    sim.write("species/dodo.pet.yml", Some("")).unwrap();
    sim.act("{ command: /fmm reload }").act("{ command: /fmm petadmin purge }");
    let mut later = species(reload_chunk(&mut sim));
    later.sort();
    assert_eq!(later, ["dodo", "pup"]);
}
