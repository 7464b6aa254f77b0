//! Blocks that change while a pet remembers them.

use petmind_engine::world::DVec3;

use crate::rig::Rig;

const EAST: &str = "pet:steer_to(at(12.5, 64, 0.5), 0.25)";

#[test]
fn a_walker_goes_round_a_hazard_that_appears_on_its_path() {
    for hazard in ["lava", "fire", "sweet_berry_bush", "cobweb"] {
        for tick in [2, 9, 12, 17] {
            let rig = Rig::walker().event(&format!("tick: {tick}, from: [7, 64, -1], to: [7, 64, 1], block: {hazard}"));
            let path = rig.path(90, EAST);
            let inside = path.iter().find(|at| (at.x - 7.5).abs() < 0.79 && (at.z - 0.5).abs() < 1.79);
            assert_eq!(inside, None, "{hazard} at tick {tick}");
            assert!(path[89].x > 12.0, "{hazard} at tick {tick}: {}", path[89]);
        }
    }
}

#[test]
fn a_flyer_in_the_open_keeps_out_of_a_hazard_that_appears_half_a_second_ahead() {
    for hazard in ["lava", "cobweb"] {
        for tick in 2..=20 {
            let event = format!("tick: {tick}, from: [9, 67, -1], to: [9, 69, 1], block: {hazard}");
            let path = Rig::flyer().at(0.5, 68.0, 0.5).event(&event).path(120, "pet:steer_to(at(14.5, 68, 0.5), 0.25)");
            let inside =
                |at: &&DVec3| (at.x - 9.5).abs() < 0.6 && (at.z - 0.5).abs() < 1.6 && (66.7..70.0).contains(&at.y);
            assert_eq!(path.iter().find(inside), None, "{hazard} at tick {tick}");
            assert!(path[119].x > 14.0, "{hazard} at tick {tick}: {}", path[119]);
        }
    }
}

#[test]
fn a_plan_made_just_after_a_door_opens_goes_through_it() {
    for door in ["oak_door[facing=east,open=OPEN]", "oak_fence_gate[facing=east,open=OPEN]"] {
        let rig = Rig::walker().fill([2, 64, -90], [2, 66, 90], "stone");
        let rig = rig.block([2, 64, 0], &door.replace("OPEN", "false")).block([2, 65, 0], "air");
        let rig = rig.event(&format!("tick: 4, at: [2, 64, 0], block: '{}'", door.replace("OPEN", "true")));
        let lua = "if c.tick == 3 then pet:steer_to(at(6.5, 64, 0.5), 0.25) end
            if c.tick >= 5 then pet:steer_to(at(9.5, 64, 0.5), 0.25) end";
        let end = rig.end(16, lua);
        assert!(end.x > 3.0, "{door}: {end}");
    }
}

#[test]
fn a_module_sees_a_change_at_once_on_a_path_that_was_just_planned() {
    let rig = Rig::walker().event("tick: 4, at: [9, 64, 0], block: poppy");
    let seen = rig.watch(5, "pet:steer_to(at(12.5, 64, 0.5), 0.25) and pet:block_at(at(9.5, 64.5, 0.5))");
    assert_eq!(seen.iter().rev().take(3).collect::<Vec<_>>(), ["poppy", "poppy", "air"]);
}
