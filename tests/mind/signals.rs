//! Signals between kin.

use crate::rig::{Rig, rig, ticks_of};

/// The pet at x = 3.5 runs `lua` in tick 2. Every pet prints the signals that it hears, after `check`.
fn sending(pets: &str, lua: &str, check: &str) -> Rig {
    let fields = format!(
        "on = {{ signal = function(c, e) {check} print(e.signal) end }},
        sensors = {{ ai.sensor {{ id = 's', sense = function(c) if c.tick == 2 and c.pet.position.x == 3.5 then {lua} end end }} }}"
    );
    let players = "[{ name: Alex, at: [0.5, 64, 0.5] }, { name: Kim, at: [1.5, 64, 0.5] }]";
    rig()
        .with("players", players)
        .with("pets", pets)
        .file("species/other.pet.yml", "behaviors: [probe]")
        .fields(&fields)
}

const PAIR: &str =
    "[{ name: bo, species: critter, at: [5.5, 64, 4.5] }, { name: jo, species: critter, at: [3.5, 64, 4.5] },
    { name: mo, species: critter, at: [7.5, 64, 4.5] }]";

#[test]
fn kin_in_range_hear_it_in_the_next_tick() {
    for (owner, hearers) in [("owner: Alex,", vec!["mine", "cousin"]), ("", vec!["wild"])] {
        let pets = format!(
            "[{{ name: mine, species: critter, owner: Alex, at: [5.5, 64, 4.5] }}, {{ name: jo, species: critter, {owner} at: [3.5, 64, 4.5] }},
            {{ name: cousin, species: other, owner: Alex, at: [5.5, 64, 6.5] }}, {{ name: hers, species: critter, owner: Kim, at: [5.5, 64, 2.5] }},
            {{ name: wild, species: critter, at: [7.5, 64, 4.5] }}, {{ name: alien, species: other, at: [7.5, 64, 6.5] }},
            {{ name: far, species: critter, {owner} at: [12.5, 64, 4.5] }}]"
        );
        let trace =
            sending(&pets, "is(c.pet:signal('here', nil, 8), true)", "is(e.value, nil) is(e.from.name, 'jo')").clean();
        assert_eq!(trace.prints().len(), hearers.len());
        assert!(hearers.iter().all(|pet| ticks_of(&trace, pet, "here") == [3]), "{hearers:?}");
    }
}

#[test]
fn each_gets_its_own_copy_of_plain_data() {
    let lua = "local find = { at = c.pet.position, kinds = { 'a', 'b' } } c.pet:signal('find', find) find.kinds = nil
        raises('the value holds a function', c.pet.signal, 'x', { type }) raises('more than there is room', c.pet.signal, 'x', ('x'):rep(5000))";
    let check = "at(e.value.at, 3.5, 64, 4.5) is(table.remove(e.value.kinds), 'b')";
    assert_eq!(sending(PAIR, lua, check).story(), "find, find");
}

#[test]
fn a_flood_is_cut_at_both_ends() {
    let trace = sending(PAIR, "for i = 1, 40 do is(c.pet:signal('x'), i <= 32) end", "").clean();
    assert_eq!(ticks_of(&trace, "bo", "x"), [3; 16]);
}

#[test]
fn a_script_that_begins_to_wait_after_the_call_still_hears_it() {
    let script =
        "ai.script(function(c, s) c.pet:signal('x', c.pet.position.x) log(c, s:wait_event('signal').value) end)";
    let story = rig().with("pets", PAIR).node(script).story();
    assert_eq!(story, "2 3.5, 2 completed, 2 5.5, 2 completed, 2 5.5, 2 completed");
}
