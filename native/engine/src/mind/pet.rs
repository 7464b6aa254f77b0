//! One pet, as its modules see it.

use std::rc::Rc;

use super::console::Allowance;
use super::{Program, Role, Seat};
use crate::api::{Appearance, Stinger};
use crate::content::Species;
use crate::decide::Errand;
use crate::dialect::Memories;
use crate::motion::Mover;
use crate::world::{Body, BodyId, DVec3, Location, PetId, Player, Text, Uuid, WorldId};

/// What most ticks do not touch is boxed, so that the rest takes fewer cache lines.
pub struct Pet {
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
    pub memories: Memories,
    pub random: fastrand::Rng,
    pub mover: Mover,
    /// Where one of its scripts has sent it.
    pub errand: Option<Errand>,
    pub target: Option<Uuid>,
    /// Whether rain fell on it, and the tick from which that is too old to use.
    pub rain: (bool, u64),
    pub appearance: Box<Appearance>,
    pub stinger: Stinger,
    pub chat: Allowance,
}

impl Pet {
    pub fn new(seat: Seat, program: Rc<Program>, body: Body, random: fastrand::Rng, tick: u64) -> Self {
        Self {
            id: seat.pet,
            slot: seat.body,
            entity: seat.entity,
            name: program.species.variants[program.variant].name.clone(),
            role: seat.role,
            body,
            owner: None,
            memories: Memories::new(program.memories.clone(), seat.remembered, tick),
            random,
            mover: Mover::new(&program.species),
            errand: None,
            target: None,
            rain: (false, 0),
            appearance: Appearance::new(seat.base_scale).into(),
            stinger: Stinger::new(program.feels_touches),
            chat: Allowance::default(),
            program,
        }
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
        self.errand = None;
        self.mover.halt();
    }
}
