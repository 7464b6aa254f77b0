//! The groups of wild pets that appear around players.

use fastrand::Rng;
use petmind_model::record::PetRecord;

use super::habitat::{CHUNKS, habitat, is_near};
use super::population;
use crate::content::{SpawnTime, WildSpawn};
use crate::pets::bodies::Bodies;
use crate::pets::registry::Registry;
use crate::pets::server::chance::draw;
use crate::pets::server::{Server, chunk_of};
use crate::world::{Host, IVec2, Location, Player, WorldState};

/// How far a group's members are from its first.
pub(super) const SPREAD: i32 = 3;

/// The chunks around one player.
struct Area {
    world: WorldState,
    player: Player,
    /// The species of each wild pet in it.
    wild: Vec<String>,
}

pub fn spawn_groups(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, rng: &mut Rng) {
    let config = server.config();
    if !registry.is_wild_loaded() || config.wild_worlds.is_empty() || registry.journal().failure().is_some() {
        return;
    }
    for player in population::players_due(host, server, config.wild_spawn_interval_ticks) {
        let world = host.worlds().iter().find(|it| it.id == player.location.world && it.mob_spawning).copied();
        let Some(world) = world else { continue };
        let mut area = Area { world, player, wild: wild_near(server, registry, bodies, player.location) };
        for offset in (-CHUNKS..=CHUNKS).flat_map(|x| (-CHUNKS..=CHUNKS).map(move |z| IVec2::new(x, z))) {
            if rng.f64() < config.wild_spawn_chunk_chance {
                area.try_group(host, server, registry, bodies, rng, chunk_of(player.location.at) + offset);
            }
        }
    }
}

impl Area {
    fn try_group(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        rng: &mut Rng,
        chunk: IVec2,
    ) -> Option<()> {
        let Self { world, player, wild } = self;
        let room = server.config().wild_pet_cap_per_player.saturating_sub(wild.len());
        if room == 0 || !host.chunk_ticks(world.id, chunk) {
            return None;
        }
        let column = chunk * 16 + IVec2::new(rng.i32(0..16), rng.i32(0..16));
        let mut choices = Vec::new();
        for species in &server.content().species {
            let Some(rules) = &species.wild_spawn else { continue };
            let room =
                room.min((rules.cap as usize).saturating_sub(wild.iter().filter(|id| **id == species.id).count()));
            if room > 0 && suits(server, rules, world) && habitat(host, rng, world, player, species, column).is_some() {
                choices.push(((species, room), rules.weight));
            }
        }
        let (species, room) = draw(rng, choices)?;
        let rules = species.wild_spawn.as_ref()?;
        let size = room.min(rng.u32(rules.min_group..=rules.max_group.max(rules.min_group)) as usize);
        let mut spawned = 0;
        for attempt in 0..size * 4 {
            let mut aside = || if attempt == 0 { 0 } else { rng.i32(-SPREAD..=SPREAD) };
            let column = column + IVec2::new(aside(), aside());
            if let Some((at, variant)) = habitat(host, rng, world, player, species, column) {
                population::add(host, server, registry, bodies, species, variant, at)?;
                wild.push(species.id.clone());
                spawned += 1;
            }
            if spawned == size {
                break;
            }
        }
        Some(())
    }
}

/// The species of the wild pets around a place, those waiting for their chunk included.
fn wild_near(server: &Server, registry: &Registry, bodies: &Bodies, center: Location) -> Vec<String> {
    let place = |record: &PetRecord| {
        bodies.place_of(record.id).or_else(|| server.locate(record.seen.as_ref().or(record.home.as_ref())?))
    };
    let near = registry.wild().filter(|record| place(record).is_some_and(|place| is_near(place, center)));
    near.map(|record| record.species.clone()).collect()
}

fn suits(server: &Server, rules: &WildSpawn, world: &WorldState) -> bool {
    lives_in(server, rules, world) && (rules.time == SpawnTime::Any || (rules.time == SpawnTime::Day) == world.is_day())
}

pub(super) fn lives_in(server: &Server, rules: &WildSpawn, world: &WorldState) -> bool {
    (rules.worlds.is_empty() || server.is_listed(&rules.worlds, world.id))
        && (rules.environments.is_empty() || rules.environments.contains(&world.environment))
}
