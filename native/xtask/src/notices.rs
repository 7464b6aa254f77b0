//! The licence notices of what others wrote and the jar holds. Nothing is written while one is missing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::natives::{self, RELEASE_TARGETS};

/// Its name in the jar's `META-INF`.
const FILE: &str = "THIRD-PARTY-NOTICES.txt";

/// Holds `NAME.txt` for each crate that is published without its licence, taken from its repository.
const KEPT: &str = "native/xtask/licences";

/// The notices of the libraries in the replay page and the studio's, which their build writes.
const IN_THE_PAGES: [&str; 2] = ["native/replay/generated/notices.json", "native/cli/generated/notices.json"];

/// The crates whose C code is accounted for: Lua's and SQLite's in [`other_notices`], and the others' by their own files.
const WITH_C: [&str; 4] = ["libmimalloc-sys", "libsqlite3-sys", "mlua-sys", "ring"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    /// `None` for our own.
    source: Option<String>,
    links: Option<String>,
    manifest_path: PathBuf,
}

/// What a notice is for, and its text.
type Notice = (String, String);

/// Writes the notices into the target folder, and gives the file.
pub fn write(sh: &Shell) -> Result<PathBuf> {
    let targets = |flag| RELEASE_TARGETS.iter().flat_map(move |target| [flag, *target]);
    let platforms = targets("--filter-platform");
    let metadata = cmd!(sh, "cargo metadata --locked --format-version 1 {platforms...}").read()?;
    let Metadata { packages } = serde_json::from_str(&metadata)?;
    let tree = |options: &[&str]| -> Result<BTreeSet<(String, String)>> {
        let targets = targets("--target");
        let tree =
            cmd!(sh, "cargo tree --locked --package petmind-jni --prefix none {targets...} {options...}").read()?;
        let crates = tree.lines().filter_map(|line| line.split(" (").next()?.split_once(" v"));
        Ok(crates.map(|(name, version)| (name.to_owned(), version.to_owned())).collect())
    };
    let compiling_c = tree(&["--edges", "normal,build", "--invert", "cc", "--depth", "1"])?;

    let mut notices = other_notices(&sh.current_dir(), &packages)?;
    for linked in tree(&["--edges", "normal,no-proc-macro"])? {
        let (compiles_c, (name, version)) = (compiling_c.contains(&linked), linked);
        let package = packages.iter().find(|package| package.name == name && package.version == version);
        let package = package.with_context(|| format!("cargo metadata does not list {name} {version}"))?;
        if package.source.is_some() {
            notices.extend(crate_notices(package, compiles_c, &sh.current_dir().join(KEPT))?);
        }
    }
    let file = natives::target_folder(sh).join(FILE);
    sh.write_file(&file, render(notices))?;
    Ok(file)
}

/// Fails when a jar was packed without them. The names in a zip file are not compressed.
pub fn require_in(sh: &Shell, jar: &Path) -> Result<()> {
    let name = format!("META-INF/{FILE}");
    let is_there = sh.read_binary_file(jar)?.windows(name.len()).any(|bytes| bytes == name.as_bytes());
    ensure!(is_there, "{} has no {name}", jar.display());
    Ok(())
}

/// Those that no crate's licence files give.
fn other_notices(root: &Path, packages: &[Package]) -> Result<Vec<Notice>> {
    let comment_in = |name: &str, file: &str, words: &str| {
        let package = packages.iter().find(|package| package.name == name).context(format!("{name} is not used"))?;
        let source = read(&package.manifest_path.with_file_name(file))?;
        comment_with(&source, words).with_context(|| format!("{file} of {name} has no notice that says '{words}'"))
    };
    let notices = [
        ("Lua 5.2.4 (MIT)", comment_in("lua-src", "lua-5.2.4/lua.h", "Permission is hereby granted")?),
        ("SQLite (public domain)", comment_in("libsqlite3-sys", "sqlite3/sqlite3.h", "disclaims copyright")?),
        ("The Rust standard library (MIT OR Apache-2.0)", read(&root.join(KEPT).join("rust.txt"))?),
        ("minecraft-data (MIT)", read(&root.join("native/sim/data/LICENSE-minecraft-data"))?),
    ];
    let mut notices = Vec::from(notices.map(|(subject, text)| (subject.to_owned(), text)));
    for file in IN_THE_PAGES {
        notices.extend(serde_json::from_str::<Vec<Notice>>(&read(&root.join(file))?)?);
    }
    Ok(notices)
}

/// Every licence file of a crate, also those of the code that it bundles.
fn crate_notices(package: &Package, compiles_c: bool, kept: &Path) -> Result<Vec<Notice>> {
    let Package { name, version, .. } = package;
    ensure!(
        WITH_C.contains(&name.as_str()) || !(package.links.is_some() || compiles_c),
        "{name} may bring C code under a licence of its own. See to that in notices.rs, and add it to WITH_C"
    );
    let folder = package.manifest_path.parent().context("a manifest is in a folder")?;
    let found = WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    let found: Vec<_> = found.iter().filter(|it| it.file_type().is_file() && is_licence(it.path())).collect();
    let mut texts = found.iter().map(|file| read(file.path())).collect::<Result<Vec<_>>>()?;
    if !found.iter().any(|file| file.depth() == 1) {
        let text = read(&kept.join(format!("{name}.txt")));
        texts.push(text.with_context(|| format!("{name} {version} has no licence file. Save its own in {KEPT}"))?);
    }
    let licence = package.license.as_ref().map(|licence| format!(" ({licence})")).unwrap_or_default();
    Ok(texts.into_iter().map(|text| (format!("{name} {version}{licence}"), text)).collect())
}

fn is_licence(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let starts = ["licence", "license", "unlicense", "copying", "copyright", "notice"];
    starts.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs")
}

fn read(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file).with_context(|| format!("{} cannot be read", file.display()))?;
    ensure!(!text.trim().is_empty(), "{} is empty", file.display());
    Ok(text.replace("\r\n", "\n").trim_matches('\n').to_owned())
}

/// The C comment that has some words in it, up to its first ruled line after them.
fn comment_with(source: &str, words: &str) -> Option<String> {
    let at = source.find(words)?;
    let (start, end) = (source[..at].rfind("/*")? + 2, at + source[at..].find("*****")?);
    let lines: Vec<_> = source[start..end].lines().map(|line| line.trim_start_matches('*').trim()).collect();
    Some(lines.join("\n").trim().to_owned())
}

/// Each text once, under everything that it is for.
fn render(notices: Vec<Notice>) -> String {
    let mut subjects: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (subject, text) in notices {
        subjects.entry(text).or_default().insert(subject);
    }
    let rule = "=".repeat(80);
    let section = |(text, subjects)| format!("\n{rule}\n{}\n{rule}\n\n{text}\n", Vec::from_iter(subjects).join("\n"));
    let mut sections: Vec<_> = subjects.into_iter().map(section).collect();
    sections.sort();
    format!("PetMind is built with the following works. Each text is for the works above it.\n{}", sections.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notices_of(files: &[(&str, &str)], links: Option<&str>) -> Result<Vec<String>> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        files.iter().try_for_each(|(path, text)| sh.write_file(folder.path().join(path), text))?;
        let package = Package {
            name: "a".to_owned(),
            version: "1.0.0".to_owned(),
            license: Some("MIT".to_owned()),
            source: None,
            links: links.map(str::to_owned),
            manifest_path: folder.path().join("a/Cargo.toml"),
        };
        Ok(crate_notices(&package, false, &folder.path().join("kept"))?.into_iter().map(|(_, text)| text).collect())
    }

    #[test]
    fn a_crate_gives_its_own_and_its_bundled_licences() {
        let (bundled, code) = (("a/vendor/COPYING", "theirs"), ("a/license.rs", "code"));
        assert_eq!(notices_of(&[("a/license-mit", "own\r\n"), bundled, code], None).unwrap(), ["own", "theirs"]);
        assert_eq!(notices_of(&[("kept/a.txt", "kept"), bundled], None).unwrap(), ["theirs", "kept"]);
    }

    #[test]
    fn a_missing_or_empty_notice_and_unknown_c_code_are_errors() {
        for (file, links, cause) in [
            (("a/vendor/COPYING", "theirs"), None, "has no licence file"),
            (("a/LICENSE", "\n"), None, "is empty"),
            (("a/LICENSE", "own"), Some("z"), "C code"),
        ] {
            let error = notices_of(&[file], links).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
