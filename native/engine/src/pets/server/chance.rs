//! Chance: real on a server, repeatable in a simulation.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use fastrand::Rng;

use crate::content::Species;

/// The standard library keys its hashers from the operating system's random source.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}

/// What all the dice of one run start from.
pub fn run_seed(seed: Option<u64>) -> u64 {
    Rng::with_seed(seed.unwrap_or_else(entropy)).u64(..)
}

/// Draws one of some choices by their weights; `None` when none weighs anything.
pub fn draw<T>(rng: &mut Rng, choices: impl IntoIterator<Item = (T, f64)>) -> Option<T> {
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
pub fn draw_variant(rng: &mut Rng, species: &Species) -> usize {
    draw(rng, species.variants.iter().map(|variant| variant.weight).enumerate()).unwrap_or(0)
}
