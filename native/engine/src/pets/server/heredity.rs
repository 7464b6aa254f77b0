//! Stats: how they are drawn, handed down, and what they come to.

use fastrand::Rng;
use petmind_model::heritage::Stats;
use petmind_model::record::PetRecord;

use super::SpeciesVariant;

/// The least that a stat can be.
const FLOOR: f64 = 0.5;
/// The least that a wild or given pet draws. The most is 1.
const LEAST_DRAWN: f64 = 0.8;
/// How far a baby's stat can be from its parents' mean.
const DRIFT: f64 = 0.05;

/// The stats of a wild or given pet. Its id is random already, so it seeds them.
pub fn roll(record: &PetRecord) -> Stats {
    let (high, low) = record.id.0.as_u64_pair();
    let mut rng = Rng::with_seed(high ^ low);
    [(); 4].map(|()| LEAST_DRAWN + (1.0 - LEAST_DRAWN) * rng.f64()).into()
}

pub fn inherit(rng: &mut Rng, parents: [Stats; 2], cap: f64) -> Stats {
    let [one, other] = parents.map(Stats::all);
    let stat = |at: usize| (f64::midpoint(one[at], other[at]) + DRIFT * (2.0 * rng.f64() - 1.0)).clamp(FLOOR, cap);
    std::array::from_fn(stat).into()
}

impl SpeciesVariant {
    /// A pet's stats as an adult; `None` when stats do not apply to its species.
    pub fn grown_stats(&self, record: &PetRecord) -> Option<Stats> {
        let cap = self.added.stats_cap?;
        Some(record.stats().unwrap_or_default().all().map(|stat| stat.clamp(FLOOR, cap)).into())
    }

    /// The stats that act on a pet now.
    pub fn stats(&self, record: &PetRecord) -> Stats {
        let Some(grown) = self.grown_stats(record) else { return Stats::default() };
        let share = if record.baby { 0.5 } else { 1.0 };
        Stats { health: grown.health * share, sting: grown.sting * share, poison: grown.poison * share, ..grown }
    }

    pub fn max_health(&self, record: &PetRecord) -> f64 {
        (self.species.health * self.stats(record).health).clamp(1.0, 1024.0)
    }

    /// What multiplies a pet's scale: 0.5 for stats with a mean of 0.5, 1 for 1, and 1.5 for the cap.
    pub fn size(&self, record: &PetRecord) -> f64 {
        match self.grown_stats(record).map(Stats::mean).zip(self.added.stats_cap) {
            Some((mean, cap)) if mean > 1.0 => 1.0 + 0.5 * (mean - 1.0) / (cap - 1.0),
            Some((mean, _)) => mean,
            None => 1.0,
        }
    }
}
