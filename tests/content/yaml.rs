//! YAML's own features, and the slips that people make in it.

use petmind_engine::content::Setting::Number;

use crate::site::cat;

#[test]
fn a_syntax_error_gives_its_line_and_cause() {
    for (text, line, words) in [
        ("follow:\n\tspeed: 2", 2, "tab"),
        ("follow:\n  speed: 2\n\tstay: no", 3, "tab"),
        ("behaviors:\n\t- drift", 2, "tab"),
        ("health: 2\nname: 'Tom\nscale: 2", 2, "quote"),
        ("health: 2\nname: Tom: the cat", 2, "quotes"),
        ("health: 2\ntamingFood: [cod\nscale: 2", 3, "bracket from line 2"),
        ("follow:\n    speed: 2\n  stay: no", 3, "same column"),
        ("wildSpawn:\n  worlds: *all", 2, "quotes"),
        ("```yaml\nhealth: 2\n```", 1, "code fence"),
        ("name: @cat", 1, "quotes"),
        ("a: &a [*a]", 1, "alias"),
    ] {
        assert!(!cat(text).warns_at(line, &[words, "skipped"]).has("cat"), "{text}");
    }
}

#[test]
fn the_last_of_a_repeated_key_counts() {
    assert_eq!(
        cat("health: 2\nscale: 1\nhealth: 3").warns_at(3, &["repeated key 'health'", "line 1"]).cat().health,
        3.0
    );
}

#[test]
fn anchors_and_merge_keys_work() {
    let loaded =
        cat("behaviors:\n- drift: &slow { speed: 1, rest_ticks: 2 }\n- swim: *slow\n- wander: { speed: 3, <<: *slow }");
    assert_eq!(*loaded.clean().setting(0, "swim", "speed"), Number(1.0));
    assert_eq!(*loaded.setting(0, "wander", "speed"), Number(3.0));
    assert_eq!(*loaded.setting(0, "wander", "rest_ticks"), Number(2.0));
}

#[test]
fn layouts_that_bukkit_accepts_are_accepted() {
    for text in [
        "---\ntamingFood: [cod, salmon]\n...\n",
        "tamingFood: [cod, salmon]\n---\n",
        "tamingFood: [\n  cod,\n  salmon,\n]\n",
        "tamingFood: [cod,\nsalmon]\n",
        "follow: {\nspeed: 1\n}\ntamingFood: [cod, salmon]",
        "tamingFood :   [cod, salmon]   # fish  \n\n",
        "  tamingFood:\n  - cod\n  - \"salmon\"\n",
    ] {
        assert_eq!(cat(text).clean().cat().taming_food, ["cod", "salmon"], "{text}");
    }
}

#[test]
fn a_second_document_is_not_dropped_in_silence() {
    assert_eq!(cat("health: 2\n---\nhealth: 3").warns_at(3, &["second"]).cat().health, 2.0);
}

#[test]
fn a_colour_code_that_yaml_takes_for_an_anchor_is_pointed_out() {
    cat("name: &bMoon Cat").warns_at(1, &["'&bMoon'", "quotes"]);
}

#[test]
fn no_break_spaces_are_layout_before_a_value_and_text_within_it() {
    let loaded = cat(&"name:_Tom_Cat\nfollow:\n__speed:__2\nbehaviors:\n_-_drift".replace('_', "\u{a0}"));
    assert_eq!(loaded.clean().cat().name.to_string(), "Tom\u{a0}Cat");
    assert_eq!((loaded.cat().follow.speed, loaded.runs(0)), (2.0, vec!["drift"]));
}
