//! Handlers, and the scripts that wait for events.

use petmind_engine::world::IncidentKind;
use petmind_sim::mock::report_drop;
use petmind_sim::{Simulation, Trace};

use crate::rig::{Rig, WILD, rig, starts_and_stops, ticks_of};

const TWO_PLAYERS: &str = "[{ name: Alex, at: [0.5, 64, 0.5], op: true }, { name: Kim, at: [1.5, 64, 0.5] }]";
const ZED: &str = "[{ name: zed, type: zombie, at: [5.5, 64, 4.5], health: 6 }]";
const STRIKE: &str =
    "behaviors = { ai.behavior { id = 'strike', controls = ALL, can_start = function(c) return c.tick == 2 end,
    tick = function(c) c.actuator:attack(c.perception:nearby(9, 'hostile')[1], c.settings.blow) end } }";

/// Handlers that log the name of each of these events.
fn logging(names: &[&str]) -> String {
    let handlers: Vec<_> = names.iter().map(|name| format!("{name} = function(c, e) log(c, e.name) end")).collect();
    format!("on = {{ {} }}", handlers.join(", "))
}

fn on_click(lua: &str) -> Rig {
    rig().with("players", TWO_PLAYERS).fields(&format!("on = {{ click = function(c, e) {lua} end }}"))
}

fn orders(trace: &Trace) -> usize {
    trace.chat("Alex").len()
}

fn count(game: &Simulation, item: &str) -> u32 {
    game.world.creature("Alex").unwrap().person().unwrap().count(item)
}

#[test]
fn a_click_tells_who_and_with_what_and_can_be_claimed() {
    let events = "[{ tick: 2, player: Kim, click: jo, holding: { item: cod, amount: 3 } },
        { tick: 4, player: Alex, click: jo, sneaking: true }, { tick: 6, player: Alex, click: jo, sneaking: false }]";
    let lua = "log(c, e.name, e.player.name, tostring(e.is_owner), e.item and e.item.type .. e.item.amount or 'nil')
        return e.sneaking or 'only true claims'";
    let mut game = on_click(lua).with("events", events).start();
    assert_eq!(orders(game.run(5).trace()), 0);
    assert_eq!(orders(game.run(1).trace()), 1);
    assert_eq!(game.trace().prints(), ["2 click Kim false cod3", "4 click Alex true nil", "6 click Alex true nil"]);
    let mut lines = Vec::new();
    game.trace().write_to(&mut lines).unwrap();
    assert!(String::from_utf8(lines).unwrap().contains(r#"{"tick":2,"event":"heard","name":"click","pet":"jo"}"#));
}

#[test]
fn a_failed_handler_claims_nothing_and_holds_no_controls() {
    let trace = on_click("c.pet:stop() return true").with("events", "[{ tick: 2, player: Alex, click: jo }]").play();
    assert!(matches!(trace.failures()[..], [(2, "fmm:pet/probe/on.click", text)] if text.contains("move")));
    assert_eq!(orders(&trace), 1);
}

#[test]
fn taming_breeding_and_naming_come_before_a_click() {
    let events = "[{ tick: 2, player: Alex, click: jo, holding: cod }, { tick: 4, player: Alex, click: jo, holding: wheat },
        { tick: 6, player: Alex, click: jo, holding: { item: name_tag, name: Bo } }, { tick: 8, player: Alex, click: jo }]";
    let on = "on = { click = function(c, e) log(c, e.name) end, fed = function(c, e) log(c, e.name, e.item.type) end,
        tamed = function(c, e) is(e.player, c.pet.owner) log(c, e.name) end }";
    let rig = rig().with("pets", WILD).species("tamingFood: [COD]\nbreedingFood: [WHEAT]\ntameChance: 1");
    assert_eq!(rig.with("events", events).fields(on).story(), "2 fed cod, 2 tamed, 4 fed wheat, 8 click");
}

#[test]
fn consume_takes_all_that_is_asked_for_or_nothing() {
    let click = "{ player: Alex, click: jo, holding: { item: cod, amount: 7 } }";
    let mut game =
        on_click("e.item.type = 'stone' print(e:consume(8), e:consume(5), e:consume(3), e.consume())").start();
    assert_eq!(game.cue(click).run(1).trace().prints(), ["false\ttrue\tfalse\ttrue"]);
    assert_eq!(count(&game, "cod"), 1);

    let mut game = on_click("print(e:consume(2))").start();
    for other in ["stone", "{ item: cod, name: Prize }"] {
        game.cue(click).cue(&format!("{{ player: Alex, holding: {other} }}")).run(1);
    }
    game.cue("{ player: Alex, holding: air }").cue("{ player: Alex, click: jo }").run(1);
    game.cue("{ player: Alex, game_mode: creative }").cue(click).run(1);
    assert_eq!((game.trace().prints(), count(&game, "cod")), (vec!["false", "false", "false", "true"], 7));
}

#[test]
fn consume_works_only_while_its_click_is_handled() {
    let fields = "on = { click = function(c, e)
            if kept then raises('only in a click handler', kept.consume) end
            raises('at least 1', e.consume, 0) raises('at least 1', e.consume, -4) kept = e
        end, hurt = function(c, e) raises('only in a click handler', e.consume) print('hurt') end },
        sensors = { ai.sensor { id = 's', sense = function() if kept then raises('only in a click', kept.consume) end end } }";
    let mut game = rig().fields(fields).start();
    for cue in ["{ player: Alex, click: jo, holding: cod }"; 2].into_iter().chain(["{ pet: jo, hurt: 1 }"]) {
        game.cue(cue).run(1);
    }
    assert_eq!((game.trace().failures(), game.trace().prints(), count(&game, "cod")), (vec![], vec!["hurt"], 64));
}

#[test]
fn events_go_in_their_order_then_by_module_and_before_sensors() {
    let module = |name: &str| {
        format!("on = {{ click = function() print('{name} click') end, hurt = function() print('{name} hurt') end }},
            sensors = {{ ai.sensor {{ id = '{name}', sense = function(c) if c.tick == 2 then print('{name} sense') end end }} }}")
    };
    let events = "[{ tick: 2, pet: jo, hurt: 1 }, { tick: 2, player: Alex, click: jo }, { tick: 2, pet: jo, hurt: 1 }]";
    let trace = rig().with("events", events).module("b", "", &module("b")).module("a", "", &module("a")).clean();
    assert_eq!(trace.prints().join(", "), "b hurt, a hurt, b click, a click, b hurt, a hurt, b sense, a sense");
    assert_eq!(trace.effects("heard").len(), 3);
}

#[test]
fn a_handler_has_its_own_modules_behaviors_tried_at_once() {
    let behavior = |id| {
        format!(
            "behaviors = {{ ai.behavior {{ id = '{id}', probe_interval = 200, can_start = function(c) return c.tick == 7 end, tick = type }} }}"
        )
    };
    let rig = rig().with("events", "[{ tick: 7, player: Alex, click: jo }]").module("deaf", "", &behavior("b"));
    let trace = rig.fields(&format!("{}, {}", logging(&["click"]), behavior("a"))).clean();
    assert_eq!(starts_and_stops(&trace, "jo"), ["7 start a", "8 stop a completed"]);
}

#[test]
fn damage_tells_who_dealt_how_much() {
    let events = "[{ tick: 2, pet: jo, hurt: 3, by: zed }, { tick: 3, player: Alex, hurt: 2 }, { tick: 4, player: Kim, hurt: 1, by: zed },
        { tick: 5, pet: jo, hurt: 1, by: Kim }, { tick: 6, mob: zed, hurt: 9, by: Kim }]";
    let on = "on = { hurt = tell, owner_hurt = tell, owner_attack = tell, owner_kill = tell }";
    let tell = "local function tell(c, e) log(c, e.name, e.by and e.by.name or 'nobody', e.amount) end";
    let rig = rig().with("players", TWO_PLAYERS).with("mobs", ZED).with("events", events);
    assert_eq!(rig.module("probe", tell, on).story(), "2 hurt zed 3, 3 owner_hurt nobody 2");
}

#[test]
fn a_pets_blow_is_told_from_its_owners_even_in_one_tick() {
    let on = "on = { owner_attack = tell, owner_kill = tell, kill = tell }";
    let tell = "local function tell(c, e) assert(e.victim.uuid) log(c, e.name, e.victim_type) end";
    for (blow, owners, story) in
        [(9, 0, "3 kill zombie"), (1, 1, "3 owner_attack"), (1, 9, "3 owner_attack, 3 owner_kill zombie")]
    {
        let rig =
            rig().with("mobs", ZED).with("events", &format!("[{{ tick: 3, mob: zed, hurt: {owners}, by: Alex }}]"));
        assert_eq!(
            rig.module("probe", tell, &format!("settings = {{ blow = {blow} }}, {on}, {STRIKE}")).story(),
            story
        );
    }
}

#[test]
fn a_blow_shows_on_its_victim_at_once_with_the_pet_that_dealt_it() {
    rig().with("mobs", ZED).with("events", "[{ tick: 5, mob: zed, hurt: 1, by: Alex }]").proves(
        "local zed = c.perception:nearby(9, 'hostile')[1] is(zed.last_attacking_pet, nil) c.actuator:attack(zed, 1)
        for _ = 1, 4 do
            is(zed.last_hurt_tick, 1) is(zed.last_attacker, c.pet.owner) is(zed.last_attacking_pet, c.entity) s:wait(1)
        end
        is(zed.last_hurt_tick, 5) is(zed.last_attacker, c.pet.owner) is(zed.last_attacking_pet, nil)",
    );
}

#[test]
fn its_owner_breaks_and_throws_within_32_blocks() {
    let on = "on = { owner_break = function(c, e) at(e.point, 3, 63, 0) log(c, e.block) end,
        owner_drop = function(c, e) log(c, e.item.item.type) end }";
    let events = "[{ tick: 1, at: [3, 63, 0], block: iron_ore }, { tick: 1, drop: stick, at: [1.5, 64, 0.5] },
        { tick: 2, player: Kim, break: [2, 63, 0] }, { tick: 3, player: Alex, break: [3, 63, 0] },
        { tick: 4, player: Alex, break: [3, 63, 0] }, { tick: 5, player: Alex, break: [36, 63, 4] }]";
    let mut game = rig().with("players", TWO_PLAYERS).with("events", events).fields(on).start();
    game.run(5);
    for (player, x) in [("Kim", 0), ("Alex", 0), ("Alex", 36)] {
        game.cue(&format!("{{ player: {player}, teleport: [{x}, 64, 4] }}"));
        let [player, stick] = [player, "stick"].map(|name| game.world.creature(name).unwrap().id);
        report_drop(&mut game.world, player, stick);
        game.run(1);
    }
    assert_eq!((game.trace().failures(), game.trace().prints()), (vec![], vec!["3 iron_ore", "7 stick"]));
}

#[test]
fn past_16_in_a_tick_the_rest_are_dropped_and_clicks_last() {
    let mut game = rig().fields(&logging(&["hurt", "click"])).start();
    (0..30).for_each(|_| _ = game.cue("{ pet: jo, hurt: 0.1 }"));
    game.cue("{ player: Alex, click: jo }").cue("{ pet: jo, hurt: 0.1 }").run(3);
    assert_eq!(game.trace().prints(), [vec!["1 hurt"; 15], vec!["1 click"]].concat());
}

#[test]
fn handlers_past_the_budget_wait_and_starve_nothing() {
    let modules = ["a", "b", "c"].iter().fold(rig(), |rig, name| rig.module(name, "", &logging(&["hurt"])));
    let mut game = modules.sensing("print('sense')").start();
    let mut flood = |ticks, hits| {
        for _ in 0..ticks {
            (0..hits).for_each(|_| _ = game.cue("{ pet: jo, hurt: 0.001 }"));
            game.run(1);
        }
        game.trace().clone()
    };
    flood(1, 16);
    assert_eq!(flood(3, 0).prints().iter().filter(|line| line.ends_with("hurt")).count(), 48);
    assert!(ticks_of(&flood(20, 16), "jo", "sense").iter().filter(|&&tick| tick > 4).count() >= 10);
}

#[test]
fn a_script_waits_for_the_next_event_and_a_loop_misses_none() {
    let events = "[{ tick: 1, pet: jo, hurt: 9 }, { tick: 3, pet: jo, hurt: 1 }, { tick: 3, pet: jo, hurt: 2 }, { tick: 3, pet: jo, hurt: 3 },
        { tick: 7, player: Alex, click: jo, holding: cod }]";
    let trace = rig().with("events", events).proves(
        "raises(\"Did you mean 'click'\", s.wait_event, 'clikc')
        is(s:wait_event('hurt').amount, 1) is(s:wait_event('hurt').amount, 2) is(c.tick, 3)
        s:wait(1) is(s:wait_event('hurt', 2), nil) is(c.tick, 6)
        local e = s:wait_event('click', 5) is(e.player, c.pet.owner) raises('only in a click handler', e.consume)",
    );
    assert_eq!(orders(&trace), 1);
}

#[test]
fn the_host_reports_only_what_a_pet_with_a_body_hears() {
    let mut game = rig().with("mobs", ZED).fields(&logging(&["click", "signal"])).start();
    game.cue("{ mob: zed, hurt: 9, by: Alex }").cue("{ player: Alex, break: [0, 63, 0] }").run(5);
    assert_eq!((&game.world.incidents.kinds[..], game.world.incidents.fetches), (&[][..], 0));

    let mut game = rig().fields(&logging(&["owner_break"])).start();
    game.run(1).command("Alex", "/fmm reload");
    assert_eq!(game.run(1).world.incidents.kinds, [IncidentKind::BlockBreak]);
    assert_eq!(game.cue("{ player: Alex, online: false }").run(1).world.incidents.kinds, []);
}

#[test]
fn a_wrong_handler_is_reported_with_its_line() {
    let trace = rig().fields("on = {\nclik = print }").play();
    let [warning] = trace.warnings()[..] else { panic!("{:?}", trace.warnings()) };
    assert!(warning.contains("probe.lua:2") && warning.contains("Did you mean 'click'"), "{warning}");
    let trace = rig().fields("on = { click = true }").play();
    assert!(trace.warnings()[0].contains("click = function(c, e)"), "{:?}", trace.warnings());
}
