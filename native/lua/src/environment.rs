//! The globals of one module on one pet.
//!
//! They start as an empty table that fetches each standard name on first use. A library such as `math` arrives as an
//! empty table of the module's own in front of the real one, so additions are private and cost nothing until made.

use std::ffi::{CStr, c_int};

use super::classes::{push_str, set_function, set_mark};
use super::{State, base, ffi, guards, mark, raw, registry, shared};

/// What is taken from Lua's base library. [`base`] and [`guards`] add the rest, and wrap them all.
const BASE: [&CStr; 12] = [
    c"_VERSION",
    c"assert",
    c"error",
    c"getmetatable",
    c"rawequal",
    c"rawget",
    c"rawlen",
    c"rawset",
    c"select",
    c"setmetatable",
    c"tonumber",
    c"type",
];

const LIBRARIES: [(&str, ffi::lua_CFunction); 4] = [
    ("bit32", ffi::luaopen_bit32),
    ("math", ffi::luaopen_math),
    ("string", ffi::luaopen_string),
    ("table", ffi::luaopen_table),
];

/// Builds the standard globals in the registry.
///
/// # Safety
/// Called once, on a new state whose allocator refuses nothing.
pub(super) unsafe fn install(state: State) {
    // SAFETY: with memory to spare, opening the libraries and filling plain tables cannot raise.
    unsafe {
        disable_weak_tables(state);
        ffi::lua_pushcfunction(state, ffi::luaopen_base);
        ffi::lua_call(state, 0, 1);
        ffi::lua_newtable(state);
        for name in BASE {
            ffi::lua_getfield_(state, 1, name.as_ptr());
            ffi::lua_setfield(state, 2, name.as_ptr());
        }
        ffi::lua_pushboolean(state, 1);
        ffi::lua_setfield(state, 2, c"_G".as_ptr());
        base::install(state);
        ffi::lua_newtable(state);
        ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, ffi::LUA_RIDX_GLOBALS as c_int);
        guards::install(state, "");
        ffi::lua_pushvalue(state, 2);
        ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, registry::GLOBALS);

        ffi::lua_newtable(state);
        ffi::lua_pushvalue(state, 2);
        set_mark(state, mark::LAZY);
        set_function(state, c"__index", fetch_global, 0);
        ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, registry::GLOBALS_META);

        for (name, open) in LIBRARIES {
            push_str(state, name);
            ffi::lua_pushcfunction(state, open);
            ffi::lua_call(state, 0, 1);
            if name == "math" {
                base::install_random(state);
            } else if name == "string" {
                ffi::lua_pushnil(state);
                ffi::lua_setfield(state, -2, c"dump".as_ptr());
                ffi::lua_pushvalue(state, -1);
                ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, registry::STRING);
            }
            guards::install(state, &format!("{name}."));
            add_library(state);
        }

        push_str(state, "");
        ffi::lua_newtable(state);
        ffi::lua_pushboolean(state, 0);
        ffi::lua_setfield(state, -2, c"__metatable".as_ptr());
        set_function(state, c"__index", string_method, 0);
        ffi::lua_setmetatable(state, -2);
        ffi::lua_settop(state, 0);
    }
}

/// Makes `__mode` an ordinary field, so that every table is strong. The collector needs quadratic time, in one
/// uninterruptible step, for a chain of weak keys, and a metatable can gain the field at any moment.
unsafe fn disable_weak_tables(state: State) {
    // SAFETY: the collector looks for this one interned string, which is never freed and lies in memory that our
    // allocator handed out. Once its text no longer fits its hash, no string that a module makes is the same one.
    unsafe {
        ffi::lua_pushstring(state, c"__mode".as_ptr()).cast_mut().write(0);
        ffi::lua_pop(state, 1);
    }
}

/// Pops a name and a table, and makes the table a library of that name.
pub(super) unsafe fn add_library(state: State) {
    // SAFETY: the caller is setting the machine up. Among the globals, a library is the metatable of its overlays.
    unsafe {
        ffi::lua_newtable(state);
        ffi::lua_pushvalue(state, -2);
        set_mark(state, mark::LAZY);
        ffi::lua_insert(state, -2);
        ffi::lua_setfield(state, -2, c"__index".as_ptr());
        ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, registry::GLOBALS);
        ffi::lua_insert(state, -3);
        ffi::lua_rawset(state, -3);
        ffi::lua_pop(state, 1);
    }
}

/// Pushes new globals.
pub(super) unsafe fn push_new(state: State) {
    // SAFETY: the caller has room for two values, and the allocator is not refusing.
    unsafe {
        ffi::lua_newtable(state);
        ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, registry::GLOBALS_META);
        ffi::lua_setmetatable(state, -2);
    }
}

unsafe extern "C-unwind" fn fetch_global(state: State) -> c_int {
    // SAFETY: a C function that only Lua's indexing calls, with a module's globals and a key, and nothing to drop.
    unsafe {
        ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, registry::GLOBALS);
        ffi::lua_pushvalue(state, 2);
        ffi::lua_rawget_(state, 3);
        match ffi::lua_type(state, 4) {
            ffi::LUA_TNIL => return 1,
            ffi::LUA_TBOOLEAN => ffi::lua_copy(state, 1, 4),
            ffi::LUA_TTABLE => {
                ffi::lua_newtable(state);
                ffi::lua_insert(state, 4);
                ffi::lua_setmetatable(state, 4);
            }
            _ => {}
        }
        ffi::lua_pushvalue(state, 2);
        ffi::lua_pushvalue(state, 4);
        ffi::lua_rawset(state, 1);
    }
    1
}

/// Turns lazy globals or a library overlay into the plain, full table that it stands for. Other values are left alone.
///
/// # Safety
/// Called from a C function with nothing to drop and five free slots; `index` is absolute.
pub(super) unsafe fn settle(state: State, index: c_int) {
    // SAFETY: as required of the caller. The table that is traversed is the shared one, which never changes.
    unsafe {
        let top = ffi::lua_gettop(state);
        if ffi::lua_type(state, index) != ffi::LUA_TTABLE || ffi::lua_getmetatable(state, index) == 0 {
            return;
        }
        ffi::lua_rawgetp_(state, -1, std::ptr::without_provenance(mark::LAZY as usize));
        if ffi::lua_type(state, -1) == ffi::LUA_TTABLE {
            ffi::lua_pushnil(state);
            while ffi::lua_next(state, top + 2) != 0 {
                ffi::lua_copy(state, -2, -1);
                ffi::lua_pushvalue(state, -1);
                ffi::lua_gettable_(state, index);
                ffi::lua_rawset(state, index);
            }
            ffi::lua_pushnil(state);
            ffi::lua_setmetatable(state, index);
        }
        ffi::lua_settop(state, top);
    }
}

/// `__index` of all strings: looks in the running module's own `string` table first.
unsafe extern "C-unwind" fn string_method(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop. It runs only in a callback, whose globals `Vm` has noted.
    unsafe {
        raw::push(state, shared(state).globals.get());
        push_str(state, "string");
        ffi::lua_rawget_(state, -2);
        if ffi::lua_type(state, -1) == ffi::LUA_TTABLE {
            ffi::lua_pushvalue(state, 2);
            ffi::lua_rawget_(state, -2);
            if ffi::lua_type(state, -1) != ffi::LUA_TNIL {
                return 1;
            }
        }
        ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, registry::STRING);
        ffi::lua_pushvalue(state, 2);
        ffi::lua_rawget_(state, -2);
    }
    1
}
