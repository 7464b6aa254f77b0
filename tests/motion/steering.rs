//! `c.pet:steer_to`, `c.pet:stop` and `c.pet.stuck_ticks`.

use crate::rig::{Rig, assert_close, assert_near, speeds};

#[test]
fn a_flyer_gains_15_percent_of_its_cruise_each_tick() {
    let speeds = speeds(&Rig::flyer().path(9, "assert(pet:steer_to(at(90, 70, 0.5), 0.2))"));
    for (speed, expected) in speeds.into_iter().zip([0.03, 0.06, 0.09, 0.12, 0.15, 0.18, 0.2, 0.2, 0.2]) {
        assert_close(speed, expected);
    }
}

#[test]
fn a_flyers_cruise_is_at_most_four_and_not_scaled_by_the_species() {
    assert_close(speeds(&Rig::flyer().path(9, "pet:steer_to(at(900, 70, 0.5), 50)"))[8], 4.0);
    let quick = Rig::flyer().with("follow: { speed: 3 }");
    assert_close(speeds(&quick.path(9, "pet:steer_to(at(90, 70, 0.5), 0.2)"))[8], 0.2);
}

#[test]
fn a_flyer_eases_into_its_target_and_then_costs_no_velocity() {
    let steer = "pet:steer_to(at(4.5, 73, 0.5), 0.2)";
    let path = Rig::flyer().path(80, steer);
    assert!(path.iter().all(|at| at.x <= 4.55), "it overshot");
    assert_near(path[80], [4.5, 73.0, 0.5], 0.05);
    let sent = |ticks| Rig::flyer().run(ticks, steer).world.velocities_set;
    assert_eq!(sent(80), sent(160));
}

#[test]
fn cruise_zero_brakes_a_flyer() {
    let speeds = speeds(&Rig::flyer().path(60, "pet:steer_to(at(90, 70, 0.5), c.tick <= 10 and 0.2 or 0)"));
    assert_close(speeds[10], 0.195);
    assert_close(speeds[59], 0.0);
}

#[test]
fn flight_lasts_one_tick_and_a_path_goes_on() {
    let once = "if c.tick == 1 then pet:steer_to(at(6.5, pet.position.y, 0.5), 0.2) end";
    assert_close(Rig::flyer().end(60, once).x, 0.53);
    assert_near(Rig::walker().end(60, once), [6.5, 64.0, 0.5], 0.5);
    assert_near(Rig::swimmer().end(60, once), [6.5, 60.0, 0.5], 0.6);
}

#[test]
fn a_walker_or_swimmer_goes_at_four_times_cruise_of_its_pace_and_at_least_a_quarter() {
    for (cruise, share) in [(0.25, 1.0), (0.5, 2.0), (0.1, 0.4), (0.01, 0.25)] {
        let steer = format!("assert(pet:steer_to(at(11.5, pet.position.y, 0.5), {cruise}))");
        assert_close(speeds(&Rig::walker().path(5, &steer))[4], 0.3 * share);
        assert_close(speeds(&Rig::swimmer().path(5, &steer))[4], 0.25 * share);
    }
}

#[test]
fn cruise_zero_stops_a_walker_and_gives_false() {
    let steer = "assert(pet:steer_to(at(20.5, 64, 0.5), c.tick <= 5 and 0.25 or 0) == (c.tick <= 5))";
    assert_close(Rig::walker().end(20, steer).x, 2.0);
}

#[test]
fn stop_halts_every_locomotion_at_once() {
    let lua = "if c.tick <= 10 then pet:steer_to(at(11.5, pet.position.y, 0.5), 0.2)
        elseif c.tick == 11 then pet:stop() assert(pet.speed == 0) end";
    for rig in [Rig::flyer(), Rig::walker(), Rig::swimmer()] {
        let path = rig.path(30, lua);
        assert!(path[10].x > 1.5 && path[30].x == path[10].x, "{} then {}", path[10], path[30]);
    }
}

#[test]
fn steering_gives_false_where_the_pet_cannot_go() {
    let east = "pet:steer_to(at(9.5, 64, 0.5), 0.25)";
    assert_eq!(Rig::flyer().ask("pet:steer_to(elsewhere, 0.25)"), "false");
    assert_eq!(Rig::new("wolf", "stationary").ask(east), "false");
    assert_eq!(Rig::new("cod", "aquatic").ask(east), "false");
    assert_eq!(Rig::walker().fill([0, 60, 0], [0, 63, 0], "air").at(0.5, 60.0, 0.5).ask(east), "false");
}

#[test]
fn a_target_within_half_a_block_needs_no_path() {
    assert_eq!(Rig::walker().end(9, "assert(pet:steer_to(at(0.9, 64, 0.5), 0.25))").x, 0.5);
}

#[test]
fn stuck_ticks_ignore_detours_and_reset_on_stop() {
    let detour = Rig::walker().fill([2, 64, -5], [2, 66, 5], "stone");
    let stuck = detour.watch(80, "pet:steer_to(at(4.5, 64, 0.5), 0.25) and pet.stuck_ticks");
    assert!(stuck.iter().all(|ticks| ticks == "0"), "{stuck:?}");

    let pinned = Rig::flyer().at(0.5, 64.0, 0.5);
    let lua = "if c.tick == 31 then print(pet.stuck_ticks) pet:stop() print(pet.stuck_ticks) end
        pet:steer_to(at(0.5, 50, 0.5), 0.2)";
    assert_eq!(pinned.run(31, lua).trace().prints(), ["29", "0"]);
}

#[test]
fn a_body_that_the_server_leaves_dormant_is_not_stuck() {
    let far_from_players = Rig::walker().owner("at: [60.5, 64, 0.5]");
    let lua = "if c.tick > 41 then pet:steer_to(at(9.5, 64, 0.5), 0.25) assert(pet.stuck_ticks == 0) end";
    let path = far_from_players.path(100, lua);
    assert_eq!(path[55].x, 0.5, "the mock world should have left it dormant");
    assert_near(path[100], [9.5, 64.0, 0.5], 0.5);
}

#[test]
fn an_idle_pet_is_sent_no_velocity_and_a_swimmer_seldom() {
    for rig in [Rig::flyer(), Rig::walker(), Rig::new("allay", "grounded"), Rig::new("wolf", "stationary")] {
        assert_eq!(rig.run(200, "pet:stop()").world.velocities_set, 0);
    }
    assert!(Rig::swimmer().run(200, "").world.velocities_set <= 20);
    assert_near(Rig::swimmer().end(200, ""), [0.5, 60.0, 0.5], 0.25);
}
