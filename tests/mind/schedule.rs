//! The order of one pet's tick: controls, preemption, probes and sensors.

use std::collections::BTreeSet;

use crate::rig::{Rig, rig, starts_and_stops, ticks_of};

/// `b(id, priority, controls, from, to)` is a behavior that wants to run in those ticks and logs its callbacks.
fn behaviors(list: &str) -> Rig {
    let top = "local function b(id, priority, controls, from, to)
        return ai.behavior { id = id, priority = priority, controls = controls,
            can_start = function(c) log(c, id .. '?') return c.tick >= from and c.tick <= to end,
            start = function(c) log(c, id .. '+') end, tick = function(c) log(c, id) end,
            stop = function(c, reason) log(c, id .. '-', reason) end }
    end";
    rig().module("probe", top, list)
}

#[test]
fn sensors_then_starts_then_runs() {
    let sensor = "sensors = { ai.sensor { id = 's', sense = function(c) log(c, 'sense') end } }";
    let story = behaviors(&format!(
        "behaviors = {{ b('z', -1, {{}}, 1, 1), b('y', 0, {{}}, 9, 9), b('x', 0, {{}}, 1, 1) }}, {sensor}"
    ))
    .ticks(2)
    .story();
    let expected = "1 sense, 1 z?, 1 z+, 1 x?, 1 x+, 1 y?, 1 z?, 1 z, 1 x?, 1 x, 2 sense, 2 y?, 2 z?, 2 z- completed, 2 x?, 2 x- completed";
    assert_eq!(story, expected);
}

#[test]
fn one_shared_control_preempts_and_a_blocked_behavior_is_not_asked() {
    let story = behaviors("behaviors = { b('hi', 1, { 'look' }, 2, 3), b('lo', 2, { 'move', 'look' }, 1, 9) }")
        .ticks(5)
        .story();
    let expected = "1 hi?, 1 lo?, 1 lo+, 1 lo?, 1 lo, 2 hi?, 2 lo- preempted, 2 hi+, 2 hi?, 2 hi, 3 hi?, 3 hi, \
        4 hi?, 4 hi- completed, 5 hi?, 5 lo?, 5 lo+, 5 lo?, 5 lo";
    assert_eq!(story, expected);
}

#[test]
fn the_id_breaks_a_tie_and_every_holder_is_stopped() {
    let trace = behaviors("behaviors = { b('c', 5, { 'move' }, 1, 9), b('b', 5, { 'look' }, 1, 9), b('a', 5, { 'move', 'look' }, 3, 99) }").clean();
    let expected = ["1 start b", "1 start c", "3 stop b preempted", "3 stop c preempted", "3 start a"];
    assert_eq!(starts_and_stops(&trace, "jo"), expected);
}

#[test]
fn conditions_go_by_luas_truth() {
    for (answer, runs) in [("0", true), ("{}", true), ("ai.success", true), ("nil", false), ("ai.failure", false)] {
        let behavior = format!(
            "behaviors = {{ ai.behavior {{ id = 'a', can_start = function() return {answer} end, tick = function() end }} }}"
        );
        assert_eq!(starts_and_stops(&rig().fields(&behavior).clean(), "jo").len(), usize::from(runs), "{answer}");
    }
}

#[test]
fn intervals_keep_their_step_and_pets_spread_over_the_phases() {
    let fields =
        "sensors = { ai.sensor { id = 's', interval = 250, sense = function() print('sense') end } }, behaviors = {
        ai.behavior { id = 'p', probe_interval = 5, can_start = function() print('probe') end, tick = print },
        ai.behavior { id = 'capped', probe_interval = 9999, can_start = function() print('capped') end, tick = print },
        ai.behavior { id = 't', tick_interval = 7, tick = function() print('tick') end } }";
    let trace = rig()
        .with("pets", "[{ name: jo, species: critter, at: [3.5, 64, 4.5], count: 40 }]")
        .ticks(520)
        .fields(fields)
        .clean();
    let mut phases = BTreeSet::new();
    for pet in (1..=40).map(|number| format!("jo-{number}")) {
        for (text, step, also_at_once) in
            [("probe", 5, false), ("capped", 200, false), ("sense", 250, true), ("tick", 7, true)]
        {
            let ticks = ticks_of(&trace, &pet, text);
            let grid = &ticks[usize::from(also_at_once)..];
            assert!(!also_at_once || ticks[0] == 1, "{pet} {text}");
            assert!(
                grid.len() > 1 && grid[0] <= step + 1 && grid.windows(2).all(|pair| pair[1] - pair[0] == step),
                "{pet} {text}: {ticks:?}"
            );
        }
        phases.insert(ticks_of(&trace, &pet, "probe")[0]);
    }
    assert_eq!(phases.len(), 5);
}

#[test]
fn controls_are_held_from_start_to_stop_and_nowhere_else() {
    let top = "local function try(where) return function(c)
        local ok, message = pcall(c.pet.steer_to, c.pet.position, 0.1)
        print(where, ok, ok or message:find('start, tick or stop') ~= nil) return where ~= 'can_continue' end end";
    let fields = "sensors = { ai.sensor { id = 's', sense = try('sense') } }, behaviors = {
        ai.behavior { id = 'a', controls = { 'move', 'look' }, can_start = try('can_start'), start = try('start'),
            can_continue = try('can_continue'), tick = print, stop = try('stop') } }";
    let story = rig()
        .ticks(1)
        .module("probe", top, fields)
        .story()
        .replace("\ttrue\ttrue", " works")
        .replace("\tfalse\ttrue", " raises");
    assert_eq!(story, "sense raises, can_start raises, start works, can_continue works, stop works");
}

#[test]
fn each_call_needs_its_own_controls() {
    let calls = "local p, a = c.pet.position, c.actuator
        raises('ai.controls.move and ai.controls.look', c.pet.steer_to, p, 1) raises('ai.controls.move', c.pet.stop)
        raises('ai.controls.move', a.move_to, p) raises('ai.controls.move', a.flee, p) raises('ai.controls.move', a.stop_moving)
        raises('ai.controls.move', a.steer_flight, 0, 0, 0) raises('ai.controls.jump', a.jump) raises('ai.controls.attack', a.attack, c.pet.owner)
        raises('ai.controls.target', a.set_target, c.pet.owner) raises('ai.controls.target', a.clear_target)
        raises('ai.controls.action', c.actions.request, 'x') a:look_at(p) a:stop_all() print('ran')";
    let behavior = format!(
        "behaviors = {{ ai.behavior {{ id = 'a', controls = {{ 'look' }}, tick = function(c) {calls} end }} }}"
    );
    assert_eq!(rig().ticks(1).fields(&behavior).story(), "ran");
    rig().proves("is(c.actions:request('dance', {}), 'rejected')");
}

#[test]
fn a_stop_halts_the_pet_and_drops_its_target() {
    let fields = "behaviors = { ai.behavior { id = 'a', controls = ALL, can_start = function(c) return c.tick < 6 end,
            start = function(c) c.actuator:set_target(c.pet.owner) c.actuator:move_to({ x = 30, y = 64, z = 4 }) end, tick = function() end } },
        sensors = { ai.sensor { id = 's', sense = function(c)
            if c.tick == 6 or c.tick == 8 then print(c.pet.speed > 0, c.perception:current_target() ~= nil) end end } }";
    assert_eq!(rig().fields(fields).story(), "true\ttrue, false\tfalse");
}

#[test]
fn leaving_stops_a_behavior_with_the_reason() {
    let events = "[{ tick: 3, command: /fmm reload }, { tick: 6, player: Alex, online: false }]";
    let trace = behaviors("behaviors = { b('a', 0, {}, 1, 99) }").with("events", events).clean();
    let stops: Vec<_> =
        trace.prints().into_iter().filter_map(|line| line.split_once("a- ")).map(|(_, reason)| reason).collect();
    assert_eq!(stops, ["handle_closed", "entity_removed"]);
}

#[test]
fn a_pet_in_a_chunk_that_does_not_tick_is_passed_over_and_owes_its_work_once() {
    let area = "from: [0, 64, 0], to: [15, 64, 15]";
    let events = format!("[{{ tick: 3, {area}, chunks: frozen }}, {{ tick: 9, {area}, chunks: loaded }}]");
    assert_eq!(ticks_of(&rig().with("events", &events).sensing("print('ran')").clean(), "jo", "ran"), [1, 2, 9, 10]);
}
