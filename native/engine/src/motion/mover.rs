//! One pet's movement: what its behaviors ask for in a tick, and what is sent to its body at the end of it.

use fastrand::Rng;

use super::ARRIVAL;
use super::bodies::{self, BodyType};
use super::flight::{self, TOP_SPEED};
use super::navigator::{Navigator, Way};
use super::points::{self, Seeker};
use super::progress::Progress;
use super::space::Size;
use super::stride::{self, JUMP_SPEED, Stride};
use super::terrain::{Terrain, block_of, level_distance};
use crate::content::{Locomotion, Species};
use crate::world::{Body, BodyId, DVec3, Facing, IVec2, IVec3};

/// The fastest that a path is followed, in blocks per tick.
const TOP_PACE: f64 = 2.0;
/// The share of its pace that a walker keeps in water.
const WADING: f64 = 0.6;
/// How far a fleeing pet makes for.
const FLEE_DISTANCE: f64 = 8.0;
/// The most that a moving body turns in a tick, in degrees.
const TURN: f32 = 30.0;
/// How often a body at rest checks for missing ground or nearby water, in ticks.
const CHECK_TICKS: u64 = 20;

/// What `c.perception:navigation()` reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Navigation {
    /// Where the pet was last sent, until it arrives, stops, or finds no way and is not sent again.
    pub destination: Option<DVec3>,
    /// It is on its way there.
    pub in_progress: bool,
    pub stuck_ticks: u32,
    /// The tick and place of its last gain of 0.05 blocks.
    pub last_progress: Option<(u64, DVec3)>,
}

#[derive(Clone, Copy, Debug)]
struct Goal {
    to: DVec3,
    /// Blocks per tick.
    pace: f64,
    /// It was asked for in this tick.
    renewed: bool,
    /// It holds without being asked for again.
    lasting: bool,
}

/// The movement of one body. Make a new one for each body.
#[derive(Debug)]
pub struct Mover {
    locomotion: Locomotion,
    body_type: &'static BodyType,
    goal: Option<Goal>,
    navigator: Navigator,
    progress: Progress,
    /// The velocity that `steer_flight` asked for, and whether that was in this tick.
    thrust: Option<(DVec3, bool)>,
    /// The velocity that `set_velocity` asked for in this tick.
    impulse: Option<DVec3>,
    look: Option<DVec3>,
    jumping: bool,
    halted: bool,
    /// The velocity that steering sent in the last tick. The body's own has been through its type's drag since.
    sent: Option<DVec3>,
    /// The height that a resting swimmer keeps.
    depth: Option<f64>,
    /// The body was left looking up or down.
    tilted: bool,
}

impl Mover {
    pub fn new(species: &Species) -> Self {
        Self {
            locomotion: species.locomotion,
            body_type: bodies::find(&species.body).unwrap_or(&bodies::UNLISTED),
            goal: None,
            navigator: Navigator::default(),
            progress: Progress::default(),
            thrust: None,
            impulse: None,
            look: None,
            jumping: false,
            halted: false,
            sent: None,
            depth: None,
            tilted: false,
        }
    }

    fn flies(&self) -> bool {
        self.locomotion == Locomotion::Flying
    }

    /// `c.pet:steer_to`: false when the pet cannot go there.
    pub fn steer_to(&mut self, terrain: &mut Terrain<'_>, body: &Body, to: DVec3, cruise: f64) -> bool {
        if self.flies() {
            self.head_for(Goal { to, pace: cruise.min(TOP_SPEED), renewed: true, lasting: false });
            return true;
        }
        self.move_to(terrain, body, to, if cruise > 0.0 { (4.0 * cruise).max(0.25) } else { 0.0 })
    }

    /// `c.actuator:move_to`: goes on until the pet arrives or is stopped. `speed` multiplies the body's own.
    pub fn move_to(&mut self, terrain: &mut Terrain<'_>, body: &Body, to: DVec3, speed: f64) -> bool {
        if speed <= 0.0 {
            self.halt();
            return false;
        }
        let pace = (self.body_type.pace(body.base_speed) * speed).min(TOP_PACE);
        let arrived = body.location.at.distance(to) <= ARRIVAL;
        let way = match self.locomotion {
            _ if arrived => Way::Open,
            Locomotion::Flying => Way::Open,
            Locomotion::Stationary => Way::Closed,
            _ => self.navigator.aim(terrain, self.locomotion, body, to),
        };
        self.head_for(Goal { to, pace, renewed: true, lasting: way != Way::Closed });
        way != Way::Closed
    }

    fn head_for(&mut self, goal: Goal) {
        (self.goal, self.thrust) = (Some(goal), None);
    }

    /// `c.actuator:flee`: heads for a place farther from `threat`; false when it finds none.
    pub fn flee(
        &mut self,
        terrain: &mut Terrain<'_>,
        species: &Species,
        rng: &mut Rng,
        body: &Body,
        threat: DVec3,
        speed: f64,
    ) -> bool {
        let at = body.location.at;
        let away = (at - threat).with_y(0.0).try_normalize().unwrap_or(DVec3::X);
        let escapes = |to: DVec3| to.distance(threat) > at.distance(threat) + 1.0 && (to - at).dot(away) > 0.0;
        // Called every tick, it keeps to the place that it chose.
        if let Some(goal) = self.goal.filter(|goal| goal.lasting && escapes(goal.to) && self.progress.stuck_ticks < 10)
        {
            return self.move_to(terrain, body, goal.to, speed);
        }
        let mut seeker = Seeker { species, size: Size::of(body), rng };
        let refuge = [(0.0, 1.0), (1.0, 1.0), (-1.0, 1.0), (0.0, 0.4)].into_iter().find_map(|(turn, share)| {
            let center = at + away.rotate_y(turn) * FLEE_DISTANCE * share;
            points::rest_point(terrain, &mut seeker, center, 2.0)
                .filter(|&to| escapes(to) && (!self.flies() || terrain.can_see(at + DVec3::Y * 0.1, to)))
        });
        refuge.is_some_and(|to| self.move_to(terrain, body, to, speed))
    }

    /// `c.actuator:steer_flight`: this tick's velocity; false unless the pet flies.
    pub fn steer_flight(&mut self, velocity: DVec3) -> bool {
        if self.flies() {
            (self.goal, self.thrust) = (None, Some((capped(velocity), true)));
        }
        self.flies()
    }

    /// Faces a point in this tick, whichever way the pet is moving.
    pub fn look_at(&mut self, point: DVec3) {
        self.look = Some(point);
    }

    /// Takes back this tick's [`Mover::look_at`].
    pub fn stop_looking(&mut self) {
        self.look = None;
    }

    /// Jumps in this tick, if the body is on the ground or in water. A flyer does not.
    pub fn jump(&mut self) {
        self.jumping = !self.flies();
    }

    /// Gives the body this velocity in place of this tick's steering, and leaves the rest to physics.
    pub fn set_velocity(&mut self, velocity: DVec3) {
        self.impulse = Some(capped(velocity));
    }

    /// Stops at once and forgets the destination. Call it after a teleport too.
    pub fn halt(&mut self) {
        (self.goal, self.thrust, self.depth) = (None, None, None);
        self.halted = true;
        self.navigator.clear();
        self.progress.rest();
    }

    /// The body's velocity, allowing for a halt or a velocity that has been asked for and not yet sent.
    pub fn velocity(&self, body: &Body) -> DVec3 {
        let still = if self.flies() || body.in_water { DVec3::ZERO } else { DVec3::Y * body.velocity.y };
        let velocity = self.impulse.unwrap_or(if self.halted { still } else { body.velocity });
        // Gravity leaves a standing body with a downward velocity that never moves it.
        if body.on_ground { velocity.with_y(velocity.y.max(0.0)) } else { velocity }
    }

    /// Ticks of steering without gaining 0.05 blocks.
    pub fn stuck_ticks(&self) -> u32 {
        self.progress.stuck_ticks
    }

    pub fn navigation(&self) -> Navigation {
        Navigation {
            destination: self.goal.map(|goal| goal.to),
            in_progress: self.goal.is_some() && (self.flies() || self.navigator.has_path()),
            stuck_ticks: self.progress.stuck_ticks,
            last_progress: self.progress.last,
        }
    }

    /// Moves and turns the body, once a tick after the pet's callbacks. `deferred` says that a budget kept some of
    /// them from running, so that the last steering still stands.
    pub fn apply(&mut self, terrain: &mut Terrain<'_>, id: BodyId, body: &Body, deferred: bool) {
        self.expire(body, deferred);
        let steered = if self.flies() { self.fly(terrain.survey.tick, body) } else { self.travel(terrain, body) };
        let steered = steered.map(|velocity| within_ticking_chunks(terrain, body, velocity));
        let mut velocity = steered.or_else(|| self.brake(body)).or_else(|| self.idle(terrain, id, body));
        if std::mem::take(&mut self.jumping) && (body.on_ground || body.in_water) {
            velocity = Some(velocity.unwrap_or(body.velocity).with_y(JUMP_SPEED));
        }
        let impulse = self.impulse.take();
        self.sent = velocity.filter(|_| steered.is_some() && impulse.is_none());
        self.halted = false;

        let at_rest = |velocity: &DVec3| *velocity == DVec3::ZERO && body.velocity == DVec3::ZERO;
        if let Some(velocity) = impulse.or(velocity).filter(|velocity| !at_rest(velocity)) {
            terrain.host.set_velocity(id, velocity);
        }
        if let Some(facing) = self.facing(body, steered) {
            terrain.host.set_facing(id, facing);
        }
    }

    /// Drops what was only asked for until now, and a destination that has been reached.
    fn expire(&mut self, body: &Body, deferred: bool) {
        self.thrust = self.thrust.filter(|&(_, renewed)| renewed || deferred).map(|(velocity, _)| (velocity, false));
        let arrived = self.goal.is_some_and(|goal| goal.to.distance(body.location.at) <= ARRIVAL);
        let holds = |goal: &Goal| if goal.lasting { !arrived } else { goal.renewed || deferred };
        self.goal = self.goal.filter(holds).map(|goal| Goal { renewed: false, ..goal });
        if arrived || self.goal.is_none() {
            self.navigator.clear();
            self.progress.rest();
        }
    }

    /// Whether the server left the last velocity untouched, which it does to a body that it did not tick.
    fn is_dormant(&self, body: &Body) -> bool {
        self.sent.is_some_and(|sent| sent != DVec3::ZERO && sent == body.velocity)
    }

    fn fly(&mut self, tick: u64, body: &Body) -> Option<DVec3> {
        if let Some((velocity, _)) = self.thrust {
            return Some(velocity);
        }
        let (goal, at) = (self.goal?, body.location.at);
        if goal.pace > 0.0 && goal.to.distance(at) > ARRIVAL {
            self.progress.note(tick, at, goal.to, self.is_dormant(body));
        } else {
            self.progress.rest();
        }
        let pushed = |sent: &DVec3| body.velocity.length() > sent.length() + 0.05;
        let last = if self.halted { Some(DVec3::ZERO) } else { self.sent.filter(|sent| !pushed(sent)) };
        Some(capped(flight::steer(last.unwrap_or(body.velocity), goal.to - at, goal.pace)))
    }

    fn travel(&mut self, terrain: &mut Terrain<'_>, body: &Body) -> Option<DVec3> {
        let (goal, at) = (self.goal?, body.location.at);
        let pace =
            if body.in_water && self.locomotion == Locomotion::Grounded { goal.pace * WADING } else { goal.pace };
        if goal.lasting && self.navigator.aim(terrain, self.locomotion, body, goal.to) == Way::Closed {
            self.goal = Some(Goal { lasting: false, ..goal });
        }
        let next = self.navigator.next_step(at, pace);
        self.progress.note(terrain.survey.tick, at, next.map_or(at, |(step, _)| step.at), self.is_dormant(body));
        let (step, last) = next?;
        self.depth = None;
        let stalled = self.progress.stuck_ticks >= 2 + (0.05 / pace) as u32;
        Some(Stride { step, last, pace, falling: self.falling(body), stalled }.velocity(body))
    }

    /// This tick's vertical speed under ordinary gravity, whatever the body's type would do.
    fn falling(&self, body: &Body) -> f64 {
        let own = body.velocity.y;
        match self.sent {
            _ if body.on_ground && own <= 0.0 => stride::fall(0.0),
            // A ceiling cuts a jump short.
            Some(sent) if own <= 0.0 => stride::fall(sent.y.min(0.08)),
            Some(sent) => stride::fall(sent.y),
            None if self.body_type.weightless => stride::fall(own),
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
    fn idle(&mut self, terrain: &mut Terrain<'_>, id: BodyId, body: &Body) -> Option<DVec3> {
        let at = body.location.at;
        let check = (terrain.survey.tick + u64::from(id.0)).is_multiple_of(CHECK_TICKS);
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
            _ if self.body_type.weightless && !body.on_ground && (check || body.velocity.y != 0.0) => {
                let unsupported = terrain.fits(at - DVec3::Y * 0.01, Size::of(body));
                unsupported.then(|| body.velocity.with_y(self.falling(body)))
            }
            _ => None,
        }
    }

    /// The facing to send, when it differs from the body's.
    fn facing(&mut self, body: &Body, steered: Option<DVec3>) -> Option<Facing> {
        let now = body.location.facing;
        let turn_to = |yaw: f32| (yaw - now.yaw + 180.0).rem_euclid(360.0) - 180.0;
        let travel = steered.filter(|velocity| level_distance(*velocity, DVec3::ZERO) > 0.01);
        let eyes = body.location.at + DVec3::Y * body.height * 0.85;
        let wanted = match (self.look.take().and_then(|point| (point - eyes).try_normalize()), travel) {
            (Some(direction), _) => Facing::along(direction),
            (None, Some(velocity)) => {
                let along = Facing::along(velocity);
                let pitch = if body.in_water { along.pitch.clamp(-45.0, 45.0) } else { 0.0 };
                Facing { yaw: now.yaw + turn_to(along.yaw).clamp(-TURN, TURN), pitch }
            }
            (None, None) if self.tilted => Facing { pitch: 0.0, ..now },
            (None, None) => return None,
        };
        self.tilted = wanted.pitch != 0.0;
        let wanted = Facing { yaw: (wanted.yaw + 180.0).rem_euclid(360.0) - 180.0, ..wanted };
        (turn_to(wanted.yaw).abs() > 0.5 || (wanted.pitch - now.pitch).abs() > 0.5).then_some(wanted)
    }
}

fn capped(velocity: DVec3) -> DVec3 {
    velocity.normalize_or_zero() * velocity.length().min(TOP_SPEED)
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
