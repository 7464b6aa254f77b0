//! Kin, and their marches.

use petmind_engine::world::DVec3;
use petmind_sim::Simulation;

use crate::rig::{Rig, rig, ticks_of};

/// Four wild wolves: a at 0.5, 0.5, and b, c and d at 1, 2 and 3 blocks from it.
const PACK: &str =
    "{ name: a, species: critter, at: [0.5, 64, 0.5] }, { name: d, species: critter, at: [-2.5, 64, 0.5] },
    { name: b, species: critter, at: [0.5, 64, 1.5] }, { name: c, species: critter, at: [0.5, 64, -1.5] }";
const ONLY_A: &str = "if c.pet.position.x ~= 0.5 or c.pet.position.z ~= 0.5 then return end ";
/// 85% of what a cruise of 0.18 makes of a wolf's speed of 0.3.
const PACE: f64 = 0.85 * 4.0 * 0.18 * 0.3;

fn pack(more: &str) -> Rig {
    rig()
        .species("body: WOLF\nlocomotion: GROUNDED\ntamingFood: [BONE]\ntameChance: 1")
        .with("players", "[{ name: Alex, at: [0.5, 64, 9.5], op: true }]")
        .with("pets", &format!("[{PACK}, {more}]"))
}

/// A lane 9 wide along x, so that the longest run leads east.
fn lane(length: i32) -> String {
    format!(
        "{{ blocks: [{{ from: [-7, 64, -5], to: [{}, 66, 5], block: stone }},
        {{ from: [-6, 64, -4], to: [{length}, 66, 4], block: air }}] }}",
        length + 1
    )
}

/// `a` calls a march of this many seconds in tick 2, with a spacing of 2. A pet whose health is below 20 keeps away.
fn march(seconds: u32, events: &str) -> Rig {
    let fields = format!(
        "sensors = {{ ai.sensor {{ id = 'call', sense = function(c)
            if c.pet.marching then print('marching') end
            if c.tick ~= 2 then return end {ONLY_A}
            is(c.pet:march_spot(), nil) is(c.pet:march_call(8, 4, 4, {seconds}, {seconds}, 2, 'block.note_block.bell', 1, 1), true)
        end }} }},
        behaviors = {{ ai.behavior {{ id = 'march', priority = 13, controls = ALL,
            can_start = function(c) return c.pet.marching and c.entity.health == 20 end,
            tick = function(c) c.pet:steer_onto(c.pet:march_spot(), 0.18) end }} }}"
    );
    pack("").with("world", &lane(400)).with("events", &format!("[{events}]")).ticks(2000).fields(&fields)
}

fn place(game: &Simulation, name: &str) -> DVec3 {
    game.world.creature(name).unwrap().location.at
}

/// The marchers from east to west.
fn file(game: &Simulation, names: &str) -> String {
    let mut names: Vec<_> = names.chars().map(String::from).collect();
    names.sort_by(|a, b| place(game, b).x.total_cmp(&place(game, a).x));
    names.concat()
}

fn last_marched(game: &Simulation, name: &str) -> u64 {
    *ticks_of(game.trace(), name, "marching").last().unwrap()
}

#[test]
fn the_centre_of_kin_is_their_mean_position() {
    let strangers = "{ name: tame, species: critter, owner: Alex, at: [1.5, 64, 1.5] }, { name: fox, species: trail_fox, at: [1.5, 64, 0.5] }";
    pack(strangers).proves(&format!(
        "{ONLY_A} at(c.pet:kin_center(8, 4), -0.25, 64, 0.25) is(c.pet:kin_center(8, 5), nil)
        at(c.pet:kin_center(1.5, 2), 0.5, 64, 1) at(c.pet:kin_center(-1, 0), 0.5, 64, 0.5)"
    ));
}

#[test]
fn one_owners_pets_are_kin_unless_ridden() {
    let pets = "[{ name: a, species: critter, owner: Alex, at: [0.5, 64, 0.5] },
        { name: b, species: critter, owner: Alex, at: [2.5, 64, 0.5] }, { name: wild, species: critter, at: [0.5, 64, 2.5] }]";
    let mount = "[{ tick: 3, player: Alex, click: b, holding: saddle }, { tick: 7, player: Alex, click: b }]";
    let players = "[{ name: Alex, at: [3.5, 64, 0.5] }]";
    pack("").species("riding: {}").with("players", players).with("pets", pets).with("events", mount).proves(&format!(
        "{ONLY_A} at(c.pet:kin_center(8, 2), 1.5, 64, 0.5) s:wait(8) is(c.pet.rider, nil) is(c.pet:kin_center(8, 2), nil)"
    ));
}

#[test]
fn a_call_needs_enough_free_kin_luck_and_room() {
    let call =
        |radius, group, chance| format!("c.pet:march_call({radius}, {group}, {chance}, 10, 10, 1, 'NONE', 1, 1)");
    pack("").proves(&format!(
        "{ONLY_A} is({}, false) is({}, false) is({}, false) is(c.pet.marching, false)
        is({}, true) is(c.pet.marching, true) is({}, false)",
        call(8, 5, 99),
        call(2, 4, 99),
        call(8, 4, 0),
        call(8, 4, 4),
        call(8, 2, 99)
    ));
    // The wolf's side reaches the end of the pen after 5 blocks, or after 6.
    for (end, called) in [(5, false), (6, true)] {
        let pen = format!(
            "{{ blocks: [{{ from: [-4, 64, -3], to: [9, 66, 3], block: stone }}, {{ from: [-3, 64, -2], to: [1, 66, 2], block: air }},
            {{ from: [0, 64, 0], to: [{end}, 66, 0], block: air }}] }}"
        );
        pack("").with("world", &pen).proves(&format!("{ONLY_A} is({}, {called})", call(8, 4, 4)));
    }
    for (priority, called) in [(12, false), (14, true)] {
        let busy = format!(
            "behaviors = {{ ai.behavior {{ id = 'busy', priority = {priority}, controls = ALL,
            can_start = function(c) return c.pet.position.x < 0 end, tick = function() end }} }}"
        );
        let lua = format!("{ONLY_A} if c.tick == 3 then print({}) end", call(8, 4, 4));
        assert_eq!(pack("").module("busy", "", &busy).sensing(&lua).story(), called.to_string());
    }
}

#[test]
fn the_odds_are_the_chance_over_the_size_of_the_group() {
    let lua = "if called or c.pet.position.x % 40 ~= 0.5 or c.pet.position.z ~= 0.5 or not c.pet:kin_center(8, 4) then return end
        called = true print(c.pet:march_call(8, 2, 1, 10, 10, 1))";
    let group = |n| format!("{{ name: g{n}, species: critter, at: [{}.5, 64, 0.5], count: 4, spacing: 1 }}", n * 40);
    let groups: Vec<_> = (0..100).map(group).collect();
    let story = pack("").with("pets", &format!("[{}]", groups.join(", "))).ticks(20).sensing(lua).story();
    assert_eq!(story.split(", ").count(), 100);
    // A quarter of 100, give or take three standard deviations.
    assert!((12..=38).contains(&story.matches("true").count()), "{story}");
}

#[test]
fn an_admins_request_stands_for_400_ticks_and_makes_a_call_certain() {
    let asked = "[{ tick: 2, player: Alex, teleport: [0.5, 64, 0.5] }, { tick: 3, player: Alex, command: /fmm petadmin march }]";
    let rig = pack("").with("events", asked).ticks(410);
    let asked = format!(
        "{ONLY_A} is(c.pet.colony_water, nil) is(c.pet:march_spot(), nil) is(c.pet.march_requested, false) s:wait(2) is(c.pet.march_requested, true)"
    );
    rig.clone().proves(&format!(
        "{asked} s:wait(399) is(c.pet.march_requested, true) s:wait(2) is(c.pet.march_requested, false)"
    ));
    rig.proves(&format!("{asked} is(c.pet:march_call(8, 4, 0, 10, 10, 1), true) is(c.pet.march_requested, false)"));
}

#[test]
fn a_march_forms_nearest_first_keeps_its_pace_turns_at_half_time_and_ends_at_the_start() {
    let mut game = march(30, "").start();
    let before = place(game.run(150), "a");
    let after = place(game.run(50), "a");
    assert!((before.distance(after) / 50.0 - PACE).abs() < 0.002, "{before} {after}");
    assert_eq!(file(&game, "abcd"), "abcd");
    for [ahead, behind] in [["a", "b"], ["b", "c"], ["c", "d"]] {
        assert!((place(&game, ahead).distance(place(&game, behind)) - 2.0).abs() < 0.1);
    }
    crate::coverage::finish(&mut game);
    let (path, sounds) = (game.trace().path("a"), game.trace().effects("sound"));
    assert_eq!(sounds.iter().map(|(tick, _)| *tick).collect::<Vec<_>>(), [2, 8]);
    let farthest = path.iter().map(|at| at.x - 0.5).fold(0.0, f64::max);
    assert!((farthest - 300.0 * PACE).abs() < 1.5, "{farthest}");
    assert!(path.iter().any(|at| at.x > farthest - 3.0 && (at.z - 0.5).abs() > 3.0), "it did not turn aside");
    assert!((2.0..=2.5).contains(&place(&game, "a").distance(DVec3::new(0.5, 64.0, 0.5))));
    assert!((600..700).contains(&last_marched(&game, "d")));
    assert_eq!(game.trace().failures(), []);
}

#[test]
fn an_absentee_rejoins_last_or_is_dropped_after_600_ticks() {
    let mut game = march(120, "{ tick: 100, pet: b, health: 19 }, { tick: 115, pet: b, health: 20 }").start();
    assert_eq!(file(game.run(400), "abcd"), "acdb");

    let mut game = march(120, "{ tick: 100, pet: b, health: 19 }").start();
    game.run(800);
    assert!((place(&game, "a").distance(place(&game, "c")) - 2.0).abs() < 0.1, "the file has not closed up");
    assert_eq!((last_marched(&game, "b"), last_marched(&game, "c")), (99 + 599, 800));
}

#[test]
fn the_file_waits_200_ticks_for_its_leader() {
    let mut game = march(120, "{ tick: 100, pet: a, health: 19 }").start();
    let waiting = place(game.run(130), "b");
    assert_eq!(place(game.run(165), "b"), waiting);
    assert_eq!(file(game.run(100), "abcd"), "bcda");
}

#[test]
fn a_march_ends_with_one_member_left() {
    let events = "{ tick: 100, pet: b, health: 0 }, { tick: 110, player: Alex, click: c, holding: bone }, { tick: 120, pet: a, health: 0 }";
    let mut game = march(120, events).start();
    game.run(200);
    assert_eq!((last_marched(&game, "c"), last_marched(&game, "d")), (109, 119));
}

#[test]
fn a_march_ends_on_its_fourth_stall_or_at_twice_its_length() {
    let cage = "{ tick: 100, from: [-40, 64, 20], to: [-36, 67, 24], block: stone },
        { tick: 100, from: [-38, 64, 22], to: [-38, 65, 22], block: air }, { tick: 100, pet: a, teleport: [-37.5, 64, 22.5] }";
    let mut game = march(120, cage).start();
    assert!((498..=501).contains(&last_marched(game.run(700), "b")));
    // It has formed within 120 ticks.
    let mut game = march(10, cage).start();
    let set_out = game.run(700).trace().path("a").iter().position(|at| at.x > 0.5).unwrap() as u64;
    assert!(last_marched(&game, "b").abs_diff(set_out + 400) <= 6, "{} {set_out}", last_marched(&game, "b"));
}
