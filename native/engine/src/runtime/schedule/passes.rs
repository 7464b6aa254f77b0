//! The steps of a turn: sensing, starting, running and stopping.

use super::Scheduler;
use super::scheduler::{Deferred, Idle};
use crate::observe::{Observation, StopReason};
use crate::runtime::callbacks::{Failed, Turn};
use crate::runtime::nodes::{self, Interrupt, Run, Status};
use crate::runtime::state::{Phase, Program};

fn check_budget(turn: &Turn<'_>) -> Result<(), Deferred> {
    if turn.budget.is_spent() { Err(Deferred) } else { Ok(()) }
}

impl Scheduler {
    pub(super) fn sense(&mut self, turn: &mut Turn<'_>, program: &Program, index: usize) -> Result<(), Deferred> {
        check_budget(turn)?;
        self.sensors[index].due = self.sensors[index].grid.after(turn.cx.tick());
        if !turn.cx.pet.omits(program.sensors[index].module) {
            // A failed sensor simply runs again at its next interval.
            _ = self.call_sensor(turn, program, index);
        }
        Ok(())
    }

    /// Asks a stopped behavior whether it can start, and starts it.
    pub(super) fn probe(&mut self, turn: &mut Turn<'_>, program: &Program, index: usize) -> Result<(), Deferred> {
        let (behavior, tick) = (&program.behaviors[index].declared, turn.cx.tick());
        let verdict = if super::standing::blocker(turn.cx.pet, turn.cx.shared, index).is_some() {
            Err(Idle::Unasked)
        } else {
            match self.ask(turn, program, index, Phase::CanStart)? {
                Ok(true) => Ok(()),
                Ok(false) => Err(Idle::ConditionFalse),
                Err(failed) => Err(self.idle_after(program, index, &failed)),
            }
        };
        if let Err(idle) = verdict {
            let state = &mut self.behaviors[index];
            (state.idle, state.verdict, state.due) = (idle, None, state.probes.after(tick));
            return Ok(());
        }

        while let Some(holder) = turn.cx.pet.holders.first(behavior.controls) {
            self.wait_for_budget(turn, holder, Phase::Stop)?;
            self.stop(turn, program, holder, StopReason::Preempted);
        }
        self.wait_for_budget(turn, index, Phase::Start)?;
        let slot = turn.cx.pet.slot;
        if turn.cx.shared.recruits().of(slot).is_some_and(|lead| lead.behavior.controls.overlaps(behavior.controls)) {
            turn.cx.shared.recruits_mut().dismiss(slot);
            self.leave_leader(turn);
        }
        turn.cx.pet.holders.take(index, behavior.controls);
        let state = &mut self.behaviors[index];
        (state.running, state.verdict, state.idle, state.due) = (true, None, Idle::Unasked, tick);
        if let Some(root) = &state.root {
            self.tree.clear();
            root.locate(&mut self.tree);
        }
        turn.cx.observe(Observation::Start { behavior: &behavior.id });
        if let Err(failed) = self.call(turn, program, index, Phase::Start, None) {
            self.stop_failed(turn, program, index, failed);
        }
        Ok(())
    }

    /// Gives a running behavior its tick, or stops it.
    pub(super) fn run(&mut self, turn: &mut Turn<'_>, program: &Program, index: usize) -> Result<(), Deferred> {
        let outcome = match self.ask(turn, program, index, Phase::CanContinue)? {
            Ok(true) => {
                check_budget(turn)?;
                self.behaviors[index].verdict = None;
                self.tick(turn, program, index)
            }
            Ok(false) => Ok(Status::Success),
            Err(failed) => Err(Interrupt::Failed(failed)),
        };
        match outcome {
            Ok(Status::Running) => self.behaviors[index].due = self.behaviors[index].ticks.after(turn.cx.tick()),
            Ok(Status::Success | Status::Failure) => {
                self.behaviors[index].verdict = Some(false);
                self.wait_for_budget(turn, index, Phase::Stop)?;
                self.stop(turn, program, index, StopReason::Completed);
            }
            Err(Interrupt::Failed(failed)) => self.stop_failed(turn, program, index, failed),
            Err(Interrupt::Paused) => {
                // It stays due, but the steps after it go first: a large tree may never get through in one tick.
                self.cursor += 1;
                return Err(Deferred);
            }
        }
        Ok(())
    }

    /// Exits a behavior's nodes and calls its `stop` while it still holds its controls, then frees them.
    pub(super) fn stop(&mut self, turn: &mut Turn<'_>, program: &Program, index: usize, reason: StopReason) {
        let behavior = &program.behaviors[index].declared;
        let exited = self.with_root(turn, program, index, |root, run| root.finish(run)).unwrap_or(Ok(()));
        turn.cx.observe(Observation::Stop { behavior: &behavior.id, reason });
        let stopped = self.call(turn, program, index, Phase::Stop, Some(reason));
        turn.cx.release(behavior.controls);
        turn.cx.pet.holders.release(behavior.controls);
        let idle =
            exited.and(stopped).map_or_else(|failed| self.idle_after(program, index, &failed), |_| Idle::Unasked);
        let state = &mut self.behaviors[index];
        if state.root.is_some() {
            self.tree.clear();
        }
        state.idle = idle;
        (state.running, state.verdict, state.due) = (false, None, state.probes.after(turn.cx.tick()));
    }

    fn stop_failed(&mut self, turn: &mut Turn<'_>, program: &Program, index: usize, failed: Failed) {
        self.stop(turn, program, index, StopReason::CallbackFailed);
        self.behaviors[index].idle = self.idle_after(program, index, &failed);
    }

    /// The answer of `can_start` or `can_continue`. It is kept until acted on, so it is not asked for twice.
    #[inline(always)]
    fn ask(
        &mut self,
        turn: &mut Turn<'_>,
        program: &Program,
        index: usize,
        phase: Phase,
    ) -> Result<Result<bool, Failed>, Deferred> {
        if turn.cx.pet.omits(program.behaviors[index].module) {
            return Ok(Ok(false));
        }
        if let Some(verdict) = self.behaviors[index].verdict {
            return Ok(Ok(verdict));
        }
        self.wait_for_budget(turn, index, phase)?;
        let verdict = self.call(turn, program, index, phase, None);
        self.behaviors[index].verdict = verdict.as_ref().ok().copied();
        Ok(verdict)
    }

    fn tick(&mut self, turn: &mut Turn<'_>, program: &Program, index: usize) -> Result<Status, Interrupt> {
        let ticked = self.with_root(turn, program, index, |root, run| {
            run.turn.budget.count_callback();
            root.tick_root(run)
        });
        ticked.unwrap_or_else(|| Ok(self.call(turn, program, index, Phase::Tick, None).map(|_| Status::Running)?))
    }

    /// Defers a callback that exists and has no budget.
    fn wait_for_budget(&self, turn: &Turn<'_>, index: usize, phase: Phase) -> Result<(), Deferred> {
        if self.behaviors[index].has[phase as usize] { check_budget(turn) } else { Ok(()) }
    }

    /// Works on a behavior's `run`; `None` when it has none.
    fn with_root<T>(
        &mut self,
        turn: &mut Turn<'_>,
        program: &Program,
        index: usize,
        work: impl FnOnce(&mut nodes::Node, &mut Run<'_, '_>) -> T,
    ) -> Option<T> {
        let placed = &program.behaviors[index];
        let (root, instance) = (self.behaviors[index].root.as_mut()?, self.instances[placed.module].as_ref()?);
        turn.cx.held = placed.declared.controls;
        let quick = self.templates.get(placed.module).map(|template| template as _);
        let counted = turn.vm.counted();
        let result = work(root, &mut Run::new(turn, (instance, quick), placed.module, &placed.declared));
        self.in_lua |= u64::from(turn.vm.counted() != counted).unbounded_shl(placed.module as u32);
        Some(result)
    }
}
