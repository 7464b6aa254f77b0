//! What all pets of a program share of each module, and making one pet's instance from that.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use crate::lua::{Failure, Held, Natives, Sandbox, Scope, Value, Vm};
use crate::runtime::callbacks::{Failed, Functions, Instance, Seen, Site, Turn};
use crate::runtime::declarations::{self, Closures};
use crate::runtime::nodes::{Node, Quick};
use crate::runtime::sharing::{Changes, Graph, Plan, Roots};
use crate::runtime::shortcuts::{Shortcuts, Translator, take_shortcut};
use crate::runtime::state::{Module, Program};

/// A module's text waits until a pet needs Lua only if it runs this quickly, in nominal nanoseconds. The need may come
/// in the `stop` of every pet at once.
const QUICK_LOAD: u64 = 10_000;

/// The `run` of each behavior of a module.
pub(super) type Trees = Vec<Option<Box<Node>>>;

/// One run of a module's text.
struct Built {
    sandbox: Sandbox,
    returned: Held,
    context: Held,
}

impl Built {
    fn new(vm: &mut Vm, natives: &mut dyn Natives, program: &Program, index: usize) -> Result<Self, Failure> {
        let (module, settings) = &program.modules[index];
        let sandbox = module.sandbox(vm, settings);
        let returned = module.code.run(vm, &sandbox, natives)?;
        let context = vm.scope(Some(&sandbox), |scope| Instance::context(scope, settings));
        Ok(Self { sandbox, returned, context })
    }

    fn roots<'s>(&self, scope: Scope<'s>) -> Roots<Value<'s>> {
        let [returned, context, globals] =
            [&self.returned, &self.context, &self.sandbox.globals()].map(|it| scope.open(it));
        Roots { returned, context, globals }
    }

    fn closures(&self, vm: &mut Vm, module: &Module) -> Result<Closures, Failure> {
        let read = |scope: Scope<'_>| declarations::closures(module, scope, &self.returned);
        vm.scope(Some(&self.sandbox), read).map_err(|flaw| Failure::from(*flaw))
    }

    fn into_instance(self, vm: &mut Vm, module: &Module) -> Result<(Instance, Trees), Failure> {
        let (functions, trees) = self.closures(vm, module)?.split();
        let memory = self.sandbox.charge_memory(functions.bytes())?;
        Ok((Instance::new(self.sandbox, self.context, functions.into(), Some(memory)), trees))
    }
}

/// A run of a text that builds the same things every time. What a callback may change in it, none ever sees.
pub(super) struct Template {
    pub shortcuts: Shortcuts,
    /// The watched values as the text leaves them.
    pub seen: Vec<Seen>,
    /// Which callbacks each behavior has, when a pet can do without an instance until it needs Lua.
    pub on_demand: Option<Vec<[bool; 5]>>,
    built: Built,
    plan: Plan,
    functions: Rc<Functions>,
    has_trees: bool,
}

impl Template {
    fn instantiate(
        &self,
        vm: &mut Vm,
        natives: &mut dyn Natives,
        program: &Program,
        index: usize,
    ) -> Result<(Instance, Trees), Failure> {
        let ((module, settings), own) = (&program.modules[index], self.plan.own);
        let mut built = if own.returned {
            Built::new(vm, natives, program, index)?
        } else {
            let sandbox = self.built.sandbox.twin();
            let context = own.context.then(|| vm.scope(Some(&sandbox), |scope| Instance::context(scope, settings)));
            Built { sandbox, returned: Held::Nil, context: context.unwrap_or_default() }
        };
        let mut watched = Vec::new();
        if own.returned || own.context {
            vm.scope(Some(&built.sandbox), |scope| {
                let mut roots = built.roots(scope);
                roots.globals = if own.returned { roots.globals } else { Value::Nil };
                let objects = self.plan.apply(scope, roots, self.built.roots(scope));
                watched.extend(self.shortcuts.watches.objects().map(|id| scope.hold(objects[id as usize])));
            });
        }
        built.sandbox.borrow_from(&self.built.sandbox);
        if !own.globals {
            built.sandbox.share_globals(&self.built.sandbox);
        }
        if !own.context {
            built.context = self.built.context.clone();
        }
        let (mut instance, trees) = if own.returned {
            built.into_instance(vm, module)?
        } else {
            built.returned = self.built.returned.clone();
            let trees = if self.has_trees { built.closures(vm, module)?.split().1 } else { Trees::new() };
            (Instance::new(built.sandbox, built.context, self.functions.clone(), None), trees)
        };
        instance.watched = watched.into();
        Ok((instance, trees))
    }
}

impl Quick for Template {
    #[inline]
    fn take(
        &self,
        turn: &mut Turn<'_>,
        site: &Site<'_>,
        instance: &Instance,
        leaf: usize,
    ) -> Option<Result<Option<&Held>, Failed>> {
        let shortcut = self.shortcuts.leaves.get(leaf)?.as_ref()?;
        take_shortcut(turn, site, shortcut, (&self.shortcuts.watches, &self.seen), || Some(instance))
    }
}

/// How much the pets share. All but the first are for measurements and comparisons.
#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    Everything,
    NoShortcuts,
    Nothing,
}

struct Slot {
    /// Set once a pet has run the text; `None` where pets can share nothing.
    template: OnceCell<Option<Template>>,
    sharing: Cell<Sharing>,
}

/// The templates of one program, by module.
#[derive(Clone)]
pub struct Templates(Rc<[Slot]>);

impl Templates {
    pub fn new(program: &Program) -> Self {
        let slot = |_| Slot { template: OnceCell::new(), sharing: Cell::new(Sharing::Everything) };
        Self(program.modules.iter().map(slot).collect())
    }

    /// Applies to the modules that no pet has run yet.
    pub fn limit(&self, sharing: Sharing) {
        self.0.iter().for_each(|slot| slot.sharing.set(sharing));
    }

    #[inline]
    pub(super) fn get(&self, module: usize) -> Option<&Template> {
        self.0[module].template.get()?.as_ref()
    }

    /// Gives a pet a module. The first pet of a program to need it leaves a template for the others.
    pub(super) fn instantiate(
        &self,
        vm: &mut Vm,
        natives: &mut dyn Natives,
        program: &Program,
        index: usize,
    ) -> Result<(Instance, Trees), Failure> {
        let (slot, module) = (&self.0[index], &program.modules[index].0);
        if let Some(template) = self.get(index) {
            return template.instantiate(vm, natives, program, index);
        }
        let before = vm.counted();
        let built = Built::new(vm, natives, program, index)?;
        if slot.template.get().is_some() || slot.sharing.get() == Sharing::Nothing || !vm.was_uniform() {
            slot.template.get_or_init(|| None);
            return built.into_instance(vm, module);
        }
        let is_quick = vm.counted() - before <= QUICK_LOAD;
        let mut closures = built.closures(vm, module)?;
        let found = vm.scope(None, |scope| {
            let roots = built.roots(scope);
            let graph = Graph::new(scope, roots, built.sandbox.memory()).ok()?;
            let changes = Changes::find(&graph).ok()?;
            let (mut shortcuts, mut seen) = (Shortcuts::default(), Vec::new());
            if slot.sharing.get() == Sharing::Everything {
                let translator = Translator::new(scope, program, (&graph, &changes), roots.context);
                shortcuts = Shortcuts::translate(translator, module, &mut closures, &mut |_, _, _| {});
                shortcuts.watches.read(scope, shortcuts.watches.objects().map(|id| graph.value(id)), None, &mut seen);
            }
            Some((Plan::new(&graph, &changes), shortcuts, seen))
        });
        let (functions, trees) = closures.split();
        let has_trees = trees.iter().any(Option::is_some);
        drop(trees);
        let Some((plan, shortcuts, seen)) = found else {
            slot.template.get_or_init(|| None);
            // Looking into a run fills its globals in, which a module that replaces one of them could notice.
            return Built::new(vm, natives, program, index)?.into_instance(vm, module);
        };
        let on_demand = ((is_quick || !plan.own.returned) && !has_trees).then(|| functions.callbacks());
        let template = Template { shortcuts, seen, on_demand, built, plan, functions: functions.into(), has_trees };
        let template = slot.template.get_or_init(|| Some(template)).as_ref().expect("it has just been set");
        template.instantiate(vm, natives, program, index)
    }
}
