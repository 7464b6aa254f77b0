//! Running a shortcut.

use super::ops::{MethodCall, Number, Op, Question, Shortcut, Slot, Store, Stored};
use crate::lua::Failure;
use crate::observe::MemoryValue;
use crate::runtime::api::{Answer, Cx};
use crate::runtime::callbacks::Registers;
use crate::world::DVec3;

/// How a shortcut ended.
pub enum Ending {
    /// With whether the result counts as true.
    Returned(bool),
    /// Nothing was changed, and Lua is to run the callback.
    HandedOver,
    /// The host failed.
    Failed(Box<Failure>),
}

impl Shortcut {
    pub fn run(&self, cx: &mut Cx<'_>, slots: &mut Registers) -> Ending {
        let random = cx.pet.random.get_seed();
        let ending = self.follow(cx, slots);
        if matches!(ending, Ending::HandedOver) {
            cx.pet.random.seed(random);
        }
        ending
    }

    fn follow(&self, cx: &mut Cx<'_>, slots: &mut Registers) -> Ending {
        let mut next = 0;
        loop {
            next += 1;
            match &self.0[next - 1] {
                Op::Read(read, to) => slots.put(*to, [read(cx)]),
                Op::Compute(compute, a, b, to) => slots.put(*to, [compute(slots.get(*a), slots.get(*b))]),
                Op::Random(to) => slots.put(*to, [cx.pet.random.f64()]),
                Op::Require(finite) if finite.iter().all(|&slot| slots.get(Number::In(slot)).is_finite()) => {}
                Op::Require(_) | Op::HandOver => return Ending::HandedOver,
                Op::Store(store) => store.make(cx, slots),
                Op::Call(call) => {
                    if let Err(ending) = call.make(cx, slots) {
                        return ending;
                    }
                }
                Op::Fork { question, otherwise } => match question.ask(cx, slots) {
                    Ok(true) => {}
                    Ok(false) => next = usize::from(*otherwise),
                    Err(ending) => return ending,
                },
                Op::Return(holds) => return Ending::Returned(*holds),
            }
        }
    }
}

impl Question {
    fn ask(&self, cx: &mut Cx<'_>, slots: &mut Registers) -> Result<bool, Ending> {
        Ok(match self {
            Self::Compare(compare, a, b) => compare(slots.get(*a), slots.get(*b)),
            Self::Flag(read) => read(cx),
            Self::Place(read, to) => {
                let Some(place) = read(cx) else { return Ok(false) };
                slots
                    .put(*to, [place.at.x, place.at.y, place.at.z, place.facing.yaw.into(), place.facing.pitch.into()]);
                true
            }
            Self::Contains(memory) => cx.pet.memories.get(*memory).is_some(),
            Self::IsTrue(memory) => matches!(cx.pet.memories.get(*memory), Some(MemoryValue::Boolean(true))),
            Self::Recall(memory, to) => {
                match cx.pet.memories.get(*memory) {
                    None => return Ok(false),
                    Some(MemoryValue::Number(number)) => slots.put(*to, [*number]),
                    Some(_) => {
                        let world = cx.pet.world();
                        let at = cx.pet.memories.nearby(*memory, || cx.shared.world_name(cx.host, world));
                        slots.put(*to, at.ok_or(Ending::HandedOver)?.to_array());
                    }
                }
                true
            }
            Self::Call(call) => call.make(cx, slots)?,
        })
    }
}

impl MethodCall {
    #[inline(always)]
    fn make(&self, cx: &mut Cx<'_>, slots: &mut Registers) -> Result<bool, Ending> {
        let answer = self.method.run(cx, Some(slots.vector(self.point)), slots.vector(self.numbers).to_array());
        if let Some(cause) = cx.host.take_fault() {
            return Err(self.fail(cx, slots, &cause));
        }
        match answer {
            Answer::Nil | Answer::Flag(false) => return Ok(false),
            Answer::Flag(true) => {}
            Answer::Number(number) => slots.put(self.answer, [number]),
            Answer::Point(at) => slots.put(self.answer, at.to_array()),
        }
        Ok(true)
    }

    #[cold]
    fn fail(&self, cx: &mut Cx<'_>, slots: &Registers, cause: &str) -> Ending {
        self.put_off.iter().for_each(|store| store.make(cx, slots));
        Ending::Failed(Failure::error(Some(self.line), cx.blame(&self.name, cause)).into())
    }
}

impl Store {
    #[inline(never)]
    fn make(&self, cx: &mut Cx<'_>, slots: &Registers) {
        let value = match self.value {
            Stored::Nothing => None,
            Stored::Flag(flag) => Some(MemoryValue::Boolean(flag)),
            Stored::Integer(number) => Some(MemoryValue::integer(slots.get(number))),
            Stored::Number(number) => Some(MemoryValue::Number(slots.get(number))),
            Stored::Position(at) => {
                Some(MemoryValue::Position { world: cx.world_name().to_owned(), at: slots.vector(at) })
            }
        };
        cx.remember(self.memory, value, self.ttl.map(|ttl| slots.get(ttl) as u32));
    }
}

impl Registers {
    fn get(&self, number: Number) -> f64 {
        match number {
            Number::Fixed(number) => number,
            Number::In(slot) => self.0[usize::from(slot)],
        }
    }

    fn vector(&self, [x, y, z]: [Number; 3]) -> DVec3 {
        DVec3::new(self.get(x), self.get(y), self.get(z))
    }

    fn put<const N: usize>(&mut self, first: Slot, numbers: [f64; N]) {
        self.0[usize::from(first)..][..N].copy_from_slice(&numbers);
    }
}
