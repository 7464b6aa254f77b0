//! Every C function that a module can hold, as the callback of everything that takes one.

use crate::tests::{Api, machine};
use crate::{Held, Limits, Ref, Value};

/// Each calls `f` from C exactly once, or is ended by its first error.
const CALLERS: [&str; 20] = [
    "string.gsub('1', '.', f)",
    "string.gsub('1', '.', setmetatable({}, { __index = f }))",
    "table.sort({ 2, 1 }, f)",
    "local m = { __lt = f } table.sort { setmetatable({}, m), setmetatable({}, m) }",
    "table.concat(setmetatable({}, { __len = f }))",
    "table.insert(setmetatable({}, { __len = f }), 1)",
    "table.remove(setmetatable({}, { __len = f }))",
    "table.sort(setmetatable({}, { __len = f }))",
    "table.unpack(setmetatable({}, { __len = f }))",
    "string.format('%s', setmetatable({}, { __tostring = f }))",
    "tostring(setmetatable({}, { __tostring = f }))",
    "print(setmetatable({}, { __tostring = f }))",
    "pairs(setmetatable({}, { __pairs = f }))",
    "ipairs(setmetatable({}, { __ipairs = f }))",
    "pcall(f)",
    "pcall(setmetatable({}, { __call = f }))",
    "xpcall(f, function() end)",
    "xpcall(error, f)",
    "local _ = setmetatable({}, { __concat = f }) .. 'x'",
    "for _ in f do break end",
];

/// Gives the globals' own functions, those of every library, and those that these return.
const HELD: &str = "local held = { ['a Lua function'] = function() end, ['the iterator of pairs'] = pairs({}),
        ['the iterator of ipairs'] = ipairs({}), ['the iterator of gmatch'] = ('a'):gmatch('b') }
    for name, value in pairs(_G) do
        for key, f in pairs(type(value) == 'table' and value ~= _G and value or { [''] = value }) do
            if type(f) == 'function' then held[name .. ' ' .. key] = f end
        end
    end
    return held";

#[test]
fn every_c_function_reports_to_the_meter_wherever_it_is_called_from() {
    for repeatable in [true, false] {
        let (mut vm, mut natives) = (machine(repeatable), Api(|_| Ok(Value::Nil), fastrand::Rng::with_seed(1)));
        let sandbox = vm.sandbox(0);
        let mut evaluate = |text: &str| {
            let module = vm.compile("test.lua", text).unwrap();
            vm.run_module(&sandbox, &mut natives, &module).unwrap()
        };
        let held = evaluate(HELD);
        let callers = CALLERS.map(|caller| (caller, evaluate(&format!("return function(f) {caller} end"))));
        let mut held: Vec<(String, Held)> = vm.scope(None, |scope| {
            let entries = scope.open(&held).table().unwrap().entries(1000).unwrap();
            entries.into_iter().map(|(name, f)| (name.str().unwrap().to_owned(), scope.hold(f))).collect()
        });
        let (_, in_lua) = held.swap_remove(held.iter().position(|(name, _)| name == "a Lua function").unwrap());
        assert!(held.len() > 75, "only {} functions were found", held.len());

        let mut calls = |caller: &Ref, f: &Held| {
            _ = vm.call(Limits::CALLBACK, &sandbox, &mut natives, caller, &[f]);
            vm.scope(None, |scope| scope.shared.meter.calls.get())
        };
        for (text, caller) in &callers {
            let Held::Ref(caller) = caller else { panic!("{text} gave no function") };
            let its_own = calls(caller, &in_lua);
            for (name, f) in &held {
                assert!(calls(caller, f) > its_own, "{name} is not metered in: {text}");
            }
        }
    }
}
