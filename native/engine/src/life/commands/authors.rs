//! The commands that reach into minds.

use super::{Call, Outcome};
use crate::life::Life;
use crate::life::messages::phrase;
use crate::world::{BodyId, DVec3, Host, Player, Text};

/// How far off a pet can be inspected.
const SIGHT: u64 = 32;

impl Life {
    pub(super) fn answer_question(&mut self, call: &mut Call<'_>) -> Outcome {
        let (player, choice) = (call.player()?, call.args[0].parse().map_err(|_| call.misuse())?);
        if self.minds.answer(player.id, choice) { Ok(()) } else { Err(phrase!(NoQuestion)) }
    }

    pub(super) fn inspect(&mut self, call: &mut Call<'_>) -> Outcome {
        let body =
            self.body_in_sight(call.host, &call.player()?).ok_or_else(|| phrase!(NoPetInSight, range = SIGHT))?;
        if let Some(record) = self.bodies.get(body).and_then(|worn| self.pets.get(&worn.pet)).map(|pet| &pet.record) {
            let (pet, id) = (self.name_of(record), record.id.0.to_string()[..8].to_owned());
            self.say(
                call,
                phrase!(Inspecting, pet = pet, species = record.species, variant = record.variant, id = id),
            )?;
        }
        self.minds.inspect(body).iter().for_each(|line| call.host.tell(call.sender, &Text::plain(line)));
        Ok(())
    }

    pub(super) fn profile(&mut self, call: &mut Call<'_>) -> Outcome {
        self.minds.profile().iter().for_each(|line| call.host.tell(call.sender, &Text::plain(line)));
        Ok(())
    }

    /// The body nearest to the line of a player's look. Small and moving ones are hard to hit, so a near miss counts.
    fn body_in_sight(&self, host: &dyn Host, player: &Player) -> Option<BodyId> {
        let (eyes, look) = (player.location.at + DVec3::Y * player.eye_height, player.location.facing.direction());
        let misses = self.bodies.iter().filter_map(|(id, _)| {
            let body = host.body(id).filter(|body| body.location.world == player.location.world)?;
            let offset = body.location.at + DVec3::Y * body.height / 2.0 - eyes;
            let ahead = offset.dot(look);
            let miss = (offset.reject_from(look).length() - body.width.max(body.height) / 2.0).max(0.0);
            (ahead > 0.0 && ahead <= SIGHT as f64 && miss <= 1.0 + ahead * 0.15).then_some((id, miss + ahead * 0.02))
        });
        misses.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
    }
}
