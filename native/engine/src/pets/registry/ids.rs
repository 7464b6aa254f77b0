//! Ids and creation times for new pets.

use fastrand::Rng;

use crate::pets::server::chance::entropy;
use crate::pets::settings::Options;
use crate::world::Uuid;

pub struct Ids {
    /// `None` takes ids from the system's randomness.
    seeded: Option<Rng>,
    last_stamp: u64,
}

impl Ids {
    pub fn new(options: &Options) -> Self {
        let seeded = options.seed.map(|seed| {
            let start = Rng::with_seed(options.start_time.unwrap_or_else(entropy)).u64(..);
            Rng::with_seed(seed ^ start)
        });
        Self { seeded, last_stamp: 0 }
    }

    pub fn id(&mut self) -> Uuid {
        let mut half = || u128::from(self.seeded.as_mut().map_or_else(entropy, |ids| ids.u64(..)));
        uuid::Builder::from_random_bytes((half() << 64 | half()).to_be_bytes()).into_uuid()
    }

    pub fn stamp(&mut self, now: u64) -> u64 {
        self.last_stamp = now.max(self.last_stamp + 1);
        self.last_stamp
    }
}
