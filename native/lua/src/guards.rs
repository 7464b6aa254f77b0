//! Guards on library functions, whose work no instruction count sees.
//!
//! One C function can call another any number of times with no instruction in between, so every one that a module can
//! hold reports each call to the meter. One whose work grows with its arguments also pays its [price](prices) first.

use std::ffi::c_int;

use super::classes::{check_writable, push_str, set_function};
use super::native::{count_call, protect};
use super::pattern::Reach;
use super::prices::{self, ELEMENT_COST, by_length, free};
use super::{Fault, NativeCall, Scope, State, base, environment, ffi, shared};

/// The most values that one library call may return.
const MAX_RESULTS: c_int = 8000;

type Check = fn(&NativeCall<'_>) -> Result<(), Fault>;

/// What else a call needs, after the check.
#[derive(Clone, Copy, PartialEq)]
enum Extra {
    Nothing,
    /// The first argument is a table that will be read or changed raw.
    Settle,
    /// Tables and functions are about to be shown as text.
    Spell,
    /// The second argument is an order function, or stands for `<`.
    MeterComparisons,
    /// The third argument may be a table, in which each match is looked up.
    MeterLookups,
    /// The result is a function that searches.
    MeterIterator,
}

const GUARDS: [(&str, Check, Extra); 29] = [
    ("getmetatable", free, Extra::Settle),
    ("next", prices::varies, Extra::Settle),
    ("rawget", free, Extra::Settle),
    ("rawset", check_writable, Extra::Nothing),
    ("setmetatable", prices::metatable, Extra::Settle),
    ("tonumber", by_length, Extra::Nothing),
    // These take any number of arguments, and read a number out of each that is a string.
    ("bit32.band", by_length, Extra::Nothing),
    ("bit32.bor", by_length, Extra::Nothing),
    ("bit32.btest", by_length, Extra::Nothing),
    ("bit32.bxor", by_length, Extra::Nothing),
    ("math.max", by_length, Extra::Nothing),
    ("math.min", by_length, Extra::Nothing),
    ("string.char", by_length, Extra::Nothing),
    ("string.byte", free, Extra::Nothing),
    ("string.find", prices::find, Extra::Nothing),
    ("string.format", prices::format, Extra::Spell),
    ("string.gmatch", free, Extra::MeterIterator),
    ("string.gsub", prices::gsub, Extra::MeterLookups),
    ("string.lower", by_length, Extra::Nothing),
    ("string.match", prices::first_match, Extra::Nothing),
    ("string.rep", prices::rep, Extra::Nothing),
    ("string.reverse", by_length, Extra::Nothing),
    ("string.upper", by_length, Extra::Nothing),
    ("table.concat", prices::concat, Extra::Nothing),
    ("table.insert", |call| prices::shift(call, 3), Extra::Nothing),
    ("table.pack", by_length, Extra::Nothing),
    ("table.remove", |call| prices::shift(call, 2), Extra::Nothing),
    ("table.sort", check_writable, Extra::MeterComparisons),
    ("table.unpack", free, Extra::Nothing),
];

/// Wraps every function of the library on top of the stack. `prefix` and a function's key make its full name.
///
/// # Safety
/// The machine is being set up. The library's keys are strings, and its functions are C functions with no upvalues.
pub(super) unsafe fn install(state: State, prefix: &str) {
    // SAFETY: as required of the caller. Only existing fields of the library are set while it is traversed.
    unsafe {
        let library = ffi::lua_gettop(state);
        // Lua looks among its own globals, which no module sees, for the name of a function that C has called.
        ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, ffi::LUA_RIDX_GLOBALS as c_int);
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, library) != 0 {
            if ffi::lua_type(state, -1) == ffi::LUA_TFUNCTION {
                let key = std::ffi::CStr::from_ptr(ffi::lua_tostring(state, -2));
                let name = format!("{prefix}{}", key.to_string_lossy());
                match GUARDS.iter().position(|guard| guard.0 == name) {
                    Some(number) => {
                        ffi::lua_pushnumber(state, number as f64);
                        ffi::lua_pushcclosure(state, guarded, 2);
                    }
                    None => ffi::lua_pushcclosure(state, counted, 1),
                }
                push_str(state, &name);
                ffi::lua_pushvalue(state, -2);
                ffi::lua_rawset(state, library + 1);
                ffi::lua_setfield(state, library, key.as_ptr());
            } else {
                ffi::lua_pop(state, 1);
            }
        }
        ffi::lua_pop(state, 1);
    }
}

/// Runs the C function in an upvalue in this same frame, so that its errors name it and the module's line.
///
/// # Safety
/// Called from a C function with nothing to drop, whose first upvalues are those that the real one expects.
unsafe fn call_real(state: State, upvalue: c_int) -> c_int {
    // SAFETY: as required of the caller.
    unsafe { ffi::lua_tocfunction(state, ffi::lua_upvalueindex(upvalue)).map_or(0, |real| real(state)) }
}

unsafe extern "C-unwind" fn counted(state: State) -> c_int {
    // SAFETY: a C function with the upvalue that `install` gave it, and nothing to drop.
    unsafe {
        count_call(state);
        call_real(state, 1)
    }
}

unsafe extern "C-unwind" fn guarded(state: State) -> c_int {
    // SAFETY: a C function with the upvalues that `install` gave it, and nothing to drop.
    unsafe {
        count_call(state);
        let (_, check, extra) = GUARDS[ffi::lua_tonumber(state, ffi::lua_upvalueindex(2)) as usize];
        let top = ffi::lua_gettop(state);
        protect(state, 0, check);
        ffi::lua_settop(state, top);
        match extra {
            Extra::Settle => environment::settle(state, 1),
            Extra::Spell => spell_for_format(state),
            Extra::MeterComparisons if top > 0 => {
                ffi::lua_settop(state, 2);
                if matches!(ffi::lua_type(state, 2), ffi::LUA_TNIL | ffi::LUA_TFUNCTION) {
                    ffi::lua_pushcclosure(state, compare, 1);
                }
            }
            Extra::MeterLookups if ffi::lua_type(state, 3) == ffi::LUA_TTABLE => {
                ffi::lua_newtable(state);
                ffi::lua_newtable(state);
                ffi::lua_pushvalue(state, 3);
                set_function(state, c"__index", look_up, 1);
                ffi::lua_setmetatable(state, -2);
                ffi::lua_replace(state, 3);
            }
            Extra::Nothing | Extra::MeterComparisons | Extra::MeterLookups | Extra::MeterIterator => {}
        }
        let results = call_real(state, 1);
        if extra == Extra::MeterIterator {
            let iterator = ffi::lua_gettop(state);
            (1..=3).for_each(|upvalue| _ = ffi::lua_getupvalue(state, iterator, upvalue));
            ffi::lua_pushvalue(state, iterator);
            ffi::lua_pushcclosure(state, next_match, 4);
        }
        shared(state).meter.charge(results as u64 * ELEMENT_COST);
        if results > MAX_RESULTS {
            ffi::lua_settop(state, 0);
            ffi::luaL_error(
                state,
                c"too many results; at most %d values can be returned at once".as_ptr(),
                MAX_RESULTS,
            );
        }
        results
    }
}

/// Replaces each table or function that `string.format` would show with `%s` by its text.
///
/// # Safety
/// Called from a C function with nothing to drop.
unsafe fn spell_for_format(state: State) {
    // SAFETY: as required of the caller. The format stays on the stack.
    unsafe {
        let format = Scope { state, shared: shared(state) }.at(1).bytes().unwrap_or_default();
        for (letter, index) in prices::directives(format).zip(2..=ffi::lua_gettop(state)) {
            if letter == b's' && matches!(ffi::lua_type(state, index), ffi::LUA_TTABLE | ffi::LUA_TFUNCTION) {
                base::spell(state, index);
                if ffi::lua_isstring(state, index) == 0 {
                    ffi::luaL_error(state, c"'__tostring' must return a string".as_ptr());
                }
            }
        }
    }
}

unsafe extern "C-unwind" fn compare(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop, which only `table.sort` calls, with two values.
    unsafe {
        protect(state, 0, by_length);
        if ffi::lua_type(state, ffi::lua_upvalueindex(1)) == ffi::LUA_TNIL {
            ffi::lua_pushboolean(state, ffi::lua_compare(state, 1, 2, ffi::LUA_OPLT));
        } else {
            ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
            ffi::lua_insert(state, 1);
            ffi::lua_call(state, 2, 1);
        }
    }
    1
}

/// `__index` of the empty table that stands in for the one given to `string.gsub`.
unsafe extern "C-unwind" fn look_up(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop, which only Lua's indexing calls, with the key on top.
    unsafe {
        count_call(state);
        ffi::lua_gettable_(state, ffi::lua_upvalueindex(1));
    }
    1
}

/// The iterator of `gmatch`. The upvalues are those of Lua's own (the subject, the pattern and the offset that it has
/// reached), and then that function.
unsafe extern "C-unwind" fn next_match(state: State) -> c_int {
    // SAFETY: a C function with the upvalues that `guarded` gave it, and nothing to drop.
    unsafe {
        count_call(state);
        protect(state, 0, |call| {
            let [subject, pattern, offset] = [1, 2, 3].map(|upvalue| call.scope.at(ffi::lua_upvalueindex(upvalue)));
            let reach = Reach::Next { from: offset.number().unwrap_or_default() as usize };
            prices::search(call, subject.bytes().unwrap_or_default(), pattern.bytes().unwrap_or_default(), reach, 0)
        });
        call_real(state, 4)
    }
}

#[cfg(test)]
mod tests;
