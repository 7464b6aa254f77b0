//! What a shortcut is made of.

use super::watch::Watch;
use crate::lua::Held;
use crate::runtime::api::{Cx, Fact, Nearby, Plain};
use crate::world::{Location, Uuid};

/// A place for one number while a shortcut runs. On any one path it is written once. A UUID takes two.
pub type Slot = u8;

#[derive(Clone, Copy)]
pub enum Number {
    Fixed(f64),
    In(Slot),
}

/// A callback, as a tree laid out in a row: a fork goes on with the next op, or else with the one at `otherwise`.
pub struct Shortcut {
    pub(super) ops: Box<[Op]>,
    /// It reads watched values.
    pub(super) watches: bool,
    /// What those must be for it to begin at all.
    pub(super) expected: Box<[(Watch, Expected)]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    /// Any value that could be read without Lua.
    Anything,
    /// A finite one.
    Number,
}

#[derive(Clone, Copy)]
pub enum Test {
    Truthy,
    Nil,
    Is(bool),
}

pub enum Op {
    Read(fn(&Cx<'_>) -> f64, Slot),
    Add(Number, Number, Slot),
    Subtract(Number, Number, Slot),
    Multiply(Number, Number, Slot),
    Compute(fn(f64, f64) -> f64, Number, Number, Slot),
    Random(Slot),
    RandomWhole(i64, i64, Slot),
    /// Hands over to Lua unless a watched value is as expected.
    Expect(Watch, Expected),
    /// The same for a number, which is then put in a slot.
    Load(Watch, Slot),
    /// Hands over to Lua unless all of these are finite.
    Require(Box<[Slot]>),
    Store(Box<Store>),
    Call(Box<MethodCall>),
    Fork {
        question: Question,
        otherwise: u16,
    },
    Return(Held),
    ReturnNumber(Number),
    HandOver,
}

/// What a fork asks. One that looks for a value puts it in the slots from the given one on.
pub enum Question {
    Compare(fn(f64, f64) -> bool, Number, Number),
    Flag(fn(&Cx<'_>) -> bool),
    /// `x`, `y`, `z`, `yaw` and `pitch`.
    Place(fn(&Cx<'_>) -> Option<Location>, Slot),
    Contains(usize),
    IsTrue(usize),
    /// A number, a UUID, or `x`, `y` and `z`. A position in another world is handed over.
    Recall(usize, Slot),
    Seen(Watch, Test),
    /// A property that is an entity.
    Who(fn(&Cx<'_>) -> Option<Uuid>, Slot),
    /// Whether two UUIDs are equal.
    Same(Slot, Slot),
    Entity(Box<EntityRead>),
    /// Whether the answer is true, or not nil.
    Call(Box<MethodCall>),
}

/// `c.memory:set` or `forget`.
#[derive(Clone)]
pub struct Store {
    pub memory: usize,
    pub value: Stored,
    pub ttl: Option<Number>,
}

#[derive(Clone, Copy)]
pub enum Stored {
    Nothing,
    Flag(bool),
    Integer(Number),
    Number(Number),
    Position([Number; 3]),
}

pub struct MethodCall {
    pub method: &'static Plain,
    pub point: [Number; 3],
    pub numbers: [Number; 3],
    pub answer: Slot,
    pub blame: Blame,
}

/// A question about the entity whose UUID is in `entity`.
pub struct EntityRead {
    pub sense: Sense,
    pub entity: Slot,
    pub answer: Slot,
    pub blame: Blame,
}

pub enum Sense {
    /// A place in another world is handed over.
    Fact(Fact),
    Exists,
    IsKind(Box<[u8]>),
    /// What `c.perception` has of these names. The last two need no entity.
    Entity,
    NearestPlayer(f64),
    /// Whether the list is not empty.
    Nearby(Nearby),
}

/// For when the host fails: what Lua would have reported, and the stores that it would have made by then.
pub struct Blame {
    /// The member's full name.
    pub name: String,
    /// The line in the module, and in front of the message the place in a library.
    pub line: Option<u32>,
    pub place: String,
    pub put_off: Vec<Store>,
}
