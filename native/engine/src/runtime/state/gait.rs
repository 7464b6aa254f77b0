//! How a pet's movement sounds and looks: its footsteps, and its animations in water.

use super::PetState;
use crate::content::{AddedSpecies, Swimming};
use crate::world::{Body, BodyId, DVec3, Host};

/// Blocks from one footstep to the next.
const STRIDE: f64 = 1.67;
const STEP_VOLUME: f32 = 0.15;
/// A longer move in one tick is a teleport.
const LONGEST_MOVE: f64 = 2.5;
/// How often a swimmer's animation is chosen, in ticks.
const LOOK_TICKS: u64 = 5;
/// A swimmer that covers fewer blocks than this between two looks is at rest.
const RESTING: f64 = 0.1;

pub struct Gait {
    /// Where the body was in the last tick.
    at: DVec3,
    /// Blocks since the last footstep.
    walked: f64,
    /// Where it was at the last look.
    looked_at: DVec3,
    /// Whether it was moving when its animation in water was chosen, and whether the model has that one.
    stroke: Option<(bool, bool)>,
}

impl Gait {
    pub fn of(species: &AddedSpecies, at: DVec3) -> Option<Self> {
        (species.footsteps || species.swimming.is_some()).then_some(Self {
            at,
            walked: 0.0,
            looked_at: at,
            stroke: None,
        })
    }

    /// A ride has its own animations, and may have its own steps.
    pub fn tick(&mut self, host: &mut dyn Host, pet: &PetState, tick: u64) {
        let (species, body, appearance) = (&pet.program.added, &pet.body, &pet.appearance);
        let ride = species.riding.as_ref().filter(|_| pet.rider.is_some());
        if species.footsteps && ride.is_none_or(|ride| ride.step_sounds.is_empty()) {
            self.step(host, body);
        }
        if let Some(swimming) = species.swimming.as_ref().filter(|_| body.modelled) {
            if ride.is_some() || appearance.looping.is_some() || appearance.animation_ends > tick {
                self.stroke = None;
            } else if (tick + u64::from(pet.slot.0)).is_multiple_of(LOOK_TICKS) {
                self.swim(host, pet.slot, body, swimming);
            }
        }
    }

    fn step(&mut self, host: &mut dyn Host, body: &Body) {
        let at = body.location.at;
        let moved = (at - std::mem::replace(&mut self.at, at)).with_y(0.0).length();
        if !body.on_ground || body.in_water || moved > LONGEST_MOVE {
            return;
        }
        self.walked += moved;
        if self.walked >= STRIDE {
            self.walked %= STRIDE;
            let under = (at - DVec3::Y * 0.05).floor().as_ivec3();
            if let Some(sound) = host.step_sound(body.location.world, under) {
                host.sound(body.location, &sound, STEP_VOLUME, 1.0);
            }
        }
    }

    /// Only while no module's animation plays.
    fn swim(&mut self, host: &mut dyn Host, slot: BodyId, body: &Body, swimming: &Swimming) {
        let at = body.location.at;
        let moving = at.distance(std::mem::replace(&mut self.looked_at, at)) > RESTING;
        let wanted = body.in_water.then_some(moving);
        if wanted == self.stroke.map(|(moving, _)| moving) {
            return;
        }
        let name =
            wanted.and_then(|moving| if moving { &swimming.animation } else { &swimming.idle_animation }.as_ref());
        let playing = name.is_some_and(|name| host.animate(slot, name, true).is_some());
        if !playing && self.stroke.is_some_and(|(_, played)| played) {
            host.stop_animation(slot);
        }
        self.stroke = wanted.map(|moving| (moving, playing));
    }
}
