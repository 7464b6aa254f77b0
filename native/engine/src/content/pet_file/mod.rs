//! Reads a `*.pet.yml` file. A bad value is a warning and takes its default; the species still loads.

mod added;
mod behaviors;
mod extension;
mod lineup;
mod riding;
mod values;
mod variants;
mod wild;

pub(super) use extension::Extension;
pub(super) use lineup::{Room, size};
pub use variants::MAX_VARIANTS;

use self::values::{clamped, game_name, game_names, word};
use super::library::Library;
use super::yaml::{Document, Field, Section, Value};
use super::{AddedSpecies, Follow, Hover, Locomotion, Names, RuleSet, Species, Variant};
use crate::content::bodies;
use crate::world::{Registry, Text};

/// The longest species id or variant model, in characters. Both are stored with each pet.
pub const MAX_ID_CHARS: usize = 64;

const MAX_DISTANCE: f64 = 1024.0;
const MAX_TIME: f64 = 1_000_000.0;

const LOCOMOTIONS: [(&str, Locomotion); 5] = [
    ("FLYING", Locomotion::Flying),
    ("GROUNDED", Locomotion::Grounded),
    ("AQUATIC", Locomotion::Aquatic),
    ("AMPHIBIOUS", Locomotion::Amphibious),
    ("STATIONARY", Locomotion::Stationary),
];

/// Keys that FreeMinecraftModels reads and we do not.
const UNUSED_KEYS: [&str; 2] = ["centerOnBody", "orientation"];

/// Sections from before there were modules, and the module that does the job of each.
const RETIRED_SECTIONS: [(&str, &str); 6] = [
    ("campfire", "campfire"),
    ("rainBloom", "rain_bloom"),
    ("glow", "night_glow"),
    ("sting", "sting"),
    ("dayPerch", "day_perch"),
    ("drizzle", "crop_drizzle"),
];

/// What a pet file is checked against.
pub(super) struct Surroundings<'a> {
    pub library: &'a Library,
    pub names: &'a Names,
    /// Species ids, in lower case.
    pub disabled: &'a [String],
    pub rules: RuleSet,
    pub room: Room,
}

pub(super) struct ReadPetFile {
    pub id: String,
    /// Where the file gives its id.
    pub line: Option<u32>,
    /// `None` when it is turned off or unusable.
    pub species: Option<(Species, AddedSpecies)>,
}

/// Those of the `extensions` that name this file's species add their variants to it.
pub(super) fn read(
    document: &Document,
    stem: &str,
    extensions: &[&Extension],
    surroundings: &Surroundings,
) -> ReadPetFile {
    let root = document.root();
    let top = root.section();
    let id = id(&top, stem);
    let usable = matches!(root.value(), Value::Map(_) | Value::Null)
        && top.boolean("isEnabled", true)
        && !surroundings.disabled.contains(&id)
        && has_usable_id(&top, &id);
    let extensions = extensions.iter().filter(|extension| usable && extension.id.as_ref() == Some(&id));
    let appended = extensions.flat_map(|extension| extension.variants()).collect();
    let species = usable.then(|| species(&top, id.clone(), stem, appended, surroundings));
    ReadPetFile { id, line: top.get("species").map(|field| field.line()), species }
}

fn id(top: &Section, stem: &str) -> String {
    let given = word(top, "species").unwrap_or(stem.trim()).to_lowercase();
    let id = given.replace(|c: char| c.is_whitespace() || c.is_control(), "_");
    if id != given {
        let message = format!("commands cannot name a species whose id has spaces, so this one is called '{id}'");
        top.get("species").as_ref().unwrap_or(top.field()).warn(message, format!("Write 'species: {id}'"));
    }
    id
}

fn has_usable_id(top: &Section, id: &str) -> bool {
    let usable = (1..=MAX_ID_CHARS).contains(&id.chars().count());
    if !usable {
        let message = format!("a species id has 1 to {MAX_ID_CHARS} characters, so the species was skipped");
        top.get("species").as_ref().unwrap_or(top.field()).warn(message, "Set 'species' to a short word");
    }
    usable
}

fn species<'a>(
    top: &Section<'a>,
    id: String,
    stem: &str,
    appended: Vec<Field<'a>>,
    surroundings: &Surroundings<'a>,
) -> (Species, AddedSpecies) {
    let names = surroundings.names;
    let locomotion = top.choice("locomotion", Locomotion::Flying, &LOCOMOTIONS);
    let plain = Variant {
        model: variants::own_model(top, stem),
        weight: 1.0,
        name: Text::coloured(word(top, "name").unwrap_or(stem)),
        baby_model: word(top, "babyModel").map(str::to_owned),
        biomes: Vec::new(),
        inherit_chance: 1.0,
        modules: Vec::new(),
    };
    let listed = behaviors::of_species(top, locomotion, surroundings);
    let variants = variants::read(top, appended, &plain, &listed, surroundings);
    let float = top.section_or_empty("float");
    let icon = top.get("icon").and_then(|field| game_name(&field, Registry::Item, names));
    let (wild_spawn, cluster) = wild::spawn(&top.section_or_empty("wildSpawn"), locomotion, surroundings);
    let species = Species {
        id,
        name: plain.name,
        body: body(top, locomotion, names),
        locomotion,
        scale: clamped(top, "scale", 1.0, 0.0625..=16.0),
        baby_scale: clamped(top, "babyScale", 0.5, 0.01..=16.0),
        health: clamped(top, "health", 20.0, 1.0..=1024.0),
        icon: icon.unwrap_or_else(|| "glow_berries".to_owned()),
        taming_food: game_names(top, "tamingFood", Registry::Item, names),
        breeding_food: game_names(top, "breedingFood", Registry::Item, names),
        tame_chance: top.number("tameChance", 1.0 / 3.0, 0.0..=1.0),
        baby_growth_minutes: top.number("babyGrowthMinutes", 20.0, 0.0..=MAX_TIME),
        breeding_cooldown_minutes: top.number("breedingCooldownMinutes", 5.0, 0.0..=MAX_TIME),
        love_seconds: top.number("loveSeconds", 30.0, 0.0..=MAX_TIME),
        mutation_chance: top.number("mutationChance", 0.01, 0.0..=1.0),
        follow: follow(&top.section_or_empty("follow"), surroundings.rules),
        hover: Hover {
            height: float.number("hoverHeight", 1.5, 0.0..=MAX_DISTANCE),
            variance: float.number("hoverVariance", 0.75, 0.0..=MAX_DISTANCE),
        },
        wild_spawn,
        migration: top.section("migration").and_then(|section| wild::migration(&section, &variants, surroundings)),
        variants,
    };
    float.finish();
    let added = added::read(top, locomotion, cluster, surroundings);
    // A file in which it is true is an `Extension`.
    top.boolean("addVariants", false);
    explain_other_keys(top);
    (species, added)
}

/// A mob that is not known to work is still used, with a warning.
fn body(top: &Section, locomotion: Locomotion, names: &Names) -> String {
    let given = top.get("body").and_then(|field| Some((game_name(&field, Registry::Mob, names)?, field)));
    let Some((body, field)) = given else { return "allay".to_owned() };
    if let Some((message, mut remedy)) = bodies::caveat(&body, locomotion) {
        if let Some(initial) = remedy.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        field.warn(format!("the body {message}"), remedy);
    }
    body
}

fn follow(section: &Section, rules: RuleSet) -> Follow {
    let blocks = |key, default| section.number(key, default, 0.0..=MAX_DISTANCE);
    let distance = blocks("distance", 5.0);
    let teleport_distance = blocks("teleportDistance", if rules.is_latest() { 40.0 } else { 24.0 });
    let follow = Follow {
        distance,
        leash_distance: blocks("leashDistance", 12.0),
        teleport_distance,
        idle_distance: blocks("idleDistance", 20.0).min(teleport_distance - 1.0).max(distance),
        roam_radius: blocks("roamRadius", 5.0),
        speed: clamped(section, "speed", 1.0, 0.05..=100.0),
        stay: section.boolean("stay", true),
    };
    section.finish();
    follow
}

fn explain_other_keys(top: &Section) {
    for key in UNUSED_KEYS {
        values::note_unused(top, key);
    }
    for (key, module) in RETIRED_SECTIONS {
        if let Some(field) = top.obsolete(key) {
            let finding = field.at_key(format!("the '{key}' section has no effect: the module '{module}' replaced it"));
            field.document().report(finding.remedy(format!("List '- {module}' under 'behaviors', with its settings")));
        }
    }
    top.finish();
}
