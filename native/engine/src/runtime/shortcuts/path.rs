//! One way through a callback, as far as it has been followed.

use std::rc::Rc;

use super::bytecode::{CONSTANT, Code, Instruction, op};
use super::ops::{Number, Slot, Store};
use crate::lua::{ClassId, Value};
use crate::runtime::api::{Kind, Member};

/// The longest key or name in bytes, and the most writes to one table. They keep each step of a translation short.
pub const MAX_TEXT: usize = 200;
const MAX_FIELDS: usize = 32;
const MAX_FRAMES: usize = 8;

/// The path has met something that only Lua can do.
pub struct Stuck;

/// What is known of a Lua value.
#[derive(Clone, Copy)]
pub enum Term<'s> {
    /// The same for every pet, at any time.
    Known(Value<'s>),
    Number(Slot),
    /// A table that this call of the callback has made, as an index into [`Path::tables`].
    Table(usize),
    /// The name of the pet's world.
    World,
    /// Some other text.
    Text,
    /// A method of one of the API's objects.
    Method(ClassId, Member),
}

pub const NIL: Term<'static> = Term::Known(Value::Nil);

impl<'s> Term<'s> {
    pub fn of(value: impl Into<Value<'s>>) -> Self {
        Self::Known(value.into())
    }

    pub fn is_truthy(self) -> bool {
        !matches!(self, Self::Known(value) if !value.is_truthy())
    }

    pub fn type_name(self) -> &'static str {
        match self {
            Self::Known(value) => value.type_name(),
            Self::Number(_) => "number",
            Self::Table(_) => "table",
            Self::World | Self::Text => "string",
            Self::Method(..) => "function",
        }
    }

    pub fn number(self) -> Result<Number, Stuck> {
        match self {
            Self::Known(Value::Number(number)) => Ok(Number::Fixed(number)),
            Self::Number(slot) => Ok(Number::In(slot)),
            _ => Err(Stuck),
        }
    }

    pub fn text(self) -> Result<&'s [u8], Stuck> {
        match self {
            Self::Known(Value::Text(text)) if text.len() <= MAX_TEXT => Ok(text),
            _ => Err(Stuck),
        }
    }
}

/// Where the result of an instruction goes.
#[derive(Clone, Copy)]
pub enum Landing {
    /// Into `wanted` registers from this one on, or with `None` into as many as there are results.
    Registers { first: usize, wanted: Option<usize> },
    /// The next instruction is skipped unless the result's truth is this.
    SkipUnless(bool),
}

/// A Lua function that is being followed.
#[derive(Clone)]
pub struct Frame<'s> {
    pub function: Value<'s>,
    pub code: Rc<Code<'s>>,
    /// The index of the next instruction.
    pub next: usize,
    pub registers: Vec<Term<'s>>,
    /// The end of the values that the last call left, when it was asked for all.
    pub top: usize,
    /// Where its results go in the frame below.
    pub landing: Landing,
}

impl Frame<'_> {
    /// Whether the next instruction is given nil where it needs a table, a number or a point.
    pub fn fails_on_nil(&self) -> bool {
        let Instruction { op, a, b, c } = self.code.instructions[self.next];
        let is_nil = |number| matches!(operand(self, number), Term::Known(Value::Nil));
        match op {
            op::GETTABLE | op::SELF | op::UNM => is_nil(b),
            op::ADD..op::UNM | op::LT | op::LE => is_nil(b) || is_nil(c),
            op::CALL | op::TAILCALL => {
                let takes_point =
                    matches!(operand(self, a), Term::Method(_, (_, Kind::Plain(it))) if it.point.is_some());
                takes_point && is_nil(a + 2)
            }
            _ => false,
        }
    }
}

#[derive(Clone, Default)]
pub struct Path<'s> {
    pub frames: Vec<Frame<'s>>,
    pub tables: Vec<Vec<(&'s [u8], Term<'s>)>>,
    /// For each slot in use, whether it is sure to be finite.
    pub finite: Vec<bool>,
    /// Stores are made as late as can be, since no hand-over can follow one.
    pub put_off: Vec<Store>,
    /// The index of the first op that changes something.
    pub committed: Option<usize>,
    pub forks: usize,
    pub calls: usize,
}

impl<'s> Path<'s> {
    pub fn frame(&mut self) -> &mut Frame<'s> {
        self.frames.last_mut().expect("a path is in its callback until it returns")
    }

    /// The first of some unused slots.
    pub fn slots(&mut self, count: usize, finite: bool) -> Result<Slot, Stuck> {
        let first = self.finite.len();
        self.finite.resize(first + count, finite);
        Slot::try_from(first + count).map(|_| first as Slot).map_err(|_| Stuck)
    }

    pub fn table(&mut self, fields: Vec<(&'s [u8], Term<'s>)>) -> Term<'s> {
        self.tables.push(fields);
        Term::Table(self.tables.len() - 1)
    }

    /// A point in the pet's world, whose coordinates are in the slots from `first` on.
    pub fn point(&mut self, first: Slot, facing: Option<[Term<'s>; 2]>) -> Term<'s> {
        let values = (first..).take(3).map(Term::Number).chain([Term::World]).chain(facing.into_iter().flatten());
        self.table(["x", "y", "z", "world", "yaw", "pitch"].map(str::as_bytes).into_iter().zip(values).collect())
    }

    pub fn field(&self, table: usize, key: &[u8]) -> Term<'s> {
        self.tables[table].iter().rfind(|(name, _)| *name == key).map_or(NIL, |&(_, value)| value)
    }

    pub fn set_field(&mut self, table: usize, key: &'s [u8], value: Term<'s>) -> Result<(), Stuck> {
        self.tables[table].push((key, value));
        if self.tables[table].len() > MAX_FIELDS { Err(Stuck) } else { Ok(()) }
    }

    pub fn land(&mut self, landing: Landing, results: &[Term<'s>]) {
        let frame = self.frame();
        match landing {
            Landing::SkipUnless(truth) => frame.next += usize::from(results[0].is_truthy() != truth),
            Landing::Registers { first, wanted } => {
                frame.top = first + wanted.unwrap_or(results.len());
                frame.registers.resize(frame.registers.len().max(frame.top), NIL);
                for (index, register) in frame.registers[first..frame.top].iter_mut().enumerate() {
                    *register = results.get(index).copied().unwrap_or(NIL);
                }
            }
        }
    }

    /// About how many values a copy of it has.
    pub fn size(&self) -> usize {
        let registers = self.frames.iter().map(|frame| frame.registers.len());
        registers.chain(self.tables.iter().map(|table| 8 + table.len())).sum::<usize>() + 2 * self.put_off.len()
    }
}

/// A register or a constant. An instruction that has no such operand gets nonsense, and does not use it.
pub fn operand<'s>(frame: &Frame<'s>, number: usize) -> Term<'s> {
    match number.checked_sub(CONSTANT) {
        Some(constant) => frame.code.constants.get(constant).copied().map_or(NIL, Term::Known),
        None => frame.registers.get(number).copied().unwrap_or(NIL),
    }
}

pub fn enter<'s>(
    path: &mut Path<'s>,
    function: Value<'s>,
    code: Rc<Code<'s>>,
    args: &[Term<'s>],
    landing: Landing,
) -> Result<(), Stuck> {
    if code.variadic || path.frames.len() == MAX_FRAMES {
        return Err(Stuck);
    }
    let mut registers = args[..args.len().min(code.parameters)].to_vec();
    registers.resize(code.registers, NIL);
    path.frames.push(Frame { function, code, next: 0, registers, top: 0, landing });
    Ok(())
}
