//! The files of shared code that modules can `require`.

use super::discover::Kind;
use super::shelf::Shelf;
use super::{Bundle, Diagnostic, Folder, Source};

/// A file in `pet_libraries/`.
pub(crate) struct LibraryFile {
    /// Its path in that folder in lower case, with dots for slashes and no `.lua`.
    pub name: String,
    pub path: String,
    /// `None` when it could not be read, which has been reported.
    pub source: Option<Source>,
}

/// Reads every library, in path order. Of two with one name, the first counts.
pub(crate) fn read_libraries(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Vec<LibraryFile> {
    let (items, _) = Shelf::new(folder, &Bundle::default()).read(Kind::Library, diagnostics);
    let mut files: Vec<LibraryFile> = Vec::new();
    for item in items {
        let path = item.found.path;
        let inside = path.split_once('/').map_or("", |(_, inside)| inside);
        let name = inside[..inside.len() - Kind::Library.extension().len()].replace('/', ".").to_lowercase();
        match files.iter().find(|file| file.name == name) {
            Some(first) => diagnostics.push(
                Diagnostic::about(
                    &path,
                    format!("{} is the library '{name}' too, so this file was skipped", first.path),
                )
                .remedy("Rename one of them"),
            ),
            None => files.push(LibraryFile { name, path, source: item.source }),
        }
    }
    files
}
