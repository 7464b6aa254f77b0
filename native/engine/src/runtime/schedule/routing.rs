//! Which pet hears what: turning clicks and the host's incidents into events.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::runtime::state::{Blow, Click, EventKind, EventKinds, PetEvent, PetState, Shared};
use crate::world::{BodyId, Event, Host, Incident, IncidentKind, Location, Uuid};

/// How far a pet notices its owner breaking blocks and throwing items.
const NOTICE_RANGE: f64 = 32.0;

/// Puts what has happened since the last tick into the pets' inboxes, in the order in which it happened.
pub fn deliver_events(
    host: &mut dyn Host,
    shared: &mut Shared,
    pets: &mut [Option<Box<PetState>>],
    tick: u64,
    events: &[Event],
) {
    let incidents = if shared.audience().needs_incidents() { host.take_incidents() } else { Vec::new() };
    if incidents.is_empty() && shared.clicks().outcomes.is_empty() {
        return;
    }
    let blows = shared.people().blows().iter().map(|&blow| (blow, Vec::new())).collect();
    let mut router = Router { host, shared, pets, tick, blows, by_owner: None };
    let mut incidents = incidents.into_iter().peekable();
    for (event, index) in events.iter().zip(0..) {
        while let Some(incident) = incidents.next_if(|incident| incident.after <= index) {
            router.incident(incident);
        }
        if let &Event::Clicked { player, body, .. } = event {
            router.click((player, body));
        }
    }
    incidents.for_each(|incident| _ = router.incident(incident));
}

struct Router<'a> {
    host: &'a mut dyn Host,
    shared: &'a mut Shared,
    pets: &'a mut [Option<Box<PetState>>],
    tick: u64,
    /// The pets' blows of the last tick, each with the kinds of incident that it has been recognised in.
    blows: Vec<(Blow, Vec<IncidentKind>)>,
    /// The pets that hear anything, once that has been needed.
    by_owner: Option<FxHashMap<Uuid, Vec<BodyId>>>,
}

impl Router<'_> {
    fn click(&mut self, click: Click) {
        while let Some((_, pet, event)) = self.shared.clicks().outcomes.pop_front_if(|(of, ..)| *of == click) {
            let with_new_body = || self.pets.iter().flatten().find(|it| it.id == pet).map(|it| it.slot);
            let (slot, kind) = (self.shared.slot_of(click.1).or_else(with_new_body), event.kind());
            if !slot.is_some_and(|slot| post(self.host, self.pets, self.tick, slot, &event.into(), None))
                && kind == EventKind::Click
            {
                self.shared.clicks().unclaimed.push(click);
            }
        }
    }

    fn incident(&mut self, incident: Incident) -> Option<()> {
        let (striker, Incident { kind, actor, subject, name, amount, place, .. }) = (self.striker(&incident), incident);
        let by = striker.or(actor);
        match kind {
            IncidentKind::BodyHurt => self.tell_pet(subject?, PetEvent::Hurt { to_owner: false, by, amount }),
            IncidentKind::PlayerHurt => {
                self.tell_pets_of(subject?, PetEvent::Hurt { to_owner: true, by, amount }, None)
            }
            IncidentKind::PlayerAttack | IncidentKind::Kill if actor == subject => {}
            IncidentKind::PlayerAttack if striker.is_none() => {
                self.tell_pets_of(actor?, PetEvent::OwnerAttack { victim: subject? }, None);
            }
            IncidentKind::Kill if striker.is_some() || self.shared.slot_of(actor?).is_some() => {
                self.tell_pet(by?, PetEvent::Kill { by_owner: false, victim: subject?, victim_type: name });
            }
            IncidentKind::Kill => {
                self.tell_pets_of(actor?, PetEvent::Kill { by_owner: true, victim: subject?, victim_type: name }, None);
            }
            IncidentKind::BlockBreak => {
                self.tell_pets_of(actor?, PetEvent::OwnerBreak { block: name, point: place? }, place);
            }
            IncidentKind::ItemDrop => self.tell_pets_of(actor?, PetEvent::OwnerDrop { item: subject? }, place),
            _ => {}
        }
        Some(())
    }

    /// The body of the pet whose blow an incident tells of. The server credits that to the owner, who may have struck
    /// the same victim just after, so each blow is recognised only once.
    fn striker(&mut self, incident: &Incident) -> Option<Uuid> {
        let (blow, recognised) = self.blows.iter_mut().find(|(blow, recognised)| {
            let same = (Some(blow.victim), blow.cause) == (incident.subject, incident.actor);
            same && !recognised.contains(&incident.kind) && (blow.lethal || incident.kind != IncidentKind::Kill)
        })?;
        recognised.push(incident.kind);
        Some(blow.pet)
    }

    fn tell_pet(&mut self, body: Uuid, event: PetEvent) {
        if let Some(slot) = self.shared.slot_of(body) {
            post(self.host, self.pets, self.tick, slot, &event.into(), None);
        }
    }

    fn tell_pets_of(&mut self, owner: Uuid, event: PetEvent, near: Option<Location>) {
        let by_owner = self.by_owner.get_or_insert_with(|| {
            let mut by_owner = FxHashMap::<_, Vec<_>>::default();
            for pet in self.pets.iter().flatten().filter(|pet| pet.inbox.hears != EventKinds::NONE) {
                pet.role.owner.into_iter().for_each(|owner| by_owner.entry(owner).or_default().push(pet.slot));
            }
            by_owner
        });
        let event = Rc::new(event);
        for &slot in by_owner.get(&owner).into_iter().flatten() {
            post(self.host, self.pets, self.tick, slot, &event, near);
        }
    }
}

/// Queues an event for a pet that hears its kind, takes turns, and is `near` enough; false when it has not been queued.
fn post(
    host: &dyn Host,
    pets: &mut [Option<Box<PetState>>],
    tick: u64,
    slot: BodyId,
    event: &Rc<PetEvent>,
    near: Option<Location>,
) -> bool {
    let (Some(pet), Some(body)) = (&mut pets[slot.0 as usize], host.body(slot)) else { return false };
    let in_range =
        |near: Location| near.world == body.location.world && near.at.distance(body.location.at) <= NOTICE_RANGE;
    pet.inbox.hears.contains(event.kind()) && body.ticking && near.is_none_or(in_range) && pet.inbox.push(tick, event)
}
