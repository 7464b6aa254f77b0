//! The `c.pet` methods that pick and measure places.

use petmind_engine::world::DVec3;

use crate::rig::{Rig, assert_fills, assert_near, span};

fn heights(points: &[DVec3]) -> (f64, f64) {
    span(points, |at| at.y)
}

fn farthest(points: &[DVec3]) -> f64 {
    span(points, |at| (at.x - 0.5).hypot(at.z - 0.5)).1
}

#[test]
fn hover_points_fill_the_band_and_the_radius() {
    let points = Rig::flyer().points("pet:hover_point(at(0.5, 66, 0.5), 4)");
    assert_fills(heights(&points), 64.75, 66.25);
    assert!((3.0..=4.001).contains(&farthest(&points)));
    assert!((48.0..=64.001).contains(&farthest(&Rig::flyer().points("pet:hover_point(at(0.5, 66, 0.5), 900)"))));
}

#[test]
fn the_band_keeps_half_a_block_up_and_within_three_of_a_high_centre() {
    let low = Rig::flyer().with("float: { hoverHeight: 0.2, hoverVariance: 0.1 }");
    assert_eq!(low.ask("pet:hover_point(at(0.5, 64, 0.5), 0)"), "0.5 64.5 0.5");
    assert_eq!(Rig::flyer().ask("pet:hover_point(at(0.5, 100, 0.5), 0)"), "0.5 97 0.5");
    assert_fills(heights(&Rig::flyer().lake().points("pet:hover_point(at(0.5, 66, 0.5), 4)")), 64.75, 66.25);
}

#[test]
fn there_is_no_hover_point_in_rock() {
    assert_eq!(Rig::flyer().ask("pet:hover_point(at(0.5, 40, 0.5), 4)"), "nil");
}

#[test]
fn ground_points_are_block_centres_on_the_floor() {
    let points = Rig::walker().points("pet:ground_point(at(0.5, 64, 0.5), 4)");
    assert!(points.iter().all(|at| *at == at.floor() + DVec3::new(0.5, 0.0, 0.5) && at.y == 64.0), "{points:?}");
    assert!((3.0..=4.0).contains(&farthest(&points)));
    assert_eq!(
        Rig::walker().block([3, 64, 3], "oak_slab").ask("pet:ground_point(at(3.1, 64, 3.9), 0)"),
        "3.5 64.5 3.5"
    );
}

#[test]
fn ground_is_sought_from_five_below_to_four_above() {
    for (y, expected) in [(69, "0.5 64 0.5"), (70, "nil"), (60, "0.5 64 0.5"), (59, "nil")] {
        assert_eq!(Rig::walker().ask(&format!("pet:ground_point(at(0.5, {y}, 0.5), 0)")), expected, "from {y}");
    }
}

#[test]
fn a_ground_point_is_dry_and_safe() {
    for (y, block) in [(63, "water"), (63, "lava"), (63, "magma_block"), (64, "fire"), (64, "oak_fence"), (64, "water")]
    {
        assert_eq!(
            Rig::walker().block([3, y, 3], block).ask("pet:ground_point(at(3.5, 64, 3.5), 0)"),
            "nil",
            "{block}"
        );
    }
}

#[test]
fn a_ground_point_keeps_to_the_centres_storey_and_needs_headroom() {
    let roofed = |y| Rig::walker().block([3, y, 3], "stone").ask("pet:ground_point(at(3.5, 64, 3.5), 0)");
    assert_eq!(roofed(66), "3.5 64 3.5");
    assert_eq!(roofed(65), "3.5 66 3.5");
}

#[test]
fn water_points_lie_between_the_depths() {
    let depths = |rest: &str| heights(&Rig::swimmer().points(&format!("pet:water_point(at(0.5, 64, 0.5), 4, {rest})")));
    assert_fills(depths("1, 3"), 61.0, 63.0);
    assert_fills(depths("2, 1"), 62.0, 62.0);
    assert_fills(depths("-5, 99"), 56.0, 64.0);
    assert_eq!(Rig::swimmer().ask("pet:water_point(at(0.5, 60, 0.5), 4, 9, 12)"), "nil");
    assert_eq!(Rig::walker().ask("pet:water_point(at(0.5, 64, 0.5), 4, 0, 3)"), "nil");
}

#[test]
fn rest_points_are_in_each_locomotions_medium() {
    let rest = |rig: Rig, y: f64| heights(&rig.points(&format!("pet:rest_point(at(0.5, {y}, 0.5), 3)")));
    assert_fills(rest(Rig::flyer(), 64.0), 64.75, 66.25);
    for locomotion in ["grounded", "stationary", "amphibious"] {
        assert_fills(rest(Rig::new("wolf", locomotion), 66.0), 64.0, 64.0);
    }
    assert_fills(rest(Rig::swimmer(), 58.25), 58.25, 58.25);
    assert_fills(rest(Rig::swimmer(), 65.0), 62.0, 63.5);
    assert_fills(rest(Rig::new("frog", "amphibious").lake(), 65.0), 62.0, 63.5);
    assert_eq!(Rig::walker().lake().ask("pet:rest_point(at(0.5, 65, 0.5), 3)"), "nil");
}

#[test]
fn ground_below_gives_the_top_of_the_first_block_or_the_depth() {
    for (arguments, expected) in [
        ("at(0.5, 70.5, 0.5), 12", "64"),
        ("at(0.5, 70.5, 0.5), 3", "67.5"),
        ("at(0.5, 70.5, 0.5), -4", "69.5"),
        ("at(0.5, 200, 0.5), 999", "136"),
        ("at(0.5, 50.5, 0.5), 5", "51"),
    ] {
        assert_eq!(Rig::flyer().ask(&format!("pet:ground_below({arguments})")), expected, "{arguments}");
    }
}

#[test]
fn liquid_is_ground_except_to_an_aquatic_species() {
    let call = "pet:ground_below(at(0.5, 66, 0.5), 20)";
    assert_eq!(Rig::flyer().lake().ask(call), "64");
    assert_eq!(Rig::flyer().fill([0, 60, 0], [0, 63, 0], "lava").ask(call), "64");
    assert_eq!(Rig::swimmer().ask(call), "56");
}

#[test]
fn the_trail_point_is_behind_the_owner() {
    let call = "pet:trail_point(2, 1.5)";
    assert_eq!(Rig::flyer().owner("at: [3, 64, 3], yaw: 0, pitch: 60").ask(call), "3 65.5 1");
    assert_eq!(Rig::walker().owner("at: [3, 64, 3], yaw: 90").ask(call), "5 64 3");
    assert_eq!(Rig::flyer().ask(call), "nil");
}

#[test]
fn distance_is_from_the_body() {
    assert_eq!(Rig::flyer().ask("pet:distance_to(at(3.5, 74, 0.5))"), "5");
    assert_eq!(Rig::flyer().ask("pet:distance_to(elsewhere) == math.huge"), "true");
}

#[test]
fn a_pet_that_is_not_migrating_has_no_route() {
    assert_eq!(Rig::flyer().ask("pet:route_target()"), "nil");
}

#[test]
fn a_perch_is_on_the_nearest_leaves_or_else_the_ground() {
    let grove = Rig::flyer().block([2, 66, 0], "oak_leaves").block([-2, 64, 0], "birch_leaves");
    assert_eq!(grove.ask("pet:find_perch(0.3, 2)"), "2.5 67.3 0.5");
    assert_eq!(grove.ask("pet:find_perch(0.3, 1)"), "0.5 64.3 0.5");
    assert_eq!(Rig::flyer().block([5, 66, 0], "oak_leaves").ask("pet:find_perch(99, 99)"), "0.5 72 0.5");
    assert_eq!(Rig::flyer().lake().block([1, 60, 0], "oak_leaves").ask("pet:find_perch(0.3, 2)"), "nil");
}

#[test]
fn a_players_pet_perches_only_within_the_follow_distance() {
    let grove = Rig::flyer().block([2, 66, 0], "oak_leaves");
    assert_eq!(grove.clone().owner("at: [-3.5, 64, 0.5]").ask("pet:find_perch(0.3, 2)"), "0.5 64.3 0.5");
    assert_eq!(grove.owner("at: [-9.5, 64, 0.5]").ask("pet:find_perch(0.3, 2)"), "nil");
}

#[test]
fn nothing_is_found_in_another_world_or_an_unloaded_chunk() {
    for place in ["elsewhere", "at(60, 64, 0)"] {
        for call in ["hover_point(P, 3)", "rest_point(P, 3)", "ground_point(P, 3)", "water_point(P, 3, 0, 3)"]
            .into_iter()
            .chain(["ground_below(P, 8)", "block_at(P)"])
        {
            let call = format!("pet:{}", call.replace('P', place));
            assert_eq!(Rig::flyer().unloaded_east().ask(&call), "nil", "{call}");
        }
    }
}

#[test]
fn a_teleport_lands_beside_the_owner_in_the_pets_medium() {
    let landing = |rig: Rig| rig.end(1, "assert(pet:teleport_near_owner(3))");
    let far = "at: [40.5, 64, 0.5]";
    assert_near(landing(Rig::flyer().owner(far)), [40.5, 65.5, 0.5], 3.1);

    let walker = landing(Rig::walker().owner(far));
    assert!(walker.y == 64.0 && (1.0..=3.0).contains(&walker.distance(DVec3::new(40.5, 64.0, 0.5))), "{walker}");

    // The pond is beyond the radius that is asked for, and within the six blocks that a swimmer always searches.
    let swimmer = landing(Rig::swimmer().fill([44, 61, -6], [50, 63, 6], "water").owner(far));
    assert!((44.0..=46.5).contains(&swimmer.x) && swimmer.y < 64.0, "{swimmer}");
}

#[test]
fn a_teleport_is_refused_without_an_owner_room_or_a_gain() {
    let call = "pet:teleport_near_owner(3)";
    assert_eq!(Rig::walker().ask(call), "false");
    assert_eq!(Rig::walker().owner("at: [40.5, 90, 0.5]").ask(call), "false");
    assert_eq!(Rig::swimmer().owner("at: [40.5, 64, 0.5]").ask(call), "false");
    assert_eq!(Rig::walker().owner("at: [2.2, 64, 0.5]").ask(call), "false");
}

#[test]
fn a_teleport_keeps_to_the_owners_side_of_a_wall() {
    let corridor = Rig::walker().owner("at: [40.5, 64, 0.5]");
    let corridor = corridor.fill([30, 64, -1], [50, 70, -1], "stone").fill([30, 64, 1], [50, 70, 1], "stone");
    assert_eq!(corridor.end(1, "assert(pet:teleport_near_owner(3))").z, 0.5);
}

#[test]
fn absurd_coordinates_are_harmless() {
    let calls = "pet:hover_point(p, 9) pet:rest_point(p, 9) pet:ground_point(p, 9) pet:water_point(p, 9, 0, 9)
        pet:ground_below(p, 9) pet:block_at(p) pet:steer_to(p, 4) c.actuator:flee(p) c.actuator:look_at(p)";
    for rig in [Rig::flyer(), Rig::walker(), Rig::swimmer()] {
        for p in ["at(1e308, -1e308, 1e308)", "at(0, 3e9, 0)", "at(-2147483649, 64, 2147483648)", "at(0, 1e17, 0)"] {
            assert!(rig.end(2, &format!("local p = {p} {calls}")).is_finite(), "{p}");
        }
    }
}

#[test]
fn the_trail_point_is_not_behind_a_wall_or_over_a_drop() {
    let (call, owner) = ("pet:trail_point(2, 1.5)", "at: [3.5, 64, 3.5], yaw: 0");
    assert_eq!(Rig::flyer().block([3, 64, 2], "glass_pane").owner(owner).ask(call), "3.5 65.5 2.763");
    assert_eq!(Rig::walker().fill([2, 60, 1], [4, 63, 2], "air").owner(owner).ask(call), "3.5 64 3.5");
}

#[test]
fn an_idle_pet_picks_spots_in_its_owners_room_and_out_of_their_aim() {
    let room = |rig: Rig| {
        let rig = rig.fill([-4, 64, -3], [4, 68, 3], "oak_planks").fill([-3, 64, -2], [3, 67, 2], "air");
        rig.at(-1.5, 64.0, 0.5).owner("at: [0.5, 64, 0.5], yaw: -90")
    };
    for rig in [room(Rig::flyer()), room(Rig::walker())] {
        let spots = rig.points("pet:rest_point(pet.anchor, 4)");
        assert!(spots.iter().all(|at| at.z.abs() < 3.0 && at.x < 4.0 && at.y < 68.0), "{spots:?}");
        assert!(spots.iter().all(|at| at.x < 0.5 || (at.z - 0.5).abs() > 0.5), "{spots:?}");
    }
}
