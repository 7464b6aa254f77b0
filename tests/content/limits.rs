//! Each stated limit: what is within it loads, and what is past it is refused with a warning.

use crate::dependencies::needs;
use crate::site::{CAT, Site, cat, module};

const MB: usize = 1024 * 1024;

fn padded(text: &str, comment: &str, bytes: usize) -> String {
    format!("{text}{comment}{}", "x".repeat(bytes - text.len() - comment.len()))
}

#[test]
fn a_file_holds_one_megabyte() {
    let load = |bytes| {
        let site = Site::new();
        site.file("pet_behaviors/big.lua", padded(&module("big", ""), "--", bytes)).pet(&padded("", "#", bytes)).load()
    };
    assert!(load(MB).clean().has_module("big"));
    load(MB + 1).warns(&[&["pet_behaviors/big.lua: ", "1 MB"], &[CAT, "1 MB"]]);
}

#[test]
fn yaml_nests_32_deep() {
    let nested = |depth| format!("orientation: {}{}", "[".repeat(depth), "]".repeat(depth));
    cat(&nested(31)).clean();
    for text in [
        nested(32),
        nested(200_000),
        "- ".repeat(200_000),
        format!("a: &a {0}x{1}\nb: {0}*a{1}", "[".repeat(20), "]".repeat(20)),
    ] {
        cat(&text).warns(&[&[CAT, "limit of 32"]]);
    }
}

#[test]
fn aliases_cannot_multiply_a_small_file() {
    let mut laughs = "a0: &a0 [x, x]\n".to_owned();
    for n in 1..25 {
        laughs += &format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1);
    }
    let long_text = format!("a: &a {}\nb: [{}]", "x".repeat(500_000), "*a,".repeat(50_000));
    for text in [laughs, long_text] {
        cat(&text).warns(&[&[CAT, "limit of 100000 values"]]);
    }
}

#[test]
fn one_file_cannot_flood_the_console() {
    let text: String = (0..5000).map(|n| format!("{}{n}: 1\n", "k".repeat(100))).collect();
    let warnings = cat(&text).warnings();
    assert_eq!(warnings.len(), 51);
    assert!(warnings[50].contains("first 50"));
}

#[test]
fn a_flood_of_files_is_cut_off_without_displacing_bundled_ones() {
    let site = Site::server();
    site.load();
    for n in 0..1002 {
        site.file(&format!("models/{n:04}.pet.yml"), "behaviors: []");
    }
    let loaded = site.load();
    loaded.warns(&[&["models/1000.pet.yml: ", "limit of 1000", "2 from here"]]);
    assert!(loaded.has("0999") && !loaded.has("1000") && loaded.has("moon_jelly"));
}

#[test]
fn the_files_of_one_kind_hold_16_megabytes() {
    let site = Site::new();
    for n in 10..27 {
        site.file(&format!("pet_behaviors/m{n}.lua"), padded(&module(&format!("m{n}"), ""), "--", MB));
    }
    site.load().warns(&[&["pet_behaviors/m26.lua: ", "16 MB"]]);
}

#[test]
fn folders_nest_32_deep() {
    let site = Site::new();
    site.file(&format!("species/{}near.pet.yml", "d/".repeat(32)), "");
    let loaded = site.file(&format!("species/{}far.pet.yml", "d/".repeat(33)), "").load();
    loaded.warns(&[&["species/d/", "limit of 32"]]);
    assert!(loaded.has("near") && !loaded.has("far"));
}

#[test]
fn a_module_lists_32_dependencies_and_a_creature_runs_64_modules() {
    let (site, names) = (Site::new(), (0..65).map(|n| format!("m{n}")).collect::<Vec<_>>());
    for name in &names {
        site.module(name, "");
    }
    let loaded = site.pet(&format!("behaviors: [{}]", names.join(", "))).load();
    assert_eq!(loaded.warns_at(1, &["'m64'", "at most 64"]).runs(0), names[..64]);

    site.pet("").module("wide", &needs(&names[..32])).load().clean();
    site.module("wide", &needs(&names[..33])).load().warns(&[&["pet_behaviors/wide.lua:", "32"]]);

    site.module("wide", "");
    for pair in names.windows(2) {
        site.module(&pair[1], &needs(&pair[..1]));
    }
    let loaded = site.pet("behaviors: [m63]").load();
    assert_eq!(loaded.warns(&[&["pet_behaviors/m64.lua:2: ", "limit of 64"]]).runs(0), names[..64]);
}

#[test]
fn a_species_has_256_variants() {
    let text = (0..300).fold("variants:\n".to_owned(), |text, n| text + &format!("- v{n}\n"));
    assert_eq!(cat(&text).warns_at(258, &["limit of 256"]).cat().variants.len(), 256);
}

#[test]
fn variants_cannot_multiply_long_text_without_end() {
    let variants = (0..256).fold("variants:\n".to_owned(), |text, n| text + &format!("- v{n}\n"));
    let (site, long) = (Site::new(), "x".repeat(50_000));
    site.module("short", "settings = { text = '' }").module("long", &format!("settings = {{ text = '{long}' }}"));
    for behaviors in ["behaviors: [long]".to_owned(), format!("behaviors: [short: {{ text: {long} }}]")] {
        let loaded = site.pet(&format!("{behaviors}\n{variants}")).load();
        loaded.warns_at(1, &["8 MB"]);
        assert_eq!((loaded.runs(160).len(), loaded.runs(170).len()), (1, 0));
    }
    assert_eq!(
        cat(&format!("name: {long}\n{variants}")).warns_at(1, &["256 characters"]).cat().name.to_string(),
        "cat"
    );
}

#[test]
fn many_large_species_leave_room_for_the_bundled_ones() {
    let site = Site::new();
    site.module("long", &format!("settings = {{ text = '{}' }}", "x".repeat(1_000_000)));
    for n in 10..27 {
        site.file(&format!("species/s{n}.pet.yml"), "behaviors: [long]\nvariants: [a, b, c, d, e, f, g, h]");
    }
    let loaded = site.load();
    loaded.warns(&[&["species/s26.pet.yml:1: ", "128 MB"]]);
    assert_eq!(loaded.species("moon_jelly"), Site::new().load().species("moon_jelly"));
}

#[test]
fn one_load_looks_for_only_so_many_misspelt_names() {
    let site = Site::new();
    for n in 0..20 {
        let typos: Vec<_> = (10..50).map(|typo| format!("hover{typo}")).collect();
        site.file(&format!("species/s{n}.pet.yml"), format!("behaviors: [{}]", typos.join(", ")));
    }
    let warnings = site.load().warnings();
    let suggestions = warnings.iter().filter(|warning| warning.contains("Did you mean 'hover'?")).count();
    assert_eq!((warnings.len(), suggestions), (800, 300));
}

#[test]
fn a_typo_that_aliases_repeat_is_looked_for_once() {
    let text = format!("{}x: &a [hovr]\nvariants:\n", "\n".repeat(200_000));
    let text = (0..255).fold(text, |text, n| text + &format!("- {{ model: v{n}, behaviors: *a }}\n"));
    let warnings = cat(&(text + "- { model: last, behaviors: [drfit] }")).warnings();
    let suggested =
        |name| warnings.iter().filter(|warning| warning.contains(&format!("Did you mean '{name}'?"))).count();
    assert_eq!((suggested("hover"), suggested("drift")), (1, 1), "{warnings:?}");
}
