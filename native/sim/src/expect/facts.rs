//! Claims that are true or false after each tick.

use petmind_engine::observe::MemoryValue;
use petmind_engine::runtime::plain_memory_name;
use petmind_engine::world::{DVec3, Facing, Registry, WorldId};
use serde_json::Value;

use super::{Expectation, Range, word};
use crate::game;
use crate::minds::{Mind, Minds, is_called, short};
use crate::mock::{Creature, MockWorld};
use crate::scene::Place;
use crate::words::{count, number, point};

/// How near a remembered position must be to the expected one.
const SAME_SPOT: f64 = 0.01;
const FACING_DEGREES: f64 = 20.0;

/// How things stand with a claim.
pub(super) struct Reading {
    /// 0 when it holds. Otherwise, the smaller the closer it came.
    pub miss: f64,
    /// What is so, as a clause.
    pub text: String,
}

impl Reading {
    fn new(holds: bool, text: String) -> Self {
        Self { miss: if holds { 0.0 } else { f64::MAX }, text }
    }

    fn measured(range: Range, value: f64, text: String) -> Self {
        Self { miss: range.miss(value), text }
    }

    pub fn holds(&self) -> bool {
        self.miss == 0.0
    }
}

impl Expectation {
    pub(super) fn read(&self, who: &str, world: &MockWorld, minds: &Minds) -> Reading {
        if let Some(range) = self.pets {
            return self.count_pets(range, world);
        }
        if let (Some(wanted), Some(at)) = (&self.block, self.at) {
            let id = self.world.as_deref().and_then(|name| world.world_id(name)).unwrap_or(WorldId(0));
            let found = world.dimension(id).fitted(at.cell());
            let stage = if found.age() > 0 { format!(" at stage {}", found.age()) } else { String::new() };
            return Reading::new(found.fits(wanted), format!("the block is {}{stage}", found.name()));
        }
        let creature = world.creature(who).filter(|creature| creature.is_present());
        let Some(creature) = creature else {
            return Reading::new(self.present == Some(false), format!("{who} is not there"));
        };
        let blank = Mind::default();
        let mind = minds.get(who).unwrap_or(&blank);
        match (self.behavior(), &self.memory) {
            (Some(behavior), _) => self.read_behavior(who, behavior, mind, world.tick()),
            (_, Some(memory)) => self.read_memory(who, memory, mind, world),
            _ => self.read_creature(creature, world),
        }
    }

    fn count_pets(&self, range: Range, world: &MockWorld) -> Reading {
        let owner = self.owner.as_deref().and_then(|name| world.creature(name)).map(|owner| owner.id);
        let same =
            |wanted: &Option<String>, actual: &str| wanted.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(actual));
        let pets = world.pets().map(|(pet, _)| pet).filter(|pet| {
            same(&self.species, &pet.species)
                && same(&self.variant, &pet.variant)
                && owner.is_none_or(|owner| pet.owner == Some(owner))
                && self.wild.is_none_or(|wild| wild == pet.owner.is_none())
        });
        let names: Vec<_> = pets.map(|pet| pet.name.as_str()).collect();
        let listed = if (1..=8).contains(&names.len()) { format!(": {}", names.join(", ")) } else { String::new() };
        Reading::measured(range, names.len() as f64, format!("the count is {}{listed}", count(names.len(), "pet")))
    }

    fn read_behavior(&self, who: &str, behavior: &str, mind: &Mind, tick: u64) -> Reading {
        let just_started = mind.started.iter().filter(|(_, started)| **started == tick).map(|(id, _)| id);
        if mind.running.iter().chain(just_started).any(|id| is_called(id, behavior)) {
            return Reading::new(self.waits.is_none(), format!("{who} runs {}", short(behavior)));
        }
        let standing = mind.standings.values().find(|standing| is_called(&standing.behavior, behavior));
        let as_claimed = self.because.is_none_or(|because| standing.is_some_and(|it| it.state == word(because)));
        let running: Vec<_> = mind.running.iter().map(|id| short(id)).collect();
        let instead = if running.is_empty() { "nothing".to_owned() } else { running.join(" and ") };
        let why = standing.map_or_else(String::new, |it| format!("; {} waits because {}", short(behavior), it.text));
        Reading::new(self.waits.is_some() && as_claimed, format!("{who} runs {instead}{why}"))
    }

    fn read_memory(&self, who: &str, wanted: &str, mind: &Mind, world: &MockWorld) -> Reading {
        let Some((name, value)) = mind.memories.iter().find(|(name, _)| is_called(name, plain_memory_name(wanted)))
        else {
            let others: Vec<_> = mind.memories.keys().map(String::as_str).collect();
            let others = if others.is_empty() { "nothing".to_owned() } else { format!("only {}", others.join(", ")) };
            return Reading::new(false, format!("{who} remembers {others}"));
        };
        let same = self.value.as_ref().is_none_or(|expected| match (value, expected) {
            (MemoryValue::Boolean(actual), Value::Bool(expected)) => actual == expected,
            (MemoryValue::Number(actual), _) => {
                serde_json::from_value(expected.clone()).is_ok_and(|it: Range| it.contains(*actual))
            }
            (MemoryValue::Text(actual), Value::String(expected)) => {
                actual == expected || world.scene_name(actual) == *expected
            }
            (MemoryValue::Text(table), Value::Array(_) | Value::Object(_)) => {
                serde_json::from_str(table).is_ok_and(|actual: Value| actual == *expected)
            }
            (MemoryValue::Position { at, .. }, _) => {
                serde_json::from_value(expected.clone()).is_ok_and(|it: DVec3| it.distance(*at) <= SAME_SPOT)
            }
            _ => false,
        });
        Reading::new(same, format!("{who}'s {name} is {}", show_memory(value, world)))
    }

    fn read_creature(&self, creature: &Creature, world: &MockWorld) -> Reading {
        let (who, at) = (&creature.name, creature.location.at);
        if let Some(place) = self.near.as_ref().or(self.far.as_ref()).or(self.faces.as_ref()) {
            return self.read_distance(creature, place, world);
        }
        let measures =
            [(self.height, "y", at.y), (self.health, "health", creature.health), (self.scale, "scale", creature.scale)];
        if let Some((Some(range), what, value)) = measures.into_iter().find(|(range, ..)| range.is_some()) {
            return Reading::measured(range, value, format!("{who}'s {what} is {}", number(value)));
        }
        let flags = [
            (self.in_water, "in water", creature.in_water),
            (self.on_ground, "on the ground", creature.on_ground),
            (self.present, "there", true),
        ];
        if let Some((Some(wanted), what, actual)) = flags.into_iter().find(|(wanted, ..)| wanted.is_some()) {
            let not = if actual { "" } else { "not " };
            return Reading::new(wanted == actual, format!("{who} is {not}{what}, at {}", point(at)));
        }
        if let Some(effect) = &self.potion {
            let has = game::resolve(Registry::Effect, effect).is_ok_and(|effect| creature.potions.contains_key(effect));
            let all: Vec<_> = creature.potions.keys().map(String::as_str).collect();
            return Reading::new(has, format!("{who}'s potions are [{}]", all.join(", ")));
        }
        if let (Some(item), Some(person)) = (&self.has, creature.person()) {
            let owned = game::resolve(Registry::Item, item).map_or(0, |item| person.count(item));
            let range = self.amount.unwrap_or(Range::Between([1.0, f64::MAX]));
            return Reading::measured(range, owned.into(), format!("{who} has {owned} {item}"));
        }
        if let Some(wanted) = &self.owner {
            let owner = world.pets().find(|(pet, _)| pet.name == *who).and_then(|(pet, _)| world.by_id(pet.owner?));
            let owner = owner.map(|owner| owner.name.as_str());
            return Reading::new(owner == Some(wanted), format!("{who} belongs to {}", owner.unwrap_or("nobody")));
        }
        let name = &world.dimension(creature.location.world).name;
        Reading::new(self.world.as_ref() == Some(name), format!("{who} is in {name}"))
    }

    fn read_distance(&self, creature: &Creature, place: &Place, world: &MockWorld) -> Reading {
        let (who, here) = (&creature.name, creature.location);
        let there = match place {
            Place::Point(point) => point.0,
            Place::Name(name) => match world.creature(name).filter(|other| other.is_present()) {
                Some(other) if other.location.world == here.world => other.location.at,
                Some(_) => {
                    return Reading::new(self.far.is_some(), format!("{who} and {name} are in different worlds"));
                }
                None => return Reading::new(false, format!("{name} is not there")),
            },
        };
        if self.faces.is_some() {
            let turn = f64::from(Facing::along(there - here.at).yaw - here.facing.yaw);
            let off = ((turn + 180.0).rem_euclid(360.0) - 180.0).abs();
            let text = format!("{who} is turned {off:.0} degrees away from {place}");
            return Reading::measured(Range::Between([0.0, FACING_DEGREES]), off, text);
        }
        let range = match self.near {
            Some(_) => [0.0, self.within.unwrap_or(3.0)],
            None => [self.beyond.unwrap_or(10.0), f64::MAX],
        };
        let distance = here.at.distance(there);
        let text = format!("{who} is {} blocks from {place}, at {}", number(distance), point(here.at));
        Reading::measured(Range::Between(range), distance, text)
    }
}

/// A memory's value for people: a UUID becomes a scene name.
pub(crate) fn show_memory(value: &MemoryValue, world: &MockWorld) -> String {
    match value {
        MemoryValue::Boolean(value) => value.to_string(),
        MemoryValue::Number(value) => value.to_string(),
        MemoryValue::Text(text) => world.scene_name(text),
        MemoryValue::Position { at, .. } => point(*at),
    }
}
