//! Regions that change, and what scenes cannot say of them.

use petmind_engine::content::Source;
use petmind_engine::world::RegionFlag;
use petmind_sim::{Scene, Simulation};

use crate::keep::*;

const JO: &str = "pets: [{ name: jo, species: pup, owner: Sam, at: [6.5, 64, 4.5] }]";

/// The region holds Sam and the pup, and not Alex.
fn in_region(flag: &str, pets: &str) -> Simulation {
    start(&format!("world: {{ regions: [{{ from: [3, 0, 3], to: [9, 255, 9], deny: [{flag}] }}] }}\n{pets}"))
}

fn set_denied(sim: &mut Simulation, flags: &[RegionFlag]) {
    sim.world.regions.list[0].deny = flags.to_vec();
}

#[test]
fn a_flag_that_changes_is_obeyed_by_those_who_stand_still() {
    let mut sim = in_region("petmind-ride", JO);
    assert_eq!(sim.run(30).bodies(), ["jo"]);
    set_denied(&mut sim, &[RegionFlag::Pets]);
    assert_eq!(sim.run(20).bodies(), [""; 0]);
    assert!(sim.owned("Sam")[0].out);
    set_denied(&mut sim, &[]);
    assert_eq!(sim.run(40).bodies(), ["jo"]);
}

#[test]
fn a_staying_pet_goes_by_its_spot_and_can_be_called_from_there() {
    let mut sim =
        in_region("petmind-pets", "pets: [{ name: jo, species: pup, owner: Alex, at: [6.5, 64, 4.5], staying: true }]");
    assert_eq!(sim.run(60).bodies(), [""; 0]);
    assert_eq!(sim.trace().chat("Alex"), ["Pup cannot be where it was told to stay. Call it in /fmm pets."]);
    sim.act("{ player: Alex, command: /pets }");
    let lore: Vec<_> = sim.menu("Alex").items[0].lore.iter().map(ToString::to_string).collect();
    assert_says(&lore, "Its spot is in an area that allows no pets");
    assert_eq!(sim.act("{ player: Alex, menu_click: 0 }").run(1).bodies(), ["jo"]);
}

#[test]
fn no_way_of_getting_a_body_passes_the_flag() {
    let mut sim = in_region("petmind-pets", JO);
    let spawned = |sim: &Simulation| sim.world.known_pets().count() + sim.bodies().len();
    let before = spawned(&sim);
    for event in [
        "{ command: /fmm reload }",
        "{ restart: true }",
        "{ player: Sam, online: false }",
        "{ player: Sam, online: true }",
        "{ command: /fmm givepet Sam pup }",
        "{ player: Sam, command: /pets }",
        "{ player: Sam, menu_click: 0 }",
        "{ player: Sam, menu_click: 0 }",
    ] {
        sim.cue(event);
        (0..45).for_each(|_| assert_eq!(spawned(sim.run(1)), before, "after {event}"));
    }
    assert_eq!(sim.heard("Sam"), "Pup will appear when pets are allowed where you are.");
    assert_eq!(sim.act("{ player: Sam, teleport: [-5.5, 64, 0.5] }").run(40).bodies().len(), 2);
}

#[test]
fn a_crowd_that_waits_in_a_region_holds_up_nobody_elses_pet() {
    let mut sim = in_region("petmind-pets", &JO.replace("owner", "count: 400, spacing: 0, owner"));
    assert_eq!(sim.run(5).give("Alex", 1).run(1).bodies(), ["pup-1"]);
}

#[test]
fn no_wild_pet_appears_where_pets_are_denied() {
    for (flag, appear) in [("petmind-pets", 0), ("mob-spawning", 0), ("petmind-harm", 1)] {
        let mut sim =
            start(&format!("world: {{ regions: [{{ from: [-9, 0, -9], to: [9, 99, 9], deny: [{flag}] }}] }}"));
        sim.command("Alex", "/fmm petadmin spawn pup");
        assert_eq!(sim.run(40).bodies().len(), appear, "{flag}");
    }
}

#[test]
fn nothing_is_asked_without_regions_and_little_with_them() {
    let mut without = start(JO);
    assert_eq!(without.act("{ player: Sam, walk_to: [30, 64, 4.5] }").run(100).world.regions.questions, 0);
    let mut with = in_region("petmind-ride", JO);
    let before = with.world.regions.questions;
    assert_eq!(with.act("{ player: Alex, walk_to: [30, 64, 0.5] }").run(99).world.regions.questions - before, 5);
}

#[test]
fn a_wrong_region_is_refused_with_its_line() {
    for (keys, says) in [
        ("deny: [petmind-pet]", "petmind-pets"),
        ("deny: []", "has no flag"),
        ("deny: [petmind-ride], allow: [petmind-ride]", "keep one"),
        ("deny: [petmind-ride], except: [Kim]", "no player called `Kim`"),
        ("flags: []", "unknown key 'flags'"),
    ] {
        let text = format!("world:\n  regions:\n    - {{ from: [0, 0, 0], to: [1, 1, 1], {keys} }}\n");
        let problem = Scene::parse(Source::new("scene.yml", &text)).unwrap_err().to_string();
        assert!(problem.contains("scene.yml:3") && problem.contains(says), "{problem}");
    }
}
