//! Giving a pet its instances of modules, and calling their callbacks: by a shortcut if there is one, or else in Lua.

use super::Scheduler;
use super::scheduler::Idle;
use super::templates::Trees;
use super::tracing::trace_tree;
use crate::lua::{Held, Value};
use crate::observe::StopReason;
use crate::runtime::callbacks::{Failed, Instance, Site, Turn};
use crate::runtime::nodes;
use crate::runtime::shortcuts::{Shortcut, Shortcuts, take_shortcut};
use crate::runtime::state::{Controls, Phase, Program};

impl Scheduler {
    /// Readies the behaviors and sensors of the next module.
    pub(super) fn add_module(&mut self, turn: &mut Turn<'_>, program: &Program) {
        let module = self.instances.len();
        self.instances.push(None);
        let loaded = match self.templates.get(module).and_then(|template| template.on_demand.as_ref()) {
            Some(callbacks) => Ok((callbacks.clone(), Trees::new())),
            None => {
                self.instantiate(turn, program, module).map(|(instance, roots)| (instance.functions.callbacks(), roots))
            }
        };
        let behaviors = program.behaviors.iter().zip(&mut self.behaviors).enumerate();
        let behaviors = behaviors.filter(|(_, (placed, _))| placed.module == module);
        let (callbacks, mut roots) = match loaded {
            Ok(loaded) => loaded,
            Err(failed) => {
                self.failed_modules.push(module);
                return behaviors.for_each(|(_, (_, state))| state.idle = Idle::failed(&failed, None));
            }
        };
        let tick = turn.cx.tick();
        for (index, (placed, state)) in behaviors {
            state.has = callbacks[placed.position];
            state.root = roots.get_mut(placed.position).and_then(Option::take);
            state.due = state.probes.after(tick.saturating_sub(1));
            if let Some(root) = state.root.as_ref().filter(|_| turn.cx.is_tracing()) {
                trace_tree(&mut turn.cx, program, index, root);
            }
        }
        let sensors = program.sensors.iter().zip(&mut self.sensors).filter(|(placed, _)| placed.module == module);
        sensors.for_each(|(_, state)| state.due = tick);
    }

    #[inline(never)]
    fn instantiate(
        &mut self,
        turn: &mut Turn<'_>,
        program: &Program,
        index: usize,
    ) -> Result<(&Instance, Trees), Failed> {
        let module = &program.modules[index].0;
        let site = Site { module: index, id: &module.id, path: None, function: "load", timing: &module.timing };
        let (instance, trees) = turn.run(site, |vm, cx| self.templates.instantiate(vm, cx, program, index))?;
        Ok((self.instances[index].insert(Box::new(instance)), trees))
    }

    /// Runs the shortcut that `find` gives, if any; `None` when Lua has to run the callback.
    #[inline(always)]
    fn take_shortcut(
        &self,
        turn: &mut Turn<'_>,
        site: &Site<'_>,
        find: impl FnOnce(&Shortcuts) -> Option<&Option<Shortcut>>,
    ) -> Option<Result<bool, Failed>> {
        let template = self.templates.get(site.module)?;
        let (shortcut, watched) =
            (find(&template.shortcuts)?.as_ref()?, (&template.shortcuts.watches, &*template.seen));
        let result = take_shortcut(turn, site, shortcut, watched, || self.instances[site.module].as_deref())?;
        Some(result.map(|result| matches!(result, Some(Held::Bool(true)))))
    }

    /// The instance of a module whose callbacks are due, which it has not failed to give.
    #[inline(always)]
    pub(super) fn instance(
        &mut self,
        turn: &mut Turn<'_>,
        program: &Program,
        module: usize,
    ) -> Result<&Instance, Failed> {
        if self.instances[module].is_none() {
            self.instantiate(turn, program, module)?;
        }
        self.in_lua |= 1u64.unbounded_shl(module as u32);
        Ok(self.instances[module].as_ref().expect("it has just been made"))
    }

    pub(super) fn call_sensor(&mut self, turn: &mut Turn<'_>, program: &Program, index: usize) -> Result<(), Failed> {
        let (placed, sensor) = (&program.sensors[index], &program.sensors[index].declared);
        let site =
            Site { module: placed.module, id: &sensor.id, path: None, function: "sense", timing: &sensor.timing };
        turn.cx.held = Controls::NONE;
        turn.budget.count_callback();
        if let Some(result) = self.take_shortcut(turn, &site, |all| all.sensors.get(placed.position)) {
            return result.map(drop);
        }
        let instance = self.instance(turn, program, placed.module)?;
        turn.call_for(instance, &site, (&instance.functions.senses[placed.position], None), |_, _| {})
    }

    /// Calls one of a behavior's callbacks, and tells whether its result counts as true. A missing one's does.
    #[inline(always)]
    pub(super) fn call(
        &mut self,
        turn: &mut Turn<'_>,
        program: &Program,
        index: usize,
        phase: Phase,
        reason: Option<StopReason>,
    ) -> Result<bool, Failed> {
        let (placed, state) = (&program.behaviors[index], &self.behaviors[index]);
        if !state.has[phase as usize] {
            return Ok(true);
        }
        let (behavior, position) = (&placed.declared, placed.position);
        let timing = &behavior.timings[phase as usize];
        let site = Site { module: placed.module, id: &behavior.id, path: None, function: phase.name(), timing };
        turn.cx.held = if state.running { behavior.controls } else { Controls::NONE };
        turn.budget.count_callback();
        if let Some(result) = self.take_shortcut(turn, &site, |all| Some(&all.behaviors.get(position)?[phase as usize]))
        {
            return result;
        }
        self.call_in_lua(turn, program, &site, position, phase, reason)
    }

    #[inline(never)]
    fn call_in_lua(
        &mut self,
        turn: &mut Turn<'_>,
        program: &Program,
        site: &Site<'_>,
        position: usize,
        phase: Phase,
        reason: Option<StopReason>,
    ) -> Result<bool, Failed> {
        let instance = self.instance(turn, program, site.module)?;
        let Some(function) = &instance.functions.behaviors[position][phase as usize] else { return Ok(true) };
        let reason = reason.map(|reason| Held::Text(reason.name().into()));
        turn.call_for(instance, site, (function, reason.as_ref()), |scope, result| match result {
            Value::Table(_) => nodes::holds(&scope.hold(result)),
            _ => result.is_truthy(),
        })
    }
}
