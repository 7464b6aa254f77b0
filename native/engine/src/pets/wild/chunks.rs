//! The chunks that load: stocking the new ones, and importing the wild pets that are stored in old ones.

use std::collections::VecDeque;

use fastrand::Rng;
use petmind_model::record::PetRecord;

use super::clusters::{ClusterPlan, TRIES};
use super::groups::{SPREAD, lives_in};
use super::habitat::{home_in_column, lives_in_biome};
use super::{import, population};
use crate::content::Species;
use crate::pets::bodies::Bodies;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, IVec2, LoadedChunk, WorldState};

/// At an abundance of 1, a species of this weight gets one group in each new chunk.
const WEIGHT_PER_GROUP: f64 = 414.0;
/// The most groups of one species that a chunk gets.
const MAX_GROUPS: f64 = 4.0;
/// Past this many waiting chunks, the oldest are passed over.
const MAX_WAITING: usize = 16_384;
/// A tick looks at this many chunks, and stops early after one that got pets.
const CHUNKS_PER_TICK: usize = 64;

#[derive(Default)]
pub struct Chunks {
    /// Whether the host was last told to watch for stocking, and for importing.
    watching: [bool; 2],
    waiting: VecDeque<LoadedChunk>,
}

impl Chunks {
    pub fn footprint(&self) -> usize {
        self.waiting.len()
    }

    pub fn tick(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        rng: &mut Rng,
    ) {
        let settings = server.added_config();
        let wanted @ [stocking, importing] = [settings.wild_abundance > 0.0, settings.import_wild_pets];
        if std::mem::replace(&mut self.watching, wanted) != wanted {
            host.watch_chunks(stocking || importing);
        }
        if !stocking && !importing {
            return self.waiting.clear();
        }
        self.waiting.extend(host.take_loaded_chunks().into_iter().filter(|loaded| loaded.fresh || importing));
        self.waiting.drain(..self.waiting.len().saturating_sub(MAX_WAITING));
        if !registry.is_wild_loaded() || registry.journal().failure().is_some() {
            return;
        }
        for _ in 0..CHUNKS_PER_TICK {
            let Some(loaded) = self.waiting.pop_front() else { return };
            let records = match loaded.fresh {
                _ if !server.allows_wild(loaded.world) => continue,
                true if stocking => stock(host, server, registry, rng, loaded),
                _ if importing => import::take_from(host, server, registry, loaded),
                _ => continue,
            };
            if !records.is_empty() {
                return population::settle(host, server, registry, bodies, records);
            }
        }
    }
}

/// The pets of a new chunk. Neither the caps nor the time of day count.
fn stock(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    rng: &mut Rng,
    loaded: LoadedChunk,
) -> Vec<PetRecord> {
    let listed = server.is_listed(&server.config().wild_worlds, loaded.world);
    let world = host.worlds().iter().find(|it| listed && it.id == loaded.world && it.mob_spawning).copied();
    let Some(world) = world else { return Vec::new() };
    let (chunk, mut records) = (NewChunk { world, corner: loaded.chunk * 16 }, Vec::new());
    for species in &server.content().species {
        let Some(rules) = species.wild_spawn.as_ref().filter(|rules| lives_in(server, rules, &world)) else { continue };
        let groups = (server.added_config().wild_abundance * rules.weight / WEIGHT_PER_GROUP).min(MAX_GROUPS);
        for _ in 0..(groups + rng.f64()) as usize {
            records.extend(chunk.group(host, server, registry, rng, species).unwrap_or_default());
        }
    }
    records
}

struct NewChunk {
    world: WorldState,
    corner: IVec2,
}

impl NewChunk {
    /// Its members stay inside the chunk, whose neighbours may not be there yet.
    fn group(
        &self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        rng: &mut Rng,
        species: &Species,
    ) -> Option<Vec<PetRecord>> {
        let (rules, middle) = (species.wild_spawn.as_ref()?, self.corner + IVec2::new(rng.i32(0..16), rng.i32(0..16)));
        let (first, _) = home_in_column(host, rng, &self.world, species, middle, |_, _| true)?;
        let biome = host.climate(self.world.id, first.at.floor().as_ivec3())?.biome;
        let clustered = server.added_to(species).cluster.is_some_and(|cluster| rng.f64() < cluster.chance);
        let plan = clustered.then(|| ClusterPlan::draw(server, rng, species, |it| lives_in_biome(&it.biomes, &biome)));
        let (size, spread, shared) = match plan {
            Some(plan) => (plan.size, plan.spread(), plan.variant),
            None => (rng.u32(rules.min_group..=rules.max_group), SPREAD, None),
        };
        let (low, high) = ((middle - spread).max(self.corner), (middle + spread).min(self.corner + 15));
        let mut members = Vec::new();
        for attempt in 0..size * TRIES {
            let column =
                if attempt == 0 { middle } else { IVec2::new(rng.i32(low.x..=high.x), rng.i32(low.y..=high.y)) };
            if let Some((at, variant)) = home_in_column(host, rng, &self.world, species, column, |_, _| true) {
                let record = registry.new_record(server, species, shared.unwrap_or(variant));
                members.push(PetRecord { home: Some(server.spot(at)?), ..record });
            }
            if members.len() == size as usize {
                break;
            }
        }
        Some(members)
    }
}
