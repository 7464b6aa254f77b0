//! Who sits on which body. A ride ends nowhere but here, so that no rider is left in the air or in a block.

use std::collections::BTreeMap;

use crate::motion::{Mount, Terrain, TerrainCache, is_footing, landing};
use crate::pets::server::Server;
use crate::world::{Body, BodyId, DVec3, EntityAction, Host, Location, PetId, Potion, RegionFlag, Uuid};

/// A rider who is found farther than this from the mount's box has been teleported, and stays there.
const THROWN: f64 = 4.0;
/// Enough slow falling for the height of any world.
const PARACHUTE: Potion = Potion { ticks: 1200, amplifier: 0 };

#[derive(Default)]
pub struct Riders(BTreeMap<BodyId, Ride>);

pub struct Ride {
    pub pet: PetId,
    pub player: Uuid,
    /// The body as it was last seen.
    pub body: Body,
    /// The latest place in which the rider could have been set down.
    pub landing: Location,
    /// The tick of the mounting.
    pub since: u64,
    pub mount: Mount,
    pub shown: Shown,
}

/// What a ride has made seen and heard.
#[derive(Default)]
pub struct Shown {
    /// Whether the animation is that of moving.
    pub moving: Option<bool>,
    /// The block that it last stood on.
    pub ground: Option<String>,
    /// Blocks since the last step's sound.
    pub stride: f64,
    /// The tick until which the rider is not told again that a region bars the way.
    pub warned_until: u64,
}

impl Riders {
    pub fn add(&mut self, body: BodyId, ride: Ride) {
        self.0.insert(body, ride);
    }

    pub fn bodies(&self) -> Vec<BodyId> {
        self.0.keys().copied().collect()
    }

    pub fn get_mut(&mut self, body: BodyId) -> Option<&mut Ride> {
        self.0.get_mut(&body)
    }

    pub fn is_ridden(&self, body: BodyId) -> bool {
        self.0.contains_key(&body)
    }

    pub fn mount_of(&self, player: Uuid) -> Option<BodyId> {
        self.0.iter().find(|(_, ride)| ride.player == player).map(|(&body, _)| body)
    }

    /// Takes a body's rider off, if they are still on, and sees them to safe ground.
    pub fn set_down(&mut self, host: &mut dyn Host, server: &Server, id: BodyId) {
        let Some(ride) = self.0.remove(&id) else { return };
        let seated = host.reins(id).is_some();
        host.dismount(id);
        let world = ride.body.location.world;
        let body = host.body(id).filter(|body| body.location.world == world).unwrap_or(ride.body);
        let reach = DVec3::new(body.width, body.height, body.width) + THROWN;
        let is_near = |at: Location| at.world == world && (at.at - body.location.at).abs().cmple(reach).all();
        let rider = host.entity(ride.player).filter(|it| !it.dead && !it.flying && is_near(it.location));
        let Some(rider) = rider else { return };

        let mut cache = TerrainCache::default();
        let terrain = &mut cache.terrain(host, world);
        let has_footing = is_footing(terrain, rider.location.at);
        if has_footing && !seated {
            return;
        }
        let places = [ride.landing_under(terrain, server, &body), Some(ride.landing)];
        if !places.into_iter().flatten().any(|place| host.set_down(ride.player, place)) && !has_footing {
            let parachute = EntityAction::AddPotion { effect: "slow_falling", potion: PARACHUTE, particles: false };
            host.act(ride.player, parachute);
        }
    }
}

impl Ride {
    /// Where the rider would be set down from a body. It is never across the edge of a region that denies riding.
    pub fn landing_under(&self, terrain: &mut Terrain<'_>, server: &Server, body: &Body) -> Option<Location> {
        let place = |at| Location { at, ..body.location };
        let allowed = |terrain: &mut Terrain<'_>, at| {
            !server.regions().deny(terrain.host(), RegionFlag::Ride, place(at), Some(self.player))
        };
        landing(terrain, body, allowed).map(place)
    }
}
