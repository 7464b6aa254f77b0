//! Loading content, and giving every pet its turn.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::console::PRINT_BURST;
use super::report::Load;
use super::{Commons, Pet, Program, Remembered, Role, Rules, Seat};
use crate::api::{Catalog, Cx, Loader};
use crate::content::{self, Content, Folder};
use crate::dialect::{Module, read_module};
use crate::lua::Vm;
use crate::observe::{Observation, StopReason};
use crate::prefetch::prefetch;
use crate::schedule::{Brain, Budget, Service, Turn};
use crate::shortcut::Slots;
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

pub struct Mind {
    pub pet: Pet,
    pub brain: Brain,
}

/// One load of the content, and the pets that run it. A reload makes a new one.
pub struct Minds {
    /// By body slot.
    pub(super) slots: Vec<Option<Box<Mind>>>,
    pub(super) commons: Commons,
    pub(super) modules: BTreeMap<String, Rc<Module>>,
    pub(super) vm: Vm,
    pub(super) load: Load,
    /// By species and variant.
    programs: Vec<Vec<Rc<Program>>>,
    budget: Budget,
    numbers: Slots,
    seed: u64,
    /// The slot that goes first: the one that has waited longest.
    first: usize,
}

impl Minds {
    /// Reads every module and pet file. What is wrong with them is in [`Content::diagnostics`], and is not logged.
    pub fn load(options: &MindOptions, host: &mut dyn Host) -> Self {
        let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
        let catalog = Rc::new(Catalog::new());
        let mut vm = Vm::new(&catalog.classes(), options.seed.is_some());
        let (mut modules, mut printed) = (BTreeMap::new(), Vec::new());
        let content = content::load(&options.folder, host, &mut |file, diagnostics| {
            let mut loader = Loader::new(catalog.clone(), seed);
            let module = read_module(&mut vm, &mut loader, file, diagnostics);
            vm.collect_fully_if_due();
            // One line more than the console takes, so that it says why.
            let shown = if options.seed.is_some() { usize::MAX } else { PRINT_BURST as usize + 1 };
            printed.extend(loader.printed.into_iter().take(shown).map(|text| (file.name.clone(), text)));
            let (module, info) = module?;
            modules.insert(file.name.clone(), Rc::new(module));
            Some(info)
        });
        let programs = content.species.iter().map(|species| {
            (0..species.variants.len()).map(|variant| Rc::new(Program::new(species, variant, &modules))).collect()
        });
        let programs = programs.collect();
        let mut commons = Commons {
            tick: 0,
            rules: options.rules,
            tracing: options.tracing,
            simulated: options.seed.is_some(),
            shortcuts: true,
            content,
            catalog,
            survey: Default::default(),
            console: Default::default(),
            people: Default::default(),
            worlds: Default::default(),
            bodies: Default::default(),
            questions: Default::default(),
            recruits: Default::default(),
            choices: Default::default(),
            serial: 0,
        };
        for (module, text) in printed {
            commons.print(host, PetId(Uuid::nil()), &format!("{}{module}", content::MODULE_ID_PREFIX), &text);
        }
        let (budget, load) = (Budget::new(commons.simulated), Load::default());
        Self {
            slots: Vec::new(),
            commons,
            modules,
            vm,
            load,
            programs,
            budget,
            numbers: Slots::default(),
            seed,
            first: 0,
        }
    }

    pub fn content(&self) -> &Content {
        &self.commons.content
    }

    /// Gives a new body its mind. Its modules first run in its next turn, under the budgets.
    pub fn wake(&mut self, host: &mut dyn Host, tick: u64, seat: Seat) {
        self.retire(host, seat.body, StopReason::EntityRemoved);
        let slot = seat.body.0 as usize;
        let program = self.programs[seat.species][seat.variant].clone();
        let random = fastrand::Rng::with_seed(FxBuildHasher.hash_one((self.seed, seat.pet.0.as_u128(), tick)));
        let body = host.body(seat.body).unwrap_or_default();
        self.commons.bodies.insert(seat.entity, seat.body);
        if self.slots.len() <= slot {
            self.slots.resize_with(slot + 1, || None);
        }
        let brain = Brain::new(&program, seat.pet);
        let pet = Pet::new(seat, program, body, random, tick);
        for (name, value) in pet.memories.present().filter(|_| self.commons.tracing) {
            host.observe(pet.id, Observation::Memory { name, value: Some(value) });
        }
        self.slots[slot] = Some(Box::new(Mind { pet, brain }));
    }

    /// Stops a pet's behaviors and lets go of its mind. Call it before the body is removed. Gives its persistent
    /// memories, if they have changed.
    pub fn retire(&mut self, host: &mut dyn Host, body: BodyId, reason: StopReason) -> Option<Remembered> {
        let mut mind = self.slots.get_mut(body.0 as usize)?.take()?;
        self.with_turn(host, &mut mind, |brain, turn| brain.stop_all(turn, reason));
        self.commons.bodies.remove(&mind.pet.entity);
        self.commons.recruits.dismiss(body);
        mind.pet.memories.take_changes(self.commons.tick, true)
    }

    pub fn role_mut(&mut self, body: BodyId) -> Option<&mut Role> {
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
            pet.name = name;
        }
    }

    /// Lifts the limit on all pets' time in one tick, for measurements.
    pub fn lift_tick_budget(&mut self) {
        self.budget.lift();
    }

    /// Leaves every callback to Lua, for measurements and comparisons. Call it before any pet has had a turn.
    pub fn forgo_shortcuts(&mut self) {
        self.commons.shortcuts = false;
    }

    /// Makes seeded minds run as a server's do, until the next reload: the collector works in steps, `pairs` has Lua's
    /// own order, and budgets go by the clock, which is slowed by a power of two near `slowdown`. For tests.
    pub fn run_as_on_a_server(&mut self, slowdown: u32) {
        self.vm.stop_repeating();
        (self.commons.simulated, self.budget) = (false, Budget::clocked(slowdown));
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
        self.commons.tick = tick;
        self.commons.survey.begin_tick(tick);
        self.commons.people.begin_tick(host, tick, events);
        self.commons.questions.begin_tick(host, events, |asker, player, lines| {
            let asker = self.slots.get_mut(asker.0 as usize).and_then(Option::as_mut);
            asker.is_some_and(|mind| self.commons.people.may_hear(&mut mind.pet.chat, player, lines, tick))
        });
        self.vm.pass_time();
        self.budget.begin_turns(self.vm.counted(), self.commons.bodies.len());

        let (count, first) = (self.slots.len(), self.first);
        let mut passed_over = None;
        for slot in (first..count).chain(0..first) {
            self.prefetch_after(slot);
            let Some(mut mind) = self.slots[slot].take() else { continue };
            if let Some(body) = host.body(mind.pet.slot).filter(|body| body.ticking) {
                mind.pet.body = body;
                let service = self.with_turn(host, &mut mind, Brain::take_turn);
                self.load.note(service, mind.brain.waited());
                passed_over = passed_over.or((service == Service::PassedOver).then_some(slot));
            }
            self.slots[slot] = Some(mind);
        }
        self.first = passed_over.unwrap_or(first);
    }

    /// Fetches the second next mind, and what the next one points to.
    fn prefetch_after(&self, slot: usize) {
        if let Some(Some(mind)) = self.slots.get(slot + 2) {
            prefetch::<Mind>(mind);
        }
        if let Some(Some(mind)) = self.slots.get(slot + 1) {
            mind.brain.prefetch();
            mind.pet.memories.prefetch();
        }
    }

    /// A pet's persistent memories, if they have changed since the last call.
    pub fn take_remembered(&mut self, body: BodyId) -> Option<Remembered> {
        let tick = self.commons.tick;
        self.pet_mut(body)?.memories.take_changes(tick, false)
    }

    /// Answers the question that a pet has put to a player with a choice counted from 1; false when there is no such
    /// question or choice.
    pub fn answer(&mut self, player: Uuid, choice: usize) -> bool {
        self.commons.questions.answer(player, choice)
    }

    /// Whether a hit of the last tick was a pet's, though the server credits it to `attacker`, the pet's owner.
    pub fn was_a_pets_blow(&self, victim: Uuid, attacker: Uuid) -> bool {
        self.commons.people.blows.contains(&(victim, attacker))
    }

    fn pet_mut(&mut self, body: BodyId) -> Option<&mut Pet> {
        self.slots.get_mut(body.0 as usize)?.as_mut().map(|mind| &mut mind.pet)
    }

    /// `mind` has been taken out of its slot, so that it can reach the others.
    fn with_turn<T>(
        &mut self,
        host: &mut dyn Host,
        mind: &mut Mind,
        body: impl FnOnce(&mut Brain, &mut Turn<'_>) -> T,
    ) -> T {
        let cx = Cx::new(host, &mut self.commons, &mut mind.pet, &mut self.slots);
        let mut turn = Turn { vm: &mut self.vm, cx, budget: &mut self.budget, slots: &mut self.numbers };
        turn.cx.observe(Observation::Turn { begins: true });
        let result = body(&mut mind.brain, &mut turn);
        turn.cx.observe(Observation::Turn { begins: false });
        if self.vm.collect() {
            self.budget.note_unclocked_work();
        }
        result
    }
}
