//! How fast a mount goes.

use crate::content::{Locomotion, Riding};

/// Blocks per tick for each unit of the speed attribute, as a horse runs on ordinary ground.
const PACE: f64 = 2.1585;
const TOP_PACE: f64 = 2.0;
/// The share of its pace that a walker keeps in water.
const WADING: f64 = 0.4;

/// Paces and leaps, in blocks per tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gait {
    pub(super) locomotion: Locomotion,
    pub(super) pace: f64,
    pub(super) swimming_pace: f64,
    pub(super) dives: bool,
    pub(super) jump: f64,
    pub(super) hop: f64,
}

impl Gait {
    /// `factor` is the pet's own speed, and `ground` the block that it last stood on.
    pub fn new(locomotion: Locomotion, riding: &Riding, factor: f64, ground: Option<&str>) -> Self {
        let surface = ground.and_then(|block| riding.surfaces.get(block)).filter(|_| locomotion != Locomotion::Flying);
        let (pace, swims) = (riding.speed * PACE, locomotion == Locomotion::Aquatic);
        let swimming = match riding.swim_speed {
            speed if speed > 0.0 => speed / 20.0,
            _ if swims => pace,
            _ => pace * WADING,
        };
        Self {
            locomotion,
            pace: (pace * factor * surface.unwrap_or(&1.0)).min(TOP_PACE),
            swimming_pace: (swimming * factor).min(TOP_PACE),
            dives: swims || riding.swim_speed > 0.0,
            jump: riding.jump,
            hop: riding.surface_hop,
        }
    }
}
