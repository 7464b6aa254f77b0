//! Finds the modules, libraries, node types and pet files in a content folder.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::Diagnostic;
use super::tree::TREE_ENDING;

/// How many folders deep files are looked for.
pub const MAX_FOLDER_DEPTH: usize = 32;

/// How many files and folders of any kind are looked at, under each top folder.
pub const MAX_FOLDER_ENTRIES: usize = 100_000;

/// The kinds of content file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Module,
    Library,
    NodeType,
    Pet,
}

impl Kind {
    /// The folders that hold this kind, in path order.
    fn folders(self) -> &'static [&'static str] {
        match self {
            Self::Module => &["pet_behaviors"],
            Self::Library => &["pet_libraries"],
            Self::NodeType => &["pet_nodes"],
            Self::Pet => &["models", "species"],
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Module | Self::Library | Self::NodeType => ".lua",
            Self::Pet => ".pet.yml",
        }
    }

    /// The file's name without its extension, when it is of this kind.
    pub fn stem(self, path: &str) -> Option<&str> {
        let name = path.rsplit('/').next()?;
        strip_ending(name, self.extension())
            .or_else(|| strip_ending(name, TREE_ENDING).filter(|_| self == Self::Module))
    }
}

pub(super) fn strip_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, rest) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    rest.eq_ignore_ascii_case(ending).then_some(stem)
}

/// Why a file that looks meant as content is not read. Models bring files of their own, so `models/` gets more leeway.
fn mistaken(folder: &str, path: &str) -> Option<Diagnostic> {
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| strip_ending(path, ending).is_some());
    let (cause, remedy) = match folder {
        "pet_behaviors" | "pet_libraries" | "pet_nodes" if ends_in(&[".lua.txt"]) => {
            ("its ending", "Rename it so that it ends in .lua")
        }
        "pet_behaviors" if ends_in(&[".pet.yml"]) => ("its folder", "Move it to species/"),
        "pet_behaviors" if ends_in(&[".tree.yaml", ".tree.yml.txt", ".tree"]) => {
            ("its ending", "Rename it so that it ends in .tree.yml")
        }
        "species" | "pet_nodes" if ends_in(&[TREE_ENDING]) => ("its folder", "Move it to pet_behaviors/"),
        "species" if ends_in(&[".lua"]) => ("its folder", "Move it to pet_behaviors/"),
        "species" if ends_in(&[".yml", ".yaml", ".pet"]) => ("its ending", "Rename it so that it ends in .pet.yml"),
        "species" | "models" if ends_in(&[".pet.yaml", ".pet.yml.txt"]) => {
            ("its ending", "Rename it so that it ends in .pet.yml")
        }
        _ => return None,
    };
    Some(Diagnostic::about(path, format!("this file is not read, because of {cause}")).remedy(remedy))
}

/// A content file on disk.
pub(super) struct Found {
    /// Relative to the content folder, with `/`.
    pub path: String,
    pub file: PathBuf,
    /// Its stem, in lower case.
    pub name: String,
}

/// Every file of one kind, sorted by path.
pub(super) fn discover(dir: &Path, kind: Kind, diagnostics: &mut Vec<Diagnostic>) -> Vec<Found> {
    let mut found = Vec::new();
    for folder in kind.folders() {
        match fs::canonicalize(dir.join(folder)) {
            Ok(root) if root.is_dir() => Walk { kind, folder, root: &root, diagnostics }.collect(&mut found),
            Ok(_) => diagnostics.push(
                Diagnostic::about(folder, "this is a file, where a folder is expected").remedy("Rename or remove it"),
            ),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => diagnostics.push(unreadable(folder, &error)),
        }
    }
    found.sort_by(|a, b| a.path.cmp(&b.path));
    found
}

fn unreadable(path: &str, cause: &dyn std::fmt::Display) -> Diagnostic {
    Diagnostic::about(path, format!("the folder cannot be read: {cause}"))
        .remedy("Check that this user is allowed to read it")
}

struct Walk<'a> {
    kind: Kind,
    folder: &'a str,
    /// With every link resolved.
    root: &'a Path,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Walk<'_> {
    /// Links to folders are never entered, so they cannot loop. What they reach inside the root is found by its own path.
    fn collect(&mut self, found: &mut Vec<Found>) {
        let walk = WalkDir::new(self.root).min_depth(1).max_depth(MAX_FOLDER_DEPTH + 1).sort_by_file_name();
        for (seen, entry) in walk.into_iter().enumerate() {
            if seen == MAX_FOLDER_ENTRIES {
                let message = format!("the search stopped at the limit of {MAX_FOLDER_ENTRIES} files and folders");
                self.diagnostics.push(Diagnostic::about(self.folder, message).remedy("Move unrelated files elsewhere"));
                return;
            }
            match entry {
                Ok(entry) => found.extend(self.examine(&entry)),
                Err(error) => {
                    let path = self.relative(error.path().unwrap_or(self.root));
                    self.diagnostics.push(unreadable(&path, &std::io::Error::from(error).kind()));
                }
            }
        }
    }

    fn examine(&mut self, entry: &DirEntry) -> Option<Found> {
        let (path, file_name) = (self.relative(entry.path()), entry.file_name().to_string_lossy());
        // macOS keeps a file's attributes in `._name`, and Emacs its lock in `.#name`.
        if file_name.starts_with("._") || file_name.starts_with(".#") {
            return None;
        }
        if entry.file_type().is_dir() {
            if entry.depth() > MAX_FOLDER_DEPTH {
                let message = format!("this folder is deeper than the limit of {MAX_FOLDER_DEPTH}, so it was skipped");
                self.diagnostics.push(Diagnostic::about(&path, message).remedy("Move its files up"));
            }
            return None;
        }
        let stem = self.kind.stem(&path);
        if entry.path_is_symlink() && !self.is_link_to_own_file(entry.path(), &path, stem.is_some()) {
            return None;
        }
        if stem.is_none() {
            self.diagnostics.extend(mistaken(self.folder, &path));
        }
        Some(Found { name: stem?.to_lowercase(), file: entry.path().to_owned(), path })
    }

    fn is_link_to_own_file(&mut self, link: &Path, path: &str, named_as_content: bool) -> bool {
        let leaves = || {
            Diagnostic::about(path, format!("this link leads outside {}/, so it was skipped", self.folder))
                .remedy("Put a copy in its place")
        };
        let finding = match fs::canonicalize(link) {
            Ok(target) if target.starts_with(self.root) => return !target.is_dir(),
            Ok(_) if named_as_content => leaves(),
            // A linked folder under models/ most often holds models alone.
            Ok(target) if target.is_dir() && self.folder == "models" => leaves().note(),
            Ok(target) if target.is_dir() => leaves(),
            Err(_) if named_as_content => {
                Diagnostic::about(path, "this link leads to no file, so it was skipped").remedy("Repair or remove it")
            }
            _ => return false,
        };
        self.diagnostics.push(finding);
        false
    }

    fn relative(&self, file: &Path) -> String {
        let parts = file.strip_prefix(self.root).unwrap_or(file).iter();
        parts.fold(self.folder.to_owned(), |path, part| format!("{path}/{}", part.to_string_lossy()))
    }
}
