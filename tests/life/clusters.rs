//! Stocking new chunks, clusters, and the admin's picker.

use std::collections::BTreeSet;

use petmind_engine::pets::PetRecord;
use petmind_sim::Simulation;

use crate::keep::*;

/// The wild pups of the 17 × 17 new chunks around Alex, at night, where none turns up by the usual spawning.
fn stocked(config: &str, lines: &str) -> Vec<PetRecord> {
    let scene = format!(
        "players: [{{ name: Alex, at: [0.5, 64, 0.5] }}]\nworld: {{ view_distance: 8, time: 18000 }}
config: {{ wildWorlds: [world], wildPetCapPerPlayer: 0, migrations: {{ enabled: false }}, {config} }}"
    );
    let mut sim = Simulation::new(&scene, &[(PUP_FILE, &pup_with(lines))]);
    let pups = |sim: &Simulation| sim.stored(None).into_iter().filter(|pet| pet.species == "pup").collect::<Vec<_>>();
    let first = pups(sim.run(300));
    sim.act("{ player: Alex, online: false }").act("{ player: Alex, online: true }");
    assert_eq!((pups(sim.run(20)).len(), sim.trace().warnings()), (first.len(), vec![]), "a chunk is stocked once");
    first
}

fn chunk(pet: &PetRecord) -> [i32; 2] {
    let at = pet.home.as_ref().unwrap().at;
    [at.x, at.z].map(|part| (part / 16.0).floor() as i32)
}

#[test]
fn a_new_chunk_gets_abundance_times_weight_over_414_groups_whatever_the_caps_and_the_time() {
    let pups = stocked("wildAbundance: 0.1", "wildSpawn: { weight: 4140, time: DAY, cap: 1 }");
    assert_eq!((pups.len(), pups.iter().map(chunk).collect::<BTreeSet<_>>().len()), (289, 289));
    // A quarter of 289 is 72, with a standard deviation of 7.4.
    assert!((50..=94).contains(&stocked("wildAbundance: 0.1", "wildSpawn: { weight: 1035 }").len()));
}

#[test]
fn stocking_is_off_without_its_key_and_keeps_to_the_habitat() {
    for (config, rules) in [
        ("rules: LATEST", ""),
        ("wildAbundance: 0.1, mode: COSMETIC", ""),
        ("wildAbundance: 0.1", "biomes: [desert]"),
        ("wildAbundance: 0.1", "environments: [NETHER]"),
        ("wildAbundance: 0.1", "enabled: false"),
    ] {
        assert_eq!(stocked(config, &format!("wildSpawn: {{ weight: 4140, {rules} }}")).len(), 0, "{config} {rules}");
    }
}

#[test]
fn a_cluster_replaces_a_group_and_its_shared_variant_is_likelier_the_rarer_it_is() {
    let lines = "variants: [brown:9, grey:1]
wildSpawn: { weight: 414, cluster: { chance: 1, minSize: 5, maxSize: 7, rareColourChance: 1 } }";
    let mut pups = stocked("wildAbundance: 0.1", lines);
    pups.sort_by_key(chunk);
    let clusters: Vec<_> = pups.chunk_by(|a, b| chunk(a) == chunk(b)).collect();
    assert_eq!(clusters.iter().map(|it| it.len()).collect::<BTreeSet<_>>(), [5, 6, 7].into());
    assert!(clusters.iter().all(|cluster| cluster.iter().all(|pet| pet.variant == cluster[0].variant)));
    let grey = clusters.iter().filter(|cluster| cluster[0].variant == "grey").count();
    assert!(grey * 4 > clusters.len() * 3, "{grey} of {}, where 9 in 10 are expected", clusters.len());
}

#[test]
fn the_cluster_command_puts_one_where_the_admin_looks() {
    let mut sim = start("");
    assert_says(&sim.command("Sam", "/fmm petadmin cluster pup"), "permission");
    assert_says(&sim.command("Alex", "/fmm petadmin cluster pup gray"), "grey");
    let said = sim.act("{ player: Alex, look_at: [10.5, 64, 0.5] }").command("Alex", "/fmm petadmin cluster pup grey");
    let pups = sim.run(1).stored(None);
    assert_eq!((said, sim.bodies().len()), (vec![format!("A cluster of {} Pup appeared.", pups.len())], pups.len()));
    let near = |pet: &PetRecord| pet.home.as_ref().unwrap().at.distance([10.5, 64.0, 0.5].into()) < 8.0;
    assert!((8..=14).contains(&pups.len()) && pups.iter().all(|pet| pet.variant == "grey" && near(pet)));
    sim.act("{ command: /fmm petadmin mode cosmetic }");
    assert_says(&sim.command("Alex", "/fmm petadmin cluster pup"), "no wild pets");
}

#[test]
fn give_without_a_variant_opens_the_picker_under_the_latest_rules_and_pick_always_does() {
    assert_eq!(start("").act("{ player: Alex, command: /fmm petadmin give pup }").owned("Alex").len(), 1);
    for (config, command) in [("rules: LATEST", "give"), ("", "pick")] {
        let mut sim = start(&format!("config: {{ {config} }}"));
        sim.act(&format!("{{ player: Alex, command: /fmm petadmin {command} pup }}"));
        assert_eq!(sim.menu("Alex").items[1].lore[0].to_string(), "grey: 50.0% by weight");
        sim.act("{ player: Alex, menu_click: 5 }").cue("{ player: Alex, menu_click: 1 }");
        let pets = sim.act("{ player: Alex, menu_click: 1 }").owned("Alex");
        assert_eq!((pets.len(), pets[0].variant.as_str(), &sim.person("Alex").menu), (1, "grey", &None));
    }
}

#[test]
fn the_picker_has_pages_and_gives_nothing_to_one_who_is_no_longer_an_admin() {
    let variants: Vec<_> = (0..50).map(|number| format!("v{number}")).collect();
    let mut sim = start_with("", &pup_with(&format!("variants: {variants:?}")));
    let open = "{ player: Alex, command: /fmm petadmin pick pup }";
    sim.act(open).act("{ player: Alex, menu_click: 53 }").act("{ player: Alex, menu_click: 4 }");
    sim.act(open).act("{ player: Alex, op: false }").act("{ player: Alex, menu_click: 0 }");
    assert_eq!(sim.owned("Alex").iter().map(|pet| pet.variant.as_str()).collect::<Vec<_>>(), ["v49"]);
}
