//! The files in a server's data folder.

use std::cell::OnceCell;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use petmind_engine::content::{Bundle, Source};
use petmind_engine::pets::storage::{Job, Reply, StoreError};
use petmind_engine::pets::{DEFAULT_CONFIG, Database, MemoryStore, OpenStore, Store};
use petmind_engine::world::Uuid;
use petmind_engine::{Engine, Options, Setup};
use petmind_sim::Simulation;
use serde_json::json;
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
        self.boot_on(open_store)
    }

    fn boot_on(&mut self, open_store: OpenStore) -> &mut Simulation {
        let setup = Setup::Server(self.file("PetMind"));
        self.sim.engine.shutdown(&mut self.sim.world);
        let options = Options { setup, open_store, seed: Some(1), tracing: false, start_time: None };
        self.sim.engine = Engine::start(options, &mut self.sim.world);
        self.sim.run(1)
    }
}

const CONFIG: &str = "PetMind/config.yml";
const UNSAVED: &str = "PetMind/unsaved.json";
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
fn a_config_is_read_and_changed_however_its_editor_saved_it() {
    let text = "# café\r\nmode: COSMETIC\r\nbabiesGrowUp: no\r\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, text.chars().map(|c| c as u8).collect()] {
        let mut server = Server::new();
        fs::write(server.write(CONFIG, "").file(CONFIG), bytes).unwrap();
        assert_eq!(server.boot().command("console", "/fmm petadmin mode"), ["The mode is COSMETIC."]);
        server.sim.command("console", "/fmm petadmin mode creatures");
        assert_eq!(server.boot().command("console", "/fmm petadmin mode"), ["The mode is CREATURES."]);
        assert_eq!(server.sim.trace().warnings(), [""; 0]);
        let saved = Source::read(&server.file(CONFIG), CONFIG).unwrap().text;
        assert_eq!(saved.lines().collect::<Vec<_>>(), ["# café", "mode: CREATURES", "babiesGrowUp: no"]);
    }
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
    assert_eq!((staying, server.file(UNSAVED).exists()), (vec![true, false], false));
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

#[test]
fn a_server_that_is_killed_while_its_shutdown_waits_has_set_its_changes_aside() {
    /// Notes whether a file is there when it is first waited for.
    struct Watched(MemoryStore, PathBuf, Rc<OnceCell<bool>>);
    impl Store for Watched {
        fn is_shared(&self) -> bool {
            false
        }
        fn submit(&mut self, job: Job) {
            self.0.submit(job);
        }
        fn outcome(&mut self, patience: Duration) -> Option<Result<Vec<Reply>, StoreError>> {
            if patience.is_zero() {
                return None;
            }
            self.2.get_or_init(|| self.1.exists());
            self.0.outcome(patience)
        }
    }

    let mut server = Server::new();
    let (store, file, seen) = (server.sim.store.clone(), server.file(UNSAVED), Rc::new(OnceCell::new()));
    let noted = Rc::clone(&seen);
    server.boot_on(Rc::new(move |_| Box::new(Watched(store.clone(), file.clone(), Rc::clone(&noted))))).act(GIVE);
    server.sim.engine.shutdown(&mut server.sim.world);
    assert_eq!((seen.get(), server.sim.owned("Sam").len(), server.file(UNSAVED).exists()), (Some(&true), 1, false));
    assert_eq!(server.sim.trace().warnings(), [""; 0]);
}

/// This text is as a released version wrote it, and must stay readable.
#[test]
fn every_kind_of_change_in_a_released_unsaved_file_is_saved() {
    let mut server = Server::new();
    let (sam, [fox, lump, wild, gift]) = (server.sim.id("Sam"), [1, 2, 3, 4].map(Uuid::from_u128));
    let pet = |id| json!({ "id": id, "species": "trail_fox", "variant": "trail_fox" });
    let save = |id, keeper| json!({ "Save": { "id": id, "keeper": keeper, "version": 1, "removed_at": null, "restores": 0, "data": pet(id).to_string() } });
    let requests = json!([
        save(fox, json!({ "Player": sam })), save(lump, json!({ "Player": sam })), save(wild, json!({ "Wild": "main" })),
        { "Forget": wild },
        { "Amend": { "who": { "name": "Sam", "id": sam }, "choice": "All", "restore": false } },
        { "Amend": { "who": { "name": "Sam", "id": sam }, "choice": { "Id": fox }, "restore": true } },
        { "Give": { "gift": { "to": { "name": "Sam", "id": null }, "pet": pet(gift), "receipt": "order:1" } } },
        { "Discard": gift },
    ]);
    server.write(UNSAVED, &json!({ "session": wild, "requests": requests }).to_string()).boot();
    let rows: Vec<_> = server.sim.store.rows().iter().map(|row| (row.id.0, row.removed_at.is_none())).collect();
    assert_eq!(rows, [(fox, true), (lump, false), (gift, false)]);
}

#[test]
fn a_slip_around_the_storage_section_never_falls_back_to_sqlite() {
    let mut server = Server::new();
    for text in [
        "storge:\n  type: MYSQL",
        "Storage:\n  type: MYSQL",
        "storage:\ntype: MYSQL",
        "database:\n  type: MYSQL",
        "server-id: hub",
    ] {
        assert!(server.write(CONFIG, text).boot().engine.content().is_none(), "{text}");
    }
}

#[test]
fn a_password_shows_in_no_message_however_it_is_mistyped() {
    let mut server = Server::new();
    server.boot();
    let values = [
        "*hunter2",
        "!hunter2",
        "!!hunter2 a",
        "&hunter2",
        "@hunter2",
        "{hunter2}",
        "a: hunter2",
        "\"\\hunter2\"",
        "'a'hunter2",
        "a\n  hunter2",
        "a\n  password: hunter2",
        "|hunter2",
        "%hunter2",
    ];
    let blocks = values.map(|value| format!("storage:\n  type: mysql\n  password: {value}\n"));
    let others = [
        "storage: { password: a,hunter2 }",
        "storage:\npassword:hunter2",
        "password: hunter2",
        "storage: mysql://a:hunter2@db",
        "storage:\n  host: mysql://a:hunter2@db/pets",
        "storage:\n  - password: hunter2",
        "storage:\n  user: a\n    password: hunter2",
        "storage:\n  user: a\n    password hunter2",
    ];
    let mut leaks = Vec::new();
    for text in blocks.iter().map(String::as_str).chain(others) {
        let said = server.write(CONFIG, text).sim.command("console", "/fmm reload check").join("\n");
        let read =
            format!("{:?}", petmind_engine::pets::Config::parse(&Source::new("config.yml", text)).map(|it| it.0));
        leaks.extend([said, read].into_iter().filter(|it| it.contains("hunter2")).map(|it| (text, it)));
    }
    assert_eq!(leaks, []);
}

#[test]
fn other_plugins_hear_of_each_reload_that_took_effect_and_of_no_other() {
    let (mut server, broken) = (Server::new(), "mode: [");
    server.write(CONFIG, broken).boot();
    for (config, command, heard) in
        [(broken, "reload", 0), ("", "reload", 1), ("", "reload check", 1), (broken, "reload", 1), ("", "reload", 2)]
    {
        server.write(CONFIG, config).sim.command("console", &format!("/fmm {command}"));
        assert_eq!(server.sim.world.reloads_announced, heard, "{command} with {config:?}");
    }
}

#[test]
fn a_report_has_what_a_bug_report_needs_and_no_secret() {
    use petmind_engine::world::{Host, Level};

    let mut server = Server::new();
    let login = "storage: { type: mysql, host: db.example.com, user: keeper, password: hunter2 }\nmod: x\n";
    server.write(CONFIG, login).boot().act(GIVE).run(20);
    server.sim.world.log(Level::Warning, "keeper:hunter2@db.example.com is down");
    assert_says(&server.sim.command("Alex", "/fmm petadmin report"), "report.txt");
    let report = server.read("PetMind/report.txt");
    for wanted in [std::env::consts::OS, "mock world", "1 pet out", "MYSQL", "trail_fox", "config.yml:2", "*** is down"]
    {
        assert_says(&[&report], wanted);
    }
    assert!(["hunter2", "keeper", "example.com"].iter().all(|secret| !report.contains(secret)), "{report}");
}

#[test]
fn each_player_reads_their_own_language_and_the_rest_falls_back() {
    let mut server = Server::new();
    server.write("PetMind/messages.yml", "noQuestion: Eh?\nnoOffer: ''\n");
    server.write("PetMind/messages_de.yml", "noPermission: '<red>Nein.'\nusage: '{oops}'\n");
    server.write("PetMind/messages_de-AT.yml", "noPermission: Na.\n").boot();
    assert_says(&server.sim.trace().warnings(), "messages_de.yml:2");
    assert_says(&[server.read("PetMind/messages_zh_cn.yml")], "model-translated");
    for (locale, refusal, no_question) in [
        ("de_de", "Nein.", "Eh?"),
        ("de_AT", "Na.", "Eh?"),
        ("fr_fr", "You do not have permission for that.", "Eh?"),
        ("zh_CN", "你没有权限这样做。", "没有宠物在等这个回答。"),
    ] {
        server.sim.world.creature_mut("Sam").unwrap().locale = Some(locale.to_owned());
        assert_eq!(server.sim.command("Sam", "/fmm reload"), [refusal]);
        assert_eq!(server.sim.command("Sam", "/fmm answer 1"), [no_question]);
        assert_eq!(server.sim.command("Sam", "/fmm accept"), [""; 0]);
    }
    assert_eq!(server.sim.act("{ player: Sam, command: /pets }").menu("Sam").title.to_string(), "你的宠物（0）");
    assert_eq!(server.sim.command("Alex", "/fmm answer 1"), ["Eh?"]);
}

#[test]
fn a_newly_written_config_turns_on_healing_and_the_bar_and_an_older_one_does_not() {
    for (config, health, bar) in [(DEFAULT_CONFIG, 15.0, true), ("mode: CREATURES\n", 14.0, false)] {
        let mut server = Server::new();
        let sim = server.write(CONFIG, config).boot().act(GIVE).act("{ pet: trail_fox-1, hurt: 6 }").run(110);
        assert_eq!((sim.body("trail_fox-1").health, sim.puppet("trail_fox-1").label.is_some()), (health, bar));
    }
}

#[test]
fn importing_offers_the_values_of_pets_yml_and_copies_them_when_asked() {
    let theirs = "mode: COSMETIC\nmaxOwnedPets: 54\nregenSeconds: soon\nhealthBarSeparator: ' # \"'\ntamed: $pet\n";
    let mut server = Server::new();
    server.write(CONFIG, "maxEquippedPets: 2 # mine\n").write("FreeMinecraftModels/pets.yml", theirs);
    let said = server.boot().command("console", "/fmm petadmin import");
    assert_says(&said, "pets.yml:3: PetMind cannot use this value of 'regenSeconds'");
    assert_says(&said, "mode is COSMETIC in pets.yml, and CREATURES here.");
    assert_eq!(server.read(CONFIG), "maxEquippedPets: 2 # mine\nimportOriginalPets: true\n");

    assert_says(&server.sim.command("console", "/fmm petadmin import settings"), "Copied 2 settings");
    assert_says(&server.sim.command("console", "/fmm reload"), "0 warnings");
    assert_eq!(server.sim.command("console", "/fmm petadmin mode"), ["The mode is COSMETIC."]);
    assert_says(&server.sim.command("console", "/fmm petadmin import settings"), "no setting to copy");
    assert!(server.read(CONFIG).starts_with("maxEquippedPets: 2 # mine\n"));
    assert_eq!(server.read("FreeMinecraftModels/pets.yml"), theirs);
}
