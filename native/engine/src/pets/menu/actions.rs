//! What a click on a pet in the menu does.

use super::release::release;
use crate::pets::bodies::{Bodies, drop_saddle};
use crate::pets::messages::{Message, message};
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, find_player};
use crate::pets::{passport, ranks};
use crate::world::{Host, MenuClick, Milestone, PetId, Uuid};

pub enum MenuAction {
    Toggle(PetId),
    ShowPassport(PetId),
    /// With the click that is to be repeated.
    AskToRelease(PetId, MenuClick),
    Release(PetId),
}

impl MenuAction {
    pub fn run(
        self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        owners: &Owners,
        player: Uuid,
    ) {
        let (Self::Toggle(id) | Self::ShowPassport(id) | Self::AskToRelease(id, _) | Self::Release(id)) = self;
        let Some(pet) = registry.get(id).map(|record| server.name_of(record)) else { return };
        let answer = match self {
            Self::Toggle(_) => toggle_out(host, server, registry, bodies, owners, player, id).err(),
            Self::ShowPassport(_) => passport::show(host, server, registry, player, id).err(),
            Self::AskToRelease(_, MenuClick::Plain) => Some(message!(ConfirmPick, pet = pet)),
            Self::AskToRelease(..) => Some(message!(ConfirmRelease, pet = pet)),
            Self::Release(_) if registry.report(host, id, Milestone::Release { player }) => {
                Some(message!(ReleaseRefused, pet = pet))
            }
            Self::Release(_) if !drop_saddle(host, registry, id, None) => Some(message!(SaddleStuck, pet = pet)),
            Self::Release(_) => {
                release(host, server, registry, bodies, id);
                Some(message!(Released, pet = pet))
            }
        };
        if let Some(answer) = answer {
            server.tell(host, player, answer);
        }
    }
}

fn toggle_out(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    owners: &Owners,
    player: Uuid,
    id: PetId,
) -> Result<(), Message> {
    let Some(record) = registry.get(id) else { return Ok(()) };
    let pet = server.name_of(record);
    let found = server.species_of(record).ok_or_else(|| message!(Unavailable, pet = pet))?;
    if !record.out {
        ranks::check_species(host, player, &found.species)?;
        ranks::check_room(host, server, registry, player).map_err(|limit| message!(TooManyOut, limit = limit))?;
    } else if bodies.body_of(id).is_some() || record.stay.is_none() || owners.is_hidden(player) {
        bodies.put_away(host, server, registry, id);
        return Ok(());
    }
    bodies.call(server, registry, id);
    if owners.is_hidden(player) || find_player(host, player).is_some_and(|it| server.is_disabled(it.location.world)) {
        return Err(message!(NotHere, pet = pet));
    }
    Ok(())
}
