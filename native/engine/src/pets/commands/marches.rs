//! The commands that start a march and look in on a colony.

use super::invocation::{CommandResult, Invocation, species_named};
use crate::pets::messages::{Message, Phrase, message};
use crate::pets::server::Server;
use crate::runtime::{ColonyReport, Doing, Minds};
use crate::world::DVec3;

/// How far from the admin a pet is asked to march.
const CALL_RADIUS: f64 = 32.0;

pub fn march(call: &mut Invocation<'_>, server: &Server, minds: &mut Minds) -> CommandResult {
    let player = call.player()?;
    let wanted = call.args.first().map(|name| species_named(server.content(), name)).transpose()?;
    let asked = minds.request_march(player.location, CALL_RADIUS, wanted.as_ref().map(|species| species.id.as_str()));
    let species = asked.ok_or_else(|| message!(NoMarcher))?;
    call.say(server, message!(MarchRequested, species = species.name))
}

pub fn colony(call: &mut Invocation<'_>, server: &Server, minds: &mut Minds) -> CommandResult {
    let player = call.player()?;
    if call.args.first().is_some_and(|word| !word.eq_ignore_ascii_case("go")) {
        return Err(call.misuse());
    }
    let ColonyReport { species, size, home, shore, doing } =
        minds.nearest_colony(player.location, !call.args.is_empty()).ok_or_else(|| message!(NoColony))?;
    call.say(server, message!(Colony, count = size, species = species.name, place = block(home.at)))?;
    let phrase = match doing {
        Doing::AtHome => Phrase::ColonyAtHome,
        Doing::SeekingWater => Phrase::ColonySeeking,
        Doing::GoingToWater => Phrase::ColonyGoingToWater,
        Doing::AtShore => Phrase::ColonyAtShore,
        Doing::GoingHome => Phrase::ColonyGoingHome,
        Doing::Roaming => Phrase::ColonyRoaming,
    };
    call.say(server, Message { phrase, blanks: Vec::new() })?;
    shore.map_or(Ok(()), |shore| call.say(server, message!(ColonyWater, place = block(shore.water))))
}

fn block(at: DVec3) -> String {
    let block = at.floor().as_ivec3();
    format!("{} {} {}", block.x, block.y, block.z)
}
