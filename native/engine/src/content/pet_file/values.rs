//! Readers for the kinds of value that several parts of a pet file have.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Surroundings;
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
/// One of another namespace is not checked, since a file may be written for several world generators.
pub(super) fn biomes(section: &Section, surroundings: &Surroundings) -> Vec<String> {
    let name = |item: &Field| {
        let key = item.scalar().map(names::key);
        key.clone()
            .filter(|key| key.contains(':'))
            .or_else(|| game_name(item, Registry::Biome, surroundings.names))
            .or(key)
    };
    let mut biomes: Vec<_> = section.items("biomes").iter().filter_map(name).collect();
    if surroundings.rules.is_latest() && !biomes.is_empty() {
        let listed: BTreeSet<_> = biomes.iter().map(String::as_str).collect();
        let alike = |biome: &&str| surroundings.names.plain_biome_of(biome).is_some_and(|it| listed.contains(it));
        let equivalents: Vec<_> = surroundings.names.all(Registry::Biome).filter(alike).map(str::to_owned).collect();
        biomes.extend(equivalents);
    }
    biomes
}

/// A section that turns something on by being there, even with no keys. Without it, that is on only `anyway`.
pub(super) fn switched_on<'a>(parent: &Section<'a>, key: &str, anyway: bool) -> Option<Section<'a>> {
    let present = parent.get(key).is_some_and(|field| field.is_map() || field.is_null());
    Some(parent.section_or_empty(key)).filter(|_| present || anyway)
}

/// Notes a key that is valid in FreeMinecraftModels and does nothing here.
pub(super) fn note_unused(section: &Section, key: &str) {
    if let Some(field) = section.obsolete(key) {
        field.document().report(field.at_key(format!("PetMind does not use '{}'", field.path())).note());
    }
}
