//! What each request does to the tables: leases, row versions, receipts and removals.

use super::{
    Batch, Choice, Gift, GiftEdit, Keeper, OwnerRow, PetRow, Reply, Request, ServerRow, StoreResult, Tables, Who,
};
use crate::record::{DAY, PetRecord};
use crate::world::{PetId, Sender, Uuid};

/// For how long a removed pet can be restored.
pub const RESTORE_DAYS: u64 = 30;

/// An edit raises a row's version past any that its holder has yet to send, so that those saves are refused.
const EDIT_VERSIONS: u64 = 1 << 20;

/// Applies a batch. The caller commits when this succeeds, and rolls back when it fails.
///
/// A lease lasts as long as its session has a row. A store that is not `shared` has no such rows, so there a crashed
/// run holds nobody up.
pub fn apply(tables: &mut dyn Tables, batch: &Batch, shared: bool) -> StoreResult<Vec<Reply>> {
    let mut others = Vec::new();
    if shared {
        others = tables.servers()?;
        let beat = others.iter().find(|row| row.session == batch.session).map_or(0, |row| row.beat + 1);
        tables.put_server(&ServerRow { session: batch.session, server: batch.server.clone(), beat })?;
        others.retain(|row| row.session != batch.session);
    }
    let mut turn = Turn { tables, batch, shared, others };
    // Fetching comes last, so that it never shows a pet that the same batch removes.
    let (fetches, rest): (Vec<_>, Vec<_>) = batch.requests.iter().partition(|it| matches!(it, Request::Fetch(_)));
    rest.into_iter().chain(fetches).filter_map(|request| turn.request(request).transpose()).collect()
}

struct Turn<'a> {
    tables: &'a mut dyn Tables,
    batch: &'a Batch,
    shared: bool,
    others: Vec<ServerRow>,
}

impl Turn<'_> {
    fn request(&mut self, request: &Request) -> StoreResult<Option<Reply>> {
        match request {
            Request::Hold { player, name, ticket } => self.hold(*player, name, *ticket).map(Some),
            Request::Fetch(player) => self.pets(*player, None).map(Some),
            Request::Release(player) => self.release(*player).map(|()| None),
            Request::Save(row) => self.save(row),
            Request::Discard(pet) => self.discard(*pet).map(|()| None),
            Request::Forget(pet) => self.forget(*pet).map(|()| None),
            Request::LoadWild => Ok(Some(Reply::Wild(self.tables.pets_of(&Keeper::Wild(self.batch.server.clone()))?))),
            Request::Give { gift, asker } => self.give(gift, *asker).map(Some),
            Request::List { who, asker } => {
                let keeper = self.keeper(who)?;
                Ok(Some(Reply::Listed { who: who.clone(), rows: self.tables.pets_of(&keeper)?, asker: *asker }))
            }
            Request::Amend { who, choice, restore, asker } => self.amend(who, choice, *restore, *asker).map(Some),
            Request::Beat { silent } => self.beat(silent).map(Some),
            Request::Sweep => self.tables.delete_pets_removed_before(self.restore_limit()).map(|()| None),
            Request::Leave => self.tables.delete_server(self.batch.session).map(|()| None),
        }
    }

    fn restore_limit(&self) -> u64 {
        self.batch.now.saturating_sub(RESTORE_DAYS * DAY)
    }

    fn owner(&mut self, id: Uuid) -> StoreResult<OwnerRow> {
        Ok(self.tables.owner(id)?.unwrap_or(OwnerRow { id, ..OwnerRow::default() }))
    }

    /// A store that is not shared has one writer, even when it is a backup that remembers another run as the holder.
    fn holds(&mut self, player: Uuid) -> StoreResult<bool> {
        Ok(!self.shared || self.owner(player)?.holder == Some(self.batch.session))
    }

    /// Lets the server that holds a player's pets notice that there are more or fewer.
    fn revise(&mut self, keeper: &Keeper) -> StoreResult<()> {
        let Some(player) = keeper.player() else { return Ok(()) };
        let owner = self.owner(player)?;
        self.tables.put_owner(&OwnerRow { revision: owner.revision + 1, ..owner })
    }

    fn keeper(&mut self, who: &Who) -> StoreResult<Keeper> {
        if let Some(id) = who.id {
            return Ok(Keeper::Player(id));
        }
        let name = who.name.to_lowercase();
        Ok(self.tables.owner_named(&name)?.map_or(Keeper::Name(name), |owner| Keeper::Player(owner.id)))
    }

    fn pets(&mut self, player: Uuid, ticket: Option<u64>) -> StoreResult<Reply> {
        let revision = self.owner(player)?.revision;
        Ok(Reply::Pets { player, ticket, revision, rows: self.tables.pets_of(&Keeper::Player(player))? })
    }

    fn hold(&mut self, player: Uuid, name: &str, ticket: u64) -> StoreResult<Reply> {
        let owner = self.owner(player)?;
        if self.others.iter().any(|other| Some(other.session) == owner.holder) {
            return Ok(Reply::Busy { player, ticket });
        }
        let name = name.to_lowercase();
        if !name.is_empty() {
            if let Some(namesake) = self.tables.owner_named(&name)?.filter(|row| row.id != player) {
                self.tables.put_owner(&OwnerRow { name: String::new(), ..namesake })?;
            }
            for row in self.tables.pets_of(&Keeper::Name(name.clone()))? {
                self.tables.put_pet(&PetRow { keeper: Keeper::Player(player), version: row.version + 1, ..row })?;
            }
        }
        self.tables.put_owner(&OwnerRow { name, holder: Some(self.batch.session), ..owner })?;
        self.pets(player, Some(ticket))
    }

    fn release(&mut self, player: Uuid) -> StoreResult<()> {
        let owner = self.owner(player)?;
        if owner.holder == Some(self.batch.session) {
            self.tables.put_owner(&OwnerRow { holder: None, ..owner })?;
        }
        Ok(())
    }

    /// A pet that is new to its owner is taken even without the lease: it can overwrite nothing, and refusing would
    /// lose it. A save never undoes a removal.
    fn save(&mut self, row: &PetRow) -> StoreResult<Option<Reply>> {
        let stored = self.tables.pet(row.id)?;
        let leased = match row.keeper {
            Keeper::Player(player) => self.holds(player)?,
            _ => true,
        };
        match &stored {
            Some(stored) if stored.version == row.version && stored.data == row.data => return Ok(None),
            Some(stored) => {
                let entitled = matches!(stored.keeper, Keeper::Wild(_)) || (leased && stored.keeper == row.keeper);
                if !entitled || stored.version >= row.version {
                    return Ok(Some(Reply::Refused { pet: row.id, keeper: row.keeper.clone() }));
                }
            }
            None => {}
        }
        let (removed_at, restores) = stored.map_or((None, 0), |stored| (stored.removed_at, stored.restores));
        self.tables.put_pet(&PetRow { removed_at, restores, ..row.clone() })?;
        if !leased {
            self.revise(&row.keeper)?;
        }
        Ok(None)
    }

    fn forget(&mut self, pet: PetId) -> StoreResult<()> {
        match self.tables.pet(pet)? {
            Some(PetRow { keeper: Keeper::Wild(_), .. }) => self.tables.delete_pet(pet),
            _ => Ok(()),
        }
    }

    fn discard(&mut self, pet: PetId) -> StoreResult<()> {
        match self.tables.pet(pet)? {
            Some(row) if row.removed_at.is_none() => {
                self.revise(&row.keeper)?;
                self.tables.put_pet(&PetRow { removed_at: Some(self.batch.now), ..row })
            }
            _ => Ok(()),
        }
    }

    fn give(&mut self, gift: &Gift, asker: Option<Sender>) -> StoreResult<Reply> {
        let keeper = self.keeper(&gift.to)?;
        let earlier = match &gift.receipt {
            Some(key) => self.tables.receipt(key)?,
            None => None,
        };
        if let Some((edit, from)) = gift.edit() {
            let done = earlier.is_some() || self.edit(gift, edit, &from, &keeper)?;
            return Ok(Reply::Given {
                gift: Box::new(gift.clone()),
                keeper,
                earlier: (!done).then_some(gift.pet.id),
                asker,
            });
        }
        if earlier.is_none() && self.tables.pet(gift.pet.id)?.is_none() {
            self.tables.put_pet(&PetRow::new(&gift.pet, keeper.clone()))?;
            if let Some(key) = &gift.receipt {
                self.tables.put_receipt(key, gift.pet.id)?;
            }
            self.revise(&keeper)?;
        }
        // The same id means that this very request was applied before, and its reply was lost.
        let earlier = earlier.filter(|&pet| pet != gift.pet.id);
        Ok(Reply::Given { gift: Box::new(gift.clone()), keeper, earlier, asker })
    }

    /// Changes the pet's one row, so it cannot be doubled.
    fn edit(&mut self, gift: &Gift, edit: GiftEdit, from: &Keeper, to: &Keeper) -> StoreResult<bool> {
        let row = self.tables.pet(gift.pet.id)?.filter(|row| row.keeper == *from && row.removed_at.is_none());
        let Some((row, stored)) = row.and_then(|row| row.record().ok().map(|record| (row, record))) else {
            return Ok(false);
        };
        let (record, keeper) = match edit {
            GiftEdit::Move if from == to => return Ok(false),
            GiftEdit::Move => {
                (PetRecord { out: gift.pet.out, stay: gift.pet.stay.clone(), unannounced: true, ..stored }, to)
            }
            GiftEdit::Rename => (PetRecord { name: gift.pet.name.clone(), ..stored }, from),
        };
        let edited = PetRow::new(&record, keeper.clone());
        self.tables.put_pet(&PetRow { version: row.version + EDIT_VERSIONS, restores: row.restores, ..edited })?;
        if let Some(key) = &gift.receipt {
            self.tables.put_receipt(key, row.id)?;
        }
        self.revise(from)?;
        self.revise(to)?;
        Ok(true)
    }

    fn amend(&mut self, who: &Who, choice: &Choice, restore: bool, asker: Option<Sender>) -> StoreResult<Reply> {
        let keeper = self.keeper(who)?;
        let limit = self.restore_limit();
        let mut rows = self.tables.pets_of(&keeper)?;
        rows.retain(|row| if restore { row.removed_at >= Some(limit) } else { row.removed_at.is_none() });
        if let Choice::Id(start) = choice {
            rows.retain(|row| row.id.0.to_string().starts_with(start));
        }
        let matches = rows.len();
        let mut changed = Vec::new();
        if matches == 1 || (matches > 1 && *choice == Choice::All) {
            for row in rows {
                changed.push(row.id);
                let restores = row.restores + u64::from(restore);
                self.tables.put_pet(&PetRow { removed_at: (!restore).then_some(self.batch.now), restores, ..row })?;
            }
            self.revise(&keeper)?;
        }
        Ok(Reply::Amended { who: who.clone(), keeper, restore, matches, changed, asker })
    }

    fn beat(&mut self, silent: &[ServerRow]) -> StoreResult<Reply> {
        // The rows are compared whole, so a session that has spoken up in the meantime stays.
        for row in self.others.iter().filter(|row| silent.contains(row)) {
            self.tables.delete_server(row.session)?;
        }
        self.others.retain(|row| !silent.contains(row));
        let held = self.tables.owners_held_by(self.batch.session)?.iter().map(|row| (row.id, row.revision)).collect();
        Ok(Reply::Beat { held, others: self.others.clone() })
    }
}
