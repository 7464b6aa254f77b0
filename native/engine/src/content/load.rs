//! Loads a content folder. No file's fault stops another file.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::discover::Kind;
use super::library::{self, Status};
use super::pet_file::{self, Extension, ReadPetFile, Room, Surroundings};
use super::shelf::Shelf;
use super::yaml::{Document, MAX_SEARCHES};
use super::{
    AddedSpecies, Bundle, Content, Declare, Diagnostic, Folder, Names, RuleSet, Source, Species, nearest, suggestion,
};
use crate::world::Host;

/// Loads every module and pet file in the folder, and the bundled ones that it lacks.
pub fn load(folder: &Folder, host: &mut dyn Host, declare: &mut Declare) -> Content {
    load_with(&Bundle::included(), folder, Names::of(host), declare)
}

/// The same, with any bundle and any names.
pub fn load_with(bundle: &Bundle, folder: &Folder, names: Names, declare: &mut Declare) -> Content {
    load_all(RuleSet::Classic, bundle, folder, names, declare).0
}

/// The same under any rules, with the added keys of each species in [`Content::species`].
pub fn load_all(
    rules: RuleSet,
    bundle: &Bundle,
    folder: &Folder,
    names: Names,
    declare: &mut Declare,
) -> (Content, Vec<Rc<AddedSpecies>>) {
    let tidy = |names: &[String]| names.iter().map(|name| name.trim().to_lowercase()).collect::<Vec<_>>();
    let (disabled_modules, disabled_species) = (tidy(&folder.disabled_modules), tidy(&folder.disabled_species));
    let mut diagnostics = Vec::new();
    let mut shelf = Shelf::new(folder, bundle);

    let library = library::load(&mut shelf, &disabled_modules, declare, &mut diagnostics);
    shelf.supply_node_types(&mut diagnostics);
    let surroundings =
        Surroundings { library: &library, names: &names, disabled: &disabled_species, rules, room: Room::default() };
    let mut roster = Roster {
        surroundings,
        species: BTreeMap::new(),
        claimed: BTreeSet::new(),
        searches_left: MAX_SEARCHES,
        diagnostics,
    };
    roster.fill(&mut shelf);

    let Roster { species, claimed, mut diagnostics, .. } = roster;
    shelf.close(&mut diagnostics);
    diagnostics.extend(unmatched("disabledModules", &disabled_modules, library.keys()));
    diagnostics.extend(unmatched("disabledSpecies", &disabled_species, claimed.iter()));
    let loaded = library.iter().filter_map(|(name, status)| match status {
        Status::Loaded(module) => Some((name, &module.info)),
        _ => None,
    });
    let (species, added) =
        species.into_values().map(|((species, added), _)| (Rc::new(species), Rc::new(added))).unzip();
    let content = Content {
        species,
        modules: loaded.clone().map(|(name, _)| name.clone()).collect(),
        memories: loaded.flat_map(|(_, info)| info.memories.iter().cloned()).collect(),
        diagnostics,
        names,
    };
    (content, added)
}

/// The species found so far.
struct Roster<'a> {
    surroundings: Surroundings<'a>,
    /// By id, each with the path of its file.
    species: BTreeMap<String, ((Species, AddedSpecies), String)>,
    /// The ids that files have, enabled or not.
    claimed: BTreeSet<String>,
    searches_left: u32,
    diagnostics: Vec<Diagnostic>,
}

impl Roster<'_> {
    /// People's own files go first, so that a bundled species gives way to one with its id.
    fn fill(&mut self, shelf: &mut Shelf) {
        let (mut items, _) = shelf.read(Kind::Pet, &mut self.diagnostics);
        items.sort_by_key(|item| item.pristine);
        let (mut extensions, mut definitions) = (Vec::new(), Vec::new());
        for item in &items {
            let stem = Kind::Pet.stem(&item.found.path).unwrap_or_default();
            match item.source.as_ref().and_then(|source| Extension::parse(source, stem)) {
                Some(extension) => extensions.push(extension),
                None => definitions.push(item),
            }
        }
        for item in &definitions {
            if let Some(source) = &item.source {
                self.add(source, item.pristine, &extensions);
            }
        }
        // A file that only adds variants does not stand in for the bundled file whose name it has.
        for bundled in shelf.bundled_besides(Kind::Pet, &definitions) {
            if self.add(bundled, true, &extensions) {
                shelf.supply(bundled, &mut self.diagnostics);
            }
        }
        for extension in &extensions {
            if let Some(id) = extension.id.as_ref().filter(|id| !self.claimed.contains(*id)) {
                let hint = suggestion(id, self.claimed.iter().map(String::as_str));
                self.diagnostics.push(extension.orphaned(id, hint));
            }
            self.diagnostics.extend(extension.document.diagnostics());
        }
    }

    /// False when the file is a bundled one that gave way.
    fn add(&mut self, source: &Source, bundled: bool, extensions: &[Extension]) -> bool {
        let stem = Kind::Pet.stem(&source.path).unwrap_or_default();
        let document = match Document::parse(source) {
            Ok(document) => document,
            Err(mut finding) => {
                finding.message.push_str("; the species was skipped");
                self.diagnostics.push(finding);
                self.claimed.insert(stem.to_lowercase());
                return true;
            }
        };
        self.surroundings.room.begin_species(bundled);
        document.searches_left.set(self.searches_left);
        // A file that is going to be skipped must not put its findings into them.
        let is_open = |id: &String| !(self.species.contains_key(id) || (bundled && self.claimed.contains(id)));
        let extensions: Vec<_> = extensions.iter().filter(|it| it.id.as_ref().is_some_and(is_open)).collect();
        let ReadPetFile { id, line, species } = pet_file::read(&document, stem, &extensions, &self.surroundings);
        self.searches_left = document.searches_left.get();
        if !self.claimed.insert(id.clone()) && bundled {
            return false;
        }
        match (species, self.species.get(&id)) {
            (Some(_), Some((_, first))) => {
                let message = format!("the species '{id}' is already defined by {first}, so this file was skipped");
                let remedy = "Give this one another 'species', or remove one of the files";
                self.diagnostics.push(Diagnostic::warning(source, line, message).remedy(remedy));
                return true;
            }
            (Some(species), None) => _ = self.species.insert(id, (species, source.path.clone())),
            (None, _) => {}
        }
        self.diagnostics.extend(document.diagnostics());
        true
    }
}

/// A misspelt entry of a `disabled` list would leave running the very thing that it was meant to stop.
fn unmatched<'a>(key: &str, listed: &[String], known: impl Iterator<Item = &'a String>) -> Vec<Diagnostic> {
    let known: Vec<_> = known.map(String::as_str).collect();
    let finding = |name: &String| {
        let finding = Diagnostic::about("config.yml", format!("'{key}' lists '{name}', but nothing has that name"));
        match nearest(name, known.iter().copied()) {
            Some(near) => finding.remedy(format!("Did you mean '{near}'?")),
            None => finding.remedy("Remove it from the list").note(),
        }
    };
    listed.iter().filter(|name| !known.contains(&name.as_str())).map(finding).collect()
}
