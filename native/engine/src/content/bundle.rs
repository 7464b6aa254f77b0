//! The modules, node types and species that come with the product, and keeping a folder's copies of them up to date.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::discover::{Found, Kind, discover};
use super::ledger::{Ledger, write_whole};
use super::{Diagnostic, Source};

static MODULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../pet_behaviors");
static NODE_TYPES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../pet_nodes");
static SPECIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../species");

/// A set of bundled files.
#[derive(Clone, Debug, Default)]
pub struct Bundle(Vec<Source>);

/// A folder's copy of a bundled file that has changed in the bundle since the folder last saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outdated {
    /// Where the copy is, relative to the content folder.
    pub path: String,
    /// Whether someone changed the copy. Updating leaves such a file alone and writes `<path>.new`.
    pub edited: bool,
}

impl Bundle {
    /// The files that are compiled in.
    pub fn included() -> Self {
        let folders = [
            (Kind::Module, "pet_behaviors", &MODULES),
            (Kind::NodeType, "pet_nodes", &NODE_TYPES),
            (Kind::Pet, "species", &SPECIES),
        ];
        Self::new(folders.into_iter().flat_map(|(kind, folder, dir)| {
            dir.files().filter_map(move |file| {
                let path = format!("{folder}/{}", file.path().display());
                kind.stem(&path).and_then(|_| Source::decode(&path, file.contents()).ok())
            })
        }))
    }

    /// Any files, each with its path in a content folder.
    pub fn new(files: impl IntoIterator<Item = Source>) -> Self {
        let mut files: Vec<_> = files.into_iter().collect();
        files.sort_by(|a, b| a.path.cmp(&b.path));
        Self(files)
    }

    /// Sorted by path.
    pub fn files(&self) -> &[Source] {
        &self.0
    }

    /// The files of one kind, by name.
    pub(super) fn of(&self, kind: Kind) -> impl Iterator<Item = (&str, &Source)> {
        let in_place = move |source: &&Source| source.path.starts_with("pet_nodes/") == (kind == Kind::NodeType);
        self.0.iter().filter(in_place).filter_map(move |source| Some((kind.stem(&source.path)?, source)))
    }

    /// The copies in `dir` that this bundle improves on. Writes nothing.
    pub fn outdated(&self, dir: &Path) -> Vec<Outdated> {
        self.stale_copies(dir, &Ledger::read(dir)).into_iter().map(|(outdated, ..)| outdated).collect()
    }

    /// Replaces each outdated copy that is unedited, and writes a `.new` file beside each edited one.
    pub fn update(&self, dir: &Path) -> Vec<Result<Outdated, Diagnostic>> {
        let mut ledger = Ledger::read(dir);
        let mut results = Vec::new();
        for (outdated, copy, bundled) in self.stale_copies(dir, &ledger) {
            let ending = if outdated.edited { ".new" } else { "" };
            let mut file = copy.file.into_os_string();
            file.push(ending);
            results.push(write_whole(Path::new(&file), &format!("{}{ending}", copy.path), &bundled.text).map(|()| {
                ledger.record(bundled);
                outdated
            }));
        }
        results.extend(ledger.save(dir).err().map(Err));
        results
    }

    fn stale_copies(&self, dir: &Path, ledger: &Ledger) -> Vec<(Outdated, Found, &Source)> {
        let mut stale = Vec::new();
        for kind in [Kind::Module, Kind::NodeType, Kind::Pet] {
            let mut found = discover(dir, kind, &mut Vec::new());
            for (name, bundled) in self.of(kind).filter(|(_, bundled)| ledger.is_behind(bundled)) {
                let Some(index) = found.iter().position(|file| file.name == name) else { continue };
                let copy = found.remove(index);
                let text = Source::read(&copy.file, &copy.path).ok().map(|source| source.text);
                if text.as_ref() != Some(&bundled.text) {
                    let edited = !text.is_some_and(|text| ledger.is_unedited(bundled, &text));
                    stale.push((Outdated { path: copy.path.clone(), edited }, copy, bundled));
                }
            }
        }
        stale
    }
}
