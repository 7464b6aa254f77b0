//! Movement: an entity goes by its velocity as far as blocks allow, and then gravity and drag apply.

use petmind_engine::world::{DVec3, IVec3};

use super::dimension::{Dimension, cell_of};
use super::sections::within;
use super::{BlockState, Creature, Role};

const GRAVITY: f64 = 0.08;
const GRAVITY_IN_WATER: f64 = GRAVITY / 16.0;
const AIR_DRAG: f64 = 0.91;
const FALL_DRAG: f64 = 0.98;
const WATER_DRAG: f64 = 0.8;
const FISH_DRAG: f64 = 0.9;
const LAVA_DRAG: f64 = 0.5;
const GRAVITY_IN_LAVA: f64 = GRAVITY / 4.0;
const ITEM_GRAVITY: f64 = 0.04;
const ITEM_DRAG: f64 = 0.98;
const STEP_HEIGHT: f64 = 0.6;
/// Slower parts of a velocity become zero.
const SLOWEST: f64 = 0.003;
/// Bounds the blocks that one move looks at.
const FASTEST: f64 = 16.0;
const SLACK: f64 = 1e-7;

/// A box by its lowest and highest corners.
type Bounds = (DVec3, DVec3);

/// Moves an entity for one tick.
pub(super) fn travel(creature: &mut Creature, dimension: &Dimension, gravity: bool) {
    if matches!(creature.role, Role::Item(_)) && !creature.in_water {
        return tumble(creature, dimension);
    }
    let wanted = creature.velocity.map(|part| if part.abs() < SLOWEST { 0.0 } else { part.clamp(-FASTEST, FASTEST) });
    let underfoot = dimension.get(cell_of(creature.location.at - DVec3::Y * 0.500_001));
    let drag = if creature.on_ground { underfoot.slipperiness() * AIR_DRAG } else { AIR_DRAG };
    let swimming = creature.in_water;
    let in_lava = touches(creature, dimension, BlockState::is_lava);

    let moved = collide(dimension, creature.bounds(), wanted, creature.on_ground);
    let stopped = (moved - wanted).abs().cmpgt(DVec3::splat(SLACK));
    creature.location.at = (creature.location.at + moved).map(snap);
    creature.on_ground = stopped.y && wanted.y < 0.0;
    creature.in_water = touches(creature, dimension, BlockState::is_water);
    creature.resting = if moved == DVec3::ZERO { creature.resting.saturating_add(1) } else { 0 };

    let left = DVec3::select(stopped, DVec3::ZERO, wanted);
    let pull = f64::from(gravity);
    let flies_by_itself = creature.kind.name == "allay";
    creature.velocity = if swimming && creature.kind.fish {
        left * FISH_DRAG - DVec3::Y * GRAVITY_IN_WATER
    } else if swimming {
        left * WATER_DRAG - DVec3::Y * (GRAVITY_IN_WATER * pull * f64::from(!flies_by_itself))
    } else if in_lava {
        left * LAVA_DRAG - DVec3::Y * (GRAVITY_IN_LAVA * pull * f64::from(!flies_by_itself))
    } else if flies_by_itself {
        left * AIR_DRAG
    } else {
        DVec3::new(left.x * drag, (left.y - GRAVITY * pull) * FALL_DRAG, left.z * drag)
    };
}

/// Moves a dropped item, which is pulled before it moves, and steps up nothing.
fn tumble(item: &mut Creature, dimension: &Dimension) {
    let wanted = (item.velocity - DVec3::Y * ITEM_GRAVITY)
        .map(|part| if part.abs() < SLOWEST { 0.0 } else { part.clamp(-FASTEST, FASTEST) });
    let (low, high) = item.bounds();
    let boxes = obstacles(dimension, low + wanted.min(DVec3::ZERO), high + wanted.max(DVec3::ZERO));
    let moved = slide(&boxes, (low, high), wanted);
    let stopped = (moved - wanted).abs().cmpgt(DVec3::splat(SLACK));
    item.location.at = (item.location.at + moved).map(snap);
    item.on_ground = stopped.y && wanted.y < 0.0;
    item.in_water = touches(item, dimension, BlockState::is_water);
    let underfoot = dimension.get(cell_of(item.location.at - DVec3::Y * 0.500_001));
    let grip = if item.on_ground { underfoot.slipperiness() } else { 1.0 };
    item.velocity = DVec3::select(stopped, DVec3::ZERO, wanted) * DVec3::new(grip, 1.0, grip) * ITEM_DRAG;
}

/// Removes rounding errors next to a block's face, so that feet on y 64 are never at 63.999….
fn snap(part: f64) -> f64 {
    let face = (part * 32.0).round() / 32.0;
    if (part - face).abs() < 1e-9 { face } else { part }
}

/// Works out `on_ground` and `in_water` for an entity that was put somewhere rather than moved.
pub(super) fn settle(creature: &mut Creature, dimension: &Dimension) {
    creature.on_ground = collide(dimension, creature.bounds(), DVec3::NEG_Y * 0.01, false).y > -0.005;
    creature.in_water = touches(creature, dimension, BlockState::is_water);
}

pub(super) fn cells(low: DVec3, high: DVec3) -> impl Iterator<Item = IVec3> {
    within(cell_of(low), cell_of(high))
}

/// Whether an entity is in a liquid, whose top block is filled to eight ninths.
pub(super) fn touches(creature: &Creature, dimension: &Dimension, is_liquid: fn(&BlockState) -> bool) -> bool {
    let (low, high) = creature.bounds();
    cells(low + 0.001, high - 0.001).any(|at| {
        is_liquid(dimension.get(at)) && (f64::from(at.y) + 8.0 / 9.0 > low.y || is_liquid(dimension.get(at + IVec3::Y)))
    })
}

fn obstacles(dimension: &Dimension, low: DVec3, high: DVec3) -> Vec<Bounds> {
    let mut boxes = Vec::new();
    // A fence reaches into the block above it, and a piston's arm a quarter into the block behind it.
    for at in cells(low - DVec3::new(0.25, 1.0, 0.25), high + 0.25) {
        let corner = at.as_dvec3();
        boxes.extend(dimension.fitted(at).boxes().map(|it| (corner + it.min, corner + it.max)));
    }
    boxes
}

/// How far a box gets, stepping up a low ledge when it stands on something.
fn collide(dimension: &Dimension, (low, high): Bounds, wanted: DVec3, on_ground: bool) -> DVec3 {
    if wanted == DVec3::ZERO {
        return wanted;
    }
    let reach = high + wanted.max(DVec3::ZERO) + DVec3::Y * STEP_HEIGHT;
    let boxes = obstacles(dimension, low + wanted.min(DVec3::ZERO), reach);
    let plain = slide(&boxes, (low, high), wanted);
    let landed = wanted.y < 0.0 && plain.y > wanted.y;
    if !(on_ground || landed) || (plain.x == wanted.x && plain.z == wanted.z) {
        return plain;
    }
    let base = if landed { plain.y } else { 0.0 };
    let mut ledges: Vec<f64> = boxes.iter().map(|(_, top)| top.y - low.y).collect();
    ledges.retain(|ledge| *ledge > base + SLACK && *ledge <= base + STEP_HEIGHT);
    ledges.sort_by(f64::total_cmp);
    ledges.dedup();
    let stepped = ledges.into_iter().map(|ledge| slide(&boxes, (low, high), wanted.with_y(ledge)));
    let across = |step: DVec3| step.with_y(0.0).length_squared();
    stepped.into_iter().find(|step| across(*step) > across(plain) + SLACK * SLACK).unwrap_or(plain)
}

/// Moves along y and then along the longer and the shorter level axis. A block that it is already inside does not hold it.
fn slide(boxes: &[Bounds], (low, high): Bounds, wanted: DVec3) -> DVec3 {
    let mut moved = DVec3::ZERO;
    for axis in if wanted.x.abs() < wanted.z.abs() { [1, 2, 0] } else { [1, 0, 2] } {
        let (low, high, mut step) = (low + moved, high + moved, wanted[axis]);
        for (near, far) in boxes {
            let beside = |other: usize| low[other] > far[other] - SLACK || high[other] < near[other] + SLACK;
            if beside((axis + 1) % 3) || beside((axis + 2) % 3) {
                continue;
            }
            if step > 0.0 && high[axis] < near[axis] + SLACK {
                step = step.min((near[axis] - high[axis]).max(0.0));
            } else if step < 0.0 && low[axis] > far[axis] - SLACK {
                step = step.max((far[axis] - low[axis]).min(0.0));
            }
        }
        moved[axis] = step;
    }
    moved
}
