//! Questions that scripts have put to players. A player sees one at a time, so that `/fmm answer N` is never ambiguous.

use crate::world::{Event, Host, Sender, Text, Uuid};

/// The most questions that wait for one player.
const MAX_WAITING: usize = 8;

struct Question {
    script: u64,
    player: Uuid,
    /// The question and then each choice.
    lines: Vec<Text>,
    shown: bool,
    /// The choice, counted from 1; `Some(None)` when the player has left.
    outcome: Option<Option<usize>>,
}

/// Oldest first.
#[derive(Default)]
pub struct Questions(Vec<Question>);

impl Questions {
    /// False when too many are waiting for this player.
    pub fn open(&mut self, host: &mut dyn Host, script: u64, player: Uuid, lines: Vec<Text>) -> bool {
        self.close(script);
        let room = self.0.iter().filter(|question| question.player == player).count() < MAX_WAITING;
        if room {
            self.0.push(Question { script, player, lines, shown: false, outcome: None });
            self.show_next(host, player);
        }
        room
    }

    pub fn close(&mut self, script: u64) {
        self.0.retain(|question| question.script != script);
    }

    /// What became of a script's question; `None` while it is open.
    pub fn outcome(&self, script: u64) -> Option<Option<usize>> {
        self.0.iter().find(|question| question.script == script).map_or(Some(None), |question| question.outcome)
    }

    pub fn answer(&mut self, player: Uuid, choice: usize) -> bool {
        let question =
            self.first_open(player).filter(|question| question.shown && (1..question.lines.len()).contains(&choice));
        question.map(|question| question.outcome = Some(Some(choice))).is_some()
    }

    /// Ends the questions of players who have left, and shows those whose turn has come.
    pub fn begin_tick(&mut self, host: &mut dyn Host, events: &[Event]) {
        for index in 0..self.0.len() {
            let player = self.0[index].player;
            if events.contains(&Event::Left { player }) {
                self.0[index].outcome.get_or_insert(None);
            } else if !self.0[index].shown {
                self.show_next(host, player);
            }
        }
    }

    fn first_open(&mut self, player: Uuid) -> Option<&mut Question> {
        self.0.iter_mut().find(|question| question.player == player && question.outcome.is_none())
    }

    fn show_next(&mut self, host: &mut dyn Host, player: Uuid) {
        if let Some(question) = self.first_open(player).filter(|question| !question.shown) {
            question.shown = true;
            question.lines.iter().for_each(|line| host.tell(Sender::Player(player), line));
        }
    }
}
