//! Remembers which version of each bundled file a folder was last given, to tell an old copy from an edited one.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Diagnostic, Source};

const FILE: &str = ".petmind-bundled";
const HEADING: &str = "# The version of each bundled file that PetMind last offered this folder.\n";

/// Stored as one `fingerprint path` line for each bundled file. Without it, every changed copy counts as edited.
#[derive(Default)]
pub(super) struct Ledger {
    fingerprints: BTreeMap<String, u64>,
    changed: bool,
}

impl Ledger {
    pub fn read(dir: &Path) -> Self {
        let text = Source::read(&dir.join(FILE), FILE).map(|source| source.text).unwrap_or_default();
        let entry = |line: &str| {
            let (fingerprint, path) = line.split_once(' ')?;
            Some((path.to_owned(), u64::from_str_radix(fingerprint, 16).ok()?))
        };
        Self { fingerprints: text.lines().filter_map(entry).collect(), changed: false }
    }

    /// Notes that the folder has been offered this version.
    pub fn record(&mut self, bundled: &Source) {
        let current = fingerprint(&bundled.text);
        self.changed |= self.fingerprints.insert(bundled.path.clone(), current) != Some(current);
    }

    /// Takes note of a copy that is already there. One that came from elsewhere is measured from today's version.
    pub fn observe(&mut self, bundled: &Source, copy: &str) {
        if copy == bundled.text || !self.fingerprints.contains_key(&bundled.path) {
            self.record(bundled);
        }
    }

    /// Whether the folder was last offered another version than this.
    pub fn is_behind(&self, bundled: &Source) -> bool {
        self.fingerprints.get(&bundled.path).is_some_and(|&last| last != fingerprint(&bundled.text))
    }

    /// Whether `copy` is this version, or the one that the folder was last offered.
    pub fn is_unedited(&self, bundled: &Source, copy: &str) -> bool {
        copy == bundled.text || self.fingerprints.get(&bundled.path) == Some(&fingerprint(copy))
    }

    pub fn save(&self, dir: &Path) -> Result<(), Diagnostic> {
        if !self.changed {
            return Ok(());
        }
        let lines = self.fingerprints.iter().map(|(path, fingerprint)| format!("{fingerprint:016x} {path}\n"));
        write_whole(&dir.join(FILE), FILE, &lines.fold(HEADING.to_owned(), |text, line| text + &line))
    }
}

/// FNV-1a. It is stored, so it must never change, which the standard library's hashers do not promise.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// Writes all of a file or none of it, and never through a link: half a module would be kept as an edited one.
pub(super) fn write_whole(file: &Path, path: &str, text: &str) -> Result<(), Diagnostic> {
    let mut draft = file.as_os_str().to_owned();
    draft.push(".petmind-tmp");
    let write = || -> io::Result<()> {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        let _ = fs::remove_file(&draft);
        File::create_new(&draft)?.write_all(text.as_bytes())?;
        fs::rename(&draft, file)
    };
    write().map_err(|error| {
        let _ = fs::remove_file(&draft);
        Diagnostic::about(path, format!("the file cannot be written: {error}"))
            .remedy("Check that the disk has room and that this user is allowed to write there")
    })
}
