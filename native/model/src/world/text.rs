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

const COLORS: [u32; 16] = [
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xFFAA00, 0xAAAAAA, 0x555555, 0x5555FF, 0x55FF55,
    0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
];

impl Style {
    /// The style after `&` and this character; `None` when that is no code.
    fn after(self, code: char) -> Option<Self> {
        Some(match code.to_ascii_lowercase() {
            'k' => Self { obfuscated: true, ..self },
            'l' => Self { bold: true, ..self },
            'm' => Self { strikethrough: true, ..self },
            'n' => Self { underlined: true, ..self },
            'o' => Self { italic: true, ..self },
            'r' => Self::default(),
            digit => Self { color: Some(COLORS[digit.to_digit(16)? as usize]), ..Self::default() },
        })
    }
}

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

    /// Text with `&` colour codes, for files that the server owner writes.
    pub fn coloured(text: &str) -> Self {
        let (mut spans, mut style, mut run) = (Vec::new(), Style::default(), String::new());
        let mut chars = text.chars().peekable();
        while let Some(c) = chars.next() {
            match chars.peek().filter(|_| c == '&' || c == '§').and_then(|&code| style.after(code)) {
                Some(next) => {
                    chars.next();
                    spans.push(Span::new(&std::mem::take(&mut run), style));
                    style = next;
                }
                None => run.push(c),
            }
        }
        spans.push(Span::new(&run, style));
        spans.retain(|span| !span.text.is_empty());
        Self(spans)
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
    fn a_colour_resets_the_style_and_other_ampersands_stay() {
        let text = Text::coloured("&l&bMoon &lJelly & co&");
        assert_eq!(text.to_string(), "Moon Jelly & co&");
        let styles: Vec<_> = text.0.iter().map(|span| (span.style.color, span.style.bold)).collect();
        assert_eq!(styles, [(Some(0x55FFFF), false), (Some(0x55FFFF), true)]);
    }

    #[test]
    fn plain_text_keeps_markup_as_text_and_stays_on_one_line() {
        assert_eq!(Text::plain("&c<red>a\nb§k").to_string(), "&c<red>a b k");
    }
}
