//! The requests that the store has not taken yet: in order, with repeats merged, and each found without a search.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Keeper, Request};
use crate::world::{PetId, Uuid};

/// The most requests in one transaction.
const BATCH: usize = 500;
/// A batch also ends once its records are this long together, so that sending them does not keep the lock for long.
const BATCH_BYTES: usize = 4 << 20;

/// Of two requests on one subject, the later does the work of both.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Owned(PetId),
    Wild(PetId),
    Discard(PetId),
    Gift(PetId),
    Hold(Uuid),
    Fetch(Uuid),
    Release(Uuid),
    Beat,
    Sweep,
}

impl Subject {
    fn of(request: &Request) -> Option<Self> {
        Some(match request {
            Request::Save(row) if matches!(row.keeper, Keeper::Wild(_)) => Self::Wild(row.id),
            Request::Save(row) => Self::Owned(row.id),
            Request::Forget(pet) => Self::Wild(*pet),
            Request::Discard(pet) => Self::Discard(*pet),
            Request::Give { gift, .. } => Self::Gift(gift.pet.id),
            Request::Hold { player, .. } => Self::Hold(*player),
            Request::Fetch(player) => Self::Fetch(*player),
            Request::Release(player) => Self::Release(*player),
            Request::Beat { .. } => Self::Beat,
            Request::Sweep => Self::Sweep,
            Request::LoadWild | Request::List { .. } | Request::Amend { .. } | Request::Leave => return None,
        })
    }
}

/// A place in the queue. The requests that were pushed earlier are before it.
pub(super) type Mark = u64;

#[derive(Default)]
pub(super) struct Queue {
    /// Shared with the thread that writes them to a file.
    requests: BTreeMap<Mark, Arc<Request>>,
    /// The latest request on each subject.
    latest: FxHashMap<Subject, Mark>,
    /// The requests before this are with the store, and must not change.
    sent: Mark,
    end: Mark,
    edits: u64,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.requests.len()
    }

    pub fn end(&self) -> Mark {
        self.end
    }

    /// Whether the store has taken everything before a mark.
    pub fn has_passed(&self, mark: Mark) -> bool {
        self.requests.range(..mark).next().is_none()
    }

    /// Goes up whenever [`Queue::changes`] would give something else.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    pub fn changes(&self) -> impl Iterator<Item = &Arc<Request>> {
        self.requests.values().filter(|request| request.is_change())
    }

    /// Whether a pet is on its way out, so that rows read before that must not bring it back.
    pub fn is_discarding(&self, pet: PetId) -> bool {
        let wild = self.latest.get(&Subject::Wild(pet)).and_then(|mark| self.requests.get(mark));
        self.latest.contains_key(&Subject::Discard(pet)) || matches!(wild.map(Arc::as_ref), Some(Request::Forget(_)))
    }

    pub fn push(&mut self, request: Request) {
        if let Request::Release(player) = request
            && let Some(mark) = self.unsent(Subject::Hold(player))
        {
            self.remove(mark);
        }
        let subject = Subject::of(&request);
        let mark = subject.and_then(|subject| self.unsent(subject)).unwrap_or(self.end);
        self.end = self.end.max(mark + 1);
        self.latest.extend(subject.map(|subject| (subject, mark)));
        self.edits += u64::from(request.is_change());
        self.requests.insert(mark, Arc::new(request));
    }

    /// The next batch, which stays in the queue until it is settled.
    ///
    /// A batch ends with an admin's removal or restore. Applied again after a lost reply, that would otherwise reach
    /// the pets of the requests behind it.
    pub fn send(&mut self) -> Vec<Request> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        for (mark, request) in self.requests.iter().take(BATCH) {
            self.sent = mark + 1;
            batch.push(Request::clone(request));
            if let Request::Save(row) = &**request {
                bytes += row.data.len();
            }
            if bytes >= BATCH_BYTES || matches!(**request, Request::Amend { .. }) {
                break;
            }
        }
        batch
    }

    /// Drops the batch that was sent if the store has `taken` it, and otherwise lets it wait again.
    pub fn settle(&mut self, taken: bool) {
        let sent = std::mem::take(&mut self.sent);
        while let Some((&mark, _)) = self.requests.range(..sent).next().filter(|_| taken) {
            self.remove(mark);
        }
    }

    fn unsent(&self, subject: Subject) -> Option<Mark> {
        self.latest.get(&subject).copied().filter(|mark| *mark >= self.sent)
    }

    fn remove(&mut self, mark: Mark) {
        let Some(request) = self.requests.remove(&mark) else { return };
        self.edits += u64::from(request.is_change());
        if let Some(subject) = Subject::of(&request).filter(|subject| self.latest.get(subject) == Some(&mark)) {
            self.latest.remove(&subject);
        }
    }
}
