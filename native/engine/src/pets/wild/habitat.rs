//! Finding a place in a column of blocks where a species lives.

use fastrand::Rng;

use crate::content::{Placement, Species, WildSpawn};
use crate::pets::bodies::has_room;
use crate::pets::server::chance::draw;
use crate::pets::server::{chunk_of, is_unseen, ticks_at};
use crate::world::{Climate, DVec3, Environment, Host, IVec2, IVec3, Location, Player, WorldState};

/// How many chunks around a player get groups, and count toward the caps.
pub const CHUNKS: i32 = 8;
/// How far from the nearest player a group appears.
const DISTANCE: std::ops::RangeInclusive<f64> = 24.0..=128.0;
/// How far down from its start a column is searched.
const DEPTH: i32 = 32;

/// Whether a place is in the chunks around another.
pub fn is_near(place: Location, center: Location) -> bool {
    place.world == center.world && (chunk_of(place.at) - chunk_of(center.at)).abs().max_element() <= CHUNKS
}

/// A place in a column that fits a species and is at the right distance from a player, and a variant that lives there.
pub fn habitat(
    host: &mut dyn Host,
    rng: &mut Rng,
    world: &WorldState,
    player: &Player,
    species: &Species,
    column: IVec2,
) -> Option<(Location, usize)> {
    home_in_column(host, rng, world, species, column, |host, place| {
        // Leaving a spot to its nearest player gives a chunk one chance, however many players are around.
        let seen = host.players().iter().filter(|it| it.location.world == world.id && !is_unseen(it));
        let nearest = seen.map(|it| (it.location.at.distance(place.at), it.id)).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.is_some_and(|(distance, id)| id == player.id && DISTANCE.contains(&distance))
            && is_near(place, player.location)
            && ticks_at(host, place)
    })
}

pub(super) fn lives_in_biome(biomes: &[String], biome: &str) -> bool {
    biomes.is_empty() || biomes.iter().any(|it| it == biome)
}

/// The same at any place that is `wanted`, whoever is near.
pub(super) fn home_in_column(
    host: &mut dyn Host,
    rng: &mut Rng,
    world: &WorldState,
    species: &Species,
    column: IVec2,
    wanted: impl FnOnce(&mut dyn Host, Location) -> bool,
) -> Option<(Location, usize)> {
    let rules = species.wild_spawn.as_ref()?;
    let at = spot_in_column(host, rng, world, species, rules, column)?;
    let place = Some(Location::new(world.id, at)).filter(|place| wanted(host, *place))?;
    let block = at.floor().as_ivec3();
    let Climate { biome, light, .. } = host.climate(world.id, block)?;
    let lives_here = |biomes: &[String]| lives_in_biome(biomes, &biome);
    let fits = (rules.min_y..=rules.max_y).contains(&block.y) && (rules.min_light..=rules.max_light).contains(&light);
    let variants = species.variants.iter().enumerate().filter(|(_, it)| fits && lives_here(&it.biomes));
    let variant = draw(rng, variants.map(|(index, it)| (index, it.weight)))?;
    (lives_here(&rules.biomes) && has_room(host, species, species.base_scale(false), place)).then_some((place, variant))
}

/// Searches down from the surface; under the Nether's roof, or for a species that lives deeper, from inside.
fn spot_in_column(
    host: &mut dyn Host,
    rng: &mut Rng,
    world: &WorldState,
    species: &Species,
    rules: &WildSpawn,
    column: IVec2,
) -> Option<DVec3> {
    let surface = host.surface(world.id, column)?;
    let roofed = world.environment == Environment::Nether;
    let enclosed = roofed || rules.max_y < surface;
    let (low, high) = (rules.min_y.max(world.min_y), rules.max_y.min(surface - if roofed { 6 } else { 0 }));
    let start = if enclosed { rng.i32(low.min(high)..=high) } else { surface + 2 };
    let mut block_at = |y| SpawnBlock::at(host, world, IVec3::new(column.x, y, column.y));
    let mut room = 0;
    for y in (start - DEPTH..=start).rev() {
        let top = f64::from(y);
        let height = match (block_at(y)?, rules.placement) {
            (SpawnBlock::Air, _) => {
                room += 1;
                continue;
            }
            (SpawnBlock::Floor(height), Placement::Ground) if room >= 2 => top + height,
            (SpawnBlock::Floor(_) | SpawnBlock::Leaves | SpawnBlock::Water, Placement::Air) if room >= 2 => {
                top + 1.0 + if enclosed { species.hover.height.min(f64::from(room - 1)) } else { species.hover.height }
            }
            (SpawnBlock::Water, Placement::WaterSurface) if room >= 1 => top + 0.5,
            (SpawnBlock::Water, Placement::Water) => {
                let depth = (1..8).take_while(|down| block_at(y - down) == Some(SpawnBlock::Water)).count() as i32;
                top - f64::from(rng.i32(depth.min(1)..=depth)) + 0.2
            }
            (SpawnBlock::Floor(_) | SpawnBlock::Water, _) if !enclosed => return None,
            _ => {
                room = 0;
                continue;
            }
        };
        return Some(DVec3::new(f64::from(column.x) + 0.5, height, f64::from(column.y) + 0.5));
    }
    None
}

/// A block, as wild spawning sees it.
#[derive(Clone, Copy, PartialEq)]
enum SpawnBlock {
    Air,
    Water,
    /// With the height of its top.
    Floor(f64),
    Leaves,
    /// Neither a floor nor room: lava, fire, a fence.
    Unfit,
}

impl SpawnBlock {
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
