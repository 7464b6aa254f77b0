//! `pairs` and `next` in a fixed order, for the simulator. Lua's own order depends on addresses and the time of day.
//!
//! The order is 1, 2, 3 and so on, then other numbers, strings and booleans, then tables and functions by age.

use std::ffi::c_int;

use super::native::{count_call, protect};
use super::{Scope, State, Value, ffi, heap, shared};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank<'s> {
    Start,
    Index(f64),
    Number(f64),
    Text(&'s [u8]),
    Bool(bool),
    Made(u32),
    /// Addresses move together from run to run, so their order holds.
    Builtin(usize),
}

/// The number of the table or closure at an index; `None` for a plain C function, which was never allocated.
///
/// # Safety
/// The index holds a table or a function, and the stack has a free slot.
pub(super) unsafe fn serial(state: State, index: c_int) -> Option<u32> {
    // SAFETY: a C function is a closure exactly when it has an upvalue.
    unsafe {
        let object = ffi::lua_topointer(state, index);
        if ffi::lua_iscfunction(state, index) != 0 {
            if ffi::lua_getupvalue(state, index, 1).is_null() {
                return None;
            }
            ffi::lua_pop(state, 1);
        }
        Some(heap::serial(object))
    }
}

/// The rank of the key at an absolute index.
fn rank(scope: Scope<'_>, index: c_int) -> Rank<'_> {
    match scope.at(index) {
        Value::Nil | Value::Key(_) => Rank::Start,
        Value::Number(number) if number >= 1.0 && number.fract() == 0.0 => Rank::Index(number),
        Value::Number(number) => Rank::Number(number),
        Value::Text(text) => Rank::Text(text),
        Value::Bool(value) => Rank::Bool(value),
        // SAFETY: modules can reach no other kinds of value than these two.
        Value::Table(_) | Value::Function(_) => unsafe {
            serial(scope.state, index).map_or(Rank::Builtin(ffi::lua_topointer(scope.state, index).addr()), Rank::Made)
        },
    }
}

/// Visits each key of the table at index 1, passing the stack index of the key.
///
/// # Safety
/// Index 1 holds a table, which `visit` does not change, and `visit` leaves the stack as it found it.
unsafe fn for_each_key(scope: Scope<'_>, mut visit: impl FnMut(c_int)) {
    // SAFETY: as required of the caller.
    unsafe {
        ffi::lua_pushnil(scope.state);
        while ffi::lua_next(scope.state, 1) != 0 {
            ffi::lua_pop(scope.state, 1);
            visit(ffi::lua_gettop(scope.state));
        }
    }
}

pub(super) unsafe extern "C-unwind" fn next(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop. Index 3 holds the best key so far.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::lua_settop(state, 2);
        if !shared(state).repeatable.get() {
            if ffi::lua_next(state, 1) != 0 {
                return 2;
            }
            ffi::lua_pushnil(state);
            return 1;
        }
        ffi::lua_pushnil(state);
        protect(state, 0, |call| {
            let (scope, after) = (call.scope, rank(call.scope, 2));
            let successor = match after {
                Rank::Start => Some(1.0),
                Rank::Index(index) if index < 1e15 => Some(index + 1.0),
                _ => None,
            };
            if let Some(index) = successor.filter(|&index| call.arg(1).table().is_some_and(|t| !t.get(index).is_nil()))
            {
                scope.push(index.into());
                ffi::lua_replace(state, 3);
                return Ok(());
            }
            let mut best = None;
            for_each_key(scope, |key| {
                let rank = rank(scope, key);
                if rank > after && best.is_none_or(|best| rank < best) {
                    best = Some(rank);
                    ffi::lua_copy(state, key, 3);
                }
            });
            Ok(())
        });
        ffi::lua_settop(state, 3);
        if ffi::lua_type(state, 3) == ffi::LUA_TNIL {
            return 1;
        }
        ffi::lua_pushvalue(state, 3);
        ffi::lua_rawget_(state, 1);
    }
    2
}

/// Pushes a function that steps through the table at index 1.
///
/// # Safety
/// Called from a C function with nothing to drop, whose first argument is a table.
pub(super) unsafe fn push_iterator(state: State) {
    // SAFETY: as required of the caller. The keys are listed as found, then copied into a second list in order.
    unsafe {
        ffi::lua_settop(state, 1);
        ffi::lua_newtable(state);
        ffi::lua_newtable(state);
        protect(state, 0, |call| {
            let mut keys = Vec::new();
            for_each_key(call.scope, |key| {
                keys.push((rank(call.scope, key), keys.len() as c_int + 1));
                ffi::lua_pushvalue(state, key);
                ffi::lua_rawseti_(state, 2, keys.len() as c_int);
            });
            keys.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal));
            for (&(_, found), place) in keys.iter().zip(1..) {
                ffi::lua_rawgeti_(state, 2, found);
                ffi::lua_rawseti_(state, 3, place);
            }
            Ok(())
        });
        ffi::lua_pushvalue(state, 1);
        ffi::lua_pushnumber(state, 0.0);
        ffi::lua_pushcclosure(state, step, 3);
    }
}

/// The upvalues are the sorted keys, the table, and how many keys have been visited.
unsafe extern "C-unwind" fn step(state: State) -> c_int {
    // SAFETY: a C function with the upvalues that `push_iterator` gave it, and nothing to drop.
    unsafe {
        count_call(state);
        let restart = ffi::lua_isnoneornil(state, 2) != 0;
        let mut place = if restart { 0 } else { ffi::lua_tonumber(state, ffi::lua_upvalueindex(3)) as c_int };
        loop {
            place += 1;
            ffi::lua_settop(state, 0);
            ffi::lua_rawgeti_(state, ffi::lua_upvalueindex(1), place);
            if ffi::lua_type(state, 1) == ffi::LUA_TNIL {
                return 1;
            }
            ffi::lua_pushvalue(state, 1);
            ffi::lua_rawget_(state, ffi::lua_upvalueindex(2));
            if ffi::lua_type(state, 2) != ffi::LUA_TNIL {
                ffi::lua_pushnumber(state, place.into());
                ffi::lua_replace(state, ffi::lua_upvalueindex(3));
                return 2;
            }
        }
    }
}
