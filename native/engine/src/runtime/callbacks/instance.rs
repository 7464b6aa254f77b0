//! A module's instance on one pet.

use std::collections::BTreeMap;

use crate::content::Setting;
use crate::lua::{Charge, Held, Ref, Sandbox, Scope};
use crate::runtime::api;
use crate::runtime::state::settings_table;

/// One module on one pet.
pub struct Instance {
    pub sandbox: Sandbox,
    /// The `c` that its callbacks get.
    pub context: Held,
    /// By the behavior's position and phase.
    pub functions: Vec<[Option<Ref>; 5]>,
    pub senses: Vec<Ref>,
    /// In the order of the module's.
    pub handlers: Vec<Ref>,
    pub _memory: Charge,
}

impl Instance {
    /// Which callbacks each behavior has.
    pub fn callbacks(&self) -> Vec<[bool; 5]> {
        self.functions.iter().map(|functions| functions.each_ref().map(Option::is_some)).collect()
    }

    /// Makes a `c` with its own copy of the settings.
    pub fn context(scope: Scope<'_>, settings: &BTreeMap<String, Setting>) -> Held {
        let copy = settings_table(scope, settings);
        let context = scope.handle(api::class::CONTEXT, 4).set("settings", copy);
        context.set("pet", scope.object(api::class::PET)).set("memory", scope.object(api::class::MEMORY));
        Held::Ref(scope.keep(context))
    }
}
