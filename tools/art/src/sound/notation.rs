//! Reads the notation that tunes and jingles are written in.
//!
//! A line is bars between `|`, and a bar is steps of equal length between spaces. Every bar of a
//! line has as many steps as the first: in 4/4, eight make eighth notes and sixteen sixteenth notes.
//!
//! | Step | Plays |
//! | --- | --- |
//! | `C4`, `F#5`, `Bb3` | That pitch; `C4` is middle C |
//! | `1`, `3`, `5`, `7`, `8`, `10`, `12`, `14` | That degree of the current chord |
//! | `*` | The whole of the current chord |
//! | `x` | A drum |
//! | `-` | The step before, held on |
//! | `.` | Nothing |
//!
//! A `!` after a step accents it and a `?` softens it. Chords are a line of their own, such as
//! `Am | Fmaj7 | Gsus4 G7`, in which the chords of a bar share it equally.
//!
//! Scores are constants of this program, so a mistake in one panics and quotes the bar.

use super::harmony::{Chord, Pitch};
use super::units::Db;

const MARKS: [(char, Db); 2] = [('!', Db(3.0)), ('?', Db(-6.0))];

/// One note or chord of a line.
pub struct Event {
    /// When it starts, in bars from the start of the line.
    pub start: f32,
    /// How long it is held, in bars.
    pub length: f32,
    pub pitches: Vec<Pitch>,
    /// The change in level that its `!` or `?` asks for.
    pub level: Db,
}

/// The chords of each bar of a section.
#[derive(Default)]
pub struct Progression(Vec<Vec<Chord>>);

impl Progression {
    /// Parses a line of chords, such as `Am | Gsus4 G7`.
    pub fn read(line: &str) -> Self {
        let read_bar = |bar: &str| {
            let chords: Option<_> = bar.split_whitespace().map(Chord::parse).collect();
            chords.unwrap_or_else(|| panic!("unknown chord in `{bar}`"))
        };
        Self(line.split('|').map(read_bar).collect())
    }

    /// The chord in force at `share`, from 0 to 1, of the way through `bar`.
    fn at(&self, bar: usize, share: f32) -> Option<Chord> {
        let chords = self.0.get(bar)?;
        chords.get((share * chords.len() as f32) as usize).copied()
    }
}

/// How many bars a line of steps or of chords has.
pub fn count_bars(line: &str) -> usize {
    line.split('|').count()
}

/// Parses a line of steps, repeated to last as long as `chords`. Chords are voiced from `floor` up.
pub fn read(line: &str, chords: &Progression, floor: Pitch) -> Vec<Event> {
    let bars = chords.0.len().max(1);
    assert!(
        bars.is_multiple_of(count_bars(line)),
        "`{line}` does not fit evenly into {bars} bars"
    );
    let steps = line.split_whitespace().take_while(|&it| it != "|").count();
    let step_length = 1.0 / steps as f32;
    let mut events: Vec<Event> = Vec::new();
    let mut sounding = false;
    for (bar, text) in line.split('|').cycle().take(bars).enumerate() {
        let found = text.split_whitespace().count();
        assert_eq!(found, steps, "wrong number of steps in `{text}`");
        for (index, step) in text.split_whitespace().enumerate() {
            match (step, events.last_mut()) {
                (".", _) => sounding = false,
                ("-", Some(held)) if sounding => held.length += step_length,
                _ => {
                    let share = index as f32 / steps as f32;
                    let (name, level) = split_mark(step);
                    let pitches = read_pitches(name, chords.at(bar, share), floor)
                        .unwrap_or_else(|| panic!("cannot play `{step}` in `{text}`"));
                    events.push(Event {
                        start: bar as f32 + share,
                        length: step_length,
                        pitches,
                        level,
                    });
                    sounding = true;
                }
            }
        }
    }
    events
}

fn split_mark(step: &str) -> (&str, Db) {
    MARKS
        .iter()
        .find_map(|&(mark, level)| Some((step.strip_suffix(mark)?, level)))
        .unwrap_or((step, Db(0.0)))
}

fn read_pitches(name: &str, chord: Option<Chord>, floor: Pitch) -> Option<Vec<Pitch>> {
    Some(match (name, name.parse()) {
        ("x", _) => vec![floor],
        ("*", _) => chord?.voicing(floor),
        (_, Ok(degree)) => vec![chord?.degree(degree, floor)?],
        _ => vec![Pitch::parse(name)?],
    })
}
