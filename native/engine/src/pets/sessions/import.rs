//! Copying a player's pets from FreeMinecraftModels' own pet system, which keeps them in the player's data.

use petmind_model::record::PetRecord;
use serde::Deserialize;

use super::heritage;
use crate::observe::StopReason;
use crate::pets::bodies::Bodies;
use crate::pets::care::naming::imported_name;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::storage::{Gift, Request, Who};
use crate::world::{DVec3, Facing, Host, Level, Location, PetId, Text, Uuid};

const KEY: &str = "freeminecraftmodels:pets";
/// Each imported pet leaves a receipt that starts like this, so it never comes twice, not even after its release.
pub const IMPORT_RECEIPT: &str = "import:";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldPet {
    id: Uuid,
    species: String,
    model: Option<String>,
    #[serde(default)]
    baby: bool,
    #[serde(default)]
    born_at: u64,
    #[serde(default)]
    breed_cooldown_until: u64,
    #[serde(default)]
    equipped: bool,
    name: Option<String>,
    health: Option<f64>,
    stay: Option<OldSpot>,
    /// These are read one by one, so that a fault in one costs no pet.
    #[serde(flatten)]
    rest: serde_json::Map<String, serde_json::Value>,
}

#[derive(Deserialize)]
struct OldSpot {
    world: String,
    x: f64,
    y: f64,
    z: f64,
    #[serde(default)]
    yaw: f32,
}

/// None while importing is off.
fn old_pets(host: &mut dyn Host, server: &Server, player: Uuid) -> Vec<Result<OldPet, serde_json::Error>> {
    let json = server.config().import_original_pets.then(|| host.player_data(player, KEY)).flatten();
    match json.map(|json| serde_json::from_str::<Vec<serde_json::Value>>(&json)) {
        Some(Ok(pets)) => pets.into_iter().map(serde_json::from_value).collect(),
        Some(Err(cause)) => vec![Err(cause)],
        None => Vec::new(),
    }
}

/// Asks the store to add those of a player's old pets that it has never had. Their data stays where it is.
pub fn import(host: &mut dyn Host, server: &Server, registry: &mut Registry, player: Uuid, name: &str) {
    for pet in old_pets(host, server, player) {
        let mut warn = |text: String| host.log(Level::Warning, &Text::plain(&text).to_string());
        match pet {
            Ok(_) if registry.journal().is_full() => {}
            Ok(mut old) => {
                let rest = std::mem::take(&mut old.rest);
                let mut pet = convert(server, old, registry.stamp(server));
                for key in heritage::fill_in(server, &mut pet, &rest) {
                    warn(format!("'{key}' of {name}'s pet {} in {KEY} cannot be read, and is left out.", pet.id.0));
                }
                let to = Who { name: name.to_owned(), id: Some(player) };
                let gift = Box::new(Gift { to, receipt: Some(format!("{IMPORT_RECEIPT}{}", pet.id.0)), pet });
                registry.journal_mut().push(Request::Give { gift, asker: None });
            }
            Err(cause) => warn(format!("A pet of {name} in {KEY} cannot be read, and was not imported: {cause}")),
        }
    }
}

/// Gives those of a player's loaded pets that an earlier release imported the fields that it left behind.
pub fn complete_imported(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    player: Uuid,
) {
    for old in old_pets(host, server, player).into_iter().flatten() {
        let id = PetId(old.id);
        let Some(stored) = registry.get(id).filter(|record| record.owner == Some(player)) else { continue };
        let mut completed = stored.clone();
        heritage::fill_in(server, &mut completed, &old.rest);
        if completed != *stored {
            bodies.change(server, registry, id, |record| record.newer = completed.newer);
            bodies.respawn(host, server, registry, id, StopReason::EntityRemoved);
        }
    }
}

fn convert(server: &Server, old: OldPet, now: u64) -> PetRecord {
    let stay = old.stay.and_then(|OldSpot { world, x, y, z, yaw }| {
        server.spot(Location {
            world: server.world_named(&world)?,
            at: DVec3::new(x, y, z),
            facing: Facing { yaw, pitch: 0.0 },
        })
    });
    let species = old.species.to_lowercase();
    PetRecord {
        name: old.name.and_then(|name| imported_name(server, &name)),
        baby: old.baby,
        born_at: old.born_at,
        breed_after: old.breed_cooldown_until,
        out: old.equipped,
        stay: stay.filter(|_| old.equipped),
        health: old.health.filter(|health| *health > 0.0),
        ..PetRecord::new(PetId(old.id), &species, old.model.as_ref().unwrap_or(&species), now)
    }
}
