//! The protocol that every node follows: one exit for each enter, whatever happens in between.

use std::rc::Rc;

use super::run::Ticked;
use super::{Interrupt, Run, Status, leaf};
use crate::lua::{Charge, Ref};
use crate::observe::{NodeDetail, NodeOutline, Observation};
use crate::prefetch::Pieces;
use crate::runtime::api::Asked;
use crate::runtime::callbacks::Failed;

/// How deeply nodes may nest, counting those that scripts run.
pub(super) const MAX_DEPTH: u32 = 32;

/// What a node is called.
pub(super) struct Label {
    /// The names from the root down, joined by `/`.
    pub path: Rc<str>,
    pub kind: &'static str,
    pub name: Box<str>,
    pub line: Option<u32>,
}

/// A function in a node.
pub struct Leaf {
    pub function: Ref,
    /// Its number in its module, by which its shortcut is found. A node that a script has made has none.
    pub number: Option<u16>,
}

impl From<Ref> for Leaf {
    fn from(function: Ref) -> Self {
        Self { function, number: None }
    }
}

/// What a node has a function for.
#[derive(Clone, Copy)]
pub enum Duty {
    Check,
    Enter,
    Tick,
    /// It is also given the ticks since its state was entered.
    TickState,
    Exit,
    /// That of an option with no targets.
    Score,
}

impl Duty {
    pub fn name(self) -> &'static str {
        ["check", "enter", "tick", "tick", "exit", "score"][self as usize]
    }
}

/// One kind of node.
pub(super) trait Logic {
    /// Starts afresh. The first tick follows at once.
    fn enter(&mut self, _run: &mut Run<'_, '_>, _label: &Label) -> Result<(), Failed> {
        Ok(())
    }

    /// `resumed` says that the last tick was paused inside this node, which should go straight back to where it was.
    fn tick(&mut self, run: &mut Run<'_, '_>, label: &Label, resumed: bool) -> Ticked;

    /// Exits the children, then the node itself. It carries on after a failure, and gives the first.
    fn exit(&mut self, run: &mut Run<'_, '_>, _label: &Label) -> Result<(), Failed> {
        exit_all(self.children_mut(), run)
    }

    /// False if entering and exiting it do nothing.
    fn has_edges(&self) -> bool {
        true
    }

    fn children(&self) -> &[Node] {
        &[]
    }

    fn children_mut(&mut self) -> &mut [Node] {
        &mut []
    }

    /// Its own functions that could run as shortcuts.
    fn leaves(&mut self) -> Vec<(Duty, Option<&mut Leaf>)> {
        Vec::new()
    }

    /// The one function that its tick consists of. The node tries that one's shortcut first.
    fn whole_tick(&self) -> Option<(Duty, &Leaf)> {
        None
    }

    /// For a state, the names of the states that follow its success and its failure.
    fn next_states(&self) -> [Option<String>; 2] {
        [None, None]
    }

    fn forget_traces(&mut self) {}
}

#[inline]
pub(super) fn exit_all(nodes: &mut [Node], run: &mut Run<'_, '_>) -> Result<(), Failed> {
    let mut result = Ok(());
    for node in nodes.iter_mut().filter(|node| node.active) {
        result = result.and(node.abandon(run));
    }
    result
}

/// Each pet has its own nodes and walks them in every tick, so what that does not need is boxed.
pub struct Node {
    about: Box<About>,
    logic: Box<dyn Logic>,
    /// It has been entered and not exited.
    active: bool,
    paused: bool,
    /// Its [`Logic::enter`] and [`Logic::exit`] do something.
    has_edges: bool,
    /// That of a condition's `check` or an action's `tick`, which spares a look at the logic.
    shortcut: Option<(Duty, u16)>,
    /// What the behavior had asked for when its root was paused.
    asked: Asked,
}

struct About {
    label: Label,
    /// The status that was last traced.
    traced: &'static str,
    _memory: Charge,
}

impl Node {
    /// What one takes without its logic and its names, in bytes.
    pub(super) const BYTES: usize = size_of::<Self>() + size_of::<About>();

    pub(super) fn new(label: Label, logic: Box<dyn Logic>, memory: Charge) -> Self {
        let (about, has_edges) = (Box::new(About { label, traced: "", _memory: memory }), logic.has_edges());
        Self { about, logic, active: false, paused: false, has_edges, shortcut: None, asked: Asked::default() }
    }

    pub(super) fn label(&self) -> &Label {
        &self.about.label
    }

    /// Ticks a behavior's `run`.
    pub fn tick_root(&mut self, run: &mut Run<'_, '_>) -> Ticked {
        run.turn.cx.asked = if self.paused { self.asked } else { Asked::default() };
        let ticked = self.tick(run);
        self.asked = run.turn.cx.asked;
        ticked
    }

    /// Exits whatever is active, because the behavior stops.
    pub fn finish(&mut self, run: &mut Run<'_, '_>) -> Result<(), Failed> {
        let exited = self.abandon(run);
        self.forget_traces();
        exited
    }

    /// Enters the node if need be, ticks it, and exits it when it is done.
    #[inline(always)]
    pub(super) fn tick(&mut self, run: &mut Run<'_, '_>) -> Ticked {
        run.pause_if_out_of_time()?;
        if run.depth >= MAX_DEPTH {
            return Err(self.too_deep(run).into());
        }
        self.enter(run)?;
        let quick = self.shortcut.and_then(|(duty, number)| leaf::tick_quickly(run, &self.about.label, duty, number));
        let ticked = quick.unwrap_or_else(|| {
            run.depth += 1;
            let ticked = self.logic.tick(run, &self.about.label, self.paused);
            run.depth -= 1;
            ticked
        });
        self.paused = matches!(ticked, Err(Interrupt::Paused));
        match ticked {
            Ok(status @ (Status::Success | Status::Failure)) => self.exit(run, status.name())?,
            Ok(Status::Running) | Err(Interrupt::Paused) => self.trace(run, Status::Running.name()),
            Err(Interrupt::Failed(_)) => {}
        }
        ticked
    }

    #[cold]
    fn too_deep(&self, run: &mut Run<'_, '_>) -> Failed {
        run.fail(&self.about.label, "enter", format!("nodes nest more than {MAX_DEPTH} deep; use a loop"))
    }

    #[inline]
    pub(super) fn enter(&mut self, run: &mut Run<'_, '_>) -> Result<(), Failed> {
        if std::mem::replace(&mut self.active, true) || !self.has_edges {
            Ok(())
        } else {
            self.logic.enter(run, &self.about.label)
        }
    }

    /// Exits a node that has not finished. One that is not active is left alone.
    pub(super) fn abandon(&mut self, run: &mut Run<'_, '_>) -> Result<(), Failed> {
        if self.active { self.exit(run, "abandoned") } else { Ok(()) }
    }

    #[inline]
    fn exit(&mut self, run: &mut Run<'_, '_>, status: &'static str) -> Result<(), Failed> {
        (self.active, self.paused) = (false, false);
        let exited = if self.has_edges { self.logic.exit(run, &self.about.label) } else { Ok(()) };
        self.trace(run, status);
        exited
    }

    #[inline]
    pub(super) fn trace(&mut self, run: &mut Run<'_, '_>, status: &'static str) {
        if run.is_traced {
            self.report(run, status);
        }
    }

    #[cold]
    fn report(&mut self, run: &mut Run<'_, '_>, status: &'static str) {
        if std::mem::replace(&mut self.about.traced, status) != status {
            let Label { path, name, .. } = &self.about.label;
            run.turn.cx.observe(Observation::Node { behavior: &run.behavior.id, path, name, status });
        }
    }

    /// Has all that is below report its status again.
    pub fn forget_traces(&mut self) {
        self.about.traced = "";
        self.logic.forget_traces();
        self.logic.children_mut().iter_mut().for_each(Self::forget_traces);
    }

    /// Visits the functions of this node and all below it, always in the same order, each with its node's path.
    pub fn each_leaf(&mut self, visit: &mut dyn FnMut(&str, Duty, &mut Leaf)) {
        for (duty, leaf) in self.logic.leaves() {
            leaf.into_iter().for_each(|leaf| visit(&self.about.label.path, duty, leaf));
        }
        self.shortcut = self.logic.whole_tick().and_then(|(duty, leaf)| Some((duty, leaf.number?)));
        self.logic.children_mut().iter_mut().for_each(|child| child.each_leaf(visit));
    }

    /// Notes where this node and those below it lie in memory; false when there was no room for all.
    pub fn locate(&self, pieces: &mut Pieces) -> bool {
        pieces.add(self)
            && (self.shortcut.is_some() || pieces.add(&*self.logic))
            && self.logic.children().iter().all(|child| child.locate(pieces))
    }

    /// The path of the innermost active node.
    pub fn active_path(&self) -> Option<&str> {
        self.active.then(|| self.logic.children().iter().find_map(Self::active_path).unwrap_or(&self.about.label.path))
    }

    /// This node and all below it, parents first.
    pub fn outline(&self) -> (Vec<NodeOutline>, Vec<NodeDetail>) {
        let (mut outline, mut details, mut waiting) = (Vec::new(), Vec::new(), vec![(self, None)]);
        while let Some((node, parent)) = waiting.pop() {
            waiting.extend(node.logic.children().iter().rev().map(|child| (child, Some(outline.len()))));
            let Label { path, kind, name, line } = node.label();
            details.push(NodeDetail { line: *line, next: node.logic.next_states() });
            outline.push(NodeOutline { path: path.to_string(), parent, kind, name: name.to_string() });
        }
        (outline, details)
    }
}
