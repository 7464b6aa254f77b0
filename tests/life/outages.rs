//! A store that is away or holds something unreadable, and what is kept of memories.

use petmind_engine::life::storage::PetRow;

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

fn keeper_of(memories: &str, sense: &str) -> petmind_sim::Simulation {
    let module = format!(
        "return ai.module {{ id = 'fmm:pet/diary', revision = 1, memories = {{ {memories} }},
            sensors = {{ ai.sensor {{ id = 'diary', interval = 100000, sense = function(c) {sense} end }} }} }}"
    );
    let mut sim = start("");
    sim.write("pet_behaviors/diary.lua", Some(&module)).unwrap();
    sim.write(PUP_FILE, Some(&pup_with("behaviors: [diary]"))).unwrap();
    sim.cue("{ command: /fmm reload }").give("Sam", 1);
    sim
}

#[test]
fn persistent_memories_outlive_every_kind_of_absence_and_others_do_not() {
    let mut sim = keeper_of(
        "kept = { type = 'integer', persistent = true }, plain = 'integer'",
        "for _, name in ipairs { 'kept', 'plain' } do c.memory:set(name, (c.memory:get(name) or 0) + 1) end
         print(c.memory:get('kept') .. ' ' .. c.memory:get('plain'))",
    );
    sim.act("{ command: /fmm reload }").act("{ restart: true }").act("{ pet: pup-1, remove: true }");
    sim.cue("{ player: Sam, online: false }").act("{ player: Sam, online: true }");
    sim.cue("{ command: /fmm petadmin remove Sam all }").act("{ command: /fmm petadmin restore Sam all }");
    assert_eq!(sim.trace().prints(), ["1 1", "2 1", "3 1", "4 1", "5 1", "6 1"]);
}

#[test]
fn a_memory_that_cannot_be_stored_does_not_cost_the_pet() {
    for (kind, value, warnings) in
        [("number", "0 / 0", 0), ("number", "math.huge", 0), ("string", "('x'):rep(70000)", 1)]
    {
        let mut sim = keeper_of(
            &format!("odd = {{ type = '{kind}', persistent = true }}"),
            &format!("c.memory:set('odd', {value})"),
        );
        assert_eq!(sim.run(100).trace().warnings().len(), warnings, "{value}");
        assert_eq!(sim.act("{ restart: true }").bodies(), ["pup-1"]);
    }
}
