//! Slips of syntax: mends the harmless one, and puts the parser's errors into words that say what to change.

use serde_saphyr::granit_parser::{ErrorKind, ScanError};

use crate::content::{Diagnostic, Source};

const INDENTATION: &str = "Check this line and the one above: keys of one section start in the same column, and each \
                           has a colon and a space after it";
const BRACKETS: &str = "Check that each [ and { is closed, with commas between the items";
const QUOTING: &str = "Check the indentation, and put quotes around any text that holds ': ' or starts with a symbol";

/// Text pasted from a web page has no-break spaces. In indentation and after a line's key they can only mean a space.
pub fn with_plain_spaces(text: &str) -> String {
    const NO_BREAK: char = '\u{a0}';
    let mend = |line: &str| {
        let rest = line.trim_start_matches([' ', NO_BREAK, '-']);
        let value = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_').strip_prefix(':');
        let rest = value.map_or(rest, |value| value.trim_start_matches([' ', NO_BREAK]));
        line[..line.len() - rest.len()].replace(NO_BREAK, " ") + rest
    };
    text.split_inclusive('\n').map(mend).collect()
}

/// Whether a line has something like `oak_stairs[facing=east]` with no quote before it.
fn has_bare_block_state(line: &str) -> bool {
    let in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    line.match_indices('[').take(100).any(|(at, _)| {
        let (before, after) = (&line[..at], line[at + 1..].trim_start().trim_start_matches(in_name));
        let is_quoted = before.trim_end_matches(|c| in_name(c) || c == ':').ends_with(['\'', '"']);
        before.ends_with(in_name) && after.trim_start().starts_with('=') && !is_quoted
    })
}

/// `bracket` is the line of the innermost bracket that was open.
pub(super) fn explain(source: &Source, error: &ScanError, bracket: Option<u32>) -> Diagnostic {
    let line = error.marker().line().clamp(1, source.text.lines().count().max(1));
    // A tab that follows an unquoted value is blamed on that value's line.
    let reach = if matches!(error.kind(), ErrorKind::TabInPlainScalar) { usize::MAX } else { 1 };
    let tabbed = |text: &str| text.trim_start_matches(' ').starts_with('\t') && !text.trim().is_empty();
    if let Some((line, _)) = (1..).zip(source.text.lines()).skip(line - 1).take(reach).find(|&(_, text)| tabbed(text)) {
        let message = "the file is not valid YAML: this line is indented with a tab";
        return Diagnostic::warning(source, Some(line), message).marking(0, 1).remedy("Indent with spaces only");
    }
    let (cause, remedy) = match error.kind() {
        _ if source.text.lines().nth(line - 1).is_some_and(|text| text.starts_with("```")) => {
            ("this is a Markdown code fence".to_owned(), "Remove the ``` lines above and below the YAML")
        }
        _ if source.text.lines().nth(line - 1).is_some_and(has_bare_block_state) => (
            "inside { } or [ ], a block state's own brackets are read as a list".to_owned(),
            "Put the block in quotes, as in 'oak_stairs[facing=east]'",
        ),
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
        | ErrorKind::ExpectedFlowSequenceSeparator => (error.info(), BRACKETS),
        ErrorKind::RecursionLimitExceeded => {
            (format!("lists and maps nest deeper than the limit of {}", super::MAX_DEPTH), "Check the brackets")
        }
        _ if bracket.is_some_and(|opened| (opened as usize) < line) => {
            let cause = format!("{}, inside the bracket from line {}", error.info(), bracket.unwrap_or_default());
            (cause, BRACKETS)
        }
        ErrorKind::MappingValueNotAllowed => (error.info(), QUOTING),
        _ => (error.info(), INDENTATION),
    };
    Diagnostic::warning(source, Some(line as u32), format!("the file is not valid YAML: {cause}"))
        .marking(error.marker().col(), 1)
        .remedy(remedy)
}
