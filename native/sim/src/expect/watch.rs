//! Follows one expectation through the scene, and keeps what happened instead.

use std::sync::Arc;

use petmind_engine::world::DVec3;

use super::Expectation;
use super::claim::Sort;
use crate::minds::Minds;
use crate::mock::MockWorld;
use crate::scene::Lined;
use crate::sentence::sentence;
use crate::trace::Entry;
use crate::words::{count, number};

/// How many lines of evidence a failure shows.
const EVIDENCE: usize = 8;

/// One expectation, for one of the pets that it is about.
pub(super) struct Watch {
    pub expectation: Arc<Lined<Expectation>>,
    sort: Sort,
    pub who: Option<String>,
    pub window: [u64; 2],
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
    pub fn new(expectation: &Arc<Lined<Expectation>>, who: Option<String>, last_tick: u64) -> Self {
        Self {
            expectation: Arc::clone(expectation),
            sort: expectation.claim().sort,
            who,
            window: expectation.window(last_tick),
            hits: 0,
            misses: 0,
            evidence: Vec::new(),
            unshown: 0,
            closest: None,
            travelled: (None, 0.0),
        }
    }

    fn testify(&mut self, tick: u64, text: String) {
        let room = self.evidence.len() < EVIDENCE;
        match self.evidence.last_mut() {
            Some((_, until, last)) if *last == text && *until + 1 == tick => *until = tick,
            _ if room => self.evidence.push((tick, tick, text)),
            _ => self.unshown += 1,
        }
    }

    pub fn look(&mut self, world: &MockWorld, minds: &Minds, entries: &[Entry]) {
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
    pub fn complaint(&self) -> Option<String> {
        let [from, to] = self.window;
        let when = if from == to { format!("at tick {to}") } else { format!("in ticks {} to {to}", from.max(1)) };
        let expectation = &self.expectation;
        let happened = || format!("this happened {} {when}", count(self.hits as usize, "time"));
        match (self.sort, expectation.times) {
            (Sort::Total, _) => {
                let fits = expectation.travels.is_some_and(|range| range.contains(self.travelled.1));
                (!fits).then(|| format!("the path {when} was {} blocks long", number(self.travelled.1)))
            }
            (Sort::Happening, Some(times)) => (!times.contains(self.hits as f64)).then(happened),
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

    pub fn evidence(&self) -> Vec<String> {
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
