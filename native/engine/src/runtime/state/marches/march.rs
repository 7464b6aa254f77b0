//! One march: who is in it and in what order, and when it moves, stalls and ends.

use super::Course;
use super::trail::Trail;
use crate::motion::{Terrain, TerrainCache};
use crate::runtime::state::PetState;
use crate::world::{BodyId, DVec3, Host, Location, Uuid, WorldId};

const FORMING_TICKS: u64 = 120;
/// A member this near its spot has lined up.
const IN_LINE: f64 = 1.0;
/// For how long asking for its spot holds a member's place.
const HELD_TICKS: u64 = 10;
const LEADER_WAIT: u64 = 200;
const MEMBER_WAIT: u64 = 600;
const STALL_TICKS: u64 = 100;
const MAX_STALLS: u32 = 4;
/// The share of its slowest member's pace at which it moves.
const PACE: f64 = 0.85;
/// The head waits for a leader that is farther behind than this.
const LEAD: f64 = 1.75;
/// How long after the call's sound it is played again.
const ECHO_TICKS: u64 = 6;
/// The wait after a search for the next leg.
const PLANNING_TICKS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Arrived,
    Failed,
}

pub struct MarchPlan {
    /// How long it is meant to take, after forming.
    pub ticks: u64,
    pub spacing: f64,
    /// What the members' module steers with, before the species' speed.
    pub cruise: f64,
    /// A key, a volume and a pitch.
    pub sound: Option<(String, f64, f64)>,
}

struct Member {
    slot: BodyId,
    entity: Uuid,
    /// When it last asked for its spot.
    asked: u64,
}

impl Member {
    fn is_present(&self, tick: u64) -> bool {
        tick <= self.asked + HELD_TICKS
    }

    fn pet<'a>(&self, pets: &'a mut [Option<Box<PetState>>]) -> Option<&'a mut PetState> {
        pets.get_mut(self.slot.0 as usize)?.as_deref_mut().filter(|pet| pet.entity == self.entity)
    }
}

pub struct March {
    /// The leader first.
    members: Vec<Member>,
    owner: Option<Uuid>,
    world: WorldId,
    plan: MarchPlan,
    course: Course,
    trail: Trail,
    /// Blocks per tick.
    pace: f64,
    called: u64,
    /// When it had formed.
    set_out: Option<u64>,
    next_planning: u64,
    /// For how many ticks the head has stood still with its leader there, and how often that has got too long.
    waited: u64,
    stalls: u32,
}

impl March {
    pub const MAX_MEMBERS: usize = 64;
    /// How near its end the leader must come.
    pub const END: f64 = 2.5;

    /// The blocks per tick at which these pets march.
    pub fn pace_of(pets: &[&PetState], cruise: f64) -> f64 {
        let pace =
            |pet: &&PetState| pet.mover.walking_pace(&pet.body, cruise * pet.species().follow.speed) * pet.stats.speed;
        PACE * pets.iter().map(pace).fold(f64::INFINITY, f64::min)
    }

    /// The first pet leads, and the others line up behind it, nearest first.
    pub fn new(terrain: &mut Terrain<'_>, pets: &mut [&PetState], course: Course, plan: MarchPlan, tick: u64) -> Self {
        let (from, length) = (pets[0].at(), plan.spacing * (pets.len() - 1) as f64);
        pets[1..].sort_by(|a, b| a.at().distance_squared(from).total_cmp(&b.at().distance_squared(from)));
        // A member's behavior may be a whole probe interval away from its first question.
        let member = |pet: &&PetState| Member { slot: pet.slot, entity: pet.entity, asked: tick + HELD_TICKS };
        Self {
            members: pets.iter().map(member).collect(),
            owner: pets[0].role.owner,
            world: pets[0].world(),
            pace: Self::pace_of(pets, plan.cruise),
            trail: Trail::new(from, course.lining_up(terrain, from, length), length),
            plan,
            course,
            called: tick,
            set_out: None,
            next_planning: 0,
            waited: 0,
            stalls: 0,
        }
    }

    /// Where a member should be. This holds its place, and one that has been away goes to the end of the file.
    pub fn spot(&mut self, slot: BodyId, tick: u64) -> Option<DVec3> {
        let mut place = self.members.iter().position(|member| member.slot == slot)?;
        if place > 0 && !self.members[place].is_present(tick) {
            self.members[place..].rotate_left(1);
            place = self.members.len() - 1;
        }
        self.members[place].asked = self.members[place].asked.max(tick);
        Some(self.spot_of(place, tick))
    }

    /// The file closes up over those who are away, but the leader's place is kept.
    fn spot_of(&self, place: usize, tick: u64) -> DVec3 {
        let before = self.members[..place].iter().enumerate().filter(|(at, it)| *at == 0 || it.is_present(tick));
        self.trail.behind(self.plan.spacing * before.count() as f64)
    }

    pub fn sound(&self, host: &mut dyn Host, at: Location) {
        if let Some((key, volume, pitch)) = &self.plan.sound {
            host.sound(at, key, *volume as f32, *pitch as f32);
        }
    }

    pub(super) fn disband(&mut self, pets: &mut [Option<Box<PetState>>]) {
        for member in self.members.drain(..) {
            member.pet(pets).into_iter().for_each(|pet| pet.outing.march = None);
        }
    }

    /// `None` while it goes on.
    pub(super) fn tick(
        &mut self,
        host: &mut dyn Host,
        terrain: &mut TerrainCache,
        pets: &mut [Option<Box<PetState>>],
        tick: u64,
    ) -> Option<Outcome> {
        self.call_the_roll(pets, tick);
        let [leader, _, ..] = &self.members[..] else { return Some(Outcome::Failed) };
        let (led, leader) = (leader.is_present(tick), leader.pet(pets)?.body.location);
        if tick == self.called + ECHO_TICKS {
            self.sound(host, leader);
        }
        if self.set_out.is_none() && (tick >= self.called + FORMING_TICKS || self.has_formed(pets, tick)) {
            self.set_out = Some(tick);
        }
        let elapsed = tick - self.set_out?;
        if self.course.end().is_some_and(|end| end.distance(leader.at) <= Self::END) {
            return Some(Outcome::Arrived);
        }
        let terrain = &mut terrain.terrain(host, self.world);
        if elapsed >= self.plan.ticks / 2 {
            self.course.turn(terrain, self.trail.head());
        }
        if led {
            self.move_on(terrain, leader.at, tick);
        }
        (self.stalls >= MAX_STALLS || elapsed >= 2 * self.plan.ticks).then_some(Outcome::Failed)
    }

    /// Lets go of those who are gone or have been away too long, and replaces a leader who keeps the rest waiting.
    fn call_the_roll(&mut self, pets: &mut [Option<Box<PetState>>], tick: u64) {
        self.members.retain(|member| {
            let Some(pet) = member.pet(pets) else { return false };
            let stays = pet.role.owner == self.owner && pet.world() == self.world && tick < member.asked + MEMBER_WAIT;
            pet.outing.march.take_if(|_| !stays);
            stays
        });
        if self.members.first().is_some_and(|leader| tick >= leader.asked + LEADER_WAIT)
            && let Some(next) = self.members.iter().position(|member| member.is_present(tick))
        {
            self.members[..=next].rotate_right(1);
        }
    }

    fn has_formed(&self, pets: &mut [Option<Box<PetState>>], tick: u64) -> bool {
        let in_line = |(place, member): (usize, &Member)| {
            member.pet(pets).is_some_and(|pet| pet.at().distance(self.spot_of(place, tick)) <= IN_LINE)
        };
        self.members.iter().enumerate().all(in_line)
    }

    fn move_on(&mut self, terrain: &mut Terrain<'_>, leader: DVec3, tick: u64) {
        let head = self.trail.head();
        if head.distance(leader) <= LEAD {
            if self.course.needs_a_leg() && tick >= self.next_planning {
                self.course.plan_leg(terrain, head);
                self.next_planning = tick + PLANNING_TICKS;
            }
            self.trail.extend(self.course.advance(head, self.pace));
        }
        self.waited = if self.trail.head() == head { self.waited + 1 } else { 0 };
        if self.waited >= STALL_TICKS {
            (self.waited, self.stalls) = (0, self.stalls + 1);
            self.course.give_up_leg(terrain, leader);
            self.trail.extend(leader);
        }
    }
}
