//! Tree files and node types at load: what is wrong, and where.

use std::collections::BTreeSet;

use petmind_engine::content::{Bundle, Folder, editor_files};
use petmind_engine::runtime::node_types;

use crate::site::{Loaded, Site};

const TREE: &str = "pet_behaviors/t.tree.yml";
const BARK: &str = "return ai.node_type {\n kind = 'action',\n variables = { times = 1 },\n tick = print,\n}";

/// Loads a tree whose nodes start on line 3.
fn load(nodes: &str) -> Loaded {
    Site::new().file("pet_nodes/bark.lua", BARK).file(TREE, format!("root: 1\nnodes:\n{nodes}")).load()
}

#[test]
fn each_fault_of_a_tree_stops_it_and_names_its_line() {
    for (nodes, line, words) in [
        (" 1: {type: sequence, children: [2]}\n 2: {type: invert, children: [1]}", 4, "cycle"),
        (" 1: {type: bark}\n 2: {type: invert, children: [3]}\n 3: {type: invert, children: [2]}", 5, "cycle"),
        (
            " 1: {type: sequence, children: [2, 3]}\n 2: {type: invert, children: [3]}\n 3: {type: bark}",
            4,
            "second parent",
        ),
        (" 1: {type: bark}\n 2: {type: invert, children: [1]}", 4, "child of the root already"),
        (" 1: {type: bark, children: [2]}\n 2: {type: bark}", 3, "cannot have children"),
        (" 1: {type: invert, children: [2, 3]}\n 2: {type: bark}\n 3: {type: bark}", 3, "only one child"),
        (" 1: {type: sequence, children: [2]}\n 2: {type: priority}", 4, "has no children"),
        (" 1: {type: sequence, children: [9]}", 3, "there is no node 9"),
        (" 1: {type: bark}\n 2: {type: brak}", 4, "Did you mean 'bark'?"),
        (" 1: {type: bark, with: {time: 2}}", 3, "Did you mean 'times'?"),
        (" 1:\n  type: bark\n  with:\n   times: often", 6, "must be a number"),
        (" 1: {type: bark, with: {times: $n}}", 3, "no setting 'n'"),
        (" 1: {type: bark, with: {times: $n}}\nsettings: {n: two}", 3, "the setting 'n' is text"),
        (" 1: {type: wait}", 3, "'ticks' and 'ms'"),
        (" 1: {type: wait, with: {ms: -1}}", 3, "at least 0"),
        (" 1: {type: wait, with: {ms: $n}}\nsettings: {n: -1}", 3, "argument 1"),
        (" 1: {type: repeat_times, with: {times: 0}, children: [2]}\n 2: {type: bark}", 3, "at least 1"),
        (" 1: {name: x}", 3, "'type' is missing"),
        (" 1: {type: bark}\nmemories:\n seen: boolean\n count: nubmer", 6, "Did you mean 'number'?"),
        (" 1: {type: bark}\ncontrols: [mvoe]", 4, "Did you mean 'move'?"),
    ] {
        let loaded = load(nodes);
        loaded.warns(&[&[&format!("{TREE}:{line}: pet behavior skipped: "), words]]);
        assert!(!loaded.has_module("t"), "{nodes}");
    }
    Site::new().file(TREE, "nodes: {}").load().warns(&[&[TREE, ":1: ", "nothing is connected to the root"]]);
}

#[test]
fn loose_nodes_unknown_keys_and_an_editors_habits_do_not_stop_a_tree() {
    assert!(load(" 1: {type: bark}\n 2: {type: sequence}").clean().has_module("t"));
    assert!(load(" 1: {type: bark, nmae: x}").warns(&[&[TREE, ":3: ", "Did you mean 'name'?"]]).has_module("t"));
    let site = Site::new();
    site.file("pet_nodes/Mine/Bark.LUA", format!("\u{feff}#!lua\r\n{}", BARK.replace('\n', "\r\n")));
    site.file(
        "pet_behaviors/T.Tree.YML",
        "\u{feff}root: a\r\nnodes:\r\n  a: { type: bark, name: \"]]'\\n\\\\é\" }\r\n",
    );
    assert_eq!(site.pet("behaviors: [t]").load().clean().runs(0), ["t"]);
}

#[test]
fn a_tree_past_a_limit_is_refused_and_one_at_it_loads() {
    let chain = |depth: usize| {
        let links = (1..depth).map(|id| format!(" {id}: {{type: invert, children: [{}]}}\n", id + 1));
        load(&format!("{} {depth}: {{type: is_night}}\nonly_when_needed: true", links.collect::<String>()))
    };
    chain(32).clean();
    chain(33).warns(&[&[TREE, ":35: ", "limit of 32"]]);
    let wide = |count: usize| {
        let below = |id: usize| (5..=count).filter(|child| child % 4 + 1 == id).collect::<Vec<_>>();
        let branches = (1..=4).map(|id| {
            let children = [if id == 1 { vec![2, 3, 4] } else { Vec::new() }, below(id)].concat();
            format!(" {id}: {{type: priority, children: {children:?}}}\n")
        });
        load(&branches.chain((5..=count).map(|id| format!(" {id}: {{type: bark}}\n"))).collect::<String>())
    };
    wide(1000).clean();
    assert!(wide(1001).warnings().iter().any(|warning| warning.contains("limit of 1000 nodes")));
}

#[test]
fn a_broken_type_is_blamed_on_its_own_line_and_stops_only_the_trees_that_run_it() {
    for (text, line, words) in [
        ("return ai.node_type {\n kind = 'action'\n tick = print }", 3, "'}' expected"),
        ("return ai.node_type {\n kind = 'actoin' }", 2, "'action' or 'condition'"),
        ("\nreturn ai.node_type { kind = 'condition' }", 2, "'check' is missing"),
        ("return ai.node_type { kind = 'action', tick = print,\n variables = { f = print } }", 2, "variable 'f'"),
        ("return ai.node_type { kind = 'action', tick = print,\n on = { hrut = print } }", 2, "'hurt'"),
        ("\nlocal paths = require('paths')", 2, "there is no library 'paths'"),
        ("\nreturn 1", 2, "ai.node_type"),
    ] {
        let site = Site::new();
        site.file("pet_nodes/odd.lua", text).file(TREE, "root: 1\nnodes:\n 1: {type: odd}");
        let loaded = site.file("pet_behaviors/u.tree.yml", "root: 1\nnodes: {1: {type: drop}, 2: {type: odd}}").load();
        loaded.warns(&[&[&format!("pet_nodes/odd.lua:{line}: "), words], &[TREE, ":3: ", "pet_nodes/odd.lua"]]);
        assert!(loaded.has_module("u") && !loaded.has_module("t"));
    }
}

#[test]
fn likely_mistakes_are_placed_in_the_file_that_has_them() {
    let site = Site::new();
    site.file(
        "pet_nodes/odd.lua",
        "return ai.node_type { kind = 'condition',\ncheck = function(c) return c.pet.nigth end }",
    );
    let nodes = " 1: {type: sequence, children: [2, 3, 4]}\n 2: {type: odd}\n 3: {type: chase}\n 4: {type: play_sound, \
                 with: {sound: entity.wolf.grolw}}";
    let loaded = site.file(TREE, format!("root: 1\nnodes:\n{nodes}\ncontrols: [move]")).load();
    let places: Vec<_> = loaded.clean().0.mistakes().map(|note| (note.file.as_str(), note.line.unwrap())).collect();
    assert_eq!(places, [(TREE, 5), (TREE, 6), ("pet_nodes/odd.lua", 2)]);
}

#[test]
fn the_rules_for_modules_hold_for_trees() {
    let (site, tree) = (Site::new(), "root: 1\nnodes: {1: {type: remember}}\nsettings: {range: 8}");
    site.file(TREE, tree).file("pet_behaviors/u.tree.yml", tree).pet("behaviors: [t: {rnage: 1}, u]");
    site.load().warns(&[&["species/", "Did you mean 'range'?"], &["species/", "both declare the memory 'alert'"]]);
    site.pet("name: Cat").module("t", "").load().warns(&[&[TREE, "Duplicate content filename"]]);
}

#[test]
fn every_bundled_type_is_clean_alone_and_is_in_the_manual_and_the_schema() {
    let (types, site) = (node_types(&Folder::default()), Site::new());
    assert_eq!(types.len(), Bundle::included().files().iter().filter(|it| it.path.starts_with("pet_nodes/")).count());
    let schema = editor_files().into_iter().find(|file| file.path.ends_with("tree.schema.json")).unwrap().text;
    for name in types.iter().map(|it| &it.name) {
        site.file(&format!("pet_behaviors/try_{name}.tree.yml"), format!("root: 1\nnodes: {{1: {{type: {name}}}}}"));
        assert!(include_str!("../../docs/tree-files.md").contains(&format!("`{name}`")), "{name}");
        assert!(schema.contains(&format!("\"{name}\"")), "{name}");
    }
    assert_eq!(site.load().0.diagnostics, []);

    let schema: serde_json::Value = serde_json::from_str(&schema).unwrap();
    for (pointer, nodes) in [
        ("/properties", " 1: {type: bark}\nzzzzzzzz: 1"),
        ("/properties/nodes/additionalProperties/properties", " 1: {type: bark, zzzzzzzz: 1}"),
    ] {
        let warning = load(nodes).warnings().remove(0);
        let read: BTreeSet<_> = warning.split_once("here are ").unwrap().1.trim_end_matches('.').split(", ").collect();
        assert_eq!(read, schema.pointer(pointer).unwrap().as_object().unwrap().keys().map(String::as_str).collect());
    }
}
