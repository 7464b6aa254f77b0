//! A module's instance on one pet.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::content::Setting;
use crate::lua::{Charge, Held, Ref, Sandbox, Scope};
use crate::runtime::api;
use crate::runtime::state::settings_table;

/// The callbacks that are no part of a node.
pub struct Functions {
    /// By the behavior's position and phase.
    pub behaviors: Vec<[Option<Ref>; 5]>,
    pub senses: Vec<Ref>,
    /// In the order of the module's.
    pub handlers: Vec<Ref>,
}

impl Functions {
    /// Which callbacks each behavior has.
    pub fn callbacks(&self) -> Vec<[bool; 5]> {
        self.behaviors.iter().map(|functions| functions.each_ref().map(Option::is_some)).collect()
    }

    /// About the memory that they take outside Lua.
    pub fn bytes(&self) -> usize {
        let references = self.behaviors.iter().flatten().flatten().count() + self.senses.len() + self.handlers.len();
        size_of_val(self.behaviors.as_slice()) + references * Ref::BYTES
    }
}

/// What a shortcut knows of a value that Lua may change.
#[derive(Clone, Copy)]
pub enum Seen {
    Nil,
    Flag(bool),
    /// A finite one.
    Number(f64),
    /// Anything else that counts as true.
    Other,
    /// Only Lua can tell.
    Unknown,
}

/// One module on one pet. Whatever of it never changes may be other pets' too.
pub struct Instance {
    pub sandbox: Sandbox,
    /// The `c` that its callbacks get.
    pub context: Held,
    pub functions: Rc<Functions>,
    /// The objects in which shortcuts watch values, those values, and how often Lua had run when they were read.
    pub watched: Box<[Held]>,
    pub seen: RefCell<Vec<Seen>>,
    pub seen_after: Cell<u64>,
    _memory: Option<Charge>,
}

impl Instance {
    pub fn new(sandbox: Sandbox, context: Held, functions: Rc<Functions>, _memory: Option<Charge>) -> Self {
        let (watched, seen) = Default::default();
        Self { sandbox, context, functions, watched, seen, seen_after: Cell::new(u64::MAX), _memory }
    }

    /// Makes a `c` with its own copy of the settings.
    pub fn context(scope: Scope<'_>, settings: &BTreeMap<String, Setting>) -> Held {
        let copy = settings_table(scope, settings);
        let context = scope.handle(api::class::CONTEXT, 4).set("settings", copy);
        context.set("pet", scope.object(api::class::PET)).set("memory", scope.object(api::class::MEMORY));
        Held::Ref(scope.keep(context))
    }
}
