//! The games' clock for cosmetic effects. It keeps running while the simulation waits, and the
//! rules never read it.

use super::TICK;
use crate::scene::TICKS_PER_SECOND;

const TICKS_PER_HOUR: u64 = 3600 * TICKS_PER_SECOND as u64;

/// Counts ticks since it was created.
#[derive(Clone, Copy, Default)]
pub struct Clock(u64);

/// The tick of a [`Clock`] at which something happened.
#[derive(Clone, Copy, Default)]
pub struct Timestamp(u64);

impl Clock {
    pub fn tick(&mut self) {
        self.0 += 1;
    }

    pub fn ticks(self) -> u64 {
        self.0
    }

    /// The time in seconds, for looping effects. It wraps every hour, before an `f32` would lose so
    /// much precision that motion becomes jerky.
    pub fn seconds(self) -> f32 {
        (self.0 % TICKS_PER_HOUR) as f32 * TICK
    }

    pub fn now(self) -> Timestamp {
        Timestamp(self.0)
    }

    /// Seconds since `stamp`. For `None`, an event that has not happened, it returns `f32::MAX`.
    pub fn since(self, stamp: impl Into<Option<Timestamp>>) -> f32 {
        (stamp.into()).map_or(f32::MAX, |Timestamp(then)| (self.0 - then) as f32 * TICK)
    }

    /// Returns true once every `ticks` ticks.
    pub fn is_every_nth_tick(self, ticks: u64) -> bool {
        self.0.is_multiple_of(ticks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elapsed_time_is_right_when_the_hour_wraps() {
        let mut clock = Clock(TICKS_PER_HOUR - 60);
        let stamp = clock.now();
        for _ in 0..120 {
            clock.tick();
        }
        assert!((clock.since(stamp) - 1.0).abs() < 1e-6);
        assert!((clock.seconds() - 0.5).abs() < 1e-6);
    }
}
