//! The ways in which a pet could be doubled, lost or left behind.

use petmind_engine::world::{Event, Uuid};
use petmind_sim::{Happening, Simulation};

use crate::keep::*;

const JO: &str = "pets: [{ name: jo, species: pup, owner: Alex, at: [2.5, 64, 0.5] }]";

fn spawns(sim: &Simulation) -> Vec<u64> {
    sim.trace().of("jo").filter(|(_, event)| matches!(event, Happening::Spawn { .. })).map(|(tick, _)| tick).collect()
}

#[test]
fn a_pet_that_is_outrun_comes_to_its_owner() {
    for chunks in ["unloaded", "frozen"] {
        let mut sim = start(JO);
        sim.cue("{ player: Alex, teleport: [200, 64, 0] }").act(&format!("{{ at: [2, 64, 0], chunks: {chunks} }}"));
        assert!(sim.at("jo").distance(sim.at("Alex")) < 4.0);
        assert_eq!(sim.act("{ at: [2, 64, 0], chunks: loaded }").run(60).bodies(), ["jo"]);
    }
}

#[test]
fn a_staying_pet_returns_to_its_spot_with_its_chunk() {
    let mut sim = start(JO);
    sim.act("{ player: Alex, click: jo }").cue("{ player: Alex, teleport: [200, 64, 0] }");
    assert_eq!(sim.act("{ at: [2, 64, 0], chunks: unloaded }").act("{ restart: true }").run(60).bodies(), [""; 0]);
    assert_eq!(sim.act("{ at: [2, 64, 0], chunks: loaded }").run(40).at("jo").to_array(), [2.5, 64.0, 0.5]);
}

#[test]
fn a_disabled_world_has_no_pets() {
    let mut sim = start(&format!("{JO}\nworlds: {{ Arena: {{}} }}\nconfig: {{ disabledWorlds: [arena] }}"));
    assert_eq!(sim.act("{ player: Alex, teleport: [0, 64, 0], world: Arena }").run(60).bodies(), [""; 0]);
    assert_says(&sim.command("Alex", "/fmm petadmin spawn pup"), "disabled world");
    assert_eq!(sim.act("{ player: Alex, teleport: [0, 64, 0], world: world }").bodies(), ["jo"]);
}

#[test]
fn a_reload_a_hundred_times_over_leaves_each_pet_where_it_was() {
    let mut sim = start(&JO.replace("}]", "}, { name: wild, species: pup, at: [9.5, 64, 0.5] }]"));
    let size = sim.act("{ pet: jo, teleport: [40.5, 64, 0.5] }").engine.footprint();
    for round in 0..100 {
        sim.command("console", "/fmm reload");
        sim.run(round % 2);
    }
    assert_eq!((sim.bodies(), sim.at("jo").x, sim.at("wild").x), (vec!["jo", "wild"], 40.5, 9.5));
    assert_eq!((sim.store.rows().len(), sim.engine.footprint(), spawns(&sim).len()), (2, size, 101));
}

#[test]
fn a_reload_of_many_pets_is_spread_over_ticks() {
    let mut sim = start("pets: [{ name: jo, species: pup, count: 350, spacing: 1, at: [2.5, 64, 0.5] }]");
    let place = sim.at("jo-350");
    sim.command("console", "/fmm reload");
    sim.command("console", "/fmm reload");
    assert_eq!([0, 1, 1, 1].map(|ticks| sim.run(ticks).bodies().len()), [100, 200, 300, 350]);
    assert_eq!(sim.at("jo-350"), place);
}

#[test]
fn a_refused_spawn_is_told_once_and_retried_ever_more_slowly() {
    for refusal in ["spawn", "pet_spawn_event"] {
        let mut sim = start(JO);
        sim.cue(&format!("{{ refuse: [{refusal}] }}")).act("{ pet: jo, remove: true }").run(700);
        assert_eq!(sim.trace().chat("Alex"), ["Something here keeps Pup from appearing. It will come when it can."]);
        sim.cue("{ refuse: [] }").run(700);
        assert_eq!(spawns(&sim), [0, 2 + 20 + 40 + 80 + 160 + 320 + 640]);
    }
}

#[test]
fn a_plugin_that_keeps_removing_a_body_is_not_fought_every_tick() {
    let mut sim = start(JO);
    for _ in 0..400 {
        sim.act("{ pet: jo, remove: true }");
    }
    assert_eq!((spawns(&sim).len(), sim.trace().chat("Alex").len()), (6, 1));
    assert_eq!(sim.run(400).bodies(), ["jo"]);
}

#[test]
fn a_copy_of_a_body_is_no_pet() {
    let mut sim = start(JO);
    let (player, slot, copy) = (sim.id("Alex"), sim.puppet("jo").slot, Uuid::from_u128(7));
    sim.world
        .events
        .extend([Event::Clicked { player, body: copy, holding: None }, Event::Died { body: slot, entity: copy }]);
    sim.run(1);
    assert_eq!((sim.bodies(), sim.owned("Alex")[0].out, sim.heard("Alex")), (vec!["jo"], true, ""));
}

#[test]
fn wounds_are_kept_and_a_death_puts_the_pet_away_healed() {
    let mut sim = start(JO);
    sim.act("{ pet: jo, hurt: 9, by: Sam }").act("{ pet: jo, hurt: 5 }").act("{ restart: true }");
    assert_eq!(sim.body("jo").health, 15.0);
    assert_eq!(sim.act("{ pet: jo, hurt: 99 }").run(60).bodies(), [""; 0]);
    sim.cue("{ player: Alex, command: /fmm pets }").act("{ player: Alex, menu_click: 0 }");
    assert_eq!(sim.body("jo").health, 20.0);
}

#[test]
fn a_permanent_death_can_be_undone_by_an_admin() {
    let mut sim = start(&format!("{JO}\nconfig: {{ petsDiePermanently: true }}"));
    assert_eq!(sim.act("{ pet: jo, hurt: 99 }").owned("Alex").len(), 0);
    sim.command("console", "/fmm petadmin restore Alex all");
    assert_eq!(sim.owned("Alex").len(), 1);
}

#[test]
fn a_pet_outlasts_a_missing_or_broken_species_file_and_a_lost_variant() {
    for text in [None, Some("name: [")] {
        let mut sim = start(&JO.replace("owner:", "variant: grey, owner:"));
        sim.write(PUP_FILE, text).unwrap();
        sim.act("{ command: /fmm reload }").act("{ restart: true }").act("{ player: Alex, command: /fmm pets }");
        assert_eq!((sim.bodies().len(), sim.menu("Alex").items[0].kind.as_str()), (0, "barrier"));
        for (file, model) in [(pup_with("variants: [brown]"), "brown"), (PUP.to_owned(), "grey")] {
            sim.write(PUP_FILE, Some(&file)).unwrap();
            assert_eq!(sim.act("{ command: /fmm reload }").puppet("jo").model, model);
        }
    }
}

#[test]
fn the_heap_does_not_grow_over_ten_thousand_joins_and_quits() {
    let mut sim = start_with("", &pup_with("behaviors: [follow_owner, wander]"));
    let sam = sim.give("Sam", 1).act("{ player: Sam, online: false }").id("Sam");
    let mut come_and_go = |rounds: u128| {
        for round in 0..rounds {
            // Another player leaves within the tick of joining. The store, which is on this heap, keeps a row for each.
            let player = Uuid::from_u128(round % 100 + 1);
            sim.world
                .events
                .extend([Event::Joined { player, name: format!("p{}", round % 100) }, Event::Left { player }]);
            sim.world.set_online(sam, true);
            assert_eq!(sim.run(1).bodies().len(), 1);
            sim.world.set_online(sam, false);
            sim.run(1).world.trace.0.clear();
        }
    };
    come_and_go(1000);
    // Lua collects its garbage in cycles, so the heap goes up and down. A leak of 16 bytes a round is more than this.
    let grown = allocation_counter::measure(|| come_and_go(10_000)).bytes_current;
    assert!(grown < 160_000, "{grown} bytes");
}

#[test]
fn no_run_of_mishaps_doubles_or_loses_a_pet() {
    let mishaps = [
        "{ player: Sam, online: false }",
        "{ player: Sam, online: true }",
        "{ player: Sam, teleport: [500, 64, 0], world: world }",
        "{ player: Sam, teleport: [0, 64, 0], world: world }",
        "{ player: Sam, teleport: [0, 64, 0], world: other }",
        "{ player: Sam, health: 0 }",
        "{ player: Sam, health: 20 }",
        "{ player: Sam, vanished: true }",
        "{ player: Sam, vanished: false }",
        "{ player: Sam, hurt: 0.1, by: Alex }",
        "{ player: Sam, click: pup-1 }",
        "{ pet: pup-2, remove: true }",
        "{ refuse: [spawn] }",
        "{ refuse: [] }",
        "{ command: /fmm reload }",
        "{ command: /fmm petadmin mode cosmetic }",
        "{ command: /fmm petadmin mode creatures }",
        "{ restart: true }",
    ];
    for seed in 0..8 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut sim = start("world: { view_distance: 3 }\nworlds: { other: {} }\nconfig: { pvpHideSeconds: 1 }");
        sim.give("Sam", 3);
        for _ in 0..120 {
            sim.store.set_away(rng.u8(..5) == 0);
            sim.cue(mishaps[rng.usize(..mishaps.len())]).run(rng.u64(..3).pow(3));
            assert!(sim.bodies().windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}: {:?}", sim.bodies());
        }
        sim.store.set_away(false);
        sim.cue("{ refuse: [] }").cue("{ player: Sam, online: true, vanished: false, health: 20 }").run(700);
        let owned = sim.owned("Sam");
        let following = sim.bodies().into_iter().filter(|name| *name != "pup-1" || owned[0].stay.is_none()).count();
        assert_eq!((owned.len(), following), (3, owned.iter().filter(|pet| pet.stay.is_none()).count()), "seed {seed}");
        sim.engine.shutdown(&mut sim.world);
        assert_eq!(sim.bodies(), [""; 0]);
    }
}
