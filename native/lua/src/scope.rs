//! Reading and building Lua values from safe code. Nothing here runs Lua code or raises a Lua error.

use std::ffi::c_int;

use super::raw::{self, Raw};
use super::{ClassId, Held, Key, Opaque, Ref, Shape, Shared, State, Table, Value, ffi, refs};

/// The most entries for which a new list has room at once.
const MAX_PRESIZED: usize = 256;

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
        // SAFETY: the thread is live, and `lua_checkstack` reports failure instead of raising.
        if unsafe { raw::room(self.state) < 8 && ffi::lua_checkstack(self.state, 8) == 0 } {
            std::panic::resume_unwind(Box::new(StackFull));
        }
    }

    /// The value at an absolute index or an upvalue index, which stays in place for the whole scope.
    #[inline]
    pub(super) fn at(self, index: c_int) -> Value<'s> {
        // SAFETY: the index is valid.
        let value = unsafe { raw::at(self.state, index) };
        self.read(value, || index)
    }

    /// A live value. `place` gives an index that holds it, and is asked only for a table or a function.
    #[inline(always)]
    fn read(self, value: Raw, place: impl FnOnce() -> c_int) -> Value<'s> {
        if let Some(number) = value.number() {
            return Value::Number(number);
        }
        match value.kind() {
            ffi::LUA_TNIL => Value::Nil,
            ffi::LUA_TBOOLEAN => Value::Bool(value.is_true()),
            // SAFETY: a string outlives the scope, because the collector does not run during one.
            ffi::LUA_TSTRING => Value::Text(unsafe { value.bytes() }),
            ffi::LUA_TTABLE => Value::Table(Table { scope: self, index: place() }),
            _ => Value::Function(Opaque { scope: self, index: place() }),
        }
    }

    /// A live value that is not on the stack. It is pushed if the result has to point at a place.
    #[inline(always)]
    pub(super) fn bring(self, value: Raw) -> Value<'s> {
        self.read(value, || {
            // SAFETY: there is always room for a few values.
            let index = unsafe {
                raw::push(self.state, value);
                raw::height(self.state)
            };
            self.reserve();
            index
        })
    }

    /// The value just pushed. It is popped unless the result points at its place.
    #[inline]
    pub(super) fn take(self) -> Value<'s> {
        // SAFETY: the caller has pushed a value.
        self.bring(unsafe { raw::pop(self.state) })
    }

    /// A value in Lua's own form, which is good until the scope ends.
    #[inline(always)]
    fn lower(self, value: Value<'_>) -> Raw {
        match value {
            Value::Nil => Raw::NIL,
            Value::Bool(value) => Raw::of_flag(value),
            Value::Number(value) => Raw::of_number(value),
            Value::Text(bytes) => self.string(bytes),
            Value::Key(key) => self.shared.keys[key as usize].get(),
            Value::Table(Table { scope, index }) | Value::Function(Opaque { scope, index }) => {
                assert!(scope.state == self.state, "a value was used outside its scope");
                // SAFETY: a stack index is used only on its own stack.
                unsafe { raw::at(self.state, index) }
            }
        }
    }

    /// The same few names are asked for again and again, and Lua's own table of strings is too large to stay at hand.
    fn string(self, bytes: &[u8]) -> Raw {
        let recent = &self.shared.recent_strings;
        let recent = &recent[(bytes.len() + usize::from(bytes.last().copied().unwrap_or(0))) % recent.len()];
        // SAFETY: the collector has not run since a recent string was made. There is always room for a few values, and
        // the allocator refuses nothing during a scope.
        unsafe {
            if !recent.get().is_short_text() || recent.get().bytes() != bytes {
                ffi::lua_pushlstring(self.state, bytes.as_ptr().cast(), bytes.len());
                recent.set(raw::pop(self.state));
            }
        }
        recent.get()
    }

    #[inline]
    pub(super) fn push(self, value: Value<'_>) {
        // SAFETY: there is always room for a few values.
        unsafe { raw::push(self.state, self.lower(value)) };
    }

    #[inline]
    pub(super) fn push_ref(self, reference: &Ref) {
        assert!(self.shared.refs.owns(reference), "a reference was used on another machine");
        // SAFETY: the reference keeps a value of this machine alive, and there is room.
        unsafe { raw::push(self.state, reference.value) };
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
        // SAFETY: the registry keeps it alive, and there is room.
        unsafe { raw::push(self.state, self.shared.classes[usize::from(class.0)].get()) };
    }

    /// A new table with room for some named fields.
    #[inline]
    pub fn table(self, fields: u8) -> Table<'s> {
        // SAFETY: the allocator refuses nothing during a scope.
        let index = unsafe {
            ffi::lua_createtable(self.state, 0, fields.into());
            raw::height(self.state)
        };
        self.reserve();
        Table { scope: self, index }
    }

    /// A new table with these fields, which is much quicker than setting them one by one.
    #[inline(always)]
    pub fn record<const N: usize>(self, fields: [(Key, Value<'_>); N]) -> Table<'s> {
        let (table, mut used) = (self.table(N as u8), 0);
        for (key, value) in fields {
            assert!(used & (1 << key as u32) == 0, "a key was given twice");
            used |= 1 << key as u32;
            if !value.is_nil() {
                // SAFETY: the table is new and has a node for each key. The keys differ, and are short plain names.
                unsafe { raw::at(self.state, table.index).add_field(self.lower(key.into()), self.lower(value)) };
            }
        }
        table
    }

    /// A new list.
    #[inline]
    pub fn list<V: Into<Value<'s>>>(self, items: impl IntoIterator<Item = V>) -> Table<'s> {
        let items = items.into_iter();
        // SAFETY: the allocator refuses nothing during a scope.
        let index = unsafe {
            ffi::lua_createtable(self.state, items.size_hint().0.min(MAX_PRESIZED) as c_int, 0);
            raw::height(self.state)
        };
        self.reserve();
        let table = Table { scope: self, index };
        items.zip(1u32..).for_each(|(item, index)| _ = table.set(index, item));
        table
    }

    /// A new table that has the members of a class of handles.
    #[inline]
    pub fn handle(self, class: ClassId, fields: u8) -> Table<'s> {
        self.classify(self.table(fields), class)
    }

    /// The same, with one field.
    #[inline]
    pub fn handle_with(self, class: ClassId, key: Key, value: Value<'_>) -> Table<'s> {
        self.classify(self.record([(key, value)]), class)
    }

    #[inline]
    fn classify(self, table: Table<'s>, class: ClassId) -> Table<'s> {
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
                } else if let Some(class) = value.table().and_then(Table::object) {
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
