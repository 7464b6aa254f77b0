//! The globals `ai` and `em`. Declarations are only marked here; `declarations` and `nodes` read them.

use super::args::{Args, give, with_coordinates};
use super::catalog::Kind::{Function, Node, Object, OwnName, Unknown};
use super::catalog::Member;
use super::class;
use crate::content::suggestion;
use crate::lua::{Key, NativeResult};
use crate::runtime::fields::declare;
use crate::runtime::state::Controls;
use crate::world::DVec3;

pub(super) const AI: &[Member] = &[
    ("module", Function(declaration)),
    ("behavior", Function(declaration)),
    ("sensor", Function(declaration)),
    ("node_type", Function(declaration)),
    ("controls", Object(class::CONTROLS)),
    ("success", Object(class::SUCCESS)),
    ("failure", Object(class::FAILURE)),
    ("running", Object(class::RUNNING)),
    ("condition", Node),
    ("action", Node),
    ("wait", Node),
    ("sequence", Node),
    ("priority", Node),
    ("mem_sequence", Node),
    ("mem_priority", Node),
    ("parallel", Node),
    ("repeat_times", Node),
    ("until_failure", Node),
    ("until_success", Node),
    ("max_time", Node),
    ("invert", Node),
    ("machine", Node),
    ("script", Node),
    ("utility", Node),
];

pub(super) const CONTROLS: &[Member] = &[
    ("move", OwnName),
    ("look", OwnName),
    ("jump", OwnName),
    ("target", OwnName),
    ("attack", OwnName),
    ("use_item", OwnName),
    ("action", OwnName),
    ("", Unknown(unknown_control)),
];

pub(super) const EM: &[Member] = &[
    ("create_location", Function(create_location)),
    ("create_vector", Function(|args| give(with_coordinates(args.scope().table(3), args.vector(1)?)))),
];

pub(super) const LOCATION: &[Member] = &[("add", Function(add))];

fn declaration<'s>(args: &Args<'_, 's>) -> NativeResult<'s> {
    let table = args.get(1).table().filter(|table| table.frozen().is_none());
    give(declare(table.ok_or_else(|| args.wrong(1, "fields", "a table"))?, &args.to_string(), args.call.line()))
}

/// A node is a table of its function's arguments.
pub(super) fn node<'s>(args: &Args<'_, 's>) -> NativeResult<'s> {
    give(declare(args.scope().list([args.get(1), args.get(2)]), &args.to_string(), args.call.line()))
}

fn unknown_control<'s>(args: &Args<'_, 's>) -> NativeResult<'s> {
    let name = args.word(1, "control")?;
    Err(format!("ai.controls.{name} is no control. {}", suggestion(name, Controls::NAMES)).into())
}

fn create_location<'s>(args: &Args<'_, 's>) -> NativeResult<'s> {
    let (at, world) = (args.vector(1)?, args.optional(4, |position| args.word(position, "world"))?);
    let angle =
        |position, name| args.optional(position, |position| args.number(position, name)).map(Option::unwrap_or_default);
    let (yaw, pitch) = (angle(5, "yaw")?, angle(6, "pitch")?);
    let location = with_coordinates(args.scope().handle(class::LOCATION, 6), at);
    give(location.set(Key::World, world).set(Key::Yaw, yaw).set(Key::Pitch, pitch))
}

fn add<'s>(args: &Args<'_, 's>) -> NativeResult<'s> {
    let moved = args.call.this().table().and_then(|location| {
        let coordinate = |key: Key| location.get(key).number();
        Some((location, DVec3::new(coordinate(Key::X)?, coordinate(Key::Y)?, coordinate(Key::Z)?)))
    });
    let (location, at) = moved.ok_or_else(|| format!("{args}: the location has lost its x, y or z"))?;
    give(with_coordinates(location, at + args.vector(1)?))
}
