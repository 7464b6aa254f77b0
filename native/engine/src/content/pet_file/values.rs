//! Readers for the kinds of value that several parts of a pet file have.

use std::ops::RangeInclusive;

use crate::content::yaml::{Field, Section};
use crate::content::{Names, names};
use crate::world::Registry;

const MAX_TEXT_CHARS: usize = 256;

/// Trimmed text. A blank counts as absent.
pub(super) fn word<'a>(section: &Section<'a>, key: &str) -> Option<&'a str> {
    let field = section.get(key).filter(|field| !field.is_null())?;
    let text = field.text()?.trim();
    if text.chars().count() > MAX_TEXT_CHARS {
        field.expected(&format!("at most {MAX_TEXT_CHARS} characters long"), "Shorten it");
        return None;
    }
    Some(text).filter(|text| !text.is_empty())
}

/// A size or a speed, where the nearest allowed value is closer to what the author wanted than the default is.
pub(super) fn clamped(section: &Section, key: &str, default: f64, range: RangeInclusive<f64>) -> f64 {
    let Some((field, number)) = section.get(key).and_then(|field| field.number().map(|number| (field, number))) else {
        return default;
    };
    let (low, high) = range.into_inner();
    let allowed = number.clamp(low, high);
    if allowed != number {
        field.expected(
            &format!("at least {low} and at most {high}"),
            format!("It counts as {allowed} until you change it"),
        );
    }
    allowed
}

/// The name of something in the game.
pub(super) fn game_name(field: &Field, registry: Registry, names: &Names) -> Option<String> {
    let text = field.text()?;
    let name = names.resolve(registry, text).map(str::to_owned);
    if name.is_none() && !field.document().is_full() {
        let (what, example) = match registry {
            Registry::Biome => ("the name of a biome", "PLAINS"),
            Registry::Mob => ("the name of a mob", "ALLAY"),
            _ => ("the name of an item", "GLOW_BERRIES"),
        };
        let search = || names.nearest(registry, text).map(str::to_owned);
        let remedy = match field.document().suggest(what, text, search) {
            Some(near) if near.contains(':') => format!("Did you mean '{near}'?"),
            Some(near) => format!("Did you mean '{}'?", near.to_uppercase()),
            None if text.contains(',') => format!("Write a list in brackets: [{}]", text.trim()),
            None => format!("Use the game's own name for it, such as {example}"),
        };
        field.expected(what, remedy);
    }
    name
}

/// A list of such names, without the unknown ones.
pub(super) fn game_names(section: &Section, key: &str, registry: Registry, names: &Names) -> Vec<String> {
    section.items(key).iter().filter_map(|item| game_name(item, registry, names)).collect()
}

/// An unknown biome stays in the list and matches nothing: an empty list would allow every biome.
pub(super) fn biomes(section: &Section, names: &Names) -> Vec<String> {
    let name = |item: &Field| game_name(item, Registry::Biome, names).or_else(|| item.scalar().map(names::key));
    section.items("biomes").iter().filter_map(name).collect()
}

/// Notes a key that is valid in FreeMinecraftModels and does nothing here.
pub(super) fn note_unused(section: &Section, key: &str) {
    if let Some(field) = section.obsolete(key) {
        field.document().report(field.at_key(format!("PetMind does not use '{}'", field.path())).note());
    }
}
