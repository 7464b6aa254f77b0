//! The commands that go through the store, and so work for players who are not here.

use super::{Call, Outcome};
use crate::life::messages::{Line, phrase};
use crate::life::storage::{Choice, Gift, Job, Request, Who};
use crate::life::{Life, PetRecord};
use crate::world::{Host, Uuid};

const ORDER_LIMIT: usize = 100;
/// Longer than any Java name, for the prefixes that Bedrock players get.
const PLAYER_NAME_LIMIT: usize = 32;

impl Life {
    fn who(&self, host: &mut dyn Host, word: &str) -> Result<Who, Line> {
        let online = |id| self.owners.get(&id).map(|owner| owner.name.clone());
        if let Ok(id) = word.parse::<Uuid>() {
            return Ok(Who { name: online(id).unwrap_or_else(|| id.to_string()), id: Some(id) });
        }
        // A store's placeholder that was never filled in, or a selector, must not become a pet for nobody.
        if word.len() > PLAYER_NAME_LIMIT || !word.chars().all(|c| c.is_alphanumeric() || "_.*-".contains(c)) {
            return Err(phrase!(BadPlayer, name = word));
        }
        let here = self.owners.iter().find(|(_, owner)| owner.name.eq_ignore_ascii_case(word));
        Ok(Who { name: word.to_owned(), id: here.map(|(&id, _)| id).or_else(|| host.known_player(word)) })
    }

    fn request(&mut self, call: &mut Call<'_>, request: Request) -> Outcome {
        if self.journal.is_full() {
            return Err(phrase!(StorageBusy));
        }
        self.journal.push(request);
        if self.journal.failure().is_some() { self.say(call, phrase!(Queued)) } else { Ok(()) }
    }

    pub(super) fn give_to_anyone(&mut self, call: &mut Call<'_>) -> Outcome {
        let order = |word: &&str| word.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("order:"));
        let (orders, variants): (Vec<&str>, Vec<&str>) = call.args[2..].iter().copied().partition(order);
        if orders.len() > 1 || variants.len() > 1 {
            return Err(call.misuse());
        }
        let order = orders.first().map(|word| &word[6..]);
        if order.is_some_and(|id| !(1..=ORDER_LIMIT).contains(&id.len()) || !id.chars().all(|c| c.is_ascii_graphic())) {
            return Err(phrase!(BadOrder, limit = ORDER_LIMIT));
        }
        let to = self.who(call.host, call.args[0])?;
        self.give(call, to, call.args[1], variants.first().copied(), order.map(|id| format!("order:{id}")))
    }

    pub(super) fn give_to_self(&mut self, call: &mut Call<'_>) -> Outcome {
        let player = call.player()?.id;
        let to = self.who(call.host, &player.to_string())?;
        self.give(call, to, call.args[0], call.args.get(1).copied(), None)
    }

    fn give(
        &mut self,
        call: &mut Call<'_>,
        to: Who,
        species: &str,
        variant: Option<&str>,
        receipt: Option<String>,
    ) -> Outcome {
        let species = self.species_named(species)?;
        let variant = self.variant_named(&species, variant)?;
        let pet = PetRecord { unannounced: true, ..self.new_record(&species, variant) };
        self.request(call, Request::Give { gift: Box::new(Gift { to, pet, receipt }), asker: Some(call.sender) })
    }

    pub(super) fn list(&mut self, call: &mut Call<'_>) -> Outcome {
        if let Some(player) = call.args.first() {
            let who = self.who(call.host, player)?;
            return self.request(call, Request::List { who, asker: Some(call.sender) });
        }
        for species in &self.content().species {
            let variants = species.variants.iter().map(|variant| variant.model.as_str()).collect::<Vec<_>>().join(", ");
            self.say(call, phrase!(SpeciesLine, id = species.id, name = species.name, variants = variants))?;
        }
        if self.content().species.is_empty() { Err(phrase!(NoSpecies)) } else { Ok(()) }
    }

    pub(super) fn amend(&mut self, call: &mut Call<'_>, restore: bool) -> Outcome {
        let who = self.who(call.host, call.args[0])?;
        let choice = match call.args[1].to_lowercase() {
            all if all == "all" => Choice::All,
            start => Choice::Id(start),
        };
        self.request(call, Request::Amend { who, choice, restore, asker: Some(call.sender) })
    }

    pub(super) fn backup(&mut self, call: &mut Call<'_>) -> Outcome {
        let keep = self.config.backups_kept.max(1);
        self.chore(Job::Backup { asker: Some(call.sender), now: self.now(), keep })
    }

    pub(super) fn copy(&mut self, call: &mut Call<'_>) -> Outcome {
        for (body, pet) in self.bodies.iter().map(|(body, worn)| (body, worn.pet)).collect::<Vec<_>>() {
            let memories = self.minds.take_remembered(body);
            self.save_memories(pet, memories);
        }
        self.chore(Job::Copy { asker: call.sender, to: self.config.spare_database.clone() })
    }

    fn chore(&mut self, job: Job) -> Outcome {
        if let Some(cause) = self.journal.failure() {
            return Err(phrase!(StatusAway, cause = cause.0));
        }
        self.journal.chore(job);
        Ok(())
    }

    pub(super) fn status(&mut self, call: &mut Call<'_>) -> Outcome {
        let loaded: usize = self.owners.values().map(|owner| owner.pets.len()).sum();
        let (bodies, players, wild) = (self.bodies.count(), self.owners.len(), self.wild.len());
        let waiting = self.journal.waiting();
        self.say(
            call,
            phrase!(Status, bodies = bodies, loaded = loaded, players = players, wild = wild, waiting = waiting),
        )?;
        self.journal.failure().map_or(Ok(()), |cause| Err(phrase!(StatusAway, cause = cause.0)))
    }
}
