//! Which pets have a body and a mind. Pets come, change and go through here, so that those keep up with the record.

mod bones;
mod look;
mod regions;
mod riders;
mod saddle;
mod slots;
mod spawning;
mod upkeep;
mod whereabouts;

use std::collections::BTreeSet;

use bones::HiddenBones;
use petmind_model::record::PetRecord;
pub use riders::{Ride, Riders};
use rustc_hash::FxHashMap;
pub use saddle::{SADDLE, can_save, drop_saddle, show_saddle};
pub use slots::Slots;
pub use upkeep::HealthChange;
pub use whereabouts::{Wait, fit_place, has_room, looked_at};

use crate::motion::TerrainCache;
use crate::observe::StopReason;
use crate::pets::registry::{FlockMember, Registry};
use crate::pets::server::Server;
use crate::runtime::Minds;
use crate::world::{BodyId, Host, Location, Look, PetId, Text, Uuid};

pub struct Bodies {
    slots: Slots,
    minds: Minds,
    riders: Riders,
    /// One for each pet in the registry.
    states: FxHashMap<PetId, SpawnState>,
    /// When each pet is next reviewed.
    reviews: BTreeSet<(u64, PetId)>,
    health_changes: Vec<HealthChange>,
    bones: HiddenBones,
    /// For the look at what endangers a body. Blocks are read anew, but their names and shapes are kept.
    terrain: TerrainCache,
}

#[derive(Default)]
struct SpawnState {
    body: Option<BodyId>,
    /// Where its next body goes, when it is to carry on from its last.
    resume: Option<Location>,
    /// Why it has no body, though it is out and its place is loaded.
    wait: Option<Wait>,
    /// It has not appeared since it was loaded or put away.
    expected: bool,
    /// Its entry in the reviews.
    review_at: Option<u64>,
    /// How many bodies in a row were refused, or removed right away.
    refusals: u32,
    /// Whether its last body was removed right away.
    lost_early: bool,
}

impl Bodies {
    pub fn new(minds: Minds) -> Self {
        Self {
            slots: Slots::default(),
            minds,
            riders: Riders::default(),
            states: FxHashMap::default(),
            reviews: BTreeSet::new(),
            health_changes: Vec::new(),
            terrain: TerrainCache::default(),
            bones: HiddenBones::default(),
        }
    }

    pub fn minds(&self) -> &Minds {
        &self.minds
    }

    pub fn minds_mut(&mut self) -> &mut Minds {
        &mut self.minds
    }

    pub fn riders(&self) -> &Riders {
        &self.riders
    }

    pub fn riders_mut(&mut self) -> &mut Riders {
        &mut self.riders
    }

    /// For reserving a slot.
    pub fn slots_mut(&mut self) -> &mut Slots {
        &mut self.slots
    }

    /// Each body, its pet, and where it was last seen.
    pub fn iter(&self) -> impl Iterator<Item = (BodyId, PetId, Location)> {
        self.slots.iter().map(|(id, body)| (id, body.pet, body.at))
    }

    pub fn count(&self) -> usize {
        self.slots.count()
    }

    pub fn footprint(&self) -> usize {
        self.slots.footprint() + self.states.len() + self.reviews.len()
    }

    pub fn pet_of(&self, entity: Uuid) -> Option<PetId> {
        self.slots.pet_of(entity)
    }

    pub fn body_of(&self, id: PetId) -> Option<BodyId> {
        self.states.get(&id)?.body
    }

    /// Where a pet's body was last seen.
    pub fn place_of(&self, id: PetId) -> Option<Location> {
        Some(self.slots.get(self.body_of(id)?)?.at)
    }

    /// Whether a pet's last try at a body was refused.
    pub fn was_refused(&self, id: PetId) -> bool {
        self.states.get(&id).is_some_and(|state| state.refusals > 0)
    }

    pub fn wait_of(&self, id: PetId) -> Option<Wait> {
        self.states.get(&id)?.wait
    }

    /// Takes a pet into memory, without saving it. It gets a body at its review, if it should have one.
    pub fn admit(&mut self, server: &Server, registry: &mut Registry, record: PetRecord, flock: Option<FlockMember>) {
        let id = record.id;
        registry.insert(record, flock);
        self.states.insert(id, SpawnState { expected: true, ..SpawnState::default() });
        self.review_at(id, server.tick());
    }

    /// Sets where a pet's next body goes; `None` leaves that to its record.
    pub fn resume_at(&mut self, id: PetId, place: Option<Location>) {
        self.states.entry(id).and_modify(|state| state.resume = place);
    }

    /// Changes a pet's record, saves it, and lets its mind and its owner's menu know.
    pub fn change(&mut self, server: &Server, registry: &mut Registry, id: PetId, change: impl FnOnce(&mut PetRecord)) {
        registry.update(id, change);
        registry.note_change(id);
        let (Some(record), Some(body)) = (registry.get(id), self.body_of(id)) else { return };
        if let Some(spawned) = self.slots.get_mut(body) {
            spawned.follows = look::followed_owner(record);
        }
        if let Some(role) = self.minds.role_mut(body) {
            *role = look::role(server, record, registry.flock_member(id));
        }
    }

    /// Changes a pet's name or takes it away: in its record, on its body and in what it says.
    pub fn rename(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        id: PetId,
        name: Option<String>,
    ) {
        let (shown, named) = (name.as_deref().map(Text::plain), name.is_some());
        self.change(server, registry, id, |record| record.name = name);
        if let Some(body) = self.body_of(id) {
            host.set_look(body, Look::Name(shown));
            self.minds.set_name(body, registry.name(server, id));
            self.minds.restore_label(host, body, named);
        }
    }

    /// Gives a pet's body the protection that its record calls for.
    pub fn protect(&self, host: &mut dyn Host, server: &Server, record: &PetRecord) {
        if let Some(body) = self.body_of(record.id) {
            host.set_look(body, Look::Protection(look::protection(server.config(), record)));
        }
    }

    /// Brings a pet to its owner, from the menu or from where it stays.
    pub fn call(&mut self, server: &Server, registry: &mut Registry, id: PetId) {
        self.resume_at(id, None);
        self.change(server, registry, id, |record| (record.out, record.stay) = (true, None));
        self.review_at(id, server.tick());
    }

    pub fn put_away(&mut self, host: &mut dyn Host, server: &Server, registry: &mut Registry, id: PetId) {
        self.despawn(host, server, registry, id, StopReason::EntityRemoved);
        if let Some(state) = self.states.get_mut(&id) {
            (state.resume, state.refusals, state.wait, state.expected) = (None, 0, None, true);
        }
        registry.set_in_love_until(id, 0);
        self.change(server, registry, id, |record| (record.out, record.stay) = (false, None));
    }

    /// Drops a pet from memory. It stays in the store.
    pub fn unload(&mut self, host: &mut dyn Host, server: &Server, registry: &mut Registry, id: PetId) {
        self.forget(host, server, registry, id);
        registry.remove(id);
    }

    /// Removes a pet from the game. An owned one can be restored as it was.
    pub fn discard(&mut self, host: &mut dyn Host, server: &Server, registry: &mut Registry, id: PetId) {
        self.forget(host, server, registry, id);
        registry.delete(id);
    }

    fn forget(&mut self, host: &mut dyn Host, server: &Server, registry: &mut Registry, id: PetId) {
        self.despawn(host, server, registry, id, StopReason::EntityRemoved);
        if let Some(due) = self.states.remove(&id).and_then(|state| state.review_at) {
            self.reviews.remove(&(due, id));
        }
    }

    fn review_at(&mut self, id: PetId, tick: u64) {
        let Some(state) = self.states.get_mut(&id) else { return };
        if let Some(due) = state.review_at.replace(tick) {
            self.reviews.remove(&(due, id));
        }
        self.reviews.insert((tick, id));
    }
}
