//! Trading with the store: its regular chores, and acting on what comes back.

mod network;
mod receipts;
mod rows;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use network::Network;

use crate::pets::bodies::Bodies;
use crate::pets::messages::message;
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::settings::Options;
use crate::pets::storage::{Job, Journal, Keeper, PetRow, Reply, Request, StoreEvent};
use crate::pets::transfers::Edits;
use crate::pets::{sessions, wild};
use crate::world::{Host, Level, PetId, Uuid};

/// Where the changes that the store has not taken are kept.
const UNSAVED: &str = "unsaved.json";
/// How often a server of a network shows that it is alive.
const BEAT_TICKS: u64 = 40;
const HOUR_TICKS: u64 = 72_000;
/// When in each hour the backup and the clearing out are seen to.
const CHORE_TICK: u64 = 1200;
/// How many jobs one call may finish. Only a store in memory answers fast enough for more than one.
const ROUNDS: usize = 8;

#[derive(Default)]
pub struct Saving {
    network: Network,
    edits: Edits,
    /// The gifts of other plugins that the store has yet to take.
    unconfirmed: BTreeSet<PetId>,
}

impl Saving {
    /// Where an edit waits for its reply.
    pub fn edits(&mut self) -> &mut Edits {
        &mut self.edits
    }

    /// Has the host told when the store has taken a gift.
    pub fn confirm_later(&mut self, gift: PetId) {
        self.unconfirmed.insert(gift);
    }

    /// Queues the beat and the hourly chores, when they are due.
    pub fn tend(&self, host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies) {
        if registry.journal().is_shared() && server.tick().is_multiple_of(BEAT_TICKS) {
            registry.journal_mut().push(Request::Beat { silent: self.network.silent() });
        }
        if server.tick() % HOUR_TICKS == CHORE_TICK {
            wild::thin(host, server, registry, bodies);
            let (journal, keep) = (registry.journal_mut(), server.config().backups_kept);
            journal.push(Request::Sweep);
            if keep > 0 && !journal.is_shared() && journal.failure().is_none() {
                journal.chore(Job::Backup { asker: None, now: server.now(), keep });
            }
        }
    }

    /// Hands the store its next job, and acts on what it has finished.
    pub fn exchange(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        owners: &mut Owners,
    ) {
        for _ in 0..ROUNDS {
            let Some(event) = registry.journal_mut().poll(server.tick(), server.now()) else { return };
            self.on_event(host, server, registry, bodies, owners, event);
        }
    }

    /// Gives up the leases and waits for the store to save what is left.
    pub fn close(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        owners: &mut Owners,
    ) {
        owners.ids().into_iter().for_each(|player| owners.remove(registry, player));
        registry.journal_mut().push(Request::Leave);
        let (events, left) = registry.journal_mut().close();
        for event in events.into_iter().filter(|event| !matches!(event, StoreEvent::Away(_))) {
            self.on_event(host, server, registry, bodies, owners, event);
        }
        let cause = registry.journal().failure().map_or("it did not answer".to_owned(), ToString::to_string);
        let outcome = match left {
            Ok(0) => return,
            Ok(count) => format!("{count} changes are in {UNSAVED}, and will be saved at the next start"),
            Err(cause) => format!("The last changes are lost, because {UNSAVED} cannot be written: {cause}"),
        };
        host.log(Level::Warning, &format!("Pet storage is away: {cause}. {outcome}."));
    }

    fn on_event(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        owners: &mut Owners,
        event: StoreEvent,
    ) {
        match event {
            StoreEvent::Replies(replies) => self.on_replies(host, server, registry, bodies, owners, replies),
            StoreEvent::Away(cause) => {
                self.network.forget();
                let text = format!("Pet storage is away: {cause}. Nothing is lost: changes wait until it is back.");
                host.log(Level::Warning, &text);
            }
            StoreEvent::FileFailed(cause) => {
                let text = format!("{UNSAVED} cannot be written: {cause}. A crash would lose the changes that wait.");
                host.log(Level::Warning, &text);
            }
            StoreEvent::Back => host.log(Level::Info, "Pet storage is back."),
            StoreEvent::ChoreFailed(Some(asker), cause) => {
                server.reply(host, asker, message!(StorageFailed, cause = cause.0));
            }
            StoreEvent::ChoreFailed(None, cause) => {
                host.log(Level::Warning, &format!("The daily backup failed: {cause}"));
            }
        }
    }

    /// Acts on the replies to one job.
    fn on_replies(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        owners: &mut Owners,
        replies: Vec<Reply>,
    ) {
        let amended = replies.iter().any(|reply| match reply {
            Reply::Given { gift, .. } => gift.edit().is_some(),
            reply => matches!(reply, Reply::Amended { .. }),
        });
        let mut gifts = Vec::new();
        for reply in replies {
            receipts::report(host, server, &reply);
            if let Reply::Given { gift, earlier, .. } = &reply
                && self.unconfirmed.remove(&gift.pet.id)
            {
                host.confirm_gift(gift.pet.id, earlier.unwrap_or(gift.pet.id));
            }
            match reply {
                Reply::Pets { player, ticket, revision, rows } => {
                    let awaited = owners.on_pets(registry, player, ticket, revision);
                    if awaited {
                        rows::load_owned(host, server, registry, bodies, player, &rows);
                        rows::check_missing(registry, player, &rows);
                        sessions::complete_imported(host, server, registry, bodies, player);
                    }
                }
                Reply::Busy { player, ticket } => owners.on_busy(player, ticket, server.tick()),
                Reply::Refused { pet, keeper: Keeper::Player(player) } if !registry.is_placed(pet) => {
                    let text =
                        format!("A change to pet {} was not saved, because another server has had it since.", pet.0);
                    host.log(Level::Warning, &text);
                    sessions::start_over(host, server, registry, bodies, owners, player);
                }
                Reply::Wild(rows) => rows::load_wild(host, server, registry, bodies, &rows),
                Reply::Listed { who, rows, asker: None } => {
                    self.edits.on_listed(host, server, registry, bodies, &who, &rows)
                }
                Reply::Given { gift, keeper, .. } if let Some((_, from)) = gift.edit() => {
                    [from, keeper].iter().for_each(|keeper| fetch(registry, keeper));
                }
                // A pet that a command has just made is stored as it was sent, so its owner's other pets need not be
                // read again. An imported one may have been there for long, and a removal may have caught either.
                Reply::Given { gift, keeper, earlier: None, asker: Some(_) } if !amended => {
                    gifts.push(PetRow::new(&gift.pet, keeper));
                }
                Reply::Given { keeper, earlier: None, .. } | Reply::Amended { keeper, .. } => fetch(registry, &keeper),
                Reply::Beat { held, others } => {
                    self.network.on_beat(host, &server.config().server_id, others);
                    check_leases(host, server, registry, bodies, owners, held.into_iter().collect());
                }
                _ => {}
            }
        }
        for row in gifts {
            let player = row.keeper.player().filter(|&it| registry.is_loaded(it) && registry.get(row.id).is_none());
            if let Some(player) = player {
                owners.count_revision(player);
                rows::load_owned(host, server, registry, bodies, player, &[row]);
            }
        }
    }
}

/// Queues the changes that an earlier run could not save.
pub fn replay_unsaved(host: &mut dyn Host, options: &Options, journal: &mut Journal, now: u64) {
    let Some(file) = options.data_folder().map(|folder| folder.join(UNSAVED)) else { return };
    match journal.replay(&file, options.seed.is_some()) {
        Ok(0) => {}
        Ok(count) => host.log(Level::Info, &format!("Saving {count} changes from {UNSAVED}.")),
        Err(cause) => {
            let aside = format!("unsaved-{now}.json");
            let moved = match fs::rename(&file, file.with_file_name(&aside)) {
                Ok(()) => format!("It is kept as {aside}"),
                Err(cause) => format!("It cannot be moved aside either: {cause}"),
            };
            host.log(Level::Warning, &format!("{UNSAVED} cannot be read: {cause}. {moved}."));
        }
    }
}

/// Reads a player's pets again, if they are here.
fn fetch(registry: &mut Registry, keeper: &Keeper) {
    if let Some(player) = keeper.player().filter(|&player| registry.is_loaded(player)) {
        registry.journal_mut().push(Request::Fetch(player));
    }
}

/// Squares the players who are here with the leases that the store says we hold, and their revisions.
fn check_leases(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    owners: &mut Owners,
    mut held: BTreeMap<Uuid, u64>,
) {
    for player in owners.ids() {
        match (owners.revision(player), held.remove(&player)) {
            (Some(_), None) => sessions::start_over(host, server, registry, bodies, owners, player),
            (Some(revision), Some(stored)) if stored != revision => registry.journal_mut().push(Request::Fetch(player)),
            _ => {}
        }
    }
    held.into_keys().for_each(|player| registry.journal_mut().push(Request::Release(player)));
}
