//! Where all bodies are in this tick, so that a search among them need not look at every one.

use crate::world::BodyId;

/// The bodies from west to east. It is made for the first search of a tick.
#[derive(Default)]
pub struct Crowd {
    /// `None` when it has to be made again.
    tick: Option<u64>,
    by_x: Vec<(f64, BodyId)>,
}

impl Crowd {
    pub fn is_current(&self, tick: u64) -> bool {
        self.tick == Some(tick)
    }

    pub fn new(tick: u64, bodies: impl Iterator<Item = (f64, BodyId)>) -> Self {
        let mut by_x: Vec<_> = bodies.collect();
        by_x.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        Self { tick: Some(tick), by_x }
    }

    /// Called when a body has come, or has jumped to another place.
    pub fn forget(&mut self) {
        self.tick = None;
    }

    /// The bodies that are at most `radius` east or west of `x`.
    pub fn strip(&self, x: f64, radius: f64) -> impl Iterator<Item = BodyId> {
        let onward = &self.by_x[self.by_x.partition_point(|body| x - body.0 > radius)..];
        onward.iter().take_while(move |body| body.0 - x <= radius).map(|body| body.1)
    }

    /// The nearest body within `radius` of a point at `x`, and of equally near ones that in the first slot. `distance`
    /// gives `None` for one that will not do.
    pub fn nearest(&self, x: f64, radius: f64, mut distance: impl FnMut(BodyId) -> Option<f64>) -> Option<BodyId> {
        let (mut west, mut east) = self.by_x.split_at(self.by_x.partition_point(|body| body.0 < x));
        let mut best: Option<(f64, BodyId)> = None;
        loop {
            let goes_west = west.last().is_some_and(|west| east.first().is_none_or(|east| x - west.0 < east.0 - x));
            let next = if goes_west { west.split_off_last() } else { east.split_off_first() };
            let reach = best.map_or(radius, |(nearest, _)| nearest);
            let Some(&(_, slot)) = next.filter(|body| (body.0 - x).abs() <= reach) else {
                return best.map(|(_, slot)| slot);
            };
            let found = distance(slot).filter(|&distance| distance <= radius).map(|distance| (distance, slot));
            best = found.filter(|&found| best.is_none_or(|best| found < best)).or(best);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_what_a_full_search_finds_and_looks_at_few() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut spot = || (f64::from(rng.u8(..100)), f64::from(rng.u8(..100)));
        let spots: Vec<_> = (0..2000).map(|_| spot()).collect();
        let (crowd, mut looks) = (Crowd::new(0, spots.iter().zip(0..).map(|(at, slot)| (at.0, BodyId(slot)))), 0);
        for radius in [0.0, 1.0, 64.0].repeat(30) {
            let (x, z) = spot();
            let distance = |slot: BodyId| {
                let at = spots[slot.0 as usize];
                (!slot.0.is_multiple_of(3)).then(|| (at.0 - x).hypot(at.1 - z))
            };
            let all = (0..2000).map(BodyId).filter_map(|slot| Some((distance(slot)?, slot)));
            let nearest = all.filter(|found| found.0 <= radius).min_by(|a, b| a.0.total_cmp(&b.0));
            let counting = |slot| {
                looks += 1;
                distance(slot)
            };
            assert_eq!(crowd.nearest(x, radius, counting), nearest.map(|(_, slot)| slot));
        }
        assert!(looks < 90 * 100, "{looks}");
    }
}
