//! Lua as modules know it, and what keeps one module from another.

use crate::rig::rig;

const TWO_PETS: &str = "[{ name: jo, species: critter, at: [3.5, 64, 4.5], count: 2 }]";

#[test]
fn the_globals_are_exactly_these() {
    let list = "local function names(t) local l = {} for k in pairs(t) do l[#l + 1] = k end return table.concat(l, ' ') end
        print(names(_G)) print(names(string)) print(names(table)) print(names(math)) print(names(bit32)) print(names(em))";
    let expected = [
        "_G _VERSION ai assert bit32 collectgarbage em error getmetatable ipairs math next pairs pcall print rawequal \
         rawget rawlen rawset select setmetatable string table tonumber tostring type xpcall",
        "byte char find format gmatch gsub len lower match rep reverse sub upper",
        "concat insert pack remove sort unpack",
        "abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp huge ldexp log max min modf pi pow rad random \
         randomseed sin sinh sqrt tan tanh",
        "arshift band bnot bor btest bxor extract lrotate lshift replace rrotate rshift",
        "create_location create_vector",
    ];
    assert_eq!(rig().proves(list).prints()[..6], expected);
}

#[test]
fn it_is_lua_5_2() {
    rig().proves(
        "is(_VERSION, 'Lua 5.2') is('n' .. 6 / 2, 'n3') is(string.format('%d', 2.7), '2') is(bit32.band(6, 3), 2)
        goto skip do error('skipped') end ::skip::
        is(math.random(2.9, 2.1), 2) is(math.random(1), 1) raises('interval is empty', math.random, 2, 1)
        is(collectgarbage('count'), 0) is(getmetatable(''), false) is(_G._G, _G)
        is(select(2, xpcall(error, function(m) return m .. '!' end, 'x', 0)), 'x!')
        is(select('#', xpcall(function(...) return ... end, print, 1, nil)), 3)
        is(select(2, pcall(error, { code = 4 })).code, 4)
        raises('__gc', setmetatable, {}, { __gc = print })",
    );
}

#[test]
fn guarded_library_functions_give_what_lua_gives() {
    rig().proves(
        "is(('key = value '):match('^(%w+)%s*=%s*(.-)%s*$'), 'key') is(('a.b'):find('.', 1, true), 2)
        is((('hello world'):gsub('%f[%w]%w', string.upper)), 'Hello World') is(('f(a(b)c)d'):match('%b()'), '(a(b)c)')
        is(('abab'):match('(ab)%1'), 'ab') is(('x'):rep(3, '-'), 'x-x-x') is(('x'):rep(-1), '') is(('a]'):find('[]]'), 2)
        local words = 0 for _ in ('one two  three'):gmatch('%a+') do words = words + 1 end is(words, 3)
        raises('malformed pattern', string.find, 'a', '[a') raises('bad argument #1', string.upper)
        local t = { 3, 1, 2 } table.sort(t) is(table.concat(t), '123')
        table.sort(t, function(a, b) return a > b end) table.insert(t, 1, 4) is(table.remove(t, 2), 3) is(table.concat(t), '421')
        raises('attempt to compare', table.sort, { 1, 'a' })
        is(#('word '):rep(2000):gsub('%s+', ''), 8000)",
    );
}

#[test]
fn no_text_shows_an_address() {
    rig().proves(
        "for _, value in ipairs { {}, print, is, pairs({}), c, c.pet, c.pet.stop } do
            is(tostring(value):find('0x'), nil) is(string.format('%s', value), tostring(value))
        end
        is(tostring({}) == tostring({}), false) is(tostring(ai.success), 'ai.success')
        is(tostring(setmetatable({}, { __tostring = function() return 'mine' end })), 'mine')",
    );
}

#[test]
fn the_simulator_visits_keys_in_a_fixed_order() {
    rig().proves(
        "local first, second = {}, {}
        local t = { 'a', 'b', z = 'h', y = 'g', [0.5] = 'e', [-1] = 'd', [9] = 'c', [true] = 'i', [second] = 'k', [first] = 'j' }
        local by_pairs, by_next = '', ''
        for _, v in pairs(t) do by_pairs = by_pairs .. v end
        for k, v in next, t do by_next = by_next .. v t[k] = nil end
        is(by_pairs, 'abcdeghijk') is(by_next, by_pairs) is(next(t), nil)",
    );
}

#[test]
fn locals_globals_libraries_settings_and_c_belong_to_one_pet_and_one_module() {
    let sensor = |id: &str| {
        format!(
            "settings = {{ n = 0, list = {{ 'a' }} }}, sensors = {{ ai.sensor {{ id = '{id}', sense = function(c)
                upvalue, global, math.n, c.n = upvalue + 1, (global or 0) + 1, (math.n or 0) + 1, (c.n or 0) + 1
                c.settings.n = c.settings.n + 1 table.insert(c.settings.list, 'b')
                for _, n in ipairs {{ upvalue, global, math.n, c.n, c.settings.n, #c.settings.list - 1 }} do is(n, c.tick) end
                is(('x'):mine(), '{id}') print('ran')
            end }} }}"
        )
    };
    let top = |id: &str| format!("local upvalue = 0 is(string.mine, nil) function string.mine() return '{id}' end");
    let trace =
        rig().with("pets", TWO_PETS).module("a", &top("a"), &sensor("a")).module("b", &top("b"), &sensor("b")).clean();
    assert_eq!(trace.prints().len(), 40);
}

#[test]
fn a_module_may_make_its_own_globals_strict() {
    let top = "setmetatable(_G, { __index = function(_, name) error('undefined ' .. name) end })";
    let sensor = "sensors = { ai.sensor { id = 's', sense = function() is(math.max(1, 2), 2) raises('undefined x', function() return x end) print('ran') end } }";
    assert_eq!(rig().ticks(1).module("strict", top, sensor).story(), "ran");
}

#[test]
fn each_pet_has_its_own_seeded_random_stream() {
    let draws = |seed: &str| {
        rig().with("seed", seed).with("pets", TWO_PETS).ticks(1).sensing("print(math.random(1e9))").story()
    };
    let (first, second) = draws("7").split_once(", ").map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    assert_ne!(first, second);
    assert_eq!(draws("7"), draws("7"));
    assert_ne!(draws("7"), draws("8"));
    rig().proves("math.randomseed(4) local a = math.random() math.randomseed(4) is(math.random(), a)");
}

#[test]
fn the_text_runs_once_at_load_and_once_for_each_body() {
    let trace = rig().with("pets", TWO_PETS).module("loud", "print('top', 1, nil)", "").clean();
    assert_eq!(trace.prints(), ["top\t1\tnil"; 3]);
}

#[test]
fn em_makes_locations_and_vectors() {
    rig().proves(
        "local l = em.create_location(1, 2, 3) is(l:add(1, 1, 1), l) at(l, 2, 3, 4) is(l.world, nil) l.add(0, 1, 0) at(l, 2, 4, 4)
        l = em.create_location(1, 2, 3, 'nether', 90, 10) is(l.world, 'nether') is(l.yaw, 90) is(l.pitch, 10)
        at(em.create_vector(4, 5, 6), 4, 5, 6) raises('em.create_vector', em.create_vector, 1, 2)",
    );
}
