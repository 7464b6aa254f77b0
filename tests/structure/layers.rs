//! Inside the engine, imports point one way. Between crates the compiler sees to that.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Module = Vec<String>;
type Sources = Vec<(Module, String)>;
/// From each part of a module to the other parts of it that it uses.
type Uses = BTreeMap<String, BTreeSet<String>>;

/// Each layer may use only those after it.
const ENGINE: [&str; 5] = ["engine", "pets", "runtime", "motion", "content"];
const RUNTIME: [&str; 14] = [
    "report",
    "minds",
    "checker",
    "colonies",
    "schedule",
    "shortcuts",
    "sharing",
    "declarations",
    "nodes",
    "callbacks",
    "api",
    "fields",
    "bytecode",
    "state",
];
/// The most files that hold methods of one type.
const FILES_PER_TYPE: usize = 4;

fn read(folder: &Path, module: &Module, sources: &mut Sources) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = module.iter().cloned().chain((!["mod", "lib"].contains(&name)).then(|| name.to_owned())).collect();
        if path.is_dir() {
            read(&path, &own, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") && name != "released" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]").next().unwrap().lines().filter(|it| !it.trim().starts_with("//"));
            sources.push((own, code.collect::<Vec<_>>().join("\n")));
        }
    }
}

fn engine() -> Sources {
    let mut sources = Vec::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../native/engine/src"), &Vec::new(), &mut sources);
    sources
}

/// The full paths that a file names from `crate` or `super`, with one level of braces opened.
fn paths(module: &Module, code: &str) -> Vec<Module> {
    let is_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let starts = code.match_indices("crate::").chain(code.match_indices("super::")).map(|(at, _)| at);
    let mut paths = Vec::new();
    for at in starts.filter(|&at| !code[..at].ends_with(is_path) && !code[..at].ends_with("(in ")) {
        let (head, rest) = code[at..].split_at(code[at..].find(|c| !is_path(c)).unwrap_or(code.len() - at));
        let group = rest.strip_prefix('{').map_or("", |group| group.split(';').next().unwrap());
        for tail in group.split(',').map(|tail| tail.trim().split(|c| !is_path(c)).next().unwrap()) {
            let mut path = module.clone();
            for word in format!("{head}{tail}").split("::") {
                match word {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    word => path.push(word.to_owned()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

fn uses_within(parent: &[String], sources: &Sources) -> Uses {
    let part = |path: &Module| path.strip_prefix(parent)?.first().cloned();
    let mut uses: Uses = sources.iter().filter_map(|(module, _)| Some((part(module)?, BTreeSet::new()))).collect();
    for (module, code) in sources {
        let Some(user) = part(module) else { continue };
        let used = paths(module, code)
            .iter()
            .filter_map(part)
            .filter(|it| *it != user && uses.contains_key(it))
            .collect::<Vec<_>>();
        uses.entry(user).or_default().extend(used);
    }
    uses
}

/// The parts that are in a cycle or lead to one.
fn tangled(mut uses: Uses) -> Vec<String> {
    while let Some(leaf) = uses.keys().find(|part| uses[*part].iter().all(|used| !uses.contains_key(used))).cloned() {
        uses.remove(&leaf);
    }
    uses.into_keys().collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    for (parent, layers) in [(vec![], &ENGINE[..]), (vec!["runtime".to_owned()], &RUNTIME[..])] {
        let uses = uses_within(&parent, &engine());
        for (depth, layer) in layers.iter().enumerate() {
            let upward: Vec<_> = layers[..depth].iter().filter(|above| uses[*layer].contains(**above)).collect();
            assert!(upward.is_empty(), "{layer} uses {upward:?}");
        }
        assert_eq!(tangled(uses), [""; 0]);
    }
}

#[test]
fn no_folders_import_each_other_in_a_ring() {
    let sources = engine();
    let folders: BTreeSet<_> = sources.iter().filter_map(|(module, _)| Some(module.split_last()?.1)).collect();
    for parent in &folders {
        let mut uses = uses_within(parent, &sources);
        uses.retain(|part, _| folders.contains([*parent, std::slice::from_ref(part)].concat().as_slice()));
        assert_eq!(tangled(uses), [""; 0], "in {parent:?}");
    }
}

#[test]
fn a_ring_is_found_however_it_is_spelt() {
    let file = |path: &str, code: &str| (path.split('/').map(str::to_owned).collect(), code.to_owned());
    for back in ["use crate::a::X;", "use crate::{b,\n a::X};", "fn f() { super::super::a::g() }"] {
        let sources = vec![file("a/x", "use crate::b::Y;"), file("b/y", back), file("c", "")];
        assert_eq!(tangled(uses_within(&[], &sources)), ["a", "b"], "{back}");
    }
}

#[test]
fn no_type_has_its_methods_all_over() {
    let mut files: BTreeMap<(String, String), BTreeSet<Module>> = BTreeMap::new();
    for (module, code) in engine() {
        for line in code.lines().filter(|line| line.starts_with("impl") && !line.contains(" for ")) {
            let name = line.split([' ', '<']).skip(1).find(|word| word.starts_with(char::is_uppercase)).unwrap();
            files
                .entry((module.first().cloned().unwrap_or_default(), name.to_owned()))
                .or_default()
                .insert(module.clone());
        }
    }
    files.retain(|_, files| files.len() > FILES_PER_TYPE);
    assert!(files.is_empty(), "{files:?}");
}
