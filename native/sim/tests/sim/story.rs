//! The story stays short and safe to print, and the trace credits the right pet.

use petmind_sim::story::Story;
use petmind_sim::{Happening, Simulation};

fn simulation(tick: &str) -> Simulation {
    let module = format!(
        "return ai.module {{ id = 'fmm:pet/act', revision = 1,
            behaviors = {{ ai.behavior {{ id = 'fmm:pet/act', tick = function(c) {tick} end }} }} }}"
    );
    let scene = "ticks: 400
players: [{ name: Alex, at: [0, 64, 0], health: 1 }]
pets: [{ name: jo, species: actor, owner: Alex, at: [0, 65, 0], count: 2 }]
events: [{ tick: 390, rain: true }]";
    Simulation::new(scene, &[("pet_behaviors/act.lua", &module), ("species/actor.pet.yml", "behaviors: [act]")])
}

fn story(tick: &str) -> String {
    let (mut simulation, mut story) = (simulation(tick), Story::default());
    simulation.finish();
    story.tell(&simulation, simulation.trace()) + &story.ending(&simulation.world)
}

#[test]
fn a_chatty_module_does_not_bury_the_scenes_own_events() {
    for (tick, most) in [("print('again')", 25), ("print(c.tick)", 130)] {
        let story = story(tick);
        assert!(story.lines().count() < most, "{story}");
        assert!(story.contains("390  It starts to rain") && story.contains("Left out for brevity"), "{story}");
    }
}

#[test]
fn a_module_cannot_send_escape_codes_to_the_terminal() {
    let story = story(r"print('a\27[2Jb')");
    assert!(story.contains("[2Jb") && !story.contains('\x1b'), "{story}");
}

#[test]
fn a_warning_comes_with_its_source_line_whether_loading_or_a_callback_failed() {
    for mistake in ["local = 1", "c.pet.nothing.here = 1"] {
        let story = story(mistake);
        assert!(story.lines().any(|line| line.contains("2 | ") && line.contains(mistake)), "{story}");
        assert!(story.contains('^'), "{story}");
    }
}

#[test]
fn an_effect_on_someone_else_names_the_pet_that_caused_it() {
    let mut simulation = simulation("if c.tick == 3 then c.pet.owner:heal(2) end");
    let heals = simulation.run(5).trace().iter().filter_map(|entry| match &entry.event {
        Happening::Effect(effect) if effect.kind == "heal" => Some((entry.pet.as_deref()?, effect.target.as_deref()?)),
        _ => None,
    });
    let mut heals: Vec<_> = heals.collect();
    heals.sort_unstable();
    assert_eq!(heals, [("jo-1", "Alex"), ("jo-2", "Alex")]);
}

#[test]
fn a_potion_is_told_when_it_begins_or_changes_and_not_when_it_is_topped_up() {
    let told = |tick: &str| story(tick).matches("jo-1 gives Alex speed").count();
    assert_eq!(told("c.pet:owner_effect('speed', 100, 0, 16)"), 1);
    assert_eq!(told("c.pet:owner_effect('speed', 100, c.tick < 50 and 0 or 1, 16)"), 2);
    assert_eq!(told("if c.tick % 150 == 0 then c.pet:owner_effect('speed', 100, 0, 16) end"), 2);
}

#[test]
fn a_failure_that_repeats_is_told_once_and_counted() {
    let story = story("error(c.tick < 300 and 'early' or 'late')");
    let lines = |part: &str| story.lines().filter(|line| line.contains(part) && !line.contains(" | ")).count();
    assert_eq!([lines(": early"), lines(": late"), lines("jo-1 starts act")], [1, 1, 1], "{story}");
    assert!(story.contains("act.tick failed 800 times."), "{story}");
}

#[test]
fn events_after_the_last_tick_are_pointed_out() {
    let mut scene = simulation("").scene().clone();
    for (ticks, pointed_out) in [(390, false), (389, true)] {
        scene.ticks = ticks;
        assert_eq!(Story::opening(&scene).contains("too short for 1 event"), pointed_out);
    }
}
