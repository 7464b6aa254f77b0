//! One load's view of the files: those in the folder, and the bundled ones that it lacks.

use std::path::Path;

use super::discover::{Found, Kind, discover};
use super::ledger::{Ledger, write_whole};
use super::source::{encoding_note, read_bytes};
use super::{Bundle, Diagnostic, Folder, Source};

/// How many files of each kind are read besides the bundled ones.
pub const MAX_FILES: usize = 1_000;

/// How many bytes of each kind are read besides the bundled ones.
pub const MAX_TOTAL_BYTES: usize = 16 * 1024 * 1024;

/// A file in the folder.
pub(super) struct Item {
    pub found: Found,
    /// `None` when it could not be read, which has been reported.
    pub source: Option<Source>,
    /// Whether it is a bundled file that nobody has changed.
    pub pristine: bool,
}

pub(super) struct Shelf<'a> {
    dir: Option<&'a Path>,
    bundle: &'a Bundle,
    ledger: Ledger,
    writing: bool,
}

impl<'a> Shelf<'a> {
    pub fn new(folder: &'a Folder, bundle: &'a Bundle) -> Self {
        let dir = folder.dir.as_deref();
        Self { dir, bundle, ledger: dir.map(Ledger::read).unwrap_or_default(), writing: folder.write_bundled }
    }

    /// The folder's files of one kind in path order, and the bundled files whose name none of them has.
    pub fn read(&mut self, kind: Kind, diagnostics: &mut Vec<Diagnostic>) -> (Vec<Item>, Vec<(&'a str, &'a Source)>) {
        let mut absent: Vec<_> = self.bundle.of(kind).collect();
        let (mut items, mut files, mut total, mut skipped) = (Vec::new(), 0, 0, Vec::new());
        for found in self.dir.map(|dir| discover(dir, kind, diagnostics)).unwrap_or_default() {
            // The first file with a bundled name is read whatever the limits, so that a flood cannot displace it.
            let first_copy = absent.iter().position(|&(name, _)| name == found.name).map(|at| absent.remove(at).1);
            if first_copy.is_none() && (files >= MAX_FILES || total >= MAX_TOTAL_BYTES) {
                skipped.push(found.path);
                continue;
            }
            let source = read_bytes(&found.file, &found.path).and_then(|bytes| {
                total += if first_copy.is_none() { bytes.len() } else { 0 };
                Source::decode(&found.path, &bytes).inspect(|_| diagnostics.extend(encoding_note(&found.path, &bytes)))
            });
            files += usize::from(first_copy.is_none());
            let source = source.map_err(|finding| diagnostics.push(finding)).ok();
            if let Some((bundled, copy)) = first_copy.zip(source.as_ref()) {
                self.ledger.observe(bundled, &copy.text);
            }
            let bundled = self.bundle.of(kind).find(|&(name, _)| name == found.name).zip(source.as_ref());
            let pristine = bundled.is_some_and(|((_, bundled), copy)| self.ledger.is_unedited(bundled, &copy.text));
            items.push(Item { found, source, pristine });
        }
        if let Some(first) = skipped.first() {
            let (count, extension) = (skipped.len(), kind.extension());
            let message = format!(
                "past the limit of {MAX_FILES} {extension} files or 16 MB of them, so {count} from here on were skipped"
            );
            diagnostics.push(Diagnostic::about(first, message).remedy("Remove the ones that are not used"));
        }
        (items, absent)
    }

    /// The bundled files whose name none of these has.
    pub fn bundled_besides(&self, kind: Kind, items: &[&Item]) -> Vec<&'a Source> {
        let absent = self.bundle.of(kind).filter(|&(name, _)| items.iter().all(|item| item.found.name != name));
        absent.map(|(_, source)| source).collect()
    }

    /// Whether a module has the name of a bundled one.
    pub fn is_bundled(&self, module: &str) -> bool {
        self.bundle.of(Kind::Module).any(|(name, _)| name == module)
    }

    /// Writes a bundled file that the folder lacks, if this load writes. After one failure it stops trying.
    pub fn supply(&mut self, bundled: &Source, diagnostics: &mut Vec<Diagnostic>) {
        let Some(file) = self.dir.filter(|_| self.writing).map(|dir| dir.join(&bundled.path)) else { return };
        // A link or a folder with its name is no module, but it is not ours to replace.
        if file.symlink_metadata().is_ok() {
            return;
        }
        match write_whole(&file, &bundled.path, &bundled.text) {
            Ok(()) => self.ledger.record(bundled),
            Err(mut finding) => {
                finding.message.push_str("; the bundled files are loaded from memory");
                diagnostics.push(finding);
                self.writing = false;
            }
        }
    }

    /// Writes the bundled node types that the folder lacks. What is wrong with those that it has is said elsewhere.
    pub fn supply_node_types(&mut self, diagnostics: &mut Vec<Diagnostic>) {
        if self.writing {
            let (_, absent) = self.read(Kind::NodeType, &mut Vec::new());
            absent.into_iter().for_each(|(_, bundled)| self.supply(bundled, diagnostics));
        }
    }

    pub fn close(self, diagnostics: &mut Vec<Diagnostic>) {
        if let Some(dir) = self.dir.filter(|_| self.writing) {
            diagnostics.extend(self.ledger.save(dir).err());
        }
    }
}
