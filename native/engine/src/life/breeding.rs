//! Falling in love, having a baby, and growing up.

use super::chance::draw_variant;
use super::clicks::{Click, puff, use_up};
use super::messages::{Line, phrase};
use super::pet::{Kind, Pet};
use super::{Life, PetRecord};
use crate::observe::StopReason;
use crate::world::{Host, Item, Location, PetId};

/// How near two pets in love have to be.
const REACH: f64 = 8.0;

/// By how many milliseconds the clocks of a network may differ unnoticed.
const CLOCK_SLACK: u64 = 60_000;

fn millis(minutes: f64) -> u64 {
    (minutes * 60_000.0) as u64
}

impl Life {
    /// Feeds a pet its breeding food.
    pub(super) fn court(&mut self, host: &mut dyn Host, click: &Click<'_>, food: &Item) -> Result<(), Line> {
        let (pet, name) = (&self.pets[&click.pet], self.name(click.pet));
        let wait = pet.record.breed_after.saturating_sub(self.now());
        if wait > 0 {
            return Err(phrase!(BreedingCooldown, pet = name, seconds = wait.div_ceil(1000)));
        }
        if pet.in_love_until > self.tick {
            return Err(phrase!(InLove, pet = name));
        }
        self.check_gain(host, click.player, click.species)?;
        if !use_up(host, click.player, food) {
            return Ok(());
        }
        if let Some(pet) = self.pets.get_mut(&click.pet) {
            pet.in_love_until = self.tick.saturating_add((click.species.love_seconds * 20.0) as u64);
        }
        if !self.seek_partner(host, click.pet) {
            self.tell(host, click.player, phrase!(InLove, pet = name));
        }
        Ok(())
    }

    /// Lets a pet in love have a baby with another nearby. It goes to the owner of the one that was fed last.
    pub(super) fn seek_partner(&mut self, host: &mut dyn Host, id: PetId) -> bool {
        let place = |pet: &Pet| Some(self.bodies.get(pet.body.filter(|_| pet.in_love_until > self.tick)?)?.at);
        let Some((pet, at)) = self.pets.get(&id).and_then(|pet| Some((pet, place(pet)?))) else { return false };
        puff(host, at, "heart");
        let near = self.bodies.iter().map(|(_, worn)| worn);
        let near =
            near.filter(|worn| worn.pet != id && worn.at.world == at.world && worn.at.at.distance(at.at) <= REACH);
        let fits = |other: &&Pet| other.record.species == pet.record.species && place(other).is_some();
        let Some(partner) = near.filter_map(|worn| self.pets.get(&worn.pet)).find(fits) else { return false };
        let Some(kind) = self.kind(&pet.record) else { return false };
        let owner = if partner.in_love_until > pet.in_love_until { partner } else { pet }.record.owner;
        let Some(owner) = owner.filter(|&owner| self.check_gain(host, owner, &kind.species).is_ok()) else {
            return false;
        };
        let parents = [id, partner.record.id];
        let variant = self.inherit(&kind, parents);
        let room = self.check_room(host, owner);
        let record =
            PetRecord { owner: Some(owner), baby: true, out: room.is_ok(), ..self.new_record(&kind.species, variant) };
        let (baby, name) = (record.id, self.name_of(&record));
        self.admit(Pet { resume: room.is_ok().then_some(Location::new(at.world, at.at)), ..Pet::new(record) });
        self.save(baby);
        let breed_after = self.now().saturating_add(millis(kind.species.breeding_cooldown_minutes));
        for parent in parents {
            self.pets.entry(parent).and_modify(|parent| parent.in_love_until = 0);
            self.change(parent, |record| record.breed_after = breed_after);
        }
        self.tell(host, owner, phrase!(Born, pet = name));
        if let Err(limit) = room {
            self.tell(host, owner, phrase!(NoRoomOut, pet = name, limit = limit));
        }
        true
    }

    /// One parent's variant, or a draw by weight after a mutation or when that variant is not handed down.
    fn inherit(&mut self, kind: &Kind, parents: [PetId; 2]) -> usize {
        let (species, rng) = (&kind.species, &mut self.fate.rng);
        let parent = species.variant_index(&self.pets[&parents[rng.usize(..2)]].record.variant).unwrap_or(0);
        let kept = rng.f64() >= species.mutation_chance && rng.f64() < species.variants[parent].inherit_chance;
        if kept { parent } else { draw_variant(rng, species) }
    }

    /// Pulls in a birth or the end of a cooldown that a wrong clock has put too far into the future.
    pub(super) fn mend_dates(&mut self, id: PetId) {
        let Some(record) = self.pets.get(&id).map(|pet| &pet.record) else { return };
        let now = self.now();
        let unborn = record.baby && record.born_at > now + CLOCK_SLACK;
        let resting = (record.breed_after > now).then(|| self.kind(record)).flatten();
        let rested = resting.map(|kind| now.saturating_add(millis(kind.species.breeding_cooldown_minutes)));
        if let Some(rested) = rested.filter(|rested| *rested < record.breed_after) {
            self.change(id, |record| record.breed_after = rested);
        }
        if unborn {
            self.change(id, |record| record.born_at = now);
        }
    }

    pub(super) fn grow_up(&mut self, host: &mut dyn Host, id: PetId) {
        let Some(pet) = self.pets.get(&id).filter(|pet| pet.record.baby && self.config.babies_grow_up) else { return };
        let (Some(kind), Some(body), owner) = (self.kind(&pet.record), pet.body, pet.record.owner) else { return };
        if self.now() < pet.record.born_at.saturating_add(millis(kind.species.baby_growth_minutes)) {
            return;
        }
        self.change(id, |record| record.baby = false);
        if kind.species.variants[kind.variant].baby_model.is_some() {
            self.redress(host, id, StopReason::EntityRemoved);
        } else {
            self.minds.set_base_scale(host, body, kind.species.base_scale(false));
        }
        if let Some(owner) = owner {
            self.tell(host, owner, phrase!(GrewUp, pet = self.name(id)));
        }
    }
}
