//! What modules have done to a body's looks.

use super::Label;
use crate::world::{BodyId, Host, Look};

/// The sizes that the game allows.
pub const SCALES: std::ops::RangeInclusive<f64> = 0.0625..=16.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Glow {
    pub light: u8,
    /// It was put on a model, and not on a bare body.
    pub modelled: bool,
}

/// What `set_walk_animation` has asked for.
pub struct Walk {
    pub animation: String,
    /// The tick from which the body counts as standing.
    pub until: u64,
}

/// What a pet has sent in one tick.
#[derive(Default)]
pub struct Sent {
    tick: u64,
    pub sounds: u32,
    pub particles: u32,
    pub changes: u32,
    pub signals: u32,
}

/// What modules have done to a body's looks. Only changes are sent on.
#[derive(Default)]
pub struct Appearance {
    pub base_scale: f64,
    pub scale: f64,
    pub glow: Option<Glow>,
    /// The animation that is looping, and whether the glow started it.
    pub looping: Option<(String, bool)>,
    /// The tick at which the last animation that was played once is over.
    pub animation_ends: u64,
    pub label: Label,
    /// What a module has set.
    pub max_health: Option<f64>,
    sent: Sent,
}

impl Appearance {
    pub fn new(base_scale: f64) -> Self {
        Self { base_scale, scale: base_scale, ..Self::default() }
    }

    /// What it has sent so far in this tick.
    pub fn sent(&mut self, tick: u64) -> &mut Sent {
        if self.sent.tick != tick {
            self.sent = Sent { tick, ..Sent::default() };
        }
        &mut self.sent
    }

    /// Changes the base size, and keeps the body in proportion to it.
    pub fn rebase(&mut self, host: &mut dyn Host, body: BodyId, base_scale: f64) {
        let factor = if self.base_scale > 0.0 { self.scale / self.base_scale } else { 1.0 };
        (self.base_scale, self.scale) = (base_scale, (factor * base_scale).clamp(*SCALES.start(), *SCALES.end()));
        host.set_look(body, Look::Scale(self.scale));
    }
}
