//! Night migrations.

use petmind_sim::Simulation;

use crate::keep::*;

const TERN: &str = "
name: Tern
tamingFood: [COD]
tameChance: 1
wildSpawn: { enabled: false }
migration: { model: tern_far, scale: 2, chancePerNight: 1, minFlockSize: 5, maxFlockSize: 5, durationSeconds: 20 }
";

fn sky(config: &str, scene: &str) -> Simulation {
    let scene = format!(
        "players: [{{ name: Alex, at: [0.5, 64, 0.5], op: true }}, {{ name: Sam, at: [9, 64, 0], online: false }}]
config: {{ disabledSpecies: [moon_jelly], wildPetCapPerPlayer: 0, {config} }}\n{scene}"
    );
    Simulation::new(&scene, &[("species/tern.pet.yml", TERN)])
}

fn terns(sim: &Simulation) -> usize {
    sim.world.known_pets().filter(|(_, pet)| pet.species == "tern").count()
}

#[test]
fn a_flock_passes_level_over_the_player_and_leaves_nothing_behind() {
    let mut sim = sky("", "");
    assert_eq!(sim.command("Alex", "/fmm petmigrate tern"), ["A flock of 5 Tern is on its way."]);
    assert_eq!((sim.puppet("tern-1").model.as_str(), sim.body("tern-1").scale), ("tern_far", 2.0));
    assert_eq!(sim.run(100).act("{ command: /fmm reload }").run(290).bodies().len(), 5);
    let path = sim.trace().path("tern-1");
    let overhead = sim.at("Alex").with_y(92.0);
    assert!(path.iter().all(|at| (at.y - 92.0).abs() < 1.5) && path.iter().any(|at| at.distance(overhead) < 2.0));
    assert!(path[0].distance(path[path.len() - 1]) > 55.0);
    assert_eq!((sim.run(30).bodies().len(), sim.engine.pets().count(), sim.store.rows().len()), (0, 0, 0));
}

#[test]
fn a_tamed_member_leaves_the_flock_and_is_kept() {
    let mut sim = sky("", "");
    sim.cue("{ player: Alex, command: /fmm petmigrate tern }").act("{ player: Alex, click: tern-2, holding: cod }");
    sim.run(430);
    assert_eq!((sim.bodies(), sim.owned("Alex").len()), (vec!["tern-2"], 1));
    assert_eq!((sim.puppet("tern-2").model.as_str(), sim.body("tern-2").scale), ("tern", 1.0));
}

#[test]
fn a_flock_starts_within_the_loaded_chunks_and_ends_at_their_edge() {
    let mut sim = sky("", "world: { view_distance: 1 }");
    assert_says(&sim.command("Alex", "/fmm petmigrate tern"), "A flock of 5");
    assert_eq!(sim.act("{ player: Alex, teleport: [900, 64, 0] }").engine.pets().count(), 0);
    assert_says(&sim.command("Alex", "/fmm petmigrate trail_fox"), "No such species migrates");
}

#[test]
fn a_player_gets_one_roll_a_night() {
    let mut sim = sky("wildWorlds: [world]", "world: { time: 14000 }");
    sim.run(100).act("{ player: Alex, online: false }").act("{ player: Alex, online: true }");
    assert_eq!(terns(sim.run(600)), 5);
    assert_eq!(terns(sim.cue("{ time: 6000 }").run(100)), 5);
    assert_eq!(terns(sim.cue("{ time: 14000 }").run(100)), 10);
}

#[test]
fn each_condition_can_forbid_a_flock() {
    let (wild, night) = ("wildWorlds: ['*']", "world: { time: 14000 }\n");
    let both = format!("{night}events: [{{ tick: 1, player: Sam, online: true }}]");
    for (config, scene, count) in [
        (wild, &*both, 10),
        ("wildWorlds: ['*'], migrations: { maxActiveFlocks: 1 }", &both, 5),
        ("", night, 0),
        ("wildWorlds: ['*'], migrations: { enabled: false }", night, 0),
        ("wildWorlds: ['*'], mode: COSMETIC", night, 0),
        (wild, "world: { time: 14000, environment: THE_END }", 0),
        (wild, "world: { time: 14000, blocks: [{ at: [0, 70, 0], block: stone }] }", 0),
        (wild, &format!("{night}events: [{{ tick: 1, player: Alex, vanished: true }}]"), 0),
    ] {
        assert_eq!(terns(sky(config, scene).run(200)), count, "{config} {scene}");
    }
}
