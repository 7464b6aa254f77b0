//! What the keeping of pets asks of their minds about clicks, labels and riders.

use super::minds::Minds;
use super::state::{Click, EventKind, PetEvent};
use crate::motion::Mover;
use crate::observe::StopReason;
use crate::world::{BodyId, Host, PetId, Text, Uuid};

impl Minds {
    /// Whether a pet's modules get to hear a click before it counts as an order.
    pub(crate) fn hears_clicks(&self, body: BodyId) -> bool {
        let pet = self.slots.get(body.0 as usize).and_then(Option::as_ref);
        pet.is_some_and(|pet| pet.inbox.hears.contains(EventKind::Click))
    }

    /// Has a pet hear what came of one of this tick's clicks.
    pub(crate) fn tell(&mut self, click: Click, pet: PetId, event: PetEvent) {
        self.shared.clicks().outcomes.push_back((click, pet, event));
    }

    /// The clicks that pets were told of, and that no handler claimed.
    pub(crate) fn take_unclaimed_clicks(&mut self) -> Vec<Click> {
        std::mem::take(&mut self.shared.clicks().unclaimed)
    }

    /// Stops a pet's behaviors for a rider, or with `None` lets them start again.
    pub(crate) fn set_rider(&mut self, host: &mut dyn Host, body: BodyId, rider: Option<Uuid>) {
        let Some(mut pet) = self.slots.get_mut(body.0 as usize).and_then(Option::take) else { return };
        pet.rider = rider;
        self.shared.recruits_mut().dismiss(body);
        self.with_turn(host, &mut pet, |scheduler, turn| scheduler.stop_all(turn, StopReason::Preempted));
        (pet.mover, pet.scripted_move, pet.appearance.looping) = (Mover::new(pet.species()), None, None);
        self.slots[body.0 as usize] = Some(pet);
    }

    /// Puts a pet's label back, after its body has been given a new name.
    pub(crate) fn restore_label(&mut self, host: &mut dyn Host, body: BodyId) {
        if let Some(pet) = self.pet_mut(body).filter(|pet| pet.appearance.label.text.is_some()) {
            pet.appearance.label.show(host, body, &pet.name);
        }
    }

    /// A name with a pet's label after it.
    pub(crate) fn labelled(&self, body: BodyId, name: &Text) -> Option<Text> {
        Some(self.slots.get(body.0 as usize)?.as_ref()?.appearance.label.after(name))
    }

    /// The pets whose label has changed since the last call.
    pub(crate) fn take_relabelled(&mut self) -> impl Iterator<Item = PetId> + use<> {
        std::mem::take(self.shared.relabelled()).into_iter()
    }
}
