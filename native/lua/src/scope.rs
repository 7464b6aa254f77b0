//! Reading and building Lua values from safe code. Nothing here runs Lua code or raises a Lua error.

use std::ffi::c_int;

use super::{ClassId, Held, Opaque, Ref, Shape, Shared, State, Table, Value, ffi, refs, registry};

/// A stretch of Rust code with access to Lua's stack. Its tables and strings are valid until it ends.
#[derive(Clone, Copy)]
pub struct Scope<'s> {
    pub(super) state: State,
    pub(super) shared: &'s Shared,
}

/// What a [`Scope`] unwinds with when Lua's stack is full. It becomes an ordinary Lua error.
pub(super) struct StackFull;

impl<'s> Scope<'s> {
    /// Makes room for one value that stays, and for the few that any operation here needs in passing.
    #[inline]
    pub(super) fn reserve(self) {
        // SAFETY: `lua_checkstack` reports failure instead of raising.
        if unsafe { ffi::lua_checkstack(self.state, 8) } == 0 {
            std::panic::resume_unwind(Box::new(StackFull));
        }
    }

    /// The value at an absolute index or an upvalue index, which stays in place for the whole scope.
    #[inline]
    pub(super) fn at(self, index: c_int) -> Value<'s> {
        // SAFETY: the index is valid. A string outlives the scope, because the collector does not run during one.
        unsafe {
            match ffi::lua_type(self.state, index) {
                ffi::LUA_TBOOLEAN => Value::Bool(ffi::lua_toboolean(self.state, index) != 0),
                ffi::LUA_TNUMBER => Value::Number(ffi::lua_tonumber(self.state, index)),
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let bytes = ffi::lua_tolstring(self.state, index, &raw mut length);
                    Value::Text(std::slice::from_raw_parts(bytes.cast(), length))
                }
                ffi::LUA_TTABLE => Value::Table(Table { scope: self, index }),
                ffi::LUA_TNIL | ffi::LUA_TNONE => Value::Nil,
                _ => Value::Function(Opaque { scope: self, index }),
            }
        }
    }

    /// The value just pushed. It is popped unless the result points at its place.
    #[inline]
    pub(super) fn take(self) -> Value<'s> {
        // SAFETY: the caller has pushed a value.
        let value = self.at(unsafe { ffi::lua_gettop(self.state) });
        if matches!(value, Value::Table(_) | Value::Function(_)) {
            self.reserve();
        } else {
            // SAFETY: the same value is still on top.
            unsafe { ffi::lua_pop(self.state, 1) };
        }
        value
    }

    #[inline]
    pub(super) fn push(self, value: Value<'_>) {
        // SAFETY: there is always room for a few values, and a stack index is used only on its own stack.
        unsafe {
            match value {
                Value::Nil => ffi::lua_pushnil(self.state),
                Value::Bool(value) => ffi::lua_pushboolean(self.state, value.into()),
                Value::Number(value) => ffi::lua_pushnumber(self.state, value),
                Value::Text(bytes) => _ = ffi::lua_pushlstring(self.state, bytes.as_ptr().cast(), bytes.len()),
                Value::Key(key) => ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, registry::KEYS + key as c_int),
                Value::Table(Table { scope, index }) | Value::Function(Opaque { scope, index }) => {
                    assert_eq!(scope.state, self.state, "a value was used outside its scope");
                    ffi::lua_pushvalue(self.state, index);
                }
            }
        }
    }

    #[inline]
    pub(super) fn push_ref(self, reference: &Ref) {
        assert!(self.shared.refs.owns(reference), "a reference was used on another machine");
        // SAFETY: the slot is this machine's, and there is room.
        unsafe { refs::push(self.state, reference.slot) };
    }

    #[inline]
    pub(super) fn push_held(self, held: &Held) {
        match held {
            Held::Nil => self.push(Value::Nil),
            Held::Bool(value) => self.push(Value::Bool(*value)),
            Held::Number(value) => self.push(Value::Number(*value)),
            Held::Text(text) => self.push(Value::Text(text.as_bytes())),
            Held::Object(class) => self.push_class(*class, Shape::Object),
            Held::Ref(reference) => self.push_ref(reference),
        }
    }

    /// Pushes an object, or the metatable of a class of handles.
    #[inline]
    fn push_class(self, class: ClassId, shape: Shape) {
        assert!(self.shared.shapes.get(usize::from(class.0)) == Some(&shape), "no such class");
        // SAFETY: a raw read of the registry.
        unsafe { ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, registry::CLASSES + c_int::from(class.0)) };
    }

    /// A new table with room for some named fields.
    #[inline]
    pub fn table(self, fields: u8) -> Table<'s> {
        // SAFETY: the allocator refuses nothing during a scope.
        let index = unsafe {
            ffi::lua_createtable(self.state, 0, fields.into());
            ffi::lua_gettop(self.state)
        };
        self.reserve();
        Table { scope: self, index }
    }

    /// A new list.
    #[inline]
    pub fn list<V: Into<Value<'s>>>(self, items: impl IntoIterator<Item = V>) -> Table<'s> {
        let table = self.table(0);
        items.into_iter().zip(1u32..).for_each(|(item, index)| _ = table.set(index, item));
        table
    }

    /// A new table that has the members of a class of handles.
    #[inline]
    pub fn handle(self, class: ClassId, fields: u8) -> Table<'s> {
        let table = self.table(fields);
        self.push_class(class, Shape::Handle);
        // SAFETY: such a class's entry in the registry is a table.
        unsafe { ffi::lua_setmetatable(self.state, table.index) };
        table
    }

    /// A copy of some text that lasts for this scope.
    #[inline]
    pub fn text(self, text: &str) -> Value<'s> {
        self.push(Value::Text(text.as_bytes()));
        self.take()
    }

    /// One of the API's read-only objects.
    #[inline]
    pub fn object(self, class: ClassId) -> Value<'s> {
        self.open(&Held::Object(class))
    }

    /// Brings a kept value into this scope.
    #[inline]
    pub fn open(self, held: &Held) -> Value<'s> {
        self.push_held(held);
        self.take()
    }

    #[inline]
    pub fn open_ref(self, reference: &Ref) -> Value<'s> {
        self.push_ref(reference);
        self.take()
    }

    /// Keeps any value beyond this scope.
    #[inline]
    pub fn keep(self, value: impl Into<Value<'s>>) -> Ref {
        self.push(value.into());
        // SAFETY: a value is on top, there is room, and the allocator refuses nothing during a scope.
        unsafe { refs::pop(self.state, self.shared) }
    }

    /// Keeps a value beyond this scope, by copy where that is cheap.
    #[inline]
    pub fn hold(self, value: Value<'s>) -> Held {
        match value {
            Value::Nil => Held::Nil,
            Value::Bool(value) => Held::Bool(value),
            Value::Number(value) => Held::Number(value),
            _ => {
                if let Some(text) = value.word() {
                    Held::Text(text.into())
                } else if let Some(class) =
                    value.table().filter(|table| table.frozen().is_some()).and_then(Table::class)
                {
                    Held::Object(class)
                } else {
                    Held::Ref(self.keep(value))
                }
            }
        }
    }

    /// Counts work toward the running callback's limits, in nominal nanoseconds.
    #[inline]
    pub fn charge(self, nanos: u64) {
        self.shared.meter.charge(nanos);
    }
}
