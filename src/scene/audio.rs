//! What the audio thread is asked to play.

use glam::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Effect(Effect),
    /// Fades over to this loop.
    Music(&'static str),
    /// Stops the music where it is, or lets it go on.
    HoldMusic(bool),
    Volumes(Volumes),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    /// As the table of sounds names it.
    pub sound: String,
    /// From the listener: x to the right and y ahead. At a distance of 1 it is half as loud.
    pub offset: Vec2,
    pub semitones: f32,
}

/// Gains from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

impl Cue {
    /// An effect right at the listener.
    pub fn sound(name: &str) -> Self {
        Self::sound_at(name, Vec2::ZERO, 0.0)
    }

    pub fn sound_at(name: &str, offset: Vec2, semitones: f32) -> Self {
        Self::Effect(Effect {
            sound: name.into(),
            offset,
            semitones,
        })
    }
}
