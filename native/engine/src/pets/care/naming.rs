//! Pets' names.

use super::click::{PetClick, use_up};
use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, Item, Text};

/// The most characters in a pet's name.
pub const NAME_LIMIT: usize = 32;

/// A name as it is shown and stored: on one line, with no codes that a client would obey.
pub fn tidy_name(name: &str) -> String {
    Text::plain(name).to_string().trim().to_owned()
}

pub(super) fn use_tag(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    click: &PetClick,
    tag: &Item,
    name: &str,
) -> Result<(), Message> {
    let name = tidy_name(name);
    if name.chars().count() > NAME_LIMIT {
        return Err(message!(NameTooLong, limit = NAME_LIMIT));
    }
    let same = registry.get(click.pet).is_some_and(|record| record.name.as_ref() == Some(&name));
    if name.is_empty() || same || !use_up(host, click.player, tag) {
        return Ok(());
    }
    bodies.show_name(host, click.pet, &name);
    server.tell(host, click.player, message!(Named, pet = name));
    bodies.change(server, registry, click.pet, |record| record.name = Some(name));
    Ok(())
}
