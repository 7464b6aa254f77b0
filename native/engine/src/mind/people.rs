//! What minds keep about players and other entities from tick to tick.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::console::Allowance;
use crate::world::{Event, Host, Location, Player, Uuid};

/// An owner who has come this far within this many ticks is on the move.
const STRIDE: f64 = 3.0;
const TRAIL_TICKS: usize = 60;
/// A player lingers who has made fewer blocks per tick than this, over this many ticks.
const LINGER_PACE: f64 = 0.1;
const LINGER_TICKS: usize = 20;
/// How long a hit is remembered: five minutes.
const GRUDGE_TICKS: u64 = 6000;

struct Online {
    player: Player,
    trail: VecDeque<Location>,
    chat: Allowance,
    seen: u64,
}

/// The last damage that an entity took.
#[derive(Clone, Copy)]
pub struct Hurt {
    pub tick: u64,
    pub attacker: Option<Uuid>,
}

#[derive(Default)]
pub struct People {
    online: FxHashMap<Uuid, Online>,
    hurts: FxHashMap<Uuid, Hurt>,
    /// The damage that pets have dealt in this tick, by victim and cause. Its events arrive with the next.
    pub blows: Vec<(Uuid, Uuid)>,
}

impl People {
    pub fn begin_tick(&mut self, host: &dyn Host, tick: u64, events: &[Event]) {
        self.blows.clear();
        for &player in host.players() {
            let new = || Online { player, trail: VecDeque::new(), chat: Allowance::default(), seen: tick };
            let online = self.online.entry(player.id).or_insert_with(new);
            (online.player, online.seen) = (player, tick);
            online.trail.truncate(TRAIL_TICKS);
            online.trail.push_front(player.location);
        }
        self.online.retain(|_, online| online.seen == tick);
        for event in events {
            if let &Event::Hurt { victim, attacker } = event {
                self.hurts.insert(victim, Hurt { tick, attacker });
            }
        }
        if tick.is_multiple_of(200) {
            self.hurts.retain(|_, hurt| tick - hurt.tick < GRUDGE_TICKS);
        }
    }

    pub fn player(&self, id: Uuid) -> Option<Player> {
        self.online.get(&id).map(|online| online.player)
    }

    pub fn is_on_the_move(&self, id: Uuid) -> bool {
        self.online.get(&id).is_some_and(|online| {
            let now = online.player.location;
            online
                .trail
                .iter()
                .any(|then| then.world != now.world || then.at.distance_squared(now.at) >= STRIDE * STRIDE)
        })
    }

    /// A player who stands, or works within a small space.
    pub fn lingering(&self, id: Uuid) -> Option<Player> {
        let online = self.online.get(&id)?;
        let ticks = LINGER_TICKS.min(online.trail.len() - 1);
        let moved = online.trail[ticks].at.distance(online.player.location.at);
        (moved <= LINGER_PACE * ticks as f64 && !online.player.dead).then_some(online.player)
    }

    pub fn last_hurt(&self, id: Uuid) -> Option<Hurt> {
        self.hurts.get(&id).copied()
    }

    /// Whether a player may be sent one more line. All pets together get 60 at once, and then five a second.
    pub fn may_tell(&mut self, id: Uuid, tick: u64) -> bool {
        self.online.get_mut(&id).is_some_and(|online| online.chat.spend(tick, 60, 4))
    }
}
