//! Giving pets bodies, and taking them away.

use fastrand::Rng;

use super::slots::SpawnedBody;
use super::whereabouts::{Wait, Whereabouts, whereabouts};
use super::{Bodies, look, regions};
use crate::content::Locomotion;
use crate::observe::StopReason;
use crate::pets::messages::message;
use crate::pets::owners::{Owners, Presence};
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::runtime::MindSpec;
use crate::world::{Announcement, BodySpec, Host, Location, PetId, Text};

/// A tick gives at most this many pets a body, and the rest wait for the next.
const SPAWNS_PER_TICK: usize = 100;
/// Finding no place for a pet reads as many blocks as finding one for this many.
const VAIN_SEARCH: usize = 25;
/// The wait after the first refusal. It doubles with each further one, five times.
const FIRST_RETRY_TICKS: u64 = 20;

impl Bodies {
    /// Gives a body to each pet that is due and should have one.
    pub fn review(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        owners: &Owners,
        rng: &mut Rng,
    ) {
        let (tick, mut spawns) = (server.tick(), 0);
        while let Some(&(due, id)) = self.reviews.first().filter(|(due, _)| *due <= tick && spawns < SPAWNS_PER_TICK) {
            self.reviews.remove(&(due, id));
            let Some(state) = self.states.get_mut(&id) else { continue };
            state.review_at = None;
            if state.body.is_some() {
                continue;
            }
            let whereabouts = whereabouts(host, server, registry, owners, rng, id, state.resume);
            let wait = if let Whereabouts::Waiting(wait) = whereabouts { Some(wait) } else { None };
            self.note_wait(host, server, registry, id, wait);
            match whereabouts {
                Whereabouts::At(at) => {
                    spawns += 1;
                    self.spawn(host, server, registry, id, at);
                }
                _ if registry.flock_member(id).is_some() => self.unload(host, server, registry, id),
                Whereabouts::Later | Whereabouts::Waiting(_) => {
                    spawns += if wait.is_some_and(Wait::took_a_search) { VAIN_SEARCH } else { 0 };
                    self.review_at(id, tick + 20 + u64::from(id.0.as_bytes()[0] % 20));
                }
                Whereabouts::Away => {}
            }
        }
    }

    /// Keeps what a pet waits for, for the menu. An owner who expects it to appear is told once.
    fn note_wait(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        id: PetId,
        wait: Option<Wait>,
    ) {
        let Some(state) = self.states.get_mut(&id).filter(|state| state.wait != wait) else { return };
        state.wait = wait;
        if let (Some(wait), Some(owner)) = (wait, registry.get(id).and_then(|record| record.owner))
            && std::mem::take(&mut state.expected)
        {
            server.tell(host, owner, wait.in_chat(registry.name(server, id)));
        }
        registry.note_change(id);
    }

    /// Spawns a pet's body and wakes its mind. After a refusal the pet tries again later.
    pub fn spawn(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        id: PetId,
        at: Location,
    ) -> bool {
        let Some(record) = registry.get(id).filter(|_| self.body_of(id).is_none()) else { return false };
        let Some(found) = server.species_of(record) else { return false };
        let (species, flock) = (&found.species, registry.flock_member(id));
        let flocking = flock.is_some();
        let (model, scale) = look::model_and_scale(record, &found, flocking);
        let max_health = found.max_health(record);
        let spec = BodySpec {
            pet: id,
            kind: &species.body,
            at,
            model,
            name: record.name.as_deref().map(Text::plain),
            scale,
            health: record.health.filter(|health| *health > 0.0).unwrap_or(max_health).min(max_health),
            max_health,
            gravity: species.locomotion != Locomotion::Flying,
            protection: look::protection(server.config(), record),
        };
        let variant = &found.variant().model;
        let body = self.slots.next();
        let allowed =
            host.announce(Announcement::Spawn { pet: id, species: &species.id, variant, owner: record.owner, at })
                && regions::clear_spawn(host, server, record, at);
        let Some(entity) = allowed.then(|| host.spawn(body, &spec)).flatten() else {
            self.back_off(host, server, registry, id);
            return false;
        };
        let (follows, last_health, since) = (look::followed_owner(record), spec.health, server.tick());
        let modelled = host.body(body).is_some_and(|body| body.modelled);
        if modelled {
            self.bones.hide(host, body, &found);
        }
        self.slots.fill(
            body,
            SpawnedBody {
                pet: id,
                entity,
                follows,
                flocking,
                modelled,
                at,
                health: None,
                last_health,
                max_health,
                since,
            },
        );
        if let Some(state) = self.states.get_mut(&id) {
            (state.body, state.resume, state.expected) = (Some(body), None, false);
        }
        if let Some(animation) = species.migration.as_ref().and_then(|it| it.animation.as_ref()).filter(|_| flocking) {
            host.animate(body, animation, true);
        }
        if found.added.riding.is_some() {
            super::show_saddle(host, body, record.saddled());
        }
        let mind = MindSpec {
            body,
            entity,
            pet: id,
            species: found.species_index,
            variant: found.variant_index,
            role: look::role(server, record, flock),
            base_scale: scale,
            remembered: record.memories.clone(),
        };
        self.minds.wake(host, server.tick(), mind);
        self.minds.set_stats(body, server.stats_of(record));
        if let Some(name) = spec.name {
            self.minds.set_name(body, name);
        }
        registry.note_change(id);
        true
    }

    /// Backs off from a place or a plugin that will not have this pet, and tells its owner the first time.
    pub(super) fn back_off(&mut self, host: &mut dyn Host, server: &Server, registry: &mut Registry, id: PetId) {
        if registry.flock_member(id).is_some() {
            return self.unload(host, server, registry, id);
        }
        let Some(state) = self.states.get_mut(&id) else { return };
        let refusals = state.refusals;
        state.refusals = refusals.saturating_add(1);
        if let Some(owner) = registry.get(id).and_then(|record| record.owner) {
            state.resume = state.resume.filter(|_| refusals == 0);
            if refusals == 0 {
                server.tell(host, owner, message!(SpawnRefused, pet = registry.name(server, id)));
            }
        }
        self.review_at(id, server.tick() + (FIRST_RETRY_TICKS << refusals.min(5)));
    }

    /// Stops a pet's mind and removes its body, if it has one. Gives the place where it was.
    pub fn despawn(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        id: PetId,
        reason: StopReason,
    ) -> Option<Location> {
        let body = self.body_of(id)?;
        self.riders.set_down(host, server, body);
        registry.save_memories(id, self.minds.retire(host, body, reason));
        self.checkpoint(host, server, registry, body, true);
        let at = host.body(body).map(|body| body.location);
        host.remove(body);
        self.states.get_mut(&id)?.body = None;
        registry.note_change(id);
        self.slots.empty(body).map(|spawned| at.unwrap_or(spawned.at))
    }

    /// Replaces a pet's body with a new one in the same place.
    pub fn respawn(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        id: PetId,
        reason: StopReason,
    ) {
        if let Some(at) = self.despawn(host, server, registry, id, reason) {
            self.resume_at(id, Some(at));
        }
        self.review_at(id, server.tick());
    }

    /// Takes the body of a pet that a region does not allow, and says what it now waits for. It stays out, and returns.
    pub fn obey_regions(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        id: PetId,
    ) -> Option<Wait> {
        self.body_of(id)?;
        let wait = regions::wait(host, server, registry.get(id)?)?;
        self.despawn(host, server, registry, id, StopReason::EntityRemoved);
        self.review_at(id, server.tick());
        Some(wait)
    }

    /// Acts on a change in a pet's owner. A pet changes worlds by getting a new body, never by teleporting.
    pub fn keep_with(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        id: PetId,
        owner: Presence,
    ) {
        let Some(state) = self.states.get_mut(&id) else { return };
        match state.body.and_then(|body| self.slots.get(body)) {
            Some(body) if owner.hidden || (body.follows.is_some() && body.at.world != owner.world) => {
                self.despawn(host, server, registry, id, StopReason::EntityRemoved);
            }
            Some(_) => return,
            None if owner.hidden => state.resume = None,
            None if state.refusals > 0 && state.review_at.is_some() => return,
            None => {}
        }
        self.review_at(id, server.tick());
    }
}
