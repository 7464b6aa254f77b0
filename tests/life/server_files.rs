//! The files in a server's data folder.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use petmind_engine::content::{Bundle, Source};
use petmind_engine::life::{DEFAULT_CONFIG, Database, MemoryStore, Store};
use petmind_engine::{Engine, Options, Setup};
use petmind_sim::Simulation;
use tempfile::TempDir;

use crate::keep::*;

struct Server {
    sim: Simulation,
    plugins: TempDir,
}

impl Server {
    fn new() -> Self {
        Self { sim: start(""), plugins: tempfile::tempdir().unwrap() }
    }

    fn file(&self, path: &str) -> PathBuf {
        self.plugins.path().join(path)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.file(path)).unwrap()
    }

    fn write(&mut self, path: &str, text: &str) -> &mut Self {
        fs::create_dir_all(self.file(path).parent().unwrap()).unwrap();
        fs::write(self.file(path), text).unwrap();
        self
    }

    fn boot(&mut self) -> &mut Simulation {
        let store = self.sim.store.clone();
        let open_store = Rc::new(move |database: &Database| -> Box<dyn Store> {
            let locked = MemoryStore::default();
            locked.set_away(true);
            Box::new(if matches!(database, Database::Mysql(login) if login.password == "wrong") {
                locked
            } else {
                store.clone()
            })
        });
        let setup = Setup::Server(self.file("PetMind"));
        self.sim.engine.shutdown(&mut self.sim.world);
        let options = Options { setup, open_store, seed: Some(1), tracing: false, start_time: None };
        self.sim.engine = Engine::start(options, &mut self.sim.world);
        self.sim.run(1)
    }
}

const CONFIG: &str = "PetMind/config.yml";
const GIVE: &str = "{ command: /fmm givepet Sam trail_fox }";

#[test]
fn a_first_start_writes_its_files_and_says_how_to_get_wild_pets() {
    let mut server = Server::new();
    assert_eq!(server.boot().trace().warnings(), [""; 0]);
    assert_says(&server.sim.trace().console(), "wildWorlds");
    assert_eq!(server.read(CONFIG), DEFAULT_CONFIG);
    assert!(server.file("FreeMinecraftModels/pet_behaviors/drift.lua").is_file());

    let messages = server.read("PetMind/messages.yml").replace("You have a new pet", "Un nouvel ami");
    server.write("PetMind/messages.yml", &messages).sim.cue("{ command: /fmm reload }").act(GIVE);
    assert_says(&[server.sim.heard("Sam")], "Un nouvel ami: Trail Fox");
}

#[test]
fn an_unreadable_config_keeps_pets_off_until_it_is_fixed_and_is_never_rewritten() {
    let (mut server, broken) = (Server::new(), "mode: CREATURES\nwildWorlds: [world\n");
    server.boot().act(GIVE);
    assert_eq!(server.write(CONFIG, broken).boot().run(40).bodies(), [""; 0]);
    assert_says(
        &server.sim.trace().warnings(),
        "Pets are off until this is fixed and /fmm reload is run: config.yml:2",
    );
    assert_says(&server.sim.command("Alex", "/fmm petadmin mode cosmetic"), "config.yml:2");
    assert_eq!(server.sim.command("Sam", "/fmm reload"), ["Pets are off on this server."]);
    assert_eq!(server.read(CONFIG), broken);
    assert_says(&server.write(CONFIG, "").sim.command("Alex", "/fmm reload"), "Reloaded");
    assert_eq!(server.sim.run(1).bodies().len(), 1);

    server.write(CONFIG, broken);
    assert_says(&server.sim.command("Alex", "/fmm reload"), "Nothing was reloaded: config.yml:2");
    assert_says(&server.sim.command("Alex", "/fmm petadmin mode cosmetic"), "config.yml was not changed");
    assert_eq!((server.sim.run(1).bodies().len(), server.read(CONFIG).as_str()), (1, broken));
}

#[test]
fn the_mode_command_changes_one_line_of_the_config() {
    let mut server = Server::new();
    server.boot().command("console", "/fmm petadmin mode cosmetic");
    assert_eq!(server.read(CONFIG), DEFAULT_CONFIG.replace("mode: CREATURES", "mode: COSMETIC"));
    assert_eq!(server.boot().command("console", "/fmm petadmin mode"), ["The mode is COSMETIC."]);
    assert_says(
        &server.write(CONFIG, "{ mode: cosmetic }").sim.command("console", "/fmm petadmin mode creatures"),
        "by hand",
    );
}

#[test]
fn a_check_writes_no_file_and_a_change_of_store_waits_for_a_restart() {
    let mut server = Server::new();
    server.boot();
    let gone = ["PetMind/messages.yml", "FreeMinecraftModels/pet_behaviors/drift.lua"].map(|path| server.file(path));
    gone.iter().for_each(|file| fs::remove_file(file).unwrap());
    server.write(CONFIG, "storage: { type: mysql }");
    assert_says(&server.sim.command("Alex", "/fmm reload check"), "Restart the server");
    assert!(gone.iter().all(|file| !file.exists()));
    assert_says(&server.sim.command("Alex", "/fmm reload"), "Restart the server");
    assert!(gone.iter().all(|file| file.exists()));
}

#[test]
fn a_login_that_never_worked_is_mended_by_a_reload() {
    let mut server = Server::new();
    let login = |password| format!("storage: {{ type: mysql, password: {password} }}");
    assert_eq!(server.write(CONFIG, &login("wrong")).boot().act(GIVE).bodies().len(), 0);
    server.write(CONFIG, &login("right")).sim.act("{ command: /fmm reload }");
    assert_eq!(server.sim.bodies().len(), 1);
}

#[test]
fn what_the_store_does_not_take_at_shutdown_is_saved_at_the_next_start() {
    let mut server = Server::new();
    server.boot().act(GIVE).store.set_away(true);
    server.sim.act("{ player: Sam, click: trail_fox-1 }").act(GIVE);
    server.boot();
    assert_says(&server.sim.trace().warnings(), "changes are in unsaved.json");
    server.boot().store.set_away(false);
    let staying: Vec<_> = server.sim.run(10).owned("Sam").iter().map(|pet| pet.stay.is_some()).collect();
    assert_eq!((staying, server.file("PetMind/unsaved.json").exists()), (vec![true, false], false));
}

#[test]
fn an_engine_that_is_dropped_without_a_shutdown_still_saves() {
    let mut server = Server::new();
    server.boot().store.set_away(true);
    server.sim.cue(GIVE).store.set_away(false);
    server.sim.engine = start("").engine;
    assert_eq!(server.sim.owned("Sam").len(), 1);
}

#[test]
fn bundled_files_of_an_older_version_are_named_at_start_and_updated_on_request() {
    let mut server = Server::new();
    let [drift, hover] = ["drift", "hover"].map(|name| format!("pet_behaviors/{name}.lua"));
    let bundled = |path: &str| Bundle::included().files().iter().find(|file| file.path == path).unwrap().text.clone();
    let older = |path: &str| format!("-- An older version.\n{}", bundled(path));
    let in_folder = |path: &str| format!("FreeMinecraftModels/{path}");
    server.boot();
    Bundle::new([&drift, &hover].map(|path| Source::new(path, older(path))))
        .update(&server.file("FreeMinecraftModels"));
    let edited = older(&hover) + "-- Mine.\n";
    server.write(&in_folder(&hover), &edited).boot();
    assert_says(&server.sim.trace().console(), &format!("newer bundled files: {drift}, {hover}."));
    assert_eq!(server.read(&in_folder(&drift)), older(&drift));

    assert_eq!(server.sim.command("console", "/fmm petadmin update").len(), 3);
    let now = [drift.clone(), hover.clone(), format!("{hover}.new")].map(|path| server.read(&in_folder(&path)));
    assert_eq!(now, [bundled(&drift), edited, bundled(&hover)]);
}
