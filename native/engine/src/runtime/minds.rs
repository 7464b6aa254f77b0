//! Loading content, and giving every pet its turn.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use petmind_model::record::Remembered;

use super::api::{Catalog, Cx, Loader, carry, keep_walking, land_shots};
use super::callbacks::{Budget, Registers, Turn};
use super::checker::Checker;
use super::colonies::Colonies;
use super::declarations::{NodeTypes, compile_libraries, read_module};
use super::schedule::{Load, Scheduler, Sharing, Templates, TurnResult, deliver_events, trace_waking};
use super::state::{EventKinds, MindSpec, Module, PRINT_BURST, PetState, Program, Role, Rules, Shared};
use crate::content::{self, AddedSpecies, Bundle, Content, Folder, Names, RuleSet};
use crate::lua::Vm;
use crate::observe::{Observation, StopReason};
use crate::prefetch::prefetch;
use crate::world::{BodyId, Event, Host, PetId, Text, Uuid};

/// How to load and run minds.
#[derive(Clone, Debug)]
pub struct MindOptions {
    pub folder: Folder,
    /// With a seed, every run is the same: randomness comes from it, and budgets go by counted work, not by the clock.
    pub seed: Option<u64>,
    /// Whether the host is sent [`Observation`]s.
    pub tracing: bool,
    pub rules: Rules,
}

/// One load of the content, and the pets that run it. A reload makes a new one.
pub struct Minds {
    /// By body slot.
    pub(super) slots: Vec<Option<Box<PetState>>>,
    /// By body slot too. They are kept apart, because a callback may reach every pet's state and no schedule.
    pub(super) schedulers: Vec<Option<Scheduler>>,
    pub(super) catalog: Rc<Catalog>,
    pub(super) shared: Shared,
    pub(super) modules: BTreeMap<String, Rc<Module>>,
    pub(super) vm: Vm,
    pub(super) load: Load,
    pub(super) colonies: Colonies,
    /// By species and variant.
    programs: Vec<Vec<(Rc<Program>, Templates)>>,
    budget: Budget,
    numbers: Registers,
    seed: u64,
    /// The slot that goes first: the one that has waited longest.
    first: usize,
    flyers_coast: bool,
}

impl Minds {
    /// Reads every module and pet file. What is wrong with them is in [`Content::diagnostics`], and is not logged.
    pub fn load(options: &MindOptions, host: &mut dyn Host) -> Self {
        Self::load_under(RuleSet::Classic, options, host)
    }

    /// The same, under any rules.
    pub fn load_under(rules: RuleSet, options: &MindOptions, host: &mut dyn Host) -> Self {
        let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
        let catalog = Rc::new(Catalog::new());
        let mut vm = Vm::new(&catalog.classes(), options.seed.is_some());
        let (mut modules, mut printed) = (BTreeMap::new(), Vec::new());
        let mut about_libraries = Vec::new();
        let libraries = Rc::new(compile_libraries(&mut vm, &options.folder, &mut about_libraries));
        let mut types = NodeTypes::read(&mut vm, &catalog, &libraries, &options.folder);
        let mut checker = Checker::new(&options.folder, rules);
        let (bundle, names) = (Bundle::included(), Names::of(host));
        let (mut content, added) =
            content::load_all(rules, &bundle, &options.folder, names, &mut |file, diagnostics| {
                let mut loader = Loader::new(catalog.clone(), seed);
                let module = match content::is_tree_file(&file.source.path) {
                    true => types.read_tree(&mut vm, &mut loader, file, diagnostics),
                    false => read_module(&mut vm, &mut loader, &libraries, file, diagnostics),
                };
                vm.collect_fully_if_due();
                // One line more than the console takes, so that it says why.
                let shown = if options.seed.is_some() { usize::MAX } else { PRINT_BURST as usize + 1 };
                printed.extend(loader.printed.into_iter().take(shown).map(|text| (file.name.clone(), text)));
                let (mut module, info) = module?;
                checker.check(&mut vm, &mut module, &info);
                modules.insert(file.name.clone(), Rc::new(module));
                Some(info)
            });
        content.diagnostics.splice(..0, about_libraries.into_iter().chain(types.diagnostics));
        content.diagnostics.extend(checker.finish(host));
        let programs = content.species.iter().zip(&added).map(|(species, added)| {
            let programs = (0..species.variants.len())
                .map(|variant| Rc::new(Program::new(species, added, variant, rules, &modules)));
            programs.map(|program| (program.clone(), Templates::new(&program))).collect()
        });
        let programs = programs.collect();
        let mut shared = Shared::new(content, options.rules, rules, options.tracing, options.seed.is_some());
        shared.look_for_regions(host);
        for (module, text) in printed {
            shared.print(host, PetId(Uuid::nil()), &format!("{}{module}", content::MODULE_ID_PREFIX), &text);
        }
        let (budget, load) = (Budget::new(shared.is_simulated()), Load::default());
        Self {
            slots: Vec::new(),
            schedulers: Vec::new(),
            catalog,
            shared,
            modules,
            vm,
            load,
            colonies: Colonies::default(),
            programs,
            budget,
            numbers: Registers::default(),
            seed,
            first: 0,
            flyers_coast: false,
        }
    }

    pub fn content(&self) -> &Content {
        self.shared.content()
    }

    /// The added keys of each species in [`Content::species`].
    pub fn added_species(&self) -> Vec<Rc<AddedSpecies>> {
        self.programs.iter().map(|variants| variants[0].0.added.clone()).collect()
    }

    /// Names the items that `c.pet:gift` may make; `*` is all. Until then there are none.
    pub fn allow_gifts(&mut self, items: &[String]) {
        self.shared.allow_gifts(items);
    }

    /// The setting `flyersCoast`, for the pets that wake from now on.
    pub fn allow_coasting(&mut self, allowed: bool) {
        self.flyers_coast = allowed;
    }

    pub(super) fn programs(&self) -> impl Iterator<Item = &Rc<Program>> {
        self.programs.iter().flatten().map(|(program, _)| program)
    }

    /// Gives a new body its mind. Its modules first run in its next turn, under the budgets.
    pub fn wake(&mut self, host: &mut dyn Host, tick: u64, spec: MindSpec) {
        self.retire(host, spec.body, StopReason::EntityRemoved);
        let slot = spec.body.0 as usize;
        let (program, templates) = self.programs[spec.species][spec.variant].clone();
        let random = fastrand::Rng::with_seed(FxBuildHasher.hash_one((self.seed, spec.pet.0.as_u128(), tick)));
        let body = host.body(spec.body).unwrap_or_default();
        self.shared.add_body(spec.entity, spec.body);
        if self.slots.len() <= slot {
            self.slots.resize_with(slot + 1, || None);
            self.schedulers.resize_with(slot + 1, || None);
        }
        self.schedulers[slot] = Some(Scheduler::new(&program, templates, spec.pet));
        let mut pet = PetState::new(spec, program, body, random, tick);
        if self.flyers_coast {
            pet.mover.allow_coasting();
        }
        if self.shared.tracer().follows(pet.id) {
            trace_waking(&mut Cx::new(host, &self.catalog, &mut self.shared, &mut pet, &mut []));
        }
        self.shared.audience_mut().change(host, EventKinds::NONE, pet.inbox.hears);
        self.slots[slot] = Some(Box::new(pet));
    }

    /// Stops a pet's behaviors and lets go of its mind. Call it before the body is removed. Gives its persistent
    /// memories, if they have changed.
    pub fn retire(&mut self, host: &mut dyn Host, body: BodyId, reason: StopReason) -> Option<Remembered> {
        let mut pet = self.slots.get_mut(body.0 as usize)?.take()?;
        self.with_turn(host, &mut pet, |scheduler, turn| scheduler.stop_all(turn, reason));
        if let Some(handling) = &mut pet.handling {
            handling.end(host);
        }
        self.schedulers[body.0 as usize] = None;
        self.shared.remove_body(pet.entity, body);
        self.shared.audience_mut().change(host, pet.inbox.hears, EventKinds::NONE);
        pet.memories.take_changes(self.shared.tick(), true)
    }

    pub fn role_mut(&mut self, body: BodyId) -> Option<&mut Role> {
        self.shared.roster_mut().forget();
        self.pet_mut(body).map(|pet| &mut pet.role)
    }

    /// Changes the size that modules scale from, as when a baby grows up, and resizes the body.
    pub fn set_base_scale(&mut self, host: &mut dyn Host, body: BodyId, scale: f64) {
        if let Some(pet) = self.pet_mut(body) {
            pet.appearance.rebase(host, body, scale);
        }
    }

    /// Sets the name under which a pet speaks. It starts as its variant's.
    pub fn set_name(&mut self, body: BodyId, name: Text) {
        if let Some(pet) = self.pet_mut(body) {
            (pet.name, pet.appearance.label.named) = (name, true);
        }
    }

    /// Lifts the limit on all pets' time in one tick, for measurements.
    pub fn lift_tick_budget(&mut self) {
        self.budget.lift();
    }

    /// Has the profile's longest wait count from now, for measurements.
    pub fn forget_longest_wait(&mut self) {
        self.load.longest_wait = 0;
    }

    /// Leaves every callback to Lua, for measurements and comparisons. Call it before any pet has had a turn.
    pub fn forgo_shortcuts(&mut self) {
        self.programs.iter().flatten().for_each(|(_, templates)| templates.limit(Sharing::NoShortcuts));
    }

    /// The same, and runs each module's text for each pet, so that pets share nothing of it.
    pub fn forgo_sharing(&mut self) {
        self.programs.iter().flatten().for_each(|(_, templates)| templates.limit(Sharing::Nothing));
    }

    /// Makes seeded minds run as a server's do, until the next reload: the collector works in steps, `pairs` has Lua's
    /// own order, and budgets go by the clock, which is slowed by a power of two near `slowdown`. For tests.
    pub fn run_as_on_a_server(&mut self, slowdown: u32) {
        self.vm.stop_repeating();
        self.shared.stop_simulating();
        self.budget = Budget::clocked(slowdown);
    }

    /// Fixes the randomness of pets that wake from now on, and keeps the real clock. For measurements.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Starts the clock of a tick. All that happens up to [`Minds::end_tick`] shares the pets' 10 ms.
    pub fn begin_tick(&mut self) {
        self.budget.begin_tick(self.vm.counted());
    }

    pub fn end_tick(&mut self) {
        self.load.end_tick(self.budget.end_tick(self.vm.counted()));
    }

    /// Gives each pet its turn, starting with the one that has waited longest, and moves the bodies.
    pub fn tick(&mut self, host: &mut dyn Host, tick: u64, events: &[Event]) {
        deliver_events(host, &mut self.shared, &mut self.slots, tick, events);
        self.shared.begin_tick(host, tick, events, &mut self.slots);
        self.colonies.tick(host, &mut self.shared, &mut self.slots);
        self.vm.pass_time();
        let _locale = self.vm.keep_locale();
        self.budget.begin_turns(self.vm.counted(), self.shared.body_count());

        let (count, first) = (self.slots.len(), self.first);
        let mut passed_over = None;
        for slot in (first..count).chain(0..first) {
            self.prefetch_after(slot);
            let Some(mut pet) = self.slots[slot].take() else { continue };
            if let Some(body) = host.body(pet.slot).filter(|body| body.ticking) {
                pet.body = body;
                let (result, waited) = self.with_turn(host, &mut pet, |scheduler, turn| {
                    land_shots(&mut turn.cx);
                    let result = scheduler.take_turn(turn);
                    if turn.cx.pet.handling.is_some() {
                        carry(&mut turn.cx);
                    }
                    if turn.cx.pet.walk.is_some() {
                        keep_walking(&mut turn.cx);
                    }
                    (result, scheduler.waited())
                });
                if let Some(mut gait) = pet.gait.take() {
                    gait.tick(host, &pet, tick);
                    pet.gait = Some(gait);
                }
                self.load.note(result, waited);
                passed_over = passed_over.or((result == TurnResult::PassedOver).then_some(slot));
            } else {
                pet.inbox.clear();
            }
            self.slots[slot] = Some(pet);
        }
        self.first = passed_over.unwrap_or(first);
    }

    /// Fetches the next few pets: the nearer one is, the more of what it points to.
    fn prefetch_after(&self, slot: usize) {
        if let Some(Some(pet)) = self.slots.get(slot + 3) {
            prefetch::<PetState>(pet);
        }
        if let Some(scheduler) = self.schedulers.get(slot + 7) {
            prefetch(scheduler);
        }
        if let Some(Some(scheduler)) = self.schedulers.get(slot + 5) {
            scheduler.prefetch();
        }
        if let Some(Some(scheduler)) = self.schedulers.get(slot + 3) {
            scheduler.prefetch_further();
        }
        if let (Some(Some(pet)), Some(Some(scheduler))) = (self.slots.get(slot + 1), self.schedulers.get(slot + 1)) {
            scheduler.prefetch_furthest();
            pet.memories.prefetch();
        }
    }

    /// A pet's persistent memories, if they have changed since the last call.
    pub fn take_remembered(&mut self, body: BodyId) -> Option<Remembered> {
        let tick = self.shared.tick();
        self.pet_mut(body)?.memories.take_changes(tick, false)
    }

    /// Answers the question that a pet has put to a player with a choice counted from 1; false when there is no such
    /// question or choice.
    pub fn answer(&mut self, player: Uuid, choice: usize) -> bool {
        self.shared.questions().answer(player, choice)
    }

    /// How many choices a player has, while a question waits for their answer.
    pub fn choices(&mut self, player: Uuid) -> Option<usize> {
        self.shared.questions().choices(player)
    }

    /// Whether a hit of the last tick was a pet's, though the server credits it to `attacker`, the pet's owner.
    pub fn was_a_pets_blow(&self, victim: Uuid, attacker: Uuid) -> bool {
        self.shared.people().was_a_pets_blow(victim, attacker)
    }

    pub(super) fn pet_mut(&mut self, body: BodyId) -> Option<&mut PetState> {
        self.slots.get_mut(body.0 as usize)?.as_deref_mut()
    }

    /// `pet` has been taken out of its slot, so that it can reach the others.
    pub(super) fn with_turn<T>(
        &mut self,
        host: &mut dyn Host,
        pet: &mut PetState,
        body: impl FnOnce(&mut Scheduler, &mut Turn<'_>) -> T,
    ) -> T {
        let scheduler =
            self.schedulers[pet.slot.0 as usize].as_mut().expect("a pet and its scheduler come and go together");
        let cx = Cx::new(host, &self.catalog, &mut self.shared, pet, &mut self.slots);
        let mut turn = Turn { vm: &mut self.vm, cx, budget: &mut self.budget, slots: &mut self.numbers };
        turn.cx.observe(Observation::Turn { begins: true });
        let result = body(scheduler, &mut turn);
        turn.cx.observe(Observation::Turn { begins: false });
        if self.vm.collect() {
            self.budget.note_unclocked_work();
        }
        result
    }
}
