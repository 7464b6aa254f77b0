//! The mock world's entities, filed by chunk so that a search looks only at its neighbourhood.

use std::collections::BTreeMap;
use std::collections::btree_map::{Values, ValuesMut};

use petmind_engine::world::{DVec3, IVec2, Location, WorldId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Creature, cell_of, chunk_of};

type Chunk = (WorldId, IVec2);

/// Entities by their number of arrival. Whoever is lent out to be changed is filed again before the next search.
#[derive(Default)]
pub(super) struct Crowd {
    all: BTreeMap<u64, Creature>,
    chunks: FxHashMap<Chunk, Vec<u64>>,
    filed: FxHashMap<u64, Chunk>,
    lent: FxHashSet<u64>,
    all_lent: bool,
    /// The width of the widest entity so far.
    widest: f64,
}

impl Crowd {
    pub fn get(&self, key: &u64) -> Option<&Creature> {
        self.all.get(key)
    }

    pub fn get_mut(&mut self, key: &u64) -> Option<&mut Creature> {
        self.lend(*key);
        self.all.get_mut(key)
    }

    pub fn values(&self) -> Values<'_, u64, Creature> {
        self.all.values()
    }

    pub fn values_mut(&mut self) -> ValuesMut<'_, u64, Creature> {
        self.all_lent = true;
        self.all.values_mut()
    }

    pub fn insert(&mut self, key: u64, creature: Creature) {
        self.lend(key);
        self.all.insert(key, creature);
    }

    pub fn remove(&mut self, key: &u64) -> Option<Creature> {
        self.unfile(*key);
        self.all.remove(key)
    }

    /// The numbers of the entities whose boxes reach into a cube, in order of arrival.
    pub fn near(&mut self, center: Location, radius: f64) -> Vec<u64> {
        self.file_lent();
        let reach = DVec3::splat(radius + self.widest);
        let (low, high) = (chunk_of(cell_of(center.at - reach)), chunk_of(cell_of(center.at + reach)));
        let mut keys: Vec<u64> = if (high.as_dvec2() - low.as_dvec2() + 1.0).element_product() > self.all.len() as f64 {
            self.all.keys().copied().collect()
        } else {
            let chunks = (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |z| (center.world, IVec2::new(x, z))));
            chunks.filter_map(|chunk| self.chunks.get(&chunk)).flatten().copied().collect()
        };
        keys.retain(|key| reaches(&self.all[key], center, radius));
        keys.sort_unstable();
        keys
    }

    fn lend(&mut self, key: u64) {
        if !self.all_lent {
            self.lent.insert(key);
        }
    }

    fn file_lent(&mut self) {
        let mut lent: Vec<u64> = self.lent.drain().collect();
        if std::mem::take(&mut self.all_lent) {
            lent = self.all.keys().copied().collect();
        }
        for key in lent {
            let Some(creature) = self.all.get(&key) else { continue };
            let chunk = (creature.location.world, chunk_of(cell_of(creature.location.at)));
            self.widest = self.widest.max(creature.width());
            if self.filed.get(&key) != Some(&chunk) {
                self.unfile(key);
                self.filed.insert(key, chunk);
                self.chunks.entry(chunk).or_default().push(key);
            }
        }
    }

    fn unfile(&mut self, key: u64) {
        if let Some(keys) = self.filed.remove(&key).and_then(|chunk| self.chunks.get_mut(&chunk)) {
            keys.retain(|other| *other != key);
        }
    }
}

fn reaches(creature: &Creature, center: Location, radius: f64) -> bool {
    let (low, high) = creature.bounds();
    creature.location.world == center.world
        && low.cmplt(center.at + radius).all()
        && high.cmpgt(center.at - radius).all()
}

#[cfg(test)]
mod tests {
    use petmind_engine::world::Uuid;

    use super::*;
    use crate::game;
    use crate::mock::Role;

    #[test]
    fn a_search_finds_what_a_scan_finds_however_entities_were_changed() {
        let (mut rng, mut crowd, mut found) = (fastrand::Rng::with_seed(1), Crowd::default(), 0);
        let place = |rng: &mut fastrand::Rng| {
            Location::new(WorldId(rng.u32(..2)), DVec3::new(rng.f64(), 0.0, rng.f64()) * 120.0 - 60.0)
        };
        for _ in 0..4000 {
            let (key, to) = (rng.u64(..200), place(&mut rng));
            match rng.u8(..20) {
                0..8 => {
                    let kind = game::mob_type("iron_golem").unwrap();
                    crowd.insert(key, Creature::new(Uuid::nil(), "", kind, to, Role::Mob { tamer: None }));
                }
                8 => drop(crowd.remove(&key)),
                9 => crowd.values_mut().for_each(|creature| creature.location.at.x += 3.0),
                10 => crowd.get_mut(&key).into_iter().for_each(|creature| creature.scale = 16.0),
                _ => crowd.get_mut(&key).into_iter().for_each(|creature| creature.location = to),
            }
            let (center, radius) = (place(&mut rng), rng.choice([0.0, 4.0, 20.0, 1e12]).unwrap());
            let scanned = crowd.all.iter().filter(|(_, creature)| reaches(creature, center, radius));
            let scanned: Vec<u64> = scanned.map(|(key, _)| *key).collect();
            found += scanned.len();
            assert_eq!(crowd.near(center, radius), scanned);
        }
        assert!(found > 4000);
    }
}
