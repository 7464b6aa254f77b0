//! Acting on what the store answers.

use super::messages::{Line, phrase};
use super::owners::Lease;
use super::pet::Pet;
use super::storage::{Gift, Keeper, PetRow, RESTORE_DAYS, Reply, Request, Who};
use super::{DAY, Life, PetRecord, import, ranks};
use crate::world::{Host, Level, PetId, Sender, Uuid};

/// How soon to ask again for pets that another server still holds.
const ASK_AGAIN_TICKS: u64 = 5;

impl Life {
    /// Acts on the replies to one job.
    pub(super) fn on_replies(&mut self, host: &mut dyn Host, replies: Vec<Reply>) {
        let amended = replies.iter().any(|reply| matches!(reply, Reply::Amended { .. }));
        let mut gifts = Vec::new();
        for reply in replies {
            if let Reply::Given { gift, keeper, earlier: None, asker } = &reply {
                // A pet that a command has just made is stored as it was sent, so its owner's other pets need not be
                // read again. An imported one may have been there for long, and a removal may have caught either.
                if asker.is_some() && !amended {
                    gifts.push(PetRow::new(&gift.pet, keeper.clone()));
                } else {
                    self.fetch(keeper);
                }
            }
            self.on_reply(host, reply);
        }
        gifts.into_iter().for_each(|row| self.deliver(host, row));
    }

    /// Hands a stored gift to its player, if their pets are loaded and it is not among them yet.
    fn deliver(&mut self, host: &mut dyn Host, row: PetRow) {
        let Some(player) = row.keeper.player().filter(|_| !self.pets.contains_key(&row.id)) else { return };
        if let Some(Lease::Held { revision }) = self.owners.get_mut(&player).map(|owner| &mut owner.lease) {
            // The store has counted it too.
            *revision += 1;
            self.admit_rows(host, player, &[row]);
        }
    }

    fn on_reply(&mut self, host: &mut dyn Host, reply: Reply) {
        match reply {
            Reply::Pets { player, ticket, revision, rows } => self.on_pets(host, player, ticket, revision, &rows),
            Reply::Busy { player, ticket: answered } => {
                if let Some(Lease::Wanted { ticket, ask_at, .. }) = self.owners.get_mut(&player).map(|it| &mut it.lease)
                    && *ticket == answered
                {
                    *ask_at = Some(self.tick + ASK_AGAIN_TICKS);
                }
            }
            Reply::Refused { pet, keeper: Keeper::Player(player) } if !self.placed.contains(&pet) => {
                let text = format!("A change to pet {} was not saved, because another server has had it since.", pet.0);
                host.log(Level::Warning, &text);
                self.start_over(host, player);
            }
            Reply::Refused { .. } => {}
            Reply::Wild(rows) => {
                self.unknown(host, &rows).into_iter().for_each(|record| self.admit(Pet::new(record)));
                self.wild_loaded = true;
                self.thin_wild(host);
            }
            Reply::Given { gift, keeper, earlier, asker } => self.on_given(host, &gift, &keeper, earlier, asker),
            Reply::Listed { who, rows, asker } => {
                self.listing(&who, &rows).into_iter().for_each(|line| self.answer(host, asker, line));
            }
            Reply::Amended { who, keeper, restore, matches, changed, asker } => {
                for pet in &changed {
                    let verb = if restore { "Restored" } else { "Removed" };
                    host.log(Level::Info, &format!("{verb} pet {} of {}.", pet.0, who.name));
                }
                let line = match changed.len() {
                    0 if matches > 1 => phrase!(SeveralPets, count = matches),
                    0 => phrase!(NoSuchPet, player = who.name),
                    count if restore => phrase!(Restored, count = count, player = who.name),
                    count => phrase!(Removed, count = count, player = who.name, days = RESTORE_DAYS),
                };
                self.answer(host, asker, line);
                self.fetch(&keeper);
            }
            Reply::Beat { held, others } => self.on_beat(host, held, others),
            Reply::BackedUp { file, asker } => {
                host.log(Level::Info, &format!("Backed up the pets to {file}."));
                self.answer(host, asker, phrase!(BackedUp, file = file));
            }
            Reply::Copied { target, total, written, asker } => {
                self.reply(host, asker, phrase!(Copied, target = target, total = total, written = written));
            }
        }
    }

    fn answer(&self, host: &mut dyn Host, asker: Option<Sender>, line: Line) {
        if let Some(asker) = asker {
            self.reply(host, asker, line);
        }
    }

    /// Reads a player's pets again, if they are here.
    fn fetch(&mut self, keeper: &Keeper) {
        if let Some(player) = keeper.player().filter(|player| self.owners.get(player).is_some_and(|it| it.is_loaded()))
        {
            self.journal.push(Request::Fetch(player));
        }
    }

    /// The pets among some rows that are not in memory yet, oldest first and gifts last. What is in memory is
    /// newer than any row.
    fn unknown(&self, host: &mut dyn Host, rows: &[PetRow]) -> Vec<PetRecord> {
        let mut records = Vec::new();
        for row in rows.iter().filter(|row| row.removed_at.is_none() && !self.pets.contains_key(&row.id)) {
            match row.record() {
                Ok(_) if self.journal.is_discarding(row.id) => {}
                Ok(record) => records.push(record),
                Err(cause) => {
                    let text =
                        format!("Pet {} of {} cannot be read, and is left as it is: {cause}", row.id.0, row.keeper);
                    host.log(Level::Warning, &text);
                }
            }
        }
        records.sort_by_key(|record| (record.unannounced, record.since, record.id));
        records
    }

    fn on_pets(&mut self, host: &mut dyn Host, player: Uuid, answered: Option<u64>, revision: u64, rows: &[PetRow]) {
        let Some(owner) = self.owners.get_mut(&player) else { return };
        let wanted = if let Lease::Wanted { ticket, .. } = owner.lease { Some(ticket) } else { None };
        if wanted != answered {
            return;
        }
        owner.lease = Lease::Held { revision };
        rows.iter().filter(|row| row.removed_at.is_some()).for_each(|row| self.dismiss(host, row.id));
        self.admit_rows(host, player, rows);
    }

    fn admit_rows(&mut self, host: &mut dyn Host, player: Uuid, rows: &[PetRow]) {
        for mut record in self.unknown(host, rows) {
            // A lost rank, or a gift with no room, puts a pet away and does nothing more.
            let barred = record.out
                && !self.placed.contains(&record.id)
                && self.kind(&record).is_some_and(|kind| {
                    ranks::check_species(host, player, &kind.species).is_err() || self.check_room(host, player).is_err()
                });
            let (id, new) = (record.id, std::mem::take(&mut record.unannounced));
            if new {
                self.tell(host, player, phrase!(Received, pet = self.name_of(&record)));
            }
            self.admit(Pet::new(record));
            if barred {
                self.put_away(host, id);
            } else if new {
                self.save(id);
            }
        }
    }

    fn on_given(
        &mut self,
        host: &mut dyn Host,
        gift: &Gift,
        keeper: &Keeper,
        earlier: Option<PetId>,
        asker: Option<Sender>,
    ) {
        let (id, player, pet) = (gift.pet.id.0.to_string(), &gift.to.name, self.name_of(&gift.pet));
        let receipt = gift.receipt.as_deref().unwrap_or_default();
        let order = receipt.strip_prefix("order:");
        if let Some(earlier) = earlier {
            let order = order.unwrap_or(receipt);
            return self.answer(host, asker, phrase!(GivenBefore, order = order, id = earlier.0.to_string()));
        }
        if !receipt.starts_with(import::RECEIPT) {
            let order = order.map(|order| format!(" for order {order}")).unwrap_or_default();
            host.log(Level::Info, &format!("Saved pet {id} ({}) for {player}{order}.", gift.pet.species));
        }
        let line = match keeper {
            Keeper::Player(_) => phrase!(Given, pet = pet, player = player, id = id),
            _ => phrase!(GivenByName, pet = pet, player = player, id = id),
        };
        self.answer(host, asker, line);
    }

    fn listing(&self, who: &Who, rows: &[PetRow]) -> Vec<Line> {
        let count = rows.iter().filter(|row| row.removed_at.is_none()).count();
        let mut rows: Vec<_> = rows.iter().map(|row| (row, row.record().ok())).collect();
        rows.sort_by_key(|(row, record)| (row.removed_at, record.as_ref().map(|record| record.since)));
        let lines = rows.into_iter().filter_map(|(row, record)| {
            let id = row.id.0.to_string()[..8].to_owned();
            let Some(record) = record else { return Some(phrase!(UnreadableLine, id = id)) };
            let (pet, species, variant) = (self.name_of(&record), record.species, record.variant);
            let Some(removed_at) = row.removed_at else {
                return Some(phrase!(OwnedLine, id = id, pet = pet, species = species, variant = variant));
            };
            let days = removed_at.saturating_add(RESTORE_DAYS * DAY).checked_sub(self.now())?.div_ceil(DAY);
            Some(phrase!(RemovedLine, id = id, pet = pet, species = species, variant = variant, days = days))
        });
        [phrase!(OwnedHeader, player = who.name, count = count)].into_iter().chain(lines).collect()
    }
}
