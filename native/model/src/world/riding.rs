//! Riding. The server moves a ridden body like any other: the rider's client is never given control of it.

use super::Uuid;

/// Who sits on a body, and the keys that they hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reins {
    pub rider: Uuid,
    /// From 1, forward, to -1, back.
    pub forward: f64,
    /// From 1, to the left, to -1, to the right.
    pub strafe: f64,
    pub jump: bool,
}
