//! Who has touched a pet, and whom it has stung.

use crate::world::{Body, Location, Player, Uuid};

/// How long a touch counts.
const TOUCH_TICKS: u64 = 20;
/// The most victims that a pet remembers. A cooldown can outlast any number of them.
const MAX_COOLDOWNS: usize = 1024;
pub const PLAYER_WIDTH: f64 = 0.6;

pub struct Stings {
    /// Touches are tracked only for a pet whose modules may ask for them.
    alert: bool,
    /// Each with the tick of the last touch.
    touches: Vec<(Uuid, u64)>,
    /// Each with the tick from which it can be stung again.
    cooldowns: Vec<(Uuid, u64)>,
}

/// Whether a box with its feet at `at` comes within `reach` of a body's box.
pub fn within_reach(body: &Body, reach: f64, at: Location, width: f64, height: f64) -> bool {
    let (offset, side) = (at.at - body.location.at, (body.width + width) / 2.0 + reach);
    let level = offset.y < body.height + reach && -offset.y < height + reach;
    at.world == body.location.world && offset.x.abs() < side && offset.z.abs() < side && level
}

impl Stings {
    pub fn new(alert: bool) -> Self {
        Self { alert, touches: Vec::new(), cooldowns: Vec::new() }
    }

    pub fn note_touches(&mut self, players: &[Player], body: &Body, tick: u64) {
        if !self.alert {
            return;
        }
        self.touches.retain(|&(_, when)| tick - when < TOUCH_TICKS);
        for player in
            players.iter().filter(|player| within_reach(body, 0.0, player.location, PLAYER_WIDTH, player.height))
        {
            self.touches.retain(|&(id, _)| id != player.id);
            self.touches.push((player.id, tick));
        }
    }

    /// Who has touched it since the last call. The first call starts the tracking, if nothing has yet.
    pub fn take_touches(&mut self, players: &[Player], body: &Body, tick: u64) -> Vec<Uuid> {
        if !std::mem::replace(&mut self.alert, true) {
            self.note_touches(players, body, tick);
        }
        self.touches.drain(..).map(|(player, _)| player).collect()
    }

    pub fn end_cooldowns(&mut self, tick: u64) {
        self.cooldowns.retain(|&(_, until)| until > tick);
    }

    pub fn is_cooling_down(&self, victim: Uuid) -> bool {
        self.cooldowns.iter().any(|&(id, _)| id == victim)
    }

    pub fn cool_down(&mut self, victim: Uuid, until: u64) {
        if self.cooldowns.len() == MAX_COOLDOWNS {
            self.cooldowns.remove(0);
        }
        self.cooldowns.push((victim, until));
    }
}
