//! Pets' names.

use once_cell::sync::Lazy;
use regex::Regex;

use super::click::{PetClick, use_up};
use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::ranks;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::settings::AddedConfig;
use crate::world::{Host, Item, Milestone, Text};

/// The most characters in a pet's name.
pub const NAME_LIMIT: usize = 32;

/// What turns the rest of a line around, or breaks it.
static LAYOUT: Lazy<Regex> = Lazy::new(|| class(r"[\p{Bidi_Control}\p{Zl}\p{Zp}]"));
/// What takes no room. These stay in a name, since emoji and several scripts are joined with them.
static ZERO_WIDTH: Lazy<Regex> = Lazy::new(|| class(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]"));
/// What shows by itself: no space, no mark that needs a letter, and not the empty Braille cell.
static INK: Lazy<Regex> = Lazy::new(|| class(r"[^\s\p{M}\u{2800}]"));

fn class(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a fixed pattern")
}

/// A name as it is shown and stored: on one line, with no codes that a client would obey. It is empty when nothing in it
/// can be seen.
pub fn tidy_name(name: &str) -> String {
    let name = LAYOUT.replace_all(&Text::plain(name).to_string(), "").trim().to_owned();
    if INK.is_match(&ZERO_WIDTH.replace_all(&name, "")) { name } else { String::new() }
}

/// The tidied name, if anyone may give it.
pub fn checked_name(name: &str) -> Result<String, Message> {
    let name = tidy_name(name);
    match name.chars().count() {
        0 => Err(message!(NameInvisible)),
        1..=NAME_LIMIT => Ok(name),
        _ => Err(message!(NameTooLong, limit = NAME_LIMIT)),
    }
}

/// Whether the server's own rules let a player give a name.
pub fn is_allowed(rules: &AddedConfig, name: &str) -> bool {
    let seen = ZERO_WIDTH.replace_all(name, "").to_lowercase();
    !rules.blocked_words.iter().any(|word| seen.contains(word))
        && rules.name_pattern.as_ref().is_none_or(|pattern| pattern.is_match(name))
}

/// What is kept of a name from FreeMinecraftModels, which has colour codes and no limit.
pub fn imported_name(server: &Server, name: &str) -> Option<String> {
    let name: String = tidy_name(&Text::with_codes(name).to_string()).chars().take(NAME_LIMIT).collect();
    Some(name).filter(|name| !name.is_empty() && is_allowed(server.added_config(), name))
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
    if host.is_denied(click.player, ranks::PETS_NAME) {
        return Err(message!(NamingDenied));
    }
    let name = checked_name(name)?;
    if !is_allowed(server.added_config(), &name) {
        return Err(message!(NameRefused));
    }
    let same = registry.get(click.pet).is_some_and(|record| record.name.as_ref() == Some(&name));
    if !same && registry.report(host, click.pet, Milestone::Naming { player: click.player, name: &name }) {
        return Err(message!(NameRefused));
    }
    if same || !use_up(host, click.player, tag) {
        return Ok(());
    }
    bodies.rename(host, server, registry, click.pet, Some(name.clone()));
    server.tell(host, click.player, message!(Named, pet = name));
    Ok(())
}
