//! A running script, and what it waits for.

use std::rc::Rc;

use super::{Behavior, Duration, Recruit};
use crate::lua::Ref;

/// What the members of `s` know of the running script, and where they leave its next wait.
pub struct RunningScript {
    pub script: u64,
    pub behavior: Rc<Behavior>,
    pub wait: Option<Wait>,
}

/// What a script can wait for. A move or an animation is the pet's own, or a recruit's.
pub enum Awaited {
    /// Nothing but its time limit.
    Time,
    Condition(Ref),
    Move(Option<Recruit>),
    Animation(Option<Recruit>),
    Answer,
    /// The event that the pet's inbox keeps for it.
    Event,
    /// The node that it has given to `s:run`.
    Node,
}

pub struct Wait {
    pub awaited: Awaited,
    /// Its time limit, until that has been turned into `ends`.
    pub limit: Option<Duration>,
    pub ends: u64,
    /// The line of the call that waits.
    pub line: Option<u32>,
    pub traced: bool,
}

impl Wait {
    pub fn new(awaited: Awaited, limit: Option<Duration>, line: Option<u32>) -> Self {
        Self { awaited, limit, ends: u64::MAX, line, traced: false }
    }
}
