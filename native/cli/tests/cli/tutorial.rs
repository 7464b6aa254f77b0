//! Follows `docs/tutorial.md`: runs its commands, saves its files, applies its edits, and compares its output.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{folder, petmind};

fn follow_session(session: &str, dir: &mut PathBuf, statuses: &mut Vec<i32>) {
    for step in session.split("$ ").skip(1) {
        let (line, shown) = step.split_once('\n').unwrap();
        match line.split_once(' ').unwrap() {
            ("cd", into) => dir.push(into),
            ("cp", paths) => {
                let (from, to) = paths.split_once(' ').unwrap();
                fs::copy(dir.join(from), dir.join(to)).unwrap();
            }
            ("petmind", arguments) => {
                let call = petmind(dir, arguments);
                let mut printed = call.out.lines();
                for wanted in shown.lines().filter(|line| *line != "...") {
                    assert!(printed.any(|it| it == wanted), "`{line}` lacks `{wanted}`:\n{}{}", call.out, call.err);
                }
                statuses.push(call.status);
            }
            _ => panic!("the tutorial has a command that this test cannot follow: {line}"),
        }
    }
}

fn edit(file: &Path, diff: &str) {
    let marked = |sign| diff.lines().filter_map(move |line| line.strip_prefix(sign));
    let mut text = fs::read_to_string(file).unwrap();
    for (old, new) in marked('-').zip(marked('+')) {
        assert_eq!(text.matches(old).count(), 1, "{old}");
        text = text.replace(old, new);
    }
    fs::write(file, text).unwrap();
}

#[test]
fn the_tutorial_goes_from_init_through_a_failing_test_to_a_passing_one() {
    let home = folder(&[]);
    let (mut dir, mut statuses) = (home.path().to_owned(), Vec::new());
    for block in include_str!("../../../../docs/tutorial.md").split("```").skip(1).step_by(2) {
        let (heading, body) = block.split_once('\n').unwrap();
        match heading.split_once(' ') {
            Some(("diff", path)) => edit(&dir.join(path), body),
            Some((_, path)) => fs::write(dir.join(path), body).unwrap(),
            None => follow_session(body, &mut dir, &mut statuses),
        }
    }
    assert_eq!(statuses, [0, 0, 1, 0, 1, 0, 0]);
    let replay = petmind_replay::data_of(&fs::read_to_string(dir.join("replay.html")).unwrap()).unwrap();
    assert!(replay["events"].to_string().contains("fmm:pet/slow_drift"));
}
