//! What all minds share.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::console::{Console, Topic};
use super::people::Hit;
use super::{
    Allowance, Audience, Choices, Clicks, Crowd, Feuds, Marches, People, PetState, Questions, Recruits, Roster, Rules,
    Tracer,
};
use crate::content::{Content, RuleSet};
use crate::motion::{Terrain, TerrainCache};
use crate::observe::Observation;
use crate::world::{BodyId, Event, GameMode, Host, PetId, Regions, Registry, Uuid, WorldId};

pub struct Shared {
    tick: u64,
    rules: Rules,
    rule_set: RuleSet,
    /// The setting `petGifts`.
    gifts: Vec<String>,
    regions: Regions,
    tracer: Tracer,
    simulated: bool,
    content: Content,
    terrain: TerrainCache,
    console: Console,
    people: People,
    /// The names of worlds, each asked for once.
    worlds: FxHashMap<WorldId, String>,
    /// The slot of each entity that is a body.
    bodies: FxHashMap<Uuid, BodyId>,
    questions: Questions,
    recruits: Recruits,
    choices: Choices,
    feuds: Feuds,
    roster: Roster,
    crowd: Crowd,
    marches: Marches,
    audience: Audience,
    clicks: Clicks,
    /// The pets whose label has changed since their menus were told.
    relabelled: BTreeSet<PetId>,
    /// The last number given to a script or a recruitment.
    serial: u64,
}

impl Shared {
    pub fn new(content: Content, rules: Rules, rule_set: RuleSet, tracing: bool, simulated: bool) -> Self {
        let (terrain, console, people, worlds, bodies, questions, recruits, choices) = Default::default();
        let (tick, serial) = (0, 0);
        Self {
            tick,
            rules,
            rule_set,
            gifts: Vec::new(),
            regions: Regions::default(),
            tracer: Tracer { to_host: tracing, ..Tracer::default() },
            simulated,
            content,
            terrain,
            console,
            people,
            worlds,
            bodies,
            questions,
            recruits,
            choices,
            feuds: Feuds::default(),
            roster: Roster::default(),
            crowd: Crowd::default(),
            marches: Marches::default(),
            audience: Audience::default(),
            clicks: Clicks::default(),
            relabelled: BTreeSet::new(),
            serial,
        }
    }

    /// Takes in what has happened since the last tick, and shows the questions whose turn has come.
    pub fn begin_tick(&mut self, host: &mut dyn Host, tick: u64, events: &[Event], pets: &mut [Option<Box<PetState>>]) {
        self.tick = tick;
        self.terrain.begin_tick(tick);
        self.roster.update(pets);
        self.feuds.sweep(tick);
        for hit in self.people.begin_tick(host, tick, events) {
            self.note_hit(&hit, pets);
        }
        self.marches.tick(host, &mut self.terrain, pets, tick);
        self.questions.begin_tick(host, events, |asker, player, lines| {
            let asker = pets.get_mut(asker.0 as usize).and_then(Option::as_mut);
            asker.is_some_and(|pet| self.people.may_hear(&mut pet.chat, player, lines, tick))
        });
    }

    /// Makes enemies of those on either end of a hit. A pet stands for its owner.
    fn note_hit(&mut self, hit: &Hit, pets: &mut [Option<Box<PetState>>]) {
        let slot = |entity: Uuid| self.bodies.get(&entity).map(|slot| slot.0 as usize);
        let keeper = |entity: Uuid| pets.get(slot(entity)?)?.as_ref()?.role.owner;
        let (attacker, victim) = (keeper(hit.attacker), self.people.player(hit.victim));
        let (by_an_owned_pet, attacker) = (attacker.is_some() || hit.by_a_pet, attacker.unwrap_or(hit.attacker));
        let player = self.people.player(attacker);
        let counts = player.is_none_or(|it| matches!(it.game_mode, GameMode::Survival | GameMode::Adventure));
        if let Some(owner) = victim.map(|player| player.id).or_else(|| keeper(hit.victim)).filter(|_| counts) {
            self.feuds.provoke(owner, attacker, self.tick);
        }
        match (player, by_an_owned_pet) {
            (Some(_), true) if victim.is_none() => self.feuds.provoke(attacker, hit.victim, self.tick),
            (Some(_), false) => {
                let wild = slot(hit.victim).and_then(|slot| pets.get_mut(slot)?.as_mut()).filter(|pet| pet.is_wild());
                wild.into_iter().for_each(|pet| pet.fight.get_or_insert_default().note_hit(attacker, self.tick));
            }
            _ => {}
        }
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The setting `rules`.
    pub fn rule_set(&self) -> RuleSet {
        self.rule_set
    }

    pub fn regions(&self) -> Regions {
        self.regions
    }

    pub fn look_for_regions(&mut self, host: &mut dyn Host) {
        self.regions = Regions::of(host);
    }

    pub fn allow_gifts(&mut self, items: &[String]) {
        self.gifts = items.to_vec();
    }

    /// Whether pets may make the item that the game calls this.
    pub fn is_gift(&self, item: &str) -> bool {
        self.gifts
            .iter()
            .any(|listed| listed == "*" || self.content.names.resolve(Registry::Item, listed) == Some(item))
    }

    pub fn tracer(&self) -> &Tracer {
        &self.tracer
    }

    pub fn tracer_mut(&mut self) -> &mut Tracer {
        &mut self.tracer
    }

    /// Whether counted work stands in for the clock, and the trace for the console.
    pub fn is_simulated(&self) -> bool {
        self.simulated
    }

    pub fn stop_simulating(&mut self) {
        self.simulated = false;
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn terrain<'a>(&'a mut self, host: &'a mut dyn Host, world: WorldId) -> Terrain<'a> {
        self.terrain.terrain(host, world)
    }

    /// The work done on the terrain since the last call, in blocks read.
    pub fn take_terrain_work(&mut self) -> u32 {
        self.terrain.take_work()
    }

    pub fn world_name(&mut self, host: &mut dyn Host, world: WorldId) -> &str {
        let name = self.worlds.entry(world).or_default();
        if name.is_empty() {
            *name = host.world_name(world).map(|known| known.name).unwrap_or_default();
        }
        name
    }

    pub fn add_body(&mut self, entity: Uuid, slot: BodyId) {
        self.bodies.insert(entity, slot);
        self.crowd.forget();
        self.roster.forget();
    }

    pub fn remove_body(&mut self, entity: Uuid, slot: BodyId) {
        self.bodies.remove(&entity);
        self.roster.forget();
        self.recruits.dismiss(slot);
    }

    /// The slot of an entity that is a pet's body.
    pub fn slot_of(&self, entity: Uuid) -> Option<BodyId> {
        self.bodies.get(&entity).copied()
    }

    pub fn body_count(&self) -> usize {
        self.bodies.len()
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn people_mut(&mut self) -> &mut People {
        &mut self.people
    }

    pub fn questions(&mut self) -> &mut Questions {
        &mut self.questions
    }

    /// Shows a player's next question if it is this pet's, and the pet can pay for it from its allowance of chat.
    pub fn show_question(&mut self, host: &mut dyn Host, player: Uuid, pet: BodyId, chat: &mut Allowance) {
        self.questions.show_next(host, player, |asker, lines| {
            asker == pet && self.people.may_hear(chat, player, lines, self.tick)
        });
    }

    pub fn recruits(&self) -> &Recruits {
        &self.recruits
    }

    pub fn recruits_mut(&mut self) -> &mut Recruits {
        &mut self.recruits
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn choices_mut(&mut self) -> &mut Choices {
        &mut self.choices
    }

    pub fn feuds(&self) -> &Feuds {
        &self.feuds
    }

    pub fn feuds_mut(&mut self) -> &mut Feuds {
        &mut self.feuds
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn roster_mut(&mut self) -> &mut Roster {
        &mut self.roster
    }

    pub fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    pub fn crowd_mut(&mut self) -> &mut Crowd {
        &mut self.crowd
    }

    pub fn marches_mut(&mut self) -> &mut Marches {
        &mut self.marches
    }

    pub fn audience(&self) -> &Audience {
        &self.audience
    }

    pub fn audience_mut(&mut self) -> &mut Audience {
        &mut self.audience
    }

    pub fn clicks(&mut self) -> &mut Clicks {
        &mut self.clicks
    }

    pub fn relabelled(&mut self) -> &mut BTreeSet<PetId> {
        &mut self.relabelled
    }

    /// Logs a warning, unless its topic has had one since the last reload.
    pub fn warn_once(&mut self, host: &mut dyn Host, topic: Topic, text: impl FnOnce(&Content) -> String) {
        self.console.warn_once(host, topic, || text(&self.content));
    }

    /// A module's `print`. The simulator shows every line, in the trace.
    pub fn print(&mut self, host: &mut dyn Host, pet: PetId, module: &str, text: &str) {
        self.tracer.observe(host, pet, Observation::Print { text });
        if !self.simulated {
            self.console.print(host, self.tick, module, text);
        }
    }

    pub fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }
}
