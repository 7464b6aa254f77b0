//! The commands that change whose a pet is, or what it is called.

use petmind_model::record::PetRecord;

use super::authors::pet_in_sight;
use super::invocation::{CommandResult, Invocation};
use super::stored::{check_reachable, choice, who};
use crate::pets::bodies::Bodies;
use crate::pets::care::naming::checked_name;
use crate::pets::messages::message;
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, find_player};
use crate::pets::storage::Journal;
use crate::pets::transfers::{Change, Edit, Edits, Offers};

pub fn transfer(call: &mut Invocation<'_>, journal: &mut Journal, owners: &Owners, edits: &mut Edits) -> CommandResult {
    let (from, to) = (who(call.host, owners, call.args[0])?, who(call.host, owners, call.args[1])?);
    if from.id.is_some() && from.id == to.id {
        return Err(message!(GiftToSelf));
    }
    check_reachable(journal)?;
    edits.start(journal, from, Edit { choice: choice(call.args[2]), change: Change::MoveTo(to), asker: call.sender });
    Ok(())
}

/// The server's blocked words and pattern are for players.
pub fn rename(call: &mut Invocation<'_>, journal: &mut Journal, owners: &Owners, edits: &mut Edits) -> CommandResult {
    let owner = who(call.host, owners, call.args[0])?;
    let name = (call.args.len() > 2).then(|| checked_name(&call.args[2..].join(" "))).transpose()?;
    check_reachable(journal)?;
    edits.start(journal, owner, Edit { choice: choice(call.args[1]), change: Change::Name(name), asker: call.sender });
    Ok(())
}

pub fn gift(
    call: &mut Invocation<'_>,
    server: &Server,
    registry: &Registry,
    bodies: &Bodies,
    owners: &Owners,
    offers: &mut Offers,
) -> CommandResult {
    let giver = call.player()?;
    let to = owners.named(call.args[0]).filter(|&to| find_player(call.host, to).is_some_and(|it| !it.vanished));
    let to = to.ok_or_else(|| message!(NotOnline, player = call.args[0]))?;
    let wanted = call.args[1..].join(" ").to_lowercase();
    let in_sight = pet_in_sight(call.host, bodies, &giver).map(|(_, id)| id);
    let mut pets: Vec<&PetRecord> = registry.oldest_first(giver.id).filter_map(|id| registry.get(id)).collect();
    if !wanted.is_empty() {
        pets.retain(|pet| server.name_of(pet).to_string().to_lowercase() == wanted || pet.species == wanted);
    }
    let record = match pets[..] {
        [only] => only,
        _ => pets.iter().find(|pet| Some(pet.id) == in_sight).ok_or_else(|| message!(WhichPet))?,
    };
    if server.species_of(record).is_none() {
        return Err(message!(Unavailable, pet = server.name_of(record)));
    }
    offers.make(call.host, server, owners, record, to)
}
