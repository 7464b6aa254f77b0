//! One check: the body that it needs, what is seen of that body tick by tick, and the verdict.

use std::fmt::Display;

use crate::world::{Body, BodyId, BodySpec, DVec3, Event, Host, Level, Location, PetId, Protection, Uuid};

/// The tag on every test body. No pet has this id, which is of no UUID version.
const TAG: PetId = PetId(Uuid::from_u128(0x5e1f_7e57));
/// Small enough to be tried within one block, and to fall past a fence post.
const SCALE: f64 = 0.25;
/// The width and height of the usual test body, a pig.
pub(super) const SIZE: f64 = 0.9 * SCALE;
pub(super) const HEALTH: f64 = 10.0;
/// A new body on a floor counts as standing on it after two ticks.
const SETTLING_TICKS: usize = 3;
const TOLERANCE: f64 = 0.005;

pub(super) enum Verdict {
    Passed(String),
    Failed(String),
    Skipped(String),
}

impl Verdict {
    pub fn skipped(reason: &str) -> Self {
        Self::Skipped(reason.to_owned())
    }

    pub fn of(holds: bool, measured: impl Display, assumed: impl Display) -> Self {
        let detail = format!("measured {measured}; assumed {assumed}");
        if holds { Self::Passed(detail) } else { Self::Failed(detail) }
    }

    /// Makes it a failure when something else is wrong.
    pub fn unless(self, wrong: bool, clause: &str) -> Self {
        match self {
            Self::Passed(detail) | Self::Failed(detail) if wrong => Self::Failed(format!("{detail}; {clause}")),
            verdict => verdict,
        }
    }

    /// Compares figures, each given as its name, what was measured and what is assumed.
    pub fn near(figures: &[(&str, f64, f64)]) -> Self {
        let show = |name: &str, value: f64| format!("{name} {}", (value * 1e4).round() / 1e4 + 0.0);
        let (measured, assumed): (Vec<_>, Vec<_>) =
            figures.iter().map(|&(name, measured, assumed)| (show(name, measured), show(name, assumed))).unzip();
        let holds = figures.iter().all(|(_, measured, assumed)| (measured - assumed).abs() <= TOLERANCE);
        Self::of(holds, measured.join(", "), assumed.join(", "))
    }
}

/// The body that a check needs, and where.
#[derive(Clone)]
pub(super) struct Setup {
    pub at: Location,
    pub kind: String,
    pub model: String,
    pub gravity: bool,
    pub protected: bool,
    /// Where the blocks say that the check's movement ends.
    pub goal: DVec3,
}

impl Setup {
    pub fn new(at: Location, gravity: bool) -> Self {
        Self { at, kind: "pig".to_owned(), model: "petmind_selftest".to_owned(), gravity, protected: true, goal: at.at }
    }
}

/// Called once a tick after the body has settled, until it gives a verdict.
pub(super) type Script = fn(&mut Trial, &mut dyn Host) -> Option<Verdict>;

pub(super) struct Check {
    pub name: String,
    /// Or why it cannot be tried here.
    pub setup: Result<Setup, &'static str>,
    pub script: Script,
}

/// A check under way.
pub(super) struct Trial {
    pub name: String,
    pub setup: Setup,
    pub slot: BodyId,
    pub entity: Uuid,
    /// The body in each call of the script so far, while it was there.
    pub track: Vec<Body>,
    /// How many events have told of its being hurt, and of its death.
    pub hurts: usize,
    pub deaths: usize,
    /// What the host said to the script's one request.
    pub answer: bool,
    /// The script has done away with the body.
    pub ended: bool,
    script: Script,
    ticks: usize,
}

impl Check {
    pub fn begin(self, host: &mut dyn Host, slot: BodyId) -> Result<Trial, Verdict> {
        let Self { name, setup, script } = self;
        let setup = setup.map_err(Verdict::skipped)?;
        let spec = BodySpec {
            pet: TAG,
            kind: &setup.kind,
            at: setup.at,
            model: &setup.model,
            name: None,
            scale: SCALE,
            health: HEALTH,
            max_health: HEALTH,
            gravity: setup.gravity,
            protection: Protection { from_players: true, from_the_rest: setup.protected, from_projectiles: true },
        };
        let Some(entity) = host.spawn(slot, &spec) else {
            let refused = || Verdict::of(false, format_args!("no {}, as its spawn was refused", setup.kind), "a body");
            return Err(fault(host).unwrap_or_else(refused));
        };
        let (track, hurts, deaths, answer, ended, ticks) = Default::default();
        Ok(Trial { name, setup, slot, entity, track, hurts, deaths, answer, ended, script, ticks })
    }
}

impl Trial {
    pub fn advance(&mut self, host: &mut dyn Host, events: &[Event]) -> Option<Verdict> {
        for event in events {
            self.hurts += usize::from(matches!(event, Event::Hurt { victim, .. } if *victim == self.entity));
            self.deaths += usize::from(*event == Event::Died { body: self.slot, entity: self.entity });
        }
        self.ticks += 1;
        let body = host.body(self.slot);
        let verdict = match body {
            None if !self.ended => Some(Verdict::of(false, "a body that went away", "that it stays")),
            _ if self.ticks < SETTLING_TICKS => None,
            Some(body) if !body.ticking => Some(Verdict::skipped("its chunk has stopped ticking")),
            _ => {
                self.track.extend(body);
                (self.script)(self, host)
            }
        };
        fault(host).or(verdict)
    }

    /// How many calls of the script came before this one.
    pub fn age(&self) -> usize {
        self.ticks - SETTLING_TICKS
    }

    /// The body as it was last seen.
    pub fn body(&self) -> Body {
        self.track[self.track.len() - 1]
    }

    /// How the body moved after the script's call of this age.
    pub fn step(&self, age: usize) -> DVec3 {
        self.track[age + 1].location.at - self.track[age].location.at
    }

    /// Does something in the first call, and gives `Some` once so many ticks have passed.
    pub fn after(&mut self, ticks: usize, request: impl FnOnce(&mut Self) -> bool) -> Option<()> {
        if self.age() == 0 {
            self.answer = request(self);
        }
        (self.age() == ticks).then_some(())
    }
}

/// A failure, if a call to the host has thrown. The console gets the whole cause.
fn fault(host: &mut dyn Host) -> Option<Verdict> {
    let cause = host.take_fault()?;
    host.log(Level::Warning, &format!("A call to the server failed in the self-test: {cause}"));
    Some(Verdict::of(false, format_args!("a call that failed ({})", cause.lines().next().unwrap_or("")), "none"))
}
