//! A file with `addVariants: true`, which defines no species and adds variants to another file's.

use crate::content::yaml::{Document, Field};
use crate::content::{Diagnostic, Source};

const KEY: &str = "addVariants";

pub(in crate::content) struct Extension<'a> {
    pub document: Document<'a>,
    /// The species that it extends; `None` when it is turned off.
    pub id: Option<String>,
}

impl<'a> Extension<'a> {
    /// `None` for any other file.
    pub fn parse(source: &'a Source, stem: &str) -> Option<Self> {
        let document = Document::parse(source.text.contains(KEY).then_some(source)?).ok()?;
        let top = document.root().section();
        top.boolean(KEY, false).then_some(())?;
        let id = top.boolean("isEnabled", true).then(|| super::id(&top, stem));
        if id.is_some() {
            let known = [KEY, "isEnabled", "species", "variants"];
            for (key, field) in top.entries().filter(|(key, _)| !known.contains(key)) {
                let finding = field.at_key(format!("'{key}' has no effect in a file that only adds variants"));
                document.report(finding.remedy("Set it in the species' own file, or on a variant"));
            }
            top.require("variants");
        }
        drop(top);
        Some(Self { document, id })
    }

    pub(super) fn variants(&self) -> Vec<Field<'_>> {
        self.document.root().section().items("variants")
    }

    /// The finding for when no file defines its species.
    pub fn orphaned(&self, id: &str, remedy: String) -> Diagnostic {
        let line = self.document.root().section().get("species").map(|field| field.line());
        let message = format!("there is no species '{id}' to add variants to, so this file was skipped");
        Diagnostic::warning(self.document.source(), line, message).remedy(remedy)
    }
}
