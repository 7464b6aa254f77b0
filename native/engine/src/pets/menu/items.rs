//! What the slots of the menu show.

use petmind_model::record::PetRecord;

use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::server::Server;
use crate::world::MenuItem;

pub fn button(server: &Server, slot: u8, kind: &str, name: &Message) -> MenuItem {
    MenuItem { slot, kind: kind.to_owned(), name: server.text(name), lore: Vec::new(), glint: false }
}

pub fn pet(server: &Server, bodies: &Bodies, slot: u8, record: &PetRecord, releasing: bool) -> MenuItem {
    let found = server.species_of(record);
    let mut lore = Vec::new();
    if let Some(found) = found.as_ref().filter(|_| record.name.is_some()) {
        lore.push(message!(MenuSpecies, species = found.variant().name));
    }
    lore.extend(record.baby.then(|| message!(MenuBaby)));
    lore.push(match (record.out, &record.stay, bodies.body_of(record.id)) {
        _ if found.is_none() => message!(MenuUnavailable),
        (false, ..) => message!(MenuAway),
        (true, _, None) if let Some(wait) = bodies.wait_of(record.id) => wait.in_menu(),
        (true, None, _) => message!(MenuOut),
        (true, Some(_), Some(_)) => message!(MenuStaying),
        (true, Some(_), None) => message!(MenuFarAway),
    });
    lore.push(if releasing { message!(MenuConfirm) } else { message!(MenuRelease) });
    let name = server.name_of(record);
    MenuItem {
        slot,
        glint: record.out && found.is_some(),
        kind: found.map_or("barrier".to_owned(), |found| found.species.icon.clone()),
        name: bodies.body_of(record.id).and_then(|body| bodies.minds().labelled(body, &name)).unwrap_or(name),
        lore: lore.iter().map(|message| server.text(message)).filter(|text| !text.0.is_empty()).collect(),
    }
}
