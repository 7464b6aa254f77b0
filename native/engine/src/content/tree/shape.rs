//! Checking that a file's nodes make a tree.

use rustc_hash::FxHashMap;

use super::{Kind, Node};
use crate::content::yaml::Field;

const MAX_DEPTH: usize = 32;

/// A node's place in the file.
pub(super) struct Written<'a> {
    pub id: &'a str,
    pub field: Field<'a>,
    pub children: Vec<Field<'a>>,
}

/// Gives the nodes their children, and gives the connected ones in the order of execution.
pub(super) fn connect(root: Option<&Field<'_>>, written: &[Written<'_>], nodes: &mut [Node]) -> Vec<usize> {
    let positions: FxHashMap<_, _> = written.iter().enumerate().map(|(at, node)| (node.id, at)).collect();
    let find = |field: &Field<'_>| {
        let id = field.text()?;
        let found = positions.get(id).copied();
        if found.is_none() {
            field.warn(format!("there is no node {id}"), "Use the id of a node under 'nodes'");
        }
        found
    };
    let root = root.and_then(find);
    let mut parents: Vec<Option<usize>> = vec![None; nodes.len()];
    for (parent, Written { id, field, children }) in written.iter().enumerate() {
        match (&nodes[parent].kind, children.len()) {
            (Kind::Wait | Kind::Leaf(_), 1..) => children[0].warn(
                format!("node {id} is a condition or an action, which cannot have children"),
                "Put it and them under a sequence",
            ),
            (Kind::Decorator(name), 2..) => {
                field.warn(format!("node {id} ({name}) can have only one child"), "Put them under a sequence");
            }
            _ => {}
        }
        for (child, field) in children.iter().filter_map(|field| Some((find(field)?, field))) {
            let child_id = written[child].id;
            if std::iter::successors(Some(parent), |&node| parents[node]).any(|above| above == child) {
                let message = format!("node {child_id} would be inside itself, which makes a cycle");
                field.warn(message, "Remove this connection; to run something again, use a repeat");
            } else if parents[child].is_some() || root == Some(child) {
                let first = parents[child].map_or("the root".to_owned(), |first| format!("node {}", written[first].id));
                let message = format!("node {child_id} has a second parent: it is a child of {first} already");
                field.warn(message, "Give this parent a copy of it");
            } else {
                parents[child] = Some(parent);
                nodes[parent].children.push(child);
            }
        }
    }

    let (mut order, mut waiting) = (Vec::new(), Vec::from_iter(root.map(|root| (root, 1))));
    while let Some((at, depth)) = waiting.pop() {
        let Written { id, field, children } = &written[at];
        if depth > MAX_DEPTH {
            field.warn(format!("node {id} is deeper than the limit of {MAX_DEPTH}"), "Make the tree flatter");
            continue;
        }
        if let (Kind::Composite(name) | Kind::Decorator(name), true) = (&nodes[at].kind, children.is_empty()) {
            let remedy = "Connect a condition or an action below it, or disconnect it";
            field.warn(format!("node {id} ({name}) has no children"), remedy);
        }
        order.push(at);
        waiting.extend(nodes[at].children.iter().rev().map(|&child| (child, depth + 1)));
    }
    order
}
