//! The settings in FreeMinecraftModels' own `pets.yml` that `config.yml` has too.

use std::path::Path;

use super::{AddedConfig, Config, DEFAULT_CONFIG, files};
use crate::content::yaml::Document;
use crate::content::{Diagnostic, Source};

const FILE: &str = "pets.yml";

/// Gives a setting as it is written.
type Show = fn(&Config, &AddedConfig) -> String;

const SHARED: [(&str, Show); 16] = [
    ("mode", |config, _| config.mode.name().to_owned()),
    ("maxEquippedPets", |config, _| config.max_equipped_pets.to_string()),
    ("maxOwnedPets", |config, _| config.max_owned_pets.to_string()),
    ("wildPetsCanSting", |config, _| config.wild_pets_can_sting.to_string()),
    ("petsInvulnerableToPlayers", |config, _| config.pets_invulnerable_to_players.to_string()),
    ("petsDiePermanently", |config, _| config.pets_die_permanently.to_string()),
    ("babiesGrowUp", |config, _| config.babies_grow_up.to_string()),
    ("wildSpawnIntervalTicks", |config, _| config.wild_spawn_interval_ticks.to_string()),
    ("wildSpawnChunkChance", |config, _| config.wild_spawn_chunk_chance.to_string()),
    ("wildPetCapPerPlayer", |config, _| config.wild_pet_cap_per_player.to_string()),
    ("wildAbundance", |_, added| added.wild_abundance.to_string()),
    ("regenSeconds", |_, added| added.health.regen_seconds.to_string()),
    ("feedingHeals", |_, added| added.health.feeding_heals.to_string()),
    ("showHealthBar", |_, added| added.health.show_bar.to_string()),
    ("healthBarSeconds", |_, added| added.health.bar_seconds.to_string()),
    ("healthBarSeparator", |_, added| quoted(&added.health.bar_separator)),
];

/// A setting that the two files disagree on.
pub struct Difference {
    pub key: &'static str,
    pub theirs: String,
    pub ours: String,
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Where the `pets.yml` in a content folder differs from our settings, and what cannot be used of it.
pub fn differences(folder: &Path, config: &Config, added: &AddedConfig) -> (Vec<Difference>, Vec<Diagnostic>) {
    let source = files::read_or(folder, FILE, "", false);
    let document = match source.as_ref().map_err(Clone::clone).and_then(Document::parse) {
        Ok(document) => document,
        Err(finding) => return (Vec::new(), vec![finding]),
    };
    let top = document.root().section();
    let difference = |(key, show): (&'static str, Show)| {
        let field = top.get(key)?;
        let line = Source::new(FILE, format!("{key}: {}", quoted(field.text()?)));
        let theirs = Config::parse_all(&line).ok().filter(|(.., warnings)| warnings.is_empty());
        if theirs.is_none() {
            field.warn(format!("PetMind cannot use this value of '{key}'"), "Set that key in config.yml by hand");
        }
        let (theirs, ours) = (theirs.map(|(config, added, _)| show(&config, &added))?, show(config, added));
        (theirs != ours).then_some(Difference { key, theirs, ours })
    };
    (SHARED.into_iter().filter_map(difference).collect(), document.diagnostics())
}

/// Writes their values into `config.yml`, if it then reads as it should.
pub fn adopt(data_folder: &Path, differences: &[Difference]) -> Result<(), Diagnostic> {
    let old = files::read_or(data_folder, "config.yml", DEFAULT_CONFIG, false)?;
    let (config, added, warnings) = Config::parse_all(&old)?;
    let text = differences.iter().fold(old.text.clone(), |text, it| files::with_key(&text, it.key, &it.theirs));
    let is_right = |(new, new_added, new_warnings): (Config, AddedConfig, Vec<Diagnostic>)| {
        let wanted = |key, show: Show| {
            differences.iter().find(|it| it.key == key).map_or_else(|| show(&config, &added), |it| it.theirs.clone())
        };
        new_warnings.len() <= warnings.len()
            && SHARED.iter().all(|&(key, show)| show(&new, &new_added) == wanted(key, show))
    };
    if !Config::parse_all(&Source::new("config.yml", text.as_str())).is_ok_and(is_right) {
        return Err(Diagnostic::about("config.yml", "the keys have to be set by hand in this layout"));
    }
    files::replace(&data_folder.join("config.yml"), &text)
        .map_err(|cause| Diagnostic::about("config.yml", format!("the file cannot be written: {cause}")))
}
