//! Feeding a store: one job at a time, with retries, and a file for what a shutdown cannot save.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::queue::{Mark, Queue};
use super::{Batch, Job, Reply, Request, Store, StoreError};
use crate::world::{PetId, Sender, Uuid};

/// With this many requests waiting for a store that is away, whatever would add a pet is refused.
const LIMIT: usize = 10_000;
/// The same for a store that works. One reload can queue a save for every wild pet.
const WORKING_LIMIT: usize = 100_000;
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
    Batch,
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
    queue: Queue,
    /// Each runs once the queue has passed its mark.
    chores: VecDeque<(Mark, Job)>,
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
    /// While that file is there, the end of the requests that it holds.
    filed: Option<Mark>,
    closed: bool,
}

impl Journal {
    pub fn new(store: Box<dyn Store>, session: Uuid, server: String) -> Self {
        Self {
            store,
            session,
            server,
            queue: Queue::default(),
            chores: VecDeque::new(),
            flight: None,
            replies: None,
            failure: None,
            reached: false,
            retry_at: 0,
            retry_ticks: FIRST_RETRY_TICKS,
            now: 0,
            file: None,
            filed: None,
            closed: false,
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
        self.queue.len() >= if self.failure.is_some() { LIMIT } else { WORKING_LIMIT }
    }

    /// How many requests have not been answered.
    pub fn waiting(&self) -> usize {
        self.queue.len()
    }

    pub fn is_discarding(&self, pet: PetId) -> bool {
        self.queue.is_discarding(pet)
    }

    pub fn push(&mut self, request: Request) {
        self.queue.push(request);
    }

    /// Queues a backup or a copy, to run once the requests before it are done.
    pub fn chore(&mut self, job: Job) {
        self.chores.push_back((self.queue.end(), job));
    }

    /// Starts the next job if none is under way, and gives what has come back. Never waits.
    pub fn poll(&mut self, tick: u64, now: u64) -> Option<News> {
        self.now = now;
        if self.replies.is_none() && self.flight.is_none() && tick >= self.retry_at {
            self.start();
        }
        self.finish(tick, Duration::ZERO)
    }

    /// Saves what is waiting, until the store fails or does not answer in time. Gives the news, and how many changes
    /// are left in the file.
    pub fn close(&mut self) -> (Vec<News>, io::Result<usize>) {
        self.closed = true;
        self.chores.clear();
        // A host may kill a server that is slow to stop. If writing fails, the second try below says so.
        let _ = self.set_aside();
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
        (news, self.set_aside())
    }

    /// Whether the store has ever answered. Until then, nothing in memory has come from it.
    pub fn was_reached(&self) -> bool {
        self.reached
    }

    /// Carries on with another store.
    pub fn switch(&mut self, store: Box<dyn Store>, server: String) {
        self.queue.settle(false);
        (self.store, self.server, self.flight, self.retry_at) = (store, server, None, 0);
    }

    fn start(&mut self) {
        if let Some((_, job)) = self.chores.pop_front_if(|(mark, _)| self.queue.has_passed(*mark)) {
            self.flight = Some(Flight::Chore(job.asker()));
            return self.store.submit(job);
        }
        let requests = self.queue.send();
        if !requests.is_empty() {
            self.flight = Some(Flight::Batch);
            let batch = Batch { session: self.session, server: self.server.clone(), now: self.now, requests };
            self.store.submit(Job::Batch(batch));
        }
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
            (Flight::Batch, Ok(replies)) => {
                self.queue.settle(true);
                if self.filed.is_some_and(|mark| self.queue.has_passed(mark)) {
                    self.delete_file();
                }
                (self.reached, self.retry_ticks) = (true, FIRST_RETRY_TICKS);
                if self.failure.take().is_none() {
                    return Some(News::Replies(replies));
                }
                self.replies = Some(replies);
                Some(News::Back)
            }
            (Flight::Batch, Err(error)) => {
                self.queue.settle(false);
                self.retry_at = tick + self.retry_ticks;
                self.retry_ticks = (self.retry_ticks * 2).min(LONGEST_RETRY_TICKS);
                (self.failure.replace(error.clone()).as_ref() != Some(&error)).then_some(News::Away(error))
            }
        }
    }

    /// Writes the changes that are still waiting to a file, and gives their number.
    fn set_aside(&mut self) -> io::Result<usize> {
        let Some(file) = &self.file else { return Ok(0) };
        let requests: Vec<_> = self.queue.changes().cloned().collect();
        let count = requests.len();
        if count == 0 {
            self.delete_file();
        } else {
            crate::life::files::replace(file, &serde_json::to_string(&Unsaved { session: self.session, requests })?)?;
            self.filed = Some(self.queue.end());
        }
        Ok(count)
    }

    fn delete_file(&mut self) {
        if let (Some(file), Some(_)) = (&self.file, self.filed.take()) {
            // If this fails the next start replays it, and finds its saves made.
            let _ = fs::remove_file(file);
        }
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
        unsaved.requests.into_iter().for_each(|request| self.queue.push(request));
        self.filed = Some(self.queue.end());
        Ok(count)
    }
}

/// An engine that is dropped without a shutdown, as after a panic, still saves what it had queued.
impl Drop for Journal {
    fn drop(&mut self) {
        if !self.closed && self.file.is_some() && !std::thread::panicking() {
            // There is no console to report to.
            let _ = self.close();
        }
    }
}
