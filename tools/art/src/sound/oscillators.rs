//! Sound generators: oscillators, pitch modulation, modal synthesis and noise.

use super::signal::Sound;
use super::units::{Hz, Ms, SAMPLE_SECONDS};
use crate::math::smoothstep;
use std::f32::consts::TAU;

/// Partials above this frequency are left out, because they sound harsh and may alias.
const HIGHEST_PARTIAL: Hz = Hz(12_000.0);

/// The waveform of an oscillator.
#[derive(Clone, Copy)]
pub enum Wave {
    /// The gains of the first few harmonics.
    Harmonics(&'static [f32]),
    Saw,
    Square,
}

/// A pure sine wave.
pub const SINE: Wave = Wave::Harmonics(&[1.0]);

impl Wave {
    /// Generates `length` of sound. `pitch` returns the frequency for each time in seconds.
    pub fn play(self, length: Ms, pitch: impl Fn(f32) -> Hz) -> Sound {
        let mut phase = 0.0;
        Sound::from_fn(length, |time| {
            let step = pitch(time).0 * SAMPLE_SECONDS;
            phase = (phase + step).fract();
            self.sample(phase, step)
        })
    }

    /// Generates `length` of sound whose pitch glides through evenly spaced `stops`. One stop gives
    /// a steady tone.
    pub fn glide(self, length: Ms, stops: &[Hz]) -> Sound {
        self.play(length, |time| Hz::along(stops, time / length.seconds()))
    }

    /// The value at `phase`, which moves on by `step` each sample. Both are in cycles.
    fn sample(self, phase: f32, step: f32) -> f32 {
        match self {
            Self::Harmonics(gains) => (1..)
                .zip(gains)
                .map(|(number, gain)| gain * libm::sinf(TAU * phase * number as f32))
                .sum(),
            Self::Saw => saw(phase, step),
            Self::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
        }
    }
}

/// A ramp whose jump is rounded off over two samples (polyBLEP) to hold down aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let after = (1.0 - phase / step).max(0.0);
    let before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}

/// Returns a pitch curve, over time in seconds, whose vibrato grows to `cents` either way.
pub fn vibrato(pitch: Hz, cents: f32) -> impl Fn(f32) -> Hz {
    const RATE: Hz = Hz(5.4);
    const ONSET: Ms = Ms(450.0);
    move |time| {
        let depth = cents * smoothstep(time / ONSET.seconds());
        pitch.detuned(depth * libm::sinf(TAU * RATE.0 * time))
    }
}

/// Returns the curve `pitch`, changed to start `cents` flat and slide quickly into tune.
pub fn scooped(pitch: impl Fn(f32) -> Hz, cents: f32) -> impl Fn(f32) -> Hz {
    const HALF_LIFE: Ms = Ms(12.0);
    move |time| pitch(time).detuned(-cents * libm::exp2f(-time / HALF_LIFE.seconds()))
}

/// One mode of vibration: its frequency as a ratio to the pitch, its linear gain and its half-life.
pub type Partial = (f32, f32, Ms);

/// Modal synthesis: sums one exponentially decaying sine for each partial.
pub fn modal(length: Ms, pitch: Hz, partials: impl IntoIterator<Item = Partial>) -> Sound {
    let mut samples = vec![0.0; length.samples()];
    for (ratio, gain, half_life) in partials {
        if pitch.times(ratio).0 > HIGHEST_PARTIAL.0 {
            continue;
        }
        // Rotating and scaling a phasor is much cheaper than a sine and an exponential for each
        // sample.
        let (sin, cos) = libm::sincos(f64::from(TAU * pitch.0 * ratio * SAMPLE_SECONDS));
        let shrink = libm::exp2(f64::from(-SAMPLE_SECONDS / half_life.seconds()));
        let (mut x, mut y) = (f64::from(gain), 0.0);
        for sample in &mut samples {
            *sample += y as f32;
            (x, y) = (shrink * (x * cos - y * sin), shrink * (x * sin + y * cos));
        }
    }
    Sound(samples)
}

/// Returns a hash of `seed` and `index`, from -1 to 1.
pub fn random(seed: u32, index: u32) -> f32 {
    // The finaliser of SplitMix64.
    let mut bits = (u64::from(seed) << 32 | u64::from(index)).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    (bits >> 32) as i32 as f32 / i32::MAX as f32
}

/// White noise.
pub fn noise(length: Ms, seed: u32) -> Sound {
    let indices = 0..length.samples() as u32;
    Sound(indices.map(|index| random(seed, index)).collect())
}

/// Returns sparse random impulses, `rate` per second on average. Filtered, they sound like grit.
pub fn crackle(length: Ms, rate: Hz, seed: u32) -> Sound {
    let threshold = 1.0 - rate.0 * SAMPLE_SECONDS;
    let mut sound = noise(length, seed);
    for sample in &mut sound.0 {
        *sample = (sample.abs() - threshold).max(0.0).copysign(*sample) / (1.0 - threshold);
    }
    sound
}
