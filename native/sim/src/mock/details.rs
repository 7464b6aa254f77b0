//! What minds have reported for a replay. It is no part of the trace, so only the latest tick's is kept.

use petmind_replay::Event;

#[derive(Default)]
pub(crate) struct Details {
    tick: u64,
    /// How many entries the trace has got in that tick.
    entries: usize,
    /// Each with the number of that tick's entries that came before it, and its pet.
    events: Vec<(usize, String, Event)>,
}

impl Details {
    fn turn_to(&mut self, tick: u64) {
        if std::mem::replace(&mut self.tick, tick) != tick {
            self.entries = 0;
            self.events.clear();
        }
    }

    pub(super) fn count_entry(&mut self, tick: u64) {
        self.turn_to(tick);
        self.entries += 1;
    }

    pub(super) fn push(&mut self, tick: u64, pet: String, event: Event) {
        self.turn_to(tick);
        self.events.push((self.entries, pet, event));
    }

    pub fn of_tick(&self, tick: u64) -> &[(usize, String, Event)] {
        if self.tick == tick { &self.events } else { &[] }
    }
}
