//! The ways that walkers find, and what they do when there is none.

use crate::rig::{Rig, assert_near};

#[test]
fn a_partial_path_is_followed_to_its_end_and_then_the_pet_is_stuck() {
    let walled = Rig::walker().fill([5, 64, -60], [5, 66, 60], "stone");
    let steer = "pet:steer_to(at(9.5, 64, 0.5), 0.25)";
    let answers = walled.watch(40, steer);
    assert_eq!([&answers[0], &answers[39]], ["true", "false"]);
    assert_near(walled.end(40, steer), [4.5, 64.0, 0.5], 0.3);
    let stuck = walled.watch(61, &format!("({steer} or true) and pet.stuck_ticks"));
    assert_eq!(stuck[10], "0");
    assert!((44..=48).contains(&stuck[60].parse().unwrap()), "{}", stuck[60]);
}

#[test]
fn a_way_that_opens_is_taken_after_the_back_off() {
    let walled = Rig::walker().fill([1, 64, -60], [1, 66, 60], "stone");
    let opened = walled.event("tick: 200, from: [1, 64, 2], to: [1, 66, 2], block: air");
    assert_near(opened.end(330, "pet:steer_to(at(5.5, 64, 0.5), 0.25)"), [5.5, 64.0, 0.5], 0.5);
}

#[test]
fn a_long_trip_takes_several_searches() {
    let trip = "if c.tick == 1 then assert(pet:steer_to(at(120.5, 64, 30.5), 0.5)) end";
    assert_near(Rig::walker().end(260, trip), [120.5, 64.0, 30.5], 0.5);
}

#[test]
fn no_pet_is_steered_out_of_the_loaded_world() {
    for rig in [Rig::flyer(), Rig::walker()] {
        let end = rig.unloaded_east().end(120, "pet:steer_to(at(50.5, pet.position.y, 0.5), 0.5)");
        assert!((31.0..32.0).contains(&end.x), "{end}");
    }
}

#[test]
fn a_walker_takes_a_doorway_that_fits_it() {
    let wall = |rig: Rig| {
        let rig = rig.fill([4, 64, -12], [4, 69, 12], "stone").block([4, 64, 0], "air");
        rig.fill([4, 64, 3], [4, 65, 3], "air").fill([4, 64, -7], [4, 66, -6], "air")
    };
    for (body, scale, z) in [("wolf", 1, 0.5), ("zombie", 1, 3.5), ("wolf", 3, -6.0)] {
        let rig = wall(Rig::new(body, "grounded").with(&format!("scale: {scale}")));
        let path = rig.path(120, "pet:steer_to(at(8.5, 64, 0.5), 0.25)");
        let crossing = path.iter().find(|at| at.x > 4.5).expect(body);
        assert!((crossing.z - z).abs() < 0.3, "{body} at scale {scale} crossed at {crossing}");
        assert_near(path[120], [8.5, 64.0, 0.5], 0.5);
    }
}

#[test]
fn a_walker_backs_out_of_a_dead_end() {
    let pocket = Rig::walker().fill([-3, 64, -3], [3, 66, 3], "stone").fill([-3, 64, -2], [2, 66, 2], "air");
    assert_near(pocket.end(110, "pet:steer_to(at(6.5, 64, 0.5), 0.25)"), [6.5, 64.0, 0.5], 0.5);
}

#[test]
fn a_walker_drops_three_blocks_and_not_four() {
    let from_cliff = |height: i32| {
        let cliff = Rig::walker().fill([-2, 64, -2], [2, 63 + height, 2], "stone");
        cliff.at(0.5, f64::from(64 + height), 0.5).end(60, "pet:steer_to(at(8.5, 64, 0.5), 0.25)").y
    };
    assert_eq!([from_cliff(3), from_cliff(4)], [64.0, 68.0]);
}

#[test]
fn a_walker_prefers_a_bridge_nearby_to_a_swim() {
    let river = Rig::walker().fill([3, 60, -30], [7, 63, 30], "water").fill([3, 63, 4], [7, 63, 4], "oak_planks");
    let path = river.path(80, "pet:steer_to(at(10.5, 64, 0.5), 0.25)");
    assert!(path.iter().all(|at| at.y == 64.0), "it got wet");
    assert_near(path[80], [10.5, 64.0, 0.5], 0.5);
}

#[test]
fn a_block_put_in_the_way_is_walked_round() {
    let blocked = Rig::walker().event("tick: 5, from: [4, 64, -2], to: [4, 66, 2], block: stone");
    let once = "if c.tick == 1 then pet:steer_to(at(9.5, 64, 0.5), 0.25) end";
    assert_near(blocked.end(70, once), [9.5, 64.0, 0.5], 0.5);
}

#[test]
fn trying_the_same_jump_again_and_again_is_being_stuck() {
    // This giant is planned for as five blocks high, so it keeps jumping at a gap that is too low for it.
    let giant = Rig::new("zombie", "grounded").with("scale: 2.9");
    let giant = giant.fill([4, 64, -40], [9, 64, 40], "stone").fill([4, 70, -40], [9, 74, 40], "stone");
    let stuck = giant.watch(120, "pet:steer_to(at(12.5, 64, 0.5), 0.25) and pet.stuck_ticks");
    assert!(stuck[119].parse::<u32>().unwrap() > 90, "{stuck:?}");
}
