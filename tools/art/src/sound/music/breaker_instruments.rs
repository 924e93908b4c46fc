//! The pitched instruments that only the Breaker's tunes play. Each synthesises one note.

use crate::sound::instruments::{Note, string};
use crate::sound::oscillators::{Partial, SINE, Wave, modal, noise, scooped, vibrato};
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// A plucked violin: a soft string that dies quickly, and the knock of its body.
pub fn pizzicato(note: Note) -> Sound {
    const RELEASE: Ms = Ms(260.0);
    let body = noise(Ms(60.0), note.seed).band_pass(&[Hz(460.0)], 4.0);
    string(note.length + RELEASE, note.pitch, 0.27, Ms(175.0))
        .low_pass(&[Hz(3000.0), Hz(1400.0)])
        .faded(Ms(5.0), RELEASE)
        .mix(body.percussive(Ms(10.0)).peak_at(Db(-18.0)))
}

/// A clarinet in its low register, where the odd harmonics are much the stronger.
pub fn clarinet(note: Note) -> Sound {
    const BORE: Wave = Wave::Harmonics(&[1.0, 0.04, 0.55, 0.06, 0.28, 0.03, 0.1]);
    const RELEASE: Ms = Ms(60.0);
    const VIBRATO_CENTS: f32 = 7.0;
    BORE.play(note.length + RELEASE, vibrato(note.pitch, VIBRATO_CENTS))
        .low_pass(&[Hz(1300.0), Hz(2400.0), Hz(1400.0)])
        .decaying(Ms(1400.0))
        .faded(Ms(40.0), RELEASE)
}

/// A harpsichord: two strings an octave apart, plucked near their ends and damped on release.
pub fn harpsichord(note: Note) -> Sound {
    const RELEASE: Ms = Ms(90.0);
    const OCTAVE_CENTS: f32 = 1203.0;
    let choir = |pitch| string(note.length + RELEASE, pitch, 0.11, Ms(380.0));
    choir(note.pitch)
        .mix(choir(note.pitch.detuned(OCTAVE_CENTS)).scaled(Db(-9.0).gain()))
        .low_pass(&[Hz(5000.0)])
        .faded(Ms(2.0), RELEASE)
}

/// A theremin: a nearly pure tone that swells in, with a wide vibrato.
pub fn theremin(note: Note) -> Sound {
    const TONE: Wave = Wave::Harmonics(&[1.0, 0.32, 0.12, 0.04]);
    const RELEASE: Ms = Ms(180.0);
    const VIBRATO_CENTS: f32 = 22.0;
    const SCOOP_CENTS: f32 = 150.0;
    let pitch = scooped(vibrato(note.pitch, VIBRATO_CENTS), SCOOP_CENTS);
    TONE.play(note.length + RELEASE, pitch)
        .faded(Ms(110.0), RELEASE)
}

/// A vibraphone: a metal bar that rings on, with tremolo.
pub fn vibraphone(note: Note) -> Sound {
    const RELEASE: Ms = Ms(400.0);
    const BAR: [Partial; 4] = [
        (1.0, 1.0, Ms(620.0)),
        (2.0, 0.08, Ms(300.0)),
        (4.0, 0.25, Ms(120.0)),
        (10.0, 0.04, Ms(25.0)),
    ];
    modal(note.length + RELEASE, note.pitch, BAR)
        .tremolo(Ms(190.0), 0.4)
        .faded(Ms(2.5), RELEASE)
}

/// A tuned drop of water: a short sine that leaps up to its pitch. It ignores the note's length.
pub fn droplet(note: Note) -> Sound {
    const LEAP_CENTS: f32 = 900.0;
    SINE.play(Ms(260.0), scooped(|_| note.pitch, LEAP_CENTS))
        .percussive(Ms(42.0))
}

/// Overdrives `strings` and filters them as a guitar's amplifier and loudspeaker would.
fn amplified(strings: Sound) -> Sound {
    strings
        .low_pass(&[Hz(1800.0)])
        .overdriven(Db(18.0))
        .high_pass(&[Hz(110.0)])
        .low_pass(&[Hz(3200.0)])
        .low_pass(&[Hz(4200.0)])
}

/// An overdriven lead guitar, which bends up to each note.
pub fn lead_guitar(note: Note) -> Sound {
    const WIRE: Wave = Wave::Harmonics(&[1.0, 0.8, 0.3]);
    const RELEASE: Ms = Ms(40.0);
    const VIBRATO_CENTS: f32 = 26.0;
    const BEND_CENTS: f32 = 100.0;
    let pitch = scooped(vibrato(note.pitch, VIBRATO_CENTS), BEND_CENTS);
    amplified(WIRE.play(note.length + RELEASE, pitch).decaying(Ms(500.0)))
        .decaying(Ms(1500.0))
        .faded(Ms(4.0), RELEASE)
}

/// An overdriven guitar that plays the note with its fifth and its octave.
pub fn power_chord(note: Note) -> Sound {
    const RELEASE: Ms = Ms(25.0);
    let wire = |ratio| Wave::Saw.play(note.length + RELEASE, |_| note.pitch.times(ratio));
    amplified([1.0, 1.498, 2.004].map(wire).into_iter().sum())
        .low_pass(&[Hz(3000.0), Hz(1300.0)])
        .decaying(Ms(2.0 * note.length.0))
        .faded(Ms(4.0), RELEASE)
}

/// A choir that sings "oh": three detuned voices through that vowel's formants.
pub fn choir(note: Note) -> Sound {
    const RELEASE: Ms = Ms(300.0);
    /// Each voice's detuning and depth of vibrato in cents, and its level.
    const VOICES: [(f32, f32, Db); 3] = [
        (0.0, 16.0, Db(0.0)),
        (-9.0, -11.0, Db(-7.0)),
        (11.0, 6.0, Db(-8.0)),
    ];
    /// Each formant's centre, Q and level.
    const FORMANTS: [(Hz, f32, Db); 3] = [
        (Hz(430.0), 2.0, Db(0.0)),
        (Hz(820.0), 5.0, Db(0.0)),
        (Hz(2700.0), 9.0, Db(-9.0)),
    ];
    let voice = |(cents, depth, level)| {
        let pitch = vibrato(note.pitch.detuned(cents), depth);
        Wave::Saw.play(note.length + RELEASE, pitch).peak_at(level)
    };
    let voices: Sound = VOICES.map(voice).into_iter().sum();
    let formant = |(centre, q, level): (Hz, f32, Db)| {
        voices.clone().band_pass(&[centre], q).scaled(level.gain())
    };
    FORMANTS
        .map(formant)
        .into_iter()
        .sum::<Sound>()
        .low_pass(&[Hz(3200.0)])
        .faded(Ms(200.0), RELEASE)
}

/// A church bell. One of its partials is a minor third, so it belongs under minor chords.
pub fn church_bell(note: Note) -> Sound {
    const RELEASE: Ms = Ms(1200.0);
    const BRONZE: [Partial; 8] = [
        (0.5, 0.5, Ms(1400.0)),
        (1.0, 0.8, Ms(900.0)),
        (1.006, 0.3, Ms(900.0)),
        (1.19, 0.6, Ms(700.0)),
        (1.5, 0.25, Ms(450.0)),
        (2.0, 1.0, Ms(520.0)),
        (3.01, 0.45, Ms(260.0)),
        (4.13, 0.3, Ms(130.0)),
    ];
    modal(note.length + RELEASE, note.pitch, BRONZE).faded(Ms(3.0), RELEASE)
}

/// A shawm: a loud, nasal double reed.
pub fn shawm(note: Note) -> Sound {
    const RELEASE: Ms = Ms(35.0);
    const VIBRATO_CENTS: f32 = 28.0;
    const SCOOP_CENTS: f32 = 130.0;
    let pitch = scooped(vibrato(note.pitch, VIBRATO_CENTS), SCOOP_CENTS);
    let reed = Wave::Saw.play(note.length + RELEASE, pitch);
    let nose = reed.clone().band_pass(&[Hz(1400.0)], 2.5);
    reed.mix(nose.scaled(Db(9.0).gain()))
        .overdriven(Db(3.0))
        .low_pass(&[Hz(3600.0)])
        .low_pass(&[Hz(5000.0)])
        .faded(Ms(10.0), RELEASE)
}
