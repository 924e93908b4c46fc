//! A fixed-rate schedule, used for physics ticks and for the frame cap. Late steps are caught up,
//! so that the average rate holds.

use std::time::{Duration, Instant};

/// Tracks when each step of a fixed-rate loop is due.
pub struct Pacer {
    /// The time between two steps.
    pub period: Duration,
    /// The longest delay that is caught up. After a longer one the schedule restarts from now.
    pub max_catch_up: Duration,
    /// When the latest step was due.
    pub due: Instant,
}

impl Pacer {
    /// How far, in periods, motion is extrapolated when a step is late, so that it does not stall.
    const MAX_BLEND: f64 = 1.5;

    pub fn next_due(&self) -> Instant {
        self.due + self.period
    }

    /// Records that a step ran at `now`. An early step counts as due now, since a run of early
    /// steps would otherwise leave a long wait.
    pub fn step(&mut self, now: Instant) {
        self.due = self.next_due().min(now);
        if now.saturating_duration_since(self.due) > self.max_catch_up {
            self.due = now;
        }
    }

    /// Returns the interpolation factor at `now`: 0 when the latest step was due, 1 when the next
    /// is, and at most `MAX_BLEND`.
    pub fn blend(&self, now: Instant) -> f64 {
        let since = now.saturating_duration_since(self.due);
        since.div_duration_f64(self.period).min(Self::MAX_BLEND)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_step_is_caught_up_but_not_a_very_late_or_an_early_one() {
        let (start, ms) = (Instant::now(), Duration::from_millis);
        let mut pacer = Pacer {
            period: ms(10),
            max_catch_up: ms(50),
            due: start,
        };
        let next = [13, 41, 41, 500, 501, 502].map(|now| {
            pacer.step(start + ms(now));
            (pacer.next_due() - start).as_millis()
        });
        assert_eq!(next, [20, 30, 40, 510, 511, 512]);
    }
}
