//! Every locomotion on every supported body.

use petmind_engine::content::Locomotion;
use petmind_engine::content::bodies::{self, SUPPORTED};

use crate::rig::Rig;

#[track_caller]
fn all_arrive(locomotion: Locomotion, course: impl Fn(Rig) -> Rig, to: [f64; 3]) {
    let steer = format!("pet:steer_to(at({}, {}, {}), 0.25)", to[0], to[1], to[2]);
    let suited = SUPPORTED.iter().filter(|body| body.suits(locomotion));
    let ends = suited.map(|body| (body.name, course(Rig::new(body.name, &format!("{locomotion:?}"))).end(220, &steer)));
    let lost: Vec<_> = ends.filter(|(_, end)| end.distance(to.into()) > 0.7).collect();
    assert_eq!(lost, []);
}

#[test]
fn every_body_flies() {
    all_arrive(Locomotion::Flying, |rig| rig, [12.5, 70.0, 6.5]);
}

#[test]
fn every_body_walks_round_a_wall_up_a_ledge_and_down_a_drop() {
    let course = |rig: Rig| rig.fill([3, 64, -3], [3, 67, 3], "stone").fill([7, 64, -30], [10, 64, 30], "stone");
    all_arrive(Locomotion::Grounded, course, [14.5, 64.0, 0.5]);
}

#[test]
fn every_body_swims_under_a_wall() {
    let course = |rig: Rig| rig.lake().fill([4, 60, -12], [4, 63, 12], "stone").at(0.5, 61.0, 0.5);
    all_arrive(Locomotion::Aquatic, course, [8.5, 61.0, 0.5]);
}

#[test]
fn every_body_crosses_a_river_as_a_walker_and_as_an_amphibian() {
    for locomotion in [Locomotion::Grounded, Locomotion::Amphibious] {
        all_arrive(locomotion, |rig| rig.fill([3, 59, -60], [7, 63, 60], "water"), [11.5, 64.0, 0.5]);
    }
}

#[test]
fn every_stationary_body_drops_to_the_ground_and_stays() {
    for body in SUPPORTED.iter().filter(|body| body.suits(Locomotion::Stationary)) {
        let end = Rig::new(body.name, "stationary").at(0.5, 67.0, 0.5).end(50, "pet:steer_to(at(9, 64, 0), 0.25)");
        assert_eq!(end.to_array(), [0.5, 64.0, 0.5], "{}", body.name);
    }
}

#[test]
fn the_manual_gives_every_supported_body_its_pace() {
    let manual = include_str!("../../docs/movement.md");
    for body in SUPPORTED {
        let name = format!("`{}`", body.name.to_uppercase());
        let row = manual.lines().find(|line| line.starts_with("| `") && line.contains(&name));
        let pace: f64 = row.and_then(|row| row.split('|').nth(2)?.trim().parse().ok()).expect(&name);
        let rig = Rig::new(body.name, "aquatic").lake().at(0.5, 59.0, 0.5);
        let moved = rig.end(1, "pet:steer_to(at(9.5, 59, 0.5), 0.25)").x - 0.5;
        assert!((moved - pace).abs() < 1e-3, "{name} moved {moved}");
    }
}

#[test]
fn other_bodies_and_fish_on_foot_get_a_caveat() {
    assert_eq!(bodies::caveat("wolf", Locomotion::Flying), None);
    for (body, word) in [("vex", "walls"), ("creeper", "not a supported"), ("cod", "hops")] {
        assert!(bodies::caveat(body, Locomotion::Grounded).is_some_and(|(text, _)| text.contains(word)), "{body}");
    }
}

#[test]
fn a_weightless_body_at_rest_jumps_flops_and_falls_like_any_other() {
    for body in ["allay", "pig"] {
        let walker = Rig::new(body, "grounded");
        assert!(walker.end(8, "if c.tick == 5 then c.actuator:jump() end").y > 65.0, "{body}");
        let undermined = walker.event("tick: 5, from: [0, 62, 0], to: [0, 63, 0], block: air");
        assert_eq!(undermined.end(40, "").y, 62.0, "{body}");
        let stranded = Rig::new(body, "aquatic").fill([3, 60, -3], [9, 63, 3], "water");
        assert!(stranded.end(100, "").y < 64.0, "{body}");
    }
}
