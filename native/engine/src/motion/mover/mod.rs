//! One pet's movement: what its behaviors ask for in a tick.

mod apply;
mod aside;
mod beeline;
mod coast;

use fastrand::Rng;

use super::ARRIVAL;
use super::flight::{TOP_SPEED, capped};
use super::lookout::Lookout;
use super::navigator::{Navigator, Way};
use super::points::{self, Seeker};
use super::progress::Progress;
use super::space::Size;
use super::terrain::Terrain;
use crate::content::bodies::{self, BodyType};
use crate::content::{Locomotion, Species};
use crate::world::{Body, DVec3};

/// The fastest that a path is followed, in blocks per tick.
const TOP_PACE: f64 = 2.0;
/// A body that has been stuck for this long needs a better path.
const SNAGGED_TICKS: u32 = 6;
/// How far a fleeing pet makes for.
const FLEE_DISTANCE: f64 = 8.0;
/// The ways that it tries, in order: a turn from straight away in radians, and a share of that distance.
const ESCAPES: [(f64, f64); 6] = [(0.0, 1.0), (0.8, 1.0), (-0.8, 1.0), (1.5, 1.0), (-1.5, 1.0), (0.0, 0.4)];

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

/// The multiple of its own speed at which a walker or swimmer takes a cruise.
fn speed_of(cruise: f64) -> f64 {
    if cruise > 0.0 { (4.0 * cruise).max(0.25) } else { 0.0 }
}

/// The movement of one body. Make a new one for each body.
#[derive(Debug)]
pub struct Mover {
    locomotion: Locomotion,
    body_type: &'static BodyType,
    /// Multiplies the pace of every goal.
    speed_factor: f64,
    /// Multiplies an amphibious body's pace in water.
    swim_factor: f64,
    goal: Option<Goal>,
    /// Boxed, since a flyer in the open never touches it.
    navigator: Box<Navigator>,
    lookout: Lookout,
    manners: aside::Manners,
    /// `None` unless the setting `flyersCoast` is on.
    coast: Option<coast::Coast>,
    progress: Progress,
    /// The velocity that `steer_flight` asked for, and whether that was in this tick.
    thrust: Option<(DVec3, bool)>,
    /// The velocity that `set_velocity` asked for in this tick.
    impulse: Option<DVec3>,
    look: Option<DVec3>,
    /// The goal is walked at without a path.
    beeline: bool,
    jumping: bool,
    halted: bool,
    /// The velocity that steering sent in the last tick. The body's own has been through its type's drag since.
    sent: Option<DVec3>,
    /// The height that a resting swimmer keeps.
    depth: Option<f64>,
    /// Where a weightless body was last found to be on the ground.
    standing_at: Option<DVec3>,
    /// The body was left looking up or down.
    tilted: bool,
}

impl Mover {
    pub fn new(species: &Species) -> Self {
        Self {
            locomotion: species.locomotion,
            body_type: bodies::find(&species.body).unwrap_or(&bodies::UNLISTED),
            speed_factor: 1.0,
            swim_factor: 1.0,
            goal: None,
            navigator: Box::default(),
            lookout: Lookout::default(),
            manners: aside::Manners::default(),
            coast: None,
            progress: Progress::default(),
            thrust: None,
            impulse: None,
            look: None,
            beeline: false,
            jumping: false,
            halted: false,
            sent: None,
            depth: None,
            standing_at: None,
            tilted: false,
        }
    }

    /// Lets a flyer in the open go on by itself in some ticks, within a twentieth of a block of its course.
    pub fn allow_coasting(&mut self) {
        self.coast = self.flies().then(coast::Coast::default);
    }

    /// Sets what multiplies every pace, and what multiplies an amphibious body's in water besides.
    pub fn set_speed_factors(&mut self, always: f64, swimming: f64) {
        (self.speed_factor, self.swim_factor) = (always, swimming);
    }

    fn flies(&self) -> bool {
        self.locomotion == Locomotion::Flying
    }

    /// `c.pet:steer_to`: false when the pet cannot go there.
    pub fn steer_to(&mut self, terrain: &mut Terrain<'_>, body: &Body, to: DVec3, cruise: f64) -> bool {
        self.fly_to(to, cruise) || self.move_to(terrain, body, to, speed_of(cruise))
    }

    /// [`Mover::steer_to`] for a flyer, which needs to know nothing for it; false unless the pet flies.
    #[inline]
    pub fn fly_to(&mut self, to: DVec3, cruise: f64) -> bool {
        if self.flies() {
            self.head_for(Goal { to, pace: cruise.min(TOP_SPEED), renewed: true, lasting: false });
        }
        self.flies()
    }

    /// `c.actuator:move_to`: goes on until the pet arrives or is stopped. `speed` multiplies the body's own.
    pub fn move_to(&mut self, terrain: &mut Terrain<'_>, body: &Body, to: DVec3, speed: f64) -> bool {
        if speed <= 0.0 {
            self.halt();
            return false;
        }
        let pace = (self.body_type.pace(body.base_speed) * speed).min(TOP_PACE);
        let arrived = body.location.at.distance(to) <= ARRIVAL;
        self.beeline = false;
        let way = match self.locomotion {
            _ if arrived => Way::Open,
            Locomotion::Flying => Way::Open,
            Locomotion::Stationary => Way::Closed,
            _ => self.aim(terrain, body, to),
        };
        self.head_for(Goal { to, pace, renewed: true, lasting: way != Way::Closed });
        way != Way::Closed
    }

    fn aim(&mut self, terrain: &mut Terrain<'_>, body: &Body, to: DVec3) -> Way {
        let snagged = self.progress.stuck_ticks >= SNAGGED_TICKS;
        terrain.recalling(!snagged, |terrain| self.navigator.aim(terrain, self.locomotion, body, to, snagged))
    }

    fn head_for(&mut self, goal: Goal) {
        let pace = (goal.pace * self.speed_factor).min(goal.pace.max(TOP_PACE));
        (self.goal, self.thrust) = (Some(Goal { pace, ..goal }), None);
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
        // A place on the far side of the threat is no escape.
        let escapes = |to: DVec3| to.distance(threat) > at.distance(threat) + 1.0 && (to - at).dot(away) > -1.0;
        // Called every tick, it keeps to the place that it chose.
        if let Some(goal) = self.goal.filter(|goal| goal.lasting && escapes(goal.to) && self.progress.stuck_ticks < 10)
        {
            return self.move_to(terrain, body, goal.to, speed);
        }
        let mut seeker = Seeker { species, size: Size::of(body), rng };
        let refuge = ESCAPES.into_iter().find_map(|(turn, share)| {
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
        self.rest();
    }

    /// Forgets the way, and how far it has got on it.
    fn rest(&mut self) {
        if !self.flies() || self.lookout.obstructed {
            self.navigator.clear();
        }
        self.lookout.forget();
        self.progress.rest();
    }

    /// The body's velocity, allowing for a halt or a velocity that has been asked for and not yet sent.
    pub fn velocity(&self, body: &Body) -> DVec3 {
        let still = if self.flies() || body.in_water { DVec3::ZERO } else { DVec3::Y * body.velocity.y };
        let velocity = self.impulse.unwrap_or(if self.halted { still } else { body.velocity });
        // Gravity leaves a standing body with a downward velocity that never moves it.
        if body.on_ground { velocity.with_y(velocity.y.max(0.0)) } else { velocity }
    }

    /// Whether the body stands on something, also when it is too weightless for the game to say so.
    pub fn is_on_ground(&self, body: &Body) -> bool {
        body.on_ground || self.standing_at == Some(body.location.at)
    }

    /// Ticks of steering without gaining 0.05 blocks.
    pub fn stuck_ticks(&self) -> u32 {
        self.progress.stuck_ticks
    }

    /// The points that the pet means to pass, nearest first. A flyer with nothing in its way heads straight for its goal.
    pub fn planned_path(&self) -> Vec<DVec3> {
        match self.goal {
            Some(goal) if self.flies() && !(self.lookout.obstructed && self.navigator.has_path()) => vec![goal.to],
            Some(_) => self.navigator.points(),
            None => Vec::new(),
        }
    }

    pub fn navigation(&self) -> Navigation {
        Navigation {
            destination: self.goal.map(|goal| goal.to),
            in_progress: self.goal.is_some() && (self.flies() || self.navigator.has_path()),
            stuck_ticks: self.progress.stuck_ticks,
            last_progress: self.progress.last,
        }
    }
}
