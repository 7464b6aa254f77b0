//! Scripts: straight-line code that waits, run as a coroutine.

use std::rc::Rc;
use std::slice;

use super::node::{Label, Logic, exit_all};
use super::run::Ticked;
use super::{Duration, Interrupt, Node, Recruit, Run, Status};
use crate::api::{Cx, class};
use crate::dialect::Behavior;
use crate::lua::{Held, Ref, Step, Thread};
use crate::schedule::Failed;

/// How often one script goes on within one tick, through waits that are over at once.
const MAX_STRETCHES: u32 = 32;

/// What the members of `s` know of the running script, and where they leave its next wait.
pub struct Cue {
    pub script: u64,
    pub path: Rc<str>,
    pub behavior: Rc<Behavior>,
    pub wait: Option<Wait>,
}

/// What a script can wait for. A move or an animation is the pet's own, or a recruit's.
pub enum Awaited {
    /// Nothing but its time limit.
    Time,
    Condition(Ref),
    Move(Option<Recruit>),
    Animation(Option<Recruit>),
    Answer,
    Node(Box<Node>),
}

impl Awaited {
    /// How a move or an animation has ended, if it has.
    pub fn settled(&self, cx: &Cx<'_>) -> Option<bool> {
        let ended = |ends: u64| (cx.tick() >= ends).then_some(true);
        match *self {
            Self::Move(None) => cx.pet.errand.map_or(Some(false), |errand| errand.outcome),
            Self::Animation(None) => ended(cx.pet.appearance.animation_ends),
            Self::Move(Some(recruit)) => cx
                .commons
                .recruits
                .get(recruit)
                .and_then(|lead| lead.errand)
                .map_or(Some(false), |errand| errand.outcome),
            Self::Animation(Some(recruit)) => {
                let mind = cx.commons.recruits.get(recruit).and_then(|_| cx.peers[recruit.slot.0 as usize].as_ref());
                mind.map_or(Some(false), |mind| ended(mind.pet.appearance.animation_ends))
            }
            _ => None,
        }
    }
}

pub struct Wait {
    awaited: Awaited,
    /// Its time limit, until that has been turned into `ends`.
    limit: Option<Duration>,
    ends: u64,
}

impl Wait {
    pub fn new(awaited: Awaited, limit: Option<Duration>) -> Self {
        Self { awaited, limit, ends: u64::MAX }
    }

    /// What the waiting call returns, once the wait is over.
    fn poll(&mut self, run: &mut Run<'_, '_>, label: &Label, script: u64) -> Result<Option<Held>, Interrupt> {
        if let Some(limit) = self.limit.take() {
            let least = u64::from(matches!(self.awaited, Awaited::Time));
            self.ends = run.tick() + limit.ticks(run, label)?.max(least);
        }
        let (result, on_timeout) = match &mut self.awaited {
            Awaited::Time => (None, Held::Nil),
            Awaited::Answer => {
                let outcome = run.turn.cx.commons.questions.outcome(script);
                (outcome.map(|choice| choice.map_or(Held::Nil, |choice| Held::Number(choice as f64))), Held::Nil)
            }
            Awaited::Condition(check) => {
                let holds = super::holds(&run.call(label, "wait_until", check, None)?);
                (holds.then_some(Held::Bool(true)), Held::Bool(false))
            }
            Awaited::Node(node) => {
                let status = node.tick(run)?;
                ((status != Status::Running).then_some(Held::Bool(status == Status::Success)), Held::Nil)
            }
            awaited => (awaited.settled(&run.turn.cx).map(Held::Bool), Held::Bool(false)),
        };
        Ok(result.or((run.tick() >= self.ends).then_some(on_timeout)))
    }
}

/// Where a running script is.
enum Stage {
    New,
    Waiting(Wait),
    /// The wait is over, and this is what it returns.
    Ready(Held),
}

pub(super) struct Script {
    function: Ref,
    serial: u64,
    thread: Option<Thread>,
    stage: Stage,
}

impl Script {
    pub fn new(function: Ref) -> Self {
        Self { function, serial: 0, thread: None, stage: Stage::New }
    }

    /// Runs the script up to its next wait, or to its end.
    fn stretch(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<Option<Status>, Failed> {
        let instance = run.instance;
        let thread = self.thread.get_or_insert_with(|| run.turn.vm.thread(&instance.sandbox, &self.function));
        let args: &[&Held] = match &self.stage {
            Stage::Ready(result) => &[result],
            _ => &[&instance.context, &Held::Object(class::SCRIPT)],
        };
        let cue = Cue { script: self.serial, path: label.path.clone(), behavior: run.behavior.clone(), wait: None };
        run.turn.cx.cue = Some(cue);
        run.progressed = true;
        let step = run.turn.resume(instance, run.site(label, "script"), thread, args);
        let wait = run.turn.cx.cue.take().and_then(|cue| cue.wait);
        match (step?, wait) {
            (Step::Returned(result), _) => Ok(Some(Status::of(Status::spelled(&result) != Some(Status::Failure)))),
            (Step::Yielded, wait) => {
                self.stage = wait.map_or(Stage::Ready(Held::Nil), Stage::Waiting);
                Ok(None)
            }
        }
    }
}

impl Logic for Script {
    fn enter(&mut self, run: &mut Run<'_, '_>, _: &Label) -> Result<(), Failed> {
        self.serial = run.turn.cx.commons.next_serial();
        Ok(())
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, label: &Label, _: bool) -> Ticked {
        for _ in 0..MAX_STRETCHES {
            if let Stage::Waiting(wait) = &mut self.stage {
                let Some(result) = wait.poll(run, label, self.serial)? else { break };
                if matches!(wait.awaited, Awaited::Answer) {
                    run.turn.cx.commons.questions.close(self.serial);
                }
                self.stage = Stage::Ready(result);
            }
            run.pause_if_out_of_time()?;
            if let Some(status) = self.stretch(run, label)? {
                return Ok(status);
            }
        }
        Ok(Status::Running)
    }

    fn exit(&mut self, run: &mut Run<'_, '_>, _: &Label) -> Result<(), Failed> {
        let exited = exit_all(self.children_mut(), run);
        (self.thread, self.stage) = (None, Stage::New);
        let cx = &mut run.turn.cx;
        cx.commons.questions.close(self.serial);
        cx.commons.recruits.dismiss_all_of(self.serial);
        if cx.pet.errand.is_some_and(|errand| errand.script == self.serial) {
            cx.pet.halt();
        }
        exited
    }

    fn children(&self) -> &[Node] {
        match &self.stage {
            Stage::Waiting(Wait { awaited: Awaited::Node(node), .. }) => slice::from_ref(node),
            _ => &[],
        }
    }

    fn children_mut(&mut self) -> &mut [Node] {
        match &mut self.stage {
            Stage::Waiting(Wait { awaited: Awaited::Node(node), .. }) => slice::from_mut(node),
            _ => &mut [],
        }
    }
}
