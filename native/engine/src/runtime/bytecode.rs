//! Reading Lua 5.2's compiled functions. The input comes from our own machine, never from a file.

use std::ops::Range;
use std::rc::Rc;

use crate::lua::Value;

/// The bytes that say which Lua wrote a dump.
const HEADER: usize = 18;
/// How deep functions may lie in each other. Reading each level takes machine stack.
const MAX_DEPTH: u32 = 12;

/// The operations that are looked at, by their numbers in `lopcodes.h`.
pub mod op {
    pub const MOVE: u8 = 0;
    pub const LOADK: u8 = 1;
    pub const LOADKX: u8 = 2;
    pub const LOADBOOL: u8 = 3;
    pub const LOADNIL: u8 = 4;
    pub const GETUPVAL: u8 = 5;
    pub const GETTABUP: u8 = 6;
    pub const GETTABLE: u8 = 7;
    pub const SETTABUP: u8 = 8;
    pub const SETUPVAL: u8 = 9;
    pub const SETTABLE: u8 = 10;
    pub const NEWTABLE: u8 = 11;
    pub const SELF: u8 = 12;
    /// The first of `+ - * / % ^` and unary minus.
    pub const ADD: u8 = 13;
    pub const UNM: u8 = 19;
    pub const NOT: u8 = 20;
    pub const LEN: u8 = 21;
    pub const CONCAT: u8 = 22;
    pub const JMP: u8 = 23;
    pub const EQ: u8 = 24;
    pub const LT: u8 = 25;
    pub const LE: u8 = 26;
    pub const TEST: u8 = 27;
    pub const TESTSET: u8 = 28;
    pub const CALL: u8 = 29;
    pub const TAILCALL: u8 = 30;
    pub const RETURN: u8 = 31;
    pub const FORLOOP: u8 = 32;
    pub const FORPREP: u8 = 33;
    pub const TFORCALL: u8 = 34;
    pub const TFORLOOP: u8 = 35;
    pub const SETLIST: u8 = 36;
    pub const CLOSURE: u8 = 37;
    pub const VARARG: u8 = 38;
    pub const EXTRAARG: u8 = 39;
}

/// An operand from this number on names a constant, and not a register.
pub const CONSTANT: usize = 256;

#[derive(Clone, Copy)]
pub struct Instruction {
    pub op: u8,
    pub a: usize,
    pub b: usize,
    pub c: usize,
}

impl Instruction {
    fn decode(word: usize) -> Self {
        Self { op: (word & 0x3f) as u8, a: (word >> 6) & 0xff, b: word >> 23, c: (word >> 14) & 0x1ff }
    }

    /// `b` and `c` as one operand.
    pub fn wide(self) -> usize {
        (self.b << 9) | self.c
    }

    pub fn jump(self) -> isize {
        self.wide() as isize - 0x1_ffff
    }
}

/// A named local or a parameter.
pub struct Local<'s> {
    pub name: &'s [u8],
    /// The instructions that can see it.
    pub scope: Range<usize>,
}

/// One compiled function.
pub struct Code<'s> {
    pub parameters: usize,
    pub variadic: bool,
    pub registers: usize,
    pub instructions: Vec<Instruction>,
    pub constants: Vec<Value<'s>>,
    pub nested: Vec<Rc<Code<'s>>>,
    /// The path of the file, unless that is the module's own.
    pub library: Option<&'s [u8]>,
    /// By instruction.
    pub lines: Vec<usize>,
    /// For each upvalue: 1 and a register of the function around this one, or 0 and one of that function's upvalues.
    pub captures: Vec<[u8; 2]>,
    /// In the order of their declarations.
    pub locals: Vec<Local<'s>>,
}

impl<'s> Code<'s> {
    pub fn read(dump: &'s [u8]) -> Option<Self> {
        Reader(dump.get(HEADER..)?).function(MAX_DEPTH)
    }

    /// This function and all inside it.
    pub fn all(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.nested.iter().flat_map(|inner| inner.all())).collect()
    }
}

struct Reader<'s>(&'s [u8]);

impl<'s> Reader<'s> {
    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn int(&mut self) -> Option<usize> {
        Some(u32::from_ne_bytes(self.bytes()?) as usize)
    }

    /// The stored length counts a closing zero.
    fn text(&mut self) -> Option<&'s [u8]> {
        let length = usize::from_ne_bytes(self.bytes()?);
        Some(&self.0.split_off(..length)?[..length.saturating_sub(1)])
    }

    fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.int()?).map(|_| read(self)).collect()
    }

    fn constant(&mut self) -> Option<Value<'s>> {
        match self.bytes()? {
            [0] => Some(Value::Nil),
            [1] => Some(Value::Bool(self.bytes()? != [0])),
            [3] => Some(Value::Number(f64::from_ne_bytes(self.bytes()?))),
            [4] => Some(Value::Text(self.text()?)),
            _ => None,
        }
    }

    fn function(&mut self, depth: u32) -> Option<Code<'s>> {
        let _first_and_last_line = (self.int()?, self.int()?);
        let [parameters, variadic, registers] = self.bytes()?.map(usize::from);
        let instructions = self.list(|reader| reader.int().map(Instruction::decode))?;
        let constants = self.list(Self::constant)?;
        let nested = self.list(|reader| reader.function(depth.checked_sub(1)?).map(Rc::new))?;
        let (captures, file) = (self.list(Self::bytes::<2>)?, self.text()?);
        let lines = self.list(Self::int)?;
        let locals = self.list(|reader| Some(Local { name: reader.text()?, scope: reader.int()?..reader.int()? }))?;
        let _upvalue_names = self.list(Self::text)?;
        let variadic = variadic != 0;
        Some(Code {
            parameters,
            variadic,
            registers,
            instructions,
            constants,
            nested,
            library: file.strip_prefix(b"="),
            lines,
            captures,
            locals,
        })
    }
}
