//! What a tune is made of, and how a line of it is performed.

use super::harmony::Pitch;
use super::instruments::{Instrument, Note};
use super::notation::{self, Event, Progression};
use super::signal::Sound;
use super::sources::random;
use super::units::{Db, Ms};

const BEATS_PER_BAR: f32 = 4.0;
const MINUTE: Ms = Ms(60_000.0);
/// The gap between the pitches of a chord, as when a hand crosses strings.
const STRUM: Ms = Ms(5.0);
/// How far a note's level strays either way, so that repeats do not sound mechanical.
const UNEVENNESS: Db = Db(1.0);

/// A loop in 4/4 time. A tempo whose bar is a whole number of samples keeps the beat exact.
pub struct Tune {
    pub name: &'static str,
    pub beats_per_minute: f32,
    /// How long the room takes to fall by 60 dB.
    pub reverb: Ms,
    pub sections: &'static [Section],
}

/// A run of chords and who plays what over it. A line shorter than the chords is repeated.
pub struct Section {
    pub chords: &'static str,
    pub lines: &'static [(&'static Player, &'static str)],
}

/// An instrument and its place in the mix. Declare each as a `static`: the mixer tells players
/// apart by their addresses.
pub struct Player {
    pub instrument: Instrument,
    /// The lowest pitch at which chords and their roots are placed.
    pub floor: &'static str,
    /// The measured loudness while playing, against that of the tune's other players.
    pub loudness: Db,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The share sent to the room.
    pub reverb: f32,
    /// The share sent to the echo.
    pub echo: f32,
}

impl Player {
    /// In the middle, in a little of the room, with no echo.
    pub const fn new(instrument: Instrument, loudness: Db) -> Self {
        Self {
            instrument,
            floor: "C4",
            loudness,
            pan: 0.0,
            reverb: 0.15,
            echo: 0.0,
        }
    }
}

impl Tune {
    pub fn beats(&self, count: f32) -> Ms {
        Ms(count * MINUTE.0 / self.beats_per_minute)
    }

    /// The length of the loop.
    pub fn samples(&self) -> usize {
        let bars = self
            .sections
            .iter()
            .map(|it| notation::count_bars(it.chords));
        bars.sum::<usize>() * self.beats(BEATS_PER_BAR).samples()
    }

    /// Each player once, in order of entry.
    pub fn players(&self) -> Vec<&'static Player> {
        let mut players: Vec<&Player> = Vec::new();
        for &(player, _) in self.sections.iter().flat_map(|section| section.lines) {
            if !players.iter().any(|&known| std::ptr::eq(known, player)) {
                players.push(player);
            }
        }
        players
    }

    /// All that `player` plays, from the start of the loop until the last note has died away.
    pub fn part(&self, player: &Player) -> Sound {
        let floor = Pitch::parse(player.floor)
            .unwrap_or_else(|| panic!("`{}` is not a pitch", player.floor));
        let bar = self.beats(BEATS_PER_BAR);
        let mut part = Sound::default();
        let mut start = 0;
        for section in self.sections {
            let chords = Progression::read(section.chords);
            for &(who, line) in section.lines {
                if std::ptr::eq(who, player) {
                    let events = notation::read(line, &chords, floor);
                    part.add(&perform(player.instrument, bar, &events), start, 1.0);
                }
            }
            start += notation::count_bars(section.chords) * bar.samples();
        }
        part
    }
}

/// A jingle: one bar of named pitches, each step of which lasts `step`.
pub fn phrase(instrument: Instrument, step: Ms, line: &str) -> Sound {
    let bar = Ms(step.0 * line.split_whitespace().count() as f32);
    let events = notation::read(line, &Progression::default(), Pitch::MIDDLE_C);
    perform(instrument, bar, &events)
}

fn perform(instrument: Instrument, bar: Ms, events: &[Event]) -> Sound {
    let mut sound = Sound::default();
    for event in events {
        for (order, pitch) in event.pitches.iter().enumerate() {
            let start = Ms(event.start * bar.0 + order as f32 * STRUM.0).samples();
            let note = Note {
                pitch: pitch.frequency(),
                length: Ms(event.length * bar.0),
                seed: start as u32,
            };
            let level = Db(event.level.0 + UNEVENNESS.0 * random(note.seed, 0));
            sound.add(&instrument(note), start, level.gain());
        }
    }
    sound
}
