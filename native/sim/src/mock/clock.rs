//! What the server does in a tick, before and after the engine's turn.

use petmind_engine::world::{DVec3, Facing, Location, Player};

use super::{
    Creature, Dimension, Loading, MockWorld, Role, cell_of, chunk_of, hazards, items, physics, projectiles, riding,
};
use crate::trace::{Entry, Happening};

impl MockWorld {
    /// Moves everyone who was told to walk one step along a straight line, through whatever is in the way.
    pub(crate) fn walk(&mut self) {
        riding::drop_the_unwilling(self);
        for creature in self.creatures.values_mut().filter(|creature| creature.is_present() && !creature.is_dead()) {
            let Some((to, speed)) = creature.walk else { continue };
            let ahead = to - creature.location.at;
            if ahead.with_y(0.0).length() > 1e-9 {
                creature.location.facing = Facing::along(ahead.with_y(0.0));
            }
            if ahead.length() <= speed {
                (creature.location.at, creature.walk) = (to, None);
            } else {
                creature.location.at += ahead.normalize() * speed;
            }
            physics::settle(creature, &self.dimensions[creature.location.world.0 as usize]);
        }
    }

    /// Brings the list of online players and the loaded chunks up to date with changes made by hand.
    pub fn refresh(&mut self) {
        let snapshot = |creature: &Creature| {
            let person = creature.person().filter(|person| person.online)?;
            Some(Player {
                id: creature.id,
                location: creature.location,
                height: creature.height(),
                eye_height: creature.eye_height(),
                game_mode: person.game_mode,
                dead: creature.is_dead(),
                vanished: person.vanished,
            })
        };
        self.online = self.creatures.values().filter_map(snapshot).collect();
        self.dimensions.iter_mut().for_each(|dimension| dimension.viewers.clear());
        for player in &self.online {
            self.dimensions[player.location.world.0 as usize].viewers.push(chunk_of(cell_of(player.location.at)));
        }
        for creature in self.creatures.values_mut() {
            let unloaded = loading(&self.dimensions, creature.location) == Loading::Unloaded;
            let Role::Body(puppet) = &mut creature.role else { continue };
            if unloaded && !puppet.lost {
                self.trace.0.push(Entry {
                    tick: self.tick,
                    event: Happening::Remove,
                    pet: Some(creature.name.clone()),
                });
            }
            puppet.lost = unloaded;
        }
    }

    /// Moves entities, lets hazards hurt bodies, ages potions, records where each pet is, and advances the time of day.
    pub(crate) fn finish_tick(&mut self) {
        let (mut fallen, mut harmed) = (Vec::new(), Vec::new());
        for creature in self.creatures.values_mut().filter(|creature| creature.is_present()) {
            let world = creature.location.world.0 as usize;
            if loading(&self.dimensions, creature.location) == Loading::Ticking {
                if !is_dormant(creature, &self.online, self.tick) {
                    advance(creature, &self.dimensions[world]);
                }
                let in_void = creature.location.at.y < f64::from(self.states[world].min_y - hazards::VOID_DEPTH);
                if creature.puppet().is_some() {
                    let damage = hazards::damage(creature, &self.dimensions[world], in_void);
                    harmed.extend((damage > 0.0).then_some((creature.id, damage)));
                } else if in_void && !creature.is_dead() {
                    fallen.push(creature.id);
                }
            }
            if creature.puppet().is_some() {
                let Location { at, facing, .. } = creature.location;
                let event = Happening::Position { at, world: self.dimensions[world].name.clone(), yaw: facing.yaw };
                self.trace.0.push(Entry { tick: self.tick, event, pet: Some(creature.name.clone()) });
            }
        }
        riding::carry(self);
        harmed.into_iter().for_each(|(id, damage)| self.suffer(id, damage));
        fallen.into_iter().for_each(|id| self.kill(id));
        projectiles::fly(self);
        items::collect(self);
        for (state, dimension) in self.states.iter_mut().zip(&self.dimensions) {
            state.full_time += i64::from(dimension.time_passes);
        }
    }

    pub(crate) fn loading(&self, at: Location) -> Loading {
        loading(&self.dimensions, at)
    }
}

fn loading(dimensions: &[Dimension], at: Location) -> Loading {
    dimensions.get(at.world.0 as usize).map_or(Loading::Unloaded, |world| world.loading(chunk_of(cell_of(at.at))))
}

/// Paper ticks a resting mob beyond every player's activation range only once a second. A scene without players is
/// spared this, since no server would have its chunks loaded.
fn is_dormant(creature: &Creature, players: &[Player], tick: u64) -> bool {
    let range = if creature.kind.fish { 16.0 } else { 32.0 };
    let out_of_range = |player: &Player| {
        let apart = (player.location.at - creature.location.at).abs();
        player.location.world != creature.location.world || apart.x.max(apart.z) > range
    };
    let at_rest = creature.puppet().is_some() && creature.on_ground && creature.resting > 20;
    at_rest && !tick.is_multiple_of(20) && !players.is_empty() && players.iter().all(out_of_range)
}

fn advance(creature: &mut Creature, dimension: &Dimension) {
    match &creature.role {
        Role::Body(puppet) => {
            let gravity = puppet.gravity;
            physics::travel(creature, dimension, gravity);
        }
        Role::Item(_) => physics::travel(creature, dimension, true),
        // Players and mobs stay where the scene put them, in mid-air too, until something pushes them.
        _ if creature.velocity == DVec3::ZERO => {}
        _ => {
            physics::travel(creature, dimension, true);
            if creature.resting > 1 {
                creature.velocity = DVec3::ZERO;
            }
        }
    }
    creature.potions.retain(|_, potion| {
        if potion.ticks != u32::MAX {
            potion.ticks = potion.ticks.saturating_sub(1);
        }
        potion.ticks > 0
    });
}
