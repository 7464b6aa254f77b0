//! Modules that try to hang, exhaust or corrupt the engine. Each must fail alone.

use petmind_sim::Trace;

use crate::rig::{Rig, rig, ticks_of};

const INSTRUCTIONS: &str = "20,000 Lua instructions";
const TIME: &str = "ms of CPU time";
const MEMORY: &str = "memory limit";
/// Which limit comes first does not matter.
const ANY: &str = "went over";

/// `jo` runs the Lua in every tick, beside a healthy pet.
fn beside_a_healthy_pet(lua: &str) -> Rig {
    let healthy = "return ai.module { id = 'fmm:pet/healthy', revision = 1, sensors = { ai.sensor { id = 'h', sense = function(c)
        assert(math.floor(1.5) == 1 and ('a'):upper() == 'A' and c.pet.position.x and ai.controls.move and #{ {}, {} } == 2)
        assert(c.memory.get and c.entity.is_valid and c.perception.nearby and em.create_location(0, 0, 0):add(1, 0, 0).x == 1)
        print('well')
    end } } }";
    rig()
        .with(
            "pets",
            "[{ name: jo, species: critter, at: [3.5, 64, 4.5] }, { name: hale, species: hale, at: [9.5, 64, 4.5] }]",
        )
        .file("species/hale.pet.yml", "behaviors: [healthy]")
        .file("pet_behaviors/healthy.lua", healthy)
        .sensing(lua)
}

#[track_caller]
fn assert_fails_alone(trace: &Trace, lua: &str, cause: &str, ticks: u64) {
    let failures = trace.failures();
    assert!(!cause.is_empty(), "any failure would do: {lua}");
    assert!(!failures.is_empty(), "no failure: {lua}");
    assert!(
        failures.iter().all(|(_, callback, text)| *callback == "sensor.sense" && text.contains(cause)),
        "{lua}: {failures:?}"
    );
    assert!(ticks_of(trace, "hale", "well").len() as u64 >= ticks / 2, "{lua}");
    assert!(trace.warnings().len() <= 2, "{lua}: {:?}", trace.warnings());
}

/// Plays with a server's collector, key order and clock. A busy machine can put any turn off, so this goes on until `jo`
/// has failed and `hale` has run twice since.
fn assert_fails_alone_on_a_server(lua: &str, cause: &str) {
    let mut game = beside_a_healthy_pet(lua).start();
    game.engine.minds_mut().unwrap().run_as_on_a_server(1);
    let mut run_until = |done: &dyn Fn(&Trace) -> bool| {
        assert!((0..400).any(|_| done(game.run(1).trace())), "{lua}");
        ticks_of(game.trace(), "hale", "well").len()
    };
    let before = run_until(&|trace| !trace.failures().is_empty());
    run_until(&|trace| ticks_of(trace, "hale", "well").len() >= before + 2);
    assert_fails_alone(game.trace(), lua, cause, 4);
}

/// In the simulator's way and in a server's, on a thread with the stack that a JVM gives one.
fn each_fails_alone(cases: &'static [(&str, &str)]) {
    let run = move || {
        for (lua, cause) in cases {
            assert_fails_alone(&beside_a_healthy_pet(lua).ticks(4).play(), lua, cause, 4);
            assert_fails_alone_on_a_server(lua, cause);
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
fn handlers() {
    for (lua, cause) in [
        ("while true do pcall(e.consume, 99) end", ANY),
        ("local function deeper() return 1 + deeper() end deeper()", ANY),
        ("hoard = hoard or {} hoard[#hoard + 1] = { e, ('x'):rep(900000 + c.tick) }", MEMORY),
        ("local t = {} t[1] = t c.pet:signal('x', t)", "holds itself"),
        ("local t = {} for _ = 1, 7 do t = { t, t, t, t, t, t, t, t, t } end c.pet:signal('x', t)", "room"),
        ("local s = ('&6'):rep(200000) while true do c.pet:set_label(s, s) c.pet:signal('x') end", ANY),
    ] {
        let on = format!("on = {{ click = function(c, e) {lua} end }}");
        let mut game = beside_a_healthy_pet("").module("hostile", "", &on).start();
        (0..8).for_each(|_| _ = game.cue("{ player: Alex, click: jo, holding: cod }").run(1));
        let failures = game.trace().failures();
        let as_expected =
            |(_, callback, text): &(_, &str, &str)| callback.ends_with("on.click") && text.contains(cause);
        assert!(!failures.is_empty() && failures.iter().all(as_expected), "{lua}: {failures:?}");
        assert!(ticks_of(game.trace(), "hale", "well").len() >= 4, "{lua}");
    }
}

#[test]
fn loops() {
    each_fails_alone(&[
        ("while true do end", INSTRUCTIONS),
        ("::again:: goto again", INSTRUCTIONS),
        ("local function f() return f() end f()", INSTRUCTIONS),
        ("local function spin() while true do end end while true do pcall(spin) end", INSTRUCTIONS),
        ("return pcall(function() while true do end end)", INSTRUCTIONS),
        ("xpcall(error, function() while true do end end)", INSTRUCTIONS),
        ("xpcall(function() while true do end end, function() while true do end end)", INSTRUCTIONS),
        ("print(setmetatable({}, { __tostring = function() while true do end end }))", INSTRUCTIONS),
        ("c.pet:distance_to(setmetatable({}, { __index = function() while true do end end }))", INSTRUCTIONS),
        ("table.sort({ 3, 2, 1 }, function() while true do end end)", INSTRUCTIONS),
        ("for _ in pairs(setmetatable({}, { __pairs = function() return math.random end })) do end", "bad argument #1"),
        ("for _ in pairs(setmetatable({}, { __pairs = function() return type end })) do end", INSTRUCTIONS),
    ]);
}

#[test]
fn recursion() {
    each_fails_alone(&[
        ("local function f() return 1 + f() end f()", INSTRUCTIONS),
        ("local function f() return (('a'):gsub('a', f)) end f()", "stack overflow"),
        (
            "local t = {} setmetatable(t, { __tostring = function() return ('%s'):format(t) end }) tostring(t)",
            "stack overflow",
        ),
        (
            "local t = setmetatable({}, { __len = function(t) return #table.concat(t) end }) table.concat(t)",
            "stack overflow",
        ),
        ("local t = setmetatable({}, { __tostring = tostring }) tostring(t)", "stack overflow"),
        ("local t = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }) return t.x", "stack overflow"),
        ("local function f() table.sort({ 2, 1 }, f) end f()", "stack overflow"),
        ("local function f() error(select(2, pcall(f)), 0) end f()", "stack overflow"),
        (
            "local t = setmetatable({}, { __index = function(t) return c.pet:distance_to(t) end }) return t.x",
            "stack overflow",
        ),
        ("local function f(...) return 1 + f(...) end f(('a'):rep(7000):byte(1, -1))", "stack overflow"),
        ("return ('a'):rep(300):find(('a?'):rep(300))", "too complex"),
    ]);
}

#[test]
fn library_calls() {
    each_fails_alone(&[
        ("('a'):rep(100):find('.-.-.-.-.-b')", TIME),
        ("('a'):rep(100):match('a*a*a*a*a*b')", TIME),
        ("for _ in ('a'):rep(100):gmatch('(.*)(.*)(.*)(.*)(.*)b') do end", TIME),
        ("('('):rep(1e5):gsub('%b()', '')", TIME),
        ("('a'):rep(1e5):gsub('', ('%0'):rep(1e5))", TIME),
        ("('a'):rep(1e5):find('[' .. ('b'):rep(1e5) .. ']')", TIME),
        ("('a'):rep(1e6):find(('a'):rep(5e5) .. 'b', 1, true)", TIME),
        ("(''):rep(2^31 - 1)", TIME),
        ("(''):rep(-2^31 - 1)", TIME),
        ("('x'):rep(2^31 - 1)", MEMORY),
        ("local s = ('a'):rep(1e6) while true do s:upper() end", ANY),
        ("local s = ('1'):rep(1e6) while true do tonumber(s) end", TIME),
        ("local s = ('\\1'):rep(1e5) while true do ('%q'):format(s) end", TIME),
        (
            "while true do ('%99.99f'):rep(100):format(table.unpack(big or (function() big = {} for i = 1, 100 do big[i] = 1e308 end return big end)())) end",
            TIME,
        ),
        ("table.insert(setmetatable({}, { __len = function() return 2^31 - 2 end }), 1, 0)", "__len"),
        ("table.remove(setmetatable({}, { __len = function() return 2^31 - 2 end }), 1)", "__len"),
        ("table.sort(setmetatable({}, { __len = function() return 2^30 end }), rawequal)", TIME),
        ("local t = { ('a'):rep(7000):byte(1, -1) } while true do table.sort(t) end", TIME),
        ("local t = { ('a'):rep(7000):byte(1, -1) } while true do table.insert(t, 1, 0) end", TIME),
        ("table.unpack({}, 1, 9e5)", "too many results"),
        ("('a'):rep(1e6):byte(1, -1)", "string slice too long"),
    ]);
}

#[test]
fn library_functions_that_other_library_functions_call() {
    each_fails_alone(&[
        ("('x'):rep(1000):gsub('.', ('a'):rep(700):gmatch('a-b'))", TIME),
        ("('x'):rep(1000):gsub('.', setmetatable({}, { __index = ('a'):rep(700):gmatch('a-b') }))", TIME),
        ("table.sort({ ('a'):rep(1000):byte(1, -1) }, ('a'):rep(700):gmatch('a-b'))", TIME),
        ("local step = ('a'):rep(700):gmatch('a-b') for _ = 1, 1000 do step() end", TIME),
        ("('x'):rep(2.4e5):gsub('.', type)", TIME),
        ("local t = {} for _ = 1, 90 do t = setmetatable({}, { __index = t }) end ('x'):rep(2.7e5):gsub('.', t)", TIME),
    ]);
}

#[test]
fn many_long_arguments_to_one_call() {
    for call in [
        "math.max(",
        "math.min(",
        "bit32.band(",
        "bit32.bor(",
        "bit32.bxor(",
        "bit32.btest(",
        "string.char(",
        "string.format('', ",
    ] {
        let lua = format!("local s, t = ('0'):rep(9e5), {{}} for i = 1, 4000 do t[i] = s end {call}table.unpack(t))");
        assert_fails_alone(&beside_a_healthy_pet(&lua).ticks(2).play(), &lua, TIME, 2);
    }
}

#[test]
fn a_table_whose_length_is_huge_and_false_is_not_shifted() {
    let keys: String = (1..=27).map(|power| format!("[{}] = 1, ", 5u64 << power)).collect();
    let lua = format!("local t = {{ 1, 1, 1, 1, [5] = 1, {keys} }} is(#t > 2^29, true) table.insert(t, 1, 0)");
    assert_fails_alone(&beside_a_healthy_pet(&lua).ticks(2).play(), &lua, TIME, 2);
}

#[test]
fn operators_on_huge_strings() {
    each_fails_alone(&[
        ("local s = 'a' while true do s = s .. s end", MEMORY),
        ("local s = ('a'):rep(5e5) while true do local _ = s .. 'b' end", MEMORY),
        ("local a, b = ('\\0'):rep(9e5), ('\\0'):rep(9e5) while true do local _ = a < b end", TIME),
        ("local s = ('0'):rep(9e5) while true do local _ = s + 1 end", TIME),
    ]);
}

#[test]
fn error_values() {
    each_fails_alone(&[
        ("error(setmetatable({}, { __tostring = function() while true do end end }))", "raised a table"),
        ("error()", "raised nil"),
        ("error({ message = 'told' })", "told"),
        ("error(('\\255'):rep(1e6))", "\u{FFFD}"),
    ]);
    let trace = beside_a_healthy_pet("error('a\\nb\\27[31m' .. ('x'):rep(1e5))").play();
    assert!(
        trace.warnings().iter().all(|line| line.len() < 1000 && !line.contains(['\n', '\u{1b}'])),
        "{:?}",
        trace.warnings()
    );
}

#[test]
fn floods_of_calls() {
    each_fails_alone(&[
        ("while true do c.perception:nearby(32, 'pet') end", ANY),
        ("while true do c.pet:ground_below({ x = math.random(1e4), y = 200, z = 0 }, 64) end", ANY),
        ("local f, at = c.pet.ground_below, { y = 200, z = 0 } for x = 1, 1e4 do at.x = x f(at, 64) end", TIME),
        ("while true do c.entity:heal(1) end", TIME),
    ]);
}

#[test]
fn floods_of_chat_cosmetics_and_warnings_are_capped() {
    let flood = "local alex = c.perception:nearest_player(20) for i = 1, 150 do
        alex:send_message('hi') c.pet:play_sound('entity.cat.purr') c.pet:particles('heart', 50) c.pet:owner_effect('e' .. c.tick .. '_' .. i, 1, 0, 1)
    end";
    let trace = beside_a_healthy_pet(flood).ticks(11).play();
    assert_eq!((trace.chat("Alex").len(), trace.effects("sound").len(), trace.warnings().len()), (21, 44, 200));
    let particles: f64 = trace.effects("particles").iter().filter_map(|(_, effect)| effect.amount).sum();
    assert_eq!(particles, 64.0 * 11.0);
}

#[test]
fn the_hoarder_pays_and_its_neighbour_does_not() {
    for lua in [
        "hoard = hoard or {} hoard[#hoard + 1] = ('x'):rep(2e5) .. c.tick",
        "for _ = 1, 1000 do hoard = { hoard } end",
        "for _ = 1, 1000 do local p = c.pet.position p.x = c.last c.last = p end",
        "weak = weak or setmetatable({}, { __mode = 'kv' }) for _ = 1, 1000 do weak[{}] = {} end",
    ] {
        let mut game = beside_a_healthy_pet(lua).ticks(120).start();
        assert_fails_alone(game.finish(), lua, MEMORY, 120);
        assert_fails_alone_on_a_server(lua, MEMORY);
        let profile = game.command("Alex", "/fmm profile").join("\n");
        let kilobytes =
            profile.split("Lua memory: ").nth(1).and_then(|rest| rest.split(' ').next()?.parse::<u32>().ok());
        assert!(kilobytes.is_some_and(|kilobytes| kilobytes < 10_000), "{lua}: {profile}");
    }
}

#[test]
fn garbage_is_no_hoard_and_a_hoarder_that_lets_go_recovers() {
    assert_eq!(
        rig()
            .ticks(100)
            .sensing("for _ = 1, 3 do local _ = ('x'):rep(1e5) .. c.tick end print('ran')")
            .clean()
            .prints()
            .len(),
        100
    );

    let lua = "if c.tick == 40 then hoard = false end
        if c.tick < 40 then hoard = { hoard, ('x'):rep(2e5) .. c.tick } else local _ = {} print('ran') end";
    let trace = rig().ticks(120).sensing(lua).play();
    assert!(trace.failures().iter().any(|&(tick, ..)| tick == 39));
    assert_eq!(ticks_of(&trace, "jo", "ran").last(), Some(&120));
}

#[test]
fn nothing_that_another_pet_uses_can_be_changed() {
    let tamper = "local seen = {}
        local function wreck(t)
            if type(t) ~= 'table' or seen[t] then return end
            seen[t] = true
            local pcall, pairs, rawset, setmetatable, insert = pcall, pairs, rawset, setmetatable, table.insert
            wreck(getmetatable(t))
            for k, v in pairs(t) do wreck(v) pcall(rawset, t, k, false) pcall(function() t[k] = false end) end
            pcall(setmetatable, t, nil) pcall(insert, t, 1)
        end
        if c.tick == 1 then
            local print = print
            for _, t in ipairs { c.pet, c.memory, c.perception, c.actuator, c.entity, em.create_location(0, 0, 0), getmetatable(''), ai, em, math, string } do wreck(t) end
            print('wrecked')
        end";
    let trace = beside_a_healthy_pet(tamper).clean();
    assert_eq!((ticks_of(&trace, "jo", "wrecked"), ticks_of(&trace, "hale", "well").len()), (vec![1], 10));
}

#[test]
fn slow_stops_on_many_pets_cannot_hold_up_a_reload_or_drop_a_healthy_stop() {
    let stopping = |id: &str, lua: &str| {
        format!(
            "behaviors = {{ ai.behavior {{ id = '{id}', tick = type, stop = function() print('{id}'); {lua} end }} }}"
        )
    };
    let pets = "[{ name: jo, species: critter, at: [3.5, 64, 4.5], count: 60 }]";
    let rig = rig().with("pets", pets).with("events", "[{ tick: 5, command: /fmm reload }]");
    let trace = rig.module("a", "", &stopping("slow", "(''):rep(2^30)")).module("b", "", &stopping("well", "")).play();
    let count = |text| trace.prints().iter().filter(|&&line| line == text).count();
    assert_eq!((count("slow"), count("well"), trace.warnings().len()), (25, 60, 1));
}

#[test]
fn a_declaration_that_names_one_large_thing_many_times_is_refused() {
    let top = "local long, tree = ('x'):rep(9e5), ai.wait(1)
        local function many(make) local t = {} for n = 1, 200 do t[n] = make(n) end return t end
        for _ = 1, 8 do tree = ai.sequence { tree, tree } end";
    for (fields, cause) in [
        ("settings = { a = many(function() return long end) }", "1 MB of text"),
        ("settings = { [long] = 1 }", "over 200 bytes"),
        ("dependencies = many(function() return long end)", "is no id"),
        ("behaviors = many(function(n) return ai.behavior { id = 'b' .. n, run = tree } end)", "1000 nodes"),
    ] {
        let trace = rig().module("bad", top, fields).ticks(1).play();
        assert!(trace.warnings()[0].contains(cause), "{fields}: {:?}", trace.warnings());
    }
}

#[test]
fn a_file_that_hangs_or_smuggles_code_at_load_is_skipped() {
    for (text, cause) in [
        ("while true do end".to_owned(), "250,000 Lua instructions"),
        ("('x'):rep(1000):gsub('.', ('a'):rep(700):gmatch('a-b'))".to_owned(), "50 ms"),
        ("return ('a'):rep(200):find('.-.-.-.-.-b')".to_owned(), "50 ms"),
        ("end, function() return 1".to_owned(), "<eof> expected"),
        ("\u{1b}Lua".to_owned(), "binary chunk"),
        (format!("return {}1", "(".repeat(100_000)), "too many C levels"),
        (format!("local a return {}a", "a or ".repeat(200_000)), "250 ms to compile"),
    ] {
        let trace = rig().file("pet_behaviors/bad.lua", &text).sensing("print('ran')").play();
        assert!(
            matches!(trace.warnings()[..], [only] if only.starts_with("pet_behaviors/bad.lua") && only.contains(cause)),
            "{:?}",
            trace.warnings()
        );
        assert_eq!(trace.prints().len(), 10);
    }
}
