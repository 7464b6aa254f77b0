//! Builds a tree from the parser's events, within limits.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, StrInput, StructureStyle, options};

use super::{Entry, MAX_DEPTH, MAX_FINDINGS, MAX_VALUES, Node, Span, Value, syntax};
use crate::content::{Diagnostic, Source};

pub(super) fn parse(source: &Source) -> Result<(Node, Vec<Diagnostic>), Diagnostic> {
    let text = syntax::with_plain_spaces(&source.text);
    let parser = Parser::new_from_str_with_options(&text, options! { emit_anchor_events: true });
    let mut builder = Builder {
        source,
        parser,
        anchors: FxHashMap::default(),
        unused: BTreeMap::new(),
        brackets: Vec::new(),
        values: 0,
        findings: Vec::new(),
    };
    let mut root = Node { span: Span { line: 1, column: 0, width: usize::MAX }, value: Value::Null };
    while let Some(node) = builder.node(0)? {
        if root.value == Value::Null {
            root = node;
        } else if node.value != Value::Null {
            let message = "a second YAML document starts here, and is ignored";
            builder.findings.push(node.span.warning(source, message).remedy("Remove the '---' line above it"));
            break;
        }
    }
    builder.report_swallowed_words();
    Ok((root, builder.findings))
}

struct Builder<'a> {
    source: &'a Source,
    parser: Parser<'a, StrInput<'a>>,
    anchors: FxHashMap<usize, Node>,
    /// The anchors that no alias has named yet.
    unused: BTreeMap<usize, (String, Span)>,
    /// The line of each `[` or `{` that is still open.
    brackets: Vec<u32>,
    values: usize,
    findings: Vec<Diagnostic>,
}

impl Builder<'_> {
    /// The next node; `None` at the end of a list, a map or the file.
    fn node(&mut self, depth: usize) -> Result<Option<Node>, Diagnostic> {
        loop {
            let Some(event) = self.parser.next_event() else { return Ok(None) };
            let (event, span) =
                event.map_err(|error| syntax::explain(self.source, &error, self.brackets.last().copied()))?;
            let span = Span::of(span);
            self.charge(span, 1, depth)?;
            if let Event::SequenceStart { style: StructureStyle::Flow, .. }
            | Event::MappingStart { style: StructureStyle::Flow, .. } = event
            {
                self.brackets.push(span.line);
            }
            let (value, anchor) = match event {
                Event::Scalar { value, style, anchor_id, .. } => {
                    let quoted = !matches!(style, ScalarStyle::Plain { .. });
                    let null = !quoted && matches!(&*value, "" | "~" | "null" | "Null" | "NULL");
                    (if null { Value::Null } else { Value::Scalar { text: value.into_owned(), quoted } }, anchor_id)
                }
                Event::SequenceStart { anchor_id, .. } => {
                    let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                    (Value::List(items.collect::<Result<_, _>>()?), anchor_id)
                }
                Event::MappingStart { style, anchor_id, .. } => {
                    (Value::Map(self.entries(depth + 1, style == StructureStyle::Flow)?), anchor_id)
                }
                Event::Alias { anchor_id, .. } => return self.alias(anchor_id, span, depth).map(Some),
                Event::Anchor { anchor_id, name, .. } => {
                    self.unused.insert(anchor_id, (name.into_owned(), span));
                    continue;
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                    // Only brackets can be inside brackets, so this closes the last one if any is open.
                    self.brackets.pop();
                    return Ok(None);
                }
                _ => continue,
            };
            let node = Node { span, value };
            if anchor != 0 {
                self.charge(span, node.measure().0, depth)?;
                self.anchors.insert(anchor, node.clone());
            }
            return Ok(Some(node));
        }
    }

    fn alias(&mut self, anchor: usize, span: Span, depth: usize) -> Result<Node, Diagnostic> {
        let node = self.anchors.get(&anchor).cloned().ok_or_else(|| {
            span.warning(self.source, "this alias is inside the value that it stands for").remedy("Write the value out")
        })?;
        self.unused.remove(&anchor);
        let (size, nesting) = node.measure();
        self.charge(span, size, depth + nesting)?;
        Ok(Node { span, ..node })
    }

    /// In `name: &bMoon Jelly`, YAML takes `&bMoon` for an anchor and leaves the name `Jelly`.
    fn report_swallowed_words(&mut self) {
        for (anchor, (name, span)) in std::mem::take(&mut self.unused) {
            let on_text = self.anchors.get(&anchor).is_some_and(|node| match &node.value {
                Value::Scalar { text, quoted } => !quoted && text.parse::<f64>().is_err(),
                other => *other == Value::Null,
            });
            if on_text && self.findings.len() < MAX_FINDINGS {
                let word =
                    if self.source.is_confidential() { "a word after &".to_owned() } else { format!("'&{name}'") };
                let warning = span.warning(self.source, format!("YAML reads {word} as an anchor, not as text"));
                self.report(warning.remedy("Put the whole value in quotes"));
            }
        }
    }

    fn charge(&mut self, span: Span, values: usize, depth: usize) -> Result<(), Diagnostic> {
        self.values += values;
        let (message, remedy) = if depth > MAX_DEPTH {
            (format!("lists and maps nest deeper than the limit of {MAX_DEPTH}"), "Check the brackets and indentation")
        } else if self.values > MAX_VALUES {
            (format!("the file holds more than the limit of {MAX_VALUES} values"), "Shorten it, or use fewer aliases")
        } else {
            return Ok(());
        };
        Err(span.warning(self.source, message).remedy(remedy))
    }

    fn entries(&mut self, depth: usize, in_braces: bool) -> Result<Vec<Entry>, Diagnostic> {
        let (mut entries, mut merged) = (Vec::<Entry>::new(), Vec::new());
        let mut places = FxHashMap::default();
        while let (Some(key), Some(node)) = self.pair(depth)? {
            let span = key.span;
            let key = match key.value {
                Value::Scalar { text, .. } => text,
                _ => {
                    let warning = span.warning(self.source, "a key must be a word, so this entry is ignored");
                    self.report(warning.remedy("Write it as 'key: value'"));
                    continue;
                }
            };
            let entry = Entry { key, span, node };
            if entry.key == "<<" {
                merged.extend(self.merged(entry));
            } else if in_braces && entries.last_mut().is_some_and(|last| rejoin_decimal_comma(last, &entry)) {
            } else if let Some(&place) = places.get(&entry.key) {
                self.repeated(&entries[place], &entry);
                entries[place] = entry;
            } else {
                places.insert(entry.key.clone(), entries.len());
                entries.push(entry);
            }
        }
        entries.extend(merged.into_iter().filter(|entry| places.insert(entry.key.clone(), 0).is_none()));
        Ok(entries)
    }

    fn pair(&mut self, depth: usize) -> Result<(Option<Node>, Option<Node>), Diagnostic> {
        let key = self.node(depth)?;
        let value = if key.is_some() { self.node(depth)? } else { None };
        Ok((key, value))
    }

    /// The entries that a merge key brings in.
    fn merged(&mut self, entry: Entry) -> Vec<Entry> {
        let maps = match entry.node.value {
            Value::List(items) => items,
            _ => vec![entry.node],
        };
        let mut entries = Vec::new();
        for map in maps {
            match map.value {
                Value::Map(more) => entries.extend(more),
                _ => self.report(map.span.warning(self.source, "'<<' merges only maps").remedy("Write '<<: *name'")),
            }
        }
        entries
    }

    fn repeated(&mut self, first: &Entry, again: &Entry) {
        if self.findings.len() < MAX_FINDINGS {
            let key = again.quoted_key(self.source);
            let message = format!("repeated key{key}: it is also on line {}, and the last one counts", first.span.line);
            self.report(again.span.warning(self.source, message).remedy("Remove one of the two"));
        }
    }

    fn report(&mut self, finding: Diagnostic) {
        if self.findings.len() < MAX_FINDINGS {
            self.findings.push(finding);
        }
    }
}

/// YAML reads `{ speed: 0,5 }` as a speed of 0 and a key `5`. Putting the two together again lets the reader warn.
fn rejoin_decimal_comma(last: &mut Entry, next: &Entry) -> bool {
    let digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let Node { span, value: Value::Scalar { text, quoted: false } } = &mut last.node else { return false };
    let split = digits(text.trim_start_matches('-'))
        && digits(&next.key)
        && next.node.value == Value::Null
        && (span.line, span.column + text.len() + 1) == (next.span.line, next.span.column);
    if split {
        *text = format!("{text},{}", next.key);
        span.width = text.len();
    }
    split
}
