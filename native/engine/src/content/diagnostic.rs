//! What is wrong with a file, where, and what to do about it.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::Source;
use crate::words::with_stop;

const MAX_MESSAGE_CHARS: usize = 600;
const MAX_EXCERPT_CHARS: usize = 300;

/// Whether the reader has to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    /// Worth knowing, but everything loads.
    Note,
}

/// One finding about a file. It displays as one console line: `file:line: message. Remedy.`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub file: String,
    /// Counted from 1.
    pub line: Option<u32>,
    pub message: String,
    pub remedy: Option<String>,
    pub severity: Severity,
    mistake: bool,
    excerpt: Option<Box<Excerpt>>,
}

/// A source line, and the characters of it to mark.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    text: String,
    column: usize,
    width: usize,
}

impl Diagnostic {
    /// A warning about a line of a file. The line is kept for [`Diagnostic::render`], unless the file is confidential.
    pub fn warning(source: &Source, line: Option<u32>, message: impl Into<String>) -> Self {
        let text = line.and_then(|line| source.text.lines().nth((line as usize).checked_sub(1)?));
        Self::quoting(source, line, text, message)
    }

    /// The same, for a caller that has the text of the line.
    pub(super) fn quoting(source: &Source, line: Option<u32>, text: Option<&str>, message: impl Into<String>) -> Self {
        let excerpt = text.filter(|_| !source.is_confidential()).map(|text| {
            let text = one_line(text, MAX_EXCERPT_CHARS);
            let column = text.chars().take_while(|&c| c == ' ').count();
            Box::new(Excerpt { width: text.trim().chars().count(), column, text })
        });
        Self { line, excerpt, ..Self::about(&source.path, message) }
    }

    /// A warning about a file or folder as a whole.
    pub fn about(path: &str, message: impl Into<String>) -> Self {
        Self {
            file: one_line(path, MAX_MESSAGE_CHARS),
            line: None,
            message: one_line(&message.into(), MAX_MESSAGE_CHARS),
            remedy: None,
            severity: Severity::Warning,
            mistake: false,
            excerpt: None,
        }
    }

    /// Makes it about another place. The marker stays if the line there reads the same.
    pub(super) fn move_to(&mut self, source: &Source, line: Option<u32>) {
        let there = Self::warning(source, line, "");
        if there.excerpt.as_ref().map(|it| &it.text) != self.excerpt.as_ref().map(|it| &it.text) {
            self.excerpt = there.excerpt;
        }
        (self.file, self.line) = (there.file, line);
    }

    /// Adds a sentence that says what to do.
    #[must_use]
    pub fn remedy(mut self, remedy: impl Into<String>) -> Self {
        self.remedy = Some(one_line(&remedy.into(), MAX_MESSAGE_CHARS));
        self
    }

    /// Makes this a [`Severity::Note`].
    #[must_use]
    pub fn note(mut self) -> Self {
        self.severity = Severity::Note;
        self
    }

    /// Makes this a note about something that runs, but cannot do what its author meant. A strict check fails on it.
    #[must_use]
    pub fn mistake(mut self) -> Self {
        self.mistake = true;
        self.note()
    }

    pub fn is_mistake(&self) -> bool {
        self.mistake
    }

    /// Narrows the marker to `width` characters, from `column` (counted from 0).
    #[must_use]
    pub fn marking(mut self, column: usize, width: usize) -> Self {
        if let Some(excerpt) = self.excerpt.as_mut().filter(|excerpt| column < excerpt.text.chars().count()) {
            (excerpt.column, excerpt.width) = (column, width);
        }
        self
    }

    pub fn is_warning(&self) -> bool {
        self.severity == Severity::Warning
    }

    /// Several lines for a terminal: the message, the source line with a marker, and the remedy.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.is_warning() { Level::WARNING } else { Level::NOTE };
        let title = level.primary_title(&self.message);
        let mut group = match (&self.excerpt, self.line) {
            (Some(excerpt), Some(line)) => {
                let text = excerpt.text.as_str();
                let offset = |chars| text.char_indices().nth(chars).map_or(text.len(), |(at, _)| at);
                let marked = offset(excerpt.column)..offset(excerpt.column.saturating_add(excerpt.width.max(1)));
                let snippet = Snippet::source(text).line_start(line as usize).path(&self.file);
                title.element(snippet.annotation(AnnotationKind::Primary.span(marked)))
            }
            (None, Some(line)) => title.element(Origin::path(&self.file).line(line as usize)),
            (_, None) => title.element(Origin::path(&self.file)),
        };
        if let Some(remedy) = &self.remedy {
            group = group.element(Level::HELP.message(remedy));
        }
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        match &self.remedy {
            Some(remedy) => write!(f, ": {} {}", with_stop(&self.message), with_stop(remedy)),
            None => write!(f, ": {}", self.message),
        }
    }
}

impl std::error::Error for Diagnostic {}

/// Files come from strangers, so their words must not break a console line or send escape codes to it.
pub(super) fn one_line(text: &str, limit: usize) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut line: String = chars.by_ref().take(limit).collect();
    if chars.next().is_some() {
        line.push_str("...");
    }
    line
}
