//! Where each line of a tree's Lua module came from.

use std::rc::Rc;

use crate::content::{Diagnostic, Source};

pub struct Origins {
    tree: Rc<Source>,
    lines: Vec<(Rc<Source>, u32)>,
}

impl Origins {
    pub(super) fn new(tree: Rc<Source>) -> Self {
        Self { tree, lines: Vec::new() }
    }

    pub(super) fn push(&mut self, source: &Rc<Source>, line: u32) {
        self.lines.push((source.clone(), line));
    }

    /// What the Lua module is called. Lua's errors are taken apart by this ending.
    pub(super) fn path(&self) -> String {
        format!("{}.lua", self.tree.path)
    }

    /// The file and the line that a line of the module stands for.
    pub fn place(&self, line: Option<u32>) -> (&Source, Option<u32>) {
        let found = line.and_then(|line| self.lines.get((line as usize).checked_sub(1)?));
        found.map_or((&*self.tree, None), |(source, line)| (&**source, Some(*line)))
    }

    /// Points the findings about the module at the files that it was made from.
    pub fn relocate(&self, findings: &mut [Diagnostic]) {
        let path = self.path();
        for finding in findings.iter_mut().filter(|finding| finding.file == path) {
            let (source, line) = self.place(finding.line);
            finding.move_to(source, line);
        }
    }
}
