//! `/fmm petadmin import`.

use super::invocation::{CommandResult, Invocation};
use super::settings::set;
use crate::pets::bodies::Bodies;
use crate::pets::messages::message;
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::sessions;
use crate::pets::settings::original::{self, Difference};
use crate::pets::settings::{Options, Setup};

pub fn import(
    call: &mut Invocation<'_>,
    options: &mut Options,
    server: &mut Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    owners: &Owners,
) -> CommandResult {
    match call.args.first().map(|word| word.to_lowercase()).as_deref() {
        None | Some("on") => {
            switch_owned(&mut options.setup, server, true)?;
            for player in owners.ids() {
                sessions::import(call.host, server, registry, player, owners.name(player).unwrap_or_default());
                sessions::complete_imported(call.host, server, registry, bodies, player);
            }
            offer_settings(call, options, server)?;
            call.say(server, message!(ImportOn))
        }
        Some("wild") => {
            switch_wild(&mut options.setup, server, true)?;
            call.say(server, message!(ImportWildOn))
        }
        Some("settings") => adopt_settings(call, options, server),
        Some("off") => {
            switch_owned(&mut options.setup, server, false)?;
            if server.added_config().import_wild_pets {
                switch_wild(&mut options.setup, server, false)?;
            }
            call.say(server, message!(ImportOff))
        }
        Some(_) => Err(call.misuse()),
    }
}

fn switch_owned(setup: &mut Setup, server: &mut Server, on: bool) -> CommandResult {
    set(setup, server, "importOriginalPets", &on.to_string(), |config| config.import_original_pets = on)
}

fn switch_wild(setup: &mut Setup, server: &mut Server, on: bool) -> CommandResult {
    set(setup, server, "importWildPets", &on.to_string(), |_| {})?;
    server.change_added_config(|added| added.import_wild_pets = on);
    Ok(())
}

/// Says what is wrong with `pets.yml` on the way.
fn differences(call: &mut Invocation<'_>, options: &Options, server: &Server) -> Vec<Difference> {
    let Some(folder) = options.content_folder(server.config()).dir else { return Vec::new() };
    let (differences, warnings) = original::differences(&folder, server.config(), server.added_config());
    warnings.iter().for_each(|it| server.reply(call.host, call.sender, message!(Warning, warning = it.to_string())));
    differences
}

fn offer_settings(call: &mut Invocation<'_>, options: &Options, server: &Server) -> CommandResult {
    let differences = differences(call, options, server);
    for Difference { key, theirs, ours } in &differences {
        call.say(server, message!(ImportDifference, key = *key, theirs = theirs, ours = ours))?;
    }
    if differences.is_empty() { Ok(()) } else { call.say(server, message!(ImportOffer)) }
}

fn adopt_settings(call: &mut Invocation<'_>, options: &Options, server: &Server) -> CommandResult {
    let differences = differences(call, options, server);
    if differences.is_empty() {
        return call.say(server, message!(ImportNoSettings));
    }
    let folder = options.data_folder().ok_or_else(|| message!(NotSet, cause = "only a server has that file"))?;
    original::adopt(folder, &differences).map_err(|cause| message!(NotSet, cause = cause.to_string()))?;
    call.say(server, message!(ImportedSettings, count = differences.len()))
}
