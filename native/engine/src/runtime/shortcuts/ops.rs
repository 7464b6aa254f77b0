//! What a shortcut is made of.

use crate::runtime::api::{Cx, Plain};
use crate::world::Location;

/// A place for one number while a shortcut runs. On any one path it is written once.
pub type Slot = u8;

#[derive(Clone, Copy)]
pub enum Number {
    Fixed(f64),
    In(Slot),
}

/// A callback, as a tree laid out in a row: a fork goes on with the next op, or else with the one at `otherwise`.
pub struct Shortcut(pub(super) Box<[Op]>);

pub enum Op {
    Read(fn(&Cx<'_>) -> f64, Slot),
    Compute(fn(f64, f64) -> f64, Number, Number, Slot),
    Random(Slot),
    /// Hands over to Lua unless all of these are finite.
    Require(Box<[Slot]>),
    Store(Box<Store>),
    Call(Box<MethodCall>),
    Fork {
        question: Question,
        otherwise: u16,
    },
    /// With whether the result counts as true.
    Return(bool),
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
    /// A number, or `x`, `y` and `z`. A position in another world is handed over.
    Recall(usize, Slot),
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
    /// For when the host fails: the method's full name, the line, and the stores that Lua would have made by then.
    pub name: String,
    pub line: u32,
    pub put_off: Vec<Store>,
}
