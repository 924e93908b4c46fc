//! Reverberation and echo. Both return only the reflections, for the caller to mix in.

use super::signal::{Sound, Stereo};
use super::units::{Db, Hz, Ms};

/// The lengths of the feedback lines: primes, so that their echoes seldom coincide.
const LINE_SAMPLES: [usize; 8] = [1117, 1361, 1583, 1867, 2137, 2459, 2789, 3221];
/// The lengths of the all-pass stages that smear an attack before it enters the lines.
const DIFFUSER_SAMPLES: [usize; 4] = [149, 211, 379, 557];
const DIFFUSER_GAIN: f32 = 0.62;
/// The share of its last output that each line blends in, so that treble dies first.
const DAMPING: f32 = 0.3;
/// Bass in the reflections would only muddy the mix.
const LOWEST_REFLECTED: Hz = Hz(220.0);
const HIGHEST_REFLECTED: Hz = Hz(4500.0);
const ECHO_REPEATS: usize = 4;
const ECHO_FALL: Db = Db(-7.0);

fn reflected(sound: Sound) -> Sound {
    sound
        .high_pass(&[LOWEST_REFLECTED])
        .low_pass(&[HIGHEST_REFLECTED])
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

/// A feedback delay network whose tail falls by 60 dB over `decay`.
pub fn reverb(dry: &Sound, decay: Ms) -> Stereo {
    const LINES: usize = LINE_SAMPLES.len();
    let mut input = dry.clone();
    input.0.resize(dry.0.len() + decay.samples(), 0.0);
    let input = DIFFUSER_SAMPLES.into_iter().fold(reflected(input), diffuse);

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

/// Repeats that come `delay` apart, from the left and the right in turn, each duller than the last.
pub fn echo(dry: &Sound, delay: Ms) -> Stereo {
    let mut wet = Stereo::default();
    let mut repeat = dry.clone();
    for count in 0..ECHO_REPEATS {
        repeat = reflected(repeat).scaled(ECHO_FALL.gain());
        wet[count % 2].add(&repeat, (count + 1) * delay.samples(), 1.0);
    }
    wet
}

impl Sound {
    /// Still mono, with reverberation added at `level`.
    pub fn in_room(self, decay: Ms, level: Db) -> Self {
        let [wet, _] = reverb(&self, decay);
        self.with(wet.scaled(level.gain()))
    }
}
