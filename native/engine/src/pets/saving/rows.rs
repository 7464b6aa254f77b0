//! Taking the store's rows into memory.

use petmind_model::record::PetRecord;
use rustc_hash::FxHashSet;

use crate::pets::bodies::Bodies;
use crate::pets::messages::message;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::storage::PetRow;
use crate::pets::{ranks, wild};
use crate::world::{Host, Level, Uuid};

pub fn load_wild(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, rows: &[PetRow]) {
    unknown(host, registry, rows).into_iter().for_each(|record| bodies.admit(server, registry, record, None));
    registry.set_wild_loaded();
    wild::thin(host, server, registry, bodies);
}

/// Adds those of a player's pets that are new here, or were edited in the store, and drops the removed ones.
pub fn load_owned(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    player: Uuid,
    rows: &[PetRow],
) {
    for row in rows {
        if row.removed_at.is_some() || registry.get(row.id).is_some_and(|record| record.version < row.version) {
            bodies.unload(host, server, registry, row.id);
        }
    }
    for mut record in unknown(host, registry, rows) {
        // A lost rank, or a gift with no room, puts a pet away and does nothing more.
        let barred = record.out
            && !registry.is_placed(record.id)
            && server.species_of(&record).is_some_and(|found| {
                ranks::check_species(host, player, &found.species).is_err()
                    || ranks::check_room(host, server, registry, player).is_err()
            });
        let (id, new) = (record.id, std::mem::take(&mut record.unannounced));
        if new {
            announce(host, server, registry, player, &record);
        }
        bodies.admit(server, registry, record, None);
        if barred {
            bodies.put_away(host, server, registry, id);
        } else if new {
            registry.save(id);
        }
    }
}

/// Saves the pets that a player has here and not among all their rows. For one that another server has moved to
/// someone else the store refuses that, and the player's pets are loaded afresh. One that is only new is none the worse.
pub fn check_missing(registry: &mut Registry, player: Uuid, rows: &[PetRow]) {
    let present = rows.iter().filter(|row| registry.get(row.id).is_some()).count();
    if present < registry.count_owned(player) {
        let stored: FxHashSet<_> = rows.iter().map(|row| row.id).collect();
        registry.owned_by(player).into_iter().filter(|id| !stored.contains(id)).for_each(|id| registry.save(id));
    }
}

/// Tells a player of a new pet, and why it waits in the menu if it does.
fn announce(host: &mut dyn Host, server: &Server, registry: &Registry, player: Uuid, record: &PetRecord) {
    let pet = server.name_of(record);
    server.tell(host, player, message!(Received, pet = pet));
    let Some(found) = server.species_of(record).filter(|_| record.out) else { return };
    if ranks::check_species(host, player, &found.species).is_err() {
        server.tell(host, player, message!(WaitsForRank, pet = pet));
    } else if let Err(limit) = ranks::check_room(host, server, registry, player) {
        server.tell(host, player, message!(NoRoomOut, pet = pet, limit = limit));
    }
}

/// The pets among some rows that are not in memory yet, oldest first and gifts last. What is in memory is as new
/// as its row.
fn unknown(host: &mut dyn Host, registry: &Registry, rows: &[PetRow]) -> Vec<PetRecord> {
    let mut records = Vec::new();
    for row in rows.iter().filter(|row| row.removed_at.is_none() && registry.get(row.id).is_none()) {
        match row.record() {
            Ok(_) if registry.journal().is_discarding(row.id) => {}
            Ok(record) => records.push(record),
            Err(cause) => {
                let text = format!("Pet {} of {} cannot be read, and is left as it is: {cause}", row.id.0, row.keeper);
                host.log(Level::Warning, &text);
            }
        }
    }
    records.sort_by_key(|record| (record.unannounced, record.since, record.id));
    records
}
