//! The folder of recordings. Only the writer's thread touches it.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use petmind_replay::Recording;

/// How many are kept. One that has been renamed does not count, and is never deleted.
const MAX_FILES: usize = 20;

/// The file for a recording that begins at this time, in milliseconds since 1970.
pub(super) fn path(data_folder: &Path, now: u64) -> PathBuf {
    data_folder.join("recordings").join(format!("recording-{now}.html"))
}

fn time_of(file: &Path) -> Option<u64> {
    file.file_name()?.to_str()?.strip_prefix("recording-")?.strip_suffix(".html")?.parse().ok()
}

/// Writes the page whole or not at all, and then deletes the oldest of the others.
pub(super) fn save(recording: &Recording, file: &Path) -> io::Result<()> {
    let (folder, unfinished) = (file.with_file_name(""), file.with_file_name("unfinished.tmp"));
    let write = || {
        fs::create_dir_all(&folder)?;
        let mut out = BufWriter::new(File::create(&unfinished)?);
        recording.write_page(&mut out)?;
        drop(out.into_inner()?);
        fs::rename(&unfinished, file)
    };
    write().map_err(|cause| io::Error::new(cause.kind(), format!("{}: {cause}", file.display())))?;

    let others = fs::read_dir(&folder)?.flatten().map(|entry| entry.path()).filter(|other| other != file);
    let mut others: Vec<_> = others.filter_map(|other| Some((time_of(&other)?, other))).collect();
    others.sort();
    for (_, old) in others.iter().rev().skip(MAX_FILES - 1) {
        // One that is open in a browser may be locked. The next recording tries again.
        let _ = fs::remove_file(old);
    }
    Ok(())
}
