//! Permissions, and the limits that depend on them.

use crate::content::Species;
use crate::pets::messages::{Message, message};
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, Uuid};

pub const ADMIN: &str = "freeminecraftmodels.admin";
pub const PETS: &str = "freeminecraftmodels.pets";
pub const PETS_ADMIN: &str = "freeminecraftmodels.pets.admin";
pub const PETS_GIVE: &str = "freeminecraftmodels.pets.give";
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
    Permission { node: PETS, everyone: true, description: "Open the pet menu" },
    Permission { node: PETS_ADMIN, everyone: false, description: "Use /fmm petadmin and /fmm petmigrate" },
    Permission { node: PETS_GIVE, everyone: false, description: "Use /fmm givepet" },
];

/// The server's limit, or a higher one from a permission that ends in a number. 0 is no limit.
fn limit(host: &mut dyn Host, player: Uuid, prefix: &str, base: usize) -> usize {
    let granted = host.permissions_under(player, prefix);
    let numbers = granted.iter().filter_map(|node| node.strip_prefix(prefix)?.parse().ok());
    numbers.chain([base]).map(|limit| if limit == 0 { usize::MAX } else { limit }).max().unwrap_or(base)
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
    check_species(host, player, species)?;
    let limit = limit(host, player, MAX_OWNED, server.config().max_owned_pets);
    if registry.count_owned(player) >= limit {
        return Err(message!(TooManyOwned, limit = limit));
    }
    if registry.journal().is_full() { Err(message!(StorageBusy)) } else { Ok(()) }
}

/// Whether a player may have one more pet out; otherwise their limit. Pets of missing species take no room.
pub fn check_room(host: &mut dyn Host, server: &Server, registry: &Registry, player: Uuid) -> Result<(), usize> {
    let limit = limit(host, player, MAX_EQUIPPED, server.config().max_equipped_pets);
    let out = registry.count_out(player, |species| server.content().species_index(species).is_some());
    if out < limit { Ok(()) } else { Err(limit) }
}
