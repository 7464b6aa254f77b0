//! A move that a script has started, and that goes on while the script waits.

use crate::world::DVec3;

#[derive(Clone, Copy)]
pub struct ScriptedMove {
    pub script: u64,
    pub to: DVec3,
    pub cruise: f64,
    /// True once the pet has arrived, false once it has given up.
    pub outcome: Option<bool>,
}

impl ScriptedMove {
    /// With nowhere to go, it has failed.
    pub fn new(script: u64, to: Option<DVec3>, cruise: f64) -> Self {
        Self { script, to: to.unwrap_or_default(), cruise, outcome: to.is_none().then_some(false) }
    }
}
