//! Snow, slides, exact steps, walk animations, bones and splashes.

use crate::rig::{Rig, WILD, effects, rig};

/// The wild wolf jo, at 3.5, 64, 4.5 among these blocks.
fn wolf(blocks: &str) -> Rig {
    rig()
        .species("body: WOLF\nlocomotion: GROUNDED")
        .with("pets", WILD)
        .with("world", &format!("{{ blocks: [{blocks}] }}"))
}

/// Blocks in the wolf's row.
fn row(x: [i32; 2], y: [i32; 2], block: &str) -> String {
    format!("{{ from: [{}, {}, 4], to: [{}, {}, 4], block: '{block}' }},", x[0], y[0], x[1], y[1])
}

#[test]
fn snow_falls_in_a_cold_storm_under_the_sky() {
    let roof = "blocks: [{ at: [3, 70, 4], block: stone }]";
    for (world, snowing, raining) in [
        ("rain: true, biome: snowy_plains", true, false),
        ("rain: true, biome: plains", false, true),
        ("biome: snowy_plains", false, false),
        (&format!("rain: true, biome: snowy_plains, {roof}"), false, false),
    ] {
        rig()
            .with("world", &format!("{{ {world} }}"))
            .proves(&format!("is(c.pet.snowing, {snowing}) is(c.pet.raining, {raining})"));
    }
}

#[test]
fn a_slide_is_the_longest_run_on_its_surfaces_in_half_blocks() {
    wolf(&row([0, 10], [63, 63], "ice")).proves(
        "at(c.pet:slide_point(4, 12, { 'ICE' }), 10.5, 64, 4.5) at(c.pet:slide_point(4, 5.2, { 'ICE' }), 8.5, 64, 4.5)
        is(c.pet:slide_point(7.5, 12, { 'ICE' }), nil) is(c.pet:slide_point(1, 12, { 'BLUE_ICE' }), nil)",
    );
    wolf(&row([3, 50], [63, 63], "ice")).proves("at(c.pet:slide_point(0, 99, { 'ICE' }), 27.5, 64, 4.5)");
    for snow in ["snow", "snow[layers=2]"] {
        wolf(&row([4, 9], [64, 64], snow)).proves("is(c.pet:slide_point(4, 12, { 'SNOW' }).x, 9.5)");
    }
}

#[test]
fn a_climb_a_long_drop_or_water_ends_a_slide() {
    let ice = row([3, 14], [63, 63], "ice");
    let long_drop = row([9, 14], [62, 63], "air") + &row([9, 14], [61, 61], "ice");
    for end in [row([9, 14], [64, 64], "ice"), long_drop, row([9, 9], [63, 63], "water")] {
        wolf(&(ice.clone() + &end)).proves("at(c.pet:slide_point(4, 12, { 'ICE' }), 8.5, 64, 4.5)");
    }
}

#[test]
fn a_block_of_descent_is_worth_two_of_length() {
    // To the east, 6 blocks that drop by one score 8. To the west lie 7.5 or 8.5 level ones.
    let east = row([3, 6], [63, 63], "ice") + &row([7, 9], [63, 63], "air") + &row([7, 9], [62, 62], "ice");
    for (west, end) in [(-4, "9.5, 63"), (-5, "-5, 64")] {
        wolf(&(east.clone() + &row([west, 3], [63, 63], "ice")))
            .proves(&format!("at(c.pet:slide_point(4, 12, {{ 'ICE' }}), {end}, 4.5)"));
    }
}

#[test]
fn a_slide_keeps_a_pet_near_its_home_or_its_owner() {
    let ice = row([-30, 40], [63, 63], "ice");
    wolf(&ice).proves(
        "c.entity:teleport({ x = 30.5, y = 64, z = 4.5 }) s:wait(1) at(c.pet:slide_point(4, 12, { 'ICE' }), 18.5, 64, 4.5)",
    );
    let owned = wolf(&ice).with("pets", "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }]");
    owned
        .with("players", "[{ name: Alex, at: [0.5, 64, 4.5] }]")
        .species("follow: { idleDistance: 6 }")
        .proves("at(c.pet:slide_point(4, 12, { 'ICE' }), -5.5, 64, 4.5)");
}

#[test]
fn steering_onto_a_point_slows_over_the_last_block_and_halts_within_015() {
    // A cruise of 0.25 is a wolf's own 0.3 blocks a tick.
    wolf("").ticks(60).proves(
        "local to, slowed = { x = 8.3, y = 64, z = 4.5 }, 0
        s:wait(2)
        for _ = 1, 40 do
            local left = to.x - c.pet.position.x
            is(c.pet:steer_onto(to, 0.25), true) s:wait(1)
            is(left - (to.x - c.pet.position.x), left <= 0.15 and 0 or 0.3 * math.min(1, 0.3 + 0.7 * left))
            if left > 0.15 and left < 1 then slowed = slowed + 1 end
        end
        is(c.pet:distance_to(to) <= 0.15, true) is(slowed >= 3, true)",
    );
}

#[test]
fn steering_onto_a_point_goes_round_what_is_in_the_way_and_needs_its_controls() {
    wolf(&row([4, 4], [64, 65], "stone")).ticks(60).proves(
        "local to = { x = 5.4, y = 64, z = 4.5 }
        for _ = 1, 50 do c.pet:steer_onto(to, 0.25) s:wait(1) end is(c.pet:distance_to(to) <= 0.15, true)",
    );
    rig().sensing("raises('ai.controls.move', c.pet.steer_onto, c.pet.position, 1)").clean();
}

#[test]
fn a_walk_animation_plays_while_the_pet_moves_until_it_is_taken_back() {
    let trace = wolf("").with("animations", "[walk, slide]").ticks(70).proves(
        "local function walk(x) for _ = 1, 10 do c.pet:steer_to({ x = x, y = 64, z = 4.5 }, 0.25) s:wait(1) end end
        is(c.pet:set_walk_animation('slide'), true) s:wait(9) walk(20) c.pet:stop() s:wait(10) walk(20)
        is(c.pet:set_walk_animation('waddle'), false) walk(20)
        is(c.pet:set_walk_animation('slide'), true) is(c.pet:set_walk_animation(''), false) walk(20)
        is(c.pet:set_walk_animation('NONE'), false) is(c.pet:set_walk_animation(), false)",
    );
    let ticks = |kind| trace.effects(kind).iter().map(|(tick, _)| tick / 10).collect::<Vec<_>>();
    assert_eq!(effects(&trace, "animation"), ["jo slide"; 2]);
    assert_eq!((ticks("animation"), ticks("stop_animation")), (vec![1, 3], vec![2, 4]));
}

#[test]
fn any_bone_but_the_saddle_can_be_hidden() {
    let trace = rig().with("models", "{ '*': { bones: [fish, saddle] } }").proves(
        "is(c.pet:set_bone_hidden('fish', true), true) is(c.pet:set_bone_hidden('fish', false), true)
        for _, name in ipairs { 'saddle', 'hat', '', 'NONE' } do is(c.pet:set_bone_hidden(name, true), false) end
        raises('true or false', c.pet.set_bone_hidden, 'fish', 1) raises('true or false', c.pet.set_bone_hidden, 'fish')",
    );
    assert_eq!([effects(&trace, "hide_bone"), effects(&trace, "show_bone")], [["jo fish"]; 2]);
}

#[test]
fn a_splash_is_on_the_surface_above_the_bubbles_or_at_the_feet() {
    let heights = |blocks: &str, sound: &str| {
        let trace = wolf(blocks).proves(&format!("is(c.pet:splash('{sound}', 1, 1), nil)"));
        let shown = trace
            .effects("particles")
            .into_iter()
            .map(|(_, it)| format!("{} {:.1}", it.name.as_ref().unwrap(), it.at.unwrap().y));
        (shown.collect::<Vec<_>>(), trace.effects("sound").len())
    };
    assert_eq!(heights("", "NONE"), (vec!["splash 64.0".to_owned()], 0));
    let under_water = heights(&row([3, 3], [64, 66], "water"), "entity.fishing_bobber.splash");
    assert_eq!(under_water, (vec!["bubble 64.7".to_owned(), "splash 67.0".to_owned()], 1));
}
