//! Typed memories.

use petmind_sim::Happening;

use crate::rig::rig;

#[test]
fn each_type_takes_and_gives_its_values() {
    rig().proves(
        "local m = c.memory
        m:set('i', -2.9) is(m:get('i'), -2) m.set('n', 2.5) is(m.get('n'), 2.5)
        is(m:contains('b'), false) m:set('b', false) is(m:contains('b'), true) is(m:get('b'), false)
        m:set('s', 12) is(m:get('fmm:s'), '12') m:forget('s') is(m:get('s'), nil)
        m:set('u', '123E4567-E89B-12D3-A456-426614174000') is(m:get('u'), '123e4567-e89b-12d3-a456-426614174000')
        m:set('p', { x = 1, y = 2, z = 3 }) m:get('p').x = 9 at(m:get('p'), 1, 2, 3) is(m:get('p').world, 'world')
        m:set('p', { x = 1, y = 2, z = 3, world = 'other' }) is(m:get('p').world, 'other')",
    );
}

#[test]
fn a_wrong_value_raises_and_keeps_the_old_one() {
    rig().proves(
        "local m = c.memory m:set('i', 4)
        for _, wrong in ipairs { { 'i', '5' }, { 'i' }, { 'i', 0 / 0 }, { 'b', 1 }, { 's', {} }, { 'u', 'nobody' }, { 'p', 3 } } do
            raises('cannot hold', m.set, wrong[1], wrong[2])
        end
        raises('finite', m.set, 'p', { x = 1, y = 1 / 0, z = 1 }) raises('ttl', m.set, 'i', 5, 'soon') is(m:get('i'), 4)
        raises('256 KB', m.set, 's', ('x'):rep(3e5))
        for _, call in ipairs { m.get, m.set, m.forget, m.contains } do raises('not declared', call, 'nothing', 1) end",
    );
}

#[test]
fn a_value_is_gone_when_its_time_is_up_and_each_set_replaces_the_deadline() {
    let trace = rig().proves(
        "local m = c.memory m:set('i', 1, 3) m:set('n', 1, 1) m:set('n', 2) m:set('b', true, 1) m:set('b', true, 4)
        s:wait(2) is(m:get('i'), 1) s:wait(1) is(m:get('i'), nil) is(m:get('n'), 2) is(m:get('b'), true) s:wait(1) is(m:get('b'), nil)",
    );
    let forgotten = |(tick, event): (u64, &Happening)| match event {
        Happening::Memory { name, value: None } => Some(format!("{tick} {name}")),
        _ => None,
    };
    assert_eq!(trace.of("jo").filter_map(forgotten).collect::<Vec<_>>(), ["4 i", "5 b"]);
}

const COUNTER: &str = "memories = { plain = 'integer', kept = { type = 'integer', persistent = true } },
    sensors = { ai.sensor { id = 's', interval = 100000, sense = function(c)
        for _, name in ipairs { 'plain', 'kept' } do c.memory:set(name, (c.memory:get(name) or 0) + 1) end
        print(c.memory:get('plain') .. '/' .. c.memory:get('kept'))
    end } }";

#[test]
fn only_a_persistent_memory_outlives_a_reload() {
    let reloads = "[{ tick: 3, command: /fmm reload }, { tick: 6, command: /fmm reload }]";
    assert_eq!(rig().fields(COUNTER).with("events", reloads).story(), "1/1, 1/2, 1/3");
}

#[test]
fn a_persistent_memory_waits_for_a_module_that_is_broken_for_a_while() {
    let module = format!("return ai.module {{ id = 'fmm:pet/probe', revision = 1, {COUNTER} }}");
    let mut game = rig().source("probe", &module).start();
    for text in ["return {", &module] {
        game.run(3).write("pet_behaviors/probe.lua", Some(text)).unwrap();
        game.command("console", "/fmm reload");
    }
    assert_eq!(game.run(3).trace().prints(), ["1/1", "1/2"]);
}

#[test]
fn a_module_reads_its_dependency_and_writes_survive_a_failure() {
    let writer = "return ai.module { id = 'fmm:pet/writer', revision = 1, memories = { shared = 'integer' },
        sensors = { ai.sensor { id = 'w', sense = function(c) c.memory:set('shared', c.tick) error('after') end } } }";
    let reader = "dependencies = { 'fmm:pet/writer' }, sensors = { ai.sensor { id = 'r', sense = function(c) print(c.memory:get('shared')) end } }";
    assert_eq!(rig().ticks(2).file("pet_behaviors/writer.lua", writer).fields(reader).play().prints(), ["1", "2"]);
}

#[test]
fn persistent_memories_of_every_type_outlive_a_restart_with_their_deadlines() {
    let fields = "memories = (function() local m = {}
            for name, kind in pairs { huge = 'number', third = 'number', flag = 'boolean', text = 'string', id = 'uuid', spot = 'position', brief = 'integer' } do
                m[name] = { type = kind, persistent = true }
            end
            return m
        end)(),
        sensors = { ai.sensor { id = 's', sense = function(c)
            local m = c.memory
            if not m:contains('flag') then
                m:set('huge', -math.huge) m:set('third', 1 / 3) m:set('flag', false) m:set('text', 'inf') m:set('id', c.pet.owner.uuid)
                m:set('spot', { x = 1, y = 2, z = 3, world = 'gone' }) m:set('brief', 1, 8) print('set')
            end
            is(m:get('huge'), -math.huge) is(m:get('third') == 1 / 3, true) is(m:get('flag'), false) is(m:get('text'), 'inf')
            is(m:get('id'), c.pet.owner.uuid) at(m:get('spot'), 1, 2, 3) is(m:get('spot').world, 'gone')
            if m:contains('brief') then print('brief') end
        end } }";
    let trace = rig().ticks(30).fields(fields).with("events", "[{ tick: 5, restart: true }]").clean();
    let count = |text| trace.prints().iter().filter(|&&line| line == text).count();
    assert!(count("set") == 1 && (7..=9).contains(&count("brief")), "{:?}", trace.prints());
    let traced = trace.of("jo").filter(|(_, event)| matches!(event, Happening::Memory { name, .. } if name == "flag"));
    assert_eq!(traced.count(), 2);
}
