//! Deciding which of the names that a walk has met are worth a note, and wording it.

use std::collections::BTreeSet;

use super::File;
use super::classes::{CONTEXT, Classes, ENTITY, SETTINGS, is_plain_table};
use super::facts::{Miss, Place, Uses};
use crate::content::tree::Origins;
use crate::content::{Diagnostic, ModuleInfo, Setting, nearest};
use crate::world::Host;

/// The most notes about members for one module, and the most texts of one module that are looked up as sounds.
const MAX_NOTES: usize = 20;
const MAX_SOUNDS: usize = 100;
/// The most searches for a similar sound in one load. Each goes through all of the game's.
const MAX_SOUND_SEARCHES: usize = 50;
/// A class with no more members than this has them all listed.
const FEW: usize = 12;

fn note(files: &[File<'_>], place: Place, name: &str, message: String) -> Diagnostic {
    let source = files[place.file].source;
    let note = Diagnostic::warning(source, Some(place.line as u32), message).mistake();
    let line = source.text.lines().nth(place.line.saturating_sub(1)).unwrap_or_default();
    let stands_alone = |&(at, _): &(usize, &str)| {
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        line[..at].ends_with(['.', ':', '\'', '"']) && !line[at + name.len()..].starts_with(in_word)
    };
    match line.match_indices(name).find(stands_alone) {
        Some((at, _)) => note.marking(line[..at].chars().count(), name.chars().count()),
        None => note,
    }
}

/// The notes about members, each with the name that it is about.
pub fn members(classes: &Classes, uses: &Uses<'_>, files: &[File<'_>], fuel: &mut usize) -> Vec<(String, Diagnostic)> {
    let (mut seen, mut notes) = (BTreeSet::new(), Vec::new());
    for miss @ &Miss { class, name, place, .. } in &uses.misses {
        if notes.len() == MAX_NOTES || *fuel == 0 {
            break;
        }
        if !seen.insert((place, class, name)) {
            continue;
        }
        let known: Vec<_> = if class == SETTINGS { uses.settings.clone() } else { classes.names(class).collect() };
        *fuel = fuel.saturating_sub(4 * known.len());
        let Some(remedy) = remedy(classes, uses, miss, &known) else { continue };
        let message = match class {
            SETTINGS => format!("the module has no setting '{name}'"),
            ENTITY => format!("an entity has no member '{name}'"),
            _ => format!("{class} has no member '{name}'"),
        };
        *fuel = fuel.saturating_sub(files[place.file].source.text.len() / 64);
        notes.push((name.to_owned(), note(files, place, name, message).remedy(remedy)));
    }
    notes
}

/// A module that sets `wild` or `pets` to false and never reads it counts on `rules: LATEST` to leave it out.
pub fn unread_switch(uses: &Uses<'_>, files: &[File<'_>], info: &ModuleInfo) -> Option<Diagnostic> {
    let is_read = |name: &str| {
        let indexed = format!("settings.{name}");
        uses.settings_read.contains(name) || files.iter().any(|file| file.source.text.contains(&indexed))
    };
    let is_off = |name: &str| info.settings.get(name) == Some(&Setting::Boolean(false));
    let name = ["wild", "pets"].into_iter().find(|name| is_off(name) && !is_read(name))?;
    let (source, declaration) = (files[0].source, format!("{name}=false"));
    let line = source.text.lines().position(|line| line.replace(' ', "").contains(&declaration));
    let message = format!("this looks written for 'rules: LATEST': nothing reads its setting '{name}', which is false");
    let note = Diagnostic::warning(source, line.map(|line| line as u32 + 1), message).note();
    Some(note.remedy("Set 'rules: LATEST' in config.yml, or have the module check the setting"))
}

/// `None` when the code may well be right.
fn remedy(classes: &Classes, uses: &Uses<'_>, miss: &Miss<'_>, known: &[&str]) -> Option<String> {
    let &Miss { class, name, function, .. } = miss;
    if uses.assigned.contains(name) {
        return None;
    }
    // Any short name is near a coordinate's.
    let similar = nearest(name, known.iter().copied().filter(|it| it.len() > 1 || it.eq_ignore_ascii_case(name)));
    if let Some(similar) = similar {
        return Some(format!("Did you mean '{similar}'?"));
    }
    if uses.open.contains(class) || uses.requires_unknown {
        return None;
    }
    if let Some(path) = classes.path_to(name).filter(|_| [CONTEXT, "c.pet", "c.actuator"].contains(&class)) {
        return Some(format!("Did you mean '{path}'?"));
    }
    let may_be_meant = uses.tested.contains(&(class, name))
        || (class == ENTITY && uses.versatile.contains(&function))
        || (is_plain_table(class) && !uses.called.contains(&(class, name)));
    (!may_be_meant).then(|| match class {
        SETTINGS => "Declare it in the module's settings".to_owned(),
        _ if known.len() <= FEW => format!("Use one of: {}", known.join(", ")),
        _ => "Look up its members in the Lua reference".to_owned(),
    })
}

/// The texts that may be the keys of the game's sounds, each with whether it is seen to be played, and its note.
#[derive(Default)]
pub struct Sounds(Vec<(String, bool, Diagnostic)>);

impl Sounds {
    /// A key may reach `play_sound` through a setting or a list, so every text with a dot is a candidate.
    pub fn add(&mut self, uses: &Uses<'_>, files: &[File<'_>]) {
        let played = uses.sounds.iter().map(|sound| (sound, true));
        let others = uses.dotted.iter().filter(|_| uses.plays_sounds).map(|sound| (sound, false));
        let mut seen = BTreeSet::new();
        for (&(text, place), is_played) in played.chain(others).filter(|(it, _)| seen.insert(**it)).take(MAX_SOUNDS) {
            let key = text.to_ascii_lowercase();
            let key = key.strip_prefix("minecraft:").unwrap_or(&key);
            if !key.contains(':') {
                let note = note(files, place, text, format!("the game has no sound '{text}'"));
                self.0.push((key.to_owned(), is_played, note));
            }
        }
    }

    /// Points the notes about a tree's module at the files that it was made from.
    pub fn relocate(&mut self, origins: &Origins) {
        self.0.iter_mut().for_each(|(.., note)| origins.relocate(std::slice::from_mut(note)));
    }

    /// The host is asked only when there is something to look up.
    pub fn notes(self, host: &mut dyn Host) -> Vec<Diagnostic> {
        let known = BTreeSet::from_iter(if self.0.is_empty() { Vec::new() } else { host.sounds() });
        // A module may finish a key with `..`, but hardly in the middle of a word.
        let begins_a_key = |text: &String| {
            let rest = known.range(text.clone()..).next().and_then(|key| key.strip_prefix(text));
            rest.is_some_and(|rest| !rest.starts_with(char::is_alphabetic) || !text.ends_with(char::is_alphabetic))
        };
        let unknown = self.0.into_iter().filter(|(key, is_played, _)| match is_played {
            true => !known.is_empty() && !known.contains(key),
            false => !begins_a_key(key) && !key.contains('%'),
        });
        let notes = unknown.enumerate().filter_map(|(searches, (key, is_played, note))| {
            let search = || {
                // Bukkit's names have underscores for dots.
                let same = |known: &&str| known.len() == key.len() && known.replace('.', "_") == key;
                let all = || known.iter().map(String::as_str);
                all().find(same).or_else(|| nearest(&key, all()))
            };
            match (searches < MAX_SOUND_SEARCHES).then(search).flatten() {
                Some(similar) => Some(note.remedy(format!("Did you mean '{similar}'?"))),
                None => is_played
                    .then(|| note.remedy("Write a resource pack's sound with its namespace, as in 'pack:bark'")),
            }
        });
        notes.collect()
    }
}
