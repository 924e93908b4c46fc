//! The game's sound as Shadertoy's music texture has it: a spectrum and a wave, worked out as the
//! Web Audio specification's `AnalyserNode` does with its default settings.

use std::f32::consts::TAU;

/// How many of the newest samples are analysed.
const SOUND_SAMPLES: usize = 2048;
/// Texels in a row. The spectrum's cover the lower half of the frequencies, up to about 11 kHz.
pub(super) const WIDTH: usize = 512;
/// The share of the last frame's spectrum that stays in this one's.
const SMOOTHING: f32 = 0.8;
/// The levels, in decibels, that the spectrum shows as 0 and as 1.
const DECIBELS: [f32; 2] = [-100.0, -30.0];

/// The spectrum and the wave of the last frame. The default is silence.
#[derive(Clone)]
pub struct Sound {
    magnitudes: [f32; WIDTH],
    wave: [u8; WIDTH],
}

impl Default for Sound {
    fn default() -> Self {
        Self {
            magnitudes: [0.0; WIDTH],
            wave: [128; WIDTH],
        }
    }
}

impl Sound {
    /// Takes the newest mono samples, oldest first. Call it once a frame.
    pub fn analyse(&mut self, mut samples: [f32; SOUND_SAMPLES]) {
        for (texel, sample) in self.wave.iter_mut().zip(samples) {
            *texel = (128.0 * (1.0 + sample)) as u8;
        }
        for (sample, index) in samples.iter_mut().zip(0u16..) {
            let angle = TAU * f32::from(index) / SOUND_SAMPLES as f32;
            let blackman_window = 0.42 - 0.5 * angle.cos() + 0.08 * (2.0 * angle).cos();
            *sample *= blackman_window;
        }
        let bins = microfft::real::rfft_2048(&mut samples);
        // The first bin's imaginary part holds the highest frequency.
        bins[0].im = 0.0;
        for (magnitude, bin) in self.magnitudes.iter_mut().zip(bins) {
            let now = bin.norm_sqr().sqrt() / SOUND_SAMPLES as f32;
            *magnitude = SMOOTHING * *magnitude + (1.0 - SMOOTHING) * now;
        }
    }

    pub(super) fn spectrum(&self) -> [u8; WIDTH] {
        let [quiet, loud] = DECIBELS;
        (self.magnitudes).map(|it| (255.0 * (20.0 * it.log10() - quiet) / (loud - quiet)) as u8)
    }

    pub(super) fn wave(&self) -> [u8; WIDTH] {
        self.wave
    }
}
