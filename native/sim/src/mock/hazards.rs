//! What the world itself does to a body: lava, fire, hot floors and the void.
//!
//! A body never catches fire, because the plugin cancels that, so the harm ends when the contact does.

use petmind_engine::world::DVec3;

use super::physics::{cells, touches};
use super::{BlockState, Creature, Dimension, cell_of};

/// How far below a world's lowest block the void begins to hurt.
pub(super) const VOID_DEPTH: i32 = 64;
const VOID: f64 = 4.0;
const LAVA: f64 = 4.0;
const FIRE: f64 = 1.0;
const SOUL_FIRE: f64 = 2.0;

const FIREPROOF: [&str; 12] = [
    "blaze",
    "ender_dragon",
    "ghast",
    "magma_cube",
    "shulker",
    "strider",
    "vex",
    "warden",
    "wither",
    "wither_skeleton",
    "zoglin",
    "zombified_piglin",
];

/// The hardest hit that a body takes this tick where it is, or 0.
pub(super) fn damage(body: &Creature, dimension: &Dimension, in_void: bool) -> f64 {
    if in_void {
        return VOID;
    }
    if FIREPROOF.contains(&body.kind.name) || body.potions.contains_key("fire_resistance") {
        return 0.0;
    }
    if touches(body, dimension, BlockState::is_lava) {
        return LAVA;
    }
    let flames = |state: &BlockState| match state.name() {
        _ if state.is_campfire() && !state.block.lit => 0.0,
        "fire" | "campfire" => FIRE,
        "soul_fire" | "soul_campfire" => SOUL_FIRE,
        _ => 0.0,
    };
    let hot_floor = body.on_ground && dimension.get(cell_of(body.location.at - DVec3::Y * 0.2)).name() == "magma_block";
    let (low, high) = body.bounds();
    cells(low + 1e-5, high - 1e-5)
        .map(|at| flames(dimension.get(at)))
        .fold(if hot_floor { FIRE } else { 0.0 }, f64::max)
}
