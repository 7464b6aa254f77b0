//! Files with `addVariants: true`.

use petmind_engine::content::RuleSet;

use crate::site::{Loaded, Site};

fn weights<'a>(loaded: &'a Loaded, species: &str) -> Vec<(&'a str, f64)> {
    loaded.species(species).variants.iter().map(|variant| (variant.model.as_str(), variant.weight)).collect()
}

fn adding(species: &str, variants: &str) -> String {
    format!("addVariants: true\nspecies: {species}\nvariants: {variants}\n")
}

#[test]
fn variants_are_appended_whether_their_file_is_read_before_or_after_the_species() {
    let site = Site::new();
    site.pet("name: Cat\nhealth: 7\nbehaviors: [drift]\nvariants: [grey:3]");
    site.file("species/a.pet.yml", adding("Cat", "[gold:2]"));
    let loaded = site.file("species/z.pet.yml", adding("cat", "[{ model: ghost, behaviors: [sting] }]")).load();
    assert_eq!(weights(loaded.clean(), "cat"), [("grey", 3.0), ("gold", 2.0), ("ghost", 1.0)]);
    assert_eq!((loaded.cat().health, loaded.cat().variants[1].name.to_string()), (7.0, "Cat".into()));
    assert_eq!((loaded.runs(1), loaded.runs(2)), (vec!["drift"], vec!["drift", "sting"]));
    assert!(!loaded.has("a") && !loaded.has("z"));
}

#[test]
fn a_species_without_variants_keeps_its_own_model_first() {
    let loaded = Site::new().pet("model: tabby").file("models/more.pet.yml", adding("cat", "[gold:4]")).load();
    assert_eq!(weights(loaded.clean(), "cat"), [("tabby", 1.0), ("gold", 4.0)]);
}

#[test]
fn a_bundled_species_is_extended_and_never_displaced_even_by_a_file_of_its_name() {
    for path in ["species/more.pet.yml", "models/trail_fox.pet.yml"] {
        for site in [Site::new(), Site::server()] {
            site.file(path, adding("trail_fox", "[arctic]"));
            // A server's second load finds the bundled file on disk.
            for loaded in [site.load(), site.load()] {
                assert_eq!(weights(loaded.clean(), "trail_fox"), [("trail_fox", 1.0), ("arctic", 1.0)], "{path}");
                assert_eq!(loaded.species("trail_fox").body, "fox");
            }
        }
    }
}

#[test]
fn a_file_that_stands_where_the_bundled_one_would_is_not_overwritten() {
    let (site, path, text) = (Site::server(), "species/trail_fox.pet.yml", adding("trail_fox", "[arctic]"));
    assert_eq!(weights(site.file(path, &text).load().clean(), "trail_fox").len(), 2);
    assert_eq!(site.read(path), Some(text));
}

#[test]
fn repeats_other_keys_and_a_missing_species_are_warned_of_in_the_adding_file() {
    let site = Site::new();
    site.pet("variants: [grey]").file("species/more.pet.yml", adding("cat", "[GREY:5, gold]") + "health: 3");
    for rules in [RuleSet::Classic, RuleSet::Latest] {
        let loaded = site.load_under(rules);
        loaded
            .warns(&[&["species/more.pet.yml:3: ", "twice"], &["species/more.pet.yml:4: ", "'health' has no effect"]]);
        assert_eq!((weights(&loaded, "cat"), loaded.cat().health), (vec![("grey", 1.0), ("gold", 1.0)], 20.0));
    }
    let loaded = site.file("species/more.pet.yml", adding("catt", "[gold]")).load();
    assert!(!loaded.warns(&[&["species/more.pet.yml:2: ", "no species 'catt'", "'cat'"]]).has("catt"));
}

#[test]
fn either_file_can_be_turned_off_without_a_warning() {
    let site = Site::new();
    site.pet("").file("species/more.pet.yml", adding("cat", "[gold]") + "isEnabled: false");
    assert_eq!(weights(site.load().clean(), "cat"), [("cat", 1.0)]);
    site.pet("isEnabled: false").file("species/more.pet.yml", adding("cat", "[gold]"));
    assert!(!site.load().clean().has("cat"));
    assert!(Site::new().pet("addVariants: false").load().clean().has("cat"));
}
