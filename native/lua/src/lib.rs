//! The Lua 5.2 machine, its sandbox and its limits. It knows nothing of pets, and has all the `unsafe` that running them takes.
//!
//! A Lua error is a `longjmp`, which must never pass a Rust value with a destructor. Three rules keep that so:
//!
//! 1. Safe code sees Lua only through [`Scope`] and [`Table`], whose operations are raw and cannot raise: they call no
//!    metamethod, and the allocator refuses nothing while Rust code runs.
//! 2. C functions run their safe part inside `native::protect`, and raise only after it has returned.
//! 3. The collector is stopped. It steps only in [`Vm::collect`], when no [`Scope`] is alive.
#![allow(unsafe_code)]

mod base;
mod charge;
mod classes;
mod code;
mod environment;
mod guards;
mod heap;
mod ledger;
mod libraries;
mod locale;
mod meter;
mod native;
mod order;
mod pattern;
mod prices;
mod raw;
mod refs;
mod scope;
mod source;
mod stopwatch;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod vm;

pub use charge::Charge;
pub use classes::{Class, ClassId, Entry, Shape};
pub use libraries::{LIBRARY_FOLDER, Libraries};
pub use locale::InLocale;
pub use meter::{CALLBACK_COST, Limit, Limits};
pub use native::{Fault, NativeCall, NativeResult, Natives};
pub use refs::{Held, Ref};
pub use scope::Scope;
pub use table::Table;
pub use value::{Key, Opaque, Value};
pub use vm::{Failure, Sandbox, Step, Thread, Vm};

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ptr::NonNull;
use std::rc::Weak;

use mlua_sys as ffi;

type State = *mut ffi::lua_State;

/// What C functions need to know of their machine. It is the allocator's user data, so any Lua thread leads to it.
struct Shared {
    this: Weak<Self>,
    heap: RefCell<heap::Heap>,
    meter: meter::Meter,
    refs: refs::Refs,
    /// By class.
    shapes: Vec<Shape>,
    /// Every run must be the same: keys are visited in a fixed order, and collections are never left half done.
    repeatable: Cell<bool>,
    /// The API behind the running callback. Empty outside a callback, and while one of its functions runs.
    natives: Cell<Option<NonNull<dyn Natives>>>,
    /// Lua code is running, with no Rust frame between it and a protected call, so an allocation may be refused.
    in_lua: Cell<bool>,
    /// The running code has printed, or has seen something that could differ on another run: a random number, the
    /// number of a table, or the order of its keys.
    varied: Cell<bool>,
    /// The strings of [`Key`], and what the registry has for each class. The registry keeps them alive.
    keys: [Cell<raw::Raw>; Key::NAMES.len()],
    classes: Vec<Cell<raw::Raw>>,
    /// Strings that Rust has made since the collector last ran, or nil.
    recent_strings: [Cell<raw::Raw>; 16],
    /// The running module's globals.
    globals: Cell<raw::Raw>,
    /// A machine stack address near the start of the running callback.
    stack_mark: Cell<usize>,
    /// The line at which the last error was raised.
    error_line: Cell<Option<u32>>,
    /// A panic caught on its way into C, to be resumed once Lua has returned.
    panic: Cell<Option<Box<dyn Any + Send>>>,
}

/// The machine that `state` belongs to.
///
/// # Safety
/// `state` is a thread of a live [`Vm`], and the reference is not kept beyond the current call.
#[inline(always)]
unsafe fn shared<'a>(state: State) -> &'a Shared {
    // SAFETY: `Vm::new` made a `Shared` the allocator's user data, and keeps it until the state is closed.
    unsafe { &*raw::user_data(state).cast::<Shared>() }
}

/// Fixed places in Lua's registry, after the two that Lua itself uses.
mod registry {
    use std::ffi::c_int;

    /// The table behind every module's globals.
    pub const GLOBALS: c_int = 3;
    /// The metatable of every module's globals.
    pub const GLOBALS_META: c_int = 4;
    /// The real `string` library.
    pub const STRING: c_int = 5;
    /// The first cached [`super::Key`].
    pub const KEYS: c_int = 6;
    /// The first class: a singleton itself, or the metatable of handles.
    pub const CLASSES: c_int = 32;
    /// The first page of references.
    pub const PAGES: c_int = 64;
}

/// Marks on the metatables that the sandbox makes. Modules never get hold of these metatables.
mod mark {
    use std::ffi::c_int;

    /// On a read-only object's metatable: its name.
    pub const FROZEN: c_int = 1;
    /// On the metatable of a table that fills itself on demand: the table that it fills itself from.
    pub const LAZY: c_int = 2;
    /// On the metatable of an object or a handle: its class.
    pub const CLASS: c_int = 3;
}
