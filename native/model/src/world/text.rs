//! Styled text. A host shows each span as it is and parses nothing, so users' words cannot turn into markup.

use std::fmt;

/// How a [`Span`] is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// `0xRRGGBB`.
    pub color: Option<u32>,
    pub bold: bool,
    pub italic: bool,
    pub underlined: bool,
    pub strikethrough: bool,
    pub obfuscated: bool,
}

/// A run of text in one style.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub style: Style,
    /// The command that a click on it runs, with its slash.
    pub command: Option<String>,
}

/// One line of chat, or a name. Displays as its plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub Vec<Span>);

impl Span {
    /// Text from anyone. Control characters and `§`, which clients obey, become spaces.
    pub fn new(text: &str, style: Style) -> Self {
        Self { text: text.replace(|c: char| c.is_control() || c == '§', " "), style, command: None }
    }
}

impl Text {
    /// Unstyled text from anyone.
    pub fn plain(text: &str) -> Self {
        Self(vec![Span::new(text, Style::default())])
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_text_keeps_markup_as_text_and_stays_on_one_line() {
        assert_eq!(Text::plain("&c<red>a\nb§k").to_string(), "&c<red>a b k");
    }
}
