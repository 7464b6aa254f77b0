//! Keeping an eye on bodies: lost ones, dead ones, and what has to be saved of the rest.

use super::Life;
use super::messages::phrase;
use super::places::ticks_at;
use crate::motion::Survey;
use crate::observe::StopReason;
use crate::world::{BodyId, Host, PetId, Uuid};

/// A body that is gone sooner than this counts as refused.
const SETTLING_TICKS: u64 = 100;
/// How often a body that is not being hurt is checked for danger. A fall takes longer to reach the depth that hurts.
const DANGER_TICKS: u64 = 15;
/// How often each body's health is saved, and its age looked at.
const CHECKPOINT_TICKS: u64 = 20;
/// How often a wild pet's place is saved while it has a body.
const WILD_CHECKPOINT_TICKS: u64 = 6000;
/// How often each body's persistent memories are saved.
const MEMORY_TICKS: u64 = 100;

impl Life {
    /// Finds the bodies that are gone or in danger, and those that are stuck where nothing ticks while their owner
    /// moves on. A rescued pet gets a new body, which is not on fire.
    pub(super) fn watch_bodies(&mut self, host: &mut dyn Host) {
        let (mut lost, mut survey) = (Vec::new(), Survey::default());
        for (id, worn) in self.bodies.iter_mut() {
            match host.body(id) {
                Some(body) if body.location.world == worn.at.world => {
                    worn.at = body.location;
                    let owner =
                        worn.follows.filter(|_| !body.ticking).and_then(|owner| super::owners::find(host, owner));
                    let outrun = owner.is_some_and(|owner| !owner.dead && ticks_at(host, owner.location));
                    let hurt = body.health < std::mem::replace(&mut worn.last_health, body.health);
                    let due = hurt || (self.tick + u64::from(id.0)).is_multiple_of(DANGER_TICKS);
                    let in_danger =
                        due && crate::motion::endangers(&mut survey.terrain(host, body.location.world), &body, hurt);
                    if outrun || in_danger || (worn.flocking && !body.ticking) {
                        lost.push(*worn);
                    }
                }
                _ => lost.push(*worn),
            }
        }
        for worn in lost {
            if worn.flocking {
                self.dismiss(host, worn.pet);
                continue;
            }
            self.undress(host, worn.pet, StopReason::EntityRemoved);
            let removed = ticks_at(host, worn.at);
            let Some(pet) = self.pets.get_mut(&worn.pet) else { continue };
            pet.resume = removed.then_some(worn.at);
            let brief = removed && self.tick - worn.since < SETTLING_TICKS;
            // One early loss is chance. From the second on, something is removing it on purpose.
            if std::mem::replace(&mut pet.lost_early, brief) && brief {
                self.strike(host, worn.pet);
            } else {
                self.review_in(worn.pet, 0);
            }
        }
    }

    pub(super) fn die(&mut self, host: &mut dyn Host, entity: Uuid) {
        let Some(id) = self.bodies.pet_of(entity) else { return };
        let Some(owner) = self.pets.get(&id).and_then(|pet| pet.record.owner) else { return self.discard(host, id) };
        let pet = self.name(id);
        self.put_away(host, id);
        self.change(id, |record| record.health = None);
        if self.config.pets_die_permanently {
            self.discard(host, id);
            self.tell(host, owner, phrase!(DiedForGood, pet = pet));
        } else {
            self.tell(host, owner, phrase!(Died, pet = pet));
        }
    }

    pub(super) fn put_away(&mut self, host: &mut dyn Host, id: PetId) {
        self.undress(host, id, StopReason::EntityRemoved);
        if let Some(pet) = self.pets.get_mut(&id) {
            (pet.resume, pet.strikes, pet.in_love_until) = (None, 0, 0);
            (pet.wait, pet.expected) = (None, true);
        }
        self.change(id, |record| (record.out, record.stay) = (false, None));
    }

    /// The slow work, each body in its own tick.
    pub(super) fn upkeep(&mut self, host: &mut dyn Host) {
        let (tick, now) = (self.tick, self.now());
        let phase = |body: BodyId, period: u64| (tick + u64::from(body.0)).is_multiple_of(period);
        for body in self.bodies.due(tick, CHECKPOINT_TICKS) {
            let Some(&worn) = self.bodies.get(body) else { continue };
            let Some(pet) = self.pets.get_mut(&worn.pet) else { continue };
            if tick - worn.since >= SETTLING_TICKS {
                pet.strikes = 0;
            }
            if pet.flight.is_some_and(|flight| tick >= flight.route.end) {
                self.dismiss(host, worn.pet);
                continue;
            }
            let has_dates = pet.record.baby || pet.record.breed_after > now || pet.in_love_until > tick;
            self.checkpoint(host, body, phase(body, WILD_CHECKPOINT_TICKS));
            if phase(body, MEMORY_TICKS) {
                let memories = self.minds.take_remembered(body);
                self.save_memories(worn.pet, memories);
            }
            if has_dates {
                self.mend_dates(worn.pet);
                self.grow_up(host, worn.pet);
                self.seek_partner(host, worn.pet);
            }
        }
        self.tend_store(host);
    }

    /// Saves a body's health if it has changed, and with `place` a wild one's whereabouts.
    pub(super) fn checkpoint(&mut self, host: &mut dyn Host, body: BodyId, place: bool) {
        let state = host.body(body);
        let Some(worn) = self.bodies.get_mut(body) else { return };
        if state.is_some_and(|state| worn.health.replace(state.health) == Some(state.health)) && !place {
            return;
        }
        let worn = *worn;
        let Some(record) = self.pets.get(&worn.pet).map(|pet| &pet.record) else { return };
        let full = self.kind(record).map_or(0.0, |kind| kind.species.health);
        // The game keeps health in single precision, so full health can read a little under.
        let health =
            state.map_or(record.health, |state| Some(state.health).filter(|it| *it > 0.0 && *it < full - 0.001));
        let seen =
            (place && record.owner.is_none()).then(|| self.spot(state.map_or(worn.at, |it| it.location))).flatten();
        if health == record.health && seen.is_none() {
            return;
        }
        let now = self.now();
        if let Some(record) = self.pets.get_mut(&worn.pet).map(|pet| &mut pet.record) {
            record.health = health;
            if seen.is_some() {
                (record.seen, record.since) = (seen, now);
            }
        }
        self.save(worn.pet);
    }
}
