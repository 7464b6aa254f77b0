//! Killing the process while it writes.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use petmind_engine::pets::Database;

use crate::rig::{Place, Server};

const FOLDER: &str = "PETMIND_TEST_VICTIM_FOLDER";

#[test]
#[ignore = "the process that the next test starts and kills"]
fn victim() {
    let Some(folder) = std::env::var_os(FOLDER) else { return };
    let mut server = Server::stopped(&Database::Sqlite, Path::new(&folder), "main");
    // With a lag, the next batch is being written while the last one's pets are reported.
    server.line.lag.set(4);
    server.boot();
    loop {
        server.sim.command("console", "/fmm givepet Sam trail_fox");
        for line in server.run(1).sim.trace().console() {
            writeln!(std::io::stdout(), "\n{line}").expect("the test is listening");
        }
        server.sim.world.trace.0.clear();
    }
}

#[test]
fn fifty_kills_during_writes_lose_no_pet_that_was_reported_saved() {
    let (place, mut rng) = (Place::sqlite(), fastrand::Rng::with_seed(5));
    let (mut reported, mut torn) = (BTreeSet::new(), 0);
    for _ in 0..50 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--ignored", "--exact", "kills::victim"]).env(FOLDER, place.folder.path());
        let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| Some(line.strip_prefix("Saved pet ")?.get(..36)?.to_owned()));
        reported.extend(saved.by_ref().take(rng.usize(1..10)));
        std::thread::sleep(Duration::from_micros(rng.u64(..3000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        reported.extend(saved);
        torn += usize::from(place.file("pets.db-journal").exists());
    }
    println!("{torn} of the kills fell inside a transaction");
    let mut server = place.server("main");
    let found: BTreeSet<_> =
        server.act("{ player: Sam, online: true }").pets().iter().map(|it| it.id.0.to_string()).collect();
    assert!(reported.len() >= 50);
    assert_eq!((reported.difference(&found).count(), server.warnings()), (0, String::new()));
}
