//! `require`.

use crate::rig::{Rig, rig};

fn with(libraries: &[(&str, &str)]) -> Rig {
    libraries.iter().fold(rig(), |rig, (name, lua)| rig.file(&format!("pet_libraries/{name}.lua"), lua))
}

/// A module that requires a name in its second line.
fn needing(name: &str) -> String {
    format!("\nlocal it = require('{name}')\nreturn ai.module {{ id = 'fmm:pet/user', revision = 1 }}")
}

#[test]
fn a_library_runs_once_for_each_module_with_that_modules_globals() {
    let counter = "RUNS = (RUNS or 0) + 1 local n = 0 return { name = ..., next = function() n = n + 1 return n end }";
    let sensor = |id| {
        format!(
            "sensors = {{ ai.sensor {{ id = '{id}', interval = 200, sense = function()
                print(lib.next(), require('Tools/COUNTER').next(), RUNS, lib.name) end }} }}"
        )
    };
    let top = "local lib = require('tools.counter')";
    let rig = with(&[("tools/Counter", counter)]).module("a", top, &sensor("a")).module("b", top, &sensor("b"));
    assert_eq!(rig.ticks(1).story(), "1\t2\t1\ttools.counter, 1\t2\t1\ttools.counter");
}

#[test]
fn a_library_can_make_nodes_wait_and_return_nothing() {
    let steps = "return { nap = ai.wait(2), twice = function(s) s:wait(1) s:wait(1) end }";
    with(&[("steps", steps), ("silent", "")]).proves(
        "local steps = require('steps') steps.twice(s) assert(s:run(steps.nap)) assert(c.tick == 5, c.tick)
        assert(require('silent') == true)",
    );
}

#[test]
fn a_bad_library_stops_only_the_modules_that_need_it_and_both_places_are_named() {
    let libraries = [
        ("syntax", "\n\nreturn +"),
        ("throws", "\n\nlocal t = nil\nreturn t.x"),
        ("nested", "\n\n\n\nreturn require('gone') or 1"),
        ("egg", "local hen = require('hen') return hen"),
        ("hen", "\n\n\n\n\nlocal egg = require('egg') return egg"),
    ];
    for (name, cause) in [
        ("missing", "there is no library 'missing'; require('missing') reads pet_libraries/missing.lua"),
        ("syntax", "pet_libraries/syntax.lua:3: unexpected symbol"),
        ("throws", "pet_libraries/throws.lua:4: attempt to index"),
        ("nested", "pet_libraries/nested.lua:5: there is no library 'gone'"),
        ("egg", "pet_libraries/hen.lua:6: the library 'egg' requires itself"),
        ("../pet_behaviors/probe", "there is no library"),
        ("/etc/passwd", "there is no library"),
    ] {
        let trace = with(&libraries).source("user", &needing(name)).sensing("print('fine')").ticks(1).play();
        let warning = trace.warnings()[0];
        assert!(warning.starts_with("pet_behaviors/user.lua:2:") && warning.contains(cause), "{name}: {warning}");
        assert_eq!(trace.prints(), ["fine"]);
    }
}

#[test]
fn an_error_in_a_librarys_function_names_its_line_and_the_callers() {
    let trace = with(&[("math2", "return { half = function(n)\nlocal half = n / 2 return half end }")])
        .sensing("\n\nlocal half = require('math2').half({})")
        .ticks(1)
        .play();
    let message = trace.failures()[0].2;
    assert!(
        message.starts_with("pet_behaviors/probe.lua:3: pet_libraries/math2.lua:2: attempt to perform"),
        "{message}"
    );
}

#[test]
fn a_library_is_under_its_modules_limits() {
    for (lua, cause) in [
        ("while true do end", "instructions"),
        ("while true do pcall(require, 'greedy') end", "instructions"),
        ("HOARD = {} for i = 1, 100 do HOARD[i] = ('x'):rep(500000) .. i end", "CPU time"),
    ] {
        let trace = with(&[("greedy", lua)]).sensing("pcall(require, 'greedy') print('went on')").ticks(1).play();
        let failures = trace.failures();
        assert!(failures.first().is_some_and(|it| it.2.contains(cause)), "{lua}: {failures:?}");
    }
}

#[test]
fn a_shortcut_does_not_miss_what_a_library_changes() {
    let rig = with(&[("tuner", "return function(t) t.speed = t.speed + 1 end")]).module(
        "tuned",
        "local T, tune = { speed = 1 }, require('tuner')",
        "memories = { seen = 'number' }, sensors = {
            ai.sensor { id = 'a', sense = function(c) c.memory:set('seen', T.speed) end },
            ai.sensor { id = 'b', sense = function(c) print(c.memory:get('seen')) tune(T) end } }",
    );
    assert_eq!(rig.ticks(3).story(), "1, 2, 3");
}
