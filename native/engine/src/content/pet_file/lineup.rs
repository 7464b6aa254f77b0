//! Turns a list of modules into what a creature runs: dependencies first, each once, and no two that clash.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::Surroundings;
use super::behaviors::Listed;
use crate::content::library::Status;
use crate::content::{MAX_MODULES_PER_CREATURE, ModuleInfo, ModuleUse, Setting};

/// Each variant has its own copy of its modules' settings and names. These are the bytes that they may take.
const FOR_ONE_SPECIES: usize = 8 << 20;
const FOR_ALL_SPECIES: usize = 128 << 20;
/// What a name or a value counts for besides its text.
const OVERHEAD: usize = 32;

/// Keeps a few small files from multiplying into gigabytes.
#[derive(Default)]
pub(in crate::content) struct Room {
    by_earlier_species: Cell<usize>,
    by_this_species: Cell<usize>,
    exempt: Cell<bool>,
}

impl Room {
    /// A bundled species has its own share whatever the others have used.
    pub fn begin_species(&self, bundled: bool) {
        self.by_earlier_species.set(self.by_earlier_species.get() + self.by_this_species.take());
        self.exempt.set(bundled);
    }

    fn take(&self, bytes: usize) -> bool {
        let used = self.by_this_species.get() + bytes;
        let fits =
            used <= FOR_ONE_SPECIES && (self.exempt.get() || self.by_earlier_species.get() + used <= FOR_ALL_SPECIES);
        if fits {
            self.by_this_species.set(used);
        }
        fits
    }
}

/// A cause and a remedy.
type Refusal = (String, String);

/// The modules admitted so far, and which of them declares each kind and name.
#[derive(Default)]
struct Lineup<'a> {
    members: Vec<(&'a str, &'a ModuleInfo)>,
    owners: FxHashMap<(&'static str, &'a str), &'a str>,
}

pub(super) fn arrange(listed: &[Listed], surroundings: &Surroundings) -> Vec<ModuleUse> {
    let mut lineup = Lineup::default();
    for entry in listed {
        let before = lineup.members.len();
        if let Err((cause, remedy)) = lineup.admit(entry, surroundings) {
            for name in lineup.members.drain(before..).flat_map(|(_, info)| declared(info)) {
                lineup.owners.remove(&name);
            }
            entry.field.warn(format!("pet behavior '{}' is left out: {cause}", entry.name), remedy);
        }
    }
    let with_settings = |(name, info): (&str, &ModuleInfo)| {
        let mut settings = info.settings.clone();
        settings.extend(listed.iter().filter(|entry| entry.name == name).flat_map(|entry| entry.settings.clone()));
        ModuleUse { name: name.to_owned(), settings }
    };
    lineup.members.into_iter().map(with_settings).collect()
}

impl<'a> Lineup<'a> {
    /// Appends a module and those of its dependencies that are not there yet.
    fn admit(&mut self, entry: &Listed<'a>, surroundings: &Surroundings<'a>) -> Result<(), Refusal> {
        let take_room = |bytes| {
            let cause = "the settings of all variants together pass the limit of 8 MB for a species, or 128 MB for all";
            surroundings
                .room
                .take(bytes)
                .then_some(())
                .ok_or((cause.to_owned(), "Use fewer variants or shorter settings".to_owned()))
        };
        take_room(entry.settings.iter().map(setting_size).sum())?;
        for name in &entry.module.chain {
            let Some(Status::Loaded(module)) = surroundings.library.get(name) else { continue };
            if self.members.iter().any(|&(member, _)| member == name) {
                continue;
            }
            if self.members.len() == MAX_MODULES_PER_CREATURE {
                let cause =
                    format!("a creature runs at most {MAX_MODULES_PER_CREATURE} modules, dependencies included");
                return Err((cause, "List fewer".to_owned()));
            }
            take_room(module.size)?;
            if let Some((&(kind, shared), other)) =
                declared(&module.info).find_map(|key| self.owners.get_key_value(&key))
            {
                let who = if name == entry.name { "it".to_owned() } else { format!("its dependency '{name}'") };
                let cause = format!("{who} and '{other}' both declare the {kind} '{shared}'");
                return Err((cause, format!("Rename that {kind} in one of the modules, or list only one of them")));
            }
            self.owners.extend(declared(&module.info).map(|key| (key, name.as_str())));
            self.members.push((name, &module.info));
        }
        Ok(())
    }
}

/// The kind and name of everything in a module that can clash.
fn declared(info: &ModuleInfo) -> impl Iterator<Item = (&'static str, &str)> {
    let lists = [("memory", &info.memories), ("behavior id", &info.behaviors), ("sensor id", &info.sensors)];
    lists.into_iter().flat_map(|(kind, names)| names.iter().map(move |name| (kind, name.as_str())))
}

/// The room that a module takes in one variant.
pub(in crate::content) fn size(info: &ModuleInfo) -> usize {
    let names = declared(info).map(|(_, name)| OVERHEAD + name.len());
    OVERHEAD + names.chain(info.settings.iter().map(setting_size)).sum::<usize>()
}

fn setting_size((name, setting): (&String, &Setting)) -> usize {
    let value = match setting {
        Setting::Number(_) | Setting::Boolean(_) => 0,
        Setting::Text(text) => text.len(),
        Setting::List(items) => items.iter().map(|item| OVERHEAD + item.len()).sum(),
    };
    OVERHEAD + name.len() + value
}
