//! A replay: the trace, with the map and everyone's positions, packed into one web page that needs no network.

mod map;

use std::collections::BTreeMap;

use petmind_engine::observe::MemoryValue;
use petmind_engine::world::{Blocks, WorldId};
use serde::Serialize;
use serde_json::{Value, json};

use crate::expect::show_memory;
use crate::mock::{Creature, MockWorld, Role};
use crate::scene::Scene;
use crate::sentence::sentence;
use crate::trace::{Entry, Happening};
use map::Map;

/// The most ticks, times the scene's pets, that one page holds.
const MAX_PET_TICKS: u64 = 1_000_000;

/// The most columns of blocks that a scene's areas may cover on one page.
const MAX_COLUMNS: i64 = 1_000_000;

const SCRIPTS: [&str; 6] = [
    include_str!("../../replay/model.js"),
    include_str!("../../replay/map.js"),
    include_str!("../../replay/lanes.js"),
    include_str!("../../replay/graph.js"),
    include_str!("../../replay/mind.js"),
    include_str!("../../replay/main.js"),
];

/// Someone on the map.
#[derive(Serialize)]
struct Actor {
    name: String,
    role: &'static str,
    kind: String,
    /// `[tick, world, x, y, z, yaw, width]` whenever that changes, and `[tick]` on leaving.
    track: Vec<Vec<f64>>,
}

/// Collects a scene as it plays.
pub struct Replay {
    heading: Value,
    actors: Vec<Actor>,
    by_name: BTreeMap<String, usize>,
    maps: Vec<Map>,
    events: Vec<Value>,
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
        let file = scene.source.path.rsplit(['/', '\\']).next();
        let heading =
            json!({ "file": file, "about": scene.about, "seed": scene.seed.to_string(), "ticks": scene.ticks });
        Ok(Self { heading, actors: Vec::new(), by_name: BTreeMap::new(), maps: Vec::new(), events: Vec::new() })
    }

    /// Takes in the world after a tick, tick 0 included, and the entries of that tick.
    pub fn record(&mut self, world: &MockWorld, entries: &[Entry]) {
        self.maps.resize_with(world.worlds().len(), Map::default);
        for (index, map) in self.maps.iter_mut().enumerate() {
            map.record(world, WorldId(index as u32));
        }
        self.record_actors(world);
        for entry in entries.iter().filter(|entry| !matches!(entry.event, Happening::Position { .. })) {
            let mut event = json!(entry);
            event["says"] = json!(sentence(entry));
            if let Happening::Memory { value: Some(value), .. } = &entry.event {
                event["shown"] = json!(show_memory(value, world));
                if let MemoryValue::Position { at, .. } = value {
                    event["at"] = json!(at);
                }
            }
            self.events.push(event);
        }
    }

    fn record_actors(&mut self, world: &MockWorld) {
        let mut poses = BTreeMap::new();
        for creature in world.creatures().filter(|creature| creature.is_present()) {
            let index = *self.by_name.entry(creature.name.clone()).or_insert_with(|| {
                self.actors.push(Actor::new(creature, world));
                self.actors.len() - 1
            });
            let (place, at) = (creature.location, creature.location.at);
            let pose = [place.world.0.into(), at.x, at.y, at.z, place.facing.yaw.round().into(), creature.width()];
            poses.insert(index, pose.map(|part| (part * 100.0).round() / 100.0));
        }
        for (index, actor) in self.actors.iter_mut().enumerate() {
            let pose = poses.get(&index).map_or(&[][..], |pose| pose);
            if actor.track.last().is_none_or(|last| last[1..] != *pose) {
                actor.track.push([&[world.tick() as f64], pose].concat());
            }
        }
    }

    /// The whole page.
    pub fn page(&self) -> String {
        let data = json!({ "scene": self.heading, "actors": self.actors, "worlds": self.maps, "events": self.events });
        // With no `<` in it, no text from a module or a scene can close the element that holds the data.
        let data = data.to_string().replace('<', "\\u003c");
        include_str!("../../replay/page.html")
            .replacen("/*STYLE*/", include_str!("../../replay/style.css"), 1)
            .replacen("/*SCRIPT*/", &SCRIPTS.concat(), 1)
            .replacen("/*DATA*/", &data, 1)
    }
}

impl Actor {
    fn new(creature: &Creature, world: &MockWorld) -> Self {
        let role = match creature.role {
            Role::Player(_) => "player",
            Role::Mob { .. } => "mob",
            Role::Item(_) => "item",
            Role::Body(_) => "pet",
        };
        let species = world.pets().find(|(_, body)| body.id == creature.id).map(|(pet, _)| pet.species.as_str());
        Self {
            name: creature.name.clone(),
            role,
            kind: species.unwrap_or(creature.kind()).to_owned(),
            track: Vec::new(),
        }
    }
}
