//! Colonies of pets that run the bundled `march`, and the commands for them.

use petmind_engine::world::DVec3;
use petmind_sim::Simulation;

const SPY: &str =
    "return ai.module { id = 'fmm:pet/spy', revision = 1, sensors = { ai.sensor { id = 'spy', sense = function(c)
    local water, anchor = c.pet.colony_water, c.pet.anchor
    local seen = (water and water.x .. ' ' .. water.y .. ' ' .. water.z or 'nil') .. ', ' .. anchor.x .. ' ' .. anchor.y
    if seen ~= last then last = seen print(seen) end
end } } }";
const POND: &str = "{ from: [30, 61, -3], to: [36, 63, 3], block: water }";

/// Wild pets p0 and up, with their homes at these x.
fn colony(homes: &[i32], settings: &str, blocks: &str) -> Simulation {
    let pet = |(n, x): (usize, &i32)| format!("{{ name: p{n}, species: puffin, at: [{x}.5, 64, 0.5] }}");
    let pets = homes.iter().enumerate().map(pet).collect::<Vec<_>>().join(", ");
    let scene = format!(
        "ticks: 99999\nworld: {{ time: 1000, blocks: [{blocks}] }}\npets: [{pets}]
players: [{{ name: Alex, at: [0.5, 64, 9.5], op: true }}]"
    );
    let species = format!("body: WOLF\nlocomotion: AMPHIBIOUS\nbehaviors: [{{ march: {{ {settings} }} }}, spy]");
    Simulation::new(&scene, &[("species/puffin.pet.yml", &species), ("pet_behaviors/spy.lua", SPY)])
}

fn place(game: &Simulation, name: &str) -> DVec3 {
    game.world.creature(name).unwrap().location.at
}

fn report(game: &mut Simulation) -> String {
    game.command("Alex", "/fmm petadmin colony").join(" ")
}

/// The ticks in which marches were called. Each call sounds twice.
fn calls(game: &Simulation) -> Vec<u64> {
    game.trace().effects("sound").iter().step_by(2).map(|(tick, _)| *tick).collect()
}

#[test]
fn a_colony_marches_to_the_nearest_water_in_the_morning_and_home_at_dusk() {
    let mut game =
        colony(&[0, 2, 4], "", &format!("{POND}, {{ from: [-44, 61, -3], to: [-38, 63, 3], block: water }}"));
    assert_eq!(
        report(game.run(60)),
        "A colony of 3 puffin lives at 2 64 0. It is on its way to the water. Its water is at 30 63 0."
    );
    assert!(report(game.run(300)).contains("at the shore"));
    assert!(place(&game, "p2").distance(DVec3::new(29.5, 64.0, 0.5)) <= 2.5);
    assert!(report(game.cue("{ time: 10400 }").run(90)).contains("at the shore"));
    assert!(report(game.run(20)).contains("on its way home"));
    assert!(report(game.run(400)).contains("at home"));
    assert!((0..3).all(|n| place(&game, &format!("p{n}")).x < 9.0));
    let told = game.trace().of("p0").filter_map(|(_, event)| match event {
        petmind_sim::Happening::Print { text } => Some(text.as_str()),
        _ => None,
    });
    assert_eq!(told.collect::<Vec<_>>(), ["nil, 0.5 64", "30.5 63.5 0.5, 29.5 64", "nil, 0.5 64"]);
    assert!(report(game.cue("{ time: 23900 }").run(90)).contains("at home"));
    assert!(report(game.run(400)).contains("at the shore"));
    assert_eq!((calls(&game).len(), game.trace().failures()), (3, vec![]));
}

#[test]
fn homes_are_chained_within_the_radius_among_pets_with_a_routine() {
    assert!(report(colony(&[0, 12, 24, 37], "", "").run(2)).starts_with("A colony of 3 "));
    for mut game in [colony(&[0, 13], "", ""), colony(&[0], "", ""), colony(&[0, 2], "routine: false", POND)] {
        assert!(report(game.run(200)).starts_with("There is no colony"));
        assert_eq!(calls(&game), [0; 0]);
    }
}

#[test]
fn only_open_water_within_reach_will_do() {
    let water = |from: &str, to: &str| format!("{{ from: [{from}], to: [{to}], block: water }}");
    let sunken = |top: i32| {
        format!(
            "{{ from: [20, {top}, -3], to: [26, 63, 3], block: air }}, {}",
            water(&format!("22, {}, -1", top - 2), &format!("24, {}, 1", top - 1))
        )
    };
    for (blocks, found) in [
        (water("20, 62, 0", "21, 63, 2"), true),
        (water("20, 62, -9", "20, 63, 9"), false),
        (water("20, 63, -3", "26, 63, 3"), false),
        (format!("{POND}, {{ from: [30, 63, -3], to: [36, 63, 3], block: ice }}"), false),
        (water("48, 61, -3", "56, 63, 3"), true),
        (water("52, 61, -3", "56, 63, 3"), false),
        (sunken(49), true),
        (sunken(48), false),
    ] {
        assert_eq!(report(colony(&[0, 1], "", &blocks).run(40)).contains("Its water"), found, "{blocks}");
    }
}

#[test]
fn without_water_it_marches_out_and_back_every_so_often_by_day() {
    let mut game = colony(&[0, 2], "every_minutes: 1, min_seconds: 10, max_seconds: 10", "");
    assert!(report(game.run(100)).contains("out and back"));
    assert!(report(game.run(400)).contains("at home"));
    let times = calls(game.run(1500));
    assert!(times.len() == 2 && (1400..1550).contains(&(times[1] - times[0])), "{times:?}");
    assert_eq!(calls(game.cue("{ time: 14000 }").run(2000)).len(), 2);
}

#[test]
fn a_march_that_fails_is_tried_three_times_100_ticks_apart() {
    let pen =
        "{ from: [-3, 64, -3], to: [9, 66, 3], block: stone }, { from: [-2, 64, -2], to: [8, 66, 2], block: air }";
    let mut game = colony(&[0, 2], "", &format!("{POND}, {pen}"));
    assert!(report(game.run(300)).contains("on its way to the water"));
    assert!(report(game.run(2500)).contains("at home"));
    assert!(calls(&game).len() <= 3);

    let cells =
        "{ from: [-1, 64, -1], to: [3, 66, 1], block: stone }, { from: [0, 64, 0], to: [0, 66, 0], block: air },
        { from: [2, 64, 0], to: [2, 66, 0], block: air }"
            .replace('\n', "");
    let mut game = colony(&[0, 2], "", &format!("{POND}, {cells}"));
    assert!(report(game.run(200)).contains("on its way to the water"));
    assert!(report(game.run(20)).contains("at home"));
}

#[test]
fn go_restarts_the_day_and_a_reload_loses_no_colony() {
    let mut game = colony(&[0, 2], "", POND);
    game.run(400).command("Alex", "/fmm reload");
    assert!(report(game.run(250)).contains("at the shore"));
    assert!(report(game.cue("{ time: 14000 }").run(500)).contains("at home"));
    assert!(game.command("Alex", "/fmm petadmin colony go").join(" ").contains("looking for water"));
    assert!(report(game.run(60)).contains("on its way to the water"));
    assert!(game.command("Alex", "/fmm petadmin colony stop")[0].contains("petadmin colony [go]"));
}

#[test]
fn the_march_command_asks_the_nearest_wild_adult_that_can_march() {
    let mut game = colony(&[0, 1, 2, 3], "routine: false, every_minutes: 99999", "");
    game.cue("{ place: { name: chick, species: puffin, at: [0.5, 64, 8.5], baby: true } }");
    game.cue("{ place: { name: fox, species: trail_fox, at: [1.5, 64, 8.5] } }").run(5);
    assert!(game.command("Alex", "/fmm petadmin march trail_fox")[0].starts_with("No grown wild pet"));
    assert!(game.command("Alex", "/fmm petadmin march pufin")[0].contains("puffin"));
    assert!(game.command("Alex", "/fmm petadmin march")[0].starts_with("The nearest puffin has been asked"));
    let sounds = game.run(110).trace().effects("sound");
    assert_eq!((sounds.len(), sounds[0].1.at.unwrap().x), (2, 0.5));
    game.cue("{ player: Alex, teleport: [200.5, 64, 0.5] }").run(1);
    assert!(game.command("Alex", "/fmm petadmin march")[0].starts_with("No grown wild pet"));
}
