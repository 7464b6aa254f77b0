//! How an engine is set up, and reading the settings that this points to.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use petmind_model::storage::{Database, MemoryStore, Store};

use super::added::AddedConfig;
use super::config::{Config, DEFAULT_CONFIG};
use super::files;
use crate::content::{Diagnostic, Folder, Source};
use crate::pets::messages::Messages;
use crate::pets::messages::languages::{BUNDLED, Languages, locale_of};
use crate::runtime::{MindOptions, Rules};

/// A simulated run's clock at tick 0, unless [`Options::start_time`] is changed.
pub const SIMULATED_START: u64 = 1_700_000_000_000;

/// Where the settings come from.
#[derive(Clone, Debug)]
pub enum Setup {
    /// From `config.yml` and `messages.yml` in this folder, which are created when they are missing.
    Server(PathBuf),
    /// From the caller. No file is written.
    Given { config: Box<Config>, content: Folder },
}

/// Makes the store for a database. It must return at once, and connect later.
pub type OpenStore = Rc<dyn Fn(&Database) -> Box<dyn Store>>;

/// What an engine is started with.
#[derive(Clone)]
pub struct Options {
    pub setup: Setup,
    pub open_store: OpenStore,
    /// With a seed, a run repeats exactly.
    pub seed: Option<u64>,
    /// Whether the host is sent observations.
    pub tracing: bool,
    /// Milliseconds since 1970 at tick 0, for a clock that gains 50 with each tick; `None` is the system's clock. With a
    /// seed, new pets' ids depend on it, so each run on one store needs its own.
    pub start_time: Option<u64>,
}

/// The settings, as read at a start or a reload.
pub(crate) struct Settings {
    pub config: Config,
    pub added: AddedConfig,
    pub messages: Languages,
    pub minds: MindOptions,
    pub warnings: Vec<Diagnostic>,
}

impl Options {
    /// For a real server. `open_store` is given the data folder.
    pub fn server(data_folder: PathBuf, open_store: fn(&Database, &Path) -> Box<dyn Store>) -> Self {
        let setup = Setup::Server(data_folder.clone());
        let open_store = Rc::new(move |database: &Database| open_store(database, &data_folder));
        Self { setup, open_store, seed: None, tracing: false, start_time: None }
    }

    /// For the mock world.
    pub fn simulated(config: Config, content: Folder, store: MemoryStore, seed: u64) -> Self {
        Self {
            setup: Setup::Given { config: Box::new(config), content },
            open_store: Rc::new(move |_: &Database| Box::new(store.clone()) as Box<dyn Store>),
            seed: Some(seed),
            tracing: false,
            start_time: Some(SIMULATED_START),
        }
    }

    pub(crate) fn data_folder(&self) -> Option<&Path> {
        if let Setup::Server(folder) = &self.setup { Some(folder) } else { None }
    }

    pub(crate) fn content_folder(&self, config: &Config) -> Folder {
        let mut folder = match &self.setup {
            Setup::Given { content, .. } => content.clone(),
            Setup::Server(data) => {
                let dir = match (config.content_folder.strip_prefix("../"), data.parent()) {
                    (Some(sibling), Some(parent)) => parent.join(sibling),
                    _ => data.join(&config.content_folder),
                };
                Folder { dir: Some(dir), write_bundled: true, ..Folder::default() }
            }
        };
        folder.disabled_modules.extend_from_slice(&config.disabled_modules);
        folder.disabled_species.extend_from_slice(&config.disabled_species);
        folder
    }

    /// Reads the settings. With `write`, missing files are created, now and when the content is loaded.
    /// `given` goes with [`Setup::Given`].
    pub(crate) fn settings(&self, given: &AddedConfig, write: bool) -> Result<Settings, Diagnostic> {
        let (config, added, messages, warnings) = match &self.setup {
            Setup::Given { config, .. } => (*config.clone(), given.clone(), Languages::bundled(), Vec::new()),
            Setup::Server(data) => {
                let (config, added, mut warnings) =
                    Config::parse_all(&files::read_or(data, "config.yml", DEFAULT_CONFIG, write)?)?;
                let (messages, more) = read_messages(data, write);
                warnings.extend(more);
                let note = |name| Source::encoding_note(&data.join(name), name);
                warnings.extend(["config.yml", "messages.yml"].into_iter().filter_map(note));
                (config, added, messages, warnings)
            }
        };
        let mut folder = self.content_folder(&config);
        folder.write_bundled &= write;
        let rules = Rules {
            pets_can_harm_players: config.pets_can_harm_players,
            wild_pets_can_sting: config.wild_pets_can_sting,
        };
        let minds = MindOptions { folder, seed: self.seed, tracing: self.tracing, rules };
        Ok(Settings { config, added, messages, minds, warnings })
    }
}

/// Reads `messages.yml` and its translations.
fn read_messages(data: &Path, write: bool) -> (Languages, Vec<Diagnostic>) {
    let (messages, mut warnings) = match files::read_or(data, "messages.yml", &Messages::default_file(), write) {
        Ok(source) => Messages::parse(&source),
        Err(finding) => (Messages::default(), vec![finding]),
    };
    let mut languages = Languages::new(messages);
    let found = fs::read_dir(data).into_iter().flatten().filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let found: BTreeSet<_> = found.filter(|name| locale_of(name).is_some()).collect();
    let missing = BUNDLED.into_iter().filter(|(file, _)| found.iter().all(|name| locale_of(name) != locale_of(file)));
    for (name, default) in missing.chain(found.iter().map(|name| (name.as_str(), ""))) {
        warnings.extend(files::read_or(data, name, default, write).map_or_else(|it| vec![it], |it| languages.add(&it)));
        warnings.extend(Source::encoding_note(&data.join(name), name));
    }
    (languages, warnings)
}
