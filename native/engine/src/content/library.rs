//! Every module that has a file, and whether it loaded.

use std::collections::BTreeMap;

use super::discover::Kind;
use super::shelf::{Item, Shelf};
use super::{Declare, Diagnostic, ModuleFile, ModuleInfo, Source, dependencies, pet_file};

/// The most that all modules together declare, in bytes. A few bytes of Lua can make a megabyte of settings.
const MAX_DECLARED: usize = 128 << 20;

/// What became of a module's file.
pub(super) enum Status {
    Loaded(Module),
    /// A warning about this file says why.
    Failed {
        path: String,
    },
    /// The server's config turns it off, or one that it needs.
    Disabled,
}

pub(super) struct Module {
    pub info: ModuleInfo,
    /// The names of all that it needs, each after its own needs, and then its own name.
    pub chain: Vec<String>,
    /// The bytes that it takes in each variant that runs it.
    pub size: usize,
}

/// By name.
pub(super) type Library = BTreeMap<String, Status>;

/// A module whose dependencies have not been checked yet.
pub(super) struct Declared {
    pub source: Source,
    pub info: ModuleInfo,
}

pub(super) fn load(
    shelf: &mut Shelf,
    disabled: &[String],
    declare: &mut Declare,
    diagnostics: &mut Vec<Diagnostic>,
) -> Library {
    let (items, absent) = shelf.read(Kind::Module, diagnostics);
    let mut files = first_of_each_name(items, diagnostics);
    for (name, bundled) in absent {
        shelf.supply(bundled, diagnostics);
        files.insert(name.to_owned(), (bundled.path.clone(), Some(bundled.clone())));
    }

    let (mut library, mut declared, mut total) = (Library::new(), BTreeMap::new(), 0);
    for (name, (path, source)) in files {
        if disabled.contains(&name) {
            library.insert(name, Status::Disabled);
            continue;
        }
        if total > MAX_DECLARED && !shelf.is_bundled(&name) {
            let message = "the modules before it declare more than the limit of 128 MB, so this one was skipped";
            diagnostics.push(Diagnostic::about(&path, message).remedy("Remove modules with very long settings"));
            library.insert(name, Status::Failed { path });
            continue;
        }
        let file = source.filter(|_| has_valid_name(&name, &path, diagnostics));
        let file = file.map(|source| ModuleFile { name: name.clone(), source });
        match file.and_then(|file| Some(Declared { info: declare(&file, diagnostics)?, source: file.source })) {
            Some(module) => {
                total += pet_file::size(&module.info);
                declared.insert(name, module);
            }
            None => _ = library.insert(name, Status::Failed { path }),
        }
    }
    dependencies::resolve(declared, &mut library, diagnostics);
    library
}

/// The path and text of the first file of each name.
fn first_of_each_name(
    items: Vec<Item>,
    diagnostics: &mut Vec<Diagnostic>,
) -> BTreeMap<String, (String, Option<Source>)> {
    let mut files = BTreeMap::<_, (String, Option<Source>)>::new();
    for Item { found, source, .. } in items {
        let Some((first, kept)) = files.get(&found.name) else {
            files.insert(found.name, (found.path, source));
            continue;
        };
        if source.is_some_and(|source| kept.as_ref().is_none_or(|kept| kept.text != source.text)) {
            let message = format!("Duplicate content filename: {first} comes first, so this file was skipped");
            diagnostics
                .push(Diagnostic::about(&found.path, message).remedy("Remove one, or give it a new name and id"));
        }
    }
    files
}

fn has_valid_name(name: &str, path: &str, diagnostics: &mut Vec<Diagnostic>) -> bool {
    let valid = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '_' | '-'));
    if !valid {
        let message = format!("'{name}' cannot be the name of a pet behavior module, so the file was skipped");
        let remedy = "Rename it, using only a to z, digits, '.', '_' and '-'";
        diagnostics.push(Diagnostic::about(path, message).remedy(remedy));
    }
    valid
}
