//! Pets share what a module never changes, and none can tell.

use fastrand::Rng;

use crate::fuzz::rounds;
use crate::rig::rig;
use crate::shortcuts::{compare, ticking};

/// Ways to get hold of the table `$`.
const ROUTES: [&str; 32] = [
    "$",
    "({ $ })[1]",
    "({ it = $ }).it",
    "({ [c.tick] = $ })[c.tick]",
    "(next { [$] = true })",
    "(select(2, 1, $))",
    "(assert($))",
    "(select(2, pcall(error, $)))",
    "(select(2, pcall(same, $)))",
    "(select(2, xpcall(error, same, $)))",
    "(select(2, ipairs($)))",
    "(table.unpack(table.pack($)))",
    "table.remove { $ }",
    "rawget({ $ }, 1)",
    "same($)",
    "last(1, 2, $)",
    "(c.tick < 0 or $)",
    "(function() return $ end)()",
    "(function(it) local kept local function put() kept = it end put() return kept end)($)",
    "(function(it) for _, v in pairs { it } do return v end end)($)",
    "(function(it) local a, b for _ = 1, 2 do a, b = b, it end return a end)($)",
    "(function(it) GLOBAL = it return GLOBAL end)($)",
    "(function(it) c.kept = it return c.kept end)($)",
    "(function(it) string.kept = it return ('').kept end)($)",
    "getmetatable(setmetatable({}, $))",
    "getmetatable(setmetatable({}, { __metatable = $ }))",
    "setmetatable({}, { __index = { it = $ } }).it",
    "setmetatable({ $ }, { __call = function(self) return self[1] end })()",
    "(operand + $)",
    "(operand .. operand .. $)",
    "ai.sensor($)",
    "ai.invert($)[1]",
];

/// Ways to add to the first entry of the table `$`.
const WRITES: [&str; 10] = [
    "local t = $ t[1] = t[1] + 1",
    "local t = $ t[#t] = t[1] + 1",
    "local t = $ rawset(t, 1, t[1] + 1)",
    "local t = $ table.insert(t, 1, t[1] + 1)",
    "local t = $ pcall(table.insert, t, 1, t[1] + 1)",
    "local t = $ setmetatable({}, { __newindex = t })[1] = t[1] + 1",
    "local t = $; ('a'):gsub('a', function() t[1] = t[1] + 1 end)",
    "local t, done = $ table.sort({ t, t }, function(a) a[1], done = a[1] + (done and 0 or 1), true end)",
    "tostring(setmetatable({ $ }, { __tostring = function(self) self[1][1] = self[1][1] + 1 return '' end }))",
    "require('bump')($)",
];

const TOP: &str = "local T = { 0 } local BOX = { inner = { T } } local function same(it) return it end
    local function last(...) return (select(select('#', ...), ...)) end
    local function second(_, it) return it end local operand = setmetatable({}, { __add = second, __concat = second })";

#[track_caller]
fn each_pet_counts_for_itself(write: &str, route: &str) {
    let lua = format!("{} print(T[1], T == BOX.inner[1])", write.replace('$', route));
    let rig = ticking(TOP, &lua).file("pet_libraries/bump.lua", "return function(t) t[1] = t[1] + 1 end");
    assert_eq!(
        rig.ticks(2).story(),
        ["1\ttrue"; 3].into_iter().chain(["2\ttrue"; 3]).collect::<Vec<_>>().join(", "),
        "{lua}"
    );
}

#[test]
fn no_way_of_writing_to_a_table_reaches_another_pet() {
    WRITES.iter().for_each(|write| each_pet_counts_for_itself(write, "T"));
    ROUTES.iter().for_each(|route| each_pet_counts_for_itself(WRITES[0], &route.replace('$', "BOX.inner[1]")));
    for seed in 0..8 * rounds(5) {
        let mut rng = Rng::with_seed(seed);
        let route = (0..3).fold("T".to_owned(), |inner, _| ROUTES[rng.usize(..ROUTES.len())].replace('$', &inner));
        each_pet_counts_for_itself(WRITES[rng.usize(..WRITES.len())], &route);
    }
}

#[test]
fn nothing_else_that_a_pet_changes_reaches_another() {
    for (top, lua) in [
        ("local n = 0", "n = n + 1 print(n)"),
        ("", "N = (N or 0) + 1 print(N)"),
        ("", "c.n = (c.n or 0) + 1 print(c.n)"),
        ("", "c.settings.speed = c.settings.speed + 1 print(c.settings.speed)"),
        ("", "math.n = (math.n or 0) + 1 print(math.n)"),
        ("local lib = require('lib')", "lib.n = (lib.n or 0) + 1 print(require('lib').n)"),
        ("local at = em.create_location(0, 0, 0)", "print(at:add(1, 0, 0).x)"),
        ("local at = em.create_location(0, 0, 0)", "local it = at.add(0, 0, 0) it.n = (it.n or 0) + 1 print(it.n)"),
        ("local add = em.create_location(0, 0, 0).add", "print(add(1, 0, 0).x)"),
        ("local letter = ('abcdefghijklmnopqrstuvwxyz'):gmatch('.')", "print(letter())"),
        ("local t = {}", "print(getmetatable(t) == nil) setmetatable(t, {})"),
        ("local t = { 3, 1, 2 }", "print(t[1]) table.sort(t)"),
        ("local t = { 0 } table.insert = type", "table.insert = nil table.insert(t, 1, t[1] + 1) print(t[1])"),
        ("local key = { 0 } local t = { [key] = true }", "local it = next(t) it[1] = it[1] + 1 print(it[1])"),
        ("local function f() end local t = { f = f, n = 0 }", "t.n = t.n + 1 print(t.n, t.f == f)"),
        ("local K = {} local t = setmetatable({ n = 0 }, K)", "t.n = t.n + 1 print(t.n, getmetatable(t) == K)"),
        ("local A = {} local now = A", "print(now == A) now = {}"),
    ] {
        let (trace, _) = compare(&ticking(top, lua).ticks(3), lua);
        assert_eq!((trace.failures(), trace.prints().len()), (vec![], 9), "{lua}");
    }
}

#[test]
fn what_the_engine_calls_or_hands_back_is_each_pets_own() {
    let bump = "T[1] = T[1] + 1 print(T[1])";
    for node in [
        format!("ai.script(function(c, s) s:wait_until(function() {bump} end) end)"),
        format!("ai.script(function(c, s) s:run(ai.action(function() {bump} end)) end)"),
        format!("ai.wait(function() {bump} return 1 end)"),
        format!(
            "ai.utility {{ options = {{ {{ targets = all, score = function(c, T) {bump} end, run = ai.wait(1) }} }} }}"
        ),
        format!(
            "ai.utility {{ options = {{ {{ targets = all, allies = 2, score = function() return 1 end,
                run = ai.action(function(c) local T = c.choice.target {bump} end) }} }} }}"
        ),
        "ai.utility { options = { { targets = all, allies = 2, score = function() return 1 end,
            run = ai.action(function(c) print(c.choice.score) return ai.running end) } } }"
            .to_owned(),
    ] {
        let behaviors = format!("behaviors = {{ ai.behavior {{ id = 'b', run = {node} }} }}");
        let rig = rig().with("pets", "[{ name: jo, species: critter, owner: Alex, at: [3.5, 65, 4.5], count: 2 }]");
        let rig = rig.module("probe", "local T = { 0 } local function all() return { T } end", &behaviors);
        assert_eq!(compare(&rig.ticks(1), &node).0.prints(), ["1", "1"], "{node}");
    }
}

#[test]
fn a_large_constant_is_held_once_even_beside_state() {
    let kilobytes = |shares: bool| {
        let top = "local WORDS, n = {}, 0 for i = 1, 2000 do WORDS[i] = i end";
        let rig = ticking(top, "n = n + 1 c.memory:set('s', tostring(WORDS[n]))");
        let mut game = rig.with("pets", "[{ name: jo, species: critter, at: [3.5, 65, 4.5], count: 80 }]").start();
        game.engine.minds_mut().into_iter().filter(|_| !shares).for_each(|minds| minds.forgo_sharing());
        game.finish();
        let heading = game.engine.minds_mut().unwrap().profile().remove(0);
        heading.rsplit(' ').nth(1).unwrap().parse::<u32>().unwrap()
    };
    let (shared, apart) = (kilobytes(true), kilobytes(false));
    assert!(shared * 2 < apart, "{shared} KB against {apart} KB");
}

/// Lua reads these from one table, which all pets share.
#[test]
fn flags_and_traits_are_those_of_the_pet_whose_turn_it_is() {
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5], staying: true }, { name: bo, species: other, at: [9.5, 64, 4.5] },
        { name: mo, species: critter, owner: Alex, at: [5.5, 64, 4.5], baby: true }]";
    let story = crate::rig::rig()
        .ticks(2)
        .with("pets", pets)
        .file("species/other.pet.yml", "scale: 2\nbehaviors: [probe]")
        .sensing("local p, all = c.pet, {} for name, value in pairs(p.species) do all[name] = value end is(all.scale, p.species.scale)
            print((p.wild and 'wild' or p.staying and 'staying' or p.baby and 'baby') .. ' ' .. p.species.scale)")
        .story();
    assert_eq!(story, ["staying 1, wild 2, baby 1"; 2].join(", "));
}
