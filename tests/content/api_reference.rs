//! The manual and the editor's definitions have every member of the Lua API, and the manual's example works.

use std::collections::BTreeSet;

use petmind_engine::content::editor_files;
use petmind_engine::runtime::members;

const MANUAL: &str = include_str!("../../docs/lua-api.md");
const DECISIONS: &str = include_str!("../../docs/decisions.md");

/// Each class of the engine, its class in the definitions, and the heading that it has in the manual.
const CLASSES: [(&str, &str, Option<&str>); 16] = [
    ("ai", "Ai", None),
    ("ai.controls", "Controls", Some("## A module file")),
    ("em", "Em", Some("## `c`")),
    ("location", "Location", Some("## `c`")),
    ("c", "Context", Some("## `c`")),
    ("c.pet", "Pet", Some("## `c.pet`")),
    ("c.pet.species", "Species", Some("## `c.pet`")),
    ("c.memory", "Memory", Some("## `c.memory`")),
    ("c.perception", "Perception", Some("## `c.perception`")),
    ("c.actuator", "Actuator", Some("## `c.actuator`")),
    ("c.actions", "Actions", Some("## `c.actions`")),
    ("entity", "Entity", Some("## Entities")),
    ("e", "Event", Some("## Events")),
    ("s", "Script", None),
    ("recruit", "Recruit", None),
    ("recruit.memory", "Memory", Some("## `c.memory`")),
];

/// These only raise an error, so an editor should not offer them.
const WITHHELD: [&str; 6] = ["chat", "consume_held_item", "send_block_change", "sleep", "remove", "set_owner"];

fn class(name: &str) -> (&'static str, Option<&'static str>) {
    let (_, defined, heading) =
        CLASSES.iter().find(|(class, ..)| *class == name).unwrap_or_else(|| panic!("new class {name}"));
    (defined, *heading)
}

/// Whether a code span starts with the member's name, after any receiver.
fn mentions(text: &str, name: &str) -> bool {
    let prose: String = text.split("```").step_by(2).collect();
    prose
        .split('`')
        .skip(1)
        .step_by(2)
        .any(|code| code.split(['(', ' ']).next().unwrap().rsplit(['.', ':']).next() == Some(name))
}

#[test]
fn the_manual_has_every_member() {
    let is_documented = |&(of, name): &(&str, &str)| match class(of).1 {
        Some(heading) => {
            mentions(MANUAL.split(&format!("\n{heading}\n")).nth(1).unwrap().split("\n## ").next().unwrap(), name)
        }
        None if of == "ai" => [MANUAL, DECISIONS].iter().any(|page| page.contains(&format!("ai.{name}"))),
        None => mentions(DECISIONS, name),
    };
    let missing: Vec<_> = members().into_iter().filter(|member| !is_documented(member)).collect();
    assert_eq!(missing, []);
}

/// Every field and function in the definitions, as its class and name. Each must have a description.
fn defined() -> BTreeSet<(String, String)> {
    let mut members = BTreeSet::new();
    for file in editor_files().iter().filter(|file| file.path.ends_with(".lua")) {
        let (mut class, mut described) = ("", false);
        for line in file.text.lines() {
            if let Some(name) = line.strip_prefix("---@class petmind.") {
                class = name;
            } else if let Some(field) = line.strip_prefix("---@field ").filter(|field| !field.starts_with('[')) {
                assert!(field.ends_with('.'), "no description: {line}");
                members.insert((class.to_owned(), field.split([' ', '?']).next().unwrap().to_owned()));
            } else if let Some(function) = line.strip_prefix("function ") {
                assert!(described, "no description: {line}");
                let path = function.split('(').next().unwrap();
                let (table, name) = path.split_once(['.', ':']).unwrap_or(("Globals", path));
                members.insert((table[..1].to_uppercase() + &table[1..], name.to_owned()));
            }
            described = line.starts_with("---") && (described || !line.starts_with("---@"));
        }
    }
    // A table in a table is declared by assigning it.
    members.insert(("Ai".to_owned(), "controls".to_owned()));
    members
}

#[test]
fn the_definitions_have_every_member_and_no_other() {
    let offered = members().into_iter().filter(|&(of, name)| of != "entity" || !WITHHELD.contains(&name));
    let real: BTreeSet<_> = offered.map(|(of, name)| (class(of).0.to_owned(), name.to_owned())).collect();
    let mut defined = defined();
    defined.retain(|(of, _)| CLASSES.iter().any(|(_, class, _)| class == of));
    assert_eq!(real.symmetric_difference(&defined).collect::<Vec<_>>(), Vec::<&(String, String)>::new());
}

#[test]
fn the_definitions_have_the_fields_that_declarations_take() {
    let defined = defined();
    for (class, fields) in [
        ("ModuleSpec", "zzzzzz = 1"),
        ("BehaviorSpec", "behaviors = { ai.behavior { id = 'b', tick = print, zzzzzz = 1 } }"),
        ("SensorSpec", "sensors = { ai.sensor { id = 's', sense = print, zzzzzz = 1 } }"),
        ("MemorySpec", "memories = { m = { type = 'number', zzzzzz = 1 } }"),
    ] {
        let warning = crate::site::Site::new().module("m", fields).load().warnings().remove(0);
        let taken: BTreeSet<_> = warning.split_once("one of: ").unwrap().1.trim_end_matches('.').split(", ").collect();
        assert_eq!(
            defined.iter().filter(|(of, _)| of == class).map(|(_, name)| name.as_str()).collect::<BTreeSet<_>>(),
            taken
        );
    }
}

#[test]
fn the_manuals_example_greets_a_player_once() {
    let example = MANUAL.split("```lua\n").nth(1).unwrap().split("```").next().unwrap();
    let scene = "
        ticks: 300
        players: [{ name: Alex, at: [0.5, 64, 0.5] }]
        pets: [{ name: jo, species: cat, at: [5.5, 64, 0.5] }]";
    let files = [
        ("pet_behaviors/greet.lua", example),
        (crate::site::CAT, "body: WOLF\nlocomotion: GROUNDED\nbehaviors: [greet]"),
    ];
    let mut simulation = petmind_sim::Simulation::new(scene, &files);
    let trace = simulation.finish();
    assert!(trace.warnings().is_empty());
    assert_eq!(trace.effects("animation").len(), 1);
    assert!(simulation.world.creature("jo").unwrap().location.at.x <= 2.5);
}
