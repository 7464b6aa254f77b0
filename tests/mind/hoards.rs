//! Memory that the engine holds for a module is that module's: it is in the profile, and under the limit.

use petmind_sim::Simulation;

use crate::rig::{Rig, rig};

/// The bytes that the profile gives for the module.
fn profiled(game: &mut Simulation) -> i64 {
    let profile = game.command("Alex", "/fmm profile");
    let line = profile.iter().find(|line| line.starts_with("fmm:pet/probe: ")).expect("the module has run");
    line.trim_end_matches(" KB").rsplit(' ').next().unwrap().parse::<i64>().unwrap() << 10
}

fn behaviors(top: &str, count: usize, fields: &str) -> Rig {
    let top = format!(
        "{top} local list = {{}} for i = 1, {count} do list[i] = ai.behavior {{ id = 'b' .. i, {fields} }} end"
    );
    rig().module("probe", &top, "behaviors = list")
}

/// A tree of 820 nodes with long names, from a few small tables.
const TREE: &str = "local tree = ai.wait(1000)
    for _ = 1, 3 do tree = ai.sequence { name = ('n'):rep(200), tree, tree, tree, tree, tree, tree, tree, tree, tree } end";

#[test]
fn the_profile_has_what_the_engine_really_holds() {
    let scoring = "local targets, options = {}, {} for i = 1, 64 do targets[i] = ('t'):rep(190) .. i end
        for i = 1, 30 do options[i] = { name = 'o' .. i, targets = function() return targets end, run = ai.wait(1000),
            score = function() if i == 30 then local _ = (''):rep(5e5) end return 1 end } end";
    for (kind, rig) in [
        ("a declared tree", behaviors(TREE, 1, "run = tree")),
        ("a tree in s:run", behaviors(TREE, 1, "run = ai.script(function(c, s) s:run(tree) end)")),
        ("a scoring", behaviors(scoring, 1, "run = ai.utility { options = options }")),
    ] {
        let mut game = rig.start();
        let counted = profiled(game.run(5));
        let freed = -allocation_counter::measure(|| game.engine.shutdown(&mut game.world)).bytes_current;
        let mut idle = behaviors("", 1, "tick = type").start();
        idle.run(5);
        let held = freed + allocation_counter::measure(|| idle.engine.shutdown(&mut idle.world)).bytes_current;
        assert!(held > 500_000 && (held * 3 / 4..held * 2).contains(&counted), "{kind}: {counted} of {held}");
    }
}

#[test]
fn the_profile_has_the_text_of_memories() {
    let after = |lua: &str| {
        profiled(rig().node(&format!("ai.action(function(c) local s = ('x'):rep(2e5) {lua} end)")).start().run(2))
    };
    assert!(after("c.memory:set('s', s)") - after("") > 190_000);
}

#[test]
fn trees_in_many_scripts_meet_the_memory_limit_and_give_it_back() {
    let script = "can_start = function(c) return c.tick < 20 end, run = ai.max_time(20, ai.script(function(c, s) pcall(s.run, s, tree) end))";
    let mut game = behaviors(TREE, 6, script).start();
    assert!((1 << 20..=5 << 19).contains(&profiled(game.run(19))));
    let failures = game.trace().failures();
    assert!(!failures.is_empty() && failures.iter().all(|(.., text)| text.contains("memory limit")), "{failures:?}");
    assert!(profiled(game.run(40)) < 1 << 19);
}

#[test]
fn questions_recruits_and_failures_are_charged() {
    let crowd = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }, { name: mate, species: mate, owner: Alex, at: [6.5, 64, 4.5], count: 60 }]";
    let top = "local choices, long = {}, ('e'):rep(500) for i = 1, 16 do choices[i] = ('c'):rep(200) end";
    let held = |count, lua: &str| {
        let rig = behaviors(top, count, &format!("run = ai.script(function(c, s) {lua} s:wait(99) end)"));
        profiled(rig.with("pets", crowd).file("species/mate.pet.yml", "behaviors: []").start().run(5))
    };
    assert!(held(8, "s:ask(c.pet.owner, '?', choices)") - held(8, "") > 8 * 16 * 200);
    let recruiting = "local l = {} for i = 1, 60 do l[i] = s:recruit(64) end";
    assert!(held(1, recruiting) - held(1, &format!("{recruiting} for i = 1, 60 do l[i].release() end")) > 0);
    let failing = |message| {
        profiled(
            behaviors(top, 30, &format!("can_start = function() error({message}, 0) end, tick = type")).start().run(3),
        )
    };
    assert!(failing("long") - failing("'e'") > 30 * 400);
}

#[test]
fn all_modules_together_declare_only_so_much() {
    let lua = |name: &str| {
        format!(
            "return ai.module {{ id = 'fmm:pet/{name}', revision = 1, settings = {{ text = ('x'):rep(1e3):rep(1e3) }} }}"
        )
    };
    let rig = (100..236).fold(rig(), |rig, n| rig.file(&format!("pet_behaviors/a{n}.lua"), &lua(&format!("a{n}"))));
    let trace = rig.ticks(1).play();
    assert!(
        matches!(trace.warnings()[..], [only] if only.contains("a235.lua") && only.contains("128 MB")),
        "{:?}",
        trace.warnings()
    );
}
