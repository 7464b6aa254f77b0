//! Time and chance: real on a server, repeatable in a simulation.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use fastrand::Rng;

use super::Options;
use crate::world::Uuid;

/// The source of times, ids and dice.
pub(super) struct Fate {
    pub rng: Rng,
    /// Fixed for a run, for rolls that must come out the same when repeated.
    pub salt: u64,
    /// `None` takes ids from the system's randomness.
    ids: Option<Rng>,
    start_time: Option<u64>,
    last_stamp: u64,
}

impl Fate {
    pub fn new(options: &Options) -> Self {
        let ids = options.seed.map(|seed| {
            let start = Rng::with_seed(options.start_time.unwrap_or_else(entropy)).u64(..);
            Rng::with_seed(seed ^ start)
        });
        let salt = Rng::with_seed(options.seed.unwrap_or_else(entropy)).u64(..);
        Self { rng: Rng::with_seed(salt), salt, ids, start_time: options.start_time, last_stamp: 0 }
    }

    /// Milliseconds since 1970.
    pub fn now(&self, tick: u64) -> u64 {
        match self.start_time {
            Some(start) => start + tick * 50,
            None => SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64),
        }
    }

    /// The time, but later than any stamp before it, so that pets keep the order in which they came.
    pub fn stamp(&mut self, tick: u64) -> u64 {
        self.last_stamp = self.now(tick).max(self.last_stamp + 1);
        self.last_stamp
    }

    pub fn id(&mut self) -> Uuid {
        let mut half = || u128::from(self.ids.as_mut().map_or_else(entropy, |ids| ids.u64(..)));
        uuid::Builder::from_random_bytes((half() << 64 | half()).to_be_bytes()).into_uuid()
    }
}

/// The standard library keys its hashers from the operating system's random source.
fn entropy() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}

/// Draws one of some choices by their weights; `None` when none weighs anything.
pub(super) fn draw<T>(rng: &mut Rng, choices: impl IntoIterator<Item = (T, f64)>) -> Option<T> {
    let (mut total, mut drawn) = (0.0, None);
    for (choice, weight) in choices.into_iter().filter(|(_, weight)| *weight > 0.0) {
        total += weight;
        if rng.f64() * total < weight {
            drawn = Some(choice);
        }
    }
    drawn
}

/// Draws one of a species' variants by weight.
pub(super) fn draw_variant(rng: &mut Rng, species: &crate::content::Species) -> usize {
    draw(rng, species.variants.iter().map(|variant| variant.weight).enumerate()).unwrap_or(0)
}
