//! Questions that scripts have put to players. A player sees one at a time, so that `/fmm answer N` is never ambiguous.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::lua::Charge;
use crate::world::{BodyId, Event, Host, Sender, Text, Uuid};

/// The most questions that wait for one player.
const MAX_WAITING: usize = 8;

pub struct Question {
    script: u64,
    asker: BodyId,
    /// The question and then each choice.
    lines: Vec<Text>,
    shown: bool,
    /// The choice, counted from 1; `Some(None)` when the player has left.
    outcome: Option<Option<usize>>,
    _memory: Charge,
}

impl Question {
    pub fn new(script: u64, asker: BodyId, lines: Vec<Text>, memory: Charge) -> Self {
        Self { script, asker, lines, shown: false, outcome: None, _memory: memory }
    }
}

#[derive(Default)]
pub struct Questions {
    /// By player, oldest first.
    queues: BTreeMap<Uuid, Vec<Question>>,
    /// Whom each script is asking.
    asked: FxHashMap<u64, Uuid>,
}

impl Questions {
    /// False when too many are waiting for this player.
    pub fn open(&mut self, player: Uuid, question: Question) -> bool {
        self.close(question.script);
        let queue = self.queues.entry(player).or_default();
        let room = queue.len() < MAX_WAITING;
        if room {
            self.asked.insert(question.script, player);
            queue.push(question);
        }
        room
    }

    pub fn close(&mut self, script: u64) {
        let Some(player) = self.asked.remove(&script) else { return };
        let queue = self.queues.entry(player).or_default();
        queue.retain(|question| question.script != script);
        if queue.is_empty() {
            self.queues.remove(&player);
        }
    }

    /// What became of a script's question; `None` while it is open.
    pub fn outcome(&self, script: u64) -> Option<Option<usize>> {
        let mut queue = self.asked.get(&script).and_then(|player| self.queues.get(player)).into_iter().flatten();
        queue.find(|question| question.script == script).map_or(Some(None), |question| question.outcome)
    }

    pub fn answer(&mut self, player: Uuid, choice: usize) -> bool {
        let question = self.queues.get_mut(&player).and_then(|queue| first_open(queue));
        let question = question.filter(|question| question.shown && (1..question.lines.len()).contains(&choice));
        question.map(|question| question.outcome = Some(Some(choice))).is_some()
    }

    /// How many choices the question that a player has been shown has.
    pub fn choices(&mut self, player: Uuid) -> Option<usize> {
        let question = first_open(self.queues.get_mut(&player)?)?;
        question.shown.then(|| question.lines.len() - 1)
    }

    /// Ends the questions of players who have left, and shows those whose turn has come. `pay` is given the asker, the
    /// player and the number of lines, and a question waits until it agrees.
    pub fn begin_tick(
        &mut self,
        host: &mut dyn Host,
        events: &[Event],
        mut pay: impl FnMut(BodyId, Uuid, usize) -> bool,
    ) {
        for event in events {
            if let Event::Left { player } = event {
                for question in self.queues.get_mut(player).into_iter().flatten() {
                    question.outcome.get_or_insert(None);
                }
            }
        }
        for (&player, queue) in &mut self.queues {
            show_first(host, player, queue, |asker, lines| pay(asker, player, lines));
        }
    }

    /// Shows a player's next question, if its turn has come and `pay` agrees to its asker and its number of lines.
    pub fn show_next(&mut self, host: &mut dyn Host, player: Uuid, pay: impl FnOnce(BodyId, usize) -> bool) {
        if let Some(queue) = self.queues.get_mut(&player) {
            show_first(host, player, queue, pay);
        }
    }
}

fn first_open(queue: &mut [Question]) -> Option<&mut Question> {
    queue.iter_mut().find(|question| question.outcome.is_none())
}

fn show_first(host: &mut dyn Host, player: Uuid, queue: &mut [Question], pay: impl FnOnce(BodyId, usize) -> bool) {
    if let Some(question) = first_open(queue).filter(|first| !first.shown && pay(first.asker, first.lines.len())) {
        question.shown = true;
        question.lines.iter().for_each(|line| host.tell(Sender::Player(player), line));
    }
}
