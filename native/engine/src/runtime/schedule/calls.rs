//! Giving a pet its instances of modules, and calling their callbacks: by a shortcut if there is one, or else in Lua.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Scheduler;
use super::scheduler::Idle;
use super::tracing::trace_tree;
use crate::lua::{Failure, Held, Ref};
use crate::observe::StopReason;
use crate::runtime::callbacks::{Failed, Instance, Site, Turn};
use crate::runtime::declarations::{self, Closures};
use crate::runtime::nodes::{self, Node};
use crate::runtime::shortcuts::{Shortcuts, take_shortcut};
use crate::runtime::state::{Controls, Phase, Program};

/// A module's text waits until a pet needs Lua only if it runs this quickly, in nominal nanoseconds. The need may come
/// in the `stop` of every pet at once.
const QUICK_LOAD: u64 = 10_000;

/// What all pets of a program share of a module whose text builds the same things every time.
struct Template {
    shortcuts: Shortcuts,
    /// Which callbacks each behavior has, when a pet can do without an instance of its own until it needs Lua.
    on_demand: Option<Vec<[bool; 5]>>,
}

/// The templates of one program, by module, once a pet has run its text. `None` where pets can share nothing.
#[derive(Clone)]
pub struct Templates(Rc<[OnceCell<Option<Template>>]>);

impl Templates {
    pub fn new(program: &Program) -> Self {
        Self(program.modules.iter().map(|_| OnceCell::new()).collect())
    }

    /// Leaves every callback of the modules that no pet has run yet to Lua.
    pub fn forgo_shortcuts(&self) {
        for template in self.0.iter() {
            template.get_or_init(|| None);
        }
    }

    fn get(&self, module: usize) -> Option<&Template> {
        self.0[module].get()?.as_ref()
    }
}

/// The `run` of each behavior of a module.
type Roots = Vec<Option<Box<Node>>>;

impl Scheduler {
    /// Readies the behaviors and sensors of the next module.
    pub(super) fn add_module(&mut self, turn: &mut Turn<'_>, program: &Program) {
        let module = self.instances.len();
        self.instances.push(None);
        let loaded = match self.templates.get(module).and_then(|template| template.on_demand.as_ref()) {
            Some(callbacks) => Ok((callbacks.clone(), Roots::new())),
            None => self.instantiate(turn, program, module).map(|(instance, roots)| (instance.callbacks(), roots)),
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

    /// Runs a module's text for this pet. The first pet of a program to do so leaves a template for the others.
    fn instantiate(
        &mut self,
        turn: &mut Turn<'_>,
        program: &Program,
        index: usize,
    ) -> Result<(&Instance, Roots), Failed> {
        let (module, settings) = &program.modules[index];
        let site = Site { module: index, id: &module.id, path: "", function: "load", timing: &module.timing };
        let sandbox = module.sandbox(turn.vm, settings);
        let (instance, roots) = turn.run(site, |vm, cx| {
            let before = vm.counted();
            let returned = module.code.run(vm, &sandbox, cx)?;
            let (uniform, quick) = (vm.was_uniform(), vm.counted() - before <= QUICK_LOAD);
            let (Closures { behaviors, senses, handlers }, context) = vm.scope(Some(&sandbox), |scope| {
                let closures = declarations::closures(module, scope, &returned).map_err(|flaw| Failure::from(*flaw))?;
                Ok::<_, Failure>((closures, Instance::context(scope, settings)))
            })?;
            let (functions, roots): (Vec<_>, Roots) = behaviors.into_iter().map(|it| (it.functions, it.run)).unzip();
            let references = functions.iter().flatten().flatten().count() + senses.len() + handlers.len();
            let _memory = sandbox.charge_memory(size_of_val(functions.as_slice()) + references * Ref::BYTES)?;
            let instance = Box::new(Instance { sandbox, context, functions, senses, handlers, _memory });
            self.templates.0[index].get_or_init(|| {
                let translate = || vm.scope(None, |scope| Shortcuts::translate(scope, program, index, &instance));
                let shortcuts = uniform.then(translate)??;
                let on_demand = (quick && roots.iter().all(Option::is_none)).then(|| instance.callbacks());
                Some(Template { shortcuts, on_demand })
            });
            Ok((instance, roots))
        })?;
        Ok((self.instances[index].insert(instance), roots))
    }

    /// The instance of a module whose callbacks are due, which it has not failed to give.
    pub(super) fn instance(
        &mut self,
        turn: &mut Turn<'_>,
        program: &Program,
        module: usize,
    ) -> Result<&Instance, Failed> {
        if self.instances[module].is_none() {
            self.instantiate(turn, program, module)?;
        }
        Ok(self.instances[module].as_ref().expect("it has just been made"))
    }

    pub(super) fn call_sensor(&mut self, turn: &mut Turn<'_>, program: &Program, index: usize) -> Result<(), Failed> {
        let (placed, sensor) = (&program.sensors[index], &program.sensors[index].declared);
        let site = Site { module: placed.module, id: &sensor.id, path: "", function: "sense", timing: &sensor.timing };
        turn.cx.held = Controls::NONE;
        turn.budget.count_callback();
        let shortcut = self.templates.get(placed.module).and_then(|it| it.shortcuts.sensors[placed.position].as_ref());
        if let Some(shortcut) = shortcut
            && let Some(result) = take_shortcut(turn, &site, shortcut)
        {
            return result.map(drop);
        }
        let instance = self.instance(turn, program, placed.module)?;
        turn.call(instance, site, &instance.senses[placed.position], None).map(drop)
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
        let site = Site { module: placed.module, id: &behavior.id, path: "", function: phase.name(), timing };
        turn.cx.held = if state.running { behavior.controls } else { Controls::NONE };
        turn.budget.count_callback();
        let shortcut =
            self.templates.get(placed.module).and_then(|it| it.shortcuts.behaviors[position][phase as usize].as_ref());
        if let Some(shortcut) = shortcut
            && let Some(result) = take_shortcut(turn, &site, shortcut)
        {
            return result;
        }
        self.call_in_lua(turn, program, site, position, phase, reason)
    }

    #[inline(never)]
    fn call_in_lua(
        &mut self,
        turn: &mut Turn<'_>,
        program: &Program,
        site: Site<'_>,
        position: usize,
        phase: Phase,
        reason: Option<StopReason>,
    ) -> Result<bool, Failed> {
        let instance = self.instance(turn, program, site.module)?;
        let Some(function) = &instance.functions[position][phase as usize] else { return Ok(true) };
        let reason = reason.map(|reason| Held::Text(reason.name().into()));
        turn.call(instance, site, function, reason.as_ref()).map(|result| nodes::holds(&result))
    }
}
