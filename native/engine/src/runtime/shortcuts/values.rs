//! Translating what a callback reads from the module's own variables and tables, and how it compares values.

use super::follow::{Found, Translator};
use super::ops::{Expected, Number, Op, Question, Sense, Test};
use super::path::{Frame, MAX_TEXT, NIL, Path, Stuck, Term};
use super::watch::{Source, Watch};
use crate::lua::{Table, Value};
use crate::runtime::api;
use crate::runtime::bytecode::op;
use crate::runtime::sharing::Field;

/// The most entries of a constant table among which a key that is not known may choose.
const MAX_CHOICES: usize = 16;
/// The most tables that a field is inherited through.
const MAX_PARENTS: usize = 4;

impl<'s> Translator<'_, 's> {
    pub(super) fn upvalue(&mut self, path: &mut Path<'s>, index: usize) -> Result<Term<'s>, Stuck> {
        let Frame { function, variables, .. } = path.frame();
        if !self.changes.has_variable(variables[index]) {
            return Ok(Term::Known(self.scope.upvalue(*function, index as u8)));
        }
        let function = self.own(*function)?;
        self.watch(path, Source::Upvalue(function, index as u8))
    }

    /// The pet's own copy of an object that may change.
    fn own(&mut self, object: Value<'s>) -> Result<Watch, Stuck> {
        self.watches.add(Source::Object(self.graph.id(object).ok_or(Stuck)?))
    }

    fn watch(&mut self, path: &mut Path<'s>, source: Source) -> Result<Term<'s>, Stuck> {
        let watch = self.watches.add(source)?;
        self.expect(path, watch, Expected::Anything);
        Ok(Term::Watched(watch))
    }

    /// Hands over unless a watched value is as expected. After a change it is too late, so that is checked beforehand.
    fn expect(&mut self, path: &Path<'s>, watch: Watch, expected: Expected) {
        self.has_watched = true;
        if path.committed.is_none() {
            self.ops.push(Op::Expect(watch, expected));
        } else if !self.expected.contains(&(watch, expected)) {
            self.expected.push((watch, expected));
        }
    }

    pub(super) fn number(&mut self, path: &mut Path<'s>, term: Term<'s>) -> Result<Number, Stuck> {
        let Term::Watched(watch) = term else { return term.number() };
        let slot = path.slots(1, true)?;
        // Loading it makes the same check.
        if matches!(self.ops.last(), Some(&Op::Expect(last, _)) if last == watch) && path.committed.is_none() {
            self.ops.pop();
        }
        if path.committed.is_some() {
            self.expect(path, watch, Expected::Number);
        }
        self.ops.push(Op::Load(watch, slot));
        Ok(Number::In(slot))
    }

    fn may_change(&self, table: Table<'s>, field: Field<'s>) -> bool {
        self.graph.id(table.into()).is_none_or(|id| self.changes.has_field(id, field))
    }

    /// Whether a table has no metatable and never will.
    pub(super) fn is_bare(&self, table: Table<'s>) -> bool {
        !self.may_change(table, Field::Metatable) && table.own_metatable().is_none() && table.class().is_none()
    }

    /// Whether a table stays the list that it is.
    pub(super) fn is_constant_list(&self, table: Table<'s>) -> bool {
        self.is_bare(table) && !self.may_change(table, Field::Numbered)
    }

    pub(super) fn index(&mut self, path: &mut Path<'s>, table: Term<'s>, key: Term<'s>) -> Result<Found<'s>, Stuck> {
        let table = match table {
            Term::Table(table) => return Ok(Found::One(path.field(table, key.text()?))),
            Term::Nobody => return Ok(Found::One(NIL)),
            Term::Entity(entity) => return self.entity_member(path, entity, key.text()?),
            Term::Watched(table) => return self.watch_field(path, table, key).map(Found::One),
            Term::Known(Value::Table(table)) => table,
            _ => return Err(Stuck),
        };
        match key {
            Term::Known(Value::Text(_)) => self.known_field(path, table, Value::Text(key.text()?)),
            Term::Known(key @ Value::Number(_)) => self.known_field(path, table, key),
            Term::Watched(_) if self.may_change(table, Field::Any) => {
                let table = self.own(table.into())?;
                self.watch_field(path, table, key).map(Found::One)
            }
            Term::Number(_) | Term::Watched(_) | Term::KindOf(_) => self.choose(path, table, key),
            _ => Err(Stuck),
        }
    }

    fn known_field(&mut self, path: &mut Path<'s>, mut table: Table<'s>, key: Value<'s>) -> Result<Found<'s>, Stuck> {
        for _ in 0..MAX_PARENTS {
            let member =
                table.class().zip(key.bytes()).and_then(|(class, name)| Some((class, api::member(class, name)?)));
            if table.object().is_none() && self.may_change(table, Field::of(key)) {
                let table = self.own(table.into())?;
                return self.watch_field(path, table, Term::Known(key)).map(Found::One);
            }
            match (table.get(key), member) {
                (Value::Nil, Some((class, member))) => return self.member(path, class, member),
                (Value::Nil, None) if !self.is_bare(table) => {}
                (value, _) => return Ok(Found::One(Term::Known(value))),
            }
            let parent = Field::Named(b"__index");
            let metatable = table.own_metatable().filter(|_| !self.may_change(table, Field::Metatable));
            table = metatable
                .filter(|&it| !self.may_change(it, parent))
                .and_then(|it| it.get("__index").table())
                .ok_or(Stuck)?;
        }
        Err(Stuck)
    }

    fn watch_field(&mut self, path: &mut Path<'s>, table: Watch, key: Term<'s>) -> Result<Term<'s>, Stuck> {
        let source = match key {
            Term::Known(Value::Number(number)) => Source::Numbered(table, number),
            Term::Watched(key) => Source::Keyed(table, key),
            _ => Source::Named(table, key.text()?.into()),
        };
        self.watch(path, source)
    }

    /// Compares a key with each of those that a constant table has.
    fn choose(&mut self, path: &mut Path<'s>, table: Table<'s>, mut key: Term<'s>) -> Result<Found<'s>, Stuck> {
        let is_constant = self.is_bare(table) && !self.may_change(table, Field::Any);
        let entries = table.entries(MAX_CHOICES).filter(|_| is_constant).ok_or(Stuck)?;
        self.burn(entries.len())?;
        if entries.iter().any(|(key, _)| key.number().is_some()) && matches!(key, Term::Watched(_)) {
            let Number::In(slot) = self.number(path, key)? else { return Err(Stuck) };
            key = Term::Number(slot);
        }
        let mut found = Found::One(NIL);
        for (candidate, value) in entries.into_iter().rev() {
            match self.compare(path, op::EQ, key, Term::Known(candidate))? {
                Found::Either(question, ..) => found = Found::Either(question, Term::Known(value), found.into()),
                Found::One(_) => {}
            }
        }
        Ok(found)
    }

    pub(super) fn length(&mut self, path: &mut Path<'s>, of: Term<'s>) -> Result<Term<'s>, Stuck> {
        let list = match of {
            Term::Nobody => return Ok(Term::of(0.0)),
            Term::Known(Value::Text(text)) => return Ok(Term::of(text.len() as u64)),
            Term::Known(Value::Table(list)) if self.is_constant_list(list) && self.is_sequence(list)? => {
                return Ok(Term::of(list.length() as u64));
            }
            Term::Known(list @ Value::Table(table)) if self.may_change(table, Field::Numbered) => self.own(list)?,
            Term::Watched(list) => list,
            _ => return Err(Stuck),
        };
        self.watch(path, Source::Length(list))
    }

    /// With a gap, a list's length depends on how its memory is laid out, which any new field can change.
    fn is_sequence(&mut self, list: Table<'s>) -> Result<bool, Stuck> {
        let entries = list.entries(256).ok_or(Stuck)?;
        self.burn(entries.len() / 8)?;
        Ok(entries.iter().filter(|(key, _)| key.number().is_some()).count() == list.length()
            && (1..=list.length() as u32).all(|index| !list.get(index).is_nil()))
    }

    /// The coordinates of a point in the pet's world. The API reads them raw.
    pub(super) fn coordinates(&mut self, path: &mut Path<'s>, point: Term<'s>) -> Result<[Number; 3], Stuck> {
        const NAMES: [&[u8]; 4] = [b"x", b"y", b"z", b"world"];
        let [x, y, z, world] = match point {
            Term::Table(table) => NAMES.map(|name| path.field(table, name)),
            Term::Known(Value::Table(table))
                if !NAMES.iter().any(|name| self.may_change(table, Field::Named(name))) =>
            {
                NAMES.map(|name| Term::Known(table.get(Value::Text(name))))
            }
            Term::Known(table @ Value::Table(_)) => {
                let own = self.own(table)?;
                return self.coordinates(path, Term::Watched(own));
            }
            Term::Watched(table) => {
                self.watch(path, Source::Here(table))?;
                let mut axis = |name: &[u8]| self.watches.add(Source::Named(table, name.into())).map(Term::Watched);
                [axis(b"x")?, axis(b"y")?, axis(b"z")?, NIL]
            }
            _ => return Err(Stuck),
        };
        if !matches!(world, Term::World | Term::Known(Value::Nil)) {
            return Err(Stuck);
        }
        Ok([self.number(path, x)?, self.number(path, y)?, self.number(path, z)?])
    }

    pub(super) fn compare(
        &mut self,
        path: &mut Path<'s>,
        op: u8,
        a: Term<'s>,
        b: Term<'s>,
    ) -> Result<Found<'s>, Stuck> {
        let compare: fn(f64, f64) -> bool = match op {
            op::LT => |a, b| a < b,
            op::LE => |a, b| a <= b,
            _ => |a, b| a == b,
        };
        let question = match (a, b) {
            (Term::Known(Value::Number(a)), Term::Known(Value::Number(b))) => {
                return Ok(Found::One(Term::of(compare(a, b))));
            }
            (Term::Known(_), Term::Watched(_) | Term::KindOf(_)) if op == op::EQ => {
                return self.compare(path, op, b, a);
            }
            (Term::Watched(watch), Term::Known(Value::Nil)) if op == op::EQ => Question::Seen(watch, Test::Nil),
            (Term::Watched(watch), Term::Known(Value::Bool(flag))) if op == op::EQ => {
                Question::Seen(watch, Test::Is(flag))
            }
            (Term::Watched(watch), Term::Known(Value::Text(text))) if op == op::EQ && text.len() <= MAX_TEXT => {
                Question::Seen(self.watches.add(Source::Spells(watch, text.into()))?, Test::Is(true))
            }
            (Term::KindOf(entity), Term::Known(Value::Text(_))) if op == op::EQ => {
                self.sense(path, "entity.entity_type".into(), Sense::IsKind(b.text()?.into()), entity, 0)?
            }
            (Term::Entity(a), Term::Entity(b)) | (Term::Uuid(a), Term::Uuid(b)) if op == op::EQ => Question::Same(a, b),
            (Term::Watched(_), _) | (_, Term::Watched(_)) => {
                Question::Compare(compare, self.number(path, a)?, self.number(path, b)?)
            }
            _ => match (a.number(), b.number()) {
                (Ok(a), Ok(b)) => Question::Compare(compare, a, b),
                _ if op != op::EQ => return Err(Stuck),
                _ if a.type_name()? != b.type_name()? => return Ok(Found::One(Term::of(false))),
                _ if matches!(a.type_name()?, "nil" | "boolean") => {
                    return Ok(Found::One(Term::of(a.is_truthy() == b.is_truthy())));
                }
                _ => return Ok(Found::One(Term::of(a.text()? == b.text()?))),
            },
        };
        Ok(Found::truth(question))
    }
}
