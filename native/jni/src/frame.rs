//! What crosses in bulk: the snapshots that come with every downcall, and the motions that go back with its reply.

use petmind_engine::world::{Body, BodyId, DVec3, Facing, Player, WorldState};

use crate::wire::{Decode, Encode, Malformed, Reader};

/// The game at the start of a downcall.
#[derive(Debug, Default)]
pub struct Frame {
    pub worlds: Vec<WorldState>,
    pub players: Vec<Player>,
    slots: Vec<Slot>,
}

/// One body, and what it is to do when the call returns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    pub body: Option<Body>,
    pub velocity: Option<DVec3>,
    pub facing: Option<Facing>,
}

impl Frame {
    /// Reads a frame into the memory of this one, which is still in the processor's caches.
    pub fn read(&mut self, input: &mut Reader<'_>) -> Result<(), Malformed> {
        (self.worlds, self.players) = (input.read()?, input.read()?);
        input.read_list(&mut self.slots)
    }

    /// The engine goes through the bodies in order, so a later one is fetched meanwhile.
    pub fn body(&self, id: BodyId) -> Option<Body> {
        let later = self.slots.as_ptr().wrapping_add(id.0 as usize + 3).cast::<u8>();
        for offset in (0..size_of::<Slot>()).step_by(64) {
            branches::prefetch_read_data::<u8, 0>(later.wrapping_add(offset));
        }
        self.slots.get(id.0 as usize)?.body
    }

    /// The slot of a body that is in the world.
    pub fn occupied(&mut self, id: BodyId) -> Option<&mut Slot> {
        self.slots.get_mut(id.0 as usize).filter(|slot| slot.body.is_some())
    }

    /// Gives a slot to a new body or to none, and forgets the motion of the one before.
    pub fn replace(&mut self, id: BodyId, body: Option<Body>) {
        let index = id.0 as usize;
        if self.slots.len() <= index {
            self.slots.resize(index + 1, Slot::default());
        }
        self.slots[index] = Slot { body, ..Slot::default() };
    }

    /// Writes a velocity and a facing, each optional, for every slot.
    pub fn encode_motions(&self, out: &mut Vec<u8>) {
        out.reserve(self.slots.len() * size_of::<(Option<DVec3>, Option<Facing>)>());
        (self.slots.len() as u32).encode(out);
        self.slots.iter().for_each(|slot| (slot.velocity, slot.facing).encode(out));
    }
}

impl Decode for Slot {
    #[inline(always)]
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(Self { body: input.read()?, ..Self::default() })
    }
}
