//! `e`, the table that tells a module of an event, and waiting for one.

use super::args::{Args, give};
use super::catalog::Kind::{Field, Method};
use super::catalog::Member;
use super::context::{cost, handle};
use super::player::stack;
use super::script::{running_script, suspend, timeout};
use super::{Cx, class};
use crate::content::suggestion;
use crate::lua::{NativeResult, Scope, Table};
use crate::runtime::state::{Awaited, EventKind, PetEvent, PlainData};
use crate::world::{GameMode, Uuid};

pub(super) const EVENT: &[Member] = &[
    ("name", Field),
    ("player", Field),
    ("is_owner", Field),
    ("sneaking", Field),
    ("item", Field),
    ("by", Field),
    ("amount", Field),
    ("victim", Field),
    ("victim_type", Field),
    ("block", Field),
    ("point", Field),
    ("signal", Field),
    ("value", Field),
    ("from", Field),
    ("consume", Method(consume)),
];

pub(super) const SCRIPT: &[Member] = &[("wait_event", Method(wait_event))];

/// A new `e`. Each handler and each script gets its own.
pub fn event_table<'s>(cx: &mut Cx<'_>, scope: Scope<'s>, event: &PetEvent) -> Table<'s> {
    let (e, entity) =
        (scope.handle(class::EVENT, 5).set("name", event.kind().name()), |id: &Uuid| handle(scope, Some(*id)));
    match event {
        PetEvent::Click { player, is_owner, sneaking, item } => {
            e.set("player", entity(player)).set("is_owner", *is_owner).set("sneaking", *sneaking);
            e.set("item", item.as_ref().map(|item| stack(cx, scope, item)))
        }
        PetEvent::Fed { player, item } => e.set("player", entity(player)).set("item", stack(cx, scope, item)),
        PetEvent::Tamed { player } => e.set("player", entity(player)),
        PetEvent::Hurt { by, amount, .. } => {
            e.set("by", handle(scope, by.filter(|&id| !cx.is_hidden(id)))).set("amount", *amount)
        }
        PetEvent::Kill { victim, victim_type, .. } => {
            e.set("victim", entity(victim)).set("victim_type", victim_type.as_str())
        }
        PetEvent::OwnerAttack { victim } => e.set("victim", entity(victim)),
        PetEvent::OwnerBreak { block, point } => {
            e.set("block", block.as_str()).set("point", cx.location(scope, Some(*point)))
        }
        PetEvent::OwnerDrop { item } => e.set("item", entity(item)),
        PetEvent::Signal { name, value, from, .. } => {
            e.set("signal", name.as_str()).set("value", PlainData::open(scope, &value.0)).set("from", entity(from))
        }
    }
}

/// It goes by the click as it happened, whatever a module has written into its `e`.
fn consume<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let click = args.call.this().table().and_then(|e| cx.pet.inbox.click(e.identity()));
    let Some(PetEvent::Click { player, item, .. }) = click.as_deref() else {
        return Err(format!("{args} works only in a click handler, on the e that it was given").into());
    };
    let count = args.optional(1, |position| args.number(position, "count"))?.unwrap_or(1.0) as u32;
    if count == 0 {
        return Err(args.wrong(1, "count", "at least 1"));
    }
    let (Some(player), Some(item)) = (cx.shared.people().player(*player), item) else { return give(false) };
    if player.game_mode == GameMode::Creative {
        return give(true);
    }
    cx.spend(cost::QUERY);
    let held = cx.host.held_item(player.id).filter(|held| (&held.kind, &held.name) == (&item.kind, &item.name));
    if held.is_none_or(|held| held.amount < count) {
        return give(false);
    }
    cx.before_action();
    cx.spend(cost::QUERY * u64::from(count));
    give((0..count).all(|_| cx.host.take_held(player.id, &item.kind)))
}

fn wait_event<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (name, limit, script) = (args.word(1, "name")?, timeout(args, 2)?, running_script(cx, args)?.script);
    let unknown = || format!("{args}: there is no event '{name}'. {}", suggestion(name, EventKind::names()));
    let (kind, inbox) = (EventKind::named(name).ok_or_else(unknown)?, &mut cx.pet.inbox);
    cx.shared.audience_mut().change(cx.host, inbox.hears, inbox.hears.with(kind));
    inbox.hears = inbox.hears.with(kind);
    inbox.begin_wait(script, kind, cx.shared.tick());
    suspend(cx, args, Awaited::Event, limit)
}
