//! Recording some minds while all run.

use petmind_replay::Event;

use super::api::Cx;
use super::minds::Minds;
use super::schedule::trace_afresh;
use super::state::Watched;
use crate::world::{Host, PetId};

impl Minds {
    /// Keeps what these pets do, starting with an account of each one's mind as it is. An empty list ends that.
    pub(crate) fn watch(&mut self, host: &mut dyn Host, pets: Vec<Watched>) {
        let tracer = self.shared.tracer_mut();
        (tracer.watched, tracer.names, tracer.events) = (pets, Vec::new(), Vec::new());
        self.slots.iter().flatten().for_each(|pet| tracer.meet(pet.id, pet.entity));
        // A host that traces has heard it all.
        let to_host = std::mem::replace(&mut tracer.to_host, false);
        for (slot, scheduler) in self.schedulers.iter_mut().enumerate() {
            let watched = self.slots[slot].take_if(|pet| self.shared.tracer().follows(pet.id));
            let Some(mut pet) = watched else { continue };
            let mut cx = Cx::new(host, &self.catalog, &mut self.shared, &mut pet, &mut self.slots);
            scheduler.iter_mut().for_each(|scheduler| trace_afresh(scheduler, &mut cx));
            self.slots[slot] = Some(pet);
        }
        self.shared.tracer_mut().to_host = to_host;
    }

    /// What the watched pets have done since the last call; `None` when none is watched, as after a reload.
    pub(crate) fn take_watched(&mut self) -> Option<Vec<(PetId, Event)>> {
        let tracer = self.shared.tracer_mut();
        (!tracer.watched.is_empty()).then(|| std::mem::take(&mut tracer.events))
    }
}
