//! The bundled modules and species as a set.

use std::fs;
use std::path::{Path, PathBuf};

use petmind_sim::Simulation;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The stem and text of each file in a folder.
fn files(folder: &str) -> Vec<(String, String)> {
    let read = |path: PathBuf| {
        let stem = path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap().to_owned();
        (stem, fs::read_to_string(path).unwrap())
    };
    fs::read_dir(root().join(folder)).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn every_module_has_a_scene_and_a_species_that_runs_it() {
    let (modules, species) = (files("pet_behaviors"), files("species"));
    assert_eq!(modules.len(), 27);
    for (name, _) in modules {
        assert!(root().join(format!("tests/scenes/modules/{name}.yml")).exists(), "{name} has no scene");
        assert!(species.iter().any(|(_, text)| text.contains(&format!("- {name}"))), "no species runs {name}");
    }
}

#[test]
fn the_manual_has_each_setting_with_its_default() {
    let manual = fs::read_to_string(root().join("docs/modules.md")).unwrap();
    for (name, lua) in files("pet_behaviors") {
        let section = manual.split("### ").find(|section| section.starts_with(&format!("`{name}`"))).expect(&name);
        let rows = section.lines().take_while(|line| !line.starts_with("## ")).filter(|line| line.starts_with("| `"));
        let documented: Vec<_> = rows.map(|row| row.split('|').take(3).collect::<Vec<_>>().join("")).collect();
        let lines = lua.lines().skip_while(|line| *line != "    settings = {").skip(1);
        let declared: Vec<_> = lines
            .take_while(|line| *line != "    },")
            .map(|line| line.split("--").next().unwrap().to_owned())
            .collect();
        let bare = |text: &String| text.replace(|c: char| !c.is_alphanumeric() && !"._".contains(c), "");
        assert_eq!(declared.iter().map(bare).collect::<Vec<_>>(), documented.iter().map(bare).collect::<Vec<_>>());
    }
}

#[test]
fn a_renamed_copy_of_each_module_runs_beside_the_original() {
    for (name, lua) in files("pet_behaviors") {
        let copy = lua.replace(&format!("fmm:pet/{name}"), &format!("fmm:pet/my_{name}"));
        let memories =
            lua.split("\n    memories").nth(1).unwrap_or_default().split(" = {\n        ai.").next().unwrap();
        let memories = memories.split([' ', ',']).filter(|word| word.starts_with(&format!("{name}_")));
        let copy = memories.fold(copy, |copy, memory| copy.replace(memory, &format!("my_{memory}")));
        let (path, species) = (format!("pet_behaviors/my_{name}.lua"), format!("behaviors: [{name}, my_{name}]"));
        let scene = "pets: [{ name: jo, species: twin, at: [0.5, 65, 0.5] }]";
        let mut simulation = Simulation::new(scene, &[(&path, &copy), ("species/twin.pet.yml", &species)]);
        assert_eq!(simulation.run(40).trace().warnings(), [""; 0], "{name}");
    }
}

/// No module fails on any locomotion, at night in the rain or by day, with every numeric setting at its default, at
/// zero or below zero.
#[test]
fn no_module_fails_on_any_locomotion_or_odd_settings() {
    let scene = "
ticks: 160
world: { blocks: [{ from: [2, 61, 2], to: [6, 63, 6], block: water }, { at: [-2, 64, 0], block: campfire }] }
players: [{ name: Alex, at: [0.5, 64, 0.5] }]
pets:
  - { name: wild, species: all, at: [3.5, 63, 3.5] }
  - { name: own, species: all, owner: Alex, at: [1.5, 64, 0.5] }
  - { name: parked, species: all, owner: Alex, at: [1.5, 64, 0.5], staying: true }
events:
  - { tick: 30, rain: true }
  - { tick: 60, time: 18000 }
  - { tick: 90, player: Alex, teleport: [10.5, 64, 0.5] }
  - { tick: 130, player: Alex, health: 0 }
";
    for (name, lua) in files("pet_behaviors") {
        let settings = lua.lines().skip_while(|line| *line != "    settings = {").take_while(|line| *line != "    },");
        let numeric = settings.filter_map(|line| line.trim().split_once(" = "));
        let numeric: Vec<_> = numeric.filter(|(_, value)| value.starts_with(|c: char| c.is_ascii_digit())).collect();
        let all = |value: &str| numeric.iter().map(|(key, _)| format!("{key}: {value}")).collect::<Vec<_>>().join(", ");
        let usual = ["FLYING", "GROUNDED", "AQUATIC", "AMPHIBIOUS", "STATIONARY"].map(|it| (it, String::new()));
        for (locomotion, settings) in usual.into_iter().chain([("FLYING", all("0")), ("GROUNDED", all("-3"))]) {
            let species = format!("{{ locomotion: {locomotion}, behaviors: [{{ {name}: {{ {settings} }} }}] }}");
            let trace = petmind_sim::play(scene, &[("species/all.pet.yml", &species)]);
            assert_eq!(trace.warnings(), [""; 0], "{species}");
        }
    }
}
