//! `/fmm passport`.

use super::authors::pet_in_sight;
use super::invocation::{CommandResult, Invocation};
use crate::pets::bodies::Bodies;
use crate::pets::messages::message;
use crate::pets::passport;
use crate::pets::registry::Registry;
use crate::pets::server::Server;

/// Of the player's pet with that name or species, or else of anyone's pet that they look at.
pub fn show(call: &mut Invocation<'_>, server: &Server, registry: &Registry, bodies: &Bodies) -> CommandResult {
    let (player, wanted) = (call.player()?, call.args.join(" ").to_lowercase());
    let in_sight = pet_in_sight(call.host, bodies, &player).map(|(_, id)| id);
    let own = registry.oldest_first(player.id).filter_map(|id| registry.get(id));
    let fits = own.filter(|it| {
        wanted.is_empty() || it.species == wanted || server.name_of(it).to_string().to_lowercase() == wanted
    });
    let fits: Vec<_> = fits.map(|record| record.id).collect();
    let only = fits.first().copied().filter(|_| fits.len() == 1);
    let id = in_sight.filter(|id| wanted.is_empty() || fits.contains(id)).or(only);
    passport::show(call.host, server, registry, player.id, id.ok_or_else(|| message!(WhichPassport))?)
}
