//! Intervals. Each pet has its own phase for each callback, so that many pets spread their work evenly over ticks.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::world::PetId;

/// Every Nth tick.
#[derive(Clone, Copy)]
pub struct Grid {
    interval: u32,
    phase: u32,
}

impl Grid {
    pub fn new(interval: u32, pet: PetId, id: &str) -> Self {
        let seed = FxBuildHasher.hash_one((pet.0.as_u128(), id));
        Self { interval, phase: fastrand::Rng::with_seed(seed).u32(0..interval) }
    }

    /// The first tick on the grid that is later than `tick`.
    pub fn after(self, tick: u64) -> u64 {
        let (interval, next) = (u64::from(self.interval), tick + 1);
        if interval == 1 { next } else { next + self.wait(next % interval) }
    }

    fn wait(self, phase: u64) -> u64 {
        u64::from(self.phase) + if phase > self.phase.into() { self.interval.into() } else { 0 } - phase
    }
}
