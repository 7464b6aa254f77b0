//! The commands that add and remove wild pets.

use super::{Call, Outcome};
use crate::life::Life;
use crate::life::chance::draw;
use crate::life::messages::{Line, phrase};
use crate::life::whereabouts::looked_at;
use crate::world::Player;

impl Life {
    fn player_in_the_wild(&self, call: &Call<'_>) -> Result<Player, Line> {
        Some(call.player()?).filter(|player| self.allows_wild(player.location.world)).ok_or_else(|| phrase!(NoWildPets))
    }

    pub(super) fn spawn(&mut self, call: &mut Call<'_>) -> Outcome {
        let player = self.player_in_the_wild(call)?;
        let species = self.species_named(call.args[0])?;
        let variant = self.variant_named(&species, call.args.get(1).copied())?;
        let at = looked_at(call.host, &player, &species).ok_or_else(|| phrase!(NoPlace, species = species.name))?;
        let id = self.release_wild(call.host, &species, variant, at).ok_or_else(|| phrase!(NotSpawned))?;
        self.say(call, phrase!(Spawned, pet = self.name(id)))
    }

    pub(super) fn migrate(&mut self, call: &mut Call<'_>) -> Outcome {
        let player = self.player_in_the_wild(call)?;
        let mut migrants = self.migrants();
        if let Some(name) = call.args.first() {
            let wanted = self.species_named(name)?;
            migrants.retain(|(species, _)| species.id == wanted.id);
        }
        let first = migrants.first().map(|(species, _)| species.clone());
        let species = draw(&mut self.fate.rng, migrants).or(first).ok_or_else(|| phrase!(NoFlockSpecies))?;
        match self.send_flock(call.host, &species, &player) {
            0 => Err(phrase!(NotSpawned)),
            count => self.say(call, phrase!(FlockStarted, count = count, species = species.name)),
        }
    }

    /// Takes any name, so that the pets of a species that is gone can be removed too.
    pub(super) fn purge(&mut self, call: &mut Call<'_>) -> Outcome {
        if !self.wild_loaded {
            return Err(phrase!(StorageBusy));
        }
        let species = call.args.first().map(|name| name.to_lowercase());
        let wild =
            self.records().filter(|it| it.owner.is_none() && species.as_ref().is_none_or(|id| *id == it.species));
        let doomed: Vec<_> = wild.map(|record| record.id).collect();
        if let Some(name) = species.filter(|_| doomed.is_empty()) {
            self.species_named(&name)?;
        }
        doomed.iter().for_each(|&id| self.discard(call.host, id));
        self.say(call, phrase!(Purged, count = doomed.len()))
    }
}
