//! The CPU time of one callback, without a reading of the slow per-thread clock for each.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// The thread's clock is read at most this often for starts, and not at all for a callback that is over sooner.
const GRAIN: Duration = Duration::from_millis(1);

pub(super) struct Stopwatch {
    started: Cell<Instant>,
    /// A moment at most [`GRAIN`] before the start, and the thread's clock just after it.
    mark: Cell<(Instant, Option<Duration>)>,
}

fn thread_clock() -> Option<Duration> {
    ThreadTime::try_now().ok().map(|time| time.as_duration())
}

impl Stopwatch {
    pub fn new() -> Self {
        let now = Instant::now();
        Self { started: Cell::new(now), mark: Cell::new((now, thread_clock())) }
    }

    pub fn start(&self) {
        let now = Instant::now();
        self.started.set(now);
        if now - self.mark.get().0 > GRAIN {
            self.mark.set((now, thread_clock()));
        }
    }

    /// The CPU time since the start. It is short by up to [`GRAIN`] and never over, so a paused thread is not blamed.
    pub fn read(&self) -> Duration {
        let (started, (marked, then)) = (self.started.get(), self.mark.get());
        let wall = started.elapsed();
        if wall < GRAIN {
            return Duration::ZERO;
        }
        thread_clock().zip(then).map_or(wall, |(now, then)| now.saturating_sub(then + (started - marked)).min(wall))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STRETCH: Duration = Duration::from_millis(40);

    fn work() {
        let began = ThreadTime::now();
        while began.elapsed() < STRETCH {}
    }

    #[test]
    fn the_work_before_the_first_reading_counts() {
        let stopwatch = Stopwatch::new();
        stopwatch.start();
        work();
        assert!(stopwatch.read() >= STRETCH / 2);
    }

    #[test]
    fn earlier_work_and_a_pause_do_not_count() {
        let stopwatch = Stopwatch::new();
        work();
        stopwatch.start();
        std::thread::sleep(STRETCH);
        assert!(stopwatch.read() < STRETCH / 2);
    }
}
