//! Calling into a pet's modules, and reporting what fails.

use std::fmt::Display;
use std::rc::Rc;

use super::{Budget, Instance};
use crate::lua::{Failure, Held, Limit, Limits, Ref, Scope, Value, Vm};
use crate::observe::Observation;
use crate::runtime::api::{Cx, advice};
use crate::runtime::state::{Timing, Topic};
use crate::words::with_stop;

/// The most time that one module gets in one tick, in nanoseconds. Only clean-ups can reach it, as no budget puts them
/// off: a slow `stop` on a thousand pets would otherwise hold a reload until the server's watchdog fires.
const MODULE_CEILING: u64 = 500_000_000;

/// A light callback takes little longer than reading the clock twice, so the profile times only some. A prime falls in
/// step with no interval.
const TIME_ONE_IN: u64 = 61;

/// A callback failed, and that has been reported.
pub type Failed = Rc<Report>;

#[derive(Debug)]
pub struct Report {
    pub callback: String,
    pub message: String,
}

/// Which callback is being run. Its names are not read unless it fails.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// An index into the program's modules.
    pub module: usize,
    /// The id of the behavior, sensor or module.
    pub id: &'a dyn Display,
    /// The node's path, for a function in a node.
    pub path: Option<&'a dyn Display>,
    pub function: &'a str,
    pub timing: &'a Timing,
}

/// The numbers of the running shortcut. A place that starts in the last slot still fits.
pub struct Registers(pub [f64; 256 + 4]);

impl Default for Registers {
    fn default() -> Self {
        Self([0.0; _])
    }
}

/// Everything that one pet's callbacks need.
pub struct Turn<'a> {
    pub vm: &'a mut Vm,
    pub cx: Cx<'a>,
    pub budget: &'a mut Budget,
    pub slots: &'a mut Registers,
}

impl<'a> Turn<'a> {
    /// Calls a function with `c` and, if given, one more argument.
    pub fn call(
        &mut self,
        instance: &Instance,
        site: Site<'_>,
        function: &Ref,
        extra: Option<&Held>,
    ) -> Result<Held, Failed> {
        self.call_for(instance, &site, (function, extra), |scope, result| scope.hold(result))
    }

    /// The same, and gives what `read` makes of its result.
    #[inline(always)]
    pub fn call_for<T>(
        &mut self,
        instance: &Instance,
        site: &Site<'_>,
        (function, extra): (&Ref, Option<&Held>),
        read: impl for<'s> FnOnce(Scope<'s>, Value<'s>) -> T,
    ) -> Result<T, Failed> {
        let args = [&instance.context, extra.unwrap_or(&Held::Nil)];
        let (args, limits) = (&args[..1 + usize::from(extra.is_some())], self.budget.limits());
        self.begin(site)?;
        let (stands_for, counted) = (self.begin_timing(site.timing), self.vm.counted());
        if site.timing.was_heavy.get() {
            self.budget.catch_up(counted);
        }
        let result = self.vm.call_for(limits, &instance.sandbox, &mut self.cx, (function, args), read);
        let is_heavy = !self.vm.was_light();
        site.timing.was_heavy.set(is_heavy);
        if is_heavy || stands_for > 0 {
            let lap = self.budget.lap(self.vm.counted());
            site.timing.add(if is_heavy { lap } else { lap * stands_for });
            self.charge_module(site.module, lap);
        } else {
            self.budget.count_unclocked(self.vm.counted() - counted);
            site.timing.add(0);
        }
        result.map_err(|failure| self.fail(*site, &failure))
    }

    /// Times some Lua code, and reports its failure.
    pub fn run<T>(
        &mut self,
        site: Site<'_>,
        code: impl FnOnce(&mut Vm, &mut Cx<'a>) -> Result<T, Failure>,
    ) -> Result<T, Failed> {
        self.begin(&site)?;
        self.budget.catch_up(self.vm.counted());
        let result = code(self.vm, &mut self.cx);
        let lap = self.budget.lap(self.vm.counted());
        site.timing.add(lap);
        self.charge_module(site.module, lap);
        result.map_err(|failure| self.fail(site, &failure))
    }

    #[inline(always)]
    fn begin(&mut self, site: &Site<'_>) -> Result<(), Failed> {
        if self.is_over_its_ceiling(site.module) {
            return Err(self.refuse(site));
        }
        self.cx.begin_callback(self.vm, site.module);
        Ok(())
    }

    #[cold]
    fn refuse(&mut self, site: &Site<'_>) -> Failed {
        let message = "was not run, because its module has already taken half a second in this tick; make it quicker";
        self.fail(*site, &Failure { limit: Some(Limit::Time), line: None, message: message.into() })
    }

    /// Reads the clock if the next call is one that the profile times. Gives how many light calls it stands for, or 0.
    #[inline]
    pub fn begin_timing(&mut self, timing: &Timing) -> u64 {
        let stands_for = match timing.calls.get() {
            calls if calls < TIME_ONE_IN || self.cx.shared.is_simulated() => 1,
            calls if calls.is_multiple_of(TIME_ONE_IN) => TIME_ONE_IN,
            _ => return 0,
        };
        self.budget.catch_up(self.vm.counted());
        stands_for
    }

    #[inline(always)]
    pub fn is_over_its_ceiling(&self, module: usize) -> bool {
        self.budget.ceiling_met && self.spent(module) > MODULE_CEILING
    }

    /// The time that a module has taken in this tick, on all pets.
    #[inline(always)]
    fn spent(&self, module: usize) -> u64 {
        let (last_ran, spent) = self.cx.pet.program.modules[module].0.spent.get();
        if last_ran == self.cx.tick() { spent } else { 0 }
    }

    pub fn charge_module(&mut self, module: usize, lap: u64) {
        // Whatever a callback took beyond its own limit was a pause of the whole thread.
        let own = lap.min(Limits::CALLBACK.time.as_nanos() as u64);
        self.cx.pet.program.modules[module].0.spent.set((self.cx.tick(), self.spent(module) + own));
        self.budget.ceiling_met |= self.spent(module) > MODULE_CEILING;
    }

    /// The trace gets every failure. The console gets one for each program, callback and kind of failure.
    #[cold]
    pub fn fail(&mut self, site: Site<'_>, failure: &Failure) -> Failed {
        let program = self.cx.pet.program.clone();
        let path = site.path.map(|path| format!("/{path}")).unwrap_or_default();
        let callback = format!("{}{path}.{}", site.id, site.function);
        let module = &program.modules[site.module].0;
        let (source, line) = module.place(failure.line);
        let (file, line) = (&source.path, line.map(|line| format!(":{line}")).unwrap_or_default());
        let advice = advice(&failure.message, &module.code.advice).map(|advice| format!(". {advice}"));
        let message = format!("{file}{line}: {}{}", failure.message, advice.unwrap_or_default());
        self.cx.observe(Observation::Failure { callback: &callback, message: &message });
        let topic = Topic::Failure {
            module: module.id.clone(),
            program: program.name.clone(),
            callback: callback.clone(),
            limit: failure.limit,
        };
        self.cx.shared.warn_once(self.cx.host, topic, |_| {
            let (program, message) = (&program.name, with_stop(&message));
            format!(
                "pet behavior {callback} failed in {program}: {message} Correct it and run /fmm reload; until then this is not shown again."
            )
        });
        Rc::new(Report { callback, message })
    }
}
