//! The `behaviors` list and modules' settings.

use petmind_engine::content::Setting::{self, Boolean, List, Number, Text};

use crate::site::{Loaded, Site, cat};

#[test]
fn without_a_list_a_species_runs_the_usual_modules_of_its_locomotion() {
    for (locomotion, modules) in [
        ("flying", "migrate stay follow_owner drift hover"),
        ("Aquatic", "stay follow_owner swim"),
        ("GROUNDED", "stay follow_owner wander idle_look"),
        ("AMPHIBIOUS", "stay follow_owner wander idle_look"),
        ("STATIONARY", "stay follow_owner idle_look"),
    ] {
        assert_eq!(cat(&format!("locomotion: {locomotion}")).clean().runs(0).join(" "), modules);
    }
    assert!(cat("behaviors: []").clean().runs(0).is_empty());
    assert_eq!(cat("behaviors:").warns_at(1, &["behaviors: []"]).runs(0).len(), 5);
    assert_eq!(cat("behaviors:\n  drift: {}").warns_at(1, &["must be a list"]).runs(0).len(), 5);
}

#[test]
fn every_form_of_entry_is_taken() {
    let loaded =
        cat("behaviors:\n- ' Stay '\n- hover:\n- DRIFT: { speed: 0.03 }\n- swim:\n    speed: 0.5\n- sting: {}");
    assert_eq!(loaded.clean().runs(0), ["stay", "hover", "drift", "swim", "sting"]);
    assert_eq!(*loaded.setting(0, "drift", "speed"), Number(0.03));
    assert_eq!(*loaded.setting(0, "drift", "drift_ticks"), Number(160.0));
    assert_eq!(*loaded.setting(0, "swim", "speed"), Number(0.5));
}

#[test]
fn a_malformed_entry_is_skipped() {
    for (entry, words) in [
        ("drift: 3", "settings must be a map"),
        ("drift: [a]", "settings must be a map"),
        ("", "not blank"),
        ("''", "not ''"),
        ("7", "not '7'"),
        ("[drift]", "not a list"),
        ("{}", "not a map"),
        ("drift:\n  speed: 0.03", "indentation"),
    ] {
        let loaded = cat(&format!("behaviors:\n- stay\n- {entry}\n- hover"));
        assert_eq!(loaded.warns_at(3, &["pet behavior", words]).runs(0), ["stay", "hover"], "{entry}");
    }
}

#[test]
fn the_first_of_a_module_listed_twice_is_kept() {
    let loaded = cat("behaviors:\n- drift: { speed: 1 }\n- Drift: { speed: 2 }");
    assert_eq!(loaded.warns_at(3, &["twice", "line 2"]).runs(0), ["drift"]);
    assert_eq!(*loaded.setting(0, "drift", "speed"), Number(1.0));
}

#[test]
fn an_unknown_module_gets_a_suggestion_only_when_one_is_close() {
    for (typed, suggestion) in [
        ("dirft", Some("drift")),
        ("folow_ownr", Some("follow_owner")),
        ("folo_ownr", None),
        ("siwm", Some("swim")),
        ("slam", None),
        ("fmm:pet/drift", Some("drift")),
        ("mine/drift.lua", Some("drift")),
    ] {
        let loaded = cat(&format!("behaviors:\n- {typed}\n- stay"));
        let remedy = suggestion.map_or("Check the name".to_owned(), |name| format!("Did you mean '{name}'?"));
        assert_eq!(loaded.warns_at(2, &["pet behavior", typed, &remedy]).runs(0), ["stay"]);
    }
}

fn with(setting: &str) -> Loaded {
    let settings = "settings = { number = 1, flag = false, text = 'a', list = { 'a' }, empty = {} }";
    Site::new().module("m", settings).pet(&format!("behaviors:\n- m:\n    {setting}")).load()
}

fn list(items: &[&str]) -> Setting {
    List(items.iter().map(|&item| item.to_owned()).collect())
}

#[test]
fn a_setting_takes_any_unambiguous_spelling_of_its_type() {
    for (key, value, expected) in [
        ("number", "-2.5", Number(-2.5)),
        ("number", "'5'", Number(5.0)),
        ("number", "1_000", Number(1000.0)),
        ("flag", "'true'", Boolean(true)),
        ("flag", "Yes", Boolean(true)),
        ("flag", "ON", Boolean(true)),
        ("text", "12", Text("12".into())),
        ("text", "'off'", Text("off".into())),
        ("text", "''", Text(String::new())),
        ("list", "b", list(&["b"])),
        ("list", "[]", list(&[])),
        ("empty", "[b, 2]", list(&["b", "2"])),
    ] {
        assert_eq!(*with(&format!("{key}: {value}")).clean().setting(0, "m", key), expected);
    }
}

#[test]
fn a_setting_of_another_type_keeps_its_default() {
    for (key, values, default) in [
        ("number", &["fast", "true", "[1]", "", ".inf", "nan", "1e999", "0,5"][..], Number(1.0)),
        ("flag", &["1", "maybe", "", "{}"], Boolean(false)),
        ("text", &["true", "[a]", "", "{a: b}"], Text("a".into())),
        ("list", &["{a: b}", "[b, [c]]", "", "no"], list(&["a"])),
    ] {
        for value in values {
            let loaded = with(&format!("{key}: {value}"));
            assert_eq!(*loaded.warns_at(3, &[&format!("m.{key}")]).setting(0, "m", key), default, "{key}: {value}");
        }
    }
}

#[test]
fn an_unknown_setting_names_the_nearest_or_all() {
    with("nubmer: 2").warns_at(3, &["pet behavior 'm'", "'nubmer'", "Did you mean 'number'?"]);
    with("colour: 2").warns_at(3, &["empty, flag, list, number, text"]);
    cat("behaviors:\n- drift: { speed:2 }").warns_at(2, &["space after the colon"]);
}

#[test]
fn a_decimal_comma_in_braces_is_not_read_as_a_whole_number() {
    let loaded = cat("behaviors:\n- drift: { speed: 0,03, rest_ticks: 5 }");
    assert_eq!(*loaded.warns_at(2, &["comma", "0.03"]).setting(0, "drift", "speed"), Number(0.06));
    assert_eq!(*loaded.setting(0, "drift", "rest_ticks"), Number(5.0));
}
