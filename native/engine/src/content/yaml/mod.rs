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

use std::cell::RefCell;

pub use field::Field;
pub use section::Section;
pub use syntax::with_plain_spaces;
pub use tree::{Entry, MAX_DEPTH, MAX_VALUES, Node, Span, Value};

use super::{Diagnostic, Source};

/// After this many findings in one file, the rest are dropped.
pub const MAX_FINDINGS: usize = 50;

/// A parsed file, and what its readers have found wrong so far.
pub struct Document<'a> {
    source: &'a Source,
    root: Node,
    findings: RefCell<Vec<Diagnostic>>,
}

impl<'a> Document<'a> {
    /// Fails when the text is not YAML or is past a limit. A repeated key is only a warning: its last value counts.
    pub fn parse(source: &'a Source) -> Result<Self, Diagnostic> {
        let (root, findings) = build::parse(source)?;
        Ok(Self { source, root, findings: RefCell::new(findings) })
    }

    pub fn source(&self) -> &'a Source {
        self.source
    }

    /// The whole file.
    pub fn root(&self) -> Field<'_> {
        Field::root(self, &self.root)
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
