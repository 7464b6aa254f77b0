//! The label that a module has put after a pet's name.

use std::collections::VecDeque;

use crate::world::{BodyId, Host, Span, Style, Text};

/// The most characters that are shown.
const MAX_SHOWN: usize = 64;
/// How many of the players' texts are kept in mind.
const MAX_QUOTED: usize = 16;
/// Stands for an `&` that starts no code, while the codes are read. It is a noncharacter, which no text should hold.
const PLAIN_AMPERSAND: &str = "\u{FDD0}";

#[derive(Default)]
pub struct Label {
    pub text: Option<Text>,
    /// The pet has a name of its own, which is shown even with no label.
    pub named: bool,
    /// The health bar, while that is shown. It comes last.
    pub bar: Option<Text>,
    /// The latest names with colour codes in them that its modules were given. Players choose those.
    quoted: VecDeque<String>,
}

impl Label {
    /// Notes a name that a module is being given, so that it stays as it is in a label.
    pub fn quote(&mut self, name: &str) {
        if name.contains(['&', '§']) && Text::with_codes(name).to_string() != name {
            self.quoted.retain(|known| known != name);
            self.quoted.truncate(MAX_QUOTED - 1);
            self.quoted.push_front(name.to_owned());
        }
    }

    /// Reads the colour codes of `coded`, and adds `plain` as it is; `None` when nothing would show. A quoted name that
    /// the module's `source` holds too is the module's own, or a player could undo its colours by naming an item `&6`.
    pub fn compose(&self, coded: &str, plain: &str, source: &str) -> Option<Text> {
        let disarm = |text: &str| text.replace('&', PLAIN_AMPERSAND).replace('§', " ");
        let mut names: Vec<_> =
            self.quoted.iter().filter(|name| coded.contains(*name) && !source.contains(*name)).collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        let coded = names.into_iter().fold(coded.to_owned(), |text, name| text.replace(name, &disarm(name)));
        let mut text = Text::with_codes(&coded);
        text.0.push(Span::new(plain, Text::with_codes(&format!("{coded} ")).0.pop().unwrap_or_default().style));
        let mut room = MAX_SHOWN;
        for span in &mut text.0 {
            span.text = span.text.replace(PLAIN_AMPERSAND, "&").chars().take(room).collect();
            room -= span.text.chars().count();
        }
        text.0.retain(|span| !span.text.is_empty());
        Some(text).filter(|text| !text.to_string().trim().is_empty())
    }

    /// A name with the label after it.
    pub fn after(&self, name: &Text) -> Text {
        let label =
            self.text.iter().flat_map(|label| [Span::new(" ", Style::default())].into_iter().chain(label.0.clone()));
        Text(name.0.iter().cloned().chain(label).collect())
    }

    /// All that stands above the body.
    pub fn whole(&self, name: &Text) -> Option<Text> {
        match ((self.named || self.text.is_some()).then(|| self.after(name)), self.bar.clone()) {
            (Some(name), Some(bar)) => Some(Text([name.0, Text::plain(" ").0, bar.0].concat())),
            (name, bar) => name.or(bar),
        }
    }

    pub fn show(&self, host: &mut dyn Host, body: BodyId, name: &Text) {
        host.set_label(body, self.text.as_ref(), self.whole(name).as_ref());
    }
}
