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

    /// Takes the next beat, at `now`. One that comes early counts as due now, or a run of them
    /// would leave a long wait.
    pub fn beat(&mut self, now: Instant) {
        self.due = self.next_due().min(now);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_beat_is_made_up_for_but_not_a_very_late_or_an_early_one() {
        let (start, ms) = (Instant::now(), Duration::from_millis);
        let mut pacer = Pacer {
            period: ms(10),
            max_catch_up: ms(50),
            due: start,
        };
        let next = [13, 41, 41, 500, 501, 502].map(|now| {
            pacer.beat(start + ms(now));
            (pacer.next_due() - start).as_millis()
        });
        assert_eq!(next, [20, 30, 40, 510, 511, 512]);
    }
}
