//! What happens when a callback or the host fails, and how an author finds out.

use crate::rig::{rig, starts_and_stops};

#[test]
fn a_failure_is_traced_each_time_and_logged_once_for_each_kind_until_a_reload() {
    let lua = "if c.tick % 2 == 0 then while true do end end\nerror('boom ' .. c.tick)";
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5], count: 3 }]";
    let mut game = rig().with("pets", pets).sensing(lua).start();
    let trace = game.finish();
    assert_eq!((trace.failures().len(), trace.warnings().len()), (30, 2));
    let expected =
        "pet behavior sensor.sense failed in fmm:pet/creature/critter/critter: pet_behaviors/probe.lua:2: boom 1.";
    assert!(trace.warnings()[0].starts_with(expected), "{}", trace.warnings()[0]);
    assert!(trace.warnings()[1].contains("probe.lua:1: went over"), "{}", trace.warnings()[1]);
    game.command("console", "/fmm reload");
    assert_eq!(game.run(10).trace().warnings().len(), 4);
}

#[test]
fn a_failed_behavior_is_stopped_and_retried_at_its_next_probe() {
    for (callback, reason) in
        [("start", "callback_failed"), ("can_continue", "callback_failed"), ("tick", "callback_failed")]
    {
        let fields = format!(
            "behaviors = {{ ai.behavior {{ id = 'a', probe_interval = 4, tick = print, {callback} = error }} }}"
        );
        let trace = rig().ticks(8).fields(&fields).play();
        let first = trace.failures()[0].0;
        let expected =
            [first, first + 4].map(|tick| [format!("{tick} start a"), format!("{tick} stop a {reason}")]).concat();
        assert_eq!(starts_and_stops(&trace, "jo"), expected);
        assert_eq!(trace.failures()[0].1, format!("a.{callback}"));
    }
}

#[test]
fn a_failing_condition_starts_nothing_and_a_failing_stop_still_frees_the_controls() {
    let fields = "behaviors = { ai.behavior { id = 'a', controls = ALL, can_start = error, tick = error },
        ai.behavior { id = 'b', controls = ALL, can_start = function(c) return c.tick == 1 end, tick = type, stop = error },
        ai.behavior { id = 'c', controls = ALL, tick = type } }";
    assert_eq!(starts_and_stops(&rig().fields(fields).play(), "jo"), ["1 start b", "2 stop b completed", "3 start c"]);
}

#[test]
fn a_module_that_fails_only_on_a_pet_leaves_the_others_running() {
    let top = "if math.random(2) == (first or 0) then error('unlucky') end";
    let pets = "[{ name: jo, species: critter, at: [3.5, 64, 4.5], count: 20 }]";
    let play = |first| {
        rig()
            .with("pets", pets)
            .ticks(1)
            .module("fickle", &format!("first = {first} {top}"), "")
            .sensing("print('ran')")
            .play()
    };
    let trace = [1, 2].map(play).into_iter().find(|trace| !trace.failures().is_empty()).unwrap();
    assert!(trace.failures().iter().all(|(_, callback, _)| *callback == "fmm:pet/fickle.load"));
    assert_eq!((trace.warnings().len(), trace.prints().len()), (1, 20));
}

#[test]
fn a_failure_in_the_host_is_logged_once_with_its_cause() {
    let trace = rig().with("faults", "[campfires]").sensing("c.pet:nearest_campfire(8, 20, {}, {}, 1)").play();
    assert_eq!(trace.failures().len(), 10);
    assert!(
        trace
            .failures()
            .iter()
            .all(|(.., text)| text.ends_with("c.pet:nearest_campfire failed; the server log has the cause"))
    );
    let causes = trace
        .warnings()
        .into_iter()
        .filter(|line| line.contains("c.pet:nearest_campfire failed for the species 'critter': "));
    assert_eq!((causes.count(), trace.warnings().len()), (1, 2));
}

#[test]
fn inspect_says_why_each_behavior_is_not_running() {
    let fields = "memories = { mood = 'string' }, behaviors = {
        ai.behavior { id = 'broken', can_start = function() error('boom') end, tick = type },
        ai.behavior { id = 'busy', controls = { 'look' }, start = function(c) c.memory:set('mood', 'calm') end,
            run = ai.sequence { name = 'plan', ai.wait(99) } },
        ai.behavior { id = 'late', priority = 1, controls = ALL, tick = type },
        ai.behavior { id = 'rare', priority = 2, probe_interval = 200, tick = type },
        ai.behavior { id = 'shy', priority = 3, can_start = function() return false end, tick = type } }";
    let mut game = rig().fields(fields).with("events", "[{ tick: 1, player: Alex, look_at: jo }]").start();
    let answer = game.run(2).command("Alex", "/fmm inspect").join("\n");
    for line in [
        "broken.can_start failed: pet_behaviors/probe.lua:2: boom",
        "busy (priority 0): running, at plan/wait#1",
        "late (priority 1): not running: busy holds look",
        "rare (priority 2): not running: waits for its next probe",
        "shy (priority 3): not running: can_start is false",
        "memory mood = 'calm'",
    ] {
        assert!(answer.contains(line), "{line} in\n{answer}");
    }
}
