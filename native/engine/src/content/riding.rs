//! The `riding` section of a pet file.

use std::collections::BTreeMap;

/// How a species goes with a rider.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Riding {
    /// As a horse's speed attribute.
    pub speed: f64,
    /// As a horse's jump attribute, which is the upward speed in blocks per tick.
    pub jump: f64,
    /// What its model loops while it moves.
    pub animation: Option<String>,
    pub idle_animation: Option<String>,
    /// Factors of its speed, by the block underfoot.
    pub surfaces: BTreeMap<String, f64>,
    /// By the block underfoot.
    pub step_sounds: BTreeMap<String, RidingSound>,
    pub jump_sound: Option<RidingSound>,
    /// Blocks per second. Above 0, it dives.
    pub swim_speed: f64,
    /// The upward speed of a leap out of water, in blocks per tick.
    pub surface_hop: f64,
}

/// A sound that a ridden pet makes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RidingSound {
    pub key: String,
    pub volume: f32,
    pub pitch: f32,
}
