//! Doors, panes, posts and hazards on the only way through a wall.

use petmind_engine::world::DVec3;

use crate::rig::Rig;

const GOAL: DVec3 = DVec3::new(12.5, 64.0, -2.5);

/// A closed hall that a wall cuts in two at x 6, with blocks in place of that wall from z 0 on.
fn hall(rig: Rig, opening: &[[&str; 2]]) -> Rig {
    let rig = rig.at(0.5, 64.0, 3.5).fill([-2, 64, -6], [15, 67, 6], "stone");
    let rig = rig.fill([-1, 64, -5], [5, 66, 5], "air").fill([7, 64, -5], [14, 66, 5], "air");
    (0..).zip(opening).fold(rig, |rig, (z, [low, high])| rig.block([6, 64, z], low).block([6, 65, z], high))
}

/// Whether the pet gets to the far side. It must never be stuck for long on its way, nor be hurt.
fn crosses(rig: &Rig) -> bool {
    let lua = "pet:steer_to(at(12.5, 64, -2.5), 0.25) if pet.stuck_ticks == 10 then print(show(pet.position)) end";
    let simulation = rig.run(130, lua);
    let body = simulation.world.creature("jo").unwrap();
    let arrived = body.location.at.distance(GOAL) < 0.6;
    assert!(!arrived || simulation.trace().prints().is_empty(), "stuck at {:?}", simulation.trace().prints());
    assert_eq!(body.health, body.max_health);
    arrived
}

/// A walker and a flyer with one body.
fn both(body: &str) -> [Rig; 2] {
    [Rig::new(body, "grounded"), Rig::new(body, "flying")]
}

#[test]
fn an_open_door_lets_through_what_is_narrower_than_its_gap() {
    for (facing, hinge) in [("east", "left"), ("east", "right"), ("west", "left"), ("west", "right")] {
        let halves =
            ["lower", "upper"].map(|half| format!("oak_door[facing={facing},hinge={hinge},half={half},open=true]"));
        for (body, fits) in [("fox", true), ("axolotl", true), ("pig", false)] {
            for rig in both(body) {
                assert_eq!(crosses(&hall(rig, &[[&halves[0], &halves[1]]])), fits, "{body}, {facing}, {hinge}");
            }
        }
    }
}

#[test]
fn a_sheet_across_the_way_is_a_wall() {
    let door = ["oak_door[facing=east]", "oak_door[facing=east,half=upper]"];
    for sheets in [door, ["oak_trapdoor[facing=west,open=true]"; 2], ["glass_pane"; 2]] {
        assert!(!both("rabbit").into_iter().any(|rig| crosses(&hall(rig, &[sheets]))), "{sheets:?}");
    }
}

#[test]
fn a_pet_squeezes_past_what_lies_along_the_passage() {
    let pane = ["glass_pane[east=true,west=true,north=false,south=false]"; 2];
    let post = ["oak_fence[east=false,west=false,north=false,south=false]"; 2];
    let cases: [(&[_], _, _); 5] = [
        (&[pane], "rabbit", true),
        (&[pane], "fox", false),
        (&[pane, pane], "bee", true),
        (&[post, post], "fox", true),
        (&[post, post], "pig", false),
    ];
    for (opening, body, fits) in cases {
        for rig in both(body) {
            assert_eq!(crosses(&hall(rig, opening)), fits, "{body} past {opening:?}");
        }
    }
}

#[test]
fn a_low_sheet_is_jumped_and_a_fence_is_only_flown_over() {
    let hurdle = |low: &str, rig: Rig| crosses(&hall(rig, &[[low, "air"]]).block([6, 66, 0], "air"));
    assert_eq!(both("fox").map(|rig| hurdle("oak_trapdoor[facing=east,open=true]", rig)), [true, true]);
    assert_eq!(both("fox").map(|rig| hurdle("oak_fence", rig)), [false, true]);
}

#[test]
fn a_flyer_takes_a_slit_between_two_slabs() {
    let slit = [["oak_slab", "oak_slab[type=top]"]];
    assert_eq!(["parrot", "cow"].map(|body| crosses(&hall(Rig::new(body, "flying"), &slit))), [true, false]);
}

#[test]
fn no_way_leads_through_a_hazard() {
    for hazard in ["lava", "fire", "soul_fire", "cobweb", "powder_snow"] {
        for rig in both("fox") {
            assert!(!crosses(&hall(rig.clone(), &[[hazard; 2]])), "{hazard}");
            assert!(crosses(&hall(rig, &[[hazard; 2], ["air"; 2], [hazard; 2]])), "between {hazard}");
        }
    }
}

#[test]
fn a_flyer_stops_short_of_lava_however_it_is_sent_there() {
    let pool = Rig::flyer().fill([5, 64, -9], [20, 80, 9], "lava");
    for lua in
        ["pet:steer_to(at(9, 70, 3), 4)", "c.actuator:steer_flight(2, -0.1, 0.1)", "c.actuator:move_to(at(9, 66, 0))"]
    {
        let in_lava = |at: &DVec3| (4.83..21.17).contains(&at.x) && at.y < 81.0 && at.z.abs() < 9.0;
        assert_eq!(pool.path(60, lua).into_iter().find(in_lava), None, "{lua}");
    }
}

#[test]
fn a_flyer_leaves_a_dead_end_and_climbs_a_wall() {
    let steer = "pet:steer_to(at(12.5, 65, 0.5), 0.25)";
    let pocket =
        Rig::flyer().at(0.5, 65.0, 0.5).fill([-8, 64, -5], [3, 70, 5], "stone").fill([-8, 64, -4], [2, 69, 4], "air");
    let wall = Rig::flyer().at(0.5, 65.0, 0.5).fill([6, 64, -80], [6, 80, 80], "stone");
    for rig in [pocket, wall] {
        crate::rig::assert_near(rig.end(220, steer), [12.5, 65.0, 0.5], 0.1);
    }
}

#[test]
fn a_pet_walks_out_of_a_door_that_is_shut_on_it() {
    for rig in both("fox") {
        let rig = hall(rig, &[["oak_door[facing=east]", "oak_door[facing=east,half=upper]"]]).at(6.2, 64.0, 0.5);
        assert!(crosses(&rig));
    }
}
