//! A mono sound, and the ways to shape it and to layer it with others.

use super::units::{Db, Ms, SAMPLE_SECONDS};
use crate::shape::ease;
use std::f32::consts::TAU;

/// Samples at the common rate, with full scale at 1.
#[derive(Clone, Default)]
pub struct Sound(pub Vec<f32>);

/// The left channel and the right.
pub type Stereo = [Sound; 2];

impl Sound {
    /// Asks `sample` for each value in order, given the time in seconds.
    pub fn from_fn(length: Ms, sample: impl FnMut(f32) -> f32) -> Self {
        let times = (0..length.samples()).map(|index| index as f32 * SAMPLE_SECONDS);
        Self(times.map(sample).collect())
    }

    /// Multiplies each sample by `gain`, which is given the time in seconds.
    pub fn shaped(mut self, gain: impl Fn(f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample *= gain(index as f32 * SAMPLE_SECONDS);
        }
        self
    }

    pub fn scaled(self, gain: f32) -> Self {
        self.shaped(|_| gain)
    }

    /// Eases in from silence over `attack`, and out to silence over the final `release`.
    pub fn faded(self, attack: Ms, release: Ms) -> Self {
        let end = self.0.len().saturating_sub(1) as f32 * SAMPLE_SECONDS;
        self.shaped(|time| ease(time / attack.seconds()) * ease((end - time) / release.seconds()))
    }

    /// Dies away, by half in each `half_life`.
    pub fn decaying(self, half_life: Ms) -> Self {
        self.shaped(|time| libm::exp2f(-time / half_life.seconds()))
    }

    /// The envelope of a blow: an onset just slow enough not to click, then a decay to silence.
    pub fn struck(self, half_life: Ms) -> Self {
        const ONSET: Ms = Ms(1.5);
        self.decaying(half_life).faded(ONSET, half_life)
    }

    /// Dips by the share `depth` once in each `period`.
    pub fn trembling(self, period: Ms, depth: f32) -> Self {
        self.shaped(|time| 1.0 - depth * (0.5 - 0.5 * libm::cosf(TAU * time / period.seconds())))
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, value| peak.max(value.abs()))
    }

    /// Scaled so that its peak is at `level`.
    pub fn at(self, level: Db) -> Self {
        let gain = level.gain() / self.peak().max(f32::EPSILON);
        self.scaled(gain)
    }

    /// With its peak raised to `level` and squashed back under full scale, which thickens it.
    pub fn driven(self, level: Db) -> Self {
        Self(self.at(level).0.into_iter().map(libm::tanhf).collect())
    }

    /// Adds `other` times `gain` from the sample `start` on, growing to hold it.
    pub fn add(&mut self, other: &Self, start: usize, gain: f32) {
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(&other.0) {
            *sum += sample * gain;
        }
    }

    /// Layered with `other`, both starting together.
    pub fn with(self, other: Self) -> Self {
        self.with_later(Ms(0.0), other)
    }

    /// Layered with `other`, which starts after `delay`.
    pub fn with_later(mut self, delay: Ms, other: Self) -> Self {
        self.add(&other, delay.samples(), 1.0);
        self
    }

    /// Cut, or padded with silence, to `length`.
    pub fn lasting(mut self, length: Ms) -> Self {
        self.0.resize(length.samples(), 0.0);
        self
    }

    /// A loop of `samples`, in which whatever rings past the end sounds at the start.
    pub fn wrapped(&self, samples: usize) -> Self {
        let mut looped = vec![0.0; samples];
        for (index, sample) in self.0.iter().enumerate() {
            looped[index % samples] += sample;
        }
        Self(looped)
    }
}
