//! The mock world keeps the promises of the host interface.

use petmind_engine::world::{
    Blocks, Bodies, DVec3, Entities, EntityAction, Event, Host, IVec2, IVec3, Location, Look, Players, Potion,
    Protection, Registry, Sender, Uuid,
};
use petmind_sim::Simulation;

use crate::{BODY, WORLD, spawn};

fn cast(extra: &str) -> (Simulation, Uuid, Uuid) {
    let cast = "players: [{ name: Alex, at: [0, 64, 0], holding: { item: cod, amount: 2 }, inventory: { cod: 3 } }]
mobs: [{ name: zed, type: zombie, at: [5, 64, 0] }]";
    let mut simulation = Simulation::new(&format!("{cast}\n{extra}"), &[]);
    let [alex, zed] = ["Alex", "zed"].map(|name| simulation.world.creature(name).unwrap().id);
    simulation.run(1);
    (simulation, alex, zed)
}

fn hit(amount: f64) -> EntityAction<'static> {
    EntityAction::Damage { amount, cause: None }
}

fn add_potion(effect: &str, ticks: u32) -> EntityAction<'_> {
    EntityAction::AddPotion { effect, potion: Potion { ticks, amplifier: 0 }, particles: true }
}

#[test]
fn for_half_a_second_after_a_hit_only_a_harder_one_counts() {
    let (mut simulation, _, zed) = cast("");
    let ask = EntityAction::AskToHarm { cause: None };
    let answers = [ask, hit(4.0), hit(4.0), ask, hit(5.0)].map(|action| simulation.world.act(zed, action));
    assert_eq!(answers, [true, true, false, true, true]);
    assert_eq!(simulation.world.entity(zed).unwrap().health, 15.0);
    assert!(!simulation.run(9).world.act(zed, hit(1.0)));
    assert!(simulation.run(1).world.act(zed, hit(15.0)));
    assert_eq!(simulation.world.events, [Event::Hurt { victim: zed, attacker: None }]);
    assert_eq!(simulation.world.entity(zed), None);
}

#[test]
fn potions_expire_and_instant_ones_turn_round_on_the_undead() {
    let (mut simulation, alex, zed) = cast("");
    for (id, action) in [
        (alex, add_potion("speed", 5)),
        (alex, add_potion("instant_damage", 1)),
        (zed, add_potion("instant_health", 1)),
    ] {
        assert!(simulation.world.act(id, action));
    }
    assert_eq!([alex, zed].map(|id| simulation.world.entity(id).unwrap().health), [14.0, 14.0]);
    assert_eq!(simulation.run(4).world.potion(alex, "speed").map(|potion| potion.ticks), Some(1));
    assert_eq!(simulation.run(1).world.potion(alex, "speed"), None);
}

#[test]
fn protection_tells_players_from_the_rest_and_a_death_is_reported() {
    let (mut simulation, alex, zed) = cast("");
    let body = spawn(&mut simulation, "wolf", [2.0, 64.0, 0.0], true).unwrap();
    simulation.world.set_look(BODY, Look::Protection(Protection { from_players: true, ..Protection::default() }));
    assert!(!simulation.world.hurt(body, 99.0, Some(alex)));
    assert!(simulation.world.hurt(body, 99.0, Some(zed)));
    assert_eq!(simulation.world.events.last(), Some(&Event::Died { body: BODY, entity: body }));
    assert_eq!(simulation.world.body(BODY), None);
}

#[test]
fn refusals_last_until_an_event_lifts_them() {
    let (mut simulation, _, zed) = cast("refuse: [spawn]\nworld: { blocks: [{ at: [1, 64, 1], block: wheat }] }");
    assert_eq!(spawn(&mut simulation, "wolf", [2.0, 64.0, 0.0], true), None);
    for (list, allowed) in [("teleport, hit, potion, grow", false), ("", true)] {
        simulation.cue(&format!("refuse: [{list}]")).world.remove(BODY);
        assert!(spawn(&mut simulation, "wolf", [2.0, 64.0, 0.0], true).is_some());
        let world = &mut simulation.world;
        let moved = world.teleport(BODY, Location::new(WORLD, DVec3::new(9.0, 64.0, 0.0)));
        let grown = world.grow(WORLD, IVec3::new(1, 64, 1));
        assert_eq!([moved, grown, world.act(zed, hit(1.0)), world.act(zed, add_potion("speed", 9))], [allowed; 4]);
    }
}

#[test]
fn a_failing_call_gives_its_neutral_answer_and_keeps_the_cause() {
    let (mut simulation, ..) = cast("");
    let world = &mut simulation.cue("faults: [block]").world;
    assert_eq!(world.block(WORLD, IVec3::ZERO), None);
    assert!(world.take_fault().unwrap().contains("Block"));
    assert_eq!((world.surface(WORLD, IVec2::ZERO), world.take_fault()), (Some(63), None));
}

#[test]
fn a_body_in_an_unloaded_chunk_is_lost_and_comes_back_unless_removed() {
    let (mut simulation, ..) = cast("");
    let id = spawn(&mut simulation, "wolf", [20.0, 70.0, 0.0], true).unwrap();
    let frozen = simulation.cue("{ at: [20, 0, 0], chunks: frozen }").run(5).world.body(BODY).unwrap();
    assert_eq!((frozen.ticking, frozen.location.at.y), (false, 70.0));
    let world = &mut simulation.cue("{ at: [20, 0, 0], chunks: unloaded }").world;
    assert_eq!((world.body(BODY), world.entity(id), world.block(WORLD, IVec3::new(31, 0, 15))), (None, None, None));
    assert!(world.block(WORLD, IVec3::new(32, 0, 15)).is_some());
    assert!(simulation.cue("{ at: [20, 0, 0], chunks: loaded }").world.entity(id).is_some());
}

#[test]
fn a_view_distance_loads_chunks_around_players() {
    let (mut simulation, ..) = cast("world: { view_distance: 2 }");
    let loaded = |simulation: &mut Simulation| [2, 3].map(|x| simulation.world.chunk_ticks(WORLD, IVec2::new(x, 0)));
    assert_eq!(loaded(&mut simulation), [true, false]);
    assert_eq!(loaded(simulation.cue("{ player: Alex, teleport: [80, 64, 0] }")), [false, true]);
}

#[test]
fn blocks_have_their_states_light_and_biomes() {
    let (mut simulation, ..) = cast(
        "world:
  time: 18000
  blocks:
    - { at: [-4, 64, -4], block: campfire }
    - { at: [-9, 64, -4], block: 'campfire[lit=false]' }
    - { at: [1, 64, 1], block: 'wheat[age=6]' }
    - { at: [40, 70, 0], block: stone }
    - { from: [30, 0, -9], to: [50, 99, 9], biome: desert }",
    );
    let world = &mut simulation.world;
    let fires = world.campfires(WORLD, IVec2::new(-1, -1)).unwrap();
    assert_eq!(
        fires.iter().map(|at| (at.x, world.block(WORLD, *at).unwrap().lit)).collect::<Vec<_>>(),
        [(-9, false), (-4, true)]
    );
    let kind = world.section(WORLD, IVec3::new(-1, 4, -1)).unwrap()[12 * 16 + 12];
    assert_eq!(world.block_name(kind), "campfire");
    assert_eq!([(); 2].map(|()| world.grow(WORLD, IVec3::new(1, 64, 1))), [true, false]);
    assert_eq!([[1, 1], [40, 0]].map(|column| world.surface(WORLD, column.into())), [Some(63), Some(70)]);
    let climates = [[-4, 66, -4], [41, 64, 0], [40, 64, 0]].map(|at| world.climate(WORLD, at.into()).unwrap());
    let seen = climates.each_ref().map(|climate| (climate.biome.as_str(), climate.light));
    assert_eq!(seen, [("plains", 13), ("desert", 4), ("desert", 0)]);
}

#[test]
fn models_have_five_animations_unless_the_scene_says_otherwise() {
    for (models, glow, nap, modelled) in [
        ("", Some(20), None, true),
        ("animations: [nap]", None, Some(20), true),
        ("models: { plain: { animations: { nap: 7 } } }", None, Some(7), true),
        ("models: { '*': { installed: false } }", None, None, false),
    ] {
        let (mut simulation, ..) = cast(models);
        spawn(&mut simulation, "wolf", [2.0, 64.0, 0.0], true);
        assert_eq!(["glow", "nap"].map(|name| simulation.world.animate(BODY, name, false)), [glow, nap]);
        assert_eq!(simulation.world.body(BODY).unwrap().modelled, modelled);
    }
}

#[test]
fn players_have_items_and_permissions_only_while_online() {
    let (mut simulation, alex, _) = cast("");
    let may = |simulation: &mut Simulation| {
        ["pets", "admin"]
            .map(|it| simulation.world.has_permission(Sender::Player(alex), &format!("freeminecraftmodels.{it}")))
    };
    assert_eq!(may(&mut simulation), [true, false]);
    assert_eq!(
        may(simulation.cue("{ player: Alex, op: true, permissions: { freeminecraftmodels.pets: false } }")),
        [false, true]
    );
    assert_eq!(
        ["apple", "cod", "cod", "cod"].map(|kind| simulation.world.take_held(alex, kind)),
        [false, true, true, false]
    );
    assert_eq!(simulation.world.count_items(alex, "cod"), 3);
    assert_eq!(may(simulation.cue("{ player: Alex, online: false }")), [false, false]);
    assert_eq!((simulation.world.count_items(alex, "cod"), simulation.world.known_player("ALEX")), (0, Some(alex)));
}

#[test]
fn every_registry_has_its_names_and_no_others() {
    let (mut simulation, ..) = cast("");
    for (registry, present, absent) in [
        (Registry::Biome, "pale_garden", "custom"),
        (Registry::Block, "soul_campfire", "cod"),
        (Registry::Effect, "slowness", "slow"),
        (Registry::Item, "name_tag", "water"),
        (Registry::Mob, "allay", "armor_stand"),
        (Registry::Particle, "heart", "dust"),
    ] {
        let names = simulation.world.names(registry);
        assert_eq!([present, absent].map(|name| names.iter().any(|it| it == name)), [true, false], "{registry:?}");
    }
}

#[test]
fn a_box_is_air_only_if_every_block_in_it_is_loaded_air() {
    let blocks = "[{ at: [2, 66, 2], block: water }, { at: [1, 65, 1], block: cave_air }, { at: [40, 64, 0], chunks: unloaded }]";
    let (mut simulation, ..) = cast(&format!("world: {{ blocks: {blocks} }}"));
    let mut is_air = |low: [i32; 3], high: [i32; 3]| simulation.world.is_air(WORLD, low.into(), high.into());
    assert!(is_air([-2, 64, -2], [2, 65, 2]) && is_air([28, 300, 0], [31, 340, 0]));
    assert!(!is_air([-2, 64, -2], [2, 66, 2]) && !is_air([2, 66, 2], [4, 68, 4]) && !is_air([0, 63, 0], [0, 64, 0]));
    assert!(!is_air([28, 70, 0], [32, 70, 0]));
}
