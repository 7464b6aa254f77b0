//! The standard functions that the sandbox replaces.

use std::ffi::c_int;

use super::classes::set_function;
use super::native::{answer, count_call, protect, raise_if_tripped};
use super::{Fault, NativeCall, State, Value, environment, ffi, order, raw, registry, shared};

/// The most bytes of one `print` that are passed on.
const MAX_PRINT: usize = 2000;
const PRINT_COST: u64 = 5_000;

/// Adds the functions to the globals on top of the stack.
pub(super) unsafe fn install(state: State) {
    // SAFETY: the caller is setting the machine up.
    unsafe {
        set_function(state, c"collectgarbage", collectgarbage, 0);
        set_function(state, c"ipairs", ipairs, 0);
        set_function(state, c"next", order::next, 0);
        set_function(state, c"pairs", pairs, 0);
        set_function(state, c"pcall", pcall, 0);
        set_function(state, c"print", print, 0);
        set_function(state, c"tostring", tostring, 0);
        set_function(state, c"xpcall", xpcall, 0);
    }
}

/// Adds the random functions to the `math` table on top of the stack.
pub(super) unsafe fn install_random(state: State) {
    // SAFETY: the caller is setting the machine up.
    unsafe {
        set_function(state, c"random", random, 0);
        set_function(state, c"randomseed", randomseed, 0);
    }
}

unsafe extern "C-unwind" fn collectgarbage(state: State) -> c_int {
    // SAFETY: a C function has free slots.
    unsafe { ffi::lua_pushnumber(state, 0.0) };
    1
}

unsafe extern "C-unwind" fn ipairs(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        if ffi::luaL_getmetafield_(state, 1, c"__ipairs".as_ptr()) != 0 {
            ffi::lua_pushvalue(state, 1);
            ffi::lua_call(state, 1, 3);
            return 3;
        }
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::lua_pushcfunction(state, next_item);
        ffi::lua_pushvalue(state, 1);
        ffi::lua_pushnumber(state, 0.0);
    }
    3
}

/// The iterator of `ipairs`.
unsafe extern "C-unwind" fn next_item(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        count_call(state);
        let index = (ffi::luaL_checkinteger(state, 2) as c_int).wrapping_add(1);
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        raw::push(state, raw::Raw::of_number(index.into()));
        ffi::lua_rawgeti_(state, 1, index);
        if raw::top(state).kind() == ffi::LUA_TNIL { 1 } else { 2 }
    }
}

pub(super) unsafe extern "C-unwind" fn pairs(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        if ffi::luaL_getmetafield_(state, 1, c"__pairs".as_ptr()) != 0 {
            ffi::lua_pushvalue(state, 1);
            ffi::lua_call(state, 1, 3);
            return 3;
        }
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        environment::settle(state, 1);
        shared(state).varied.set(true);
        if shared(state).repeatable.get() {
            order::push_iterator(state);
        } else {
            ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, registry::GLOBALS);
            ffi::lua_getfield_(state, -1, c"next".as_ptr());
        }
        ffi::lua_pushvalue(state, 1);
        ffi::lua_pushnil(state);
    }
    3
}

unsafe extern "C-unwind" fn pcall(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        ffi::luaL_checkany(state, 1);
        ffi::lua_pushnil(state);
        ffi::lua_insert(state, 1);
        protected_call(state)
    }
}

/// Runs its handler after the stack has unwound, where the meter still watches.
unsafe extern "C-unwind" fn xpcall(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        ffi::luaL_checkany(state, 2);
        ffi::lua_pushvalue(state, 2);
        ffi::lua_remove(state, 2);
        ffi::lua_insert(state, 1);
        protected_call(state)
    }
}

/// Calls the function at index 2 with the values above it. Index 1 holds the error handler, or nil.
unsafe fn protected_call(state: State) -> c_int {
    // SAFETY: the caller is a C function with nothing to drop. The continuation lets a script wait inside the call.
    unsafe {
        protect(state, 0, |_| Ok(()));
        let status = ffi::lua_pcallk(state, ffi::lua_gettop(state) - 2, ffi::LUA_MULTRET, 0, 0, Some(resumed_call));
        finish_call(state, status == ffi::LUA_OK)
    }
}

unsafe extern "C-unwind" fn resumed_call(state: State) -> c_int {
    // SAFETY: the continuation of `protected_call`, with the same stack.
    unsafe { finish_call(state, ffi::lua_getctx(state, std::ptr::null_mut()) == ffi::LUA_YIELD) }
}

unsafe fn finish_call(state: State, succeeded: bool) -> c_int {
    // SAFETY: the stack holds the handler and then the results or the error value.
    unsafe {
        raise_if_tripped(state);
        ffi::luaL_checkstack(state, 2, std::ptr::null());
        if !succeeded && ffi::lua_type(state, 1) != ffi::LUA_TNIL {
            ffi::lua_pushvalue(state, 1);
            ffi::lua_insert(state, 2);
            ffi::lua_pcall(state, 1, 1, 0);
            raise_if_tripped(state);
        }
        ffi::lua_pushboolean(state, succeeded.into());
        ffi::lua_replace(state, 1);
        ffi::lua_gettop(state)
    }
}

/// Replaces the value at an absolute index with what `tostring` gives, which never shows an address.
///
/// # Safety
/// Called from a C function with nothing to drop.
pub(super) unsafe fn spell(state: State, index: c_int) {
    // SAFETY: as required of the caller.
    unsafe {
        let top = ffi::lua_gettop(state);
        let kind = ffi::lua_type(state, index);
        if kind != ffi::LUA_TTABLE && kind != ffi::LUA_TFUNCTION {
            ffi::luaL_tolstring_(state, index, std::ptr::null_mut());
        } else if ffi::luaL_callmeta(state, index, c"__tostring".as_ptr()) == 0 {
            let serial = order::serial(state, index);
            shared(state).varied.set(true);
            protect(state, 0, |call| {
                let value = call.arg(index as usize);
                match (value.table().and_then(|table| table.frozen()), serial) {
                    (Some(name), _) => call.scope.push(name.into()),
                    (_, Some(serial)) => call.scope.push(format!("{}: #{serial}", value.type_name()).as_str().into()),
                    (_, None) => call.scope.push("function: builtin".into()),
                }
                Ok(())
            });
        }
        // This turns a number from `__tostring` into text, as Lua does.
        ffi::lua_tolstring(state, -1, std::ptr::null_mut());
        ffi::lua_replace(state, index);
        ffi::lua_settop(state, top);
    }
}

unsafe extern "C-unwind" fn tostring(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        ffi::luaL_checkany(state, 1);
        ffi::lua_settop(state, 1);
        spell(state, 1);
    }
    1
}

unsafe extern "C-unwind" fn print(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        for index in 1..=ffi::lua_gettop(state) {
            spell(state, index);
        }
        answer(state, 0, |natives, call| {
            let mut line = Vec::new();
            for position in 1..=call.count() {
                let text = call.arg(position).spelled(call.scope).ok_or("'__tostring' must return a string")?;
                line.extend((position > 1).then_some(b'\t'));
                line.extend(text.iter().take(MAX_PRINT.saturating_sub(line.len())));
            }
            call.scope.shared.varied.set(true);
            call.scope.charge(PRINT_COST + 100 * call.count() as u64);
            natives.print(&String::from_utf8_lossy(&line));
            Ok(Value::Nil)
        });
    }
    0
}

fn whole(call: &NativeCall<'_>, position: usize, function: &str) -> Result<i64, Fault> {
    let value = call.arg(position);
    let number = value.coerced(call.scope).filter(|number| number.is_finite());
    let complaint =
        || format!("bad argument #{position} to '{function}' (finite number expected, got {})", value.describe());
    Ok(number.ok_or_else(complaint)? as i64)
}

unsafe extern "C-unwind" fn random(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        answer(state, 0, |natives, call| {
            call.scope.shared.varied.set(true);
            let (low, high) = match call.count() {
                0 => return Ok(natives.random().f64().into()),
                1 => (1, whole(call, 1, "random")?),
                _ => (whole(call, 1, "random")?, whole(call, 2, "random")?),
            };
            if low > high {
                return Err(format!("bad argument #{} to 'random' (interval is empty)", call.count().min(2)).into());
            }
            Ok((natives.random().i64(low..=high) as f64).into())
        })
    }
}

unsafe extern "C-unwind" fn randomseed(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        answer(state, 0, |natives, call| {
            call.scope.shared.varied.set(true);
            natives.random().seed(whole(call, 1, "randomseed")? as u64);
            Ok(Value::Nil)
        });
    }
    0
}
