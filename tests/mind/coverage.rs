//! A member that is added to the API needs a test.

use std::fs;
use std::path::Path;

#[test]
fn every_member_of_the_api_is_used_by_a_test() {
    let folders = ["mind", "motion"].map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let tests: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap_or_default()).collect();
    let is_used = |name: &str| {
        let ends_there = |(at, found): (usize, &str)| {
            !tests[at + found.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '_')
        };
        ['.', ':'].iter().any(|separator| tests.match_indices(&format!("{separator}{name}")).any(ends_there))
    };
    let unused: Vec<_> = petmind_engine::api::members().into_iter().filter(|(_, name)| !is_used(name)).collect();
    assert_eq!(unused, []);
}
