//! Finding and reading scene files.

use std::path::{Path, PathBuf};

use petmind_engine::content::yaml::{Document, Value, with_plain_spaces};
use petmind_engine::content::{Diagnostic, Source, suggestion};
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;
use serde_saphyr::Error;
use walkdir::WalkDir;

use super::{Cue, FullCue, Scene};

pub(crate) const CONTENT_FOLDERS: [&str; 5] = ["pet_behaviors", "pet_libraries", "pet_nodes", "species", "models"];

/// The YAML library's messages by their first words, and what to tell an author instead.
const PLAINER: [(&str, &str); 9] = [
    ("invalid u", "expected a whole number that is neither negative nor huge, without quotes"),
    ("invalid i", "expected a whole number, without quotes"),
    ("invalid f", "expected a number, such as 0.5, without quotes"),
    ("invalid bool", "expected true or false"),
    ("non-finite", "expected a finite number"),
    ("expected sequence", "expected a list, such as [a, b], or lines that start with a dash"),
    ("expected mapping", "expected keys and values, such as { name: Alex }"),
    ("expected string", "expected text; put it in quotes"),
    ("duplicate mapping key", "this key is given twice; keep one"),
];

impl Scene {
    /// Reads a scene from text. Its `content`, if any, is relative to the working directory.
    pub fn parse(source: Source) -> Result<Self, Diagnostic> {
        let scene = Self { source: source.clone(), ..deserialize(&source)? };
        scene.check()?;
        Ok(scene)
    }

    /// Reads a scene file. When it names no `content`, that is the first of these to hold `pet_behaviors/`, `species/`
    /// or `models/`: a folder named like the file, the file's own folder, and the folder above one called `scenes`.
    pub fn read(file: &Path) -> Result<Self, Diagnostic> {
        let mut scene = Self::parse(Source::read(file, &file.display().to_string())?)?;
        let beside = file.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new("."));
        scene.content = match scene.content {
            Some(named) => Some(beside.join(named)),
            None => {
                let in_scenes = beside.canonicalize().is_ok_and(|dir| dir.ends_with("scenes"));
                let above = in_scenes.then(|| beside.join(".."));
                let candidates = [file.with_extension(""), beside.to_owned()].into_iter().chain(above);
                candidates.into_iter().find(|dir| holds_content(dir))
            }
        };
        Ok(scene)
    }
}

/// Whether a folder has any of the subfolders that modules and pet files are read from.
pub fn holds_content(dir: &Path) -> bool {
    CONTENT_FOLDERS.iter().any(|part| dir.join(part).is_dir())
}

impl Cue {
    /// Reads one event, such as `{ player: Alex, click: jo }`. Keys that it has no field for are checked and left out.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        FullCue::parse(text).map(|cue| Self::clone(&cue))
    }
}

impl FullCue {
    pub(crate) fn parse(text: &str) -> Result<Self, Diagnostic> {
        deserialize(&Source::new("event", text))
    }
}

pub(super) fn deserialize<T: DeserializeOwned>(source: &Source) -> Result<T, Diagnostic> {
    // The engine's reader goes first, for its limits and its advice on syntax errors.
    if !matches!(Document::parse(source)?.root().value(), Value::Map(_)) {
        let remedy = "A scene is a map with keys such as players, pets and events";
        return Err(Diagnostic::about(&source.path, "this is not a scene").remedy(remedy));
    }
    serde_saphyr::from_str(&with_plain_spaces(&source.text)).map_err(|error| explain(source, error.without_snippet()))
}

fn explain(source: &Source, error: &Error) -> Diagnostic {
    let location = error.location();
    let at = |message: String, width: usize| {
        let column = location.map_or(0, |location| (location.column() as usize).saturating_sub(1));
        Diagnostic::warning(source, location.map(|location| location.line() as u32), message).marking(column, width)
    };
    match error {
        Error::SerdeUnknownField { field, expected, .. } => {
            at(format!("unknown key '{field}'"), field.len()).remedy(suggestion(field, expected.iter().copied()))
        }
        Error::SerdeMissingField { field, .. } => at(format!("'{field}' is missing here"), 1).remedy("Add it"),
        Error::SerdeUnknownVariant { variant, expected, .. } => {
            let known = expected.iter().copied().filter(|it| !is_alias(it, expected));
            at(format!("'{variant}' is not one of the choices here"), variant.len()).remedy(suggestion(variant, known))
        }
        _ => {
            let text = error.to_string();
            let message = text.rsplit_once(" at line ").map_or(text.as_str(), |(message, _)| message);
            let plain = PLAINER.iter().find(|(jargon, _)| message.starts_with(jargon));
            at(plain.map_or(message, |(_, plain)| plain).to_owned(), 1)
        }
    }
}

/// Whether a choice is only the upper-case spelling of another.
fn is_alias(choice: &str, all: &[&str]) -> bool {
    let lower = choice.to_lowercase();
    lower != choice && all.contains(&lower.as_str())
}

/// The scene files in a folder and its subfolders, sorted. Content folders and hidden entries are passed over.
pub fn find_scenes(dir: &Path) -> std::io::Result<Vec<PathBuf>> {
    let wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_scene = (name.ends_with(".yml") || name.ends_with(".yaml"))
            && !name.ends_with(".pet.yml")
            && !name.ends_with(".tree.yml")
            && !["config.yml", "messages.yml"].contains(&name.as_str());
        let fits = if entry.file_type().is_dir() { !CONTENT_FOLDERS.contains(&name.as_str()) } else { is_scene };
        entry.depth() == 0 || (fits && !name.starts_with('.'))
    };
    let mut scenes = Vec::new();
    for entry in WalkDir::new(dir).sort_by_file_name().into_iter().filter_entry(wanted) {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            scenes.push(entry.into_path());
        }
    }
    Ok(scenes)
}

/// The JSON Schema of a scene file, made from the types that read one.
pub fn schema() -> String {
    let schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<Scene>();
    format!("{:#}\n", schema.as_value())
}
