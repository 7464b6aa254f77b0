//! Exit statuses, output and the trace, which people script against.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::{command, folder, petmind, snapshot};

const SCENE: &str = "ticks: 120
players: [{ name: Alex, at: [0.5, 64, 0.5], op: true }]
pets: [{ name: jo, species: imp, owner: Alex, at: [2.5, 65.5, 0.5] }]
events: [{ tick: 30, player: Alex, command: /fmm reload }]
";

const SPECIES: (&str, &str) = ("content/species/imp.pet.yml", "behaviors: [drift, antics]");

const ANTICS: (&str, &str) = (
    "content/pet_behaviors/antics.lua",
    "return ai.module { id = 'fmm:pet/antics', revision = 1, memories = { n = 'integer' }, behaviors = {
    ai.behavior { id = 'fmm:pet/antics', tick = function(c)
        if c.tick == 2 then print('a', 1); c.memory:set('n', 7, 3); c.pet:play_animation('glow') end
        if c.tick == 9 or c.tick == 10 then error('oops') end
    end } } }",
);

#[test]
fn a_wrong_call_or_an_unreadable_scene_is_status_2_with_the_reason_on_standard_error() {
    let dir = folder(&[("ok.yml", "ticks: 1"), ("bad.yml", "ticks: 1\nplayrs: []"), ("empty/notes.txt", "")]);
    for (arguments, reason) in [
        ("", "Usage"),
        ("dance", "dance"),
        ("run ok.yml --ticks -4", "-4"),
        ("run none.yml", "none.yml"),
        ("run empty", "empty"),
        ("run bad.yml", "bad.yml:2: unknown key 'playrs'. Did you mean 'players'?\n  2 | playrs: []\n    | ^^^^^^"),
        ("run ok.yml --content none", "none is not a folder"),
        ("run ok.yml --trace none/t.jsonl", "cannot be written"),
        ("run ok.yml --html ./ok.yml", "is the scene itself"),
        ("run ok.yml --trace x --html x", "a file each"),
        ("run ok.yml --ticks 99999999 --html x", "at most 1000000 ticks"),
        ("test ok.yml bad.yml", "bad.yml:2"),
        ("test none", "none does not exist"),
        ("test empty", "holds no scenes"),
        ("check none", "none is not a folder"),
        ("init ok.yml", "cannot be written"),
    ] {
        let before = snapshot(dir.path());
        let call = petmind(dir.path(), arguments);
        assert!(call.status == 2 && call.err.contains(reason), "{arguments}: {} {}", call.status, call.err);
        assert_eq!(snapshot(dir.path()), before, "{arguments}");
    }
}

#[test]
fn a_servers_config_given_by_mistake_keeps_its_password() {
    for config in ["database: { password: hunter2 }", "password: [hunter2", "ticks: hunter2"] {
        let dir = folder(&[("config.yml", config)]);
        for arguments in ["run config.yml", "test config.yml", "test .", "check ."] {
            let call = petmind(dir.path(), arguments);
            assert!(!(call.out + &call.err).contains("hunter2"), "{arguments} on {config}");
        }
    }
}

#[test]
fn check_shows_each_warning_with_its_line_and_writes_nothing() {
    let dir = folder(&[("species/imp.pet.yml", "body: ALLAY\nhelth: 3\n"), ("pet_behaviors/cut.lua", "\nreturn }")]);
    let before = snapshot(dir.path());
    let call = petmind(dir.path(), "check .");
    for part in [
        "species/imp.pet.yml:2: ",
        "'health'",
        "2 | helth: 3\n    | ^^^^^",
        "pet_behaviors/cut.lua:2: ",
        "2 | return }",
    ] {
        assert!(call.out.contains(part), "{part}:\n{}", call.out);
    }
    assert_eq!((call.status, snapshot(dir.path())), (1, before));
}

#[test]
fn the_trace_has_its_fixed_fields_and_is_alone_on_standard_output() {
    let dir = folder(&[("s.yml", SCENE), SPECIES, ANTICS]);
    let before = snapshot(dir.path());
    let call = petmind(dir.path(), "run s.yml --content content --ticks 40 --trace -");
    assert_eq!((call.status, snapshot(dir.path())), (0, before));
    let lines: Vec<Value> = call.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let all = |event: &str| lines.iter().filter(|line| line["event"] == event).collect::<Vec<_>>();
    assert!(lines.is_sorted_by_key(|line| line["tick"].as_u64().unwrap()));
    for line in [
        json!({ "tick": 1, "event": "start", "pet": "jo", "behavior": "fmm:pet/antics" }),
        json!({ "tick": 2, "event": "print", "pet": "jo", "text": "a\t1" }),
        json!({ "tick": 2, "event": "effect", "pet": "jo", "kind": "animation", "target": "jo", "name": "glow", "ticks": 20 }),
        json!({ "tick": 9, "event": "stop", "pet": "jo", "behavior": "fmm:pet/antics", "reason": "callback_failed" }),
        json!({ "tick": 30, "event": "stop", "pet": "jo", "behavior": "fmm:pet/antics", "reason": "handle_closed" }),
    ] {
        assert!(lines.contains(&line), "{line}");
    }
    let memory = all("memory").into_iter().filter(|line| line["name"] == "n");
    assert_eq!(
        memory.map(|line| (line["tick"].as_u64(), line["value"].as_f64())).collect::<Vec<_>>(),
        [(Some(2), Some(7.0)), (Some(5), None)]
    );
    assert_eq!((all("failure").len(), all("warning").len()), (2, 1));
    assert_eq!(all("failure")[0]["callback"], "fmm:pet/antics.tick");
    assert_eq!(all("chat")[0]["player"], "Alex");
    let placed = all("position").into_iter().filter(|line| line["pet"] == "jo" && line["at"][2].is_number());
    assert!(placed.map(|line| line["tick"].as_u64().unwrap()).eq(1..=40));
}

#[test]
fn a_seed_gives_the_same_bytes_in_every_process_and_another_seed_does_not() {
    let scene = "ticks: 200
wild_spawns: true
config: { wildSpawnIntervalTicks: 20, wildSpawnChunkChance: 1 }
players: [{ name: Alex, at: [0.5, 64, 0.5] }]
pets: [{ name: jo, species: moon_jelly, at: [0, 65, 0], count: 3 }, { name: fox, species: trail_fox, at: [0, 64, 0] }]";
    let dir = folder(&[("s.yml", scene)]);
    let outputs = ["7", "7", "8"].map(|seed| {
        let story = petmind(dir.path(), &format!("run s.yml --seed {seed} --trace t --html h")).out;
        [story, fs::read_to_string(dir.path().join("t")).unwrap(), fs::read_to_string(dir.path().join("h")).unwrap()]
    });
    assert!(outputs[0] == outputs[1] && outputs[0][1] != outputs[2][1]);
}

#[test]
fn test_fails_on_a_surprise_warning_and_still_plays_the_other_scenes() {
    let expected = format!("{SCENE}expect: [{{ failure: oops }}]");
    let dir = folder(&[("scenes/a.yml", SCENE), ("scenes/b.yml", &expected), SPECIES, ANTICS]);
    let call = petmind(dir.path(), "test scenes --content content");
    assert!(
        call.status == 1 && call.out.contains("oops") && call.out.ends_with("1 of 2 scenes passed.\n"),
        "{}",
        call.out
    );
    assert_eq!(petmind(dir.path(), "test scenes/b.yml --content content").status, 0);
}

#[test]
fn a_scenes_own_files_never_reach_the_content_folder() {
    let scene = "content: content
files: { species/imp.pet.yml: 'behaviors: []' }
pets: [{ name: jo, species: imp, at: [0, 65, 0] }]
ticks: 8
events:
  - { tick: 4, files: { species/imp.pet.yml: 'behaviors: [antics]' } }
  - { tick: 5, command: /fmm reload }
expect: [{ starts: antics, times: 1 }, { starts: antics, between: [5, 8] }]";
    let dir = folder(&[("s.yml", scene), SPECIES, ANTICS]);
    let before = snapshot(dir.path());
    let call = petmind(dir.path(), "test s.yml");
    assert_eq!((call.status, snapshot(dir.path())), (0, before), "{}", call.out);
}

#[test]
fn init_fills_the_gaps_and_overwrites_nothing() {
    let dir = folder(&[("pet_behaviors/drift.lua", "mine"), (".vscode/settings.json", "{}")]);
    let before = snapshot(dir.path());
    assert!(petmind(dir.path(), "init .").out.contains("left 2 files as found"));
    let after = snapshot(dir.path());
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
    let written: BTreeSet<_> = after.keys().map(|path| path.strip_prefix(dir.path()).unwrap()).collect();
    for file in [".luarc.json", ".petmind/pet.schema.json", ".petmind/scene.schema.json", "pet_behaviors/hover.lua"] {
        assert!(written.contains(std::path::Path::new(file)), "{file}");
    }
    assert_eq!((petmind(dir.path(), "init .").status, snapshot(dir.path())), (0, after));
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn watch_tests_again_when_a_scene_or_its_content_is_saved() {
    let scene = "{ ticks: 1, content: content, pets: [{ name: jo, species: imp, at: [0, 65, 0] }] }";
    let dir = folder(&[("s.yml", scene), (SPECIES.0, "helth: 3")]);
    let mut watching = Running(
        command(dir.path(), "test s.yml --watch").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
    );
    let lines = BufReader::new(watching.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut verdicts = lines.filter(|line| line.ends_with("passed."));
    assert_eq!(verdicts.next().unwrap(), "0 of 1 scene passed.");
    for (file, text, verdict) in [(SPECIES.0, "health: 3", "1 of"), ("s.yml", "[", "0 of"), ("s.yml", scene, "1 of")] {
        fs::write(dir.path().join(file), text).unwrap();
        assert!(verdicts.any(|line| line.starts_with(verdict)));
    }
}

#[test]
fn watch_waits_for_a_missing_schematic() {
    let dir =
        folder(&[("scenes/s.yml", "{ ticks: 1, world: { blocks: [{ at: [0, 64, 0], schematic: ../a.schem }] } }")]);
    let mut watching = Running(
        command(dir.path(), "test scenes --watch").stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap(),
    );
    let lines = BufReader::new(watching.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut errors = lines.filter(|line| line.starts_with("error"));
    assert!(errors.next().unwrap().contains("a.schem does not exist"));
    fs::write(dir.path().join("a.schem"), "words").unwrap();
    assert!(errors.next().unwrap().contains("a.schem is not a schematic"));
}

#[test]
fn a_note_on_a_scene_is_shown_and_fails_nothing() {
    let dir = folder(&[("s.yml", "ticks: 1\nworld: { ground_block: 'oak_slab[typ=top]' }")]);
    for call in ["test s.yml", "run s.yml"].map(|call| petmind(dir.path(), call)) {
        assert!(call.status == 0 && call.err.starts_with("note: s.yml:2: oak_slab has no property"), "{}", call.err);
    }
}

#[test]
fn run_ends_quietly_when_its_reader_has_had_enough() {
    let dir = folder(&[("s.yml", "{ ticks: 100000, pets: [{ name: jo, species: moon_jelly, at: [0, 65, 0] }] }")]);
    let mut child = command(dir.path(), "run s.yml --trace -").stdout(Stdio::piped()).spawn().unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_trace_gives_every_type_of_memory_as_a_module_reads_it() {
    let module = "return ai.module { id = 'fmm:pet/antics', revision = 1,
        memories = { i = 'integer', n = 'number', b = 'boolean', s = 'string', p = 'position' },
        sensors = { ai.sensor { id = 'note', sense = function(c)
            c.memory:set('i', -2.7); c.memory:set('n', 1.5); c.memory:set('b', false); c.memory:set('s', 3)
            c.memory:set('p', { x = 0.5, y = 1.5, z = 2.5 })
        end } } }";
    let dir = folder(&[("s.yml", SCENE), (SPECIES.0, "behaviors: [antics]"), (ANTICS.0, module)]);
    let trace = petmind(dir.path(), "run s.yml --content content --ticks 1 --trace -").out;
    let lines = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let values: Value = lines.filter(|line| line["event"] == "memory").map(|line| line["value"].clone()).collect();
    let position = json!({ "world": "world", "x": 0.5, "y": 1.5, "z": 2.5, "at": [0.5, 1.5, 2.5] });
    assert_eq!(values, json!([-2, 1.5, false, "3", position]));
}

#[test]
fn a_folder_one_level_too_deep_is_refused_rather_than_found_clean() {
    let dir = folder(&[("s.yml", "ticks: 1"), SPECIES, ANTICS, ("loose/a.lua", ""), ("bare/notes.txt", "")]);
    for wrong in ["content/pet_behaviors", "content/species", "loose"] {
        for call in ["check", "run s.yml --content", "test s.yml --content"] {
            let call = petmind(dir.path(), &format!("{call} {wrong}"));
            assert!(call.status == 2 && call.err.contains("would not be read"), "{wrong}: {}", call.err);
        }
    }
    assert_eq!(petmind(dir.path(), "check bare").status, 0);
}
