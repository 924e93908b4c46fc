//! Two-pole filters. The cutoff frequency glides through evenly spaced `stops` over the length of
//! the sound.

use super::signal::Sound;
use super::units::{Hz, SAMPLE_SECONDS};
use std::f32::consts::{FRAC_1_SQRT_2, PI};

/// The Q that gives the sharpest corner without a resonant bump.
const FLAT_Q: f32 = FRAC_1_SQRT_2;
/// The cutoff is updated once in this many samples, which is too often to hear as steps.
const HOLD_SAMPLES: usize = 16;

#[derive(Clone, Copy)]
enum Pass {
    Low,
    Band,
    High,
}

impl Sound {
    /// Attenuates frequencies above the cutoff by 12 dB an octave.
    pub fn low_pass(self, stops: &[Hz]) -> Self {
        self.filtered(Pass::Low, stops, FLAT_Q)
    }

    /// Attenuates frequencies below the cutoff by 12 dB an octave.
    pub fn high_pass(self, stops: &[Hz]) -> Self {
        self.filtered(Pass::High, stops, FLAT_Q)
    }

    /// Keeps a band around the cutoff, whose width is the cutoff divided by `q`.
    pub fn band_pass(self, stops: &[Hz], q: f32) -> Self {
        self.filtered(Pass::Band, stops, q)
    }

    /// A trapezoidal state-variable filter, which stays stable however fast it is swept.
    fn filtered(mut self, pass: Pass, stops: &[Hz], q: f32) -> Self {
        let holds = self.0.len().div_ceil(HOLD_SAMPLES);
        let (mut band_state, mut low_state) = (0.0, 0.0);
        for (hold, samples) in self.0.chunks_mut(HOLD_SAMPLES).enumerate() {
            let frequency = Hz::along(stops, hold as f32 / holds as f32);
            let slope = libm::tanf(PI * frequency.0 * SAMPLE_SECONDS);
            let feedback = slope + 1.0 / q;
            for sample in samples {
                let high = (*sample - feedback * band_state - low_state) / (1.0 + slope * feedback);
                let band = slope * high + band_state;
                let low = slope * band + low_state;
                band_state = slope * high + band;
                low_state = slope * band + low;
                *sample = match pass {
                    Pass::Low => low,
                    Pass::Band => band / q,
                    Pass::High => high,
                };
            }
        }
        self
    }
}
