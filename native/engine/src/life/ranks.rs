//! Permissions, and the limits that depend on them.

use super::Life;
use super::messages::{Line, phrase};
use crate::content::Species;
use crate::world::{Host, Uuid};

pub(super) const ADMIN: &str = "freeminecraftmodels.admin";
pub(super) const PETS: &str = "freeminecraftmodels.pets";
pub(super) const PETS_ADMIN: &str = "freeminecraftmodels.pets.admin";
pub(super) const PETS_GIVE: &str = "freeminecraftmodels.pets.give";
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

pub(super) fn check_species(host: &mut dyn Host, player: Uuid, species: &Species) -> Result<(), Line> {
    if host.is_denied(player, &format!("{SPECIES}{}", species.id)) {
        return Err(phrase!(SpeciesDenied, species = species.name));
    }
    Ok(())
}

impl Life {
    /// Whether a player may get one more pet of a species by their own doing.
    pub(super) fn check_gain(&self, host: &mut dyn Host, player: Uuid, species: &Species) -> Result<(), Line> {
        let owner = self.owners.get(&player).filter(|owner| owner.is_loaded()).ok_or_else(|| phrase!(PetsDelayed))?;
        check_species(host, player, species)?;
        let limit = limit(host, player, MAX_OWNED, self.config.max_owned_pets);
        if owner.pets.len() >= limit {
            return Err(phrase!(TooManyOwned, limit = limit));
        }
        if self.journal.is_full() { Err(phrase!(StorageBusy)) } else { Ok(()) }
    }

    /// Whether a player may have one more pet out; otherwise their limit. Pets of missing species take no room.
    pub(super) fn check_room(&self, host: &mut dyn Host, player: Uuid) -> Result<(), usize> {
        let limit = limit(host, player, MAX_EQUIPPED, self.config.max_equipped_pets);
        let is_loaded = |species: &str| self.content().species_index(species).is_some();
        let out = self.owners.get(&player).map_or(0, |owner| owner.pets.count_out(is_loaded));
        if out < limit { Ok(()) } else { Err(limit) }
    }
}
