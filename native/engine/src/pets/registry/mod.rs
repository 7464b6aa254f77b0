//! The records of the pets in memory. Each change to one is queued for the store.

mod ids;
mod owned;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use ids::Ids;
use owned::OwnedPets;
use petmind_model::record::{PetRecord, Remembered};

use crate::content::Species;
use crate::pets::server::{Server, heredity};
use crate::pets::settings::{Config, Options};
use crate::pets::storage::{Journal, Keeper, PetRow, Request, drop_orphans};
use crate::runtime::Route;
use crate::world::{Host, Milestone, PetId, Text, Uuid};

/// The wild pets, the flocks, and the pets of the online players.
pub struct Registry {
    /// Boxed, since the nodes of a map are half empty.
    pets: BTreeMap<PetId, Box<LoadedPet>>,
    players: BTreeMap<Uuid, PlayerPets>,
    /// The wild pets that are stored, which flock members are not.
    wild: BTreeSet<PetId>,
    wild_loaded: bool,
    /// A scene's own pets, to which limits and modes do not apply.
    placed: BTreeSet<PetId>,
    /// No pet is in love from this tick on.
    love_ends: u64,
    ids: Ids,
    server_id: String,
    journal: Journal,
    visits: Cell<u64>,
}

struct LoadedPet {
    record: PetRecord,
    flock: Option<FlockMember>,
    in_love_until: u64,
}

#[derive(Default)]
struct PlayerPets {
    pets: OwnedPets,
    loaded: bool,
    changes: u64,
}

/// A place in a flock.
#[derive(Clone, Copy)]
pub struct FlockMember {
    pub flock: Uuid,
    pub route: Route,
}

impl Registry {
    pub fn open(options: &Options, config: &Config) -> Self {
        let mut ids = Ids::new(options);
        Self {
            journal: Journal::new((options.open_store)(&config.database), ids.id(), config.server_id.clone()),
            pets: BTreeMap::new(),
            players: BTreeMap::new(),
            wild: BTreeSet::new(),
            wild_loaded: false,
            placed: BTreeSet::new(),
            love_ends: 0,
            ids,
            server_id: config.server_id.clone(),
            visits: Cell::new(0),
        }
    }

    /// The queue that changes go into. Other requests share it, so that the store sees them all in order.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn journal_mut(&mut self) -> &mut Journal {
        &mut self.journal
    }

    pub fn get(&self, id: PetId) -> Option<&PetRecord> {
        self.pets.get(&id).map(|pet| &pet.record)
    }

    /// In the order of their ids.
    pub fn records(&self) -> impl Iterator<Item = &PetRecord> {
        self.pets.values().map(|pet| &pet.record)
    }

    pub fn ids(&self) -> Vec<PetId> {
        self.pets.keys().copied().collect()
    }

    pub fn name(&self, server: &Server, id: PetId) -> Text {
        self.get(id).map(|record| server.name_of(record)).unwrap_or_default()
    }

    /// Tells other plugins of something in a pet's life; true when one of them objects.
    pub fn report(&self, host: &mut dyn Host, id: PetId, milestone: Milestone<'_>) -> bool {
        self.get(id).is_some_and(|record| host.report(id, &record.species, &record.variant, milestone))
    }

    pub fn flock_member(&self, id: PetId) -> Option<FlockMember> {
        self.pets.get(&id)?.flock
    }

    pub fn in_love_until(&self, id: PetId) -> u64 {
        self.pets.get(&id).map_or(0, |pet| pet.in_love_until)
    }

    pub fn is_in_love(&self, id: PetId, tick: u64) -> bool {
        tick < self.love_ends && tick < self.in_love_until(id)
    }

    pub fn set_in_love_until(&mut self, id: PetId, tick: u64) {
        self.love_ends = self.love_ends.max(tick);
        self.pets.entry(id).and_modify(|pet| pet.in_love_until = tick);
    }

    pub fn is_placed(&self, id: PetId) -> bool {
        self.placed.contains(&id)
    }

    pub fn mark_placed(&mut self, id: PetId) {
        self.placed.insert(id);
    }

    pub fn new_id(&mut self) -> Uuid {
        self.ids.id()
    }

    /// The time, but later than any stamp before it, so that pets keep the order in which they came.
    pub fn stamp(&mut self, server: &Server) -> u64 {
        self.ids.stamp(server.now())
    }

    /// A wild adult, with stats if they apply to its species.
    pub fn new_record(&mut self, server: &Server, species: &Species, variant: usize) -> PetRecord {
        let mut record =
            PetRecord::new(PetId(self.new_id()), &species.id, &species.variants[variant].model, self.stamp(server));
        if server.added_to(species).stats_cap.is_some() {
            record.set_stats(heredity::roll(&record));
        }
        record
    }

    /// Takes a pet into memory, without saving it.
    pub fn insert(&mut self, record: PetRecord, flock: Option<FlockMember>) {
        let id = record.id;
        match record.owner {
            Some(owner) => self.players.get_mut(&owner).into_iter().for_each(|owner| owner.pets.put(&record)),
            None if flock.is_none() => self.wild.extend([id]),
            None => {}
        }
        self.pets.insert(id, Box::new(LoadedPet { record, flock, in_love_until: 0 }));
        self.note_change(id);
    }

    /// Drops a pet from memory. It stays in the store.
    pub fn remove(&mut self, id: PetId) {
        self.note_change(id);
        let Some(pet) = self.pets.remove(&id) else { return };
        if let Some(owner) = pet.record.owner.and_then(|owner| self.players.get_mut(&owner)) {
            owner.pets.remove(id);
        }
        self.wild.remove(&id);
    }

    /// Drops a pet from memory and from the store. An owned one can be restored as it was.
    pub fn delete(&mut self, id: PetId) {
        if let Some(pet) = self.pets.get(&id).filter(|pet| pet.flock.is_none()) {
            self.journal.push(if pet.record.owner.is_some() { Request::Discard(id) } else { Request::Forget(id) });
        }
        self.remove(id);
    }

    /// Changes a record and saves it.
    pub fn update(&mut self, id: PetId, change: impl FnOnce(&mut PetRecord)) {
        self.pets.entry(id).and_modify(|pet| change(&mut pet.record));
        self.save(id);
    }

    /// Flock members are never stored, and nothing is written for a player whose pets are being loaded afresh.
    pub fn save(&mut self, id: PetId) {
        let Some(pet) = self.pets.get_mut(&id).filter(|pet| pet.flock.is_none()) else { return };
        if let Some(owner) = pet.record.owner.and_then(|owner| self.players.get_mut(&owner)) {
            owner.pets.put(&pet.record);
            if !owner.loaded && !self.placed.contains(&id) {
                return;
            }
        }
        drop_orphans(&mut pet.record);
        pet.record.version += 1;
        let keeper = pet.record.owner.map_or_else(|| Keeper::Wild(self.server_id.clone()), Keeper::Player);
        self.journal.push(Request::Save(PetRow::new(&pet.record, keeper)));
    }

    /// Saves a pet's persistent memories, when its mind has handed over changed ones.
    pub fn save_memories(&mut self, id: PetId, memories: Option<Remembered>) {
        if let Some(memories) = memories.filter(|new| self.get(id).is_some_and(|record| record.memories != *new)) {
            self.update(id, |record| record.memories = memories);
        }
    }

    /// The stored wild pets.
    pub fn wild(&self) -> impl Iterator<Item = &PetRecord> {
        self.wild.iter().filter_map(|&id| self.get(id))
    }

    pub fn wild_count(&self) -> usize {
        self.wild.len()
    }

    /// Whether the stored wild pets have been read.
    pub fn is_wild_loaded(&self) -> bool {
        self.wild_loaded
    }

    pub fn set_wild_loaded(&mut self) {
        self.wild_loaded = true;
    }

    /// Takes a pet that is being tamed out of the wild ones, or out of its flock.
    pub fn leave_wild(&mut self, id: PetId) {
        self.wild.remove(&id);
        self.pets.entry(id).and_modify(|pet| pet.flock = None);
    }

    /// Starts the list of a player's pets, with those that a scene has placed.
    pub fn add_player(&mut self, player: Uuid) {
        let mut owner = PlayerPets::default();
        let placed = self.placed.iter().filter_map(|&id| self.get(id));
        placed.filter(|record| record.owner == Some(player)).for_each(|record| owner.pets.put(record));
        self.players.insert(player, owner);
    }

    pub fn remove_player(&mut self, player: Uuid) {
        self.players.remove(&player);
    }

    /// Whether a player's pets have been read from the store, and may be written to it.
    pub fn is_loaded(&self, player: Uuid) -> bool {
        self.players.get(&player).is_some_and(|owner| owner.loaded)
    }

    pub fn set_loaded(&mut self, player: Uuid, loaded: bool) {
        self.players.entry(player).and_modify(|owner| owner.loaded = loaded);
    }

    /// A player's pets, in the order in which they were added.
    pub fn owned_by(&self, player: Uuid) -> Vec<PetId> {
        self.players.get(&player).into_iter().flat_map(|owner| owner.pets.ids()).inspect(|_| self.visit()).collect()
    }

    /// Those that the player has had longest come first.
    pub fn oldest_first(&self, player: Uuid) -> impl Iterator<Item = PetId> {
        self.players.get(&player).into_iter().flat_map(|owner| owner.pets.oldest_first()).inspect(|_| self.visit())
    }

    pub fn count_owned(&self, player: Uuid) -> usize {
        self.players.get(&player).map_or(0, |owner| owner.pets.len())
    }

    pub fn count_all_owned(&self) -> usize {
        self.players.values().map(|owner| owner.pets.len()).sum()
    }

    /// The species of which a player has a pet out.
    pub fn species_out(&self, player: Uuid) -> Vec<String> {
        self.players.get(&player).map(|owner| owner.pets.species_out()).unwrap_or_default()
    }

    /// How many of a player's pets are out, of the species that count.
    pub fn count_out(&self, player: Uuid, counts: impl Fn(&str) -> bool) -> usize {
        self.players.get(&player).map_or(0, |owner| owner.pets.count_out(counts))
    }

    /// Notes that something has changed which a pet's owner can see in their menu.
    pub fn note_change(&mut self, id: PetId) {
        if let Some(owner) = self.get(id).and_then(|record| record.owner) {
            self.players.entry(owner).and_modify(|owner| owner.changes += 1);
        }
    }

    /// How many such changes a player's pets have had.
    pub fn changes(&self, player: Uuid) -> u64 {
        self.players.get(&player).map_or(0, |owner| owner.changes)
    }

    /// How many pets have been walked past in their owners' lists.
    pub fn visits(&self) -> u64 {
        self.visits.get()
    }

    fn visit(&self) {
        self.visits.set(self.visits.get() + 1);
    }

    pub fn footprint(&self) -> usize {
        self.pets.len() + self.players.len() + self.count_all_owned() + self.wild.len() + self.journal.waiting()
    }
}
