//! The rows of a store, and the reads and writes that a database has to provide.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{StoreError, unknown};
use crate::record::PetRecord;
use crate::world::{PetId, Uuid};

/// Whom a row belongs to. Stored as the text that it displays as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keeper {
    Player(Uuid),
    /// Whoever first joins with this lower-case name.
    Name(String),
    /// Nobody: it is wild on the server with this id.
    Wild(String),
}

impl Keeper {
    /// Reads what [`Keeper`] displays as.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':')? {
            ("player", id) => id.parse().ok().map(Self::Player),
            ("name", name) => Some(Self::Name(name.to_owned())),
            ("wild", server) => Some(Self::Wild(server.to_owned())),
            _ => None,
        }
    }

    pub fn player(&self) -> Option<Uuid> {
        if let Self::Player(id) = self { Some(*id) } else { None }
    }
}

impl fmt::Display for Keeper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(id) => write!(f, "player:{id}"),
            Self::Name(name) => write!(f, "name:{name}"),
            Self::Wild(server) => write!(f, "wild:{server}"),
        }
    }
}

/// One stored pet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PetRow {
    pub id: PetId,
    pub keeper: Keeper,
    pub version: u64,
    /// When it was released or removed.
    pub removed_at: Option<u64>,
    /// How often it has been restored. Neither that nor a removal raises the version, which is its holder's to raise.
    pub restores: u64,
    /// The [`PetRecord`] as JSON.
    pub data: String,
}

impl PetRow {
    pub fn new(record: &PetRecord, keeper: Keeper) -> Self {
        let data = unknown::write(record);
        Self { id: record.id, keeper, version: record.version, removed_at: None, restores: 0, data }
    }

    /// The pet, or why its data cannot be read.
    pub fn record(&self) -> Result<PetRecord, serde_json::Error> {
        let record = unknown::read(&self.data)?;
        Ok(PetRecord { id: self.id, owner: self.keeper.player(), version: self.version, ..record })
    }
}

/// One player who has joined.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnerRow {
    pub id: Uuid,
    /// In lower case; empty once another player has joined with it.
    pub name: String,
    /// The session that has the lease.
    pub holder: Option<Uuid>,
    /// Goes up when pets are added or removed behind the holder's back.
    pub revision: u64,
}

/// One running server of a network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerRow {
    pub session: Uuid,
    pub server: String,
    /// Goes up with each of its batches.
    pub beat: u64,
}

/// A store's tables, inside a transaction that excludes all others. A `put` inserts or replaces.
pub trait Tables {
    fn pet(&mut self, id: PetId) -> Result<Option<PetRow>, StoreError>;
    /// In the order of their ids.
    fn pets_of(&mut self, keeper: &Keeper) -> Result<Vec<PetRow>, StoreError>;
    fn put_pet(&mut self, row: &PetRow) -> Result<(), StoreError>;
    fn delete_pet(&mut self, id: PetId) -> Result<(), StoreError>;
    fn delete_pets_removed_before(&mut self, time: u64) -> Result<(), StoreError>;

    fn owner(&mut self, id: Uuid) -> Result<Option<OwnerRow>, StoreError>;
    fn owner_named(&mut self, name: &str) -> Result<Option<OwnerRow>, StoreError>;
    fn owners_held_by(&mut self, session: Uuid) -> Result<Vec<OwnerRow>, StoreError>;
    fn put_owner(&mut self, row: &OwnerRow) -> Result<(), StoreError>;

    fn receipt(&mut self, key: &str) -> Result<Option<PetId>, StoreError>;
    fn put_receipt(&mut self, key: &str, pet: PetId) -> Result<(), StoreError>;

    fn servers(&mut self) -> Result<Vec<ServerRow>, StoreError>;
    fn put_server(&mut self, row: &ServerRow) -> Result<(), StoreError>;
    fn delete_server(&mut self, session: Uuid) -> Result<(), StoreError>;
}
