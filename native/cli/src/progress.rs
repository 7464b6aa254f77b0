//! Shows on standard error how far a long run has got.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::{Duration, Instant};

/// A run that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Progress {
    name: String,
    ticks: u64,
    due: Instant,
    /// On a terminal one line is redrawn; a log gets a new one now and then.
    terminal: bool,
    drawn: bool,
}

impl Progress {
    pub fn new(scene: &Path, ticks: u64) -> Self {
        let name = scene.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, ticks, due: Instant::now() + PATIENCE, terminal: io::stderr().is_terminal(), drawn: false }
    }

    pub fn show(&mut self, tick: u64) {
        if let Some(line) = self.line(tick, Instant::now()) {
            self.drawn = self.terminal;
            if self.terminal { eprint!("\r{line}\x1b[K") } else { eprintln!("{line}") }
        }
    }

    fn line(&mut self, tick: u64, now: Instant) -> Option<String> {
        (now >= self.due).then(|| {
            self.due = now + Duration::from_millis(if self.terminal { 200 } else { 5000 });
            let percent = tick as f64 * 100.0 / self.ticks as f64;
            format!("{}: tick {tick} of {} ({percent:.0}%)", self.name, self.ticks)
        })
    }

    /// Makes way for other output.
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.drawn) {
            eprint!("\r\x1b[K");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_run_shows_progress_and_not_for_every_tick() {
        let mut progress = Progress::new(Path::new("scenes/long.yml"), 400);
        let due = progress.due;
        assert_eq!(progress.line(50, due - PATIENCE / 2), None);
        assert_eq!(progress.line(100, due).as_deref(), Some("long.yml: tick 100 of 400 (25%)"));
        assert_eq!(progress.line(101, due), None);
    }
}
