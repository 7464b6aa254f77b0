//! Reads one value as a type. Each reader warns when it gives `None`.

use std::fmt::Display;
use std::ops::{Bound, RangeBounds};

use super::{Document, Entry, Node, Section, Span, Value};
use crate::content::diagnostic::one_line;
use crate::content::{Diagnostic, suggestion};

/// A value in a [`Document`], with the name that messages give it.
#[derive(Clone)]
pub struct Field<'a> {
    document: &'a Document<'a>,
    node: &'a Node,
    /// Such as `follow.speed`; empty for the whole file.
    path: String,
    /// The entry that it is the value of.
    entry: Option<&'a Entry>,
}

impl<'a> Field<'a> {
    pub(super) fn root(document: &'a Document<'a>, node: &'a Node) -> Self {
        Self { document, node, path: String::new(), entry: None }
    }

    pub(super) fn child(&self, entry: &'a Entry) -> Self {
        let key = one_line(&entry.key, 60);
        let path = if self.path.is_empty() { key } else { format!("{}.{key}", self.path) };
        Self { document: self.document, node: &entry.node, path, entry: Some(entry) }
    }

    pub fn document(&self) -> &'a Document<'a> {
        self.document
    }

    pub fn value(&self) -> &'a Value {
        &self.node.value
    }

    /// The keys that lead here, joined with dots.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The line of its key, or of the value itself in a list.
    pub fn line(&self) -> u32 {
        self.key_span().line
    }

    pub fn is_null(&self) -> bool {
        self.node.value == Value::Null
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value(), Value::Map(_))
    }

    /// Whether it is a number that is not in quotes.
    pub fn is_number(&self) -> bool {
        matches!(self.value(), Value::Scalar { text, quoted: false } if parse_number(text).is_some())
    }

    /// Whether it is a word for true or false that is not in quotes.
    pub fn is_boolean(&self) -> bool {
        matches!(self.value(), Value::Scalar { text, quoted: false } if parse_boolean(text).is_some())
    }

    /// The text of a scalar. Does not warn.
    pub fn scalar(&self) -> Option<&'a str> {
        match self.value() {
            Value::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    fn key_span(&self) -> Span {
        self.entry.map_or(self.node.span, |entry| entry.span)
    }

    /// A warning that marks the key, not yet reported.
    pub fn at_key(&self, message: impl Into<String>) -> Diagnostic {
        self.document.warning(self.key_span(), message)
    }

    /// Reports a warning that marks the value, or its key when it is a list or map or is blank.
    pub fn warn(&self, message: impl Into<String>, remedy: impl Into<String>) {
        if !self.document.is_full() {
            let span = if self.scalar().is_some() { self.node.span } else { self.key_span() };
            self.document.report(self.document.warning(span, message).remedy(remedy));
        }
    }

    /// Reports that the value is not `wanted`, such as "a number".
    pub fn expected(&self, wanted: &str, remedy: impl Into<String>) {
        let found = match self.value() {
            Value::Null => ", not blank".to_owned(),
            Value::Scalar { .. } if self.document.source().is_confidential() => String::new(),
            Value::Scalar { text, .. } => format!(", not '{}'", one_line(text, 60)),
            Value::List(_) => ", not a list".to_owned(),
            Value::Map(_) => ", not a map".to_owned(),
        };
        let name = if self.path.is_empty() { "the file".to_owned() } else { format!("'{}'", self.path) };
        self.warn(format!("{name} must be {wanted}{found}"), remedy);
    }

    /// Any scalar, so numbers too.
    pub fn text(&self) -> Option<&'a str> {
        let text = self.scalar();
        if text.is_none() {
            self.expected("text", "Write it after the colon, in quotes if it starts with a symbol");
        }
        text
    }

    /// `true`, `yes` or `on`, or their opposites, in any case.
    pub fn boolean(&self) -> Option<bool> {
        let boolean = self.scalar().and_then(parse_boolean);
        if boolean.is_none() {
            self.expected("true or false", "Write true or false");
        }
        boolean
    }

    /// A finite number, quoted or not.
    pub fn number(&self) -> Option<f64> {
        let text = self.scalar().unwrap_or_default().trim();
        let number = parse_number(text);
        if number.is_none() {
            let pointed = text.replace(',', ".");
            let remedy = if parse_number(&pointed).is_none() {
                "Write digits only, with no unit, as in 2 or 0.5".to_owned()
            } else if self.document.source().is_confidential() {
                "Use a decimal point, not a comma".to_owned()
            } else {
                format!("Use a decimal point, not a comma ({pointed}), and no thousands separator")
            };
            self.expected("a number", remedy);
        }
        number
    }

    /// A number within `range`.
    pub fn number_in(&self, range: impl RangeBounds<f64>) -> Option<f64> {
        self.within(self.number()?, &range)
    }

    /// A whole number within `range`.
    pub fn integer_in<T>(&self, range: impl RangeBounds<T>) -> Option<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let number = self.number()?;
        if number.fract() != 0.0 {
            self.expected("a whole number", "Leave out the fraction");
            return None;
        }
        let exact = self.scalar()?.trim().parse().unwrap_or(number as i128);
        let Ok(integer) = T::try_from(exact) else {
            self.out_of(&range);
            return None;
        };
        self.within(integer, &range)
    }

    fn within<T: PartialOrd + Display>(&self, value: T, range: &impl RangeBounds<T>) -> Option<T> {
        if !range.contains(&value) {
            self.out_of(range);
            return None;
        }
        Some(value)
    }

    fn out_of<T: Display>(&self, range: &impl RangeBounds<T>) {
        let limit = |bound, inclusive, exclusive| match bound {
            Bound::Included(limit) => Some(format!("{inclusive} {limit}")),
            Bound::Excluded(limit) => Some(format!("{exclusive} {limit}")),
            Bound::Unbounded => None,
        };
        let limits = [limit(range.start_bound(), "at least", "above"), limit(range.end_bound(), "at most", "below")];
        let limits = limits.into_iter().flatten().collect::<Vec<_>>().join(" and ");
        let wanted = if limits.is_empty() { "a smaller number" } else { &limits };
        self.expected(wanted, "Choose a value in that range");
    }

    /// One of `options`, by its name in any case.
    pub fn choice<T: Copy>(&self, options: &[(&str, T)]) -> Option<T> {
        let word = self.scalar().unwrap_or_default().trim().replace([' ', '-'], "_");
        let found = options.iter().find(|(name, _)| name.replace('-', "_").eq_ignore_ascii_case(&word));
        if found.is_none() {
            self.expected("one of its known values", suggestion(&word, options.iter().map(|&(name, _)| name)));
        }
        found.map(|&(_, value)| value)
    }

    /// The items of a list. A lone scalar is a list of one, and a blank is empty.
    pub fn list(&self) -> Option<Vec<Self>> {
        match self.value() {
            Value::Null => Some(Vec::new()),
            Value::Scalar { .. } => Some(vec![self.clone()]),
            Value::List(items) => Some(items.iter().map(|node| Self { node, entry: None, ..self.clone() }).collect()),
            Value::Map(_) => {
                self.expected("a list", "Start each item with '- ', or write [a, b]");
                None
            }
        }
    }

    /// The same, with nothing for what is not a list.
    pub fn items(&self) -> Vec<Self> {
        self.list().unwrap_or_default()
    }

    /// The items of a list that are text.
    pub fn texts(&self) -> Vec<String> {
        self.items().iter().filter_map(|item| item.text().map(str::to_owned)).collect()
    }

    /// A map. A blank is an empty one; so is anything else, after a warning.
    pub fn section(&self) -> Section<'a> {
        let entries = match self.value() {
            Value::Map(entries) => entries.as_slice(),
            Value::Null => &[],
            _ => {
                self.expected("a map of keys", "Write each as 'key: value', with a space after the colon");
                &[]
            }
        };
        Section::new(self.clone(), entries)
    }
}

/// Takes the forms that Bukkit's YAML does: `1_000` and `0x1F` as well as decimals.
fn parse_number(text: &str) -> Option<f64> {
    let number = match text.strip_prefix("0x") {
        Some(hex) => f64::from(u32::from_str_radix(hex, 16).ok()?),
        None if text.starts_with('_') => return None,
        None => text.replace('_', "").parse().ok()?,
    };
    number.is_finite().then_some(number)
}

fn parse_boolean(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
