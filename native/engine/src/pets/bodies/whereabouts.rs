//! Where a pet without a body belongs, or what it waits for.

use fastrand::Rng;

use super::look::model_and_scale;
use super::regions;
use crate::content::Species;
use crate::motion::{Lack, Needs, Seeker, TerrainCache, mob_size, points};
use crate::pets::messages::{Message, message};
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, find_player, ticks_at};
use crate::world::{DVec3, Host, Location, PetId, Player, Text};

/// How far a look is followed, and where it is taken to end when it meets no block.
const LOOK_REACH: f64 = 32.0;
const OPEN_REACH: f64 = 4.0;
/// How near its owner a pet appears.
const BESIDE: f64 = 2.5;

pub enum Whereabouts {
    At(Location),
    /// Its place is loaded, and it cannot live there.
    Waiting(Wait),
    /// Its place is not loaded, or not ready.
    Later,
    /// Nowhere, until something changes.
    Away,
}

/// What a pet that should be out waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Lacking(Lack),
    /// The place that it was told to stay in, or lives in, to be fit for it again.
    OwnSpot,
    /// Its owner to leave a region that denies pets.
    OwnerInRegion,
    /// The region round the place that it was told to stay in to allow pets.
    SpotInRegion,
}

impl Wait {
    /// Whether blocks were searched in vain to find this out.
    pub fn took_a_search(self) -> bool {
        !matches!(self, Self::OwnerInRegion | Self::SpotInRegion)
    }

    pub fn in_menu(self) -> Message {
        match self {
            Self::Lacking(Lack::Ground) => message!(MenuWaitsForGround),
            Self::Lacking(Lack::Water) => message!(MenuWaitsForWater),
            Self::Lacking(Lack::Room) => message!(MenuWaitsForRoom),
            Self::OwnSpot => message!(MenuWaitsForSpot),
            Self::OwnerInRegion => message!(MenuOwnerInRegion),
            Self::SpotInRegion => message!(MenuSpotInRegion),
        }
    }

    pub fn in_chat(self, pet: Text) -> Message {
        match self {
            Self::Lacking(Lack::Ground) => message!(WaitsForGround, pet = pet),
            Self::Lacking(Lack::Water) => message!(WaitsForWater, pet = pet),
            Self::Lacking(Lack::Room) => message!(WaitsForRoom, pet = pet),
            Self::OwnSpot | Self::SpotInRegion => message!(WaitsForSpot, pet = pet),
            Self::OwnerInRegion => message!(NotHere, pet = pet),
        }
    }
}

/// What the body of a species needs, at a scale.
fn needs(species: &Species, scale: f64) -> Needs {
    Needs { locomotion: species.locomotion, size: mob_size(&species.body, scale) }
}

/// Whether a body is clear of blocks and hazards at a place whose medium the species' file has chosen.
pub fn has_room(host: &mut dyn Host, species: &Species, scale: f64, place: Location) -> bool {
    TerrainCache::default().terrain(host, place.world).fits(place.at, needs(species, scale).size)
}

/// The place itself if the body can live there, or else the nearest one where it can.
fn at_or_near(host: &mut dyn Host, needs: Needs, place: Location) -> Option<Location> {
    needs
        .at_or_near(&mut TerrainCache::default().terrain(host, place.world), place.at)
        .map(|at| Location { at, ..place })
}

/// The same for an adult of a species.
pub fn fit_place(host: &mut dyn Host, species: &Species, place: Location) -> Option<Location> {
    at_or_near(host, needs(species, species.base_scale(false)), place)
}

/// `resume` is where its last body was, if it is to carry on from there.
pub fn whereabouts(
    host: &mut dyn Host,
    server: &Server,
    registry: &Registry,
    owners: &Owners,
    rng: &mut Rng,
    id: PetId,
    resume: Option<Location>,
) -> Whereabouts {
    let Some(record) = registry.get(id).filter(|record| record.out) else { return Whereabouts::Away };
    let Some(found) = server.species_of(record) else { return Whereabouts::Away };
    let needs = needs(&found.species, model_and_scale(record, &found, registry.flock_member(id).is_some()).1);
    let resume = resume.filter(|place| !server.is_disabled(place.world) && ticks_at(host, *place));
    let placed = registry.is_placed(id);
    let Some(owner) = record.owner else {
        let stored = [&record.seen, &record.home].map(|spot| server.locate(spot.as_ref()?));
        let last = resume.or(if record.seen.is_some() { stored[0] } else { stored[1] });
        let places = last.filter(|place| placed || server.allows_wild(place.world)).map(|last| [Some(last), stored[1]]);
        return first_fit(host, needs, places.unwrap_or_default());
    };
    let Some(owner) = find_player(host, owner).filter(|_| owners.is_online(owner) && !owners.is_hidden(owner)) else {
        let ownerless = placed && !owners.is_online(owner);
        return if ownerless && resume.is_some() { first_fit(host, needs, [resume, None]) } else { Whereabouts::Away };
    };
    if let Some(wait) = regions::wait(host, server, record) {
        return Whereabouts::Waiting(wait);
    }
    if let Some(stay) = &record.stay {
        let spot = server.locate(stay).filter(|spot| !server.is_disabled(spot.world));
        return first_fit(host, needs, [resume.or(spot), spot]);
    }
    if server.is_disabled(owner.location.world) {
        return Whereabouts::Away;
    }
    match first_fit(host, needs, [resume.filter(|place| place.world == owner.location.world), None]) {
        Whereabouts::At(place) => Whereabouts::At(place),
        _ if owner.dead || !ticks_at(host, owner.location) => Whereabouts::Later,
        _ => beside(host, rng, &found.species, needs, &owner),
    }
}

/// A spot next to a player, or else the player's own.
fn beside(host: &mut dyn Host, rng: &mut Rng, species: &Species, needs: Needs, owner: &Player) -> Whereabouts {
    let Location { world, at, .. } = owner.location;
    let mut cache = TerrainCache::default();
    let terrain = &mut cache.terrain(host, world);
    let mut seeker = Seeker { species, size: needs.size, rng };
    let spot = points::near_owner(terrain, &mut seeker, at + DVec3::Y * 1000.0, at, BESIDE);
    match spot.or_else(|| needs.nearest(terrain, at, 1.0, |_, _| true)) {
        Some(spot) => Whereabouts::At(Location::new(world, spot)),
        None => Whereabouts::Waiting(Wait::Lacking(needs.lack(terrain, at))),
    }
}

/// Where a pet goes that was last in the first of two places, and belongs in the second.
fn first_fit(host: &mut dyn Host, needs: Needs, [last, own]: [Option<Location>; 2]) -> Whereabouts {
    let Some(last) = last.filter(|place| ticks_at(host, *place)) else { return Whereabouts::Later };
    let own = own.filter(|own| *own != last && ticks_at(host, *own));
    let place = at_or_near(host, needs, last).or_else(|| at_or_near(host, needs, own?));
    place.map_or(Whereabouts::Waiting(Wait::OwnSpot), Whereabouts::At)
}

/// Where a player's look ends, or the nearest place to that where a species can live.
pub fn looked_at(host: &mut dyn Host, player: &Player, species: &Species) -> Option<Location> {
    let (world, look) = (player.location.world, player.location.facing.direction());
    let eyes = player.location.at + DVec3::Y * player.eye_height;
    let mut cache = TerrainCache::default();
    let terrain = &mut cache.terrain(host, world);
    let end = terrain.looked_at(eyes, look, LOOK_REACH).unwrap_or(eyes + look * OPEN_REACH);
    let needs = needs(species, species.base_scale(false));
    let spot = needs.at_or_near(terrain, end).or_else(|| needs.at_or_near(terrain, player.location.at));
    spot.map(|at| Location::new(world, at))
}
