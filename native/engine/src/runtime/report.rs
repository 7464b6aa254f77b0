//! The answers to `/fmm inspect`, `/fmm profile` and `petmind check --speed`.

use std::rc::Rc;

use super::Minds;
use super::api::Loader;
use super::schedule::{Load, Scheduler};
use super::shortcuts::explain_speed;
use super::state::{Module, PetState, Phase, Timing, one_line};
use crate::content::MODULE_ID_PREFIX;
use crate::observe::{MemoryValue, Standing};
use crate::words::count;
use crate::world::BodyId;

/// How many modules, and how many callbacks of each, a profile lists.
const MODULES_SHOWN: usize = 10;
const CALLBACKS_SHOWN: usize = 3;
/// How many behaviors and memories of one pet are listed.
const LINES_SHOWN: usize = 200;

/// A time as its average over the ticks since the last reload.
fn per_tick(load: &Load, nanos: u64) -> String {
    format!("{:.3} ms a tick", nanos as f64 / 1e6 / load.ticks.max(1) as f64)
}

impl Minds {
    /// What each behavior of a pet is doing or why it is not, and what the pet remembers.
    pub fn inspect(&self, body: BodyId) -> Vec<String> {
        let slot = body.0 as usize;
        let (Some(Some(pet)), Some(Some(scheduler))) = (self.slots.get(slot), self.schedulers.get(slot)) else {
            return Vec::new();
        };
        let (program, memories) = (&pet.program, &pet.memories);
        let behaviors = program.behaviors.iter().enumerate().map(|(index, behavior)| {
            let standing = match scheduler.standing(pet, &self.shared, index) {
                Standing::Running => match scheduler.active_node(index) {
                    Some(path) => format!("running, at {path}"),
                    None => "running".to_owned(),
                },
                Standing::ConditionFalse => "not running: can_start is false".to_owned(),
                Standing::Blocked { control, holder } => format!("not running: {holder} holds {control}"),
                Standing::AwaitingProbe => "not running: waits for its next probe".to_owned(),
                Standing::OverBudget => "not running: over budget".to_owned(),
                Standing::Failed { callback, message } => format!("not running: {callback} failed: {message}"),
            };
            format!("{} (priority {}): {standing}", behavior.declared.id, behavior.declared.priority)
        });
        let remembered = memories.present().map(|(name, value)| match value {
            MemoryValue::Boolean(flag) => format!("memory {name} = {flag}"),
            MemoryValue::Number(number) => format!("memory {name} = {number}"),
            MemoryValue::Text(text) => format!("memory {name} = '{text:.80}'"),
            MemoryValue::Position { world, at } => {
                format!("memory {name} = {:.1} {:.1} {:.1} in {world}", at.x, at.y, at.z)
            }
        });
        let mut all = behaviors.chain(remembered);
        let mut lines: Vec<_> = all.by_ref().take(LINES_SHOWN).map(|line| one_line(&line)).collect();
        lines.extend(Some(all.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")));
        lines
    }

    /// How often each callback has run since the last reload.
    pub fn call_counts(&self) -> Vec<(String, u64)> {
        self.modules
            .values()
            .flat_map(|module| callbacks(module))
            .map(|(name, timing)| (name, timing.calls.get()))
            .collect()
    }

    /// Each method and property of the API, and whether Lua code has called it since the last reload.
    pub fn called_members(&self) -> Vec<(String, bool)> {
        self.catalog.called()
    }

    /// How many calls of callbacks needed no Lua.
    pub fn calls_without_lua(&self) -> u64 {
        self.modules.values().flat_map(|module| callbacks(module)).map(|(_, timing)| timing.without_lua.get()).sum()
    }

    /// Where the time and the Lua memory have gone since the last reload.
    pub fn profile(&self) -> Vec<String> {
        let load = &self.load;
        let mut lines = vec![
            format!(
                "{} over {}: {}, at most {:.3} ms. Lua memory: {} KB",
                count(self.shared.body_count(), "pet"),
                count(load.ticks as usize, "tick"),
                per_tick(load, load.nanos),
                load.longest_tick as f64 / 1e6,
                (self.vm.memory() + self.slots.iter().flatten().map(|pet| pet.memories.text()).sum::<usize>()) >> 10
            ),
            format!(
                "Deferred: {} cut short, {} passed over; the longest wait was {}",
                count(load.cut_short as usize, "turn"),
                load.passed_over,
                count(load.longest_wait as usize, "tick")
            ),
        ];
        let mut modules: Vec<_> = self.modules.values().filter(|module| !callbacks(module).is_empty()).collect();
        modules.sort_by_key(|module| std::cmp::Reverse(total(module)));
        for module in modules.iter().take(MODULES_SHOWN) {
            lines.push(self.heading(module));
            lines.extend(callbacks(module).iter().take(CALLBACKS_SHOWN).map(callback_line));
        }
        lines
    }

    /// The same for each callback of one module that has run; `None` when no module has this name or id.
    pub fn profile_of(&self, name: &str) -> Option<Vec<String>> {
        let module = self.modules.get(name.to_lowercase().trim_start_matches(MODULE_ID_PREFIX))?;
        let callbacks = callbacks(module);
        let mut lines = vec![self.heading(module)];
        lines.extend(callbacks.iter().take(LINES_SHOWN).map(callback_line));
        match callbacks.len() {
            0 => lines.push("  None of its callbacks has run since the last reload".to_owned()),
            all if all > LINES_SHOWN => lines.push(format!("  and {} more", all - LINES_SHOWN)),
            _ => {}
        }
        Some(lines)
    }

    fn heading(&self, module: &Rc<Module>) -> String {
        let minds = self.slots.iter().flatten().zip(self.schedulers.iter().flatten());
        let memory: usize = minds.map(|(pet, scheduler)| memory(pet, scheduler, module)).sum();
        format!("{}: {}, {} KB", module.id, per_tick(&self.load, total(module)), memory.div_ceil(1024))
    }

    /// For each module, which callbacks need Lua and which lines are the cause. No pet is needed.
    pub fn speed(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        let programs: Vec<_> = self.programs().cloned().collect();
        for module in self.modules.values() {
            let mut loader = Loader::new(self.catalog.clone(), 0);
            lines.extend(explain_speed(&mut self.vm, &mut loader, module, &programs).iter().map(|it| one_line(it)));
        }
        lines
    }
}

fn total(module: &Module) -> u64 {
    callbacks(module).iter().map(|(_, timing)| timing.nanos.get()).sum()
}

fn callback_line((name, timing): &(String, &Timing)) -> String {
    let (calls, nanos) = (timing.calls.get(), timing.nanos.get());
    format!(
        "  {}: {} of {:.1} µs, {}% without Lua",
        one_line(name),
        count(calls as usize, "call"),
        nanos as f64 / 1e3 / calls as f64,
        100 * timing.without_lua.get() / calls
    )
}

/// What a module holds on one pet, with the text in the memories that it declares.
fn memory(pet: &PetState, scheduler: &Scheduler, module: &Rc<Module>) -> usize {
    let (program, memories) = (&pet.program, &pet.memories);
    let runs = program.modules.iter().any(|(used, _)| Rc::ptr_eq(used, module));
    let declared = module.memories.iter().take_while(|_| runs).filter_map(|memory| memories.layout.find(&memory.name));
    scheduler.memory(program, module) + declared.map(|memory| memories.text_of(memory)).sum::<usize>()
}

/// The callbacks of a module that have run, the most costly first.
fn callbacks(module: &Module) -> Vec<(String, &Timing)> {
    let behaviors = module.behaviors.iter().flat_map(|behavior| {
        Phase::NAMES.iter().zip(&behavior.timings).map(|(phase, timing)| (format!("{}.{phase}", behavior.id), timing))
    });
    let sensors = module.sensors.iter().map(|sensor| (format!("{}.sense", sensor.id), &sensor.timing));
    let handlers = module.handlers.iter().map(|it| (format!("{}/on.{}", module.id, it.kind.name()), &it.timing));
    let mut callbacks: Vec<_> =
        behaviors.chain(sensors).chain(handlers).chain([(format!("{}.load", module.id), &module.timing)]).collect();
    callbacks.retain(|(_, timing)| timing.calls.get() > 0);
    callbacks.sort_by_key(|(_, timing)| std::cmp::Reverse(timing.nanos.get()));
    callbacks
}
