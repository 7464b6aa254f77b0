//! What is kept of memories, and when.

use crate::keep::*;

pub fn keeper_of(memories: &str, sense: &str) -> petmind_sim::Simulation {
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
fn a_number_that_json_lacks_does_not_cost_the_pet() {
    for value in ["0 / 0", "math.huge"] {
        let mut sim =
            keeper_of("odd = { type = 'number', persistent = true }", &format!("c.memory:set('odd', {value})"));
        assert_eq!(sim.run(100).act("{ restart: true }").bodies(), ["pup-1"], "{value}");
    }
}

#[test]
fn whatever_a_module_may_set_is_stored_and_more_is_refused_at_its_line() {
    for (bytes, second_life) in [(256 * 1024, "262144 2"), (256 * 1024 + 1, "0 2")] {
        let mut sim = keeper_of(
            "long = { type = 'string', persistent = true }, lives = { type = 'integer', persistent = true }",
            &format!(
                "c.memory:set('lives', (c.memory:get('lives') or 0) + 1)
                 print(#(c.memory:get('long') or '') .. ' ' .. c.memory:get('lives'))
                 c.memory:set('long', ('\"'):rep({bytes}))"
            ),
        );
        let refused = sim.trace().warnings().iter().any(|warning| warning.contains("diary.lua:4"));
        assert_eq!(refused, second_life == "0 2");
        assert_eq!(sim.act("{ restart: true }").trace().prints(), ["0 1", second_life]);
    }
}

#[test]
fn the_memories_of_many_pets_are_saved_over_five_seconds_and_not_in_one_tick() {
    let mut sim = keeper_of("kept = { type = 'integer', persistent = true }", "c.memory:set('kept', 1)");
    sim.cue("{ place: { name: jo, species: pup, count: 199, spacing: 1, at: [2.5, 64, 0.5] } }");
    let mut saved = || sim.run(1).store.rows().iter().filter(|row| row.data.contains("kept")).count();
    let counts: Vec<_> = (0..200).map(|_| saved()).collect();
    assert!(counts.windows(2).all(|pair| pair[1] - pair[0] <= 2), "{counts:?}");
    assert_eq!(counts[199], 200);
}
