//! Lengths of time, as authors write them.

use crate::lua::{Ref, Scope, Value};

const TICKS_PER_SECOND: f64 = 20.0;

pub enum Duration {
    Ticks(u64),
    /// A function of `c` that gives a duration.
    Computed(Ref),
}

impl Duration {
    pub const FORMS: &str = "a number of ticks, { seconds = n }, { ms = n }, or a function that gives one of these";

    pub fn read<'s>(scope: Scope<'s>, value: Value<'s>) -> Option<Self> {
        match value {
            Value::Function(_) => Some(Self::Computed(scope.keep(value))),
            _ => fixed_ticks(value).map(Self::Ticks),
        }
    }
}

/// Rounds up to whole ticks. `math.huge` is as good as for ever.
pub fn fixed_ticks(value: Value<'_>) -> Option<u64> {
    let ticks = match value.table().map(|table| (table.get("seconds"), table.get("ms"))) {
        Some((seconds, Value::Nil)) => seconds.number()? * TICKS_PER_SECOND,
        Some((Value::Nil, ms)) => ms.number()? * TICKS_PER_SECOND / 1000.0,
        Some(_) => return None,
        None => value.number()?,
    };
    // The margin keeps 0.15 seconds, which is a hair over 3 ticks in binary, at 3.
    (ticks >= 0.0).then(|| (ticks - 1e-9).ceil().min(1e15) as u64)
}
