//! Following a callback's instructions along every path, and writing down what is left to do for a pet.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ops::{Expected, Number, Op, Question, Shortcut, Test};
use super::path::{Compiled, Landing, NIL, Path, Stuck, Term, enter, operand};
use super::watch::{Watch, Watches};
use super::{Second, Signature};
use crate::lua::{Held, Scope, Value};
use crate::runtime::bytecode::{Code, Instruction, op};
use crate::runtime::nodes;
use crate::runtime::sharing::{Changes, Graph};
use crate::runtime::state::{Controls, Program};

/// The instructions that are followed for one callback and for one module. The first is far below the hard limit on a
/// callback, so a shortcut needs no meter. The second keeps a translation to a few milliseconds.
const CALLBACK_FUEL: usize = 6_000;
const MODULE_FUEL: usize = 40_000;
/// The same for one path. With more to do, the time that a shortcut takes would no longer be slight.
const PATH_FUEL: usize = 2_000;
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
    pub(super) scope: Scope<'s>,
    pub(super) program: &'a Program,
    pub(super) graph: &'a Graph<'s>,
    pub(super) changes: &'a Changes<'s>,
    pub(super) watches: Watches,
    /// How the callback is called, and what its shortcut has so far.
    pub(super) signature: Signature,
    pub(super) ops: Vec<Op>,
    pub(super) expected: Vec<(Watch, Expected)>,
    pub(super) has_watched: bool,
    /// The lines at which paths of the last callback got stuck, but for those that Lua would end with an error.
    pub(super) stuck_at: Vec<usize>,
    /// The module's line that was followed last, unless that fails on a nil.
    line: Option<usize>,
    context: Value<'s>,
    codes: FxHashMap<usize, Option<Compiled<'s>>>,
    fuel: usize,
    module_fuel: usize,
}

impl<'a, 's> Translator<'a, 's> {
    pub fn new(
        scope: Scope<'s>,
        program: &'a Program,
        (graph, changes): (&'a Graph<'s>, &'a Changes<'s>),
        context: Value<'s>,
    ) -> Self {
        Self {
            scope,
            program,
            graph,
            changes,
            watches: Watches::default(),
            signature: Signature { held: Controls::NONE, second: Second::Nothing, exact: false },
            ops: Vec::new(),
            expected: Vec::new(),
            has_watched: false,
            stuck_at: Vec::new(),
            line: None,
            context,
            codes: FxHashMap::default(),
            fuel: 0,
            module_fuel: MODULE_FUEL,
        }
    }

    /// `None` when every path would be handed over.
    pub(super) fn translate(&mut self, function: Value<'s>, signature: Signature) -> Option<Shortcut> {
        (self.signature, self.fuel, self.has_watched) = (signature, CALLBACK_FUEL, false);
        self.stuck_at.clear();
        let watches = self.watches.count();
        let explored = self.explore_callback(function);
        let (ops, expected) = (std::mem::take(&mut self.ops), std::mem::take(&mut self.expected));
        if explored.is_err() || !ops.iter().any(|op| matches!(op, Op::Return(_) | Op::ReturnNumber(_))) {
            self.watches.truncate(watches);
            return None;
        }
        Some(Shortcut { ops: ops.into(), watches: self.has_watched, expected: expected.into() })
    }

    fn explore_callback(&mut self, function: Value<'s>) -> Result<(), Stuck> {
        let mut path = Path::default();
        let second = match self.signature.second {
            Second::Nothing => NIL,
            Second::Text => Term::Text,
            Second::Number => Term::Number(path.slots(1, true)?),
        };
        let (code, args) = (self.code(function)?.ok_or(Stuck)?, [Term::Known(self.context), second]);
        enter(&mut path, function, code, &args, Landing::Registers { first: 0, wanted: Some(0) })?;
        self.explore(path)
    }

    pub(super) fn burn(&mut self, fuel: usize) -> Result<(), Stuck> {
        self.module_fuel = self.module_fuel.checked_sub(fuel).ok_or(Stuck)?;
        self.fuel = self.fuel.checked_sub(fuel).ok_or(Stuck)?;
        Ok(())
    }

    /// `None` for a function that is not written in Lua.
    fn code(&mut self, function: Value<'s>) -> Result<Option<Compiled<'s>>, Stuck> {
        let identity = self.scope.identity(function);
        if !self.codes.contains_key(&identity) {
            self.burn(1)?;
            let dump = self.scope.bytecode(function);
            self.codes.insert(
                identity,
                dump.and_then(Code::read).map(Rc::new).zip(self.scope.variables(function).map(Rc::from)),
            );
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
                Ok(Some(last)) => {
                    self.commit(&mut path);
                    self.ops.push(last);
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

    /// Goes on with a path only where the answer is no.
    pub(super) fn hand_over_if(&mut self, path: &Path<'s>, question: Question) -> Result<(), Stuck> {
        let otherwise = u16::try_from(self.ops.len() + 2).ok().filter(|_| path.committed.is_none()).ok_or(Stuck)?;
        self.ops.extend([Op::Fork { question, otherwise }, Op::HandOver]);
        self.stuck_at.extend(self.line);
        Ok(())
    }

    /// Passes the point of no return, and makes the stores that were put off.
    pub(super) fn commit(&mut self, path: &mut Path<'s>) {
        path.committed.get_or_insert(self.ops.len());
        self.ops.extend(path.put_off.drain(..).map(|store| Op::Store(store.into())));
    }

    /// Follows one instruction. When that ends the callback, gives the op that returns its result.
    fn step(&mut self, path: &mut Path<'s>) -> Result<Option<Op>, Stuck> {
        let in_module = path.frames.iter().rfind(|frame| frame.code.library.is_none());
        let line = in_module.map(|frame| {
            frame.code.lines[frame.next - usize::from(!std::ptr::eq(frame, &path.frames[path.frames.len() - 1]))]
        });
        self.line = line.filter(|_| !path.frame().fails_on_nil());
        self.burn(1)?;
        path.steps += 1;
        if path.steps > PATH_FUEL {
            return Err(Stuck);
        }
        let is_callback = path.frames.len() == 1;
        let frame = path.frame();
        let instruction = frame.code.instructions[frame.next];
        frame.next += 1;
        let Instruction { op, a, b, c } = instruction;
        let (own, first, second) = (operand(frame, a), operand(frame, b), operand(frame, c));
        let returns_one = op == op::RETURN && is_callback && if b == 0 { frame.top > a } else { b > 1 };
        let tested = match op {
            op::NOT | op::TESTSET => first,
            op::TEST => own,
            _ if returns_one && !self.signature.exact => own,
            _ => NIL,
        };
        let truth = match path.truth(tested) {
            Ok(truth) => truth,
            Err(watch) => {
                let question = Found::truth(Question::Seen(watch, Test::Truthy));
                return self.settle(path, question, Landing::Truth(watch)).map(|()| None);
            }
        };
        let frame = path.frame();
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
            op::GETUPVAL => Found::One(self.upvalue(path, b)?),
            op::GETTABUP => {
                let table = self.upvalue(path, b)?;
                self.index(path, table, second)?
            }
            op::GETTABLE => self.index(path, first, second)?,
            op::SELF => {
                frame.registers[a + 1] = first;
                self.index(path, first, second)?
            }
            op::NEWTABLE => Found::One(path.table(Vec::new())),
            op::SETTABLE => {
                let Term::Table(table) = own else { return Err(Stuck) };
                return path.set_field(table, first.text()?, second).map(|()| None);
            }
            op::ADD..=op::UNM => {
                Found::One(self.calculate(path, op, first, if op == op::UNM { first } else { second })?)
            }
            op::NOT => Found::One(Term::of(!truth)),
            op::LEN => Found::One(self.length(path, first)?),
            op::JMP | op::FORPREP | op::FORLOOP | op::TFORLOOP => return frame.jump(instruction).map(|()| None),
            op::EQ | op::LT | op::LE => {
                landing = Landing::SkipUnless(a != 0);
                self.compare(path, op, first, second)?
            }
            op::TESTSET if truth == (c != 0) => Found::One(first),
            op::TEST | op::TESTSET => {
                landing = Landing::SkipUnless(c != 0);
                Found::One(Term::of(truth))
            }
            // A tail call asks for all results, and is followed by a return of them.
            op::CALL | op::TAILCALL => {
                landing = Landing::Registers { first: a, wanted: c.checked_sub(1) };
                let args = frame.registers[a + 1..if b == 0 { frame.top } else { a + b }].to_vec();
                if let Term::Known(function @ Value::Function(_)) = own {
                    if let Some(code) = self.code(function)? {
                        frame.is_gone = op == op::TAILCALL;
                        return enter(path, function, code, &args, landing).map(|()| None);
                    }
                    let results = self.standard(path, function, &args)?;
                    path.land(landing, &results);
                    return Ok(None);
                }
                self.call(path, own, &args, c != 1)?
            }
            op::TFORCALL => {
                let results = frame.next_item(a)?;
                path.land(Landing::Registers { first: a + 3, wanted: Some(c) }, &results);
                return Ok(None);
            }
            op::RETURN if is_callback => {
                return self.result(path, if returns_one { own } else { NIL }, truth).map(Some);
            }
            op::RETURN => {
                let frame = path.frames.pop().ok_or(Stuck)?;
                path.land(frame.landing, &frame.registers[a..if b == 0 { frame.top } else { a + b - 1 }]);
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

    fn calculate(&mut self, path: &mut Path<'s>, op: u8, a: Term<'s>, b: Term<'s>) -> Result<Term<'s>, Stuck> {
        let result = self.compute(path, ARITHMETIC[usize::from(op - op::ADD)], a, b)?;
        if let (Term::Number(_), Some(last)) = (result, self.ops.last_mut())
            && let Op::Compute(_, a, b, slot) = *last
            && let Some(quicker) = [Op::Add, Op::Subtract, Op::Multiply].get(usize::from(op - op::ADD))
        {
            *last = quicker(a, b, slot);
        }
        Ok(result)
    }

    pub(super) fn compute(
        &mut self,
        path: &mut Path<'s>,
        compute: fn(f64, f64) -> f64,
        a: Term<'s>,
        b: Term<'s>,
    ) -> Result<Term<'s>, Stuck> {
        let (a, b) = (self.number(path, a)?, self.number(path, b)?);
        if let (Number::Fixed(a), Number::Fixed(b)) = (a, b) {
            return Ok(Term::of(compute(a, b)));
        }
        let slot = path.slots(1, false)?;
        self.ops.push(Op::Compute(compute, a, b, slot));
        Ok(Term::Number(slot))
    }

    fn result(&mut self, path: &mut Path<'s>, result: Term<'s>, truth: bool) -> Result<Op, Stuck> {
        let held = match result {
            Term::Known(Value::Table(table)) => table.object().map(Held::Object),
            Term::Known(value @ (Value::Nil | Value::Bool(_))) => Some(self.scope.hold(value)),
            Term::Known(value) => value.word().map(|text| Held::Text(text.into())),
            _ => None,
        };
        match held {
            Some(held) if self.signature.exact => Ok(Op::Return(held)),
            None if self.signature.exact => self.number(path, result).map(Op::ReturnNumber),
            held => Ok(Op::Return(Held::Bool(held.as_ref().map_or(truth, nodes::holds)))),
        }
    }
}
