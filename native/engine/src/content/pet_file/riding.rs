//! Reads the `riding` section.

use std::collections::BTreeMap;

use super::values::{clamped, word};
use crate::content::yaml::{Field, Section};
use crate::content::{Locomotion, Names, Riding, RidingSound};
use crate::world::Registry;

const SURFACES: [(&str, f64); 7] = [
    ("snow", 1.5),
    ("snow_block", 1.5),
    ("powder_snow", 1.5),
    ("ice", 1.2),
    ("packed_ice", 1.2),
    ("blue_ice", 1.2),
    ("frosted_ice", 1.2),
];
const VOLUME: f64 = 0.4;

pub(super) fn read(top: &Section, locomotion: Locomotion, names: &Names) -> Option<Riding> {
    let section = top.section("riding")?;
    let animation = |key, default| match section.get(key) {
        Some(_) => word(&section, key).filter(|name| !name.eq_ignore_ascii_case("none")).map(str::to_owned),
        None => Some(String::from(default)),
    };
    let riding = Riding {
        speed: clamped(&section, "speed", 0.2, 0.01..=0.9),
        jump: clamped(&section, "jump", 0.4, 0.0..=2.0),
        animation: animation("animation", "ride"),
        idle_animation: animation("idleAnimation", "idle.ride"),
        surfaces: by_block(&section, "surfaces", names, |field| field.number_in(0.05..=10.0))
            .unwrap_or_else(|| SURFACES.map(|(block, factor)| (block.to_owned(), factor)).into()),
        step_sounds: by_block(&section, "stepSounds", names, sound).unwrap_or_default(),
        jump_sound: section.get("jumpSound").and_then(|field| sound(&field)),
        swim_speed: clamped(&section, "swimSpeed", 0.0, 0.0..=40.0),
        surface_hop: clamped(&section, "surfaceHop", 0.42, 0.0..=2.0),
    };
    if let Some(field) = section.obsolete("seatHeight") {
        let text = "PetMind does not use 'riding.seatHeight': a rider sits where the game seats them on that body";
        field.document().report(field.at_key(text).note());
    }
    section.finish();
    if locomotion == Locomotion::Stationary {
        section.field().warn("a STATIONARY pet cannot be ridden", "Give it another 'locomotion', or remove 'riding'");
        return None;
    }
    Some(riding)
}

/// A map whose keys are blocks; `None` when it is absent.
fn by_block<T>(
    section: &Section,
    key: &str,
    names: &Names,
    value: impl Fn(&Field) -> Option<T>,
) -> Option<BTreeMap<String, T>> {
    let entry = |(name, field): (&str, Field)| {
        let block = names.resolve(Registry::Block, name);
        if block.is_none() && !field.document().is_full() {
            let search = || names.nearest(Registry::Block, name).map(str::to_owned);
            let remedy = match field.document().suggest("the name of a block", name, search) {
                Some(near) => format!("Did you mean '{}'?", near.to_uppercase()),
                None => "Use the game's own name for it, such as SNOW_BLOCK".to_owned(),
            };
            field.document().report(field.at_key(format!("a key of 'riding.{key}' must be a block")).remedy(remedy));
        }
        Some((block?.to_owned(), value(&field)?))
    };
    Some(section.section(key)?.entries().filter_map(entry).collect())
}

/// A name, or a map with a volume and a pitch too. A blank or `NONE` is silence.
fn sound(field: &Field) -> Option<RidingSound> {
    if !field.is_map() {
        return Some(RidingSound { key: sound_key(field)?, volume: VOLUME as f32, pitch: 1.0 });
    }
    let section = field.section();
    let (volume, pitch) = (clamped(&section, "volume", VOLUME, 0.0..=4.0), clamped(&section, "pitch", 1.0, 0.5..=2.0));
    let key = section.require("sound").and_then(|field| sound_key(&field));
    section.finish();
    Some(RidingSound { key: key?, volume: volume as f32, pitch: pitch as f32 })
}

fn sound_key(field: &Field) -> Option<String> {
    let key = (!field.is_null()).then(|| field.text())??.trim().to_ascii_lowercase();
    let (namespace, path) = key.split_once(':').unwrap_or(("minecraft", &key));
    let is_part = |part: &str, extra: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || extra.contains(c))
    };
    if key.is_empty() || key == "none" {
        return None;
    }
    if !is_part(namespace, "._-") || !is_part(path, "._-/") {
        field.expected("the key of a sound", "Write one such as entity.horse.gallop");
        return None;
    }
    Some(key)
}
