//! How the ticks since the last reload went.

use super::TurnResult;

#[derive(Default)]
pub struct Load {
    pub ticks: u64,
    pub nanos: u64,
    pub longest_tick: u64,
    pub cut_short: u64,
    pub passed_over: u64,
    pub longest_wait: u64,
}

impl Load {
    pub fn note(&mut self, result: TurnResult, waited: u64) {
        self.cut_short += u64::from(result == TurnResult::CutShort);
        self.passed_over += u64::from(result == TurnResult::PassedOver);
        self.longest_wait = self.longest_wait.max(waited);
    }

    pub fn end_tick(&mut self, nanos: u64) {
        self.ticks += 1;
        self.nanos += nanos;
        self.longest_tick = self.longest_tick.max(nanos);
    }
}
