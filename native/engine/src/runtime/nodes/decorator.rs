//! Nodes that wrap one other node. A repeat begins its next run in the next tick, so none can spin.

use std::slice;

use super::node::{Label, Logic};
use super::run::Ticked;
use super::{Node, Run, Status};
use crate::runtime::callbacks::Failed;
use crate::runtime::state::Duration;

pub(super) enum Rule {
    Repeat { times: u32, done: u32 },
    Until(Status),
    MaxTime { duration: Duration, ends: u64 },
    Invert,
}

pub(super) struct Decorator {
    pub rule: Rule,
    pub child: Node,
}

impl Logic for Decorator {
    fn enter(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<(), Failed> {
        match &mut self.rule {
            Rule::Repeat { done, .. } => *done = 0,
            Rule::MaxTime { duration, ends } => *ends = run.tick() + run.ticks(label, duration)?,
            Rule::Until(_) | Rule::Invert => {}
        }
        Ok(())
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, _: &Label, _: bool) -> Ticked {
        let status = self.child.tick(run)?;
        Ok(match &mut self.rule {
            Rule::MaxTime { ends, .. } if status == Status::Running && run.tick() >= *ends => Status::Failure,
            Rule::MaxTime { .. } => status,
            _ if status == Status::Running => status,
            Rule::Repeat { times, done } => {
                *done += 1;
                if done == times { status } else { Status::Running }
            }
            Rule::Until(wanted) if status == *wanted => status,
            Rule::Until(_) => Status::Running,
            Rule::Invert => Status::of(status == Status::Failure),
        })
    }

    fn children(&self) -> &[Node] {
        slice::from_ref(&self.child)
    }

    fn children_mut(&mut self) -> &mut [Node] {
        slice::from_mut(&mut self.child)
    }
}
