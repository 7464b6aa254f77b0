//! YAML as people write it: a tree that knows its lines, and readers that warn and carry on.
//!
//! ```
//! use petmind_engine::content::{Source, yaml::Document};
//!
//! let source = Source::new("cat.pet.yml", "health: 0,5\nscael: 2\n");
//! let document = Document::parse(&source).unwrap();
//! let top = document.root().section();
//! assert_eq!(top.number("health", 20.0, 1.0..), 20.0);
//! assert_eq!(top.number("scale", 1.0, ..), 1.0);
//! top.finish();
//! let warnings = document.diagnostics();
//! assert!(warnings[0].to_string().contains("0.5"));
//! assert_eq!(warnings[1].to_string(), "cat.pet.yml:2: unknown key 'scael'. Did you mean 'scale'?");
//! ```

mod build;
mod field;
mod section;
mod syntax;
mod tree;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::ops::Range;

pub use field::Field;
pub use section::Section;
pub use syntax::with_plain_spaces;
pub use tree::{Entry, MAX_DEPTH, MAX_VALUES, Node, Span, Value};

use super::{Diagnostic, Source};

/// After this many findings in one file, the rest are dropped.
pub const MAX_FINDINGS: usize = 50;

/// How many misspelt names are looked for among many, in one file or in all pet files of one load.
pub(super) const MAX_SEARCHES: u32 = 300;

/// A parsed file, and what its readers have found wrong so far.
pub struct Document<'a> {
    source: &'a Source,
    root: Node,
    findings: RefCell<Vec<Diagnostic>>,
    /// Aliases can bring one finding up many thousands of times, so its line and its suggestion are found only once.
    lines: OnceCell<Vec<Range<usize>>>,
    suggestions: RefCell<BTreeMap<(String, String), Option<String>>>,
    pub(super) searches_left: Cell<u32>,
}

impl<'a> Document<'a> {
    /// Fails when the text is not YAML or is past a limit. A repeated key is only a warning: its last value counts.
    pub fn parse(source: &'a Source) -> Result<Self, Diagnostic> {
        let (root, findings) = build::parse(source)?;
        Ok(Self {
            source,
            root,
            findings: RefCell::new(findings),
            lines: OnceCell::new(),
            suggestions: RefCell::default(),
            searches_left: Cell::new(MAX_SEARCHES),
        })
    }

    pub fn source(&self) -> &'a Source {
        self.source
    }

    /// The whole file.
    pub fn root(&self) -> Field<'_> {
        Field::root(self, &self.root)
    }

    /// A warning that marks a span, not yet reported.
    fn warning(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        let all = self.source.text.as_str();
        let offset = |line: &str| line.as_ptr().addr() - all.as_ptr().addr();
        let lines =
            self.lines.get_or_init(|| all.lines().map(|line| offset(line)..offset(line) + line.len()).collect());
        let text =
            (span.line as usize).checked_sub(1).and_then(|index| lines.get(index)).map(|line| &all[line.clone()]);
        Diagnostic::quoting(self.source, Some(span.line), text, message).marking(span.column, span.width)
    }

    /// What `search` suggests for a word that is not one of the names called `among`; `None` after too many searches.
    pub(super) fn suggest(&self, among: &str, word: &str, search: impl FnOnce() -> Option<String>) -> Option<String> {
        let (mut known, key) = (self.suggestions.borrow_mut(), (among.to_owned(), word.to_owned()));
        if !known.contains_key(&key) {
            self.searches_left.set(self.searches_left.get().checked_sub(1)?);
        }
        known.entry(key).or_insert_with(search).clone()
    }

    /// Records a finding, once.
    pub fn report(&self, finding: Diagnostic) {
        if !self.is_full() && !self.findings.borrow().contains(&finding) {
            self.findings.borrow_mut().push(finding);
        }
    }

    /// Whether further findings would be dropped, so that a costly one need not be worked out.
    pub fn is_full(&self) -> bool {
        self.findings.borrow().len() >= MAX_FINDINGS
    }

    /// Everything found so far, in line order.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut findings = self.findings.borrow().clone();
        findings.sort_by_key(|finding| finding.line);
        if self.is_full() {
            let message = format!("only the first {MAX_FINDINGS} problems in this file are shown");
            findings.push(Diagnostic::about(&self.source.path, message).remedy("Fix these to see any others"));
        }
        findings
    }
}
