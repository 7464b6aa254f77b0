//! A pet in memory: adding one, changing one and letting one go.

use std::rc::Rc;

use super::storage::Request;
use super::whereabouts::Wait;
use super::{Life, PetRecord};
use crate::content::{Species, suggestion};
use crate::mind::Route;
use crate::observe::StopReason;
use crate::world::{BodyId, Host, Location, PetId, Text, Uuid};

/// A pet that a scene starts with.
#[derive(Clone, Debug)]
pub struct ScenePet {
    pub id: PetId,
    pub species: String,
    /// `None` is the species' first.
    pub variant: Option<String>,
    /// `None` is wild, with its home at `at`.
    pub owner: Option<Uuid>,
    pub at: Location,
    pub staying: bool,
    pub baby: bool,
}

pub(super) struct Pet {
    pub record: PetRecord,
    pub body: Option<BodyId>,
    /// Where its next body goes, when it is to carry on from its last.
    pub resume: Option<Location>,
    /// Why it has no body, though it is out and its place is loaded.
    pub wait: Option<Wait>,
    /// It has not appeared since it was loaded or put away.
    pub expected: bool,
    /// Its entry in the reviews.
    pub review_at: Option<u64>,
    /// How many bodies in a row were refused, or removed right away.
    pub strikes: u32,
    /// Whether its last body was removed right away.
    pub lost_early: bool,
    pub in_love_until: u64,
    pub flight: Option<Flight>,
}

/// A place in a flock.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub flock: Uuid,
    pub route: Route,
}

impl Pet {
    pub fn new(record: PetRecord) -> Self {
        Self {
            record,
            body: None,
            resume: None,
            wait: None,
            expected: true,
            review_at: None,
            strikes: 0,
            lost_early: false,
            in_love_until: 0,
            flight: None,
        }
    }
}

/// What a record's species and variant are in today's content.
pub(super) struct Kind {
    pub species: Rc<Species>,
    pub index: usize,
    pub variant: usize,
}

impl Life {
    /// `None` while its species is not loaded. A variant that is gone shows as the first, and stays in the record.
    pub(super) fn kind(&self, record: &PetRecord) -> Option<Kind> {
        let index = self.content().species_index(&record.species)?;
        let species = Rc::clone(&self.content().species[index]);
        Some(Kind { variant: species.variant_index(&record.variant).unwrap_or(0), species, index })
    }

    pub(super) fn name_of(&self, record: &PetRecord) -> Text {
        match (&record.name, self.kind(record)) {
            (Some(name), _) => Text::plain(name),
            (None, Some(kind)) => kind.species.variants[kind.variant].name.clone(),
            (None, None) => Text::plain(&record.species),
        }
    }

    pub(super) fn name(&self, id: PetId) -> Text {
        self.pets.get(&id).map(|pet| self.name_of(&pet.record)).unwrap_or_default()
    }

    pub(super) fn new_record(&mut self, species: &Species, variant: usize) -> PetRecord {
        let (id, now) = (PetId(self.fate.id()), self.fate.stamp(self.tick));
        PetRecord::new(id, &species.id, &species.variants[variant].model, now)
    }

    /// Takes a pet into memory, without saving it.
    pub(super) fn admit(&mut self, pet: Pet) {
        let id = pet.record.id;
        match pet.record.owner {
            Some(owner) => self.owners.get_mut(&owner).into_iter().for_each(|owner| owner.pets.put(&pet.record)),
            None if pet.flight.is_none() => self.wild.extend([id]),
            None => {}
        }
        self.pets.insert(id, pet);
        self.review_in(id, 0);
        self.touch_menu(id);
    }

    /// Changes a pet's record, saves it, and lets its mind and its owner's menu know.
    pub(super) fn change(&mut self, id: PetId, change: impl FnOnce(&mut PetRecord)) {
        let Some(pet) = self.pets.get_mut(&id) else { return };
        change(&mut pet.record);
        self.save(id);
        self.refresh_role(id);
        self.touch_menu(id);
    }

    /// Drops a pet from memory. It stays in the store.
    pub(super) fn dismiss(&mut self, host: &mut dyn Host, id: PetId) {
        self.undress(host, id, StopReason::EntityRemoved);
        self.touch_menu(id);
        let Some(pet) = self.pets.remove(&id) else { return };
        if let Some(due) = pet.review_at {
            self.reviews.remove(&(due, id));
        }
        if let Some(owner) = pet.record.owner.and_then(|owner| self.owners.get_mut(&owner)) {
            owner.pets.remove(id);
        }
        self.wild.remove(&id);
    }

    /// Removes a pet from the game. An owned one can be restored as it was.
    pub(super) fn discard(&mut self, host: &mut dyn Host, id: PetId) {
        let Some(pet) = self.pets.get(&id) else { return };
        let request = if pet.record.owner.is_some() { Request::Discard(id) } else { Request::Forget(id) };
        let stored = pet.flight.is_none();
        self.dismiss(host, id);
        if stored {
            self.journal.push(request);
        }
    }

    pub fn place(&mut self, host: &mut dyn Host, scene: ScenePet) -> Result<(), String> {
        self.worlds.refresh(host);
        let content = self.content();
        let Some(index) = content.species_index(&scene.species) else {
            let hint = suggestion(&scene.species, content.species.iter().map(|species| species.id.as_str()));
            return Err(format!("there is no species '{}'. {hint}", scene.species));
        };
        let species = Rc::clone(&content.species[index]);
        let variant = match &scene.variant {
            None => 0,
            Some(name) => species.variant_index(name).ok_or_else(|| {
                let hint = suggestion(name, species.variants.iter().map(|variant| variant.model.as_str()));
                format!("{} has no variant '{name}'. {hint}", species.id)
            })?,
        };
        if self.pets.contains_key(&scene.id) {
            return Err("a pet with this id is there already".to_owned());
        }
        let spot = self.spot(scene.at).ok_or("its world is not loaded")?;
        let record = PetRecord {
            owner: scene.owner,
            baby: scene.baby,
            stay: scene.staying.then(|| spot.clone()),
            home: scene.owner.is_none().then_some(spot),
            ..PetRecord::new(scene.id, &species.id, &species.variants[variant].model, self.fate.stamp(self.tick))
        };
        self.placed.insert(scene.id);
        self.admit(Pet { resume: Some(scene.at), ..Pet::new(record) });
        self.save(scene.id);
        self.dress(host, scene.id, scene.at);
        Ok(())
    }
}
