//! Reading scenes, refusing wrong ones, and keeping the schema and the manual in step with the reader.

use std::collections::BTreeSet;
use std::fs;

use petmind_engine::content::Source;
use petmind_sim::scene::{find_scenes, schema};
use petmind_sim::{Effect, Scene, Simulation};
use serde_json::Value;

const MANUAL: [&str; 2] = [include_str!("../../../../docs/simulator.md"), include_str!("../../../../docs/scenes.md")];

pub fn refusal(text: &str) -> String {
    match Scene::parse(Source::new("s.yml", text)).and_then(Simulation::start) {
        Ok(_) => panic!("this was accepted:\n{text}"),
        Err(problem) => problem.to_string(),
    }
}

#[test]
fn a_wrong_scene_is_refused_with_its_line_and_what_to_do() {
    let cast = "players: [{ name: Alex, at: [0, 64, 0] }]\nmobs: [{ name: zed, type: zombie, at: [0, 64, 0] }]\n";
    for (third_line, advice) in [
        ("tikcs: 5", "Did you mean 'ticks'?"),
        ("ticks: -1", "expected a whole number"),
        ("wild_spawns: maybe", "expected true or false"),
        ("pets: { name: jo }", "expected a list"),
        ("mobs: []", "given twice"),
        ("refuse: [spwan]", "Did you mean 'spawn'?"),
        ("config: { maxOwnedPet: 1 }", "Did you mean 'maxOwnedPets'?"),
        ("world: { blocks: [{ at: [0, 64], block: stone }] }", "three numbers"),
        ("world: { blocks: [{ at: [0, 1e99, 0], block: stone }] }", "30,000,000"),
        ("world: { blocks: [{ at: [0, 64, 0], block: campfir }] }", "did you mean `campfire`?"),
        ("world: { blocks: [{ at: [0, 64, 0], block: 'wheat[age=8]' }] }", "up to 7"),
        ("world: { blocks: [{ from: [0, 64, 0], block: stone }] }", "both `from` and `to`"),
        ("world: { blocks: [{ from: [0, 0, 0], to: [999, 99, 999], block: stone }] }", "at most 4,000,000"),
        ("pets: [{ name: jo, at: [0, 64, 0] }]", "'species' is missing"),
        ("pets: [{ name: jo, species: moon_jely, at: [0, 64, 0] }]", "Did you mean 'moon_jelly'?"),
        ("pets: [{ name: zed, species: moon_jelly, at: [0, 64, 0] }]", "a mob is called `zed` too"),
        ("pets: [{ name: jo, species: moon_jelly, owner: Alx, at: [0, 64, 0] }]", "did you mean `Alex`?"),
        ("pets: [{ name: jo, species: moon_jelly, world: mars, at: [0, 64, 0] }]", "no world called `mars`"),
        ("events: [{ tick: 0, rain: true }]", "1 or more"),
        ("events: [{ tick: 1, player: Alex }]", "does nothing"),
        ("events: [{ tick: 1, hurt: 2 }]", "say who"),
        ("events: [{ tick: 1, player: zed, hurt: 2 }]", "`zed` is a mob"),
        ("events: [{ tick: 1, mob: zed, online: false }]", "only a player"),
        ("events: [{ tick: 1, command: /time set day }]", "start it with /fmm"),
        ("events: [{ tick: 1, drop: cod }]", "needs `at`"),
        ("events: [{ tick: 1, files: { ../x.lua: '' } }]", "not a path inside the content folder"),
        ("expect: [{ player: Alex }]", "expects nothing"),
        ("expect: [{ player: Alex, near: zed, far: zed }]", "an entry each"),
        ("expect: [{ player: Alex, near: zed, beyond: 2 }]", "does not go with `near`"),
        ("expect: [{ runs: drift }]", "needs a `pet`"),
        ("expect: [{ effect: glwo, never: true }]", "Did you mean 'glow'?"),
        ("expect: [{ effect: damage, target: zde, never: true }]", "did you mean `zed`?"),
        ("expect: [{ print: hi, between: [9, 1] }]", "smaller number first"),
        ("expect: [{ print: hi, throughout: [1, 9] }]", "use `between`"),
    ] {
        let said = refusal(&format!("{cast}{third_line}\n"));
        assert!(said.starts_with("s.yml:3: ") && said.contains(advice), "{third_line}\n{said}");
    }
}

#[test]
fn keys_with_nothing_under_them_are_empty() {
    let text = "world:\n  blocks:\nplayers:\nmobs:\npets:\nevents:\nexpect:\nfiles:\nconfig:\nticks: 2\n";
    assert_eq!(Simulation::new(text, &[]).finish().warnings(), [""; 0]);
}

#[test]
fn a_scene_reads_the_same_however_its_editor_saved_it() {
    let text = "about: café\r\nworld: { rain: yes }\r\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = text.chars().map(|c| c as u8).collect();
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("ma scène.YML");
    let pasted = text.replacen(' ', "\u{a0}", 2).into_bytes();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, latin, pasted] {
        fs::write(&file, bytes).unwrap();
        let scene = Scene::read(&find_scenes(dir.path()).unwrap()[0]).unwrap();
        assert_eq!((scene.about.as_deref(), scene.world.unwrap().rain), (Some("café"), true));
    }
}

#[test]
fn a_species_whose_file_is_broken_costs_only_its_own_pets() {
    let pets = "pets: [{ name: a, species: bad, at: [0, 64, 0] }, { name: b, species: trail_fox, at: [0, 64, 0] }]";
    let simulation = Simulation::new(pets, &[("species/bad.pet.yml", "name: [")]);
    assert!(simulation.trace().warnings()[1].starts_with("scene.yml:1: a cannot be placed"));
    assert_eq!(simulation.world.pets().map(|(pet, _)| pet.name.as_str()).collect::<Vec<_>>(), ["b"]);
}

#[test]
fn events_apply_by_tick_whatever_their_order_in_the_file() {
    let mut simulation = Simulation::new(
        "players: [{ name: Alex, at: [0, 64, 0] }]
events:
  - { tick: 13, player: Alex, teleport: [5, 70, 5], world: world_nether }
  - { tick: 3, player: Alex, walk_to: [9, 64, 0] }",
        &[],
    );
    let alex = |simulation: &mut Simulation| simulation.world.creature("Alex").unwrap().location;
    assert!((alex(simulation.run(12)).at.x - 2.15).abs() < 1e-9);
    let arrived = alex(simulation.run(5));
    assert_eq!((Some(arrived.world), arrived.at.x), (simulation.world.world_id("world_nether"), 5.0));
}

#[test]
fn content_is_found_beside_a_scene_and_is_not_taken_for_scenes() {
    let dir = tempfile::tempdir().unwrap();
    let scenes = ["a.yml", "own.yml", "scenes/b.yml", "unrelated/c.yaml"];
    for file in scenes.iter().chain(&["species/x.pet.yml", "own/species/y.yml", "config.yml", ".git/z.yml"]) {
        fs::create_dir_all(dir.path().join(file).parent().unwrap()).unwrap();
        fs::write(dir.path().join(file), "ticks: 1").unwrap();
    }
    assert_eq!(find_scenes(dir.path()).unwrap(), scenes.map(|file| dir.path().join(file)));
    let content = scenes.map(|file| Scene::read(&dir.path().join(file)).unwrap().content);
    let expected = [Some(""), Some("own"), Some("scenes/.."), None];
    assert_eq!(content, expected.map(|part| part.map(|part| dir.path().join(part))));
}

/// Each kind of map in a scene: its name in the schema, and a scene with an unknown key in such a map.
const MAPS: [(&str, &str); 9] = [
    ("", "qqqqqqqq: 1"),
    ("WorldSpec", "world: { qqqqqqqq: 1 }"),
    ("Area", "world: { blocks: [{ qqqqqqqq: 1 }] }"),
    ("ModelSpec", "models: { a: { qqqqqqqq: 1 } }"),
    ("PlayerSpec", "players: [{ qqqqqqqq: 1 }]"),
    ("MobSpec", "mobs: [{ qqqqqqqq: 1 }]"),
    ("PetSpec", "pets: [{ qqqqqqqq: 1 }]"),
    ("Cue", "events: [{ qqqqqqqq: 1 }]"),
    ("Expectation", "expect: [{ qqqqqqqq: 1 }]"),
];

#[test]
fn the_reader_the_schema_and_the_manual_know_the_same_keys() {
    let schema: Value = serde_json::from_str(&schema()).unwrap();
    for (name, scene) in MAPS {
        let definition = if name.is_empty() { &schema } else { &schema["definitions"][name] };
        let described: BTreeSet<_> =
            definition["properties"].as_object().expect(name).keys().map(String::as_str).collect();
        let said = refusal(scene);
        let read: BTreeSet<_> = said.split_once("Use one of: ").unwrap().1.trim_end_matches('.').split(", ").collect();
        assert_eq!(described, read, "{name}");
        assert_eq!(definition["additionalProperties"], false, "{name}");
        for key in read.into_iter().chain(Effect::kinds()) {
            assert!(MANUAL.concat().contains(&format!("`{key}`")), "the manual lacks `{key}`");
        }
    }
}

#[test]
fn the_scenes_in_the_manual_pass() {
    let manual = MANUAL.concat();
    let scenes: Vec<_> = manual.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(!scenes.is_empty());
    scenes.into_iter().for_each(|scene| petmind_sim::check(scene, &[]));
}
