//! The examples in the guide to deciding do what it says.

use crate::rig::{Rig, effects, rig};

/// A pet that runs the guide's module of this name.
fn example(name: &str) -> Rig {
    let blocks =
        include_str!("../../docs/decisions.md").split("```lua\n").skip(1).filter_map(|rest| rest.split("```").next());
    let module = blocks.into_iter().find(|block| block.contains(&format!("id = 'fmm:pet/{name}', revision")));
    rig().ticks(200).source(name, module.expect("the guide has this example"))
}

#[test]
fn the_tree_flees_a_monster_and_otherwise_rests() {
    let events = "[{ tick: 50, spawn: { name: zed, type: zombie, at: [3.5, 64, 6.5] } }]";
    let path = example("timid").with("events", events).clean().path("jo");
    assert_eq!(path[0], path[48]);
    assert!(path[199].distance([3.5, 64.0, 6.5].into()) > 6.0, "{}", path[199]);
}

#[test]
fn the_machine_blinks() {
    let trace = example("blink").ticks(100).clean();
    assert_eq!(trace.effects("glow").iter().map(|(tick, _)| *tick).collect::<Vec<_>>(), [41, 51, 91]);
}

#[test]
fn the_script_comes_over_asks_and_acts_on_the_answer() {
    let events = "[{ tick: 5, player: Alex, sneaking: true }, { tick: 10, player: Alex, sneaking: false }, { tick: 150, player: Alex, command: /fmm answer 1 }]";
    let trace = example("offer").with("events", events).clean();
    assert_eq!(trace.chat("Alex")[0], "critter: Shall I light the way?");
    assert_eq!(effects(&trace, "potion"), ["Alex night_vision 0.00"]);
}

#[test]
fn the_utility_node_fetches_the_nearest_item_first() {
    let events = "[{ tick: 1, drop: cod, at: [11.5, 64, 4.5] }, { tick: 1, drop: apple, at: [3.5, 64, 8.5] }]";
    let path = example("curious").with("events", events).clean().path("jo");
    assert!(path[199].distance([3.5, 64.0, 8.5].into()) < 1.0, "{}", path[199]);
}
