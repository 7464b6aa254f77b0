//! Whether a scene passes: every expectation is met, and no warning is a surprise.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use petmind_engine::content::{Diagnostic, suggestion};
use petmind_engine::runtime::plain_memory_name;

use super::names::SeenNames;
use super::watch::Watch;
use crate::minds::{Minds, is_called, short};
use crate::mock::MockWorld;
use crate::scene::Scene;
use crate::simulation::Simulation;
use crate::trace::{Entry, Happening};

/// An expectation that was not met, or a warning that was not expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The scene's file, and the expectation's line.
    pub place: String,
    /// The expectation as it was written; empty for a warning.
    pub written: String,
    pub summary: String,
    /// What happened instead.
    pub evidence: Vec<String>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.summary)?;
        if !self.written.is_empty() {
            write!(f, "\n  expected  {}", self.written)?;
        }
        let mut labels = std::iter::once("found").chain(std::iter::repeat(""));
        self.evidence.iter().try_for_each(|line| write!(f, "\n  {:8}  {line}", labels.next().unwrap_or_default()))
    }
}

/// Checks a scene's expectations as it plays, without keeping its trace.
pub struct Judge {
    scene: Scene,
    watches: Vec<Watch>,
    minds: Minds,
    /// The behaviors that each pet has had.
    behaviors: BTreeMap<String, BTreeSet<String>>,
    /// The memories that any module has declared.
    memories: BTreeSet<String>,
    /// The tick, text and source excerpt of each that no entry expects.
    warnings: Vec<(u64, String, Vec<String>)>,
    /// Callbacks whose failure was expected.
    excused: BTreeSet<String>,
    names: SeenNames,
}

impl Judge {
    pub fn new(scene: &Scene) -> Self {
        let mut watches = Vec::new();
        for expectation in &scene.expect {
            let group = scene.pet_specs().find(|pet| Some(&pet.name) == expectation.pet.as_ref());
            let subjects: Vec<_> = match group {
                Some(group) => group.names().into_iter().map(Some).collect(),
                None => vec![expectation.subject().map(str::to_owned)],
            };
            let shared = Arc::new(expectation.clone());
            watches.extend(subjects.into_iter().map(|who| Watch::new(&shared, who, scene.ticks)));
        }
        let (minds, behaviors, memories, warnings, excused, names) = Default::default();
        Self { scene: scene.clone(), watches, minds, behaviors, memories, warnings, excused, names }
    }

    /// Takes in the world after a tick, tick 0 included, and the entries of that tick.
    pub fn look(&mut self, simulation: &Simulation, entries: &[Entry]) {
        for name in simulation.engine.content().iter().flat_map(|content| &content.memories) {
            if !self.memories.contains(name) {
                self.memories.insert(name.clone());
            }
        }
        self.names.look(simulation, entries);
        for entry in entries {
            self.minds.note(entry);
            let expected = || self.scene.expect.iter().any(|it| !it.never && it.matches(None, entry) == Some(true));
            match (&entry.event, &entry.pet) {
                (Happening::Warning { text }, _) if !expected() => {
                    self.warnings.push((entry.tick, text.clone(), simulation.excerpt(text)))
                }
                (Happening::Failure { callback, .. }, _) if expected() => drop(self.excused.insert(callback.clone())),
                (Happening::Standing(standing), Some(pet)) => {
                    self.behaviors.entry(pet.clone()).or_default().insert(standing.behavior.clone());
                }
                _ => {}
            }
        }
        self.watches.iter_mut().for_each(|watch| watch.look(&simulation.world, &self.minds, entries));
    }

    /// What is wrong with the expectation itself, which would otherwise pass or fail for no good reason.
    fn flaw(&self, watch: &Watch, world: &MockWorld) -> Option<String> {
        if watch.window[0] > self.scene.ticks
            || (watch.window[1] > self.scene.ticks && watch.expectation.throughout.is_some())
        {
            return Some(format!("the scene ends at tick {}", self.scene.ticks));
        }
        let pet = watch.who.as_deref().filter(|_| watch.expectation.pet.is_some());
        if let Some(pet) = pet.filter(|pet| world.known_pets().all(|(_, known)| known.name != *pet)) {
            return Some(format!("there never was a pet called {pet}"));
        }
        if let Some(wanted) = watch.expectation.memory.as_deref() {
            let name = plain_memory_name(wanted);
            return (!self.memories.iter().any(|known| is_called(known, name))).then(|| {
                let hint = suggestion(name, self.memories.iter().map(String::as_str));
                format!("no module declares a memory called {wanted}. {hint}")
            });
        }
        let wanted = watch.expectation.behavior()?;
        let had = self.behaviors.iter().filter(|(name, _)| pet.is_none_or(|pet| pet == *name));
        let had: BTreeSet<_> = had.flat_map(|(_, behaviors)| behaviors).collect();
        (!had.iter().any(|id| is_called(id, wanted))).then(|| {
            let hint =
                if had.is_empty() { String::new() } else { suggestion(short(wanted), had.iter().map(|id| short(id))) };
            format!("{} has no behavior called {wanted}. {hint}", pet.unwrap_or("the scene")).trim_end().to_owned()
        })
    }

    /// Notes on the expectations that name something which cannot exist. They fail only a strict test.
    pub fn mistakes(&self, simulation: &Simulation) -> Vec<Diagnostic> {
        self.names.mistakes(simulation)
    }

    /// Everything that failed, warnings first, since they tend to be the cause of the rest.
    pub fn failures(&self, world: &MockWorld) -> Vec<Failure> {
        let file = &self.scene.source.path;
        let unexcused = self.warnings.iter().filter(|(_, text, _)| !self.excused.iter().any(|it| text.contains(it)));
        let warnings = unexcused.map(|(tick, text, excerpt)| Failure {
            place: file.clone(),
            written: String::new(),
            summary: format!("a warning at tick {tick} was not expected"),
            evidence: text.lines().map(str::to_owned).chain(excerpt.clone()).collect(),
        });
        let unmet = self.watches.iter().filter_map(|watch| {
            let (summary, evidence) = match self.flaw(watch, world) {
                Some(flaw) => (flaw, Vec::new()),
                None => (watch.complaint()?, watch.evidence()),
            };
            let line = watch.expectation.line;
            let written = self.scene.source.text.lines().nth((line as usize).saturating_sub(1)).unwrap_or_default();
            let written = written.trim().trim_start_matches("- ").to_owned();
            Some(Failure { place: format!("{file}:{line}"), written, summary, evidence })
        });
        warnings.chain(unmet).collect()
    }
}

/// Plays a simulation that has just started to its end, and gives what failed. `after_tick` can show progress.
pub fn verify(simulation: &mut Simulation, after_tick: impl FnMut(u64)) -> Vec<Failure> {
    judge(simulation, after_tick).failures(&simulation.world)
}

/// The same, but gives the judge that has seen it all.
pub fn judge(simulation: &mut Simulation, mut after_tick: impl FnMut(u64)) -> Judge {
    let mut judge = Judge::new(simulation.scene());
    loop {
        let entries = std::mem::take(&mut simulation.world.trace);
        judge.look(simulation, &entries);
        if simulation.is_over() {
            return judge;
        }
        simulation.step();
        after_tick(simulation.world.tick());
    }
}
