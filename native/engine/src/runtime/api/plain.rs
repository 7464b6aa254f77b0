//! Methods that take and give only numbers, flags and points. They are described as data, so that Lua and a shortcut
//! call the very same code.

use std::ops::RangeInclusive;

use super::Cx;
use super::actuator::need;
use super::args::{Args, give};
use super::context::within_world;
use crate::lua::NativeResult;
use crate::runtime::state::Controls;
use crate::world::DVec3;

pub struct Plain {
    /// A method that needs no control can be called again unnoticed, once the pet's random numbers are put back.
    pub needs: Controls,
    /// The name of the first argument, if that is a point.
    pub point: Option<&'static str>,
    /// The arguments after it; at most three.
    pub numbers: &'static [Parameter],
    pub run: Run,
}

pub const fn query(point: Option<&'static str>, numbers: &'static [Parameter], run: Run) -> Plain {
    Plain { needs: Controls::NONE, point, numbers, run }
}

/// A finite number, which is clamped.
pub struct Parameter {
    name: &'static str,
    range: RangeInclusive<f64>,
    /// What nil stands for.
    pub absent: Option<f64>,
}

pub const fn number(name: &'static str, range: RangeInclusive<f64>) -> Parameter {
    Parameter { name, range, absent: None }
}

pub const fn optional(name: &'static str, range: RangeInclusive<f64>, absent: f64) -> Parameter {
    Parameter { name, range, absent: Some(absent) }
}

/// The arguments of a call.
pub struct Input {
    /// `None` when it lies in another world.
    pub point: Option<DVec3>,
    pub numbers: [f64; 3],
}

impl Input {
    /// The point as somewhere to go or to search.
    pub fn place(&self) -> Option<DVec3> {
        self.point.map(within_world)
    }
}

/// A method's code, by what it gives.
#[derive(Clone, Copy)]
pub enum Run {
    Nothing(fn(&mut Cx<'_>, &Input)),
    Flag(fn(&mut Cx<'_>, &Input) -> bool),
    Number(fn(&mut Cx<'_>, &Input) -> f64),
    MaybeNumber(fn(&mut Cx<'_>, &Input) -> Option<f64>),
    MaybePoint(fn(&mut Cx<'_>, &Input) -> Option<DVec3>),
}

pub enum Answer {
    Nil,
    Flag(bool),
    Number(f64),
    Point(DVec3),
}

impl Plain {
    #[inline]
    pub fn run(&self, cx: &mut Cx<'_>, point: Option<DVec3>, mut numbers: [f64; 3]) -> Answer {
        for (number, Parameter { range, .. }) in numbers.iter_mut().zip(self.numbers) {
            *number = number.clamp(*range.start(), *range.end());
        }
        let input = &Input { point, numbers };
        match self.run {
            Run::Nothing(run) => {
                run(cx, input);
                Answer::Nil
            }
            Run::Flag(run) => Answer::Flag(run(cx, input)),
            Run::Number(run) => Answer::Number(run(cx, input)),
            Run::MaybeNumber(run) => run(cx, input).map_or(Answer::Nil, Answer::Number),
            Run::MaybePoint(run) => run(cx, input).map_or(Answer::Nil, Answer::Point),
        }
    }

    /// A call from Lua.
    pub(super) fn call<'s>(&self, cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
        need(cx, args, self.needs)?;
        let point = self.point.map(|name| args.point(1, name)).transpose()?;
        let (mut numbers, first) = ([0.0; 3], 1 + usize::from(point.is_some()));
        for ((number, parameter), position) in numbers.iter_mut().zip(self.numbers).zip(first..) {
            *number = match parameter.absent {
                Some(absent) if args.get(position).is_nil() => absent,
                _ => args.number(position, parameter.name)?,
            };
        }
        let point = point.filter(|point| cx.is_here(point.world)).map(|point| point.at);
        match self.run(cx, point, numbers) {
            Answer::Nil => give(()),
            Answer::Flag(flag) => give(flag),
            Answer::Number(number) => give(number),
            Answer::Point(at) => give(cx.point(args.scope(), Some(at))),
        }
    }
}
