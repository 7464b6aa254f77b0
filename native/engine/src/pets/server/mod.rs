//! What every part may read, and none but `system` and the settings' commands may change. It knows no pet.

pub mod chance;
pub mod heredity;
mod lookups;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::SystemTime;

pub use lookups::{chunk_of, find_player, is_unseen, ticks_at};
use petmind_model::heritage::Stats;
use petmind_model::record::{PetRecord, Spot};

use crate::content::{AddedSpecies, Content, Species, Variant};
use crate::pets::messages::languages::Languages;
use crate::pets::messages::{Message, Messages, message};
use crate::pets::settings::{AddedConfig, Config, Mode, lists_world};
use crate::runtime::Minds;
use crate::world::{Facing, Host, Location, Regions, Sender, Text, Uuid, WorldId, WorldName};

/// The time, the settings, the content and the loaded worlds.
pub struct Server {
    tick: u64,
    /// The time at tick 0 of a simulated clock.
    start_time: Option<u64>,
    config: Config,
    added: AddedConfig,
    messages: Languages,
    content: Content,
    /// In the order of the content's species.
    added_species: Vec<Rc<AddedSpecies>>,
    worlds: BTreeMap<WorldId, WorldName>,
    regions: Regions,
}

/// What a record's species and variant are in today's content.
pub struct SpeciesVariant {
    pub species: Rc<Species>,
    pub added: Rc<AddedSpecies>,
    pub species_index: usize,
    pub variant_index: usize,
}

impl SpeciesVariant {
    pub fn variant(&self) -> &Variant {
        &self.species.variants[self.variant_index]
    }
}

impl Server {
    pub fn new(
        tick: u64,
        start_time: Option<u64>,
        config: Config,
        added: AddedConfig,
        messages: Languages,
        minds: &Minds,
    ) -> Self {
        let (content, added_species) = (minds.content().clone(), minds.added_species());
        Self {
            tick,
            start_time,
            config,
            added,
            messages,
            content,
            added_species,
            worlds: BTreeMap::new(),
            regions: Regions::default(),
        }
    }

    pub fn reload(&mut self, config: Config, added: AddedConfig, messages: Languages, minds: &Minds) {
        (self.config, self.added, self.messages) = (config, added, messages);
        (self.content, self.added_species) = (minds.content().clone(), minds.added_species());
    }

    pub fn change_config(&mut self, change: impl FnOnce(&mut Config)) {
        change(&mut self.config);
    }

    pub fn change_added_config(&mut self, change: impl FnOnce(&mut AddedConfig)) {
        change(&mut self.added);
    }

    pub fn set_tick(&mut self, tick: u64) {
        self.tick = tick;
    }

    pub fn refresh_worlds(&mut self, host: &mut dyn Host) {
        let known = &self.worlds;
        if host.worlds().len() != known.len() || host.worlds().iter().any(|world| !known.contains_key(&world.id)) {
            let ids: Vec<_> = host.worlds().iter().map(|world| world.id).collect();
            self.worlds = ids.into_iter().filter_map(|id| Some((id, host.world_name(id)?))).collect();
            self.regions = Regions::of(host);
        }
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        match self.start_time {
            Some(start) => start + self.tick * 50,
            None => SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64),
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn added_config(&self) -> &AddedConfig {
        &self.added
    }

    pub fn regions(&self) -> Regions {
        self.regions
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    /// `None` while its species is not loaded. A variant that is gone shows as the first, and stays in the record.
    pub fn species_of(&self, record: &PetRecord) -> Option<SpeciesVariant> {
        let species_index = self.content.species_index(&record.species)?;
        let species = Rc::clone(&self.content.species[species_index]);
        let variant_index = species.variant_index(&record.variant).unwrap_or(0);
        let added = Rc::clone(&self.added_species[species_index]);
        Some(SpeciesVariant { species, added, species_index, variant_index })
    }

    /// The stats that act on a pet: 1 in each, unless it has some and they apply to its species.
    pub fn stats_of(&self, record: &PetRecord) -> Stats {
        self.species_of(record).map_or_else(Stats::default, |found| found.stats(record))
    }

    /// The added keys of a species that is loaded.
    pub fn added_to(&self, species: &Species) -> Rc<AddedSpecies> {
        self.content.species_index(&species.id).map(|index| Rc::clone(&self.added_species[index])).unwrap_or_default()
    }

    pub fn name_of(&self, record: &PetRecord) -> Text {
        match (&record.name, self.species_of(record)) {
            (Some(name), _) => Text::plain(name),
            (None, Some(found)) => found.variant().name.clone(),
            (None, None) => Text::plain(&record.species),
        }
    }

    /// The messages in someone's language.
    pub fn messages_for(&self, host: &mut dyn Host, reader: Sender) -> &Messages {
        self.messages.of(host, reader)
    }

    /// How a player comes by a first pet here.
    pub fn how_to_get_a_pet(&self) -> Message {
        let has_wild = self.config.mode == Mode::Creatures && !self.config.wild_worlds.is_empty();
        if has_wild { message!(HowToTame) } else { message!(HowToGet) }
    }

    pub fn tell(&self, host: &mut dyn Host, player: Uuid, message: Message) {
        self.reply(host, Sender::Player(player), message);
    }

    pub fn reply(&self, host: &mut dyn Host, to: Sender, message: Message) {
        self.messages_for(host, to).tell(host, to, &message);
    }

    /// A world by its name or its UUID.
    pub fn world_named(&self, name: &str) -> Option<WorldId> {
        self.worlds.iter().find(|(_, world)| world.name == name || name.parse() == Ok(world.uuid)).map(|(&id, _)| id)
    }

    pub fn is_listed(&self, list: &[String], world: WorldId) -> bool {
        !list.is_empty() && self.worlds.get(&world).is_some_and(|world| lists_world(list, &world.name))
    }

    pub fn is_disabled(&self, world: WorldId) -> bool {
        self.is_listed(&self.config.disabled_worlds, world)
    }

    /// Whether wild pets can be in a world at all.
    pub fn allows_wild(&self, world: WorldId) -> bool {
        self.config.mode == Mode::Creatures && !self.is_disabled(world)
    }

    /// A place as it is stored.
    pub fn spot(&self, place: Location) -> Option<Spot> {
        let world = self.worlds.get(&place.world).filter(|_| place.at.is_finite())?.uuid;
        let yaw = if place.facing.yaw.is_finite() { place.facing.yaw } else { 0.0 };
        Some(Spot { server: self.config.server_id.clone(), world, at: place.at, yaw })
    }

    /// `None` when it is on another server, or its world is not loaded.
    pub fn locate(&self, spot: &Spot) -> Option<Location> {
        let (&world, _) = self.worlds.iter().find(|(_, world)| world.uuid == spot.world)?;
        let facing = Facing { yaw: spot.yaw, pitch: 0.0 };
        (spot.server == self.config.server_id).then_some(Location { world, at: spot.at, facing })
    }
}
