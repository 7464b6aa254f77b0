//! Stats: who has them, what they do, and what a baby gets from its parents.

use petmind_engine::pets::PetRecord;
use petmind_engine::world::{IVec2, Uuid, WorldId};
use petmind_sim::Simulation;
use serde_json::{Value, json};

use crate::imports::{WILD_KEY, bring};
use crate::keep::*;

/// A pup for `bring`, which stands a few blocks from Sam.
fn pup(number: u128, [health, speed, sting, poison]: [f64; 4]) -> Value {
    json!({
        "id": Uuid::from_u128(number), "species": "pup", "model": "brown", "equipped": true,
        "stats": { "health": health, "speed": speed, "sting": sting, "poison": poison },
    })
}

fn stats(record: &PetRecord) -> [f64; 4] {
    record.stats().unwrap().all()
}

fn breed(sim: &mut Simulation, one: &str, other: &str) -> PetRecord {
    for pet in [one, other] {
        sim.act(&format!("{{ player: Sam, click: {pet}, holding: beef }}"));
    }
    sim.run(1).owned("Sam").pop().filter(|record| record.baby).expect("a baby")
}

#[track_caller]
fn assert_close(got: f64, wanted: f64) {
    assert!((got - wanted).abs() < 1e-9, "{got} is not {wanted}");
}

#[test]
fn given_and_wild_pets_roll_each_stat_from_0_8_to_1_and_taming_keeps_them() {
    for mut sim in [start_with("", &pup_with("stats: {}")), start("config: { rules: LATEST }")] {
        sim.act("{ player: Alex, command: /fmm petadmin spawn pup }");
        let wild = stats(&sim.stored(None)[0]);
        let tamed = sim.act("{ player: Alex, click: pup-1, holding: bone }").owned("Alex").remove(0);
        assert_eq!((stats(&tamed), &tamed.newer["origin"]), (wild, &json!("tamed")));
        assert_close(sim.body("pup-1").max_health, 20.0 * wild[0]);

        let given = sim.give("Sam", 50).owned("Sam");
        let mut rolled: Vec<_> = given.iter().flat_map(stats).collect();
        rolled.sort_by(f64::total_cmp);
        rolled.dedup();
        assert!(rolled.len() == 200 && (0.8..0.81).contains(&rolled[0]) && (0.99..=1.0).contains(&rolled[199]));
        assert_eq!(given[0].newer["origin"], "given");
    }
}

#[test]
fn under_the_classic_rules_none_are_rolled_and_stored_ones_do_nothing() {
    let mut sim = start("");
    assert_eq!(sim.give("Alex", 1).owned("Alex")[0].stats(), None);
    bring(&mut sim, json!([pup(1, [2.0; 4])]));
    assert_eq!((sim.body("pup-2").max_health, sim.body("pup-2").scale), (20.0, 1.0));
}

#[test]
fn a_pet_from_before_has_1_in_each_and_is_never_rolled() {
    let mut sim = start("");
    sim.give("Sam", 1).write(PUP_FILE, Some(&pup_with("stats: {}"))).unwrap();
    sim.act("{ command: /fmm reload }").act("{ restart: true }").run(200);
    assert_eq!((sim.owned("Sam")[0].stats(), sim.body("pup-1").health, sim.body("pup-1").scale), (None, 20.0, 1.0));
}

#[test]
fn health_and_size_follow_the_stats_within_the_cap() {
    for (cap, given, health, size) in [
        (2, [0.5; 4], 10.0, 0.5),
        (2, [0.9, 0.7, 0.8, 0.6], 18.0, 0.75),
        (2, [1.5; 4], 30.0, 1.25),
        (2, [9.0; 4], 40.0, 1.5),
        (5, [3.0; 4], 60.0, 1.25),
        (1, [3.0; 4], 20.0, 1.0),
        (2, [-1.0; 4], 10.0, 0.5),
    ] {
        let mut sim = start_with("", &pup_with(&format!("stats: {{ cap: {cap} }}\nscale: 0.8")));
        let body = bring(&mut sim, json!([pup(1, given)])).body("pup-1");
        assert_close(body.health, health);
        assert_close(body.scale, 0.8 * size);
    }
}

#[test]
fn speed_multiplies_a_cruise_also_after_a_ride() {
    let walked = |speed: f64, ridden: bool| {
        let mut sim = start("");
        sim.write("pet_behaviors/walk.lua", Some(crate::looks::WALK)).unwrap();
        sim.write(PUP_FILE, Some(&pup_with("stats: {}\nriding: {}\nbehaviors: [walk]"))).unwrap();
        let mut pet = pup(1, [1.0, speed, 1.0, 1.0]);
        pet["saddled"] = true.into();
        bring(sim.act("{ command: /fmm reload }"), json!([pet]));
        if ridden {
            assert!(crate::stable::is_riding(sim.act("{ player: Sam, click: pup-1 }").run(5)));
            sim.act("{ player: Sam, click: pup-1, holding: shears }");
        }
        let from = sim.run(20).at("pup-1");
        sim.run(40).at("pup-1").distance(from)
    };
    let usual = walked(1.0, false);
    for (speed, ridden) in [(0.5, false), (1.5, false), (1.5, true)] {
        let far = walked(speed, ridden);
        assert!(usual > 2.0 && (far / usual - speed).abs() < 0.05, "{far} for {usual}");
    }
}

#[test]
fn a_march_keeps_to_the_pace_of_its_slowest_member() {
    let pace = |slowest: f64| {
        let mut sim = start_with(
            "config: { importWildPets: true }",
            &pup_with("stats: {}\nbehaviors: [{ march: { routine: false } }]"),
        );
        let line = |(x, speed)| format!("pup;grey;false;{x};64;3.5;{x};64;3.5;20;0;1;{speed};1;1\n");
        let lines = [(18.5, 1.0), (20.5, 1.0), (22.5, 1.0), (24.5, slowest)].map(line).concat();
        sim.world.chunks.data(WorldId(0), IVec2::new(1, 0)).insert(WILD_KEY.into(), lines);
        let from = sim.run(20).act("{ player: Alex, command: /fmm petadmin march }").run(300).at("pup-1");
        sim.run(100).at("pup-1").distance(from) / 100.0
    };
    // 85% of what a cruise of 0.18 makes of a wolf's speed of 0.3.
    for slowest in [1.0, 0.5] {
        let pace = pace(slowest);
        assert!((pace - slowest * 0.85 * 4.0 * 0.18 * 0.3).abs() < 0.01, "{pace} with {slowest}");
    }
}

#[test]
fn sting_and_poison_multiply_a_stings_damage_and_duration_and_a_baby_has_half() {
    let file = pup_with("stats: {}\nbehaviors: [{ sting: { damage: 4, duration_ticks: 100, reach: 4 } }]");
    for (baby, damage, ticks, health) in [(false, 6.0, 80, 24.0), (true, 3.0, 40, 12.0)] {
        let mut sim = start_with("", &file);
        let mut pet = pup(1, [1.2, 1.0, 1.5, 0.8]);
        (pet["baby"], pet["bornAt"]) = (baby.into(), petmind_engine::pets::SIMULATED_START.into());
        let at = bring(&mut sim, json!([pet])).at("pup-1");
        sim.act(&format!("{{ spawn: {{ name: mob, type: zombie, at: [{}, 64, {}] }} }}", at.x + 1.0, at.z)).run(30);
        assert_eq!((20.0 - sim.body("mob").health, sim.trace().effects("potion")[0].1.ticks), (damage, Some(ticks)));
        assert_eq!((sim.body("pup-1").health, sim.run(620).body("pup-1").health), (health, 24.0));
    }
}

#[test]
fn a_baby_has_its_parents_mean_give_or_take_0_05_between_0_5_and_the_cap() {
    let mut drifts = Vec::new();
    for seed in 1..=12 {
        let mut sim = start_with(&format!("seed: {seed}"), &pup_with("stats: { cap: 1.5 }"));
        bring(&mut sim, json!([pup(1, [0.8, 1.5, 0.5, 1.0]), pup(2, [1.2, 1.5, 0.5, 1.4])]));
        let [health, speed, sting, poison] = stats(&breed(&mut sim, "pup-1", "pup-2"));
        assert!((1.45..=1.5).contains(&speed) && (0.5..=0.55).contains(&sting), "{speed} {sting}");
        drifts.extend([health - 1.0, poison - 1.2]);
    }
    assert!(drifts.iter().all(|it| it.abs() <= 0.05), "{drifts:?}");
    assert!(drifts.iter().any(|it| *it > 0.025) && drifts.iter().any(|it| *it < -0.025), "{drifts:?}");
}

#[test]
fn a_birth_is_written_into_the_baby_and_both_parents() {
    let mut sim = start("");
    let (mut ma, pa) = (pup(1, [1.0; 4]), pup(2, [1.0; 4]));
    (ma["name"], ma["generation"]) = ("Ma".into(), 4.into());
    ma["family"] = json!([{ "name": "Gran", "model": "grey", "parents": [{ "name": "Too far back" }] }]);
    let baby = breed(bring(&mut sim, json!([ma, pa])), "pup-1", "pup-2");
    let mut parents = baby.parents();
    parents.sort();
    assert_eq!(
        (baby.generation(), &baby.newer["origin"], parents),
        (5, &json!("bred"), vec!["Ma".into(), "Pup".into()])
    );
    let ma = baby.family().into_iter().find(|it| it.id == Some(Uuid::from_u128(1))).unwrap();
    assert_eq!((ma.parents[0].name.as_deref(), ma.parents[0].parents.len()), (Some("Gran"), 0));
    for parent in &sim.act("{ restart: true }").owned("Sam")[..2] {
        assert_eq!(parent.babies().iter().map(|it| it.id).collect::<Vec<_>>(), [Some(baby.id.0)]);
    }
}

#[test]
fn a_baby_of_neither_parents_variant_is_a_mutation() {
    let mut sim = start_with("", &pup_with("mutationChance: 1\nvariants: [brown:0, grey]"));
    let baby = breed(bring(&mut sim, json!([pup(1, [1.0; 4]), pup(2, [1.0; 4])])), "pup-1", "pup-2");
    assert_eq!(baby.newer["origin"], "mutated");
}

#[test]
fn under_the_latest_rules_a_pet_that_is_released_while_out_turns_wild_with_its_stats() {
    const RELEASE: &str = "{ player: Sam, menu_click: 0, shift_right: true }";
    for (config, out, wild) in [
        ("rules: LATEST", true, 1),
        ("rules: LATEST", false, 0),
        ("rules: LATEST, mode: COSMETIC", true, 0),
        ("rules: CLASSIC", true, 0),
    ] {
        let mut sim = start(&format!("config: {{ {config} }}"));
        let mut pet = pup(1, [1.5; 4]);
        pet["equipped"] = out.into();
        bring(&mut sim, json!([pet])).act("{ player: Sam, command: /fmm pets }").act(RELEASE).act(RELEASE);
        sim.act("{ restart: true }").run(40);
        assert_eq!((sim.owned("Sam").len(), sim.bodies().len()), (0, wild), "{config}");
        assert_eq!(sim.stored(None).iter().map(stats).collect::<Vec<_>>(), vec![[1.5; 4]; wild]);
    }
}
