//! How a ridden pet moves, and where it does not.

use petmind_engine::world::{Blocks, BoundingBox, DVec3, IVec3, WorldId};
use petmind_sim::Simulation;

use crate::keep::*;
use crate::stable::*;

const POND: &str = "world: { blocks: [{ from: [10, 54, -20], to: [40, 63, 20], block: water }] }";

/// Blocks a second, once it has got going.
fn velocity(sim: &mut Simulation) -> DVec3 {
    let from = sim.run(30).at("jo");
    sim.run(20).at("jo") - from
}

#[track_caller]
fn assert_near(found: DVec3, wanted: [f64; 3]) {
    assert!(found.distance(wanted.into()) < 0.05, "{found} is not {wanted:?}");
}

#[test]
fn every_body_runs_as_fast_as_a_horse_with_that_attribute() {
    for body in ["HORSE", "DONKEY", "MULE", "CAMEL", "SKELETON_HORSE", "ZOMBIE_HORSE", "PIG", "CHICKEN", "ALLAY"] {
        let mut sim = mounted("", &format!("body: {body}\nriding: {{ speed: 0.2 }}"));
        // The game's horses cover 43.17 blocks a second for each unit.
        assert_near(velocity(sim.act(GO)), [8.634, 0.0, 0.0]);
        assert_eq!(sim.at("Sam").with_y(64.0), sim.at("jo"), "{body}");
    }
}

#[test]
fn the_keys_go_by_the_riders_look() {
    let mut sim = mounted("", HORSE);
    for (keys, wanted) in [
        ("yaw: 0, pitch: -60, ride: { forward: 1 }", [0.0, 0.0, 8.634]),
        ("yaw: 0, ride: { forward: -1 }", [0.0, 0.0, -2.158]),
        ("yaw: 0, ride: { strafe: 1 }", [4.317, 0.0, 0.0]),
        ("yaw: 90, ride: { forward: 0.5 }", [-4.317, 0.0, 0.0]),
        ("ride: {}", [0.0; 3]),
    ] {
        assert_near(velocity(sim.act(&format!("{{ player: Sam, {keys} }}"))), wanted);
    }
    assert_eq!(sim.body("jo").location.facing.yaw, 90.0);
    let mut sim = aloft("");
    assert_near(velocity(&mut sim), [0.0; 3]);
    assert_near(velocity(sim.act("{ player: Sam, yaw: 0, pitch: -30, ride: { forward: 1 } }")), [0.0, 4.317, 7.477]);
    assert_near(velocity(sim.act("{ player: Sam, ride: { jump: true } }")).with_z(0.0), [0.0, 4.317, 0.0]);
}

#[test]
fn the_ground_and_the_pets_own_speed_are_factors() {
    for (block, keys, factor) in [
        ("snow_block", "{}", 1.5),
        ("ice", "{}", 1.2),
        ("ice", "{ surfaces: { SAND: 0.5 } }", 1.0),
        ("sand", "{ surfaces: { SAND: 0.5 } }", 0.5),
    ] {
        let mut sim = mounted(&format!("world: {{ ground_block: {block} }}"), &format!("riding: {keys}"));
        assert_near(velocity(sim.act(GO)), [8.634 * factor, 0.0, 0.0]);
    }
    let mut sim = start_with("", &pup_with("riding: {}\nstats: {}"));
    sim.give("Sam", 1).act(&SADDLE.replace("jo", "pup-1")).act(&MOUNT.replace("jo", "pup-1")).act(GO).run(30);
    let (from, speed) = (sim.at("Sam"), sim.owned("Sam")[0].stats().unwrap_or_default().speed);
    assert_near(sim.run(20).at("Sam") - from, [8.634 * speed, 0.0, 0.0]);
}

#[test]
fn a_walker_steps_up_one_block_and_jumps_as_its_file_says() {
    for (top, keys, jump, passes) in
        [(64, 0.4, false, true), (65, 0.0, true, false), (66, 0.4, true, false), (66, 0.7, true, true)]
    {
        let scene = format!("world: {{ blocks: [{{ from: [10, 64, -9], to: [60, {top}, 19], block: stone }}] }}");
        let mut sim = mounted(&scene, &format!("body: PIG\nriding: {{ jump: {keys} }}"));
        sim.act(&format!("{{ player: Sam, yaw: -90, ride: {{ forward: 1, jump: {jump} }} }}")).run(60);
        assert_eq!(sim.at("jo").x > 11.0, passes, "{top} {keys}: {}", sim.at("jo"));
    }
}

#[test]
fn a_walker_floats_across_a_pond_and_climbs_out() {
    for body in ["HORSE", "PIG", "CHICKEN"] {
        let mut sim = mounted(POND, &format!("body: {body}\nriding: {{}}"));
        sim.act("{ player: Sam, yaw: -90, pitch: 60, ride: { forward: 1 } }").run(70);
        assert!(sim.body("jo").in_water && sim.at("Sam").y + 1.62 > 64.0, "{body} {}", sim.at("jo"));
        assert!(sim.run(170).at("jo").x > 42.0 && sim.at("jo").y == 64.0, "{body} {}", sim.at("jo"));
    }
}

#[test]
fn a_swimmer_dives_holds_its_depth_and_stays_in_the_water() {
    for keys in ["body: DOLPHIN\nlocomotion: AQUATIC", "body: TURTLE\nlocomotion: AMPHIBIOUS"] {
        let mut sim = mounted(POND, &format!("{keys}\nriding: {{ swimSpeed: 3 }}"));
        sim.act(GO);
        assert!((0..400).any(|_| sim.run(1).at("jo").x > 13.0), "{keys}");
        assert_near(velocity(sim.act("{ player: Sam, pitch: 30 }")), [2.598, -1.5, 0.0]);
        assert_near(velocity(sim.act("{ player: Sam, ride: {} }")), [0.0; 3]);
        sim.act("{ player: Sam, pitch: -80, ride: { forward: 1 } }").run(100);
        assert!((63.0..64.0).contains(&sim.at("jo").y), "{keys} {}", sim.at("jo"));
        sim.act("{ player: Sam, ride: { jump: true } }");
        assert!((0..20).any(|_| sim.run(1).at("jo").y > 64.3), "{keys} does not leap");
    }
}

#[test]
fn a_mount_stops_at_what_only_its_rider_would_hit_and_at_what_is_barred() {
    let wall =
        |from: i32, to: i32, block: &str| format!("{{ from: [12, {from}, -9], to: [19, {to}, 19], block: {block} }}");
    for keys in ["body: PIG\nriding: { speed: 0.9 }", BEE] {
        let closed = BoundingBox { min: DVec3::new(12.0, 0.0, -9.0), max: DVec3::splat(99.0) };
        for event in [
            &wall(65, 69, "stone"),
            &wall(64, 69, "lava"),
            &wall(64, 69, "nether_portal"),
            "{ border: 24 }",
            "{ note: closed }",
        ] {
            let mut sim = mounted("", keys);
            sim.world.riding.closed.extend(event.contains("closed").then_some(closed));
            let x = sim.act(event).act(GO).run(40).at("Sam").x;
            assert!(is_riding(&sim) && (9.9..12.0).contains(&x), "{keys} {event}: {x}");
        }
        let mut sim = mounted("", keys);
        let x = sim.act("{ from: [16, 64, 0], to: [31, 64, 15], chunks: frozen }").act(GO).run(60).at("Sam").x;
        assert!(is_riding(&sim) && (13.0..16.0).contains(&x), "{keys}: {x}");
    }
    let mut sim = mounted("", HORSE);
    assert!(sim.act(&wall(63, 63, "lava")).act(GO).run(40).at("Sam").x < 12.0 && is_riding(&sim));
}

#[test]
fn a_region_that_denies_riding_ends_a_walk_and_turns_a_flight_back() {
    let region = "world: { regions: [{ from: [12, 0, -9], to: [30, 200, 19], deny: [petmind-ride] }] }";
    let mut sim = mounted(region, HORSE);
    assert!(!is_riding(sim.act(GO).run(40)) && sim.at("Sam").x < 12.0);
    assert_eq!(sim.heard("Sam"), "Pets cannot be ridden here.");
    let mut sim = aloft(region);
    assert!(is_riding(sim.act(GO).run(60)) && (11.0..12.0).contains(&sim.at("Sam").x));
}

/// The blocks that reach into Sam, from the mount's feet up.
fn blocks_in_the_rider(sim: &mut Simulation) -> Vec<IVec3> {
    let (seat, half) = (sim.at("Sam"), DVec3::new(0.299, 0.0, 0.299));
    let feet = seat.with_y(seat.y.max(sim.at("jo").y) + 0.001);
    let rider = BoundingBox { min: feet - half, max: seat + half.with_y(1.799) };
    let (low, high) = (rider.min.floor().as_ivec3() - IVec3::Y, rider.max.floor().as_ivec3());
    let columns = (low.x..=high.x).flat_map(|x| (low.z..=high.z).map(move |z| (x, z)));
    let cells = columns.flat_map(|(x, z)| (low.y..=high.y).map(move |y| IVec3::new(x, y, z)));
    let hits = |at: &IVec3| {
        let shape = sim.world.shaped_block(WorldId(0), *at).unwrap().1.and_then(|shape| sim.world.shape(shape));
        shape.into_iter().flatten().any(|part| part.moved(at.as_dvec3()).overlaps(&rider))
    };
    cells.filter(hits).collect()
}

#[test]
fn no_keys_take_a_rider_into_a_block_or_over_the_border() {
    const BLOCKS: [&str; 8] =
        ["stone", "stone", "oak_slab", "'oak_slab[type=top]'", "oak_fence", "oak_stairs", "glass_pane", "water"];
    const MOUNTS: [&str; 4] = [
        "body: HORSE\nriding: { speed: 0.4, jump: 0.9 }",
        "body: CHICKEN\nriding: { speed: 0.9 }",
        "body: BEE\nlocomotion: FLYING\nriding: { speed: 0.6 }",
        "body: TURTLE\nlocomotion: AMPHIBIOUS\nriding: { swimSpeed: 9 }",
    ];
    for seed in 0..16 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut sim = mounted("", MOUNTS[seed as usize % 4]);
        sim.cue("{ border: 20, at: [6, 64, 4] }").cue("{ from: [-5, 70, -7], to: [17, 70, 15], block: stone }");
        for _ in 0..160 {
            let (x, y, z) = (rng.i32(-4..16), rng.i32(64..69), rng.i32(-6..14));
            if (x - 6).abs().max((z - 4).abs()) > 1 {
                sim.cue(&format!("{{ at: [{x}, {y}, {z}], block: {} }}", rng.choice(BLOCKS).unwrap()));
            }
        }
        let mut way = 0.0;
        for _ in 0..40 {
            let keys = format!("forward: 1, strafe: {}, jump: {}", rng.i8(-1..=1), rng.u8(..3) == 0);
            sim.cue(&format!(
                "{{ player: Sam, yaw: {}, pitch: {}, ride: {{ {keys} }} }}",
                rng.i32(-180..180),
                rng.i32(-60..60)
            ));
            for _ in 0..10 {
                let (from, at) = (sim.at("Sam"), sim.run(1).at("Sam"));
                way += from.distance(at);
                assert!(is_riding(&sim) && (at.x - 6.0).abs().max((at.z - 4.0).abs()) <= 9.7, "seed {seed}: {at}");
                assert_eq!(blocks_in_the_rider(&mut sim), [], "seed {seed}: from {from} to {at}");
            }
        }
        assert!(way > 40.0, "seed {seed}: it went only {way} blocks");
        sim.act("{ player: Sam, dismount: true }");
        assert!(sim.body("Sam").on_ground || sim.body("Sam").in_water, "seed {seed}: {}", sim.at("Sam"));
    }
}

#[test]
fn behaviors_and_sensors_pause_and_handlers_see_the_rider() {
    let module = "return ai.module { id = 'fmm:pet/watch', revision = 1,
      sensors = { ai.sensor { id = 'fmm:pet/watch/sense', interval = 1, sense = function(c) if c.pet.rider then print('sensed') end end } },
      behaviors = { ai.behavior { id = 'fmm:pet/watch', controls = { ai.controls.move, ai.controls.look },
        can_continue = function() return true end,
        start = function(c) print('start', c.pet.rider) end,
        tick = function(c) c.pet:steer_to({ x = 6.5, y = 64, z = 4.5 }, 0.2) end,
        stop = function(c, reason) print(reason, c.pet.rider.name) end } },
      on = { hurt = function(c) print('hurt', c.pet.rider.name) end } }";
    let scene = "
        players: [{ name: Sam, at: [4.5, 64, 4.5] }]
        pets: [{ name: jo, species: pup, owner: Sam, at: [6.5, 64, 4.5] }]";
    let pup = pup_with("riding: {}\nbehaviors: [watch]");
    let mut sim = Simulation::new(scene, &[(PUP_FILE, &pup), ("pet_behaviors/watch.lua", module)]);
    sim.run(10).act(SADDLE).act(MOUNT).act(GO).run(20).act("{ pet: jo, hurt: 1 }").run(5);
    assert!(sim.at("jo").x > 15.0);
    sim.act("{ player: Sam, dismount: true }").run(100);
    let prints: Vec<_> = sim.trace().prints().iter().map(|line| line.replace('\t', " ")).collect();
    assert_eq!(prints, ["start nil", "preempted Sam", "hurt Sam", "start nil"]);
    assert!(sim.at("jo").x < 8.0);
}

#[test]
fn a_ride_has_its_animations_and_sounds() {
    let models = "models: { '*': { animations: { ride: 20, idle.ride: 20 } } }";
    let keys = "riding: { stepSounds: { GRASS_BLOCK: block.grass.step }, jumpSound: { sound: entity.horse.jump } }";
    let mut sim = mounted(models, &format!("footsteps: false\n{keys}"));
    sim.act(GO).run(40).act("{ player: Sam, ride: { jump: true } }").act("{ player: Sam, ride: {} }").run(30);
    let named = |kind| sim.trace().effects(kind).into_iter().filter_map(|(_, it)| it.name.clone()).collect::<Vec<_>>();
    assert_eq!(named("animation"), ["idle.ride", "ride", "idle.ride"]);
    let times = |key: &str| named("sound").iter().filter(|it| *it == key).count();
    // 41 ticks at 0.43 blocks, less the start, in strides of 1.67.
    assert_eq!((times("block.grass.step"), times("entity.horse.jump")), (10, 1));
}
