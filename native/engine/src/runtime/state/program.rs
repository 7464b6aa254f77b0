//! A creature's program: the modules of one variant of one species, laid out in the order in which they run.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Behavior, EventKinds, MarchSettings, MemoryLayout, Module, Omissions, Sensor};
use crate::content::{AddedSpecies, RuleSet, Setting, Species};

/// A behavior or a sensor, and where it was declared.
pub struct Placed<T> {
    /// An index into [`Program::modules`].
    pub module: usize,
    /// Its position among that module's behaviors or sensors.
    pub position: usize,
    pub declared: Rc<T>,
}

pub struct Program {
    /// `fmm:pet/creature/<species>/<variant>`.
    pub name: String,
    pub species: Rc<Species>,
    pub added: Rc<AddedSpecies>,
    pub variant: usize,
    pub modules: Vec<(Rc<Module>, BTreeMap<String, Setting>)>,
    /// By priority, then by id.
    pub behaviors: Vec<Placed<Behavior>>,
    pub sensors: Vec<Placed<Sensor>>,
    pub memories: Rc<MemoryLayout>,
    /// One of its modules names `sting_contacts`.
    pub feels_touches: bool,
    /// The events that its modules have handlers for.
    pub hears: EventKinds,
    pub omissions: Omissions,
    pub march: Option<MarchSettings>,
}

impl Program {
    pub fn new(
        species: &Rc<Species>,
        added: &Rc<AddedSpecies>,
        variant: usize,
        rules: RuleSet,
        loaded: &BTreeMap<String, Rc<Module>>,
    ) -> Self {
        let uses = species.variants[variant].modules.iter();
        let modules: Vec<_> =
            uses.filter_map(|used| Some((loaded.get(&used.name)?.clone(), used.settings.clone()))).collect();
        let mut behaviors = place(&modules, |module| &module.behaviors);
        behaviors.sort_by(|a, b| a.declared.order().cmp(&b.declared.order()));
        let handlers = modules.iter().flat_map(|(module, _)| &module.handlers);
        Self {
            hears: handlers.fold(EventKinds::NONE, |kinds, handler| kinds.with(handler.kind)),
            name: format!("fmm:pet/creature/{}/{}", species.id, species.variants[variant].model),
            species: species.clone(),
            added: added.clone(),
            variant,
            omissions: if rules.is_latest() { Omissions::of(&modules) } else { Omissions::default() },
            march: MarchSettings::find(&modules),
            behaviors,
            feels_touches: modules.iter().any(|(module, _)| module.source.text.contains("sting_contacts")),
            sensors: place(&modules, |module| &module.sensors),
            memories: Rc::new(MemoryLayout::new(modules.iter().map(|(module, _)| &**module))),
            modules,
        }
    }

    pub fn model(&self) -> &str {
        &self.species.variants[self.variant].model
    }
}

fn place<T, S>(modules: &[(Rc<Module>, S)], list: impl Fn(&Module) -> &Vec<Rc<T>>) -> Vec<Placed<T>> {
    let of_module = |(module, (loaded, _)): (usize, &(Rc<Module>, S))| {
        let declared = list(loaded).clone().into_iter().enumerate();
        declared.map(move |(position, declared)| Placed { module, position, declared })
    };
    modules.iter().enumerate().flat_map(of_module).collect()
}
