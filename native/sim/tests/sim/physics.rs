//! Bodies move by the game's constants, and blocks stop them.

use petmind_engine::world::{Bodies, Body, DVec3};
use petmind_sim::Simulation;

use crate::{BODY, spawn};

pub fn body_in(blocks: &str, kind: &str, at: [f64; 3], gravity: bool) -> Simulation {
    let mut simulation = Simulation::new(&format!("world: {{ blocks: [{blocks}] }}"), &[]);
    spawn(&mut simulation, kind, at, gravity).unwrap();
    simulation
}

pub fn body(simulation: &Simulation) -> Body {
    simulation.world.body(BODY).unwrap()
}

fn shove(simulation: &mut Simulation, velocity: [f64; 3]) -> Body {
    simulation.world.set_velocity(BODY, velocity.into());
    body(simulation.run(1))
}

/// Where a wolf ends up after pressing east for two seconds.
pub fn walk_east(blocks: &str) -> DVec3 {
    let mut simulation = body_in(blocks, "wolf", [0.5, 64.0, 0.5], true);
    (0..40).map(|_| shove(&mut simulation, [0.2, -0.08, 0.0])).last().unwrap().location.at
}

#[track_caller]
pub fn assert_near(actual: DVec3, expected: [f64; 3]) {
    assert!(actual.distance(expected.into()) < 1e-6, "{actual} is not {expected:?}");
}

#[test]
fn drag_depends_on_the_medium_and_the_body() {
    let pool = "{ from: [-3, 60, -3], to: [3, 75, 3], block: water }";
    for (blocks, kind, y, gravity, left) in [
        ("", "wolf", 70.0, true, [0.091, (-0.1 - 0.08) * 0.98, 0.0]),
        ("", "parrot", 70.0, false, [0.091, -0.098, 0.0]),
        ("", "allay", 70.0, true, [0.091, -0.091, 0.0]),
        ("", "wolf", 64.0, true, [0.0546, -0.08 * 0.98, 0.0]),
        ("{ at: [0, 63, 0], block: ice }", "wolf", 64.0, true, [0.091 * 0.98, -0.08 * 0.98, 0.0]),
        (pool, "wolf", 70.0, true, [0.08, -0.085, 0.0]),
        ("{ from: [-3, 60, -3], to: [3, 75, 3], block: lava }", "wolf", 70.0, true, [0.05, -0.07, 0.0]),
        (pool, "cod", 70.0, true, [0.09, -0.095, 0.0]),
    ] {
        let after = shove(&mut body_in(blocks, kind, [0.5, y, 0.5], gravity), [0.1, -0.1, 0.002]);
        assert_near(after.location.at, [0.6, (y - 0.1).max(64.0), 0.5]);
        assert_near(after.velocity, left);
    }
}

#[test]
fn a_jump_rises_a_block_and_a_quarter() {
    let mut simulation = body_in("", "wolf", [0.5, 64.0, 0.5], true);
    assert!(!shove(&mut simulation, [0.0, 0.42, 0.0]).on_ground);
    let peak = (0..20).map(|_| body(simulation.run(1)).location.at.y).fold(0.0, f64::max);
    assert!((peak - 65.2522).abs() < 0.001, "{peak}");
    assert_eq!((body(&simulation).location.at.y, body(&simulation).on_ground), (64.0, true));
}

#[test]
fn only_pressing_down_counts_as_standing() {
    let mut simulation = body_in("", "wolf", [0.5, 64.0, 0.5], true);
    assert!(!shove(&mut simulation, [0.1, 0.0, 0.0]).on_ground);
    assert!(shove(&mut simulation, [0.1, -0.08, 0.0]).on_ground);
}

#[test]
fn a_walker_steps_onto_what_is_low_and_stops_at_the_rest() {
    for (block, end) in [
        ("stone", [2.7, 64.0, 0.5]),
        ("oak_fence", [3.075, 64.0, 0.5]),
        ("oak_slab[type=top]", [2.7, 64.0, 0.5]),
        ("oak_stairs[facing=west]", [2.7, 64.0, 0.5]),
        ("oak_slab", [8.5, 64.5, 0.5]),
        ("white_carpet", [8.5, 64.0625, 0.5]),
        ("oak_fence_gate[open=true]", [8.5, 64.0, 0.5]),
        ("wheat", [8.5, 64.0, 0.5]),
    ] {
        assert_near(walk_east(&format!("{{ from: [3, 64, -1], to: [12, 64, 1], block: '{block}' }}")), end);
    }
    let stairs =
        "{ at: [3, 64, 0], block: 'oak_stairs[facing=east]' }, { from: [4, 64, 0], to: [12, 64, 0], block: stone }";
    assert_near(walk_east(stairs), [8.5, 65.0, 0.5]);
}

#[test]
fn a_fence_is_higher_than_its_block() {
    let mut simulation = body_in("{ at: [0, 64, 0], block: oak_fence }", "wolf", [0.5, 70.0, 0.5], true);
    assert_eq!(body(simulation.run(40)).location.at.y, 65.5);
}

#[test]
fn no_speed_or_direction_gets_through_a_wall() {
    let cell =
        "{ from: [-3, 64, -3], to: [3, 70, 3], block: glass }, { from: [-2, 65, -2], to: [2, 69, 2], block: air }";
    let mut simulation = body_in(cell, "parrot", [0.5, 66.0, 0.5], false);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..400 {
        let speed = [0.1, 1.0, 5.0, 1e9][random.usize(..4)];
        let at = shove(&mut simulation, [(); 3].map(|()| (random.f64() - 0.5) * speed)).location.at;
        assert_near(at.clamp(DVec3::new(-1.75, 65.0, -1.75), DVec3::new(2.75, 69.1, 2.75)), at.into());
    }
}

#[test]
fn a_resting_body_far_from_every_player_wakes_only_once_a_second() {
    let mut simulation = Simulation::new("players: [{ name: Alex, at: [40, 64, 0] }]", &[]);
    spawn(&mut simulation, "wolf", [0.5, 64.0, 0.5], true).unwrap();
    simulation.run(40);
    let moved = (41..=61).filter(|_| shove(&mut simulation, [0.1, -0.08, 0.0]).location.at.x > 0.5);
    assert_eq!(moved.collect::<Vec<_>>(), [60, 61]);
}
