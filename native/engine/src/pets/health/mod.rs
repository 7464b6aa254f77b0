//! Healing by rest, and the health bar. Only the bodies that are hurt, or show a bar, cost anything.

mod bar;

use std::collections::BTreeMap;

pub use bar::whole_points;

use crate::pets::bodies::Bodies;
use crate::pets::server::Server;
use crate::world::{BodyId, Entity, EntityAction, Host, Uuid};

/// By the entity of each body.
#[derive(Default)]
pub struct Wounds(BTreeMap<Uuid, Wound>);

#[derive(Default)]
struct Wound {
    heal_at: Option<u64>,
    bar_until: Option<u64>,
}

/// The game keeps health in single precision, so full health can read a little under.
fn is_under(health: f64, max: f64) -> bool {
    health > 0.0 && health < max - 0.001
}

pub fn is_hurt(entity: &Entity) -> bool {
    is_under(entity.health, entity.max_health)
}

/// When a pet that rests from now on gains health.
fn next_heal(server: &Server) -> Option<u64> {
    let seconds = server.added_config().health.regen_seconds;
    (seconds > 0.0).then(|| server.tick() + ticks(seconds))
}

fn ticks(seconds: f64) -> u64 {
    (seconds * 20.0).round().max(1.0) as u64
}

impl Wounds {
    pub fn footprint(&self) -> usize {
        self.0.len()
    }

    pub fn tick(&mut self, host: &mut dyn Host, server: &Server, bodies: &mut Bodies) {
        let (tick, settings) = (server.tick(), &server.added_config().health);
        for change in bodies.take_health_changes() {
            let wound = self.0.entry(change.entity).or_default();
            if change.hurt {
                wound.heal_at = next_heal(server);
            }
            if let Some(entity) = settings.show_bar.then(|| host.entity(change.entity)).flatten() {
                wound.bar_until = Some(tick + ticks(settings.bar_seconds));
                let bar = bar::draw(host, server, &entity);
                bodies.minds_mut().set_health_bar(host, change.body, bar);
            }
        }
        self.0.retain(|&entity, wound| {
            let Some(body) = bodies.pet_of(entity).and_then(|pet| bodies.body_of(pet)) else { return false };
            if wound.bar_until.take_if(|until| *until <= tick).is_some() {
                bodies.minds_mut().set_health_bar(host, body, None);
            }
            if wound.heal_at.take_if(|at| *at <= tick).is_some() && host.entity(entity).is_some_and(|it| is_hurt(&it)) {
                host.act(entity, EntityAction::Heal(1.0));
                wound.heal_at = next_heal(server);
            }
            wound.heal_at.or(wound.bar_until).is_some()
        });
    }

    /// Starts the rest of a body that took no damage: it appeared hurt, or a module has raised its maximum.
    pub fn tend(&mut self, host: &dyn Host, server: &Server, bodies: &Bodies, body: BodyId) {
        let Some(heal_at) = next_heal(server) else { return };
        let Some(((entity, max), state)) = bodies.entity_and_max_health(body).zip(host.body(body)) else { return };
        if is_under(state.health, max) {
            self.0.entry(entity).or_default().heal_at.get_or_insert(heal_at);
        }
    }
}
