//! Reading a tree file.

use std::collections::BTreeSet;

use super::shape::{Written, connect};
use super::types::{built_in, built_in_names};
use super::values::{self, Settings};
use super::{Kind, Node, SKIPPED, Tree, Types, Variable, lua};
use crate::content::yaml::{Document, Field, Section};
use crate::content::{Diagnostic, Setting, Source, nearest};

const MAX_NODES: usize = 1000;
const CONTROLS: [&str; 7] = ["move", "look", "jump", "target", "attack", "use_item", "action"];

/// A key that is unknown or repeated gets a warning, as in any file. Every other fault stops the tree.
pub(super) fn read(source: &Source, types: &mut dyn Types, diagnostics: &mut Vec<Diagnostic>) -> Option<Tree> {
    let skipped = |mut finding: Diagnostic| {
        finding.message.insert_str(0, SKIPPED);
        finding
    };
    let document = Document::parse(source).map_err(|finding| diagnostics.push(skipped(finding))).ok()?;
    let repeated = document.diagnostics();
    let mut reader = Reader { types, sections: Vec::new(), broken: Vec::new(), notes: Vec::new() };
    let top = document.root().section();
    let tree = reader.tree(&top);
    let mut faults = document.diagnostics();
    faults.retain(|finding| !repeated.contains(finding));
    let is_sound = faults.is_empty() && !document.is_full();

    reader.sections.iter().chain([&top]).for_each(Section::finish);
    let worded = |finding| if faults.contains(&finding) { skipped(finding) } else { finding };
    diagnostics.extend(document.diagnostics().into_iter().map(worded).chain(reader.notes));
    is_sound.then_some(tree)
}

struct Reader<'a, 't> {
    types: &'t mut dyn Types,
    sections: Vec<Section<'a>>,
    /// The nodes whose type did not load, each with that type's file.
    broken: Vec<(usize, String)>,
    notes: Vec<Diagnostic>,
}

impl<'a> Reader<'a, '_> {
    fn tree(&mut self, top: &Section<'a>) -> Tree {
        top.get("about");
        let settings = values::settings(&top.section_or_empty("settings"));
        let listed = top.section_or_empty("nodes");
        if let Some((_, extra)) = listed.entries().nth(MAX_NODES) {
            extra.warn(format!("the tree has more than the limit of {MAX_NODES} nodes"), "Split it");
        }
        let entries = listed.entries().take(MAX_NODES).enumerate();
        let (written, mut nodes): (Vec<_>, Vec<_>) =
            entries.map(|(at, (id, field))| self.node(at, id, field, &settings)).unzip();
        let root = top.get("root").filter(|root| !root.is_null());
        if root.is_none() {
            let message = "nothing is connected to the root";
            let finding = Diagnostic::warning(top.field().document().source(), Some(1), message);
            top.field().document().report(finding.remedy("Connect a node to it, as in 'root: 1'"));
        }
        let order = connect(root.as_ref(), &written, &mut nodes);
        for (at, path) in self.broken.iter().filter(|(at, _)| order.contains(at)) {
            let message = format!("the type of node {} did not load", written[*at].id);
            written[*at].field.warn(message, format!("See the warning about {path}"));
        }
        let mut tree = Tree {
            priority: top.integer("priority", 0, ..),
            controls: Vec::new(),
            probe_interval: top.integer("probe_interval", 1, 1..),
            tick_interval: top.integer("tick_interval", 1, 1..),
            only_when_needed: top.boolean("only_when_needed", false),
            memories: top.section_or_empty("memories").entries().map(memory).collect(),
            settings,
            nodes,
            order,
        };
        tree.controls = self.controls(top.get("controls"), &tree, &written);
        declare_memories(&mut tree);
        tree
    }

    fn node(&mut self, at: usize, id: &'a str, field: Field<'a>, settings: &Settings) -> (Written<'a>, Node) {
        let section = field.section();
        let type_field = section.require("type");
        let type_name = type_field.as_ref().and_then(Field::text).map(|name| name.trim().to_lowercase());
        let kind =
            type_field.zip(type_name.as_ref()).map_or(Kind::Unknown, |(field, name)| self.kind(at, &field, name));
        let name = section.get("name").filter(|name| !name.is_null()).and_then(|field| {
            let name = field.text().filter(|name| !name.trim().is_empty())?;
            if name.len() > 200 {
                field.warn("a node's name can have at most 200 bytes", "Shorten it");
            }
            Some(name.to_owned())
        });
        section.get("at");
        let with = section.section_or_empty("with");
        let variables = values::variables(&with, &kind, &type_name.unwrap_or_default(), settings);
        let node = Node { line: field.line(), name, kind, variables, children: Vec::new() };
        let written = Written { id, field, children: section.items("children") };
        self.sections.push(section);
        (written, node)
    }

    fn kind(&mut self, at: usize, field: &Field<'_>, name: &str) -> Kind {
        if let Some(kind) = built_in(name) {
            return kind;
        }
        match self.types.get(name) {
            Some(Ok(leaf)) => return Kind::Leaf(leaf),
            Some(Err(path)) => self.broken.push((at, path)),
            None if field.document().is_full() => {}
            None => {
                let remedy = match nearest(name, self.types.names().into_iter().chain(built_in_names())) {
                    Some(near) => format!("Did you mean '{near}'?"),
                    None => format!("Add pet_nodes/{name}.lua, or choose another type"),
                };
                field.warn(format!("there is no node type '{name}'"), remedy);
            }
        }
        Kind::Unknown
    }

    /// Without a list of its own, a tree holds what its nodes use.
    fn controls(&mut self, list: Option<Field<'_>>, tree: &Tree, written: &[Written<'_>]) -> Vec<String> {
        let used = tree.leaves().flat_map(|(at, _, leaf)| leaf.controls.iter().map(move |control| (at, control)));
        let Some(list) = list else {
            return used.map(|(_, control)| control.clone()).collect::<BTreeSet<_>>().into_iter().collect();
        };
        let choices = CONTROLS.map(|name| (name, name));
        let held: BTreeSet<_> = list.items().iter().filter_map(|item| item.choice(&choices)).collect();
        let mut missing = BTreeSet::new();
        for (at, control) in used.filter(|(_, control)| !held.contains(control.as_str()) && missing.insert(*control)) {
            let message = format!("node {} uses the control '{control}', which the tree does not hold", written[at].id);
            self.notes.push(written[at].field.at_key(message).remedy("Add it to 'controls'").mistake());
        }
        held.into_iter().map(str::to_owned).collect()
    }
}

/// The module's reader checks it.
fn memory((name, field): (&str, Field<'_>)) -> (u32, String, String) {
    (field.line(), name.to_owned(), lua::of_yaml(&field))
}

/// Adds the memories that nodes name and that the file does not list.
fn declare_memories(tree: &mut Tree) {
    let mut memories = std::mem::take(&mut tree.memories);
    let plain = |name: &str| name.strip_prefix("fmm:").unwrap_or(name).to_owned();
    let mut known: BTreeSet<_> = memories.iter().map(|(_, name, _)| plain(name)).collect();
    for (_, node, leaf) in tree.leaves() {
        for (variable, kind) in &leaf.declares {
            let value = match node.variables.get(variable) {
                Some(Variable::Fixed(value)) => Some(value),
                Some(Variable::Setting(name)) => tree.settings.get(name),
                None => leaf.variables.get(variable),
            };
            if let Some(Setting::Text(name)) = value
                && known.insert(plain(name))
            {
                memories.push((node.line, name.clone(), lua::quoted(kind)));
            }
        }
    }
    tree.memories = memories;
}
