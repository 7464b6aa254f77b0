//! Following a function's instructions, with a set of objects in each register.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::calls::Arguments;
use super::changes::{Search, Variable};
use super::graph::{Kind, Step};
use super::sets::Set;
use super::{Field, Id, Obstacle};
use crate::runtime::bytecode::{CONSTANT, Code, Instruction, op};

/// A function that the text has left, or all that one place in a callback's code makes.
pub(super) struct Function<'s> {
    code: Rc<Code<'s>>,
    /// Positions in [`Search::variables`]: of its upvalues, and by register of the locals that inner functions use.
    upvalues: Rc<[usize]>,
    captured: Rc<[Option<usize>]>,
    /// The functions that it makes, by their place in its code.
    inner: FxHashMap<usize, Set>,
    /// `None` until it is called.
    arguments: Option<Arguments>,
    results: Set,
    /// The registers with which jumps arrive at an instruction.
    arrivals: FxHashMap<usize, Vec<Set>>,
}

/// One pass through a function.
struct Frame<'s> {
    function: usize,
    code: Rc<Code<'s>>,
    upvalues: Rc<[usize]>,
    captured: Rc<[Option<usize>]>,
    registers: Vec<Set>,
    /// The register from which the last call has left any number of values, and what they may be.
    open: (usize, Set),
}

impl<'s> Search<'_, 's> {
    /// Notes a call of a function that is written in Lua, and gives its results as far as they are known.
    pub fn enter(&mut self, id: Id, given: &Arguments) -> Result<Set, Obstacle> {
        if !self.function_of.contains_key(&id) {
            self.add_built(id)?;
        }
        let function = &mut self.functions[self.function_of[&id]];
        let count = function.code.parameters;
        self.has_grown |= function.arguments.is_none();
        let known =
            function.arguments.get_or_insert_with(|| Arguments { first: vec![Set::EMPTY; count], rest: Set::EMPTY });
        for (index, parameter) in known.first.iter_mut().enumerate() {
            self.has_grown |= self.sets.add(parameter, given.get(index));
        }
        let rest = self.sets.union_of(given.from(count));
        self.has_grown |= self.sets.add(&mut known.rest, rest);
        Ok(function.results)
    }

    fn add_built(&mut self, id: Id) -> Result<(), Obstacle> {
        let object = &self.graph.objects[id as usize];
        let Kind::Function { function, variables } = &object.kind else { unreachable!("only functions are entered") };
        let dump = self.graph.scope.bytecode(*function).unwrap_or_default();
        self.spend(dump.len() / 16)?;
        let code = Code::read(dump).ok_or(Obstacle { line: None, reason: "its functions nest too deeply" })?;
        let upvalues = variables.iter().zip(0..=u8::MAX).map(|(&variable, index)| {
            *self.built_variables.entry(variable).or_insert_with(|| {
                let link = object.links.iter().find(|link| matches!(link.0, Step::Upvalue(of) if of == index));
                self.variables.push(Variable { value: self.sets.of(link.map(|link| link.1)), ..Variable::default() });
                self.variables.len() - 1
            })
        });
        let upvalues = upvalues.collect();
        self.add_function(id, Rc::new(code), upvalues);
        Ok(())
    }

    fn add_function(&mut self, id: Id, code: Rc<Code<'s>>, upvalues: Rc<[usize]>) {
        let mut captured = vec![None; code.registers];
        for &[_, register] in code.nested.iter().flat_map(|inner| &inner.captures).filter(|capture| capture[0] == 1) {
            captured[usize::from(register)].get_or_insert_with(|| {
                self.variables.push(Variable::default());
                self.variables.len() - 1
            });
        }
        self.function_of.insert(id, self.functions.len());
        let (inner, arguments, results, arrivals) = Default::default();
        self.functions.push(Function {
            code,
            upvalues,
            captured: captured.into(),
            inner,
            arguments,
            results,
            arrivals,
        });
    }

    /// Goes through a function once, from its first instruction to its last.
    pub fn follow(&mut self, function: usize) -> Result<(), Obstacle> {
        let Function { code, upvalues, captured, arguments: Some(arguments), .. } = &self.functions[function] else {
            return Ok(());
        };
        let (code, upvalues, captured, arguments) =
            (code.clone(), upvalues.clone(), captured.clone(), arguments.clone());
        let registers = vec![Set::EMPTY; code.registers];
        let mut frame = Frame { function, code: code.clone(), upvalues, captured, registers, open: (0, Set::EMPTY) };
        arguments.first.iter().enumerate().for_each(|(register, &set)| self.set(&mut frame, register, set));
        for (at, &instruction) in code.instructions.iter().enumerate() {
            if let Some(arriving) = self.functions[function].arrivals.get(&at) {
                frame.registers.iter_mut().zip(arriving).for_each(|(register, &set)| _ = self.sets.add(register, set));
            }
            self.line = code.library.is_none().then(|| code.lines[at]);
            self.spend(1)?;
            if !self.step(&mut frame, at, instruction, arguments.rest)? {
                frame.registers.fill(Set::EMPTY);
            }
        }
        Ok(())
    }

    /// Tells whether the next instruction can follow.
    fn step(
        &mut self,
        frame: &mut Frame<'s>,
        at: usize,
        instruction: Instruction,
        varargs: Set,
    ) -> Result<bool, Obstacle> {
        let Instruction { op, a, b, c } = instruction;
        let target = (at + 1).wrapping_add_signed(instruction.jump());
        let result = match op {
            op::MOVE => self.get(frame, b),
            op::LOADK | op::LOADKX | op::NOT => Set::EMPTY,
            op::LOADBOOL => {
                self.set(frame, a, Set::EMPTY);
                return Ok(c == 0 || !self.jump(frame, at, at + 2));
            }
            op::LOADNIL => return Ok(self.spread(frame, a, Some(b + 1), Set::EMPTY)),
            op::GETUPVAL => self.variables[frame.upvalues[b]].value,
            op::SETUPVAL => {
                let (value, variable) = (self.get(frame, a), &mut self.variables[frame.upvalues[b]]);
                variable.is_assigned = true;
                self.has_grown |=
                    self.sets.add(&mut variable.value, value) | self.sets.add(&mut variable.assigned, value);
                return Ok(true);
            }
            op::GETTABUP | op::GETTABLE | op::SELF => {
                let tables =
                    if op == op::GETTABUP { self.variables[frame.upvalues[b]].value } else { self.get(frame, b) };
                let key = self.get(frame, c);
                if op == op::SELF {
                    self.set(frame, a + 1, tables);
                }
                self.index(tables, field(frame, c), key)?
            }
            op::SETTABUP | op::SETTABLE => {
                let tables =
                    if op == op::SETTABUP { self.variables[frame.upvalues[a]].value } else { self.get(frame, a) };
                let stored = self.all(frame, [b, c]);
                return self.assign(tables, field(frame, b), stored).map(|()| true);
            }
            op::NEWTABLE => self.new,
            op::SETLIST => {
                let items = self.values(frame, a + 1, (b > 0).then_some(b));
                let items = self.sets.union_of(items.from(0));
                return self.write(self.new, Field::Numbered, items).map(|()| true);
            }
            op::ADD..op::UNM => self.operate(frame, [b, c])?,
            op::UNM | op::LEN => self.operate(frame, [b])?,
            op::CONCAT => self.operate(frame, b..=c)?,
            op::EQ | op::LT | op::LE => return self.operate(frame, [b, c]).map(|_| self.jump(frame, at, at + 2)),
            op::TEST => return Ok(self.jump(frame, at, at + 2)),
            op::TESTSET => {
                self.jump(frame, at, at + 2);
                self.get(frame, b)
            }
            op::JMP | op::FORPREP => return Ok(!self.jump(frame, at, target)),
            op::FORLOOP => return Ok(self.jump(frame, at, target)),
            op::TFORLOOP => {
                let control = self.all(frame, [a, a + 1]);
                self.set(frame, a, control);
                return Ok(self.jump(frame, at, target));
            }
            op::CALL | op::TAILCALL | op::TFORCALL => {
                let (given, first, wanted) = if op == op::TFORCALL {
                    (Some(2), a + 3, Some(c))
                } else {
                    (b.checked_sub(1), a, c.checked_sub(1))
                };
                let (callees, arguments) = (self.get(frame, a), self.values(frame, a + 1, given));
                let results = self.call(callees, &arguments)?;
                return Ok(self.spread(frame, first, wanted, results));
            }
            op::RETURN => {
                let results = self.values(frame, a, b.checked_sub(1));
                let results = self.sets.union_of(results.from(0));
                self.has_grown |= self.sets.add(&mut self.functions[frame.function].results, results);
                return Ok(false);
            }
            op::CLOSURE => self.make(frame, instruction.wide()),
            op::VARARG => return Ok(self.spread(frame, a, b.checked_sub(1), varargs)),
            op::EXTRAARG => return Ok(true),
            _ => unreachable!("Lua 5.2 has no other operations"),
        };
        self.set(frame, a, result);
        Ok(true)
    }

    /// A register, or a constant.
    fn get(&mut self, frame: &Frame<'s>, operand: usize) -> Set {
        let Some(&own) = frame.registers.get(operand) else { return Set::EMPTY };
        frame.captured[operand].map_or(own, |variable| self.sets.union(own, self.variables[variable].assigned))
    }

    fn all(&mut self, frame: &Frame<'s>, operands: impl IntoIterator<Item = usize>) -> Set {
        operands.into_iter().fold(Set::EMPTY, |all, operand| {
            let one = self.get(frame, operand);
            self.sets.union(all, one)
        })
    }

    /// Some registers in a row. With no count, they end in what the last call has left.
    fn values(&mut self, frame: &Frame<'s>, first: usize, count: Option<usize>) -> Arguments {
        let (end, rest) = count.map_or(frame.open, |count| (first + count, Set::EMPTY));
        Arguments { first: (first..end).map(|register| self.get(frame, register)).collect(), rest }
    }

    fn set(&mut self, frame: &mut Frame<'s>, register: usize, value: Set) {
        frame.registers[register] = value;
        if let Some(variable) = frame.captured[register] {
            self.has_grown |= self.sets.add(&mut self.variables[variable].value, value);
        }
    }

    /// Puts results into so many registers, or leaves them open. Gives true.
    fn spread(&mut self, frame: &mut Frame<'s>, first: usize, count: Option<usize>, values: Set) -> bool {
        frame.open = (first, values);
        (first..first + count.unwrap_or(0)).for_each(|register| self.set(frame, register, values));
        true
    }

    /// Takes the registers to another instruction. Gives true.
    fn jump(&mut self, frame: &Frame<'s>, from: usize, to: usize) -> bool {
        let count = frame.registers.len();
        self.sets.work += count / 8;
        let arriving = self.functions[frame.function].arrivals.entry(to).or_insert_with(|| vec![Set::EMPTY; count]);
        for (register, &set) in arriving.iter_mut().zip(&frame.registers) {
            self.has_grown |= self.sets.add(register, set) && to <= from;
        }
        true
    }

    /// What an operator may give through metamethods. In `a .. b .. c`, one's result is the next one's operand.
    fn operate(&mut self, frame: &Frame<'s>, operands: impl IntoIterator<Item = usize>) -> Result<Set, Obstacle> {
        let mut operands = self.all(frame, operands);
        loop {
            let (_, results) = self.metamethods(operands, Field::Metamethod, Set::EMPTY)?;
            if !self.sets.add(&mut operands, results) {
                return Ok(results);
            }
        }
    }

    fn make(&mut self, frame: &Frame<'s>, place: usize) -> Set {
        if let Some(&made) = self.functions[frame.function].inner.get(&place) {
            return made;
        }
        let (code, id) = (frame.code.nested[place].clone(), self.next_id);
        let variable = |&[is_local, index]: &[u8; 2]| match usize::from(index) {
            register if is_local == 1 => frame.captured[register].expect("each captured register has a variable"),
            upvalue => frame.upvalues[upvalue],
        };
        let (upvalues, made) = (code.captures.iter().map(variable).collect(), self.sets.of([id]));
        self.next_id += 1;
        self.add_function(id, code, upvalues);
        self.functions[frame.function].inner.insert(place, made);
        made
    }
}

/// The fields that an operand may name.
fn field<'s>(frame: &Frame<'s>, operand: usize) -> Field<'s> {
    operand.checked_sub(CONSTANT).map_or(Field::Any, |constant| Field::of(frame.code.constants[constant]))
}
