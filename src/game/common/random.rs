//! The games' seeded random numbers. Replays depend on the sequence, so it is the same on every
//! platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A PCG32 random number generator.
#[derive(Clone, Serialize, Deserialize)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number from 0 up to but not including 1.
    pub fn next_f32(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A uniform number from `min` to `max`.
    pub fn between(&mut self, min: f32, max: f32) -> f32 {
        min + (max - min) * self.next_f32()
    }

    /// A random index into `weights`, with a probability in proportion to its weight. `None` if all
    /// are 0.
    pub fn weighted_index(
        &mut self,
        mut weights: impl Iterator<Item = u16> + Clone,
    ) -> Option<usize> {
        let total: u64 = weights.clone().map(u64::from).sum();
        let mut remaining = (u64::from(self.0.next_u32()) * total) >> 32;
        weights.position(|weight| {
            let is_chosen = remaining < weight.into();
            remaining = remaining.saturating_sub(weight.into());
            is_chosen
        })
    }

    /// A random element of `choices`. `None` if it is empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let index = (u64::from(self.0.next_u32()) * choices.len() as u64) >> 32;
        choices.get(index as usize).copied()
    }
}
