//! The commands that games and the shell send to the audio thread.

use glam::Vec2;

/// A request to the audio thread.
#[derive(Clone, Debug, PartialEq)]
pub enum AudioCommand {
    /// Plays a sound once.
    Effect(SoundEffect),
    /// Crossfades to the looping track with this name. `NAME+2` plays two of its layers with it, and a
    /// change of only that number keeps the track going.
    Music(&'static str),
    /// Pauses the music (`true`) or resumes it (`false`).
    PauseMusic(bool),
    /// Sets the volumes.
    Volumes(Volumes),
}

/// One playback of a sound.
#[derive(Clone, Debug, PartialEq)]
pub struct SoundEffect {
    /// The sound's name in the table of sounds.
    pub sound: String,
    /// The position relative to the listener: x is to the right and y is ahead. At a distance of 1
    /// the sound is half as loud.
    pub offset: Vec2,
    /// The pitch shift. 0 plays the sound as it is.
    pub semitones: f32,
}

/// The gains of sound effects and of music, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

impl AudioCommand {
    /// Plays a sound at the listener's position, with no pitch shift.
    pub fn sound(name: &str) -> Self {
        Self::sound_at(name, Vec2::ZERO, 0.0)
    }

    /// Plays a positioned sound. The arguments are the fields of [`SoundEffect`].
    pub fn sound_at(name: &str, offset: Vec2, semitones: f32) -> Self {
        Self::Effect(SoundEffect {
            sound: name.into(),
            offset,
            semitones,
        })
    }
}
