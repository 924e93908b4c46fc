//! The time by which looks move. It runs on while play stands still, and the rules never read it.

use super::TICK;
use crate::scene::TICKS_PER_SECOND;

const HOUR: u64 = 3600 * TICKS_PER_SECOND as u64;

#[derive(Clone, Copy, Default)]
pub struct Clock(u64);

/// When something happened, by a [`Clock`].
#[derive(Clone, Copy, Default)]
pub struct Stamp(u64);

impl Clock {
    pub fn tick(&mut self) {
        self.0 += 1;
    }

    pub fn ticks(self) -> u64 {
        self.0
    }

    /// For what loops. It starts again every hour, before an `f32` would begin to move in steps.
    pub fn seconds(self) -> f32 {
        (self.0 % HOUR) as f32 * TICK
    }

    pub fn now(self) -> Stamp {
        Stamp(self.0)
    }

    /// In seconds. What has not happened is as long ago as can be.
    pub fn since(self, stamp: impl Into<Option<Stamp>>) -> f32 {
        (stamp.into()).map_or(f32::MAX, |Stamp(then)| (self.0 - then) as f32 * TICK)
    }

    /// True in one tick of so many.
    pub fn strikes_every(self, ticks: u64) -> bool {
        self.0.is_multiple_of(ticks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_age_is_right_across_the_hour() {
        let mut clock = Clock(HOUR - 60);
        let stamp = clock.now();
        (0..120).for_each(|_| clock.tick());
        assert!((clock.since(stamp) - 1.0).abs() < 1e-6);
        assert!((clock.seconds() - 0.5).abs() < 1e-6);
    }
}
