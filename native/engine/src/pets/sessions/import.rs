//! Copying a player's pets from FreeMinecraftModels' own pet system, which keeps them in the player's data.

use petmind_model::record::PetRecord;
use serde::Deserialize;

use crate::pets::care::naming::{NAME_LIMIT, is_allowed, tidy_name};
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

/// Asks the store to add those of a player's old pets that it has never had. Their data stays where it is.
pub fn import(host: &mut dyn Host, server: &Server, registry: &mut Registry, player: Uuid, name: &str) {
    if !server.config().import_original_pets {
        return;
    }
    let Some(json) = host.player_data(player, KEY) else { return };
    let pets = match serde_json::from_str::<Vec<serde_json::Value>>(&json) {
        Ok(pets) => pets.into_iter().map(serde_json::from_value).collect(),
        Err(cause) => vec![Err(cause)],
    };
    for pet in pets {
        match pet {
            Ok(_) if registry.journal().is_full() => {}
            Ok(old) => {
                let (to, pet) =
                    (Who { name: name.to_owned(), id: Some(player) }, convert(server, old, registry.stamp(server)));
                let gift = Box::new(Gift { to, receipt: Some(format!("{IMPORT_RECEIPT}{}", pet.id.0)), pet });
                registry.journal_mut().push(Request::Give { gift, asker: None });
            }
            Err(cause) => {
                let text = format!("A pet of {name} in {KEY} cannot be read, and was not imported: {cause}");
                host.log(Level::Warning, &Text::plain(&text).to_string());
            }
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
    let name = old.name.map(|name| tidy_name(&Text::with_codes(&name).to_string()).chars().take(NAME_LIMIT).collect());
    let species = old.species.to_lowercase();
    PetRecord {
        name: name.filter(|name: &String| !name.is_empty() && is_allowed(server.added_config(), name)),
        baby: old.baby,
        born_at: old.born_at,
        breed_after: old.breed_cooldown_until,
        out: old.equipped,
        stay: stay.filter(|_| old.equipped),
        health: old.health.filter(|health| *health > 0.0),
        ..PetRecord::new(PetId(old.id), &species, old.model.as_ref().unwrap_or(&species), now)
    }
}
