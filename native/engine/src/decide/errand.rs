//! A move that a script has started, and that goes on while the script waits.

use crate::api::Cx;
use crate::content::Locomotion;
use crate::world::DVec3;

/// How near counts as there, for a flyer and for any other pet.
const FLYER_ARRIVAL: f64 = 0.5;
const WALKER_ARRIVAL: f64 = 1.5;
const GIVE_UP_TICKS: u32 = 60;

#[derive(Clone, Copy)]
pub struct Errand {
    pub script: u64,
    to: DVec3,
    cruise: f64,
    /// True once the pet has arrived, false once it has given up.
    pub outcome: Option<bool>,
}

impl Errand {
    /// With nowhere to go, it has failed.
    pub fn new(script: u64, to: Option<DVec3>, cruise: f64) -> Self {
        Self { script, to: to.unwrap_or_default(), cruise, outcome: to.is_none().then_some(false) }
    }
}

impl Cx<'_> {
    /// Steers for one tick.
    pub fn pursue(&mut self, errand: &mut Errand) {
        if errand.outcome == Some(false) {
            return;
        }
        let (body, pet) = (self.live_body(), &mut *self.pet);
        let mut terrain = self.commons.survey.terrain(self.host, body.location.world);
        let moving = pet.mover.steer_to(&mut terrain, &body, errand.to, errand.cruise)
            && pet.mover.stuck_ticks() < GIVE_UP_TICKS;
        let arrival = if pet.species().locomotion == Locomotion::Flying { FLYER_ARRIVAL } else { WALKER_ARRIVAL };
        if body.location.at.distance(errand.to) <= arrival {
            errand.outcome = Some(true);
        } else if !moving {
            errand.outcome.get_or_insert(false);
            pet.mover.halt();
        }
    }

    /// Carries on with the pet's own errand, and with what its leader wants of it.
    pub fn run_errands(&mut self) {
        if let Some(mut errand) = self.pet.errand {
            self.pursue(&mut errand);
            self.pet.errand = Some(errand);
        }
        let slot = self.pet.slot;
        if let Some(mut errand) = self.commons.recruits.of(slot).and_then(|lead| lead.errand) {
            self.pursue(&mut errand);
            self.commons.recruits.of_mut(slot).into_iter().for_each(|lead| lead.errand = Some(errand));
        }
        if let Some(point) = self.commons.recruits.of(slot).and_then(|lead| lead.gaze) {
            self.pet.mover.look_at(point);
        }
        self.report_fault("steering");
    }
}
