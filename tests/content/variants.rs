//! The `variants` list.

use petmind_engine::content::Setting::Number;

use crate::site::{Loaded, cat};

fn weights(loaded: &Loaded) -> Vec<(&str, f64)> {
    loaded.cat().variants.iter().map(|variant| (variant.model.as_str(), variant.weight)).collect()
}

#[test]
fn a_species_without_variants_has_one_named_after_its_model() {
    assert_eq!(weights(cat("").clean()), [("cat", 1.0)]);
    assert_eq!(weights(cat("model: Tabby\nvariants: []").clean()), [("Tabby", 1.0)]);
}

#[test]
fn a_variant_takes_what_it_lacks_from_its_species() {
    let loaded = cat("name: Cat\nbabyModel: kitten\nvariants:\n- grey\n- black:2.5\n\
        - { model: gold, weight: 0, name: '&6Gold', babyModel: nugget, biomes: [DESERT], inheritChance: 0.25 }");
    assert_eq!(weights(loaded.clean()), [("grey", 1.0), ("black", 2.5), ("gold", 0.0)]);
    let facts = |index: usize| {
        let variant = &loaded.cat().variants[index];
        (variant.name.to_string(), variant.baby_model.as_deref(), variant.biomes.join(" "), variant.inherit_chance)
    };
    assert_eq!(facts(0), ("Cat".into(), Some("kitten"), String::new(), 1.0));
    assert_eq!(facts(2), ("Gold".into(), Some("nugget"), "desert".into(), 0.25));
}

#[test]
fn a_variants_behaviors_lie_over_the_species_list() {
    let loaded = cat("behaviors:\n- drift: { speed: 1, rest_ticks: 2 }\n- hover\n\
        variants:\n- model: odd\n  behaviors:\n  - sting\n  - drift: { speed: 3 }\n- plain");
    assert_eq!(loaded.clean().runs(0), ["drift", "hover", "sting"]);
    assert_eq!(loaded.runs(1), ["drift", "hover"]);
    assert_eq!(*loaded.setting(0, "drift", "speed"), Number(3.0));
    assert_eq!(*loaded.setting(0, "drift", "rest_ticks"), Number(2.0));
    assert_eq!(*loaded.setting(1, "drift", "speed"), Number(1.0));
}

#[test]
fn a_fault_in_the_species_list_is_reported_once_for_all_variants() {
    let site = crate::site::Site::new();
    site.module("copy", "memories = { drift_to = 'position' }");
    let text =
        "behaviors: [drift, copy]\nvariants: [a, { model: b, behaviors: [hover] }, { model: c, behaviors: [stay] }]";
    site.pet(text).load().warns_at(1, &["drift_to"]);
}

#[test]
fn a_malformed_variant_is_skipped_or_takes_the_default_weight() {
    for (entry, words) in [
        ("{ weight: 2 }", "no 'model'"),
        ("{ modle: b }", "Write 'model: name'"),
        ("b: 3", "Write 'b:3'"),
        ("[b]", "not a list"),
        ("':3'", "1 to 64"),
        ("A:5", "twice"),
    ] {
        assert_eq!(weights(cat(&format!("variants:\n- a\n- {entry}")).warns_at(3, &[words])), [("a", 1.0)], "{entry}");
    }
    for entry in ["b:many", "b:-1", "b:0,5", "b:NaN", "{ model: b, weight: -1 }", "{ model: b, wieght: 2 }", "b:0"] {
        assert_eq!(weights(cat(&format!("variants: \n- {entry}")).warns(&[&["species/", "weight"]])), [("b", 1.0)]);
    }
}
