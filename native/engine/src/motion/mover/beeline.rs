//! A walker's last two blocks, which it covers without a path and right to the spot.

use super::{Goal, Mover, TOP_PACE, speed_of};
use crate::content::Locomotion;
use crate::motion::footing::{self, JUMP, Support};
use crate::motion::path::Step;
use crate::motion::space::Size;
use crate::motion::terrain::{Terrain, level_distance};
use crate::world::{Body, DVec3};

const REACH: f64 = 2.0;
/// The share of its pace that is left at the end of the last block.
const SLOWEST: f64 = 0.3;
const THERE: f64 = 0.15;

impl Mover {
    /// The blocks per tick that a walker makes of a cruise.
    pub fn walking_pace(&self, body: &Body, cruise: f64) -> f64 {
        (self.body_type.pace(body.base_speed) * speed_of(cruise)).min(TOP_PACE)
    }

    /// Walks straight at a point in this tick, slowing down if `gently`; false when it is far, or the ground will not do.
    pub fn walk_onto(&mut self, terrain: &mut Terrain<'_>, body: &Body, to: DVec3, cruise: f64, gently: bool) -> bool {
        let (at, size) = (body.location.at, Size::of(body));
        let left = level_distance(at, to);
        let walks = matches!(self.locomotion, Locomotion::Grounded | Locomotion::Amphibious) && !body.in_water;
        if !walks || left > REACH || cruise <= 0.0 {
            return false;
        }
        let Some(ground) = footing::foothold(terrain, to, size, JUMP, JUMP)
            .filter(|ground| !ground.is_wet() && footing::can_walk_straight(terrain, at, ground.at, size))
        else {
            return false;
        };
        if left <= THERE {
            self.halt();
            return true;
        }
        let share = if gently { SLOWEST + (1.0 - SLOWEST) * left.min(1.0) } else { 1.0 };
        let pace = self.walking_pace(body, cruise) * share;
        self.navigator.clear();
        self.head_for(Goal { to: ground.at, pace, renewed: true, lasting: false });
        self.beeline = true;
        true
    }

    /// The step that [`Mover::walk_onto`] has asked for.
    pub(super) fn beeline_to(&self, goal: &Goal) -> Option<(Step, bool)> {
        (self.beeline && !goal.lasting).then_some((Step { at: goal.to, support: Support::Floor, jump: false }, true))
    }
}
