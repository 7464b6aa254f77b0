//! Reads the `wildSpawn` and `migration` sections.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::values::{biomes, clamped, switched_on, word};
use super::variants::MAX_WEIGHT;
use super::{MAX_DISTANCE, Surroundings};
use crate::content::library::Status;
use crate::content::yaml::Section;
use crate::content::{Cluster, Locomotion, Migration, Placement, SpawnTime, Variant, WildSpawn};
use crate::world::Environment;

const GROUP_SIZES: RangeInclusive<u32> = 1..=128;

const PLACEMENTS: [(&str, Placement); 4] = [
    ("GROUND", Placement::Ground),
    ("AIR", Placement::Air),
    ("WATER", Placement::Water),
    ("WATER_SURFACE", Placement::WaterSurface),
];

const TIMES: [(&str, SpawnTime); 3] = [("ANY", SpawnTime::Any), ("DAY", SpawnTime::Day), ("NIGHT", SpawnTime::Night)];

const ENVIRONMENTS: [(&str, Environment); 4] = [
    ("NORMAL", Environment::Normal),
    ("NETHER", Environment::Nether),
    ("THE_END", Environment::TheEnd),
    ("CUSTOM", Environment::Custom),
];

pub(super) fn spawn(
    section: &Section,
    locomotion: Locomotion,
    surroundings: &Surroundings,
) -> (Option<WildSpawn>, Option<Cluster>) {
    let usual = match locomotion {
        Locomotion::Flying => Placement::Air,
        Locomotion::Aquatic => Placement::Water,
        Locomotion::Grounded | Locomotion::Amphibious | Locomotion::Stationary => Placement::Ground,
    };
    // `wildSpawn: false` gets a warning for its form, but what it asks for is plain.
    let enabled =
        section.boolean("enabled", true) && !(section.field().is_boolean() && section.field().boolean() == Some(false));
    let (min_group, max_group) = bounds(section, ("minGroup", 1), ("maxGroup", 1), GROUP_SIZES);
    let (min_light, max_light) = bounds(section, ("minLight", 0), ("maxLight", 15), 0..=15);
    let (min_y, max_y) = bounds(section, ("minY", -64), ("maxY", 320), -4096..=4096);
    let spawn = WildSpawn {
        weight: section.number(
            "weight",
            10.0 * section.number("chance", 1.0, 0.0..=MAX_WEIGHT / 10.0),
            0.0..=MAX_WEIGHT,
        ),
        min_group,
        max_group,
        cap: section.integer("cap", 4, 0..=10_000),
        placement: section.choice("placement", usual, &PLACEMENTS),
        min_light,
        max_light,
        min_y,
        max_y,
        time: section.choice("time", SpawnTime::Any, &TIMES),
        worlds: section.texts("worlds"),
        environments: section.items("environments").iter().filter_map(|item| item.choice(&ENVIRONMENTS)).collect(),
        biomes: biomes(section, surroundings),
    };
    let cluster = switched_on(section, "cluster", false).map(|section| cluster(&section));
    section.finish();
    (enabled.then_some(spawn), cluster)
}

fn cluster(section: &Section) -> Cluster {
    let usual = Cluster::default();
    let (min_size, max_size) = bounds(section, ("minSize", usual.min_size), ("maxSize", usual.max_size), GROUP_SIZES);
    let cluster = Cluster {
        chance: section.number("chance", usual.chance, 0.0..=1.0),
        min_size,
        max_size,
        rare_colour_chance: section.number("rareColourChance", usual.rare_colour_chance, 0.0..=1.0),
    };
    section.finish();
    cluster
}

pub(super) fn migration(section: &Section, variants: &[Variant], surroundings: &Surroundings) -> Option<Migration> {
    // A bare `migration: false` is not a section, and must not turn migration on.
    let enabled = section.boolean("enabled", true) && section.field().is_map();
    let (min_flock_size, max_flock_size) = bounds(section, ("minFlockSize", 8), ("maxFlockSize", 14), GROUP_SIZES);
    let migration = Migration {
        model: word(section, "model").map(str::to_owned),
        scale: clamped(section, "scale", 1.0, 0.0625..=16.0),
        animation: word(section, "animation").map(str::to_owned),
        weight: section.number("weight", 1.0, 0.0..=MAX_WEIGHT),
        chance_per_night: section.number("chancePerNight", 0.15, 0.0..=1.0),
        min_flock_size,
        max_flock_size,
        altitude: section.number("altitude", 28.0, 0.0..=MAX_DISTANCE),
        speed: clamped(section, "speed", 0.15, 0.01..=2.0),
        duration_seconds: section.number("durationSeconds", 90.0, 1.0..=3600.0),
        view_distance: section.number("viewDistance", 160.0, 1.0..=MAX_DISTANCE),
    };
    section.finish();

    let can_migrate = variants.iter().flat_map(|variant| &variant.modules).any(|module| module.name == "migrate");
    if enabled && !can_migrate && !matches!(surroundings.library.get("migrate"), Some(Status::Disabled)) {
        let message = "'migration' has no effect, because the species does not run the pet behavior 'migrate'";
        section.field().warn(message, "Add '- migrate' to 'behaviors'");
    }
    (enabled && can_migrate).then_some(migration)
}

/// A least and a greatest value. A default gives way to the other value where the file sets only that one.
fn bounds<T>(section: &Section, low: (&str, T), high: (&str, T), range: RangeInclusive<T>) -> (T, T)
where
    T: TryFrom<i128> + Ord + Copy + Display,
{
    let read = |key| section.get(key).and_then(|field| Some((field.integer_in(range.clone())?, field)));
    match (read(low.0), read(high.0)) {
        (Some((least, _)), Some((greatest, field))) => {
            if greatest < least {
                let remedy = format!("It counts as {least} until you change one of the two");
                field.expected(&format!("at least '{}', which is {least}", low.0), remedy);
            }
            (least, greatest.max(least))
        }
        (Some((least, _)), None) => (least, high.1.max(least)),
        (None, Some((greatest, _))) => (low.1.min(greatest), greatest),
        (None, None) => (low.1, high.1),
    }
}
