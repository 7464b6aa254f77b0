//! Dependencies, run order and clashes.

use petmind_engine::content::Setting;

use crate::site::Site;

pub fn needs(names: &[impl AsRef<str>]) -> String {
    let ids: Vec<_> = names.iter().map(|name| format!("'fmm:pet/{}'", name.as_ref())).collect();
    format!("dependencies = {{ {} }},", ids.join(", "))
}

#[test]
fn each_module_runs_once_after_its_dependencies() {
    let site = Site::new();
    site.module("top", &needs(&["right", "left"])).module("left", &needs(&["base"])).module("right", &needs(&["base"]));
    site.module("base", "").module("first", "").module("last", &needs(&["first"]));
    let loaded = site.pet("behaviors: [first, top, left, last]").load();
    assert_eq!(loaded.clean().runs(0), ["first", "base", "right", "left", "top", "last"]);
}

#[test]
fn a_dependency_has_its_defaults_unless_it_is_listed_too() {
    let site = Site::new();
    site.module("top", &needs(&["base"])).module("base", "settings = { n = 1 }");
    assert_eq!(*site.pet("behaviors: [top]").load().setting(0, "base", "n"), Setting::Number(1.0));
    let loaded = site.pet("behaviors: [top, base: { n: 2 }]").load();
    assert_eq!(loaded.clean().runs(0), ["base", "top"]);
    assert_eq!(*loaded.setting(0, "base", "n"), Setting::Number(2.0));
}

#[test]
fn a_bad_dependency_rejects_the_module_and_those_that_need_it() {
    for (list, words) in [
        (needs(&["drfit"]), "Did you mean 'fmm:pet/drift'?"),
        ("dependencies = { 'drift' }".to_owned(), "fmm:pet/"),
        (needs(&["drift", "drift"]), "twice"),
        (needs(&["bad"]), "circular"),
    ] {
        let loaded = Site::new().module("bad", &list).module("user", &needs(&["bad"])).load();
        loaded
            .warns(&[&["pet_behaviors/bad.lua:2: ", words], &["pet_behaviors/user.lua:2: ", "pet_behaviors/bad.lua"]]);
        assert!(!loaded.has_module("bad") && !loaded.has_module("user") && loaded.has_module("drift"));
    }
}

#[test]
fn a_circle_is_named_in_each_of_its_files_and_not_in_those_outside() {
    let site = Site::new();
    site.module("a", &needs(&["b"])).module("b", &needs(&["stay", "c"])).module("c", &needs(&["b"]));
    site.load().warns(&[
        &["pet_behaviors/b.lua:2: ", "b -> c -> b"],
        &["pet_behaviors/c.lua:2: ", "b -> c -> b"],
        &["pet_behaviors/a.lua:2: ", "failed to load"],
    ]);
}

#[test]
fn the_later_of_two_modules_that_share_a_name_is_left_out() {
    let behavior = "behaviors = { ai.behavior { id = 'same', tick = function() end } }";
    let sensor = "sensors = { ai.sensor { id = 'same', sense = function() end } }";
    let memory = "memories = { same = 'integer' }";
    for (first, second, words) in [
        (behavior, behavior, "behavior id 'same'"),
        (sensor, sensor, "sensor id 'same'"),
        (memory, memory, "memory 'same'"),
        (memory, "memories = { ['fmm:same'] = 'string' }", "memory 'same'"),
    ] {
        let loaded = Site::new().module("z", first).module("a", second).pet("behaviors:\n- z\n- a\n- stay").load();
        assert_eq!(loaded.warns_at(3, &["pet behavior 'a'", "'z'", words]).runs(0), ["z", "stay"]);
    }
    let loaded = Site::new().module("z", behavior).module("a", sensor).pet("behaviors: [z, a]").load();
    assert_eq!(loaded.clean().runs(0), ["z", "a"]);
}

#[test]
fn a_loser_takes_with_it_only_the_dependencies_that_nothing_else_brought() {
    let (site, memory) = (Site::new(), "memories = { same = 'integer' }");
    site.module("winner", memory).module("loser", &(needs(&["only", "shared", "listed"]) + memory));
    site.module("only", "").module("shared", "").module("listed", "").module("other", &needs(&["shared"]));
    let loaded = site.pet("behaviors: [winner, loser, other, listed]").load();
    assert_eq!(loaded.warns_at(1, &["'loser'"]).runs(0), ["winner", "shared", "other", "listed"]);

    let loaded = site.module("needy", &needs(&["loser"])).pet("behaviors: [winner, needy]").load();
    assert_eq!(loaded.warns_at(1, &["'needy'", "its dependency 'loser'"]).runs(0), ["winner"]);
}
