//! Whatever is done to a file, loading ends, harms no other file, and gives species that are safe to run.

use std::collections::BTreeSet;

use petmind_engine::content::{Bundle, Folder, ModuleInfo, Names, Source, Species, load_with};
use petmind_sim::mock::MockWorld;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::pet_keys::EVERY_KEY;
use crate::site::{CAT, Loaded, Site};

const PIECES: &[&str] = &[
    "\n", "\t", " ", ": ", "- ", ",", "[", "]", "{", "}", "'", "\"", "#", "&a ", "*a", "<<: ", "? ", "|", "!!",
    "---\n", "%", "-", "0", "999999", "1e400", "é", "\u{2028}", "\u{85}", "\u{feff}", "😀", "\\", "~", "(", "end",
    "nil", "..", "--[[",
];

fn runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// The text with a few stretches replaced by punctuation or by any byte.
fn damaged(text: &str) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![5 => select(PIECES).prop_map(Vec::from), 1 => prop::collection::vec(any::<u8>(), 0..2)];
    prop::collection::vec((any::<Index>(), 0..6usize, piece), 1..4).prop_map(|edits| {
        let mut bytes = text.as_bytes().to_vec();
        for (at, length, piece) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + length).min(bytes.len()), piece);
        }
        bytes
    })
}

fn check_species(species: &Species) {
    assert!(!species.id.is_empty() && !species.id.contains(char::is_whitespace));
    assert!(species.variants.iter().map(|variant| variant.weight).sum::<f64>() > 0.0);
    assert!(species.base_scale(true) > 0.0 && species.health >= 1.0 && species.follow.speed > 0.0);
    assert!(
        species
            .wild_spawn
            .iter()
            .all(|wild| (1..=wild.max_group).contains(&wild.min_group) && wild.min_y <= wild.max_y)
    );
    assert!(species.migration.iter().all(|flock| (1..=flock.max_flock_size).contains(&flock.min_flock_size)));
}

fn check_findings(loaded: &Loaded, file: &str, bytes: &[u8]) {
    let lines = Source::decode(file, bytes).map_or(0, |source| source.text.split('\n').count());
    for finding in &loaded.0.diagnostics {
        assert!(
            finding.file != file || finding.line.is_none_or(|line| (1..=lines).contains(&(line as usize))),
            "{finding}"
        );
        assert!(!finding.to_string().contains(char::is_control));
        assert!(finding.render(false).contains(&finding.file));
    }
}

#[test]
fn a_damaged_pet_file_loads_sanely_or_says_why_not() {
    let (site, names) = (Site::new(), Names::of(&mut MockWorld::default()));
    site.module("migrate", "").module("wander", "").module("sting", "").file("species/dog.pet.yml", "behaviors: []");
    let property = |bytes: Vec<u8>| {
        site.file(CAT, &bytes);
        let loaded = Loaded(
            load_with(&Bundle::default(), &site.folder, names.clone(), &mut |_, _| Some(ModuleInfo::default())),
            Vec::new(),
        );
        assert!(loaded.has("dog"));
        assert!(loaded.0.warnings().all(|finding| finding.file == CAT && finding.remedy.is_some()));
        loaded.0.species.iter().for_each(|species| check_species(species));
        check_findings(&loaded, CAT, &bytes);
        Ok(())
    };
    runner(1000).run(&damaged(EVERY_KEY), property).unwrap();
}

#[test]
fn a_damaged_module_loads_or_says_why_not() {
    let (site, path, bundle) = (Site::new(), "pet_behaviors/drift.lua", Bundle::included());
    let drift = bundle.files().iter().find(|file| file.path == path).unwrap();
    let property = |bytes: Vec<u8>| {
        let loaded = site.file(path, &bytes).load();
        assert!(loaded.has_module("drift") || loaded.0.warnings().any(|finding| finding.file == path));
        assert!(loaded.has_module("hover") && loaded.has("moon_jelly"));
        check_findings(&loaded, path, &bytes);
        Ok(())
    };
    runner(100).run(&damaged(&drift.text), property).unwrap();
}

#[test]
fn any_graph_of_modules_gives_a_runnable_order() {
    const COUNT: usize = 8;
    let name = |n: &usize| format!("m{n}");
    let module = (prop::collection::vec(0..=COUNT, 0..2), 0..COUNT * 2);
    let graphs = (prop::collection::vec(module, COUNT), prop::collection::vec(0..COUNT, 0..COUNT));
    let property = |(modules, listed): (Vec<(Vec<usize>, usize)>, Vec<usize>)| {
        let number = |name: &str| name[1..].parse::<usize>().unwrap();
        let pet = format!("behaviors: [{}]", listed.iter().map(name).collect::<Vec<_>>().join(", "));
        let files = (0..COUNT).map(|n| Source::new(format!("pet_behaviors/m{n}.lua"), ""));
        let bundle = Bundle::new(files.chain([Source::new(CAT, pet)]));
        let loaded = Loaded(
            load_with(&bundle, &Folder::default(), Names::default(), &mut |file, _| {
                let (needs, memory) = &modules[number(&file.name)];
                let dependencies = needs.iter().map(|n| format!("fmm:pet/m{n}")).collect();
                Some(ModuleInfo { dependencies, memories: vec![memory.to_string()], ..ModuleInfo::default() })
            }),
            Vec::new(),
        );
        let order: Vec<_> = loaded.runs(0).into_iter().map(number).collect();
        let mut memories = BTreeSet::new();
        for (place, &n) in order.iter().enumerate() {
            assert!(modules[n].0.iter().all(|needed| order[..place].contains(needed)), "a dependency comes late");
            assert!(memories.insert(modules[n].1), "a clash or a repeat");
            assert!(listed.contains(&n) || order.iter().any(|&user| modules[user].0.contains(&n)), "an orphan");
        }
        for left_out in listed.iter().filter(|n| !order.contains(n)) {
            assert!(
                loaded.warnings().iter().any(|text| text.starts_with(CAT) && text.contains(&format!("'m{left_out}'")))
            );
        }
        Ok(())
    };
    runner(500).run(&graphs, property).unwrap();
}
