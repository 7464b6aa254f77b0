//! Names in expectations that nothing in the scene can have. With `never`, such an entry could not fail.

use std::collections::{BTreeMap, BTreeSet};

use petmind_engine::content::{Diagnostic, nearest, suggestion};
use petmind_engine::world::Registry;

use super::Expectation;
use crate::game;
use crate::simulation::Simulation;
use crate::trace::{Entry, Happening};

/// The kinds of effect that have no name, and those that have no target.
const NAMELESS: [&str; 7] = ["damage", "heal", "push", "scale", "stop_animation", "swing", "teleport"];
const AIMLESS: [&str; 3] = ["grow", "particles", "sound"];

/// What is wrong, and what to do.
type Remark = (String, String);

/// The names that a scene has shown so far.
#[derive(Default)]
pub(super) struct SeenNames {
    /// By pet.
    trees: BTreeMap<String, Trees>,
    /// The variants of each species.
    species: BTreeMap<String, BTreeSet<String>>,
}

#[derive(Default)]
struct Trees {
    /// Names and paths.
    nodes: BTreeSet<String>,
    options: BTreeSet<String>,
    /// A script can make and run nodes that no outline lists.
    has_script: bool,
}

fn unknown<'a>(what: &str, wanted: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Remark> {
    let known: BTreeSet<_> = known.into_iter().collect();
    let remedy = match nearest(wanted.trim_start_matches("minecraft:"), known.iter().copied()) {
        _ if known.contains(wanted) => return None,
        Some(similar) => format!("Did you mean '{similar}'?"),
        None if known.is_empty() => "There is none at all, so check the pet and its modules".to_owned(),
        None if known.len() <= 12 => suggestion(wanted, known),
        None => "Correct it or remove it".to_owned(),
    };
    Some((format!("there is no {what} called '{wanted}'"), remedy))
}

impl SeenNames {
    pub fn look(&mut self, simulation: &Simulation, entries: &[Entry]) {
        // Only one of the scene's events can reload the content.
        if self.species.is_empty() || entries.iter().any(|entry| matches!(entry.event, Happening::Scene { .. })) {
            for species in simulation.engine.content().iter().flat_map(|content| &content.species) {
                let variants = species.variants.iter().map(|variant| variant.model.to_lowercase());
                self.species.entry(species.id.clone()).or_default().extend(variants);
            }
        }
        for entry in entries {
            let pet = || entry.pet.clone().unwrap_or_default();
            match &entry.event {
                Happening::Outline { nodes, .. } => {
                    let trees = self.trees.entry(pet()).or_default();
                    trees.nodes.extend(nodes.iter().flat_map(|node| [node.name.clone(), node.path.clone()]));
                    trees.options.extend(nodes.iter().filter(|it| it.kind == "option").map(|it| it.name.clone()));
                    trees.has_script |= nodes.iter().any(|node| node.kind == "script");
                }
                Happening::Node { path, name, .. } => {
                    self.trees.entry(pet()).or_default().nodes.extend([name.clone(), path.clone()]);
                }
                Happening::Scores { options, .. } => {
                    self.trees.entry(pet()).or_default().options.extend(options.iter().map(|it| it.name.clone()));
                }
                _ => {}
            }
        }
    }

    /// The notes for a scene that has been played.
    pub fn mistakes(&self, simulation: &Simulation) -> Vec<Diagnostic> {
        let scene = simulation.scene();
        let notes = scene.expect.iter().filter_map(|expectation| {
            let (message, remedy) = effect(expectation, simulation)
                .or_else(|| self.node(expectation, simulation))
                .or_else(|| self.species(expectation))?;
            Some(scene.problem(expectation.line, message).remedy(remedy).mistake())
        });
        notes.collect()
    }

    fn node(&self, expectation: &Expectation, simulation: &Simulation) -> Option<Remark> {
        let (wanted, is_node) =
            (expectation.node.as_ref().or(expectation.prefers.as_ref())?, expectation.node.is_some());
        let group = simulation.scene().pet_specs().find(|pet| Some(&pet.name) == expectation.pet.as_ref());
        let pets = group.map(|group| group.names()).or_else(|| Some(vec![expectation.pet.clone()?]));
        let trees = self.trees.iter().filter(|(pet, _)| pets.as_ref().is_none_or(|pets| pets.contains(pet)));
        let known = trees.clone().flat_map(|(_, trees)| if is_node { &trees.nodes } else { &trees.options });
        let remark = unknown(if is_node { "node" } else { "option" }, wanted, known.map(String::as_str))?;
        let mut names = wanted.split('/').map(|part| part.split('#').next().unwrap_or(part));
        let may_be_made = trees.clone().any(|(_, it)| it.has_script) && names.all(|name| simulation.lua_mentions(name));
        (!may_be_made).then_some(remark)
    }

    fn species(&self, expectation: &Expectation) -> Option<Remark> {
        let wanted = expectation.species.as_ref().map(|species| species.to_lowercase());
        let species = self.species.iter().filter(|(id, _)| wanted.as_ref().is_none_or(|wanted| wanted == *id));
        let variants = species.flat_map(|(_, variants)| variants).map(String::as_str);
        let remark = wanted.as_ref().and_then(|id| unknown("species", id, self.species.keys().map(String::as_str)));
        remark.or_else(|| unknown("variant", &expectation.variant.as_ref()?.to_lowercase(), variants))
    }
}

fn effect(expectation: &Expectation, simulation: &Simulation) -> Option<Remark> {
    let kind = expectation.effect.as_deref()?;
    let lacks = |key: &str| Some((format!("a `{kind}` effect has no `{key}`"), "Remove it".to_owned()));
    if expectation.target.is_some() && AIMLESS.contains(&kind) {
        return lacks("target");
    }
    let name = &expectation.name.as_ref()?.to_ascii_lowercase();
    match kind {
        "potion" | "remove_potion" => unknown("potion effect", name, game::names(Registry::Effect)),
        "particles" => unknown("plain particle", name, game::names(Registry::Particle)),
        "grow" => unknown("block", name, game::names(Registry::Block)),
        "drop" | "eat" | "gift" | "pick_up" => unknown("item", name, game::names(Registry::Item)),
        "glow" => unknown("glow", name, ["light", "outline"]),
        "sound" => {
            let key = Some(name.trim_start_matches("minecraft:")).filter(|key| !key.contains(':'))?;
            unknown("sound", key, game::sounds())
        }
        "animation" => {
            let (models, usual) = (&simulation.world.models, crate::mock::Model::default());
            let models = models.values().flatten().chain((!models.contains_key("*")).then_some(&usual));
            let known: Vec<_> = models.flat_map(|model| model.animations.keys()).map(|it| it.to_lowercase()).collect();
            unknown("animation", name, known.iter().map(String::as_str))
        }
        _ if NAMELESS.contains(&kind) => lacks("name"),
        _ => None,
    }
}
