//! Every way from a module to chat and the console has a limit, and a recruit comes to no harm.

use petmind_engine::world::BodyId;
use petmind_sim::{Happening, Simulation};

use crate::rig::rig;

const CHOICES: &str = "local choices = {} for i = 1, 16 do choices[i] = 'choice ' .. i end";

#[test]
fn every_line_of_chat_is_paid_for() {
    for speak in ["s:ask(c.pet.owner, 'Pick', choices, 1)", "s:say('hi')", "c.pet.owner:send_message('hi')"] {
        for (pets, most) in [(1, 20 + 200 / 10), (30, 60 + 200 / 4)] {
            let pets = format!("[{{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5], count: {pets} }}]");
            let script = format!("ai.script(function(c, s) {CHOICES} while true do {speak} s:wait(1) end end)");
            let lines = rig().with("pets", &pets).ticks(200).node(&script).clean().chat("Alex").len();
            assert!((most / 2..=most).contains(&lines), "{speak}: {lines} lines");
        }
    }
}

#[test]
fn a_question_waits_until_its_pet_may_say_all_of_it() {
    let script = format!(
        "ai.script(function(c, s) {CHOICES} for _ = 1, 2 do print(s:ask(c.pet.owner, 'Pick', choices)) end end)"
    );
    let mut game = rig().node(&script).start();
    game.run(1).command("Alex", "/fmm answer 3");
    let choices = |game: &Simulation| game.trace().chat("Alex").iter().filter(|line| line.contains("] choice")).count();
    assert_eq!(choices(game.run(130)), 16);
    assert_eq!(choices(game.run(20)), 32);
    game.command("Alex", "/fmm answer 4");
    assert_eq!(game.run(1).trace().prints()[..2], ["3", "4"]);
}

#[test]
fn one_player_gets_only_so_many_action_bars_in_a_tick() {
    let rig = rig().with("pets", "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5], count: 5 }]");
    let trace = rig.ticks(2).sensing("for _ = 1, 20 do c.pet.owner:show_action_bar('hi') end").clean();
    assert_eq!(trace.iter().filter(|entry| matches!(entry.event, Happening::ActionBar { .. })).count(), 64);
}

#[test]
fn failures_under_ever_new_names_are_capped_and_hide_no_other_module() {
    let noisy = |n: usize| {
        format!(
            "behaviors = {{ ai.behavior {{ id = 'b{n}', run = ai.script(function(c, s)
                s:run(ai.action {{ name = 'invented' .. c.tick, tick = error }}) end) }} }}"
        )
    };
    let late = "sensors = { ai.sensor { id = 'late', sense = function(c) assert(c.tick < 60, '§ktoo late') end } }";
    for (modules, shown) in [(1, 50), (12, 500)] {
        let rig = (0..modules).fold(rig(), |rig, n| rig.module(&format!("m{n}"), "", &noisy(n)));
        let trace = rig.module("late", "", late).ticks(60).play();
        let count = |text| trace.warnings().iter().filter(|line| line.contains(text)).count();
        assert_eq!((count("/invented"), count("has more failures"), count(" ktoo late")), (shown, modules, 1));
    }
}

#[test]
fn inspect_lists_only_so_many_behaviors() {
    let top = "local list = {} for i = 1, 250 do list[i] = ai.behavior { id = 'b' .. i, tick = type } end";
    let mut game = rig().module("probe", top, "behaviors = list").start();
    let lines = game.run(1).engine.minds_mut().unwrap().inspect(BodyId(0));
    assert_eq!((lines.len(), lines[200].as_str()), (201, "and 50 more"));
}

#[test]
fn a_recruit_is_not_sent_into_the_void() {
    let pets =
        "[{ name: jo, species: critter, at: [3.5, 64, 4.5] }, { name: mate, species: mate, at: [6.5, 64, 4.5] }]";
    let mate = "return ai.module { id = 'fmm:pet/mate', revision = 1, memories = { spot = 'position' } }";
    let rig =
        rig().with("pets", pets).file("species/mate.pet.yml", "behaviors: [mate]").file("pet_behaviors/mate.lua", mate);
    rig.proves(
        "local mate = s:recruit(9)
        is(mate:move_to({ x = 6.5, y = -64.5, z = 4.5 }, 4), false) is(mate:wait_move(), false)
        is(mate:move_to({ x = 6.5, y = -64, z = 4.5 }, 4), true)
        mate.memory:set('spot', { x = 1, y = -500, z = 2 }) at(mate.memory:get('spot'), 1, -64, 2)",
    );
}

#[test]
fn a_crowd_pairs_up_and_is_free_again_when_the_scripts_end() {
    let script = "ai.script(function(c, s) print(s:recruit(64) and 'led' or 'alone') s:wait(9) end)";
    let fields = format!(
        "behaviors = {{ ai.behavior {{ id = 'b', controls = {{ 'move' }}, can_start = function(c) return c.tick % 20 == 1 end, run = {script} }} }}"
    );
    let pets = "[{ name: jo, species: critter, at: [3.5, 64, 4.5], count: 100, spacing: 0.3 }]";
    assert_eq!(rig().with("pets", pets).ticks(21).fields(&fields).clean().prints(), ["led"; 100]);
}

#[test]
fn a_blank_field_name_is_not_searched_for_in_a_long_blank_line() {
    let fields = format!("[' '] = 1,{} sensors = {{}}", " ".repeat(900_000));
    let trace = rig().ticks(1).fields(&fields).play();
    assert!(matches!(trace.warnings()[..], [only] if only.contains("unknown field")));
}
