//! Sending changes to the store, and the store's regular chores.

use std::collections::BTreeMap;

use super::Life;
use super::loading::UNSAVED;
use super::messages::phrase;
use super::owners::Lease;
use super::storage::{Job, Keeper, News, PetRow, Request, ServerRow, drop_orphans};
use crate::mind::Remembered;
use crate::world::{Host, Level, PetId, Uuid};

/// How often a server of a network shows that it is alive.
const BEAT_TICKS: u64 = 40;
/// A session that has not changed for this many of our beats has crashed, and its leases end.
const SILENT_BEATS: u32 = 10;
const HOUR_TICKS: u64 = 72_000;
/// When in each hour the backup and the clearing out are seen to.
const CHORE_TICK: u64 = 1200;
/// How many jobs one call may finish. Only a store in memory answers fast enough for more than one.
const ROUNDS: usize = 8;

/// What is known of the other servers on a shared store. Silence is counted in our own successful beats, so no two
/// clocks are compared, and an outage of the database ends nobody's leases.
#[derive(Default)]
pub(super) struct Network {
    last_ticket: u64,
    others: BTreeMap<Uuid, (ServerRow, u32)>,
    warned_of_twin: bool,
}

impl Network {
    pub fn ticket(&mut self) -> u64 {
        self.last_ticket += 1;
        self.last_ticket
    }
}

impl Life {
    /// Flock members are never stored, and nothing is written for a player whose pets are being loaded afresh.
    pub(super) fn save(&mut self, id: PetId) {
        let Some(pet) = self.pets.get_mut(&id).filter(|pet| pet.flight.is_none()) else { return };
        if let Some(owner) = pet.record.owner.and_then(|owner| self.owners.get_mut(&owner)) {
            owner.pets.put(&pet.record);
            if !owner.is_loaded() && !self.placed.contains(&id) {
                return;
            }
        }
        drop_orphans(&mut pet.record);
        pet.record.version += 1;
        let keeper = pet.record.owner.map_or_else(|| Keeper::Wild(self.config.server_id.clone()), Keeper::Player);
        self.journal.push(Request::Save(PetRow::new(&pet.record, keeper)));
    }

    /// Saves a pet's persistent memories, when its mind has handed over changed ones.
    pub(super) fn save_memories(&mut self, id: PetId, memories: Option<Remembered>) {
        if let (Some(pet), Some(memories)) = (self.pets.get_mut(&id), memories)
            && pet.record.memories != memories
        {
            pet.record.memories = memories;
            self.save(id);
        }
    }

    pub(super) fn tend_store(&mut self, host: &mut dyn Host) {
        if self.journal.is_shared() && self.tick.is_multiple_of(BEAT_TICKS) {
            let silent = self.network.others.values().filter(|(_, beats)| *beats >= SILENT_BEATS);
            self.journal.push(Request::Beat { silent: silent.map(|(row, _)| row.clone()).collect() });
        }
        if self.tick % HOUR_TICKS == CHORE_TICK {
            self.thin_wild(host);
            self.journal.push(Request::Sweep);
            if self.config.backups_kept > 0 && !self.journal.is_shared() && self.journal.failure().is_none() {
                self.journal.chore(Job::Backup { asker: None, now: self.now(), keep: self.config.backups_kept });
            }
        }
    }

    /// Hands the store its next job, and acts on what it has finished.
    pub(super) fn exchange(&mut self, host: &mut dyn Host) {
        for _ in 0..ROUNDS {
            let Some(news) = self.journal.poll(self.tick, self.now()) else { return };
            self.hear(host, news);
        }
    }

    pub(super) fn hear(&mut self, host: &mut dyn Host, news: News) {
        match news {
            News::Replies(replies) => self.on_replies(host, replies),
            News::Away(cause) => {
                self.network.others.clear();
                let text = format!("Pet storage is away: {cause}. Nothing is lost: changes wait until it is back.");
                host.log(Level::Warning, &text);
            }
            News::FileFailed(cause) => {
                let text = format!("{UNSAVED} cannot be written: {cause}. A crash would lose the changes that wait.");
                host.log(Level::Warning, &text);
            }
            News::Back => host.log(Level::Info, "Pet storage is back."),
            News::ChoreFailed(Some(asker), cause) => self.reply(host, asker, phrase!(StorageFailed, cause = cause.0)),
            News::ChoreFailed(None, cause) => host.log(Level::Warning, &format!("The daily backup failed: {cause}")),
        }
    }

    /// Squares the players who are here with the leases that the store says we hold.
    pub(super) fn on_beat(&mut self, host: &mut dyn Host, held: Vec<(Uuid, u64)>, others: Vec<ServerRow>) {
        let before = std::mem::take(&mut self.network.others);
        for row in others {
            let earlier = before.get(&row.session);
            let alive = earlier.is_some_and(|(earlier, _)| earlier.beat != row.beat);
            if alive
                && row.server == self.config.server_id
                && !std::mem::replace(&mut self.network.warned_of_twin, true)
            {
                let text = format!(
                    "Another server on this database has the serverId '{}'. Give each its own in config.yml.",
                    row.server
                );
                host.log(Level::Warning, &text);
            }
            let silent = earlier.filter(|_| !alive).map_or(0, |(_, beats)| beats + 1);
            self.network.others.insert(row.session, (row, silent));
        }
        let mut held: BTreeMap<_, _> = held.into_iter().collect();
        for (player, lease) in self.owners.iter().map(|(&player, owner)| (player, owner.lease)).collect::<Vec<_>>() {
            match (lease, held.remove(&player)) {
                (Lease::Held { .. }, None) => self.start_over(host, player),
                (Lease::Held { revision }, Some(stored)) if stored != revision => {
                    self.journal.push(Request::Fetch(player))
                }
                _ => {}
            }
        }
        held.into_keys().for_each(|player| self.journal.push(Request::Release(player)));
    }
}
