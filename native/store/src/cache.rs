//! The tables of one transaction, read in bulk and written in bulk.
//!
//! The rules read and write one row at a time. Sent like that, a large batch would hold the lock that all servers share
//! for thousands of round trips. Nobody else writes during a transaction, so what has been read stays true.

use std::collections::BTreeSet;
use std::mem::take;

use petmind_model::storage::{Keeper, OwnerRow, PetRow, Request, ServerRow, Tables, Who};
use petmind_model::world::{PetId, Uuid};

use crate::cached_table::CachedTable;
use crate::sql::StoreResult;
use crate::tables::{Receipt, SqlTables};

pub struct Cache<'a> {
    sql: SqlTables<'a>,
    pets: CachedTable<PetRow>,
    owners: CachedTable<OwnerRow>,
    receipts: CachedTable<Receipt>,
}

/// The rows to read ahead. One that is missing here costs a round trip of its own, and nothing worse.
#[derive(Default)]
pub struct Wanted {
    pub pets: Vec<PetId>,
    pub owners: Vec<Uuid>,
    /// The owners with these names.
    pub names: Vec<String>,
    pub receipts: Vec<String>,
    /// The players all of whose pets are needed.
    pub listed: Vec<Who>,
}

impl Wanted {
    pub fn by(requests: &[Request]) -> Self {
        let mut wanted = Self::default();
        for request in requests {
            match request {
                Request::Hold { player, name, .. } => {
                    wanted.listed.extend([Some(*player), None].map(|id| Who { name: name.clone(), id }));
                }
                Request::Fetch(player) => wanted.listed.push(Who { name: String::new(), id: Some(*player) }),
                Request::List { who, .. } | Request::Amend { who, .. } => wanted.listed.push(who.clone()),
                Request::Release(player) => wanted.owners.push(*player),
                Request::Save(row) => {
                    wanted.pets.push(row.id);
                    wanted.owners.extend(row.keeper.player());
                }
                Request::Discard(pet) | Request::Forget(pet) => wanted.pets.push(*pet),
                Request::Give { gift, .. } => {
                    wanted.pets.push(gift.pet.id);
                    wanted.receipts.extend(gift.receipt.clone());
                    wanted.owners.extend(gift.edit().and_then(|(_, from)| from.player()));
                    wanted.player(&gift.to);
                }
                Request::LoadWild | Request::Beat { .. } | Request::Sweep | Request::Leave => {}
            }
        }
        wanted
    }

    fn player(&mut self, who: &Who) {
        match who.id {
            Some(id) => self.owners.push(id),
            None => self.names.push(who.name.to_lowercase()),
        }
    }
}

impl<'a> Cache<'a> {
    pub fn new(sql: SqlTables<'a>) -> Self {
        Self { sql, pets: CachedTable::default(), owners: CachedTable::default(), receipts: CachedTable::default() }
    }

    pub fn read_ahead(&mut self, mut wanted: Wanted) -> StoreResult<()> {
        let listed = take(&mut wanted.listed);
        listed.iter().for_each(|who| wanted.player(who));
        self.pets.read(&mut self.sql, wanted.pets.iter().map(|id| id.0.to_string()))?;
        wanted.owners.extend(self.pets.rows().filter_map(|row| row.keeper.player()));
        self.owners.read_groups(&mut self.sql, wanted.names.into_iter().filter(|name| !name.is_empty()))?;
        self.owners.read(&mut self.sql, wanted.owners.iter().map(Uuid::to_string))?;
        self.receipts.read(&mut self.sql, wanted.receipts)?;
        let mut keepers = BTreeSet::new();
        for who in listed {
            let name = who.name.to_lowercase();
            if let Some(id) = who.id {
                keepers.insert(Keeper::Player(id).to_string());
            } else if !name.is_empty() {
                keepers.extend(self.owner_named(&name)?.map(|owner| Keeper::Player(owner.id).to_string()));
                keepers.insert(Keeper::Name(name).to_string());
            }
        }
        self.pets.read_groups(&mut self.sql, keepers)
    }

    /// Sends what has changed.
    pub fn write(&mut self) -> StoreResult<()> {
        self.pets.write(&mut self.sql)?;
        self.owners.write(&mut self.sql)?;
        self.receipts.write(&mut self.sql)
    }

    /// The tables themselves, for a statement that the cache cannot answer. It must not change a cached row.
    pub fn uncached(&mut self) -> StoreResult<&mut SqlTables<'a>> {
        self.write()?;
        Ok(&mut self.sql)
    }
}

impl Tables for Cache<'_> {
    fn pet(&mut self, id: PetId) -> StoreResult<Option<PetRow>> {
        self.pets.get(&mut self.sql, id.0.to_string())
    }

    fn pets_of(&mut self, keeper: &Keeper) -> StoreResult<Vec<PetRow>> {
        self.pets.group(&mut self.sql, keeper.to_string())
    }

    fn put_pet(&mut self, row: &PetRow) -> StoreResult<()> {
        self.pets.put(row.clone());
        Ok(())
    }

    fn delete_pet(&mut self, id: PetId) -> StoreResult<()> {
        self.pets.delete(id.0.to_string());
        Ok(())
    }

    fn delete_pets_removed_before(&mut self, time: u64) -> StoreResult<()> {
        let swept = self.pets.rows().filter(|row| row.removed_at.is_some_and(|removed| removed < time));
        swept.map(|row| row.id).collect::<Vec<_>>().into_iter().try_for_each(|id| self.delete_pet(id))?;
        self.uncached()?.delete_pets_removed_before(time)
    }

    fn owner(&mut self, id: Uuid) -> StoreResult<Option<OwnerRow>> {
        self.owners.get(&mut self.sql, id.to_string())
    }

    fn owner_named(&mut self, name: &str) -> StoreResult<Option<OwnerRow>> {
        Ok(self.owners.group(&mut self.sql, name.to_owned())?.pop())
    }

    fn owners_held_by(&mut self, session: Uuid) -> StoreResult<Vec<OwnerRow>> {
        self.uncached()?.select_in("holder", &[session.to_string()])
    }

    fn put_owner(&mut self, row: &OwnerRow) -> StoreResult<()> {
        self.owners.put(row.clone());
        Ok(())
    }

    fn receipt(&mut self, key: &str) -> StoreResult<Option<PetId>> {
        Ok(self.receipts.get(&mut self.sql, key.to_owned())?.map(|receipt| receipt.pet))
    }

    fn put_receipt(&mut self, key: &str, pet: PetId) -> StoreResult<()> {
        self.receipts.put(Receipt { key: key.to_owned(), pet });
        Ok(())
    }

    fn servers(&mut self) -> StoreResult<Vec<ServerRow>> {
        self.sql.select_all()
    }

    fn put_server(&mut self, row: &ServerRow) -> StoreResult<()> {
        self.sql.replace([row])
    }

    fn delete_server(&mut self, session: Uuid) -> StoreResult<()> {
        self.sql.delete::<ServerRow>(&[session.to_string()])
    }
}
