//! Leaving a flyer to coast for a tick or two, since each velocity that is set costs a packet to every viewer.
//!
//! Drag stays on, because allays and fish ignore the server's switch for it. So a coasting body falls a little behind,
//! and the next velocity makes up for that.

use crate::motion::flight::capped;
use crate::world::{Body, DVec3};

/// How far a body may be from where steering would have it: this share of a tick's way, within these bounds in blocks.
const SLACK: (f64, f64, f64) = (0.12, 0.01, 0.05);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Coast {
    /// Where steering would have the body now.
    due: Option<DVec3>,
}

impl Coast {
    /// The velocity that keeps a body within the slack of its `wanted` course. That is its own, when it can coast;
    /// and `None` for a body that is not in flight.
    pub fn velocity(&mut self, body: &Body, wanted: Option<DVec3>) -> Option<DVec3> {
        let (at, (share, least, most)) = (body.location.at, SLACK);
        // Something else has moved a body that is farther off than it was allowed to get.
        let behind = self.due.take().map(|due| due - at).filter(|behind| behind.length_squared() <= 4.0 * most * most);
        let wanted = wanted.filter(|wanted| *wanted != DVec3::ZERO && !body.on_ground && !body.in_water)?;
        let needed = wanted + behind.unwrap_or_default();
        let slack = (share * share * wanted.length_squared()).clamp(least * least, most * most);
        self.due = Some(at + needed);
        Some(if needed.distance_squared(body.velocity) > slack { capped(needed) } else { body.velocity })
    }
}
