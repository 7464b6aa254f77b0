//! A loaded module, which all pets share.

use std::cell::Cell;
use std::rc::Rc;

use super::{Controls, MemoryType};
use crate::content::Source;
use crate::lua::Ref;

/// What a module declared when it was loaded.
pub struct Module {
    pub id: String,
    pub source: Source,
    /// Runs the module's text with the globals that it is given.
    pub chunk: Ref,
    /// Name, type, and whether it is persistent.
    pub memories: Vec<(String, MemoryType, bool)>,
    pub behaviors: Vec<Rc<Behavior>>,
    pub sensors: Vec<Rc<Sensor>>,
    /// The time spent on running the text for each pet.
    pub timing: Timing,
    /// The last tick in which it ran, and the nanoseconds that it took then, on all pets.
    pub spent: Cell<(u64, u64)>,
}

pub struct Behavior {
    pub id: Rc<str>,
    pub priority: i32,
    pub controls: Controls,
    pub probe_interval: u32,
    pub tick_interval: u32,
    /// By [`Phase`].
    pub timings: [Timing; 6],
}

impl Behavior {
    /// The lesser goes first, and takes controls from the greater.
    pub fn order(&self) -> (i32, &str) {
        (self.priority, &self.id)
    }
}

pub struct Sensor {
    pub id: String,
    pub interval: u32,
    pub timing: Timing,
}

/// The callbacks of a behavior.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    CanStart,
    CanContinue,
    Start,
    Tick,
    Stop,
    /// Any function in a node.
    Run,
}

impl Phase {
    pub const NAMES: [&str; 6] = ["can_start", "can_continue", "start", "tick", "stop", "run"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// What one callback has cost on all pets since the last reload.
#[derive(Default)]
pub struct Timing {
    pub calls: Cell<u64>,
    /// How many of the calls a shortcut took care of.
    pub without_lua: Cell<u64>,
    pub nanos: Cell<u64>,
}

impl Timing {
    pub fn add(&self, nanos: u64) {
        self.calls.set(self.calls.get() + 1);
        self.nanos.set(self.nanos.get() + nanos);
    }
}
