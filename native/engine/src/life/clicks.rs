//! Right-clicks on a pet: taming, naming, feeding, and stay or follow.

use super::messages::{Line, phrase};
use super::{Life, Mode, owners};
use crate::content::Species;
use crate::observe::StopReason;
use crate::world::{Announcement, DVec3, GameMode, Host, Item, Location, Look, PetId, Text, Uuid};

/// The most characters in a pet's name.
pub(super) const NAME_LIMIT: usize = 32;

/// A click, once its pet is known.
pub(super) struct Click<'a> {
    pub player: Uuid,
    pub pet: PetId,
    pub entity: Uuid,
    pub at: Location,
    pub species: &'a Species,
}

/// Takes one of the held item, except in creative; false when the player no longer holds it.
pub(super) fn use_up(host: &mut dyn Host, player: Uuid, item: &Item) -> bool {
    owners::find(host, player).is_some_and(|it| it.game_mode == GameMode::Creative)
        || host.take_held(player, &item.kind)
}

pub(super) fn puff(host: &mut dyn Host, at: Location, particle: &str) {
    host.particles(Location { at: at.at + DVec3::Y * 0.5, ..at }, particle, 7, DVec3::splat(0.4));
}

/// A name as it is shown and stored: on one line, with no codes that a client would obey.
pub(super) fn tidy_name(name: &str) -> String {
    Text::plain(name).to_string().trim().to_owned()
}

impl Life {
    pub(super) fn click(&mut self, host: &mut dyn Host, player: Uuid, entity: Uuid, holding: Option<&Item>) {
        let Some(pet) = self.bodies.pet_of(entity).and_then(|id| self.pets.get(&id)) else { return };
        let (Some(kind), Some(body)) = (self.kind(&pet.record), pet.body.and_then(|body| host.body(body))) else {
            return;
        };
        if owners::find(host, player).is_none_or(|it| it.game_mode == GameMode::Spectator) {
            return;
        }
        let (species, adult) = (&*kind.species, !pet.record.baby);
        let click = Click { player, pet: pet.record.id, entity, at: body.location, species };
        let outcome = match (pet.record.owner, holding) {
            (None, Some(food)) if adult && species.taming_food.contains(&food.kind) => self.tame(host, &click, food),
            (owner, _) if owner != Some(player) => Ok(()),
            (_, Some(food)) if adult && species.breeding_food.contains(&food.kind) => self.court(host, &click, food),
            (_, Some(tag @ Item { name: Some(name), .. })) if tag.kind == "name_tag" => {
                self.rename(host, &click, tag, name)
            }
            _ => return self.toggle_stay(host, &click),
        };
        if let Err(refusal) = outcome {
            self.tell(host, player, refusal);
        }
    }

    fn tame(&mut self, host: &mut dyn Host, click: &Click<'_>, food: &Item) -> Result<(), Line> {
        let &Click { player, pet: id, entity, at, species } = click;
        if self.config.mode == Mode::Cosmetic {
            return Ok(());
        }
        self.check_gain(host, player, species)?;
        if host.held_item(player).is_none_or(|held| held.kind != food.kind) {
            return Ok(());
        }
        let lucky = self.fate.rng.f64() < species.tame_chance;
        let variant = &self.pets[&id].record.variant;
        if lucky && !host.announce(Announcement::Tame { pet: id, species: &species.id, variant, player, body: entity })
        {
            return Ok(());
        }
        if !use_up(host, player, food) {
            return Ok(());
        }
        puff(host, at, if lucky { "heart" } else { "smoke" });
        if lucky {
            self.hand_over(host, id, player);
        }
        Ok(())
    }

    /// Makes a wild pet a player's.
    fn hand_over(&mut self, host: &mut dyn Host, id: PetId, player: Uuid) {
        let (room, since) = (self.check_room(host, player), self.fate.stamp(self.tick));
        let (Some(pet), Some(owner)) = (self.pets.get_mut(&id), self.owners.get_mut(&player)) else { return };
        let (flocked, body, hidden) = (pet.flight.take().is_some(), pet.body, owner.is_hidden());
        owner.pets.put(&pet.record);
        self.wild.remove(&id);
        self.change(id, |it| (it.owner, it.since, it.home, it.seen, it.stay) = (Some(player), since, None, None, None));
        self.tell(host, player, phrase!(Tamed, pet = self.name(id)));
        if let Err(limit) = room {
            self.put_away(host, id);
            self.tell(host, player, phrase!(NoRoomOut, pet = self.name(id), limit = limit));
        } else if hidden {
            self.undress(host, id, StopReason::EntityRemoved);
        } else if flocked {
            self.redress(host, id, StopReason::EntityRemoved);
        } else if let Some(body) = body {
            host.set_look(body, Look::Protection(self.protection(&self.pets[&id].record)));
        }
    }

    fn rename(&mut self, host: &mut dyn Host, click: &Click<'_>, tag: &Item, name: &str) -> Result<(), Line> {
        let (name, pet) = (tidy_name(name), &self.pets[&click.pet]);
        if name.chars().count() > NAME_LIMIT {
            return Err(phrase!(NameTooLong, limit = NAME_LIMIT));
        }
        if name.is_empty() || pet.record.name.as_ref() == Some(&name) || !use_up(host, click.player, tag) {
            return Ok(());
        }
        if let Some(body) = pet.body {
            host.set_look(body, Look::Name(Some(Text::plain(&name))));
            self.minds.set_name(body, Text::plain(&name));
        }
        self.tell(host, click.player, phrase!(Named, pet = name));
        self.change(click.pet, |record| record.name = Some(name));
        Ok(())
    }

    fn toggle_stay(&mut self, host: &mut dyn Host, click: &Click<'_>) {
        let pet = self.name(click.pet);
        if self.pets[&click.pet].record.stay.is_some() {
            self.change(click.pet, |record| record.stay = None);
            self.tell(host, click.player, phrase!(Following, pet = pet));
        } else if let Some(spot) = self.spot(click.at).filter(|_| click.species.follow.stay) {
            self.change(click.pet, |record| record.stay = Some(spot));
            self.tell(host, click.player, phrase!(Staying, pet = pet));
        }
    }
}
