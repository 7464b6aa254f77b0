//! The content folder of a simulation. It is copied before the first change, so the author's own is only ever read.

use std::path::{Path, PathBuf};
use std::{fs, io};

use petmind_engine::content::{Bundle, Source};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::scene::content_path;

pub(super) struct Files {
    original: Option<PathBuf>,
    copy: Option<TempDir>,
}

impl Files {
    pub fn new(dir: Option<PathBuf>) -> Result<Self, String> {
        match dir {
            Some(dir) if !dir.is_dir() => Err(format!("the content folder {} does not exist", dir.display())),
            original => Ok(Self { original, copy: None }),
        }
    }

    pub fn dir(&self) -> Option<PathBuf> {
        self.copy.as_ref().map(|copy| copy.path().to_owned()).or_else(|| self.original.clone())
    }

    pub fn is_private(&self) -> bool {
        self.copy.is_some()
    }

    pub fn make_private(&mut self) -> Result<&Path, String> {
        let copy = match self.copy.take() {
            Some(copy) => copy,
            None => self.copied().map_err(|error| format!("the content cannot be copied: {error}"))?,
        };
        Ok(self.copy.insert(copy).path())
    }

    fn copied(&self) -> io::Result<TempDir> {
        let copy = tempfile::Builder::new().prefix("petmind-").tempdir()?;
        let Some(original) = &self.original else { return Ok(copy) };
        let parts = crate::scene::CONTENT_FOLDERS.map(|part| original.join(part));
        for entry in parts.iter().filter(|part| part.is_dir()).flat_map(WalkDir::new) {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if entry.file_type().is_file() && (name.ends_with(".lua") || name.ends_with(".yml")) {
                let to = copy.path().join(entry.path().strip_prefix(original).map_err(io::Error::other)?);
                put(&to, &fs::read(entry.path())?)?;
            }
        }
        Ok(copy)
    }

    /// A file of the folder. One that a link puts outside it is not read.
    pub fn read(&self, path: &str) -> Option<Source> {
        let dir = self.dir()?.canonicalize().ok()?;
        let file = dir.join(path).canonicalize().ok().filter(|file| file.starts_with(&dir))?;
        Source::read(&file, path).ok()
    }

    /// Whether a word stands in any module or library, the bundled ones included.
    pub fn lua_mentions(&self, word: &str) -> bool {
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        let mentions = |Source { path, text, .. }: &Source| {
            let alone = |(at, _): (usize, &str)| {
                !text[..at].ends_with(in_word) && !text[at + word.len()..].starts_with(in_word)
            };
            path.to_lowercase().ends_with(".lua") && text.match_indices(word).any(alone)
        };
        let parts = self.dir().into_iter().flat_map(|dir| ["pet_behaviors", "pet_libraries"].map(|it| dir.join(it)));
        let files = parts.flat_map(WalkDir::new).flatten().filter(|entry| entry.file_type().is_file());
        let mut own = files.filter_map(|file| Source::read(file.path(), &file.file_name().to_string_lossy()).ok());
        own.any(|source| mentions(&source)) || Bundle::included().files().iter().any(mentions)
    }

    pub fn write(&mut self, path: &str, text: Option<&str>) -> Result<(), String> {
        content_path(path)?;
        let file = self.make_private()?.join(path);
        let done = text.map_or_else(|| fs::remove_file(&file), |text| put(&file, text.as_bytes()));
        done.map_err(|error| format!("{path} cannot be changed: {error}"))
    }
}

fn put(file: &Path, bytes: &[u8]) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(file, bytes)
}
