//! Turning what was asked for in a tick into at most one velocity and one facing.

use super::{Goal, Mover, TOP_PACE};
use crate::content::Locomotion;
use crate::motion::ARRIVAL;
use crate::motion::flight::{self, TOP_SPEED, capped};
use crate::motion::footing;
use crate::motion::navigator::Way;
use crate::motion::space::Size;
use crate::motion::stride::{self, JUMP_SPEED, Stride};
use crate::motion::terrain::{Terrain, block_of};
use crate::world::{Body, BodyId, DVec3, Facing, IVec2, IVec3};

/// The share of its pace that a walker keeps in water.
const WADING: f64 = 0.6;
/// The share of its vertical speed that the game leaves a weightless body each tick.
const WEIGHTLESS_DRAG: f64 = 0.91;
/// The most that a moving body turns in a tick, in degrees.
const TURN: f32 = 30.0;
/// About how long a flyer in straight flight goes on its old way when it turns.
const COASTING_TICKS: f64 = 4.0;
/// How often a body at rest checks for missing ground or nearby water, in ticks.
const CHECK_TICKS: u64 = 20;

impl Mover {
    /// Moves and turns the body, once a tick after the pet's callbacks. `deferred` says that a budget kept some of
    /// them from running, so that the last steering still stands.
    pub fn apply(&mut self, terrain: &mut Terrain<'_>, id: BodyId, body: &Body, deferred: bool) {
        let check = (terrain.cache.tick + u64::from(id.0)).is_multiple_of(CHECK_TICKS);
        let standing;
        let body = if self.body_type.weightless && !self.flies() {
            self.feel_ground(terrain, body, check);
            standing = Body { on_ground: self.is_on_ground(body), ..*body };
            &standing
        } else {
            body
        };
        if self.manners.aside.is_some() {
            self.keep_aside();
        }
        self.expire(body, deferred);
        let wanted = if self.flies() { self.fly(terrain, body) } else { self.travel(terrain, body) };
        let in_the_open = wanted.filter(|_| !self.lookout.obstructed && self.impulse.is_none());
        let coasted = self.coast.as_mut().and_then(|coast| coast.velocity(body, in_the_open));
        let allowed = coasted.or(wanted).map(|velocity| {
            let velocity = if self.flies() { self.lookout.guard(terrain, body, velocity) } else { velocity };
            within_ticking_chunks(terrain, body, velocity)
        });
        let steered = if allowed == coasted { wanted } else { allowed };
        let mut velocity = allowed.or_else(|| self.brake(body)).or_else(|| self.idle(terrain, body, check));
        if std::mem::take(&mut self.jumping) && (body.on_ground || body.in_water) {
            velocity = Some(velocity.unwrap_or(body.velocity).with_y(JUMP_SPEED));
        }
        let impulse = self.impulse.take();
        self.sent =
            if coasted.is_some() { steered } else { velocity }.filter(|_| steered.is_some() && impulse.is_none());
        self.halted = false;

        let needless = |velocity: &DVec3| *velocity == body.velocity && (coasted.is_some() || *velocity == DVec3::ZERO);
        if let Some(velocity) = impulse.or(velocity).filter(|velocity| !needless(velocity)) {
            terrain.host.set_velocity(id, velocity);
        }
        if let Some(facing) = self.facing(body, steered) {
            terrain.host.set_facing(id, facing);
        }
    }

    /// The game only reports a body as on the ground while it presses down, which a weightless one at rest does not.
    fn feel_ground(&mut self, terrain: &mut Terrain<'_>, body: &Body, check: bool) {
        let at = body.location.at;
        if check || self.standing_at != Some(at) {
            let stands =
                body.on_ground || (body.velocity.y <= 0.0 && footing::is_supported(terrain, at, Size::of(body)));
            self.standing_at = stands.then_some(at);
        }
    }

    /// Drops what was only asked for until now, and a destination that has been reached.
    fn expire(&mut self, body: &Body, deferred: bool) {
        self.thrust.take_if(|(_, renewed)| !std::mem::take(renewed) && !deferred);
        let arrived =
            self.goal.as_ref().is_some_and(|goal| goal.to.distance_squared(body.location.at) <= ARRIVAL * ARRIVAL);
        self.goal.take_if(|goal| {
            let renewed = std::mem::take(&mut goal.renewed);
            if goal.lasting { arrived } else { !renewed && !deferred }
        });
        if arrived || self.goal.is_none() {
            self.rest();
        }
    }

    /// Whether the server left the last velocity untouched, which it does to a body that it did not tick.
    fn is_dormant(&self, body: &Body) -> bool {
        self.sent.is_some_and(|sent| sent != DVec3::ZERO && sent == body.velocity)
    }

    fn fly(&mut self, terrain: &mut Terrain<'_>, body: &Body) -> Option<DVec3> {
        if let Some((velocity, _)) = self.thrust {
            return Some(velocity);
        }
        let (goal, at) = (self.goal?, body.location.at);
        let mut waypoint = None;
        if goal.pace > 0.0 && goal.to.distance_squared(at) > ARRIVAL * ARRIVAL {
            self.lookout.look(terrain, body, goal.to);
            if self.lookout.obstructed {
                waypoint = self.detour(terrain, body, goal.to);
            }
            self.progress.note(terrain.cache.tick, at, waypoint.unwrap_or(goal.to), self.is_dormant(body));
        } else {
            self.progress.rest();
        }
        let pushed = |sent: &DVec3| {
            body.velocity.length_squared() > sent.length_squared() && body.velocity.length() > sent.length() + 0.05
        };
        let last = if self.halted { Some(DVec3::ZERO) } else { self.sent.filter(|sent| !pushed(sent)) };
        let last = last.unwrap_or(body.velocity);
        Some(capped(match waypoint {
            Some(waypoint) => {
                terrain.recalling(true, |terrain| flight::weave(terrain, body, last, waypoint, goal.pace))
            }
            None => flight::steer(last, goal.to - at, goal.pace),
        }))
    }

    /// The next point on a flyer's way round what obstructs it; `None` when it is past that, or there is no way.
    #[inline(never)]
    fn detour(&mut self, terrain: &mut Terrain<'_>, body: &Body, to: DVec3) -> Option<DVec3> {
        self.aim(terrain, body, to);
        let (waypoint, last) = terrain.recalling(true, |terrain| self.navigator.next_waypoint(terrain, body))?;
        // Straight flight turns slowly, so it takes over only where the body has room to coast.
        let coasted = body.location.at + body.velocity * COASTING_TICKS;
        if last && waypoint == to && terrain.is_clear(body.location.at, coasted, Size::of(body)) {
            self.navigator.clear();
            self.lookout.obstructed = false;
            return None;
        }
        Some(waypoint)
    }

    #[inline(never)]
    fn travel(&mut self, terrain: &mut Terrain<'_>, body: &Body) -> Option<DVec3> {
        let (goal, at) = (self.goal?, body.location.at);
        let pace = match self.locomotion {
            Locomotion::Grounded if body.in_water => goal.pace * WADING,
            Locomotion::Amphibious if body.in_water => (goal.pace * self.swim_factor).min(TOP_PACE),
            _ => goal.pace,
        };
        if goal.lasting && self.aim(terrain, body, goal.to) == Way::Closed {
            self.goal = Some(Goal { lasting: false, ..goal });
        }
        let beeline = self.beeline_to(&goal);
        let next = beeline.or_else(|| terrain.recalling(true, |it| self.navigator.next_step(it, body, pace)));
        let milestone = beeline.map(|_| goal.to).or_else(|| self.navigator.milestone());
        self.progress.note(terrain.cache.tick, at, milestone.unwrap_or(at), self.is_dormant(body));
        let (step, exact) = next?;
        if !self.navigator.mind_the_step(terrain, body, step, pace) {
            return None;
        }
        self.depth = None;
        let stalled = self.progress.stuck_ticks >= (2.0 + 0.05 / pace) as u32;
        Some(Stride { step, exact, pace, falling: self.falling(body), stalled }.velocity(body))
    }

    /// This tick's vertical speed under ordinary gravity, whatever the body's type would do.
    fn falling(&self, body: &Body) -> f64 {
        let own = body.velocity.y;
        match self.sent {
            _ if body.on_ground && own <= 0.0 => stride::fall(0.0),
            // A ceiling cuts a jump short.
            Some(sent) if own <= 0.0 => stride::fall(sent.y.min(0.08)),
            Some(sent) => stride::fall(sent.y),
            None if self.body_type.weightless => stride::fall(own / WEIGHTLESS_DRAG),
            None => own,
        }
        .max(-TOP_SPEED)
    }

    /// The one velocity that ends a movement.
    fn brake(&self, body: &Body) -> Option<DVec3> {
        let floats = self.flies() || body.in_water;
        let moving = if floats { body.velocity } else { body.velocity.with_y(0.0) } != DVec3::ZERO;
        (moving && (self.halted || self.sent.is_some()))
            .then(|| if floats { DVec3::ZERO } else { DVec3::Y * self.falling(body) })
    }

    /// What a body that is going nowhere needs, which is usually nothing.
    fn idle(&mut self, terrain: &mut Terrain<'_>, body: &Body, check: bool) -> Option<DVec3> {
        let at = body.location.at;
        let depth = self.depth.take();
        match self.locomotion {
            Locomotion::Flying => None,
            Locomotion::Grounded if body.in_water => stride::surface(terrain, body),
            Locomotion::Aquatic | Locomotion::Amphibious if body.in_water => {
                let depth = depth.filter(|depth| (depth - at.y).abs() < 1.0).unwrap_or(at.y);
                self.depth = Some(depth);
                stride::tread(body, depth)
            }
            Locomotion::Aquatic if body.on_ground && check => stride::flop(terrain, body),
            _ if self.body_type.weightless && !body.on_ground && !body.in_water => {
                Some(body.velocity.with_y(self.falling(body)))
            }
            _ => None,
        }
    }

    /// The facing to send, when it differs from the body's.
    fn facing(&mut self, body: &Body, steered: Option<DVec3>) -> Option<Facing> {
        let now = body.location.facing;
        let turn_to = |yaw: f32| wrap(yaw - now.yaw);
        let travel = steered.filter(|velocity| velocity.with_y(0.0).length_squared() > 0.01 * 0.01);
        let eyes = body.location.at + DVec3::Y * body.height * 0.85;
        let wanted = match (self.look.take().and_then(|point| (point - eyes).try_normalize()), travel) {
            (Some(direction), _) => Facing::along(direction),
            (None, Some(velocity)) => {
                let pitch = if body.in_water { Facing::along(velocity).pitch.clamp(-45.0, 45.0) } else { 0.0 };
                Facing { yaw: now.yaw + turn_to(Facing::yaw_along(velocity)).clamp(-TURN, TURN), pitch }
            }
            (None, None) if self.tilted => Facing { pitch: 0.0, ..now },
            (None, None) => return None,
        };
        self.tilted = wanted.pitch != 0.0;
        let wanted = Facing { yaw: wrap(wanted.yaw), ..wanted };
        (turn_to(wanted.yaw).abs() > 0.5 || (wanted.pitch - now.pitch).abs() > 0.5).then_some(wanted)
    }
}

/// The same direction, from -180 up to 180 degrees.
fn wrap(degrees: f32) -> f32 {
    let turned = degrees + 180.0;
    (if (0.0..360.0).contains(&turned) { turned } else { turned.rem_euclid(360.0) }) - 180.0
}

/// Keeps a body out of chunks that do not tick entities, where it would be frozen.
fn within_ticking_chunks(terrain: &mut Terrain<'_>, body: &Body, velocity: DVec3) -> DVec3 {
    let chunk = |at: DVec3| {
        let section: IVec3 = block_of(at) >> 4;
        IVec2::new(section.x, section.z)
    };
    let next = chunk(body.location.at + velocity);
    let open = next == chunk(body.location.at) || terrain.host.chunk_ticks(terrain.world, next);
    if open { velocity } else { DVec3::Y * velocity.y }
}
