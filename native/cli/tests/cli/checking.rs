//! Mistakes that are pointed out before they cost anything: notes, `--strict`, `config.yml` and `--speed`.

use std::fs;

use crate::{folder, petmind};

const CAST: &str = "ticks: 50
players: [{ name: R, at: [0, 64, 0], op: true }]
pets: [{ name: P, species: probe, owner: R, at: [1, 64, 1] }]
";
const SPECIES: (&str, &str) = ("species/probe.pet.yml", "behaviors: [m]");
const PATH: &str = "pet_behaviors/m.lua";

fn module(behavior: &str) -> String {
    format!(
        "return ai.module {{ id = 'fmm:pet/m', revision = 1, behaviors = {{ ai.behavior {{ id = 'm',\n{behavior} }} }} }}"
    )
}

#[test]
fn a_misspelt_member_fails_only_a_strict_check_or_test() {
    let text = module("run = ai.action(function() return ai.runing end)");
    let dir = folder(&[SPECIES, (PATH, &text), ("s.yml", CAST)]);
    for (arguments, status) in [("check .", 0), ("check . --strict", 1), ("test s.yml", 0), ("test s.yml --strict", 1)]
    {
        let call = petmind(dir.path(), arguments);
        let shown = call.out + &call.err;
        assert!(shown.contains("m.lua:2: ai has no member 'runing'. Did you mean 'running'?"), "{arguments}: {shown}");
        assert!(call.status == status && !shown.contains("all is well"), "{arguments}: {shown}");
    }
    petmind(dir.path(), "init .");
    assert_eq!(petmind(dir.path(), "check .").status, 0, "a folder in use does not become strict");
}

#[test]
fn a_new_folder_is_strict() {
    let dir = folder(&[]);
    petmind(dir.path(), "init .");
    let statuses = || ["check .", "test scenes"].map(|arguments| petmind(dir.path(), arguments).status);
    assert_eq!(statuses(), [0, 0]);
    fs::write(dir.path().join(PATH), module("tick = function(c) return c.pet.staing end")).unwrap();
    assert_eq!(statuses(), [1, 1]);
}

#[test]
fn an_expectation_that_cannot_fail_is_noted() {
    let text = module(
        "run = ai.priority { name = 'top', ai.script(function(c, s) s:wait(99); s:run(ai.action { name = 'late' }) end),
            ai.action { name = 'chase', tick = function() end },
            ai.utility { options = { { name = 'nap', score = function() end, run = ai.wait(1) } } } }",
    );
    let sound = [
        "node: chase, status: running",
        "node: top/chase, status: running",
        "node: late",
        "prefers: nap",
        "effect: potion, name: NIGHT_VISION",
        "effect: sound, name: 'pack:bark'",
        "effect: animation, name: attack",
    ];
    let wrong = [
        ("node: chaze", "Did you mean 'chase'?"),
        ("node: top/chaze", "Did you mean 'top/chase'?"),
        ("prefers: npa", "Did you mean 'nap'?"),
        ("effect: potion, name: night_vison", "Did you mean 'night_vision'?"),
        ("effect: sound, name: entity.wolf.grwol", "Did you mean 'entity.wolf.growl'?"),
        ("effect: particles, name: haert", "Did you mean 'heart'?"),
        ("effect: animation, name: atack", "Did you mean 'attack'?"),
        ("effect: damage, name: bite", "has no `name`"),
        ("effect: sound, target: R", "has no `target`"),
    ];
    let scene = |claims: &[&str]| {
        let entries: String = claims.iter().map(|claim| format!("  - {{ pet: P, never: true, {claim} }}\n")).collect();
        format!("{CAST}expect:\n{entries}")
    };
    let late = "  - { pets: 0, species: prboe }\nevents: [{ tick: 51, player: R, click: P }]";
    let (good, bad) = (scene(&sound), scene(&wrong.map(|(claim, _)| claim)) + late);
    let dir = folder(&[SPECIES, (PATH, &text), ("good.yml", &good), ("bad.yml", &bad)]);
    let call = petmind(dir.path(), "test good.yml --strict");
    assert_eq!(call.status, 0, "{}{}", call.out, call.err);
    let call = petmind(dir.path(), "test bad.yml");
    let remarks = wrong.map(|(_, remark)| remark).into_iter().chain(["Did you mean 'probe'?", "ends at tick 50"]);
    for (remark, line) in remarks.zip(5..) {
        let place = format!("note: bad.yml:{line}: ");
        assert!(call.err.lines().any(|it| it.starts_with(&place) && it.contains(remark)), "{remark}: {}", call.err);
    }
    assert_eq!((call.status, petmind(dir.path(), "test bad.yml --strict").status), (0, 1));
}

#[test]
fn a_config_is_checked_with_the_content_that_it_names() {
    let config = "contentFolder: ../Pets\nmaxOwnedPet: 3\ndisabledModules: [drfit]\nstorage: { password: hunter2 }";
    let dir = folder(&[
        ("PetMind/config.yml", config),
        ("PetMind/copy.yml", "storage: { password: [hunter2 }"),
        ("Pets/species/imp.pet.yml", "helth: 3"),
        ("Pets/config.yml", "anotherPlugins: key"),
        ("fine/config.yml", petmind_engine::pets::DEFAULT_CONFIG),
    ]);
    for arguments in ["check PetMind/config.yml", "check PetMind", "check Pets --config PetMind/config.yml"] {
        let call = petmind(dir.path(), arguments);
        let found = ["config.yml:2: ", "'maxOwnedPets'?", "'drift'?", "'health'?"].map(|it| call.out.contains(it));
        assert!(call.status == 1 && found == [true; 4] && !call.out.contains("hunter2"), "{arguments}: {}", call.out);
    }
    let broken = petmind(dir.path(), "check PetMind/copy.yml");
    assert!(broken.status == 1 && broken.out.contains("pets off") && !broken.out.contains("hunter2"), "{}", broken.out);
    assert!(!petmind(dir.path(), "check Pets").out.contains("anotherPlugins"));
    assert_eq!(petmind(dir.path(), "check fine/config.yml").status, 0);
}

#[test]
fn speed_names_the_callbacks_that_need_lua_and_the_lines() {
    for (behavior, wanted) in [
        (
            "can_start = function(c) return c.pet.day end,\ntick = function(c) if c.pet.baby then\nprint(1) end end",
            "m: no Lua for 2 of 3 callbacks\n  m.tick needs Lua when it comes to\n    pet_behaviors/m.lua:4: print",
        ),
        ("tick = function(c)\nfor i = 1, 2 do end end", "m: no Lua for 1 of 1"),
        ("tick = function(c)\nfor i = 1, c.tick do end end", "always needs Lua\n    pet_behaviors/m.lua:3: for"),
        ("tick = function(c) local t = {}\nt[c.tick] = 1 end", "always needs Lua\n    pet_behaviors/m.lua:3: t["),
        ("tick = function()\nmath.abs = nil end", "a standard function\n    pet_behaviors/m.lua:3: math.abs"),
        ("tick = function() end,\npriority = math.random(3)", "into text\n    pet_behaviors/m.lua:3: priority"),
        ("tick = function(c) return c.pet:distance_to(c.pet.anchor) + c.pet.home.x end", "m: no Lua for 1 of 1"),
        ("run = ai.condition(function(c) return c.pet.day end)", "m: no Lua for 1 of 1"),
        ("run = ai.script(function() end)", "m/script, as a script, always needs Lua"),
    ] {
        let call = petmind(folder(&[SPECIES, (PATH, &module(behavior))]).path(), "check . --speed");
        assert!(call.status == 0 && call.out.contains(wanted), "{behavior}: {}", call.out);
    }
}

fn story(behavior: &str, more: &str) -> String {
    let dir = folder(&[SPECIES, (PATH, &module(behavior)), ("s.yml", &format!("{CAST}{more}"))]);
    let call = petmind(dir.path(), "run s.yml");
    call.out + &call.err
}

#[test]
fn a_profile_of_one_module_has_all_of_its_callbacks() {
    let behavior = "can_start = function() return true end, can_continue = function(c) return c.tick % 5 > 0 end,
        start = function() end, tick = function() end, stop = function() end";
    let events = "events: [{ tick: 40, player: R, command: /fmm profile m }, { tick: 41, player: R, command: /fmm profile drfit }]";
    let told = story(behavior, events);
    for wanted in ["m.can_start: ", "m.can_continue: ", "m.start: ", "m.tick: ", "m.stop: ", "Did you mean 'drift'?"] {
        assert!(told.contains(wanted), "{wanted}: {told}");
    }
}

#[test]
fn messages_give_the_real_cause() {
    let fight = "controls = { 'attack' }, tick = function(c) if c.tick % 11 == 1 then
        for _, foe in ipairs(c.perception:nearby(8, 'hostile')) do foe:damage(c.tick < 40 and 1 or 17) end end end";
    for (behavior, more, wanted) in [
        ("tick = function(c) c.pet:particles('DUST', 1) end", "", "the particle 'DUST' needs data"),
        ("tick = function(c) c.pet:particles('haert', 1) end", "", "Did you mean 'heart'?"),
        (
            "run = ai.script(function(c, s) s:ask(c.pet.owner, 'Tea?', { 'yes', 'no' }) end)",
            "events: [{ tick: 20, player: R, command: /fmm answer 3 }]",
            "Answer with a number from 1 to 2.",
        ),
        (fight, "mobs: [{ name: Z, type: zombie, at: [2, 64, 1], health: 20 }]", "P hits Z for 17"),
        ("tick = print", "world: { blocks: [{ at: [0, 64, 0], block: oak_stairs[facing=east] }] }", "block in quotes"),
    ] {
        let told = story(behavior, more);
        assert!(told.contains(wanted), "{wanted}: {told}");
    }
}
