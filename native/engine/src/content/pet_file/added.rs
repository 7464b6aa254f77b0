//! Reads the keys that go into an [`AddedSpecies`].

use super::Surroundings;
use super::values::{clamped, note_unused, switched_on, word};
use crate::content::yaml::Section;
use crate::content::{AddedSpecies, Cluster, Locomotion, Swimming};

/// How many entries of `hiddenBones` count.
const MAX_BONES: usize = 64;

pub(super) fn read(
    top: &Section,
    locomotion: Locomotion,
    cluster: Option<Cluster>,
    surroundings: &Surroundings,
) -> AddedSpecies {
    let latest = surroundings.rules.is_latest();
    let walks = matches!(locomotion, Locomotion::Grounded | Locomotion::Amphibious);
    let swims = matches!(locomotion, Locomotion::Aquatic | Locomotion::Amphibious);
    note_drowning(top, swims);
    AddedSpecies {
        stats_cap: switched_on(top, "stats", latest).map(|section| stats_cap(&section)),
        riding: super::riding::read(top, locomotion, surroundings.names),
        cluster,
        icon_item_model: item_model(top),
        hidden_bones: hidden_bones(top),
        footsteps: top.boolean("footsteps", latest) && walks,
        swimming: switched_on(top, "swimming", latest && swims).map(|section| swimming(&section)),
    }
}

fn stats_cap(section: &Section) -> f64 {
    let cap = clamped(section, "cap", 2.0, 1.0..=16.0);
    section.finish();
    cap
}

fn item_model(top: &Section) -> Option<String> {
    let key = word(top, "iconItemModel")?.to_ascii_lowercase();
    let (namespace, path) = key.split_once(':').unwrap_or(("minecraft", &key));
    let is_key = |part: &str, signs: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
    };
    if is_key(namespace, "._-") && is_key(path, "._-/") {
        return Some(format!("{namespace}:{path}"));
    }
    top.get("iconItemModel")?.expected("the key of an item model", "Write it as in 'mypack:icons/penguin'");
    None
}

fn hidden_bones(top: &Section) -> Vec<String> {
    let mut bones: Vec<_> = top.texts("hiddenBones").iter().map(|bone| bone.trim().to_owned()).collect();
    if let Some(field) = top.get("hiddenBones").filter(|_| bones.len() > MAX_BONES) {
        field.warn(format!("only the first {MAX_BONES} bones are hidden"), "List their parents instead");
        bones.truncate(MAX_BONES);
    }
    bones
}

/// No body drowns, so only `false` asks for something that does not happen.
fn note_drowning(top: &Section, swims: bool) {
    if let Some(field) = top.get("breathesUnderwater").filter(|field| field.boolean() == Some(false) && !swims) {
        field.document().report(field.at_key("no pet drowns in PetMind, whatever 'breathesUnderwater' says").note());
    }
}

fn swimming(section: &Section) -> Swimming {
    let animation = |key, default: &str| {
        let name = if section.get(key).is_some() { word(section, key) } else { Some(default) };
        name.filter(|name| !name.eq_ignore_ascii_case("none")).map(str::to_owned)
    };
    let swimming = Swimming {
        animation: animation("animation", "swim"),
        idle_animation: animation("idleAnimation", "idle.swim"),
        speed: clamped(section, "speed", 1.5, 0.05..=16.0),
    };
    note_unused(section, "wave");
    note_unused(section, "orientation");
    section.finish();
    swimming
}
