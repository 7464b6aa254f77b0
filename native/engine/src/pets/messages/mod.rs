//! `messages.yml`, and filling its blanks. What goes into a blank is never read for codes or further blanks.

pub mod languages;
mod phrases;

use phrases::PHRASES;
pub use phrases::Phrase;

use crate::content::yaml::Document;
use crate::content::{Diagnostic, Source};
use crate::world::{Host, Sender, Span, Style, Text};

/// The blank for a plural's ending.
const PLURAL: &str = "{s}";

/// A phrase and what goes into its blanks.
#[derive(Clone, Debug)]
pub struct Message {
    pub phrase: Phrase,
    pub blanks: Vec<(&'static str, Text)>,
}

/// Makes a [`Message`]: `message!(Tamed, pet = name)`.
macro_rules! message {
    ($phrase:ident $(, $blank:ident = $value:expr)* $(,)?) => {
        $crate::pets::messages::Message {
            phrase: $crate::pets::messages::Phrase::$phrase,
            blanks: vec![$((stringify!($blank), $crate::pets::messages::Filling::text(&$value))),*],
        }
    };
}
pub(crate) use message;

/// Something that can go into a blank.
pub trait Filling {
    fn text(&self) -> Text;
}

impl Filling for Text {
    fn text(&self) -> Text {
        self.clone()
    }
}

macro_rules! plain_fillings {
    ($($kind:ty),*) => {$(
        impl Filling for $kind {
            fn text(&self) -> Text {
                Text::plain(&self.to_string())
            }
        }
    )*};
}
plain_fillings!(&str, String, &String, usize, u64);

/// The wording of every phrase.
#[derive(Clone, Debug)]
pub struct Messages(Vec<Text>);

impl Default for Messages {
    fn default() -> Self {
        Self(PHRASES.iter().map(|(_, text)| Text::coloured(text)).collect())
    }
}

impl Messages {
    /// The file that a new install gets.
    pub fn default_file() -> String {
        let head = "# What PetMind says in chat and in its menu. {words} are filled in.\n\
                    # Colours are written as &6, &#ff8800 or <gold>.\n\
                    # {s} is an s, unless the number before it is 1.\n\
                    # An empty message is not sent. A key that is left out has its default wording.\n";
        PHRASES.iter().fold(head.to_owned(), |file, (name, text)| format!("{file}{}: \"{text}\"\n", key(name)))
    }

    /// Reads a file. Whatever is wrong in it keeps its default wording.
    pub fn parse(source: &Source) -> (Self, Vec<Diagnostic>) {
        Self::default().overlaid(source)
    }

    fn overlaid(self, source: &Source) -> (Self, Vec<Diagnostic>) {
        let mut messages = self;
        let document = match Document::parse(source) {
            Ok(document) => document,
            Err(finding) => return (messages, vec![finding]),
        };
        let top = document.root().section();
        for ((name, default), wording) in PHRASES.iter().zip(&mut messages.0) {
            let Some(field) = top.get(&key(name)) else { continue };
            let Some(text) = field.text() else { continue };
            let known: Vec<_> = blanks(default).collect();
            match blanks(text).find(|blank| *blank != PLURAL && !known.contains(blank)) {
                Some(blank) => field.warn(
                    format!("this message has no {blank} to fill in"),
                    if known.is_empty() { "Remove it".to_owned() } else { format!("Use {}", known.join(", ")) },
                ),
                None => *wording = Text::coloured(text),
            }
        }
        top.finish();
        (messages, document.diagnostics())
    }

    pub fn text(&self, message: &Message) -> Text {
        let (mut spans, mut single) = (Vec::new(), false);
        for span in &self.0[message.phrase as usize].0 {
            let mut rest = span.text.as_str();
            for blank in blanks(&span.text) {
                let Some((before, after)) = rest.split_once(blank) else { continue };
                spans.push(Span::new(before, span.style));
                rest = after;
                if blank == PLURAL {
                    spans.push(Span::new(if single { "" } else { "s" }, span.style));
                    continue;
                }
                let name = blank.trim_matches(['{', '}']);
                let filling = message.blanks.iter().find(|(known, _)| *known == name);
                debug_assert!(filling.is_some(), "{:?} got no {blank}", message.phrase);
                single = filling.is_some_and(|(_, text)| text.to_string() == "1");
                spans.extend(filling.iter().flat_map(|(_, text)| &text.0).map(|part| {
                    Span::new(&part.text, if part.style == Style::default() { span.style } else { part.style })
                }));
            }
            spans.push(Span::new(rest, span.style));
        }
        spans.retain(|span| !span.text.is_empty());
        Text(spans)
    }

    pub fn tell(&self, host: &mut dyn Host, to: Sender, message: &Message) {
        let text = self.text(message);
        if !text.0.is_empty() {
            host.tell(to, &text);
        }
    }
}

/// Some items' ids as words: "cod, glow berries".
pub fn item_list(items: &[String]) -> String {
    items.join(", ").replace('_', " ")
}

fn key(name: &str) -> String {
    name[..1].to_lowercase() + &name[1..]
}

/// Each `{word}` of a text, with its braces.
fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('{').filter_map(|(at, _)| {
        let length = text[at + 1..].find(|c: char| !c.is_ascii_alphabetic())?;
        (length > 0 && text[at + 1 + length..].starts_with('}')).then(|| &text[at..at + length + 2])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_written_file_holds_the_default_wording() {
        let (messages, warnings) = Messages::parse(&Source::new("messages.yml", Messages::default_file()));
        assert_eq!((messages.0, warnings), (Messages::default().0, Vec::new()));
    }

    #[test]
    fn a_filling_is_not_read_for_codes_or_blanks() {
        let text = Messages::default().text(&message!(NoRoomOut, pet = "&k{limit}", limit = 3_usize));
        assert!(text.to_string().starts_with("&k{limit} waits in /fmm pets, because you can have 3 out"));
        assert!(text.0.iter().all(|span| span.style == text.0[0].style && !span.style.obfuscated));
    }

    #[test]
    fn one_of_a_thing_is_not_plural() {
        let text = |modules: usize, warnings: usize| {
            let message = message!(Reloaded, modules = modules, species = 1_usize, warnings = warnings);
            Messages::default().text(&message).to_string()
        };
        assert_eq!(text(1, 0), "Reloaded 1 module and 1 species, with 0 warnings.");
        assert_eq!(text(11, 1), "Reloaded 11 modules and 1 species, with 1 warning.");
    }

    #[test]
    fn a_misspelt_blank_is_reported_and_the_default_stays() {
        let (messages, warnings) = Messages::parse(&Source::new("messages.yml", "born: 'Hi {pet}'\nstaying: '{pat}'"));
        assert_eq!(warnings[0].to_string(), "messages.yml:2: this message has no {pat} to fill in. Use {pet}.");
        assert_eq!(messages.text(&message!(Born, pet = "Jo")).to_string(), "Hi Jo");
        assert_eq!(messages.text(&message!(Staying, pet = "Jo")).to_string(), "Jo stays here.");
    }
}
