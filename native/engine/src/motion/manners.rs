//! Where an owner's pets are in the way: in the owner's line of aim, or inside each other.

use rustc_hash::FxHashMap;

use super::terrain::Terrain;
use crate::world::{BodyId, BoundingBox, DVec3, Player, Uuid};

/// How far a player's aim reaches.
const AIM_REACH: f64 = 5.0;
/// For how many ticks a place stays taken after its pet last said so.
const TAKEN_TICKS: u64 = 30;
/// How many places are kept for one owner, which bounds the work for a player with a herd.
const MOST_PLACES: usize = 32;

/// The places that each owner's pets rest in or are making for.
#[derive(Default)]
pub(super) struct RestingPlaces(FxHashMap<Uuid, Vec<Taken>>);

struct Taken {
    pet: BodyId,
    bounds: BoundingBox,
    until: u64,
}

impl RestingPlaces {
    pub fn sweep(&mut self, tick: u64) {
        if tick.is_multiple_of(10) {
            self.0.retain(|_, places| {
                places.retain(|place| tick < place.until);
                !places.is_empty()
            });
        }
    }
}

/// Keeps a place for a pet for a moment, in place of its last.
pub(super) fn take_place(terrain: &mut Terrain<'_>, owner: Uuid, pet: BodyId, bounds: BoundingBox) {
    let places = terrain.cache.resting_places.0.entry(owner).or_default();
    places.retain(|place| place.pet != pet);
    if places.len() < MOST_PLACES {
        places.push(Taken { pet, bounds, until: terrain.cache.tick + TAKEN_TICKS });
    }
}

/// Whether another pet of this owner has taken a place that overlaps a box.
pub(super) fn is_taken(terrain: &Terrain<'_>, owner: Uuid, pet: BodyId, bounds: BoundingBox) -> bool {
    let mut places = terrain.cache.resting_places.0.get(&owner).into_iter().flatten();
    places.any(|place| place.pet != pet && place.bounds.overlaps(&bounds))
}

/// Whether a player's look meets a box before it meets a block.
pub(super) fn is_aimed_at(terrain: &mut Terrain<'_>, player: &Player, bounds: BoundingBox) -> bool {
    let eyes = player.location.at + DVec3::Y * player.eye_height;
    let aim = player.location.facing.direction() * AIM_REACH;
    bounds.entered(eyes, aim).is_some_and(|share| terrain.can_see(eyes, eyes + aim * share))
}

/// Whether a pet that rested in a box would be well clear of its owner's aim and of the owner's other pets.
pub(crate) fn is_out_of_the_way(terrain: &mut Terrain<'_>, owner: &Player, pet: BodyId, bounds: BoundingBox) -> bool {
    // Whoever digs a tunnel aims at the block under the one at eye level next.
    let aimed_at = is_aimed_at(terrain, owner, bounds.grown(DVec3::new(0.35, 1.0, 0.35)));
    !aimed_at && !is_taken(terrain, owner.id, pet, bounds.grown(DVec3::new(0.1, 0.3, 0.1)))
}
