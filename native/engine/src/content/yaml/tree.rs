//! The tree that a YAML file becomes.

use serde_saphyr::granit_parser as granit;

use crate::content::{Diagnostic, Source};

/// How deeply lists and maps may nest.
pub const MAX_DEPTH: usize = 32;

/// How many values a file may hold once its aliases are expanded. Every 64 bytes of text count as one more.
pub const MAX_VALUES: usize = 100_000;

/// Where something stands in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 0.
    pub column: usize,
    pub width: usize,
}

/// A value and its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub span: Span,
    pub value: Value,
}

/// A scalar stays text until a reader says which type it wants.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Scalar { text: String, quoted: bool },
    List(Vec<Node>),
    Map(Vec<Entry>),
}

/// One key of a map.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    /// Where the key is.
    pub span: Span,
    pub node: Node,
}

impl Span {
    pub(super) fn of(span: granit::Span) -> Self {
        let one_line = span.start.line() == span.end.line();
        let width = if one_line { span.end.col().saturating_sub(span.start.col()) } else { usize::MAX };
        Self { line: span.start.line() as u32, column: span.start.col(), width }
    }

    /// A warning that marks this place.
    pub fn warning(self, source: &Source, message: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(source, Some(self.line), message).marking(self.column, self.width)
    }
}

impl Node {
    /// Its share of [`MAX_VALUES`], and how deeply it nests.
    pub(super) fn measure(&self) -> (usize, usize) {
        let add = |(size, depth): (usize, usize), (more, deep): (usize, usize)| (size + more, depth.max(deep + 1));
        match &self.value {
            Value::Null => (1, 0),
            Value::Scalar { text, .. } => (1 + text.len() / 64, 0),
            Value::List(items) => items.iter().map(Self::measure).fold((1, 1), add),
            Value::Map(entries) => {
                entries.iter().fold((1, 1), |sum, entry| add(add(sum, (entry.key.len() / 64, 0)), entry.node.measure()))
            }
        }
    }
}

impl Entry {
    /// The key in quotes after a space, or nothing where a slip of punctuation may have made a key of a password.
    pub(super) fn quoted_key(&self, source: &Source) -> String {
        let ordinary = self.node.value != Value::Null && self.key.chars().all(|c| c.is_alphanumeric() || c == '_');
        if ordinary || !source.is_confidential() {
            format!(" '{}'", crate::content::diagnostic::one_line(&self.key, 60))
        } else {
            String::new()
        }
    }
}
