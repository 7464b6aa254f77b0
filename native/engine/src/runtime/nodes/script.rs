//! Scripts: straight-line code that waits, run as a coroutine.

use std::slice;

use super::node::{Label, Logic, exit_all};
use super::run::Ticked;
use super::{Interrupt, Node, Run, Status};
use crate::lua::{Failure, Fault, Held, NativeCall, NativeResult, Natives, Ref, Step, Thread};
use crate::observe::{Awaiting, Detail};
use crate::runtime::api::{Cx, class, event_table, settled};
use crate::runtime::callbacks::{Failed, Turn};
use crate::runtime::fields::Reading;
use crate::runtime::state::{Awaited, Recruit, RunningScript, Wait};

/// How often one script goes on within one tick, through waits that are over at once.
const MAX_STRETCHES: u32 = 32;

/// What the waiting call returns, once the wait is over.
fn poll(
    wait: &mut Wait,
    child: Option<&mut Node>,
    run: &mut Run<'_, '_>,
    label: &Label,
    script: u64,
) -> Result<Option<Held>, Interrupt> {
    if let Some(limit) = wait.limit.take() {
        let least = u64::from(matches!(wait.awaited, Awaited::Time));
        wait.ends = run.tick() + run.ticks(label, &limit)?.max(least);
    }
    let (result, on_timeout) = match &mut wait.awaited {
        Awaited::Time => (None, Held::Nil),
        Awaited::Answer => {
            let outcome = run.turn.cx.shared.questions().outcome(script);
            (outcome.map(|choice| choice.map_or(Held::Nil, |choice| Held::Number(choice as f64))), Held::Nil)
        }
        Awaited::Event => {
            let (sandbox, Turn { vm, cx, .. }) = (&run.instance.sandbox, &mut *run.turn);
            let event = cx.pet.inbox.take_awaited(script, cx.shared.tick());
            if event.is_none() && cx.tick() >= wait.ends {
                cx.pet.inbox.end_wait(script);
            }
            let e = event.map(|event| vm.scope(Some(sandbox), |scope| scope.keep(event_table(cx, scope, &event))));
            (e.map(Held::Ref), Held::Nil)
        }
        Awaited::Condition(check) => {
            let holds = super::holds(&run.call(label, "wait_until", check, None)?);
            (holds.then_some(Held::Bool(true)), Held::Bool(false))
        }
        Awaited::Node => {
            let status = child.map_or(Ok(Status::Failure), |child| child.tick(run))?;
            ((status != Status::Running).then_some(Held::Bool(status == Status::Success)), Held::Nil)
        }
        awaited => (settled(&run.turn.cx, awaited).map(Held::Bool), Held::Bool(false)),
    };
    Ok(result.or((run.tick() >= wait.ends).then_some(on_timeout)))
}

fn trace(wait: &Wait, child: Option<&Node>, run: &mut Run<'_, '_>, label: &Label) {
    let entity = |recruit: Option<Recruit>| run.turn.cx.entity_in(recruit?.slot);
    let awaiting = match wait.awaited {
        Awaited::Time => Awaiting::Time,
        Awaited::Condition(_) => Awaiting::Condition,
        Awaited::Move(recruit) => Awaiting::Move(entity(recruit)),
        Awaited::Animation(recruit) => Awaiting::Animation(entity(recruit)),
        Awaited::Answer => Awaiting::Answer,
        Awaited::Event => Awaiting::Event,
        Awaited::Node => Awaiting::Node(child.map_or("", |child| &child.label().name)),
    };
    let ticks = (wait.ends < u64::MAX).then(|| wait.ends.saturating_sub(run.tick()));
    run.turn.cx.detail(Detail::Wait {
        behavior: &run.behavior.id,
        path: &label.path,
        line: wait.line,
        awaiting,
        ticks,
    });
}

/// The API as a script has it. The API knows nothing of nodes, so the one given to `s:run` is read here.
struct WithChild<'c, 'a> {
    cx: &'c mut Cx<'a>,
    path: &'c str,
    child: &'c mut Option<Box<Node>>,
}

impl Natives for WithChild<'_, '_> {
    fn member<'s>(&mut self, id: u16, call: &NativeCall<'s>) -> NativeResult<'s> {
        let outcome = self.cx.member(id, call);
        if let (Err(Fault::Yield), Some(script)) = (&outcome, &mut self.cx.script)
            && matches!(script.wait, Some(Wait { awaited: Awaited::Node, .. }))
        {
            let node = super::read(call.scope, call.arg(1), self.path, &mut Reading::default());
            script.wait.take_if(|_| node.is_err());
            *self.child = Some(Box::new(node.map_err(|flaw| format!("s:run: {}", Failure::from(*flaw).message))?));
        }
        outcome
    }

    fn print(&mut self, text: &str) {
        self.cx.print(text);
    }

    fn random(&mut self) -> &mut fastrand::Rng {
        self.cx.random()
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
    /// The node that it waits for.
    child: Option<Box<Node>>,
}

impl Script {
    pub fn new(function: Ref) -> Self {
        Self { function, serial: 0, thread: None, stage: Stage::New, child: None }
    }

    /// Runs the script up to its next wait, or to its end.
    fn stretch(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<Option<Status>, Failed> {
        let instance = run.instance;
        let thread = self.thread.get_or_insert_with(|| run.turn.vm.thread(&instance.sandbox, &self.function));
        let args: &[&Held] = match &self.stage {
            Stage::Ready(result) => &[result],
            _ => &[&instance.context, &Held::Object(class::SCRIPT)],
        };
        let running = RunningScript { script: self.serial, behavior: run.behavior.clone(), wait: None };
        run.turn.cx.script = Some(running);
        run.progressed = true;
        let child = &mut self.child;
        let step = run.turn.run(run.site(label, "script"), |vm, cx| {
            vm.resume(&instance.sandbox, &mut WithChild { cx, path: &label.path, child }, thread, args)
        });
        let wait = run.turn.cx.script.take().and_then(|running| running.wait);
        self.child.take_if(|_| !matches!(wait, Some(Wait { awaited: Awaited::Node, .. })));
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
        self.serial = run.turn.cx.shared.next_serial();
        Ok(())
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, label: &Label, _: bool) -> Ticked {
        for _ in 0..MAX_STRETCHES {
            if let Stage::Waiting(wait) = &mut self.stage {
                let Some(result) = poll(wait, self.child.as_deref_mut(), run, label, self.serial)? else {
                    if run.turn.cx.is_tracing() && !std::mem::replace(&mut wait.traced, true) {
                        trace(wait, self.child.as_deref(), run, label);
                    }
                    break;
                };
                if matches!(wait.awaited, Awaited::Answer) {
                    let choice = if let Held::Number(choice) = result { Some(choice as usize) } else { None };
                    run.turn.cx.detail(Detail::Answered { choice });
                    run.turn.cx.shared.questions().close(self.serial);
                }
                (self.stage, self.child) = (Stage::Ready(result), None);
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
        (self.thread, self.stage, self.child) = (None, Stage::New, None);
        let cx = &mut run.turn.cx;
        cx.shared.questions().close(self.serial);
        cx.pet.inbox.end_wait(self.serial);
        cx.shared.recruits_mut().dismiss_all_of(self.serial);
        if cx.pet.scripted_move.as_ref().is_some_and(|scripted_move| scripted_move.script == self.serial) {
            cx.pet.halt();
        }
        exited
    }

    fn forget_traces(&mut self) {
        if let Stage::Waiting(wait) = &mut self.stage {
            wait.traced = false;
        }
    }

    fn children(&self) -> &[Node] {
        self.child.as_deref().map_or(&[], slice::from_ref)
    }

    fn children_mut(&mut self) -> &mut [Node] {
        self.child.as_deref_mut().map_or(&mut [], slice::from_mut)
    }
}
