//! The players, mobs and items around a recorded pet.

use petmind_replay::{ActorId, Pose, Recording, Role};
use rustc_hash::FxHashMap;

use crate::pets::server::find_player;
use crate::world::{Facing, GameMode, Host, Location, NearbyEntity, Player, Uuid};

pub(super) const RADIUS: f64 = 16.0;
/// How many of the nearest are followed, and how many different ones in all.
const MAX_AT_ONCE: usize = 48;
const MAX_IN_ALL: usize = 1000;

#[derive(Default)]
pub(super) struct Bystanders {
    /// With where each was last seen.
    actors: FxHashMap<Uuid, (ActorId, Location)>,
    in_sight: Vec<ActorId>,
    /// The tick of the next look. The bigger the crowd, the rarer the looks.
    due: u64,
}

impl Bystanders {
    /// A page gets passed around, so it does not give away players who are hidden.
    pub fn record(
        &mut self,
        host: &mut dyn Host,
        recording: &mut Recording,
        centre: Location,
        is_watched: impl Fn(Uuid) -> bool,
    ) {
        let tick = recording.heading.ticks;
        if tick < self.due {
            return;
        }
        let mut entities = host.nearby_entities(centre, RADIUS);
        self.due = tick + 1 + (entities.len() / MAX_AT_ONCE) as u64;
        let is_seen = |player: Player| !player.vanished && player.game_mode != GameMode::Spectator;
        entities
            .retain(|it| !is_watched(it.id) && (it.kind != "player" || find_player(host, it.id).is_none_or(is_seen)));
        entities.sort_by_key(|entity| (entity.kind != "player", entity.at.distance_squared(centre.at) as u32));

        let before = std::mem::take(&mut self.in_sight);
        for entity in entities.iter().take(MAX_AT_ONCE) {
            let Some((actor, last)) = self.meet(host, recording, entity) else { continue };
            // Asking which way each faces would cost a call, so all but players face the way that they move.
            let moved = (entity.at - last.at).with_y(0.0).try_normalize().map(Facing::along);
            let facing = find_player(host, entity.id).map(|it| it.location.facing).or(moved).unwrap_or(last.facing);
            let location = Location { at: entity.at, facing, ..centre };
            recording.place(tick, actor, Some(Pose { location, width: entity.width, height: entity.height }));
            self.actors.insert(entity.id, (actor, location));
            self.in_sight.push(actor);
        }
        for gone in before.into_iter().filter(|actor| !self.in_sight.contains(actor)) {
            recording.place(tick, gone, None);
        }
    }

    fn meet(&self, host: &mut dyn Host, recording: &mut Recording, near: &NearbyEntity) -> Option<(ActorId, Location)> {
        self.actors.get(&near.id).copied().or_else(|| {
            let entity = (self.actors.len() < MAX_IN_ALL).then(|| host.entity(near.id))??;
            let role = match &*near.kind {
                _ if near.item => Role::Item,
                "player" => Role::Player,
                _ => Role::Mob,
            };
            Some((recording.add_actor(&entity.name, role, &near.kind), entity.location))
        })
    }
}
