//! The table behind Java's handles, and the wall that stops panics.
//!
//! A handle is a number that is never used twice and never a pointer: one that is stale or made up is simply not found.
//! Only the thread that opened it can use it, but for [`emergency_stop`].

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::thread::{self, ThreadId};
use std::time::Duration;

use once_cell::sync::Lazy;
use parking_lot::{Mutex, Once};
use petmind_engine::pets::storage::Backlog;

use crate::session::Session;

/// How long an emergency stop waits for a call to return, before it takes that call to be stuck.
const PATIENCE: Duration = Duration::from_secs(1);

static NEXT_HANDLE: AtomicI64 = AtomicI64::new(1);
static ENTRIES: Lazy<Mutex<HashMap<i64, Arc<Entry>>>> = Lazy::new(Mutex::default);

thread_local! {
    /// Where this thread last panicked.
    static PANIC_SITE: Cell<Option<String>> = const { Cell::new(None) };
}

struct Entry {
    owner: ThreadId,
    /// Whether the owner is inside a call, where waiting for the session would be waiting for itself.
    busy: AtomicBool,
    session: Mutex<Session>,
    /// What can still be saved while a stuck call holds the session.
    backlog: Mutex<Option<Backlog>>,
}

/// Why a downcall gives an exception.
#[derive(Debug, PartialEq, Eq)]
pub enum BridgeError {
    UnknownHandle,
    Busy,
    /// A start after the start, or anything else before it.
    OutOfOrder,
    Malformed,
    /// The buffers could not be reached.
    Channel(String),
    /// The session has been dropped.
    Panicked(String),
}

impl fmt::Display for BridgeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownHandle => f.write_str("the engine is closed, or belongs to another thread"),
            Self::Busy => f.write_str("the engine was called from inside one of its own calls"),
            Self::OutOfOrder => f.write_str("the engine must be started first, and only once"),
            Self::Malformed => f.write_str("the message to the engine is malformed"),
            Self::Channel(cause) | Self::Panicked(cause) => f.write_str(cause),
        }
    }
}

/// Makes an empty session on this thread.
pub fn open() -> i64 {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        // The hook belongs to this library's own copy of the standard library, so other plugins keep theirs.
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let _ = PANIC_SITE.try_with(|site| site.set(info.location().map(ToString::to_string)));
            print(info);
        }));
    });
    let handle = NEXT_HANDLE.fetch_add(1, Ordering::Relaxed);
    let (owner, busy) = (thread::current().id(), AtomicBool::new(false));
    let entry = Entry { owner, busy, session: Mutex::default(), backlog: Mutex::default() };
    ENTRIES.lock().insert(handle, Arc::new(entry));
    handle
}

/// Lends out a session. If `work` panics, the session is dropped and the handle is closed.
pub fn with<T>(handle: i64, work: impl FnOnce(&mut Session) -> Result<T, BridgeError>) -> Result<T, BridgeError> {
    let entry = enter(handle)?;
    let result = contain(|| {
        let mut session = entry.session.lock();
        let result = work(&mut session);
        *entry.backlog.lock() = session.backlog();
        result
    });
    entry.busy.store(false, Ordering::Relaxed);
    // Dropped after the unwinding, during which a second panic would abort the process.
    result.inspect_err(|_| drop(discard(handle, &entry)))?
}

/// Drops a session.
pub fn close(handle: i64) -> Result<(), BridgeError> {
    discard(handle, &*enter(handle)?)
}

/// Saves from any thread, with no call to the host, and gives the warnings for the console. An engine that is between
/// two calls is shut down. One that is stuck in a call is left as it is, and its waiting changes are set aside.
pub fn emergency_stop(handle: i64) -> Result<Vec<String>, BridgeError> {
    let Some(entry) = ENTRIES.lock().get(&handle).cloned() else { return Ok(Vec::new()) };
    if let Some(mut session) = entry.session.try_lock_for(PATIENCE) {
        // After a panic the engine is dropped at once, so that its owner cannot meet it half stopped.
        return contain(|| session.stop_without_host())
            .inspect_err(|_| drop(contain(|| *session = Session::default())));
    }
    let backlog = entry.backlog.lock().clone();
    let outcome = match contain(|| backlog.map_or(Ok(0), |backlog| backlog.set_aside()))? {
        Ok(0) => "No change was waiting to be saved".to_owned(),
        Ok(count) => format!("{count} changes are in unsaved.json, and will be saved at the next start"),
        Err(cause) => format!("The last changes may be lost, because unsaved.json cannot be written: {cause}"),
    };
    Ok(vec![format!("The server is stuck inside a call from PetMind: see the thread dump. {outcome}.")])
}

fn enter(handle: i64) -> Result<Arc<Entry>, BridgeError> {
    let entry = ENTRIES.lock().get(&handle).cloned();
    let entry = entry.filter(|entry| entry.owner == thread::current().id()).ok_or(BridgeError::UnknownHandle)?;
    if entry.busy.swap(true, Ordering::Relaxed) { Err(BridgeError::Busy) } else { Ok(entry) }
}

fn discard(handle: i64, entry: &Entry) -> Result<(), BridgeError> {
    ENTRIES.lock().remove(&handle);
    contain(|| drop(std::mem::take(&mut *entry.session.lock())))
}

fn contain<T>(work: impl FnOnce() -> T) -> Result<T, BridgeError> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        let site = PANIC_SITE.take().unwrap_or_else(|| "an unknown place".into());
        BridgeError::Panicked(format!("{} (at {site})", text.unwrap_or("a panic without a message")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handle_works_only_on_its_thread_and_until_it_is_closed() {
        let handle = open();
        let elsewhere = thread::spawn(move || with(handle, |_| Ok(()))).join().unwrap();
        assert_eq!(elsewhere, Err(BridgeError::UnknownHandle));
        assert_eq!(close(handle), Ok(()));
        assert_eq!(close(handle), Err(BridgeError::UnknownHandle));
    }

    #[test]
    fn a_session_in_use_can_be_neither_entered_nor_closed() {
        let handle = open();
        let inside = with(handle, |_| Ok((with(handle, |_| Ok(())), close(handle))));
        assert_eq!(inside, Ok((Err(BridgeError::Busy), Err(BridgeError::Busy))));
        assert_eq!(close(handle), Ok(()));
    }

    #[test]
    fn a_panic_names_its_place_and_closes_the_handle() {
        let handle = open();
        let Err(BridgeError::Panicked(text)) = with::<()>(handle, |_| panic!("broken")) else { panic!("no panic") };
        assert!(text.starts_with("broken (at ") && text.contains("handles.rs"), "{text}");
        assert_eq!(close(handle), Err(BridgeError::UnknownHandle));
    }
}
