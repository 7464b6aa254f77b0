//! Random terrain with a way through it: the pet must find that way or another, and never stall on it.

use fastrand::Rng;

use crate::rig::Rig;

const BODIES: [&str; 5] = ["wolf", "rabbit", "cow", "zombie", "allay"];
const CRUISES: [f64; 4] = [0.08, 0.15, 0.25, 0.4];
/// Among them: a ledge behind a stair (1, 294, 334, 371), a corner missed by a hair (12), a start on the edge of a pit
/// (132), a target beside a slab (212), and a water hole with a high rim (315).
const SEEDS: [u64; 9] = [1, 6, 12, 132, 212, 294, 315, 334, 371];
const SIZE: i32 = 12;

/// The columns of a random staircase line from 0, 0 to the far corner.
fn trail(rng: &mut Rng) -> Vec<(i32, i32)> {
    let next = |&(x, z): &(i32, i32)| match (x < SIZE, z < SIZE) {
        (true, true) if rng.bool() => Some((x + 1, z)),
        (_, true) => Some((x, z + 1)),
        (true, false) => Some((x + 1, z)),
        (false, false) => None,
    };
    std::iter::successors(Some((0, 0)), next).collect()
}

fn columns() -> impl Iterator<Item = (i32, i32)> {
    (-1..=SIZE + 1).flat_map(|x| (-1..=SIZE + 1).map(move |z| (x, z)))
}

/// Steers to the far corner, and describes what went wrong if anything did.
fn cross(rig: &Rig, seed: u64, y: f64) -> Option<String> {
    let cruise = CRUISES[seed as usize % CRUISES.len()];
    let corner = f64::from(SIZE) + 0.5;
    let lua = format!(
        "pet:steer_to(at({corner}, {y}, {corner}), {cruise})
        if pet.stuck_ticks == 15 then print('stalled at ' .. show(pet.position)) end"
    );
    let simulation = rig.run((70.0 / cruise) as u64, &lua);
    let end = *simulation.trace().path("jo").last()?;
    let stalls = simulation.trace().prints();
    (end.distance([corner, y, corner].into()) > 0.7 || !stalls.is_empty())
        .then(|| format!("seed {seed}: ended at {end}, {stalls:?}"))
}

fn assert_all_cross(course: impl Fn(u64, &mut Rng) -> (Rig, f64)) {
    let fails = |seed| {
        let (rig, y) = course(seed, &mut Rng::with_seed(seed));
        cross(&rig, seed, y)
    };
    let failures: Vec<_> = SEEDS.into_iter().filter_map(fails).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

fn hills(mut rig: Rig, rng: &mut Rng) -> (Rig, f64) {
    let trail = trail(rng);
    for (x, z) in columns().filter(|column| !trail.contains(column)) {
        let top = 63 + rng.i32(0..3);
        rig = rig.fill([x, 63, z], [x, top, z], "stone");
        rig = match rng.u8(0..12) {
            0 => rig.block([x, top + 1, z], "oak_slab"),
            1 => rig.block([x, top + 1, z], "oak_fence"),
            2 => rig.block([x, top + 1, z], "oak_stairs"),
            3 => rig.block([x, top + 3, z], "oak_leaves"),
            4 => rig.fill([x, 62, z], [x, top, z], "air").fill([x, 62, z], [x, 63, z], "water"),
            _ => rig,
        };
    }
    let mut top = 63;
    for &(x, z) in &trail[1..] {
        top = (top + rng.i32(-1..=1)).clamp(63, 66);
        rig = rig.fill([x, 63, z], [x, top, z], "stone");
    }
    (rig, f64::from(top + 1))
}

#[test]
fn walkers_cross_broken_hills() {
    assert_all_cross(|seed, rng| hills(Rig::new(BODIES[seed as usize % BODIES.len()], "grounded"), rng));
}

#[test]
fn amphibians_cross_broken_hills() {
    assert_all_cross(|seed, rng| hills(Rig::new(BODIES[seed as usize % BODIES.len()], "amphibious"), rng));
}

#[test]
fn swimmers_cross_a_reef() {
    assert_all_cross(|seed, rng| {
        let body = ["cod", "axolotl", "dolphin"][seed as usize % 3];
        let mut rig =
            Rig::new(body, "aquatic").fill([-1, 60, -1], [SIZE + 1, 63, SIZE + 1], "water").at(0.5, 61.2, 0.5);
        for (x, z) in columns() {
            for y in 60..=63 {
                if rng.u8(0..5) < 2 {
                    rig = rig.block([x, y, z], "stone");
                }
            }
        }
        let mut y = 61;
        for (x, z) in trail(rng) {
            let next = (y + rng.i32(-1..=1)).clamp(60, 63);
            rig = rig.fill([x, y, z], [x, next, z], "water");
            y = next;
        }
        (rig, f64::from(y) + 0.2)
    });
}
