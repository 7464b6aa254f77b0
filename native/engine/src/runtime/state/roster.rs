//! Which pets belong together, so that a search for kin need not look at every one.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::PetState;
use crate::content::Species;
use crate::world::{BodyId, Uuid};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Group {
    Owned(Uuid),
    Wild(*const Species),
}

impl Group {
    fn of(pet: &PetState) -> Self {
        pet.role.owner.map_or(Self::Wild(Rc::as_ptr(&pet.program.species)), Self::Owned)
    }
}

/// The slots of each player's pets and of each species' wild ones, in order, as of the start of this tick.
#[derive(Default)]
pub struct Roster {
    groups: FxHashMap<Group, Vec<BodyId>>,
    outdated: bool,
}

impl Roster {
    /// Called when a pet has come, gone or changed hands.
    pub fn forget(&mut self) {
        self.outdated = true;
    }

    pub fn update(&mut self, pets: &[Option<Box<PetState>>]) {
        if std::mem::take(&mut self.outdated) {
            self.groups.retain(|_, slots| slots.drain(..).count() > 0);
            for pet in pets.iter().flatten() {
                self.groups.entry(Group::of(pet)).or_default().push(pet.slot);
            }
        }
    }

    pub fn pets_of(&self, owner: Uuid) -> &[BodyId] {
        self.groups.get(&Group::Owned(owner)).map_or(&[], Vec::as_slice)
    }

    /// The pets among which its kin are, itself included.
    pub fn fellows(&self, pet: &PetState) -> &[BodyId] {
        self.groups.get(&Group::of(pet)).map_or(&[], Vec::as_slice)
    }
}
