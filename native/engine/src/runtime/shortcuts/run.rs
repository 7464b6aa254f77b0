//! Running a shortcut.

use super::ops::{
    Blame, EntityRead, Expected, MethodCall, Number, Op, Question, Sense, Shortcut, Slot, Store, Stored, Test,
};
use crate::lua::{Failure, Held};
use crate::observe::MemoryValue;
use crate::runtime::api::{Answer, Cx, Fact, find_entity, nearest_player};
use crate::runtime::callbacks::{Registers, Seen};
use crate::world::{DVec3, Location, Uuid};

/// How a shortcut ended.
pub enum Ending<'a> {
    /// `None` stands for the number in the first slot.
    Returned(Option<&'a Held>),
    /// Nothing was changed, and Lua is to run the callback.
    HandedOver,
    /// The host failed.
    Failed(Box<Failure>),
}

impl Expected {
    fn fits(self, seen: Seen) -> bool {
        match self {
            Self::Anything => !matches!(seen, Seen::Unknown),
            Self::Number => matches!(seen, Seen::Number(_)),
        }
    }
}

impl Shortcut {
    /// A number that follows `c` is in the first slot.
    pub fn run(&self, cx: &mut Cx<'_>, slots: &mut Registers, seen: &[Seen]) -> Ending<'_> {
        if !self.expected.iter().all(|&(watch, expected)| expected.fits(seen[usize::from(watch)])) {
            return Ending::HandedOver;
        }
        let random = cx.pet.random.get_seed();
        cx.forget_entities();
        let ending = self.follow(cx, slots, seen);
        if matches!(ending, Ending::HandedOver) {
            cx.pet.random.seed(random);
        }
        ending
    }

    #[inline(always)]
    fn follow(&self, cx: &mut Cx<'_>, slots: &mut Registers, seen: &[Seen]) -> Ending<'_> {
        let mut next = 0;
        loop {
            next += 1;
            match &self.ops[next - 1] {
                Op::Read(read, to) => slots.put(*to, [read(cx)]),
                Op::Add(a, b, to) => slots.put(*to, [slots.get(*a) + slots.get(*b)]),
                Op::Subtract(a, b, to) => slots.put(*to, [slots.get(*a) - slots.get(*b)]),
                Op::Multiply(a, b, to) => slots.put(*to, [slots.get(*a) * slots.get(*b)]),
                Op::Compute(compute, a, b, to) => slots.put(*to, [compute(slots.get(*a), slots.get(*b))]),
                Op::Random(to) => slots.put(*to, [cx.pet.random.f64()]),
                Op::RandomWhole(low, high, to) => slots.put(*to, [cx.pet.random.i64(*low..=*high) as f64]),
                Op::Expect(watch, expected) if expected.fits(seen[usize::from(*watch)]) => {}
                Op::Load(watch, to) => match seen[usize::from(*watch)] {
                    Seen::Number(number) => slots.put(*to, [number]),
                    _ => return Ending::HandedOver,
                },
                Op::Require(finite) if finite.iter().all(|&slot| slots.get(Number::In(slot)).is_finite()) => {}
                Op::Expect(..) | Op::Require(_) | Op::HandOver => return Ending::HandedOver,
                Op::Store(store) => store.make(cx, slots),
                Op::Call(call) => {
                    if let Err(ending) = call.make(cx, slots) {
                        return ending;
                    }
                }
                Op::Fork { question, otherwise } => match question.ask(cx, slots, seen) {
                    Ok(true) => {}
                    Ok(false) => next = usize::from(*otherwise),
                    Err(ending) => return ending,
                },
                Op::Return(result) => return Ending::Returned(Some(result)),
                Op::ReturnNumber(number) => {
                    slots.put(0, [slots.get(*number)]);
                    return Ending::Returned(None);
                }
            }
        }
    }
}

impl Question {
    #[inline(always)]
    fn ask(&self, cx: &mut Cx<'_>, slots: &mut Registers, seen: &[Seen]) -> Result<bool, Ending<'static>> {
        Ok(match self {
            Self::Compare(compare, a, b) => compare(slots.get(*a), slots.get(*b)),
            Self::Flag(read) => read(cx),
            Self::Place(read, to) => read(cx).map(|place| slots.put_place(*to, place)).is_some(),
            Self::Contains(memory) => cx.pet.memories.get(*memory).is_some(),
            Self::IsTrue(memory) => matches!(cx.pet.memories.get(*memory), Some(MemoryValue::Boolean(true))),
            Self::Recall(memory, to) => {
                match cx.pet.memories.get(*memory) {
                    None => return Ok(false),
                    Some(MemoryValue::Number(number)) => slots.put(*to, [*number]),
                    Some(MemoryValue::Text(text)) => {
                        // One that was stored in another spelling is not equal to the same id from the API.
                        let is_usual =
                            text.len() == 36 && !text.bytes().fold(false, |any, byte| any | byte.is_ascii_uppercase());
                        slots.put_uuid(*to, Uuid::try_parse(text).ok().filter(|_| is_usual).ok_or(Ending::HandedOver)?);
                    }
                    Some(_) => {
                        let world = cx.pet.world();
                        let at = cx.pet.memories.nearby(*memory, || cx.shared.world_name(cx.host, world));
                        slots.put(*to, at.ok_or(Ending::HandedOver)?.to_array());
                    }
                }
                true
            }
            Self::Seen(watch, test) => match (seen[usize::from(*watch)], test) {
                (seen, Test::Truthy) => !matches!(seen, Seen::Nil | Seen::Flag(false)),
                (seen, Test::Nil) => matches!(seen, Seen::Nil),
                (seen, Test::Is(wanted)) => matches!(seen, Seen::Flag(flag) if flag == *wanted),
            },
            Self::Who(read, to) => read(cx).map(|id| slots.put_uuid(*to, id)).is_some(),
            Self::Same(a, b) => slots.uuid(*a) == slots.uuid(*b),
            Self::Entity(read) => read.make(cx, slots)?,
            Self::Call(call) => call.make(cx, slots)?,
        })
    }
}

impl EntityRead {
    fn make(&self, cx: &mut Cx<'_>, slots: &mut Registers) -> Result<bool, Ending<'static>> {
        let (id, to) = (Some(slots.uuid(self.entity)), self.answer);
        let yes = match &self.sense {
            Sense::Fact(Fact::Flag(read)) => read(cx, id),
            Sense::Fact(Fact::Number(read)) => read(cx, id).map(|number| slots.put(to, [number])).is_some(),
            Sense::Fact(Fact::Place(read)) => match read(cx, id) {
                Some(place) if place.world != cx.pet.world() => return Err(Ending::HandedOver),
                place => place.map(|place| slots.put_place(to, place)).is_some(),
            },
            Sense::Exists => cx.entity(id).is_some(),
            Sense::IsKind(kind) => cx.entity(id).is_some_and(|entity| entity.kind.as_bytes() == &**kind),
            Sense::Entity => find_entity(cx, id).map(|id| slots.put_uuid(to, id)).is_some(),
            Sense::NearestPlayer(range) => nearest_player(cx, *range).map(|id| slots.put_uuid(to, id)).is_some(),
            Sense::Nearby(search) => search.finds_any(cx),
        };
        self.blame.check(cx, slots).map(|()| yes)
    }
}

impl MethodCall {
    #[inline(always)]
    fn make(&self, cx: &mut Cx<'_>, slots: &mut Registers) -> Result<bool, Ending<'static>> {
        let answer = self.method.run(cx, Some(slots.vector(self.point)), slots.vector(self.numbers).to_array());
        self.blame.check(cx, slots)?;
        match answer {
            Answer::Nil | Answer::Flag(false) => return Ok(false),
            Answer::Flag(true) => {}
            Answer::Number(number) => slots.put(self.answer, [number]),
            Answer::Point(at) => slots.put(self.answer, at.to_array()),
        }
        Ok(true)
    }
}

impl Blame {
    #[inline(always)]
    fn check(&self, cx: &mut Cx<'_>, slots: &Registers) -> Result<(), Ending<'static>> {
        cx.host.take_fault().map_or(Ok(()), |cause| Err(self.fail(cx, slots, &cause)))
    }

    #[cold]
    fn fail(&self, cx: &mut Cx<'_>, slots: &Registers, cause: &str) -> Ending<'static> {
        self.put_off.iter().for_each(|store| store.make(cx, slots));
        Ending::Failed(Failure::error(self.line, format!("{}{}", self.place, cx.blame(&self.name, cause))).into())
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

    fn uuid(&self, first: Slot) -> Uuid {
        Uuid::from_u64_pair(self.0[usize::from(first)].to_bits(), self.0[usize::from(first) + 1].to_bits())
    }

    fn put_uuid(&mut self, first: Slot, id: Uuid) {
        self.put(first, <[u64; 2]>::from(id.as_u64_pair()).map(f64::from_bits));
    }

    fn put_place(&mut self, first: Slot, Location { at, facing, .. }: Location) {
        self.put(first, [at.x, at.y, at.z, facing.yaw.into(), facing.pitch.into()]);
    }

    fn put<const N: usize>(&mut self, first: Slot, numbers: [f64; N]) {
        self.0[usize::from(first)..][..N].copy_from_slice(&numbers);
    }
}
