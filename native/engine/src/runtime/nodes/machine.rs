//! State machines. Each state is a node of its own, which finishes when the machine leaves it.

use std::cell::Cell;
use std::rc::Rc;

use super::node::{Duty, Label, Leaf, Logic, exit_all};
use super::run::Ticked;
use super::{Node, Run, Status};
use crate::content::suggestion;
use crate::lua::Held;
use crate::observe::Detail;
use crate::runtime::callbacks::Failed;

/// What a machine shares with its states.
pub(super) struct Switchboard {
    pub names: Vec<String>,
    /// The state that a finishing state has chosen; `None` ends the machine.
    pub next: Cell<Option<usize>>,
}

impl Switchboard {
    /// The number of a state, or a remedy for a name that is none.
    pub fn find(&self, name: &str) -> Result<usize, String> {
        let found = self.names.iter().position(|known| known == name);
        found.ok_or_else(|| suggestion(name, self.names.iter().map(String::as_str)))
    }
}

pub(super) struct Machine {
    /// The initial state is the first.
    pub states: Vec<Node>,
    pub board: Rc<Switchboard>,
    pub current: usize,
}

impl Logic for Machine {
    fn enter(&mut self, _: &mut Run<'_, '_>, _: &Label) -> Result<(), Failed> {
        self.current = 0;
        self.board.next.set(None);
        Ok(())
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, _: &Label, _: bool) -> Ticked {
        let status = self.states[self.current].tick(run)?;
        let Some(next) = self.board.next.take() else { return Ok(status) };
        let [from, to] = [self.current, next].map(|state| &*self.states[state].label().path);
        run.turn.cx.detail(Detail::Transition { behavior: &run.behavior.id, from, to });
        self.current = next;
        self.states[next].enter(run)?;
        self.states[next].trace(run, Status::Running.name());
        Ok(Status::Running)
    }

    fn children(&self) -> &[Node] {
        &self.states
    }

    fn children_mut(&mut self) -> &mut [Node] {
        &mut self.states
    }
}

pub(super) struct State {
    pub enter: Option<Leaf>,
    pub tick: Option<Leaf>,
    pub exit: Option<Leaf>,
    pub run: Option<Node>,
    /// Where to go when `run` succeeds, and when it fails.
    pub next: [Option<usize>; 2],
    pub board: Rc<Switchboard>,
    pub entered: u64,
}

impl Logic for State {
    fn enter(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<(), Failed> {
        self.entered = run.tick();
        run.notify(label, "enter", &self.enter)
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, label: &Label, resumed: bool) -> Ticked {
        if let Some(tick) = self.tick.as_ref().filter(|_| !resumed) {
            let result = run.call_leaf(label, "tick", tick, Some(&Held::Number((run.tick() - self.entered) as f64)))?;
            match (&result, Status::spelled(&result)) {
                (Held::Nil, _) | (_, Some(Status::Running)) => {}
                (_, Some(status)) => return Ok(status),
                (Held::Text(name), _) => {
                    let unknown = |remedy| run.fail(label, "tick", format!("there is no state '{name}'. {remedy}"));
                    self.board.next.set(Some(self.board.find(name).map_err(unknown)?));
                    return Ok(Status::Success);
                }
                _ => {
                    return Err(run
                        .reject(label, "tick", &result, "a state's name, ai.success, ai.failure or nothing")
                        .into());
                }
            }
        }
        let status = self.run.as_mut().map_or(Ok(Status::Running), |node| node.tick(run))?;
        if status != Status::Running {
            self.board.next.set(self.next[usize::from(status == Status::Failure)]);
        }
        Ok(status)
    }

    fn exit(&mut self, run: &mut Run<'_, '_>, label: &Label) -> Result<(), Failed> {
        exit_all(self.run.as_mut_slice(), run).and(run.notify(label, "exit", &self.exit))
    }

    fn children(&self) -> &[Node] {
        self.run.as_slice()
    }

    fn children_mut(&mut self) -> &mut [Node] {
        self.run.as_mut_slice()
    }

    fn leaves(&mut self) -> Vec<(Duty, Option<&mut Leaf>)> {
        vec![
            (Duty::Enter, self.enter.as_mut()),
            (Duty::TickState, self.tick.as_mut()),
            (Duty::Exit, self.exit.as_mut()),
        ]
    }

    fn next_states(&self) -> [Option<String>; 2] {
        self.next.map(|next| next.map(|state| self.board.names[state].clone()))
    }
}
