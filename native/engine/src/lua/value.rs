//! Reading and building Lua values from safe code. Nothing here runs Lua code or raises a Lua error.

use std::ffi::c_int;

use super::{ClassId, Held, Ref, Shape, Shared, State, ffi, mark, refs, registry};

/// A stretch of Rust code with access to Lua's stack. Its tables and strings are valid until it ends.
#[derive(Clone, Copy)]
pub struct Scope<'s> {
    pub(super) state: State,
    pub(super) shared: &'s Shared,
}

/// A table on the stack.
#[derive(Clone, Copy)]
pub struct Table<'s> {
    scope: Scope<'s>,
    index: c_int,
}

/// A value on the stack that safe code can only pass on.
#[derive(Clone, Copy)]
pub struct Opaque<'s> {
    scope: Scope<'s>,
    index: c_int,
}

/// A Lua value.
#[derive(Clone, Copy)]
pub enum Value<'s> {
    Nil,
    Bool(bool),
    Number(f64),
    Text(&'s [u8]),
    Table(Table<'s>),
    Function(Opaque<'s>),
    /// Only written, never read: a string that Lua has ready.
    Key(Key),
}

/// Strings that are needed too often to hash each time.
#[derive(Clone, Copy)]
pub enum Key {
    X,
    Y,
    Z,
    Yaw,
    Pitch,
    World,
    Uuid,
}

impl Key {
    pub(super) const NAMES: [&'static std::ffi::CStr; 7] = [c"x", c"y", c"z", c"yaw", c"pitch", c"world", c"uuid"];
}

/// What a [`Scope`] unwinds with when Lua's stack is full. It becomes an ordinary Lua error.
pub(super) struct StackFull;

impl<'s> Scope<'s> {
    /// Makes room for one value that stays, and for the few that any operation here needs in passing.
    fn reserve(self) {
        // SAFETY: `lua_checkstack` reports failure instead of raising.
        if unsafe { ffi::lua_checkstack(self.state, 8) } == 0 {
            std::panic::resume_unwind(Box::new(StackFull));
        }
    }

    /// The value at an absolute index or an upvalue index, which stays in place for the whole scope.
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

    pub(super) fn push_ref(self, reference: &Ref) {
        assert!(self.shared.refs.owns(reference), "a reference was used on another machine");
        // SAFETY: the slot is this machine's, and there is room.
        unsafe { refs::push(self.state, reference.slot) };
    }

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
    fn push_class(self, class: ClassId, shape: Shape) {
        assert!(self.shared.shapes.get(usize::from(class.0)) == Some(&shape), "no such class");
        // SAFETY: a raw read of the registry.
        unsafe { ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, registry::CLASSES + c_int::from(class.0)) };
    }

    /// A new table with room for some named fields.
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
    pub fn list<V: Into<Value<'s>>>(self, items: impl IntoIterator<Item = V>) -> Table<'s> {
        let table = self.table(0);
        items.into_iter().zip(1u32..).for_each(|(item, index)| _ = table.set(index, item));
        table
    }

    /// A new table that has the members of a class of handles.
    pub fn handle(self, class: ClassId, fields: u8) -> Table<'s> {
        let table = self.table(fields);
        self.push_class(class, Shape::Handle);
        // SAFETY: such a class's entry in the registry is a table.
        unsafe { ffi::lua_setmetatable(self.state, table.index) };
        table
    }

    /// A copy of some text that lasts for this scope.
    pub fn text(self, text: &str) -> Value<'s> {
        self.push(Value::Text(text.as_bytes()));
        self.take()
    }

    /// One of the API's read-only objects.
    pub fn object(self, class: ClassId) -> Value<'s> {
        self.open(&Held::Object(class))
    }

    /// Brings a kept value into this scope.
    pub fn open(self, held: &Held) -> Value<'s> {
        self.push_held(held);
        self.take()
    }

    pub fn open_ref(self, reference: &Ref) -> Value<'s> {
        self.push_ref(reference);
        self.take()
    }

    /// Keeps any value beyond this scope.
    pub fn keep(self, value: impl Into<Value<'s>>) -> Ref {
        self.push(value.into());
        // SAFETY: a value is on top, there is room, and the allocator refuses nothing during a scope.
        unsafe { refs::pop(self.state, self.shared) }
    }

    /// Keeps a value beyond this scope, by copy where that is cheap.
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
    pub fn charge(self, nanos: u64) {
        self.shared.meter.charge(nanos);
    }
}

impl<'s> Table<'s> {
    /// A field, without metamethods.
    pub fn get<'k>(self, key: impl Into<Value<'k>>) -> Value<'s> {
        self.scope.push(key.into());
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
    pub fn has_own_metatable(self) -> bool {
        self.metatable().is_some() && self.class().is_none()
    }

    /// A number that no other live table has.
    pub fn identity(self) -> usize {
        // SAFETY: the index holds a table.
        unsafe { ffi::lua_topointer(self.scope.state, self.index).addr() }
    }

    pub(super) fn metatable(self) -> Option<Self> {
        // SAFETY: a raw read, which pushes the metatable when there is one.
        (unsafe { ffi::lua_getmetatable(self.scope.state, self.index) } != 0).then(|| self.scope.take().table())?
    }

    /// One of the sandbox's marks. They sit under a light userdata key, which no module can make.
    pub(super) fn mark(self, mark: c_int) -> Value<'s> {
        let Some(meta) = self.metatable() else { return Value::Nil };
        // SAFETY: a raw read of a table.
        unsafe { ffi::lua_rawgetp_(self.scope.state, meta.index, std::ptr::without_provenance(mark as usize)) };
        self.scope.take()
    }

    /// The name of a read-only object.
    pub fn frozen(self) -> Option<&'s str> {
        self.mark(mark::FROZEN).str()
    }

    /// The class of an object or a handle.
    pub fn class(self) -> Option<ClassId> {
        self.mark(mark::CLASS).number().map(|class| ClassId(class as u8))
    }
}

impl<'s> Value<'s> {
    pub fn is_nil(self) -> bool {
        matches!(self, Self::Nil)
    }

    pub fn is_truthy(self) -> bool {
        !matches!(self, Self::Nil | Self::Bool(false))
    }

    pub fn number(self) -> Option<f64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn bytes(self) -> Option<&'s [u8]> {
        if let Self::Text(bytes) = self { Some(bytes) } else { None }
    }

    /// A string that is valid UTF-8.
    pub fn str(self) -> Option<&'s str> {
        std::str::from_utf8(self.bytes()?).ok()
    }

    /// A string that is fit to be a name: UTF-8, and at most 200 bytes.
    pub fn word(self) -> Option<&'s str> {
        self.bytes().filter(|bytes| bytes.len() <= 200).and(Some(self)).and_then(Self::str)
    }

    pub fn table(self) -> Option<Table<'s>> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// A string, or a number written as Lua writes it.
    pub fn spelled(self, scope: Scope<'s>) -> Option<&'s [u8]> {
        let Self::Number(_) = self else { return self.bytes() };
        scope.push(self);
        // SAFETY: converts the number on top in place; the allocator refuses nothing during a scope.
        unsafe { ffi::lua_tolstring(scope.state, -1, std::ptr::null_mut()) };
        scope.take().bytes()
    }

    /// A number, or a string that Lua's arithmetic would take for one.
    pub fn coerced(self, scope: Scope<'s>) -> Option<f64> {
        let Self::Text(_) = self else { return self.number() };
        let mut converted = 0;
        scope.push(self);
        // SAFETY: reads and pops the string just pushed.
        let number = unsafe {
            let number = ffi::lua_tonumberx(scope.state, -1, &raw mut converted);
            ffi::lua_pop(scope.state, 1);
            number
        };
        (converted != 0).then_some(number)
    }

    /// What Lua's `type` gives.
    pub fn type_name(self) -> &'static str {
        match self {
            Self::Nil => "nil",
            Self::Bool(_) => "boolean",
            Self::Number(_) => "number",
            Self::Text(_) | Self::Key(_) => "string",
            Self::Table(_) => "table",
            Self::Function(_) => "function",
        }
    }

    /// The value as an error message shows it.
    pub fn describe(self) -> String {
        match self {
            Self::Nil => "nil".into(),
            Self::Bool(value) => value.to_string(),
            Self::Number(value) if value.abs() >= 1e15 && value.is_finite() => format!("{value:e}"),
            Self::Number(value) => value.to_string(),
            Self::Text(bytes) if bytes.len() <= 60 => format!("'{}'", String::from_utf8_lossy(bytes)),
            _ => format!("a {}", self.type_name()),
        }
    }
}

macro_rules! value_from {
    ($($from:ty => |$value:ident| $into:expr;)*) => {$(
        impl<'s> From<$from> for Value<'s> {
            fn from($value: $from) -> Self {
                $into
            }
        }
    )*};
}

value_from! {
    () => |_unit| Value::Nil;
    bool => |value| Value::Bool(value);
    f64 => |value| Value::Number(value);
    f32 => |value| Value::Number(value.into());
    u32 => |value| Value::Number(value.into());
    u64 => |value| Value::Number(value as f64);
    &'s str => |value| Value::Text(value.as_bytes());
    Table<'s> => |value| Value::Table(value);
    Key => |value| Value::Key(value);
}

impl<'s, T: Into<Value<'s>>> From<Option<T>> for Value<'s> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Value::Nil, Into::into)
    }
}
