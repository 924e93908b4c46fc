//! Mixes a tune's parts into a seamless stereo loop of a standard loudness.

use super::room;
use super::score::Tune;
use super::signal::{Sound, Stereo};
use super::units::{Db, Hz, Ms};
use std::f32::consts::FRAC_PI_4;

/// The loudness of every tune, in roughly LUFS.
const LOUDNESS: Db = Db(-18.0);
/// Leaves the Vorbis decoder room to overshoot and stay under -3 dBFS.
const CEILING: Db = Db(-3.8);
/// A dotted quaver, which falls between the notes of most melodies.
const ECHO_BEATS: f32 = 0.75;
const LOWEST_KEPT: Hz = Hz(30.0);

/// The ear makes little of what is below this frequency.
const EAR_BASS: Hz = Hz(60.0);
/// It makes more of what is above this one.
const EAR_TREBLE: Hz = Hz(1500.0);
const EAR_WINDOW: Ms = Ms(400.0);
/// Windows this far below the loudest are rests, and do not count.
const EAR_GATE: Db = Db(-12.0);

/// The whole loop, or an error if it is too spiky to reach the standard loudness.
pub fn mix(tune: &Tune) -> Result<Stereo, String> {
    let mut channels = Stereo::default();
    let (mut to_reverb, mut to_echo) = (Sound::default(), Sound::default());
    for player in tune.players() {
        let part = tune.part(player);
        let gain = player.loudness.gain() / loudness(&part);
        let (right, left) = libm::sincosf((player.pan + 1.0) * FRAC_PI_4);
        for (channel, share) in channels.iter_mut().zip([left, right]) {
            channel.add(&part, 0, gain * share);
        }
        to_reverb.add(&part, 0, gain * player.reverb);
        to_echo.add(&part, 0, gain * player.echo);
    }
    let reverb = room::reverb(&to_reverb, tune.reverb);
    let echo = room::echo(&to_echo, tune.beats(ECHO_BEATS));
    for wet in [reverb, echo] {
        for (channel, side) in channels.iter_mut().zip(&wet) {
            channel.add(side, 0, 1.0);
        }
    }

    // Everything so far is linear, so wrapping the tails is the same as having played for ever.
    let looped = channels.map(|side| side.high_pass(&[LOWEST_KEPT]).wrapped(tune.samples()));
    let gain = LOUDNESS.gain() / libm::hypotf(loudness(&looped[0]), loudness(&looped[1]));
    if looped.iter().any(|it| it.peak() * gain > CEILING.gain()) {
        return Err(format!("`{}` peaks above {} dBFS", tune.name, CEILING.0));
    }
    Ok(looped.map(|side| side.scaled(gain)))
}

/// The root mean square, weighted and gated somewhat as in ITU-R BS.1770.
fn loudness(sound: &Sound) -> f32 {
    let body = sound.clone().high_pass(&[EAR_BASS]);
    let treble = sound.clone().high_pass(&[EAR_TREBLE]);
    let window = EAR_WINDOW.samples();
    let energy = |samples: &[f32]| samples.iter().map(|value| value * value).sum::<f32>();
    let mut powers: Vec<f32> = std::iter::zip(body.0.chunks(window), treble.0.chunks(window))
        .map(|(body, treble)| (energy(body) + energy(treble)) / window as f32)
        .collect();
    let loudest = powers.iter().copied().fold(0.0, f32::max);
    powers.retain(|power| (power / loudest).sqrt() >= EAR_GATE.gain());
    (powers.iter().sum::<f32>() / powers.len() as f32).sqrt()
}
