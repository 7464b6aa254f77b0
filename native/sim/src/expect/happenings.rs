//! Claims that are matched against entries of the trace.

use super::{Expectation, word};
use crate::minds::is_called;
use crate::trace::{Effect, Entry, Happening};

fn fits(wanted: &Option<String>, actual: Option<&str>) -> bool {
    wanted.as_deref().is_none_or(|wanted| actual.is_some_and(|actual| actual.eq_ignore_ascii_case(wanted)))
}

impl Expectation {
    /// `None` for an entry of another kind or about someone else; otherwise whether it is the one that is claimed.
    pub(super) fn matches(&self, pet: Option<&str>, entry: &Entry) -> Option<bool> {
        if pet.is_some() && entry.pet.as_deref() != pet {
            return None;
        }
        let says = |wanted: &Option<String>, text: &str| wanted.as_ref().map(|wanted| text.contains(wanted));
        let to = |player: &str| fits(&self.player, Some(player)).then_some(());
        match &entry.event {
            Happening::Start { behavior } => Some(is_called(behavior, self.starts.as_ref()?)),
            Happening::Stop { behavior, reason } => {
                Some(is_called(behavior, self.stops.as_ref()?) && fits(&self.reason, Some(reason)))
            }
            Happening::Effect(effect) => (effect.kind == self.effect.as_ref()?).then(|| self.is_effect(effect)),
            Happening::Chat { player, text } => to(player).and(says(&self.chat, text)),
            Happening::ActionBar { player, text } => to(player).and(says(&self.action_bar, text)),
            Happening::Menu { player, title, items } => {
                to(player).and(says(&self.menu, &format!("{}\n{}", title.as_ref()?, items.join("\n"))))
            }
            Happening::Print { text } => says(&self.print, text),
            Happening::Console { text } => says(&self.console, text),
            Happening::Warning { text } => says(&self.warning, text),
            Happening::Failure { callback, message } => says(&self.failure, &format!("{callback}: {message}")),
            Happening::Node { path, name, status, .. } => {
                let wanted = self.node.as_ref()?;
                Some((wanted == name || wanted == path) && self.status.is_none_or(|it| word(it) == *status))
            }
            Happening::Scores { options, .. } => {
                let (wanted, best) = (self.prefers.as_ref()?, options.first()?);
                Some(best.name == *wanted && fits(&self.target, best.target.as_deref()))
            }
            _ => None,
        }
    }

    fn is_effect(&self, effect: &Effect) -> bool {
        fits(&self.target, effect.target.as_deref())
            && fits(&self.name, effect.name.as_deref())
            && self.amount.is_none_or(|range| effect.amount.is_some_and(|amount| range.contains(amount)))
    }
}
