//! The functions that a module's text has made for one pet.

use crate::lua::{Held, Ref, Scope, Value};
use crate::runtime::callbacks::Functions;
use crate::runtime::fields::{BadDeclaration, Fields, Note, Reading};
use crate::runtime::nodes::{self, Node};
use crate::runtime::state::{Module, Phase};

/// One pet's closures for one behavior.
#[derive(Default)]
pub struct Callbacks {
    /// By [`Phase`].
    pub functions: [Option<Ref>; 5],
    pub run: Option<Box<Node>>,
}

impl Callbacks {
    /// Reads an `ai.behavior`.
    pub(super) fn read(fields: Fields<'_>, reading: &mut Reading) -> Result<Self, BadDeclaration> {
        let mut callbacks = Self::default();
        for (function, name) in callbacks.functions.iter_mut().zip(Phase::NAMES) {
            *function = fields.function(name)?;
        }
        let [can_start, can_continue, _, tick, _] = &mut callbacks.functions;
        match (tick, fields.get("run")) {
            (None, Value::Nil) => return Err(fields.wrong("tick", "a function, unless the behavior has 'run'")),
            (Some(_), Value::Nil) => *can_continue = can_continue.take().or_else(|| can_start.clone()),
            (None, _) => callbacks.run = Some(Box::new(nodes::read_field(fields, "run", reading)?)),
            (Some(_), _) => return Err(fields.flaw("run", "has both 'tick' and 'run'", "Remove one of them")),
        }
        Ok(callbacks)
    }
}

pub struct Closures {
    pub behaviors: Vec<Callbacks>,
    pub senses: Vec<Ref>,
    pub handlers: Vec<Ref>,
}

impl Closures {
    /// Gives each behavior's `run` apart from the rest, and numbers the functions in those nodes.
    pub fn split(self) -> (Functions, Vec<Option<Box<Node>>>) {
        let (behaviors, mut trees): (_, Vec<_>) = self.behaviors.into_iter().map(|it| (it.functions, it.run)).unzip();
        let mut numbers = 0..;
        trees.iter_mut().flatten().for_each(|root| root.each_leaf(&mut |_, _, leaf| leaf.number = numbers.next()));
        (Functions { behaviors, senses: self.senses, handlers: self.handlers }, trees)
    }
}

/// Takes one pet's closures from what the module's text returned for it.
pub fn closures(module: &Module, scope: Scope<'_>, returned: &Held) -> Result<Closures, BadDeclaration> {
    let differs = || {
        let remedy = "Declare the same behaviors, sensors and handlers every time, and decide in can_start";
        Note::new(None, "the module declares something else now than when it was loaded", remedy)
    };
    let declared = Fields::declared(scope, scope.open(returned)).ok_or_else(differs)?;
    let find = |list: &str, index: u32, id: &str| {
        let list = declared.get(list).table().ok_or_else(differs)?;
        let same = |index| Fields::declared(scope, list.get(index)).filter(|entry| entry.get("id").word() == Some(id));
        same(index).or_else(|| (1..=list.length().min(256) as u32).find_map(same)).ok_or_else(differs)
    };
    let (behaviors, mut reading) = (module.behaviors.iter().zip(1..), Reading::default());
    let behaviors =
        behaviors.map(|(behavior, index)| Callbacks::read(find("behaviors", index, &behavior.id)?, &mut reading));
    let sensors = module.sensors.iter().zip(1..);
    let sensors = sensors.map(|(sensor, index)| find("sensors", index, &sensor.id)?.required_function("sense"));
    Ok(Closures {
        behaviors: behaviors.collect::<Result<_, _>>()?,
        senses: sensors.collect::<Result<_, _>>()?,
        handlers: super::handlers::closures(module, declared).ok_or_else(differs)?,
    })
}
