//! Replay playback: simulates a round again from its recorded inputs.

use std::sync::Arc;

use super::{Cursor, Ending, Replay};
use crate::art::SpriteLibrary;
use crate::game::Round;
use crate::scene::AudioCommand;

/// A replay, and the round that its inputs are being fed to.
pub struct Playback {
    pub replay: Replay,
    pub round: Round,
    pub(super) cursor: Cursor,
}

impl Playback {
    pub fn new(replay: Replay, art: &Arc<SpriteLibrary>) -> Self {
        let mut round = Round::new(replay.level.clone(), replay.seed, art);
        round.note_assists(replay.assists);
        Self {
            round,
            cursor: Cursor::default(),
            replay,
        }
    }

    /// Plays the next recorded input. After the last one, only animations and effects advance.
    pub fn tick(&mut self, cues: &mut Vec<AudioCommand>) {
        match self.cursor.next(&self.replay.inputs) {
            Some(input) => self.round.tick(input, cues),
            None => self.round.tick_cosmetic(cues),
        }
    }

    /// Whether the inputs have run out, or the round has ended.
    pub fn is_finished(&self) -> bool {
        self.round.ticks() >= self.replay.ending.ticks || self.round.is_over()
    }

    /// Simulates the rest without drawing or sound. Returns how the round ended this time, which
    /// equals `replay.ending` if playback stayed in sync.
    pub fn finish(&mut self) -> Ending {
        while !self.is_finished() {
            self.tick(&mut Vec::new());
        }
        self.round.ending()
    }
}
