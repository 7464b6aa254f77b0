//! Every key of a pet file but `behaviors` and `variants`: its default, its value, and its warnings.

use petmind_engine::content::{
    Follow, Hover, Locomotion, Migration, Placement, Severity, SpawnTime, Species, WildSpawn,
};
use petmind_engine::world::{Environment, Text};

use crate::site::{Site, cat};

fn names(list: &[&str]) -> Vec<String> {
    list.iter().map(|&name| name.to_owned()).collect()
}

#[test]
fn an_empty_file_is_a_species_of_defaults() {
    let loaded = Site::new().file("species/Cat.pet.yml", "# nothing\n").load();
    let expected = Species {
        id: "cat".into(),
        name: Text::plain("Cat"),
        body: "allay".into(),
        locomotion: Locomotion::Flying,
        scale: 1.0,
        baby_scale: 0.5,
        health: 20.0,
        icon: "glow_berries".into(),
        taming_food: vec![],
        breeding_food: vec![],
        tame_chance: 1.0 / 3.0,
        baby_growth_minutes: 20.0,
        breeding_cooldown_minutes: 5.0,
        love_seconds: 30.0,
        mutation_chance: 0.01,
        follow: Follow {
            distance: 5.0,
            leash_distance: 12.0,
            teleport_distance: 24.0,
            idle_distance: 20.0,
            roam_radius: 5.0,
            speed: 1.0,
            stay: true,
        },
        hover: Hover { height: 1.5, variance: 0.75 },
        variants: loaded.cat().variants.clone(),
        wild_spawn: Some(WildSpawn {
            weight: 10.0,
            min_group: 1,
            max_group: 1,
            cap: 4,
            placement: Placement::Air,
            min_light: 0,
            max_light: 15,
            min_y: -64,
            max_y: 320,
            time: SpawnTime::Any,
            worlds: vec![],
            environments: vec![],
            biomes: vec![],
        }),
        migration: None,
    };
    assert_eq!(*loaded.clean().cat(), expected);
    let expected = Migration {
        model: None,
        scale: 1.0,
        animation: None,
        weight: 1.0,
        chance_per_night: 0.15,
        min_flock_size: 8,
        max_flock_size: 14,
        altitude: 28.0,
        speed: 0.15,
        duration_seconds: 90.0,
        view_distance: 160.0,
    };
    assert_eq!(cat("migration: {}").clean().cat().migration, Some(expected));
}

pub const EVERY_KEY: &str = "\
isEnabled: yes
species: Cat
name: '&bChat doré'
model: tabby
body: minecraft:Wolf
locomotion: grounded
scale: 2
babyScale: .25
health: '30'
icon: cod
tamingFood: [COD, minecraft:salmon]
breedingFood: Tropical Fish
tameChance: 0.5
babyModel: kitten
babyGrowthMinutes: 1
breedingCooldownMinutes: 2
loveSeconds: 3
mutationChance: 0
follow: { distance: 4, leashDistance: 8, teleportDistance: 16, idleDistance: 9, roamRadius: 3, speed: 1.5, stay: off }
float:
  hoverHeight: 2.5
  hoverVariance: 0
behaviors:
  - migrate
  - wander: { speed: 0.2 }
variants:
  - grey:3
  - { model: gold, weight: 2, name: Gold, babyModel: nugget, biomes: [desert], inheritChance: 0.5, behaviors: [sting] }
wildSpawn:
  enabled: true
  weight: 2
  minGroup: 3
  maxGroup: 5
  cap: 6
  placement: water_surface
  minLight: 1
  maxLight: 7
  minY: -10
  maxY: 99
  time: Night
  worlds: [World_2]
  environments: [nether, THE_END]
  biomes: [SWAMP]
migration: { enabled: on, model: far, scale: 2, animation: glide, weight: 3, chancePerNight: 1, minFlockSize: 2,
  maxFlockSize: 4, altitude: 10, speed: 0.5, durationSeconds: 20, viewDistance: 64 }
";

#[test]
fn every_key_reaches_its_field() {
    let loaded = cat(EVERY_KEY);
    let expected = Species {
        id: "cat".into(),
        name: Text::coloured("&bChat doré"),
        body: "wolf".into(),
        locomotion: Locomotion::Grounded,
        scale: 2.0,
        baby_scale: 0.25,
        health: 30.0,
        icon: "cod".into(),
        taming_food: names(&["cod", "salmon"]),
        breeding_food: names(&["tropical_fish"]),
        tame_chance: 0.5,
        baby_growth_minutes: 1.0,
        breeding_cooldown_minutes: 2.0,
        love_seconds: 3.0,
        mutation_chance: 0.0,
        follow: Follow {
            distance: 4.0,
            leash_distance: 8.0,
            teleport_distance: 16.0,
            idle_distance: 9.0,
            roam_radius: 3.0,
            speed: 1.5,
            stay: false,
        },
        hover: Hover { height: 2.5, variance: 0.0 },
        variants: loaded.cat().variants.clone(),
        wild_spawn: Some(WildSpawn {
            weight: 2.0,
            min_group: 3,
            max_group: 5,
            cap: 6,
            placement: Placement::WaterSurface,
            min_light: 1,
            max_light: 7,
            min_y: -10,
            max_y: 99,
            time: SpawnTime::Night,
            worlds: names(&["World_2"]),
            environments: vec![Environment::Nether, Environment::TheEnd],
            biomes: names(&["swamp"]),
        }),
        migration: Some(Migration {
            model: Some("far".into()),
            scale: 2.0,
            animation: Some("glide".into()),
            weight: 3.0,
            chance_per_night: 1.0,
            min_flock_size: 2,
            max_flock_size: 4,
            altitude: 10.0,
            speed: 0.5,
            duration_seconds: 20.0,
            view_distance: 64.0,
        }),
    };
    assert_eq!(*loaded.clean().cat(), expected);
}

#[test]
fn a_bad_value_or_unknown_key_warns_and_changes_nothing() {
    let defaults = cat("");
    for (text, line, words) in [
        ("helth: 5", 1, "Did you mean 'health'?"),
        ("babyscale: 1", 1, "Did you mean 'babyScale'?"),
        ("\nfollow:\n  distnace: 3", 3, "Did you mean 'distance'?"),
        ("follow:\nroamRadius: 3", 2, "indentation"),
        ("float: { height: 3 }", 1, "hoverHeight, hoverVariance"),
        ("follow: 3", 1, "must be a map"),
        ("locomotion: flyng", 1, "Did you mean 'FLYING'?"),
        ("locomotion: walking", 1, "FLYING, GROUNDED, AQUATIC"),
        ("body: wolff", 1, "Did you mean 'WOLF'?"),
        ("body: arrow", 1, "name of a mob"),
        ("icon: GLOW_BERRYS", 1, "Did you mean 'GLOW_BERRIES'?"),
        ("tamingFood:\n- samlon", 2, "Did you mean 'SALMON'?"),
        ("tamingFood: cod, salmon", 1, "[cod, salmon]"),
        ("health: lots", 1, "must be a number, not 'lots'"),
        ("health:", 1, "not blank"),
        ("scale: 1,5", 1, "decimal point"),
        ("tameChance: 50", 1, "at most 1"),
        ("isEnabled: maybe", 1, "true or false"),
        ("name: [a]", 1, "must be text"),
        ("name: &bTom", 1, "quotes"),
        ("wildSpawn: { cap: 1.5 }", 1, "whole number"),
        ("wildSpawn: { maxLight: 300 }", 1, "at most 15"),
        ("wildSpawn: { environments: [overworld] }", 1, "NORMAL"),
        ("migration: false", 1, "must be a map"),
    ] {
        assert_eq!(cat(text).warns_at(line, &[words]).cat(), defaults.cat(), "{text}");
    }
}

#[test]
fn a_size_or_speed_out_of_range_takes_the_nearest_allowed_value() {
    assert_eq!(cat("scale: 0").warns_at(1, &["0.0625"]).cat().scale, 0.0625);
    assert_eq!(cat("health: -3").warns_at(1, &["at least 1"]).cat().health, 1.0);
    assert_eq!(cat("follow: { speed: 0 }").warns_at(1, &["0.05"]).cat().follow.speed, 0.05);
}

#[test]
fn the_idle_distance_stays_between_the_other_two() {
    for (follow, idle) in [("teleportDistance: 10", 9.0), ("idleDistance: 2", 5.0), ("distance: 30", 30.0)] {
        assert_eq!(cat(&format!("follow: {{ {follow} }}")).clean().cat().follow.idle_distance, idle);
    }
}

#[test]
fn wild_spawning_follows_the_locomotion_and_keeps_its_ranges_in_order() {
    let spawn = |text: &str| cat(text).clean().cat().wild_spawn.clone();
    assert_eq!(spawn("wildSpawn: { enabled: no }"), None);
    assert_eq!(cat("wildSpawn: false").warns_at(1, &[]).cat().wild_spawn, None);
    assert_eq!(spawn("locomotion: AQUATIC").unwrap().placement, Placement::Water);
    assert_eq!(spawn("locomotion: STATIONARY").unwrap().placement, Placement::Ground);
    assert_eq!(spawn("wildSpawn: { minGroup: 3 }").unwrap().max_group, 3);
    let reversed = cat("wildSpawn:\n  minGroup: 3\n  maxGroup: 2");
    assert_eq!(reversed.warns_at(3, &["minGroup"]).cat().wild_spawn.as_ref().unwrap().max_group, 3);
}

#[test]
fn a_misspelt_biome_does_not_open_every_biome() {
    let loaded = cat("wildSpawn: { biomes: [SWMAP] }");
    assert_eq!(loaded.warns_at(1, &["'SWAMP'"]).cat().wild_spawn.as_ref().unwrap().biomes, ["swmap"]);
}

#[test]
fn migration_needs_its_module() {
    assert_eq!(cat("behaviors: [drift]\nmigration: {}").warns_at(2, &["'- migrate'"]).cat().migration, None);
    assert_eq!(cat("behaviors: [drift]\nmigration: { enabled: false }").clean().cat().migration, None);
}

#[test]
fn an_unsupported_body_is_used_with_a_warning() {
    assert_eq!(cat("body: VEX").warns_at(1, &["VEX", "not supported"]).cat().body, "vex");
    assert_eq!(cat("body: MUSHROOM_COW").clean().cat().body, "mooshroom");
}

#[test]
fn an_id_is_one_short_word() {
    Site::new()
        .file("species/Sea Cat.pet.yml", "")
        .load()
        .warns(&[&["species/Sea Cat.pet.yml:1: "]])
        .species("sea_cat");
    let bundled = Site::new().load().0.species;
    assert_eq!(cat(&format!("species: {}", "x".repeat(65))).warns_at(1, &["64"]).0.species, bundled);
}

#[test]
fn keys_of_the_original_plugin_get_a_note_or_name_their_replacement() {
    let text = "centerOnBody: true\norientation: { style: TOP_FIRST }\nbreathesUnderwater: false
swimming:\n  wave: { height: 1 }\n  orientation: { maxTilt: 45 }";
    let notes: Vec<_> = cat(text).0.diagnostics.iter().map(|note| (note.severity, note.line)).collect();
    assert_eq!(notes, [1, 2, 3, 5, 6].map(|line| (Severity::Note, Some(line))));

    for (section, module) in [
        ("campfire", "campfire"),
        ("rainBloom", "rain_bloom"),
        ("glow", "night_glow"),
        ("sting", "sting"),
        ("dayPerch", "day_perch"),
        ("drizzle", "crop_drizzle"),
    ] {
        cat(&format!("{section}:\n  enabled: true")).warns_at(1, &["no effect", &format!("'- {module}'")]);
    }
}
