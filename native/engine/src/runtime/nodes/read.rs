//! Turning the tables that `ai.*` made into nodes.

use std::cell::Cell;
use std::rc::Rc;

use super::composite::Composite;
use super::decorator::{Decorator, Rule};
use super::leaf::{Action, Condition, Delay};
use super::machine::{Machine, State, Switchboard};
use super::node::{Label, Leaf, Logic, MAX_DEPTH};
use super::parallel::Parallel;
use super::script::Script;
use super::utility::{Scorer, Utility};
use super::{Node, Status};
use crate::lua::{Ref, Scope, Value};
use crate::runtime::fields::{BadDeclaration, Fields, Note, Reading};
use crate::runtime::state::Duration;

/// The most nodes in one module or one `s:run`, states and options included.
const MAX_NODES: u32 = 1000;
const MAX_PATH: usize = 1000;
/// The counted cost of reading one node, in nominal nanoseconds.
const NODE_COST: u64 = 2_000;
const A_NODE: &str = "a node, such as ai.action(function(c) ... end)";
const KINDS: [&str; 16] = [
    "condition",
    "action",
    "wait",
    "sequence",
    "priority",
    "mem_sequence",
    "mem_priority",
    "parallel",
    "repeat_times",
    "until_failure",
    "until_success",
    "max_time",
    "invert",
    "machine",
    "script",
    "utility",
];

/// Reads a node whose path starts with `parent`.
pub fn read<'s>(
    scope: Scope<'s>,
    value: Value<'s>,
    parent: &str,
    reading: &mut Reading,
) -> Result<Node, BadDeclaration> {
    let missing = || Note::new(None, format!("{} is no node", value.describe()), format!("Pass {A_NODE}"));
    Reader { reading, depth: 0 }.node(scope, value, Place::only(parent))?.ok_or_else(missing)
}

/// Reads the node in a field of a declaration.
pub fn read_field(fields: Fields<'_>, field: &str, reading: &mut Reading) -> Result<Node, BadDeclaration> {
    Reader { reading, depth: 0 }.field(fields, field, "")
}

/// Where a node hangs.
#[derive(Clone, Copy)]
struct Place<'a> {
    parent: &'a str,
    /// Its number among its siblings, and those before it.
    among: Option<(usize, &'a [Node])>,
}

impl<'a> Place<'a> {
    fn only(parent: &'a str) -> Self {
        Self { parent, among: None }
    }

    /// A node is known by its name, or else its kind, with its number where that alone could be ambiguous.
    fn label(self, kind: &'static str, name: Option<&str>, line: Option<u32>) -> Label {
        let word = name.unwrap_or(kind);
        let numbered =
            self.among.filter(|(_, before)| name.is_none() || before.iter().any(|node| *node.label().name == *word));
        let number = numbered.map(|(number, _)| format!("#{number}")).unwrap_or_default();
        let slash = if self.parent.is_empty() { "" } else { "/" };
        Label { path: format!("{}{slash}{word}{number}", self.parent).into(), kind, name: word.into(), line }
    }
}

struct Reader<'n> {
    reading: &'n mut Reading,
    depth: u32,
}

impl Reader<'_> {
    fn field(&mut self, fields: Fields<'_>, field: &str, parent: &str) -> Result<Node, BadDeclaration> {
        self.node(fields.scope, fields.get(field), Place::only(parent))?.ok_or_else(|| fields.wrong(field, A_NODE))
    }

    /// Counts a node toward the limits while `read` reads it.
    fn nested(
        &mut self,
        fields: Fields<'_>,
        label: Label,
        read: impl FnOnce(&mut Self, &str) -> Result<Box<dyn Logic>, BadDeclaration>,
    ) -> Result<Node, BadDeclaration> {
        (self.reading.nodes, self.depth) = (self.reading.nodes + 1, self.depth + 1);
        if self.reading.nodes > MAX_NODES || self.depth > MAX_DEPTH {
            let message = format!("there are more than {MAX_NODES} nodes, or they nest more than {MAX_DEPTH} deep");
            return Err(fields.flaw("", message, "Split the module, and check that no node contains itself"));
        }
        if label.path.len() > MAX_PATH {
            return Err(fields.flaw("", format_args!("its path is over {MAX_PATH} bytes long"), "Use shorter names"));
        }
        fields.scope.charge(NODE_COST + label.path.len() as u64);
        let logic = read(self, &label.path)?;
        self.depth -= 1;
        // A node has about two functions, and its parent may have a copy of its name.
        let bytes = Node::BYTES + size_of_val(&*logic) + 2 * Ref::BYTES + label.path.len() + 2 * label.name.len();
        let memory = fields.scope.charge_memory(bytes);
        let memory = memory.map_err(|failure| Note::new(fields.line, failure.message, "Make the tree smaller"))?;
        Ok(Node::new(label, logic, memory))
    }

    /// `None` when the value is no node at all.
    fn node<'s>(
        &mut self,
        scope: Scope<'s>,
        value: Value<'s>,
        place: Place<'_>,
    ) -> Result<Option<Node>, BadDeclaration> {
        let Some(call) = Fields::declared(scope, value) else { return Ok(None) };
        let Some(kind) = KINDS.into_iter().find(|&kind| call.title.strip_prefix("ai.") == Some(kind)) else {
            return Ok(None);
        };
        // The table form is a first argument that is neither a node nor a duration.
        let first = call.table.get(1u32);
        let form =
            first.table().filter(|_| Fields::declared(scope, first).is_none() && !["wait", "max_time"].contains(&kind));
        let form = form.map(|table| call.part(table, call.title));
        let name = form.map(|form| form.text("name")).transpose()?.flatten();
        // A tree file can name any node.
        let label = place.label(kind, name.or(call.table.get("__name").word()), call.line);
        self.nested(call, label, |reader, path| reader.logic(kind, call, form, path)).map(Some)
    }

    fn logic<'s>(
        &mut self,
        kind: &str,
        call: Fields<'s>,
        form: Option<Fields<'s>>,
        path: &str,
    ) -> Result<Box<dyn Logic>, BadDeclaration> {
        let wrong = |position: u32, wanted: &str| {
            call.flaw(
                "",
                format_args!("argument {position} is {}", call.table.get(position).describe()),
                format!("Make it {wanted}"),
            )
        };
        let first = call.table.get(1u32);
        let function = || {
            matches!(first, Value::Function(_)).then(|| call.scope.keep(first)).ok_or_else(|| wrong(1, "a function"))
        };
        let duration = || Duration::read(call.scope, first).ok_or_else(|| wrong(1, Duration::FORMS));
        let table = || form.ok_or_else(|| wrong(1, &format!("a table, as in ai.{kind} {{ ... }}")));
        let mut decorator = |rule, position: u32| {
            let child = self.node(call.scope, call.table.get(position), Place::only(path))?;
            Ok::<Box<dyn Logic>, BadDeclaration>(Box::new(Decorator {
                rule,
                child: child.ok_or_else(|| wrong(position, A_NODE))?,
            }))
        };
        Ok(match (kind, form) {
            ("repeat_times", _) => {
                let times = first.number().filter(|times| times.fract() == 0.0 && *times >= 1.0);
                decorator(
                    Rule::Repeat {
                        times: times.ok_or_else(|| wrong(1, "a whole number of at least 1"))? as u32,
                        done: 0,
                    },
                    2,
                )?
            }
            ("until_failure", _) => decorator(Rule::Until(Status::Failure), 1)?,
            ("until_success", _) => decorator(Rule::Until(Status::Success), 1)?,
            ("max_time", _) => decorator(Rule::MaxTime { duration: duration()?, ends: 0 }, 2)?,
            ("invert", _) => decorator(Rule::Invert, 1)?,
            ("wait", _) => Box::new(Delay { duration: duration()?, ends: 0 }),
            ("script", _) => Box::new(Script::new(function()?)),
            ("condition", None) => Box::new(Condition { check: function()?.into() }),
            ("condition", Some(form)) => {
                form.check_names(&["name", "check"], self.reading)?;
                Box::new(Condition { check: form.required_function("check")?.into() })
            }
            ("action", None) => Box::new(Action::new(None, Some(function()?.into()), None)),
            ("action", Some(form)) => Box::new(self.action(form)?),
            ("parallel", _) => Box::new(self.parallel(table()?, path)?),
            ("machine", _) => Box::new(self.machine(table()?, path)?),
            ("utility", _) => Box::new(self.utility(table()?, path)?),
            _ => Box::new(self.composite(kind, table()?, path)?),
        })
    }

    fn action(&mut self, form: Fields<'_>) -> Result<Action, BadDeclaration> {
        form.check_names(&["name", "enter", "tick", "exit"], self.reading)?;
        match (leaf(form, "enter")?, leaf(form, "tick")?, leaf(form, "exit")?) {
            (None, None, None) => Err(form.wrong("tick", "a function")),
            (enter, tick, exit) => Ok(Action::new(enter, tick, exit)),
        }
    }

    fn composite(&mut self, kind: &str, form: Fields<'_>, path: &str) -> Result<Composite, BadDeclaration> {
        form.check_names(&["name"], self.reading)?;
        let (passes, remembers) = (Status::of(kind.ends_with("sequence")), kind.starts_with("mem_"));
        Ok(Composite { children: self.children(form, path)?, passes, remembers, current: 0 })
    }

    fn parallel(&mut self, form: Fields<'_>, path: &str) -> Result<Parallel, BadDeclaration> {
        form.check_names(&["name", "succeed"], self.reading)?;
        let word =
            |value: Value<'_>| value.word().filter(|word| ["all", "any"].contains(word)).map(|word| word == "all");
        let needs_all = form.optional("succeed", "'all' or 'any'", word)?.unwrap_or(true);
        Ok(Parallel::new(self.children(form, path)?, needs_all))
    }

    fn children(&mut self, form: Fields<'_>, path: &str) -> Result<Vec<Node>, BadDeclaration> {
        let mut children = Vec::new();
        for (item, number) in form.items()?.into_iter().zip(1..) {
            let child = self.node(form.scope, item, Place { parent: path, among: Some((number, &children)) })?;
            let wrong =
                || form.flaw("", format_args!("entry {number} is {}", item.describe()), format!("Make it {A_NODE}"));
            children.push(child.ok_or_else(wrong)?);
        }
        if children.is_empty() {
            return Err(form.flaw("", "has no children", format!("Add {A_NODE}")));
        }
        Ok(children)
    }

    fn machine(&mut self, form: Fields<'_>, path: &str) -> Result<Machine, BadDeclaration> {
        form.check_names(&["name", "initial", "states"], self.reading)?;
        let (initial, mut declared) = (form.required_text("initial")?, form.map("states")?);
        if declared.is_empty() {
            return Err(form.wrong("states", "a table of states, as in { idle = { ... } }"));
        }
        declared.sort_by_key(|(name, _)| *name != initial);
        let board = Rc::new(Switchboard {
            names: declared.iter().map(|(name, _)| (*name).to_owned()).collect(),
            next: Cell::new(None),
        });
        find_state(form, &board, "initial", initial)?;
        let mut states = Vec::new();
        for (name, value) in declared {
            let wrong = || {
                form.flaw(
                    name,
                    format_args!("the state '{name}' is {}", value.describe()),
                    "Make it a plain table; a node goes in its 'run'",
                )
            };
            let table = value.table().filter(|_| Fields::declared(form.scope, value).is_none()).ok_or_else(wrong)?;
            let (state, label) = (form.part(table, name), Place::only(path).label("state", Some(name), form.line));
            states.push(self.nested(form, label, |reader, path| Ok(Box::new(reader.state(state, &board, path)?)))?);
        }
        Ok(Machine { states, board, current: 0 })
    }

    fn state(&mut self, state: Fields<'_>, board: &Rc<Switchboard>, path: &str) -> Result<State, BadDeclaration> {
        state.check_names(&["enter", "tick", "exit", "run", "next"], self.reading)?;
        let target = |fields: Fields<'_>, field| {
            fields.text(field)?.map(|name| find_state(fields, board, field, name)).transpose()
        };
        let next = match state.get("next").table().map(|table| state.part(table, state.title)) {
            Some(next) => {
                next.check_names(&["success", "failure"], self.reading)?;
                [target(next, "success")?, target(next, "failure")?]
            }
            None => [target(state, "next")?; 2],
        };
        let run = (!state.get("run").is_nil()).then(|| self.field(state, "run", path)).transpose()?;
        let (enter, tick, exit) = (leaf(state, "enter")?, leaf(state, "tick")?, leaf(state, "exit")?);
        Ok(State { enter, tick, exit, run, next, board: board.clone(), entered: 0 })
    }

    fn utility(&mut self, form: Fields<'_>, path: &str) -> Result<Utility, BadDeclaration> {
        form.check_names(&["name", "interval", "jitter", "stickiness", "options"], self.reading)?;
        let (mut nodes, mut scorers) = (Vec::new(), Vec::new());
        for (item, number) in form.list("options")?.into_iter().zip(1..) {
            let wrong = || {
                form.flaw(
                    "options",
                    format_args!("option {number} is {}", item.describe()),
                    "Make it { name, score, run }",
                )
            };
            let option = form.part(item.table().ok_or_else(wrong)?, "an option of ai.utility");
            option.check_names(&["name", "targets", "score", "allies", "run"], self.reading)?;
            let name = option.text("name")?.map_or_else(|| format!("option {number}"), str::to_owned);
            let label = Place { parent: path, among: Some((number, &nodes)) }.label("option", Some(&name), form.line);
            nodes.push(self.nested(option, label, |reader, path| {
                let children = vec![reader.field(option, "run", path)?];
                Ok(Box::new(Composite { children, passes: Status::Success, remembers: true, current: 0 }))
            })?);
            let allies = factor(option, "allies", 1000.0)?.unwrap_or(1.0);
            scorers.push(Scorer {
                targets: option.function("targets")?,
                score: option.required_function("score")?.into(),
                allies,
            });
        }
        if nodes.is_empty() {
            return Err(form.wrong("options", "a list of at least one option"));
        }
        let (jitter, stickiness) =
            (factor(form, "jitter", 1.0)?.unwrap_or(0.0), factor(form, "stickiness", 1000.0)?.unwrap_or(1.0));
        Ok(Utility::new(nodes, scorers, form.count("interval")?.unwrap_or(20), jitter, stickiness))
    }
}

fn leaf(fields: Fields<'_>, field: &str) -> Result<Option<Leaf>, BadDeclaration> {
    Ok(fields.function(field)?.map(Leaf::from))
}

fn find_state(fields: Fields<'_>, board: &Switchboard, field: &str, name: &str) -> Result<usize, BadDeclaration> {
    board.find(name).map_err(|remedy| fields.flaw(field, format_args!("there is no state '{name}'"), remedy))
}

fn factor(fields: Fields<'_>, field: &str, most: f64) -> Result<Option<f64>, BadDeclaration> {
    fields.optional(field, &format!("a number from 0 to {most}"), |value| {
        value.number().filter(|factor| (0.0..=most).contains(factor))
    })
}
