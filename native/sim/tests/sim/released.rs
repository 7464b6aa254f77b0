//! Programs that were written against the first release still compile, and still get what a scene says.

use petmind_engine::content::Source;
use petmind_sim::scene::{Cue, Lined};
use petmind_sim::{Effect, Scene, Simulation};

#[test]
fn a_cue_and_the_kinds_of_effect_have_their_released_shape() {
    #[rustfmt::skip]
    let Cue {
        tick, note: _, player: _, mob: _, pet: _, world: _, walk_to: _, speed: _, teleport: _, look_at: _, yaw: _,
        pitch: _, hurt: _, by: _, health: _, remove: _, potion: _, duration: _, amplifier: _, click: _, holding: _,
        command: _, menu_click: _, shift_right: _, menu_close: _, online: _, game_mode: _, op: _, vanished: _,
        sneaking: _, flying: _, permissions: _, inventory: _, spawn: _, place: _, drop: _, time: _, rain, at: _,
        from: _, to: _, block: _, biome: _, chunks: _, refuse: _, faults: _, files: _, restart: _,
    } = Cue::parse("{ tick: 3, rain: true }").unwrap();
    assert_eq!((tick, rain), (Some(3), Some(true)));
    let released: [&str; 15] = Effect::KINDS;
    assert!(released.iter().chain(&["shoot"]).all(|kind| Effect::kinds().contains(kind)));
}

#[test]
fn an_event_keeps_its_added_keys_when_a_program_moves_it_or_adds_another() {
    let text = "players: [{ name: Alex, at: [0, 64, 0] }]
events: [{ tick: 9, player: Alex, throw: cod, to: [3, 64, 0] }, { tick: 8, player: Alex, throw: egg, to: [0, 64, 3] }]";
    let mut scene = Scene::parse(Source::new("s.yml", text)).unwrap();
    scene.events[0].value.tick = Some(2);
    let added = Cue { tick: Some(1), rain: Some(true), ..Cue::default() };
    scene.events.insert(0, Lined { line: 0, value: added });
    let mut simulation = Simulation::start(scene).unwrap();
    let thrown = |simulation: &Simulation| ["cod", "egg"].map(|item| simulation.world.creature(item).is_some());
    assert_eq!(thrown(simulation.run(2)), [true, false]);
    assert_eq!(thrown(simulation.run(6)), [true, true]);
}
