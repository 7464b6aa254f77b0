//! Which files are found, and what they are called.

use crate::site::{Site, module};

#[test]
fn a_module_is_named_by_its_lower_case_stem_at_any_depth() {
    let site = Site::new();
    site.file("pet_behaviors/mine/à moi/Slow.Drift-2.LUA", module("slow.drift-2", ""));
    site.file("pet_behaviors/notes.txt", "not Lua").file("pet_behaviors/drift.lua.new", "not Lua");
    assert_eq!(site.pet("behaviors: [slow.drift-2]").load().clean().runs(0), ["slow.drift-2"]);
}

#[test]
fn a_module_that_cannot_load_is_skipped_alone_and_its_users_point_to_it() {
    let broken = [
        ("syntax", "local a = 1\nreturn ai.module { = }".to_owned(), "pet_behaviors/syntax.lua:2: "),
        ("throws", "\n\nerror('boom')".to_owned(), "pet_behaviors/throws.lua:3: "),
        ("renamed", module("other", ""), "pet_behaviors/renamed.lua"),
        ("empty", String::new(), "pet_behaviors/empty.lua"),
        ("binary", "\x1bLuaR\0\x01".to_owned(), "pet_behaviors/binary.lua"),
        ("my module", module("my module", ""), "pet_behaviors/my module.lua"),
        ("café", module("café", ""), "pet_behaviors/café.lua"),
    ];
    for (name, text, place) in broken {
        let (site, path) = (Site::new(), format!("pet_behaviors/{name}.lua"));
        let loaded = site.file(&path, text).module("zed", "").pet(&format!("behaviors:\n- {name}\n- zed")).load();
        loaded.warns(&[&[place], &["species/cat.pet.yml:2: ", "pet behavior", "failed to load", &path]]);
        assert_eq!(loaded.runs(0), ["zed"]);
        assert!(!loaded.has_module(name));
    }
}

#[test]
fn the_first_of_two_modules_with_one_name_loads_and_a_true_copy_is_silent() {
    let site = Site::new();
    site.file("pet_behaviors/b/twin.lua", module("twin", "settings = { n = 2 }"));
    site.file("pet_behaviors/a/twin.lua", module("twin", "settings = { n = 1 }"));
    site.file("pet_behaviors/c/TWIN.lua", module("twin", "settings = { n = 1 }"));
    let loaded = site.pet("behaviors: [twin]").load();
    loaded.warns(&[&["pet_behaviors/b/twin.lua: ", "Duplicate content filename", "pet_behaviors/a/twin.lua"]]);
    assert_eq!(*loaded.setting(0, "twin", "n"), petmind_engine::content::Setting::Number(1.0));
}

#[test]
fn pet_files_are_found_in_species_and_models_in_any_case() {
    let site = Site::new();
    site.file("models/a/b/One.PET.YML", "").file("species/x y/two.pet.yml", "").file("three.pet.yml", "");
    let loaded = site.file("models/four.yml", "").file("species/five.pet.yml/six.pet.yml", "").load();
    loaded.clean();
    assert_eq!(
        ["one", "two", "three", "four", "five", "six"].map(|id| loaded.has(id)),
        [true, true, false, false, false, true]
    );
}

#[test]
fn the_first_enabled_file_of_a_species_wins() {
    let site = Site::new();
    site.file("models/a.pet.yml", "species: cat\nisEnabled: no\nnonsense: 1");
    site.file("models/z.pet.yml", "species: CAT\nhealth: 7");
    let loaded = site.pet("health: 9\nspecies: cat").load();
    loaded.warns_at(2, &["'cat'", "models/z.pet.yml"]);
    assert_eq!(loaded.cat().health, 7.0);
}

#[test]
fn a_broken_pet_file_is_skipped_alone() {
    for text in ["health: [1", "- a\n- b", "just words"] {
        let loaded = Site::new().pet(text).file("species/dog.pet.yml", "").load();
        loaded.warns_at(1, &[]);
        assert!(!loaded.has("cat") && loaded.has("dog"), "{text}");
    }
}

#[test]
fn litter_from_other_programs_is_ignored_and_a_wrong_ending_is_pointed_out() {
    let site = Site::new();
    site.file("pet_behaviors/._drift.lua", [0, 5, 22, 7]).file("species/__MACOSX/._cat.pet.yml", [0, 5, 22, 7]);
    site.load().clean();
    let loaded = site.file("pet_behaviors/a.lua.txt", "").file("species/b.pet.yaml", "").load();
    loaded.warns(&[&["pet_behaviors/a.lua.txt: ", "ends in .lua"], &["species/b.pet.yaml: ", "ends in .pet.yml"]]);
}

#[test]
fn content_with_half_its_ending_or_in_the_other_folder_is_pointed_out() {
    for (path, remedy) in [
        ("species/cat.yml", "ends in .pet.yml"),
        ("species/mine/cat.YAML", "ends in .pet.yml"),
        ("species/cat.pet", "ends in .pet.yml"),
        ("models/cat.pet.yml.txt", "ends in .pet.yml"),
        ("species/nap.lua", "Move it to pet_behaviors/"),
        ("pet_behaviors/cat.pet.yml", "Move it to species/"),
    ] {
        Site::new().file(path, "").load().warns(&[&[path, remedy]]);
    }
    Site::new().file("models/cat.yml", "").file("models/cat.lua", "").file("species/README.md", "").load().clean();
}

#[test]
fn a_file_in_place_of_a_folder_leaves_the_bundled_modules_running() {
    let loaded = Site::server().file("pet_behaviors", "").load();
    loaded.warns(&[&["pet_behaviors: ", "folder"], &["pet_behaviors/", "cannot be written", "from memory"]]);
    assert!(loaded.has_module("drift"));
}

#[test]
fn disabled_modules_and_species_are_left_out_quietly_with_what_needs_them() {
    let mut site = Site::new();
    site.folder.disabled_modules = vec!["Hover".into(), "broken".into(), "migrate".into()];
    site.folder.disabled_species = vec!["DOG".into()];
    site.module("bob", "dependencies = { 'fmm:pet/hover' }").file("pet_behaviors/broken.lua", "(");
    let loaded = site.pet("behaviors: [hover, bob, drift]").file("species/dog.pet.yml", "wrong: 1").load();
    assert_eq!(loaded.clean().runs(0), ["drift"]);
    assert!(!loaded.has("dog") && !loaded.has_module("hover") && !loaded.has_module("bob"));

    site.folder.disabled_modules.push("stign".into());
    site.load().warns(&[&["config.yml: ", "'stign'", "Did you mean 'sting'?"]]);
}

#[cfg(unix)]
mod links {
    use std::fs;
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_link_that_leaves_the_folder_is_skipped_and_never_written_through() {
        let site = Site::server();
        let outside = site.outside().join("drift.lua");
        fs::write(&outside, "private words").unwrap();
        fs::write(site.outside().join("far.lua"), module("far", "")).unwrap();
        symlink(&outside, site.path("pet_behaviors/drift.lua")).unwrap();
        symlink(site.outside(), site.path("pet_behaviors/up")).unwrap();
        symlink(&outside, site.path("species/cat.pet.yml")).unwrap();
        let loaded = site.load();
        loaded.warns(&[
            &["pet_behaviors/drift.lua: ", "outside"],
            &["pet_behaviors/up: ", "outside"],
            &["species/cat.pet.yml: ", "outside"],
        ]);
        assert!(loaded.has_module("drift") && !loaded.has_module("far") && !loaded.has("cat"));
        assert_eq!(fs::read_to_string(outside).unwrap(), "private words");
    }

    #[test]
    fn links_within_the_folder_work_and_loops_end() {
        let site = Site::new();
        site.file("pet_behaviors/store/v2.txt", module("linked", "")).module("own", "");
        symlink("store/v2.txt", site.path("pet_behaviors/linked.lua")).unwrap();
        symlink("..", site.path("pet_behaviors/store/again")).unwrap();
        symlink("loop.lua", site.path("pet_behaviors/loop.lua")).unwrap();
        let loaded = site.load();
        loaded.warns(&[&["pet_behaviors/loop.lua: ", "leads to no file"]]);
        assert!(loaded.has_module("linked") && loaded.has_module("own"));
    }

    #[test]
    fn the_folder_itself_may_be_a_link() {
        let site = Site::new();
        fs::write(site.outside().join("shared.lua"), module("shared", "")).unwrap();
        symlink(site.outside(), site.path("pet_behaviors")).unwrap();
        assert!(site.load().clean().has_module("shared"));
    }

    #[test]
    fn a_pipe_is_refused_without_waiting_for_a_writer() {
        let site = Site::new();
        assert!(
            std::process::Command::new("mkfifo").arg(site.path("pet_behaviors/pipe.lua")).status().unwrap().success()
        );
        site.load().warns(&[&["pet_behaviors/pipe.lua: ", "not an ordinary file"]]);
    }
}
