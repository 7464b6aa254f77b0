//! The numbered slots that the host keeps bodies in.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::world::{BodyId, Location, PetId, Uuid};

/// A body in use.
#[derive(Clone, Copy)]
pub(super) struct SpawnedBody {
    pub pet: PetId,
    pub entity: Uuid,
    /// The owner whom it follows.
    pub follows: Option<Uuid>,
    pub flocking: bool,
    /// Whether it had a model in the last tick. A renderer may attach one late.
    pub modelled: bool,
    /// Where it was last seen.
    pub at: Location,
    /// Its health at the last checkpoint.
    pub health: Option<f64>,
    /// Its health in the last tick.
    pub last_health: f64,
    /// Before any module changes it.
    pub max_health: f64,
    /// The tick of its spawn.
    pub since: u64,
}

/// The bodies by slot.
#[derive(Default)]
pub struct Slots {
    bodies: Vec<Option<SpawnedBody>>,
    free: BTreeSet<u32>,
    by_entity: FxHashMap<Uuid, PetId>,
}

impl Slots {
    pub(super) fn iter(&self) -> impl Iterator<Item = (BodyId, &SpawnedBody)> {
        (0..).map(BodyId).zip(&self.bodies).filter_map(|(id, spawned)| Some((id, spawned.as_ref()?)))
    }

    /// Every `period`th slot, each in its own tick.
    pub(super) fn due(&self, tick: u64, period: u64) -> impl Iterator<Item = BodyId> + use<> {
        ((period - tick % period) % period..self.bodies.len() as u64)
            .step_by(period as usize)
            .map(|slot| BodyId(slot as u32))
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (BodyId, &mut SpawnedBody)> {
        (0..).map(BodyId).zip(&mut self.bodies).filter_map(|(id, spawned)| Some((id, spawned.as_mut()?)))
    }

    pub(super) fn get(&self, body: BodyId) -> Option<&SpawnedBody> {
        self.bodies.get(body.0 as usize)?.as_ref()
    }

    pub(super) fn get_mut(&mut self, body: BodyId) -> Option<&mut SpawnedBody> {
        self.bodies.get_mut(body.0 as usize)?.as_mut()
    }

    pub(super) fn pet_of(&self, entity: Uuid) -> Option<PetId> {
        self.by_entity.get(&entity).copied()
    }

    pub(super) fn count(&self) -> usize {
        self.by_entity.len()
    }

    pub(super) fn footprint(&self) -> usize {
        self.bodies.len() + self.by_entity.len()
    }

    /// Keeps a slot from pets until it is released.
    pub fn reserve(&mut self) -> BodyId {
        let body = self.next();
        if !self.free.remove(&body.0) {
            self.bodies.push(None);
        }
        body
    }

    pub fn release(&mut self, body: BodyId) {
        self.free.insert(body.0);
    }

    pub(super) fn next(&self) -> BodyId {
        BodyId(self.free.first().copied().unwrap_or(self.bodies.len() as u32))
    }

    pub(super) fn fill(&mut self, body: BodyId, spawned: SpawnedBody) {
        self.by_entity.insert(spawned.entity, spawned.pet);
        if self.free.remove(&body.0) {
            self.bodies[body.0 as usize] = Some(spawned);
        } else {
            self.bodies.push(Some(spawned));
        }
    }

    pub(super) fn empty(&mut self, body: BodyId) -> Option<SpawnedBody> {
        let spawned = self.bodies.get_mut(body.0 as usize)?.take()?;
        self.by_entity.remove(&spawned.entity);
        self.free.insert(body.0);
        Some(spawned)
    }
}
