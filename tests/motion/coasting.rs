//! The setting `flyersCoast`: fewer velocities, on the same course.

use crate::rig::Rig;

const FLIGHTS: [&str; 5] = [
    "pet:steer_to(at(200, 70, 0.5), 0.3)",
    "pet:steer_to(at(-90, 90, 70), 0.04)",
    "pet:steer_to(at(20 * math.cos(c.tick / 100), 72, 20 * math.sin(c.tick / 100)), 0.35)",
    "c.actuator:move_to(at(0.5, 70, 200), 1)",
    "c.actuator:steer_flight(0.2, 0.02, 0)",
];

#[test]
fn a_flyer_keeps_its_course_on_half_of_the_velocities() {
    for body in ["allay", "bee", "cod"] {
        for flight in FLIGHTS {
            let rig = Rig::new(body, "flying").at(0.5, 70.0, 0.5);
            let (steered, coasted) = (rig.run(300, flight), rig.coasting().run(300, flight));
            let paths = steered.trace().path("jo").into_iter().zip(coasted.trace().path("jo"));
            let apart = paths.map(|(a, b)| a.distance(b)).fold(0.0, f64::max);
            assert!(apart < 0.06, "{body}, {flight}: {apart} blocks off course");
            let set = (steered.world.velocities_set, coasted.world.velocities_set);
            assert!(set.0 >= 299 && set.1 <= 155, "{body}, {flight}: {set:?}");
        }
    }
}

#[test]
fn a_coasting_flyer_arrives_and_then_costs_nothing() {
    let (rig, flight) = (Rig::flyer().coasting(), "pet:steer_to(at(8, 72, 3), 0.3)");
    assert!(rig.end(100, flight).distance([8.0, 72.0, 3.0].into()) <= 0.06);
    assert_eq!(rig.run(100, flight).world.velocities_set, rig.run(200, flight).world.velocities_set);
}

#[test]
fn a_coasting_flyer_stops_short_of_lava_at_any_speed() {
    let rig = Rig::flyer().coasting().fill([9, 64, -9], [9, 80, 9], "lava");
    for speed in [0.03, 0.1, 0.23, 0.4, 0.9] {
        let path = rig.path(330, &format!("c.actuator:steer_flight({speed}, 0, 0)"));
        let farthest = path.iter().map(|at| at.x).fold(0.0, f64::max);
        assert!((7.5..8.825).contains(&farthest), "at {speed}: {farthest}");
    }
}
