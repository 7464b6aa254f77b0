//! The online players: loading their pets, and keeping those away while the player is hidden or fighting.

use super::Life;
use super::menu::OpenMenu;
use super::messages::phrase;
use super::owned::OwnedPets;
use super::storage::Request;
use crate::observe::StopReason;
use crate::world::{GameMode, Host, PetId, Player, Uuid, WorldId};

/// After this long without their pets, a player is told so.
const PATIENCE_TICKS: u64 = 100;

pub(super) struct Owner {
    pub name: String,
    pub pets: OwnedPets,
    pub lease: Lease,
    pub menu: Option<OpenMenu>,
    presence: Option<Presence>,
    fighting_until: u64,
}

/// Whether a player's pets have been loaded.
#[derive(Clone, Copy)]
pub(super) enum Lease {
    /// `ask_at` is when to ask again, after another server had them. `tell_at` is when to say that they are delayed.
    Wanted {
        ticket: u64,
        ask_at: Option<u64>,
        tell_at: Option<u64>,
    },
    Held {
        revision: u64,
    },
}

/// The facts about a player that decide where their pets are.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Presence {
    world: WorldId,
    hidden: bool,
    dead: bool,
}

impl Owner {
    pub fn is_hidden(&self) -> bool {
        self.presence.is_some_and(|presence| presence.hidden)
    }

    pub fn is_loaded(&self) -> bool {
        matches!(self.lease, Lease::Held { .. })
    }
}

pub(super) fn find(host: &dyn Host, player: Uuid) -> Option<Player> {
    host.players().iter().find(|online| online.id == player).copied()
}

/// Whether a player is out of the game as others see it.
pub(super) fn is_unseen(player: &Player) -> bool {
    player.vanished || player.game_mode == GameMode::Spectator
}

impl Life {
    /// Starts loading a player's pets, unless that has been done.
    pub(super) fn arrive(&mut self, host: &mut dyn Host, player: Uuid, name: &str) {
        if self.owners.contains_key(&player) {
            return;
        }
        let mut pets = OwnedPets::default();
        let placed = self.placed.iter().filter_map(|id| self.pets.get(id));
        placed.filter(|pet| pet.record.owner == Some(player)).for_each(|pet| pets.put(&pet.record));
        let lease = Lease::Held { revision: 0 };
        self.owners.insert(
            player,
            Owner { name: name.to_owned(), pets, lease, menu: None, presence: None, fighting_until: 0 },
        );
        self.import(host, player);
        self.ask_for_pets(player, true);
        self.exchange(host);
    }

    /// The same for a player whose join has not been reported yet.
    pub(super) fn notice(&mut self, host: &mut dyn Host, player: Uuid) {
        if !self.owners.contains_key(&player)
            && find(host, player).is_some()
            && let Some(entity) = host.entity(player)
        {
            self.arrive(host, player, &entity.name);
        }
    }

    fn ask_for_pets(&mut self, player: Uuid, afresh: bool) {
        let Some(owner) = self.owners.get_mut(&player) else { return };
        let ticket = self.network.ticket();
        let tell_at = match owner.lease {
            Lease::Wanted { tell_at, .. } if !afresh => tell_at,
            _ => Some(self.tick + PATIENCE_TICKS),
        };
        owner.lease = Lease::Wanted { ticket, ask_at: None, tell_at };
        self.journal.push(Request::Hold { player, name: owner.name.clone(), ticket });
    }

    pub(super) fn depart(&mut self, host: &mut dyn Host, player: Uuid) {
        let Some(pets) = self.owners.get(&player).map(|owner| owner.pets.ids()) else { return };
        pets.into_iter().for_each(|id| self.dismiss(host, id));
        self.owners.remove(&player);
        self.journal.push(Request::Release(player));
    }

    /// Drops a player's pets and loads them again, after another server has had them.
    pub(super) fn start_over(&mut self, host: &mut dyn Host, player: Uuid) {
        let Some(owner) = self.owners.get(&player).filter(|owner| owner.is_loaded()) else { return };
        let pets = owner.pets.ids();
        // In this order, their stale health and memories are not saved as they go.
        self.ask_for_pets(player, true);
        pets.into_iter().for_each(|id| self.dismiss(host, id));
    }

    pub(super) fn note_fight(&mut self, host: &mut dyn Host, victim: Uuid, attacker: Uuid) {
        let seconds = self.config.pvp_hide_seconds;
        if seconds == 0 || victim == attacker || ![victim, attacker].iter().all(|id| self.owners.contains_key(id)) {
            return;
        }
        for player in [victim, attacker] {
            let Some(owner) = self.owners.get_mut(&player) else { continue };
            owner.fighting_until = self.tick + seconds * 20;
            let hidden = owner.is_hidden();
            owner.presence = owner.presence.map(|presence| Presence { hidden: true, ..presence });
            let pets = owner.pets.ids();
            if !hidden && pets.iter().any(|id| self.pets.get(id).is_some_and(|pet| pet.body.is_some())) {
                self.tell(host, player, phrase!(HiddenForFight));
            }
            for id in pets {
                self.undress(host, id, StopReason::EntityRemoved);
            }
        }
    }

    pub(super) fn watch_owners(&mut self, host: &mut dyn Host) {
        for index in 0..host.players().len() {
            let Some(&player) = host.players().get(index) else { break };
            let Some(owner) = self.owners.get_mut(&player.id) else { continue };
            let hidden = is_unseen(&player) || self.tick < owner.fighting_until;
            let presence = Presence { world: player.location.world, hidden, dead: player.dead };
            let loaded = owner.is_loaded();
            if owner.presence.replace(presence) != Some(presence) {
                owner.pets.ids().into_iter().for_each(|id| self.keep_with(host, id, presence));
            }
            if !loaded {
                self.keep_waiting(host, player.id);
            }
        }
    }

    /// A pet changes worlds by getting a new body, never by teleporting.
    fn keep_with(&mut self, host: &mut dyn Host, id: PetId, owner: Presence) {
        let Some(pet) = self.pets.get_mut(&id) else { return };
        match pet.body.and_then(|body| self.bodies.get(body)) {
            Some(worn) if owner.hidden || (worn.follows.is_some() && worn.at.world != owner.world) => {
                self.undress(host, id, StopReason::EntityRemoved);
            }
            Some(_) => return,
            None if owner.hidden => pet.resume = None,
            None if pet.strikes > 0 && pet.review_at.is_some() => return,
            None => {}
        }
        self.review_in(id, 0);
    }

    fn keep_waiting(&mut self, host: &mut dyn Host, player: Uuid) {
        let Some(Lease::Wanted { ask_at, tell_at, .. }) = self.owners.get_mut(&player).map(|owner| &mut owner.lease)
        else {
            return;
        };
        let ask = ask_at.is_some_and(|at| at <= self.tick);
        if tell_at.take_if(|at| *at <= self.tick || self.journal.failure().is_some()).is_some() {
            self.tell(host, player, phrase!(PetsDelayed));
        }
        if ask {
            self.ask_for_pets(player, false);
        }
    }
}
