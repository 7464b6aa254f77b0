//! A loaded module, which all pets share.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Controls, DeclaredMemory, EventKind};
use crate::content::tree::{Origins, SETTINGS_GLOBAL};
use crate::content::{Setting, Source};
use crate::lua::{Failure, Held, Libraries, Natives, Ref, Sandbox, Scope, Table, Value, Vm};

/// What a module declared when it was loaded.
pub struct Module {
    pub id: String,
    /// Full ids.
    pub dependencies: Vec<String>,
    pub source: Source,
    pub code: Code,
    pub memories: Vec<DeclaredMemory>,
    pub behaviors: Vec<Rc<Behavior>>,
    pub sensors: Vec<Rc<Sensor>>,
    pub handlers: Vec<Handler>,
    /// The time spent on running the text for each pet.
    pub timing: Timing,
    /// The last tick in which it ran, and the nanoseconds that it took then, on all pets.
    pub spent: Cell<(u64, u64)>,
}

impl Module {
    /// The file and the line in which an author finds a line of its text.
    pub fn place(&self, line: Option<u32>) -> (&Source, Option<u32>) {
        self.code.origins.as_ref().map_or((&self.source, line), |origins| origins.place(line))
    }

    /// A sandbox in which to run its text for a pet. A tree file's text builds its nodes from the pet's settings.
    pub fn sandbox(&self, vm: &mut Vm, settings: &BTreeMap<String, Setting>) -> Sandbox {
        let sandbox = self.code.sandbox(vm);
        if self.code.origins.is_some() && !settings.is_empty() {
            vm.scope(Some(&sandbox), |scope| {
                let globals = scope.open(&sandbox.globals()).table();
                globals.map(|globals| globals.set(SETTINGS_GLOBAL, settings_table(scope, settings)));
            });
        }
        sandbox
    }
}

/// A new copy of some settings.
pub fn settings_table<'s>(scope: Scope<'s>, settings: &BTreeMap<String, Setting>) -> Table<'s> {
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
    copy
}

/// A module's compiled text.
pub struct Code {
    pub chunk: Ref,
    /// What to do about each name that the text uses and the API lacks.
    pub advice: BTreeMap<String, String>,
    /// Where its lines came from, if it was made from a tree file.
    pub origins: Option<Origins>,
    /// `None` unless the text has the word `require`.
    libraries: Option<Rc<Libraries>>,
    length: usize,
}

impl Code {
    pub fn compile(vm: &mut Vm, source: &Source, libraries: &Rc<Libraries>) -> Result<Self, Failure> {
        let libraries = source.text.contains("require").then(|| libraries.clone());
        let chunk = vm.compile(&source.path, &source.text)?;
        Ok(Self { chunk, advice: BTreeMap::new(), origins: None, libraries, length: source.text.len() })
    }

    /// Whether code from other files may run with the module's globals.
    pub fn can_reach_libraries(&self) -> bool {
        self.libraries.as_ref().is_some_and(|libraries| libraries.longest() > 0)
    }

    pub fn sandbox(&self, vm: &mut Vm) -> Sandbox {
        vm.sandbox(self.length.max(self.libraries.as_ref().map_or(0, |libraries| libraries.longest())))
    }

    /// Runs the text in a new sandbox, and gives what it returns.
    pub fn run(&self, vm: &mut Vm, sandbox: &Sandbox, natives: &mut dyn Natives) -> Result<Held, Failure> {
        if let Some(libraries) = &self.libraries {
            libraries.install(vm, sandbox, natives)?;
        }
        vm.run_module(sandbox, natives, &self.chunk)
    }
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

/// One entry of a module's `on`.
pub struct Handler {
    pub kind: EventKind,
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
    /// Its last call in Lua did enough to be timed, as the next one probably will.
    pub was_heavy: Cell<bool>,
}

impl Timing {
    pub fn add(&self, nanos: u64) {
        self.calls.set(self.calls.get() + 1);
        self.nanos.set(self.nanos.get() + nanos);
    }
}
