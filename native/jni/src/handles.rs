//! The table behind Java's handles, and the wall that stops panics.
//!
//! An engine cannot leave its thread, so each thread has its own table. A handle is a number that is never used twice
//! and never a pointer: one that is stale, made up or from another thread is simply not found.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicI64, Ordering};

use parking_lot::Once;

use crate::session::Session;

static NEXT_HANDLE: AtomicI64 = AtomicI64::new(1);

thread_local! {
    /// `None` while a call has taken the session out.
    static SESSIONS: RefCell<HashMap<i64, Option<Session>>> = RefCell::default();
    /// Where this thread last panicked.
    static PANIC_SITE: Cell<Option<String>> = const { Cell::new(None) };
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
    SESSIONS.with_borrow_mut(|sessions| sessions.insert(handle, Some(Session::default())));
    handle
}

/// Lends out a session. If `work` panics, the session is dropped and the handle is closed.
pub fn with<T>(handle: i64, work: impl FnOnce(&mut Session) -> Result<T, BridgeError>) -> Result<T, BridgeError> {
    let mut session = take(handle)?;
    match contain(|| work(&mut session)) {
        Ok(result) => {
            SESSIONS.with_borrow_mut(|sessions| sessions.insert(handle, Some(session)));
            result
        }
        Err(panic) => {
            // Dropped after the unwinding, during which a second panic would abort the process.
            let _ = discard(handle, session);
            Err(panic)
        }
    }
}

/// Drops a session.
pub fn close(handle: i64) -> Result<(), BridgeError> {
    discard(handle, take(handle)?)
}

fn take(handle: i64) -> Result<Session, BridgeError> {
    SESSIONS.with_borrow_mut(|sessions| {
        sessions.get_mut(&handle).ok_or(BridgeError::UnknownHandle)?.take().ok_or(BridgeError::Busy)
    })
}

fn discard(handle: i64, session: Session) -> Result<(), BridgeError> {
    SESSIONS.with_borrow_mut(|sessions| sessions.remove(&handle));
    contain(|| drop(session))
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
        let elsewhere = std::thread::spawn(move || with(handle, |_| Ok(()))).join().unwrap();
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
