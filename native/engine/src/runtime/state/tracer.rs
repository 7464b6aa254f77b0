//! Where word of what minds do goes: to a host that wants a trace, to a recording, or nowhere.

use petmind_replay::Event;

use crate::observe::{Detail, Observation};
use crate::world::{Host, PetId, Uuid};

/// A pet whose mind is being recorded.
#[derive(Clone)]
pub struct Watched {
    pub pet: PetId,
    pub name: String,
}

#[derive(Default)]
pub struct Tracer {
    pub to_host: bool,
    pub watched: Vec<Watched>,
    /// The names of their bodies, by entity id.
    pub names: Vec<(Uuid, String)>,
    /// What the watched pets have done since this was last emptied.
    pub events: Vec<(PetId, Event)>,
}

impl Tracer {
    #[inline]
    pub fn follows(&self, pet: PetId) -> bool {
        self.to_host || self.watches(pet)
    }

    #[inline]
    fn watches(&self, pet: PetId) -> bool {
        self.watched.iter().any(|watched| watched.pet == pet)
    }

    #[inline(always)]
    pub fn observe(&mut self, host: &mut dyn Host, pet: PetId, observation: Observation<'_>) {
        if self.to_host || !self.watched.is_empty() {
            self.pass_on(host, pet, observation);
        }
    }

    #[inline(never)]
    fn pass_on(&mut self, host: &mut dyn Host, pet: PetId, observation: Observation<'_>) {
        if self.to_host {
            host.observe(pet, observation);
        }
        if self.watches(pet) {
            let event = Event::of_observation(observation, &mut |text| self.name(host, text));
            self.events.extend(event.map(|event| (pet, event)));
        }
    }

    pub fn detail(&mut self, host: &mut dyn Host, pet: PetId, detail: Detail<'_>) {
        if self.to_host {
            host.observe_detail(pet, detail);
        }
        if self.watches(pet) {
            let event = Event::of_detail(detail, &mut |text| self.name(host, text));
            self.events.extend(event.map(|event| (pet, event)));
        }
    }

    /// Notes which body a pet has, in case it is watched.
    pub fn meet(&mut self, pet: PetId, entity: Uuid) {
        let watched = self.watched.iter().find(|watched| watched.pet == pet);
        self.names.extend(watched.map(|watched| (entity, watched.name.clone())));
    }

    /// The name of the entity with this id, or else the text itself.
    fn name(&self, host: &mut dyn Host, text: &str) -> String {
        let name = text.parse().ok().and_then(|id: Uuid| {
            let known = self.names.iter().find(|(entity, _)| *entity == id);
            known.map(|(_, name)| name.clone()).or_else(|| Some(host.entity(id)?.name))
        });
        name.unwrap_or_else(|| text.to_owned())
    }
}
