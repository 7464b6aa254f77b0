//! Compiling a module's text, once for all pets.

use std::ffi::{CString, c_char, c_void};
use std::time::Duration;

use cpu_time::ThreadTime;

use super::{Failure, Limit, Ref, Scope, State, ffi};

/// Lua's compiler needs quadratic time for some inputs, such as a megabyte of `a or b or …`.
const MAX_COMPILE_TIME: Duration = Duration::from_millis(250);

/// Feeds the compiler a little at a time, and ends the text early when time is up.
struct Reader<'a> {
    rest: &'a [u8],
    started: Option<ThreadTime>,
    timed_out: bool,
}

unsafe extern "C-unwind" fn read(_: State, data: *mut c_void, size: *mut usize) -> *const c_char {
    // SAFETY: `data` is the `Reader` that `load` passed, and `size` is Lua's place for the length.
    let (reader, size) = unsafe { (&mut *data.cast::<Reader<'_>>(), &mut *size) };
    reader.timed_out |= reader.started.and_then(|at| at.try_elapsed().ok()).is_some_and(|time| time > MAX_COMPILE_TIME);
    let (piece, rest) = reader.rest.split_at(if reader.timed_out { 0 } else { reader.rest.len().min(1024) });
    reader.rest = rest;
    *size = piece.len();
    piece.as_ptr().cast()
}

/// Pushes the compiled text. Binary chunks are refused.
fn load(scope: Scope<'_>, name: &str, text: &str) -> Result<(), Failure> {
    let name = CString::new(name).unwrap_or_default();
    let mut reader = Reader { rest: text.as_bytes(), started: ThreadTime::try_now().ok(), timed_out: false };
    // SAFETY: `lua_load` is a protected call, and everything that it is given outlives it.
    let status = unsafe { ffi::lua_load(scope.state, read, (&raw mut reader).cast(), name.as_ptr(), c"t".as_ptr()) };
    if reader.timed_out {
        let message = format!("takes more than {} ms to compile; make it shorter", MAX_COMPILE_TIME.as_millis());
        return Err(Failure { limit: Some(Limit::Time), line: None, message });
    }
    if status == ffi::LUA_OK { Ok(()) } else { Err(Failure::raised(scope.take(), None)) }
}

/// Compiles a text into a function that takes its globals and runs it. `name` is `@` and the path of a module, or `=`
/// and that of other code.
pub(super) fn compile(scope: Scope<'_>, name: &str, text: &str) -> Result<Ref, Failure> {
    let comment = if text.starts_with('#') { "--" } else { "" };
    // The text is first compiled alone: errors then speak of the author's code, and it cannot close the wrapper early.
    load(scope, name, &format!("{comment}{text}"))?;
    load(scope, name, &format!("return function(_ENV, ...) {comment}{text}\nend"))?;
    // SAFETY: a protected call of the chunk on top, which only makes a closure. It needs no hook, and must not meet one
    // that the last callback left armed.
    let status = unsafe {
        ffi::lua_sethook(scope.state, None, 0, 0);
        ffi::lua_pcall(scope.state, 0, 1, 0)
    };
    let result = scope.take();
    if status == ffi::LUA_OK { Ok(scope.keep(result)) } else { Err(Failure::raised(result, None)) }
}
