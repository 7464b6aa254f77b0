//! Healing by rest and by food, and the health bar.

use petmind_sim::Simulation;

use crate::keep::*;

const JO: &str = "pets: [{ name: jo, species: pup, owner: Alex, at: [2.5, 64, 0.5] }]";

/// Alex's pup, which has just lost 6 of its 20 health.
fn hurt(config: &str) -> Simulation {
    let mut sim = start(&format!("{JO}\nconfig: {{ {config} }}"));
    sim.act("{ pet: jo, hurt: 6 }");
    sim
}

/// How much of the food was used.
fn feed(sim: &mut Simulation, player: &str, food: &str) -> u32 {
    64 - sim.act(&format!("{{ player: {player}, click: jo, holding: {food} }}")).person(player).count(food)
}

fn overhead(sim: &Simulation) -> Option<String> {
    sim.puppet("jo").label.as_ref().map(ToString::to_string)
}

#[test]
fn without_their_keys_nothing_heals_and_no_bar_shows() {
    for config in ["", "rules: LATEST", "regenSeconds: 0, feedingHeals: 0, showHealthBar: false"] {
        let mut sim = hurt(config);
        assert_eq!((overhead(&sim), feed(&mut sim, "Alex", "bone")), (None, 0), "{config}");
        assert_eq!(sim.run(400).body("jo").health, 14.0, "{config}");
    }
}

#[test]
fn rest_gives_one_health_a_period_and_damage_starts_the_period_again() {
    let mut sim = hurt("regenSeconds: 5");
    assert_eq!([99, 1, 99, 1].map(|ticks| sim.run(ticks).body("jo").health), [14.0, 15.0, 15.0, 16.0]);
    sim.run(80).act("{ pet: jo, hurt: 1 }");
    assert_eq!([99, 1, 2000].map(|ticks| sim.run(ticks).body("jo").health), [15.0, 16.0, 20.0]);
    assert_eq!((sim.trace().effects("heal").len(), sim.owned("Alex")[0].health), (7, None));
}

#[test]
fn a_pet_that_appears_hurt_heals_too_wild_or_not() {
    for pets in [JO.to_owned(), JO.replace("owner: Alex, ", "")] {
        let mut sim = start(&format!("{pets}\nconfig: {{ regenSeconds: 5 }}"));
        assert_eq!(sim.act("{ pet: jo, hurt: 2 }").act("{ restart: true }").body("jo").health, 18.0);
        assert_eq!(sim.run(230).body("jo").health, 20.0);
    }
}

#[test]
fn either_food_heals_ahead_of_breeding_and_only_from_the_owner() {
    let mut sim = hurt("feedingHeals: 4");
    assert_eq!((feed(&mut sim, "Sam", "bone"), sim.body("jo").health), (0, 14.0));
    assert_eq!((feed(&mut sim, "Alex", "bone"), sim.body("jo").health), (1, 18.0));
    assert_eq!((feed(&mut sim, "Alex", "beef"), sim.body("jo").health), (1, 20.0));
    // It is whole now, so this one is for love, and the next is refused.
    assert_eq!([(); 2].map(|()| feed(&mut sim, "Alex", "beef")), [1, 0]);
}

#[test]
fn a_click_too_many_while_healing_is_no_order_to_stay() {
    let mut sim = hurt("feedingHeals: 9");
    assert_eq!([(); 3].map(|()| feed(&mut sim, "Alex", "bone")), [1, 0, 0]);
    assert_eq!(sim.owned("Alex")[0].stay, None);
}

#[test]
fn the_bar_follows_the_name_and_goes_some_seconds_after_the_last_change() {
    let mut sim = hurt("showHealthBar: true, healthBarSeconds: 2, healthBarSeparator: ' of '");
    assert_eq!(overhead(&sim).as_deref(), Some("|||||||||| 14 of 20"));
    let lit = &sim.puppet("jo").label.as_ref().unwrap().0[0];
    assert_eq!((lit.text.len(), lit.style.color), (7, Some(0x55FF55)));

    sim.run(20).act("{ player: Alex, click: jo, holding: { item: name_tag, name: Rex } }");
    assert_eq!(overhead(&sim).as_deref(), Some("Rex |||||||||| 14 of 20"));
    sim.act("{ pet: jo, hurt: 10 }");
    assert_eq!(overhead(sim.run(39)).as_deref(), Some("Rex |||||||||| 4 of 20"));
    assert_eq!(overhead(sim.run(1)).as_deref(), Some("Rex"));
}

#[test]
fn the_bar_stands_beside_a_modules_label_and_rest_fills_the_health_that_a_module_adds() {
    let mut sim = crate::memories::keeper_of("", "c.pet:set_label('Lv 2') c.pet:set_max_health(22)");
    sim.added = start("config: { regenSeconds: 1, showHealthBar: true }").added;
    sim.act("{ restart: true }").run(80).act("{ player: Sam, command: /fmm pets }");
    assert_eq!(sim.puppet("pup-1").label.as_ref().unwrap().to_string(), "Pup Lv 2 |||||||||| 22 / 22");
    assert_says(&sim.menu("Sam").items[0].lore.iter().map(ToString::to_string).collect::<Vec<_>>(), "22 of 22");
}

#[test]
fn nothing_is_kept_of_a_wound_once_its_body_is_gone() {
    let mut sim = start("config: { regenSeconds: 5, showHealthBar: true }");
    let mut sizes = Vec::new();
    for _ in 0..3 {
        sim.act("{ player: Alex, command: /fmm petadmin spawn pup }");
        let pup = sim.bodies()[0].to_owned();
        sim.act(&format!("{{ pet: {pup}, hurt: 1 }}")).act("{ command: /fmm petadmin purge }");
        sizes.push(sim.run(40).engine.footprint());
    }
    assert_eq!(sizes, [sizes[0]; 3]);
}
