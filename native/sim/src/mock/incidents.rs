//! The incidents that the mock world keeps for the engine, while it listens for them.

use petmind_engine::world::{Incident, IncidentKind, Location, Uuid};

use super::{Creature, MockWorld};

#[derive(Debug, Default)]
pub struct Incidents {
    /// What the engine listens for.
    pub kinds: Vec<IncidentKind>,
    /// How often the engine has asked for them.
    pub fetches: u64,
    pub(super) queue: Vec<Incident>,
}

fn report(world: &mut MockWorld, mut incident: Incident) {
    if world.incidents.kinds.contains(&incident.kind) {
        incident.after = world.events.len() as u32;
        world.incidents.queue.push(incident);
    }
}

/// Reports damage that has just been dealt, and the death that it means.
pub(super) fn report_damage(world: &mut MockWorld, victim: Uuid, attacker: Option<Uuid>, amount: f64) {
    let Some(hurt) = world.by_id(victim) else { return };
    let by = attacker.and_then(|id| world.by_id(id));
    let (by_player, by_body) = (by.and_then(Creature::person).is_some(), by.and_then(Creature::puppet).is_some());
    let name = hurt.kind();
    for (happened, kind) in [
        (hurt.puppet().is_some(), IncidentKind::BodyHurt),
        (hurt.person().is_some(), IncidentKind::PlayerHurt),
        (by_player, IncidentKind::PlayerAttack),
        (hurt.is_dead() && (by_player || by_body), IncidentKind::Kill),
    ] {
        if happened {
            let mut incident = Incident::new(kind, attacker, Some(victim));
            (incident.amount, incident.name) = (amount, name.to_owned());
            report(world, incident);
        }
    }
}

/// Reports that a player has broken a block.
pub fn report_break(world: &mut MockWorld, player: Uuid, block: &str, corner: Location) {
    let mut incident = Incident::new(IncidentKind::BlockBreak, Some(player), None);
    (incident.name, incident.place) = (block.to_owned(), Some(corner));
    report(world, incident);
}

/// Reports that a player has thrown an item.
pub fn report_drop(world: &mut MockWorld, player: Uuid, item: Uuid) {
    let mut incident = Incident::new(IncidentKind::ItemDrop, Some(player), Some(item));
    incident.place = world.by_id(player).map(|player| player.location);
    report(world, incident);
}
