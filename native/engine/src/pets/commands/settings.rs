//! The commands that change the server's files.

use super::invocation::{CommandResult, Invocation};
use crate::content::{Bundle, Diagnostic, Source};
use crate::observe::StopReason;
use crate::pets::bodies::Bodies;
use crate::pets::messages::message;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::settings::{Config, DEFAULT_CONFIG, Mode, Options, Setup, files};

pub fn mode(
    call: &mut Invocation<'_>,
    setup: &mut Setup,
    server: &mut Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
) -> CommandResult {
    if let Some(word) = call.args.first() {
        let named = Mode::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        let &(name, mode) = named.ok_or_else(|| call.misuse())?;
        let changed = mode != server.config().mode;
        set(setup, server, "mode", name, |config| config.mode = mode)?;
        for id in registry.ids().into_iter().filter(|_| changed) {
            bodies.respawn(call.host, server, registry, id, StopReason::EntityRemoved);
        }
    }
    call.say(server, message!(ModeIs, mode = server.config().mode.name()))
}

pub fn update(call: &mut Invocation<'_>, options: &Options, server: &Server) -> CommandResult {
    let folder = options.content_folder(server.config());
    let results = folder.dir.filter(|_| folder.write_bundled).map_or(Vec::new(), |dir| Bundle::included().update(&dir));
    for result in &results {
        let answer = match result {
            Ok(file) if file.edited => message!(UpdateBeside, file = file.path),
            Ok(file) => message!(Updated, file = file.path),
            Err(cause) => message!(Warning, warning = cause.to_string()),
        };
        call.say(server, answer)?;
    }
    call.say(server, if results.is_empty() { message!(UpToDate) } else { message!(UpdateDone) })
}

/// Changes one setting, here and in `config.yml`. The file is written only if it can be read, and if the new text
/// differs from the old in that setting alone.
pub(super) fn set(
    setup: &mut Setup,
    server: &mut Server,
    key: &str,
    value: &str,
    change: impl Fn(&mut Config),
) -> CommandResult {
    let written = match setup {
        Setup::Given { config, .. } => {
            change(config);
            Ok(())
        }
        Setup::Server(folder) => files::read_or(folder, "config.yml", DEFAULT_CONFIG, false).and_then(|old| {
            let mut wanted = Config::parse(&old)?.0;
            change(&mut wanted);
            let new = Source::new("config.yml", files::with_key(&old.text, key, value));
            if !Config::parse(&new).is_ok_and(|(config, _)| config == wanted) {
                return Err(Diagnostic::about("config.yml", format!("'{key}' has to be set by hand in this layout")));
            }
            files::replace(&folder.join("config.yml"), &new.text)
                .map_err(|cause| Diagnostic::about("config.yml", format!("the file cannot be written: {cause}")))
        }),
    };
    written.map_err(|cause| message!(NotSet, cause = cause.to_string()))?;
    server.change_config(change);
    Ok(())
}
