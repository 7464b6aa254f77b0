//! Moving a body by its rider's keys.
//!
//! The game stops only the mount at a block, and puts the rider wherever the seat ends up. So each tick's movement is
//! cut here to what both have room for, and the game is left with nothing to stop but a landing.

mod gait;
mod landing;
mod pair;

pub(crate) use gait::Gait;
pub(crate) use landing::{is_footing, landing};
pub(crate) use pair::Pair;

use super::stride::fall;
use super::terrain::Terrain;
use crate::content::Locomotion;
use crate::world::{DVec3, Facing, Reins};

/// The share of the way to the speed that is asked for which a mount makes up in a tick.
const GRIP: f64 = 0.4;
const GRIP_IN_AIR: f64 = 0.2;
/// As on a horse.
const BACKWARD: f64 = 0.25;
const SIDEWAYS: f64 = 0.5;
/// The share of its pace that a swimmer keeps on land.
const STRANDED: f64 = 0.15;
/// How fast a mount that does not dive comes up, and how deep it floats as a share of its height.
const SURFACING: f64 = 0.08;
const WATERLINE: f64 = 0.4;
const FASTEST_FALL: f64 = 3.0;
/// The game drops slower parts of a velocity.
const SLOWEST: f64 = 0.003;

/// The movement of one ridden body.
#[derive(Debug, Default)]
pub(crate) struct Mount {
    /// The last tick's movement, less any step up.
    speed: DVec3,
    /// It ran into something in the last tick.
    blocked: bool,
}

/// What a mount would do in this tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    /// How far it gets.
    pub by: DVec3,
    /// The velocity for that. It presses into the ground, or the game would count the mount as falling.
    pub velocity: DVec3,
    pub jumps: bool,
}

impl Mount {
    /// Works out a move that the pair has room for, and of which `allowed` approves.
    pub fn steer(
        &mut self,
        terrain: &mut Terrain<'_>,
        pair: &Pair,
        gait: &Gait,
        (reins, look): (Reins, Facing),
        mut allowed: impl FnMut(&mut Terrain<'_>, DVec3) -> bool,
    ) -> Move {
        let standing = pair.stands(terrain);
        let (wanted, free, jumps) = self.wish(terrain, pair, gait, (reins, look), standing);
        let wanted = wanted.map(|part| if part.abs() < SLOWEST || !part.is_finite() { 0.0 } else { part });
        let steps = !free || standing;
        let mut tries = [wanted, wanted.with_x(0.0), wanted.with_z(0.0), DVec3::Y * wanted.y].into_iter();
        let found = tries.find_map(|wanted| {
            let slide = pair.slide(terrain, wanted, !free, steps && (standing || pair.body.in_water));
            let by = slide.by.map(|part| if part.abs() < SLOWEST { 0.0 } else { part });
            (by == DVec3::ZERO || allowed(terrain, by)).then_some((by, slide.landed, slide.stepped))
        });
        let (by, landed, stepped) = found.unwrap_or_default();
        self.blocked = (by - wanted).with_y(0.0).length() > SLOWEST * 2.0;
        self.speed = if landed || stepped { by.with_y(0.0) } else { by };
        Move { by, velocity: if landed { by.with_y(wanted.y) } else { by }, jumps: jumps && by.y > 0.0 }
    }

    /// The movement if nothing were in the way, whether that is free of gravity, and whether it is a jump.
    fn wish(
        &self,
        terrain: &mut Terrain<'_>,
        pair: &Pair,
        gait: &Gait,
        (reins, look): (Reins, Facing),
        standing: bool,
    ) -> (DVec3, bool, bool) {
        let (at, height) = (pair.body.location.at, pair.body.height);
        let forward = reins.forward.clamp(-1.0, 1.0) * if reins.forward < 0.0 { BACKWARD } else { 1.0 };
        let left = Facing { yaw: look.yaw - 90.0, pitch: 0.0 }.direction() * reins.strafe.clamp(-1.0, 1.0) * SIDEWAYS;
        let along = |pitch| Facing { pitch, ..look }.direction() * forward + left;
        let rise = if reins.jump { DVec3::Y * SIDEWAYS } else { DVec3::ZERO };
        let towards = |way: DVec3, pace: f64, grip: f64| self.speed.lerp(way.clamp_length_max(1.0) * pace, grip);

        if gait.locomotion == Locomotion::Flying {
            return (towards(along(look.pitch) + rise, gait.pace, GRIP_IN_AIR), true, false);
        }
        let afloat = terrain.is_water(at + DVec3::Y * height * WATERLINE);
        if afloat || (pair.body.in_water && !standing) {
            let at_surface = !terrain.is_water(at + DVec3::Y * (height * WATERLINE + 0.5));
            let mut way = match gait.dives {
                true => towards(along(look.pitch) + rise, gait.swimming_pace, GRIP),
                false => towards(along(0.0), gait.swimming_pace, GRIP).with_y(SURFACING),
            };
            let hops = at_surface && self.speed.y <= gait.swimming_pace.max(SURFACING) && (reins.jump || self.blocked);
            if hops && afloat && (reins.jump || gait.locomotion != Locomotion::Aquatic) {
                way.y = gait.hop;
            } else if !afloat {
                way.y = fall(self.speed.y);
            } else if way.y > 0.0 && !terrain.is_water(at + DVec3::Y * (height * WATERLINE + way.y)) {
                // It comes to rest at the surface, unless it is leaping out.
                way.y = if self.speed.y > gait.swimming_pace.max(SURFACING) { self.speed.y } else { 0.0 };
            }
            return (way, false, false);
        }
        let pace = match gait.locomotion {
            Locomotion::Aquatic if standing => gait.swimming_pace * STRANDED,
            Locomotion::Aquatic => gait.swimming_pace,
            _ => gait.pace,
        };
        let jumps = standing && reins.jump && gait.jump > 0.0 && self.speed.y <= 0.0;
        let vertical = if jumps { gait.jump } else { fall(self.speed.y).max(-FASTEST_FALL) };
        (towards(along(0.0), pace, if standing { GRIP } else { GRIP_IN_AIR }).with_y(vertical), false, jumps)
    }
}
