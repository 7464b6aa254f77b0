//! Follows each expectation through the scene, and says what happened instead when one fails.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use petmind_engine::content::suggestion;
use petmind_engine::world::DVec3;

use super::claim::Sort;
use super::{Expectation, Range};
use crate::minds::{Minds, is_called, short};
use crate::mock::MockWorld;
use crate::scene::{Lined, Scene};
use crate::simulation::Simulation;
use crate::story::sentence;
use crate::trace::{Entry, Happening};
use crate::words::{count, number};

/// How many lines of evidence a failure shows.
const EVIDENCE: usize = 8;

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

/// One expectation, for one of the pets that it is about.
struct Watch {
    expectation: Lined<Expectation>,
    sort: Sort,
    who: Option<String>,
    window: [u64; 2],
    /// The ticks at which a fact held, or the number of matching entries.
    hits: u64,
    /// The ticks at which a fact did not hold.
    misses: u64,
    /// What counts against the claim, as stretches of ticks.
    evidence: Vec<(u64, u64, String)>,
    unshown: usize,
    closest: Option<(f64, u64, String)>,
    travelled: (Option<DVec3>, f64),
}

impl Watch {
    fn testify(&mut self, tick: u64, text: String) {
        let room = self.evidence.len() < EVIDENCE;
        match self.evidence.last_mut() {
            Some((_, until, last)) if *last == text && *until + 1 == tick => *until = tick,
            _ if room => self.evidence.push((tick, tick, text)),
            _ => self.unshown += 1,
        }
    }

    fn look(&mut self, world: &MockWorld, minds: &Minds, entries: &[Entry]) {
        let (tick, who) = (world.tick(), self.who.clone().unwrap_or_default());
        let inside = (self.window[0]..=self.window[1]).contains(&tick);
        match self.sort {
            Sort::Happening => entries.iter().for_each(|entry| self.hear(entry, inside)),
            _ if !inside => {}
            Sort::Total => {
                let at = world.creature(&who).map(|creature| creature.location.at);
                self.travelled.1 += at.zip(self.travelled.0).map_or(0.0, |(at, last)| at.distance(last));
                self.travelled.0 = at;
            }
            Sort::Fact if tick == 0 && self.window[1] > 0 => {}
            Sort::Fact => {
                let reading = self.expectation.read(&who, world, minds);
                *if reading.holds() { &mut self.hits } else { &mut self.misses } += 1;
                if reading.miss < self.closest.as_ref().map_or(f64::MAX, |closest| closest.0) {
                    self.closest = Some((reading.miss, tick, reading.text.clone()));
                }
                if reading.holds() == self.expectation.is_denial() {
                    self.testify(tick, reading.text);
                }
            }
        }
    }

    fn hear(&mut self, entry: &Entry, inside: bool) {
        let pet = self.who.as_deref().filter(|_| self.expectation.pet.is_some());
        let Some(matches) = self.expectation.matches(pet, entry) else { return };
        let hit = matches && inside;
        // Once something has matched, only matches can explain a failure.
        if hit && self.hits == 0 {
            (self.evidence, self.unshown) = (Vec::new(), 0);
        }
        self.hits += u64::from(hit);
        if hit || self.hits == 0 {
            if matches && self.hits == 0 {
                self.closest = Some((0.0, entry.tick, sentence(entry).unwrap_or_default()));
            }
            self.testify(entry.tick, sentence(entry).unwrap_or_default());
        }
    }

    /// What is wrong, if anything.
    fn complaint(&self) -> Option<String> {
        let [from, to] = self.window;
        let when = if from == to { format!("at tick {to}") } else { format!("in ticks {} to {to}", from.max(1)) };
        let expectation = &self.expectation;
        let happened = || format!("this happened {} {when}", count(self.hits as usize, "time"));
        match (self.sort, expectation.times) {
            (Sort::Total, _) => {
                let fits = expectation.travels.is_some_and(|range| range.contains(self.travelled.1));
                (!fits).then(|| format!("the path {when} was {} blocks long", number(self.travelled.1)))
            }
            (Sort::Happening, Some(times)) => (!Range::contains(times, self.hits as f64)).then(happened),
            (Sort::Happening, None) if expectation.never => (self.hits > 0).then(happened),
            (Sort::Happening, None) => (self.hits == 0).then(|| format!("this did not happen {when}")),
            (Sort::Fact, _) if expectation.is_denial() => (self.hits > 0)
                .then(|| format!("what should never be so was so for {}", count(self.hits as usize, "tick"))),
            (Sort::Fact, _) if expectation.throughout.is_some() => {
                (self.misses > 0).then(|| format!("this was not so for {} {when}", count(self.misses as usize, "tick")))
            }
            (Sort::Fact, _) => (self.hits == 0).then(|| format!("this was not so {when}")),
        }
    }

    fn evidence(&self) -> Vec<String> {
        let stretch = |(from, to, text): &(u64, u64, String)| match from == to {
            true => format!("tick {from}: {text}"),
            false => format!("ticks {from} to {to}: {text}"),
        };
        let mut lines: Vec<_> = self.evidence.iter().map(stretch).collect();
        let closest = self.closest.as_ref().filter(|_| self.hits == 0 && self.unshown > 0);
        if let Some((_, tick, text)) = closest {
            lines.truncate(if self.sort == Sort::Fact { 1 } else { EVIDENCE });
            lines.push(format!("closest, tick {tick}: {text}"));
        } else if self.unshown > 0 {
            lines.push("and more".to_owned());
        } else if lines.is_empty() && self.sort == Sort::Happening {
            lines.push("nothing of the kind in the whole scene".to_owned());
        }
        lines
    }
}

/// Checks a scene's expectations as it plays, without keeping its trace.
pub struct Judge {
    scene: Scene,
    watches: Vec<Watch>,
    minds: Minds,
    /// The behaviors that each pet has had.
    behaviors: BTreeMap<String, BTreeSet<String>>,
    warnings: Vec<(u64, String)>,
    /// Callbacks whose failure was expected.
    excused: BTreeSet<String>,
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
            watches.extend(subjects.into_iter().map(|who| Watch {
                expectation: expectation.clone(),
                sort: expectation.claim().sort,
                who,
                window: expectation.window(scene.ticks),
                hits: 0,
                misses: 0,
                evidence: Vec::new(),
                unshown: 0,
                closest: None,
                travelled: (None, 0.0),
            }));
        }
        let (minds, behaviors, warnings, excused) = Default::default();
        Self { scene: scene.clone(), watches, minds, behaviors, warnings, excused }
    }

    /// Takes in the world after a tick, tick 0 included, and the entries of that tick.
    pub fn look(&mut self, world: &MockWorld, entries: &[Entry]) {
        for entry in entries {
            self.minds.note(entry);
            let expected = || self.scene.expect.iter().any(|it| !it.never && it.matches(None, entry) == Some(true));
            match (&entry.event, &entry.pet) {
                (Happening::Warning { text }, _) if !expected() => self.warnings.push((entry.tick, text.clone())),
                (Happening::Failure { callback, .. }, _) if expected() => drop(self.excused.insert(callback.clone())),
                (Happening::Standing(standing), Some(pet)) => {
                    self.behaviors.entry(pet.clone()).or_default().insert(standing.behavior.clone());
                }
                _ => {}
            }
        }
        self.watches.iter_mut().for_each(|watch| watch.look(world, &self.minds, entries));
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
        let wanted = watch.expectation.behavior()?;
        let had = self.behaviors.iter().filter(|(name, _)| pet.is_none_or(|pet| pet == *name));
        let had: BTreeSet<_> = had.flat_map(|(_, behaviors)| behaviors).collect();
        (!had.iter().any(|id| is_called(id, wanted))).then(|| {
            let hint =
                if had.is_empty() { String::new() } else { suggestion(short(wanted), had.iter().map(|id| short(id))) };
            format!("{} has no behavior called {wanted}. {hint}", pet.unwrap_or("the scene")).trim_end().to_owned()
        })
    }

    /// Everything that failed, warnings first, since they tend to be the cause of the rest.
    pub fn failures(&self, world: &MockWorld) -> Vec<Failure> {
        let file = &self.scene.source.path;
        let unexcused = self.warnings.iter().filter(|(_, text)| !self.excused.iter().any(|it| text.contains(it)));
        let warnings = unexcused.map(|(tick, text)| Failure {
            place: file.clone(),
            written: String::new(),
            summary: format!("a warning at tick {tick} was not expected"),
            evidence: text.lines().map(str::to_owned).collect(),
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
pub fn verify(simulation: &mut Simulation, mut after_tick: impl FnMut(u64)) -> Vec<Failure> {
    let mut judge = Judge::new(simulation.scene());
    loop {
        let entries = std::mem::take(&mut simulation.world.trace);
        judge.look(&simulation.world, &entries);
        if simulation.is_over() {
            return judge.failures(&simulation.world);
        }
        simulation.step();
        after_tick(simulation.world.tick());
    }
}
