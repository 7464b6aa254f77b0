//! Bundled files: written when absent, never overwritten unasked, and updated on request.

use std::fs;

use petmind_engine::content::{Bundle, ModuleInfo, Names, Outdated, Source, load_with};

use crate::site::{Loaded, Site, module};

#[test]
fn the_bundled_content_is_clean_and_is_written_only_on_a_server() {
    let (author, server) = (Site::new(), Site::server());
    let from_memory = author.load();
    assert!(!author.root().exists());
    assert_eq!(from_memory.0.diagnostics, []);
    assert_eq!(from_memory.0.modules.len(), 27);

    server.load().clean();
    for file in Bundle::included().files() {
        assert_eq!(server.read(&file.path).as_ref(), Some(&file.text));
    }
    assert_eq!(server.load().clean().0.species, from_memory.0.species);
}

#[test]
fn a_deleted_module_returns_and_an_edited_or_moved_one_is_kept() {
    let site = Site::server();
    site.load();
    let edited = site.read("pet_behaviors/stay.lua").unwrap() + "-- mine\n";
    site.file("pet_behaviors/stay.lua", &edited);
    fs::remove_file(site.path("pet_behaviors/hover.lua")).unwrap();
    fs::rename(site.path("pet_behaviors/drift.lua"), site.path("pet_behaviors/mine/Drift.lua")).unwrap();
    site.load().clean();
    assert_eq!(site.read("pet_behaviors/stay.lua"), Some(edited));
    assert!(site.read("pet_behaviors/hover.lua").is_some());
    assert!(site.read("pet_behaviors/drift.lua").is_none());
}

#[test]
fn a_broken_copy_is_neither_replaced_nor_hidden_by_the_bundled_one() {
    let site = Site::server();
    let loaded = site.file("pet_behaviors/hover.lua", "(").load();
    assert!(!loaded.has_module("hover"));
    assert_eq!(site.read("pet_behaviors/hover.lua").unwrap(), "(");
}

#[test]
fn an_own_file_with_a_bundled_id_wins_silently_wherever_it_is() {
    for path in
        ["models/jelly/moon_jelly.pet.yml", "models/a.pet.yml", "species/zz/z.pet.yml", "species/zz/moon_jelly.pet.yml"]
    {
        for (site, already_written) in [(Site::new(), false), (Site::server(), false), (Site::server(), true)] {
            if already_written {
                site.load();
            }
            site.file(path, "species: moon_jelly\nhealth: 77");
            assert_eq!(site.load().clean().species("moon_jelly").health, 77.0, "{path}");
            assert_eq!(site.read("species/moon_jelly.pet.yml").is_some(), already_written);
            assert!(!site.file(path, "species: moon_jelly\nisEnabled: false").load().clean().has("moon_jelly"));
        }
    }
}

/// A jar's bundle in which module `a` never changes and the other files do.
fn jar(version: u32) -> Bundle {
    let changing =
        |name: &str| Source::new(format!("pet_behaviors/{name}.lua"), module(name, &format!("-- v{version}")));
    Bundle::new([
        Source::new("pet_behaviors/a.lua", module("a", "")),
        changing("b"),
        changing("c"),
        Source::new("species/d.pet.yml", format!("behaviors: []\nhealth: {version}\n")),
    ])
}

fn start(site: &Site, bundle: &Bundle) -> Loaded {
    Loaded(load_with(bundle, &site.folder, Names::default(), &mut |_, _| Some(ModuleInfo::default())), Vec::new())
}

fn outdated(path: &str, edited: bool) -> Outdated {
    Outdated { path: path.to_owned(), edited }
}

#[test]
fn a_newer_jar_names_what_it_improves_and_updates_only_when_asked() {
    let site = Site::server();
    start(&site, &jar(1));
    site.file("pet_behaviors/a.lua", "-- mine").file("pet_behaviors/c.lua", "-- mine");
    fs::rename(site.path("pet_behaviors/b.lua"), site.path("pet_behaviors/moved/b.lua")).unwrap();
    site.file("species/d.pet.yml", site.read("species/d.pet.yml").unwrap().replace('\n', "\r\n"));
    assert_eq!(jar(1).outdated(site.root()), []);

    let expected = [
        outdated("pet_behaviors/moved/b.lua", false),
        outdated("pet_behaviors/c.lua", true),
        outdated("species/d.pet.yml", false),
    ];
    for version in [2, 3] {
        assert_eq!(start(&site, &jar(version)).clean().species("d").health, 1.0);
        assert_eq!(jar(version).outdated(site.root()), expected);
    }

    assert_eq!(jar(3).update(site.root()), expected.map(Ok));
    assert_eq!(site.read("pet_behaviors/moved/b.lua").unwrap(), module("b", "-- v3"));
    assert_eq!(site.read("pet_behaviors/c.lua").unwrap(), "-- mine");
    assert_eq!(site.read("pet_behaviors/c.lua.new").unwrap(), module("c", "-- v3"));
    assert_eq!(site.read("pet_behaviors/a.lua.new"), None);
    assert_eq!(start(&site, &jar(3)).clean().species("d").health, 3.0);
    assert_eq!(jar(3).outdated(site.root()), []);
    assert!(jar(4).outdated(site.root()).contains(&outdated("pet_behaviors/c.lua", true)));
}

#[test]
fn a_file_from_elsewhere_or_with_a_lost_record_is_never_replaced() {
    let site = Site::server();
    start(site.file("pet_behaviors/b.lua", "-- from another plugin"), &jar(1));
    assert_eq!(jar(1).outdated(site.root()), []);
    assert!(jar(2).outdated(site.root()).contains(&outdated("pet_behaviors/b.lua", true)));

    start(site.file(".petmind-bundled", "garbage"), &jar(2));
    jar(3).update(site.root());
    assert_eq!(site.read("pet_behaviors/b.lua").unwrap(), "-- from another plugin");
    assert_eq!(site.read("pet_behaviors/c.lua").unwrap(), module("c", "-- v1"));
}

#[test]
fn an_update_that_cannot_be_written_is_reported_and_offered_again() {
    let site = Site::server();
    start(&site, &jar(1));
    site.file("pet_behaviors/c.lua", "-- mine").file("pet_behaviors/c.lua.new/in the way", "");
    let failures: Vec<_> =
        jar(2).update(site.root()).into_iter().filter_map(Result::err).map(|error| error.file).collect();
    assert_eq!(failures, ["pet_behaviors/c.lua.new"]);
    assert_eq!(jar(2).outdated(site.root()), [outdated("pet_behaviors/c.lua", true)]);
}

#[test]
fn a_record_written_by_an_earlier_release_is_understood() {
    let site = Site::server();
    // The published FNV-1a test vector for "foobar".
    site.file("pet_behaviors/b.lua", "foobar").file(".petmind-bundled", "85944171f73967e8 pet_behaviors/b.lua\n");
    assert_eq!(jar(1).outdated(site.root()), [outdated("pet_behaviors/b.lua", false)]);
}
