//! Sequences and priorities.

use super::node::{Label, Logic, exit_all};
use super::run::Ticked;
use super::{Node, Run, Status};
use crate::runtime::callbacks::Failed;

pub(super) struct Composite {
    pub children: Vec<Node>,
    /// The result on which it goes on to the next child: success for a sequence, failure for a priority.
    pub passes: Status,
    /// It resumes at the running child, and does not start from the first in each tick.
    pub remembers: bool,
    pub current: usize,
}

impl Logic for Composite {
    fn enter(&mut self, _: &mut Run<'_, '_>, _: &Label) -> Result<(), Failed> {
        self.current = 0;
        Ok(())
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, _: &Label, resumed: bool) -> Ticked {
        if !self.remembers && !resumed {
            self.current = 0;
        }
        while let Some(child) = self.children.get_mut(self.current) {
            let status = child.tick(run)?;
            if status != self.passes {
                // An earlier child may have taken over. It has had its tick by now, and must not be undone.
                let shielded = std::mem::replace(&mut run.turn.cx.shielded, run.turn.cx.asked);
                let exited = exit_all(&mut self.children[self.current + 1..], run);
                run.turn.cx.shielded = shielded;
                return Ok(exited.map(|()| status)?);
            }
            self.current += 1;
        }
        Ok(self.passes)
    }

    fn children(&self) -> &[Node] {
        &self.children
    }

    fn children_mut(&mut self) -> &mut [Node] {
        &mut self.children
    }
}
