//! A loaded module, which all pets share, and its instance on one pet.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Controls, Fields, Flaw, MemoryType, Note, Reading};
use crate::api;
use crate::content::{Setting, Source};
use crate::decide::{self, Node};
use crate::lua::{Charge, Held, Ref, Sandbox, Scope, Value};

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

/// One pet's closures for one behavior.
#[derive(Default)]
pub struct Callbacks {
    /// By [`Phase`].
    pub functions: [Option<Ref>; 5],
    pub run: Option<Box<Node>>,
}

impl Callbacks {
    /// Reads an `ai.behavior`.
    pub(super) fn read(fields: Fields<'_>, reading: &mut Reading) -> Result<Self, Flaw> {
        let mut callbacks = Self::default();
        for (function, name) in callbacks.functions.iter_mut().zip(Phase::NAMES) {
            *function = fields.function(name)?;
        }
        let [can_start, can_continue, _, tick, _] = &mut callbacks.functions;
        match (tick, fields.get("run")) {
            (None, Value::Nil) => return Err(fields.wrong("tick", "a function, unless the behavior has 'run'")),
            (Some(_), Value::Nil) => *can_continue = can_continue.take().or_else(|| can_start.clone()),
            (None, _) => callbacks.run = Some(Box::new(decide::read_field(fields, "run", reading)?)),
            (Some(_), _) => return Err(fields.flaw("run", "has both 'tick' and 'run'", "Remove one of them")),
        }
        Ok(callbacks)
    }
}

/// One module on one pet.
pub struct Instance {
    pub sandbox: Sandbox,
    /// The `c` that its callbacks get.
    pub context: Held,
    /// By the behavior's position and [`Phase`].
    pub functions: Vec<[Option<Ref>; 5]>,
    pub senses: Vec<Ref>,
    pub _memory: Charge,
}

impl Module {
    /// Takes one pet's closures from what the module's text returned for it: those of the behaviors, and the sensors'.
    pub fn closures(&self, scope: Scope<'_>, returned: &Held) -> Result<(Vec<Callbacks>, Vec<Ref>), Flaw> {
        let differs = || {
            let remedy = "Declare the same behaviors and sensors every time, and decide in can_start";
            Note::new(None, "the module declares something else now than when it was loaded", remedy)
        };
        let module = Fields::declared(scope, scope.open(returned)).ok_or_else(differs)?;
        let find = |list: &str, index: u32, id: &str| {
            let list = module.get(list).table().ok_or_else(differs)?;
            let same =
                |index| Fields::declared(scope, list.get(index)).filter(|entry| entry.get("id").word() == Some(id));
            same(index).or_else(|| (1..=list.length().min(256) as u32).find_map(same)).ok_or_else(differs)
        };
        let (behaviors, mut reading) = (self.behaviors.iter().zip(1..), Reading::default());
        let behaviors =
            behaviors.map(|(behavior, index)| Callbacks::read(find("behaviors", index, &behavior.id)?, &mut reading));
        let sensors = self.sensors.iter().zip(1..);
        let sensors = sensors.map(|(sensor, index)| find("sensors", index, &sensor.id)?.required_function("sense"));
        Ok((behaviors.collect::<Result<_, _>>()?, sensors.collect::<Result<_, _>>()?))
    }
}

impl Instance {
    /// Which callbacks each behavior has.
    pub fn callbacks(&self) -> Vec<[bool; 5]> {
        self.functions.iter().map(|functions| functions.each_ref().map(Option::is_some)).collect()
    }

    /// Makes a `c` with its own copy of the settings.
    pub fn context(scope: Scope<'_>, settings: &BTreeMap<String, Setting>) -> Held {
        let copy = scope.table(settings.len().min(255) as u8);
        for (name, setting) in settings {
            let value = match setting {
                Setting::Number(number) => Value::Number(*number),
                Setting::Boolean(flag) => Value::Bool(*flag),
                Setting::Text(text) => scope.text(text),
                Setting::List(items) => scope.list(items.iter().map(|item| scope.text(item))).into(),
            };
            copy.set(name.as_str(), value);
        }
        let context = scope.handle(api::class::CONTEXT, 4).set("settings", copy);
        context.set("pet", scope.object(api::class::PET)).set("memory", scope.object(api::class::MEMORY));
        Held::Ref(scope.keep(context))
    }
}
