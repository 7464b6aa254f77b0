//! One way through a callback, as far as it has been followed.

use std::rc::Rc;

use super::ops::{Number, Slot, Store};
use super::watch::Watch;
use crate::lua::{ClassId, Table, Value};
use crate::runtime::api::{Kind, Member};
use crate::runtime::bytecode::{CONSTANT, Code, Instruction, op};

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
    /// Something of the pet's own, of any type.
    Watched(Watch),
    /// A handle for the UUID in these slots, that UUID as text, and the type of its entity.
    Entity(Slot),
    Uuid(Slot),
    KindOf(Slot),
    /// An empty list from `nearby`.
    Nobody,
    /// What `ipairs` gives for a list that never changes.
    NextItem,
    Items(Table<'s>),
}

pub const NIL: Term<'static> = Term::Known(Value::Nil);

impl<'s> Term<'s> {
    pub fn of(value: impl Into<Value<'s>>) -> Self {
        Self::Known(value.into())
    }

    /// Not for a watched value; see [`Path::truth`].
    pub fn is_truthy(self) -> bool {
        !matches!(self, Self::Known(value) if !value.is_truthy())
    }

    pub fn type_name(self) -> Result<&'static str, Stuck> {
        Ok(match self {
            Self::Known(value) => value.type_name(),
            Self::Number(_) => "number",
            Self::Table(_) | Self::Entity(_) | Self::Nobody | Self::Items(_) => "table",
            Self::World | Self::Text | Self::Uuid(_) | Self::KindOf(_) => "string",
            Self::Method(..) | Self::NextItem => "function",
            Self::Watched(_) => return Err(Stuck),
        })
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
    /// It is whether this value counts as true. The instruction is then followed again.
    Truth(Watch),
}

/// A function's code, and its [`Frame::variables`].
pub type Compiled<'s> = (Rc<Code<'s>>, Rc<[usize]>);

/// A Lua function that is being followed.
#[derive(Clone)]
pub struct Frame<'s> {
    pub function: Value<'s>,
    pub code: Rc<Code<'s>>,
    /// What tells its upvalues from all others.
    pub variables: Rc<[usize]>,
    /// It has made a tail call, so Lua's stack no longer shows it.
    pub is_gone: bool,
    /// The index of the next instruction.
    pub next: usize,
    pub registers: Vec<Term<'s>>,
    /// The end of the values that the last call left, when it was asked for all.
    pub top: usize,
    /// Where its results go in the frame below.
    pub landing: Landing,
}

impl<'s> Frame<'s> {
    /// Follows a jump, or one of a loop's. A loop is unrolled, so its numbers must be known.
    pub fn jump(&mut self, instruction: Instruction) -> Result<(), Stuck> {
        let registers = &mut self.registers[instruction.a.min(self.code.registers)..];
        let jumps = match (instruction.op, &*registers) {
            (op::JMP, _) => true,
            (op::TFORLOOP, &[_, control, ..]) => {
                registers[0] = control;
                !matches!(control, Term::Known(Value::Nil))
            }
            (
                op,
                &[
                    Term::Known(Value::Number(at)),
                    Term::Known(Value::Number(end)),
                    Term::Known(Value::Number(step)),
                    ..,
                ],
            ) => {
                let at = if op == op::FORPREP { at - step } else { at + step };
                (registers[0], registers[3]) = (Term::of(at), Term::of(at));
                op == op::FORPREP || if 0.0 < step { at <= end } else { end <= at }
            }
            _ => return Err(Stuck),
        };
        self.next = self.next.wrapping_add_signed(if jumps { instruction.jump() } else { 0 });
        Ok(())
    }

    /// The next index and item of the `ipairs` loop whose registers start at `first`.
    pub fn next_item(&self, first: usize) -> Result<Vec<Term<'s>>, Stuck> {
        if let [Term::NextItem, Term::Nobody, Term::Known(Value::Number(_)), ..] = self.registers[first..] {
            return Ok(vec![NIL]);
        }
        let [Term::NextItem, Term::Items(list), Term::Known(Value::Number(index)), ..] = self.registers[first..] else {
            return Err(Stuck);
        };
        let index = Some(index).filter(|index| index.fract() == 0.0 && index.abs() < 1e9).ok_or(Stuck)? + 1.0;
        let item = list.get(index);
        Ok(if item.is_nil() { vec![NIL] } else { vec![Term::of(index), Term::Known(item)] })
    }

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
    /// The watched values that are known to count as true, or as false.
    pub truths: Vec<(Watch, bool)>,
    pub forks: usize,
    pub calls: usize,
    pub senses: usize,
    pub steps: usize,
}

impl<'s> Path<'s> {
    pub fn frame(&mut self) -> &mut Frame<'s> {
        self.frames.last_mut().expect("a path is in its callback until it returns")
    }

    /// Whether a value counts as true; the watch to ask about when that is not known yet.
    pub fn truth(&self, term: Term<'s>) -> Result<bool, Watch> {
        let Term::Watched(watch) = term else { return Ok(term.is_truthy()) };
        self.truths.iter().find(|known| known.0 == watch).map(|known| known.1).ok_or(watch)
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
        if let Landing::Truth(watch) = landing {
            self.truths.push((watch, results[0].is_truthy()));
        }
        let frame = self.frame();
        match landing {
            Landing::Truth(_) => frame.next -= 1,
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
    (code, variables): Compiled<'s>,
    args: &[Term<'s>],
    landing: Landing,
) -> Result<(), Stuck> {
    if code.variadic || path.frames.len() == MAX_FRAMES {
        return Err(Stuck);
    }
    let mut registers = args[..args.len().min(code.parameters)].to_vec();
    registers.resize(code.registers, NIL);
    path.frames.push(Frame { function, code, variables, is_gone: false, next: 0, registers, top: 0, landing });
    Ok(())
}
