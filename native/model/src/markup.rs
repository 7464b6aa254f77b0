//! The colours in files that a server's owner writes: `&` codes, hex colours, and MiniMessage's tags for style.

use crate::world::{Span, Style, Text};

const COLORS: [u32; 16] = [
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xFFAA00, 0xAAAAAA, 0x555555, 0x5555FF, 0x55FF55,
    0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
];

/// MiniMessage's names for those.
const NAMES: &str = "black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue green aqua red \
                     light_purple yellow white";
const RAINBOW: [u32; 6] = [0xFF0000, 0xFFFF00, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFF00FF];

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

impl Text {
    /// Text with `&` codes, hex colours and MiniMessage's tags for colour and style, for files that the server owner
    /// writes. Any other tag stays as text.
    pub fn coloured(text: &str) -> Self {
        Reader::default().read(text, true)
    }

    /// Text with the game's own one-character `&` codes alone.
    pub fn with_codes(text: &str) -> Self {
        Reader::default().read(text, false)
    }
}

#[derive(Default)]
struct Reader {
    spans: Vec<Span>,
    run: String,
    style: Style,
    open: Vec<OpenTag>,
}

struct OpenTag {
    name: String,
    /// The style before it.
    outer: Style,
    first_span: usize,
    /// The colours of a gradient.
    stops: Vec<u32>,
}

impl Reader {
    fn read(mut self, mut rest: &str, extended: bool) -> Text {
        while let Some(c) = rest.chars().next() {
            let after = &rest[c.len_utf8()..];
            let taken = match c {
                '&' | '§' => self.code(after, extended),
                '<' if extended => after.split_once('>').and_then(|(tag, after)| self.tag(tag).map(|()| after)),
                '\\' if extended => after.strip_prefix('<').inspect(|_| self.run.push('<')),
                _ => None,
            };
            self.run.extend(taken.is_none().then_some(c));
            rest = taken.unwrap_or(after);
        }
        self.close(0);
        Text(self.spans)
    }

    /// Reads what follows an `&`, and gives the rest.
    fn code<'a>(&mut self, text: &'a str, extended: bool) -> Option<&'a str> {
        let mut chars = text.chars();
        let coloured = |color| Style { color: Some(color), ..Style::default() };
        let style = match chars.next()? {
            '#' if extended => coloured(hex(&chars.by_ref().take(6).collect::<String>())?),
            'x' | 'X' if extended => {
                let digits = (0..6).map(|_| chars.next().filter(|c| "&§".contains(*c)).and_then(|_| chars.next()));
                coloured(hex(&digits.collect::<Option<String>>()?)?)
            }
            code => self.style.after(code)?,
        };
        self.restyle(style);
        Some(chars.as_str())
    }

    /// Acts on what stands between `<` and `>`; `None` when that is no tag for style.
    fn tag(&mut self, tag: &str) -> Option<()> {
        let tag = tag.to_ascii_lowercase();
        let (name, arguments) = tag.split_once(':').unwrap_or((&tag, ""));
        if let Some(name) = name.strip_prefix('/') {
            let depth = self.open.iter().rposition(|open| open.name == long_name(name))?;
            self.close(depth);
            return Some(());
        }
        let (name, on) = (long_name(name), !name.starts_with('!') && arguments != "false");
        let (mut style, mut stops) = (self.style, Vec::new());
        match name {
            "reset" => {
                self.close(0);
                self.style = Style::default();
                return Some(());
            }
            "bold" => style.bold = on,
            "italic" => style.italic = on,
            "underlined" => style.underlined = on,
            "strikethrough" => style.strikethrough = on,
            "obfuscated" => style.obfuscated = on,
            "color" => style.color = Some(color(arguments)?),
            "rainbow" => (style.color, stops) = (None, RAINBOW.to_vec()),
            "gradient" => {
                let colors = arguments.split(':').filter(|it| it.parse::<f64>().is_err()).map(color);
                (style.color, stops) = (None, colors.collect::<Option<Vec<_>>>().filter(|stops| stops.len() > 1)?);
            }
            name => style.color = Some(color(name)?),
        }
        let outer = self.style;
        self.restyle(style);
        self.open.push(OpenTag { name: name.to_owned(), outer, first_span: self.spans.len(), stops });
        Some(())
    }

    fn restyle(&mut self, style: Style) {
        if !self.run.is_empty() {
            self.spans.push(Span::new(&std::mem::take(&mut self.run), self.style));
        }
        self.style = style;
    }

    /// Closes all open tags but the first `depth`.
    fn close(&mut self, depth: usize) {
        self.restyle(self.style);
        for tag in self.open.split_off(depth).into_iter().rev() {
            self.style = tag.outer;
            if !tag.stops.is_empty() {
                let inside = self.spans.split_off(tag.first_span);
                self.spans.extend(gradient(&inside, &tag.stops));
            }
        }
    }
}

fn long_name(name: &str) -> &str {
    match name.trim_start_matches('!') {
        "b" => "bold",
        "i" | "em" => "italic",
        "u" => "underlined",
        "st" => "strikethrough",
        "obf" => "obfuscated",
        "c" | "colour" => "color",
        name => name,
    }
}

fn hex(digits: &str) -> Option<u32> {
    u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6 && !digits.starts_with('+'))
}

fn color(name: &str) -> Option<u32> {
    let named = || NAMES.split(' ').position(|known| known == name.replace("grey", "gray")).map(|at| COLORS[at]);
    name.strip_prefix('#').map_or_else(named, hex)
}

/// Spreads colours over the characters that have none. A message's `{blank}` counts as one, so that it stays whole.
fn gradient(spans: &[Span], stops: &[u32]) -> Vec<Span> {
    let mut pieces = Vec::new();
    for span in spans {
        let mut rest = span.text.as_str();
        while let Some(c) = rest.chars().next() {
            let blank = (c == '{').then(|| rest.find('}')).flatten();
            let (piece, after) = rest.split_at(blank.map_or(c.len_utf8(), |end| end + 1));
            pieces.push(Span::new(piece, span.style));
            rest = after;
        }
    }
    let step = (stops.len() - 1) as f64 / pieces.len().saturating_sub(1).max(1) as f64;
    for (index, piece) in pieces.iter_mut().enumerate() {
        let along = index as f64 * step;
        let stop = (along as usize).min(stops.len() - 2);
        let [from, to] = [stop, stop + 1].map(|at| stops[at].to_be_bytes().map(f64::from));
        let mixed = std::array::from_fn(|at| (from[at] + (to[at] - from[at]) * (along - stop as f64)).round() as u8);
        piece.style.color.get_or_insert(u32::from_be_bytes(mixed));
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each span as its text, its colour, and a star when it is bold.
    fn drawn(text: &str) -> String {
        let span = |span: &Span| {
            let color = span.style.color.map(|color| format!("#{color:06x}")).unwrap_or_default();
            format!("{}{color}{}", span.text, if span.style.bold { "*" } else { "" })
        };
        Text::coloured(text).0.iter().map(span).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn a_colour_resets_the_style_and_other_ampersands_stay() {
        let text = Text::coloured("&l&bMoon &lJelly & co&");
        assert_eq!(text.to_string(), "Moon Jelly & co&");
        let styles: Vec<_> = text.0.iter().map(|span| (span.style.color, span.style.bold)).collect();
        assert_eq!(styles, [(Some(0x55FFFF), false), (Some(0x55FFFF), true)]);
    }

    #[test]
    fn each_way_to_write_a_hex_colour_gives_the_same() {
        for text in ["&#ff8800a", "&x&F&f&8&8&0&0a", "§x§f§f§8§8§0§0a", "<#FF8800>a", "<color:#ff8800>a</c>"] {
            assert_eq!(drawn(text), "a#ff8800", "{text}");
        }
    }

    #[test]
    fn tags_nest_and_close() {
        assert_eq!(drawn("<gold>a<b>b<dark_grey>c</bold>d</gold>e"), "a#ffaa00|b#ffaa00*|c#555555*|d#ffaa00|e");
        assert_eq!(drawn("&l<red>a<!b>b<reset>c"), "a#ff5555*|b#ff5555|c");
    }

    #[test]
    fn a_gradient_runs_between_its_colours_and_leaves_a_blank_whole() {
        assert_eq!(drawn("<gradient:black:#0000fe>é{pet}z</gradient>!"), "é#000000|{pet}#00007f|z#0000fe|!");
        assert_eq!(drawn("<rainbow>a</rainbow><rainbow>"), "a#ff0000");
    }

    #[test]
    fn what_is_no_colour_stays_as_text() {
        for text in
            ["<3 you>", "<player>", "</red>", "&#ff88", "&#ff88é0", "&x", "<click:run_command:/op>", "<gradient:red>"]
        {
            assert_eq!(drawn(text), text);
        }
        assert_eq!(drawn(r"\<red>"), "<red>");
        assert_eq!(Text::with_codes("&c<red>&#ff8800").to_string(), "<red>&#ff8800");
    }
}
