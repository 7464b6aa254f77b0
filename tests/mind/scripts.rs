//! Scripts, their questions and their recruits.

use petmind_sim::Simulation;

use crate::rig::{Rig, WILD, rig, starts_and_stops};

#[test]
fn waits_resume_on_time_also_inside_pcall_and_helpers() {
    rig().ticks(80).proves(
        "s:wait(3) is(c.tick, 4) s:wait(0) is(c.tick, 5) s.wait { ms = 100 } is(c.tick, 7) s:wait(function() return 2 end) is(c.tick, 9)
        local function helper() s:wait(1) return 'back' end
        is(select(2, pcall(helper)), 'back') raises('later', function() s:wait(1) error('later') end) is(c.tick, 11)
        is(select(2, xpcall(function() s:wait(1) error('x', 0) end, function(m) return m .. '!' end)), 'x!')
        is(s:wait_until(function() return true end), true) is(c.tick, 12)
        is(s:wait_until(function(ctx) return ctx.tick == 15 end, 9), true) is(c.tick, 15)
        is(s:wait_until(function() end, 5), false) is(c.tick, 20)
        is(s:play('attack'), true) is(s:wait_animation(), true) is(c.tick, 40)
        s:play('attack') is(s:wait_animation(5), false) is(s:play('dance'), false) s:wait_animation() is(c.tick, 45)
        raises('no node', s.run, 4) raises('duration', s.wait, 'soon')",
    );
}

#[test]
fn each_stretch_has_its_own_instructions_and_false_is_failure() {
    rig().proves(
        "for _ = 1, 3 do for _ = 1, 15000 do end s:wait(1) end
        is(s:run(ai.script(function() return false end)), false) is(s:run(ai.script(function() return ai.failure end)), false)
        is(s:run(ai.script(function() end)), true)",
    );
}

#[test]
fn a_wait_outside_its_script_is_an_error() {
    let trace = rig().node("ai.script(function(c, s) s:run(ai.action(function() s:wait(1) end)) end)").play();
    assert!(trace.failures()[0].2.contains("works only in the function of an ai.script"));
    rig().proves("raises('yield', string.gsub, 'a', 'a', function() s:wait(5) end) s:wait(1) is(c.tick, 2)");
}

#[test]
fn an_error_in_a_script_has_its_line() {
    let trace = rig().node("ai.script(function(c, s) s:wait(1)\n\nerror({}) end)").play();
    assert!(
        matches!(trace.failures()[..], [(2, "tree/script.script", message)] if message.starts_with("pet_behaviors/probe.lua:3: "))
    );
}

const WALKER: &str = "body: WOLF\nlocomotion: GROUNDED";

#[test]
fn a_move_goes_on_during_waits_and_ends_on_arrival() {
    let lua = |near| {
        format!(
            "local to = {{ x = 13.5, y = 64, z = 4.5 }} s:move_to(to, 0.2) s:wait(10) is(c.pet.position.x > 4, true)
            is(s:wait_move(2), false) is(s:wait_move(), true) is(c.pet:distance_to(to) <= {near}, true) is(c.pet:distance_to(to) > {near} - 0.4, true)
            s:move_to({{ x = 0, y = 64, z = 0, world = 'nether' }}, 0.2) is(s:wait_move(), false)"
        )
    };
    rig().ticks(200).proves(&lua(0.5));
    rig().ticks(200).species(WALKER).proves(&lua(1.5));
}

#[test]
fn a_move_that_cannot_arrive_gives_false() {
    let cell = "{ blocks: [{ from: [1, 64, 2], to: [5, 68, 6], block: stone }, { from: [2, 64, 3], to: [4, 66, 5], block: air }] }";
    for species in ["", WALKER] {
        rig()
            .ticks(150)
            .with("world", cell)
            .species(species)
            .proves("s:move_to({ x = 13.5, y = 64, z = 4.5 }, 0.2) is(s:wait_move(), false)");
    }
}

const CROWD: &str =
    "[{ name: Alex, at: [0.5, 64, 0.5] }, { name: Sam, at: [3.5, 64, 9.5] }, { name: Far, at: [30.5, 64, 0.5] }]";

#[test]
fn a_pet_speaks_to_its_owner_or_to_those_near() {
    let heard = |rig: Rig| {
        let trace = rig.with("players", CROWD).species("name: Pip").proves("s:say('&ahello')");
        ["Alex", "Sam", "Far"].map(|player| trace.chat(player).join(""))
    };
    assert_eq!(heard(rig()), ["Pip: &ahello", "", ""]);
    assert_eq!(heard(rig().with("pets", WILD)), ["Pip: &ahello", "Pip: &ahello", ""]);
}

fn asking(timeout: &str) -> Rig {
    let script = format!(
        "ai.script(function(c, s) print(s:ask(c.perception:nearest_player(5), 'Tea?', {{ 'Yes', 'No' }}{timeout})) s:wait(9999) end)"
    );
    rig().with("players", CROWD).with("pets", "[{ name: jo, species: critter, at: [0.5, 64, 2.5] }]").node(&script)
}

#[test]
fn only_the_player_who_was_asked_can_answer_and_only_once() {
    let mut game = asking("").start();
    assert_eq!(game.run(2).trace().chat("Alex"), ["critter: Tea?", "  [1] Yes", "  [2] No"]);
    for (player, choice) in [("Sam", 1), ("Alex", 0), ("Alex", 3), ("Alex", 2), ("Alex", 1)] {
        game.command(player, &format!("/fmm answer {choice}"));
    }
    assert_eq!(game.run(2).trace().prints(), ["2"]);
}

#[test]
fn a_question_ends_with_nil_on_a_timeout_or_a_logout() {
    let when = |rig: Rig| crate::rig::ticks_of(&rig.ticks(1210).clean(), "jo", "nil");
    assert_eq!(when(asking("")), [1201]);
    assert_eq!(when(asking(", 5")), [6]);
    assert_eq!(when(asking("").with("events", "[{ tick: 4, player: Alex, online: false }]")), [4]);
}

#[test]
fn a_player_is_asked_one_question_at_a_time() {
    let mut game = asking("").with("pets", "[{ name: jo, species: critter, at: [0.5, 64, 2.5], count: 2 }]").start();
    assert_eq!(game.run(2).trace().chat("Alex").len(), 3);
    game.command("Alex", "/fmm answer 2");
    game.run(2).command("Alex", "/fmm answer 1");
    assert_eq!(game.run(2).trace().prints(), ["2", "1"]);
}

/// `jo` runs the script at priority 0. Its `mate` idles at priority 5, and has an urge of priority -1 from tick 100.
fn troupe(lua: &str) -> Simulation {
    let mate = "return ai.module { id = 'fmm:pet/mate', revision = 1, memories = { mood = 'string' }, behaviors = {
        ai.behavior { id = 'idle', priority = 5, controls = { 'move' }, tick = type },
        ai.behavior { id = 'urge', priority = -1, controls = { 'look' }, can_start = function(c) return c.tick >= 100 end, tick = type } } }";
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }, { name: mate, species: mate, owner: Alex, at: [6.5, 64, 4.5] },
        { name: stranger, species: mate, owner: Sam, at: [4.5, 64, 4.5] }, { name: stray, species: mate, at: [4.5, 64, 4.5] }]";
    let rig = rig().ticks(120).with("players", CROWD).with("pets", pets).file("pet_behaviors/mate.lua", mate);
    let mut game = rig
        .file("species/mate.pet.yml", "behaviors: [mate]")
        .node(&format!("ai.script(function(c, s) s:wait(1) {lua} print('proved') end)"))
        .start();
    crate::coverage::finish(&mut game);
    assert_eq!(game.trace().failures(), []);
    assert!(game.trace().prints().contains(&"proved"));
    game
}

#[test]
fn a_recruit_does_as_it_is_told_until_the_script_ends() {
    let game = troupe(
        "is(s:recruit(2), nil) is(s:recruit(9, 'critter'), nil)
        local mate = s:recruit(9, 'mate') is(mate.active, true) at(mate.position, 6.5, 64, 4.5) is(s:recruit(9), nil)
        is(c.perception:entity(mate.uuid).species, 'mate')
        mate.memory:set('mood', 'glad') is(mate.memory:get('mood'), 'glad') mate.memory:forget('mood') is(mate.memory:contains('mood'), false)
        mate:move_to({ x = 6.5, y = 64, z = 9.5 }, 0.4) is(mate:wait_move(), true) is(mate.position.z > 8.9, true)
        mate:look_at { x = -99, y = 64, z = 9.5 } mate:say('here') local began = c.tick
        is(mate:play('interact'), true) is(mate:wait_animation(), true) is(c.tick, began + 20) is(math.abs(mate.position.yaw - 90) < 2, true)
        s:wait(80 - c.tick)",
    );
    assert_eq!(
        starts_and_stops(game.trace(), "mate"),
        ["1 start idle", "2 stop idle preempted", "80 start idle", "100 start urge"]
    );
    assert_eq!(game.trace().chat("Alex"), ["mate: here"]);
}

#[test]
fn a_recruit_is_lost_to_a_behavior_that_goes_first_and_cannot_be_taken_from_it() {
    troupe(
        "local mate = s:recruit(9) mate:release() is(mate.active, false) is(mate:wait_animation(), false)
        local again = s:recruit(9) is(again.active, true) is(mate.active, false)
        again:move_to({ x = 999, y = 64, z = 4.5 }, 0.02) is(again:wait_move(), false) is(c.tick, 101)
        is(again.active, false) is(again.position, nil) is(s:recruit(30), nil)",
    );
}

#[test]
fn a_closure_keeps_the_locals_of_a_script_however_that_ends() {
    for ending in [
        "return x.y",
        "error('boom')",
        "error({ message = 'boom' })",
        "s:wait(1) return #x",
        "table.sort({ 1, 2 }, error)",
        "while true do end",
        "return ('x'):rep(2e6)",
        "s:wait(1000)",
        "return 1",
    ] {
        let script = format!(
            "ai.script(function(c, s)
                local outer = 'o'
                local function inner(a, b, d, x) peek = function() return outer .. a .. b .. d end {ending} end
                inner('a', 'b', 'd')
            end)"
        );
        let fields = format!(
            "behaviors = {{ ai.behavior {{ id = 'b', can_start = function(c) return c.tick == 1 end, run = ai.max_time(3, {script}) }} }},
            sensors = {{ ai.sensor {{ id = 's', sense = function() if peek then print(peek(), #('x'):rep(1e5)) end end }} }}"
        );
        assert_eq!(rig().fields(&fields).play().prints(), ["oabd\t100000"; 9], "{ending}");
    }
}

#[test]
fn a_line_can_be_for_one_player() {
    let players =
        "[{ name: Alex, at: [90.5, 64, 0.5] }, { name: Sam, at: [5.5, 64, 5.5] }, { name: Lee, at: [0.5, 64, 0.5] }]";
    let trace = rig().with("players", players).proves(
        "local sam = c.perception:nearest_player(9)
        s:say('psst', sam) s:say('hi', c.pet.owner) s:say(('a-b'):gsub('-', ' '))
        raises('a player', s.say, 'lost', {})",
    );
    assert_eq!(trace.chat("Sam"), ["critter: psst"]);
    assert_eq!(trace.chat("Alex"), ["critter: hi", "critter: a b"]);
    assert_eq!(trace.chat("Lee"), [""; 0]);
}
