//! Starting, reloading and shutting down.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;

use super::chance::Fate;
use super::messages::{Line, phrase};
use super::options::Settings;
use super::storage::{Journal, News, Request};
use super::{Life, Mode, Options};
use crate::content::{Bundle, Content, Diagnostic};
use crate::mind::Minds;
use crate::observe::StopReason;
use crate::world::{Announcement, Host, Level, Sender};

/// Where the changes that the store has not taken are kept.
pub(super) const UNSAVED: &str = "unsaved.json";
/// How many warnings a player is shown in chat.
const SHOWN_WARNINGS: usize = 5;

impl Life {
    pub fn start(options: Options, settings: Settings, host: &mut dyn Host, tick: u64) -> Self {
        let Settings { config, messages, minds, warnings } = settings;
        let mut fate = Fate::new(&options);
        let mut life = Self {
            journal: Journal::new((options.open_store)(&config.database), fate.id(), config.server_id.clone()),
            minds: Minds::load(&minds, host),
            options,
            config,
            messages,
            setting_warnings: warnings,
            network: Default::default(),
            fate,
            tick,
            worlds: Default::default(),
            pets: BTreeMap::new(),
            owners: BTreeMap::new(),
            bodies: Default::default(),
            reviews: BTreeSet::new(),
            wild: BTreeSet::new(),
            wild_loaded: false,
            flocked: VecDeque::new(),
            placed: BTreeSet::new(),
            last_fault: None,
            selftest: Default::default(),
        };
        log_findings(host, &life.setting_warnings, life.content());
        life.greet(host);
        life.replay_unsaved(host);
        life.journal.push(Request::LoadWild);
        life.worlds.refresh(host);
        for player in host.players().to_vec() {
            life.notice(host, player.id);
        }
        life.exchange(host);
        life
    }

    /// What a server's owner should know at start-up.
    fn greet(&self, host: &mut dyn Host) {
        if self.options.data_folder().is_none() {
            return;
        }
        let (modules, species) = (self.content().modules.len(), self.content().species.len());
        host.log(Level::Info, &format!("Loaded {modules} modules and {species} species."));
        if self.config.mode == Mode::Creatures && self.config.wild_worlds.is_empty() {
            let text =
                "No world has wild pets or flocks yet. List some under wildWorlds in config.yml, or ['*'] for all.";
            host.log(Level::Info, text);
        }
        let dir = self.options.content_folder(&self.config).dir;
        let outdated: Vec<_> = dir.iter().flat_map(|dir| Bundle::included().outdated(dir)).map(|it| it.path).collect();
        if !outdated.is_empty() {
            let files = outdated.join(", ");
            host.log(
                Level::Info,
                &format!("This version has newer bundled files: {files}. /fmm petadmin update brings them in."),
            );
        }
    }

    fn replay_unsaved(&mut self, host: &mut dyn Host) {
        let Some(file) = self.options.data_folder().map(|folder| folder.join(UNSAVED)) else { return };
        match self.journal.replay(&file, self.options.seed.is_some()) {
            Ok(0) => {}
            Ok(count) => host.log(Level::Info, &format!("Saving {count} changes from {UNSAVED}.")),
            Err(cause) => {
                let aside = format!("unsaved-{}.json", self.now());
                let fate = match fs::rename(&file, file.with_file_name(&aside)) {
                    Ok(()) => format!("It is kept as {aside}"),
                    Err(cause) => format!("It cannot be moved aside either: {cause}"),
                };
                host.log(Level::Warning, &format!("{UNSAVED} cannot be read: {cause}. {fate}."));
            }
        }
    }

    /// Reads everything again. When `config.yml` cannot be read, all stays as it is.
    pub(super) fn reload(&mut self, host: &mut dyn Host, sender: Sender) -> Result<(), Line> {
        let mut settings = self.read_settings(host, true)?;
        self.selftest.stop(host, &mut self.bodies, "of a reload");
        let pinned = self.keep_store(&mut settings);
        if !pinned && (settings.config.database != self.config.database || self.journal.failure().is_some()) {
            let store = (self.options.open_store)(&settings.config.database);
            self.journal.switch(store, settings.config.server_id.clone());
        } else {
            self.journal.reload(&settings.config.database);
        }
        let pets: Vec<_> = self.pets.keys().copied().collect();
        pets.iter().for_each(|&id| self.redress(host, id, StopReason::HandleClosed));
        self.minds = Minds::load(&settings.minds, host);
        (self.config, self.messages, self.setting_warnings) = (settings.config, settings.messages, settings.warnings);
        log_findings(host, &self.setting_warnings, self.content());
        pets.iter().for_each(|&id| self.touch_menu(id));
        self.review_pets(host);
        self.announce_reload(host, sender);
        Ok(())
    }

    /// Reports what a reload would, and writes and changes nothing.
    pub(super) fn check(&mut self, host: &mut dyn Host, sender: Sender) -> Result<(), Line> {
        let mut settings = self.read_settings(host, false)?;
        self.keep_store(&mut settings);
        let minds = Minds::load(&settings.minds, host);
        log_findings(host, &settings.warnings, minds.content());
        self.report(host, sender, &settings.warnings, minds.content(), true);
        Ok(())
    }

    fn read_settings(&self, host: &mut dyn Host, write: bool) -> Result<Settings, Line> {
        self.options.settings(write).map_err(|cause| {
            host.log(Level::Warning, &cause.to_string());
            phrase!(NotReloaded, cause = cause.to_string())
        })
    }

    /// Holds the running store and server id against new settings. Only a store that never answered can be replaced,
    /// so that a mistyped host needs no restart. The account and the TLS settings can always change. Gives whether
    /// the store stays.
    fn keep_store(&self, settings: &mut Settings) -> bool {
        let (old, new) = (&self.config, &mut settings.config);
        let pinned = self.journal.was_reached();
        let moved = pinned && !new.database.is_same_place(&old.database);
        if new.server_id != old.server_id || moved {
            let warning = Diagnostic::about("config.yml", "a change of storage or serverId has not been applied");
            settings.warnings.push(warning.remedy("Restart the server"));
            new.server_id.clone_from(&old.server_id);
            if pinned && std::mem::discriminant(&new.database) != std::mem::discriminant(&old.database) {
                new.spare_database = new.database.clone();
            }
        }
        if moved {
            new.database = old.database.clone();
        }
        pinned
    }

    /// Tells other plugins, and whoever asked for it.
    pub fn announce_reload(&self, host: &mut dyn Host, sender: Sender) {
        host.announce(Announcement::Reloaded);
        self.report(host, sender, &self.setting_warnings, self.content(), false);
    }

    fn report(&self, host: &mut dyn Host, sender: Sender, settings: &[Diagnostic], content: &Content, trial: bool) {
        let found: Vec<_> = settings.iter().chain(content.warnings()).collect();
        let (modules, species, warnings) = (content.modules.len(), content.species.len(), found.len());
        let mut counts = phrase!(Reloaded, modules = modules, species = species, warnings = warnings);
        if trial {
            counts.phrase = super::phrases::Phrase::Checked;
        }
        self.reply(host, sender, counts);
        for warning in found.iter().take(SHOWN_WARNINGS) {
            self.reply(host, sender, phrase!(Warning, warning = warning.to_string()));
        }
        if warnings > SHOWN_WARNINGS {
            self.reply(host, sender, phrase!(MoreWarnings, count = warnings - SHOWN_WARNINGS));
        }
    }

    pub fn shutdown(mut self, host: &mut dyn Host) {
        self.selftest.stop(host, &mut self.bodies, "the plugin is shutting down");
        for id in self.bodies.iter().map(|(_, worn)| worn.pet).collect::<Vec<_>>() {
            self.undress(host, id, StopReason::HandleClosed);
        }
        for (player, owner) in std::mem::take(&mut self.owners) {
            if owner.menu.is_some() {
                host.show_menu(player, None);
            }
        }
        self.journal.push(Request::Leave);
        let (news, left) = self.journal.close();
        for news in news {
            if !matches!(news, News::Away(_)) {
                self.hear(host, news);
            }
        }
        let cause = self.journal.failure().map_or("it did not answer".to_owned(), ToString::to_string);
        let outcome = match left {
            Ok(0) => return,
            Ok(count) => format!("{count} changes are in {UNSAVED}, and will be saved at the next start"),
            Err(cause) => format!("The last changes are lost, because {UNSAVED} cannot be written: {cause}"),
        };
        host.log(Level::Warning, &format!("Pet storage is away: {cause}. {outcome}."));
    }
}

fn log_findings(host: &mut dyn Host, settings: &[Diagnostic], content: &Content) {
    for finding in settings.iter().chain(&content.diagnostics) {
        host.log(if finding.is_warning() { Level::Warning } else { Level::Info }, &finding.to_string());
    }
}
