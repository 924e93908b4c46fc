//! Mixes a tune's tracks into a seamless stereo loop of a standard loudness.

use super::reverb;
use super::score::{Track, Tune};
use super::signal::{Sound, Stereo};
use super::units::{Db, Hz, Ms};
use anyhow::{Result, bail};
use std::f32::consts::FRAC_PI_4;

/// The target loudness of every tune, approximately in LUFS.
const LOUDNESS: Db = Db(-18.0);
/// The highest allowed peak. It leaves the Vorbis decoder room to overshoot and stay under -3 dBFS.
const CEILING: Db = Db(-3.8);
/// The echo's delay in beats: a dotted eighth note, which falls between the notes of most melodies.
const ECHO_BEATS: f32 = 0.75;
const HIGH_PASS: Hz = Hz(30.0);

/// The loudness meter discounts frequencies below this.
const WEIGHTING_BASS: Hz = Hz(60.0);
/// The loudness meter gives extra weight to frequencies above this.
const WEIGHTING_TREBLE: Hz = Hz(1500.0);
const METER_WINDOW: Ms = Ms(400.0);
/// Windows this far below the loudest are rests, and do not count.
const METER_GATE: Db = Db(-12.0);

/// Renders the whole loop. Fails if its peak would exceed [`CEILING`] at the standard loudness.
pub fn mix(tune: &Tune) -> Result<Stereo> {
    let looped = mix_tracks(tune, &tune.tracks());
    let gain = standard_gain(tune, &looped)?;
    Ok(looped.map(|side| side.scaled(gain)))
}

/// Like [`mix`], but sums the two channels.
pub fn mix_mono(tune: &Tune) -> Result<Sound> {
    let looped: Sound = mix_tracks(tune, &tune.tracks()).into_iter().sum();
    let gain = standard_gain(tune, &[looped.clone(), looped.clone()])?;
    Ok(looped.scaled(gain))
}

/// Renders some of a tune's tracks as a seamless loop, at their relative loudness.
pub fn mix_tracks(tune: &Tune, tracks: &[&Track]) -> Stereo {
    let mut channels = Stereo::default();
    let (mut to_reverb, mut to_echo) = (Sound::default(), Sound::default());
    for track in tracks {
        let part = tune.render_track(track);
        let gain = track.loudness.gain() / loudness(&part);
        let (right, left) = libm::sincosf((track.pan + 1.0) * FRAC_PI_4);
        for (channel, share) in channels.iter_mut().zip([left, right]) {
            channel.add(&part, 0, gain * share);
        }
        to_reverb.add(&part, 0, gain * track.reverb);
        to_echo.add(&part, 0, gain * track.echo);
    }
    let reverb = reverb::reverb(&to_reverb, tune.reverb);
    let echo = reverb::echo(&to_echo, tune.beats(ECHO_BEATS));
    for wet in [reverb, echo] {
        for (channel, side) in channels.iter_mut().zip(&wet) {
            channel.add(side, 0, 1.0);
        }
    }

    // All processing so far is linear, so adding the tails to the start equals having looped for
    // ever.
    channels.map(|side| side.high_pass(&[HIGH_PASS]).looped(tune.samples()))
}

/// Returns the gain that brings `looped` to the standard loudness. Fails if its peak would then
/// exceed [`CEILING`].
pub fn standard_gain(tune: &Tune, looped: &Stereo) -> Result<f32> {
    let gain = LOUDNESS.gain() / libm::hypotf(loudness(&looped[0]), loudness(&looped[1]));
    if looped.iter().any(|it| it.peak() * gain > CEILING.gain()) {
        bail!("`{}` peaks above {} dBFS", tune.name, CEILING.0);
    }
    Ok(gain)
}

/// Returns the root mean square, weighted and gated roughly as in ITU-R BS.1770.
fn loudness(sound: &Sound) -> f32 {
    let body = sound.clone().high_pass(&[WEIGHTING_BASS]);
    let treble = sound.clone().high_pass(&[WEIGHTING_TREBLE]);
    let window = METER_WINDOW.samples();
    let energy = |samples: &[f32]| samples.iter().map(|value| value * value).sum::<f32>();
    let mut powers: Vec<f32> = std::iter::zip(body.0.chunks(window), treble.0.chunks(window))
        .map(|(body, treble)| (energy(body) + energy(treble)) / window as f32)
        .collect();
    let loudest = powers.iter().copied().fold(0.0, f32::max);
    powers.retain(|power| (power / loudest).sqrt() >= METER_GATE.gain());
    (powers.iter().sum::<f32>() / powers.len() as f32).sqrt()
}
