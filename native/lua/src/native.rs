//! The one way from Lua into Rust.

use std::ffi::c_int;
use std::panic::{self, AssertUnwindSafe};

use super::scope::StackFull;
use super::{Key, Limit, Scope, State, Value, ffi, raw, shared};

/// The machine stack that one callback may use. Library functions keep 8 KB buffers there, and a JVM thread has 1 MB.
const MAX_MACHINE_STACK: usize = 192 << 10;

/// What stands behind the API while Lua code runs.
pub trait Natives {
    /// Runs a method or reads a property, by the number that its class gave it.
    fn member<'s>(&mut self, id: u16, call: &NativeCall<'s>) -> NativeResult<'s>;

    /// What `print` was given, joined by tabs.
    fn print(&mut self, text: &str);

    /// The stream behind `math.random`.
    fn random(&mut self) -> &mut fastrand::Rng;
}

pub type NativeResult<'s> = Result<Value<'s>, Fault>;

/// Why a call from Lua gives no value.
#[derive(Debug)]
pub enum Fault {
    /// Raises this message at the caller's line.
    Error(String),
    /// The argument at this position may compute its fields in a metamethod. The call is made again with a plain copy,
    /// so a method reads its arguments before it acts.
    Computed(usize),
    /// Suspends the running script.
    Yield,
}

impl<T: Into<String>> From<T> for Fault {
    fn from(message: T) -> Self {
        Self::Error(message.into())
    }
}

/// The arguments of a call from Lua.
pub struct NativeCall<'s> {
    pub scope: Scope<'s>,
    /// The stack index of the object whose member this is, or 0.
    this: c_int,
    /// The stack indices before the first argument and of the last.
    skip: c_int,
    top: c_int,
}

impl<'s> NativeCall<'s> {
    /// An argument, counted from 1, after the object itself in a colon call.
    #[inline]
    pub fn arg(&self, position: usize) -> Value<'s> {
        self.index(position).map_or(Value::Nil, |index| self.scope.at(index))
    }

    /// The stack index of an argument that is there.
    #[inline]
    fn index(&self, position: usize) -> Option<c_int> {
        (1..=self.count()).contains(&position).then(|| self.skip + position as c_int)
    }

    #[inline]
    pub fn count(&self) -> usize {
        (self.top - self.skip) as usize
    }

    /// The handle whose member was asked for.
    #[inline]
    pub fn this(&self) -> Value<'s> {
        if self.this == 0 { Value::Nil } else { self.scope.at(self.this) }
    }

    /// The line of the Lua code that made the call.
    pub fn line(&self) -> Option<u32> {
        // SAFETY: the scope's thread is running.
        unsafe { current_line(self.scope.state) }
    }
}

/// The line of the innermost function on a thread that is the module's own, and not a library's.
///
/// # Safety
/// `state` is a live thread.
pub(super) unsafe fn current_line(state: State) -> Option<u32> {
    // SAFETY: `lua_Debug` is plain data that `lua_getstack` fills, and options `S` and `l` neither push nor raise.
    // They leave `source` pointing at a C string.
    unsafe {
        let mut frame: ffi::lua_Debug = std::mem::zeroed();
        (0..32).find_map(|level| {
            let found = ffi::lua_getstack(state, level, &raw mut frame) != 0
                && ffi::lua_getinfo(state, c"Sl".as_ptr(), &raw mut frame) != 0
                && frame.source.cast::<u8>().read() == b'@';
            u32::try_from(frame.currentline).ok().filter(|_| found)
        })
    }
}

/// Raises when the callback has hit a hard limit. `Vm` replaces the error value with an explanation.
///
/// # Safety
/// Called from a C function or a hook, with no Rust value alive that has a destructor.
#[inline]
pub(super) unsafe fn raise_if_tripped(state: State) {
    // SAFETY: as required of the caller. Pushing a boolean allocates nothing.
    unsafe {
        if shared(state).meter.tripped() {
            ffi::lua_checkstack(state, 1);
            ffi::lua_pushboolean(state, 0);
            ffi::lua_error(state);
        }
    }
}

/// Reports a call of a C function to the meter, and raises when the callback has hit a hard limit.
///
/// # Safety
/// As for [`raise_if_tripped`].
#[inline]
pub(super) unsafe fn count_call(state: State) {
    // SAFETY: as required of the caller.
    unsafe {
        if shared(state).meter.count_call() {
            raise_if_tripped(state);
        }
    }
}

/// How the safe part of a C function ended. Unlike a [`Fault`], it has no destructor.
enum Ending<T> {
    Done(T),
    /// The message is on the stack.
    Error,
    /// The stack index of the argument.
    Computed(c_int),
    Yield,
}

/// Runs the safe part of a C function, then raises or yields if it asked to. `this` is the stack index of the object
/// whose member it is, or 0.
///
/// # Safety
/// Called from a C function with no Rust value alive that has a destructor, in `body` or in the caller.
#[inline(always)]
pub(super) unsafe fn protect<T: Copy>(
    state: State,
    this: c_int,
    body: impl Fn(&NativeCall<'_>) -> Result<T, Fault> + Copy,
) -> T {
    // SAFETY: as required of the caller. Everything with a destructor lives and dies inside `catch_unwind`, during which
    // the allocator refuses nothing, so only the lines after it can jump.
    unsafe {
        let shared = shared(state);
        let top = raw::height(state);
        if shared.stack_mark.get().abs_diff((&raw const top).addr()) > MAX_MACHINE_STACK {
            ffi::luaL_error(state, c"stack overflow: calls through library functions nest too deeply".as_ptr());
        }
        let skip = c_int::from(this != 0 && raw::at(state, 1).is_same_object(raw::at(state, this)));
        let call = NativeCall { scope: Scope { state, shared }, this, skip, top };
        loop {
            let error = |message: &str| {
                ffi::lua_settop(state, top);
                ffi::luaL_where(state, 1);
                call.scope.push(message.into());
                Ending::Error
            };
            shared.in_lua.set(false);
            let ending = panic::catch_unwind(AssertUnwindSafe(|| match body(&call) {
                Ok(value) => Ending::Done(value),
                Err(Fault::Error(message)) => error(&message),
                Err(Fault::Computed(position)) => match call.index(position) {
                    Some(index) => Ending::Computed(index),
                    None => error("an argument is missing"),
                },
                Err(Fault::Yield) => Ending::Yield,
            }))
            .unwrap_or_else(|payload| {
                if !payload.is::<StackFull>() {
                    shared.panic.set(Some(payload));
                    shared.meter.trip(Limit::Panic);
                }
                error("stack overflow")
            });
            shared.in_lua.set(true);
            raise_if_tripped(state);
            match ending {
                Ending::Done(value) => return value,
                Ending::Error => {
                    ffi::lua_concat(state, 2);
                    ffi::lua_error(state);
                }
                Ending::Computed(index) => {
                    count_call(state);
                    ffi::lua_settop(state, top);
                    flatten(state, index);
                }
                Ending::Yield => _ = ffi::lua_yieldk(state, 0, 0, None),
            }
        }
    }
}

/// Replaces a table by a plain one with the fields of points and handles, read through its metamethods.
unsafe fn flatten(state: State, index: c_int) {
    // SAFETY: called by `protect` where a jump is harmless, with the 20 free slots of a C function.
    unsafe {
        ffi::lua_createtable(state, 0, 8);
        for name in Key::NAMES {
            ffi::lua_getfield_(state, index, name.as_ptr());
            ffi::lua_setfield(state, -2, name.as_ptr());
        }
        ffi::lua_replace(state, index);
    }
}

/// Runs `body` with the callback's [`Natives`] and returns its value to Lua.
///
/// # Safety
/// As for [`protect`].
#[inline(always)]
pub(super) unsafe fn answer(
    state: State,
    this: c_int,
    body: impl for<'s> Fn(&mut dyn Natives, &NativeCall<'s>) -> NativeResult<'s> + Copy,
) -> c_int {
    // SAFETY: `Vm` lends the pointer for the whole callback, and taking it out of its cell makes this the only use.
    unsafe {
        protect(state, this, |call| {
            let cell = &call.scope.shared.natives;
            let mut natives = cell.take().ok_or("the pet API is not available here")?;
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| body(natives.as_mut(), call)));
            cell.set(Some(natives));
            call.scope.push(outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))?);
            Ok(1)
        })
    }
}
