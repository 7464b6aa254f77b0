//! The members that only a player's handle answers, and everything that pets say in chat.

use super::Cx;
use super::args::{Args, give, with_coordinates};
use super::catalog::Kind::{Method, Property};
use super::catalog::Member;
use super::context::cost;
use crate::lua::{Fault, NativeResult, Scope, Table};
use crate::observe::Detail;
use crate::runtime::state::PET_CHAT;
use crate::world::{GameMode, Item, Player, Registry, Sender, Span, Style, Text, Uuid};

/// The most characters of one line that a module sends.
const MAX_LINE: usize = 256;
/// How far a wild pet is heard.
const EARSHOT: f64 = 16.0;

pub(super) const ENTITY: &[Member] = &[
    ("game_mode", Property(|cx, args| give(player(cx, args).map(|player| game_mode(player.game_mode))))),
    (
        "is_op",
        Property(|cx, args| {
            give(player(cx, args).and_then(|player| cx.entity(Some(player.id))).map(|player| player.op))
        }),
    ),
    ("get_look_direction", Method(get_look_direction)),
    ("get_held_item", Method(get_held_item)),
    ("has_item", Method(has_item)),
    ("has_permission", Method(has_permission)),
    ("send_message", Method(send_message)),
    ("show_action_bar", Method(show_action_bar)),
];

fn player(cx: &mut Cx<'_>, args: &Args<'_, '_>) -> Option<Player> {
    cx.spend(cost::QUERY);
    cx.shared.people().player(args.this()?)
}

fn game_mode(mode: GameMode) -> &'static str {
    match mode {
        GameMode::Survival => "survival",
        GameMode::Creative => "creative",
        GameMode::Adventure => "adventure",
        GameMode::Spectator => "spectator",
    }
}

pub(super) fn stack<'s>(cx: &mut Cx<'_>, scope: Scope<'s>, item: &Item) -> Table<'s> {
    item.name.iter().for_each(|name| cx.pet.appearance.label.quote(name));
    scope.table(3).set("type", item.kind.as_str()).set("amount", item.amount).set("display_name", item.name.as_deref())
}

/// A text argument as one line of chat, with no markup.
pub(super) fn line(args: &Args<'_, '_>, position: usize, name: &str) -> Result<Text, Fault> {
    Ok(Text::plain(&args.text(position, name)?.chars().take(MAX_LINE).collect::<String>()))
}

/// Whether this pet may send another line.
fn may_speak(cx: &mut Cx<'_>) -> bool {
    cx.spend(cost::QUERY);
    cx.pet.chat.spend(cx.shared.tick(), PET_CHAT.0, PET_CHAT.1)
}

/// Whether it may, and this player has room for one more.
fn may_tell(cx: &mut Cx<'_>, player: Uuid) -> bool {
    let tick = cx.tick();
    may_speak(cx) && cx.shared.people_mut().may_tell(player, tick)
}

/// A line with the pet's name before it.
pub(super) fn spoken(cx: &Cx<'_>, line: Text) -> Text {
    let colon = Span::new(": ", Style::default());
    Text(cx.pet.name.0.iter().cloned().chain([colon]).chain(line.0).collect())
}

/// Speaks to one player in earshot, or else to the owner, or when wild to all players in earshot.
pub(super) fn say(cx: &mut Cx<'_>, line: Text, to: Option<Uuid>) {
    let traced = cx.is_tracing().then(|| line.to_string());
    let (line, here, tick) = (spoken(cx, line), cx.live_body().location, cx.tick());
    let hears = |player: &&Player| {
        let near = player.location.world == here.world && player.location.at.distance(here.at) <= EARSHOT;
        let owner = cx.pet.role.owner;
        to.or(owner).is_none_or(|listener| listener == player.id) && (near || owner == Some(player.id))
    };
    let listeners: Vec<_> = cx.host.players().iter().filter(hears).map(|player| player.id).collect();
    if may_speak(cx) {
        if let Some(text) = &traced {
            cx.detail(Detail::Said { text });
        }
        for listener in listeners.into_iter().filter(|&id| cx.shared.people_mut().may_tell(id, tick)) {
            cx.host.tell(Sender::Player(listener), &line);
        }
    }
}

fn get_look_direction<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    give(
        cx.entity(args.this())
            .map(|entity| with_coordinates(args.scope().table(3), entity.location.facing.direction())),
    )
}

fn get_held_item<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    give(player(cx, args).and_then(|player| cx.host.held_item(player.id)).map(|item| stack(cx, args.scope(), &item)))
}

fn has_item<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (material, count) =
        (args.word(1, "material")?, args.optional(2, |position| args.whole(position, "count", 1..=u32::MAX))?);
    let (Some(kind), Some(player)) = (cx.resolve(Registry::Item, "item", material), player(cx, args)) else {
        return give(false);
    };
    give(cx.host.count_items(player.id, &kind) >= count.unwrap_or(1))
}

fn has_permission<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let node = args.word(1, "node")?;
    give(player(cx, args).is_some_and(|player| cx.host.has_permission(Sender::Player(player.id), node)))
}

fn send_message<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let line = line(args, 1, "text")?;
    if let Some(player) = player(cx, args).filter(|player| may_tell(cx, player.id)) {
        cx.host.tell(Sender::Player(player.id), &line);
    }
    give(())
}

fn show_action_bar<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let line = line(args, 1, "text")?;
    if let Some(player) =
        player(cx, args).filter(|player| cx.may_change() && cx.shared.people_mut().may_show_bar(player.id))
    {
        cx.host.action_bar(player.id, &line);
    }
    give(())
}
