//! The soft limits put work off, and starve nothing.

use petmind_sim::{Happening, Trace};

use crate::rig::{rig, starts_and_stops, ticks_of};

/// Costs about a millisecond of counted work for each unit.
const BURN: &str = "local big = ('x'):rep(50000) local function burn(ms) for _ = 1, ms * 10 do tonumber(big) end end";

fn prints_at(trace: &Trace, at: u64) -> Vec<&str> {
    let printed = trace.0.iter().filter(|entry| entry.tick == at);
    printed
        .filter_map(|entry| if let Happening::Print { text } = &entry.event { Some(text.as_str()) } else { None })
        .collect()
}

fn sensors(count: u32, lua: &str) -> String {
    let sensor = |n| format!("ai.sensor {{ id = 's{n}', sense = function(c) print({n}) {lua} end }}");
    format!("sensors = {{ {} }}", (1..=count).map(sensor).collect::<Vec<_>>().join(", "))
}

#[test]
fn a_pet_gets_32_callbacks_and_goes_on_where_it_left_off() {
    let trace = rig().ticks(5).fields(&sensors(40, "")).clean();
    assert!((1..=5).all(|tick| prints_at(&trace, tick).len() == 32));
    let expected: Vec<_> = (1..=40).cycle().take(160).map(|n| n.to_string()).collect();
    assert_eq!(trace.prints(), expected);
}

#[test]
fn a_behavior_that_a_budget_kept_from_its_probe_says_so() {
    let fields = format!("{}, behaviors = {{ ai.behavior {{ id = 'b', tick = type }} }}", sensors(70, ""));
    let mut game = rig().fields(&fields).with("events", "[{ tick: 1, player: Alex, look_at: jo }]").start();
    let answer = game.run(2).command("Alex", "/fmm inspect").join("\n");
    assert!(answer.contains("b (priority 0): not running: over budget"), "{answer}");
}

#[test]
fn a_pet_gets_3_ms() {
    let trace = rig().ticks(3).module("probe", BURN, &sensors(5, "burn(1.1)")).clean();
    assert_eq!(
        [prints_at(&trace, 1), prints_at(&trace, 2), prints_at(&trace, 3)],
        [["1", "2", "3"], ["4", "5", "1"], ["2", "3", "4"]]
    );
}

#[test]
fn a_slow_callback_ends_the_turn_and_the_rest_of_the_behavior_still_runs() {
    let behavior = "behaviors = { ai.behavior { id = 'a', can_start = function(c) log(c, 'ask') burn(2) return c.tick < 4 end,
        start = function(c) log(c, 'start') burn(2) end, tick = function(c) log(c, 'tick') burn(2) end, stop = function(c) log(c, 'stop') end } }";
    assert_eq!(rig().ticks(6).module("probe", BURN, behavior).story(), "1 ask, 2 start, 3 ask, 4 tick, 5 ask, 6 stop");
}

#[test]
fn a_yes_is_asked_again_when_a_memory_runs_out_before_it_is_acted_on() {
    for acting in ["start", "tick"] {
        let asking = if acting == "start" { "can_start" } else { "can_continue" };
        let fields = format!("memories = {{ to = 'integer' }},
            sensors = {{ ai.sensor {{ id = 's', sense = function(c) if c.tick == 1 then c.memory:set('to', 1, 1) end end }} }},
            behaviors = {{ ai.behavior {{ id = 'a', tick = function() end, {acting} = function(c) log(c, c.memory:get('to') + 1) end,
                {asking} = function(c) burn(2) log(c, 'ask') return c.memory:contains('to') end }} }}");
        assert_eq!(rig().ticks(2).module("probe", BURN, &fields).story(), "1 ask, 2 ask", "{acting}");
    }
}

#[test]
fn a_slow_question_whose_memory_always_runs_out_starves_nothing() {
    for asking in ["can_start", "can_continue"] {
        let fields = format!("memories = {{ b = 'boolean' }}, behaviors = {{ ai.behavior {{ id = 'a', start = type, tick = function() print('tick') end,
            can_continue = type, {asking} = function(c) c.memory:set('b', true, 1) burn(2) return true end }} }}");
        let trace = rig().ticks(30).module("probe", BURN, &fields).clean();
        assert!(trace.prints().len() >= 9, "{asking}: {:?}", trace.prints());
    }
}

#[test]
fn all_pets_get_10_ms_and_the_longest_waiting_goes_first() {
    let pets = "[{ name: jo, species: critter, at: [3.5, 64, 4.5], count: 35 }]";
    let mut game = rig().with("pets", pets).ticks(60).module("probe", BURN, &sensors(1, "burn(1)")).start();
    let trace = game.finish().clone();
    assert!((10..=60).all(|tick| prints_at(&trace, tick).len() == 10));
    for pet in (1..=35).map(|number| format!("jo-{number}")) {
        let ticks = ticks_of(&trace, &pet, "1");
        assert!(ticks.len() > 12 && ticks.windows(2).all(|pair| pair[1] - pair[0] <= 4), "{pet}: {ticks:?}");
    }
    let profile = game.command("Alex", "/fmm profile").join("\n");
    assert!(profile.contains("the longest wait was 3 ticks") && profile.contains("s1.sense: "), "{profile}");
}

#[test]
fn a_holder_stops_before_the_next_one_starts_however_slow_they_are() {
    let top = format!("{BURN} local function b(id, from) return ai.behavior {{ id = id, controls = ALL, tick = function() burn(2) end,
        can_start = function(c) burn(2) return c.tick % 20 >= from end, start = function() burn(2) end, stop = function() burn(2) end }} end");
    let trace = rig().ticks(200).module("probe", &top, "behaviors = { b('a', 12), b('b', 0) }").clean();
    let events = starts_and_stops(&trace, "jo");
    assert!(events.iter().filter(|event| event.ends_with("preempted")).count() > 3, "{events:?}");
    assert!(events.iter().enumerate().all(|(index, event)| event.contains(["start", "stop"][index % 2])), "{events:?}");
}

#[test]
fn a_behavior_that_starts_in_a_resumed_turn_still_runs_in_that_tick() {
    let fields = "behaviors = { ai.behavior { id = 'a', can_start = function(c) return c.tick > 1 end, tick = function(c) log(c, 'a') end },
        ai.behavior { id = 'b', can_continue = function(c) if c.tick == 1 then burn(2) end return true end, tick = function(c) log(c, 'b') end } }";
    assert_eq!(rig().ticks(2).module("probe", BURN, fields).story(), "2 b, 2 a");
}

#[test]
fn a_deferred_flyer_keeps_flying() {
    let fields = format!(
        "{}, behaviors = {{ ai.behavior {{ id = 'a', controls = ALL, tick = function(c) c.pet:steer_to({{ x = 99, y = 64, z = 4.5 }}, 0.2) end }} }}",
        sensors(3, "burn(2)")
    );
    let path = rig().ticks(40).module("probe", BURN, &fields).clean().path("jo");
    assert!(path[20..].windows(2).all(|pair| pair[1].x - pair[0].x > 0.15), "{path:?}");
}

#[test]
fn the_instruction_limit_is_20_000() {
    let failures = |rounds: u32| rig().ticks(1).sensing(&format!("for _ = 1, {rounds} do end")).play().failures().len();
    assert_eq!((failures(19_990), failures(20_000)), (0, 1));
}

#[test]
fn a_wide_tree_is_spread_over_ticks_and_gets_to_its_end() {
    let top = format!(
        "{BURN} local slow = {{}} for n = 1, 7 do slow[n] = ai.action(function(c) log(c, n) burn(1.1) end) end"
    );
    let trace = rig()
        .ticks(3)
        .module("probe", &top, "behaviors = { ai.behavior { id = 'a', run = ai.sequence(slow) } }")
        .clean();
    assert_eq!(trace.prints().join(", "), "1 1, 1 2, 1 3, 2 4, 2 5, 2 6, 3 7");
    assert_eq!(starts_and_stops(&trace, "jo"), ["1 start a", "3 stop a completed"]);
}

#[test]
fn a_tree_counts_as_one_callback() {
    let top = "local many = {} for n = 1, 100 do many[n] = ai.action(function() print(n) end) end";
    assert_eq!(
        rig()
            .ticks(1)
            .module("probe", top, "behaviors = { ai.behavior { id = 'a', run = ai.sequence(many) } }")
            .clean()
            .prints()
            .len(),
        100
    );
}

#[test]
fn nodes_that_never_wait_cannot_hold_up_a_tick() {
    for (node, most) in [
        ("ai.until_failure(ai.action(function() print('x') end))", 1),
        ("ai.repeat_times(1e9, ai.repeat_times(1e9, ai.action(function() print('x') end)))", 1),
        ("ai.machine { initial = 'a', states = { a = { tick = function() print('x') return 'a' end } } }", 1),
        ("ai.script(function(c, s) while true do print('x') s:wait_until(function() return true end) end end)", 32),
        ("ai.script(function(c, s) while true do print('x') s:run(ai.wait(0)) end end)", 32),
    ] {
        let trace = rig().node(node).clean();
        assert!((1..=10).all(|tick| prints_at(&trace, tick).len() == most), "{node}");
    }
    for (node, cause) in [
        ("ai.script(function() while true do end end)", "20,000"),
        ("ai.script(function(c, s) while true do pcall(s.wait_animation) end end)", "20,000"),
        ("(function() local n n = ai.script(function(c, s) s:run(n) end) return n end)()", "32 deep"),
    ] {
        let trace = rig().node(node).play();
        assert!(
            matches!(trace.failures()[..], [(1, _, message)] if message.contains(cause)),
            "{node}: {:?}",
            trace.failures()
        );
    }
}
