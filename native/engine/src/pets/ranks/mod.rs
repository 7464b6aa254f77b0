//! Permissions, and the limits that depend on them.

use crate::content::Species;
use crate::pets::messages::{Message, message};
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, PetId, Sender, Uuid};

pub const ADMIN: &str = "freeminecraftmodels.admin";
pub const PETS: &str = "freeminecraftmodels.pets";
pub const PETS_ADMIN: &str = "freeminecraftmodels.pets.admin";
pub const PETS_GIVE: &str = "freeminecraftmodels.pets.give";
pub const PETS_NAME: &str = "freeminecraftmodels.pets.name";
pub const PETS_GIFT: &str = "freeminecraftmodels.pets.gift";
pub const PETS_RIDE: &str = "freeminecraftmodels.pets.ride";
const SPECIES: &str = "freeminecraftmodels.pets.species.";
const MAX_OWNED: &str = "freeminecraftmodels.pets.maxowned.";
const MAX_EQUIPPED: &str = "freeminecraftmodels.pets.maxequipped.";

/// A permission for a host to register.
#[derive(Clone, Copy, Debug)]
pub struct Permission {
    pub node: &'static str,
    /// Whether everyone has it by default, or only operators.
    pub everyone: bool,
    pub description: &'static str,
}

/// The permissions with a fixed name. Those for species and limits need no registering.
pub const PERMISSIONS: &[Permission] = &[
    Permission { node: ADMIN, everyone: false, description: "Reload, inspect and profile pets" },
    Permission { node: PETS, everyone: true, description: "Tame and breed pets, and open the pet menu" },
    Permission { node: PETS_NAME, everyone: true, description: "Name pets" },
    Permission { node: PETS_GIFT, everyone: true, description: "Offer a pet to another player" },
    Permission { node: PETS_RIDE, everyone: true, description: "Saddle and ride pets" },
    Permission { node: PETS_ADMIN, everyone: false, description: "Use /fmm petadmin and /fmm petmigrate" },
    Permission { node: PETS_GIVE, everyone: false, description: "Use /fmm givepet" },
];

/// The server's limit, or a higher one from a permission that ends in a number. 0 is no limit.
fn limit(host: &mut dyn Host, player: Uuid, prefix: &str, base: usize) -> usize {
    let granted = host.permissions_under(player, prefix);
    let numbers = granted.iter().filter_map(|node| node.strip_prefix(prefix)?.parse().ok());
    numbers.chain([base]).map(|limit| if limit == 0 { usize::MAX } else { limit }).max().unwrap_or(base)
}

/// How many pets a player may own; `usize::MAX` is any number.
pub fn max_owned(host: &mut dyn Host, server: &Server, player: Uuid) -> usize {
    limit(host, player, MAX_OWNED, server.config().max_owned_pets)
}

/// The same for pets that are out.
pub fn max_out(host: &mut dyn Host, server: &Server, player: Uuid) -> usize {
    limit(host, player, MAX_EQUIPPED, server.config().max_equipped_pets)
}

/// Pets of missing species take no room.
pub fn count_out(server: &Server, registry: &Registry, player: Uuid) -> usize {
    registry.count_out(player, |species| server.content().species_index(species).is_some())
}

pub fn check_species(host: &mut dyn Host, player: Uuid, species: &Species) -> Result<(), Message> {
    if host.is_denied(player, &format!("{SPECIES}{}", species.id)) {
        return Err(message!(SpeciesDenied, species = species.name));
    }
    Ok(())
}

/// Whether a player may get one more pet of a species by their own doing.
pub fn check_gain(
    host: &mut dyn Host,
    server: &Server,
    registry: &Registry,
    player: Uuid,
    species: &Species,
) -> Result<(), Message> {
    if !registry.is_loaded(player) {
        return Err(message!(PetsDelayed));
    }
    if !host.has_permission(Sender::Player(player), PETS) {
        return Err(message!(TamingDenied));
    }
    check_species(host, player, species)?;
    let limit = max_owned(host, server, player);
    if registry.count_owned(player) >= limit {
        return Err(message!(TooManyOwned, limit = limit));
    }
    if registry.journal().is_full() { Err(message!(StorageBusy)) } else { Ok(()) }
}

/// Whether a player may have one more pet out; otherwise their limit.
pub fn check_room(host: &mut dyn Host, server: &Server, registry: &Registry, player: Uuid) -> Result<(), usize> {
    let limit = max_out(host, server, player);
    if count_out(server, registry, player) < limit { Ok(()) } else { Err(limit) }
}

/// The pets that a player has out and may not: those of a denied species, and the newest of too many.
pub fn barred_pets(host: &mut dyn Host, server: &Server, registry: &Registry, player: Uuid) -> Vec<PetId> {
    let mut denied = registry.species_out(player);
    if denied.is_empty() {
        return Vec::new();
    }
    denied.retain(|species| host.is_denied(player, &format!("{SPECIES}{species}")));
    let mut room = max_out(host, server, player);
    if denied.is_empty() && count_out(server, registry, player) <= room {
        return Vec::new();
    }
    let records = registry.oldest_first(player).filter(|&id| !registry.is_placed(id)).filter_map(|id| registry.get(id));
    let mut barred = Vec::new();
    for record in records.filter(|record| record.out && server.species_of(record).is_some()) {
        if room == 0 || denied.contains(&record.species) {
            barred.push(record.id);
        } else {
            room -= 1;
        }
    }
    barred
}
