//! Keeps something to a steady rate, whatever the moments at which it gets to run.

use std::time::{Duration, Instant};

pub struct Pacer {
    pub period: Duration,
    /// A longer delay is dropped rather than made up for.
    pub max_catch_up: Duration,
    /// When the latest beat was due.
    pub due: Instant,
}

impl Pacer {
    /// A beat may be a little late. Motion is carried on through that much, rather than stalling.
    const MAX_BLEND: f64 = 1.5;

    pub fn next_due(&self) -> Instant {
        self.due + self.period
    }

    /// Takes the next beat, at `now`.
    pub fn beat(&mut self, now: Instant) {
        self.due = self.next_due();
        if now.saturating_duration_since(self.due) > self.max_catch_up {
            self.due = now;
        }
    }

    /// How far `now` is from the latest beat to the next.
    pub fn blend(&self, now: Instant) -> f64 {
        let since = now.saturating_duration_since(self.due);
        since.div_duration_f64(self.period).min(Self::MAX_BLEND)
    }
}
