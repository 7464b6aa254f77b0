//! Telling the console, and whoever asked, what the store has done.

use petmind_model::record::DAY;

use crate::pets::messages::{Message, message};
use crate::pets::server::Server;
use crate::pets::sessions::IMPORT_RECEIPT;
use crate::pets::storage::{Gift, GiftEdit, Keeper, PetRow, RESTORE_DAYS, Reply, Who};
use crate::world::{Host, Level, PetId};

pub fn report(host: &mut dyn Host, server: &Server, reply: &Reply) {
    let (asker, answers) = match reply {
        Reply::Given { gift, keeper, earlier, asker } => (*asker, vec![given(host, server, gift, keeper, *earlier)]),
        Reply::Listed { asker: None, .. } => return,
        Reply::Listed { who, rows, asker } => (*asker, listing(server, who, rows)),
        Reply::Amended { who, restore, matches, changed, asker, .. } => {
            for pet in changed {
                let verb = if *restore { "Restored" } else { "Removed" };
                host.log(Level::Info, &format!("{verb} pet {} of {}.", pet.0, who.name));
            }
            let answer = match changed.len() {
                0 if *matches > 1 => message!(SeveralPets, count = *matches),
                0 => message!(NoSuchPet, player = who.name),
                count if *restore => message!(Restored, count = count, player = who.name),
                count => message!(Removed, count = count, player = who.name, days = RESTORE_DAYS),
            };
            (*asker, vec![answer])
        }
        Reply::BackedUp { file, asker } => {
            host.log(Level::Info, &format!("Backed up the pets to {file}."));
            (*asker, vec![message!(BackedUp, file = file)])
        }
        Reply::Copied { target, total, written, asker } => {
            (Some(*asker), vec![message!(Copied, target = target, total = *total, written = *written)])
        }
        Reply::Pets { .. } | Reply::Busy { .. } | Reply::Refused { .. } | Reply::Wild(_) | Reply::Beat { .. } => return,
    };
    if let Some(asker) = asker {
        answers.into_iter().for_each(|answer| server.reply(host, asker, answer));
    }
}

fn given(host: &mut dyn Host, server: &Server, gift: &Gift, keeper: &Keeper, earlier: Option<PetId>) -> Message {
    let (id, player, pet) = (gift.pet.id.0.to_string(), &gift.to.name, server.name_of(&gift.pet));
    match gift.edit() {
        Some(_) if earlier.is_some() => return message!(NotEdited, pet = pet),
        Some((GiftEdit::Rename, _)) => return message!(Renamed, player = player, pet = pet),
        Some((GiftEdit::Move, from)) => {
            host.log(Level::Info, &format!("Moved pet {id} from {from} to {keeper}."));
            return match keeper {
                Keeper::Player(_) => message!(Moved, pet = pet, player = player),
                _ => message!(MovedByName, pet = pet, player = player),
            };
        }
        None => {}
    }
    let receipt = gift.receipt.as_deref().unwrap_or_default();
    let order = receipt.strip_prefix("order:");
    if let Some(earlier) = earlier {
        return message!(GivenBefore, order = order.unwrap_or(receipt), id = earlier.0.to_string());
    }
    if !receipt.starts_with(IMPORT_RECEIPT) {
        let order = order.map(|order| format!(" for order {order}")).unwrap_or_default();
        host.log(Level::Info, &format!("Saved pet {id} ({}) for {player}{order}.", gift.pet.species));
    }
    match keeper {
        Keeper::Player(_) => message!(Given, pet = pet, player = player, id = id),
        _ => message!(GivenByName, pet = pet, player = player, id = id),
    }
}

fn listing(server: &Server, who: &Who, rows: &[PetRow]) -> Vec<Message> {
    let count = rows.iter().filter(|row| row.removed_at.is_none()).count();
    let mut rows: Vec<_> = rows.iter().map(|row| (row, row.record().ok())).collect();
    rows.sort_by_key(|(row, record)| (row.removed_at, record.as_ref().map(|record| record.since)));
    let lines = rows.into_iter().filter_map(|(row, record)| {
        let id = row.id.0.to_string()[..8].to_owned();
        let Some(record) = record else { return Some(message!(UnreadableLine, id = id)) };
        let (pet, species, variant) = (server.name_of(&record), record.species, record.variant);
        let Some(removed_at) = row.removed_at else {
            return Some(message!(OwnedLine, id = id, pet = pet, species = species, variant = variant));
        };
        let days = removed_at.saturating_add(RESTORE_DAYS * DAY).checked_sub(server.now())?.div_ceil(DAY);
        Some(message!(RemovedLine, id = id, pet = pet, species = species, variant = variant, days = days))
    });
    [message!(OwnedHeader, player = who.name, count = count)].into_iter().chain(lines).collect()
}
