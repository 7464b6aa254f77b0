//! Tree files at work.

use petmind_sim::{Simulation, check};

const TREE: &str = "pet_behaviors/t.tree.yml";
const SPECIES: (&str, &str) = ("species/cat.pet.yml", "body: WOLF\nlocomotion: GROUNDED\nbehaviors: [t]");
const COUNT: (&str, &str) = (
    "pet_nodes/count.lua",
    "return ai.node_type { kind = 'action', variables = { from = 0, word = '', list = {} },
        enter = function(c, v) v.list[#v.list + 1] = 1 end,
        tick = function(c, v) v.from = v.from + 1 print(v.word .. v.from .. '/' .. #v.list) end }",
);
const CAT: &str = "pets: [{ name: jo, species: cat, at: [0.5, 64, 0.5] }]";

fn printed(simulation: &mut Simulation) -> Vec<String> {
    crate::coverage::finish(simulation);
    let trace = simulation.trace();
    assert!(trace.warnings().is_empty(), "{:?}", trace.warnings());
    let text = |entry: &petmind_sim::Entry| match &entry.event {
        petmind_sim::Happening::Print { text } => Some(text.clone()),
        _ => None,
    };
    trace.iter().filter_map(text).collect()
}

#[test]
fn each_node_on_each_pet_has_its_own_variables_with_its_species_settings() {
    let tree = "settings: {start: 10, times: 1}\nroot: 1\nnodes:
        1: {type: mem_sequence, children: [2, 3, 5]}
        2: {type: count, with: {word: $$a}}
        3: {type: repeat_times, with: {times: $times}, children: [4]}
        4: {type: count, with: {from: $start}}
        5: {type: wait, with: {ms: 9000}}
        6: {type: count, with: {word: loose}}";
    let scene = "ticks: 9\npets: [{ name: jo, species: cat, count: 2, at: [0, 64, 0] }, { name: bo, species: big, at: [0, 64, 9] }]";
    let big = ("species/big.pet.yml", "behaviors: [t: {start: 50, times: 2}]");
    let mut lines = printed(&mut Simulation::new(scene, &[(TREE, tree), COUNT, SPECIES, big]));
    lines.sort();
    assert_eq!(lines, ["$a1/1", "$a1/1", "$a1/1", "11/1", "11/1", "51/1", "52/2"]);
}

#[test]
fn a_tree_file_leaves_the_trace_of_the_same_tree_in_lua() {
    let tree = "priority: 3\ntick_interval: 2\nroot: 1\nnodes:
        1: {type: mem_priority, name: top, children: [2, 4, 6]}
        2: {type: max_time, with: {ms: 300}, children: [3]}
        3: {type: wait, with: {ticks: 50}}
        4: {type: until_failure, children: [5]}
        5: {type: is_night}
        6: {type: parallel, with: {succeed: any}, children: [7, 9]}
        7: {type: until_success, children: [8]}
        8: {type: is_night}
        9: {type: invert, children: [10]}
        10: {type: is_night, name: dark}";
    let lua =
        "local function night(name) return ai.condition { name = name, check = function(c) return c.pet.night end } end
        return ai.module { id = 'fmm:pet/t', revision = 1, behaviors = { ai.behavior {
            id = 'fmm:pet/t', priority = 3, tick_interval = 2, run = ai.mem_priority { name = 'top',
                ai.max_time({ ms = 300 }, ai.wait(50)), ai.until_failure(night 'is_night'),
                ai.parallel { succeed = 'any', ai.until_success(night 'is_night'), ai.invert(night 'dark') } } } } }";
    let play = |file| petmind_sim::play(&format!("ticks: 40\n{CAT}"), &[file, SPECIES]).0;
    let trace = play((TREE, tree));
    assert!(trace.len() > 30);
    assert_eq!(trace, play(("pet_behaviors/t.lua", lua)));
}

#[test]
fn a_failure_names_the_node_and_the_line_of_its_type() {
    let tree =
        "root: 1\nnodes:\n 1: {type: sequence, children: [2, 3]}\n 2: {type: is_wild}\n 3: {type: odd, name: oops}";
    for (body, place) in [
        ("error('no')", "pet_nodes/odd.lua:2: no"),
        ("c.pet:stop()", "pet_nodes/odd.lua:2: "),
        ("while true do end", "pet_nodes/odd.lua:2: "),
        ("return 7", "pet_behaviors/t.tree.yml:5: "),
    ] {
        let odd = format!("return ai.node_type {{ kind = 'action',\n tick = function(c) {body} end }}");
        let scene = format!("ticks: 2\n{CAT}\nexpect: [{{ failure: sequence/oops.tick }}, {{ failure: '{place}' }}]");
        check(&scene, &[(TREE, tree), SPECIES, ("pet_nodes/odd.lua", &odd)]);
    }
}

#[test]
fn a_reload_takes_up_an_edited_tree_and_an_edited_type() {
    let tree = |word: &str| format!("root: 1\nnodes: {{1: {{type: count, with: {{word: {word}}}}}}}");
    let mut simulation = Simulation::new(&format!("ticks: 60\n{CAT}"), &[(TREE, &tree("old")), COUNT, SPECIES]);
    simulation.run(5).write(TREE, Some(&tree("new"))).unwrap();
    simulation.write(COUNT.0, Some(&COUNT.1.replace("'/'", "'|'"))).unwrap();
    simulation.command("console", "/fmm reload");
    let lines = printed(&mut simulation);
    assert!(lines[0] == "old1/1" && lines.iter().any(|line| line == "new1|1"), "{lines:?}");
}

#[test]
fn a_tree_that_runs_only_when_needed_starts_just_when_an_action_would_be_reached() {
    let mut random = fastrand::Rng::with_seed(7);
    fn grow(random: &mut fastrand::Rng, nodes: &mut Vec<String>, depth: u32) -> usize {
        let (kind, count) = match random.u32(if depth == 0 { 4..7 } else { 0..7 }) {
            0 => ("sequence", 3),
            1 => ("mem_priority", 2),
            2 => ("mem_sequence", 2),
            3 => ("invert", 1),
            4 => ("is_wild", 0),
            5 => ("is_night", 0),
            _ => ("count", 0),
        };
        let children: Vec<_> = (0..count).map(|_| grow(random, nodes, depth - 1)).collect();
        nodes.push(format!("{}: {{type: {kind}, children: {children:?}}}", nodes.len()));
        nodes.len() - 1
    }
    // The gate may open for nothing, but must never keep an action from running.
    let mut acted = 0;
    for _ in 0..40 {
        let mut nodes = Vec::new();
        let root = grow(&mut random, &mut nodes, 3);
        let [always, needed] = [false, true].map(|only| {
            let tree = format!("only_when_needed: {only}\nroot: {root}\nnodes: {{ {} }}", nodes.join(", "));
            printed(&mut Simulation::new(&format!("ticks: 2\n{CAT}"), &[(TREE, &tree), COUNT, SPECIES]))
        });
        assert_eq!(always, needed, "{nodes:#?}");
        acted += usize::from(!always.is_empty());
    }
    assert!((5..35).contains(&acted), "{acted}");
}

#[test]
fn each_bundled_condition_turns_true_with_its_cause() {
    for (node, cause) in [
        ("owner_near", "player: Alex, teleport: [3, 64, 0]"),
        ("near_home", "player: Alex, teleport: [3, 64, 0]"),
        ("player_near", "player: Bea, teleport: [3, 64, 0]"),
        ("owner_sneaking", "player: Alex, sneaking: true"),
        ("mob_near", "mob: Zed, teleport: [3, 64, 0]"),
        ("item_near, with: {items: [BONE]}", "drop: bone, at: [3, 64, 0]"),
        ("is_night", "time: 18000"),
        ("is_raining", "rain: true"),
        ("health_below", "pet: jo, health: 1"),
        ("was_hurt", "pet: jo, hurt: 1, by: Zed"),
        ("owner_was_hurt", "player: Alex, hurt: 1, by: Zed"),
        ("owner_attacked", "mob: Zed, hurt: 1, by: Alex"),
        ("owner_threw", "player: Alex, throw: bone, to: [9, 64, 0]"),
        ("was_clicked", "player: Bea, click: jo"),
    ] {
        let scene = format!(
            "ticks: 40
players: [{{ name: Alex, at: [12, 64, 0] }}, {{ name: Bea, at: [-12, 64, 0] }}]
mobs: [{{ name: Zed, type: zombie, at: [0, 64, 14] }}]
pets: [{{ name: jo, species: cat, owner: Alex, at: [0.5, 64, 0.5] }}]
events: [{{ tick: 20, {cause} }}]
expect: [{{ pet: jo, never_runs: t, between: [1, 19] }}, {{ pet: jo, node: it, status: success, between: [20, 40] }}]"
        );
        check(
            &scene,
            &[(TREE, &format!("only_when_needed: true\nroot: 1\nnodes: {{1: {{name: it, type: {node}}}}}")), SPECIES],
        );
    }
}

#[test]
fn each_bundled_action_does_its_job() {
    let go = "{type: go_to, with: {x: -6}}";
    for (steps, claim) in [
        (vec![go], "pet: jo, near: [-5.5, 64, 0.5], within: 1.6"),
        (vec!["{type: go_to, with: {x: 0, y: 64, z: 9, from_home: false}}"], "pet: jo, near: [0, 64, 9], within: 1.6"),
        (vec![go, "{type: go_home, name: back}"], "pet: jo, node: back, status: success"),
        (vec!["{type: player_near}", "{type: chase}"], "pet: jo, near: Alex, within: 2.1"),
        (vec!["{type: patrol}"], "pet: jo, near: [6.5, 64, 0.5], within: 1.6, between: [60, 300]"),
        (vec!["{type: roam}"], "pet: jo, travels: [0.5, 9]"),
        (vec!["{type: say, with: {text: Woof}}"], "chat: Woof"),
        (vec!["{type: animate}"], "pet: jo, effect: animation, name: interact"),
        (vec!["{type: remember}", "{type: remembers}", "{type: forget, name: gone}"], "pet: jo, node: gone"),
        (vec!["{type: remember}", "{type: forget}"], "pet: jo, memory: alert, never: true"),
        (vec!["{type: chance, with: {percent: 100}}", "{type: say}"], "chat: Hello"),
        (vec!["{type: chance, with: {percent: 0}}", "{type: say}"], "chat: Hello, never: true"),
    ] {
        let nodes: String = steps.iter().zip(2..).map(|(step, id)| format!("{id}: {step}, ")).collect();
        let children: Vec<_> = (2..steps.len() + 2).chain([9]).collect();
        let rest = "9: {type: wait, with: {ticks: 999}}";
        let tree = format!("root: 1\nnodes: {{1: {{type: mem_sequence, children: {children:?}}}, {nodes}{rest}}}");
        let scene =
            format!("ticks: 300\nplayers: [{{ name: Alex, at: [0.5, 64, 7.5] }}]\n{CAT}\nexpect: [{{ {claim} }}]");
        check(&scene, &[(TREE, &tree), SPECIES]);
    }
}
