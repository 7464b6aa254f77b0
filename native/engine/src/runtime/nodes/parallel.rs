//! Children that run side by side.

use super::node::{Label, Logic};
use super::run::Ticked;
use super::{Node, Run, Status};
use crate::runtime::callbacks::Failed;

pub(super) struct Parallel {
    children: Vec<Node>,
    /// The result with which one child ends the whole node: failure when all must succeed, success when any may.
    decisive: Status,
    /// Which children have ended with the other result.
    ended: Vec<bool>,
    current: usize,
}

impl Parallel {
    pub fn new(children: Vec<Node>, needs_all: bool) -> Self {
        Self { ended: vec![false; children.len()], children, decisive: Status::of(!needs_all), current: 0 }
    }
}

impl Logic for Parallel {
    fn enter(&mut self, _: &mut Run<'_, '_>, _: &Label) -> Result<(), Failed> {
        self.ended.fill(false);
        Ok(())
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, _: &Label, resumed: bool) -> Ticked {
        if !resumed {
            self.current = 0;
        }
        while let Some(child) = self.children.get_mut(self.current) {
            if !self.ended[self.current] {
                match child.tick(run)? {
                    Status::Running => {}
                    status if status == self.decisive => return Ok(status),
                    _ => self.ended[self.current] = true,
                }
            }
            self.current += 1;
        }
        Ok(if self.ended.contains(&false) { Status::Running } else { Status::of(self.decisive == Status::Failure) })
    }

    fn children(&self) -> &[Node] {
        &self.children
    }

    fn children_mut(&mut self) -> &mut [Node] {
        &mut self.children
    }
}
