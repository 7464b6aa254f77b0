//! Where wild pets appear, and how long they are kept.

use petmind_sim::Simulation;

use crate::keep::*;

const EAGER: &str = "wildWorlds: [world], wildSpawnIntervalTicks: 5, wildSpawnChunkChance: 0.05, disabledSpecies: [
    moon_jelly, trail_fox, ember_moth, rain_bee, reef_darter, bog_hopper, moss_lump]";

/// Plays a second with eager spawning and Alex alone.
fn wilds(rules: &str, config: &str, scene: &str) -> Simulation {
    let scene = format!("players: [{{ name: Alex, at: [0.5, 64, 0.5] }}]\nconfig: {{ {EAGER}, {config} }}\n{scene}");
    let mut sim = Simulation::new(&scene, &[(PUP_FILE, &pup_with(&format!("wildSpawn: {rules}")))]);
    assert_eq!(sim.run(20).trace().warnings(), [""; 0]);
    sim
}

#[test]
fn groups_appear_at_a_distance_up_to_the_lower_cap() {
    for (rules, config, count) in [
        ("{ maxGroup: 3 }", "", 4),
        ("{ cap: 50, minGroup: 4 }", "", 6),
        ("{ cap: 50 }", "wildPetCapPerPlayer: 30", 30),
    ] {
        let sim = wilds(rules, config, "");
        assert_eq!((sim.bodies().len(), sim.stored(None).len()), (count, count), "{rules}");
        for pet in sim.stored(None) {
            let home = pet.home.unwrap().at;
            assert!(home.y == 64.0 && (24.0..=128.0).contains(&home.distance(sim.at("Alex"))), "{home}");
        }
    }
}

#[test]
fn each_condition_can_forbid_a_spawn() {
    let allowed =
        "{ time: DAY, minLight: 15, minY: 64, maxY: 64, biomes: [plains], worlds: [world], environments: [NORMAL] }";
    assert_eq!(wilds(allowed, "", "").bodies().len(), 4);
    for rules in [
        "enabled: false",
        "time: NIGHT",
        "maxLight: 7",
        "minY: 70",
        "maxY: 40",
        "biomes: [desert]",
        "worlds: [other]",
        "environments: [NETHER]",
        "placement: WATER",
    ] {
        assert_eq!(wilds(&format!("{{ {rules} }}"), "", "").bodies(), [""; 0], "{rules}");
    }
    for config in ["mode: COSMETIC", "disabledWorlds: [world]", "wildPetCapPerPlayer: 0"] {
        assert_eq!(wilds("{}", config, "").bodies(), [""; 0], "{config}");
    }
    for scene in [
        "world: { mob_spawning: false }",
        "world: { view_distance: 0 }",
        "world: { ground_block: lava }",
        "refuse: [spawn]",
        "events: [{ tick: 1, player: Alex, vanished: true }]",
        "events: [{ tick: 1, player: Alex, game_mode: spectator }]",
        "events: [{ tick: 1, player: Alex, teleport: [0, 64, 0], world: other }]",
    ] {
        assert_eq!(wilds("{}", "", scene).engine.pets().count(), 0, "{scene}");
    }
}

#[test]
fn each_placement_finds_its_medium() {
    let sea = "world: { blocks: [{ from: [-140, 60, -140], to: [140, 63, 140], block: water }] }";
    let cave = "world: { blocks: [{ from: [-140, 30, -140], to: [140, 34, 140], block: air }] }";
    for (rules, scene, heights) in [
        ("placement: AIR", "", 65.5..=65.5),
        ("placement: WATER", sea, 60.0..=63.0),
        ("placement: WATER_SURFACE", sea, 63.5..=63.5),
        ("minY: 20, maxY: 40", cave, 30.0..=30.0),
    ] {
        let homes: Vec<_> = wilds(&format!("{{ {rules} }}"), "", scene)
            .stored(None)
            .into_iter()
            .map(|it| it.home.unwrap().at.y)
            .collect();
        assert!(!homes.is_empty() && homes.iter().all(|y| heights.contains(y)), "{rules}: {homes:?}");
    }
    assert_eq!(wilds("{}", "", sea).bodies(), [""; 0]);
}

#[test]
fn a_variant_keeps_to_its_biomes() {
    let sim = wilds("{}\nvariants: [{ model: sandy, weight: 99, biomes: [desert] }, grey]", "", "");
    assert_eq!(sim.stored(None).iter().map(|pet| pet.variant.as_str()).collect::<Vec<_>>(), ["grey"; 4]);
}

#[test]
fn a_biome_of_another_namespace_is_matched_by_its_whole_key() {
    let grove = "world: { biome: 'terralith:moonlight_grove' }";
    for (biome, count) in [("terralith:moonlight_grove", 4), ("other:moonlight_grove", 0), ("grove", 0)] {
        assert_eq!(wilds(&format!("{{ biomes: ['{biome}'] }}"), "", grove).bodies().len(), count, "{biome}");
    }
}

#[test]
fn a_wild_pet_goes_and_returns_with_its_chunk_and_is_gone_once_dead() {
    let mut sim = start("pets: [{ name: jo, species: pup, at: [40.5, 64, 0.5] }]");
    sim.act("{ pet: jo, teleport: [44.5, 64, 0.5] }").act("{ at: [40, 64, 0], chunks: unloaded }");
    assert_eq!(sim.act("{ restart: true }").run(60).bodies(), [""; 0]);
    assert_eq!(sim.act("{ at: [40, 64, 0], chunks: loaded }").run(40).at("jo").x, 44.5);
    assert_eq!(sim.stored(None)[0].home.as_ref().unwrap().at.x, 40.5);
    assert_eq!(sim.act("{ pet: jo, hurt: 99, by: Sam }").store.rows().len(), 0);
}

#[test]
fn stored_wild_pets_are_capped_and_expire() {
    let mut sim = wilds("{}", "maxStoredWildPets: 10", "world: { view_distance: 8 }");
    for trip in 1..=6 {
        sim.cue(&format!("{{ player: Alex, teleport: [{}, 64, 0] }}", trip * 1000)).run(20);
    }
    let homes: Vec<_> = sim.stored(None).into_iter().map(|pet| pet.home.unwrap().at.x).collect();
    assert!(homes.len() == 10 && homes.iter().all(|x| *x > 3500.0), "{homes:?}");
    sim.act("{ player: Alex, online: false }");
    for (days, kept) in [(6, 10), (8, 0)] {
        come_back_after(&mut sim, days);
        assert_eq!(sim.store.rows().len(), kept);
    }
}
