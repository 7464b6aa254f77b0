//! Worlds by name, stored spots, and where a pet belongs.

use std::collections::BTreeMap;

use super::bodies::Whereabouts;
use super::config::lists_world;
use super::{Life, Mode, Spot, owners};
use crate::content::{Locomotion, Species};
use crate::motion::{Seeker, Size, Survey, points};
use crate::world::{DVec3, Facing, Host, IVec2, Location, PetId, Player, WorldId, WorldName};

/// How far a look is followed, and where it is taken to end when it meets no block.
const LOOK_REACH: f64 = 32.0;
const OPEN_REACH: f64 = 4.0;

/// The loaded worlds.
#[derive(Default)]
pub(super) struct Worlds(BTreeMap<WorldId, WorldName>);

impl Worlds {
    pub fn refresh(&mut self, host: &mut dyn Host) {
        if host.worlds().len() != self.0.len() || host.worlds().iter().any(|world| !self.0.contains_key(&world.id)) {
            let ids: Vec<_> = host.worlds().iter().map(|world| world.id).collect();
            self.0 = ids.into_iter().filter_map(|id| Some((id, host.world_name(id)?))).collect();
        }
    }

    /// A world by its name or its UUID.
    pub fn named(&self, name: &str) -> Option<WorldId> {
        self.0.iter().find(|(_, world)| world.name == name || name.parse() == Ok(world.uuid)).map(|(&id, _)| id)
    }

    pub fn is_listed(&self, list: &[String], world: WorldId) -> bool {
        !list.is_empty() && self.0.get(&world).is_some_and(|world| lists_world(list, &world.name))
    }
}

pub(super) fn chunk_of(at: DVec3) -> IVec2 {
    IVec2::new((at.x / 16.0).floor() as i32, (at.z / 16.0).floor() as i32)
}

pub(super) fn ticks_at(host: &mut dyn Host, place: Location) -> bool {
    host.chunk_ticks(place.world, chunk_of(place.at))
}

impl Life {
    pub(super) fn spot(&self, place: Location) -> Option<Spot> {
        let world = self.worlds.0.get(&place.world).filter(|_| place.at.is_finite())?.uuid;
        let yaw = if place.facing.yaw.is_finite() { place.facing.yaw } else { 0.0 };
        Some(Spot { server: self.config.server_id.clone(), world, at: place.at, yaw })
    }

    /// `None` when it is on another server, or its world is not loaded.
    pub(super) fn locate(&self, spot: &Spot) -> Option<Location> {
        let (&world, _) = self.worlds.0.iter().find(|(_, world)| world.uuid == spot.world)?;
        let facing = Facing { yaw: spot.yaw, pitch: 0.0 };
        (spot.server == self.config.server_id).then_some(Location { world, at: spot.at, facing })
    }

    pub(super) fn is_disabled(&self, world: WorldId) -> bool {
        self.worlds.is_listed(&self.config.disabled_worlds, world)
    }

    /// Whether wild pets can be in a world at all.
    pub(super) fn allows_wild(&self, world: WorldId) -> bool {
        self.config.mode == Mode::Creatures && !self.is_disabled(world)
    }

    pub(super) fn whereabouts(&mut self, host: &mut dyn Host, id: PetId) -> Whereabouts {
        let Some(pet) = self.pets.get(&id) else { return Whereabouts::Away };
        let (record, placed) = (&pet.record, self.placed.contains(&id));
        let Some(kind) = self.kind(record).filter(|_| record.out) else { return Whereabouts::Away };
        let resume = pet.resume.filter(|place| !self.is_disabled(place.world) && ticks_at(host, *place));
        let Some(owner) = record.owner else {
            let place = resume.or_else(|| self.locate(record.seen.as_ref().or(record.home.as_ref())?));
            let place = place.filter(|place| (placed || self.allows_wild(place.world)) && ticks_at(host, *place));
            return place.map_or(Whereabouts::Later, Whereabouts::At);
        };
        let Some(owner) = self.owners.get(&owner).filter(|owner| !owner.is_hidden()).and(owners::find(host, owner))
        else {
            let ownerless = placed && !self.owners.contains_key(&owner);
            return resume.filter(|_| ownerless).map_or(Whereabouts::Away, Whereabouts::At);
        };
        if let Some(stay) = &record.stay {
            let spot = self.locate(stay).filter(|spot| !self.is_disabled(spot.world) && ticks_at(host, *spot));
            return resume.or(spot).map_or(Whereabouts::Later, Whereabouts::At);
        }
        if self.is_disabled(owner.location.world) {
            return Whereabouts::Away;
        }
        match resume.filter(|place| place.world == owner.location.world) {
            Some(place) => Whereabouts::At(place),
            None if owner.dead || !ticks_at(host, owner.location) => Whereabouts::Later,
            None => Whereabouts::At(self.beside(host, &kind.species, &owner)),
        }
    }

    /// A spot for a species next to a player, or else the player's own.
    fn beside(&mut self, host: &mut dyn Host, species: &Species, owner: &Player) -> Location {
        let Location { world, at, .. } = owner.location;
        let mut survey = Survey::default();
        let mut seeker = Seeker { species, size: Size::default(), rng: &mut self.fate.rng };
        let spot = points::near_owner(&mut survey.terrain(host, world), &mut seeker, at + DVec3::Y * 1000.0, at, 2.5);
        spot.map(|at| Location::new(world, at)).filter(|spot| ticks_at(host, *spot)).unwrap_or(Location::new(world, at))
    }
}

/// Where a player's look ends, moved up or down to where a body fits.
pub(super) fn looked_at(host: &mut dyn Host, player: &Player, species: &Species) -> Location {
    let (world, look) = (player.location.world, player.location.facing.direction());
    let eyes = player.location.at + DVec3::Y * player.eye_height;
    let mut survey = Survey::default();
    let mut terrain = survey.terrain(host, world);
    let end = terrain.looked_at(eyes, look, LOOK_REACH).unwrap_or(eyes + look * OPEN_REACH);
    let floats = species.locomotion == Locomotion::Flying || terrain.is_water(end);
    let grounded = if floats { None } else { points::ground_at(&mut terrain, Size::default(), end) };
    let spot = grounded.or_else(|| [end, end - look].into_iter().find(|at| terrain.fits(*at, Size::default())));
    Location::new(world, spot.unwrap_or(player.location.at))
}
