//! Node types: the files in `pet_nodes/`, and what one declares.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Kind;
use crate::content::discover::Kind as FileKind;
use crate::content::shelf::Shelf;
use crate::content::{Bundle, Diagnostic, Folder, Setting, Source};

const COMPOSITES: [&str; 5] = ["sequence", "priority", "mem_sequence", "mem_priority", "parallel"];
const DECORATORS: [&str; 5] = ["repeat_times", "until_failure", "until_success", "max_time", "invert"];

pub(super) fn built_in_names<'a>() -> impl Iterator<Item = &'a str> {
    COMPOSITES.into_iter().chain(DECORATORS).chain(["wait"])
}

pub(super) fn built_in(name: &str) -> Option<Kind> {
    let among = |names: [&'static str; 5]| names.into_iter().find(|known| *known == name);
    let wait = (name == "wait").then_some(Kind::Wait);
    among(COMPOSITES).map(Kind::Composite).or(among(DECORATORS).map(Kind::Decorator)).or(wait)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LeafKind {
    Action,
    Condition,
}

/// What an `ai.node_type` declares.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NodeType {
    pub name: String,
    pub source: Rc<Source>,
    pub kind: LeafKind,
    pub description: String,
    /// The defaults.
    pub variables: BTreeMap<String, Setting>,
    /// The controls that it uses.
    pub controls: Vec<String>,
    /// By variable: the type of the memory that its value names.
    pub declares: BTreeMap<String, String>,
    /// Which of `check`, `enter`, `tick` and `exit` it has.
    pub functions: Vec<&'static str>,
    /// The events that it has handlers for.
    pub events: Vec<&'static str>,
}

/// The node types of one load.
pub trait Types {
    /// The type, or the path of its file if that did not load. `None` when there is no such file.
    fn get(&mut self, name: &str) -> Option<Result<Rc<NodeType>, String>>;

    fn names(&self) -> Vec<&str>;
}

pub struct TypeFile {
    pub path: String,
    /// `None` when it could not be read, which has been reported.
    pub source: Option<Source>,
    /// Whether it is the bundled file, word for word.
    pub is_bundled: bool,
}

/// The folder's node types and the bundled ones that it lacks, by name. Of two with one name, the first counts.
pub fn read_type_files(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> BTreeMap<String, TypeFile> {
    let bundle = Bundle::included();
    let (items, absent) = Shelf::new(folder, &bundle).read(FileKind::NodeType, diagnostics);
    let mut files = BTreeMap::<String, TypeFile>::new();
    for item in items {
        let (name, path, source) = (item.found.name, item.found.path, item.source);
        let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '_' | '-');
        let (message, remedy) = if name.is_empty() || !name.chars().all(is_plain) {
            (format!("'{name}' cannot be the name of a node type"), "Rename it, using only a to z, digits and '_'")
        } else if built_in(&name).is_some() {
            (format!("'{name}' is a built-in node type"), "Rename it")
        } else if let Some(first) = files.get(&name) {
            (format!("{} is the node type '{name}' too", first.path), "Remove or rename one of them")
        } else {
            let same = |own: &Source| bundle.of(FileKind::NodeType).any(|(_, it)| it.text == own.text);
            files.insert(name, TypeFile { path, is_bundled: source.as_ref().is_some_and(same), source });
            continue;
        };
        diagnostics.push(Diagnostic::about(&path, format!("{message}, so this file was skipped")).remedy(remedy));
    }
    let supplied =
        |source: &Source| TypeFile { path: source.path.clone(), source: Some(source.clone()), is_bundled: true };
    files.extend(absent.into_iter().map(|(name, source)| (name.to_owned(), supplied(source))));
    files
}
