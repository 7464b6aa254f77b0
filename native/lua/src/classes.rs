//! The API's objects, as Lua sees them.

use std::ffi::{CStr, c_int};

use super::native::{answer, count_call, protect};
use super::raw::Raw;
use super::{Key, State, environment, ffi, mark, raw, registry};

/// A class's position in the list given to [`super::Vm::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassId(pub u8);

/// How a class appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One read-only table that all pets share. Its members act on whichever pet is running.
    Object,
    /// A global table that each module may add to.
    Library,
    /// Plain tables, made by [`super::Scope::handle`], that have the members besides their own fields. Two with the same
    /// `uuid` are equal.
    Handle,
}

/// One member of a class.
#[derive(Clone, Copy, Debug)]
pub enum Entry {
    /// Takes a colon or a dot.
    Method(u16),
    Property(u16),
    /// A flag or a number of an object, which Lua reads without a call. [`super::Vm::store`] sets it, by its position
    /// among all such members.
    Stored,
    /// An object of a class earlier in the list.
    Object(ClassId),
    Text(&'static str),
}

/// A set of members. Their numbers come back in [`super::Natives::member`].
pub struct Class {
    pub name: &'static str,
    pub shape: Shape,
    pub entries: Vec<(&'static str, Entry)>,
    /// The property that is read, with the key as its argument, for a key that is no member.
    pub unknown: Option<u16>,
}

pub(super) unsafe fn push_str(state: State, text: &str) {
    // SAFETY: the caller has room for a value and may be jumped over.
    unsafe { ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len()) };
}

/// Pops a value into a mark on the table below it.
pub(super) unsafe fn set_mark(state: State, mark: c_int) {
    // SAFETY: the caller has a table and a value on top of the stack.
    unsafe { ffi::lua_rawsetp(state, -2, std::ptr::without_provenance(mark as usize)) };
}

/// Sets a field of the table on top to a C function, which takes `upvalues` values from above that table.
pub(super) unsafe fn set_function(state: State, name: &CStr, function: ffi::lua_CFunction, upvalues: c_int) {
    // SAFETY: the caller has the table and the upvalues on top of the stack.
    unsafe {
        ffi::lua_pushcclosure(state, function, upvalues);
        ffi::lua_setfield(state, -2, name.as_ptr());
    }
}

/// Builds a class and leaves it in the registry, or among the globals for a library. Adds the places of its `stored`
/// members, which are in a table that no module can reach and that gains no more fields.
///
/// # Safety
/// Called while the machine is being set up, when the allocator refuses nothing.
pub(super) unsafe fn install(state: State, id: ClassId, class: &Class, stored: &mut Vec<*mut Raw>) {
    // SAFETY: only new tables without metamethods are written to, within the 20 free slots of a new state.
    unsafe {
        let base = ffi::lua_gettop(state);
        let (object, ready, lookup, meta) = (base + 1, base + 2, base + 3, base + 4);
        // With room to spare, a name is found or missed at the first try.
        let room = 4 * class.entries.len() as c_int;
        [0, room, room, 0].into_iter().for_each(|fields| ffi::lua_createtable(state, 0, fields));

        // `lookup` has every member, for `index`. `ready` has those that Lua can fetch without calling into Rust.
        for &(name, entry) in &class.entries {
            push_str(state, name);
            assert!(raw::top(state).is_short_text(), "the name {name} is too long for a member");
            match entry {
                Entry::Method(member) if class.shape != Shape::Handle => bind(state, member.into(), object),
                Entry::Method(member) => ffi::lua_pushnumber(state, -1.0 - f64::from(member)),
                Entry::Property(member) => ffi::lua_pushnumber(state, member.into()),
                Entry::Stored => ffi::lua_pushboolean(state, 0),
                Entry::Object(of) => {
                    ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, registry::CLASSES + c_int::from(of.0))
                }
                Entry::Text(text) => push_str(state, text),
            }
            if ffi::lua_type(state, -1) != ffi::LUA_TNUMBER {
                ffi::lua_pushvalue(state, -2);
                ffi::lua_pushvalue(state, -2);
                ffi::lua_rawset(state, ready);
            }
            ffi::lua_rawset(state, lookup);
        }
        for (name, _) in class.entries.iter().filter(|(_, entry)| matches!(entry, Entry::Stored)) {
            assert_eq!(class.shape, Shape::Object, "only an object can store {name}");
            push_str(state, name);
            stored.push(raw::at(state, ready).place_of(raw::pop(state)));
        }
        if class.shape == Shape::Library {
            push_str(state, class.name);
            ffi::lua_pushvalue(state, ready);
            environment::add_library(state);
            return ffi::lua_settop(state, base);
        }

        ffi::lua_pushboolean(state, 0);
        ffi::lua_setfield(state, meta, c"__metatable".as_ptr());
        ffi::lua_pushnumber(state, id.0.into());
        set_mark(state, mark::CLASS);
        if class.shape == Shape::Object {
            push_str(state, class.name);
            set_mark(state, mark::FROZEN);
            set_function(state, c"__newindex", refuse_write, 0);
            ffi::lua_pushvalue(state, lookup);
            set_function(state, c"__pairs", list_members, 1);
            ffi::lua_pushvalue(state, ready);
            ffi::lua_setfield(state, meta, c"__index".as_ptr());
            ffi::lua_pushvalue(state, meta);
            ffi::lua_setmetatable(state, object);
            ffi::lua_newtable(state);
        } else {
            set_function(state, c"__eq", same_uuid, 0);
        }
        ffi::lua_pushvalue(state, lookup);
        ffi::lua_pushnumber(state, class.unknown.map_or(-1.0, f64::from));
        set_function(state, c"__index", index, 2);
        if class.shape == Shape::Object {
            ffi::lua_setmetatable(state, ready);
            ffi::lua_pushvalue(state, object);
        }
        ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, registry::CLASSES + c_int::from(id.0));
        ffi::lua_settop(state, base);
    }
}

/// Pushes a method tied to the object at `this`.
unsafe fn bind(state: State, member: f64, this: c_int) {
    // SAFETY: the caller has room for two values and may be jumped over.
    unsafe {
        ffi::lua_pushnumber(state, member);
        ffi::lua_pushvalue(state, this);
        ffi::lua_pushcclosure(state, method, 2);
    }
}

unsafe extern "C-unwind" fn method(state: State) -> c_int {
    // SAFETY: a C function with the two upvalues that `bind` gave it, and nothing to drop.
    unsafe {
        count_call(state);
        let member = raw::at(state, ffi::lua_upvalueindex(1)).number().unwrap_or_default() as u16;
        answer(state, ffi::lua_upvalueindex(2), move |natives, call| natives.member(member, call))
    }
}

/// `__index`: the upvalues are the class's `lookup` table and the number of its `unknown` property.
unsafe extern "C-unwind" fn index(state: State) -> c_int {
    // SAFETY: a C function that only Lua's indexing calls, with an object and a key, and nothing to drop.
    unsafe {
        let key = raw::at(state, 2);
        let found = if key.is_short_text() { raw::at(state, ffi::lua_upvalueindex(1)).field(key) } else { Raw::NIL };
        let unknown = || raw::at(state, ffi::lua_upvalueindex(2)).number().filter(|&member| member >= 0.0);
        raw::push(state, found);
        let Some(member) = (if found.kind() == ffi::LUA_TNIL { unknown() } else { found.number() }) else { return 1 };
        if member < 0.0 {
            bind(state, -1.0 - member, 1);
            return 1;
        }
        answer(state, 1, move |natives, call| natives.member(member as u16, call))
    }
}

/// Raises when the first argument is a read-only object.
pub(super) fn check_writable(call: &super::NativeCall<'_>) -> Result<(), super::Fault> {
    match call.arg(1).table().and_then(|table| table.frozen()) {
        Some(name) => Err(format!("{name} is read-only; keep a pet's own values in c.memory").into()),
        None => Ok(()),
    }
}

unsafe extern "C-unwind" fn refuse_write(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe { protect(state, 0, check_writable) };
    0
}

/// `__pairs` of an object: goes over a copy of its members.
unsafe extern "C-unwind" fn list_members(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop. Its upvalue, the class's `lookup` table, never changes.
    unsafe {
        ffi::lua_settop(state, 1);
        ffi::lua_pushcfunction(state, super::base::pairs);
        ffi::lua_newtable(state);
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, ffi::lua_upvalueindex(1)) != 0 {
            ffi::lua_copy(state, -2, -1);
            ffi::lua_pushvalue(state, -1);
            ffi::lua_gettable_(state, 1);
            ffi::lua_rawset(state, 3);
        }
        ffi::lua_call(state, 1, 3);
    }
    3
}

unsafe extern "C-unwind" fn same_uuid(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop.
    unsafe {
        let same = protect(state, 0, |call| {
            let uuid = |position| call.arg(position).table()?.get(Key::Uuid).bytes();
            Ok(uuid(1).is_some() && uuid(1) == uuid(2))
        });
        ffi::lua_pushboolean(state, same.into());
    }
    1
}
