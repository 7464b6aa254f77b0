//! A wording for each language, from `messages_<locale>.yml`.

use std::collections::BTreeMap;

use super::Messages;
use crate::content::{Diagnostic, Source};
use crate::world::{Host, Sender};

/// The translations that a server starts with, by file name.
pub const BUNDLED: [(&str, &str); 1] = [("messages_zh_cn.yml", include_str!("messages_zh_cn.yml"))];

#[derive(Clone, Debug)]
pub struct Languages {
    /// `messages.yml`.
    fallback: Messages,
    by_locale: BTreeMap<String, Messages>,
}

/// The locale that a file is for, if it is a translation.
pub fn locale_of(file: &str) -> Option<String> {
    let locale = file.to_lowercase().strip_prefix("messages_")?.strip_suffix(".yml")?.replace('-', "_");
    locale.chars().all(|c| c.is_ascii_alphanumeric() || c == '_').then_some(locale)
}

impl Languages {
    pub fn new(fallback: Messages) -> Self {
        Self { fallback, by_locale: BTreeMap::new() }
    }

    /// The default wording, and the bundled translations.
    pub fn bundled() -> Self {
        let mut languages = Self::new(Messages::default());
        for (file, text) in BUNDLED {
            languages.add(&Source::new(file, text));
        }
        languages
    }

    /// Reads a translation. What it lacks or has wrong is as in `messages.yml`, and so is a message that is off there.
    pub fn add(&mut self, source: &Source) -> Vec<Diagnostic> {
        let (mut messages, warnings) = self.fallback.clone().overlaid(source);
        for (wording, fallback) in messages.0.iter_mut().zip(&self.fallback.0) {
            if fallback.0.is_empty() {
                wording.0.clear();
            }
        }
        self.by_locale.extend(locale_of(&source.path).map(|locale| (locale, messages)));
        warnings
    }

    /// The wording for a player's locale, or else for its language alone.
    pub fn of(&self, host: &mut dyn Host, reader: Sender) -> &Messages {
        let Sender::Player(player) = reader else { return &self.fallback };
        let Some(locale) = host.locale(player).map(|locale| locale.to_lowercase()) else { return &self.fallback };
        let language = || self.by_locale.get(locale.split('_').next()?);
        self.by_locale.get(&locale).or_else(language).unwrap_or(&self.fallback)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{PHRASES, PLURAL, blanks, key};
    use super::*;

    #[test]
    fn a_bundled_translation_is_sound_and_leaves_out_no_blank() {
        for (file, text) in BUNDLED {
            assert_eq!(Languages::new(Messages::default()).add(&Source::new(file, text)), []);
            for (name, default) in PHRASES {
                let Some(line) = text.lines().find(|line| line.starts_with(&format!("{}:", key(name)))) else {
                    continue;
                };
                assert!(blanks(default).all(|blank| blank == PLURAL || line.contains(blank)), "{line}");
            }
        }
    }
}
