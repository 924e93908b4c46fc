//! A mono sample buffer, with envelopes, gain, distortion and mixing.

use super::units::{Db, Ms, SAMPLE_SECONDS};
use crate::math::smoothstep;
use std::f32::consts::TAU;

/// Mono samples at 44.1 kHz. Full scale is 1.
#[derive(Clone, Default)]
pub struct Sound(pub Vec<f32>);

/// The left channel and the right.
pub type Stereo = [Sound; 2];

/// Summing sounds mixes them, all starting at the same time.
impl std::iter::Sum for Sound {
    fn sum<I: Iterator<Item = Self>>(sounds: I) -> Self {
        sounds.fold(Self::default(), Self::mix)
    }
}

impl Sound {
    /// Builds a sound by calling `sample` for each sample in order, with its time in seconds.
    pub fn from_fn(length: Ms, sample: impl FnMut(f32) -> f32) -> Self {
        let times = (0..length.samples()).map(|index| index as f32 * SAMPLE_SECONDS);
        Self(times.map(sample).collect())
    }

    /// Multiplies each sample by what `gain` returns for its time in seconds.
    pub fn with_envelope(mut self, gain: impl Fn(f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample *= gain(index as f32 * SAMPLE_SECONDS);
        }
        self
    }

    /// Multiplies every sample by a linear `gain`.
    pub fn scaled(self, gain: f32) -> Self {
        self.with_envelope(|_| gain)
    }

    /// Fades in over `attack` and out over the final `release`.
    pub fn faded(self, attack: Ms, release: Ms) -> Self {
        let end = self.0.len().saturating_sub(1) as f32 * SAMPLE_SECONDS;
        self.with_envelope(|time| {
            smoothstep(time / attack.seconds()) * smoothstep((end - time) / release.seconds())
        })
    }

    /// Applies an exponential decay that halves the amplitude in each `half_life`.
    pub fn decaying(self, half_life: Ms) -> Self {
        self.with_envelope(|time| libm::exp2f(-time / half_life.seconds()))
    }

    /// Applies a percussive envelope: an attack just slow enough not to click, then an exponential
    /// decay to silence.
    pub fn percussive(self, half_life: Ms) -> Self {
        const ONSET: Ms = Ms(1.5);
        self.decaying(half_life).faded(ONSET, half_life)
    }

    /// Modulates the amplitude: it dips by `depth`, from 0 to 1, once in each `period`.
    pub fn tremolo(self, period: Ms, depth: f32) -> Self {
        self.with_envelope(|time| {
            1.0 - depth * (0.5 - 0.5 * libm::cosf(TAU * time / period.seconds()))
        })
    }

    /// Returns the largest absolute sample.
    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, value| peak.max(value.abs()))
    }

    /// Normalises the sound so that its peak is at `level`.
    pub fn peak_at(self, level: Db) -> Self {
        let gain = level.gain() / self.peak().max(f32::EPSILON);
        self.scaled(gain)
    }

    /// Raises the peak to `level` and soft-clips the result with tanh.
    pub fn overdriven(self, level: Db) -> Self {
        Self(self.peak_at(level).0.into_iter().map(libm::tanhf).collect())
    }

    /// Adds `other` times `gain`, beginning at sample `start`. The buffer grows if needed.
    pub fn add(&mut self, other: &Self, start: usize, gain: f32) {
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(&other.0) {
            *sum += sample * gain;
        }
    }

    /// Mixes in `other`, starting at the same time.
    pub fn mix(self, other: Self) -> Self {
        self.mix_after(Ms(0.0), other)
    }

    /// Mixes in `other`, starting after `delay`.
    pub fn mix_after(mut self, delay: Ms, other: Self) -> Self {
        self.add(&other, delay.samples(), 1.0);
        self
    }

    /// Cuts the sound to `length`, or pads it with silence.
    pub fn resized(mut self, length: Ms) -> Self {
        self.0.resize(length.samples(), 0.0);
        self
    }

    /// Returns a seamless loop of `samples` samples. Whatever sounds past the end is added to the
    /// start.
    pub fn looped(&self, samples: usize) -> Self {
        let mut looped = vec![0.0; samples];
        for (index, sample) in self.0.iter().enumerate() {
            looped[index % samples] += sample;
        }
        Self(looped)
    }
}
