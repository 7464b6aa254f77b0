//! Wild pets: where groups appear, and how many are kept for how long.

use std::rc::Rc;

use super::chance::draw;
use super::owners::is_unseen;
use super::pet::Pet;
use super::places::{chunk_of, ticks_at};
use super::whereabouts::has_room;
use super::{DAY, Life, PetRecord};
use crate::content::{Placement, SpawnTime, Species, WildSpawn};
use crate::world::{Climate, DVec3, Environment, Host, IVec2, IVec3, Location, PetId, Player, WorldState};

/// How many chunks around a player get groups, and count toward the caps.
const CHUNKS: i32 = 8;
/// How far from the nearest player a group appears.
const DISTANCE: std::ops::RangeInclusive<f64> = 24.0..=128.0;
/// How far a group's members are from its first.
const SPREAD: i32 = 3;
/// How far down from its start a column is searched.
const DEPTH: i32 = 32;

impl Life {
    /// Whether pets appear by themselves around this player.
    pub(super) fn attracts_wild(&self, player: &Player) -> bool {
        let world = player.location.world;
        self.worlds.is_listed(&self.config.wild_worlds, world) && self.allows_wild(world) && !is_unseen(player)
    }

    /// Each player has their own tick of the interval, so that a full server does not do all this at once.
    pub(super) fn spawn_wild_groups(&mut self, host: &mut dyn Host) {
        if !self.wild_loaded || self.config.wild_worlds.is_empty() || self.journal.failure().is_some() {
            return;
        }
        let interval = self.config.wild_spawn_interval_ticks;
        let due = host.players().iter().filter(|it| it.id.as_u64_pair().1 % interval == self.tick % interval);
        for player in due.filter(|player| self.attracts_wild(player)).copied().collect::<Vec<_>>() {
            let world = host.worlds().iter().find(|it| it.id == player.location.world && it.mob_spawning).copied();
            let Some(world) = world else { continue };
            let mut near = self.wild_near(player.location);
            for offset in (-CHUNKS..=CHUNKS).flat_map(|x| (-CHUNKS..=CHUNKS).map(move |z| IVec2::new(x, z))) {
                if self.fate.rng.f64() < self.config.wild_spawn_chunk_chance {
                    self.try_group(host, &world, &player, chunk_of(player.location.at) + offset, &mut near);
                }
            }
        }
    }

    /// `near` has the species of the wild pets around the player, and gains those of the new ones.
    fn try_group(
        &mut self,
        host: &mut dyn Host,
        world: &WorldState,
        player: &Player,
        chunk: IVec2,
        near: &mut Vec<String>,
    ) -> Option<()> {
        let room = self.config.wild_pet_cap_per_player.saturating_sub(near.len());
        if room == 0 || !host.chunk_ticks(world.id, chunk) {
            return None;
        }
        let column = chunk * 16 + IVec2::new(self.fate.rng.i32(0..16), self.fate.rng.i32(0..16));
        let mut choices = Vec::new();
        for species in self.content().species.clone() {
            let Some(rules) = &species.wild_spawn else { continue };
            let room =
                room.min((rules.cap as usize).saturating_sub(near.iter().filter(|id| **id == species.id).count()));
            if room > 0 && self.suits(rules, world) && self.habitat(host, world, player, &species, column).is_some() {
                choices.push(((Rc::clone(&species), room), rules.weight));
            }
        }
        let (species, room) = draw(&mut self.fate.rng, choices)?;
        let rules = species.wild_spawn.as_ref()?;
        let size = room.min(self.fate.rng.u32(rules.min_group..=rules.max_group.max(rules.min_group)) as usize);
        let mut spawned = 0;
        for attempt in 0..size * 4 {
            let mut aside = || if attempt == 0 { 0 } else { self.fate.rng.i32(-SPREAD..=SPREAD) };
            let column = column + IVec2::new(aside(), aside());
            if let Some((at, variant)) = self.habitat(host, world, player, &species, column) {
                self.release_wild(host, &species, variant, at)?;
                near.push(species.id.clone());
                spawned += 1;
            }
            if spawned == size {
                break;
            }
        }
        Some(())
    }

    /// The species of the wild pets around a place, those waiting for their chunk included.
    fn wild_near(&self, center: Location) -> Vec<String> {
        let near = |place: Location| {
            place.world == center.world && (chunk_of(place.at) - chunk_of(center.at)).abs().max_element() <= CHUNKS
        };
        let place = |pet: &Pet| match pet.body {
            Some(body) => self.bodies.get(body).map(|worn| worn.at),
            None => self.locate(pet.record.seen.as_ref().or(pet.record.home.as_ref())?),
        };
        let pets = self.wild.iter().filter_map(|id| self.pets.get(id));
        pets.filter(|pet| place(pet).is_some_and(near)).map(|pet| pet.record.species.clone()).collect()
    }

    fn suits(&self, rules: &WildSpawn, world: &WorldState) -> bool {
        (rules.worlds.is_empty() || self.worlds.is_listed(&rules.worlds, world.id))
            && (rules.environments.is_empty() || rules.environments.contains(&world.environment))
            && (rules.time == SpawnTime::Any || (rules.time == SpawnTime::Day) == world.is_day())
    }

    /// A place in a column that fits a species, and a variant that lives there.
    fn habitat(
        &mut self,
        host: &mut dyn Host,
        world: &WorldState,
        player: &Player,
        species: &Species,
        column: IVec2,
    ) -> Option<(Location, usize)> {
        let rules = species.wild_spawn.as_ref()?;
        let at = self.spot_in_column(host, world, species, rules, column)?;
        let place = Location::new(world.id, at);
        // Leaving a spot to its nearest player gives a chunk one chance, however many players are around.
        let seen = host.players().iter().filter(|it| it.location.world == world.id && !is_unseen(it));
        let nearest = seen.map(|it| (it.location.at.distance(at), it.id)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let counted = (chunk_of(at) - chunk_of(player.location.at)).abs().max_element() <= CHUNKS;
        if nearest.1 != player.id || !DISTANCE.contains(&nearest.0) || !counted || !ticks_at(host, place) {
            return None;
        }
        let block = at.floor().as_ivec3();
        let Climate { biome, light, .. } = host.climate(world.id, block)?;
        let lives_here = |biomes: &[String]| biomes.is_empty() || biomes.contains(&biome);
        let fits =
            (rules.min_y..=rules.max_y).contains(&block.y) && (rules.min_light..=rules.max_light).contains(&light);
        let variants = species.variants.iter().enumerate().filter(|(_, it)| fits && lives_here(&it.biomes));
        let variant = draw(&mut self.fate.rng, variants.map(|(index, it)| (index, it.weight)))?;
        (lives_here(&rules.biomes) && has_room(host, species, species.base_scale(false), place))
            .then_some((place, variant))
    }

    /// Searches down from the surface; under the Nether's roof, or for a species that lives deeper, from inside.
    fn spot_in_column(
        &mut self,
        host: &mut dyn Host,
        world: &WorldState,
        species: &Species,
        rules: &WildSpawn,
        column: IVec2,
    ) -> Option<DVec3> {
        let surface = host.surface(world.id, column)?;
        let roofed = world.environment == Environment::Nether;
        let enclosed = roofed || rules.max_y < surface;
        let (low, high) = (rules.min_y.max(world.min_y), rules.max_y.min(surface - if roofed { 6 } else { 0 }));
        let start = if enclosed { self.fate.rng.i32(low.min(high)..=high) } else { surface + 2 };
        let mut matter = |y| Matter::at(host, world, IVec3::new(column.x, y, column.y));
        let mut room = 0;
        for y in (start - DEPTH..=start).rev() {
            let top = f64::from(y);
            let height = match (matter(y)?, rules.placement) {
                (Matter::Air, _) => {
                    room += 1;
                    continue;
                }
                (Matter::Floor(height), Placement::Ground) if room >= 2 => top + height,
                (Matter::Floor(_) | Matter::Leaves | Matter::Water, Placement::Air) if room >= 2 => {
                    top + 1.0
                        + if enclosed { species.hover.height.min(f64::from(room - 1)) } else { species.hover.height }
                }
                (Matter::Water, Placement::WaterSurface) if room >= 1 => top + 0.5,
                (Matter::Water, Placement::Water) => {
                    let depth = (1..8).take_while(|down| matter(y - down) == Some(Matter::Water)).count() as i32;
                    top - f64::from(self.fate.rng.i32(depth.min(1)..=depth)) + 0.2
                }
                (Matter::Floor(_) | Matter::Water, _) if !enclosed => return None,
                _ => {
                    room = 0;
                    continue;
                }
            };
            return Some(DVec3::new(f64::from(column.x) + 0.5, height, f64::from(column.y) + 0.5));
        }
        None
    }

    /// Adds a wild pet with its home at a place; `None` when its spawn was refused.
    pub(super) fn release_wild(
        &mut self,
        host: &mut dyn Host,
        species: &Species,
        variant: usize,
        at: Location,
    ) -> Option<PetId> {
        let record = PetRecord { home: Some(self.spot(at)?), ..self.new_record(species, variant) };
        let id = record.id;
        self.admit(Pet::new(record));
        if !self.dress(host, id, at) {
            self.dismiss(host, id);
            return None;
        }
        self.save(id);
        self.thin_wild(host);
        Some(id)
    }

    /// Forgets the wild pets without a body that are too old, or the oldest of too many.
    pub(super) fn thin_wild(&mut self, host: &mut dyn Host) {
        let oldest = self.now().saturating_sub(self.config.wild_pet_expiry_days * DAY);
        let surplus = self.wild.len().saturating_sub(self.config.max_stored_wild_pets);
        let resting = self.wild.iter().filter_map(|id| self.pets.get(id)).filter(|pet| pet.body.is_none());
        let mut resting: Vec<_> = resting.map(|pet| (pet.record.since, pet.record.id)).collect();
        resting.retain(|(since, _)| surplus > 0 || *since < oldest);
        resting.sort_unstable();
        for (rank, (since, id)) in resting.into_iter().enumerate() {
            if rank < surplus || since < oldest {
                self.discard(host, id);
            }
        }
    }
}

/// A block, as wild spawning sees it.
#[derive(Clone, Copy, PartialEq)]
enum Matter {
    Air,
    Water,
    /// With the height of its top.
    Floor(f64),
    Leaves,
    /// Neither a floor nor room: lava, fire, a fence.
    Unfit,
}

impl Matter {
    fn at(host: &mut dyn Host, world: &WorldState, at: IVec3) -> Option<Self> {
        let block = host.block(world.id, at)?;
        Some(match host.block_name(block.kind).as_str() {
            "lava" | "fire" | "soul_fire" | "magma_block" | "cactus" | "powder_snow" | "campfire" | "soul_campfire" => {
                Self::Unfit
            }
            name if name.ends_with("_leaves") => Self::Leaves,
            _ if block.top > 1.0 => Self::Unfit,
            _ if block.top > 0.0 => Self::Floor(f64::from(block.top)),
            "water" | "seagrass" | "tall_seagrass" | "kelp" | "kelp_plant" | "bubble_column" => Self::Water,
            _ if block.waterlogged => Self::Water,
            _ => Self::Air,
        })
    }
}
