//! The commands that reach into minds.

use std::path::Path;

use super::invocation::{CommandResult, Invocation};
use crate::content::suggestion;
use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::recording::{DEFAULT_SECONDS, Order};
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::runtime::Minds;
use crate::world::{BodyId, DVec3, Host, PetId, Player, Text};

/// How far off a pet can be inspected.
const SIGHT: u64 = 32;

pub fn answer(call: &mut Invocation<'_>, minds: &mut Minds) -> CommandResult {
    let (player, choice) = (call.player()?, call.args[0].parse().map_err(|_| call.misuse())?);
    let last = minds.choices(player.id).ok_or_else(|| message!(NoQuestion))?;
    if minds.answer(player.id, choice) { Ok(()) } else { Err(message!(NoSuchChoice, last = last)) }
}

pub fn inspect(call: &mut Invocation<'_>, server: &Server, registry: &Registry, bodies: &mut Bodies) -> CommandResult {
    let (body, id) =
        pet_in_sight(call.host, bodies, &call.player()?).ok_or_else(|| message!(NoPetInSight, range = SIGHT))?;
    if let Some(record) = registry.get(id) {
        let (pet, id) = (server.name_of(record), id.0.to_string()[..8].to_owned());
        call.say(server, message!(Inspecting, pet = pet, species = record.species, variant = record.variant, id = id))?;
    }
    bodies.minds_mut().inspect(body).iter().for_each(|line| call.host.tell(call.sender, &Text::plain(line)));
    Ok(())
}

pub fn profile(call: &mut Invocation<'_>, minds: &mut Minds) -> CommandResult {
    let lines = match call.args.first() {
        None => minds.profile(),
        Some(&name) => minds.profile_of(name).ok_or_else(|| {
            let hint = suggestion(name, minds.content().modules.iter().map(String::as_str));
            message!(UnknownModule, name = name, hint = hint)
        })?,
    };
    lines.iter().for_each(|line| call.host.tell(call.sender, &Text::plain(line)));
    Ok(())
}

/// What `/fmm record` asks for.
pub fn record<'a>(call: &Invocation<'_>, bodies: &Bodies, data_folder: Option<&'a Path>) -> Result<Order<'a>, Message> {
    let player = call.player()?;
    let seconds = call.args.first().map_or(Ok(DEFAULT_SECONDS), |word| word.parse()).map_err(|_| call.misuse())?;
    let (_, pet) = pet_in_sight(call.host, bodies, &player).ok_or_else(|| message!(NoPetInSight, range = SIGHT))?;
    Ok(Order { player: player.id, pet, seconds, data_folder })
}

/// The body nearest to the line of a player's look. Small and moving ones are hard to hit, so a near miss counts.
pub(super) fn pet_in_sight(host: &dyn Host, bodies: &Bodies, player: &Player) -> Option<(BodyId, PetId)> {
    let (eyes, look) = (player.location.at + DVec3::Y * player.eye_height, player.location.facing.direction());
    let misses = bodies.iter().filter_map(|(id, pet, _)| {
        let body = host.body(id).filter(|body| body.location.world == player.location.world)?;
        let offset = body.location.at + DVec3::Y * body.height / 2.0 - eyes;
        let ahead = offset.dot(look);
        let miss = (offset.reject_from(look).length() - body.width.max(body.height) / 2.0).max(0.0);
        let in_sight = ahead > 0.0 && ahead <= SIGHT as f64 && miss <= 1.0 + ahead * 0.15;
        in_sight.then_some(((id, pet), miss + ahead * 0.02))
    });
    misses.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(found, _)| found)
}
