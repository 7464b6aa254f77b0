//! `petmind init`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use petmind_engine::content::{Bundle, Source, editor_files};
use petmind_sim::scene::{holds_content, schema};
use petmind_sim::words::count;

use crate::{Exit, STRICT_FILE};

const EXAMPLE: &str = "scenes/first.yml";
const STRICT_TEXT: &str = "While this file is here, `petmind check` and `petmind test` work as with --strict.\n";

fn starter_files() -> Vec<Source> {
    let mut files = vec![
        Source::new(EXAMPLE, include_str!("../starter/first.yml")),
        Source::new(".petmind/scene.schema.json", schema()),
        Source::new(".vscode/settings.json", include_str!("../starter/settings.json")),
        Source::new(".vscode/extensions.json", include_str!("../starter/extensions.json")),
    ];
    files.extend(Bundle::included().files().iter().cloned());
    files.extend(editor_files());
    files
}

/// False when something of that name is already there.
fn create(file: &Path, text: &str) -> io::Result<bool> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(file) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        created => created?.write_all(text.as_bytes()).map(|()| true),
    }
}

pub fn init(dir: &Path) -> Result<Exit> {
    let (mut written, mut kept) = (0, 0);
    // A folder that is already in use keeps passing as it did.
    let strict = (!holds_content(dir)).then(|| Source::new(STRICT_FILE, STRICT_TEXT));
    for source in starter_files().into_iter().chain(strict) {
        let file = dir.join(&source.path);
        let created = create(&file, &source.text).with_context(|| format!("{} cannot be written", file.display()))?;
        *if created { &mut written } else { &mut kept } += 1;
    }
    let kept = if kept == 0 { String::new() } else { format!(", and left {} as found", count(kept, "file")) };
    let mut out = io::stdout().lock();
    writeln!(out, "Wrote {} into {}{kept}. From that folder, try:\n", count(written, "file"), dir.display())?;
    writeln!(out, "  petmind check . --strict\n  petmind run {EXAMPLE} --html replay.html")?;
    writeln!(out, "  petmind test scenes --strict --watch")?;
    Ok(Exit::Fine)
}
