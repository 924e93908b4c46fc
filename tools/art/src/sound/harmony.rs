//! Parses the names of pitches and chords, and turns chords into pitches.

use super::units::Hz;

/// Semitones in an octave.
const OCTAVE: i32 = 12;
const CONCERT_A: (Pitch, Hz) = (Pitch(69), Hz(440.0));
const LETTERS: [(char, i32); 7] = [
    ('C', 0),
    ('D', 2),
    ('E', 4),
    ('F', 5),
    ('G', 7),
    ('A', 9),
    ('B', 11),
];
/// What follows the root in a chord's name, and the chord's tones in semitones above that root.
const QUALITIES: [(&str, &[i32]); 6] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("sus4", &[0, 5, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
];

/// Splits a name such as `F#m` into the semitones above C of its note, and the rest.
fn split_note(name: &str) -> Option<(i32, &str)> {
    let (natural, rest) = LETTERS
        .iter()
        .find_map(|&(letter, semitones)| Some((semitones, name.strip_prefix(letter)?)))?;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// A MIDI note number: middle C, `C4`, is 60.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(i32);

impl Pitch {
    /// The pitch `C4`.
    pub const MIDDLE_C: Self = Self(60);

    /// Parses a name such as `C4`, `F#5` or `Bb3`.
    pub fn parse(name: &str) -> Option<Self> {
        let (semitones, octave) = split_note(name)?;
        Some(Self(semitones + (octave.parse::<i32>().ok()? + 1) * OCTAVE))
    }

    /// Returns the frequency in equal temperament, with A4 at 440 Hz.
    pub fn frequency(self) -> Hz {
        let (Self(number), frequency) = CONCERT_A;
        frequency.detuned(100.0 * (self.0 - number) as f32)
    }

    /// The lowest pitch from this one up that lies `semitones` above some C.
    fn up_to(self, semitones: i32) -> Self {
        Self(self.0 + (semitones - self.0).rem_euclid(OCTAVE))
    }
}

/// A chord in no particular octave.
#[derive(Clone, Copy)]
pub struct Chord {
    /// Semitones above C.
    root: i32,
    /// Semitones above the root.
    tones: &'static [i32],
}

impl Chord {
    /// Parses a name such as `C`, `F#m` or `Gsus4`.
    pub fn parse(name: &str) -> Option<Self> {
        let (root, quality) = split_note(name)?;
        let &(_, tones) = QUALITIES.iter().find(|(suffix, _)| *suffix == quality)?;
        Some(Self { root, tones })
    }

    /// Returns every tone of the chord, lowest first, within the octave from `floor` up.
    pub fn voicing(self, floor: Pitch) -> Vec<Pitch> {
        let place = |tone| floor.up_to(self.root + tone);
        let mut pitches: Vec<_> = self.tones.iter().map(place).collect();
        pitches.sort();
        pitches
    }

    /// Returns chord degree 1, 3, 5 or 7, or the same an octave up (8, 10, 12, 14), with the root
    /// in the octave from `floor` up. Degree 7 of a triad is the octave. Any other step gives
    /// `None`.
    pub fn degree(self, degree: usize, floor: Pitch) -> Option<Pitch> {
        const SCALE_STEPS: usize = 7;
        let steps = degree.checked_sub(1)?;
        let (octaves, step) = ((steps / SCALE_STEPS) as i32, steps % SCALE_STEPS);
        let tone = self.tones.get(step / 2).unwrap_or(&OCTAVE);
        let pitch = Pitch(floor.up_to(self.root).0 + tone + octaves * OCTAVE);
        step.is_multiple_of(2).then_some(pitch)
    }
}
