//! Giving pets bodies, and taking them away.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::messages::phrase;
use super::pet::{Kind, Pet};
use super::whereabouts::{Wait, Whereabouts};
use super::{Life, Mode, PetRecord};
use crate::content::Locomotion;
use crate::mind::{Role, Seat};
use crate::observe::StopReason;
use crate::world::{Announcement, BodyId, BodySpec, Host, Location, PetId, Protection, Text, Uuid};

/// A tick gives at most this many pets a body, and the rest wait for the next.
const SPAWNS_PER_TICK: usize = 100;
/// Finding no place for a pet reads as many blocks as finding one for this many.
const VAIN_SEARCH: usize = 25;
/// The wait after the first strike. It doubles with each further one, five times.
const FIRST_RETRY_TICKS: u64 = 20;

/// A body in use.
#[derive(Clone, Copy)]
pub(super) struct Worn {
    pub pet: PetId,
    pub entity: Uuid,
    /// The owner whom it follows.
    pub follows: Option<Uuid>,
    pub flocking: bool,
    /// Where it was last seen.
    pub at: Location,
    /// Its health at the last checkpoint.
    pub health: Option<f64>,
    /// Its health in the last tick.
    pub last_health: f64,
    /// The tick of its spawn.
    pub since: u64,
}

/// The bodies by slot.
#[derive(Default)]
pub(super) struct Slots {
    worn: Vec<Option<Worn>>,
    free: BTreeSet<u32>,
    by_entity: FxHashMap<Uuid, PetId>,
}

impl Slots {
    pub fn iter(&self) -> impl Iterator<Item = (BodyId, &Worn)> {
        (0..).map(BodyId).zip(&self.worn).filter_map(|(id, worn)| Some((id, worn.as_ref()?)))
    }

    /// Every `period`th slot, each in its own tick.
    pub fn due(&self, tick: u64, period: u64) -> impl Iterator<Item = BodyId> + use<> {
        ((period - tick % period) % period..self.worn.len() as u64)
            .step_by(period as usize)
            .map(|slot| BodyId(slot as u32))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (BodyId, &mut Worn)> {
        (0..).map(BodyId).zip(&mut self.worn).filter_map(|(id, worn)| Some((id, worn.as_mut()?)))
    }

    pub fn get(&self, body: BodyId) -> Option<&Worn> {
        self.worn.get(body.0 as usize)?.as_ref()
    }

    pub fn get_mut(&mut self, body: BodyId) -> Option<&mut Worn> {
        self.worn.get_mut(body.0 as usize)?.as_mut()
    }

    pub fn pet_of(&self, entity: Uuid) -> Option<PetId> {
        self.by_entity.get(&entity).copied()
    }

    pub fn count(&self) -> usize {
        self.by_entity.len()
    }

    pub fn footprint(&self) -> usize {
        self.worn.len() + self.by_entity.len()
    }

    /// Keeps a slot from pets until it is released.
    pub fn reserve(&mut self) -> BodyId {
        let body = self.next();
        if !self.free.remove(&body.0) {
            self.worn.push(None);
        }
        body
    }

    pub fn release(&mut self, body: BodyId) {
        self.free.insert(body.0);
    }

    fn next(&self) -> BodyId {
        BodyId(self.free.first().copied().unwrap_or(self.worn.len() as u32))
    }

    fn fill(&mut self, body: BodyId, worn: Worn) {
        self.by_entity.insert(worn.entity, worn.pet);
        if self.free.remove(&body.0) {
            self.worn[body.0 as usize] = Some(worn);
        } else {
            self.worn.push(Some(worn));
        }
    }

    fn empty(&mut self, body: BodyId) -> Option<Worn> {
        let worn = self.worn.get_mut(body.0 as usize)?.take()?;
        self.by_entity.remove(&worn.entity);
        self.free.insert(body.0);
        Some(worn)
    }
}

impl Life {
    pub(super) fn review_in(&mut self, id: PetId, ticks: u64) {
        let Some(pet) = self.pets.get_mut(&id) else { return };
        if let Some(due) = pet.review_at.replace(self.tick + ticks) {
            self.reviews.remove(&(due, id));
        }
        self.reviews.insert((self.tick + ticks, id));
    }

    /// Gives a body to each pet that is due and should have one.
    pub(super) fn review_pets(&mut self, host: &mut dyn Host) {
        let mut spawns = 0;
        while let Some(&(due, id)) =
            self.reviews.first().filter(|(due, _)| *due <= self.tick && spawns < SPAWNS_PER_TICK)
        {
            self.reviews.remove(&(due, id));
            let Some(pet) = self.pets.get_mut(&id) else { continue };
            pet.review_at = None;
            if pet.body.is_some() {
                continue;
            }
            let flocking = pet.flight.is_some();
            let whereabouts = self.whereabouts(host, id);
            self.note_wait(host, id, if let Whereabouts::Waiting(wait) = whereabouts { Some(wait) } else { None });
            match whereabouts {
                Whereabouts::At(at) => {
                    spawns += 1;
                    self.dress(host, id, at);
                }
                _ if flocking => self.dismiss(host, id),
                Whereabouts::Later | Whereabouts::Waiting(_) => {
                    spawns += if let Whereabouts::Waiting(_) = whereabouts { VAIN_SEARCH } else { 0 };
                    self.review_in(id, 20 + u64::from(id.0.as_bytes()[0] % 20));
                }
                Whereabouts::Away => {}
            }
        }
    }

    /// Keeps what a pet waits for, for the menu. An owner who expects it to appear is told once.
    fn note_wait(&mut self, host: &mut dyn Host, id: PetId, wait: Option<Wait>) {
        let Some(pet) = self.pets.get_mut(&id).filter(|pet| pet.wait != wait) else { return };
        pet.wait = wait;
        if let (Some(wait), Some(owner)) = (wait, pet.record.owner)
            && std::mem::take(&mut pet.expected)
        {
            self.tell(host, owner, wait.in_chat(self.name(id)));
        }
        self.touch_menu(id);
    }

    /// Spawns a pet's body and wakes its mind. After a refusal the pet tries again later.
    pub(super) fn dress(&mut self, host: &mut dyn Host, id: PetId, at: Location) -> bool {
        let Some(pet) = self.pets.get(&id).filter(|pet| pet.body.is_none()) else { return false };
        let Some(kind) = self.kind(&pet.record) else { return false };
        let (record, species) = (&pet.record, &kind.species);
        let (model, scale) = look(pet, &kind);
        let spec = BodySpec {
            pet: id,
            kind: &species.body,
            at,
            model,
            name: record.name.as_deref().map(Text::plain),
            scale,
            health: record.health.filter(|health| *health > 0.0).unwrap_or(species.health).min(species.health),
            max_health: species.health,
            gravity: species.locomotion != Locomotion::Flying,
            protection: self.protection(record),
        };
        let variant = &species.variants[kind.variant].model;
        let body = self.bodies.next();
        let allowed =
            host.announce(Announcement::Spawn { pet: id, species: &species.id, variant, owner: record.owner, at });
        let Some(entity) = allowed.then(|| host.spawn(body, &spec)).flatten() else {
            self.strike(host, id);
            return false;
        };
        let role = self.role(pet);
        let (last_health, name, remembered) = (spec.health, spec.name, record.memories.clone());
        let flocking = pet.flight.is_some();
        self.bodies.fill(
            body,
            Worn {
                pet: id,
                entity,
                follows: follows(record),
                flocking,
                at,
                health: None,
                last_health,
                since: self.tick,
            },
        );
        if let Some(pet) = self.pets.get_mut(&id) {
            (pet.body, pet.resume, pet.expected) = (Some(body), None, false);
        }
        if let Some(animation) = species.migration.as_ref().and_then(|it| it.animation.as_ref()).filter(|_| flocking) {
            host.animate(body, animation, true);
        }
        let seat = Seat {
            body,
            entity,
            pet: id,
            species: kind.index,
            variant: kind.variant,
            role,
            base_scale: scale,
            remembered,
        };
        self.minds.wake(host, self.tick, seat);
        if let Some(name) = name {
            self.minds.set_name(body, name);
        }
        self.touch_menu(id);
        true
    }

    /// Backs off from a place or a plugin that will not have this pet, and tells its owner the first time.
    pub(super) fn strike(&mut self, host: &mut dyn Host, id: PetId) {
        let Some(pet) = self.pets.get_mut(&id) else { return };
        if pet.flight.is_some() {
            return self.dismiss(host, id);
        }
        let strikes = pet.strikes;
        pet.strikes = strikes.saturating_add(1);
        if let Some(owner) = pet.record.owner {
            pet.resume = pet.resume.filter(|_| strikes == 0);
            if strikes == 0 {
                self.tell(host, owner, phrase!(SpawnRefused, pet = self.name(id)));
            }
        }
        self.review_in(id, FIRST_RETRY_TICKS << strikes.min(5));
    }

    /// Stops a pet's mind and removes its body, if it has one. Gives the place where it was.
    pub(super) fn undress(&mut self, host: &mut dyn Host, id: PetId, reason: StopReason) -> Option<Location> {
        let body = self.pets.get(&id)?.body?;
        let memories = self.minds.retire(host, body, reason);
        self.save_memories(id, memories);
        self.checkpoint(host, body, true);
        let at = host.body(body).map(|body| body.location);
        host.remove(body);
        self.pets.get_mut(&id)?.body = None;
        self.touch_menu(id);
        self.bodies.empty(body).map(|worn| at.unwrap_or(worn.at))
    }

    /// Replaces a pet's body with a new one in the same place.
    pub(super) fn redress(&mut self, host: &mut dyn Host, id: PetId, reason: StopReason) {
        let at = self.undress(host, id, reason);
        if let Some(pet) = self.pets.get_mut(&id) {
            pet.resume = at.or(pet.resume);
        }
        self.review_in(id, 0);
    }

    /// Tells a pet's mind what its record says now.
    pub(super) fn refresh_role(&mut self, id: PetId) {
        let Some((pet, body)) = self.pets.get(&id).and_then(|pet| Some((pet, pet.body?))) else { return };
        let role = self.role(pet);
        if let Some(worn) = &mut self.bodies.worn[body.0 as usize] {
            worn.follows = follows(&pet.record);
        }
        if let Some(held) = self.minds.role_mut(body) {
            *held = role;
        }
    }

    fn role(&self, pet: &Pet) -> Role {
        let record = &pet.record;
        Role {
            owner: record.owner,
            home: record.home.as_ref().and_then(|spot| self.locate(spot)),
            stay: record.stay.as_ref().and_then(|spot| self.locate(spot)),
            baby: record.baby,
            route: pet.flight.map(|flight| flight.route),
        }
    }

    pub(super) fn protection(&self, record: &PetRecord) -> Protection {
        let (owned, cosmetic) = (record.owner.is_some(), self.config.mode == Mode::Cosmetic);
        Protection {
            from_players: cosmetic || (owned && self.config.pets_invulnerable_to_players),
            from_the_rest: cosmetic,
            from_projectiles: owned,
        }
    }
}

fn follows(record: &PetRecord) -> Option<Uuid> {
    record.owner.filter(|_| record.stay.is_none())
}

/// A pet's model and size.
pub(super) fn look<'a>(pet: &Pet, kind: &'a Kind) -> (&'a str, f64) {
    let (variant, scale) = (&kind.species.variants[kind.variant], kind.species.base_scale(pet.record.baby));
    match kind.species.migration.as_ref().filter(|_| pet.flight.is_some()) {
        Some(migration) => (migration.model.as_ref().unwrap_or(&variant.model), scale * migration.scale),
        None => (variant.baby_model.as_ref().filter(|_| pet.record.baby).unwrap_or(&variant.model), scale),
    }
}
