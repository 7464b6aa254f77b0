//! Seeded fuzzing: whatever a module passes to the API, and however its text is mangled, the engine does not panic.
//! `PETMIND_FUZZ_ROUNDS` makes it longer.

use fastrand::Rng;
use petmind_engine::runtime::members;

use crate::rig::{rig, ticks_of};

pub fn rounds(usual: u64) -> u64 {
    std::env::var("PETMIND_FUZZ_ROUNDS").map_or(usual, |rounds| rounds.parse().expect("a number"))
}

const VALUES: &str = "local numbers = { 0, 1, -1, 0.5, 3, 16, 64, 1e-320, 2^31, -2^31 - 1, 2^53, 3e7, 1e308, -1e308, 1 / 0, 0 / 0 }
    local function number() return numbers[math.random(#numbers)] end
    local odd = { true, false, '', 'i', 'p', 's', 'speed', 'stone', 'heart', 'pet', 'attack', '\\255\\0', ('é'):rep(300), '%', '(.-)%1[', {}, { 'stone' },
        { uuid = 3 }, { seconds = 1e308 }, type, ai.success, ai.wait(1), c.pet, c.entity, c.pet.owner, c.pet.position, _G, string,
        setmetatable({}, { __index = error }), setmetatable({}, { __index = function() return 1 end }) }
    local function any()
        local roll = math.random(10)
        if roll <= 4 then return number() elseif roll <= 6 then return { x = number(), y = number(), z = number(), yaw = number() } end
        if roll <= 9 then return odd[math.random(#odd)] end
    end
    local mate = s:recruit(9) or {}
    local recruit, entity, location = mate, math.random(2) == 1 and c.entity or c.pet.owner, em.create_location(0, 0, 0)";

#[test]
fn any_arguments() {
    let mut calls: Vec<_> =
        members().into_iter().map(|(class, name)| format!("function() return {class}['{name}'] end")).collect();
    let libraries = "for _, library in ipairs { string, table, math, bit32, { rawset, rawget, setmetatable, next, pairs, tostring, tonumber, select } } do
        for _, f in pairs(library) do calls[#calls + 1] = function() return f ~= math.randomseed and f end end end";
    calls.retain(|call| !call.contains("s['wait") && !call.contains("s['ask"));
    let script = format!(
        "ai.script(function(c, s) {VALUES} local calls = {{ {} }} {libraries}
            while true do
                for _ = 1, 30 do
                    local _, member = pcall(calls[math.random(#calls)])
                    if math.random(2) == 1 then pcall(member, any(), number(), number(), number(), any(), number())
                    else pcall(member, any(), any(), any(), number(), number(), number()) end
                end
                print('round') s:wait(1)
            end
        end)",
        calls.join(", ")
    );
    let fields = format!(
        "memories = {{ i = 'integer', p = 'position', s = 'string' }}, behaviors = {{ ai.behavior {{ id = 'fuzz', controls = ALL, run = {script} }} }}"
    );
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }, { name: mate, species: mate, owner: Alex, at: [6.5, 64, 4.5] }]";
    let mut completed = 0;
    for seed in 0..rounds(20) {
        let locomotion = ["FLYING", "GROUNDED", "AQUATIC", "AMPHIBIOUS", "STATIONARY"][seed as usize % 5];
        let rig = rig()
            .with("seed", &seed.to_string())
            .with("pets", pets)
            .ticks(100)
            .file("species/mate.pet.yml", "behaviors: []");
        let trace = rig.species(&format!("locomotion: {locomotion}")).fields(&fields).play();
        assert!(trace.path("jo").iter().all(|at| at.is_finite()), "seed {seed}");
        completed += ticks_of(&trace, "jo", "round").len() as u64;
    }
    assert!(completed > rounds(20) * 10, "only {completed} rounds of calls were made");
}

#[test]
fn any_arguments_in_handlers() {
    let calls: Vec<_> =
        members().into_iter().map(|(class, name)| format!("function() return {class}['{name}'] end")).collect();
    let top = format!(
        "local function fuzz(c, e) local s = {{ recruit = function() end }} {VALUES} local calls = {{ {} }}
            for _ = 1, 10 do
                pcall(select(2, pcall(calls[math.random(#calls)])), any(), any(), number(), number(), number(), number())
            end
            e.player, e.item = any(), any() pcall(e.consume, any())
            pcall(c.pet.signal, 'x', any(), number()) pcall(c.pet.set_label, any(), any())
            print(e.name) return any()
        end",
        calls.join(", ")
    );
    let cues = [
        "{ player: Alex, click: jo, holding: { item: cod, name: '&k§lé' } }",
        "{ player: Alex, click: mate }",
        "{ pet: jo, hurt: 0.5 }",
        "{ player: Alex, hurt: 0.1, by: mate }",
        "{ player: Alex, command: /fmm reload }",
    ];
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }, { name: mate, species: critter, owner: Alex, at: [6.5, 64, 4.5] }]";
    let mut heard = std::collections::BTreeSet::new();
    for seed in 0..rounds(20) / 2 {
        let on = "on = { click = fuzz, hurt = fuzz, owner_hurt = fuzz, kill = fuzz, signal = fuzz }";
        let mut game = rig().with("seed", &seed.to_string()).with("pets", pets).module("probe", &top, on).start();
        let mut rng = Rng::with_seed(seed);
        (0..20).for_each(|_| _ = game.cue(rng.choice(cues).unwrap()).run(rng.u64(..3)));
        heard.extend(game.trace().prints().into_iter().map(str::to_owned));
    }
    assert!(["click", "hurt", "owner_hurt", "signal"].iter().all(|name| heard.contains(*name)), "{heard:?}");
}

#[test]
fn any_text() {
    const ORIGINAL: &str = include_str!("../../pet_behaviors/drift.lua");
    let words = [
        "nil",
        "{}",
        "0/0",
        "-1",
        "''",
        "ai",
        "ai.wait(1)",
        "c",
        "end",
        "...",
        "=",
        ",",
        "{",
        "]]",
        "\0",
        "_ENV",
        "1e999",
    ];
    let (mut rng, mut outcomes) = (Rng::with_seed(1), [0, 0]);
    for _ in 0..rounds(20) * 5 {
        let mut tokens: Vec<_> = ORIGINAL.split(' ').filter(|token| !token.is_empty()).collect();
        let (at, other) = (rng.usize(..tokens.len()), tokens[rng.usize(..tokens.len())]);
        tokens[at] = if rng.bool() { other } else { rng.choice(words).unwrap() };
        let trace = rig().ticks(20).source("drift", &tokens.join(" ")).sensing("print('ran')").play();
        assert_eq!(trace.prints().len(), 20);
        assert!(trace.warnings().iter().all(|line| line.contains("drift")), "{:?}", trace.warnings());
        outcomes[usize::from(trace.warnings().is_empty())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 5), "{outcomes:?}");
}
