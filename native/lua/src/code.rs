//! Looking into functions and globals without running any Lua code.

use std::ffi::{c_int, c_void};

use super::{Scope, State, Table, Value, environment, ffi, mark, registry};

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

    /// For each upvalue of a Lua function, a number that only the same variable has; `None` for any other function.
    pub fn variables(self, function: Value<'s>) -> Option<Vec<usize>> {
        self.push(function);
        // SAFETY: `lua_upvalueid` is asked only about upvalues that `lua_getupvalue` has found. All that is pushed is
        // popped.
        unsafe {
            let variable = |index| {
                (!ffi::lua_getupvalue(self.state, -1, index).is_null()).then(|| {
                    ffi::lua_pop(self.state, 1);
                    ffi::lua_upvalueid(self.state, -1, index).addr()
                })
            };
            let variables = is_lua_function(self.state, -1).then(|| (1..).map_while(variable).collect());
            ffi::lua_pop(self.state, 1);
            variables
        }
    }

    /// Makes an upvalue of a Lua function the very variable that another has under the same number, counted from 0.
    pub fn join_upvalue(self, function: Value<'s>, other: Value<'s>, index: u8) {
        self.push(function);
        self.push(other);
        // SAFETY: the upvalues are joined only when both are Lua functions that have one of this number.
        unsafe {
            let (top, number) = (ffi::lua_gettop(self.state), c_int::from(index) + 1);
            let has_it = |at| is_lua_function(self.state, at) && !ffi::lua_getupvalue(self.state, at, number).is_null();
            if has_it(top - 1) && has_it(top) {
                ffi::lua_upvaluejoin(self.state, top - 1, number, top, number);
            }
            ffi::lua_settop(self.state, top - 2);
        }
    }

    /// Assigns to an upvalue of a Lua function, counted from 0.
    pub fn set_upvalue(self, function: Value<'s>, index: u8, value: Value<'s>) {
        self.push(function);
        self.push(value);
        // SAFETY: a raw write, which does nothing when there is no such upvalue. Those of C functions are left alone.
        unsafe {
            let top = ffi::lua_gettop(self.state);
            if is_lua_function(self.state, top - 1) {
                ffi::lua_setupvalue(self.state, top - 1, c_int::from(index) + 1);
            }
            ffi::lua_settop(self.state, top - 2);
        }
    }

    /// A number that no other live table or function has.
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
        behind(self.standard_globals().get(name))
    }

    /// The table behind every module's globals, which must only be read.
    pub fn standard_globals(self) -> Table<'s> {
        // SAFETY: a raw read of the registry.
        unsafe { ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, registry::GLOBALS) };
        self.take().table().expect("the machine has been set up")
    }
}

unsafe fn is_lua_function(state: State, index: c_int) -> bool {
    // SAFETY: the caller has a value at the index.
    unsafe { ffi::lua_type(state, index) == ffi::LUA_TFUNCTION && ffi::lua_iscfunction(state, index) == 0 }
}

/// Among the standard globals, a library is the metatable of its overlays. This gives the library itself.
fn behind(standard: Value<'_>) -> Value<'_> {
    standard.table().and_then(|overlays| overlays.get("__index").table()).map_or(standard, Value::Table)
}

impl<'s> Table<'s> {
    /// Has a module's globals, or one of its libraries, fetch all that they lack. Gives the table that they fetch from;
    /// `None` for any other table.
    pub fn settle(self) -> Option<Self> {
        let source = self.mark(mark::LAZY).table()?;
        // SAFETY: there is room. The only metamethod that runs is `fetch_global`, which could raise only for lack of
        // memory, and the allocator refuses nothing during a scope.
        unsafe { environment::settle(self.scope.state, self.index) };
        Some(source)
    }

    /// The metatable that the module gave it.
    #[inline]
    pub fn own_metatable(self) -> Option<Self> {
        self.metatable().filter(|_| self.class().is_none() && self.mark(mark::LAZY).is_nil())
    }

    /// Exchanges the metatable that the module gave it for another.
    pub fn replace_metatable(self, metatable: Self) {
        if self.own_metatable().is_some() && metatable.get("__gc").is_nil() {
            self.scope.push(metatable.into());
            // SAFETY: a raw write of a table, which gives no object a finalizer.
            unsafe { ffi::lua_setmetatable(self.scope.state, self.index) };
        }
    }

    /// Whether indexing gives nil for a key that the table does not hold itself. False when only Lua could tell.
    #[inline]
    pub fn lacks(self, key: Value<'_>) -> bool {
        self.metatable().is_none() || self.mark(mark::LAZY).table().is_some_and(|source| source.get(key).is_nil())
    }
}
