//! Builds the mock world that a scene describes.

use std::collections::BTreeMap;

use petmind_engine::content::Diagnostic;
use petmind_engine::world::{Environment, Facing, Location, Registry, WorldId, WorldState};

use crate::game;
use crate::mock::{Creature, Dimension, MockWorld, Model, Person, Region, Role, stable_id};
use crate::scene::{Area, Builds, MAIN_WORLD, MobSpec, PlayerSpec, Point, Scene, WorldSpec};
use crate::schematic::Schematic;

/// How many of an item a hand holds when the scene gives no amount.
pub(super) const FULL_STACK: u32 = 64;

/// The world, and notes on the builds that do not fit into it.
pub(super) fn build(scene: &Scene, builds: &Builds) -> Result<(MockWorld, Vec<Diagnostic>), String> {
    let (mut world, mut notes, plain) = (MockWorld::default(), Vec::new(), WorldSpec::default());
    let others = scene.worlds.iter().map(|(name, spec)| (name.as_str(), &spec.value));
    for (name, spec) in [(MAIN_WORLD, scene.world.as_deref().unwrap_or(&plain))].into_iter().chain(others) {
        let id = add_world(&mut world, name, spec)?;
        for area in &spec.blocks {
            match scene.schematic_of(area) {
                Some(path) => {
                    let remark = paste(&mut world, id, area, &builds.schematics[&path])?;
                    notes.extend(remark.map(|remark| scene.problem(area.line, remark).remedy("Change `at`").note()));
                }
                None => change(&mut world, id, area)?,
            }
        }
    }
    for name in scene.events.iter().filter(|cue| cue.teleport.is_some()).filter_map(|cue| cue.world.as_deref()) {
        if world.world_id(name).is_none() {
            add_world(&mut world, name, &undescribed(name))?;
        }
    }
    add_regions(&mut world, scene)?;
    world.refusals.extend(&scene.refuse);
    world.faults.extend(&scene.faults);
    let mut usual = Model::default();
    if let Some(names) = &scene.animations {
        usual.animations = names.iter().map(|name| (name.clone(), 20)).collect();
        world.models.insert("*".to_owned(), Some(usual.clone()));
    }
    for (name, spec) in &scene.models {
        let animations = spec.animations.clone().unwrap_or_else(|| usual.animations.clone());
        let model = Model { animations, bones: spec.bones.clone() };
        world.models.insert(name.clone(), spec.installed.unwrap_or(true).then_some(model));
    }
    scene.players.iter().try_for_each(|player| add_player(&mut world, player))?;
    scene.mobs.iter().try_for_each(|mob| add_mob(&mut world, mob))?;
    Ok((world, notes))
}

/// A world that is only teleported to takes its kind from its name, as a server's own three do.
fn undescribed(name: &str) -> WorldSpec {
    let environment = match name {
        _ if name.ends_with("nether") => crate::scene::Dimension::Nether,
        _ if name.ends_with("the_end") => crate::scene::Dimension::TheEnd,
        _ => crate::scene::Dimension::Normal,
    };
    WorldSpec { environment, ..WorldSpec::default() }
}

fn add_world(world: &mut MockWorld, name: &str, spec: &WorldSpec) -> Result<WorldId, String> {
    let environment = Environment::from(spec.environment);
    let (min_y, max_y) = if environment == Environment::Normal { (-64, 320) } else { (0, 256) };
    let state = WorldState {
        id: WorldId(world.states.len() as u32),
        environment,
        full_time: spec.time.unwrap_or(6000),
        storm: spec.rain,
        mob_spawning: spec.mob_spawning.unwrap_or(true),
        min_y,
        max_y,
    };
    let topsoil = spec.ground_block.as_deref().map(str::parse).transpose()?;
    let mut dimension = Dimension::new(name, &state, spec.ground.unwrap_or(63), topsoil);
    dimension.view_distance = spec.view_distance.map(i32::from);
    dimension.time_passes = spec.daylight_cycle.unwrap_or(true);
    if let Some(biome) = &spec.biome {
        dimension.biome = game::biome(biome)?;
    }
    world.states.push(state);
    world.dimensions.push(dimension);
    Ok(state.id)
}

fn add_regions(world: &mut MockWorld, scene: &Scene) -> Result<(), String> {
    for (name, spec) in scene.regions().map_err(|problem| problem.to_string())? {
        let (from, to) = (spec.from.cell(), spec.to.cell());
        let [deny, allow] = [&spec.deny, &spec.allow].map(|flags| flags.iter().map(|&flag| flag.into()).collect());
        let except = spec.except.iter().map(|player| stable_id("player", player)).collect();
        let id = world_id(world, &Some(name))?;
        world.regions.list.push(Region { world: id, low: from.min(to), high: from.max(to), deny, allow, except });
    }
    Ok(())
}

/// Gives a remark when the build does not fit into the world's height.
fn paste(world: &mut MockWorld, id: WorldId, area: &Area, build: &Schematic) -> Result<Option<String>, String> {
    let (low, _) = area.corners()?;
    let high = low + build.size - 1;
    world.dimensions[id.0 as usize].blocks.paste(low, build);
    let [from, to] = [low, high].map(|corner| Some(Point(corner.as_dvec3())));
    change(world, id, &Area { at: None, from, to, block: None, ..area.clone() })?;
    let WorldState { min_y, max_y, .. } = world.states[id.0 as usize];
    let remark = format!("the build is cut off, because this world has blocks only from y {min_y} to {}", max_y - 1);
    Ok((low.y < min_y || high.y >= max_y).then_some(remark))
}

pub(super) fn change(world: &mut MockWorld, id: WorldId, area: &Area) -> Result<(), String> {
    let (low, high) = area.corners()?;
    if let Some(block) = &area.block {
        world.fill(id, low, high, block.parse()?);
    }
    if let Some(biome) = &area.biome {
        world.dimensions[id.0 as usize].biomes.push((low, high, game::biome(biome)?));
    }
    if let Some(chunks) = area.chunks {
        world.set_loading(id, low, high, chunks.into());
    }
    Ok(())
}

pub(super) fn world_id(world: &MockWorld, name: &Option<String>) -> Result<WorldId, String> {
    let name = name.as_deref().unwrap_or(MAIN_WORLD);
    world.world_id(name).ok_or_else(|| format!("the scene has no world called `{name}`"))
}

pub(super) fn location(world: &MockWorld, name: &Option<String>, at: Point, yaw: f32) -> Result<Location, String> {
    Ok(Location { world: world_id(world, name)?, at: at.0, facing: Facing { yaw, pitch: 0.0 } })
}

pub(super) fn counts(items: &BTreeMap<String, u32>) -> Result<BTreeMap<String, u32>, String> {
    items.iter().map(|(item, count)| Ok((game::resolve(Registry::Item, item)?.to_owned(), *count))).collect()
}

fn add_player(world: &mut MockWorld, spec: &PlayerSpec) -> Result<(), String> {
    let mut at = location(world, &spec.world, spec.at, spec.yaw)?;
    at.facing.pitch = spec.pitch;
    let person = Person {
        online: spec.online.unwrap_or(true),
        game_mode: spec.game_mode.into(),
        op: spec.op,
        vanished: spec.vanished,
        flying: spec.flying,
        sneaking: spec.sneaking,
        permissions: spec.permissions.clone(),
        hand: spec.holding.as_ref().map_or(Ok(None), |stack| stack.item(FULL_STACK))?,
        inventory: counts(&spec.inventory)?,
        data: spec.data.clone(),
        ..Person::default()
    };
    let mut player = Creature::new(stable_id("player", &spec.name), &spec.name, game::PLAYER, at, Role::Player(person));
    player.health = spec.health.unwrap_or(player.health);
    player.max_health = player.max_health.max(player.health);
    world.add(player);
    Ok(())
}

pub(super) fn add_mob(world: &mut MockWorld, spec: &MobSpec) -> Result<(), String> {
    let at = location(world, &spec.world, spec.at, spec.yaw)?;
    let role = Role::Mob { tamer: spec.tamer.as_deref().map(|name| stable_id("player", name)) };
    let mut mob = Creature::new(stable_id("mob", &spec.name), &spec.name, game::mob_type(&spec.kind)?, at, role);
    mob.health = spec.health.or(spec.max_health).unwrap_or(mob.health);
    mob.max_health = spec.max_health.unwrap_or(mob.max_health).max(mob.health);
    world.add(mob);
    Ok(())
}
