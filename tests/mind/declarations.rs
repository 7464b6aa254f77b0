//! What is wrong with a module's declaration is said with its file, its line and a remedy.

use crate::rig::rig;

/// The one warning about a module whose third line holds `fields`.
#[track_caller]
fn warning(fields: &str) -> String {
    let text = format!("local f = function() end\nreturn ai.module {{ id = 'fmm:pet/bad', revision = 1,\n{fields}\n}}");
    let trace = rig().file("pet_behaviors/bad.lua", &text).ticks(1).play();
    assert_eq!(trace.warnings().len(), 1, "{fields}: {:?}", trace.warnings());
    trace.warnings()[0].to_owned()
}

#[track_caller]
fn assert_rejected(fields: &str, words: &str) {
    let warning = warning(fields);
    assert!(
        warning.starts_with("pet_behaviors/bad.lua:3: pet behavior skipped") && warning.contains(words),
        "{fields}: {warning}"
    );
}

#[test]
fn a_wrong_module_is_skipped() {
    for (fields, words) in [
        ("settings = { speed = 0 / 0 }", "the setting 'speed'"),
        ("settings = { names = { 1, 2 } }", "a list of text"),
        ("settings = { 'speed' }", "{ name = value }"),
        ("memories = { spot = 'postion' }", "Did you mean 'position'?"),
        ("memories = { spot = { type = 'uuid', persistent = 1 } }", "true or false"),
        ("memories = { x = 'uuid', ['fmm:x'] = 'uuid' }", "declared twice"),
        ("dependencies = { 4 }", "fmm:pet/<name>"),
        ("behaviors = { { id = 'a', tick = f } }", "not made by ai.behavior"),
        ("behaviors = { ai.sensor { id = 'a', sense = f } }", "not made by ai.behavior"),
        ("behaviors = ai.behavior { id = 'a', tick = f }", "a list"),
        ("sensors = { nil, ai.sensor { id = 'a', sense = f } }", "entry 1 is nil"),
        ("sensors = { ai.sensor { id = 'a' } }", "'sense' is missing"),
        ("sensors = { ai.sensor { id = 'a', sense = f, interval = 0 } }", "at least 1"),
        ("sensors = { ai.sensor { id = 'a', sense = f }, ai.sensor { id = 'a', sense = f } }", "used twice"),
        ("x =\u{a0}1", "no-break space"),
        ("x = = 1", "unexpected symbol"),
    ] {
        assert_rejected(fields, words);
    }
}

#[test]
fn a_wrong_behavior_skips_its_module() {
    for (fields, words) in [
        ("id = ' ', tick = f", "'id' is ' '"),
        ("id = 'a'", "'tick' is missing"),
        ("id = 'a', tick = 3", "a function"),
        ("id = 'a', tick = f, run = ai.wait(1)", "both"),
        ("id = 'a', tick = f, priority = 1.5", "whole number"),
        ("id = 'a', tick = f, probe_interval = 2.5", "whole number"),
        ("id = 'a', tick = f, controls = { ai.controls.mvoe }", "Did you mean 'move'?"),
        ("id = 'a', tick = f, controls = { 'lok' }", "Did you mean 'look'?"),
    ] {
        assert_rejected(&format!("behaviors = {{ ai.behavior {{ {fields} }} }}"), words);
    }
}

#[test]
fn a_malformed_node_skips_its_module() {
    for (node, words) in [
        ("f", "Make it a node"),
        ("ai.sequence { f }", "entry 1 is a function"),
        ("ai.sequence {}", "no children"),
        ("ai.priority { ai.wait(1), nil, ai.wait(1) }", "entry 2 is nil"),
        ("ai.wait(-1)", "a number of ticks"),
        ("ai.wait { minutes = 1 }", "{ seconds = n }"),
        ("ai.repeat_times(ai.wait(1), 2)", "whole number"),
        ("ai.max_time(5)", "argument 2 is nil"),
        ("ai.condition { name = 'x' }", "'check' is missing"),
        ("ai.script(3)", "a function"),
        ("ai.machine { initial = 'idel', states = { idle = {} } }", "Did you mean 'idle'?"),
        (
            "ai.machine { initial = 'a', states = { a = { next = { failure = 'wlak' } }, walk = {} } }",
            "Did you mean 'walk'?",
        ),
        ("ai.utility { options = { { name = 'x', run = ai.wait(1) } } }", "'score' is missing"),
        ("ai.utility { jitter = 2, options = { { score = f, run = ai.wait(1) } } }", "from 0 to 1"),
        ("(function() local t = {} t[1] = ai.sequence(t) return t[1] end)()", "contains itself"),
        (
            "(function() local n = ai.wait(1) for _ = 1, 25 do n = ai.sequence { n, n } end return n end)()",
            "1000 nodes",
        ),
        ("(function() local unused = ai.invert(4) return ai.wait(1) end)()", "argument 1 is 4"),
    ] {
        assert_rejected(&format!("behaviors = {{ ai.behavior {{ id = 'a', run = {node} }} }}"), words);
    }
}

#[test]
fn the_id_must_fit_the_file_and_the_revision_must_be_there() {
    for (text, words) in [
        ("return ai.module {\nrevision = 1,\nid = 'fmm:pet/other' }", "bad.lua:3: "),
        ("return ai.module { id = 'fmm:pet/other', revision = 1 }", "Change it to 'fmm:pet/bad'"),
        ("return ai.module { id = 'fmm:pet/bad' }", "'revision' is missing"),
        ("return ai.module { id = 'fmm:pet/bad', revision = 0 }", "at least 1"),
        ("local m = ai.module { id = 'fmm:pet/bad', revision = 1 }", "return ai.module"),
        ("\nreturn c.pet", "bad.lua:2: "),
    ] {
        let trace = rig().file("pet_behaviors/bad.lua", text).ticks(1).play();
        assert!(matches!(trace.warnings()[..], [only] if only.contains(words)), "{text}: {:?}", trace.warnings());
    }
}

#[test]
fn a_line_is_found_in_a_file_with_a_long_path() {
    let path = format!("pet_behaviors/{}/bad.lua", "deep folder".repeat(8));
    let trace = rig().file(&path, "\n\nreturn {").ticks(1).play();
    assert!(trace.warnings()[0].starts_with(&format!("{path}:3: ")), "{:?}", trace.warnings());
}

#[test]
fn an_unknown_field_is_only_warned_about() {
    let trace = rig()
        .ticks(1)
        .fields("behaviors = { ai.behavior { id = 'a', tick = function() print('ran') end,\n\npriorty = 1 } }")
        .play();
    assert!(
        matches!(trace.warnings()[..], [only] if only.starts_with("pet_behaviors/probe.lua:3: ") && only.contains("'priority'?"))
    );
    assert_eq!(trace.prints(), ["ran"]);
}

#[test]
fn controls_are_their_own_names() {
    rig().proves(
        "local controls = ai.controls
        is(table.concat({ controls.move, controls.look, controls.jump, controls.target, controls.attack, controls.use_item,
            controls.action }, ' '), 'move look jump target attack use_item action')",
    );
}
