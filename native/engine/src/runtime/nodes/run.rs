//! One tick of one behavior's nodes.

use std::rc::Rc;

use super::node::{Label, Leaf};
use crate::lua::{Failure, Held, Ref, Scope};
use crate::runtime::api::class;
use crate::runtime::callbacks::{Failed, Instance, Site, Turn};
use crate::runtime::state::{Behavior, Duration, Phase, fixed_ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success,
    Failure,
    Running,
}

impl Status {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Failure => "failure",
            Self::Running => "running",
        }
    }

    pub(super) fn of(succeeded: bool) -> Self {
        if succeeded { Self::Success } else { Self::Failure }
    }

    /// The status that a function's result spells, as `ai.success` or as a boolean.
    pub(super) fn spelled(result: &Held) -> Option<Self> {
        match result {
            Held::Bool(true) | Held::Object(class::SUCCESS) => Some(Self::Success),
            Held::Bool(false) | Held::Object(class::FAILURE) => Some(Self::Failure),
            Held::Object(class::RUNNING) => Some(Self::Running),
            _ => None,
        }
    }
}

/// Lua's truth, with `ai.failure` as false.
pub fn holds(result: &Held) -> bool {
    !matches!(result, Held::Nil) && Status::spelled(result) != Some(Status::Failure)
}

/// Why a tick of a node gave no status.
#[derive(Debug)]
pub enum Interrupt {
    /// The pet's time is used up. The next tick goes straight back to the same place.
    Paused,
    Failed(Failed),
}

impl From<Failed> for Interrupt {
    fn from(failed: Failed) -> Self {
        Self::Failed(failed)
    }
}

pub type Ticked = Result<Status, Interrupt>;

/// The shortcuts of a module's nodes.
pub trait Quick {
    /// Runs that of the function with this number; `None` when Lua has to run it. A result of `None` stands for the number
    /// in the first slot.
    fn take(
        &self,
        turn: &mut Turn<'_>,
        site: &Site<'_>,
        instance: &Instance,
        leaf: usize,
    ) -> Option<Result<Option<&Held>, Failed>>;
}

pub struct Run<'t, 'a> {
    pub turn: &'t mut Turn<'a>,
    pub(super) instance: &'t Instance,
    pub(super) behavior: &'t Rc<Behavior>,
    quick: Option<&'t dyn Quick>,
    module: usize,
    /// A function has run in this tick. Until then nothing pauses, so every tick gets somewhere.
    pub(super) progressed: bool,
    /// How many nodes are being ticked, one inside the other.
    pub(super) depth: u32,
    pub(super) is_traced: bool,
}

impl<'t, 'a> Run<'t, 'a> {
    pub fn new(
        turn: &'t mut Turn<'a>,
        (instance, quick): (&'t Instance, Option<&'t dyn Quick>),
        module: usize,
        behavior: &'t Rc<Behavior>,
    ) -> Self {
        Self { is_traced: turn.cx.is_tracing(), turn, instance, behavior, quick, module, progressed: false, depth: 0 }
    }

    pub(super) fn tick(&self) -> u64 {
        self.turn.cx.tick()
    }

    pub(super) fn pause_if_out_of_time(&self) -> Result<(), Interrupt> {
        if self.progressed && self.turn.budget.out_of_time() { Err(Interrupt::Paused) } else { Ok(()) }
    }

    pub(super) fn site<'l>(&self, label: &'l Label, function: &'l str) -> Site<'l>
    where
        't: 'l,
    {
        let timing = &self.behavior.timings[Phase::Run as usize];
        Site { module: self.module, id: &self.behavior.id, path: Some(&label.path), function, timing }
    }

    /// Calls a node's function as one callback.
    #[inline(never)]
    pub(super) fn call(
        &mut self,
        label: &Label,
        name: &str,
        function: &Ref,
        extra: Option<&Held>,
    ) -> Result<Held, Failed> {
        self.progressed = true;
        self.turn.call(self.instance, self.site(label, name), function, extra)
    }

    /// The same, by its shortcut if it has one. Of the result of a `check`, only the truth is kept.
    pub(super) fn call_leaf(
        &mut self,
        label: &Label,
        name: &str,
        leaf: &Leaf,
        extra: Option<&Held>,
    ) -> Result<Held, Failed> {
        if let Some(&Held::Number(extra)) = extra {
            self.turn.slots.0[0] = extra;
        }
        match leaf.number.and_then(|number| self.take_shortcut(label, name, number)) {
            Some(result) => result.map(|result| result.map_or_else(|| self.returned_number(), Held::clone)),
            None => self.call(label, name, &leaf.function, extra),
        }
    }

    /// As [`Quick::take`].
    #[inline(always)]
    pub(super) fn take_shortcut(
        &mut self,
        label: &Label,
        name: &str,
        leaf: u16,
    ) -> Option<Result<Option<&'t Held>, Failed>> {
        let (quick, site) = (self.quick?, self.site(label, name));
        self.progressed = true;
        quick.take(self.turn, &site, self.instance, leaf.into())
    }

    pub(super) fn returned_number(&self) -> Held {
        Held::Number(self.turn.slots.0[0])
    }

    /// Calls a function that a node may lack, for its effect.
    #[inline]
    pub(super) fn notify(&mut self, label: &Label, name: &str, leaf: &Option<Leaf>) -> Result<(), Failed> {
        leaf.as_ref().map_or(Ok(()), |leaf| self.call_leaf(label, name, leaf, None).map(drop))
    }

    /// The length of a duration, which may be worked out by a function.
    pub(super) fn ticks(&mut self, label: &Label, duration: &Duration) -> Result<u64, Failed> {
        match duration {
            Duration::Ticks(ticks) => Ok(*ticks),
            Duration::Computed(function) => {
                let result = self.call(label, "duration", function, None)?;
                let ticks = self.scope(|scope| fixed_ticks(scope.open(&result)));
                ticks.ok_or_else(|| self.reject(label, "duration", &result, "ticks, { seconds = n } or { ms = n }"))
            }
        }
    }

    pub(super) fn scope<T>(&mut self, body: impl FnOnce(Scope<'_>) -> T) -> T {
        self.turn.vm.scope(Some(&self.instance.sandbox), body)
    }

    pub(super) fn fail(&mut self, label: &Label, name: &str, message: String) -> Failed {
        self.refuse(label, name, Failure::error(None, message))
    }

    /// Reports a failure at the node's own line.
    pub(super) fn refuse(&mut self, label: &Label, name: &str, failure: Failure) -> Failed {
        self.turn.fail(self.site(label, name), &Failure { line: label.line, ..failure })
    }

    /// Fails a function for returning something other than `wanted`.
    #[cold]
    pub(super) fn reject(&mut self, label: &Label, name: &str, result: &Held, wanted: &str) -> Failed {
        let found = self.scope(|scope| scope.open(result).describe());
        self.fail(label, name, format!("{name} returned {found}; return {wanted}"))
    }
}
