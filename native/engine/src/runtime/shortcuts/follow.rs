//! Following a callback's instructions along every path, and writing down what is left to do for a pet.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::bytecode::{Code, Instruction, op};
use super::ops::{Number, Op, Question, Shortcut};
use super::path::{Frame, Landing, MAX_TEXT, NIL, Path, Stuck, Term, enter, operand};
use super::writes::Writes;
use crate::lua::{Scope, Value};
use crate::runtime::nodes;
use crate::runtime::state::{Controls, Program};

/// The instructions that are followed for one callback and for one module. The first is far below the hard limit on a
/// callback, so a shortcut needs no meter. The second keeps a translation near a millisecond.
const CALLBACK_FUEL: usize = 2_000;
const MODULE_FUEL: usize = 20_000;
/// The most forks on one path, each of which takes machine stack here.
const MAX_FORKS: usize = 24;

/// From [`op::ADD`] on, as `luaconf.h` has them.
const ARITHMETIC: [fn(f64, f64) -> f64; 7] =
    [|a, b| a + b, |a, b| a - b, |a, b| a * b, |a, b| a / b, |a, b| a - (a / b).floor() * b, f64::powf, |a, _| -a];

/// The result of an instruction.
pub enum Found<'s> {
    One(Term<'s>),
    /// The first if the answer is yes, or else the second.
    Either(Question, Term<'s>, Box<Self>),
}

impl<'s> Found<'s> {
    pub fn truth(question: Question) -> Self {
        Self::Either(question, Term::of(true), Self::One(Term::of(false)).into())
    }

    pub fn or_nil(question: Question, value: Term<'s>) -> Self {
        Self::Either(question, value, Self::One(NIL).into())
    }
}

/// Translates the callbacks of one module.
pub struct Translator<'a, 's> {
    pub scope: Scope<'s>,
    pub program: &'a Program,
    pub writes: Writes<'s>,
    /// The controls that the callback holds, and its ops so far.
    pub held: Controls,
    pub ops: Vec<Op>,
    /// The lines at which paths of the last callback got stuck, but for those that Lua would end with an error.
    pub stuck_at: Vec<usize>,
    /// The line of the instruction that was followed last, unless that fails on a nil.
    line: Option<usize>,
    context: Value<'s>,
    codes: FxHashMap<usize, Option<Rc<Code<'s>>>>,
    fuel: usize,
    module_fuel: usize,
}

impl<'a, 's> Translator<'a, 's> {
    pub fn new(scope: Scope<'s>, program: &'a Program, writes: Writes<'s>, context: Value<'s>) -> Self {
        let (held, ops, codes) = (Controls::NONE, Vec::new(), FxHashMap::default());
        Self {
            scope,
            program,
            writes,
            held,
            ops,
            stuck_at: Vec::new(),
            line: None,
            context,
            codes,
            fuel: 0,
            module_fuel: MODULE_FUEL,
        }
    }

    /// `None` when every path would be handed over.
    pub fn translate(&mut self, function: Value<'s>, held: Controls, has_reason: bool) -> Option<Shortcut> {
        (self.held, self.fuel) = (held, CALLBACK_FUEL);
        self.stuck_at.clear();
        let mut path = Path::default();
        let args = [Term::Known(self.context), if has_reason { Term::Text } else { NIL }];
        let code = self.code(function).ok()??;
        enter(&mut path, function, code, &args, Landing::Registers { first: 0, wanted: Some(0) }).ok()?;
        self.explore(path).ok()?;
        let ops = std::mem::take(&mut self.ops);
        ops.iter().any(|op| matches!(op, Op::Return(_))).then(|| Shortcut(ops.into()))
    }

    pub fn burn(&mut self, fuel: usize) -> Result<(), Stuck> {
        self.module_fuel = self.module_fuel.checked_sub(fuel).ok_or(Stuck)?;
        self.fuel = self.fuel.checked_sub(fuel).ok_or(Stuck)?;
        Ok(())
    }

    /// `None` for a function that is not written in Lua.
    fn code(&mut self, function: Value<'s>) -> Result<Option<Rc<Code<'s>>>, Stuck> {
        let identity = self.scope.identity(function);
        if !self.codes.contains_key(&identity) {
            self.burn(1)?;
            let dump = self.scope.bytecode(function);
            self.codes.insert(identity, dump.and_then(Code::read).map(Rc::new));
            self.module_fuel = self.module_fuel.saturating_sub(dump.map_or(0, <[u8]>::len) / 32);
        }
        Ok(self.codes[&identity].clone())
    }

    /// Follows a path to all of its ends. One that gets stuck is handed over from before its first change, so this
    /// fails when that change lies before the fork that the path came from.
    fn explore(&mut self, mut path: Path<'s>) -> Result<(), Stuck> {
        let committed_earlier = path.committed.is_some();
        loop {
            match self.step(&mut path) {
                Ok(None) => {}
                Ok(Some(holds)) => {
                    self.commit(&mut path);
                    self.ops.push(Op::Return(holds));
                    return Ok(());
                }
                Err(Stuck) if committed_earlier => return Err(Stuck),
                Err(Stuck) => {
                    self.stuck_at.extend(self.line);
                    self.ops.truncate(path.committed.unwrap_or(self.ops.len()));
                    self.ops.push(Op::HandOver);
                    return Ok(());
                }
            }
        }
    }

    /// Passes the point of no return, and makes the stores that were put off.
    pub fn commit(&mut self, path: &mut Path<'s>) {
        path.committed.get_or_insert(self.ops.len());
        self.ops.extend(path.put_off.drain(..).map(|store| Op::Store(store.into())));
    }

    /// Follows one instruction. When that ends the callback, gives whether its result counts as true.
    fn step(&mut self, path: &mut Path<'s>) -> Result<Option<bool>, Stuck> {
        let frame = path.frame();
        self.line = (!frame.fails_on_nil()).then(|| frame.code.lines[frame.next]);
        self.burn(1)?;
        let instruction = frame.code.instructions[frame.next];
        frame.next += 1;
        let Instruction { op, a, b, c } = instruction;
        let (first, second) = (operand(frame, b), operand(frame, c));
        let mut landing = Landing::Registers { first: a, wanted: Some(1) };
        let found = match op {
            op::MOVE => Found::One(first),
            op::LOADK => Found::One(Term::Known(frame.code.constants[instruction.wide()])),
            op::LOADBOOL => {
                frame.next += usize::from(c != 0);
                Found::One(Term::of(b != 0))
            }
            op::LOADNIL => {
                landing = Landing::Registers { first: a, wanted: Some(b + 1) };
                Found::One(NIL)
            }
            op::GETUPVAL => Found::One(self.upvalue(frame, b)?),
            op::GETTABUP => {
                let table = self.upvalue(frame, b)?;
                self.index(path, table, second.text()?)?
            }
            op::GETTABLE => self.index(path, first, second.text()?)?,
            op::SELF => {
                frame.registers[a + 1] = first;
                self.index(path, first, second.text()?)?
            }
            op::NEWTABLE => Found::One(path.table(Vec::new())),
            op::SETTABLE => {
                let Term::Table(table) = frame.registers[a] else { return Err(Stuck) };
                return path.set_field(table, first.text()?, second).map(|()| None);
            }
            op::ADD..=op::UNM => {
                let second = if op == op::UNM { first } else { second };
                Found::One(self.compute(path, ARITHMETIC[usize::from(op - op::ADD)], first, second)?)
            }
            op::NOT => Found::One(Term::of(!first.is_truthy())),
            op::JMP => {
                frame.next = frame.next.wrapping_add_signed(instruction.jump());
                return Ok(None);
            }
            op::EQ | op::LT | op::LE => {
                landing = Landing::SkipUnless(a != 0);
                compare(op, first, second)?
            }
            op::TESTSET if first.is_truthy() == (c != 0) => Found::One(first),
            op::TEST | op::TESTSET => {
                landing = Landing::SkipUnless(c != 0);
                Found::One(if op == op::TEST { frame.registers[a] } else { first })
            }
            // A tail call asks for all results, and is followed by a return of them.
            op::CALL | op::TAILCALL => {
                landing = Landing::Registers { first: a, wanted: c.checked_sub(1) };
                let callee = frame.registers[a];
                let args = frame.registers[a + 1..if b == 0 { frame.top } else { a + b }].to_vec();
                if let Term::Known(function @ Value::Function(_)) = callee
                    && let Some(code) = self.code(function)?
                {
                    return enter(path, function, code, &args, landing).map(|()| None);
                }
                self.call(path, callee, &args, c != 1)?
            }
            op::RETURN => {
                let frame = path.frames.pop().ok_or(Stuck)?;
                let results = &frame.registers[a..if b == 0 { frame.top } else { a + b - 1 }];
                if path.frames.is_empty() {
                    return Ok(Some(self.holds(results.first().copied().unwrap_or(NIL))));
                }
                path.land(frame.landing, results);
                return Ok(None);
            }
            _ => return Err(Stuck),
        };
        self.settle(path, found, landing).map(|()| None)
    }

    /// Puts a result in its place. At a fork, the path of a yes is explored here, and `path` goes on as that of a no.
    fn settle(&mut self, path: &mut Path<'s>, mut found: Found<'s>, landing: Landing) -> Result<(), Stuck> {
        while let Found::Either(question, yes, no) = found {
            self.burn(path.size() / 16)?;
            path.forks += 1;
            if path.forks > MAX_FORKS {
                return Err(Stuck);
            }
            let fork = self.ops.len();
            self.ops.push(Op::HandOver);
            let mut other = path.clone();
            other.land(landing, &[yes]);
            self.explore(other)?;
            self.ops[fork] = Op::Fork { question, otherwise: self.ops.len().try_into().map_err(|_| Stuck)? };
            found = *no;
        }
        if let Found::One(result) = found {
            path.land(landing, &[result]);
        }
        Ok(())
    }

    fn upvalue(&self, frame: &Frame<'s>, index: usize) -> Result<Term<'s>, Stuck> {
        let name = frame.code.upvalue_names[index];
        if name.len() > MAX_TEXT || self.writes.upvalues.contains(name) {
            return Err(Stuck);
        }
        Ok(Term::Known(self.scope.upvalue(frame.function, index as u8)))
    }

    pub fn compute(
        &mut self,
        path: &mut Path<'s>,
        compute: fn(f64, f64) -> f64,
        a: Term<'s>,
        b: Term<'s>,
    ) -> Result<Term<'s>, Stuck> {
        let (a, b) = (a.number()?, b.number()?);
        if let (Number::Fixed(a), Number::Fixed(b)) = (a, b) {
            return Ok(Term::of(compute(a, b)));
        }
        let slot = path.slots(1, false)?;
        self.ops.push(Op::Compute(compute, a, b, slot));
        Ok(Term::Number(slot))
    }

    fn holds(&self, result: Term<'s>) -> bool {
        match result {
            Term::Known(table @ Value::Table(_)) => nodes::holds(&self.scope.hold(table)),
            _ => result.is_truthy(),
        }
    }
}

fn compare<'s>(op: u8, a: Term<'s>, b: Term<'s>) -> Result<Found<'s>, Stuck> {
    let compare: fn(f64, f64) -> bool = match op {
        op::LT => |a, b| a < b,
        op::LE => |a, b| a <= b,
        _ => |a, b| a == b,
    };
    let equal = match (a.number(), b.number()) {
        (Ok(Number::Fixed(a)), Ok(Number::Fixed(b))) => compare(a, b),
        (Ok(a), Ok(b)) => return Ok(Found::truth(Question::Compare(compare, a, b))),
        _ if op != op::EQ => return Err(Stuck),
        _ if a.type_name() != b.type_name() => false,
        _ if matches!(a.type_name(), "nil" | "boolean") => a.is_truthy() == b.is_truthy(),
        _ => a.text()? == b.text()?,
    };
    Ok(Found::One(Term::of(equal)))
}
