//! `s`: what a script can ask for. A wait leaves word of what it waits for, and suspends the script.

use super::actuator::{MAX_CRUISE, need, order};
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::context::cost;
use super::{Cx, player, recruit, scripted_move};
use crate::lua::{Fault, NativeResult, Value};
use crate::observe::Detail;
use crate::runtime::state::{Awaited, Controls, Duration, Question, RunningScript, ScriptedMove, Wait};
use crate::world::{Span, Style, Text};

const MAX_CHOICES: usize = 16;
/// How long a player has to answer, unless the script says otherwise.
const ANSWER_TICKS: u64 = 1200;
const CHOICE_STYLE: Style = Style {
    color: Some(0x55FFFF),
    bold: false,
    italic: false,
    underlined: false,
    strikethrough: false,
    obfuscated: false,
};

pub(super) const SCRIPT: &[Member] = &[
    ("wait", Method(|cx, args| suspend(cx, args, Awaited::Time, Some(duration(args, 1, "duration")?)))),
    ("wait_until", Method(wait_until)),
    ("move_to", Method(move_to)),
    ("wait_move", Method(|cx, args| suspend(cx, args, Awaited::Move(None), timeout(args, 1)?))),
    ("play", Method(|cx, args| give(cx.animate(args.word(1, "name")?, false).is_some()))),
    ("wait_animation", Method(|cx, args| suspend(cx, args, Awaited::Animation(None), timeout(args, 1)?))),
    ("say", Method(say)),
    ("ask", Method(ask)),
    ("run", Method(|cx, args| suspend(cx, args, Awaited::Node, None))),
    ("recruit", Method(recruit::recruit)),
];

/// The running script.
pub(super) fn running_script<'c>(cx: &'c mut Cx<'_>, args: &Args<'_, '_>) -> Result<&'c mut RunningScript, Fault> {
    cx.script
        .as_mut()
        .ok_or_else(|| format!("{args} works only in the function of an ai.script, and in what that calls").into())
}

fn duration(args: &Args<'_, '_>, position: usize, name: &str) -> Result<Duration, Fault> {
    Duration::read(args.scope(), args.get(position)).ok_or_else(|| args.wrong(position, name, Duration::FORMS))
}

pub(super) fn timeout(args: &Args<'_, '_>, position: usize) -> Result<Option<Duration>, Fault> {
    args.optional(position, |position| duration(args, position, "timeout"))
}

/// How a move or an animation has ended, if it has.
pub fn settled(cx: &Cx<'_>, awaited: &Awaited) -> Option<bool> {
    let ended = |ends: u64| (cx.tick() >= ends).then_some(true);
    let moved =
        |scripted_move: Option<ScriptedMove>| scripted_move.map_or(Some(false), |scripted_move| scripted_move.outcome);
    match *awaited {
        Awaited::Move(None) => moved(cx.pet.scripted_move.as_deref().copied()),
        Awaited::Animation(None) => ended(cx.pet.appearance.animation_ends),
        Awaited::Move(Some(recruit)) => moved(cx.shared.recruits().get(recruit).and_then(|lead| lead.scripted_move)),
        Awaited::Animation(Some(recruit)) => {
            let pet = cx.shared.recruits().get(recruit).and_then(|_| cx.peers[recruit.slot.0 as usize].as_ref());
            pet.map_or(Some(false), |pet| ended(pet.appearance.animation_ends))
        }
        _ => None,
    }
}

/// Suspends the script, unless what it would wait for has already happened.
pub(super) fn suspend<'s>(
    cx: &mut Cx<'_>,
    args: &Args<'_, 's>,
    awaited: Awaited,
    limit: Option<Duration>,
) -> NativeResult<'s> {
    running_script(cx, args)?;
    if let Some(outcome) = settled(cx, &awaited) {
        return give(outcome);
    }
    running_script(cx, args)?.wait = Some(Wait::new(awaited, limit, args.call.line()));
    Err(Fault::Yield)
}

fn wait_until<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let check @ Value::Function(_) = args.get(1) else { return Err(args.wrong(1, "check", "a function")) };
    suspend(cx, args, Awaited::Condition(args.scope().keep(check)), timeout(args, 2)?)
}

/// The scripted move that the arguments `point` and `cruise` describe. One to another world, or below `floor`, has
/// failed already.
pub(super) fn scripted_move(cx: &mut Cx<'_>, args: &Args<'_, '_>, floor: f64) -> Result<ScriptedMove, Fault> {
    need(cx, args, Controls::STEERING)?;
    let (to, cruise) = (cx.place(args, 1, "point")?, args.within(2, "cruise", 0.0..=MAX_CRUISE)?);
    Ok(ScriptedMove::new(running_script(cx, args)?.script, to.filter(|to| to.y >= floor), cruise))
}

fn move_to<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let mut scripted_move = scripted_move(cx, args, f64::MIN)?;
    order(cx, Controls::MOVE);
    scripted_move::pursue(cx, &mut scripted_move);
    give(cx.pet.scripted_move.insert(Box::new(scripted_move)).outcome != Some(false))
}

pub(super) fn say<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let line = player::line(args, 1, "text")?;
    // A number is no player, but the count that `s:say(text:gsub(...))` passes on.
    let names_one = matches!(args.get(2), Value::Table(_) | Value::Text(_));
    let to = names_one.then(|| args.who(2).ok_or_else(|| args.wrong(2, "player", "a player"))).transpose()?;
    player::say(cx, line, to);
    give(())
}

fn ask<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (question, choices) = (player::line(args, 2, "question")?, args.words(3, "choices")?);
    if !(1..=MAX_CHOICES).contains(&choices.len()) {
        return Err(args.wrong(3, "choices", &format!("a list of 1 to {MAX_CHOICES} texts")));
    }
    let (limit, script) =
        (timeout(args, 4)?.unwrap_or(Duration::Ticks(ANSWER_TICKS)), running_script(cx, args)?.script);
    cx.spend(cost::QUERY);
    let Some(player) = args.who(1).filter(|&player| cx.shared.people().player(player).is_some()) else {
        return give(());
    };
    let choice = |(text, number): (&&str, u32)| {
        let command = Some(format!("/fmm answer {number}"));
        Text(vec![Span { command, ..Span::new(&format!("  [{number}] {text}"), CHOICE_STYLE) }])
    };
    let traced = cx.is_tracing().then(|| question.to_string());
    let lines: Vec<_> = [player::spoken(cx, question)].into_iter().chain(choices.iter().zip(1..).map(choice)).collect();
    let bytes = lines.iter().flat_map(|line| &line.0).map(|span| 2 * size_of::<Span>() + span.text.len()).sum();
    let memory = args.scope().charge_memory(bytes).map_err(|failure| failure.message)?;
    if !cx.shared.questions().open(player, Question::new(script, cx.pet.slot, lines, memory)) {
        return give(());
    }
    if let Some(text) = &traced {
        cx.detail(Detail::Asked { player, text, choices: &choices });
    }
    // Another pet's question that is ahead of this one is shown with the next tick.
    cx.shared.show_question(cx.host, player, cx.pet.slot, &mut cx.pet.chat);
    suspend(cx, args, Awaited::Answer, Some(limit))
}
