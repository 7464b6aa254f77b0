//! The leaves of a tree: conditions, actions and waits.

use super::node::{Duty, Label, Leaf, Logic};
use super::run::Ticked;
use super::{Run, Status, holds};
use crate::lua::Held;
use crate::runtime::callbacks::Failed;
use crate::runtime::state::Duration;

/// Ticks a condition or an action by its shortcut; `None` when Lua has to.
#[inline(always)]
pub(super) fn tick_quickly(run: &mut Run<'_, '_>, label: &Label, duty: Duty, number: u16) -> Option<Ticked> {
    Some(match (run.take_shortcut(label, duty.name(), number)?, duty) {
        (Err(failed), _) => Err(failed.into()),
        (Ok(result), Duty::Check) => Ok(Status::of(result.is_none_or(holds))),
        (Ok(Some(result)), _) => acted(run, label, result),
        (Ok(None), _) => acted(run, label, &run.returned_number()),
    })
}

/// The status that an action's `tick` has given.
#[inline]
fn acted(run: &mut Run<'_, '_>, label: &Label, result: &Held) -> Ticked {
    let status = if matches!(result, Held::Nil) { Some(Status::Success) } else { Status::spelled(result) };
    status.ok_or_else(|| {
        run.reject(label, "tick", result, "ai.running, ai.success, ai.failure, true, false or nothing").into()
    })
}

pub(super) struct Condition {
    pub check: Leaf,
}

impl Logic for Condition {
    fn tick(&mut self, run: &mut Run<'_, '_>, label: &Label, _: bool) -> Ticked {
        Ok(Status::of(holds(&run.call(label, "check", &self.check.function, None)?)))
    }

    fn has_edges(&self) -> bool {
        false
    }

    fn whole_tick(&self) -> Option<(Duty, &Leaf)> {
        Some((Duty::Check, &self.check))
    }

    fn leaves(&mut self) -> Vec<(Duty, Option<&mut Leaf>)> {
        vec![(Duty::Check, Some(&mut self.check))]
    }
}

pub(super) struct Action {
    tick: Option<Leaf>,
    /// `enter` and `exit`, which most have neither of.
    edges: Option<Box<[Option<Leaf>; 2]>>,
}

impl Action {
    pub fn new(enter: Option<Leaf>, tick: Option<Leaf>, exit: Option<Leaf>) -> Self {
        Self { tick, edges: (enter.is_some() || exit.is_some()).then(|| Box::new([enter, exit])) }
    }
}

impl Logic for Action {
    fn enter(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<(), Failed> {
        self.edges.as_deref().map_or(Ok(()), |[enter, _]| run.notify(label, "enter", enter))
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, label: &Label, _: bool) -> Ticked {
        let Some(tick) = &self.tick else { return Ok(Status::Success) };
        let result = run.call(label, "tick", &tick.function, None)?;
        acted(run, label, &result)
    }

    fn exit(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<(), Failed> {
        self.edges.as_deref().map_or(Ok(()), |[_, exit]| run.notify(label, "exit", exit))
    }

    fn has_edges(&self) -> bool {
        self.edges.is_some()
    }

    fn whole_tick(&self) -> Option<(Duty, &Leaf)> {
        Some((Duty::Tick, self.tick.as_ref()?))
    }

    fn leaves(&mut self) -> Vec<(Duty, Option<&mut Leaf>)> {
        let [enter, exit] = self.edges.as_mut().map_or([None, None], |edges| edges.each_mut().map(Option::as_mut));
        vec![(Duty::Enter, enter), (Duty::Tick, self.tick.as_mut()), (Duty::Exit, exit)]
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
