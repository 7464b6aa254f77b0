//! The thread that does a store's jobs, so that the server's own never waits for a disk or a network.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parking_lot::Mutex;
use petmind_model::storage::{Database, Job, Reply, Store, StoreError};

use crate::link::Link;
use crate::sql::StoreResult;

/// The threads of dropped stores that were in the middle of a job.
static STRAGGLERS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// Waits until the thread of every dropped store has ended. Call it before this code is unloaded.
pub fn wait_for_threads() {
    let threads = std::mem::take(&mut *STRAGGLERS.lock());
    for thread in threads {
        let _ = thread.join();
    }
}

enum Order {
    Work(Job),
    Reload(Database),
}

pub struct Worker {
    shared: bool,
    jobs: Option<Sender<Order>>,
    outcomes: Receiver<StoreResult<Vec<Reply>>>,
    thread: Option<JoinHandle<()>>,
    busy: bool,
}

impl Worker {
    pub fn start(mut link: Link) -> Self {
        let ((jobs, inbox), (outbox, outcomes)) = (channel(), channel());
        let shared = link.is_shared();
        let thread = thread::Builder::new().name("PetMind storage".to_owned()).spawn(move || {
            for order in inbox {
                let job = match order {
                    Order::Work(job) => job,
                    Order::Reload(database) => {
                        link.reload(database);
                        continue;
                    }
                };
                let outcome = catch_unwind(AssertUnwindSafe(|| link.work(&job)));
                let outcome = outcome.unwrap_or_else(|_| Err(StoreError("the database driver panicked".to_owned())));
                if outbox.send(outcome).is_err() {
                    break;
                }
            }
        });
        Self { shared, jobs: Some(jobs), outcomes, thread: thread.ok(), busy: false }
    }
}

impl Store for Worker {
    fn is_shared(&self) -> bool {
        self.shared
    }

    fn submit(&mut self, job: Job) {
        // Without a thread the job is dropped, and `outcome` says so.
        self.busy = self.jobs.as_ref().is_some_and(|jobs| jobs.send(Order::Work(job)).is_ok());
    }

    fn outcome(&mut self, patience: Duration) -> Option<StoreResult<Vec<Reply>>> {
        let outcome = match self.outcomes.recv_timeout(patience) {
            Ok(outcome) => outcome,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => Err(StoreError("its thread could not be started".to_owned())),
        };
        self.busy = false;
        Some(outcome)
    }

    fn reload(&mut self, database: &Database) {
        if let Some(jobs) = &self.jobs {
            // Without a thread, the next job says so.
            let _ = jobs.send(Order::Reload(database.clone()));
        }
    }
}

/// Waits for the thread to close the database, unless it is stuck in a job. Then it ends by itself when that does.
impl Drop for Worker {
    fn drop(&mut self) {
        self.jobs = None;
        let Some(thread) = self.thread.take() else { return };
        if self.busy {
            let mut stragglers = STRAGGLERS.lock();
            for ended in stragglers.extract_if(.., |thread| thread.is_finished()) {
                let _ = ended.join();
            }
            stragglers.push(thread);
        } else {
            let _ = thread.join();
        }
    }
}
