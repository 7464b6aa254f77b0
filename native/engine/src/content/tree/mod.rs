//! Tree files. One is read into a [`Tree`], and then written out as the Lua module that it stands for, so that every
//! rule for modules holds for it. [`Origins`] leads from that module's lines back to the files that people wrote.

mod lua;
mod origins;
mod read;
mod shape;
mod types;
mod values;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use lua::SETTINGS_GLOBAL;
pub use origins::Origins;
pub use types::{LeafKind, NodeType, TypeFile, Types, read_type_files};

use super::discover::strip_ending;
use super::{Diagnostic, MAX_FILE_BYTES, ModuleFile, Setting, Source};

pub const TREE_ENDING: &str = ".tree.yml";
const SKIPPED: &str = "pet behavior skipped: ";

pub fn is_tree_file(path: &str) -> bool {
    strip_ending(path, TREE_ENDING).is_some()
}

/// The Lua module of a tree file. When it gives `None` it has said why.
pub fn translate(
    file: &ModuleFile,
    types: &mut dyn Types,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<(ModuleFile, Origins)> {
    let tree = read::read(&file.source, types, diagnostics)?;
    let Some((text, origins)) = lua::write(file, &tree, MAX_FILE_BYTES as usize) else {
        let message = format!("{SKIPPED}with its node types it is larger than the limit of 1 MB");
        diagnostics.push(Diagnostic::warning(&file.source, Some(1), message).remedy("Split the tree, or shorten them"));
        return None;
    };
    Some((ModuleFile { name: file.name.clone(), source: Source::new(origins.path(), text) }, origins))
}

/// A tree file in which nothing is wrong.
struct Tree {
    priority: i32,
    controls: Vec<String>,
    probe_interval: u32,
    tick_interval: u32,
    only_when_needed: bool,
    settings: BTreeMap<String, Setting>,
    /// Each one's line, name, and declaration in Lua.
    memories: Vec<(u32, String, String)>,
    nodes: Vec<Node>,
    /// The connected nodes in the order of execution, as positions in `nodes`. The first is the root's child.
    order: Vec<usize>,
}

struct Node {
    line: u32,
    name: Option<String>,
    kind: Kind,
    /// What `with` gives.
    variables: BTreeMap<String, Variable>,
    children: Vec<usize>,
}

enum Kind {
    /// A function of `ai` that takes a list of nodes.
    Composite(&'static str),
    /// One that takes a single node.
    Decorator(&'static str),
    Wait,
    Leaf(Rc<NodeType>),
    /// Its type does not exist, or did not load.
    Unknown,
}

enum Variable {
    Fixed(Setting),
    /// The name of one of the tree's settings.
    Setting(String),
}

impl Tree {
    /// The connected nodes that have a node type, in the order of execution, each with its position.
    fn leaves(&self) -> impl Iterator<Item = (usize, &Node, &Rc<NodeType>)> {
        self.order.iter().filter_map(|&at| match &self.nodes[at].kind {
            Kind::Leaf(leaf) => Some((at, &self.nodes[at], leaf)),
            _ => None,
        })
    }
}
