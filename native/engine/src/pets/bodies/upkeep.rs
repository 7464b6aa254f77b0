//! Keeping an eye on bodies: lost ones, dead ones, and what has to be saved of the rest.

use super::{Bodies, drop_saddle};
use crate::motion::endangers;
use crate::observe::StopReason;
use crate::pets::messages::message;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, find_player, ticks_at};
use crate::world::{BodyId, Host, Milestone, PetId, Uuid};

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
/// The game keeps health in single precision, so it can read this much off.
const ROUNDING: f64 = 0.001;

/// A body's health is not what it was in the tick before.
pub struct HealthChange {
    pub body: BodyId,
    pub entity: Uuid,
    pub hurt: bool,
}

impl Bodies {
    /// Finds the bodies that are gone or in danger, and those that are stuck where nothing ticks while their owner
    /// moves on. A rescued pet gets a new body, which is not on fire.
    pub fn watch(&mut self, host: &mut dyn Host, server: &Server, registry: &mut Registry) {
        let (tick, mut lost) = (server.tick(), Vec::new());
        self.terrain.begin_tick(tick);
        for (id, spawned) in self.slots.iter_mut() {
            match host.body(id) {
                Some(body) if body.location.world == spawned.at.world => {
                    spawned.at = body.location;
                    if !std::mem::replace(&mut spawned.modelled, body.modelled)
                        && body.modelled
                        && let Some(record) = registry.get(spawned.pet)
                        && let Some(found) = server.species_of(record)
                    {
                        self.bones.hide(host, id, &found);
                        if found.added.riding.is_some() {
                            super::show_saddle(host, id, record.saddled());
                        }
                    }
                    let owner = spawned.follows.filter(|_| !body.ticking).and_then(|owner| find_player(host, owner));
                    let outrun = owner.is_some_and(|owner| !owner.dead && ticks_at(host, owner.location));
                    let gain = body.health - std::mem::replace(&mut spawned.last_health, body.health);
                    let hurt = gain < 0.0;
                    if gain.abs() > ROUNDING {
                        self.health_changes.push(HealthChange { body: id, entity: spawned.entity, hurt });
                    }
                    let due = hurt || (tick + u64::from(id.0)).is_multiple_of(DANGER_TICKS);
                    let in_danger = due && endangers(&mut self.terrain.terrain(host, body.location.world), &body, hurt);
                    if outrun || in_danger || (spawned.flocking && !body.ticking) {
                        lost.push(*spawned);
                    }
                }
                _ => lost.push(*spawned),
            }
        }
        for body in lost {
            if body.flocking {
                self.unload(host, server, registry, body.pet);
                continue;
            }
            self.despawn(host, server, registry, body.pet, StopReason::EntityRemoved);
            let removed = ticks_at(host, body.at);
            let Some(state) = self.states.get_mut(&body.pet) else { continue };
            state.resume = removed.then_some(body.at);
            let brief = removed && tick - body.since < SETTLING_TICKS;
            // One early loss is chance. From the second on, something is removing it on purpose.
            if std::mem::replace(&mut state.lost_early, brief) && brief {
                self.back_off(host, server, registry, body.pet);
            } else {
                self.review_at(body.pet, tick);
            }
        }
    }

    /// What [`Bodies::watch`] has seen since the last call.
    pub fn take_health_changes(&mut self) -> Vec<HealthChange> {
        std::mem::take(&mut self.health_changes)
    }

    /// A body's entity, and its maximum health as a module may have set it.
    pub fn entity_and_max_health(&self, body: BodyId) -> Option<(Uuid, f64)> {
        let spawned = self.slots.get(body)?;
        Some((spawned.entity, self.minds.max_health(body).unwrap_or(spawned.max_health)))
    }

    pub fn on_death(&mut self, host: &mut dyn Host, server: &Server, registry: &mut Registry, entity: Uuid) {
        let Some(id) = self.pet_of(entity) else { return };
        let (owner, place) = (registry.get(id).and_then(|record| record.owner), self.place_of(id));
        if let Some(at) = place {
            let permanent = owner.is_none() || server.config().pets_die_permanently;
            registry.report(host, id, Milestone::Death { owner, at, permanent });
        }
        let Some(owner) = owner else { return self.discard(host, server, registry, id) };
        let pet = registry.name(server, id);
        self.put_away(host, server, registry, id);
        drop_saddle(host, registry, id, place);
        self.change(server, registry, id, |record| record.health = None);
        if server.config().pets_die_permanently {
            self.discard(host, server, registry, id);
            server.tell(host, owner, message!(DiedForGood, pet = pet));
        } else {
            server.tell(host, owner, message!(Died, pet = pet));
        }
    }

    /// The slots whose turn it is for [`Bodies::tend`].
    pub fn due(&self, tick: u64) -> impl Iterator<Item = BodyId> + use<> {
        self.slots.due(tick, CHECKPOINT_TICKS)
    }

    /// The slow work on one body. Gives its pet, if that is still there.
    pub fn tend(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        body: BodyId,
    ) -> Option<PetId> {
        let (tick, spawned) = (server.tick(), *self.slots.get(body)?);
        let every = |period: u64| (tick + u64::from(body.0)).is_multiple_of(period);
        if tick - spawned.since >= SETTLING_TICKS {
            self.states.get_mut(&spawned.pet)?.refusals = 0;
        }
        if spawned.flocking && registry.flock_member(spawned.pet).is_some_and(|member| tick >= member.route.end) {
            self.unload(host, server, registry, spawned.pet);
            return None;
        }
        self.checkpoint(host, server, registry, body, every(WILD_CHECKPOINT_TICKS));
        if every(MEMORY_TICKS) {
            registry.save_memories(spawned.pet, self.minds.take_remembered(body));
        }
        Some(spawned.pet)
    }

    /// Saves every pet's persistent memories ahead of their turn.
    pub fn save_memories(&mut self, registry: &mut Registry) {
        for (body, spawned) in self.slots.iter() {
            registry.save_memories(spawned.pet, self.minds.take_remembered(body));
        }
    }

    /// Saves a body's health if it has changed, and with `place` a wild one's whereabouts.
    pub(super) fn checkpoint(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        body: BodyId,
        place: bool,
    ) {
        let state = host.body(body);
        let Some(spawned) = self.slots.get_mut(body) else { return };
        if state.is_some_and(|state| spawned.health.replace(state.health) == Some(state.health)) && !place {
            return;
        }
        let Some(record) = registry.get(spawned.pet) else { return };
        let full = spawned.max_health;
        let health =
            state.map_or(record.health, |state| Some(state.health).filter(|it| *it > 0.0 && *it < full - ROUNDING));
        let at = state.map_or(spawned.at, |it| it.location);
        let seen = (place && record.owner.is_none()).then(|| server.spot(at)).flatten();
        if health == record.health && seen.is_none() {
            return;
        }
        registry.update(spawned.pet, |record| {
            record.health = health;
            if seen.is_some() {
                (record.seen, record.since) = (seen, server.now());
            }
        });
    }
}
