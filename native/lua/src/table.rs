//! Raw access to a table, which calls no metamethod and cannot raise.

use std::ffi::c_int;

use super::{ClassId, Scope, Shape, Value, ffi, mark, raw};

/// A table on the stack.
#[derive(Clone, Copy)]
pub struct Table<'s> {
    pub(super) scope: Scope<'s>,
    pub(super) index: c_int,
}

impl<'s> Table<'s> {
    /// A field, without metamethods.
    #[inline(always)]
    pub fn get<'k>(self, key: impl Into<Value<'k>>) -> Value<'s> {
        let key = key.into();
        let Value::Key(key) = key else { return self.get_any(key) };
        let (scope, key) = (self.scope, self.scope.shared.keys[key as usize].get());
        // SAFETY: the index holds a table, and the key is a short string that the registry keeps.
        scope.bring(unsafe { raw::at(scope.state, self.index).field(key) })
    }

    fn get_any(self, key: Value<'_>) -> Value<'s> {
        self.scope.push(key);
        // SAFETY: a raw read of a table, with the key on top.
        unsafe { ffi::lua_rawget_(self.scope.state, self.index) };
        self.scope.take()
    }

    /// A field of this table, or of the tables that it inherits from through `__index`.
    pub fn inherited(self, key: &str) -> Value<'s> {
        let parent = |table: &Self| table.metatable()?.get("__index").table();
        let (mut table, mut value) = (self, self.get(key));
        for _ in 0..8 {
            let Some(next) = value.is_nil().then(|| parent(&table)).flatten() else { break };
            (table, value) = (next, next.get(key));
        }
        value
    }

    /// Sets a field, without metamethods.
    #[inline]
    pub fn set<'k, 'v>(self, key: impl Into<Value<'k>>, value: impl Into<Value<'v>>) -> Self {
        let key = key.into();
        assert!(!matches!(key, Value::Nil) && !key.number().is_some_and(f64::is_nan), "not a key");
        self.scope.push(key);
        self.scope.push(value.into());
        // SAFETY: a raw write with a valid key; the allocator refuses nothing during a scope.
        unsafe { ffi::lua_rawset(self.scope.state, self.index) };
        self
    }

    /// What `rawlen` gives.
    #[inline]
    pub fn length(self) -> usize {
        // SAFETY: the index holds a table.
        unsafe { ffi::lua_rawlen(self.scope.state, self.index) }
    }

    /// All keys and values in no fixed order; `None` when there are more than `most`.
    pub fn entries(self, most: usize) -> Option<Vec<(Value<'s>, Value<'s>)>> {
        let (scope, mut entries, mut key) = (self.scope, Vec::new(), Value::Nil);
        loop {
            scope.push(key);
            // SAFETY: the key is nil or the one just found, and the table has not changed since.
            if unsafe { ffi::lua_next(scope.state, self.index) } == 0 {
                return Some(entries);
            }
            if entries.len() == most {
                // SAFETY: drops the key and the value just found, for which no room has been reserved.
                unsafe { ffi::lua_pop(scope.state, 2) };
                return None;
            }
            // SAFETY: reads the height of the stack, on which `lua_next` left a key and a value.
            let top = unsafe { ffi::lua_gettop(scope.state) };
            scope.reserve();
            key = scope.at(top - 1);
            entries.push((key, scope.at(top)));
        }
    }

    /// Whether the module gave this table a metatable.
    #[inline]
    pub fn has_own_metatable(self) -> bool {
        self.metatable().is_some() && self.class().is_none()
    }

    /// A number that no other live table has.
    #[inline]
    pub fn identity(self) -> usize {
        // SAFETY: the index holds a table.
        unsafe { ffi::lua_topointer(self.scope.state, self.index).addr() }
    }

    #[inline]
    pub(super) fn metatable(self) -> Option<Self> {
        let state = self.scope.state;
        // SAFETY: raw reads of a table. The second pushes the metatable.
        let found =
            unsafe { raw::at(state, self.index).has_metatable() && ffi::lua_getmetatable(state, self.index) != 0 };
        found.then(|| self.scope.take().table())?
    }

    /// One of the sandbox's marks. They sit under a light userdata key, which no module can make.
    #[inline]
    pub(super) fn mark(self, mark: c_int) -> Value<'s> {
        let Some(meta) = self.metatable() else { return Value::Nil };
        // SAFETY: a raw read of a table.
        unsafe { ffi::lua_rawgetp_(self.scope.state, meta.index, std::ptr::without_provenance(mark as usize)) };
        self.scope.take()
    }

    /// The name of a read-only object.
    #[inline]
    pub fn frozen(self) -> Option<&'s str> {
        self.mark(mark::FROZEN).str()
    }

    /// The class of a read-only object.
    #[inline]
    pub fn object(self) -> Option<ClassId> {
        let shared = self.scope.shared;
        // SAFETY: the index is valid.
        let this = unsafe { raw::at(self.scope.state, self.index) };
        let class = shared.classes.iter().position(|class| class.get().is_same_object(this))?;
        (shared.shapes[class] == Shape::Object).then_some(ClassId(class as u8))
    }

    /// The class of an object or a handle.
    #[inline]
    pub fn class(self) -> Option<ClassId> {
        self.mark(mark::CLASS).number().map(|class| ClassId(class as u8))
    }
}
