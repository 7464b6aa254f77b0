//! A store in memory, for the simulator and for tests.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::{Job, Keeper, OwnerRow, PetRow, Reply, ServerRow, Store, StoreError, StoreResult, Tables, apply};
use crate::world::{PetId, Uuid};

/// A store that does each job at once. Clones share their data, so one can be kept for a restart.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore {
    data: Rc<RefCell<Data>>,
    shared: bool,
    outcome: Option<StoreResult<Vec<Reply>>>,
}

#[derive(Debug, Default)]
struct Data {
    away: bool,
    slow: bool,
    pets: BTreeMap<PetId, PetRow>,
    owners: BTreeMap<Uuid, OwnerRow>,
    receipts: BTreeMap<String, PetId>,
    servers: BTreeMap<Uuid, ServerRow>,
}

impl MemoryStore {
    /// One that several engines use at once, as the servers of a network do.
    pub fn shared() -> Self {
        Self { shared: true, ..Self::default() }
    }

    /// Makes every job fail, or work again.
    pub fn set_away(&self, away: bool) {
        self.data.borrow_mut().away = away;
    }

    /// Holds back the outcome of every job, or stops doing so.
    pub fn set_slow(&self, slow: bool) {
        self.data.borrow_mut().slow = slow;
    }

    /// Every stored pet.
    pub fn rows(&self) -> Vec<PetRow> {
        self.data.borrow().pets.values().cloned().collect()
    }

    /// Writes a row as it is.
    pub fn put(&self, row: PetRow) {
        self.data.borrow_mut().pets.insert(row.id, row);
    }
}

impl Store for MemoryStore {
    fn is_shared(&self) -> bool {
        self.shared
    }

    fn submit(&mut self, job: Job) {
        let mut data = self.data.borrow_mut();
        self.outcome = Some(match job {
            Job::Backup { asker: None, .. } => Ok(Vec::new()),
            _ if data.away => Err(StoreError("the store is away".into())),
            Job::Batch(batch) => apply(&mut *data, &batch, self.shared),
            Job::Backup { .. } | Job::Copy { .. } => Err(StoreError("simulated pets are kept in memory only".into())),
        });
    }

    fn outcome(&mut self, _patience: Duration) -> Option<StoreResult<Vec<Reply>>> {
        self.outcome.take_if(|_| !self.data.borrow().slow)
    }
}

impl Tables for Data {
    fn pet(&mut self, id: PetId) -> StoreResult<Option<PetRow>> {
        Ok(self.pets.get(&id).cloned())
    }

    fn pets_of(&mut self, keeper: &Keeper) -> StoreResult<Vec<PetRow>> {
        Ok(self.pets.values().filter(|row| row.keeper == *keeper).cloned().collect())
    }

    fn put_pet(&mut self, row: &PetRow) -> StoreResult<()> {
        self.pets.insert(row.id, row.clone());
        Ok(())
    }

    fn delete_pet(&mut self, id: PetId) -> StoreResult<()> {
        self.pets.remove(&id);
        Ok(())
    }

    fn delete_pets_removed_before(&mut self, time: u64) -> StoreResult<()> {
        self.pets.retain(|_, row| row.removed_at.is_none_or(|removed| removed >= time));
        Ok(())
    }

    fn owner(&mut self, id: Uuid) -> StoreResult<Option<OwnerRow>> {
        Ok(self.owners.get(&id).cloned())
    }

    fn owner_named(&mut self, name: &str) -> StoreResult<Option<OwnerRow>> {
        Ok(self.owners.values().find(|row| row.name == name).cloned())
    }

    fn owners_held_by(&mut self, session: Uuid) -> StoreResult<Vec<OwnerRow>> {
        Ok(self.owners.values().filter(|row| row.holder == Some(session)).cloned().collect())
    }

    fn put_owner(&mut self, row: &OwnerRow) -> StoreResult<()> {
        self.owners.insert(row.id, row.clone());
        Ok(())
    }

    fn receipt(&mut self, key: &str) -> StoreResult<Option<PetId>> {
        Ok(self.receipts.get(key).copied())
    }

    fn put_receipt(&mut self, key: &str, pet: PetId) -> StoreResult<()> {
        self.receipts.insert(key.to_owned(), pet);
        Ok(())
    }

    fn servers(&mut self) -> StoreResult<Vec<ServerRow>> {
        Ok(self.servers.values().cloned().collect())
    }

    fn put_server(&mut self, row: &ServerRow) -> StoreResult<()> {
        self.servers.insert(row.session, row.clone());
        Ok(())
    }

    fn delete_server(&mut self, session: Uuid) -> StoreResult<()> {
        self.servers.remove(&session);
        Ok(())
    }
}
