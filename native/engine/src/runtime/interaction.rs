//! What the keeping of pets asks of their minds about clicks, labels, memories, stats, riders and marches.

use petmind_model::heritage::Stats;

use std::rc::Rc;

use super::colonies::ColonyReport;
use super::minds::Minds;
use super::state::{Click, EventKind, PetEvent, PetState};
use crate::content::Species;
use crate::motion::Mover;
use crate::observe::{MemoryValue, StopReason};
use crate::world::{BodyId, Host, Location, Look, PetId, Text, Uuid};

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
        pet.pace_by_stats();
        self.slots[body.0 as usize] = Some(pet);
    }

    /// Puts a pet's label back, after its body has been given a new name or, unless `named`, has lost it.
    pub(crate) fn restore_label(&mut self, host: &mut dyn Host, body: BodyId, named: bool) {
        let Some(pet) = self.pet_mut(body) else { return };
        let label = &mut pet.appearance.label;
        label.named = named;
        if label.text.is_some() || label.bar.is_some() {
            label.show(host, body, &pet.name);
        }
    }

    /// Shows a health bar after a pet's name and label, or takes it away.
    pub(crate) fn set_health_bar(&mut self, host: &mut dyn Host, body: BodyId, bar: Option<Text>) {
        if let Some(pet) = self.pet_mut(body).filter(|pet| pet.appearance.label.bar != bar) {
            pet.appearance.label.bar = bar;
            host.set_look(body, Look::Name(pet.appearance.label.whole(&pet.name)));
        }
    }

    /// The maximum health that a module has given a pet.
    pub(crate) fn max_health(&self, body: BodyId) -> Option<f64> {
        self.slots.get(body.0 as usize)?.as_ref()?.appearance.max_health
    }

    /// Has a pet move and sting by its stats.
    pub(crate) fn set_stats(&mut self, body: BodyId, stats: Stats) {
        let Some(pet) = self.pet_mut(body) else { return };
        *pet.stats = stats;
        pet.pace_by_stats();
    }

    /// A name with a pet's label after it.
    pub(crate) fn labelled(&self, body: BodyId, name: &Text) -> Option<Text> {
        Some(self.slots.get(body.0 as usize)?.as_ref()?.appearance.label.after(name))
    }

    pub(crate) fn label(&self, body: BodyId) -> Option<&Text> {
        self.slots.get(body.0 as usize)?.as_ref()?.appearance.label.text.as_ref()
    }

    /// A pet's persistent memories as its modules would read them now.
    pub(crate) fn persistent_memories(&self, body: BodyId) -> impl Iterator<Item = (&str, &MemoryValue)> {
        self.slots.get(body.0 as usize).into_iter().flatten().flat_map(|pet| pet.memories.persistent_or_default())
    }

    /// The pets whose label has changed since the last call.
    pub(crate) fn take_relabelled(&mut self) -> impl Iterator<Item = PetId> + use<> {
        std::mem::take(self.shared.relabelled()).into_iter()
    }

    /// Asks the nearest wild adult within a radius that can march to call its kin, and gives its species. `wanted` is
    /// the id of one.
    pub(crate) fn request_march(&mut self, from: Location, radius: f64, wanted: Option<&str>) -> Option<Rc<Species>> {
        let can_call = |pet: &PetState| {
            let marches = pet.program.march.as_ref().is_some_and(|settings| !pet.omits(settings.module));
            let free = pet.is_wild() && !pet.role.baby && pet.role.route.is_none() && pet.world() == from.world;
            marches && free && wanted.is_none_or(|id| id == pet.species().id)
        };
        let callers = self.slots.iter_mut().flatten().filter(|pet| can_call(pet));
        let near = callers.map(|pet| (pet.at().distance(from.at), pet)).filter(|(distance, _)| *distance <= radius);
        let (_, pet) = near.min_by(|a, b| a.0.total_cmp(&b.0))?;
        pet.outing.request(self.shared.tick());
        Some(pet.program.species.clone())
    }

    /// The colony nearest to a place. With `restart`, its day begins again.
    pub(crate) fn nearest_colony(&mut self, to: Location, restart: bool) -> Option<ColonyReport> {
        self.colonies.nearest(&mut self.shared, &mut self.slots, to, restart)
    }
}
