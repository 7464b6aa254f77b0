//! A member that is added to the API needs a test that calls it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::process::Command;

use petmind_sim::Simulation;

/// Names the file in which a run of the tests lists the members that they called.
const LIST: &str = "PETMIND_CALLED_MEMBERS";
/// The tests of what members do. The fuzzers call everything and check no result, so they do not count.
const COUNTED: &[&str] = &[
    "antics::",
    "colonies::",
    "effects::",
    "entities::",
    "events::",
    "exits::",
    "fights::",
    "foraging::",
    "items::",
    "labels::",
    "language::em_",
    "latest::",
    "machines::",
    "marches::",
    "memory::",
    "places::",
    "projectiles::",
    "properties::",
    "scripts::",
    "signals::",
    "tree_files::each_node",
    "trees::",
    "utility::",
];

/// Plays a game to its end, and lists the members that its modules called if that has been asked for.
pub fn finish(game: &mut Simulation) {
    let Some(list) = std::env::var_os(LIST) else {
        game.finish();
        return;
    };
    game.engine.minds_mut().into_iter().for_each(|minds| minds.forgo_shortcuts());
    game.finish();
    let members = game.engine.minds_mut().map(|minds| minds.called_members()).unwrap_or_default();
    let lines: String = members.iter().map(|(member, called)| format!("{member} {called}\n")).collect();
    File::options().append(true).open(list).unwrap().write_all(lines.as_bytes()).unwrap();
}

#[test]
fn every_member_of_the_api_is_called_by_a_test() {
    let list = tempfile::NamedTempFile::new().unwrap();
    let mut tests = Command::new(std::env::current_exe().unwrap());
    let run = tests.args(COUNTED).env(LIST, list.path()).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stdout));
    let list = fs::read_to_string(list.path()).unwrap();
    let members = |ending| list.lines().filter_map(|line| line.strip_suffix(ending)).collect::<BTreeSet<_>>();
    let (called, missed) = (members(" true"), members(" false"));
    assert!(called.len() > 100, "only {} members were called", called.len());
    assert_eq!(missed.difference(&called).collect::<Vec<_>>(), [&""; 0]);
}
