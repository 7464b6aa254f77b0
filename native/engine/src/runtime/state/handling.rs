//! What a pet has out in the world: the item in its mouth and its shots in the air.

use super::Allowance;
use crate::world::{Host, Uuid};

/// A projectile whose damage has yet to be dealt.
#[derive(Clone, Copy)]
pub struct FlyingShot {
    pub id: Uuid,
    pub target: Uuid,
    pub damage: f64,
    /// The tick at which it is given up.
    pub ends: u64,
}

/// It holds ids and never a stack, so there is nothing here that could be copied or lost.
#[derive(Default)]
pub struct Handling {
    pub carried: Option<Uuid>,
    pub shots: Vec<FlyingShot>,
    pub shooting: Allowance,
    pub giving: Allowance,
}

impl Handling {
    /// Leaves the item where it is, and gives its id.
    pub fn let_go(&mut self, host: &mut dyn Host) -> Option<Uuid> {
        self.carried.take().inspect(|&item| host.set_carrier(item, None))
    }

    /// For when the body goes.
    pub fn end(&mut self, host: &mut dyn Host) {
        self.let_go(host);
        self.shots.drain(..).for_each(|shot| host.end_shot(shot.id));
    }
}
