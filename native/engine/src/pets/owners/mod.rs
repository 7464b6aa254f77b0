//! The online players: whether this server holds their pets, and whether they are hidden or fighting.

use std::collections::BTreeMap;

use crate::pets::messages::message;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, is_unseen};
use crate::pets::storage::Request;
use crate::world::{Host, IVec3, Player, Uuid, WorldId};

/// After this long without their pets, a player is told so.
const PATIENCE_TICKS: u64 = 100;
/// How soon to ask again for pets that another server still holds.
const ASK_AGAIN_TICKS: u64 = 5;

#[derive(Default)]
pub struct Owners {
    online: BTreeMap<Uuid, Owner>,
    last_ticket: u64,
}

struct Owner {
    name: String,
    lease: Lease,
    presence: Option<Presence>,
    fighting_until: u64,
    /// Where regions were last asked about.
    block: Option<(WorldId, IVec3)>,
}

/// Whether a player's pets have been loaded.
#[derive(Clone, Copy)]
enum Lease {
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
pub struct Presence {
    pub world: WorldId,
    pub hidden: bool,
    pub dead: bool,
}

impl Owners {
    pub fn add(&mut self, registry: &mut Registry, player: Uuid, name: &str) {
        registry.add_player(player);
        let lease = Lease::Held { revision: 0 };
        self.online
            .insert(player, Owner { name: name.to_owned(), lease, presence: None, fighting_until: 0, block: None });
    }

    pub fn remove(&mut self, registry: &mut Registry, player: Uuid) {
        self.online.remove(&player);
        registry.remove_player(player);
    }

    pub fn ids(&self) -> Vec<Uuid> {
        self.online.keys().copied().collect()
    }

    pub fn count(&self) -> usize {
        self.online.len()
    }

    pub fn is_online(&self, player: Uuid) -> bool {
        self.online.contains_key(&player)
    }

    pub fn name(&self, player: Uuid) -> Option<&str> {
        self.online.get(&player).map(|owner| owner.name.as_str())
    }

    pub fn named(&self, name: &str) -> Option<Uuid> {
        self.online.iter().find(|(_, owner)| owner.name.eq_ignore_ascii_case(name)).map(|(&id, _)| id)
    }

    pub fn is_hidden(&self, player: Uuid) -> bool {
        self.online.get(&player).and_then(|owner| owner.presence).is_some_and(|presence| presence.hidden)
    }

    pub fn is_fighting(&self, player: Uuid, tick: u64) -> bool {
        self.online.get(&player).is_some_and(|owner| tick < owner.fighting_until)
    }

    pub fn start_fight(&mut self, player: Uuid, until: u64) {
        let Some(owner) = self.online.get_mut(&player) else { return };
        owner.fighting_until = until;
        owner.presence = owner.presence.map(|presence| Presence { hidden: true, ..presence });
    }

    /// Takes note of how a player is in this tick, and gives that if it has changed.
    pub fn observe(&mut self, player: &Player, invisible: bool, tick: u64) -> Option<Presence> {
        let owner = self.online.get_mut(&player.id)?;
        let hidden = invisible || is_unseen(player) || tick < owner.fighting_until;
        let presence = Presence { world: player.location.world, hidden, dead: player.dead };
        (owner.presence.replace(presence) != Some(presence)).then_some(presence)
    }

    /// Whether a player is in another block than when this was last asked.
    pub fn has_changed_block(&mut self, player: &Player) -> bool {
        let block = (player.location.world, player.location.at.floor().as_ivec3());
        self.online.get_mut(&player.id).is_some_and(|owner| owner.block.replace(block) != Some(block))
    }

    /// Asks the store for a player's pets. Until they come, none of theirs is saved.
    pub fn ask_for_pets(&mut self, registry: &mut Registry, player: Uuid, tick: u64) {
        self.ask(registry, player, Some(tick + PATIENCE_TICKS));
    }

    fn ask(&mut self, registry: &mut Registry, player: Uuid, tell_at: Option<u64>) {
        let Some(owner) = self.online.get_mut(&player) else { return };
        self.last_ticket += 1;
        let ticket = self.last_ticket;
        owner.lease = Lease::Wanted { ticket, ask_at: None, tell_at };
        registry.set_loaded(player, false);
        registry.journal_mut().push(Request::Hold { player, name: owner.name.clone(), ticket });
    }

    /// While a player's pets have not come, asks again and tells the player, each when it is time.
    pub fn keep_waiting(&mut self, host: &mut dyn Host, server: &Server, registry: &mut Registry, player: Uuid) {
        let Some(Lease::Wanted { ask_at, tell_at, .. }) = self.lease_mut(player) else { return };
        if tell_at.take_if(|at| *at <= server.tick() || registry.journal().failure().is_some()).is_some() {
            server.tell(host, player, message!(PetsDelayed));
        }
        if ask_at.is_some_and(|at| at <= server.tick()) {
            let tell_at = *tell_at;
            self.ask(registry, player, tell_at);
        }
    }

    /// The store has answered a request: another server still holds the pets.
    pub fn on_busy(&mut self, player: Uuid, answered: u64, tick: u64) {
        if let Some(Lease::Wanted { ticket, ask_at, .. }) = self.lease_mut(player)
            && *ticket == answered
        {
            *ask_at = Some(tick + ASK_AGAIN_TICKS);
        }
    }

    /// The store has sent a player's pets. False when that answers an outdated request.
    pub fn on_pets(&mut self, registry: &mut Registry, player: Uuid, answered: Option<u64>, revision: u64) -> bool {
        let Some(lease) = self.lease_mut(player) else { return false };
        let wanted = if let Lease::Wanted { ticket, .. } = *lease { Some(ticket) } else { None };
        if wanted == answered {
            *lease = Lease::Held { revision };
            registry.set_loaded(player, true);
        }
        wanted == answered
    }

    /// How often the store had changed a player's pets by itself when they were read; `None` until they are.
    pub fn revision(&self, player: Uuid) -> Option<u64> {
        if let Lease::Held { revision } = self.online.get(&player)?.lease { Some(revision) } else { None }
    }

    /// Counts one such change, which is known here without reading the pets again.
    pub fn count_revision(&mut self, player: Uuid) {
        if let Some(Lease::Held { revision }) = self.lease_mut(player) {
            *revision += 1;
        }
    }

    fn lease_mut(&mut self, player: Uuid) -> Option<&mut Lease> {
        self.online.get_mut(&player).map(|owner| &mut owner.lease)
    }
}
