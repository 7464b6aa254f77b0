//! Writing the files in the plugin's own folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::content::{Diagnostic, Source};

/// Replaces a file so that a crash leaves either the old text or the new.
pub fn replace(file: &Path, text: &str) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let draft = file.with_extension("tmp");
    let mut out = File::create(&draft)?;
    if let Ok(old) = file.metadata() {
        out.set_permissions(old.permissions())?;
    }
    out.write_all(text.as_bytes())?;
    out.sync_all()?;
    fs::rename(draft, file)
}

/// Reads a file. One that does not exist reads as `default`, and with `write` it is created.
pub fn read_or(folder: &Path, name: &str, default: &str, write: bool) -> Result<Source, Diagnostic> {
    let file = folder.join(name);
    if !file.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
        return Source::read(&file, name);
    }
    if write {
        replace(&file, default).map_err(|error| {
            Diagnostic::about(name, format!("the file cannot be created: {error}"))
                .remedy(format!("Let the server write to {}", folder.display()))
        })?;
    }
    Ok(Source::new(name, default))
}

/// A YAML text with one top-level key set, and every other line as it was.
pub fn with_key(text: &str, key: &str, value: &str) -> String {
    let (mut out, mut found) = (String::new(), false);
    for line in text.lines() {
        if line.strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with(':')) {
            out += &format!("{key}: {value}{}\n", line.find(" #").map_or("", |at| &line[at..]));
            found = true;
        } else {
            out += &format!("{line}\n");
        }
    }
    if found { out } else { format!("{out}{key}: {value}\n") }
}
