//! Memories of the type `table`, and defaults.

use crate::rig::{Rig, rig};

const SAME: &str = "local function same(a, b)
    if type(a) ~= 'table' or type(b) ~= 'table' then return a == b end
    for k, v in pairs(a) do if not same(v, b[k]) then return false end end
    for k in pairs(b) do if a[k] == nil then return false end end
    return true end";

fn sensing(memories: &str, lua: &str) -> Rig {
    let sensor = format!("sensors = {{ ai.sensor {{ id = 's', interval = 200, sense = function(c) {lua} end }} }}");
    rig().module("probe", &SAME.replace('\n', " "), &format!("memories = {{ {memories} }}, {sensor}")).ticks(1)
}

#[test]
fn a_table_is_copied_in_and_out_whole() {
    let lua = "for _, data in ipairs { {}, { 1, 'two', false, { 3.5 } }, { 1, nil, 3, n = -0.1, [2.5] = 1e300, [-7] = true },
            { ['1'] = 'text', [1] = 'number', ['#1'] = 'marked', ['##'] = '\\0é\"', ['#nan'] = 1 }, {{{{{{{{ 8 }}}}}}}} } do
            c.memory:set('t', data) assert(same(c.memory:get('t'), data)) end
        local kept = { n = 1 } c.memory:set('t', kept) kept.n = 2 c.memory:get('t').n = 3 print(c.memory:get('t').n)";
    assert_eq!(sensing("t = 'table'", lua).story(), "1");
}

#[test]
fn what_is_not_plain_data_is_refused_and_the_old_value_stays() {
    for (value, cause) in [
        ("5", "cannot hold"),
        ("{ print }", "use only finite numbers"),
        ("{ 0/0 }", "use only finite numbers"),
        ("{ c.pet }", "use only finite numbers"),
        ("{ [true] = 1 }", "holds the key"),
        ("{ '\\255' }", "not UTF-8"),
        ("{{{{{{{{{ 9 }}}}}}}}}", "more than 8 deep"),
        ("(function() local t = {} t.t = t return t end)()", "holds itself"),
        ("{ ('x'):rep(300000) }", "keep less"),
        ("{ ('\\1'):rep(100000) }", "keep less"),
    ] {
        let lua = format!(
            "c.memory:set('t', {{ 'old' }}) print(select(2, pcall(c.memory.set, 't', {value}))) print(c.memory:get('t')[1])"
        );
        let story = sensing("t = 'table'", &lua).story();
        assert!(story.contains(cause) && story.ends_with(", old"), "{value}: {story}");
    }
}

#[test]
fn one_table_in_many_places_cannot_stall_a_copy() {
    let lua = "local t = {} for _ = 1, 7 do local wider = {} for i = 1, 100 do wider[i] = t end t = wider end
        c.memory:set('t', t)";
    let trace = sensing("t = 'table'", lua).play();
    let message = trace.failures()[0].2;
    assert!(message.contains("keep less") || message.contains("CPU time"), "{message}");
}

#[test]
fn a_persistent_table_outlasts_a_restart() {
    let lua = "local seen = c.memory:get('t') seen[#seen + 1] = { n = #seen } c.memory:set('t', seen) print(#seen, seen[1].n)";
    let mut game = sensing("t = { type = 'table', persistent = true, default = {} }", lua).start();
    game.run(2).restart();
    assert_eq!(game.run(5).trace().prints(), ["1\t0", "2\t0"]);
}

#[test]
fn a_default_is_what_get_gives_while_nothing_is_set() {
    let memories = "i = { type = 'integer', default = 2.9 }, b = { type = 'boolean', default = true },
        s = { type = 'string', default = 'hi' }, p = { type = 'position', default = { x = 1, y = 2, z = 3 } }";
    let lua = "local m = c.memory print(m:get('i'), m:get('b'), m:get('s'), m:get('p').world, m:contains('i'))
        m:set('i', 7) m:set('b', false) print(m:get('i'), m:get('b')) m:forget('i') print(m:get('i'))";
    assert_eq!(sensing(memories, lua).story(), "2\ttrue\thi\tworld\tfalse, 7\tfalse, 2");
}

#[test]
fn a_shortcut_gives_the_default_too() {
    let memories = "i = { type = 'integer', default = 40 }, b = { type = 'boolean', default = true }";
    let mut game = sensing(memories, "if c.memory:get('b') then c.memory:set('i', c.memory:get('i') + 2) end").start();
    let minds = game.run(1).engine.minds_mut().unwrap();
    assert_eq!(minds.calls_without_lua(), 1);
    assert!(minds.inspect(petmind_engine::world::BodyId(0)).contains(&"memory i = 42".to_owned()));
}

#[test]
fn a_default_of_another_type_is_reported() {
    let trace = sensing("i = { type = 'integer', default = 'none' }", "").play();
    let warning = trace.warnings()[0];
    assert!(warning.contains("the default of the memory 'i' is") && warning.contains("type integer"), "{warning}");
}
