//! Writing a tree as a Lua module: the text of each type that it uses, a statement for each node, and the declaration.
//!
//! The module keeps its parts in one table, under text keys, where shortcuts can follow them: `type1` is a node type,
//! `node1` a node, and `v1` that node's variables.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Kind, LeafKind, Node, NodeType, Origins, Tree, Variable};
use crate::content::yaml::{Field, Value};
use crate::content::{MODULE_ID_PREFIX, ModuleFile, Setting, Source};

/// The global in which the module finds a pet's settings. At load, when there is no pet, it is not set.
pub const SETTINGS_GLOBAL: &str = "__settings";

/// `None` when the text would be longer than `limit`.
pub(super) fn write(file: &ModuleFile, tree: &Tree, limit: usize) -> Option<(String, Origins)> {
    let source = Rc::new(file.source.clone());
    let origins = Origins::new(source.clone());
    let mut writer = Writer { tree, source, text: String::new(), origins, types: BTreeMap::new() };
    let settings = table(tree.settings.iter().map(|(name, value)| (name.as_str(), literal(value))));
    writer.line(1, &format!("local __tree, __defaults = {{}}, {settings}"));
    for (_, node, leaf) in tree.leaves() {
        writer.node_type(node.line, leaf);
        (writer.text.len() <= limit).then_some(())?;
    }
    writer.line(1, &format!("local settings = {SETTINGS_GLOBAL} or __defaults"));
    for &at in tree.order.iter().rev() {
        writer.node(at);
        (writer.text.len() <= limit).then_some(())?;
    }
    writer.module(&quoted(&format!("{MODULE_ID_PREFIX}{}", file.name)));
    (writer.text.len() <= limit).then_some((writer.text, writer.origins))
}

struct Writer<'a> {
    tree: &'a Tree,
    source: Rc<Source>,
    text: String,
    origins: Origins,
    /// The number of each type that has been written.
    types: BTreeMap<&'a str, usize>,
}

impl<'a> Writer<'a> {
    /// Adds a line that stands for one of the tree file.
    fn line(&mut self, origin: u32, text: &str) {
        self.text.extend([text, "\n"]);
        self.origins.push(&self.source, origin);
    }

    /// A type's text has been compiled by itself, so it cannot close the function around it.
    fn node_type(&mut self, line: u32, leaf: &'a NodeType) {
        if self.types.contains_key(leaf.name.as_str()) {
            return;
        }
        self.types.insert(&leaf.name, self.types.len());
        self.line(line, &format!("{} = (function(...)", self.type_of(leaf)));
        self.text.push_str(if leaf.source.text.starts_with('#') { "--" } else { "" });
        for (text, number) in leaf.source.text.lines().zip(1..) {
            self.text.extend([text, "\n"]);
            self.origins.push(&leaf.source, number);
        }
        self.line(line, "end)()");
    }

    fn type_of(&self, leaf: &NodeType) -> String {
        format!("__tree.type{}", self.types[leaf.name.as_str()])
    }

    /// Its children have been written.
    fn node(&mut self, at: usize) {
        let node = &self.tree.nodes[at];
        let variable = |name: &str| node.variables.get(name).map(value);
        let children = joined(node.children.iter().map(|child| format!("__tree.node{child}")), ", ");
        let duration =
            || variable("ticks").or_else(|| Some(format!("{{ ms = {} }}", variable("ms")?))).unwrap_or_default();
        let made = match &node.kind {
            Kind::Leaf(leaf) => return self.leaf(at, node, leaf),
            Kind::Composite(kind) => {
                let succeed = variable("succeed").map(|word| format!(", succeed = {word}")).unwrap_or_default();
                format!("ai.{kind} {{ {children}{succeed} }}")
            }
            Kind::Decorator("max_time") => format!("ai.max_time({}, {children})", duration()),
            Kind::Decorator("repeat_times") => {
                format!("ai.repeat_times({}, {children})", variable("times").unwrap_or_default())
            }
            Kind::Decorator(kind) => format!("ai.{kind}({children})"),
            Kind::Wait => format!("ai.wait({})", duration()),
            Kind::Unknown => unreachable!("a tree with such a node connected is not written"),
        };
        let name = node.name.as_ref().map(|name| format!(" __tree.node{at}.__name = {}", quoted(name)));
        self.line(node.line, &format!("__tree.node{at} = {made}{}", name.unwrap_or_default()));
    }

    fn leaf(&mut self, at: usize, node: &Node, leaf: &NodeType) {
        let of_type = self.type_of(leaf);
        let given = |name: &String| node.variables.get(name).map(value);
        let v =
            table(leaf.variables.iter().map(|(name, it)| (name.as_str(), given(name).unwrap_or_else(|| literal(it)))));
        let locals = joined(leaf.functions.iter().map(|name| format!("local {name} = {of_type}.{name}")), " ");
        let calls = leaf.functions.iter().map(|name| format!("{name} = function(c) return {name}(c, v) end"));
        let maker = if leaf.kind == LeafKind::Condition { "condition" } else { "action" };
        let (name, calls) = (quoted(node.name.as_ref().unwrap_or(&leaf.name)), joined(calls, ", "));
        let made = format!("ai.{maker} {{ name = {name}, {calls} }}");
        self.line(node.line, &format!("do local v = {v} {locals} __tree.v{at}, __tree.node{at} = v, {made} end"));
    }

    fn module(&mut self, id: &str) {
        let (tree, root) = (self.tree, self.tree.order[0]);
        self.line(1, "local function holds(result) return result and result ~= ai.failure end");
        self.line(1, &format!("return ai.module {{ id = {id}, revision = 1, settings = __defaults, memories = {{"));
        for (line, name, declaration) in &tree.memories {
            self.line(*line, &format!("{} = {declaration},", key(name)));
        }
        self.line(1, "}, on = {");
        self.handlers();
        let Tree { priority, probe_interval, tick_interval, .. } = tree;
        let controls = joined(tree.controls.iter().map(|control| quoted(control)), ", ");
        self.line(1, &format!("}}, behaviors = {{ ai.behavior {{ id = {id}, priority = {priority},"));
        self.line(1, &format!("controls = {{ {controls} }}, run = __tree.node{root},"));
        if tree.only_when_needed {
            let (test, _) = self.gate(root);
            self.line(tree.nodes[root].line, &format!("can_start = function(c) return {test} end,"));
        }
        self.line(1, &format!("probe_interval = {probe_interval}, tick_interval = {tick_interval} }} }} }}"));
    }

    /// Every node hears an event, and any of them can claim a click.
    fn handlers(&mut self) {
        let mut listeners = BTreeMap::<_, Vec<_>>::new();
        for (at, node, leaf) in self.tree.leaves() {
            leaf.events.iter().for_each(|event| listeners.entry(*event).or_default().push((at, node.line, leaf)));
        }
        for (event, nodes) in listeners {
            self.line(1, &format!("{event} = function(c, e) local claimed = false"));
            for (at, line, leaf) in nodes {
                let call = format!("{}.on.{event}(c, e, __tree.v{at})", self.type_of(leaf));
                self.line(line, &format!("claimed = {call} == true or claimed"));
            }
            self.line(1, "return claimed end,");
        }
    }

    /// An expression that is false when the conditions in front of a node's actions would let none of them run, and
    /// whether the node is nothing but conditions, so that the expression is its result.
    fn gate(&self, at: usize) -> (String, bool) {
        let node = &self.tree.nodes[at];
        let open = || ("true".to_owned(), false);
        match &node.kind {
            Kind::Leaf(leaf) if leaf.kind == LeafKind::Condition => {
                (format!("holds({}.check(c, __tree.v{at}))", self.type_of(leaf)), true)
            }
            Kind::Composite("parallel") | Kind::Decorator("until_success") => open(),
            Kind::Composite(kind) => {
                let (in_turn, mut tests, mut whole) = (kind.ends_with("sequence"), Vec::new(), true);
                for &child in &node.children {
                    let (test, is_result) = self.gate(child);
                    tests.push(test);
                    whole &= is_result;
                    if in_turn && !whole {
                        break;
                    }
                }
                (format!("({})", tests.join(if in_turn { " and " } else { " or " })), whole)
            }
            Kind::Decorator("invert") => match self.gate(node.children[0]) {
                (test, true) => (format!("not {test}"), true),
                _ => open(),
            },
            Kind::Decorator(_) => (self.gate(node.children[0]).0, false),
            _ => open(),
        }
    }
}

fn joined(parts: impl Iterator<Item = String>, between: &str) -> String {
    parts.collect::<Vec<_>>().join(between)
}

/// A bare name where Lua allows one, since that is how the line of a faulty field is found.
fn key(name: &str) -> String {
    const RESERVED: &str = "and break do else elseif end false for function goto if in local nil not or repeat return \
                            then true until while";
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !RESERVED.split(' ').any(|word| word == name);
    if is_name { name.to_owned() } else { format!("[{}]", quoted(name)) }
}

fn table<'a>(entries: impl Iterator<Item = (&'a str, String)>) -> String {
    format!("{{ {} }}", joined(entries.map(|(name, value)| format!("{} = {value}", key(name))), ", "))
}

fn value(variable: &Variable) -> String {
    match variable {
        Variable::Fixed(value) => literal(value),
        Variable::Setting(name) => format!("settings[{}]", quoted(name)),
    }
}

fn literal(value: &Setting) -> String {
    match value {
        Setting::Number(number) => format!("{number:?}"),
        Setting::Boolean(flag) => flag.to_string(),
        Setting::Text(text) => quoted(text),
        Setting::List(items) => format!("{{ {} }}", joined(items.iter().map(|item| quoted(item)), ", ")),
    }
}

/// Any text as a Lua string on one line.
pub(super) fn quoted(text: &str) -> String {
    let escaped = |c: char| match c.is_ascii_control() || "'\\".contains(c) {
        true => format!("\\{:03}", u32::from(c)),
        false => c.to_string(),
    };
    format!("'{}'", text.chars().map(escaped).collect::<String>())
}

/// Any value, with the type that it looks like.
pub(super) fn of_yaml(field: &Field<'_>) -> String {
    match field.value() {
        Value::Null => "false".to_owned(),
        _ if field.is_number() => format!("{:?}", field.number().unwrap_or_default()),
        _ if field.is_boolean() => field.boolean().unwrap_or_default().to_string(),
        Value::Scalar { text, .. } => quoted(text),
        Value::List(_) => format!("{{ {} }}", joined(field.items().iter().map(of_yaml), ", ")),
        Value::Map(_) => table(field.section().entries().map(|(key, field)| (key, of_yaml(&field)))),
    }
}
