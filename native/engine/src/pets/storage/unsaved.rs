//! `unsaved.json`: the changes that the store has not taken, kept on disk through an outage and a shutdown.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::Request;
use super::queue::{Mark, Queue};
use crate::pets::settings::files;
use crate::world::Uuid;

/// The least time between two writes.
const PAUSE_TICKS: u64 = 20;
/// The whole file is written each time, so the pause is a tick longer for each so many requests.
const REQUESTS_PER_TICK: u64 = 100;

#[derive(Serialize, Deserialize)]
struct Contents<R> {
    session: Uuid,
    requests: Vec<R>,
}

pub(super) struct UnsavedFile {
    path: PathBuf,
    /// Whether a tick waits for the disk, so that a seeded run repeats exactly.
    waits: bool,
    /// While the file may be there, the end of the requests that it holds.
    filed: Option<Mark>,
    /// The queue's [`Queue::edits`] at the last write that did not fail.
    edits: Option<u64>,
    write_at: u64,
    writer: Option<JoinHandle<io::Result<()>>>,
    failing: bool,
}

impl UnsavedFile {
    pub fn new(path: &Path, waits: bool) -> Self {
        Self { path: path.to_owned(), waits, filed: None, edits: None, write_at: 0, writer: None, failing: false }
    }

    /// Queues what the file holds. Gives its session and the number of requests, or `None` when there is no file.
    pub fn replay(&mut self, queue: &mut Queue) -> io::Result<Option<(Uuid, usize)>> {
        let Contents { session, requests } = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => serde_json::from_slice(&bytes?)?,
        };
        let count = requests.len();
        requests.into_iter().for_each(|request| queue.push(request));
        (self.filed, self.edits) = (Some(queue.end()), Some(queue.edits()));
        Ok(Some((session, count)))
    }

    /// Keeps the file in step with the queue, from the start of an `outage` until the store has taken all that it
    /// holds. Writes on another thread, and gives the first of a run of failures.
    pub fn follow(&mut self, queue: &Queue, session: Uuid, tick: u64, outage: bool) -> Option<io::Error> {
        if let Some(writer) = &self.writer {
            return if writer.is_finished() { self.finish() } else { None };
        }
        if self.filed.is_some_and(|mark| queue.has_passed(mark)) {
            self.delete();
        }
        if !(outage || self.filed.is_some()) || tick < self.write_at || self.edits == Some(queue.edits()) {
            return None;
        }
        let changes: Vec<_> = queue.changes().cloned().collect();
        self.edits = Some(queue.edits());
        if changes.is_empty() {
            self.delete();
            return None;
        }
        self.filed = Some(queue.end());
        self.write_at = tick + PAUSE_TICKS + changes.len() as u64 / REQUESTS_PER_TICK;
        let path = self.path.clone();
        match thread::Builder::new().name("PetMind unsaved".to_owned()).spawn(move || write(&path, session, &changes)) {
            Ok(writer) => self.writer = Some(writer),
            Err(error) => return self.note(Err(error)),
        }
        if self.waits { self.finish() } else { None }
    }

    /// Ends the pause. What the store has taken should leave the file soon: after a crash it would be done again.
    pub fn hurry(&mut self) {
        self.write_at = 0;
    }

    /// Writes the waiting changes before it returns, and gives their number.
    pub fn write_now(&mut self, queue: &Queue, session: Uuid) -> io::Result<usize> {
        self.finish();
        let changes: Vec<_> = queue.changes().cloned().collect();
        if changes.is_empty() {
            self.delete();
        } else {
            write(&self.path, session, &changes)?;
            self.filed = Some(queue.end());
        }
        Ok(changes.len())
    }

    fn finish(&mut self) -> Option<io::Error> {
        let outcome = self.writer.take()?.join();
        self.note(outcome.unwrap_or_else(|_| Err(io::Error::other("its thread panicked"))))
    }

    fn note(&mut self, outcome: io::Result<()>) -> Option<io::Error> {
        let failed_before = std::mem::replace(&mut self.failing, outcome.is_err());
        self.edits = self.edits.filter(|_| outcome.is_ok());
        outcome.err().filter(|_| !failed_before)
    }

    fn delete(&mut self) {
        if self.filed.take().is_some() {
            // If this fails the next start replays it, and finds its saves made.
            let _ = fs::remove_file(&self.path);
            self.edits = None;
        }
    }
}

/// The thread must not outlive the library that it runs in.
impl Drop for UnsavedFile {
    fn drop(&mut self) {
        self.finish();
    }
}

fn write(path: &Path, session: Uuid, changes: &[Arc<Request>]) -> io::Result<()> {
    let requests = changes.iter().map(Arc::as_ref).collect();
    files::replace(path, &serde_json::to_string(&Contents { session, requests })?)
}
