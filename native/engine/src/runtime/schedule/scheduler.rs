//! What the scheduler keeps for one pet, and the outline of its turn.

use std::ops::Range;
use std::rc::Rc;

use super::grid::Grid;
use super::standing::Cause;
use super::tracing::{Traced, trace_turn};
use super::{Templates, handlers};
use crate::observe::{Standing, StopReason};
use crate::prefetch::{Pieces, prefetch};
use crate::runtime::api;
use crate::runtime::callbacks::{Instance, Turn};
use crate::runtime::nodes::Node;
use crate::runtime::state::{Controls, Module, Program};
use crate::world::PetId;

/// The due tick of what cannot run.
pub(super) const NEVER: u64 = u64::MAX;

/// How much of its work a pet got done in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnResult {
    Full,
    CutShort,
    /// The tick had no time left for it.
    PassedOver,
}

/// A budget ran out.
pub(super) struct Deferred;

/// Why a behavior is stopped, as far as it knows itself.
pub(super) enum Idle {
    Unasked,
    ConditionFalse,
    Failed(Box<Cause>),
}

pub(super) struct BehaviorState {
    /// Which callbacks it has, by phase.
    pub has: [bool; 5],
    /// Its `run`.
    pub root: Option<Box<Node>>,
    pub probes: Grid,
    pub ticks: Grid,
    /// The tick of its next probe, or of its next run.
    pub due: u64,
    pub running: bool,
    /// What `can_start` or `can_continue` gave, when a budget ran out before that was acted on.
    pub verdict: Option<bool>,
    pub idle: Idle,
    /// The standing that was last traced.
    pub traced: Option<Box<Standing>>,
}

pub(super) struct SensorState {
    pub grid: Grid,
    pub due: u64,
}

pub struct Scheduler {
    pub(super) templates: Templates,
    /// One for each module that has been added; `None` where its text failed, or has not been needed yet.
    pub(super) instances: Vec<Option<Box<Instance>>>,
    /// The modules whose text failed for this pet.
    pub(super) failed_modules: Vec<usize>,
    pub(super) behaviors: Vec<BehaviorState>,
    pub(super) sensors: Vec<SensorState>,
    /// Where the nodes lie of the running behavior that started last.
    pub(super) tree: Pieces,
    /// The step with which the next turn begins. Steps are the sensors, the start pass, and the run pass.
    pub(super) cursor: usize,
    /// The step whose question has been asked a second time. A third time would let a slow one starve the pet.
    asked_again: Option<usize>,
    /// Its handlers went first in a turn that was cut short. They go last in the next, or they could starve the rest.
    handlers_wait: bool,
    /// Nothing is due before this tick.
    due: u64,
    /// A bit for each module that has needed Lua, and for each of those that the next tick will call.
    pub(super) in_lua: u64,
    due_modules: u64,
    /// The recruitment that it has given its controls to.
    led_by: Option<u64>,
    /// How many ticks in a row it has been passed over.
    waited: u64,
    pub(super) traced: Option<Box<Traced>>,
}

impl Scheduler {
    pub fn new(program: &Program, templates: Templates, pet: PetId) -> Self {
        let behaviors = program.behaviors.iter().map(|placed| &placed.declared).map(|behavior| BehaviorState {
            has: [false; 5],
            root: None,
            probes: Grid::new(behavior.probe_interval, pet, &behavior.id),
            ticks: Grid::new(behavior.tick_interval, pet, &behavior.id),
            due: NEVER,
            running: false,
            verdict: None,
            idle: Idle::Unasked,
            traced: None,
        });
        let sensors = program.sensors.iter().map(|placed| &placed.declared);
        let sensors =
            sensors.map(|sensor| SensorState { grid: Grid::new(sensor.interval, pet, &sensor.id), due: NEVER });
        Self {
            templates,
            instances: Vec::with_capacity(program.modules.len()),
            failed_modules: Vec::new(),
            behaviors: behaviors.collect(),
            sensors: sensors.collect(),
            tree: Pieces::default(),
            cursor: 0,
            asked_again: None,
            handlers_wait: false,
            due: 0,
            in_lua: 0,
            due_modules: 0,
            led_by: None,
            waited: 0,
            traced: None,
        }
    }

    pub fn prefetch(&self) {
        prefetch(self.behaviors.as_slice());
        prefetch(self.sensors.as_slice());
        if self.due_modules != 0 {
            prefetch(self.instances.as_slice());
        }
        self.tree.prepare();
    }

    /// Fetches what those lists point to.
    pub fn prefetch_further(&self) {
        self.due_instances().for_each(prefetch::<Instance>);
        self.tree.prefetch();
    }

    /// Fetches what the instances point to.
    pub fn prefetch_furthest(&self) {
        for instance in self.due_instances() {
            instance.sandbox.prefetch();
            prefetch(instance.seen.borrow().as_slice());
        }
    }

    fn due_instances(&self) -> impl Iterator<Item = &Instance> {
        let rest = |modules: &u64| Some(modules & (modules - 1)).filter(|&rest| rest != 0);
        std::iter::successors(Some(self.due_modules).filter(|&modules| modules != 0), rest)
            .filter_map(|modules| self.instances.get(modules.trailing_zeros() as usize)?.as_deref())
    }

    pub fn waited(&self) -> u64 {
        self.waited
    }

    /// The memory that is charged to one module on this pet, in bytes.
    pub fn memory(&self, program: &Program, module: &Rc<Module>) -> usize {
        let instances = program.modules.iter().zip(&self.instances).filter(|((used, _), _)| Rc::ptr_eq(used, module));
        instances.filter_map(|(_, instance)| Some(instance.as_ref()?.sandbox.memory())).sum()
    }

    /// Runs what is due as far as the budgets allow, then moves the body.
    pub fn take_turn(&mut self, turn: &mut Turn<'_>) -> TurnResult {
        if turn.cx.keep_time() && self.asked_again.is_none() {
            // A yes from before a deferral may have rested on the memory that has run out.
            for state in self.behaviors.iter_mut().filter(|state| state.verdict == Some(true)) {
                (state.verdict, self.asked_again) = (None, Some(self.cursor));
            }
        }
        let recruited = self.led_by.is_some() || turn.cx.shared.recruits().of(turn.cx.pet.slot).is_some();
        let nothing_due = turn.cx.tick() < self.due && !turn.cx.pet.inbox.has_due(turn.cx.tick());
        let result = if nothing_due && !recruited && turn.cx.pet.scripted_move.is_none() {
            TurnResult::Full
        } else if turn.budget.begin_turn(turn.vm.counted()) {
            turn.cx.refresh();
            if self.work(turn).is_ok() { TurnResult::Full } else { TurnResult::CutShort }
        } else {
            TurnResult::PassedOver
        };
        self.asked_again.take_if(|step| result == TurnResult::Full || *step != self.cursor);
        self.waited = if result == TurnResult::PassedOver { self.waited + 1 } else { 0 };
        if turn.cx.pet.rider.is_none() {
            api::mind_manners(&mut turn.cx, recruited);
            let work = turn.cx.apply_movement(result != TurnResult::Full);
            turn.budget.count_outside(work);
        }
        if turn.cx.is_tracing() {
            trace_turn(self, &mut turn.cx);
        }
        result
    }

    /// Stops every running behavior, because the pet is leaving.
    pub fn stop_all(&mut self, turn: &mut Turn<'_>, reason: StopReason) {
        let program = turn.cx.pet.program.clone();
        turn.budget.note_unclocked_work();
        turn.budget.begin_clean_up(turn.vm.counted());
        turn.cx.refresh();
        for index in 0..self.behaviors.len() {
            if self.behaviors[index].running {
                self.stop(turn, &program, index, reason);
            }
        }
    }

    fn work(&mut self, turn: &mut Turn<'_>) -> Result<(), Deferred> {
        let program = turn.cx.pet.program.clone();
        self.due = 0;
        while self.instances.len() < program.modules.len() {
            if turn.budget.out_of_time() {
                return Err(Deferred);
            }
            self.add_module(turn, &program);
        }
        if turn.cx.pet.rider.is_some() {
            return handlers::hear(self, turn, &program);
        }
        self.follow_leader(turn, &program);
        api::carry_on_moving(&mut turn.cx);

        let has_events = turn.cx.pet.inbox.has_due(turn.cx.tick());
        self.handlers_wait = has_events && !self.handlers_wait;
        if self.handlers_wait {
            handlers::hear(self, turn, &program)?;
        }

        // The steps form a ring. A deferred pet goes on from where it was, so its last steps are not starved.
        let (sensors, behaviors, cursor) = (self.sensors.len(), self.behaviors.len(), self.cursor);
        self.take_steps(turn, &program, cursor..sensors + 2 * behaviors)?;
        if cursor > 0 {
            self.take_steps(turn, &program, 0..cursor)?;
        }
        // What starts after the ring has come round still gets its first run in this tick.
        if cursor > sensors {
            self.take_steps(turn, &program, sensors + behaviors..sensors + 2 * behaviors)?;
        }
        if has_events && !std::mem::take(&mut self.handlers_wait) {
            self.cursor = 0;
            handlers::hear(self, turn, &program)?;
            self.take_steps(turn, &program, sensors..sensors + 2 * behaviors)?;
        }
        self.cursor = 0;
        self.look_ahead(&program, turn.cx.tick() + 1);
        Ok(())
    }

    /// Notes when the next step is due, and the modules of those that are due by the tick `next`.
    fn look_ahead(&mut self, program: &Program, next: u64) {
        let (mut first, mut modules) = (NEVER, 0);
        let mut note = |due: u64, module: usize| {
            first = first.min(due);
            modules |= u64::from(due <= next).unbounded_shl(module as u32);
        };
        self.sensors.iter().zip(&program.sensors).for_each(|(state, placed)| note(state.due, placed.module));
        self.behaviors.iter().zip(&program.behaviors).for_each(|(state, placed)| note(state.due, placed.module));
        (self.due, self.due_modules) = (first, modules & self.in_lua);
    }

    /// Takes those of some steps that are due.
    fn take_steps(&mut self, turn: &mut Turn<'_>, program: &Program, steps: Range<usize>) -> Result<(), Deferred> {
        let (tick, starts) = (turn.cx.tick(), self.sensors.len());
        let runs = starts + self.behaviors.len();
        for step in steps.start..steps.end.min(starts) {
            if self.sensors[step].due <= tick {
                self.cursor = step;
                self.sense(turn, program, step)?;
            }
        }
        for step in steps.start.max(starts)..steps.end.min(runs) {
            let state = &self.behaviors[step - starts];
            if state.due <= tick && !state.running {
                self.cursor = step;
                self.probe(turn, program, step - starts)?;
            }
        }
        for step in steps.start.max(runs)..steps.end {
            let state = &self.behaviors[step - runs];
            if state.due <= tick && state.running {
                self.cursor = step;
                self.run(turn, program, step - runs)?;
            }
        }
        Ok(())
    }

    /// Gives up the controls that a script of another pet has recruited, and halts when that is over.
    fn follow_leader(&mut self, turn: &mut Turn<'_>, program: &Program) {
        let lead = turn.cx.shared.recruits().of(turn.cx.pet.slot).map(|lead| (lead.serial, lead.behavior.controls));
        if self.led_by == lead.map(|(serial, _)| serial) {
            return;
        }
        self.leave_leader(turn);
        if let Some((serial, controls)) = lead {
            self.led_by = Some(serial);
            while let Some(holder) = turn.cx.pet.holders.first(controls) {
                self.stop(turn, program, holder, StopReason::Preempted);
            }
        }
    }

    pub(super) fn leave_leader(&mut self, turn: &mut Turn<'_>) {
        if self.led_by.take().is_some() && turn.cx.pet.holders.first(Controls::MOVE).is_none() {
            turn.cx.pet.halt();
        }
    }
}
