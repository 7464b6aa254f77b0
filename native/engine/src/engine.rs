//! What a host drives: start, ticks, commands and shutdown.

use crate::content::{Content, Diagnostic};
use crate::pets::storage::Backlog;
use crate::pets::{self, AddedConfig, PetRecord, PetSystem};
pub use crate::pets::{GiftOrder, Options, ScenePet, Setup};
use crate::runtime::Minds;
use crate::world::{Event, Host, Level, PetId, Sender};

/// All pets of one server. Every call takes the same host.
///
/// An engine must own all that it refers to, and keep none of it in a thread-local: the JNI library shuts it down on
/// another thread when its own is stuck.
pub struct Engine {
    state: State,
    tick: u64,
    /// The host has asked for overviews.
    watched: bool,
}

enum State {
    Running(Box<PetSystem>),
    /// `config.yml` cannot be read. A reload tries again.
    Off(Box<Options>, Box<Diagnostic>),
    Stopped,
}

impl Engine {
    /// Loads the settings and the content, and logs what is wrong with them. The store is opened in the background.
    pub fn start(options: Options, host: &mut dyn Host) -> Self {
        Self::start_with(options, &AddedConfig::default(), host)
    }

    /// The same, with the further settings for [`Setup::Given`]. A server reads its own.
    pub fn start_with(options: Options, added: &AddedConfig, host: &mut dyn Host) -> Self {
        Self { state: State::start(options, added, host, 0), tick: 0, watched: false }
    }

    /// Runs one tick, with what has happened since the last.
    pub fn tick(&mut self, host: &mut dyn Host, events: &[Event]) {
        self.tick += 1;
        if let State::Running(system) = &mut self.state {
            system.tick(host, self.tick, events);
            if self.watched {
                system.show_overviews(host);
            }
        }
    }

    /// From now on, keeps the host told of each online player's pets through [`Host::show_overview`].
    pub fn watch(&mut self, host: &mut dyn Host) {
        self.watched = true;
        if let State::Running(system) = &mut self.state {
            system.show_overviews(host);
        }
    }

    /// Gives a pet, or says why not. [`Host::confirm_gift`] follows in a later call, once the store has it.
    pub fn give(&mut self, host: &mut dyn Host, order: &GiftOrder) -> Result<PetId, String> {
        match &mut self.state {
            State::Running(system) => system.give(host, order),
            _ => Err("Pets are off.".to_owned()),
        }
    }

    /// Runs a command; `args` are the words after `/fmm`.
    pub fn command(&mut self, host: &mut dyn Host, sender: Sender, args: &[String]) {
        match &mut self.state {
            State::Running(system) => system.command(host, sender, args),
            State::Off(options, _) if pets::asks_for_reload(host, sender, args) => {
                self.state = State::start(Options::clone(options), &AddedConfig::default(), host, self.tick);
                match &self.state {
                    State::Running(system) => system.announce_reload(host, sender),
                    State::Off(_, cause) => pets::say_off(host, sender, Some(cause)),
                    State::Stopped => {}
                }
            }
            State::Off(_, cause) => pets::say_off(host, sender, Some(cause)),
            State::Stopped => pets::say_off(host, sender, None),
        }
    }

    /// The words that could replace the last of `args`, which may be empty.
    pub fn complete(&self, host: &mut dyn Host, sender: Sender, args: &[String]) -> Vec<String> {
        self.system().map(|system| system.complete(host, sender, args)).unwrap_or_default()
    }

    /// Removes every body, and waits for the store to save what is left. Later calls do nothing.
    pub fn shutdown(&mut self, host: &mut dyn Host) {
        if let State::Running(system) = std::mem::replace(&mut self.state, State::Stopped) {
            system.shutdown(host);
        }
    }

    /// The changes that wait for the store, for use on any thread; `None` while pets are off.
    pub fn backlog(&self) -> Option<Backlog> {
        self.system().map(PetSystem::backlog).cloned()
    }

    /// Adds a scene's own pet, at once and exactly where the scene says, whatever the limits.
    pub fn place(&mut self, host: &mut dyn Host, pet: ScenePet) -> Result<(), String> {
        match &mut self.state {
            State::Running(system) => system.place(host, pet),
            _ => Err("pets are off".to_owned()),
        }
    }

    /// The wild pets and those of the online players, with a body or without, in the order of their ids.
    pub fn pets(&self) -> impl Iterator<Item = &PetRecord> {
        self.system().into_iter().flat_map(PetSystem::records)
    }

    /// What was loaded; `None` while pets are off.
    pub fn content(&self) -> Option<&Content> {
        self.system().map(PetSystem::content)
    }

    /// 0 while starting; the first tick is 1.
    pub fn current_tick(&self) -> u64 {
        self.tick
    }

    /// How many entries the engine holds about pets, players and pending work. It must not grow with time.
    pub fn footprint(&self) -> usize {
        self.system().map_or(0, PetSystem::footprint)
    }

    /// How many pets the engine has walked past in their owners' lists, for tests that count work.
    #[doc(hidden)]
    pub fn owned_pet_visits(&self) -> u64 {
        self.system().map_or(0, PetSystem::owned_pet_visits)
    }

    /// The running minds, for measurements. A reload replaces them.
    pub fn minds_mut(&mut self) -> Option<&mut Minds> {
        if let State::Running(system) = &mut self.state { Some(system.minds_mut()) } else { None }
    }

    fn system(&self) -> Option<&PetSystem> {
        if let State::Running(system) = &self.state { Some(system) } else { None }
    }
}

impl State {
    fn start(options: Options, added: &AddedConfig, host: &mut dyn Host, tick: u64) -> Self {
        match options.settings(added, true) {
            Ok(settings) => Self::Running(Box::new(PetSystem::start(options, settings, host, tick))),
            Err(cause) => {
                host.log(Level::Warning, &format!("Pets are off until this is fixed and /fmm reload is run: {cause}"));
                Self::Off(Box::new(options), Box::new(cause))
            }
        }
    }
}
