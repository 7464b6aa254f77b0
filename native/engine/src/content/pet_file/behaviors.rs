//! Reads a `behaviors` list: which modules, with which settings.

use std::collections::BTreeMap;

use super::Surroundings;
use crate::content::library::{Library, Module, Status};
use crate::content::yaml::{Field, Section, Value};
use crate::content::{Locomotion, MODULE_ID_PREFIX, RuleSet, Setting, nearest, suggestion};

/// An entry of the list whose module loaded.
#[derive(Clone)]
pub(super) struct Listed<'a> {
    pub name: &'a str,
    pub module: &'a Module,
    /// Only those that the file sets.
    pub settings: BTreeMap<String, Setting>,
    /// Where warnings about it point.
    pub field: Field<'a>,
}

/// The species' own list, or the usual one for its locomotion.
pub(super) fn of_species<'a>(
    top: &Section<'a>,
    locomotion: Locomotion,
    surroundings: &Surroundings<'a>,
) -> Vec<Listed<'a>> {
    match top.get("behaviors") {
        Some(field) if field.is_null() => {
            field.expected("a list", "List modules under it, or write 'behaviors: []' to run none");
        }
        Some(field) if field.list().is_some() => return read(&field, surroundings),
        _ => {}
    }
    let latest = surroundings.rules.is_latest();
    let usual: &[&str] = match locomotion {
        Locomotion::Flying => &["migrate", "stay", "defend_owner", "follow_owner", "drift", "hover"],
        Locomotion::Aquatic => &["stay", "defend_owner", "follow_owner", "swim"],
        Locomotion::Grounded | Locomotion::Amphibious => {
            &["stay", "defend_owner", "follow_owner", "wander", "idle_look"]
        }
        Locomotion::Stationary if latest => &["stay", "follow_owner"],
        Locomotion::Stationary => &["stay", "follow_owner", "idle_look"],
    };
    let usual = usual.iter().filter(|&&name| latest || name != "defend_owner");
    usual.filter_map(|name| find(name, top.field(), surroundings.library)).collect()
}

pub(super) fn read<'a>(list: &Field<'a>, surroundings: &Surroundings<'a>) -> Vec<Listed<'a>> {
    let mut listed = Vec::<Listed>::new();
    for item in list.items() {
        let Some((name, settings)) = entry(&item) else { continue };
        let Some(mut found) = find(&name.trim().to_lowercase(), &item, surroundings.library) else { continue };
        if let Some(first) = listed.iter().find(|first| first.name == found.name) {
            let message = format!(
                "pet behavior '{}' is listed twice; the one on line {} is kept",
                found.name,
                first.field.line()
            );
            item.warn(message, "Remove one, and put all of its settings on the other");
            continue;
        }
        for (key, value) in settings.iter().flat_map(Section::entries) {
            if let Some(setting) = setting(&found, key, &value, surroundings.rules) {
                found.settings.insert(key.to_owned(), setting);
            }
        }
        listed.push(found);
    }
    listed
}

/// Lays a variant's list over its species' list.
pub(super) fn overlay<'a>(species: &[Listed<'a>], variant: Vec<Listed<'a>>) -> Vec<Listed<'a>> {
    let mut merged = species.to_vec();
    for entry in variant {
        match merged.iter_mut().find(|listed| listed.name == entry.name) {
            Some(listed) => listed.settings.extend(entry.settings),
            None => merged.push(entry),
        }
    }
    merged
}

/// The module that an item names, and its settings.
fn entry<'a>(item: &Field<'a>) -> Option<(&'a str, Option<Section<'a>>)> {
    const FORMS: &str = "Write '- name', or '- name: { setting: value }'";
    match item.value() {
        Value::Scalar { text, quoted } if !text.trim().is_empty() && (*quoted || !item.is_number()) => {
            return Some((text, None));
        }
        Value::Map(entries) if entries.len() > 1 => {
            let (name, next) = (&entries[0].key, &entries[1].key);
            let message = format!("pet behavior '{name}' was skipped: '{next}' has the same indentation as its name");
            item.warn(message, format!("Indent its settings further than '{name}', and start each module with '- '"));
        }
        Value::Map(entries) if entries.len() == 1 => {
            let (name, settings) = item.section().entries().next()?;
            if matches!(settings.value(), Value::Map(_) | Value::Null) {
                return Some((name, Some(settings.section())));
            }
            settings.warn(format!("pet behavior '{name}' was skipped: its settings must be a map"), FORMS);
        }
        _ => item.expected("a list of pet behavior names", FORMS),
    }
    None
}

fn find<'a>(name: &str, field: &Field<'a>, library: &'a Library) -> Option<Listed<'a>> {
    match library.get_key_value(name) {
        Some((name, Status::Loaded(module))) => {
            return Some(Listed { name, module, settings: BTreeMap::new(), field: field.clone() });
        }
        Some((_, Status::Failed { path })) => field.warn(
            format!("pet behavior '{name}' failed to load, so this creature runs without it"),
            format!("See the warning about {path}"),
        ),
        None if !field.document().is_full() => {
            let bare = name.trim_start_matches(MODULE_ID_PREFIX).trim_end_matches(".lua");
            let bare = bare.rsplit('/').next().unwrap_or(bare);
            let search = || nearest(bare, library.keys().map(String::as_str)).map(str::to_owned);
            let remedy = match field.document().suggest("the modules", bare, search) {
                Some(near) => format!("Did you mean '{near}'?"),
                None => format!("Check the name, or add pet_behaviors/{bare}.lua"),
            };
            field.warn(format!("unknown pet behavior '{name}', so this creature runs without it"), remedy);
        }
        Some((_, Status::Disabled)) | None => {}
    }
    None
}

/// A value of the same type as the setting's default.
fn setting(listed: &Listed, key: &str, value: &Field, rules: RuleSet) -> Option<Setting> {
    let defaults = &listed.module.info.settings;
    let is_switch = ["wild", "pets"].contains(&key);
    let Some(default) = defaults.get(key).or((is_switch && rules.is_latest()).then_some(&Setting::Boolean(true)))
    else {
        if !value.document().is_full() {
            let finding = value.at_key(format!("pet behavior '{}' has no setting '{key}'", listed.name));
            let search = || Some(suggestion(key, defaults.keys().map(String::as_str)));
            let remedy = match key.contains(':') {
                _ if is_switch => "This looks written for 'rules: LATEST'; set that in config.yml".to_owned(),
                true => "Put a space after the colon".to_owned(),
                false => {
                    value.document().suggest(listed.name, key, search).unwrap_or_else(|| "Check its name".to_owned())
                }
            };
            value.document().report(finding.remedy(remedy));
        }
        return None;
    };
    match default {
        Setting::Number(_) => value.number().map(Setting::Number),
        Setting::Boolean(_) => value.boolean().map(Setting::Boolean),
        Setting::Text(_) => text(value).map(Setting::Text),
        Setting::List(_) if value.is_null() => {
            value.expected("a list", "Write [] for an empty one");
            None
        }
        Setting::List(_) => value.list()?.iter().map(text).collect::<Option<_>>().map(Setting::List),
    }
}

fn text(value: &Field) -> Option<String> {
    if value.is_boolean() {
        value.expected("text", "That word means true or false in YAML; put it in quotes to use it as text");
        return None;
    }
    value.text().map(str::to_owned)
}
