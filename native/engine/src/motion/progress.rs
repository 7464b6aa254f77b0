//! Telling a pet that is getting somewhere from one that is stuck.

use crate::world::DVec3;

/// The gain that counts as progress, in blocks.
const GAIN: f64 = 0.05;
/// Far from players the server may leave a body's physics out for this many ticks on end.
const DORMANT_TICKS: u32 = 20;

/// Judges by position, against the point that the pet was heading for in each tick. A detour and the chase of a
/// faster owner are therefore progress, and hopping against a wall is not.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    /// What the body was heading for at the last tick, and how far from that it was.
    heading: Option<(DVec3, f64)>,
    gained: f64,
    dormant: u32,
    pub stuck_ticks: u32,
    /// When and where it last made progress.
    pub last: Option<(u64, DVec3)>,
}

impl Progress {
    /// Counts one tick of steering. `dormant` says that the server did not move the body in the last one.
    pub fn note(&mut self, tick: u64, at: DVec3, aim: DVec3, dormant: bool) {
        let distance = at.distance(aim);
        let Some((aimed, was)) = self.heading.replace((aim, distance)) else {
            self.last = Some((tick, at));
            return;
        };
        // A loss is forgiven beyond one jump's height, so that a pet that was knocked back is not stuck on its return.
        self.gained = (self.gained + was - if aimed == aim { distance } else { at.distance(aimed) }).max(-1.5);
        self.dormant = if dormant { self.dormant + 1 } else { 0 };
        if self.gained >= GAIN {
            (self.gained, self.stuck_ticks, self.last) = (0.0, 0, Some((tick, at)));
        } else if !(1..=DORMANT_TICKS).contains(&self.dormant) {
            self.stuck_ticks = self.stuck_ticks.saturating_add(1);
        }
    }

    /// The pet has arrived or stopped trying.
    pub fn rest(&mut self) {
        (self.heading, self.gained, self.dormant, self.stuck_ticks) = (None, 0.0, 0, 0);
    }
}
