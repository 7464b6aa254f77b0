//! Turns a list of modules into what a creature runs: dependencies first, each once, and no two that clash.

use super::behaviors::Listed;
use crate::content::library::{Library, Status};
use crate::content::{MAX_MODULES_PER_CREATURE, ModuleInfo, ModuleUse};

type Member<'a> = (&'a str, &'a ModuleInfo);

pub(super) fn arrange(listed: &[Listed], library: &Library) -> Vec<ModuleUse> {
    let mut members = Vec::new();
    for entry in listed {
        let before = members.len();
        if let Err((cause, remedy)) = admit(entry, library, &mut members) {
            members.truncate(before);
            entry.field.warn(format!("pet behavior '{}' is left out: {cause}", entry.name), remedy);
        }
    }
    let with_settings = |(name, info): Member| {
        let mut settings = info.settings.clone();
        settings.extend(listed.iter().filter(|entry| entry.name == name).flat_map(|entry| entry.settings.clone()));
        ModuleUse { name: name.to_owned(), settings }
    };
    members.into_iter().map(with_settings).collect()
}

/// Appends a module and the dependencies that are not there yet, or gives a cause and a remedy.
fn admit<'a>(entry: &Listed<'a>, library: &'a Library, members: &mut Vec<Member<'a>>) -> Result<(), (String, String)> {
    for name in &entry.module.chain {
        let Some(Status::Loaded(module)) = library.get(name) else { continue };
        if members.iter().any(|&(member, _)| member == name) {
            continue;
        }
        if members.len() == MAX_MODULES_PER_CREATURE {
            let cause = format!("a creature runs at most {MAX_MODULES_PER_CREATURE} modules, dependencies included");
            return Err((cause, "List fewer".to_owned()));
        }
        if let Some((other, (kind, shared))) =
            members.iter().find_map(|&(other, info)| Some((other, shared_name(info, &module.info)?)))
        {
            let who = if name == entry.name { "it".to_owned() } else { format!("its dependency '{name}'") };
            let cause = format!("{who} and '{other}' both declare the {kind} '{shared}'");
            return Err((cause, format!("Rename that {kind} in one of the modules, or list only one of them")));
        }
        members.push((name, &module.info));
    }
    Ok(())
}

/// The kind and name of something that both modules declare.
fn shared_name<'a>(a: &ModuleInfo, b: &'a ModuleInfo) -> Option<(&'static str, &'a str)> {
    [
        ("memory", &a.memories, &b.memories),
        ("behavior id", &a.behaviors, &b.behaviors),
        ("sensor id", &a.sensors, &b.sensors),
    ]
    .into_iter()
    .find_map(|(kind, first, second)| Some((kind, second.iter().find(|name| first.contains(name))?.as_str())))
}
