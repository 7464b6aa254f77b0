//! Puts the parser's errors into words that say what to change.

use serde_saphyr::granit_parser::{ErrorKind, ScanError};

use crate::content::{Diagnostic, Source};

const INDENTATION: &str = "Check this line and the one above: keys of one section start in the same column, and each \
                           has a colon and a space after it";
const QUOTING: &str = "Check the indentation, and put quotes around any text that holds ': ' or starts with a symbol";

pub(super) fn explain(source: &Source, error: &ScanError) -> Diagnostic {
    let line = error.marker().line().clamp(1, source.text.lines().count().max(1));
    let text = source.text.lines().nth(line - 1).unwrap_or_default();
    let indent = &text[..text.len() - text.trim_start().len()];
    let (cause, remedy) = match error.kind() {
        _ if indent.contains('\t') => ("this line is indented with a tab".to_owned(), "Indent with spaces only"),
        ErrorKind::UnknownAnchor => (
            "a value that starts with * must name an earlier &anchor".to_owned(),
            "If it is meant as text, put it in quotes, as in '*'",
        ),
        ErrorKind::UnexpectedCharacter { .. } => {
            ("a value starts with a character that YAML reserves".to_owned(), "Put the value in quotes")
        }
        ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent => {
            ("a quote is not closed".to_owned(), "Add the closing quote, on this line or above it")
        }
        ErrorKind::UnclosedFlowCollection { .. }
        | ErrorKind::MismatchedFlowCollectionEnd { .. }
        | ErrorKind::MisplacedFlowCollectionEnd
        | ErrorKind::ExpectedFlowMappingSeparator
        | ErrorKind::ExpectedFlowSequenceSeparator => {
            (error.info(), "Check that each [ and { is closed, with commas between the items")
        }
        ErrorKind::RecursionLimitExceeded => {
            (format!("lists and maps nest deeper than the limit of {}", super::MAX_DEPTH), "Check the brackets")
        }
        ErrorKind::MappingValueNotAllowed => (error.info(), QUOTING),
        _ => (error.info(), INDENTATION),
    };
    Diagnostic::warning(source, Some(line as u32), format!("the file is not valid YAML: {cause}"))
        .marking(error.marker().col(), 1)
        .remedy(remedy)
}
