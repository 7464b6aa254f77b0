//! A scene as a replay: the trace, with the mock world's blocks and everyone's positions.

mod events;
mod map;

use std::collections::BTreeMap;

use petmind_replay::{ActorId, Heading, Pose, Recording};

use crate::mock::{Creature, MockWorld, Role};
use crate::scene::Scene;
use crate::trace::Entry;
use events::Events;
use map::Map;

/// The most ticks, times the scene's pets, that one page holds.
const MAX_PET_TICKS: u64 = 1_000_000;

/// The most columns of blocks that a scene's areas may cover on one page.
const MAX_COLUMNS: i64 = 1_000_000;

/// Collects a scene as it plays.
pub struct Replay {
    recording: Recording,
    /// By scene name, with the last tick at which each was in the world.
    actors: BTreeMap<String, (ActorId, Option<u64>)>,
    map: Map,
    events: Events,
}

impl Replay {
    /// Refuses a scene that is too long or too wide for a browser to hold.
    pub fn new(scene: &Scene) -> Result<Self, String> {
        let pets = scene.pet_specs().map(|pet| u64::from(pet.count.unwrap_or(1))).sum::<u64>().max(1);
        if scene.ticks.saturating_mul(pets) > MAX_PET_TICKS {
            let most = MAX_PET_TICKS / pets;
            return Err(format!("a replay of this scene can hold at most {most} ticks. Shorten it with --ticks."));
        }
        if scene.builds().is_ok_and(|builds| builds.columns > MAX_COLUMNS) {
            return Err(
                "a replay can show areas that cover 1,000,000 blocks in all, seen from above. Make them smaller."
                    .into(),
            );
        }
        let heading = Heading {
            title: scene.source.path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
            about: format!("{} Seed {}.", scene.about.as_deref().unwrap_or_default().trim(), scene.seed),
            ticks: scene.ticks,
        };
        let (actors, map, events) = Default::default();
        Ok(Self { recording: Recording::new(heading), actors, map, events })
    }

    /// Takes in the world after a tick, tick 0 included, and the entries of that tick.
    pub fn record(&mut self, world: &MockWorld, entries: &[Entry]) {
        self.map.record(world, &mut self.recording.land);
        self.record_actors(world);
        for (tick, pet, event) in self.events.of_tick(world, entries) {
            let pet = pet.map(|name| self.pet(world, name));
            self.recording.note(tick, pet, &event);
        }
    }

    fn record_actors(&mut self, world: &MockWorld) {
        let tick = world.tick();
        for creature in world.creatures().filter(|creature| creature.is_present()) {
            let actor = self.actor(world, creature);
            let pose = Pose { location: creature.location, width: creature.width(), height: creature.height() };
            self.recording.place(tick, actor, Some(pose));
            self.actors.get_mut(&creature.name).into_iter().for_each(|(_, seen)| *seen = Some(tick));
        }
        for (actor, _) in self.actors.values().filter(|(_, seen)| *seen != Some(tick)) {
            self.recording.place(tick, *actor, None);
        }
    }

    fn actor(&mut self, world: &MockWorld, creature: &Creature) -> ActorId {
        let role = match creature.role {
            Role::Player(_) => petmind_replay::Role::Player,
            Role::Mob { .. } => petmind_replay::Role::Mob,
            Role::Item(_) => petmind_replay::Role::Item,
            Role::Body(_) => return self.pet(world, &creature.name),
        };
        self.known(&creature.name).unwrap_or_else(|| self.add(&creature.name, role, creature.kind()))
    }

    fn pet(&mut self, world: &MockWorld, name: &str) -> ActorId {
        self.known(name).unwrap_or_else(|| {
            let species = world.known_pets().find(|(_, pet)| pet.name == name).map_or("", |(_, pet)| &pet.species);
            self.add(name, petmind_replay::Role::Pet, species)
        })
    }

    fn known(&self, name: &str) -> Option<ActorId> {
        self.actors.get(name).map(|(actor, _)| *actor)
    }

    fn add(&mut self, name: &str, role: petmind_replay::Role, kind: &str) -> ActorId {
        let actor = self.recording.add_actor(name, role, kind);
        self.actors.insert(name.to_owned(), (actor, None));
        actor
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The whole page.
    pub fn page(&self) -> String {
        let mut page = Vec::new();
        self.recording.write_page(&mut page).expect("a list takes every byte");
        String::from_utf8(page).expect("the page and Base64 are text")
    }
}
