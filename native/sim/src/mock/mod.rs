//! The mock world: a [`Host`](petmind_engine::world::Host) with flat ground, simple physics and no randomness.

mod blocks;
mod bodies;
mod chunks;
mod clock;
mod creature;
mod crowd;
mod details;
mod dimension;
mod entities;
mod fitting;
mod hazards;
mod host;
mod incidents;
pub mod items;
mod physics;
mod players;
mod plugins;
mod projectiles;
mod regions;
pub mod riding;
mod sections;
mod state;

use std::collections::{BTreeMap, BTreeSet};

use petmind_engine::world::{BodyId, Event, Item, Location, PetId, Player, Uuid, WorldId, WorldState};
use schemars::JsonSchema;
use serde::Deserialize;

pub use chunks::Chunks;
pub use creature::{Creature, Person, Puppet, Role};
pub use dimension::Loading;
pub(crate) use dimension::{Dimension, cell_of, chunk_of};
pub use host::Call;
pub use incidents::{Incidents, report_break, report_drop};
pub use plugins::Plugins;
pub use projectiles::Projectiles;
pub use regions::{Region, Regions};
pub use state::BlockState;
pub(crate) use state::split_state;

use crate::game;
use crate::trace::{Effect, Entry, Happening, Trace};

/// Something that the server, or a protection plugin on it, can refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The server does not let a body spawn.
    Spawn,
    /// A plugin cancels PetMind's own spawn event.
    PetSpawnEvent,
    /// A plugin cancels PetMind's own taming event.
    Tame,
    Teleport,
    /// Damage by pets.
    Hit,
    Potion,
    /// The growth of plants.
    Grow,
}

/// What a model offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// Lengths in ticks.
    pub animations: BTreeMap<String, u32>,
    pub bones: Vec<String>,
}

impl Default for Model {
    fn default() -> Self {
        let animations = ["idle", "walk", "attack", "interact", "glow"].map(|name| (name.to_owned(), 20));
        Self { animations: animations.into(), bones: Vec::new() }
    }
}

/// A pet that the mock world has heard of, with or without a body.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KnownPet {
    /// Its name in the scene. A pet that the engine made is called `<species>-1`, `<species>-2` and so on.
    pub name: String,
    pub species: String,
    pub variant: String,
    pub owner: Option<Uuid>,
}

/// A server with its worlds and everything in them.
#[derive(Default)]
pub struct MockWorld {
    /// What is refused from now on.
    pub refusals: BTreeSet<Refusal>,
    /// The host calls that fail from now on, as if Java had thrown.
    pub faults: BTreeSet<Call>,
    /// Models by name, with `*` for all others; `None` is not installed. Without an entry there is the default model.
    pub models: BTreeMap<String, Option<Model>>,
    /// What the engine gets with the next tick.
    pub events: Vec<Event>,
    pub incidents: Incidents,
    pub chunks: Chunks,
    pub items: items::Items,
    pub plugins: Plugins,
    pub projectiles: Projectiles,
    pub regions: Regions,
    pub riding: riding::Riding,
    pub trace: Trace,
    /// How often a body's velocity was set. Each time costs a real server a packet.
    pub velocities_set: u64,
    /// How many reloads other plugins were told of.
    pub reloads_announced: u64,
    pub(crate) details: details::Details,
    pub(crate) tick: u64,
    pub(crate) states: Vec<WorldState>,
    pub(crate) dimensions: Vec<Dimension>,
    creatures: crowd::Crowd,
    arrivals: BTreeMap<Uuid, u64>,
    arrived: u64,
    slots: BTreeMap<BodyId, Uuid>,
    online: Vec<Player>,
    pets: BTreeMap<PetId, KnownPet>,
    /// The pet whose callbacks are running.
    acting: Option<PetId>,
    fault: Option<String>,
}

/// An id that depends on its words alone.
pub(crate) fn stable_id(kind: &str, name: &str) -> Uuid {
    Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{kind}:{name}").as_bytes())
}

impl MockWorld {
    /// The tick being played, or the last one played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The world of this name.
    pub fn world_id(&self, name: &str) -> Option<WorldId> {
        self.dimensions.iter().position(|dimension| dimension.name == name).map(|index| WorldId(index as u32))
    }

    /// The time, weather and rules of a world.
    pub fn state_mut(&mut self, world: WorldId) -> &mut WorldState {
        &mut self.states[world.0 as usize]
    }

    pub(crate) fn dimension(&self, world: WorldId) -> &Dimension {
        &self.dimensions[world.0 as usize]
    }

    /// Every entity and every offline player, in order of arrival.
    pub fn creatures(&self) -> impl Iterator<Item = &Creature> {
        self.creatures.values()
    }

    /// The player, mob, item or pet's body with this scene name.
    pub fn creature(&self, name: &str) -> Option<&Creature> {
        self.creatures.values().rev().find(|creature| creature.name == name)
    }

    /// The same, to change it.
    pub fn creature_mut(&mut self, name: &str) -> Option<&mut Creature> {
        self.creatures.values_mut().rev().find(|creature| creature.name == name)
    }

    pub(crate) fn by_id(&self, id: Uuid) -> Option<&Creature> {
        self.creatures.get(self.arrivals.get(&id)?)
    }

    pub(crate) fn by_id_mut(&mut self, id: Uuid) -> Option<&mut Creature> {
        self.creatures.get_mut(self.arrivals.get(&id)?)
    }

    /// The pets that have a body, in the order that they got it.
    pub fn pets(&self) -> impl Iterator<Item = (&KnownPet, &Creature)> {
        let bodies = self.creatures().filter(|creature| creature.is_present());
        bodies.filter_map(|creature| Some((self.pets.get(&creature.puppet()?.pet)?, creature)))
    }

    /// Every pet that the scene placed or the engine announced.
    pub fn known_pets(&self) -> impl Iterator<Item = (PetId, &KnownPet)> {
        self.pets.iter().map(|(id, pet)| (*id, pet))
    }

    /// Reserves a scene name for a pet, and gives the id to place it with.
    pub(crate) fn name_pet(&mut self, name: &str) -> PetId {
        let id = PetId(stable_id("pet", name));
        self.pets.insert(id, KnownPet { name: name.to_owned(), ..KnownPet::default() });
        id
    }

    fn known_pet(&mut self, id: PetId, species: &str) -> &mut KnownPet {
        if !self.pets.contains_key(&id) {
            let taken: BTreeSet<&str> = self.pets.values().map(|pet| pet.name.as_str()).collect();
            let name = (1..).map(|n| format!("{species}-{n}")).find(|name| !taken.contains(name.as_str()));
            self.pets.insert(id, KnownPet { name: name.unwrap_or_default(), ..KnownPet::default() });
        }
        self.pets.get_mut(&id).expect("just made")
    }

    pub(crate) fn add(&mut self, mut creature: Creature) -> Uuid {
        let dimension = self.dimension(creature.location.world);
        physics::settle(&mut creature, dimension);
        let id = creature.id;
        self.arrived += 1;
        self.arrivals.insert(id, self.arrived);
        self.creatures.insert(self.arrived, creature);
        id
    }

    pub(crate) fn fresh_id(&self) -> Uuid {
        stable_id("entity", &self.arrived.to_string())
    }

    /// Drops a stack of items.
    pub fn drop_item(&mut self, name: &str, item: Item, at: Location) -> Uuid {
        self.add(Creature::new(self.fresh_id(), name, game::ITEM, at, Role::Item(item)))
    }

    /// Takes an entity out of the world without a death, as another plugin might.
    pub fn discard(&mut self, id: Uuid) {
        riding::throw_rider(self, id);
        let Some(creature) = self.arrivals.remove(&id).and_then(|key| self.creatures.remove(&key)) else { return };
        if let Some(puppet) = creature.puppet().filter(|puppet| !puppet.lost) {
            self.record(Some(puppet.pet), Happening::Remove);
        }
    }

    /// Takes away what a server does not save: bodies and their projectiles.
    pub(crate) fn lose_bodies(&mut self) {
        std::mem::take(&mut self.slots).into_values().for_each(|id| self.discard(id));
        self.projectiles = Projectiles::default();
    }

    /// Puts an entity somewhere else at once.
    pub fn relocate(&mut self, id: Uuid, to: Location) {
        riding::get_off(self, id);
        let Some(creature) = self.arrivals.get(&id).and_then(|key| self.creatures.get_mut(key)) else { return };
        (creature.location, creature.velocity, creature.walk, creature.resting) = (to, Default::default(), None, 0);
        physics::settle(creature, &self.dimensions[to.world.0 as usize]);
    }

    pub(crate) fn record(&mut self, pet: Option<PetId>, event: Happening) {
        let pet = pet.map(|id| self.known_pet(id, "pet").name.clone());
        self.details.count_entry(self.tick);
        self.trace.0.push(Entry { tick: self.tick, event, pet });
    }

    /// Records an effect of the acting pet or, outside any pet's turn, of the pet that it is done to.
    fn record_effect(&mut self, target: Option<Uuid>, effect: Effect) {
        let target = target.and_then(|id| self.by_id(id));
        let pet = self.acting.or(target.and_then(Creature::puppet).map(|puppet| puppet.pet));
        let target = target.map(|creature| creature.name.clone());
        self.record(pet, Happening::Effect(Effect { target, ..effect }));
    }
}
