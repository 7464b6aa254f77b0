//! The author's folder: which of its files the studio may touch, reading them, and saving one without losing another's work.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use petmind_engine::content::yaml::Document;
use petmind_engine::content::{Diagnostic, MAX_FILE_BYTES, MAX_FOLDER_DEPTH, MAX_FOLDER_ENTRIES, Source};
use petmind_sim::scene::find_scenes;
use serde::Serialize;
use walkdir::WalkDir;

/// The folders of content, and the endings that count in each.
const CONTENT: [(&str, &[&str]); 5] = [
    ("pet_behaviors", &[".lua", ".tree.yml"]),
    ("pet_libraries", &[".lua"]),
    ("pet_nodes", &[".lua"]),
    ("species", &[".pet.yml"]),
    ("models", &[".pet.yml"]),
];

/// Why something was not done, in words for the author.
pub enum Refusal {
    /// The path is not one that the studio may use.
    Outside(String),
    /// The file is no longer the one that the author edited.
    Changed(String),
    Unusable(String),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<Diagnostic> for Refusal {
    fn from(problem: Diagnostic) -> Self {
        Self::Unusable(problem.to_string())
    }
}

/// A file as the page gets it.
#[derive(Serialize)]
pub struct Stored {
    pub text: Option<String>,
    /// Changes with the text. `None` for a bundled file that the folder lacks.
    pub version: Option<String>,
    /// Why it cannot be read whole, and so is never overwritten.
    pub fault: Option<String>,
}

pub struct Project {
    /// With every link resolved.
    root: PathBuf,
    /// Held from the look at a file to its replacement.
    saving: Mutex<()>,
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Whether a path stays below a folder on every system, and names nothing hidden.
fn is_plain(path: &str) -> bool {
    let is_odd = |c: char| c.is_control() || "\\:".contains(c);
    path.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(is_odd))
}

pub fn is_content(path: &str) -> bool {
    let (folder, name) = path.split_once('/').unwrap_or_default();
    let fits = |endings: &[&str]| endings.iter().any(|ending| name.to_lowercase().ends_with(ending));
    is_plain(path) && CONTENT.iter().any(|(known, endings)| *known == folder && fits(endings))
}

pub fn outside(path: &str) -> Refusal {
    Refusal::Outside(format!("{path} is not one of the studio's files in its folder."))
}

impl Project {
    pub fn open(dir: &Path) -> io::Result<Self> {
        Ok(Self { root: dir.canonicalize()?, saving: Mutex::default() })
    }

    pub fn name(&self) -> String {
        self.root.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Where a file is or would be, unless a link leads out of the folder or to nothing.
    pub fn resolve(&self, file: &Path) -> Option<PathBuf> {
        let existing = file.ancestors().find(|part| part.symlink_metadata().is_ok())?;
        let mut real = existing.canonicalize().ok().filter(|real| real.starts_with(&self.root))?;
        real.extend(file.strip_prefix(existing).ok()?);
        real.components().all(|part| part.as_os_str() != "..").then_some(real)
    }

    pub fn locate(&self, path: &str) -> Result<PathBuf, Refusal> {
        is_plain(path).then(|| self.resolve(&self.root.join(path))).flatten().ok_or_else(|| outside(path))
    }

    fn relative(&self, file: &Path) -> Option<String> {
        let parts: Option<Vec<_>> = file.strip_prefix(&self.root).ok()?.iter().map(|part| part.to_str()).collect();
        Some(parts?.join("/"))
    }

    fn content_paths(&self) -> Vec<String> {
        let folders = CONTENT.iter().filter(|(folder, _)| self.locate(folder).is_ok());
        let walk = |folder| WalkDir::new(self.root.join(folder)).max_depth(MAX_FOLDER_DEPTH + 1).sort_by_file_name();
        let entries = folders.flat_map(|(folder, _)| walk(folder).into_iter().take(MAX_FOLDER_ENTRIES)).flatten();
        entries.filter_map(|entry| self.relative(entry.path())).filter(|path| is_content(path)).collect()
    }

    /// Those in `scenes/`, and those beside it.
    pub fn scene_paths(&self) -> Vec<String> {
        let nested = self.locate("scenes").ok().and_then(|dir| find_scenes(&dir).ok()).unwrap_or_default();
        let beside = fs::read_dir(&self.root).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_scene = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            name.ends_with(".yml") && !name.ends_with(".pet.yml") && !["config.yml", "messages.yml"].contains(&&*name)
        };
        let files = nested.into_iter().chain(beside.filter(is_scene));
        let mut paths: Vec<_> = files.filter_map(|file| self.relative(&file)).filter(|path| is_plain(path)).collect();
        paths.sort();
        paths
    }

    /// Changes when a file does, and takes no reading.
    pub fn stamp(&self) -> String {
        let look = |path: String| {
            let found = self.locate(&path).ok().and_then(|file| file.metadata().ok());
            (path, found.map(|found| (found.modified().ok(), found.len())))
        };
        digest(self.content_paths().into_iter().chain(self.scene_paths()).map(look).collect::<Vec<_>>())
    }

    pub fn content(&self) -> BTreeMap<String, Stored> {
        self.content_paths().into_iter().map(|path| (path.clone(), self.read(&path))).collect()
    }

    fn read(&self, path: &str) -> Stored {
        let unreadable = |fault: String| Stored { text: None, version: Some(digest(&fault)), fault: Some(fault) };
        let Ok(file) = self.locate(path) else {
            return unreadable(format!(
                "{path} is a link that leads out of the folder, so the studio leaves it alone."
            ));
        };
        let source = match Source::read(&file, path) {
            Ok(source) => source,
            Err(problem) => return unreadable(problem.to_string()),
        };
        let syntax = || path.to_lowercase().ends_with(".yml").then(|| Document::parse(&source).err()).flatten();
        let fault = Source::encoding_note(&file, path).or_else(syntax).map(|problem| problem.to_string());
        Stored { version: Some(digest(&source.text)), text: Some(source.text), fault }
    }

    /// Replaces the version `base` of a file, or with `None` makes a new one. Gives the new version.
    pub fn save(&self, path: &str, text: &str, base: Option<&str>) -> Result<String, Refusal> {
        if !(is_content(path) || (path.starts_with("scenes/") && path.ends_with(".yml"))) {
            return Err(outside(path));
        }
        let file = self.locate(path)?;
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(Refusal::Unusable(format!("{path} would be larger than the limit of 1 MB. Shorten it.")));
        }
        let text = Source::decode(path, text.as_bytes())?.text;
        let _saving = self.saving.lock();
        let old = file.exists().then(|| self.read(path));
        if let Some(fault) = old.as_ref().and_then(|old| old.fault.as_ref()) {
            return Err(Refusal::Unusable(format!("A file that cannot be read is not overwritten. {fault}")));
        }
        if old.as_ref().and_then(|old| old.version.as_deref()) != base {
            let how = if base.is_some() { "was changed outside the studio" } else { "is already there" };
            return Err(Refusal::Changed(format!("{path} {how}.")));
        }
        replace(&file, &text).map_err(|error| Refusal::Unusable(format!("{path} cannot be written: {error}.")))?;
        Ok(digest(&text))
    }
}

/// Writes all of a file or none of it, with the line ends, byte-order mark and permissions that it had.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let (folder, old) = (file.parent().unwrap_or(file), fs::read(file).unwrap_or_default());
    let permissions = file.metadata().ok().map(|found| found.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is marked as read-only"));
    }
    let mark = if old.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
    let line_end = if old.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().prefix(".petmind-").make_in(folder, |path| File::create_new(path))?;
    draft.write_all(format!("{mark}{}", text.replace('\n', line_end)).as_bytes())?;
    permissions.map(|permissions| draft.as_file().set_permissions(permissions)).transpose()?;
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}
