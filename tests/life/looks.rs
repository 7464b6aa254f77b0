//! What a pet file says of a pet's looks and sounds: hidden bones, its icon, footsteps and swimming.

use petmind_sim::Simulation;

use crate::keep::*;
use crate::stable::{GO, mounted};

pub const WALK: &str = "return ai.module { id = 'fmm:pet/walk', revision = 1, behaviors = { ai.behavior {
    id = 'fmm:pet/walk', priority = 10, controls = { ai.controls.move, ai.controls.look },
    tick = function(c) c.pet:steer_to({ x = 20.5, y = 64, z = 0.5 }, 0.1) end,
} } }";
const CANAL: &str = "world: { blocks: [{ from: [-4, 64, -4], to: [30, 67, 4], block: water }] }
animations: [swim, idle.swim]";

/// A wild pup that heads for a point 20 blocks away.
fn walker(scene: &str, lines: &str) -> Simulation {
    let scene = format!("pets: [{{ name: jo, species: pup, at: [0.5, 64, 0.5] }}]\n{scene}");
    let pup = pup_with(&format!("behaviors: [walk]\n{lines}"));
    let mut sim = Simulation::new(&scene, &[(PUP_FILE, &pup), ("pet_behaviors/walk.lua", WALK)]);
    assert_eq!(sim.run(1).trace().warnings(), [""; 0]);
    sim
}

fn names<'a>(sim: &'a Simulation, kind: &str) -> Vec<&'a str> {
    sim.trace().effects(kind).into_iter().filter_map(|(_, effect)| effect.name.as_deref()).collect()
}

#[test]
fn each_body_has_its_bones_hidden_and_a_missing_one_is_mentioned_once() {
    let mut sim = start_with("models: { '*': { bones: [fish, hat] } }", &pup_with("hiddenBones: [fish, tail]"));
    assert_eq!(names(sim.give("Sam", 2).run(20), "hide_bone"), ["fish", "fish"]);
    assert_eq!(sim.trace().console().iter().filter(|line| line.contains("'tail' in the hiddenBones")).count(), 1);
}

#[test]
fn only_the_icons_of_a_species_with_an_item_model_wear_it() {
    let mut sim = start_with("", &pup_with("iconItemModel: pack:pup"));
    sim.act("{ command: /fmm givepet Sam trail_fox }").give("Sam", 1).act("{ player: Sam, command: /fmm pets }");
    assert_eq!(sim.body("Sam").menu_models, [None, Some("pack:pup".to_owned()), None]);
}

#[test]
fn a_walker_makes_the_blocks_step_sound_every_1_67_blocks() {
    let path = "world: { blocks: [{ from: [10, 63, -2], to: [30, 63, 2], block: sand }] }";
    let mut sim = walker(path, "footsteps: true");
    // Of the 11 steps in 20 blocks, the sixth is at x = 10.5.
    assert_eq!(names(sim.run(400), "sound"), [vec!["block.grass.step"; 5], vec!["block.sand.step"; 6]].concat());
    assert_eq!(sim.trace().effects("sound")[0].1.amount, Some(f64::from(0.15f32)));
    assert_eq!(names(walker(path, "").run(400), "sound"), [""; 0]);
}

#[test]
fn an_amphibian_swims_faster_by_its_factor_and_loops_its_animations_in_water() {
    let pace = |lines: &str| {
        let mut sim = walker(CANAL, &format!("locomotion: AMPHIBIOUS\n{lines}"));
        let from = sim.run(20).at("jo");
        (sim.run(40).at("jo").distance(from), sim)
    };
    let ((usual, mut plain), (faster, mut swimmer)) = (pace(""), pace("swimming: {}\nfootsteps: true"));
    assert!(usual > 2.0 && (faster / usual - 1.5).abs() < 0.05, "{faster} for {usual}");
    assert!(names(swimmer.run(300), "animation").ends_with(&["swim", "idle.swim"]));
    assert_eq!((names(plain.run(300), "animation"), names(&swimmer, "sound")), (vec![], vec![]));
}

#[test]
fn a_ride_with_its_own_step_sounds_has_no_footsteps_besides() {
    for (riding, sound) in
        [("{}", "block.grass.step"), ("{ stepSounds: { grass_block: block.wool.step } }", "block.wool.step")]
    {
        let mut sim = mounted("", &format!("footsteps: true\nriding: {riding}"));
        let steps: Vec<_> = names(sim.act(GO).run(40), "sound").into_iter().filter(|it| it.ends_with("step")).collect();
        assert!(steps.len() > 3 && steps.iter().all(|step| *step == sound), "{steps:?}");
    }
}
