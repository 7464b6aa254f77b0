//! The queue in front of a store: it keeps the order, merges saves, retries, and drains at shutdown.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{Batch, Job, Keeper, Reply, Request, Store, StoreError};
use crate::world::{PetId, Sender, Uuid};

/// With this many requests waiting, whatever would add a pet is refused.
const LIMIT: usize = 10_000;
const BATCH: usize = 500;
const FIRST_RETRY_TICKS: u64 = 5;
const LONGEST_RETRY_TICKS: u64 = 100;
/// How long a shutdown waits for one batch.
const PATIENCE: Duration = Duration::from_secs(15);

/// What has come back from the store.
pub(crate) enum News {
    Replies(Vec<Reply>),
    /// A batch failed for a new reason. It will be tried again.
    Away(StoreError),
    /// A batch succeeded after failures. Its replies follow.
    Back,
    /// A backup or a copy failed, and will not be tried again.
    ChoreFailed(Option<Sender>, StoreError),
}

enum Flight {
    Batch(Vec<Request>),
    Chore(Option<Sender>),
}

/// The changes that a shutdown could not save, as a file.
#[derive(Serialize, Deserialize)]
struct Unsaved {
    session: Uuid,
    requests: Vec<Request>,
}

pub(crate) struct Journal {
    store: Box<dyn Store>,
    session: Uuid,
    server: String,
    queue: VecDeque<Request>,
    chores: VecDeque<Job>,
    flight: Option<Flight>,
    /// Replies held back behind [`News::Back`].
    replies: Option<Vec<Reply>>,
    failure: Option<StoreError>,
    reached: bool,
    retry_at: u64,
    retry_ticks: u64,
    /// The time at the last poll.
    now: u64,
    /// Where changes go that the store does not take at shutdown.
    file: Option<PathBuf>,
    /// Whether that file is there from an earlier shutdown, and what it holds has not all been saved.
    replaying: bool,
    drained: bool,
}

impl Journal {
    pub fn new(store: Box<dyn Store>, session: Uuid, server: String) -> Self {
        Self {
            store,
            session,
            server,
            queue: VecDeque::new(),
            chores: VecDeque::new(),
            flight: None,
            replies: None,
            failure: None,
            reached: false,
            retry_at: 0,
            retry_ticks: FIRST_RETRY_TICKS,
            now: 0,
            file: None,
            replaying: false,
            drained: false,
        }
    }

    pub fn is_shared(&self) -> bool {
        self.store.is_shared()
    }

    /// Why the store is away, while it is.
    pub fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    pub fn is_full(&self) -> bool {
        self.queue.len() >= LIMIT
    }

    /// How many requests have not been answered.
    pub fn waiting(&self) -> usize {
        self.queue.len() + if let Some(Flight::Batch(requests)) = &self.flight { requests.len() } else { 0 }
    }

    /// Whether a pet is on its way out, so that rows read before that must not bring it back.
    pub fn is_discarding(&self, pet: PetId) -> bool {
        self.queue.contains(&Request::Discard(pet))
    }

    pub fn push(&mut self, request: Request) {
        match &request {
            Request::Save(row) => {
                let same = |queued: &&mut Request| {
                    matches!(queued, Request::Save(old) if old.id == row.id && old.keeper == row.keeper)
                };
                if let Some(queued) = self.queue.iter_mut().rev().find(same) {
                    *queued = request;
                    return;
                }
            }
            // Neither players who come and go nor wild pets fill the queue while the store is away.
            Request::Release(player) => {
                self.queue.retain(|queued| !matches!(queued, Request::Hold { player: held, .. } if held == player));
                if self.queue.contains(&request) {
                    return;
                }
            }
            Request::Discard(pet) => self.queue.retain(|queued| {
                !matches!(queued, Request::Save(row) if row.id == *pet && matches!(row.keeper, Keeper::Wild(_)))
            }),
            Request::Beat { .. } | Request::Sweep if self.failure.is_some() => return,
            _ => {}
        }
        self.queue.push_back(request);
    }

    /// Queues a backup or a copy, to run once the requests before it are done.
    pub fn chore(&mut self, job: Job) {
        self.chores.push_back(job);
    }

    /// Starts the next job if none is under way, and gives what has come back. Never waits.
    pub fn poll(&mut self, tick: u64, now: u64) -> Option<News> {
        self.now = now;
        if self.replies.is_none() && self.flight.is_none() && tick >= self.retry_at {
            self.start();
        }
        self.finish(tick, Duration::ZERO)
    }

    /// Saves what is waiting, until the store fails or does not answer in time.
    pub fn drain(&mut self) -> Vec<News> {
        self.drained = true;
        self.chores.clear();
        let mut news = Vec::from_iter(self.finish(0, PATIENCE));
        while self.flight.is_none() {
            news.extend(self.replies.take().map(News::Replies));
            self.start();
            let started = self.flight.is_some();
            news.extend(self.finish(0, PATIENCE));
            if !started || self.failure.is_some() {
                break;
            }
        }
        news
    }

    /// Whether the store has ever answered. Until then, nothing in memory has come from it.
    pub fn was_reached(&self) -> bool {
        self.reached
    }

    /// Carries on with another store.
    pub fn switch(&mut self, store: Box<dyn Store>, server: String) {
        if let Some(Flight::Batch(requests)) = self.flight.take() {
            requests.into_iter().rev().for_each(|request| self.queue.push_front(request));
        }
        (self.store, self.server, self.retry_at) = (store, server, 0);
    }

    fn start(&mut self) {
        if !self.queue.is_empty() && (self.chores.is_empty() || self.queue.iter().any(Request::is_change)) {
            return self.start_batch();
        }
        match self.chores.pop_front() {
            Some(job) => {
                self.flight = Some(Flight::Chore(match job {
                    Job::Backup { asker, .. } => asker,
                    Job::Copy { asker, .. } => Some(asker),
                    Job::Batch(_) => None,
                }));
                self.store.submit(job);
            }
            None => {
                if let Some(file) = self.file.as_ref().filter(|_| std::mem::take(&mut self.replaying)) {
                    // If this fails the next start replays it again, which does no harm.
                    let _ = fs::remove_file(file);
                }
            }
        }
    }

    fn start_batch(&mut self) {
        let requests: Vec<_> = self.queue.drain(..self.queue.len().min(BATCH)).collect();
        let batch =
            Batch { session: self.session, server: self.server.clone(), now: self.now, requests: requests.clone() };
        self.flight = Some(Flight::Batch(requests));
        self.store.submit(Job::Batch(batch));
    }

    fn finish(&mut self, tick: u64, patience: Duration) -> Option<News> {
        if let Some(replies) = self.replies.take() {
            return Some(News::Replies(replies));
        }
        self.flight.as_ref()?;
        let outcome = self.store.outcome(patience)?;
        match (self.flight.take()?, outcome) {
            (Flight::Chore(_), Ok(replies)) => Some(News::Replies(replies)),
            (Flight::Chore(asker), Err(error)) => Some(News::ChoreFailed(asker, error)),
            (Flight::Batch(_), Ok(replies)) => {
                (self.reached, self.retry_ticks) = (true, FIRST_RETRY_TICKS);
                if self.failure.take().is_none() {
                    return Some(News::Replies(replies));
                }
                self.replies = Some(replies);
                Some(News::Back)
            }
            (Flight::Batch(requests), Err(error)) => {
                requests.into_iter().rev().for_each(|request| self.queue.push_front(request));
                self.retry_at = tick + self.retry_ticks;
                self.retry_ticks = (self.retry_ticks * 2).min(LONGEST_RETRY_TICKS);
                (self.failure.replace(error.clone()).as_ref() != Some(&error)).then_some(News::Away(error))
            }
        }
    }

    /// Writes the changes that are still waiting to a file, and gives their number.
    pub fn set_aside(&mut self) -> io::Result<usize> {
        let Some(file) = &self.file else { return Ok(0) };
        let flying = if let Some(Flight::Batch(requests)) = &self.flight { requests.as_slice() } else { &[] };
        let requests: Vec<_> =
            flying.iter().chain(&self.queue).filter(|request| request.is_change()).cloned().collect();
        let count = requests.len();
        if count > 0 {
            let text = serde_json::to_string(&Unsaved { session: self.session, requests })?;
            crate::life::files::replace(file, &text)?;
        }
        Ok(count)
    }

    /// Queues what [`Journal::set_aside`] wrote, and carries on its session so that its leases still count.
    pub fn replay(&mut self, file: &Path) -> io::Result<usize> {
        self.file = Some(file.to_owned());
        let unsaved: Unsaved = match fs::read(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(0),
            bytes => serde_json::from_slice(&bytes?)?,
        };
        let count = unsaved.requests.len();
        self.session = unsaved.session;
        self.queue.extend(unsaved.requests);
        self.replaying = true;
        Ok(count)
    }
}

/// An engine that is dropped without a shutdown, as after a panic, still saves what it had queued.
impl Drop for Journal {
    fn drop(&mut self) {
        if !self.drained && self.file.is_some() && !std::thread::panicking() {
            self.drain();
            // There is no console to report to.
            let _ = self.set_aside();
        }
    }
}
