//! The values in a tree file: its settings, and the variables of a node.

use std::collections::BTreeMap;

use super::{Kind, Variable};
use crate::content::yaml::{Field, Section, Value};
use crate::content::{Setting, suggestion};

pub(super) type Settings = BTreeMap<String, Setting>;

/// A setting has the type that its default looks like.
pub(super) fn settings(section: &Section<'_>) -> Settings {
    let read = |field: &Field<'_>| match field.value() {
        Value::List(_) => Some(Setting::List(field.texts())),
        _ if field.is_number() => field.number().map(Setting::Number),
        _ if field.is_boolean() => field.boolean().map(Setting::Boolean),
        Value::Scalar { text, .. } => Some(Setting::Text(text.clone())),
        _ => {
            field.expected("a number, true or false, text, or a list of text", "Give it a default");
            None
        }
    };
    section.entries().filter_map(|(name, field)| Some((name.to_owned(), read(&field)?))).collect()
}

/// A value of each variable that a built-in type has.
fn built_in_variables(kind: &Kind) -> Settings {
    let number = |name: &str| (name.to_owned(), Setting::Number(0.0));
    match kind {
        Kind::Wait | Kind::Decorator("max_time") => [number("ticks"), number("ms")].into(),
        Kind::Decorator("repeat_times") => [number("times")].into(),
        Kind::Composite("parallel") => [("succeed".to_owned(), Setting::Text(String::new()))].into(),
        _ => Settings::new(),
    }
}

/// Reads a node's `with`.
pub(super) fn variables(
    with: &Section<'_>,
    kind: &Kind,
    type_name: &str,
    settings: &Settings,
) -> BTreeMap<String, Variable> {
    let built_in = built_in_variables(kind);
    let known = match kind {
        Kind::Leaf(leaf) => &leaf.variables,
        Kind::Unknown => return BTreeMap::new(),
        _ => &built_in,
    };
    let given = |name: &str| with.entries().any(|(key, _)| key == name);
    if built_in.contains_key("ticks") && given("ticks") == given("ms") {
        with.field().warn(format!("'{type_name}' needs one of 'ticks' and 'ms'"), "Write with: { ticks: 20 }");
    } else if built_in.contains_key("times") && !given("times") {
        with.field().warn(format!("'{type_name}' needs 'times'"), "Write with: { times: 3 }");
    }
    let read = |(name, field): (&str, Field<'_>)| {
        let Some(like) = known.get(name) else {
            if !field.document().is_full() {
                let finding = field.at_key(format!("the node type '{type_name}' has no variable '{name}'"));
                field.document().report(finding.remedy(suggestion(name, known.keys().map(String::as_str))));
            }
            return None;
        };
        let value = match field.scalar().and_then(setting_name) {
            Some(setting) => reference(&field, setting, like, settings),
            None if built_in.is_empty() => fixed(&field, like).map(Variable::Fixed),
            None => fixed_built_in(&field, name).map(Variable::Fixed),
        };
        Some((name.to_owned(), value?))
    };
    with.entries().filter_map(read).collect()
}

fn setting_name(text: &str) -> Option<&str> {
    let name = text.strip_prefix('$')?;
    (name.starts_with(|c: char| c.is_alphabetic() || c == '_') && !name.contains(' ')).then_some(name)
}

fn type_of(value: &Setting) -> &'static str {
    match value {
        Setting::Number(_) => "a number",
        Setting::Boolean(_) => "true or false",
        Setting::Text(_) => "text",
        Setting::List(_) => "a list",
    }
}

fn reference(field: &Field<'_>, name: &str, like: &Setting, settings: &Settings) -> Option<Variable> {
    let (message, remedy) = match settings.get(name) {
        Some(value) if type_of(value) == type_of(like) => return Some(Variable::Setting(name.to_owned())),
        _ if field.document().is_full() => return None,
        Some(value) => (
            format!("'{}' must be {}, but the setting '{name}' is {}", field.path(), type_of(like), type_of(value)),
            "Change the setting's default, or read another".to_owned(),
        ),
        None if settings.is_empty() => (format!("the tree has no setting '{name}'"), "Add it under 'settings'".into()),
        None => (format!("the tree has no setting '{name}'"), suggestion(name, settings.keys().map(String::as_str))),
    };
    field.warn(message, remedy);
    None
}

fn fixed(field: &Field<'_>, like: &Setting) -> Option<Setting> {
    let unescaped = |text: &str| text.strip_prefix('$').filter(|rest| rest.starts_with('$')).unwrap_or(text).to_owned();
    match like {
        Setting::Number(_) => field.number().map(Setting::Number),
        Setting::Boolean(_) => field.boolean().map(Setting::Boolean),
        Setting::Text(_) => field.text().map(unescaped).map(Setting::Text),
        Setting::List(_) => Some(Setting::List(field.texts())),
    }
}

fn fixed_built_in(field: &Field<'_>, name: &str) -> Option<Setting> {
    match name {
        "times" => field.integer_in(1u32..).map(|times| Setting::Number(times.into())),
        "succeed" => field.choice(&[("all", "all"), ("any", "any")]).map(|word| Setting::Text(word.to_owned())),
        _ => field.number_in(0.0..).map(Setting::Number),
    }
}
