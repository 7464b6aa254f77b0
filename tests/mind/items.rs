//! Carrying, dropping, pushing and giving items.

use petmind_sim::Simulation;
use petmind_sim::mock::items::{self, ItemTags};

use crate::rig::{Rig, WILD, effects, rig};

const STICK: &str = "local stick = c.perception:nearby(32, 'item')[1] ";
const TWO_PLAYERS: &str = "[{ name: Alex, at: [0.5, 64, 0.5], op: true }, { name: Kim, at: [9.5, 64, 9.5] }]";
const THROW: &str = "{ tick: 1, player: Alex, throw: stick, to: [4.5, 64, 4.5] }";
const GRAB: &str = "local it = c.perception:nearby(2, 'item')[1] if it then c.pet:pick_up(it) end";

/// A walker, with a stick of its owner's one block away.
fn with_stick(more_events: &str) -> Rig {
    let rig = rig().ticks(80).species("body: WOLF\nlocomotion: GROUNDED").with("players", TWO_PLAYERS);
    rig.with("events", &format!("[{THROW}, {more_events}]"))
}

fn is_carried(game: &Simulation) -> bool {
    items::carrier(&game.world, game.world.creature("stick").unwrap().id).is_some()
}

#[test]
fn a_carried_stack_stays_at_the_mouth_on_foot_and_through_a_teleport() {
    let trace = with_stick("{ tick: 1, drop: bone, at: [3.5, 64, 5.9] }").proves(&format!(
        "{STICK} is(c.pet.carrying, nil) is(c.pet:drop(), false) is(stick.thrower, c.pet.owner) is(c.entity.thrower, nil)
        local bone = c.perception:nearby(3, 'item')[2] is(bone.thrower, nil)
        is(c.pet:pick_up(stick), true) is(c.pet.carrying, stick) is(c.pet:pick_up(stick), false) is(c.pet:pick_up(bone), false)
        local function held() local p = stick.current_location return c.pet:distance_to(p) < 1 and p.y > c.pet.position.y + 0.2 end
        s:wait(1)
        for _ = 1, 40 do c.pet:steer_to({{ x = 20, y = 64, z = 4.5 }}, 0.4) s:wait(1) is(held(), true) end
        is(c.pet.position.x > 9, true) c.entity:teleport({{ x = -9.5, y = 64, z = 0.5 }}) s:wait(1) is(held(), true)
        is(c.pet:drop(), true) is(c.pet.carrying, nil) s:wait(10) is(stick.is_on_ground, true) is(stick.thrower, c.pet.owner)"
    ));
    assert_eq!([effects(&trace, "pick_up"), effects(&trace, "drop")], [["stick stick 1.00"]; 2]);
}

#[test]
fn a_toss_lands_at_the_point_or_three_blocks_toward_it() {
    for (point, lands) in [(5.5, 5.5), (1.5, 1.5), (1e300, 6.5), (3.5, 3.5)] {
        with_stick("").proves(&format!(
            "{STICK} c.pet:pick_up(stick) s:wait(3) is(c.pet:drop({{ x = {point:e}, y = 64, z = 4.5 }}), true) s:wait(40)
            local p = stick.current_location is(math.abs(p.x - {lands}) + math.abs(p.z - 4.5) < 0.1, true)"
        ));
    }
}

#[test]
fn only_a_near_stack_that_is_nobody_elses_can_be_taken_or_pushed() {
    let refused = format!("{STICK} is(c.pet:pick_up(stick), false) is(stick:push(0, 1, 0), false)");
    let kims = "{ tick: 1, player: Kim, throw: stick, to: [4.5, 64, 4.5] }";
    with_stick("").with("events", &format!("[{kims}]")).proves(&format!("{refused} is(stick.thrower.name, 'Kim')"));
    for hiding in ["online: false", "vanished: true"] {
        let events = format!("[{kims}, {{ tick: 1, player: Kim, {hiding} }}]");
        with_stick("").with("events", &events).proves(&format!("{refused} is(stick.thrower, nil)"));
    }
    with_stick("").with("pets", WILD).proves(&refused);
    with_stick("{ tick: 1, mob: stick, teleport: [5.6, 64, 4.5] }").proves(&format!(
        "{STICK} is(c.pet:pick_up(stick), false) is(c.pet:pick_up(c.pet.owner), false) is(c.pet:pick_up(nil), false)"
    ));
}

#[test]
fn a_reserved_stack_a_shops_and_a_cancelled_event_are_respected() {
    for (reserved_for, for_show, cancelled, taken) in [
        (Some("Alex"), false, false, true),
        (Some("Kim"), false, false, false),
        (None, true, false, false),
        (None, false, true, false),
    ] {
        let mut game = with_stick("").with("events", "[]").sensing(GRAB).start();
        game.cue("{ drop: stick, at: [4.5, 64, 4.5] }");
        let id = |name| game.world.creature(name).unwrap().id;
        let (stick, mut tags) = (id("stick"), ItemTags::default());
        (tags.reserved_for, tags.for_show) = (reserved_for.map(id), for_show);
        game.world.items.tags.insert(stick, tags);
        game.world.items.pick_up_refused = cancelled;
        assert_eq!(is_carried(game.run(3)), taken, "{tags:?}");
    }
}

#[test]
fn a_push_moves_an_item_unless_it_is_carried() {
    with_stick("").proves(&format!(
        "{STICK} is(stick:push(0, 0.1, 0.1), true) s:wait(20) is(stick.current_location.z > 5, true)
        is(c.pet:pick_up(stick), true) is(stick:push(0, 1, 0), false)"
    ));
}

#[test]
fn an_item_that_goes_is_no_longer_carried() {
    for end in ["remove: true", "teleport: [4.5, 64, 4.5], world: nether"] {
        with_stick(&format!("{{ tick: 4, mob: stick, {end} }}"))
            .proves(&format!("{STICK} c.pet:pick_up(stick) s:wait(5) is(c.pet.carrying, nil) is(c.pet:drop(), false)"));
    }
}

#[test]
fn whatever_ends_the_body_leaves_an_ordinary_item() {
    let ends: [fn(&mut Simulation); 7] = [
        |game| _ = game.cue("{ command: /fmm reload }"),
        |game| _ = game.cue("{ pet: jo, health: 0 }"),
        |game| _ = game.cue("{ pet: jo, remove: true }"),
        |game| _ = game.cue("{ player: Alex, online: false }"),
        |game| _ = game.cue("{ player: Alex, teleport: [0.5, 64, 0.5], world: nether }"),
        Simulation::restart,
        Simulation::crash,
    ];
    for (index, end) in ends.into_iter().enumerate() {
        let once = format!("if c.pet.position.x == 3.5 and c.tick == 2 then {GRAB} end");
        let mut game = with_stick("").with("worlds", "{ nether: {} }").sensing(&once).start();
        game.world.items.collecting = true;
        game.run(45).cue("{ player: Kim, teleport: [3.5, 64, 4.9] }").run(5);
        assert!(is_carried(&game), "a passer-by took it");
        end(&mut game);
        let kim = game.run(40).world.creature("Kim").unwrap().person().unwrap().count("stick");
        assert_eq!((kim, game.world.creature("stick").is_some()), (1, false), "end {index}");
    }
}

#[test]
fn a_gift_is_for_the_owner_alone() {
    let gift = "if c.tick == 1 then print(c.pet:gift('FLINT', 99, 8, 'block.gravel.hit', 1, 1.2)) end";
    let mut game = with_stick("").with("events", "[]").sensing(gift).start();
    game.world.items.collecting = true;
    game.cue("{ player: Kim, teleport: [3.5, 64, 4.5] }").run(20);
    let at = game.world.creature("flint").unwrap().location.at;
    assert!((3.5 - at.x - 0.36).abs() + (4.5 - at.z - 0.48).abs() < 0.01, "{at}");
    game.cue("{ player: Alex, teleport: [3.5, 64, 3.5] }").run(2);
    assert_eq!(game.world.creature("Alex").unwrap().person().unwrap().count("flint"), 64);
    assert_eq!((game.trace().prints(), game.trace().effects("sound").len()), (vec!["true"], 1));
}

#[test]
fn a_gift_needs_an_owner_in_range_and_is_rationed() {
    rig().with("pets", WILD).proves("is(c.pet:gift('cod', 1, 8), false)");
    let trace = rig().ticks(30).proves(
        "is(c.pet:gift('cod', 1, 4.9), false) is(c.pet:gift('air', 1, 8), false)
        for n = 1, 20 do is(c.pet:gift('cod', 1, 8, ''), n <= 8) end
        s:wait(20) is(c.pet:gift('cod', 1, 8), true) is(c.pet:gift('cod', 1, 8), false)",
    );
    assert_eq!(effects(&trace, "gift"), ["Alex cod 1.00"; 9]);
}

#[test]
fn only_listed_items_are_given_and_one_warning_names_the_setting() {
    let trace = rig().attempts("for _ = 1, 3 do is(c.pet:gift('diamond', 1, 8), false) end");
    assert!(matches!(trace.warnings()[..], [only] if only.contains("petGifts") && only.contains("'diamond'")));
    for list in ["['*']", "['minecraft:DIAMOND']"] {
        rig().with("config", &format!("{{ petGifts: {list} }}")).proves("is(c.pet:gift('diamond', 1, 8), true)");
    }
    rig().with("config", "{ petGifts: [] }").attempts("is(c.pet:gift('cod', 1, 8), false)");
    let trace = rig().with("config", "{ petGifts: ['*'] }").attempts("is(c.pet:gift('diamnd', 1, 8), false)");
    assert!(trace.warnings()[0].contains("Did you mean 'diamond'?"));

    let mut game = rig().sensing("print(c.pet:gift('cod', 1, 8))").start();
    game.run(1).cue("{ command: /fmm reload }").run(3);
    assert!(game.trace().prints().len() > 1 && !game.trace().prints().contains(&"false"), "a reload lost the list");
}
