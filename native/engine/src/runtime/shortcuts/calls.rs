//! Translating what a callback reads from tables, and its calls to the API and the standard library.

use std::f64::consts::PI;

use super::follow::{Found, Translator};
use super::ops::{MethodCall, Number, Op, Question, Store, Stored};
use super::path::{NIL, Path, Stuck, Term};
use crate::lua::{Table, Value};
use crate::observe::MemoryValue;
use crate::runtime::api::{self, Kind, Plain, Run, class};
use crate::runtime::state::{Controls, MemoryType};

/// The most calls to the API's methods on one path. It keeps a shortcut to a few searches, as the meter does for Lua.
const MAX_CALLS: usize = 8;

/// A function of `math`, as `lmathlib.c` has it, and how many arguments it takes; `None` for any number.
type Math = (&'static str, fn(f64, f64) -> f64, Option<usize>);
const MATH: [Math; 14] = [
    ("min", |least, next| if next < least { next } else { least }, None),
    ("max", |most, next| if next > most { next } else { most }, None),
    ("abs", |x, _| x.abs(), Some(1)),
    ("floor", |x, _| x.floor(), Some(1)),
    ("ceil", |x, _| x.ceil(), Some(1)),
    ("sqrt", |x, _| x.sqrt(), Some(1)),
    ("exp", |x, _| x.exp(), Some(1)),
    ("sin", |x, _| x.sin(), Some(1)),
    ("cos", |x, _| x.cos(), Some(1)),
    ("tan", |x, _| x.tan(), Some(1)),
    ("rad", |x, _| x * (PI / 180.0), Some(1)),
    ("deg", |x, _| x / (PI / 180.0), Some(1)),
    ("atan2", f64::atan2, Some(2)),
    ("pow", f64::powf, Some(2)),
];

fn arg<'s>(args: &[Term<'s>], index: usize) -> Term<'s> {
    args.get(index).copied().unwrap_or(NIL)
}

fn is_nil(term: Term<'_>) -> bool {
    matches!(term, Term::Known(Value::Nil))
}

impl<'s> Translator<'_, 's> {
    pub fn index(&mut self, path: &mut Path<'s>, table: Term<'s>, key: &'s [u8]) -> Result<Found<'s>, Stuck> {
        match table {
            Term::Table(table) => Ok(Found::One(path.field(table, key))),
            Term::Known(Value::Table(table)) if table.frozen().is_some() || !self.writes.fields.contains(key) => {
                match table.fetch(key) {
                    // Any other table may have a metatable by then.
                    Value::Nil => self.member(path, table, key),
                    value => Ok(Found::One(Term::Known(value))),
                }
            }
            _ => Err(Stuck),
        }
    }

    fn member(&mut self, path: &mut Path<'s>, object: Table<'s>, name: &[u8]) -> Result<Found<'s>, Stuck> {
        let class = object.class().ok_or(Stuck)?;
        let member = api::member(class, name).ok_or(Stuck)?;
        Ok(Found::One(match member.1 {
            Kind::Object(class) => Term::Known(self.scope.object(class)),
            Kind::Trait(read) => Term::of(read(&self.program.species)),
            Kind::Flag(read) => return Ok(Found::truth(Question::Flag(read))),
            Kind::Number(read) => {
                let slot = path.slots(1, false)?;
                self.ops.push(Op::Read(read, slot));
                Term::Number(slot)
            }
            Kind::Place(read) => {
                let first = path.slots(5, false)?;
                let place = path.point(first, Some([first + 3, first + 4].map(Term::Number)));
                return Ok(Found::or_nil(Question::Place(read, first), place));
            }
            Kind::Sensed(sense) => return self.plain(path, sense, api::full_name(class, member), &[], true),
            Kind::Plain(_) | Kind::Method(_) => Term::Method(class, member),
            _ => return Err(Stuck),
        }))
    }

    /// A call to anything but a Lua function. `used` is false when the result is thrown away.
    pub fn call(
        &mut self,
        path: &mut Path<'s>,
        callee: Term<'s>,
        args: &[Term<'s>],
        used: bool,
    ) -> Result<Found<'s>, Stuck> {
        let (class, member) = match callee {
            Term::Method(class, member) => (class, member),
            Term::Known(function @ Value::Function(_)) => return self.standard(path, function, args).map(Found::One),
            _ => return Err(Stuck),
        };
        let colon = matches!(arg(args, 0), Term::Known(Value::Table(this)) if this.class() == Some(class));
        let args = &args[usize::from(colon)..];
        match member {
            (_, Kind::Plain(method)) => self.plain(path, method, api::full_name(class, member), args, used),
            (name, _) if class == class::MEMORY => self.memory(path, name, args),
            _ => Err(Stuck),
        }
    }

    fn standard(&mut self, path: &mut Path<'s>, function: Value<'s>, args: &[Term<'s>]) -> Result<Term<'s>, Stuck> {
        self.burn(2)?;
        let scope = self.scope;
        let (math, identity) = (scope.standard("math").table().ok_or(Stuck)?, scope.identity(function));
        let is = |name: &str| scope.identity(math.get(name)) == identity;
        match (MATH.iter().find(|(name, ..)| is(name)), args) {
            (Some(&(_, compute, None)), [first, rest @ ..]) => {
                first.number()?;
                rest.iter().try_fold(*first, |so_far, &next| self.compute(path, compute, so_far, next))
            }
            (Some(&(_, compute, Some(count))), _) => self.compute(path, compute, arg(args, 0), arg(args, count - 1)),
            (None, []) if is("random") => {
                let slot = path.slots(1, true)?;
                self.ops.push(Op::Random(slot));
                Ok(Term::Number(slot))
            }
            (None, [value, ..]) if scope.identity(scope.standard("type")) == identity => {
                Ok(Term::of(value.type_name()))
            }
            _ => Err(Stuck),
        }
    }

    fn plain(
        &mut self,
        path: &mut Path<'s>,
        method: &'static Plain,
        name: String,
        args: &[Term<'s>],
        used: bool,
    ) -> Result<Found<'s>, Stuck> {
        self.burn(2 + path.put_off.len())?;
        path.calls += 1;
        if !self.held.contains(method.needs) || path.calls > MAX_CALLS {
            return Err(Stuck);
        }
        let (mut point, mut numbers) = ([Number::Fixed(0.0); 3], [Number::Fixed(0.0); 3]);
        if method.point.is_some() {
            point = coordinates(path, arg(args, 0))?;
        }
        for (index, parameter) in method.numbers.iter().enumerate() {
            let given = arg(args, index + usize::from(method.point.is_some()));
            numbers[index] = parameter.absent.filter(|_| is_nil(given)).map_or(given, Term::of).number()?;
        }
        self.require(path, point.into_iter().chain(numbers))?;
        if method.needs != Controls::NONE {
            self.commit(path);
        }

        let answer = path.slots(3, false)?;
        let frame = path.frame();
        let line = frame.code.lines[frame.next - 1] as u32;
        let call = Box::new(MethodCall { method, point, numbers, answer, name, line, put_off: path.put_off.clone() });
        let sure = match method.run {
            Run::Flag(_) if used => return Ok(Found::truth(Question::Call(call))),
            Run::MaybeNumber(_) if used => return Ok(Found::or_nil(Question::Call(call), Term::Number(answer))),
            Run::MaybePoint(_) if used => {
                let point = path.point(answer, Some([Term::of(0.0); 2]));
                return Ok(Found::or_nil(Question::Call(call), point));
            }
            Run::Number(_) => Term::Number(answer),
            _ => NIL,
        };
        self.ops.push(Op::Call(call));
        Ok(Found::One(sure))
    }

    fn memory(&mut self, path: &mut Path<'s>, method: &str, args: &[Term<'s>]) -> Result<Found<'s>, Stuck> {
        let name = Value::Text(arg(args, 0).text()?).word();
        let memory = name.and_then(|name| self.program.memories.find(name)).ok_or(Stuck)?;
        let kind = self.program.memories.kind(memory);
        let store = match method {
            "forget" => Store { memory, value: Stored::Nothing, ttl: None },
            "set" => self.store(path, memory, kind, arg(args, 1), arg(args, 2))?,
            "get" | "contains" => {
                if path.put_off.iter().any(|store| store.memory == memory) {
                    self.commit(path);
                }
                let contains = Found::truth(Question::Contains(memory));
                return if method == "get" {
                    recall(path, memory, kind, self.program.memories.default(memory))
                } else {
                    Ok(contains)
                };
            }
            _ => return Err(Stuck),
        };
        path.put_off.push(store);
        Ok(Found::One(NIL))
    }

    fn store(
        &mut self,
        path: &mut Path<'s>,
        memory: usize,
        kind: MemoryType,
        value: Term<'s>,
        ttl: Term<'s>,
    ) -> Result<Store, Stuck> {
        let ttl = if is_nil(ttl) { None } else { Some(ttl.number()?) };
        let (value, finite) = match (kind, value) {
            (MemoryType::Boolean, Term::Known(Value::Bool(flag))) => (Stored::Flag(flag), Vec::new()),
            (MemoryType::Number, _) => (Stored::Number(value.number()?), Vec::new()),
            (MemoryType::Integer, _) => value.number().map(|number| (Stored::Integer(number), vec![number]))?,
            (MemoryType::Position, _) => coordinates(path, value).map(|at| (Stored::Position(at), at.to_vec()))?,
            _ => return Err(Stuck),
        };
        self.require(path, finite.into_iter().chain(ttl))?;
        Ok(Store { memory, value, ttl })
    }

    /// Leaves it to Lua to raise the error about a number that is not finite.
    fn require(&mut self, path: &mut Path<'s>, numbers: impl Iterator<Item = Number>) -> Result<(), Stuck> {
        let mut doubtful = Vec::new();
        for number in numbers {
            match number {
                Number::Fixed(number) if number.is_finite() => {}
                Number::In(slot) if path.finite[usize::from(slot)] => {}
                Number::In(slot) if path.committed.is_none() => doubtful.push(slot),
                _ => return Err(Stuck),
            }
        }
        doubtful.iter().for_each(|&slot| path.finite[usize::from(slot)] = true);
        self.ops.extend((!doubtful.is_empty()).then(|| Op::Require(doubtful.into())));
        Ok(())
    }
}

fn recall<'s>(
    path: &mut Path<'s>,
    memory: usize,
    kind: MemoryType,
    default: Option<&MemoryValue>,
) -> Result<Found<'s>, Stuck> {
    let unset = Box::new(Found::One(match default {
        None => NIL,
        Some(MemoryValue::Number(number)) => Term::of(*number),
        Some(MemoryValue::Boolean(flag)) => Term::of(*flag),
        Some(_) => return Err(Stuck),
    }));
    let first = path.slots(3, kind == MemoryType::Position)?;
    let value = match kind {
        MemoryType::Integer | MemoryType::Number => Term::Number(first),
        MemoryType::Boolean => {
            let not_true = Found::Either(Question::Contains(memory), Term::of(false), unset);
            return Ok(Found::Either(Question::IsTrue(memory), Term::of(true), not_true.into()));
        }
        MemoryType::Position if path.committed.is_none() => path.point(first, None),
        _ => return Err(Stuck),
    };
    Ok(Found::Either(Question::Recall(memory, first), value, unset))
}

/// The coordinates of a point in the pet's world.
fn coordinates<'s>(path: &Path<'s>, point: Term<'s>) -> Result<[Number; 3], Stuck> {
    let Term::Table(table) = point else { return Err(Stuck) };
    if !matches!(path.field(table, b"world"), Term::World | Term::Known(Value::Nil)) {
        return Err(Stuck);
    }
    Ok([path.field(table, b"x").number()?, path.field(table, b"y").number()?, path.field(table, b"z").number()?])
}
