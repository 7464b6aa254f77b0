//! Worlds by name, and stored spots.

use std::collections::BTreeMap;

use super::config::lists_world;
use super::{Life, Mode, Spot};
use crate::world::{DVec3, Facing, Host, IVec2, Location, WorldId, WorldName};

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
}
