//! Random numbers whose stream is the same on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to but not including 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.unit()
    }

    /// The place of one of `weights`, each as likely as it is heavy, unless all are 0.
    pub fn weighted(&mut self, mut weights: impl Iterator<Item = u16> + Clone) -> Option<usize> {
        let total: u64 = weights.clone().map(u64::from).sum();
        let mut left = (u64::from(self.0.next_u32()) * total) >> 32;
        weights.position(|weight| {
            let is_it = left < weight.into();
            left = left.saturating_sub(weight.into());
            is_it
        })
    }

    /// One of `choices`, unless there is none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let index = (u64::from(self.0.next_u32()) * choices.len() as u64) >> 32;
        choices.get(index as usize).copied()
    }
}
