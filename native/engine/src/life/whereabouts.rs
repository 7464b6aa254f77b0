//! Where a pet without a body belongs, or what it waits for.

use super::messages::{Line, phrase};
use super::places::ticks_at;
use super::{Life, owners};
use crate::content::Species;
use crate::motion::{Lack, Needs, Seeker, Survey, mob_size, points};
use crate::world::{DVec3, Host, Location, PetId, Player, Text};

/// How far a look is followed, and where it is taken to end when it meets no block.
const LOOK_REACH: f64 = 32.0;
const OPEN_REACH: f64 = 4.0;
/// How near its owner a pet appears.
const BESIDE: f64 = 2.5;

pub(super) enum Whereabouts {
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
pub(super) enum Wait {
    Lacking(Lack),
    /// The place that it was told to stay in, or lives in, to be fit for it again.
    OwnSpot,
}

impl Wait {
    pub fn in_menu(self) -> Line {
        match self {
            Self::Lacking(Lack::Ground) => phrase!(MenuWaitsForGround),
            Self::Lacking(Lack::Water) => phrase!(MenuWaitsForWater),
            Self::Lacking(Lack::Room) => phrase!(MenuWaitsForRoom),
            Self::OwnSpot => phrase!(MenuWaitsForSpot),
        }
    }

    pub fn in_chat(self, pet: Text) -> Line {
        match self {
            Self::Lacking(Lack::Ground) => phrase!(WaitsForGround, pet = pet),
            Self::Lacking(Lack::Water) => phrase!(WaitsForWater, pet = pet),
            Self::Lacking(Lack::Room) => phrase!(WaitsForRoom, pet = pet),
            Self::OwnSpot => phrase!(WaitsForSpot, pet = pet),
        }
    }
}

/// What the body of a species needs, at a scale.
fn needs(species: &Species, scale: f64) -> Needs {
    Needs { locomotion: species.locomotion, size: mob_size(&species.body, scale) }
}

/// Whether a body is clear of blocks and hazards at a place whose medium the species' file has chosen.
pub(super) fn has_room(host: &mut dyn Host, species: &Species, scale: f64, place: Location) -> bool {
    Survey::default().terrain(host, place.world).fits(place.at, needs(species, scale).size)
}

/// The place itself if the body can live there, or else the nearest one where it can.
fn at_or_near(host: &mut dyn Host, needs: Needs, place: Location) -> Option<Location> {
    needs.at_or_near(&mut Survey::default().terrain(host, place.world), place.at).map(|at| Location { at, ..place })
}

impl Life {
    pub(super) fn whereabouts(&mut self, host: &mut dyn Host, id: PetId) -> Whereabouts {
        let Some(pet) = self.pets.get(&id) else { return Whereabouts::Away };
        let (record, placed) = (&pet.record, self.placed.contains(&id));
        let Some(kind) = self.kind(record).filter(|_| record.out) else { return Whereabouts::Away };
        let needs = needs(&kind.species, super::bodies::look(pet, &kind).1);
        let resume = pet.resume.filter(|place| !self.is_disabled(place.world) && ticks_at(host, *place));
        let Some(owner) = record.owner else {
            let stored = [&record.seen, &record.home].map(|spot| self.locate(spot.as_ref()?));
            let last = resume.or(if record.seen.is_some() { stored[0] } else { stored[1] });
            let places =
                last.filter(|place| placed || self.allows_wild(place.world)).map(|last| [Some(last), stored[1]]);
            return first_fit(host, needs, places.unwrap_or_default());
        };
        let Some(owner) = self.owners.get(&owner).filter(|owner| !owner.is_hidden()).and(owners::find(host, owner))
        else {
            let ownerless = placed && !self.owners.contains_key(&owner);
            return if ownerless && resume.is_some() {
                first_fit(host, needs, [resume, None])
            } else {
                Whereabouts::Away
            };
        };
        if let Some(stay) = &record.stay {
            let spot = self.locate(stay).filter(|spot| !self.is_disabled(spot.world));
            return first_fit(host, needs, [resume.or(spot), spot]);
        }
        if self.is_disabled(owner.location.world) {
            return Whereabouts::Away;
        }
        match first_fit(host, needs, [resume.filter(|place| place.world == owner.location.world), None]) {
            Whereabouts::At(place) => Whereabouts::At(place),
            _ if owner.dead || !ticks_at(host, owner.location) => Whereabouts::Later,
            _ => self.beside(host, &kind.species, needs, &owner),
        }
    }

    /// A spot next to a player, or else the player's own.
    fn beside(&mut self, host: &mut dyn Host, species: &Species, needs: Needs, owner: &Player) -> Whereabouts {
        let Location { world, at, .. } = owner.location;
        let mut survey = Survey::default();
        let terrain = &mut survey.terrain(host, world);
        let mut seeker = Seeker { species, size: needs.size, rng: &mut self.fate.rng };
        let spot = points::near_owner(terrain, &mut seeker, at + DVec3::Y * 1000.0, at, BESIDE);
        match spot.or_else(|| needs.nearest(terrain, at, 1.0, |_, _| true)) {
            Some(spot) => Whereabouts::At(Location::new(world, spot)),
            None => Whereabouts::Waiting(Wait::Lacking(needs.lack(terrain, at))),
        }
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
pub(super) fn looked_at(host: &mut dyn Host, player: &Player, species: &Species) -> Option<Location> {
    let (world, look) = (player.location.world, player.location.facing.direction());
    let eyes = player.location.at + DVec3::Y * player.eye_height;
    let mut survey = Survey::default();
    let terrain = &mut survey.terrain(host, world);
    let end = terrain.looked_at(eyes, look, LOOK_REACH).unwrap_or(eyes + look * OPEN_REACH);
    let needs = needs(species, species.base_scale(false));
    let spot = needs.at_or_near(terrain, end).or_else(|| needs.at_or_near(terrain, player.location.at));
    spot.map(|at| Location::new(world, at))
}
