//! Puts the parser's errors into words that say what to change.

use serde_saphyr::granit_parser::{ErrorKind, ScanError};

use crate::content::{Diagnostic, Source};

const INDENTATION: &str = "Check this line and the one above: keys of one section start in the same column, and each \
                           has a colon and a space after it";
const QUOTING: &str = "Check the indentation, and put quotes around any text that holds ': ' or starts with a symbol";

pub(super) fn explain(source: &Source, error: &ScanError) -> Diagnostic {
    let line = error.marker().line().clamp(1, source.text.lines().count().max(1));
    // A tab that follows an unquoted value is blamed on that value's line.
    let reach = if matches!(error.kind(), ErrorKind::TabInPlainScalar) { usize::MAX } else { 1 };
    let tabbed = |text: &str| text.trim_start_matches(' ').starts_with('\t') && !text.trim().is_empty();
    if let Some((line, _)) = (1..).zip(source.text.lines()).skip(line - 1).take(reach).find(|&(_, text)| tabbed(text)) {
        let message = "the file is not valid YAML: this line is indented with a tab";
        return Diagnostic::warning(source, Some(line), message).marking(0, 1).remedy("Indent with spaces only");
    }
    let (cause, remedy) = match error.kind() {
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
