//! What a library call costs, worked out from its arguments before Lua makes it.

use super::classes::check_writable;
use super::pattern::{self, Reach};
use super::{Fault, Limit, NativeCall, heap};

/// Nominal nanoseconds.
const BYTE_COST: u64 = 2;
pub(super) const ELEMENT_COST: u64 = 20;
const MATCH_STEP_COST: u64 = 10;

pub(super) fn varies(call: &NativeCall<'_>) -> Result<(), Fault> {
    call.scope.shared.varied.set(true);
    Ok(())
}

pub(super) fn free(_: &NativeCall<'_>) -> Result<(), Fault> {
    Ok(())
}

/// Fails when the callback cannot afford it, so that no more is spent on working out a price.
fn pay(call: &NativeCall<'_>, count: usize, each: u64) -> Result<(), Fault> {
    call.scope.charge((count as u64).saturating_mul(each));
    if call.scope.shared.meter.tripped() { Err("over a limit".into()) } else { Ok(()) }
}

fn text<'s>(call: &NativeCall<'s>, position: usize) -> &'s [u8] {
    call.arg(position).spelled(call.scope).unwrap_or_default()
}

pub(super) fn by_length(call: &NativeCall<'_>) -> Result<(), Fault> {
    let bytes = (1..=call.count()).filter_map(|position| call.arg(position).bytes()).map(<[u8]>::len).sum();
    pay(call, bytes, BYTE_COST).and(pay(call, call.count(), ELEMENT_COST))
}

/// The letter of each directive of `string.format` that takes an argument.
pub(super) fn directives(format: &[u8]) -> impl Iterator<Item = u8> {
    let mut bytes = format.iter().copied();
    let next = move || {
        bytes.find(|&byte| byte == b'%')?;
        bytes.find(|byte| !b"-+ #.0123456789".contains(byte))
    };
    std::iter::from_fn(next).filter(|&letter| letter != b'%')
}

/// `%q` and `%f` are written through `sprintf`, which is slow for control characters and huge numbers.
pub(super) fn format(call: &NativeCall<'_>) -> Result<(), Fault> {
    let quotes = directives(text(call, 1)).any(|letter| letter == b'q');
    (0..if quotes { 20 } else { 1 }).try_for_each(|_| by_length(call))?;
    let huge = (2..=call.count()).filter(|&n| call.arg(n).coerced(call.scope).is_some_and(|x| x.abs() > 1e20)).count();
    pay(call, call.count(), 300).and(pay(call, huge, 20_000))
}

pub(super) fn metatable(call: &NativeCall<'_>) -> Result<(), Fault> {
    check_writable(call)?;
    match call.arg(2).table() {
        Some(meta) if !meta.get("__gc").is_nil() => Err("__gc is not available to modules; clean up in stop".into()),
        _ => Ok(()),
    }
}

pub(super) fn rep(call: &NativeCall<'_>) -> Result<(), Fault> {
    // Lua narrows the count to a C int, which would wrap a huge one of either sign around.
    let count = call.arg(2).coerced(call.scope).unwrap_or_default();
    let count = if count < f64::from(i32::MIN) { usize::MAX } else { count as usize };
    let length = count.saturating_mul(text(call, 1).len() + text(call, 3).len());
    if length.saturating_sub(text(call, 3).len()) > heap::MAX_STRING {
        call.scope.shared.meter.trip(Limit::LongString);
    }
    pay(call, count, 4)
}

pub(super) fn concat(call: &NativeCall<'_>) -> Result<(), Fault> {
    let length = call.arg(1).table().map_or(0, |table| table.length());
    let bound = |position| call.arg(position).coerced(call.scope);
    // A range may lie outside the length. It may also be absurd, which is for Lua to say.
    let range = (bound(4).unwrap_or_default() - bound(3).unwrap_or(1.0)) as usize;
    pay(call, length.min(1 << 20).max(range.min(1 << 19)), ELEMENT_COST)
}

/// `table.insert` and `table.remove` move every later element when they are given a position.
pub(super) fn shift(call: &NativeCall<'_>, count_with_position: usize) -> Result<(), Fault> {
    check_writable(call)?;
    let Some(table) = call.arg(1).table().filter(|_| call.count() >= count_with_position) else { return Ok(()) };
    if table.metatable().is_some_and(|meta| !meta.get("__len").is_nil()) {
        return Err("cannot move the elements of a table that has __len; use a plain list".into());
    }
    let position = call.arg(2).coerced(call.scope).filter(|&position| position <= table.length() as f64);
    pay(call, table.length() - position.unwrap_or_default() as usize, ELEMENT_COST / 2)
}

/// The offset at which `find` or `match` starts. It is never later than Lua's, so no work is overlooked.
fn start(call: &NativeCall<'_>) -> usize {
    let length = text(call, 1).len();
    match call.arg(3).coerced(call.scope).filter(|init| init.abs() < 1e15).map_or(1, |init| init as i64) {
        init if init < 0 => length.saturating_sub(init.unsigned_abs() as usize),
        init => (init as usize).saturating_sub(1),
    }
}

pub(super) fn find(call: &NativeCall<'_>) -> Result<(), Fault> {
    if call.arg(4).is_truthy() || !text(call, 2).iter().any(|byte| b"^$*+?.([%-".contains(byte)) {
        let (subject, needle) = (text(call, 1), text(call, 2));
        let candidates = subject.iter().filter(|&byte| Some(byte) == needle.first()).count();
        return pay(call, subject.len() + needle.len() + candidates.saturating_mul(4 + needle.len() / 16), 1);
    }
    first_match(call)
}

pub(super) fn first_match(call: &NativeCall<'_>) -> Result<(), Fault> {
    search(call, text(call, 1), text(call, 2), Reach::First { from: start(call) }, 0)
}

pub(super) fn gsub(call: &NativeCall<'_>) -> Result<(), Fault> {
    search(call, text(call, 1), text(call, 2), Reach::All, 5 + text(call, 3).len() as u64)
}

pub(super) fn search(
    call: &NativeCall<'_>,
    subject: &[u8],
    pattern: &[u8],
    reach: Reach,
    steps_per_match: u64,
) -> Result<(), Fault> {
    let allowed = call.scope.shared.meter.left() / MATCH_STEP_COST + 1;
    let steps = pattern::steps(subject, pattern, reach, steps_per_match, allowed);
    pay(call, steps as usize, MATCH_STEP_COST)
}
