//! The schema and the manual page for pet files say what the loader does.

use std::collections::BTreeSet;

use petmind_engine::content::{Setting, editor_files};
use serde_json::{Map, Value, json};

use crate::site::{Loaded, Site, cat};

/// Each map of keys: where the schema has it, and how to put it in a file.
type Section = (&'static str, fn(Value) -> Value);

const SECTIONS: [Section; 10] = [
    ("", |keys| keys),
    ("/properties/follow", |keys| json!({ "follow": keys })),
    ("/properties/float", |keys| json!({ "float": keys })),
    ("/properties/wildSpawn", |keys| json!({ "wildSpawn": keys })),
    ("/properties/wildSpawn/properties/cluster", |keys| json!({ "wildSpawn": { "cluster": keys } })),
    ("/properties/stats", |keys| json!({ "stats": keys })),
    ("/properties/swimming", |keys| json!({ "swimming": keys })),
    ("/properties/migration", |keys| json!({ "migration": keys })),
    ("/properties/riding", |keys| json!({ "locomotion": "GROUNDED", "riding": keys })),
    ("/definitions/variant", |mut keys| {
        keys["model"] = json!("a");
        json!({ "variants": [keys, "b"] })
    }),
];

fn properties(pointer: &str) -> Map<String, Value> {
    let file = editor_files().into_iter().find(|file| file.path.ends_with("pet.schema.json")).unwrap();
    let schema: Value = serde_json::from_str(&file.text).unwrap();
    schema.pointer(&format!("{pointer}/properties")).unwrap().as_object().unwrap().clone()
}

fn load(file: Value) -> Loaded {
    cat(&file.to_string())
}

#[test]
fn the_schema_and_the_manual_have_the_loaders_keys() {
    let manual = include_str!("../../docs/pet-files.md");
    for (pointer, wrap) in SECTIONS {
        let warning = load(wrap(json!({ "????????": 1 }))).warnings().remove(0);
        let read: BTreeSet<_> =
            warning.split_once("the keys here are ").unwrap().1.trim_end_matches('.').split(", ").collect();
        let properties = properties(pointer);
        let offered = properties.iter().filter(|(_, key)| key["doNotSuggest"].is_null());
        assert_eq!(offered.map(|(name, _)| name.as_str()).collect::<BTreeSet<_>>(), read);
        for (name, key) in &properties {
            assert!(key["description"].is_string() && manual.contains(&format!("`{name}`")), "{name}");
            if !read.contains(name.as_str()) {
                load(wrap(json!({ name: 1 }))).clean();
            }
        }
    }
}

#[test]
fn the_schemas_defaults_ranges_and_choices_are_the_loaders() {
    for (pointer, wrap) in SECTIONS {
        let properties = properties(pointer);
        let all = |word: &str| {
            let values = properties.iter().filter_map(|(name, key)| Some((name.clone(), key.get(word)?.clone())));
            load(wrap(values.collect()))
        };
        let (given, absent) = (all("default"), load(wrap(json!({}))));
        assert_eq!((given.clean().cat(), given.added()), (absent.cat(), absent.added()), "{pointer}");
        for (word, step) in [("minimum", -1.0), ("maximum", 1.0)] {
            all(word).clean();
            let past = |(name, key): (&String, &Value)| Some((name.clone(), json!(key[word].as_f64()? + step)));
            let past: Map<_, _> = properties.iter().filter_map(past).collect();
            assert_eq!(load(wrap(past.clone().into())).warnings().len(), past.len(), "{past:?}");
        }
        for (name, key) in &properties {
            let Some(choices) = key.pointer("/anyOf/0/enum").and_then(Value::as_array) else { continue };
            let choices: Vec<_> = choices.iter().filter_map(Value::as_str).collect();
            load(wrap(json!({ name: "????????" }))).warns_at(1, &[&format!("one of: {}.", choices.join(", "))]);
        }
    }
}

#[test]
fn the_schema_has_the_bundled_modules_settings() {
    let modules = properties("/definitions/module");
    assert_eq!(modules.keys().collect::<BTreeSet<_>>(), Site::new().load().0.modules.iter().collect());
    let loaded = load(json!({ "behaviors": modules.keys().collect::<Vec<_>>() }));
    for module in &loaded.clean().cat().variants[0].modules {
        let default = |key: &Value| match &key["default"] {
            Value::Bool(flag) => Setting::Boolean(*flag),
            Value::String(text) => Setting::Text(text.clone()),
            Value::Number(number) => Setting::Number(number.as_f64().unwrap()),
            list => Setting::List(serde_json::from_value(list.clone()).unwrap()),
        };
        let settings = modules[&module.name]["properties"].as_object().unwrap();
        assert_eq!(module.settings, settings.iter().map(|(name, key)| (name.clone(), default(key))).collect());
    }
}

#[test]
fn the_manuals_examples_load_cleanly() {
    let examples: Vec<_> = include_str!("../../docs/pet-files.md").split("```yaml\n").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        cat(example.split_once("```").unwrap().0).clean();
    }
}
