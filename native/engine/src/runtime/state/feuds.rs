//! Who is at odds with whom: each player's aggressors, and the player who last hit a wild pet.

use rustc_hash::FxHashMap;

use crate::world::{DVec3, Uuid};

/// How long someone stays an aggressor, and how long a victim that could not be stung is ignored.
const FEUD_TICKS: u64 = 300;
/// How long a wild pet remembers who hit it.
const ATTACKER_TICKS: u64 = 600;
/// The most entities in one list. The oldest makes room.
const MAX_LISTED: usize = 32;

/// For each player, some entities and the ticks at which they leave the list.
#[derive(Default)]
struct Lists(FxHashMap<Uuid, Vec<(Uuid, u64)>>);

impl Lists {
    fn add(&mut self, player: Uuid, entity: Uuid, tick: u64) {
        let list = self.0.entry(player).or_default();
        list.retain(|&(listed, until)| listed != entity && tick < until);
        if list.len() == MAX_LISTED {
            list.remove(0);
        }
        list.push((entity, tick + FEUD_TICKS));
    }

    fn of(&self, player: Uuid, tick: u64) -> impl Iterator<Item = Uuid> {
        self.0.get(&player).into_iter().flatten().filter(move |(_, until)| tick < *until).map(|&(entity, _)| entity)
    }

    fn sweep(&mut self, tick: u64) {
        self.0.retain(|_, list| list.last().is_some_and(|&(_, until)| tick < until));
    }
}

#[derive(Default)]
pub struct Feuds {
    aggressors: Lists,
    ignored: Lists,
}

impl Feuds {
    pub fn provoke(&mut self, owner: Uuid, aggressor: Uuid, tick: u64) {
        if owner != aggressor {
            self.aggressors.add(owner, aggressor, tick);
        }
    }

    /// Without the pets that the players among them bring in.
    pub fn aggressors(&self, owner: Uuid, tick: u64) -> impl Iterator<Item = Uuid> {
        self.aggressors.of(owner, tick)
    }

    pub fn ignore(&mut self, owner: Uuid, victim: Uuid, tick: u64) {
        self.ignored.add(owner, victim, tick);
    }

    pub fn is_ignored(&self, owner: Uuid, victim: Uuid, tick: u64) -> bool {
        self.ignored.of(owner, tick).any(|ignored| ignored == victim)
    }

    pub fn sweep(&mut self, tick: u64) {
        if tick.is_multiple_of(FEUD_TICKS) {
            self.aggressors.sweep(tick);
            self.ignored.sweep(tick);
        }
    }
}

/// One pet's part in fights.
#[derive(Default)]
pub struct Fight {
    /// By players, while it was wild.
    pub hits: u32,
    last_hit: Option<(Uuid, u64)>,
    /// What `threat` last gave.
    pub threat: Option<Threat>,
    /// It has stopped at the threat.
    pub engaged: bool,
}

#[derive(Clone, Copy)]
pub struct Threat {
    pub middle: DVec3,
    pub width: f64,
    pub height: f64,
}

impl Fight {
    pub fn note_hit(&mut self, player: Uuid, tick: u64) {
        (self.hits, self.last_hit) = (self.hits.saturating_add(1), Some((player, tick)));
    }

    pub fn attacker(&self, tick: u64) -> Option<Uuid> {
        self.last_hit.filter(|(_, when)| tick - when <= ATTACKER_TICKS).map(|(player, _)| player)
    }
}
