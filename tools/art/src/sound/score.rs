//! The data types of a tune (sections, tracks and lines of notation), and their rendering to
//! samples.
//!
//! A line is the notes of one track, written as text. [`notation`] explains how.

use super::harmony::Pitch;
use super::instruments::{Instrument, Note};
use super::notation::{self, Event, Progression};
use super::oscillators::random;
use super::signal::Sound;
use super::units::{Db, Ms};

const MINUTE: Ms = Ms(60_000.0);
/// The delay between successive pitches of a chord.
const STRUM: Ms = Ms(5.0);
/// How far a note's level strays either way, so that repeats do not sound mechanical.
const LEVEL_JITTER: Db = Db(1.0);

/// A loop of music. A tempo whose bar is a whole number of samples keeps the beat exact.
pub struct Tune {
    /// The file's name under `assets/sounds/music/`, without `.ogg`.
    pub name: &'static str,
    pub beats_per_minute: f32,
    /// The length of a bar in quarter notes: 4 for 4/4 time, 3 for a waltz, 3.5 for 7/8.
    pub beats_per_bar: f32,
    /// The time that the reverb takes to fall by 60 dB.
    pub reverb: Ms,
    pub sections: &'static [Section],
}

/// A chord progression, and the line of notation that each track plays over it. A line shorter than
/// the chords is repeated.
pub struct Section {
    /// The chords, with `|` between bars, such as `Am | F G`.
    pub chords: &'static str,
    pub lines: &'static [(&'static Track, &'static str)],
}

/// An instrument and its mixer settings. Declare each as a `static`: the mixer tells tracks apart
/// by their addresses.
pub struct Track {
    pub instrument: Instrument,
    /// The lowest pitch at which chords and their roots are placed, such as `C4`.
    pub lowest_pitch: &'static str,
    /// The track's measured loudness while playing, relative to the tune's other tracks.
    pub loudness: Db,
    /// The stereo position, from -1 (left) to 1 (right).
    pub pan: f32,
    /// The reverb send, as a linear gain.
    pub reverb: f32,
    /// The echo send, as a linear gain.
    pub echo: f32,
}

impl Track {
    /// Returns a centred track with a little reverb and no echo.
    pub const fn new(instrument: Instrument, loudness: Db) -> Self {
        Self {
            instrument,
            lowest_pitch: "C4",
            loudness,
            pan: 0.0,
            reverb: 0.15,
            echo: 0.0,
        }
    }
}

impl Tune {
    /// Returns the duration of `count` beats.
    pub fn beats(&self, count: f32) -> Ms {
        Ms(count * MINUTE.0 / self.beats_per_minute)
    }

    /// Returns the length of the loop in samples.
    pub fn samples(&self) -> usize {
        let bars = self
            .sections
            .iter()
            .map(|it| notation::count_bars(it.chords));
        bars.sum::<usize>() * self.beats(self.beats_per_bar).samples()
    }

    /// Returns each track once, in the order in which they first play.
    pub fn tracks(&self) -> Vec<&'static Track> {
        let mut tracks: Vec<&Track> = Vec::new();
        for &(track, _) in self.sections.iter().flat_map(|section| section.lines) {
            if !tracks.iter().any(|&known| std::ptr::eq(known, track)) {
                tracks.push(track);
            }
        }
        tracks
    }

    /// Renders all that `track` plays, from the start of the loop until its last note has decayed.
    pub fn render_track(&self, track: &Track) -> Sound {
        let lowest_pitch = Pitch::parse(track.lowest_pitch)
            .unwrap_or_else(|| panic!("`{}` is not a pitch", track.lowest_pitch));
        let bar = self.beats(self.beats_per_bar);
        let mut part = Sound::default();
        let mut start = 0;
        for section in self.sections {
            let chords = Progression::read(section.chords);
            for &(who, line) in section.lines {
                if std::ptr::eq(who, track) {
                    let events = notation::read(line, &chords, lowest_pitch);
                    part.add(&render_events(track.instrument, bar, &events), start, 1.0);
                }
            }
            start += notation::count_bars(section.chords) * bar.samples();
        }
        part
    }
}

/// Renders one bar of notation without chords, in which each step lasts `step`.
pub fn phrase(instrument: Instrument, step: Ms, line: &str) -> Sound {
    let bar = Ms(step.0 * line.split_whitespace().count() as f32);
    let events = notation::read(line, &Progression::default(), Pitch::MIDDLE_C);
    render_events(instrument, bar, &events)
}

fn render_events(instrument: Instrument, bar: Ms, events: &[Event]) -> Sound {
    let mut sound = Sound::default();
    for event in events {
        for (order, pitch) in event.pitches.iter().enumerate() {
            let start = Ms(event.start * bar.0 + order as f32 * STRUM.0).samples();
            let note = Note {
                pitch: pitch.frequency(),
                length: Ms(event.length * bar.0),
                seed: start as u32,
            };
            let level = Db(event.level.0 + LEVEL_JITTER.0 * random(note.seed, 0));
            sound.add(&instrument(note), start, level.gain());
        }
    }
    sound
}
