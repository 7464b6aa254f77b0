//! The leaves of a tree: conditions, actions and waits.

use super::node::{Duty, Label, Leaf, Logic};
use super::run::Ticked;
use super::{Run, Status, holds};
use crate::lua::Held;
use crate::runtime::callbacks::Failed;
use crate::runtime::state::Duration;

pub(super) struct Condition {
    pub check: Leaf,
}

impl Logic for Condition {
    fn tick(&mut self, run: &mut Run<'_, '_>, label: &Label, _: bool) -> Ticked {
        Ok(Status::of(holds(&run.call_leaf(label, "check", &self.check, None)?)))
    }

    fn leaves(&mut self) -> Vec<(Duty, Option<&mut Leaf>)> {
        vec![(Duty::Check, Some(&mut self.check))]
    }
}

pub(super) struct Action {
    pub enter: Option<Leaf>,
    pub tick: Option<Leaf>,
    pub exit: Option<Leaf>,
}

impl Logic for Action {
    fn enter(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<(), Failed> {
        run.notify(label, "enter", &self.enter)
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, label: &Label, _: bool) -> Ticked {
        let Some(tick) = &self.tick else { return Ok(Status::Success) };
        match run.call_leaf(label, "tick", tick, None)? {
            Held::Nil => Ok(Status::Success),
            result => Status::spelled(&result).ok_or_else(|| {
                run.reject(label, "tick", &result, "ai.running, ai.success, ai.failure, true, false or nothing").into()
            }),
        }
    }

    fn exit(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<(), Failed> {
        run.notify(label, "exit", &self.exit)
    }

    fn leaves(&mut self) -> Vec<(Duty, Option<&mut Leaf>)> {
        vec![(Duty::Enter, self.enter.as_mut()), (Duty::Tick, self.tick.as_mut()), (Duty::Exit, self.exit.as_mut())]
    }
}

pub(super) struct Delay {
    pub duration: Duration,
    pub ends: u64,
}

impl Logic for Delay {
    fn enter(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<(), Failed> {
        self.ends = run.tick() + run.ticks(label, &self.duration)?;
        Ok(())
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, _: &Label, _: bool) -> Ticked {
        Ok(if run.tick() >= self.ends { Status::Success } else { Status::Running })
    }
}
