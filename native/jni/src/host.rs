//! The engine's host. Its methods are in `generated.rs`, and the few that are more than an upcall in `by_hand.rs`.

use crate::frame::Frame;
use crate::generated::Upcall;
use crate::wire::{Decode, Encode, Malformed, Reader};

/// Carries one request to Java and brings back the reply, or the reason why there is none.
pub trait Transport {
    fn exchange(&mut self, request: &[u8]) -> Result<&[u8], String>;
}

/// The game, for the length of one downcall.
pub struct JavaHost<'a> {
    pub frame: Frame,
    /// `None` when the game must not be touched. Every upcall then has its default answer, which is no fault.
    transport: Option<&'a mut dyn Transport>,
    request: Vec<u8>,
    pub fault: Option<String>,
    /// Those that were logged without a transport.
    pub warnings: Vec<String>,
}

impl<'a> JavaHost<'a> {
    pub fn new(frame: Frame, transport: Option<&'a mut dyn Transport>) -> Self {
        Self { frame, transport, request: Vec::new(), fault: None, warnings: Vec::new() }
    }

    pub fn is_connected(&self) -> bool {
        self.transport.is_some()
    }

    /// Makes an upcall. One that fails gives the default answer and keeps its cause.
    pub fn call<T: Decode + Default>(&mut self, upcall: Upcall, arguments: impl Encode) -> T {
        self.try_call(upcall, arguments).unwrap_or_default()
    }

    /// The same, with `None` for one that fails.
    pub fn try_call<T: Decode>(&mut self, upcall: Upcall, arguments: impl Encode) -> Option<T> {
        self.request.clear();
        (upcall as u16, arguments).encode(&mut self.request);
        let answer = self.transport.as_mut()?.exchange(&self.request).and_then(|reply| {
            read_reply(Reader(reply)).unwrap_or_else(|Malformed| Err(format!("the answer to {upcall:?} is malformed")))
        });
        let keep = |cause: String| {
            #[cfg(feature = "testing")]
            crate::probe::panic_if_asked(&cause);
            self.fault.get_or_insert(cause);
        };
        answer.map_err(keep).ok()
    }
}

/// A reply is a flag, and then the answer or a stack trace.
fn read_reply<T: Decode>(mut reply: Reader<'_>) -> Result<Result<T, String>, Malformed> {
    Ok(if reply.read()? { Ok(reply.finish()?) } else { Err(reply.finish()?) })
}
