//! A content folder to fill and load.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use petmind_engine::content::{AddedSpecies, Content, Folder, RuleSet, Setting, Species};
use petmind_engine::runtime::{MindOptions, Minds, Rules};
use petmind_sim::mock::MockWorld;
use tempfile::TempDir;

/// Where [`Site::pet`] writes.
pub const CAT: &str = "species/cat.pet.yml";

pub struct Site {
    dir: TempDir,
    pub folder: Folder,
}

impl Site {
    pub fn new() -> Self {
        let dir = tempfile::tempdir().unwrap();
        let folder = Folder { dir: Some(dir.path().join("contenu du café")), ..Folder::default() };
        Self { dir, folder }
    }

    /// A folder that bundled files are written into, as on a server.
    pub fn server() -> Self {
        let mut site = Self::new();
        site.folder.write_bundled = true;
        site
    }

    pub fn root(&self) -> &Path {
        self.folder.dir.as_deref().unwrap()
    }

    /// A folder that holds the content folder.
    pub fn outside(&self) -> &Path {
        self.dir.path()
    }

    /// Where a file goes, with its folders made.
    pub fn path(&self, path: &str) -> PathBuf {
        let file = self.root().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        file
    }

    pub fn file(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(path), bytes).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> Option<String> {
        fs::read_to_string(self.root().join(path)).ok()
    }

    /// Writes a module whose second line holds `fields`.
    pub fn module(&self, name: &str, fields: &str) -> &Self {
        self.file(&format!("pet_behaviors/{name}.lua"), module(name, fields))
    }

    /// Writes the species `cat`.
    pub fn pet(&self, text: &str) -> &Self {
        self.file(CAT, text)
    }

    pub fn load(&self) -> Loaded {
        self.load_under(RuleSet::Classic)
    }

    pub fn load_under(&self, rule_set: RuleSet) -> Loaded {
        let rules = Rules { pets_can_harm_players: false, wild_pets_can_sting: true };
        let options = MindOptions { folder: self.folder.clone(), seed: Some(1), tracing: false, rules };
        let minds = Minds::load_under(rule_set, &options, &mut MockWorld::default());
        Loaded(minds.content().clone(), minds.added_species())
    }
}

pub fn module(name: &str, fields: &str) -> String {
    format!("return ai.module {{ id = 'fmm:pet/{name}', revision = 1,\n{fields}\n}}\n")
}

/// Loads a folder that holds only the species `cat`.
pub fn cat(text: &str) -> Loaded {
    Site::new().pet(text).load()
}

pub struct Loaded(pub Content, pub Vec<Rc<AddedSpecies>>);

impl Loaded {
    pub fn has(&self, species: &str) -> bool {
        self.0.species_index(species).is_some()
    }

    pub fn has_module(&self, name: &str) -> bool {
        self.0.modules.iter().any(|module| module == name)
    }

    #[track_caller]
    pub fn species(&self, id: &str) -> &Species {
        let index = self.0.species_index(id).unwrap_or_else(|| panic!("no species {id}: {:#?}", self.warnings()));
        &self.0.species[index]
    }

    #[track_caller]
    pub fn cat(&self) -> &Species {
        self.species("cat")
    }

    /// The keys of `cat` that a `Species` has no field for.
    pub fn added(&self) -> &AddedSpecies {
        &self.1[self.0.species_index("cat").unwrap()]
    }

    /// The modules that a variant of `cat` runs.
    pub fn runs(&self, variant: usize) -> Vec<&str> {
        self.cat().variants[variant].modules.iter().map(|module| module.name.as_str()).collect()
    }

    pub fn setting(&self, variant: usize, module: &str, key: &str) -> &Setting {
        &self.cat().variants[variant].modules.iter().find(|used| used.name == module).unwrap().settings[key]
    }

    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings().map(ToString::to_string).collect()
    }

    /// Requires exactly these warnings in this order, each with a remedy. One is given as the start of its text and
    /// words that follow.
    #[track_caller]
    pub fn warns(&self, expected: &[&[&str]]) -> &Self {
        let warnings = self.warnings();
        assert_eq!(warnings.len(), expected.len(), "{warnings:#?}");
        for (warning, parts) in warnings.iter().zip(expected) {
            let matches = warning.starts_with(parts[0]) && parts.iter().all(|part| warning.contains(part));
            assert!(matches, "expected {parts:?} in {warning:?}");
        }
        assert!(self.0.warnings().all(|warning| warning.remedy.is_some()), "a remedy is missing: {warnings:#?}");
        self
    }

    /// Requires one warning, about this line of `cat`'s file.
    #[track_caller]
    pub fn warns_at(&self, line: u32, words: &[&str]) -> &Self {
        self.warns(&[&[&[format!("{CAT}:{line}: ").as_str()], words].concat()])
    }

    #[track_caller]
    pub fn clean(&self) -> &Self {
        self.warns(&[])
    }
}
