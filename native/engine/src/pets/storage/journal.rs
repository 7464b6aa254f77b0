//! Feeding a store: one job at a time, with retries, and a file for what it does not take.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::backlog::{Backlog, Waiting};
use super::queue::Mark;
use super::unsaved::UnsavedFile;
use super::{Batch, Database, Job, Reply, Request, Store, StoreError};
use crate::world::{PetId, Sender, Uuid};

/// With this many requests waiting for a store that is away, whatever would add a pet is refused.
const LIMIT: usize = 10_000;
/// The same for a store that works. One reload can queue a save for every wild pet.
const WORKING_LIMIT: usize = 100_000;
const FIRST_RETRY_TICKS: u64 = 5;
const LONGEST_RETRY_TICKS: u64 = 100;
/// A job that takes longer than this counts as an outage, though it has not failed yet.
const STALL_TICKS: u64 = 40;
/// How long a shutdown waits for one batch.
const PATIENCE: Duration = Duration::from_secs(15);

/// What has come back from the store.
pub(crate) enum StoreEvent {
    Replies(Vec<Reply>),
    /// A batch failed for a new reason. It will be tried again.
    Away(StoreError),
    /// A batch succeeded after failures. Its replies follow.
    Back,
    /// A backup or a copy failed, and will not be tried again.
    ChoreFailed(Option<Sender>, StoreError),
    /// The waiting changes could not be written to their file. It will be tried again.
    FileFailed(io::Error),
}

enum Submitted {
    Batch,
    Chore(Option<Sender>),
}

pub(crate) struct Journal {
    store: Box<dyn Store>,
    server: String,
    backlog: Backlog,
    /// Each runs once the queue has passed its mark.
    chores: VecDeque<(Mark, Job)>,
    submitted: Option<Submitted>,
    /// The tick in which the last job was submitted.
    started_at: u64,
    /// Replies held back behind [`StoreEvent::Back`].
    replies: Option<Vec<Reply>>,
    failure: Option<StoreError>,
    /// Whether the next failure is news even if it is the same as the last.
    repeat_failure: bool,
    reached: bool,
    retry_at: u64,
    retry_ticks: u64,
    /// The time at the last poll.
    now: u64,
    closed: bool,
}

impl Journal {
    pub fn new(store: Box<dyn Store>, session: Uuid, server: String) -> Self {
        Self {
            store,
            server,
            backlog: Backlog::new(session),
            chores: VecDeque::new(),
            submitted: None,
            started_at: 0,
            replies: None,
            failure: None,
            repeat_failure: false,
            reached: false,
            retry_at: 0,
            retry_ticks: FIRST_RETRY_TICKS,
            now: 0,
            closed: false,
        }
    }

    pub fn backlog(&self) -> &Backlog {
        &self.backlog
    }

    pub fn is_shared(&self) -> bool {
        self.store.is_shared()
    }

    /// Why the store is away, while it is.
    pub fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    pub fn is_full(&self) -> bool {
        self.backlog.lock().queue.len() >= if self.failure.is_some() { LIMIT } else { WORKING_LIMIT }
    }

    /// How many requests have not been answered.
    pub fn waiting(&self) -> usize {
        self.backlog.lock().queue.len()
    }

    pub fn is_discarding(&self, pet: PetId) -> bool {
        self.backlog.lock().queue.is_discarding(pet)
    }

    pub fn push(&mut self, request: Request) {
        self.backlog.lock().queue.push(request);
    }

    /// Queues a backup or a copy, to run once the requests before it are done.
    pub fn chore(&mut self, job: Job) {
        self.chores.push_back((self.backlog.lock().queue.end(), job));
    }

    /// Starts the next job if none is under way, and gives what has come back. Never waits.
    pub fn poll(&mut self, tick: u64, now: u64) -> Option<StoreEvent> {
        self.now = now;
        if self.replies.is_none() && self.submitted.is_none() && tick >= self.retry_at {
            self.started_at = tick;
            self.start();
        }
        self.finish(tick, Duration::ZERO).or_else(|| {
            let outage = self.failure.is_some() || (self.submitted.is_some() && tick >= self.started_at + STALL_TICKS);
            let Waiting { session, queue, file } = &mut *self.backlog.lock();
            file.as_mut()?.follow(queue, *session, tick, outage).map(StoreEvent::FileFailed)
        })
    }

    /// Saves what is waiting, until the store fails or does not answer in time. Gives what came back, and how many changes
    /// are left in the file.
    pub fn close(&mut self) -> (Vec<StoreEvent>, io::Result<usize>) {
        self.closed = true;
        self.chores.clear();
        // A host may kill a server that is slow to stop. If writing fails, the second try below says so.
        let _ = self.backlog.set_aside();
        let mut events = Vec::from_iter(self.finish(0, PATIENCE));
        while self.submitted.is_none() {
            events.extend(self.replies.take().map(StoreEvent::Replies));
            self.start();
            let started = self.submitted.is_some();
            events.extend(self.finish(0, PATIENCE));
            if !started || self.failure.is_some() {
                break;
            }
        }
        (events, self.backlog.set_aside())
    }

    /// Whether the store has ever answered. Until then, nothing in memory has come from it.
    pub fn was_reached(&self) -> bool {
        self.reached
    }

    /// Carries on with another store.
    pub fn switch(&mut self, store: Box<dyn Store>, server: String) {
        self.backlog.lock().queue.settle(false);
        (self.store, self.server, self.submitted, self.retry_at) = (store, server, None, 0);
        self.repeat_failure = true;
    }

    /// Lets the store try again at once, with the account and the TLS settings that were just read.
    pub fn reload(&mut self, database: &Database) {
        self.store.reload(database);
        (self.retry_at, self.repeat_failure) = (0, true);
    }

    fn start(&mut self) {
        if let Some((_, job)) = self.chores.pop_front_if(|(mark, _)| self.backlog.lock().queue.has_passed(*mark)) {
            self.submitted = Some(Submitted::Chore(job.asker()));
            return self.store.submit(job);
        }
        let requests = self.backlog.lock().queue.send();
        if !requests.is_empty() {
            self.submitted = Some(Submitted::Batch);
            let session = self.backlog.lock().session;
            let batch = Batch { session, server: self.server.clone(), now: self.now, requests };
            self.store.submit(Job::Batch(batch));
        }
    }

    fn finish(&mut self, tick: u64, patience: Duration) -> Option<StoreEvent> {
        if let Some(replies) = self.replies.take() {
            return Some(StoreEvent::Replies(replies));
        }
        self.submitted.as_ref()?;
        let outcome = self.store.outcome(patience)?;
        match (self.submitted.take()?, outcome) {
            (Submitted::Chore(_), Ok(replies)) => Some(StoreEvent::Replies(replies)),
            (Submitted::Chore(asker), Err(error)) => Some(StoreEvent::ChoreFailed(asker, error)),
            (Submitted::Batch, Ok(replies)) => {
                self.backlog.lock().queue.settle(true);
                self.backlog.lock().file.iter_mut().for_each(UnsavedFile::hurry);
                (self.reached, self.retry_ticks) = (true, FIRST_RETRY_TICKS);
                if self.failure.take().is_none() {
                    return Some(StoreEvent::Replies(replies));
                }
                self.replies = Some(replies);
                Some(StoreEvent::Back)
            }
            (Submitted::Batch, Err(error)) => {
                self.backlog.lock().queue.settle(false);
                self.retry_at = tick + self.retry_ticks;
                self.retry_ticks = (self.retry_ticks * 2).min(LONGEST_RETRY_TICKS);
                let is_new = self.failure.replace(error.clone()).as_ref() != Some(&error);
                (std::mem::take(&mut self.repeat_failure) || is_new).then_some(StoreEvent::Away(error))
            }
        }
    }

    /// Queues what an earlier run left in a file, and carries on its session so that its leases still count. With
    /// `waits`, a poll waits for each write to that file.
    pub fn replay(&mut self, file: &Path, waits: bool) -> io::Result<usize> {
        let waiting = &mut *self.backlog.lock();
        let Some((session, count)) = waiting.file.insert(UnsavedFile::new(file, waits)).replay(&mut waiting.queue)?
        else {
            return Ok(0);
        };
        waiting.session = session;
        Ok(count)
    }
}

/// An engine that is dropped without a shutdown, as after a panic, still saves what it had queued.
impl Drop for Journal {
    fn drop(&mut self) {
        if !self.closed && self.backlog.lock().file.is_some() && !std::thread::panicking() {
            // There is no console to report to.
            let _ = self.close();
        }
    }
}
