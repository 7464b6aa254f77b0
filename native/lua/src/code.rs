//! Looking into functions and globals without running any Lua code.

use std::ffi::{c_int, c_void};

use super::{Scope, State, Table, Value, ffi, mark, registry};

unsafe extern "C-unwind" fn append(_: State, piece: *const c_void, size: usize, data: *mut c_void) -> c_int {
    if size > 0 {
        // SAFETY: `data` is the vector that `bytecode` passed, and Lua gives `size` readable bytes.
        unsafe { (*data.cast::<Vec<u8>>()).extend_from_slice(std::slice::from_raw_parts(piece.cast(), size)) };
    }
    0
}

impl<'s> Scope<'s> {
    /// A function as `string.dump` would write it; `None` unless it is written in Lua.
    pub fn bytecode(self, function: Value<'s>) -> Option<&'s [u8]> {
        let mut bytes = Vec::<u8>::new();
        self.push(function);
        // SAFETY: dumps and pops the value just pushed. A dump allocates nothing in Lua, and cannot raise.
        let status = unsafe {
            let status = ffi::lua_dump_(self.state, append, (&raw mut bytes).cast());
            ffi::lua_pop(self.state, 1);
            status
        };
        self.push(Value::Text(&bytes));
        self.take().bytes().filter(|_| status == 0)
    }

    /// What an upvalue of a function holds now, counted from 0.
    pub fn upvalue(self, function: Value<'s>, index: u8) -> Value<'s> {
        self.push(function);
        // SAFETY: a raw read, which pushes a value when there is such an upvalue. One value is left in any case.
        unsafe {
            if ffi::lua_getupvalue(self.state, -1, c_int::from(index) + 1).is_null() {
                ffi::lua_pushnil(self.state);
            }
            ffi::lua_replace(self.state, -2);
        }
        self.take()
    }

    /// A number that no other live function has.
    pub fn identity(self, function: Value<'s>) -> usize {
        self.push(function);
        // SAFETY: reads and pops the value just pushed.
        unsafe {
            let address = ffi::lua_topointer(self.state, -1).addr();
            ffi::lua_pop(self.state, 1);
            address
        }
    }

    /// A global as every module first finds it. A library comes as the shared table, which must only be read.
    pub fn standard(self, name: &str) -> Value<'s> {
        // SAFETY: a raw read of the registry.
        unsafe { ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, registry::GLOBALS) };
        self.take().table().map_or(Value::Nil, |globals| behind(globals.get(name)))
    }
}

/// Among the standard globals, a library is the metatable of its overlays. This gives the library itself.
fn behind(standard: Value<'_>) -> Value<'_> {
    standard.table().and_then(|overlays| overlays.get("__index").table()).map_or(standard, Value::Table)
}

impl<'s> Table<'s> {
    /// A field, also one that a module's globals or one of its libraries has yet to fetch.
    pub fn fetch(self, key: &[u8]) -> Value<'s> {
        match (self.get(Value::Text(key)), self.mark(mark::LAZY)) {
            (Value::Nil, Value::Table(source)) => behind(source.get(Value::Text(key))),
            (value, _) => value,
        }
    }
}
