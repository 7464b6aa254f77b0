//! `/fmm record`, on an engine that is set up as on a server and does not trace.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use petmind_engine::life::{Database, Store};
use petmind_engine::{Engine, Options, Setup};
use petmind_sim::Simulation;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::keep::*;

const SCENE: &str = "
world: { blocks: [
  { from: [3, 64, -3], to: [3, 64, -3], block: 'oak_slab[type=top]' },
  { from: [4, 64, -3], to: [4, 64, -3], block: oak_slab }] }
mobs: [{ name: near, type: cow, at: [6.5, 64, 0.5] }, { name: far, type: cow, at: [60.5, 64, 0.5] }]
";

/// It remembers something and begins a long wait before any recording, and talks from then on.
const SCRIPT: &str = "c.memory:set('mood', 'calm')\ns:wait(40)\nwhile true do s:say('Woof') s:wait(20) end";

struct Server {
    sim: Simulation,
    plugins: TempDir,
}

impl Server {
    /// Alex looks at a pup that runs this script, from line 2 of its module.
    fn new(script: &str) -> Self {
        let (mut sim, plugins) = (start(SCENE), tempfile::tempdir().unwrap());
        let module = format!(
            "local function act(c, s)\n{script}\nend
            return ai.module {{ id = 'fmm:pet/act', revision = 1, memories = {{ mood = 'string' }},
                behaviors = {{ ai.behavior {{ id = 'fmm:pet/act', priority = 1, run = ai.script(act) }} }} }}"
        );
        for (path, text) in [(PUP_FILE, pup_with("behaviors: [act]")), ("pet_behaviors/act.lua", module)] {
            let file = plugins.path().join("FreeMinecraftModels").join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        let (setup, store) = (Setup::Server(plugins.path().join("PetMind")), sim.store.clone());
        let open_store = Rc::new(move |_: &Database| Box::new(store.clone()) as Box<dyn Store>);
        let options = Options { setup, open_store, seed: Some(1), tracing: false, start_time: Some(5_000) };
        sim.engine.shutdown(&mut sim.world);
        sim.engine = Engine::start(options, &mut sim.world);
        sim.run(1).give("Alex", 1).run(10).cue("{ player: Alex, look_at: pup-1 }");
        Self { sim, plugins }
    }

    fn folder(&self) -> PathBuf {
        self.plugins.path().join("PetMind/recordings")
    }

    fn record(&mut self, seconds: &str) -> Vec<String> {
        self.sim.command("Alex", &format!("/fmm record {seconds}"))
    }

    /// Plays on until the writer's thread has been heard of.
    fn outcome(&mut self) -> String {
        for _ in 0..30_000 {
            let heard = self.sim.world.trace.chat("Alex");
            let is_outcome = |line: &&str| line.contains("recording is in") || line.contains("cannot be written");
            if let Some(line) = heard.into_iter().find(is_outcome).map(str::to_owned) {
                return line;
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.sim.step();
        }
        panic!("no recording came");
    }

    fn saved(&mut self) -> Value {
        let line = self.outcome();
        let file = line.strip_prefix("The recording is in ").unwrap().split(". Open").next().unwrap();
        petmind_replay::data_of(&fs::read_to_string(file).unwrap()).unwrap()
    }
}

/// The ticks of the events that have all of these fields.
fn ticks(data: &Value, wanted: &Value) -> Vec<u64> {
    let column = |name| data["log"][name].as_array().unwrap().iter().map(|it| it.as_u64().unwrap());
    let fits = |event: &Value| wanted.as_object().unwrap().iter().all(|(key, value)| event[key] == *value);
    let ticks = column("gaps").scan(0, |tick, gap| Some(*tick + gap).inspect(|next| *tick = *next));
    ticks.zip(column("events")).filter(|(_, event)| fits(&data["events"][*event as usize])).map(|it| it.0).collect()
}

fn names(list: &Value, key: impl serde_json::value::Index) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|it| it[&key].as_str().unwrap()).collect()
}

#[test]
fn a_recording_has_the_mind_as_it_was_what_it_did_and_what_was_around_and_each_begins_afresh() {
    let mut server = Server::new(SCRIPT);
    assert_eq!(server.record("3"), ["Recording Pup for 3 s."]);
    let data = server.saved();
    assert_eq!(data["heading"]["ticks"], 60);
    for known in [json!({ "is": "memory", "shown": "calm" }), json!({ "is": "start" }), json!({ "is": "tree" })] {
        assert_eq!(ticks(&data, &known), [0], "{known}");
    }
    assert_eq!(ticks(&data, &json!({ "is": "wait", "line": 3 })), [1]);
    assert_eq!(ticks(&data, &json!({ "is": "said", "text": "Woof" })).len(), 2);
    assert_eq!(names(&data["actors"], "kind"), ["pup", "player", "player", "cow"]);
    assert_eq!(data["land"]["worlds"]["0"]["sections"].as_array().unwrap().len(), 27);
    for slab in [[0, 0, 0, 16, 8, 16], [0, 8, 0, 16, 16, 16]] {
        assert!(data["land"]["blocks"].as_array().unwrap().contains(&json!(["oak_slab", [slab]])));
    }

    server.sim.world.trace.0.clear();
    server.record("1");
    let again = server.saved();
    assert_eq!(ticks(&again, &json!({ "is": "standing", "state": "running" })), [0]);
    assert_eq!(ticks(&again, &json!({ "is": "node", "status": "running" })), [1]);
}

#[test]
fn between_recordings_the_server_is_asked_for_nothing_and_nothing_is_kept() {
    let mut server = Server::new("s:wait(99999)");
    let allocations = |server: &mut Server| allocation_counter::measure(|| _ = server.sim.run(20)).count_total;
    let before = allocations(&mut server);
    server.record("1");
    let during = allocations(&mut server);
    server.saved();
    assert!(allocations(&mut server) < before + 10 && during > before + 100, "{before} {during}");
    server.sim.world.faults.extend([petmind_sim::mock::Call::Section, petmind_sim::mock::Call::EntitiesNear]);
    assert_eq!(server.sim.run(40).trace().warnings(), [""; 0]);
}

#[test]
fn what_cannot_be_recorded_is_refused_with_the_reason() {
    let mut server = Server::new(SCRIPT);
    for (seconds, reason) in [("0", "1 to 300"), ("301", "1 to 300"), ("-1", "[seconds]"), ("long", "[seconds]")] {
        assert_says(&server.record(seconds), reason);
    }
    assert_says(&server.sim.command("Sam", "/fmm record"), "permission");
    assert_says(&server.sim.command("console", "/fmm record"), "Only a player");
    assert_says(&server.record(""), "for 30 s");
    assert_says(&server.record("5"), "Another recording");
    assert_says(&server.sim.cue("{ player: Alex, look_at: [0.5, 99, 0.5] }").command("Alex", "/fmm record"), "Look at");
    assert!(!server.folder().exists());

    let mut scene = start("pets: [{ name: jo, species: pup, at: [0.5, 64, 3.5] }]");
    assert_says(&scene.cue("{ player: Alex, look_at: jo }").command("Alex", "/fmm record"), "petmind run --html");
}

#[test]
fn a_recording_goes_on_through_a_reload_and_ends_when_the_pet_has_gone() {
    let mut server = Server::new(SCRIPT);
    server.record("300");
    server.sim.run(10).command("console", "/fmm reload");
    server.sim.run(10).command("console", "/fmm petadmin remove Alex all");
    let data = server.saved();
    assert_says(&server.sim.trace().chat("Alex"), "The pet has gone");
    assert_eq!(ticks(&data, &json!({ "is": "reset" })), [0, 11]);
    assert_eq!(ticks(&data, &json!({ "is": "tree" })), [0, 11]);
    assert!(data["heading"]["ticks"].as_u64().unwrap() < 130);
}

#[test]
fn a_talkative_module_ends_it_at_the_size_limit() {
    let flood = "s:wait(20) for i = 1, 9999 do c.memory:set('mood', ('x'):rep(60000) .. i) s:wait(1) end";
    let mut server = Server::new(flood);
    server.record("300");
    assert!(server.saved()["heading"]["ticks"].as_u64().unwrap() < 200);
    assert_says(&server.sim.trace().chat("Alex"), "size limit");
}

#[test]
fn a_shutdown_saves_it_without_hidden_players_and_only_the_newest_twenty_are_kept() {
    let mut server = Server::new(SCRIPT);
    fs::create_dir_all(server.folder()).unwrap();
    for name in (1..=25).map(|time| format!("recording-{time}.html")).chain(["recording-mine.html".into()]) {
        fs::write(server.folder().join(name), "").unwrap();
    }
    server.sim.cue("{ player: Sam, vanished: true }");
    server.record("300");
    server.sim.run(5);
    server.sim.engine.shutdown(&mut server.sim.world);
    let data = server.saved();
    assert_eq!((&data["heading"]["ticks"], names(&data["actors"], "name").contains(&"Sam")), (&json!(5), false));
    assert_eq!(fs::read_dir(server.folder()).unwrap().count(), 21);
    let kept = ["6", "7", "mine"].map(|name| server.folder().join(format!("recording-{name}.html")).exists());
    assert_eq!(kept, [false, true, true]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_next_recording_works() {
    let mut server = Server::new(SCRIPT);
    fs::write(server.folder(), "in the way").unwrap();
    server.record("1");
    assert_says(&[server.outcome()], "cannot be written");
    fs::remove_file(server.folder()).unwrap();
    server.sim.world.trace.0.clear();
    server.record("1");
    assert_eq!(server.saved()["heading"]["ticks"], 20);
}
