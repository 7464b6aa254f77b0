//! One pet, as its modules see it.

use std::rc::Rc;

use petmind_model::heritage::Stats;

use super::console::Allowance;
use super::{Appearance, Handling, Holders, Inbox, Memories, MindSpec, Program, Role, ScriptedMove, Stings};
use super::{Controls, Fight, Gait, Outing, Walk};
use crate::content::Species;
use crate::motion::Mover;
use crate::motion::waters::Shore;
use crate::world::{Body, BodyId, DVec3, Location, PetId, Player, Text, Uuid, WorldId};

/// What most ticks do not touch is boxed, so that the rest takes fewer cache lines.
pub struct PetState {
    pub id: PetId,
    pub slot: BodyId,
    pub entity: Uuid,
    pub name: Text,
    pub program: Rc<Program>,
    pub role: Role,
    /// The body as it was when this turn began.
    pub body: Body,
    /// Its owner at that moment, when online and in the same world.
    pub owner: Option<Player>,
    pub owner_hint: u32,
    pub holders: Holders,
    pub memories: Memories,
    pub inbox: Inbox,
    pub random: fastrand::Rng,
    pub mover: Mover,
    /// Where one of its scripts has sent it.
    pub scripted_move: Option<Box<ScriptedMove>>,
    pub target: Option<Uuid>,
    /// While it has one, only its handlers run.
    pub rider: Option<Uuid>,
    /// Whether rain fell on it, and the tick from which that is too old to use.
    pub rain: (bool, u64),
    pub snow: (bool, u64),
    /// `None` until it is first hit or has a threat.
    pub fight: Option<Box<Fight>>,
    pub outing: Box<Outing>,
    pub walk: Option<Box<Walk>>,
    pub appearance: Box<Appearance>,
    pub stings: Stings,
    pub chat: Allowance,
    /// `None` until it first carries, gives or shoots.
    pub handling: Option<Box<Handling>>,
    /// `None` for a species with neither footsteps nor swimming animations.
    pub gait: Option<Box<Gait>>,
    /// As they act on it now, so a baby's are partly halved.
    pub stats: Box<Stats>,
}

impl PetState {
    pub fn new(spec: MindSpec, program: Rc<Program>, body: Body, random: fastrand::Rng, tick: u64) -> Self {
        Self {
            id: spec.pet,
            slot: spec.body,
            entity: spec.entity,
            name: program.species.variants[program.variant].name.clone(),
            role: spec.role,
            body,
            owner: None,
            owner_hint: 0,
            holders: Holders::default(),
            memories: Memories::new(program.memories.clone(), spec.remembered, tick),
            inbox: Inbox::new(program.hears),
            random,
            mover: Mover::new(&program.species),
            scripted_move: None,
            target: None,
            rider: None,
            rain: (false, 0),
            snow: (false, 0),
            fight: None,
            outing: Box::default(),
            walk: None,
            appearance: Appearance::new(spec.base_scale).into(),
            stings: Stings::new(program.feels_touches),
            chat: Allowance::default(),
            handling: None,
            gait: Gait::of(&program.added, body.location.at).map(Box::new),
            stats: Box::default(),
            program,
        }
    }

    /// Tells its mover of its stats and its swimming. A flock keeps one pace.
    pub fn pace_by_stats(&mut self) {
        let speed = if self.role.route.is_some() { 1.0 } else { self.stats.speed };
        self.mover.set_speed_factors(speed, self.program.added.swimming.as_ref().map_or(1.0, |it| it.speed));
    }

    pub fn species(&self) -> &Species {
        &self.program.species
    }

    pub fn at(&self) -> DVec3 {
        self.body.location.at
    }

    pub fn world(&self) -> WorldId {
        self.body.location.world
    }

    pub fn is_wild(&self) -> bool {
        self.role.owner.is_none()
    }

    /// Whether one of its modules is left out, as things stand.
    #[inline]
    pub fn omits(&self, module: usize) -> bool {
        self.program.omissions.has(module, self.is_wild())
    }

    /// Whether another pet may count this one as one of its own kind.
    pub fn is_kin_of(&self, other: &Self) -> bool {
        let free = self.role.route.is_none() && self.rider.is_none();
        free && self.role.owner == other.role.owner && Rc::ptr_eq(&self.program.species, &other.program.species)
    }

    /// Whether a behavior with a lower priority number than this is moving it.
    pub fn is_held_above(&self, rank: i32) -> bool {
        self.holders.first(Controls::MOVE).is_some_and(|holder| self.program.behaviors[holder].declared.priority < rank)
    }

    /// The shore at which its colony is.
    pub fn shore(&self) -> Option<Shore> {
        if self.is_wild() { self.outing.shore } else { None }
    }

    pub fn living_owner(&self) -> Option<Player> {
        self.owner.filter(|owner| !owner.dead)
    }

    pub fn owner_distance(&self) -> f64 {
        self.owner.map_or(f64::INFINITY, |owner| owner.location.at.distance(self.at()))
    }

    /// A location, unless it is in another world.
    pub fn here(&self, location: Option<Location>) -> Option<Location> {
        location.filter(|location| location.world == self.world())
    }

    /// Whether it may go to a point that is up to `reach` from its owner. A wild pet may go anywhere.
    pub fn leash(&self, reach: f64) -> impl Fn(DVec3) -> bool + use<> {
        let (wild, owner) = (self.is_wild(), self.owner);
        move |point| wild || owner.is_some_and(|owner| owner.location.at.distance(point) <= reach)
    }

    /// Blocks per tick. The pull that keeps a body on the ground is no movement.
    pub fn speed(&self, body: &Body) -> f64 {
        let velocity = self.mover.velocity(body);
        if body.on_ground { velocity.with_y(velocity.y.max(0.0)) } else { velocity }.length()
    }

    pub fn halt(&mut self) {
        self.scripted_move = None;
        self.mover.halt();
    }
}
