//! Seeded calls to the standard library give what stock Lua 5.2 gives through `mlua`: the same results, the same changes
//! to the arguments, and the same errors. `PETMIND_FUZZ_ROUNDS` makes it longer.
//!
//! The differences that the Lua reference lists are left out, each where its arguments are chosen.

use fastrand::Rng;
use mlua::{Lua, LuaOptions, StdLib};
use petmind_lua::Vm;

use crate::Waiting;

const ROUNDS: usize = 20;

const PRELUDE: &str = "
    local function show(v, depth)
        if type(v) ~= 'table' then return type(v) == 'function' and 'function' or type(v) .. ' ' .. tostring(v) end
        local parts = {}
        for k, item in next, depth < 2 and v or {} do parts[#parts + 1] = show(k, 2) .. '=' .. show(item, depth + 1) end
        table.sort(parts)
        return '{' .. table.concat(parts, ',') .. '}'
    end
    local function with(name, f) return setmetatable({ 1, 2 }, { [name] = f }) end
    local function all(f, s, k)
        local seen = {}
        for a, b in f, s, k do seen[#seen + 1] = show(a, 1) .. show(b, 1) if #seen > 30 then break end end
        table.sort(seen)
        return table.concat(seen, ' ')
    end";

const NUMBERS: &[&str] = &["0", "1", "2", "3", "-1", "-2", "5", "65", "255", "1.5", "-0.5", "'2'", "' 0x10 '", "nil"];
const TEXTS: &[&str] =
    &["''", "'a'", "'abc abc'", "'(a(b))c'", "'^a$'", "'a\\0b\\200'", "'x=1, y=22'", "'1e1'", "12.5"];
const TABLES: &[&str] = &[
    "{}",
    "{ 3, 1, 2 }",
    "{ 'b', 'a', 'c', 'a' }",
    "{ 1, 'a', {} }",
    "{ a = 'A', b = false, abc = 1, [1.5] = true }",
    "with('__index', function(_, k) return k end)",
    "with('__metatable', 'locked')",
    "with('__call', function(_, ...) return ... end)",
    "with('__pairs', function() return ipairs { 'p' } end)",
    "with('__ipairs', function() return ipairs { 'i' } end)",
    "with('__tostring', function() return 'named' end)",
    "with('__tostring', function() return 7 end)",
];
const FUNCTIONS: &[&str] = &[
    "function() end",
    "function(...) return ... end",
    "function(a, b) return a > b end",
    "function() return true end",
    "function() return {} end",
    "function() error('raised') end",
    "function() error({ code = 1 }) end",
    "function() error('above', 2) end",
    "type",
    "string.upper",
];
/// A handler runs after the stack has unwound, and only once, so none of these fails.
const HANDLERS: &[&str] = &["function(e) return { e } end", "function() end", "type"];
const PATTERN_PARTS: &[&str] = &[
    "a", "b", ".", "%a", "%d", "%s", "%W", "[a-c]", "[^b]", "[%a=]", "*", "+", "-", "?", "(", ")", "()", "(.)",
    "(%a+)", "^", "$", "%1", "%b()", "%f[%a]", "%", "[", "]", "%(", "\\0",
];
const REPLACEMENTS: &[&str] = &["''", "'%0%0'", "'<%1>'", "'%2'", "'%%'", "'%x'", "7"];
/// No precision for `%s`: what it would cut short is an address in stock Lua.
const FORMAT_PARTS: &[&str] =
    &["%s", "%3s", "%d", "%5.2f", "%q", "%x", "%c", "%g", "%%", "%%s", " ", "%-3d", "%y", "%"];

/// Each function, and its arguments: a number, string, pattern, format, replacement, table, callback, handler, something
/// that may have a metatable, or any.
const SIGNATURES: &str = "assert:** error:*n getmetatable:m ipairs:t pairs:t pcall:c** rawequal:** rawget:t* rawlen:t
    rawset:t** select:n** setmetatable:tt tonumber:sn tostring:* type:* xpcall:ch** bit32.band:nnn bit32.bor:nn
    bit32.btest:nn bit32.bxor:nnn bit32.extract:nnn math.floor:n math.fmod:nn math.max:nnn math.min:nnn string.byte:snn
    string.char:nn string.find:spn* string.format:f*** string.gmatch:sp string.gsub:sprn string.len:s string.lower:s
    string.match:spn string.rep:sns string.reverse:s string.sub:snn string.upper:s table.concat:tsnn table.insert:tn*
    table.pack:** table.remove:tn table.sort:tc table.unpack:tnn";

fn argument(rng: &mut Rng, kind: char) -> String {
    let mut joined = |parts: &[&str]| {
        format!("'{}'", (0..rng.u8(1..5)).map(|_| parts[rng.usize(..parts.len())]).collect::<String>())
    };
    let pool = match kind {
        'p' => return joined(PATTERN_PARTS),
        'f' => return joined(FORMAT_PARTS),
        'n' => NUMBERS,
        's' => TEXTS,
        't' => TABLES,
        'c' => FUNCTIONS,
        'h' => HANDLERS,
        // Strings keep their metatable to themselves.
        'm' => [TABLES, FUNCTIONS][rng.usize(..2)],
        'r' => [REPLACEMENTS, TABLES, FUNCTIONS][rng.usize(..3)],
        _ => [NUMBERS, TEXTS, TABLES, FUNCTIONS, &["true", "false"]][rng.usize(..5)],
    };
    pool[rng.usize(..pool.len())].to_owned()
}

/// A module that makes one call and describes what came of it.
fn case(rng: &mut Rng, function: &str, kinds: &str) -> String {
    let count = if rng.bool() { kinds.len() } else { rng.usize(..=kinds.len()) };
    let any_kind = |kind| {
        let kind = if !['h', 'm'].contains(&kind) && rng.u8(..10) == 0 { '*' } else { kind };
        argument(rng, kind)
    };
    let values: Vec<_> = kinds.chars().take(count).map(any_kind).collect();
    let mut call = format!("{function}({})", ["a", "b", "c", "d"][..count].join(", "));
    if ["pairs", "ipairs", "string.gmatch"].contains(&function) {
        call = format!("all({call})");
    }
    let values = values.iter().map(|value| format!("{value}, ")).collect::<String>();
    format!(
        "local a, b, c, d = {values}nil return show(table.pack(pcall(function() return {call} end)), 0) .. show({{ a, b, c, d }}, 0)"
    )
}

/// Text with whatever tells one table or function from another cut out: an address there, a number here.
fn without_addresses(text: &[u8]) -> String {
    let text = text.escape_ascii().to_string().replace(": builtin", ": #").replace(": 0x", ": #");
    let pieces = text.split(": #").enumerate();
    pieces.map(|(n, piece)| piece.trim_start_matches(|c: char| n > 0 && c.is_ascii_hexdigit())).collect()
}

fn stock() -> Lua {
    Lua::new_with(StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::BIT, LuaOptions::default()).unwrap()
}

fn in_stock_lua(lua: &Lua, text: &str) -> String {
    without_addresses(&lua.load(text).set_name("@test.lua").eval::<mlua::BString>().unwrap())
}

fn in_ours(vm: &mut Vm, text: &str) -> String {
    let (module, sandbox) = (vm.compile("test.lua", text).unwrap(), vm.sandbox(0));
    let result = vm.run_module(&sandbox, &mut Waiting(Rng::with_seed(1)), &module);
    vm.collect();
    match result {
        Ok(held) => vm.scope(None, |scope| without_addresses(scope.open(&held).bytes().unwrap())),
        Err(failure) => failure.message,
    }
}

#[test]
fn the_library_gives_what_stock_lua_gives() {
    let rounds = std::env::var("PETMIND_FUZZ_ROUNDS").map_or(ROUNDS, |rounds| rounds.parse().expect("a number"));
    let (lua, mut machines, mut rng) = (stock(), [Vm::new(&[], true), Vm::new(&[], false)], Rng::with_seed(1));
    let mut differences = Vec::new();
    for (function, kinds) in SIGNATURES.split_whitespace().filter_map(|signature| signature.split_once(':')) {
        let (mut returned, before) = (0, differences.len());
        for round in 0..rounds * if kinds.contains(['p', 'f']) { 50 } else { 10 } {
            let case = case(&mut rng, function, kinds);
            let text = format!("{PRELUDE} {case}");
            // Stock Lua finds a global either by itself or through `_G`, in an order that changes from run to run.
            let theirs = in_stock_lua(&lua, &text).replace("_G.", "");
            let ours = in_ours(&mut machines[round % 2], &text);
            returned += usize::from(theirs.contains("{number 1=boolean true"));
            if ours != theirs && differences.len() < before + 3 {
                differences.push(format!("{case}\n  stock: {theirs}\n  ours:  {ours}"));
            }
        }
        // A shortened run may meet no valid call by chance.
        assert!(returned > 0 || rounds < ROUNDS || function == "error", "no call of {function} was valid");
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn next_and_random_agree_where_order_and_chance_do_not_matter() {
    for text in [
        "return all(next, { 1, 2, a = 3, [true] = 4, [2.5] = 5 })",
        "local t = { 1, 2, a = 3, b = 4 } for k in next, t do t[k] = nil end return show({ next(t) }, 0)",
        "local t = { 1, 2, a = 3, b = 4 } for k in pairs(t) do t[k] = nil end return show({ next(t) }, 0)",
        "return show({ select('#', next({})), next({ 7 }) }, 0) .. select(2, pcall(function() next(1) end))",
        "local seen = {} for _ = 1, 300 do seen[math.random(3)], seen[math.random(-2, -1)] = 1, 1 end return show(seen, 0)",
        "local seen = {} for _ = 1, 300 do seen[math.floor(math.random() * 2)] = 1 end return show(seen, 0)",
        "return select(2, pcall(function() math.random(0) end)) .. select(2, pcall(function() math.random(2, 1) end))",
    ] {
        let text = format!("{PRELUDE} {text}");
        for repeatable in [true, false] {
            assert_eq!(in_ours(&mut Vm::new(&[], repeatable), &text), in_stock_lua(&stock(), &text), "{text}");
        }
    }
}

#[test]
fn a_name_that_is_no_text_shows_no_address() {
    let text =
        "return select(2, pcall(string.format, '%s', setmetatable({}, { __tostring = function() return {} end })))";
    assert_eq!(in_ours(&mut Vm::new(&[], true), text), "\\'__tostring\\' must return a string");
}
