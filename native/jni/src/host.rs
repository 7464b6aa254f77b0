//! The engine's host. Its methods are in `generated.rs`, and the few that are more than an upcall in `by_hand.rs`.

use std::rc::Rc;

use petmind_engine::world::{Entity, Uuid};
use rustc_hash::FxHashMap;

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
    /// Those that have been read since the last upcall that could change one. Nothing else runs on the server meanwhile.
    pub entities: FxHashMap<Uuid, Rc<Entity>>,
    pub fault: Option<String>,
    /// Those that were logged without a transport.
    pub warnings: Vec<String>,
}

impl<'a> JavaHost<'a> {
    pub fn new(frame: Frame, transport: Option<&'a mut dyn Transport>) -> Self {
        Self {
            frame,
            transport,
            request: Vec::new(),
            entities: FxHashMap::default(),
            fault: None,
            warnings: Vec::new(),
        }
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
        if !only_reads(upcall) {
            self.entities.clear();
        }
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

/// The frequent upcalls that change nothing, and fire no event on which another plugin could.
fn only_reads(upcall: Upcall) -> bool {
    use Upcall::*;
    matches!(upcall, Entity | NearbyEntities | NearbyEnemies | Velocity | Potion)
        || matches!(upcall, ShapedBlock | BlockColumn | IsAir | Shape | BlockName | Section | Surface | ChunkTicks)
}

/// A reply is a flag, and then the answer or a stack trace.
fn read_reply<T: Decode>(mut reply: Reader<'_>) -> Result<Result<T, String>, Malformed> {
    Ok(if reply.read()? { Ok(reply.finish()?) } else { Err(reply.finish()?) })
}

#[cfg(test)]
mod tests {
    use petmind_engine::world::{Entities, EntityAction};

    use super::*;

    /// Answers for an entity whose every field is zero or empty, and with a no to anything else.
    struct Counting {
        reads: u32,
        reply: Vec<u8>,
    }

    impl Transport for Counting {
        fn exchange(&mut self, request: &[u8]) -> Result<&[u8], String> {
            self.reply = vec![1, 0];
            if Reader(request).read::<u16>().is_ok_and(|upcall| upcall == Upcall::Entity as u16) {
                self.reads += 1;
                let mut zeros = Reader(&[0; 512]);
                assert!(zeros.read::<Entity>().is_ok());
                self.reply = [vec![1, 1], vec![0; 512 - zeros.0.len()]].concat();
            }
            Ok(&self.reply)
        }
    }

    #[test]
    fn an_entity_is_fetched_again_only_after_something_was_done() {
        let mut transport = Counting { reads: 0, reply: Vec::new() };
        let (mut host, id) = (JavaHost::new(Frame::default(), Some(&mut transport)), Uuid::from_u128(1));
        let first = host.shared_entity(id).unwrap();
        host.velocity(id);
        assert!(Rc::ptr_eq(&first, &host.shared_entity(id).unwrap()));
        host.act(id, EntityAction::Heal(1.0));
        assert!(!Rc::ptr_eq(&first, &host.shared_entity(id).unwrap()));
        assert_eq!((host.fault, transport.reads), (None, 2));
    }
}
