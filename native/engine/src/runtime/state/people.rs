//! What minds keep about players and other entities from tick to tick.

use std::cell::OnceCell;
use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::console::Allowance;
use crate::world::{DVec3, Event, Host, Location, Player, Uuid};

/// An owner who has come this far within this many ticks is on the move.
const STRIDE: f64 = 3.0;
const TRAIL_TICKS: usize = 60;
/// A player lingers who has made fewer blocks per tick than this, over this many ticks.
const LINGER_PACE: f64 = 0.1;
const LINGER_TICKS: usize = 20;
/// The server takes a longer move in one tick for a cheat.
const LONGEST_MOVE: f64 = 10.0;
/// How long a hit is remembered: five minutes.
const GRUDGE_TICKS: u64 = 6000;
/// For how long a mob that has attacked counts as angry.
const ANGER_TICKS: u64 = 600;
const IMMUNE_TICKS: u64 = 10;
/// Chat lines at once, and then the ticks between two: from one pet, and to one player from all pets.
pub const PET_CHAT: (u64, u64) = (20, 10);
const PLAYER_CHAT: (u64, u64) = (60, 4);
/// The action bars that all pets may show one player in a tick.
const MAX_BARS: u32 = 32;

struct Online {
    player: Player,
    /// In [`People::players`].
    position: u32,
    trail: VecDeque<Location>,
    chat: Allowance,
    bars: u32,
    /// Worked out when first asked in a tick.
    on_the_move: OnceCell<bool>,
    seen: u64,
}

/// The last damage that an entity took.
#[derive(Clone, Copy)]
pub struct Hurt {
    pub tick: u64,
    pub attacker: Option<Uuid>,
    /// The body of the pet that dealt it in the attacker's name.
    pub pet: Option<Uuid>,
}

/// Damage that a pet has dealt.
#[derive(Clone, Copy)]
pub struct Blow {
    pub victim: Uuid,
    /// Whom the server credits.
    pub cause: Option<Uuid>,
    /// The pet's body.
    pub pet: Uuid,
    /// Found out only while some pet hears of kills.
    pub lethal: bool,
}

/// Damage that the server has reported.
pub struct Hit {
    pub victim: Uuid,
    pub attacker: Uuid,
    /// A pet dealt it, in its owner's name if it has one.
    pub by_a_pet: bool,
}

#[derive(Default)]
pub struct People {
    online: FxHashMap<Uuid, Online>,
    /// The same players close together, since every turn begins with a look at one.
    players: Vec<Player>,
    hurts: FxHashMap<Uuid, Hurt>,
    /// The tick of each attacker's last hit.
    attacks: FxHashMap<Uuid, u64>,
    /// The damage that pets have dealt in this tick. Its events arrive with the next.
    blows: Vec<Blow>,
}

impl People {
    /// Gives the hits among the events.
    pub fn begin_tick(&mut self, host: &dyn Host, tick: u64, events: &[Event]) -> Vec<Hit> {
        host.players().clone_into(&mut self.players);
        for (position, &player) in (0..).zip(host.players()) {
            let new = || Online {
                player,
                position,
                trail: VecDeque::new(),
                chat: Allowance::default(),
                bars: 0,
                on_the_move: OnceCell::new(),
                seen: tick,
            };
            let online = self.online.entry(player.id).or_insert_with(new);
            (online.player, online.position, online.bars, online.seen) = (player, position, 0, tick);
            online.on_the_move.take();
            online.trail.truncate(TRAIL_TICKS);
            online.trail.push_front(player.location);
        }
        self.online.retain(|_, online| online.seen == tick);
        // A pet's blow was noted when it fell, so the first event that matches it is no news.
        let mut noted = FxHashMap::<_, u32>::default();
        self.blows.drain(..).for_each(|blow| *noted.entry((blow.victim, blow.cause)).or_default() += 1);
        let mut hits = Vec::new();
        for event in events {
            let &Event::Hurt { victim, attacker } = event else { continue };
            self.attacks.extend(attacker.map(|attacker| (attacker, tick)));
            let blows = noted.get_mut(&(victim, attacker)).filter(|left| **left > 0);
            hits.extend(attacker.map(|attacker| Hit { victim, attacker, by_a_pet: blows.is_some() }));
            match blows {
                Some(left) => *left -= 1,
                None => _ = self.hurts.insert(victim, Hurt { tick, attacker, pet: None }),
            }
        }
        if tick.is_multiple_of(200) {
            self.hurts.retain(|_, hurt| tick - hurt.tick < GRUDGE_TICKS);
            self.attacks.retain(|_, hit| tick - *hit < ANGER_TICKS);
        }
        hits
    }

    pub fn player(&self, id: Uuid) -> Option<Player> {
        self.online.get(&id).map(|online| online.player)
    }

    /// The same, for someone who keeps a `hint` of where the player was found the last time.
    #[inline]
    pub fn find(&self, id: Uuid, hint: &mut u32) -> Option<&Player> {
        if self.players.get(*hint as usize).is_none_or(|player| player.id != id) {
            *hint = self.online.get(&id)?.position;
        }
        self.players.get(*hint as usize)
    }

    pub fn is_on_the_move(&self, id: Uuid) -> bool {
        self.online.get(&id).is_some_and(|online| {
            let now = online.player.location;
            let is_far =
                |then: &Location| then.world != now.world || then.at.distance_squared(now.at) >= STRIDE * STRIDE;
            *online.on_the_move.get_or_init(|| online.trail.iter().any(is_far))
        })
    }

    /// How far a player has moved since the last tick. A teleport counts as no move.
    pub fn last_move(&self, id: Uuid) -> Option<DVec3> {
        let Online { player: Player { location: now, .. }, trail, .. } = self.online.get(&id)?;
        let moved = trail.get(1).filter(|then| then.world == now.world).map(|then| now.at - then.at);
        Some(moved.filter(|moved| moved.length() <= LONGEST_MOVE).unwrap_or_default())
    }

    /// A player who stands, or works within a small space.
    pub fn lingering(&self, id: Uuid) -> Option<Player> {
        let online = self.online.get(&id)?;
        let ticks = LINGER_TICKS.min(online.trail.len() - 1);
        let moved = online.trail[ticks].at.distance(online.player.location.at);
        (moved <= LINGER_PACE * ticks as f64 && !online.player.dead).then_some(online.player)
    }

    pub fn note_blow(&mut self, blow: Blow, tick: u64) {
        self.hurts.insert(blow.victim, Hurt { tick, attacker: blow.cause, pet: Some(blow.pet) });
        self.blows.push(blow);
    }

    pub fn blows(&self) -> &[Blow] {
        &self.blows
    }

    pub fn was_a_pets_blow(&self, victim: Uuid, cause: Uuid) -> bool {
        self.blows.iter().any(|blow| (blow.victim, blow.cause) == (victim, Some(cause)))
    }

    pub fn has_attacked_lately(&self, id: Uuid, tick: u64) -> bool {
        self.attacks.get(&id).is_some_and(|hit| tick - hit < ANGER_TICKS)
    }

    /// Whether an entity is in the first half of its immunity after a hit, in which only a harder one hurts.
    pub fn is_immune(&self, id: Uuid, tick: u64) -> bool {
        self.hurts.get(&id).is_some_and(|hurt| tick < hurt.tick + IMMUNE_TICKS)
    }

    pub fn last_hurt(&self, id: Uuid) -> Option<Hurt> {
        self.hurts.get(&id).copied()
    }

    /// Whether a player may be sent one more line.
    pub fn may_tell(&mut self, id: Uuid, tick: u64) -> bool {
        self.online.get_mut(&id).is_some_and(|online| online.chat.spend(tick, PLAYER_CHAT.0, PLAYER_CHAT.1))
    }

    /// Pays for some lines from one pet to a player, all or none.
    pub fn may_hear(&mut self, pet: &mut Allowance, id: Uuid, lines: usize, tick: u64) -> bool {
        let Some(online) = self.online.get_mut(&id) else { return false };
        let after = |allowance: Allowance, (burst, period)| allowance.after(tick, lines as u64, burst, period);
        let left = after(*pet, PET_CHAT).zip(after(online.chat, PLAYER_CHAT));
        left.map(|left| (*pet, online.chat) = left).is_some()
    }

    /// Whether a player may be shown one more action bar in this tick.
    pub fn may_show_bar(&mut self, id: Uuid) -> bool {
        self.online.get_mut(&id).filter(|online| online.bars < MAX_BARS).map(|online| online.bars += 1).is_some()
    }
}
