//! What can be found wrong with a scene before it is played.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use petmind_engine::content::Diagnostic;
use petmind_engine::world::Registry;

use super::{Area, FullCue, Lined, MAIN_WORLD, MAX_FILL, MobSpec, PetSpec, Place, PlayerSpec, Scene, WorldSpec};
use crate::game;
use crate::mock::BlockState;
use crate::words::suggestion;

type Checked = Result<(), String>;

fn ensure(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

fn each<T, U>(values: impl IntoIterator<Item = T>, check: impl Fn(T) -> Result<U, String>) -> Checked {
    values.into_iter().try_for_each(|value| check(value).map(drop))
}

/// Every name in a scene, and whether it is a `player`, a `mob` or a `pet`.
pub(crate) struct Cast<'a> {
    scene: &'a Scene,
    roles: BTreeMap<String, &'static str>,
}

impl Scene {
    pub(super) fn check(&self) -> Result<(), Diagnostic> {
        self.check_numbers()?;
        let cues = self.full_cues()?;
        let cast = self.cast(&cues)?;
        let at = |line: u32, outcome: Checked| outcome.map_err(|message| self.problem(line, message));
        each(self.files.keys(), |path| content_path(path)).map_err(|why| Diagnostic::about(&self.source.path, why))?;
        if let Some(world) = self.worlds.get(MAIN_WORLD) {
            return Err(self.problem(world.line, "the world named `world` belongs under the key `world`"));
        }
        for world in self.world.iter().chain(self.worlds.values()) {
            at(world.line, check_world(world))?;
            world.blocks.iter().try_for_each(|area| at(area.line, area.check()))?;
        }
        self.regions()?.iter().try_for_each(|(_, region)| at(region.line, region.check(&cast)))?;
        self.players.iter().try_for_each(|player| at(player.line, cast.player(player)))?;
        self.mobs.iter().try_for_each(|mob| at(mob.line, cast.mob(mob)))?;
        self.pets.iter().try_for_each(|pet| at(pet.line, cast.pet(pet)))?;
        for cue in &cues {
            at(cue.line, ensure(cue.tick.is_some_and(|tick| tick > 0), "an event needs a `tick` of 1 or more"))?;
            at(cue.line, cast.cue(cue))?;
        }
        self.expect.iter().try_for_each(|expectation| at(expectation.line, expectation.check(&cast)))
    }

    fn cast(&self, cues: &[Lined<FullCue>]) -> Result<Cast<'_>, Diagnostic> {
        let mut names = Vec::new();
        names.extend(self.players.iter().map(|player| (player.line, player.name.clone(), "player")));
        names.extend(self.mobs.iter().map(|mob| (mob.line, mob.name.clone(), "mob")));
        let placed = self.events.iter().filter_map(|cue| Some((cue.line, cue.place.as_ref()?)));
        for (line, pet) in self.pets.iter().map(|pet| (pet.line, &pet.value)).chain(placed) {
            names.extend(pet.names().into_iter().map(|name| (line, name, "pet")));
        }
        names.extend(self.events.iter().filter_map(|cue| Some((cue.line, cue.spawn.as_ref()?.name.clone(), "mob"))));
        let mut roles = BTreeMap::new();
        for (line, name, role) in names {
            if let Some(other) = roles.insert(name.clone(), role) {
                return Err(self.problem(line, format!("a {other} is called `{name}` too")).remedy("Rename one"));
            }
        }
        for item in cues.iter().filter_map(|cue| cue.drop.as_ref().or(cue.throw.as_ref())?.item(1).ok()?) {
            roles.entry(item.kind).or_insert("mob");
        }
        Ok(Cast { scene: self, roles })
    }
}

impl Cast<'_> {
    /// Checks a name, and its role when one is given. Any `word-N` may be a pet that the engine will make.
    pub fn knows(&self, role: Option<&str>, name: &str) -> Checked {
        let numbered = name.rsplit_once('-').is_some_and(|(_, number)| number.parse::<u32>().is_ok());
        match (self.roles.get(name), role) {
            (Some(actual), Some(role)) if *actual != role => Err(format!("`{name}` is a {actual}, not a {role}")),
            (Some(_), _) => Ok(()),
            (None, None | Some("pet")) if numbered => Ok(()),
            (None, _) => {
                let hint = suggestion(name, self.roles.keys().map(String::as_str));
                Err(format!("the scene has no {} called `{name}`{hint}", role.unwrap_or("player, mob or pet")))
            }
        }
    }

    /// Whether this is the name of a pet entry with a `count`.
    pub fn is_group(&self, name: &str) -> bool {
        self.scene.pet_specs().any(|pet| pet.name == name && pet.count.is_some())
    }

    pub fn place(&self, place: &Place) -> Checked {
        if let Place::Name(name) = place { self.knows(None, name) } else { Ok(()) }
    }

    pub fn world(&self, name: &Option<String>) -> Checked {
        match name {
            Some(name) if name != MAIN_WORLD && !self.scene.worlds.contains_key(name) && !self.is_visited(name) => {
                Err(format!("the scene has no world called `{name}`; describe it under `worlds`"))
            }
            _ => Ok(()),
        }
    }

    /// A teleport to an undescribed world makes a plain one.
    fn is_visited(&self, name: &str) -> bool {
        self.scene.events.iter().any(|cue| cue.teleport.is_some() && cue.world.as_deref() == Some(name))
    }

    fn player(&self, player: &PlayerSpec) -> Checked {
        self.world(&player.world)?;
        each(&player.holding, |stack| stack.item(1))?;
        each(player.inventory.keys(), |item| game::resolve(Registry::Item, item))?;
        angles([player.yaw, player.pitch])?;
        amounts([player.health])
    }

    fn mob(&self, mob: &MobSpec) -> Checked {
        self.world(&mob.world)?;
        game::mob_type(&mob.kind)?;
        each(&mob.tamer, |tamer| self.knows(Some("player"), tamer))?;
        angles([mob.yaw])?;
        amounts([mob.health, mob.max_health])
    }

    fn pet(&self, pet: &PetSpec) -> Checked {
        self.world(&pet.world)?;
        each(&pet.owner, |owner| self.knows(Some("player"), owner))?;
        ensure((0.0..=1000.0).contains(&pet.spacing), "`spacing` is from 0 to 1000 blocks")?;
        angles([pet.yaw])
    }

    pub fn cue(&self, cue: &FullCue) -> Checked {
        let subjects = [("player", &cue.player), ("mob", &cue.mob), ("pet", &cue.pet)];
        let named = subjects.iter().filter(|(_, name)| name.is_some()).count();
        ensure(named <= 1, "an event is about one `player`, `mob` or `pet`; write one event for each")?;
        each(subjects, |(role, name)| each(name, |name| self.knows(Some(role), name)))?;
        ensure(cue.does_something(), "this event does nothing; add an action such as `walk_to` or `command`")?;
        ensure(named == 1 || !cue.needs_subject(), "say who this happens to, with `player`, `mob` or `pet`")?;
        ensure(cue.player.is_some() || !cue.needs_player(), "only a player can do this; add `player`")?;
        ensure(cue.player.is_none() || !cue.remove, "a player leaves with `online: false`")?;
        ensure(cue.drop.is_none() || cue.at.is_some(), "`drop` needs `at`")?;
        ensure(cue.throw.is_none() || cue.to.is_some(), "`throw` needs `to`, the point where it lands")?;
        ensure(cue.by.is_none() || cue.hurt.is_some(), "`by` goes with `hurt`")?;
        ensure(cue.speed.is_none() || cue.walk_to.is_some(), "`speed` goes with `walk_to`")?;
        self.world(&cue.world)?;
        each(&cue.by, |name| self.knows(None, name))?;
        each(&cue.click, |name| self.knows(None, name))?;
        each(&cue.look_at, |place| self.place(place))?;
        each(cue.holding.iter().chain(&cue.drop).chain(&cue.throw), |stack| stack.item(1))?;
        each(cue.inventory.iter().flat_map(BTreeMap::keys), |item| game::resolve(Registry::Item, item))?;
        each(&cue.potion, |effect| game::resolve(Registry::Effect, effect))?;
        each(&cue.command, |line| crate::simulation::arguments(line))?;
        each(&cue.spawn, |mob| self.mob(mob))?;
        each(&cue.place, |pet| self.pet(pet))?;
        each(cue.files.iter().flat_map(BTreeMap::keys), |path| content_path(path))?;
        angles(cue.yaw.into_iter().chain(cue.pitch))?;
        amounts([cue.speed, cue.hurt, cue.health])?;
        let mut keys = cue.ride.iter().flat_map(|keys| [keys.forward, keys.strafe]);
        ensure(keys.all(|key| (-1.0..=1.0).contains(&key)), "`forward` and `strafe` go from -1 to 1")?;
        ensure(cue.border.is_none_or(|width| (1.0..=6e7).contains(&width)), "`border` is 1 to 60 million blocks")?;
        ensure(cue.time.is_none_or(is_time), TIME)?;
        each(&cue.block, |block| block.parse::<BlockState>())?;
        if cue.changes_blocks() { cue.area().check() } else { Ok(()) }
    }
}

const TIME: &str = "`time` is a number of ticks, from 0 to a billion";

fn is_time(time: i64) -> bool {
    (0..=1_000_000_000).contains(&time)
}

fn angles(values: impl IntoIterator<Item = f32>) -> Checked {
    ensure(values.into_iter().all(f32::is_finite), "an angle must be a finite number")
}

fn amounts(values: impl IntoIterator<Item = Option<f64>>) -> Checked {
    let sound = |value: f64| value.is_finite() && value >= 0.0;
    ensure(values.into_iter().flatten().all(sound), "health, damage and speed must be finite and not negative")
}

pub(crate) fn content_path(path: &str) -> Checked {
    let inside = !path.is_empty() && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    ensure(inside, &format!("`{path}` is not a path inside the content folder, such as pet_behaviors/nap.lua"))
}

fn check_world(world: &WorldSpec) -> Checked {
    each(&world.ground_block, |block| block.parse::<BlockState>())?;
    each(&world.biome, |biome| game::biome(biome))?;
    ensure(world.time.is_none_or(is_time), TIME)?;
    ensure(world.ground.is_none_or(|y| (-65..320).contains(&y)), "`ground` is from -65, for none, to 319")
}

impl Area {
    fn check(&self) -> Checked {
        let (low, high) = self.corners()?;
        let size = (high - low + 1).as_dvec3().element_product();
        ensure(
            self.block.is_some() || self.biome.is_some() || self.chunks.is_some(),
            "add `block`, `schematic`, `biome` or `chunks`",
        )?;
        ensure(
            self.block.is_none() || size <= MAX_FILL as f64,
            "one entry can set at most 4,000,000 blocks; use `ground`",
        )?;
        each(self.block.iter().filter(|_| self.schematic().is_none()), |block| block.parse::<BlockState>())?;
        each(&self.biome, |biome| game::biome(biome))
    }
}
