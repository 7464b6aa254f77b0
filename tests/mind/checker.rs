//! Names that do not exist are found when a module is loaded, and code that works draws no note.

use std::fs;
use std::path::Path;

use petmind_sim::{Happening, Simulation};

const SCENE: &str = "players: [{ name: Kim, at: [0.5, 64, 0.5], op: true }]
pets: [{ name: p, species: probe, owner: Kim, at: [2.5, 65.5, 0.5] }]";

/// `before` is on line 1, and `body` on line 2.
fn module(before: &str, body: &str) -> String {
    format!(
        "{before} return ai.module {{ id = 'fmm:pet/m', revision = 1, settings = {{ range = 3 }}, behaviors = {{
        ai.behavior {{ id = 'fmm:pet/m', run = ai.script(function(c, s) {body}\nend) }} }} }}"
    )
}

fn start(module: &str, library: &str) -> Simulation {
    let files = [
        ("species/probe.pet.yml", "behaviors: [m]"),
        ("pet_behaviors/m.lua", module),
        ("pet_libraries/kit/tools.lua", library),
    ];
    Simulation::new(SCENE, &files)
}

fn findings(sim: &Simulation) -> Vec<String> {
    sim.engine.content().unwrap().diagnostics.iter().map(ToString::to_string).collect()
}

fn notes(before: &str, body: &str) -> Vec<String> {
    findings(&start(&module(before, body), ""))
}

#[test]
fn a_misspelt_name_is_noted_with_its_line_and_the_nearest_name() {
    for (before, body, line, meant) in [
        ("", "if c.pet.owner.is_sneeking then end", 2, "is_sneaking"),
        ("", "if c.pet.staing then end", 2, "staying"),
        ("", "c.pet:steerTo(c.pet.anchor, 0.1)", 2, "steer_to"),
        ("", "return ai.runing", 2, "running"),
        ("", "return c.memroy", 2, "memory"),
        ("", "if c.staying then end", 2, "c.pet.staying"),
        ("", "return c.settings.rnage", 2, "range"),
        ("", "return c.pet.species.sped", 2, "speed"),
        ("", "return c.pet.position.wrold", 2, "world"),
        ("", "return c.entity:get_held_item().amonut", 2, "amount"),
        ("", "return em.create_vecter(1, 2, 3)", 2, "create_vector"),
        ("ai.module { on = { click = function(_, it) return it.player.nmae end } }", "", 1, "name"),
        ("", "return s:wait_event('click').sneeking", 2, "sneaking"),
        ("", "s:wiat(3)", 2, "wait"),
        ("", "s:recruit(4):relaese()", 2, "release"),
        ("", "s:wait_until(function(it) return it.pet.babby end)", 2, "baby"),
        ("", "local pet = c.pet; local same = pet; return function() return same.wlid end", 2, "wild"),
        ("", "local who = c.pet.owner or c.perception:nearest_player(3); return who.helth", 2, "health"),
        ("", "local who; if c.tick > 1 then who = c.entity end; return who and who.helth", 2, "health"),
        ("", "for _, e in ipairs(c.perception:nearby(3, 'pet')) do print(e.nmae) end", 2, "name"),
        ("", "return c.perception:nearby(3, 'pet')[1].nmae", 2, "name"),
        ("", "local t = {}; table.insert(t, c.entity); return t[1].nmae", 2, "name"),
        ("local A = ai", "return A.sucess", 2, "success"),
        ("local state = {}", "state.foe = c.entity; return state.foe.is_alve", 2, "is_alive"),
        ("local function f(x) return x.helth end local function g(p) return f(p.owner) end", "g(c.pet)", 1, "health"),
        ("local function f(x, n) if n > 0 then return f(x, n - 1) end return x.pet end", "f(c, 2):stpo()", 2, "stop"),
        ("function owner(x) return x.pet.owner end", "return owner(c).nmae", 2, "name"),
        ("local function unseen(c) return c.pet.staing end", "", 1, "staying"),
        ("ai.machine { initial = 'a', states = { a = { tick = function(x) return x.tikc end } } }", "", 1, "tick"),
        (
            "ai.utility { options = { { name = 'a', run = ai.wait(1), score = function(_, t) return t.helth end, \
             targets = function(x) return x.perception:nearby(3, 'pet') end } } }",
            "",
            1,
            "health",
        ),
        ("", "c.pet:play_sound('entity.wolf.grwol')", 2, "entity.wolf.growl"),
        ("", "c.pet:play_sound('ENTITY_WOLF_GROWL')", 2, "entity.wolf.growl"),
        ("local all = { 'entity.cat.purr', 'entity.cat.his' }", "c.pet:play_sound(all[c.tick])", 1, "entity.cat.hiss"),
    ] {
        let notes = notes(before, body);
        let fits = |note: &String| {
            note.starts_with(&format!("pet_behaviors/m.lua:{line}: ")) && note.ends_with(&format!("mean '{meant}'?"))
        };
        assert!(notes.len() == 1 && fits(&notes[0]), "{before} {body}: {notes:?}");
    }
}

#[test]
fn a_name_that_is_near_none_is_noted_too() {
    for (body, note) in [
        ("c.pet:somersault()", "c.pet has no member 'somersault'"),
        ("return c.entity.x + 1", "an entity has no member 'x'"),
        ("c.pet.position:add(1, 2, 3)", "a point has no member 'add'"),
        ("c.pet:play_sound('bark')", "the game has no sound 'bark'"),
    ] {
        let notes = notes("", body);
        assert!(notes.len() == 1 && notes[0].contains(note), "{body}: {notes:?}");
    }
}

#[test]
fn code_that_works_draws_no_note() {
    for (before, body) in [
        ("", "c.ticks = (c.ticks or 0) + 1; c.settings.ranges = 2; return c.settings.ranges"),
        ("function ai.waits(n) return ai.wait(n) end", "s:run(ai.waits(2))"),
        ("for k, v in pairs { extra = print } do ai[k] = v end", "ai.extra()"),
        ("", "rawset(c, 'mine', 1); return c.mine + 1"),
        ("local function mark(it) it.seen = 1 end mark({})", "local e = c.entity; mark(e); return e.seen + 1"),
        ("", "if c.pet.somersault then c.pet:somersault() end"),
        ("", "local f = c.pet.somersault; if f ~= nil then f() end"),
        ("", "if type(ai.forever) == 'function' then ai.forever() end; return c.settings.colour or 3"),
        ("", "for _, c in ipairs { { pet = { staing = 1 } } } do print(c.pet.staing) end"),
        ("", "do local ai = { runing = 1 }; print(ai.runing) end; local c = {}; return c.pett"),
        ("local function f(c, s) return c.red + s:len() end", "f({ red = 1 }, 'a')"),
        ("", "local it = c.entity; it = it.current_location; return it.x"),
        ("", "local it = c.tick > 1 and c.entity or c.pet.position; return it.x + 1"),
        ("", "local it = c.entity; local function f() it = c.pet.position end; f(); return it.x + 1"),
        ("local function at(p) if p.x then return p.y + 1 end return p.current_location.y end", "at(c.entity)"),
        ("", "for i = 1, 2 do local a = c.entity end; for k, v in pairs(c.settings) do print(k:upper(), v.x) end"),
        ("", "c.pet:play_sound('pack:entity.wolf.grwol'); c.pet:play_sound('minecraft:entity.wolf.growl')"),
        ("", "c.pet:play_sound('item.goat_horn.sound.' .. 1); c.pet:play_sound(('item.goat_horn.sound.%d'):format(1))"),
        ("", "return em.create_location(1, 2, 3):add(1, 1, 1).x + c.pet.position.yaw"),
    ] {
        assert_eq!(notes(before, body), [""; 0], "{before} {body}");
    }
}

#[test]
fn every_member_of_the_catalog_is_known() {
    let reach = |class| match class {
        "entity" => "c.entity",
        "recruit" => "s:recruit(1)",
        "recruit.memory" => "s:recruit(1).memory",
        "location" => "em.create_location(1, 2, 3)",
        "e" => "s:wait_event('click')",
        other => other,
    };
    let members = petmind_engine::runtime::members().into_iter();
    let body: String = members.map(|(class, name)| format!("print({}.{name}) ", reach(class))).collect();
    assert_eq!(notes("", &body), [""; 0]);
}

#[test]
fn libraries_are_followed_both_ways() {
    let library = "local M = {}\nfunction M.owner(x) return x.pet.staing or x.pet.wild end
        function M.body(x) return x.entity end function ai.waits() end return M";
    let text = module("local kit = require('Kit/tools')", "ai.waits(); kit.owner(c); return kit.body(c).helth");
    assert_eq!(
        findings(&start(&text, library)),
        [
            "pet_behaviors/m.lua:2: an entity has no member 'helth'. Did you mean 'health'?",
            "pet_libraries/kit/tools.lua:2: c.pet has no member 'staing'. Did you mean 'staying'?"
        ]
    );
}

#[test]
fn a_reload_shows_the_notes_and_counts_no_warning() {
    let told = start(&module("", "return ai.runing"), "").command("Kim", "/fmm reload");
    assert!(told[0].ends_with("with 0 warnings.") && told[1].ends_with("Did you mean 'running'?"), "{told:?}");
}

#[test]
fn calling_what_does_not_exist_gets_the_suggestion_at_run_time() {
    for (before, body, meant) in [
        ("", "c.pet:steerTo(c.pet.anchor, 0.1)", "steer_to"),
        ("", "c.pet.ownr:send_message('a')", "owner"),
        ("", "select(1, c.pet):steerTo()", "steer_to"),
        ("", "c.memory:get('drift_too')", "drift_to"),
        ("ai.sequnce {}", "", "sequence"),
    ] {
        let text = module(before, body).replace("settings =", "memories = { drift_to = 'number' }, settings =");
        let mut sim = start(&text, "");
        let suggests = |text: &str| text.contains(&format!("you mean '{meant}'?")) && !text.contains("?.");
        let mut entries = sim.run(3).trace().iter();
        assert!(entries.any(|it| matches!(&it.event, Happening::Warning { text } if suggests(text))), "{before}{body}");
    }
}

#[test]
fn the_work_and_the_notes_are_bounded() {
    let many: String = (0..5000).map(|n| format!("c.pet:missing{n}()\n")).collect();
    assert_eq!(notes("", &many).len(), 20);
    // Each walk over this learns of one more function.
    let chain: String = (1..3000).map(|n| format!("function f{n}(x) return f{}(x) end ", n - 1)).collect();
    let notes = notes(&chain, "f2999(c)");
    assert!(notes.len() == 1 && notes[0].contains("were not checked"), "{notes:?}");
}

#[test]
fn the_examples_and_the_lua_in_the_docs_draw_no_note() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let examples = Simulation::new(&format!("content: {:?}", root.join("examples")), &[]);
    assert_eq!(findings(&examples), [""; 0]);
    let mut loaded = 0;
    for page in fs::read_dir(root.join("docs")).unwrap().filter_map(|it| fs::read_to_string(it.unwrap().path()).ok()) {
        for block in page.split("```lua").skip(1).filter_map(|rest| rest.split_once('\n')?.1.split("```").next()) {
            let sim = start(&module("", &format!("\n{block}")), "");
            let content = sim.engine.content().unwrap();
            loaded += usize::from(content.warnings().next().is_none());
            // A block's settings are its own module's.
            assert!(content.mistakes().all(|it| it.message.contains("no setting")), "{:?}", findings(&sim));
        }
    }
    assert!(loaded >= 5, "{loaded}");
}
