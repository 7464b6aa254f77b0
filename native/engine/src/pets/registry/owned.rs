//! The pets of one player, indexed so that nothing done for one pet has to look at all the others.

use std::collections::{BTreeMap, BTreeSet};

use petmind_model::record::PetRecord;
use rustc_hash::FxHashMap;

use crate::world::PetId;

struct Entry {
    arrival: u64,
    since: u64,
    /// Its species, while it is out.
    out: Option<String>,
}

#[derive(Default)]
pub struct OwnedPets {
    entries: FxHashMap<PetId, Entry>,
    by_arrival: BTreeMap<u64, PetId>,
    by_age: BTreeSet<(u64, PetId)>,
    /// How many of each species are out.
    out: BTreeMap<String, usize>,
}

impl OwnedPets {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Adds a pet, or takes note of a change to its record.
    pub fn put(&mut self, record: &PetRecord) {
        let next = self.by_arrival.last_key_value().map_or(0, |(last, _)| last + 1);
        let arrival = self.entries.get(&record.id).map_or(next, |entry| entry.arrival);
        self.remove(record.id);
        let out = record.out.then(|| record.species.clone());
        if let Some(species) = &out {
            *self.out.entry(species.clone()).or_default() += 1;
        }
        self.by_arrival.insert(arrival, record.id);
        self.by_age.insert((record.since, record.id));
        self.entries.insert(record.id, Entry { arrival, since: record.since, out });
    }

    pub fn remove(&mut self, id: PetId) {
        let Some(entry) = self.entries.remove(&id) else { return };
        self.by_arrival.remove(&entry.arrival);
        self.by_age.remove(&(entry.since, id));
        if let Some(count) = entry.out.and_then(|species| self.out.get_mut(&species)) {
            *count -= 1;
        }
    }

    /// All of them, in the order in which they were added.
    pub fn ids(&self) -> impl Iterator<Item = PetId> {
        self.by_arrival.values().copied()
    }

    /// Those that the player has had longest come first.
    pub fn oldest_first(&self) -> impl Iterator<Item = PetId> {
        self.by_age.iter().map(|&(_, id)| id)
    }

    pub fn species_out(&self) -> Vec<String> {
        self.out.iter().filter(|(_, count)| **count > 0).map(|(species, _)| species.clone()).collect()
    }

    /// How many are out, of the species that count.
    pub fn count_out(&self, counts: impl Fn(&str) -> bool) -> usize {
        self.out.iter().filter(|(species, _)| counts(species)).map(|(_, count)| count).sum()
    }
}
