//! The keys of a pet file that the newest FreeMinecraftModels has added, and those that `rules: LATEST` changes.

use petmind_engine::content::RuleSet;

use crate::site::{Loaded, Site, cat};

fn latest(text: &str) -> Loaded {
    Site::new().pet(text).load_under(RuleSet::Latest)
}

#[test]
fn stats_apply_with_their_section_or_under_the_latest_rules() {
    let cap = |loaded: Loaded| loaded.clean().added().stats_cap;
    assert_eq!(
        [cat(""), cat("stats:"), cat("stats: { cap: 3 }"), latest("")].map(cap),
        [None, Some(2.0), Some(3.0), Some(2.0)]
    );
    assert_eq!(cat("stats: { cap: 0.2 }").warns_at(1, &["at least 1"]).added().stats_cap, Some(1.0));
}

#[test]
fn a_cluster_has_its_defaults_and_needs_its_section() {
    let cluster = |text: &str| {
        let cluster = cat(&format!("wildSpawn: {{ {text} }}")).clean().added().cluster;
        cluster.map(|it| (it.chance, it.min_size, it.max_size, it.rare_colour_chance))
    };
    assert_eq!((cluster(""), cluster("cluster: {}")), (None, Some((0.1, 8, 14, 0.1))));
    assert_eq!(cluster("cluster: { chance: 1, minSize: 20, rareColourChance: 0 }"), Some((1.0, 20, 20, 0.0)));
}

#[test]
fn a_chance_stands_for_a_tenth_of_a_weight_that_is_not_given() {
    let weight = |text: &str| cat(&format!("wildSpawn: {{ {text} }}")).clean().cat().wild_spawn.clone().unwrap().weight;
    assert_eq!(["chance: 0.25", "chance: 0.25, weight: 7"].map(weight), [2.5, 7.0]);
}

#[test]
fn a_repeated_models_weights_add_up_only_under_the_latest_rules() {
    let text = "variants: [grey:2, gold, Grey:3]";
    let weights = |loaded: &Loaded| loaded.cat().variants.iter().map(|it| it.weight).collect::<Vec<_>>();
    assert_eq!(weights(latest(text).clean()), [5.0, 1.0]);
    assert_eq!(weights(cat(text).warns_at(1, &["twice"])), [2.0, 1.0]);
}

#[test]
fn a_biome_of_another_namespace_is_taken_unchecked() {
    let loaded = cat("wildSpawn: { biomes: [Terralith:Moonlight_Grove, minecraft:swamp] }
variants: [{ model: a, biomes: ['iris:overworld/frozen'] }]");
    assert_eq!(loaded.clean().cat().wild_spawn.as_ref().unwrap().biomes, ["terralith:moonlight_grove", "swamp"]);
    assert_eq!(loaded.cat().variants[0].biomes, ["iris:overworld/frozen"]);
    cat("wildSpawn: { biomes: [minecraft:swmap] }").warns_at(1, &["SWAMP"]);
}

#[test]
fn only_walkers_have_footsteps_and_unasked_only_under_the_latest_rules() {
    let steps = |loaded: Loaded| loaded.clean().added().footsteps;
    assert!(steps(latest("locomotion: GROUNDED")) && steps(cat("locomotion: AMPHIBIOUS\nfootsteps: true")));
    assert!(!steps(cat("locomotion: GROUNDED")) && !steps(latest("footsteps: true")));
    assert!(!steps(latest("locomotion: GROUNDED\nfootsteps: false")));
}

#[test]
fn an_icons_model_must_be_a_key_that_the_game_accepts() {
    let model = |text: &str| cat(&format!("iconItemModel: {text}"));
    assert_eq!(model("Pack:icons/Cat").clean().added().icon_item_model.as_deref(), Some("pack:icons/cat"));
    assert_eq!(model("stick").clean().added().icon_item_model.as_deref(), Some("minecraft:stick"));
    for bad in ["my cat", "'a:'", "a/b:c", "a:b:c", "猫"] {
        assert_eq!(model(bad).warns_at(1, &["item model"]).added().icon_item_model, None, "{bad}");
    }
}

#[test]
fn sixty_four_hidden_bones_count() {
    let bones: Vec<_> = (0..65).map(|number| format!("b{number}")).collect();
    assert_eq!(cat(&format!("hiddenBones: {bones:?}")).warns_at(1, &["64"]).added().hidden_bones, bones[..64]);
}
