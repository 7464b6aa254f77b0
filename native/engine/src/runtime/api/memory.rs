//! `c.memory`.

use super::Cx;
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use crate::content::nearest;
use crate::lua::{Fault, Key, NativeResult, Value};
use crate::observe::MemoryValue;
use crate::runtime::state::{Memories, MemoryType, PlainData};

pub(super) const MEMORY: &[Member] =
    &[("get", Method(get)), ("set", Method(set)), ("forget", Method(forget)), ("contains", Method(contains))];

/// The memory that the first argument names.
#[inline(always)]
fn named(cx: &Cx<'_>, args: &Args<'_, '_>) -> Result<usize, Fault> {
    let found = args.get(1).bytes().and_then(|name| cx.pet.memories.layout.find_quickly(name));
    found.map_or_else(|| look_up(cx, args), Ok)
}

#[inline(never)]
fn look_up(cx: &Cx<'_>, args: &Args<'_, '_>) -> Result<usize, Fault> {
    let (name, layout) = (args.word(1, "name")?, &cx.pet.memories.layout);
    layout.find(name).ok_or_else(|| {
        args.scope().charge(1_000 * layout.names().count() as u64);
        let remedy = match nearest(name, layout.names()) {
            Some(near) => format!("did you mean '{near}'?"),
            None => "add it to the module's memories".to_owned(),
        };
        format!("{args}: the memory '{name}' is not declared; {remedy}").into()
    })
}

pub(super) fn get<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (memory, memories, scope) = (named(cx, args)?, &cx.pet.memories, args.scope());
    match memories.get(memory).or_else(|| memories.layout.default(memory)) {
        None => give(()),
        Some(MemoryValue::Boolean(flag)) => give(*flag),
        Some(MemoryValue::Number(number)) => give(*number),
        Some(MemoryValue::Text(text)) if memories.layout.kind(memory) == MemoryType::Table => {
            give(PlainData::open(scope, text))
        }
        Some(MemoryValue::Text(text)) => give(scope.text(text)),
        Some(MemoryValue::Position { world, at }) => {
            let world = if world.is_empty() { cx.shared.world_name(cx.host, cx.pet.world()) } else { world };
            let [x, y, z] = at.to_array().map(Value::from);
            give(scope.record([(Key::X, x), (Key::Y, y), (Key::Z, z), (Key::World, world.into())]))
        }
    }
}

pub(super) fn contains<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    give(cx.pet.memories.get(named(cx, args)?).is_some())
}

pub(super) fn forget<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    cx.remember(named(cx, args)?, None, None);
    give(())
}

fn set<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    set_above(cx, args, f64::MIN)
}

/// `set`, with a position raised to at least the height `floor`.
pub(super) fn set_above<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>, floor: f64) -> NativeResult<'s> {
    let memory = named(cx, args)?;
    let kind = cx.pet.memories.layout.kind(memory);
    let value = match (kind, args.get(2)) {
        (MemoryType::String, Value::Text(_) | Value::Number(_)) => {
            Some(MemoryValue::Text(args.text(2, "value")?.into_owned()))
        }
        (MemoryType::Position, Value::Table(_)) => {
            let point = args.point(2, "value")?;
            Some(MemoryValue::Position {
                world: point.world.unwrap_or_else(|| cx.world_name()).to_owned(),
                at: point.at.with_y(point.at.y.max(floor)),
            })
        }
        (MemoryType::Table, table @ Value::Table(_)) => {
            let room = Memories::MAX_TEXT.saturating_sub(cx.pet.memories.text_besides(memory));
            let name = cx.pet.memories.layout.name(memory);
            Some(kind.copy(args.scope(), table, room).map_err(|why| format!("{args}: the table for '{name}' {why}"))?)
        }
        (_, value) => kind.copy(args.scope(), value, usize::MAX).ok(),
    };
    let name = cx.pet.memories.layout.name(memory);
    let value = value.ok_or_else(|| {
        let hint = if args.get(2).is_nil() { "; to clear it, use forget" } else { "" };
        format!(
            "{args}: the memory '{name}' has the type {} and cannot hold {}{hint}",
            kind.name(),
            args.get(2).describe()
        )
    })?;
    if matches!(&value, MemoryValue::Text(text) if text.len() + cx.pet.memories.text_besides(memory) > Memories::MAX_TEXT)
    {
        return Err(format!(
            "{args}: one pet's memories hold at most {} KB of text; keep less",
            Memories::MAX_TEXT >> 10
        )
        .into());
    }
    let ttl = args.optional(3, |position| args.whole(position, "ttl", 0..=u32::MAX))?;
    cx.remember(memory, Some(value), ttl);
    give(())
}
