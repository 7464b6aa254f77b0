//! Guards on library functions, whose work no instruction count sees. Each pays for the call before Lua's own function
//! makes it.

use std::ffi::{CStr, c_int};

use super::classes::{check_writable, set_function};
use super::native::protect;
use super::pattern::{self, Reach};
use super::{Call, Fault, Limit, State, base, environment, ffi, heap};

/// The most values that one library call may return.
const MAX_RESULTS: c_int = 8000;
/// Nominal nanoseconds.
const BYTE_COST: u64 = 2;
const ELEMENT_COST: u64 = 20;
const MATCH_STEP_COST: u64 = 10;

type Check = fn(&Call<'_>) -> Result<(), Fault>;

/// What happens to the arguments after the check.
#[derive(Clone, Copy, PartialEq)]
enum Prepare {
    Nothing,
    /// The first is a table that will be read or changed raw.
    Settle,
    /// Tables and functions are about to be shown as text.
    Spell,
    /// The second is an order function, or stands for `<`.
    MeterComparisons,
}

const GUARDS: [(&str, &CStr, Check, Prepare); 23] = [
    ("_G", c"getmetatable", free, Prepare::Settle),
    ("_G", c"next", varies, Prepare::Settle),
    ("_G", c"rawget", free, Prepare::Settle),
    ("_G", c"rawset", check_writable, Prepare::Nothing),
    ("_G", c"setmetatable", metatable, Prepare::Settle),
    ("_G", c"tonumber", by_length, Prepare::Nothing),
    ("string", c"byte", free, Prepare::Nothing),
    ("string", c"char", by_length, Prepare::Nothing),
    ("string", c"find", find, Prepare::Nothing),
    ("string", c"format", format, Prepare::Spell),
    ("string", c"gmatch", |call| search(call, Reach::All { anchors: false }, 0), Prepare::Nothing),
    ("string", c"gsub", gsub, Prepare::Nothing),
    ("string", c"lower", by_length, Prepare::Nothing),
    ("string", c"match", |call| search(call, Reach::First { from: start(call) }, 0), Prepare::Nothing),
    ("string", c"rep", rep, Prepare::Nothing),
    ("string", c"reverse", by_length, Prepare::Nothing),
    ("string", c"upper", by_length, Prepare::Nothing),
    ("table", c"concat", concat, Prepare::Nothing),
    ("table", c"insert", |call| shift(call, 3), Prepare::Nothing),
    ("table", c"pack", by_length, Prepare::Nothing),
    ("table", c"remove", |call| shift(call, 2), Prepare::Nothing),
    ("table", c"sort", check_writable, Prepare::MeterComparisons),
    ("table", c"unpack", free, Prepare::Nothing),
];

/// Wraps the guarded functions of the library on top of the stack.
pub(super) unsafe fn install(state: State, library: &str) {
    for (number, &(_, name, ..)) in GUARDS.iter().enumerate().filter(|(_, guard)| guard.0 == library) {
        // SAFETY: the caller is setting the machine up.
        unsafe {
            ffi::lua_getfield_(state, -1, name.as_ptr());
            ffi::lua_pushnumber(state, number as f64);
            set_function(state, name, guarded, 2);
        }
    }
}

/// Calls the real function in this same frame, so that its errors name it and the module's line.
unsafe extern "C-unwind" fn guarded(state: State) -> c_int {
    // SAFETY: a C function with the upvalues that `install` gave it, and nothing to drop. None of the real functions
    // has upvalues of its own.
    unsafe {
        let (.., check, prepare) = GUARDS[ffi::lua_tonumber(state, ffi::lua_upvalueindex(2)) as usize];
        let top = ffi::lua_gettop(state);
        protect(state, 0, check);
        ffi::lua_settop(state, top);
        match prepare {
            Prepare::Nothing => {}
            Prepare::Settle => environment::settle(state, 1),
            Prepare::Spell => {
                for index in 2..=top {
                    if matches!(ffi::lua_type(state, index), ffi::LUA_TTABLE | ffi::LUA_TFUNCTION) {
                        base::spell(state, index);
                    }
                }
            }
            Prepare::MeterComparisons => {
                ffi::lua_settop(state, 2);
                if matches!(ffi::lua_type(state, 2), ffi::LUA_TNIL | ffi::LUA_TFUNCTION) {
                    ffi::lua_pushcclosure(state, compare, 1);
                }
            }
        }
        let results = ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1)).map_or(0, |real| real(state));
        super::shared(state).meter.charge(results as u64 * ELEMENT_COST);
        if results > MAX_RESULTS {
            ffi::lua_settop(state, 0);
            ffi::luaL_error(
                state,
                c"too many results; at most %d values can be returned at once".as_ptr(),
                MAX_RESULTS,
            );
        }
        results
    }
}

unsafe extern "C-unwind" fn compare(state: State) -> c_int {
    // SAFETY: a C function with nothing to drop, which only `table.sort` calls, with two values.
    unsafe {
        protect(state, 0, by_length);
        if ffi::lua_type(state, ffi::lua_upvalueindex(1)) == ffi::LUA_TNIL {
            ffi::lua_pushboolean(state, ffi::lua_compare(state, 1, 2, ffi::LUA_OPLT));
        } else {
            ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
            ffi::lua_insert(state, 1);
            ffi::lua_call(state, 2, 1);
        }
    }
    1
}

fn varies(call: &Call<'_>) -> Result<(), Fault> {
    call.scope.shared.varied.set(true);
    Ok(())
}

fn free(_: &Call<'_>) -> Result<(), Fault> {
    Ok(())
}

fn pay(call: &Call<'_>, count: usize, each: u64) -> Result<(), Fault> {
    call.scope.charge((count as u64).saturating_mul(each));
    Ok(())
}

fn text<'s>(call: &Call<'s>, position: usize) -> &'s [u8] {
    call.arg(position).spelled(call.scope).unwrap_or_default()
}

fn by_length(call: &Call<'_>) -> Result<(), Fault> {
    let bytes = (1..=call.count()).filter_map(|position| call.arg(position).bytes()).map(<[u8]>::len).sum();
    pay(call, bytes, BYTE_COST).and(pay(call, call.count(), ELEMENT_COST))
}

/// `%q` and `%f` are written through `sprintf`, which is slow for control characters and huge numbers.
fn format(call: &Call<'_>) -> Result<(), Fault> {
    let quotes = text(call, 1).windows(2).any(|pair| pair == b"%q");
    let huge = (2..=call.count()).filter(|&n| call.arg(n).coerced(call.scope).is_some_and(|x| x.abs() > 1e20)).count();
    (0..if quotes { 20 } else { 1 }).try_for_each(|_| by_length(call))?;
    pay(call, call.count(), 300).and(pay(call, huge, 20_000))
}

fn metatable(call: &Call<'_>) -> Result<(), Fault> {
    check_writable(call)?;
    match call.arg(2).table() {
        Some(meta) if !meta.get("__gc").is_nil() => Err("__gc is not available to modules; clean up in stop".into()),
        _ => Ok(()),
    }
}

fn rep(call: &Call<'_>) -> Result<(), Fault> {
    // Lua narrows the count to a C int, which would wrap a huge one of either sign around.
    let count = call.arg(2).coerced(call.scope).unwrap_or_default();
    let count = if count < f64::from(i32::MIN) { usize::MAX } else { count as usize };
    let length = count.saturating_mul(text(call, 1).len() + text(call, 3).len());
    if length.saturating_sub(text(call, 3).len()) > heap::MAX_STRING {
        call.scope.shared.meter.trip(Limit::LongString);
    }
    pay(call, count, 4)
}

fn concat(call: &Call<'_>) -> Result<(), Fault> {
    pay(call, call.arg(1).table().map_or(0, |table| table.length()).min(1 << 20), ELEMENT_COST)
}

/// `table.insert` and `table.remove` move every later element when they are given a position.
fn shift(call: &Call<'_>, count_with_position: usize) -> Result<(), Fault> {
    check_writable(call)?;
    let Some(table) = call.arg(1).table().filter(|_| call.count() >= count_with_position) else { return Ok(()) };
    if table.metatable().is_some_and(|meta| !meta.get("__len").is_nil()) {
        return Err("cannot move the elements of a table that has __len; use a plain list".into());
    }
    let position = call.arg(2).coerced(call.scope).filter(|&position| position <= table.length() as f64);
    pay(call, table.length() - position.unwrap_or_default() as usize, ELEMENT_COST / 2)
}

/// The offset at which `find` or `match` starts. It is never later than Lua's, so no work is overlooked.
fn start(call: &Call<'_>) -> usize {
    let length = text(call, 1).len();
    match call.arg(3).coerced(call.scope).filter(|init| init.abs() < 1e15).map_or(1, |init| init as i64) {
        init if init < 0 => length.saturating_sub(init.unsigned_abs() as usize),
        init => (init as usize).saturating_sub(1),
    }
}

fn find(call: &Call<'_>) -> Result<(), Fault> {
    if call.arg(4).is_truthy() || !text(call, 2).iter().any(|byte| b"^$*+?.([%-".contains(byte)) {
        let (subject, needle) = (text(call, 1), text(call, 2));
        let candidates = subject.iter().filter(|&byte| Some(byte) == needle.first()).count();
        return pay(call, subject.len() + needle.len() + candidates.saturating_mul(4 + needle.len() / 16), 1);
    }
    search(call, Reach::First { from: start(call) }, 0)
}

fn gsub(call: &Call<'_>) -> Result<(), Fault> {
    search(call, Reach::All { anchors: true }, 5 + text(call, 3).len() as u64)
}

fn search(call: &Call<'_>, reach: Reach, steps_per_match: u64) -> Result<(), Fault> {
    let allowed = call.scope.shared.meter.left() / MATCH_STEP_COST + 1;
    let steps = pattern::steps(text(call, 1), text(call, 2), reach, steps_per_match, allowed);
    pay(call, steps as usize, MATCH_STEP_COST)
}
