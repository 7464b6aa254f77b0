//! Every claim can pass and can fail, and a failure says what happened instead.

use petmind_sim::Simulation;
use petmind_sim::expect::verify;

const MODULE: &str = "
local function window(from, to) return function(c) return c.tick >= from and c.tick < to end end
local move = { ai.controls.move, ai.controls.look }
return ai.module {
    id = 'fmm:pet/act', revision = 1,
    memories = { mood = 'string', friend = 'uuid', spot = 'position', count = 'integer' },
    behaviors = {
        ai.behavior { id = 'fmm:pet/rise', priority = 20, controls = move, can_start = window(5, 30),
            start = function(c)
                print('up we go')
                c.memory:set('mood', 'keen', 10)
                c.memory:set('count', 3)
                c.memory:set('friend', c.pet.owner.uuid)
                c.memory:set('spot', { x = 1, y = 2, z = 3 })
                c.pet:play_animation('idle')
            end,
            tick = function(c) c.pet:steer_to({ x = 0.5, y = 80, z = 0.5 }, 0.2) end },
        ai.behavior { id = 'fmm:pet/pause', priority = 10, controls = move, can_start = window(20, 25),
            can_continue = window(20, 25),
            run = ai.utility { options = {
                { name = 'nap', score = function() return 2 end, run = ai.wait(99) },
                { name = 'eat', score = function() return 1 end, run = ai.wait(99) },
            } } },
    },
}";

const SCENE: &str = "
ticks: 40
world: { blocks: [{ at: [3, 64, 3], block: 'wheat[age=2]' }] }
players: [{ name: Alex, at: [4.5, 64, 0.5], yaw: 90, op: true, inventory: { cod: 3 } }]
mobs: [{ name: zed, type: zombie, at: [9.5, 64, 0.5] }]
pets:
  - { name: jo, species: actor, owner: Alex, at: [0.5, 65, 0.5] }
  - { name: lump, species: still, at: [20.5, 64, 0.5], count: 2, spacing: 8 }
events:
  - { tick: 10, mob: zed, hurt: 5, potion: speed, duration: 5 }
  - { tick: 12, player: Alex, command: /fmm pets }
  - { tick: 13, player: Alex, command: /fmm petadmin list }
  - { tick: 14, command: /fmm petadmin list }
  - { tick: 30, mob: zed, health: 0 }";

/// What `petmind test` would print for one expectation; empty when it is met.
fn judge(module: &str, expectation: &str) -> String {
    let files = [
        ("pet_behaviors/act.lua", module),
        ("species/actor.pet.yml", "behaviors: [act]"),
        ("species/still.pet.yml", "{ behaviors: [], body: WOLF, locomotion: GROUNDED }"),
    ];
    let mut simulation = Simulation::new(&format!("{SCENE}\nexpect: [{{ {expectation} }}]"), &files);
    verify(&mut simulation, |_| {}).iter().map(|failure| format!("{failure}\n")).collect()
}

#[track_caller]
fn assert_pairs(pairs: &[[&str; 3]]) {
    for [met, unmet, instead] in pairs {
        assert_eq!(judge(MODULE, met), "", "{met}");
        let said = judge(MODULE, unmet);
        assert!(said.starts_with("scene.yml:15: ") && said.contains(instead), "{unmet}\n{said}");
    }
}

#[test]
fn claims_about_behaviors() {
    assert_pairs(&[
        ["pet: jo, runs: rise", "pet: jo, runs: rise, tick: 22", "fmm:pet/pause holds the move control"],
        ["pet: jo, runs: fmm:pet/rise, between: [1, 5]", "pet: jo, runs: rise, between: [1, 4]", "gave false"],
        [
            "pet: jo, runs: rise, throughout: [5, 19]",
            "pet: jo, runs: rise, throughout: [5, 20]",
            "tick 20: jo runs pause",
        ],
        [
            "pet: jo, never_runs: pause, between: [25, 40]",
            "pet: jo, never_runs: pause",
            "ticks 20 to 24: jo runs pause",
        ],
        ["pet: jo, waits: rise, because: blocked, tick: 22", "pet: jo, waits: rise, because: blocked", "gave false"],
        ["starts: rise, times: 2", "starts: rise, times: [3, 9]", "this happened 2 times"],
        ["stops: rise, reason: preempted", "stops: pause, reason: preempted", "tick 25: jo finishes pause"],
        ["node: nap, status: running", "node: nap, status: success", "abandoned"],
        ["prefers: nap", "prefers: eat", "jo weighs nap 2, eat 1"],
    ]);
}

#[test]
fn claims_about_places_and_states() {
    assert_pairs(&[
        ["mob: zed, near: Alex, within: 5, tick: 9", "mob: zed, near: Alex, tick: 9", "zed is 5 blocks from Alex"],
        ["pet: jo, near: [0.5, 65, 0.5], tick: 2", "pet: jo, near: [0.5, 99, 0.5], between: [1, 40]", "closest, tick"],
        ["pet: lump, far: Alex", "pet: lump, far: Alex, beyond: 20", "lump-1 is 16 blocks from Alex"],
        ["player: Alex, faces: jo", "player: Alex, faces: lump-1", "180 degrees away"],
        ["pet: jo, height: [66, 80]", "pet: jo, height: [66, 80], tick: 3", "jo's y is 65"],
        ["pet: jo, travels: [1, 9]", "pet: jo, travels: [1, 9], between: [1, 4]", "0 blocks long"],
        ["mob: zed, health: 15, tick: 10", "mob: zed, health: 15", "zed is not there"],
        ["mob: zed, present: false", "mob: zed, present: false, tick: 29", "zed is there"],
        ["mob: zed, potion: SPEED, tick: 10", "mob: zed, potion: speed, tick: 20", "potions are []"],
        ["pet: lump, on_ground: true", "pet: jo, on_ground: true", "not on the ground"],
        ["pet: jo, in_water: false", "pet: jo, in_water: true", "not in water"],
        ["pet: jo, scale: 1", "pet: jo, scale: 1, never: true", "scale is 1"],
        ["pet: jo, world: world", "pet: jo, world: world, never: true", "jo is in world"],
        ["pet: jo, owner: Alex", "pet: lump-1, owner: Alex", "belongs to nobody"],
        ["pets: 2, wild: true, species: still", "pets: 2, owner: Alex", "1 pet: jo"],
        ["player: Alex, has: cod, amount: 3", "player: Alex, has: apple", "Alex has 0 apple"],
        ["block: wheat, at: [3, 64, 3]", "block: 'wheat[age=3]', at: [3, 64, 3]", "wheat at stage 2"],
    ]);
}

#[test]
fn claims_about_memories_effects_and_words() {
    assert_pairs(&[
        ["pet: jo, memory: mood, value: keen, tick: 14", "pet: jo, memory: mood, tick: 15", "remembers only"],
        ["pet: jo, memory: count, value: [2, 4]", "pet: jo, memory: count, value: 4", "count is 3"],
        ["pet: jo, memory: friend, value: Alex", "pet: jo, memory: friend, value: zed", "friend is Alex"],
        ["pet: jo, memory: spot, value: [1, 2, 3]", "pet: jo, memory: spot, value: [1, 2, 4]", "spot is [1, 2, 3]"],
        ["pet: jo, effect: animation, name: idle", "effect: animation, name: walk", "plays the animation idle"],
        ["pet: lump, effect: animation, never: true", "pet: lump, effect: animation", "nothing of the kind"],
        ["print: we go, tick: 5", "print: we go, tick: 6", "tick 5: jo prints: up we go"],
        ["player: Alex, chat: actor", "player: Alex, chat: actor, never: true", "Alex reads"],
        ["console: actor, tick: 14", "console: zebra", "Console: "],
        ["player: Alex, menu: actor", "menu: zebra", "Alex sees the menu"],
    ]);
}

#[test]
fn an_expectation_that_could_never_fail_does() {
    for (expectation, flaw) in [
        ("pet: jo, never_runs: rsie", "Did you mean 'rise'?"),
        ("pet: actor-7, print: x, never: true", "never was a pet called actor-7"),
        ("print: x, never: true, between: [50, 60]", "ends at tick 40"),
    ] {
        assert!(judge(MODULE, expectation).contains(flaw), "{expectation}");
    }
}

#[test]
fn a_behavior_that_ends_in_its_starting_tick_has_run() {
    let brief = MODULE.replace("can_continue = window(20, 25)", "can_continue = window(0, 0)");
    assert_eq!(judge(&brief, "pet: jo, runs: pause, tick: 20"), "");
    assert!(judge(&brief, "pet: jo, never_runs: pause").contains("jo runs pause"));
}

#[test]
fn a_warning_fails_the_scene_unless_it_or_its_failure_is_expected() {
    let throwing = MODULE.replace("print('up we go')", "error('no wings')");
    let said = judge(&throwing, "pets: 3");
    assert!(said.contains("a warning at tick 5 was not expected") && said.contains("no wings"), "{said}");
    assert_eq!(judge(&throwing, "warning: no wings, times: 1"), "");
    assert_eq!(judge(&throwing, "pet: jo, failure: rise.start"), "");
    assert!(judge(&throwing, "pet: lump-1, failure: rise.start").contains("did not happen"));
}

#[test]
fn a_misspelt_memory_fails_even_where_its_absence_is_claimed() {
    assert_pairs(&[
        ["pet: jo, memory: mood, never: true, tick: 2", "pet: jo, memory: modo, never: true", "Did you mean 'mood'?"],
        ["pet: jo, memory: 'fmm:count', value: 3", "pet: jo, memory: cuont", "Did you mean 'count'?"],
    ]);
}

#[test]
fn effects_of_other_kinds_do_not_crowd_out_the_evidence() {
    let said = judge(MODULE, "pet: jo, effect: glow");
    assert!(said.contains("nothing of the kind") && !said.contains("animation"), "{said}");
}
