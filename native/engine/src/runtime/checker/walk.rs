//! Walking the instructions of every function. A named local has one type throughout, so only the registers that hold
//! parts of an expression need following, and their jumps all go forward.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::File;
use super::classes::Classes;
use super::facts::{Facts, GLOBALS, Holder, Place, Type, Uses};
use crate::lua::Value;
use crate::runtime::bytecode::{CONSTANT, Code, Instruction, op};

/// Longer texts are no names.
const MAX_NAME: usize = 100;
/// Lua has fewer registers, and no instruction names one beyond twice as many.
const REGISTERS: usize = 1024;

pub struct Function<'a> {
    pub code: &'a Code<'a>,
    file: usize,
    /// The numbers of the functions inside it.
    nested: Vec<usize>,
    /// The locals that its upvalues are, once the function around it has been walked.
    upvalues: Vec<Holder<'a>>,
}

pub struct Walker<'a> {
    pub classes: &'a Classes,
    /// Each comes after the one around it. The first are the files' own, in their order.
    pub functions: Vec<Function<'a>>,
    pub files: &'a [File<'a>],
    pub facts: Facts<'a>,
    pub uses: Uses<'a>,
    /// The tables that this walk has read as declarations.
    pub declared: FxHashSet<usize>,
    /// Parameters that are used as only `c` would be, though nothing is seen to pass it.
    pub contexts: Vec<Holder<'a>>,
    pub steps: usize,
    /// The function being walked, and the line.
    pub function: usize,
    pub place: Place,
    registers: Vec<Type<'a>>,
    /// By register, the locals that are in scope.
    locals: Vec<usize>,
    /// The register after the first result of the last call.
    top: usize,
    tables: usize,
}

impl<'a> Walker<'a> {
    pub fn new(classes: &'a Classes, settings: Vec<&'a str>, files: &'a [File<'a>]) -> Self {
        let function = |file, code| Function { code, file, nested: Vec::new(), upvalues: Vec::new() };
        let mut functions: Vec<_> = files.iter().enumerate().map(|(file, it)| function(file, &it.code)).collect();
        let mut next = 0;
        while let Some(&Function { code, file, .. }) = functions.get(next) {
            functions[next].nested = (functions.len()..).take(code.nested.len()).collect();
            functions.extend(code.nested.iter().map(|code| function(file, &**code)));
            next += 1;
        }
        let mut facts = Facts::default();
        (0..files.len()).for_each(|file| facts.add(Holder::Local(file, 0), Type::Table(GLOBALS)));
        Self {
            classes,
            functions,
            files,
            facts,
            uses: Uses { settings, ..Uses::default() },
            declared: FxHashSet::default(),
            contexts: Vec::new(),
            steps: 0,
            function: 0,
            place: Place { file: 0, line: 0 },
            registers: vec![Type::Nothing; REGISTERS],
            locals: Vec::new(),
            top: 0,
            tables: GLOBALS,
        }
    }

    /// Walks until nothing changes, and gives what the last walk met; `None` when the fuel runs out.
    pub fn run(mut self, fuel: &mut usize) -> Option<Uses<'a>> {
        loop {
            (self.facts.changed, self.tables) = (false, GLOBALS);
            self.uses = Uses { settings: std::mem::take(&mut self.uses.settings), ..Uses::default() };
            self.declared.clear();
            for function in 0..self.functions.len() {
                self.walk(function, fuel)?;
            }
            let contexts = std::mem::take(&mut self.contexts);
            if !self.facts.changed {
                contexts.into_iter().for_each(|local| self.facts.add(local, Type::Api(super::classes::CONTEXT)));
            }
            if !self.facts.changed {
                return Some(self.uses);
            }
        }
    }

    fn walk(&mut self, function: usize, fuel: &mut usize) -> Option<()> {
        let Function { code, file, .. } = self.functions[function];
        self.function = function;
        self.locals.clear();
        self.registers[..code.registers].fill(Type::Nothing);
        self.steps += code.locals.len() + code.registers / 8;
        // By the instruction that they jump to: the values that `and` and `or` leave in a register.
        let (mut arriving, mut next_local) = (BTreeMap::<usize, FxHashMap<usize, Type<'a>>>::new(), 0);
        for (at, &instruction) in code.instructions.iter().enumerate() {
            *fuel = fuel.saturating_sub(1 + std::mem::take(&mut self.steps));
            if *fuel == 0 {
                return None;
            }
            for (register, value) in arriving.remove(&at).unwrap_or_default() {
                self.registers[register] = self.registers[register].or(value);
            }
            while self.locals.pop_if(|local| code.locals[*local].scope.end <= at).is_some() {}
            while let Some(local) = code.locals.get(next_local).filter(|local| local.scope.start <= at) {
                if local.scope.end > at {
                    self.facts.add(Holder::Local(function, next_local), self.registers[self.locals.len()]);
                    self.locals.push(next_local);
                }
                next_local += 1;
            }
            self.place = Place { file, line: *code.lines.get(at)? };
            let Instruction { op, a, b, c } = instruction;
            if !matches!(op, op::TEST | op::TESTSET) {
                self.step(code, at, next_local);
                continue;
            }
            let tested = self.get(if op == op::TEST { a } else { b });
            self.test(tested);
            if c != 0 && a >= self.locals.len() {
                let target = (at + 2).wrapping_add_signed(code.instructions.get(at + 1)?.jump());
                let left = arriving.entry(target).or_default().entry(a).or_default();
                *left = left.or(tested);
            } else if c != 0 {
                self.set(a, tested);
            }
        }
        Some(())
    }

    fn get(&self, register: usize) -> Type<'a> {
        match self.locals.get(register) {
            Some(&local) => self.facts.get(Holder::Local(self.function, local)),
            None => self.registers[register],
        }
    }

    fn set(&mut self, register: usize, value: Type<'a>) {
        match self.locals.get(register) {
            Some(&local) => self.facts.add(Holder::Local(self.function, local), value),
            None => self.registers[register] = value,
        }
    }

    fn fill(&mut self, first: usize, count: usize, value: Type<'a>) {
        self.steps += count;
        (first..first + count).for_each(|register| self.set(register, value));
    }

    fn constant(&mut self, constant: Option<&Value<'a>>) -> Type<'a> {
        match constant.copied() {
            Some(Value::Nil | Value::Bool(false)) => Type::Nothing,
            Some(Value::Text(text)) if text.len() <= MAX_NAME => {
                let Ok(text) = str::from_utf8(text) else { return Type::Unknown };
                self.uses.dotted.extend(text.contains('.').then_some((text, self.place)));
                Type::Text(text, self.place)
            }
            _ => Type::Unknown,
        }
    }

    fn operand(&mut self, code: &Code<'a>, number: usize) -> Type<'a> {
        match number.checked_sub(CONSTANT) {
            Some(constant) => self.constant(code.constants.get(constant)),
            None => self.get(number),
        }
    }

    fn upvalue(&self, index: usize) -> Type<'a> {
        self.functions[self.function].upvalues.get(index).map_or(Type::Unknown, |&local| self.facts.get(local))
    }

    /// The values after register `a`: `count` less one, or with 0 up to the last call's result.
    fn values_after(&mut self, a: usize, count: usize) -> Vec<Type<'a>> {
        let registers = a + 1..if count == 0 { self.top } else { a + count };
        self.steps += registers.len();
        registers.map(|register| self.get(register)).collect()
    }

    fn step(&mut self, code: &'a Code<'a>, at: usize, next_local: usize) {
        let instruction @ Instruction { op, a, b, c } = code.instructions[at];
        let result = match op {
            op::MOVE => self.get(b),
            op::LOADK => self.constant(code.constants.get(instruction.wide())),
            op::LOADBOOL if b == 0 => Type::Nothing,
            op::LOADNIL => return self.fill(a, b + 1, Type::Nothing),
            op::GETUPVAL => self.upvalue(b),
            op::GETTABUP | op::GETTABLE | op::SELF => {
                let (table, key) =
                    (if op == op::GETTABUP { self.upvalue(b) } else { self.get(b) }, self.operand(code, c));
                if op != op::GETTABUP && b == 0 && code.parameters > 0 && table == Type::Nothing {
                    self.guess_context(key);
                }
                if op == op::SELF {
                    self.set(a + 1, table);
                }
                self.index(table, key)
            }
            op::SETTABUP | op::SETTABLE => {
                let table = if op == op::SETTABUP { self.upvalue(a) } else { self.get(a) };
                let (key, value) = (self.operand(code, b), self.operand(code, c));
                return self.assign(table, key, value);
            }
            op::SETUPVAL => {
                let (local, value) = (self.functions[self.function].upvalues.get(b).copied(), self.get(a));
                return local.into_iter().for_each(|local| self.facts.add(local, value));
            }
            op::NEWTABLE => {
                self.tables += 1;
                Type::Table(self.tables)
            }
            op::SETLIST => {
                let (table, items) = (self.get(a), self.values_after(a, if b == 0 { 0 } else { b + 1 }));
                return items.into_iter().for_each(|item| self.facts.store(table, None, item));
            }
            op::NOT => {
                self.test(self.get(b));
                Type::Unknown
            }
            op::EQ => {
                let sides = [self.operand(code, b), self.operand(code, c)];
                let asks_for_nil = sides.contains(&Type::Nothing);
                return sides.into_iter().filter(|_| asks_for_nil).for_each(|side| self.test(side));
            }
            // A `for … in` begins with a jump to its call, which follows its body.
            op::JMP => {
                let target = code.instructions.get((at + 1).wrapping_add_signed(instruction.jump()));
                if let Some(&Instruction { op: op::TFORCALL, a, c, .. }) = target {
                    let item = self.loop_item(self.get(a), self.get(a + 1));
                    (0..c).for_each(|index| self.set(a + 3 + index, if index == 1 { item } else { Type::Unknown }));
                    self.steps += c;
                }
                return;
            }
            op::FORPREP => return self.fill(a, 4, Type::Unknown),
            op::CALL | op::TAILCALL => {
                let (callee, args) = (self.get(a), self.values_after(a, b));
                let result = self.call(callee, &args);
                self.fill(a + 1, c.saturating_sub(2), Type::Unknown);
                if result == Type::Standard("next") {
                    self.set(a + 1, args.first().copied().unwrap_or_default());
                }
                self.top = a + 1;
                result
            }
            op::RETURN if b != 1 => return self.facts.add(Holder::Result(self.function), self.get(a)),
            op::CLOSURE => self.closure(instruction.wide(), next_local),
            op::VARARG => {
                self.top = a + 1;
                return self.fill(a, if b == 0 { 1 } else { b - 1 }, Type::Unknown);
            }
            op::LT | op::LE | op::RETURN | op::FORLOOP | op::TFORCALL | op::TFORLOOP | op::EXTRAARG => return,
            _ => Type::Unknown,
        };
        self.set(a, result);
    }

    /// A `local function` captures itself before its scope begins, when it is still `next_local`.
    fn closure(&mut self, index: usize, next_local: usize) -> Type<'a> {
        let outer = &self.functions[self.function];
        let inner = outer.nested[index];
        let captures = self.functions[inner].code.captures.iter().map(|&[is_local, index]| match is_local {
            0 => outer.upvalues.get(usize::from(index)).copied().unwrap_or(Holder::Stray("")),
            _ => Holder::Local(self.function, self.locals.get(usize::from(index)).copied().unwrap_or(next_local)),
        });
        let captures: Vec<_> = captures.collect();
        self.steps += captures.len();
        self.functions[inner].upvalues = captures;
        Type::Function(inner)
    }
}
