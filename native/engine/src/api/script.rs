//! `s`: what a script can ask for. A wait leaves word of what it waits for, and suspends the script.

use super::actuator::{MAX_CRUISE, need, order};
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::context::cost;
use super::{Cx, player, recruit};
use crate::decide::{self, Awaited, Cue, Duration, Errand, Question, Wait};
use crate::dialect::{Controls, Reading};
use crate::lua::{Failure, Fault, Outcome, Value};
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
    ("run", Method(run)),
    ("recruit", Method(recruit::recruit)),
];

/// The running script.
pub(super) fn cue<'c>(cx: &'c mut Cx<'_>, args: &Args<'_, '_>) -> Result<&'c mut Cue, Fault> {
    cx.cue
        .as_mut()
        .ok_or_else(|| format!("{args} works only in the function of an ai.script, and in what that calls").into())
}

fn duration(args: &Args<'_, '_>, position: usize, name: &str) -> Result<Duration, Fault> {
    Duration::read(args.scope(), args.get(position)).ok_or_else(|| args.wrong(position, name, Duration::FORMS))
}

pub(super) fn timeout(args: &Args<'_, '_>, position: usize) -> Result<Option<Duration>, Fault> {
    args.optional(position, |position| duration(args, position, "timeout"))
}

/// Suspends the script, unless what it would wait for has already happened.
pub(super) fn suspend<'s>(
    cx: &mut Cx<'_>,
    args: &Args<'_, 's>,
    awaited: Awaited,
    limit: Option<Duration>,
) -> Outcome<'s> {
    cue(cx, args)?;
    if let Some(outcome) = awaited.settled(cx) {
        return give(outcome);
    }
    cue(cx, args)?.wait = Some(Wait::new(awaited, limit));
    Err(Fault::Yield)
}

fn wait_until<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let check @ Value::Function(_) = args.get(1) else { return Err(args.wrong(1, "check", "a function")) };
    suspend(cx, args, Awaited::Condition(args.scope().keep(check)), timeout(args, 2)?)
}

/// The errand that the arguments `point` and `cruise` describe. One to another world, or below `floor`, has
/// failed already.
pub(super) fn errand(cx: &mut Cx<'_>, args: &Args<'_, '_>, floor: f64) -> Result<Errand, Fault> {
    need(cx, args, Controls::STEERING)?;
    let (to, cruise) = (cx.place(args, 1, "point")?, args.within(2, "cruise", 0.0..=MAX_CRUISE)?);
    Ok(Errand::new(cue(cx, args)?.script, to.filter(|to| to.y >= floor), cruise))
}

fn move_to<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let mut errand = errand(cx, args, f64::MIN)?;
    order(cx, Controls::MOVE);
    cx.pursue(&mut errand);
    give(cx.pet.errand.insert(errand).outcome != Some(false))
}

pub(super) fn say<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    cx.say(player::line(args, 1, "text")?);
    give(())
}

fn ask<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let (question, choices) = (player::line(args, 2, "question")?, args.words(3, "choices")?);
    if !(1..=MAX_CHOICES).contains(&choices.len()) {
        return Err(args.wrong(3, "choices", &format!("a list of 1 to {MAX_CHOICES} texts")));
    }
    let (limit, script) = (timeout(args, 4)?.unwrap_or(Duration::Ticks(ANSWER_TICKS)), cue(cx, args)?.script);
    cx.spend(cost::QUERY);
    let Some(player) = args.who(1).filter(|&player| cx.commons.people.player(player).is_some()) else {
        return give(());
    };
    let choice = |(text, number): (&&str, u32)| {
        let command = Some(format!("/fmm answer {number}"));
        Text(vec![Span { command, ..Span::new(&format!("  [{number}] {text}"), CHOICE_STYLE) }])
    };
    let lines: Vec<_> = [cx.spoken(question)].into_iter().chain(choices.iter().zip(1..).map(choice)).collect();
    let bytes = lines.iter().flat_map(|line| &line.0).map(|span| 2 * size_of::<Span>() + span.text.len()).sum();
    let memory = args.scope().charge_memory(bytes).map_err(|failure| failure.message)?;
    let (commons, pet) = (&mut *cx.commons, &mut *cx.pet);
    if !commons.questions.open(player, Question::new(script, pet.slot, lines, memory)) {
        return give(());
    }
    // Another pet's question that is ahead of this one is shown with the next tick.
    commons.questions.show_next(cx.host, player, |asker, lines| {
        asker == pet.slot && commons.people.may_hear(&mut pet.chat, player, lines, commons.tick)
    });
    suspend(cx, args, Awaited::Answer, Some(limit))
}

fn run<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let parent = cue(cx, args)?.path.clone();
    let node = decide::read(args.scope(), args.get(1), &parent, &mut Reading::default());
    let node = node.map_err(|flaw| format!("{args}: {}", Failure::from(*flaw).message))?;
    suspend(cx, args, Awaited::Node(Box::new(node)), None)
}
