//! `--watch`: does a job again whenever one of its files is saved.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use crate::{Exit, reader_left, report};

/// Polling works on every file system, and a content folder is small.
const POLL: Duration = Duration::from_millis(200);

type Stamps = BTreeMap<PathBuf, (Option<SystemTime>, u64)>;

/// Does the job once or, when watching, until the user interrupts.
pub fn repeat(watch: bool, inputs: impl Fn() -> Vec<PathBuf>, job: impl Fn() -> Result<Exit>) -> Result<Exit> {
    if !watch {
        return job();
    }
    let mut roots = BTreeSet::new();
    loop {
        roots.extend(inputs());
        let before = stamps(&roots);
        match job() {
            Err(error) if reader_left(&error) => return Err(error),
            result => report(result),
        };
        eprintln!("\nWatching for changes. Press Ctrl-C to stop.\n");
        // An editor may save in several steps, so wait until two looks agree.
        let mut last = before.clone();
        loop {
            std::thread::sleep(POLL);
            let now = stamps(&roots);
            if now != before && now == last {
                break;
            }
            last = now;
        }
    }
}

fn stamps(roots: &BTreeSet<PathBuf>) -> Stamps {
    let visible = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let is_input = |entry: &DirEntry| {
        let extension = entry.path().extension().unwrap_or_default().to_ascii_lowercase();
        entry.file_type().is_file() && (entry.depth() == 0 || ["lua", "yml", "yaml"].iter().any(|it| extension == *it))
    };
    let files = roots.iter().flat_map(|root| WalkDir::new(root).follow_links(true).into_iter().filter_entry(visible));
    let stamp = |entry: DirEntry| entry.metadata().ok().map(|it| (entry.into_path(), (it.modified().ok(), it.len())));
    files.flatten().filter(is_input).filter_map(stamp).collect()
}
