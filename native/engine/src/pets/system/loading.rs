//! Starting, reloading and shutting down.

use fastrand::Rng;

use super::PetSystem;
use crate::content::{Bundle, Content, Diagnostic};
use crate::observe::StopReason;
use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, Phrase, message};
use crate::pets::registry::Registry;
use crate::pets::saving;
use crate::pets::server::{Server, chance};
use crate::pets::settings::{Config, Mode, Options, Settings};
use crate::pets::storage::Request;
use crate::pets::wild::Flocks;
use crate::runtime::Minds;
use crate::world::{Announcement, Host, Level, Sender};

/// How many warnings a player is shown in chat.
const SHOWN_WARNINGS: usize = 5;

impl PetSystem {
    pub fn start(options: Options, settings: Settings, host: &mut dyn Host, tick: u64) -> Self {
        let Settings { config, added, messages, minds, warnings } = settings;
        let mut registry = Registry::open(&options, &config);
        let mut minds = Minds::load_under(added.rules, &minds, host);
        minds.allow_gifts(&added.pet_gifts());
        minds.allow_coasting(added.flyers_coast);
        let mut server = Server::new(tick, options.start_time, config, added, messages, &minds);
        log_findings(host, &warnings, server.content());
        greet(host, &options, &server);
        saving::replay_unsaved(host, &options, registry.journal_mut(), server.now());
        registry.journal_mut().push(Request::LoadWild);
        server.refresh_worlds(host);
        let seed = chance::run_seed(options.seed);
        let mut system = Self {
            options,
            setting_warnings: warnings,
            server,
            registry,
            owners: Default::default(),
            bodies: Bodies::new(minds),
            flocks: Flocks::new(seed),
            chunks: Default::default(),
            wounds: Default::default(),
            clicks: Default::default(),
            offers: Default::default(),
            menus: Default::default(),
            overviews: Default::default(),
            saving: Default::default(),
            selftest: Default::default(),
            recorder: Default::default(),
            rng: Rng::with_seed(seed),
            last_fault: None,
        };
        for player in host.players().to_vec() {
            system.notice(host, player.id);
        }
        system.exchange(host);
        system
    }

    /// Reads everything again. When `config.yml` cannot be read, all stays as it is.
    pub(super) fn reload(&mut self, host: &mut dyn Host, sender: Sender) -> Result<(), Message> {
        let mut settings = read_settings(host, &self.options, &self.server, true)?;
        let Self { options, server, registry, owners, bodies, selftest, rng, .. } = self;
        selftest.stop(host, bodies.slots_mut(), "of a reload");
        let journal = registry.journal_mut();
        keep_store(server.config(), &mut settings, journal.was_reached());
        let Settings { config, added, messages, minds, warnings } = settings;
        if !journal.was_reached() && (config.database != server.config().database || journal.failure().is_some()) {
            journal.switch((options.open_store)(&config.database), config.server_id.clone());
        } else {
            journal.reload(&config.database);
        }
        for id in registry.ids() {
            bodies.respawn(host, server, registry, id, StopReason::HandleClosed);
            registry.note_change(id);
        }
        *bodies.minds_mut() = Minds::load_under(added.rules, &minds, host);
        bodies.minds_mut().allow_gifts(&added.pet_gifts());
        bodies.minds_mut().allow_coasting(added.flyers_coast);
        server.reload(config, added, messages, bodies.minds());
        log_findings(host, &warnings, server.content());
        bodies.review(host, server, registry, owners, rng);
        self.setting_warnings = warnings;
        self.announce_reload(host, sender);
        Ok(())
    }

    /// Reports what a reload would, and writes and changes nothing.
    pub(super) fn check(&self, host: &mut dyn Host, sender: Sender) -> Result<(), Message> {
        let mut settings = read_settings(host, &self.options, &self.server, false)?;
        keep_store(self.server.config(), &mut settings, self.registry.journal().was_reached());
        let minds = Minds::load_under(settings.added.rules, &settings.minds, host);
        log_findings(host, &settings.warnings, minds.content());
        report(host, &self.server, sender, &settings.warnings, minds.content(), Phrase::Checked);
        Ok(())
    }

    /// Tells other plugins, and whoever asked for it.
    pub fn announce_reload(&self, host: &mut dyn Host, sender: Sender) {
        host.announce(Announcement::Reloaded);
        report(host, &self.server, sender, &self.setting_warnings, self.content(), Phrase::Reloaded);
    }

    pub fn shutdown(mut self, host: &mut dyn Host) {
        let Self { server, registry, owners, bodies, menus, saving, selftest, recorder, .. } = &mut self;
        recorder.close(host, server, bodies);
        selftest.stop(host, bodies.slots_mut(), "the plugin is shutting down");
        for (_, id, _) in bodies.iter().collect::<Vec<_>>() {
            bodies.despawn(host, server, registry, id, StopReason::HandleClosed);
        }
        menus.close_all(host);
        saving.close(host, server, registry, bodies, owners);
    }
}

/// What a server's owner should know at start-up.
fn greet(host: &mut dyn Host, options: &Options, server: &Server) {
    if options.data_folder().is_none() {
        return;
    }
    let (config, modules, species) = (server.config(), server.content().modules.len(), server.content().species.len());
    host.log(Level::Info, &format!("Loaded {modules} modules and {species} species."));
    if config.mode == Mode::Creatures && config.wild_worlds.is_empty() {
        let text = "No world has wild pets or flocks yet. List some under wildWorlds in config.yml, or ['*'] for all.";
        host.log(Level::Info, text);
    }
    let dir = options.content_folder(config).dir;
    let outdated: Vec<_> = dir.iter().flat_map(|dir| Bundle::included().outdated(dir)).map(|it| it.path).collect();
    if !outdated.is_empty() {
        let files = outdated.join(", ");
        let text = format!("This version has newer bundled files: {files}. /fmm petadmin update brings them in.");
        host.log(Level::Info, &text);
    }
}

fn read_settings(host: &mut dyn Host, options: &Options, server: &Server, write: bool) -> Result<Settings, Message> {
    options.settings(server.added_config(), write).map_err(|cause| {
        host.log(Level::Warning, &cause.to_string());
        message!(NotReloaded, cause = cause.to_string())
    })
}

/// Holds the running store and server id against new settings. Only a store that was never `reached` can be replaced,
/// so that a mistyped host needs no restart. The account and the TLS settings can always change.
fn keep_store(old: &Config, settings: &mut Settings, reached: bool) {
    let new = &mut settings.config;
    let moved = reached && !new.database.is_same_place(&old.database);
    if new.server_id != old.server_id || moved {
        let warning = Diagnostic::about("config.yml", "a change of storage or serverId has not been applied");
        settings.warnings.push(warning.remedy("Restart the server"));
        new.server_id.clone_from(&old.server_id);
        if reached && std::mem::discriminant(&new.database) != std::mem::discriminant(&old.database) {
            new.spare_database = new.database.clone();
        }
    }
    if moved {
        new.database = old.database.clone();
    }
}

fn report(
    host: &mut dyn Host,
    server: &Server,
    to: Sender,
    settings: &[Diagnostic],
    content: &Content,
    phrase: Phrase,
) {
    let mut found: Vec<_> = settings.iter().chain(content.warnings()).collect();
    let (modules, species, warnings) = (content.modules.len(), content.species.len(), found.len());
    let counts = message!(Reloaded, modules = modules, species = species, warnings = warnings);
    server.reply(host, to, Message { phrase, ..counts });
    found.extend(content.mistakes());
    for warning in found.iter().take(SHOWN_WARNINGS) {
        server.reply(host, to, message!(Warning, warning = warning.to_string()));
    }
    if found.len() > SHOWN_WARNINGS {
        server.reply(host, to, message!(MoreWarnings, count = found.len() - SHOWN_WARNINGS));
    }
}

fn log_findings(host: &mut dyn Host, settings: &[Diagnostic], content: &Content) {
    for finding in settings.iter().chain(&content.diagnostics) {
        host.log(if finding.is_warning() { Level::Warning } else { Level::Info }, &finding.to_string());
    }
}
