//! What other plugins see, hear and give.

use petmind_engine::GiftOrder;
use petmind_engine::world::Overview;
use petmind_sim::Simulation;

use crate::keep::*;

const JO: &str = "pets: [{ name: jo, species: pup, owner: Sam, at: [6.5, 64, 4.5] }]";
const TAG: &str = "{ player: Sam, click: jo, holding: { item: name_tag, name: Rex, amount: 1 } }";

const DIARY: &str = "return ai.module { id = 'fmm:pet/diary', revision = 1,
    memories = {
        level = { type = 'integer', persistent = true, default = 1 },
        ticks = { type = 'integer', persistent = true },
        motto = { type = 'string', persistent = true },
        secret = { type = 'string' },
    },
    behaviors = { ai.behavior { id = 'fmm:pet/diary', priority = 10, controls = {}, tick = function(c)
        c.memory:set('ticks', c.tick)
        c.memory:set('motto', 'a\\nb' .. string.rep('é', 400))
        c.memory:set('secret', 'x')
        c.pet:set_max_health(44)
        c.pet:set_label('&6tick ' .. c.tick)
    end } } }";

fn watched(mut sim: Simulation) -> Simulation {
    sim.engine.watch(&mut sim.world);
    sim
}

fn overview<'a>(sim: &'a Simulation, player: &str) -> &'a Overview {
    &sim.world.plugins.overviews[&sim.id(player)]
}

fn with_diary() -> Simulation {
    let scene = format!("players: [{{ name: Sam, at: [4.5, 64, 4.5] }}]\n{JO}");
    watched(Simulation::new(&scene, &[(PUP_FILE, &pup_with("behaviors: [diary]")), ("pet_behaviors/diary.lua", DIARY)]))
}

#[test]
fn nothing_is_shown_unasked_and_nothing_twice() {
    let mut sim = start(JO);
    assert_eq!(sim.run(50).world.plugins.overviews_shown, 0);
    assert_eq!(watched(sim).run(250).world.plugins.overviews_shown, 2);
}

#[test]
fn an_overview_follows_names_health_limits_and_leaving() {
    let mut sim = watched(start(&format!("config: {{ maxOwnedPets: 0 }}\n{JO}")));
    let Overview { pets, max_owned, max_out } = overview(&sim, "Sam").clone();
    assert_eq!((max_owned, max_out, pets.len()), (None, Some(3), 1));
    assert_eq!((pets[0].body, pets[0].out, &pets[0].name), (Some(sim.id("jo")), true, &None));

    sim.act(TAG).act("{ pet: jo, hurt: 3 }").run(20);
    let pet = &overview(&sim, "Sam").pets[0];
    assert_eq!((pet.name.as_deref(), pet.max_health - pet.health), (Some("Rex"), 3.0));

    sim.act("{ player: Sam, permissions: { freeminecraftmodels.pets.maxequipped.7: true } }").run(200);
    assert_eq!(overview(&sim, "Sam").max_out, Some(7));
    sim.act("{ player: Sam, online: false }");
    assert_eq!(Vec::from_iter(sim.world.plugins.overviews.keys()), [&sim.id("Alex")]);
}

#[test]
fn labels_and_persistent_memories_are_shown_as_short_plain_text() {
    let mut sim = with_diary();
    assert_eq!(sim.run(40).trace().warnings(), [""; 0]);
    let pet = &overview(&sim, "Sam").pets[0];
    let value = |name: &str| pet.memories.iter().find(|it| it.name == name).map(|it| it.value.clone());
    assert_eq!((value("level"), value("secret")), (Some("1".to_owned()), None));
    assert_eq!(value("motto"), Some(format!("a b{}", "é".repeat(253))));
    let ticks: u64 = value("ticks").unwrap().parse().unwrap();
    assert!(ticks >= 35, "{ticks}");
    assert_eq!((&pet.label, pet.max_health), (&Some(format!("tick {ticks}")), 44.0));
}

#[test]
fn a_label_that_changes_every_tick_is_not_sent_every_tick() {
    let shown = with_diary().run(100).world.plugins.overviews_shown;
    assert!((20..=26).contains(&shown), "{shown}");
}

#[test]
fn a_collectors_pets_are_walked_through_once_in_ten_seconds() {
    let visits = |watch: bool| {
        let mut sim = start("");
        let order = GiftOrder::new(sim.id("Sam"), "pup");
        (0..150).for_each(|_| _ = sim.engine.give(&mut sim.world, &order).unwrap());
        assert_eq!(sim.run(20).owned("Sam").len(), 150);
        let mut sim = if watch { watched(sim) } else { sim };
        let before = sim.engine.owned_pet_visits();
        sim.run(400).engine.owned_pet_visits() - before
    };
    assert_eq!(visits(true) - visits(false), 2 * 150);
}

#[test]
fn a_gift_is_confirmed_once_stored_and_an_order_is_filled_once() {
    let mut sim = start("");
    let mut order = GiftOrder::new(sim.id("Sam"), "pup");
    (order.variant, order.order) = (Some("grey".to_owned()), Some("A-1".to_owned()));
    let first = sim.engine.give(&mut sim.world, &order).unwrap();
    assert_eq!(sim.world.plugins.gifts, []);
    assert_eq!(sim.run(2).bodies(), ["pup-1"]);
    sim.act("{ player: Sam, online: false }");
    let second = sim.engine.give(&mut sim.world, &order).unwrap();
    sim.command("console", "/fmm givepet Sam pup order:A-1");
    assert_eq!(sim.run(2).world.plugins.gifts, [(first, first), (second, first)]);
    assert_eq!(Vec::from_iter(sim.owned("Sam").into_iter().map(|it| (it.id, it.variant))), [(first, "grey".into())]);
}

#[test]
fn a_wrong_gift_says_why_and_gives_nothing() {
    let mut sim = start("");
    for (species, variant, id, says) in
        [("pupp", None, None, "pup"), ("pup", Some("gray"), None, "grey"), ("pup", None, Some("a b"), "order")]
    {
        let mut order = GiftOrder::new(sim.id("Sam"), species);
        (order.variant, order.order) = (variant.map(str::to_owned), id.map(str::to_owned));
        assert_says(&[sim.engine.give(&mut sim.world, &order).unwrap_err()], says);
    }
    assert_eq!(sim.run(2).owned("Sam"), []);
}

#[test]
fn a_cancelled_naming_or_release_changes_nothing() {
    for object in [true, false] {
        let mut sim = start(JO);
        sim.world.plugins.object = object;
        sim.act(TAG);
        assert_eq!((sim.owned("Sam")[0].name.is_none(), sim.person("Sam").hand.is_some()), (object, object));
        sim.act("{ player: Sam, command: /pets }");
        (0..2).for_each(|_| _ = sim.act("{ player: Sam, menu_click: 0, shift_right: true }"));
        assert_eq!(sim.world.plugins.heard, ["jo: named Rex", "jo: released"]);
        assert_eq!((sim.owned("Sam").len(), sim.heard("Sam").contains("cannot be released")), (object.into(), object));
    }
}

#[test]
fn a_death_is_told_once_and_a_lost_body_is_no_death() {
    for (permanent, line) in [(false, "jo: died"), (true, "jo: died for good")] {
        let pets = JO.replace("}]", "}, { name: stray, species: pup, at: [9.5, 64, 9.5] }]");
        let mut sim = start(&format!("config: {{ petsDiePermanently: {permanent} }}\n{pets}"));
        sim.act("{ pet: jo, remove: true }").run(5).act("{ pet: jo, health: 0 }").act("{ pet: stray, health: 0 }");
        assert_eq!(sim.run(40).world.plugins.heard, [line, "stray: died for good"]);
    }
}
