//! What the store has not taken yet, where a second thread can reach it.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};

use super::queue::Queue;
use super::unsaved::UnsavedFile;
use crate::world::Uuid;

/// How long another thread waits for the lock, which is held over a write to the disk but never over a host call.
const PATIENCE: Duration = Duration::from_secs(10);

/// An engine's waiting changes. A host that has to stop while the engine's thread is stuck can still keep them.
#[derive(Clone)]
pub struct Backlog(Arc<Mutex<Waiting>>);

pub(super) struct Waiting {
    pub session: Uuid,
    pub queue: Queue,
    pub file: Option<UnsavedFile>,
}

impl Backlog {
    pub(super) fn new(session: Uuid) -> Self {
        Self(Arc::new(Mutex::new(Waiting { session, queue: Queue::default(), file: None })))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock()
    }

    /// Writes the changes to `unsaved.json`, for the next start, and gives their number. The engine can carry on.
    pub fn set_aside(&self) -> io::Result<usize> {
        let Waiting { session, queue, file } = &mut *self.0.try_lock_for(PATIENCE).ok_or(io::ErrorKind::TimedOut)?;
        file.as_mut().map_or(Ok(0), |file| file.write_now(queue, *session))
    }
}
