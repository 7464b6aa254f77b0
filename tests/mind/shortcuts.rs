//! Callbacks that run without Lua do exactly what they do in Lua.

use fastrand::Rng;
use petmind_sim::Trace;

use crate::fuzz::rounds;
use crate::rig::{Rig, rig};

const PETS: &str = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 65, 4.5], count: 2 }, { name: bo, species: critter, at: [9.5, 64, 4.5] }]";
const DECLARED: &str = "settings = { speed = 0.2, on = true, word = 'a' },
    memories = { i = 'integer', n = 'number', b = 'boolean', s = 'string', p = 'position', u = 'uuid' }";
const LIBRARY: &str = "local lib = {}
    function lib.lift(p, by) return { x = p.x, y = p.y + by, z = p.z } end
    function lib.health(e) return e.health end
    return lib";

/// Plays as usual, without shortcuts, and with pets that share nothing, and requires the same trace. Gives it, and how
/// many callbacks needed no Lua.
#[track_caller]
pub fn compare(rig: &Rig, what: &str) -> (Trace, u64) {
    let mut quick = rig.clone().start();
    let ours = quick.finish().clone();
    // As text, so that NaN equals itself and 0 differs from -0.
    let lines =
        |trace: &Trace| trace.0.iter().map(|entry| format!("{entry:?}")).chain([String::new()]).collect::<Vec<_>>();
    for shares in [true, false] {
        let mut slow = rig.clone().start();
        let minds = slow.engine.minds_mut().unwrap();
        if shares {
            minds.forgo_shortcuts()
        } else {
            minds.forgo_sharing()
        }
        for (ours, theirs) in lines(&ours).iter().zip(lines(slow.finish())) {
            assert_eq!(*ours, theirs, "against pets in Lua (sharing: {shares}), in\n{what}");
        }
        assert_eq!(slow.engine.minds_mut().unwrap().calls_without_lua(), 0);
    }
    (ours, quick.engine.minds_mut().unwrap().calls_without_lua())
}

fn module(top: &str, behavior: &str, sensor: &str) -> Rig {
    let source = format!(
        "{top}\nreturn ai.module {{ id = 'fmm:pet/probe', revision = 1, {DECLARED},
            behaviors = {{ ai.behavior {{ id = 'b', controls = {{ 'move', 'look', 'jump' }}, {behavior} }} }},
            sensors = {{ {sensor} }} }}"
    );
    let events = "[{ tick: 1, rain: true }, { tick: 4, player: Alex, sneaking: true }]";
    let rig = rig().with("pets", PETS).with("events", events).file("pet_libraries/lib.lua", LIBRARY);
    rig.ticks(8).source("probe", &source)
}

pub fn ticking(top: &str, lua: &str) -> Rig {
    module(top, &format!("tick = function(c) {lua} end"), "")
}

#[test]
fn the_usual_things_need_no_lua() {
    let top = "local floor, LIMITS = math.floor, { low = 2 } function half(x) return x / 2, 7 end
        local lib, SPEEDS, POSTS = require('lib'), { 0.1, 0.2 }, { { x = 1, y = 66, z = 1 }, { x = 4, y = 66, z = 1 } }
        local THREATS, Kind = { player = 2, zombie = 3 }, {} Kind.__index = Kind
        function Kind:twice() return self.n * 2 end local one = setmetatable({ n = 4 }, Kind)
        local function unused(t) t[#t + 1] = 1 end";
    for lua in [
        "c.memory:set('n', floor(half(c.tick)) + LIMITS.low * c.settings.speed % 3 ^ -c.pet.species.speed)",
        "c.memory:set('n', math.max(half(c.tick))) c.memory.set('fmm:i', c.tick * 1.5, 2)",
        "c.memory:set('b', not c.memory:get('b'), c.tick % 3)",
        "local to = c.pet.position to.y = to.y + math.sin(c.tick) c.pet:steer_to(to, 9) c.actuator:look_at(to)",
        "local to = c.pet:hover_point(c.pet.anchor, 3) if to then c.memory:set('p', to) end",
        "c.actuator:move_to { x = 1, y = 66, z = math.random() }",
        "if type(c.pet.owner_location) == 'table' and c.settings.word == 'a' then c.pet:stop() end",
        "local o = c.pet.owner c.memory:set('n', o and o.is_sneaking and SPEEDS[1] or SPEEDS[#SPEEDS])",
        "c.pet:steer_to(POSTS[c.tick % 2 + 1], SPEEDS[math.random(2)])",
        "for i, post in ipairs(POSTS) do c.memory:set('n', i * post.x) end for i = 3, 1, -1 do c.memory:set('i', i) end",
        "local p = c.perception:nearest_player(32) c.pet:steer_to(lib.lift(p.current_location, lib.health(p)), 1)",
        "local p = c.perception:nearest_player(32) c.memory:set('b', p == c.pet.owner) c.memory:set('n', THREATS[p.entity_type])",
        "c.memory:set('n', c.perception:entity(c.entity.uuid).maximum_health + one:twice())",
    ] {
        let (trace, without_lua) = compare(&ticking(top, lua), lua);
        assert_eq!((trace.failures(), without_lua), (vec![], 3 * 8), "{lua}");
    }
}

#[test]
fn nearby_needs_lua_only_when_it_finds_something() {
    let arrival = "[{ tick: 6, spawn: { name: zed, type: zombie, at: [5.5, 64, 4.5] } }]";
    for lua in [
        "local n = 0 for i, e in ipairs(c.perception:nearby(9, 'hostile')) do n = n + i * e.health end c.memory:set('n', n)",
        "c.memory:set('i', #c.perception:nearby(9, 'hostile') + #c.perception:nearby(9, 'item'))",
        "c.memory:set('n', math.random()) local e = c.perception:nearby(9, 'hostile')[1] if e then c.pet:steer_to(e.current_location, 1) end",
    ] {
        let (trace, without_lua) = compare(&ticking("", lua).with("events", arrival), lua);
        assert_eq!((trace.failures(), without_lua), (vec![], 3 * 5), "{lua}");
    }
    let lua = "local near = c.perception:nearby(9, 'hostile') if near[1] then near[1]:damage(99) end
        c.memory:set('i', #near * 10 + #c.perception:nearby(9, 'hostile'))";
    assert_eq!(compare(&ticking("", lua).with("events", arrival), lua).1, 3 * 8 - 1);
    let (trace, _) = compare(&ticking("", lua).with("faults", "[entities_near]"), lua);
    assert!(trace.failures()[0].2.contains("c.perception:nearby failed"), "{:?}", trace.failures());
}

#[test]
fn a_write_costs_only_the_callback_that_makes_it() {
    let top = "local list, at, mood, count, push = {}, 1, 'calm', 0, { x = 0, y = 66, z = 0 } TOTAL = 0";
    let sensor = "ai.sensor { id = 's', sense = function(c) if c.pet.wild then return end
        list[#list + 1], count, mood, TOTAL, c.own = c.pet.position, count + 1, c.tick > 3 and 'sly' or 'calm', c.tick, 1
        push.x, at = math.random(9), #list end }";
    for lua in [
        "c.memory:set('n', count + #list + TOTAL)",
        "if list[at] then c.pet:steer_to(list[at], 0.1 * count) end",
        "c.pet:steer_to(push, 0.2) c.memory:set('n', push.x)",
        "c.memory:set('b', mood == 'sly' or list[2] == nil)",
    ] {
        let (trace, without_lua) = compare(&module(top, &format!("tick = function(c) {lua} end"), sensor), lua);
        assert_eq!((trace.failures(), without_lua), (vec![], 3 * 8 + 8), "{lua}");
    }
}

#[test]
fn the_functions_in_nodes_need_no_lua() {
    let step = "function(c) c.memory:set('i', c.tick) end";
    for (node, calls) in [
        (
            "ai.sequence { ai.condition(function(c) return c.tick end), ai.action(function() return ai.running end) }",
            16,
        ),
        (&format!("ai.action {{ enter = {step}, tick = function() return true end, exit = {step} }}"), 24),
        (
            "ai.machine { initial = 'a', states = { a = { tick = function(c, n) if n > 1 then return 'b' end end },
            b = { tick = function(c, n) c.memory:set('n', n) end } } }",
            8,
        ),
        (
            "ai.utility { interval = 1, options = { { score = function(c) return c.tick / 2 end, run = ai.wait(99) } } }",
            8,
        ),
    ] {
        let (trace, without_lua) = compare(&module("", &format!("run = {node}"), ""), node);
        assert_eq!((trace.failures(), without_lua), (vec![], 3 * calls), "{node}");
    }
    for wrong in ["7", "c.tick", "'a'", "{}", "c.pet"] {
        let (trace, _) = compare(&module("", &format!("run = ai.action(function(c) return {wrong} end)"), ""), wrong);
        assert!(trace.failures()[0].2.contains("tick returned"), "{wrong}");
    }
}

#[test]
fn a_failure_in_the_host_is_placed_alike_in_a_library() {
    for lua in ["c.memory:set('i', 1) c.memory:set('n', lib.health(c.entity))", "return lib.health(c.entity)"] {
        let (trace, without_lua) = compare(&ticking("local lib = require('lib')", lua).with("faults", "[entity]"), lua);
        assert!(
            trace.failures()[0].2.contains("lib.lua:3: entity.health") && without_lua > 0,
            "{:?}",
            trace.failures()
        );
    }
}

#[test]
fn what_a_module_can_change_is_read_anew() {
    for (top, value, change) in [
        ("local n = 1", "n", "n = n + 1"),
        ("n = 1", "n", "n = n + 1"),
        ("n = 1", "n", "_G['n' .. ''] = c.tick"),
        ("n = 1", "n", "_ENV = { n = 5, pcall = pcall }"),
        ("local t = { n = 1 }", "t.n", "t.n = c.tick"),
        ("local t = { n = 1 }", "t.n", "t[('N'):lower()] = c.tick"),
        ("local t = { n = 1 }", "t.n", "rawset(t, 'n', c.tick)"),
        ("local t = { n = 1 }", "t.n", "local _=1rawset(t, 'n', c.tick)"),
        ("local t = { n = 1 }", "t.n", "local _=1.e5_G['raw'..'set'](t, 'n', c.tick)"),
        ("local t, put = { n = 1 }, rawset", "t.n", "put(t, 'n', c.tick)"),
        ("local t, put = { n = 1 }, _ENV['raw' .. 'set']", "t.n", "put(t, 'n', c.tick)"),
        ("local t = { 1 }", "t[1]", "table.insert(t, 1, c.tick)"),
        ("local t, meta = {}, { __index = { n = 2 } }", "t.n or 1", "setmetatable(t, meta)"),
        ("local t = { __line = 0 }", "t.__line", "ai.behavior(t)"),
        ("local at = em.create_location(1, 2, 3)", "at.y", "at:add(0, 1, 0)"),
        ("", "c.settings.speed", "c.settings.speed = c.tick"),
        ("", "c.tick", "c.tick = 77"),
        ("", "math.abs(-2)", "math.abs = math.sin"),
        ("local function f() return 1 end", "f()", "f = function() return 2 end"),
    ] {
        let tick = format!("tick = function(c) c.memory:set('n', {value}) end");
        let sensor = format!(
            "ai.sensor {{ id = 's', sense = function(c) if c.pet.wild then return end pcall(function() {change} end) end }}"
        );
        let (trace, _) = compare(&module(top, &tick, &sensor), change);
        assert_eq!(trace.failures(), [], "{change}");
    }
}

#[test]
fn a_text_that_may_differ_between_pets_runs_for_each() {
    for top in [
        "local n = math.random(1000)",
        "local n = 1 math.randomseed(4)",
        "local n = 1 print('hello')",
        "local n = tonumber(tostring({}):match('%d+')) > 0 and 1",
        "local n = tonumber(('%s'):format({}):match('%d+')) > 0 and 1",
        "local n = 0 for _, v in pairs { [{}] = 1, [{}] = 2 } do n = v end",
        "local _, n = next { [{}] = 1, [{}] = 2 }",
    ] {
        assert_eq!(compare(&ticking(top, "c.memory:set('n', n + math.random())"), top).1, 0, "{top}");
    }
}

#[test]
fn a_callback_that_turns_out_to_need_lua_acts_once() {
    for rest in
        ["print(c.tick)", "error('no')", "c.pet:steer_to(to, 0 / 0 * c.tick)", "c.memory:set('i', 1 / 0 * c.tick)"]
    {
        for (before, after) in [(rest, ""), ("", rest)] {
            let lua = format!(
                "local to = c.pet:rest_point(c.pet.position, 3) c.memory:set('n', (c.memory:get('n') or 0) + math.random())
                if c.tick % 2 == 0 then return end
                {before} c.pet:steer_to(to, 0.1) if c.pet.wild then {after} end"
            );
            assert!(compare(&ticking("", &lua), &lua).1 > 0, "{lua}");
        }
    }
}

#[test]
fn a_position_in_another_world_stays_there() {
    let sensor = "ai.sensor { id = 's', sense = function(c)
        if c.tick == 3 then c.memory:set('p', { x = 1, y = 64, z = 1, world = 'nether' }) end end }";
    let tick =
        "tick = function(c) local to = c.memory:get('p') if to then c.memory:set('n', c.pet:distance_to(to)) end end";
    let (trace, without_lua) = compare(&module("", tick, sensor), tick);
    assert!(format!("{trace:?}").contains("inf") && without_lua > 0);
}

#[test]
fn a_failure_in_the_host_ends_it_at_the_same_place() {
    for (call, faults) in [("c.pet:ground_below(c.pet.position, 9)", "[block]"), ("c.pet.raining", "[surface]")] {
        let lua = format!("c.memory:set('i', c.tick)\nif {call} then c.memory:set('n', 1) end");
        let (trace, without_lua) = compare(&ticking("", &lua).with("faults", faults), call);
        assert!(trace.failures()[0].2.contains("probe.lua:5: c.pet") && without_lua > 0, "{:?}", trace.failures());
    }
}

#[test]
fn long_and_branching_callbacks_are_left_to_lua() {
    let branches = "if math.random() < 0.5 then n = n + 1 end ".repeat(60);
    let sums = "n = n + c.tick ".repeat(300);
    for lua in [&branches, &sums, "while n < 3000 do n = n + 1 end", "while true do end", "n = down(40)"] {
        let top = "local function down(n) return n > 0 and down(n - 1) or n end";
        let (_, without_lua) = compare(&ticking(top, &format!("local n = 0 {lua} c.memory:set('n', n)")), lua);
        assert_eq!(without_lua, 0, "{lua}");
    }
}

#[test]
fn what_would_be_costly_to_translate_is_left_to_lua() {
    let nest = format!("{}{}", "local function f() ".repeat(190), "end ".repeat(190));
    for (top, lua) in [
        ("local K = ('x'):rep(1e5) local t = { [K] = 1 }".to_owned(), "c.memory:set('n', t[K])".to_owned()),
        ("local a = ('x'):rep(1e5) local b = a:lower()".to_owned(), "c.memory:set('b', a == b)".to_owned()),
        (String::new(), format!("local t = {{}} {}", "t.a = 1 ".repeat(40))),
        (nest, "f()".to_owned()),
    ] {
        let (trace, without_lua) = compare(&ticking(&top, &lua), &lua);
        assert_eq!((trace.warnings(), without_lua), (vec![], 0), "{lua}");
    }
}

#[test]
fn the_profile_says_how_much_ran_without_lua() {
    let mut game = ticking("", "if c.tick > 6 then print('late') end").start();
    game.finish();
    let profile = game.command("Alex", "/fmm profile").join("\n");
    assert!(profile.contains("b.tick: 24 calls") && profile.contains(", 75% without Lua"), "{profile}");
}

/// Writes random Lua. `#` stands for a number, `?` for a condition, `@` for a point and `$` for a statement.
struct Writer(Rng);

#[rustfmt::skip]
const NUMBERS: [&[&str]; 2] = [
    &["0", "1", "2.5", "K", "T.a", "G", "v", "c.tick", "c.settings.speed", "c.pet.species.hover_height", "c.pet.speed",
        "c.pet.owner_distance", "c.pet.stuck_ticks", "c.pet.roam_range", "math.random()", "(c.memory:get('n') or 1)",
        "(c.memory:get('i') or -1)", "c.pet.position.yaw", "count", "size(list)", "state.n", "math.random(2, 3)", "c.entity.health",
        "(c.pet.owner or c.entity).current_location.x", "size(c.perception:nearby(5, 'player'))"],
    &["(# + #)", "(# - #)", "(# * #)", "(# / #)", "(# % #)", "(# ^ 2)", "(- #)", "math.min(#, #)", "math.max(#, two(#))",
        "math.abs(#)", "floor(#)", "math.ceil(#)", "math.sqrt(#)", "math.cos(#)", "(? and # or #)", "(@).y", "tail(#)",
        "c.pet:distance_to(@)", "(c.pet:ground_below(@, #) or #)", "two(#)",
        "math.atan2(#, #)", "math.pow(#, #)", "math.rad(#)", "math.deg(#)", "math.tan(#)", "math.exp(#)",
        "(SPEEDS[floor(#)] or 2)", "(state[mood] or #)"],
];
#[rustfmt::skip]
const CONDITIONS: [&[&str]; 2] = [
    &["true", "nil", "c.pet.wild", "c.pet.settled", "c.pet.night", "c.settings.on", "c.memory:get('b')", "c.pet.home",
        "c.memory:contains('p')", "c.pet.owner_location", "(c.memory:get('b') == false)", "(c.settings.word ~= 'a')", "ai.failure",
        "c.pet.raining", "list[2]", "flag", "(mood == 'n')", "(flag == false)", "c.pet.owner", "(c.pet.owner or c.entity).is_sneaking",
        "c.perception:entity(c.memory:get('u') or c.entity)", "(c.entity.entity_type == 'wolf')"],
    &["(# < #)", "(# >= #)", "(# == #)", "(# ~= nil)", "(not ?)", "(? and ?)", "(? or ?)", "(? == ?)", "(type(?) == 'nil')"],
];
#[rustfmt::skip]
const POINTS: [&[&str]; 2] = [
    &["c.pet.position", "c.pet.anchor", "to", "(c.memory:get('p') or to)", "HOME", "(list[size(list)] or to)", "c.entity.current_location"],
    &["{ x = #, y = 64 + #, z = # }", "(c.pet:trail_point(#, #) or to)", "(c.pet:rest_point(@, 2) or @)", "(? and @ or @)",
        "lib.lift(@, #)"],
];
#[rustfmt::skip]
const STATEMENTS: [&[&str]; 2] = [
    &["v = #", "to = @", "to.x = #", "c.memory:set('n', #)", "c.memory:set('i', #, 3)", "c.memory:set('b', not ?, #)",
        "c.memory:set('p', @, 4)", "c.memory:forget('p')", "c.pet:steer_to(@, #)", "c.actuator:look_at(@)", "c.pet.stop()",
        "c.actuator:jump()", "c.actuator:move_to(@)", "c.actuator:steer_flight(#, 0, 0.1)", "v, w = two(#)"],
    &["$; $", "if ? then $ end", "if ? then $ else $ end", "if ? then return ? end", "if c.actuator:flee(@) then $ end",
        "for i = 1, 2 do v = v + i; $ end", "for _, speed in ipairs(SPEEDS) do v = speed; $ end",
        "for _, other in ipairs(c.perception:nearby(1, 'pet')) do to = other.current_location; $ end"],
];
/// What changes the module's own values.
#[rustfmt::skip]
const WRITES: [&str; 10] = [
    "count = #", "flag = ?", "mood = ? and 'n' or 'calm'", "state.n = #", "state = { n = # }", "table.insert(list, @)",
    "table.remove(list)", "SPEEDS[2] = #", "c.memory:set('u', (c.pet.owner or c.entity).uuid, 2)", "G = #",
];
/// What fails or needs Lua, in any of the four places.
const ODD: [&str; 6] = ["nil", "'3'", "w", "print(v)", "c.memory:get('s')", "math.random(v)"];

impl Writer {
    fn fill(&mut self, pattern: &str, depth: u32) -> String {
        let expand = |c: char| {
            let Some(kind) = "#?@$".find(c) else { return c.to_string() };
            if self.0.u32(..60) == 0 {
                return format!("{}{}", if c == '$' { "w = " } else { "" }, ODD[self.0.usize(..ODD.len())]);
            }
            let nested = depth > 0 && self.0.bool();
            let choices = [NUMBERS, CONDITIONS, POINTS, STATEMENTS][kind][usize::from(nested)];
            let choice = choices[self.0.usize(..choices.len())];
            self.fill(choice, depth.saturating_sub(1))
        };
        pattern.chars().map(expand).collect()
    }

    fn function(&mut self, body: &str) -> String {
        format!("function(c) local v, to, w = 1, c.pet.position\n{}\nend", self.fill(body, 3))
    }
}

#[test]
fn random_modules_do_the_same_either_way() {
    let top = "local K, T, floor = 3, { a = -0.5 }, math.floor G = 4
        local function two(x) return x, x + 1 end local function tail(x) return math.min(two(x)) end
        local lib, SPEEDS, HOME = require('lib'), { 0.1, 0.3 }, { x = 2, y = 65, z = 2 }
        local count, flag, mood, state, list = 0, nil, 'calm', { n = 1 }, {} local function size(t) return #t end";
    let (mut without_lua, modules) = (0, 30 * rounds(5));
    for seed in 0..modules {
        let mut writer = Writer(Rng::with_seed(seed));
        let bodies = [("can_start", "return ? or ?"), ("start", "$"), ("tick", "$; $; $"), ("stop", "$")];
        let mut fields = bodies.map(|(name, body)| format!("{name} = {}", writer.function(body)));
        if seed % 3 == 0 {
            let [check, act, exit] = ["return ?", "$; return ? and ai.running", "$"].map(|body| writer.function(body));
            fields[2] =
                format!("run = ai.sequence {{ ai.condition({check}), ai.action {{ tick = {act}, exit = {exit} }} }}");
        }
        let behavior = fields.join(",\n");
        let writes =
            [(); 3].map(|()| format!("if math.random() < 0.4 then {} end", WRITES[writer.0.usize(..WRITES.len())]));
        let [remember, write] = ["c.memory:set('n', #, 2)", &writes.join(" ")].map(|body| writer.function(body));
        let sensor = format!("ai.sensor {{ id = 's', sense = {remember} }}, ai.sensor {{ id = 'w', sense = {write} }}");
        let locomotion = ["locomotion: flying", "locomotion: grounded\nbody: wolf"][seed as usize % 2];
        let what = format!("seed {seed}\n{behavior}\n{sensor}");
        let (trace, count) = compare(&module(top, &behavior, &sensor).species(locomotion), &what);
        assert!(!trace.warnings().iter().any(|warning| warning.contains("skipped")), "{what}\n{:?}", trace.warnings());
        without_lua += count;
    }
    assert!(without_lua > 30 * modules, "only {without_lua} callbacks ran without Lua");
}
