//! Reverb and echo.

use super::signal::{Sound, Stereo};
use super::units::{Db, Hz, Ms};

/// The lengths of the feedback lines: primes, so that their echoes seldom coincide.
const LINE_SAMPLES: [usize; 8] = [1117, 1361, 1583, 1867, 2137, 2459, 2789, 3221];
/// The lengths of the all-pass stages that smear an attack before it enters the lines.
const DIFFUSER_SAMPLES: [usize; 4] = [149, 211, 379, 557];
const DIFFUSER_GAIN: f32 = 0.62;
/// The fraction of its previous output that each delay line blends in, so that treble decays first.
const DAMPING: f32 = 0.3;
/// The wet signal is high-passed, because bass in it would muddy the mix.
const WET_HIGH_PASS: Hz = Hz(220.0);
const WET_LOW_PASS: Hz = Hz(4500.0);
const ECHO_REPEATS: usize = 4;
const ECHO_FALL: Db = Db(-7.0);

fn band_limited(sound: Sound) -> Sound {
    sound.high_pass(&[WET_HIGH_PASS]).low_pass(&[WET_LOW_PASS])
}

fn diffuse(mut sound: Sound, delay_samples: usize) -> Sound {
    let mut line = vec![0.0; delay_samples];
    for (index, sample) in sound.0.iter_mut().enumerate() {
        let slot = &mut line[index % delay_samples];
        let fed = *sample + DIFFUSER_GAIN * *slot;
        *sample = *slot - DIFFUSER_GAIN * fed;
        *slot = fed;
    }
    sound
}

/// Returns only the wet signal of a feedback delay network whose tail falls by 60 dB over `decay`.
pub fn reverb(dry: &Sound, decay: Ms) -> Stereo {
    const LINES: usize = LINE_SAMPLES.len();
    let mut input = dry.clone();
    input.0.resize(dry.0.len() + decay.samples(), 0.0);
    let input = DIFFUSER_SAMPLES
        .into_iter()
        .fold(band_limited(input), diffuse);

    let gains = LINE_SAMPLES.map(|line| Db(-60.0 * line as f32 / decay.samples() as f32).gain());
    let mut lines = LINE_SAMPLES.map(|samples| vec![0.0; samples]);
    let mut outputs = [0.0; LINES];
    let mut wet = Stereo::default();
    for (index, sample) in input.0.iter().enumerate() {
        for ((output, line), gain) in outputs.iter_mut().zip(&lines).zip(gains) {
            *output = DAMPING * *output + (1.0 - DAMPING) * gain * line[index % line.len()];
        }
        // A Householder reflection feeds every line into every other and loses no energy.
        let shared = outputs.iter().sum::<f32>() * 2.0 / LINES as f32;
        for (line, output) in lines.iter_mut().zip(outputs) {
            let slot = index % line.len();
            line[slot] = sample + output - shared;
        }
        for (side, channel) in wet.iter_mut().enumerate() {
            let [a, b, c, d] = [0, 2, 4, 6].map(|line| outputs[line + side]);
            channel.0.push((a - b + c - d) / 4.0);
        }
    }
    wet
}

/// Returns only the wet signal of a ping-pong delay: repeats `delay` apart, left and right in turn,
/// each quieter and duller.
pub fn echo(dry: &Sound, delay: Ms) -> Stereo {
    let mut wet = Stereo::default();
    let mut repeat = dry.clone();
    for count in 0..ECHO_REPEATS {
        repeat = band_limited(repeat).scaled(ECHO_FALL.gain());
        wet[count % 2].add(&repeat, (count + 1) * delay.samples(), 1.0);
    }
    wet
}

impl Sound {
    /// Adds mono reverb at `level`. Its tail falls by 60 dB over `decay`.
    pub fn with_reverb(self, decay: Ms, level: Db) -> Self {
        let [wet, _] = reverb(&self, decay);
        self.mix(wet.scaled(level.gain()))
    }
}
