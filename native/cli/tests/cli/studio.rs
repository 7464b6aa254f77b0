//! The studio's server: whom it lets in, and what it does to files. `web/test` tries its page.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::{command, folder, petmind, snapshot};

const TREE: &str = "pet_behaviors/t.tree.yml";
const WAIT: &str = "root: 1\nnodes:\n  1: { type: wait, with: { ticks: 5 } }\n";

struct Studio {
    process: Child,
    host: String,
    token: String,
}

impl Studio {
    fn start(dir: &Path) -> Self {
        let mut process = command(dir, "studio --no-open").stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, token) = address.strip_prefix("http://").unwrap().split_once("/?token=").unwrap();
        Self { process, host: host.to_owned(), token: token.to_owned() }
    }

    /// Sends a request word for word, and gives the status and the body.
    fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.host).unwrap(), String::new());
        let usual = format!("Connection: close\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{line} HTTP/1.1\r\n{headers}{usual}\r\n\r\n{body}").as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn ask(&self, job: &str, question: Value) -> (u16, String) {
        let headers = format!("Host: {0}\r\nOrigin: http://{0}\r\n", self.host);
        self.send(&format!("POST /{job}?token={}", self.token), &headers, &question.to_string())
    }

    fn answer(&self, job: &str, question: Value) -> Value {
        let (status, body) = self.ask(job, question);
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    fn version(&self, path: &str) -> Value {
        self.answer("list", json!({}))["files"][path]["version"].clone()
    }

    fn save(&self, path: &str, text: &str, base: &Value) -> u16 {
        self.ask("save", json!({ "path": path, "text": text, "base": base })).0
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn a_request_needs_the_token_the_host_and_the_origin() {
    let dir = folder(&[]);
    let (studio, other) = (Studio::start(dir.path()), Studio::start(dir.path()));
    let Studio { host, token, .. } = &studio;
    assert!(host.starts_with("127.0.0.1:") && token.len() == 32);
    let (own, query) = (format!("Host: {host}\r\n"), format!("?token={token}"));
    let save = json!({ "path": TREE, "text": WAIT }).to_string();
    for (query, headers) in [
        ("", own.clone()),
        ("?token=", own.clone()),
        (&query[..20], own.clone()),
        (&format!("?token={}", other.token), own.clone()),
        (&query, format!("{own}Origin: http://example.invalid\r\n")),
        (&query, format!("{own}Origin: null\r\n")),
        (&query, format!("{own}Origin: http://{}\r\n", other.host)),
        (&query, format!("Host: {}\r\n", host.replace("127.0.0.1", "example.invalid"))),
        (&query, String::new()),
    ] {
        for route in ["GET /", "GET /other", "POST /list", "POST /save", "POST /check", "POST /play"] {
            assert_eq!(studio.send(&format!("{route}{query}"), &headers, &save).0, 403, "{route}{query} {headers}");
        }
    }
    assert_eq!(snapshot(dir.path()).len(), 1);
    assert!(studio.send(&format!("GET /{query}"), &own, "").1.contains("<title>PetMind studio</title>"));
    assert_eq!(studio.send(&format!("POST /save{query}"), &own, &save).0, 200);

    let taken = petmind(dir.path(), &format!("studio --no-open --port {}", host.split_once(':').unwrap().1));
    assert!(taken.status == 2 && taken.err.contains("choose another"), "{}", taken.err);
}

#[test]
fn nothing_outside_the_folder_is_read_or_written() {
    let schematic = "world: { blocks: [{ at: [0, 64, 0], schematic: ../../house.schem }] }";
    let home = folder(&[("pets/scenes/s.yml", schematic), ("far/x.lua", "-- private"), ("far/s.yml", "ticks: 1")]);
    let (dir, far) = (home.path().join("pets"), home.path().join("far"));
    let absolute = far.join("y.lua").display().to_string();
    let mut paths = vec!["../far/y.lua", "pet_nodes/../../far/y.lua", "pet_nodes/..\\..\\y.lua", &absolute, ""];
    paths.extend(["config.yml", "pet_nodes/y.sh", "pet_nodes/.y.lua", "scenes/../../far/s.yml", "pet_nodes/C:y.lua"]);
    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        fs::create_dir(dir.join("pet_nodes")).unwrap();
        symlink(&far, dir.join("pet_libraries")).unwrap();
        symlink(far.join("x.lua"), dir.join("pet_nodes/linked.lua")).unwrap();
        symlink(far.join("none.lua"), dir.join("pet_nodes/dangling.lua")).unwrap();
        symlink(far.join("s.yml"), dir.join("scenes/linked.yml")).unwrap();
        paths.extend(["pet_libraries/y.lua", "pet_nodes/linked.lua", "pet_nodes/dangling.lua", "scenes/linked.yml"]);
    }
    let (before, studio) = (snapshot(home.path()), Studio::start(&dir));
    for path in paths {
        assert_eq!(studio.save(path, "x", &Value::Null), 403, "{path}");
        assert_eq!(studio.ask("play", json!({ "drafts": {}, "scene": { "path": path } })).0, 403, "{path}");
    }
    assert_eq!(studio.ask("check", json!({ "drafts": { "../y.lua": "" } })).0, 403);
    assert_eq!(studio.ask("play", json!({ "drafts": {}, "scene": { "path": "scenes/s.yml" } })).0, 403);
    assert!(!studio.answer("list", json!({})).to_string().contains("-- private"));
    assert_eq!(studio.answer("check", json!({ "drafts": {} }))["problems"], json!([]));
    assert_eq!(snapshot(home.path()), before);
}

#[test]
fn a_save_replaces_only_the_version_that_was_edited_and_keeps_its_line_ends() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let dir = folder(&[(TREE, &windows(WAIT))]);
    let (studio, file) = (Studio::start(dir.path()), dir.path().join(TREE));
    let (first, longer) = (studio.version(TREE), WAIT.replace('5', "50"));
    let stamp = studio.answer("list", json!({}))["stamp"].clone();
    assert_eq!(studio.answer("list", json!({ "known": stamp })), Value::Null);
    assert_eq!(studio.save(TREE, &longer, &Value::Null), 409);
    assert_eq!(studio.save(TREE, &"#".repeat(1_100_000), &first), 422);
    assert_eq!(studio.save(TREE, &longer, &first), 200);
    assert_eq!(studio.save(TREE, WAIT, &first), 409);
    assert_eq!(fs::read_to_string(&file).unwrap(), windows(&longer));
    assert_ne!(studio.answer("list", json!({ "known": stamp })), Value::Null);
    assert_eq!(snapshot(dir.path()).len(), 3, "a draft was left behind");
}

#[test]
fn a_file_that_cannot_be_read_is_never_overwritten() {
    let dir = folder(&[(TREE, "")]);
    let (studio, file) = (Studio::start(dir.path()), dir.path().join(TREE));
    for bytes in
        [&b"nodes: { 1: [\n"[..], b"root: 1\0\0\0 and more text", b"about: \xc4\xe3\xba\xc3", &[b'#'; 1_100_000]]
    {
        fs::write(&file, bytes).unwrap();
        assert_eq!(studio.save(TREE, WAIT, &studio.version(TREE)), 422);
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
}

#[test]
fn unsaved_edits_are_checked_and_played_but_not_written() {
    let scene = "ticks: 9\npets: [{ name: P, species: p, at: [0, 64, 0] }]\nexpect: [{ pet: P, node: rest }]";
    let dir = folder(&[(TREE, WAIT), ("species/p.pet.yml", "behaviors: [t]"), ("scenes/s.yml", scene)]);
    let (before, studio) = (snapshot(dir.path()), Studio::start(dir.path()));
    let checked = studio.answer("check", json!({ "drafts": { TREE: WAIT.replace("wait", "wiat") } }));
    let problem = &checked["problems"][0];
    assert_eq!((&problem["line"], &problem["remedy"]), (&json!(3), &json!("Did you mean 'wait'?")));
    let unmet = |text: &str| {
        let played = studio.answer("play", json!({ "drafts": { TREE: text }, "scene": { "path": "scenes/s.yml" } }));
        played["unmet"].as_array().unwrap().len()
    };
    assert_eq!((unmet(WAIT), unmet(&WAIT.replace("wait", "wait, name: rest"))), (1, 0));
    assert_eq!(snapshot(dir.path()), before);
}
