//! The trace and the minds' details, merged into the events of a replay.

use std::collections::BTreeSet;

use petmind_replay::{Event, Tone};

use crate::mock::MockWorld;
use crate::sentence::sentence;
use crate::trace::{Entry, Happening, Standing};

#[derive(Default)]
pub(super) struct Events {
    /// What scripts have said and asked. The page has that as dialogue, so the same lines in chat are left out.
    spoken: BTreeSet<String>,
}

impl Events {
    /// Each event with its tick and pet, in the order in which they happened.
    pub fn of_tick<'a>(&mut self, world: &'a MockWorld, entries: &'a [Entry]) -> Vec<(u64, Option<&'a str>, Event)> {
        let (tick, mut events) = (world.tick(), Vec::new());
        let earlier = entries.partition_point(|entry| entry.tick < tick);
        let mut details = world.details.of_tick(tick).iter().peekable();
        for index in 0..=entries.len() {
            while let Some((_, pet, event)) = details.next_if(|it| earlier + it.0 <= index || index == entries.len()) {
                self.listen(event);
                events.push((tick, Some(pet.as_str()), event.clone()));
            }
            let Some(entry) = entries.get(index) else { break };
            let (tick, pet) = (entry.tick, entry.pet.as_deref());
            events.extend(self.event(world, entry).map(|event| (tick, pet, event)));
            events.extend(matches!(entry.event, Happening::Remove).then_some((tick, pet, Event::Reset)));
        }
        events
    }

    fn listen(&mut self, event: &Event) {
        if let Event::Said { text } | Event::Asked { text, .. } = event {
            self.spoken.insert(text.clone());
        }
        if let Event::Asked { choices, .. } = event {
            self.spoken.extend(choices.iter().zip(1..).map(|(choice, number)| format!("  [{number}] {choice}")));
        }
    }

    fn is_spoken(&self, line: &str) -> bool {
        self.spoken.contains(line) || line.split_once(": ").is_some_and(|(_, words)| self.spoken.contains(words))
    }

    fn event(&self, world: &MockWorld, entry: &Entry) -> Option<Event> {
        let line = |tone| sentence(entry).map(|text| Event::Line { tone, text });
        if matches!(entry.event, Happening::Position { .. } | Happening::Outline { .. } | Happening::Scores { .. }) {
            return None;
        }
        Some(match entry.event.clone() {
            Happening::Start { behavior } => Event::Start { behavior },
            Happening::Stop { behavior, reason } => Event::Stop { behavior, reason },
            Happening::Standing(Standing { behavior, priority, state, text }) => {
                Event::Standing { behavior, priority, state, text }
            }
            Happening::Memory { name, value } => {
                Event::of_memory(&name, value.as_ref(), &mut |id| world.scene_name(id))
            }
            Happening::Node { behavior, path, name, status } => Event::Node { behavior, path, name, status },
            Happening::Failure { callback, message } => Event::Failure { callback, message },
            Happening::Print { text } => Event::Print { text },
            Happening::Chat { text, .. } if self.is_spoken(&text) => return None,
            Happening::Warning { text } => Event::Line { tone: Tone::Warning, text },
            Happening::Scene { .. } => line(Tone::Scene)?,
            _ => line(Tone::Plain)?,
        })
    }
}
