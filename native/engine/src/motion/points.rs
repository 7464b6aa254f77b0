//! Picking places for a pet. A radius is measured on the level, and a search gives `None` when nothing fits or the
//! chunks are not loaded.

use std::f64::consts::TAU;

use fastrand::Rng;

use super::cell::{Cell, Class};
use super::footing::{self, JUMP};
use super::placement::Needs;
use super::space::Size;
use super::terrain::{Terrain, block_of, floor, level_distance};
use crate::content::{Locomotion, Species};
use crate::world::{DVec3, Facing, IVec3, Location, Player};

/// How many random columns a search tries before the centre's own.
const TRIES: u32 = 20;
/// A teleport is the last resort of a pet that is left behind, so it looks harder.
const TELEPORT_TRIES: u32 = 48;
/// How far below its centre the ground of the hover band is sought.
const BAND_DEPTH: u32 = 12;
/// How far below its centre the hover band may dip.
const BAND_DIP: f64 = 3.0;
const LOWEST_HOVER: f64 = 0.5;
/// The heights at which a floor is sought, relative to the centre's block, nearest first.
const FLOOR_LEVELS: [i32; 10] = [-1, 0, -2, 1, -3, 2, -4, 3, -5, -6];
/// The room above a standing spot: feet and head, whatever the body.
const HEADROOM: f64 = 1.5;
/// The heights at which water is sought, relative to the centre's block.
const WATER_LEVELS: [i32; 13] = [0, -1, -2, 1, -3, 2, -4, 3, -5, 4, -6, -7, -8];
const DEEPEST_WATER: i32 = 64;
/// The least distance at which a swimmer looks for water to teleport to.
const WATER_REACH: f64 = 6.0;
const PERCH_DEPTH: i32 = 16;
/// A height on a player at which a fence or a single block is in the way, and a slab is not.
const WAIST: f64 = 0.9;
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// The pet that a place is for.
pub struct Seeker<'a> {
    pub species: &'a Species,
    pub size: Size,
    pub rng: &'a mut Rng,
}

/// Asks `find` about random spots around the centre, at its height, and last about the centre itself.
fn scatter(
    seeker: &mut Seeker<'_>,
    center: DVec3,
    radius: f64,
    tries: u32,
    mut find: impl FnMut(&mut Seeker<'_>, DVec3) -> Option<DVec3>,
) -> Option<DVec3> {
    let tries = if radius > 0.0 { tries } else { 0 };
    (0..=tries).find_map(|attempt| {
        let away = if attempt < tries { radius * seeker.rng.f64().sqrt() } else { 0.0 };
        let (sin, cos) = (seeker.rng.f64() * TAU).sin_cos();
        // Snapping to a block's centre may leave the radius, which only the centre's own block is forgiven.
        find(seeker, center + DVec3::new(cos, 0.0, sin) * away).filter(|&found| {
            level_distance(found, center) <= radius || block_of(found.with_y(center.y)) == block_of(center)
        })
    })
}

/// A point in the species' hover band. Where a ceiling is lower than the band, it is just under the ceiling.
pub fn hover_point(terrain: &mut Terrain<'_>, seeker: &mut Seeker<'_>, center: DVec3, radius: f64) -> Option<DVec3> {
    let mut cramped = None;
    let roomy = scatter(seeker, center, radius, TRIES, |seeker, spot| {
        let (at, in_band) = hover_at(terrain, seeker, spot)?;
        cramped = cramped.or(Some(at));
        in_band.then_some(at)
    });
    roomy.or(cramped)
}

/// A hover point in one column, and whether it reached the band.
fn hover_at(terrain: &mut Terrain<'_>, seeker: &mut Seeker<'_>, spot: DVec3) -> Option<(DVec3, bool)> {
    let hover = seeker.species.hover;
    let ground = ground_below(terrain, seeker.species, spot, BAND_DEPTH)?;
    let height = (hover.height + hover.variance * (seeker.rng.f64() * 2.0 - 1.0)).max(LOWEST_HOVER);
    let wanted = (ground + height).max(spot.y - BAND_DIP);

    let start = spot.with_y(spot.y.max(ground));
    let climb = wanted + seeker.size.height - start.y;
    let ceiling = (climb > 0.0).then(|| terrain.looked_at(start, DVec3::Y, climb)).flatten();
    let at = spot.with_y(ceiling.map_or(wanted, |ceiling| ceiling.y - seeker.size.height));
    let dry = seeker.species.locomotion == Locomotion::Aquatic || !terrain.is_water(at);
    (at.y >= ground && dry && terrain.fits(at, seeker.size)).then_some((at, ceiling.is_none()))
}

/// The centre of a block to stand in, from 5 below `center` to 4 above, as near its height as the column allows.
pub fn ground_point(terrain: &mut Terrain<'_>, seeker: &mut Seeker<'_>, center: DVec3, radius: f64) -> Option<DVec3> {
    scatter(seeker, center, radius, TRIES, |seeker, spot| ground_at(terrain, seeker.size, spot))
}

/// The place to stand in the column of `spot`, by the rules of [`ground_point`].
pub fn ground_at(terrain: &mut Terrain<'_>, size: Size, spot: DVec3) -> Option<DVec3> {
    let size = Size { height: size.height.max(HEADROOM), ..size };
    let start = block_of(spot);
    let mut over_liquid = false;
    FLOOR_LEVELS.into_iter().find_map(|level| {
        if level < 0 && over_liquid {
            return None;
        }
        let block = start + IVec3::Y * level;
        let cell = terrain.cell(block);
        over_liquid |= level <= 0 && cell.is_liquid();
        let at = (block.as_dvec3() + 0.5).with_y(cell.top(block.y));
        let stands = cell.is_floor()
            && !(cell.block.waterlogged && cell.block.top < 1.0)
            && [at, at + DVec3::Y].into_iter().all(|part| !terrain.is_water(part))
            && terrain.fits(at, size)
            && footing::is_supported(terrain, at, size);
        stands.then_some(at)
    })
}

/// A point in water, between two depths under its surface.
pub fn water_point(
    terrain: &mut Terrain<'_>,
    seeker: &mut Seeker<'_>,
    center: DVec3,
    radius: f64,
    min_depth: f64,
    max_depth: f64,
) -> Option<DVec3> {
    scatter(seeker, center, radius, TRIES, |seeker, spot| water_at(terrain, seeker, spot, min_depth, max_depth))
}

fn water_at(terrain: &mut Terrain<'_>, seeker: &mut Seeker<'_>, spot: DVec3, min: f64, max: f64) -> Option<DVec3> {
    let start = block_of(spot);
    let mut blocks = WATER_LEVELS.into_iter().map(|level| start + IVec3::Y * level);
    let water = blocks.find(|&block| terrain.cell(block).is_water())?;
    let top = water.with_y(terrain.top_of_water(water, DEEPEST_WATER));
    let max = max.max(min);
    let deep =
        (0..floor(max).min(DEEPEST_WATER) + 1).take_while(|&down| terrain.cell(top - IVec3::Y * down).is_water());
    let max = max.min(deep.count() as f64);
    // The surface itself belongs to the air above it.
    let depth = (min + (max - min) * seeker.rng.f64()).max(0.01);
    let at = spot.with_y(f64::from(top.y + 1) - depth);
    (min <= max && terrain.can_swim(at, seeker.size)).then_some(at)
}

/// A place to rest in the species' own medium.
pub fn rest_point(terrain: &mut Terrain<'_>, seeker: &mut Seeker<'_>, center: DVec3, radius: f64) -> Option<DVec3> {
    match seeker.species.locomotion {
        Locomotion::Flying => hover_point(terrain, seeker, center, radius),
        _ => rest_where(terrain, seeker, center, radius, TRIES, |_, _| true),
    }
}

/// A place in the species' own medium that `accept` takes.
fn rest_where(
    terrain: &mut Terrain<'_>,
    seeker: &mut Seeker<'_>,
    center: DVec3,
    radius: f64,
    tries: u32,
    mut accept: impl FnMut(&mut Terrain<'_>, DVec3) -> bool,
) -> Option<DVec3> {
    let locomotion = seeker.species.locomotion;
    let dry = match locomotion {
        Locomotion::Aquatic => None,
        _ => scatter(seeker, center, radius, tries, |seeker, spot| {
            let found = match locomotion {
                Locomotion::Flying => hover_at(terrain, seeker, spot)?.0,
                _ => ground_at(terrain, seeker.size, spot)?,
            };
            accept(terrain, found).then_some(found)
        }),
    };
    if dry.is_some() || !matches!(locomotion, Locomotion::Aquatic | Locomotion::Amphibious) {
        return dry;
    }
    let submerged = terrain.is_water(center);
    scatter(seeker, center, radius, tries, |seeker, spot| {
        let found = if submerged {
            terrain.can_swim(spot, seeker.size).then_some(spot)?
        } else {
            water_at(terrain, seeker, spot, 0.5, 2.0)?
        };
        accept(terrain, found).then_some(found)
    })
}

/// Where to put a pet that is at `from` so that it is beside its owner, and at least a block nearer than now. A spot
/// with no wall or fence between it and the owner wins.
pub fn near_owner(
    terrain: &mut Terrain<'_>,
    seeker: &mut Seeker<'_>,
    from: DVec3,
    owner: DVec3,
    radius: f64,
) -> Option<DVec3> {
    let needs = Needs { locomotion: seeker.species.locomotion, size: seeker.size };
    let radius = if needs.locomotion == Locomotion::Aquatic { radius.max(WATER_REACH) } else { radius };
    let least = if needs.locomotion == Locomotion::Flying { 0.0 } else { 1.0 };
    let most = from.distance(owner) - 1.0;
    let knee = DVec3::Y * 0.6;
    let mut hidden = None;
    let mut accept = |terrain: &mut Terrain<'_>, at: DVec3| {
        if !(least..=most).contains(&at.distance(owner)) || !needs.are_met(terrain, at) {
            return false;
        }
        hidden = hidden.or(Some(at));
        // The bank always hides water from the knees of someone ashore.
        terrain.is_water(at) || terrain.can_see(owner + knee, at + knee)
    };
    let open = rest_where(terrain, seeker, owner, radius, TELEPORT_TRIES, &mut accept);
    // Chance seldom finds the one spot in a tunnel, and never one for a wide body between two blocks.
    open.or_else(|| needs.nearest(terrain, owner, radius.min(WATER_REACH), accept)).or(hidden)
}

/// The top of the first solid block within `depth` under a point, or else the point's height less `depth`. Liquids
/// count as ground, except to an aquatic species.
pub fn ground_below(terrain: &mut Terrain<'_>, species: &Species, at: DVec3, depth: u32) -> Option<f64> {
    let is_ground = |cell: &Cell| cell.is_solid() || (cell.is_liquid() && species.locomotion != Locomotion::Aquatic);
    match terrain.first_below(block_of(at), depth.min(64) as i32, is_ground) {
        Some((cell, y)) => cell.is_loaded().then_some(f64::from(y + 1)),
        None => Some(at.y - f64::from(depth)),
    }
}

/// The point `back` blocks behind an owner: `height` above their feet for a flyer, level with them otherwise.
pub fn trail_point(species: &Species, owner: Location, back: f64, height: f64) -> DVec3 {
    let ahead = Facing { yaw: owner.facing.yaw, pitch: 0.0 }.direction();
    let lift = if species.locomotion == Locomotion::Flying { height } else { 0.0 };
    owner.at - ahead * back + DVec3::Y * lift
}

/// How far an owner's pet of this number, from 0, keeps from the trail point, so that several spread out in a spiral.
pub(crate) fn trail_offset(species: &Species, number: usize, width: f64, back: f64) -> DVec3 {
    let (number, room) = (number as f64, (species.follow.distance - back - 0.5).max(0.0));
    let (sin, cos) = (number * GOLDEN_ANGLE).sin_cos();
    DVec3::new(cos, 0.0, sin) * ((width.max(0.6) + 0.3) * number.sqrt()).min(room)
}

/// A trail point, drawn in toward the owner where it lies behind a wall or, for a walker, over a drop or a hazard.
/// A pet that made for it there would end up in the next room or on the floor below.
pub(crate) fn keep_with_owner(terrain: &mut Terrain<'_>, needs: Needs, owner: DVec3, point: DVec3) -> DVec3 {
    let way = (point - owner).with_y(0.0);
    let (direction, waist) = (way.normalize_or_zero(), owner + DVec3::Y * WAIST);
    let wall = terrain.first_in_the_way(waist, waist + way);
    let point = wall.map_or(point, |wall| point - way + direction * (wall - needs.size.width / 2.0).max(0.0));
    let stranded = matches!(needs.locomotion, Locomotion::Grounded | Locomotion::Amphibious)
        && terrain.recalling(true, |terrain| {
            !terrain.is_water(point)
                && footing::foothold(terrain, point, needs.size, JUMP, JUMP).is_none()
                && footing::foothold(terrain, owner, Size::default(), 0.0, JUMP + 0.1).is_some()
        });
    if stranded { owner } else { point }
}

/// Whether a place is in the same room as a player, and for a walker not down a drop that it could not climb again.
pub(crate) fn is_with(terrain: &mut Terrain<'_>, locomotion: Locomotion, player: &Player, at: DVec3) -> bool {
    let feet = player.location.at;
    terrain.is_water(at)
        || (terrain.first_in_the_way(feet + DVec3::Y * player.eye_height, at + DVec3::Y * 0.5).is_none()
            && (locomotion == Locomotion::Flying || at.y >= feet.y - JUMP))
}

/// The point `height` above the nearest leaves under `from` and up to `radius` blocks aside, or else above the ground
/// straight under it. Only perches that `accept` takes count.
pub fn find_perch(
    terrain: &mut Terrain<'_>,
    size: Size,
    from: DVec3,
    height: f64,
    radius: u32,
    mut accept: impl FnMut(DVec3) -> bool,
) -> Option<DVec3> {
    let start = block_of(from);
    let radius = radius.min(4) as i32;
    let mut leaves: Option<DVec3> = None;
    let mut ground = None;
    for (x, z) in (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |z| (x, z))) {
        let column = (0..=PERCH_DEPTH).map(|down| start + IVec3::new(x, -down, z));
        let mut cells = column.map(|block| (block, terrain.cell(block)));
        let Some((block, cell)) = cells.find(|(_, cell)| cell.collides() || cell.is_liquid() || cell.is_hazard())
        else {
            continue;
        };
        let leafy = cell.class == Class::Leaves;
        if !cell.collides() || cell.is_hazard() || !(leafy || (x, z) == (0, 0)) {
            continue;
        }
        let perch = if leafy { block.as_dvec3() + 0.5 } else { from }.with_y(cell.top(block.y) + height);
        let nearer = leaves.is_none_or(|best| perch.distance_squared(from) < best.distance_squared(from));
        // Straight down from where the pet is, only its middle is sure to be over this block.
        let size = if leafy { size } else { Size { width: 0.01, ..size } };
        if nearer && accept(perch) && terrain.fits(perch, size) {
            *(if leafy { &mut leaves } else { &mut ground }) = Some(perch);
        }
    }
    leaves.or(ground)
}
