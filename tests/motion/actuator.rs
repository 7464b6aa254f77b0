//! The movement calls of `c.actuator`, and `c.perception:navigation()`.

use petmind_engine::world::{DVec3, Facing};

use crate::rig::{Rig, assert_close, assert_near, span, speeds};

fn once(call: &str) -> String {
    format!("if c.tick == 1 then assert(c.actuator:{call}) end")
}

fn facing(rig: &Rig, ticks: u64, lua: &str) -> Facing {
    rig.run(ticks, lua).world.creature("jo").unwrap().location.facing
}

#[test]
fn move_to_goes_on_at_a_multiple_of_the_bodys_pace() {
    let path = Rig::walker().path(40, &once("move_to(at(9.5, 64, 0.5))"));
    assert_close(speeds(&path)[5], 0.3);
    assert_near(path[40], [9.5, 64.0, 0.5], 0.5);
    assert_close(speeds(&Rig::walker().path(9, &once("move_to(at(9.5, 64, 0.5), 0.5)")))[5], 0.15);
    assert_near(Rig::flyer().end(80, &once("move_to(at(9.5, 74, 0.5))")), [9.5, 74.0, 0.5], 0.5);
}

#[test]
fn move_to_gives_false_with_no_path() {
    assert_eq!(Rig::new("wolf", "stationary").ask("c.actuator:move_to(at(9.5, 64, 0.5))"), "false");
    assert_eq!(Rig::walker().ask("c.actuator:move_to(elsewhere)"), "false");
}

#[test]
fn flee_leads_away_in_the_pets_own_medium() {
    for (rig, y) in [(Rig::walker(), 64.0), (Rig::swimmer(), 60.0), (Rig::flyer().at(0.5, 65.5, 0.5), 65.5)] {
        let end = rig.end(60, &once(&format!("flee(at(2.5, {y}, 0.5))")));
        assert!(end.x < -4.0 && (end.y - y).abs() < 1.0, "{end}");
    }
}

#[test]
fn fleeing_in_every_tick_keeps_going_and_turns_along_a_wall() {
    let flee = "c.actuator:flee(at(2.5, 64, 0.5))";
    assert!(Rig::walker().end(100, flee).distance(DVec3::new(2.5, 64.0, 0.5)) > 24.0);
    let cornered = Rig::walker().fill([-20, 64, -40], [-1, 75, 40], "stone");
    assert!(cornered.end(100, flee).z.abs() > 10.0);
}

#[test]
fn stop_moving_and_stop_all_end_a_path() {
    for stop in ["stop_moving", "stop_all"] {
        let lua = format!("{} if c.tick == 6 then c.actuator:{stop}() end", once("move_to(at(9.5, 64, 0.5))"));
        assert_close(Rig::walker().end(30, &lua).x, 2.0);
    }
}

#[test]
fn a_pet_faces_its_way_unless_it_is_looking_at_something() {
    let walk = once("move_to(at(19.5, 64, 0.5))");
    let look = format!("{walk} if c.tick <= 10 then c.actuator:look_at(at(pet.position.x, 99, -34)) end");
    let looking = facing(&Rig::walker(), 10, &look);
    assert!(looking.yaw.abs() == 180.0 && (looking.pitch + 45.0).abs() < 1.0, "{looking:?}");
    assert_eq!(facing(&Rig::walker(), 20, &look), Facing { yaw: -90.0, pitch: 0.0 });
}

#[test]
fn a_jump_rises_a_block_and_a_quarter_and_only_from_the_ground() {
    let path = Rig::walker().path(20, "if c.tick <= 5 then c.actuator:jump() end");
    assert_close(span(&path, |at| at.y).1, 65.252);
    assert_eq!(path[20].y, 64.0);
}

#[test]
fn steer_flight_sets_one_ticks_velocity_up_to_four() {
    assert_near(Rig::flyer().end(9, &once("steer_flight(0.3, 0.1, -0.2)")), [0.8, 70.1, 0.3], 1e-6);
    assert_near(Rig::flyer().end(1, &once("steer_flight(30, 40, 0)")), [2.9, 73.2, 0.5], 1e-6);
    assert_eq!(Rig::walker().ask("c.actuator:steer_flight(1, 0, 0)"), "false");
}

#[test]
fn navigation_reports_a_trip_until_it_arrives() {
    let report = "local way = c.perception:navigation()
        if c.tick == 5 then print(show(way.last_progress.position), way.last_progress.tick) end
        if c.tick == 5 or c.tick == 40 then
            print(way.destination_active, way.navigation_in_progress, way.consecutive_stuck_ticks, show(way.destination))
        end";
    let simulation = Rig::walker().run(40, &format!("{} {report}", once("move_to(at(6.5, 64, 0.5))")));
    assert_eq!(simulation.trace().prints(), ["1.4 64 0.5\t4", "true\ttrue\t0\t6.5 64 0.5", "false\tfalse\t0\tnil"]);
}

#[test]
fn every_way_of_moving_takes_the_least_and_the_greatest_speed() {
    for rig in [Rig::flyer(), Rig::walker(), Rig::swimmer()] {
        for call in ["c.actuator:move_to", "c.actuator:flee", "pet:steer_to"] {
            for speed in ["5e-324", "1e-320", "1e-12", "1e308"] {
                let lua = format!("{call}(at(6.5, pet.position.y, 0.5), {speed})");
                assert!(rig.path(4, &lua).iter().all(|at| at.is_finite()), "{lua}");
            }
        }
    }
}
