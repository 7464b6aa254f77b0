//! `/fmm petadmin selftest`: measures on the running server what the engine assumes of it.
//!
//! The checks run one after another, each on a small body of its own in one reserved slot. Its lines are not in
//! `messages.yml`, because scripts read them.

mod calls;
mod checks;
mod movement;
mod site;
mod trial;

use std::collections::VecDeque;

use crate::content::Content;
use crate::pets::bodies::Slots;
use crate::world::{BodyId, Event, Host, Sender, Text};
use trial::{Check, Trial, Verdict};

/// On a server that lags, what is left after this long is skipped.
const MAX_MILLIS: u64 = 28_000;

#[derive(Default)]
pub struct SelfTest {
    /// Who has asked for a run that has yet to begin.
    asked: Option<Sender>,
    run: Option<Run>,
}

struct Run {
    sender: Sender,
    slot: BodyId,
    deadline: u64,
    waiting: VecDeque<Check>,
    trial: Option<Trial>,
    passed: usize,
    failed: usize,
    skipped: usize,
}

fn say(host: &mut dyn Host, to: Sender, line: &str) {
    host.tell(to, &Text::plain(line));
}

impl SelfTest {
    /// Begins with the next tick.
    pub fn ask(&mut self, host: &mut dyn Host, sender: Sender) {
        if self.asked.is_some() || self.run.is_some() {
            return say(host, sender, "A self-test is running already.");
        }
        self.asked = Some(sender);
        say(host, sender, "The self-test takes up to 30 seconds.");
    }

    /// The host must hold no fault from before, since any that it has afterwards fails the check.
    pub fn tick(&mut self, host: &mut dyn Host, slots: &mut Slots, content: &Content, events: &[Event], now: u64) {
        if let Some(sender) = self.asked.take() {
            let waiting = checks::plan(host, sender, content).into();
            let (slot, deadline) = (slots.reserve(), now + MAX_MILLIS);
            self.run = Some(Run { sender, slot, deadline, waiting, trial: None, passed: 0, failed: 0, skipped: 0 });
        }
        let Some(run) = &mut self.run else { return };
        if events.iter().any(|event| matches!(event, Event::Left { player } if Sender::Player(*player) == run.sender)) {
            run.sender = Sender::Console;
            return self.stop(host, slots, "its player has left");
        }
        run.advance(host, events, now);
        if run.trial.is_none() {
            let skipped = if run.skipped > 0 { format!(", {} skipped", run.skipped) } else { String::new() };
            say(host, run.sender, &format!("{} passed, {} failed{skipped}", run.passed, run.failed));
            slots.release(run.slot);
            self.run = None;
        }
    }

    /// Ends a run early. It gives no count, which could be taken for a success.
    pub fn stop(&mut self, host: &mut dyn Host, slots: &mut Slots, because: &str) {
        let run = self.run.take();
        if let Some(run) = &run {
            host.remove(run.slot);
            slots.release(run.slot);
        }
        if let Some(sender) = self.asked.take().or(run.map(|run| run.sender)) {
            say(host, sender, &format!("The self-test was stopped, because {because}."));
        }
    }
}

impl Run {
    /// Leaves a trial under way, unless all checks are done.
    fn advance(&mut self, host: &mut dyn Host, events: &[Event], now: u64) {
        let late = (now >= self.deadline).then_some("the server ticks too slowly to get to it in time");
        if let Some(mut trial) = self.trial.take() {
            let Some(verdict) = late.map(Verdict::skipped).or_else(|| trial.advance(host, events)) else {
                return self.trial = Some(trial);
            };
            host.remove(self.slot);
            self.report(host, &trial.name, verdict);
        }
        while let Some(check) = self.waiting.pop_front() {
            let name = check.name.clone();
            match late.map_or_else(|| check.begin(host, self.slot), |why| Err(Verdict::skipped(why))) {
                Ok(trial) => return self.trial = Some(trial),
                Err(verdict) => self.report(host, &name, verdict),
            }
        }
    }

    fn report(&mut self, host: &mut dyn Host, name: &str, verdict: Verdict) {
        let (count, word, detail) = match verdict {
            Verdict::Passed(detail) => (&mut self.passed, "pass", detail),
            Verdict::Failed(detail) => (&mut self.failed, "FAIL", detail),
            Verdict::Skipped(reason) => (&mut self.skipped, "skip", reason),
        };
        *count += 1;
        say(host, self.sender, &format!("{word} {name}: {detail}"));
    }
}
