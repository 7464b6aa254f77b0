//! What the health bar looks like.

use crate::pets::messages::message;
use crate::pets::server::Server;
use crate::world::{Entity, Host, Sender, Text};

const SEGMENTS: usize = 10;

/// Health as players read it. A pet that lives has at least 1.
pub fn whole_points(health: f64) -> u64 {
    health.round().max(1.0) as u64
}

/// Everyone sees the same one, so it is in the server's own language. `None` when that message is empty.
pub(super) fn draw(host: &mut dyn Host, server: &Server, entity: &Entity) -> Option<Text> {
    let share = entity.health / entity.max_health;
    let filled = ((share * SEGMENTS as f64).round() as usize).clamp(1, SEGMENTS);
    let colour = match share {
        0.5.. => 'a',
        0.25.. => 'e',
        _ => 'c',
    };
    let message = message!(
        HealthBar,
        bar = Text::with_codes(&format!("&{colour}{}&8{}", "|".repeat(filled), "|".repeat(SEGMENTS - filled))),
        health = whole_points(entity.health),
        separator = Text::coloured(&server.added_config().health.bar_separator),
        max = whole_points(entity.max_health),
    );
    Some(server.messages_for(host, Sender::Console).text(&message)).filter(|bar| !bar.0.is_empty())
}
