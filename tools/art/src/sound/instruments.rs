//! The pitched instruments that the music and the effects share. Each synthesises one note.

use super::oscillators::{Partial, SINE, Wave, modal, noise, random, scooped, vibrato};
use super::signal::Sound;
use super::units::{Db, Hz, Ms};
use crate::math::smoothstep;
use std::f32::consts::PI;

/// One note for an instrument to play.
#[derive(Clone, Copy)]
pub struct Note {
    pub pitch: Hz,
    /// How long the note is held. The instrument's release may last longer.
    pub length: Ms,
    /// Seeds the instrument's noise, so that repeated notes differ.
    pub seed: u32,
}

/// Synthesises one note, which starts and ends in silence.
pub type Instrument = fn(Note) -> Sound;

/// A synth lead: a square wave and a slightly sharp saw, through a closing low-pass filter.
pub fn lead(note: Note) -> Sound {
    const RELEASE: Ms = Ms(70.0);
    const VIBRATO_CENTS: f32 = 13.0;
    const SHARP_CENTS: f32 = 6.0;
    let length = note.length + RELEASE;
    let voice = |wave: Wave, pitch| wave.play(length, vibrato(pitch, VIBRATO_CENTS));
    voice(Wave::Square, note.pitch)
        .mix(voice(Wave::Saw, note.pitch.detuned(SHARP_CENTS)).peak_at(Db(-8.0)))
        .low_pass(&[Hz(3400.0), Hz(2200.0), Hz(1800.0)])
        .decaying(Ms(1100.0))
        .faded(Ms(8.0), RELEASE)
}

/// A synth pad: three detuned saws with a slow attack.
pub fn pad(note: Note) -> Sound {
    const RELEASE: Ms = Ms(350.0);
    const VOICES: [(f32, Db); 3] = [(0.0, Db(0.0)), (-7.0, Db(-6.0)), (8.0, Db(-6.0))];
    let voice = |(cents, level)| {
        let pitch = note.pitch.detuned(cents + random(note.seed, 1));
        Wave::Saw
            .play(note.length + RELEASE, |_| pitch)
            .peak_at(level)
    };
    VOICES
        .map(voice)
        .into_iter()
        .sum::<Sound>()
        .low_pass(&[Hz(800.0), Hz(1500.0), Hz(900.0)])
        .faded(Ms(220.0), RELEASE)
}

/// A short, filtered square wave for arpeggios and menus.
pub fn blip(note: Note) -> Sound {
    Wave::Square
        .play(note.length + Ms(120.0), |_| note.pitch)
        .low_pass(&[5.0, 2.0, 1.5].map(|ratio| note.pitch.times(ratio)))
        .percussive(Ms(55.0))
}

/// A synth pluck: two detuned saws through a low-pass filter that closes quickly.
pub fn synth_pluck(note: Note) -> Sound {
    const SPREAD_CENTS: f32 = 9.0;
    let saw = |cents| Wave::Saw.play(note.length + Ms(110.0), |_| note.pitch.detuned(cents));
    saw(-SPREAD_CENTS)
        .mix(saw(SPREAD_CENTS))
        .low_pass(&[Hz(4200.0), Hz(1300.0), Hz(700.0)])
        .decaying(Ms(90.0))
        .faded(Ms(3.0), Ms(60.0))
}

/// A synth bass: a sine, and a filtered saw that keeps it audible on small speakers.
pub fn synth_bass(note: Note) -> Sound {
    const RELEASE: Ms = Ms(25.0);
    let length = note.length + RELEASE;
    let edge = Wave::Saw
        .play(length, |_| note.pitch)
        .low_pass(&[Hz(1200.0), Hz(500.0), Hz(350.0)]);
    // A rising saw's fundamental is an inverted sine, so it is flipped to add and not cancel.
    SINE.play(length, |_| note.pitch)
        .peak_at(Db(-7.0))
        .mix(edge.scaled(-1.0))
        .decaying(Ms(900.0))
        .faded(Ms(5.0), RELEASE)
}

/// A pan flute: mostly odd harmonics, a slide up to the pitch, and breath noise.
pub fn pan_flute(note: Note) -> Sound {
    const PIPE: Wave = Wave::Harmonics(&[1.0, 0.07, 0.24, 0.02, 0.06]);
    const RELEASE: Ms = Ms(55.0);
    const VIBRATO_CENTS: f32 = 14.0;
    const SCOOP_CENTS: f32 = 40.0;
    let length = note.length + Ms(20.0);
    let held = vibrato(note.pitch, VIBRATO_CENTS);
    let air = |ratio, q| noise(length, note.seed).band_pass(&[note.pitch.times(ratio)], q);
    PIPE.play(length, scooped(held, SCOOP_CENTS))
        .tremolo(Ms(185.0), 0.15)
        .mix(air(1.0, 14.0).peak_at(Db(-14.0)))
        .mix(air(3.0, 2.0).low_pass(&[Hz(6000.0)]).peak_at(Db(-15.0)))
        .decaying(Ms(900.0))
        .faded(Ms(20.0), RELEASE)
        .mix(air(3.0, 2.5).percussive(Ms(14.0)).peak_at(Db(-7.0)))
}

/// A hollow, ghostly voice: odd harmonics that slide up to the pitch and beat against a detuned
/// sine.
pub fn ghost(note: Note) -> Sound {
    const HOLLOW: Wave = Wave::Harmonics(&[1.0, 0.0, 0.16, 0.0, 0.04]);
    const RELEASE: Ms = Ms(320.0);
    const SLIDE: Ms = Ms(220.0);
    const SLIDE_CENTS: f32 = -90.0;
    const VIBRATO_CENTS: f32 = 24.0;
    const DETUNE_CENTS: f32 = -11.0;
    let length = note.length + RELEASE;
    let held = vibrato(note.pitch, VIBRATO_CENTS);
    let slide = |time: f32| SLIDE_CENTS * (1.0 - smoothstep(time / SLIDE.seconds()));
    let detuned = SINE.play(length, |_| note.pitch.detuned(DETUNE_CENTS));
    let breath = noise(length, note.seed).band_pass(&[note.pitch.times(2.0)], 9.0);
    HOLLOW
        .play(length, |time| held(time).detuned(slide(time)))
        .mix(detuned.peak_at(Db(-11.0)))
        .mix(breath.peak_at(Db(-17.0)))
        .faded(Ms(140.0), RELEASE)
}

/// A plucked string whose higher partials decay sooner. `place` is where it is plucked, as a
/// fraction of its length.
pub fn string(length: Ms, pitch: Hz, place: f32, half_life: Ms) -> Sound {
    const PARTIALS: u8 = 14;
    const DAMPING_PER_PARTIAL: f32 = 0.3;
    /// Partial n has amplitude 1 / n to this power. A fingertip gives about 2, and a hard pick
    /// about 1.
    const ROLL_OFF_POWER: f32 = 1.3;
    let partial = |number: f32| {
        let damping = 1.0 + DAMPING_PER_PARTIAL * (number - 1.0);
        let gain = libm::sinf(PI * number * place) / libm::powf(number, ROLL_OFF_POWER);
        (number, gain, Ms(half_life.0 / damping))
    };
    modal(length, pitch, (1..=PARTIALS).map(f32::from).map(partial))
}

/// A charango, a small bright lute with paired strings that are slightly out of tune.
pub fn charango(note: Note) -> Sound {
    const RELEASE: Ms = Ms(90.0);
    const SPREAD_CENTS: f32 = 4.0;
    const PLACE: f32 = 0.16;
    const PLACE_SPREAD: f32 = 0.03;
    let place = PLACE + PLACE_SPREAD * random(note.seed, 1);
    let pluck = |cents| {
        let pitch = note.pitch.detuned(cents);
        string(note.length + RELEASE, pitch, place, Ms(190.0)).faded(Ms(1.5), RELEASE)
    };
    // The second string is a whole cycle late, since any other delay could cancel the fundamental.
    let cycle = Ms(1000.0 / note.pitch.0);
    let nail = noise(Ms(25.0), note.seed).band_pass(&[Hz(3200.0)], 1.5);
    pluck(-SPREAD_CENTS)
        .mix_after(cycle, pluck(SPREAD_CENTS).scaled(Db(-3.0).gain()))
        .mix(nail.percussive(Ms(4.0)).peak_at(Db(-12.0)))
}

/// A harp: a mellow plucked string with a long release.
pub fn harp(note: Note) -> Sound {
    const RELEASE: Ms = Ms(500.0);
    string(note.length + RELEASE, note.pitch, 0.3, Ms(300.0))
        .low_pass(&[Hz(2400.0)])
        .faded(Ms(3.0), RELEASE)
}

/// A plucked double bass.
pub fn string_bass(note: Note) -> Sound {
    const RELEASE: Ms = Ms(45.0);
    string(note.length + RELEASE, note.pitch, 0.22, Ms(330.0))
        .low_pass(&[Hz(1000.0)])
        .faded(Ms(5.0), RELEASE)
}

/// A marimba: a wooden bar whose strongest overtone is two octaves up.
pub fn marimba(note: Note) -> Sound {
    const RELEASE: Ms = Ms(200.0);
    const BAR: [Partial; 4] = [
        (1.0, 1.0, Ms(65.0)),
        (2.0, 0.15, Ms(40.0)),
        (4.0, 0.3, Ms(18.0)),
        (9.2, 0.06, Ms(6.0)),
    ];
    modal(note.length + RELEASE, note.pitch, BAR).faded(Ms(1.5), RELEASE)
}

/// A glassy bell with a slow shimmer.
pub fn bell(note: Note) -> Sound {
    const RELEASE: Ms = Ms(600.0);
    const GLASS: [Partial; 6] = [
        (1.0, 1.0, Ms(420.0)),
        (1.003, 0.15, Ms(520.0)),
        (2.0, 0.3, Ms(260.0)),
        (3.0, 0.1, Ms(150.0)),
        (4.16, 0.12, Ms(70.0)),
        (6.8, 0.05, Ms(30.0)),
    ];
    modal(note.length + RELEASE, note.pitch, GLASS).faded(Ms(2.0), RELEASE)
}

/// A struck water bowl: the pitch bends up at the start and then has tremolo.
pub fn water_bell(note: Note) -> Sound {
    const BOWL: Wave = Wave::Harmonics(&[1.0, 0.4, 0.14, 0.06]);
    const MALLET: [Partial; 2] = [(4.0, 0.35, Ms(28.0)), (6.3, 0.1, Ms(12.0))];
    const RELEASE: Ms = Ms(200.0);
    const SCOOP_CENTS: f32 = 220.0;
    const VIBRATO_CENTS: f32 = 12.0;
    let length = note.length + RELEASE;
    BOWL.play(
        length,
        scooped(vibrato(note.pitch, VIBRATO_CENTS), SCOOP_CENTS),
    )
    .tremolo(Ms(143.0), 0.25)
    .decaying(Ms(340.0))
    .mix(modal(length, note.pitch, MALLET))
    .faded(Ms(2.0), RELEASE)
}

/// A music box.
pub fn music_box(note: Note) -> Sound {
    const RELEASE: Ms = Ms(380.0);
    const TOOTH: [Partial; 4] = [
        (1.0, 1.0, Ms(230.0)),
        (2.0, 0.14, Ms(130.0)),
        (3.0, 0.06, Ms(70.0)),
        (6.27, 0.2, Ms(22.0)),
    ];
    modal(note.length + RELEASE, note.pitch, TOOTH).faded(Ms(1.5), RELEASE)
}

/// A clavinet: a short, bright string through a swept band-pass filter (wah).
pub fn clavinet(note: Note) -> Sound {
    const RELEASE: Ms = Ms(30.0);
    string(note.length + RELEASE, note.pitch, 0.09, Ms(170.0))
        .band_pass(&[Hz(2000.0), Hz(1100.0), Hz(700.0)], 1.4)
        .faded(Ms(2.0), RELEASE)
}

/// A brass horn: a saw that slides up to the pitch, bright at first and then mellow.
pub fn brass(note: Note) -> Sound {
    const RELEASE: Ms = Ms(60.0);
    const SCOOP_CENTS: f32 = 70.0;
    const VIBRATO_CENTS: f32 = 10.0;
    let pitch = scooped(vibrato(note.pitch, VIBRATO_CENTS), SCOOP_CENTS);
    Wave::Saw
        .play(note.length + RELEASE, pitch)
        .low_pass(&[1300.0, 3200.0, 2400.0, 2000.0, 1700.0, 1200.0].map(Hz))
        .decaying(Ms(1200.0))
        .faded(Ms(22.0), RELEASE)
}

/// A church organ: octaves and fifths, doubled by a slightly sharp copy.
pub fn organ(note: Note) -> Sound {
    const RANKS: Wave = Wave::Harmonics(&[1.0, 0.7, 0.4, 0.35, 0.0, 0.16, 0.0, 0.1]);
    const RELEASE: Ms = Ms(60.0);
    const SHARP_CENTS: f32 = 8.0;
    let rank = |cents| RANKS.glide(note.length + RELEASE, &[note.pitch.detuned(cents)]);
    rank(0.0)
        .mix(rank(SHARP_CENTS).scaled(Db(-10.0).gain()))
        .faded(Ms(12.0), RELEASE)
}
