//! The content folder: finding and reading files, pet files, and what is wrong with them.

mod added;
pub mod bodies;
mod bundle;
mod dependencies;
mod diagnostic;
mod discover;
mod editor;
mod ledger;
mod libraries;
mod library;
mod load;
mod module;
mod names;
mod pet_file;
mod riding;
mod rule_set;
mod shelf;
mod source;
mod species;
mod suggest;
pub(crate) mod tree;
pub mod yaml;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

pub use added::{AddedSpecies, Cluster, Swimming};
pub use bundle::{Bundle, Outdated};
pub use dependencies::{MAX_DEPENDENCIES, MAX_MODULES_PER_CREATURE};
pub use diagnostic::{Diagnostic, Severity};
pub use discover::{MAX_FOLDER_DEPTH, MAX_FOLDER_ENTRIES};
pub use editor::editor_files;
pub(crate) use editor::lua_definitions;
pub(crate) use libraries::read_libraries;
pub use load::{load, load_all, load_with};
pub use module::{Declare, MODULE_ID_PREFIX, ModuleFile, ModuleInfo, ModuleUse, Setting};
pub use names::Names;
pub use pet_file::{MAX_ID_CHARS, MAX_VARIANTS};
pub use riding::{Riding, RidingSound};
pub use rule_set::RuleSet;
pub use shelf::{MAX_FILES, MAX_TOTAL_BYTES};
pub use source::{MAX_FILE_BYTES, Source};
pub use species::{Follow, Hover, Locomotion, Migration, Placement, SpawnTime, Species, Variant, WildSpawn};
pub use suggest::{nearest, suggestion};
pub use tree::{LeafKind, NodeType, is_tree_file};

/// Where content comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder {
    /// Holds `pet_behaviors/`, `pet_libraries/`, `pet_nodes/`, `species/` and `models/`. `None` loads the bundled content alone.
    pub dir: Option<PathBuf>,
    /// Whether bundled files that the folder lacks are written into it. They are loaded either way.
    pub write_bundled: bool,
    pub disabled_modules: Vec<String>,
    pub disabled_species: Vec<String>,
}

/// Everything that was loaded.
#[derive(Clone, Debug, Default)]
pub struct Content {
    /// Sorted by id.
    pub species: Vec<Rc<Species>>,
    /// The names of the modules that loaded, sorted.
    pub modules: Vec<String>,
    /// The names of the memories that those modules declare.
    pub memories: BTreeSet<String>,
    pub diagnostics: Vec<Diagnostic>,
    pub names: Names,
}

impl Content {
    /// The position of a species in [`Content::species`], by its id in any letter case.
    pub fn species_index(&self, id: &str) -> Option<usize> {
        let id = id.to_lowercase();
        self.species.iter().position(|species| species.id == id)
    }

    /// The notes that a strict check fails on.
    pub fn mistakes(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_mistake())
    }

    /// The diagnostics that are more than notes.
    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_warning())
    }
}
