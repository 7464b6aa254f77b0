//! Translating a callback's use of the API and the standard library.

use std::f64::consts::PI;

use super::follow::{Found, Translator};
use super::ops::{Blame, EntityRead, MethodCall, Number, Op, Question, Sense, Slot, Store, Stored};
use super::path::{Frame, NIL, Path, Stuck, Term};
use crate::lua::{ClassId, Value};
use crate::observe::MemoryValue;
use crate::runtime::api::{self, Fact, Kind, Member, Nearby, Plain, Run, class};
use crate::runtime::state::{Controls, MemoryType};

/// The most calls to the API's methods on one path. It keeps a shortcut to a few searches, as the meter does for Lua.
const MAX_CALLS: usize = 8;
/// The same for questions about entities.
const MAX_SENSES: usize = 32;
/// What Lua shows of a library's path in an error, in bytes.
const SHOWN_OF_PATH: usize = 59;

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
    pub(super) fn member(&mut self, path: &mut Path<'s>, class: ClassId, member: Member) -> Result<Found<'s>, Stuck> {
        Ok(Found::One(match member.1 {
            Kind::Object(class) => Term::Known(self.scope.object(class)),
            Kind::Trait(read) => Term::of(read(&self.program.species)),
            Kind::Flag(read) | Kind::Steady(read) => return Ok(Found::truth(Question::Flag(read))),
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
            Kind::Who(read) => {
                let entity = path.slots(2, false)?;
                return Ok(Found::or_nil(Question::Who(read, entity), Term::Entity(entity)));
            }
            Kind::Sensed(sense) => return self.plain(path, sense, api::full_name(class, member), &[], true),
            Kind::Plain(_) | Kind::Method(_) => Term::Method(class, member),
            _ => return Err(Stuck),
        }))
    }

    pub(super) fn entity_member(&mut self, path: &mut Path<'s>, entity: Slot, name: &[u8]) -> Result<Found<'s>, Stuck> {
        let member = api::member(class::ENTITY, name).ok_or(Stuck)?;
        let (name, answer) = (api::full_name(class::ENTITY, member), path.slots(5, false)?);
        let (sense, value) = match member {
            ("uuid", _) => return Ok(Found::One(Term::Uuid(entity))),
            ("entity_type", _) => (Sense::Exists, Term::KindOf(entity)),
            (_, Kind::Fact(fact @ Fact::Flag(_))) => {
                return self.sense(path, name, Sense::Fact(fact), entity, answer).map(Found::truth);
            }
            (_, Kind::Fact(fact @ Fact::Number(_))) => (Sense::Fact(fact), Term::Number(answer)),
            (_, Kind::Fact(fact @ Fact::Place(_))) if path.committed.is_none() => {
                (Sense::Fact(fact), path.point(answer, Some([answer + 3, answer + 4].map(Term::Number))))
            }
            _ => return Err(Stuck),
        };
        Ok(Found::or_nil(self.sense(path, name, sense, entity, answer)?, value))
    }

    pub(super) fn sense(
        &mut self,
        path: &mut Path<'s>,
        name: String,
        sense: Sense,
        entity: Slot,
        answer: Slot,
    ) -> Result<Question, Stuck> {
        self.burn(2 + path.put_off.len())?;
        path.senses += 1;
        let read = EntityRead { sense, entity, answer, blame: blame(path, name) };
        if path.senses > MAX_SENSES { Err(Stuck) } else { Ok(Question::Entity(read.into())) }
    }

    fn perception(&mut self, path: &mut Path<'s>, member: Member, argument: Term<'s>) -> Result<Found<'s>, Stuck> {
        let (sense, entity) = match (member.0, argument) {
            ("entity", Term::Uuid(entity) | Term::Entity(entity)) => (Sense::Entity, entity),
            ("nearest_player", Term::Known(Value::Number(range))) if range > 0.0 && range.is_finite() => {
                (Sense::NearestPlayer(range), 0)
            }
            _ => return Err(Stuck),
        };
        let (name, answer) = (api::full_name(class::PERCEPTION, member), path.slots(2, false)?);
        Ok(Found::or_nil(self.sense(path, name, sense, entity, answer)?, Term::Entity(answer)))
    }

    /// Mostly there is nothing of a kind nearby. Anything else is for Lua to go through.
    fn nearby(&mut self, path: &mut Path<'s>, member: Member, args: &[Term<'s>]) -> Result<Found<'s>, Stuck> {
        path.calls += 1;
        let Number::Fixed(range) = arg(args, 0).number()? else { return Err(Stuck) };
        let search = Nearby::new(range, arg(args, 1).text()?).filter(|_| path.calls <= MAX_CALLS).ok_or(Stuck)?;
        let any = self.sense(path, api::full_name(class::PERCEPTION, member), Sense::Nearby(search), 0, 0)?;
        self.hand_over_if(path, any)?;
        Ok(Found::One(Term::Nobody))
    }

    /// A call to a method of the API. `used` is false when the result is thrown away.
    pub(super) fn call(
        &mut self,
        path: &mut Path<'s>,
        callee: Term<'s>,
        args: &[Term<'s>],
        used: bool,
    ) -> Result<Found<'s>, Stuck> {
        let Term::Method(class, member) = callee else { return Err(Stuck) };
        let colon = matches!(arg(args, 0), Term::Known(Value::Table(this)) if this.class() == Some(class));
        let args = &args[usize::from(colon)..];
        match member {
            (_, Kind::Plain(method)) => self.plain(path, method, api::full_name(class, member), args, used),
            (name, _) if class == class::MEMORY => self.memory(path, name, args),
            ("nearby", _) if class == class::PERCEPTION => self.nearby(path, member, args),
            _ if class == class::PERCEPTION => self.perception(path, member, arg(args, 0)),
            _ => Err(Stuck),
        }
    }

    /// The results of a function that every module has.
    pub(super) fn standard(
        &mut self,
        path: &mut Path<'s>,
        function: Value<'s>,
        args: &[Term<'s>],
    ) -> Result<Vec<Term<'s>>, Stuck> {
        self.burn(2)?;
        let scope = self.scope;
        let (math, identity) = (scope.standard("math").table().ok_or(Stuck)?, scope.identity(function));
        let is = |name: &str| scope.identity(math.get(name)) == identity;
        let is_global = |name: &str| scope.identity(scope.standard(name)) == identity;
        let whole = |term| match term {
            Term::Known(Value::Number(number)) if number.is_finite() => Ok(number as i64),
            _ => Err(Stuck),
        };
        Ok(vec![match (MATH.iter().find(|(name, ..)| is(name)), args) {
            (Some(&(_, compute, None)), [only]) => self.compute(path, compute, *only, *only)?,
            (Some(&(_, compute, None)), [first, rest @ ..]) => {
                rest.iter().try_fold(*first, |so_far, &next| self.compute(path, compute, so_far, next))?
            }
            (Some(&(_, compute, Some(count))), _) => self.compute(path, compute, arg(args, 0), arg(args, count - 1))?,
            (None, _) if is("random") => {
                let slot = path.slots(1, true)?;
                self.ops.push(match *args {
                    [] => Op::Random(slot),
                    [high] if whole(high)? >= 1 => Op::RandomWhole(1, whole(high)?, slot),
                    [low, high] if whole(low)? <= whole(high)? => Op::RandomWhole(whole(low)?, whole(high)?, slot),
                    _ => return Err(Stuck),
                });
                Term::Number(slot)
            }
            (None, [value, ..]) if is_global("type") => Term::of(value.type_name()?),
            (None, &[Term::Known(Value::Table(list)), ..]) if is_global("ipairs") && self.is_constant_list(list) => {
                return Ok(vec![Term::NextItem, Term::Items(list), Term::of(0.0)]);
            }
            (None, [Term::Nobody, ..]) if is_global("ipairs") => {
                return Ok(vec![Term::NextItem, Term::Nobody, Term::of(0.0)]);
            }
            _ => return Err(Stuck),
        }])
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
        if !self.signature.held.contains(method.needs) || path.calls > MAX_CALLS {
            return Err(Stuck);
        }
        let (mut point, mut numbers) = ([Number::Fixed(0.0); 3], [Number::Fixed(0.0); 3]);
        if method.point.is_some() {
            point = self.coordinates(path, arg(args, 0))?;
        }
        for (index, parameter) in method.numbers.iter().enumerate() {
            let given = arg(args, index + usize::from(method.point.is_some()));
            numbers[index] = self.number(path, parameter.absent.filter(|_| is_nil(given)).map_or(given, Term::of))?;
        }
        self.require(path, point.into_iter().chain(numbers))?;
        if method.needs != Controls::NONE {
            self.commit(path);
        }

        let answer = path.slots(3, false)?;
        let call = Box::new(MethodCall { method, point, numbers, answer, blame: blame(path, name) });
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
        let ttl = if is_nil(ttl) { None } else { Some(self.number(path, ttl)?) };
        let (value, finite) = match (kind, value) {
            (MemoryType::Boolean, Term::Known(Value::Bool(flag))) => (Stored::Flag(flag), Vec::new()),
            (MemoryType::Number, _) => (Stored::Number(self.number(path, value)?), Vec::new()),
            (MemoryType::Integer, _) => {
                self.number(path, value).map(|number| (Stored::Integer(number), vec![number]))?
            }
            (MemoryType::Position, _) => self.coordinates(path, value).map(|at| (Stored::Position(at), at.to_vec()))?,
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
        MemoryType::Uuid if path.committed.is_none() => Term::Uuid(first),
        _ => return Err(Stuck),
    };
    Ok(Found::Either(Question::Recall(memory, first), value, unset))
}

/// Where Lua would place a failure of the member that is being used.
fn blame(path: &Path<'_>, name: String) -> Blame {
    let line = |frame: &Frame<'_>| frame.code.lines[frame.next - 1] as u32;
    let in_library = path.frames.last().and_then(|frame| Some((frame.code.library?, line(frame))));
    let place = in_library
        .map(|(file, line)| format!("{}:{line}: ", String::from_utf8_lossy(&file[..file.len().min(SHOWN_OF_PATH)])));
    let in_module = path.frames.iter().rfind(|frame| !frame.is_gone && frame.code.library.is_none());
    Blame { name, line: in_module.map(line), place: place.unwrap_or_default(), put_off: path.put_off.clone() }
}
