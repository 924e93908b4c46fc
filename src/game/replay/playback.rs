//! A round that is played by the inputs of a replay.

use std::sync::Arc;

use super::replay::Cursor;
use super::{Ending, Replay, Round};
use crate::level::Art;
use crate::scene::Cue;

pub struct Playback {
    pub replay: Replay,
    pub round: Round,
    cursor: Cursor,
}

impl Playback {
    pub fn new(replay: Replay, art: &Arc<Art>) -> Self {
        Self {
            round: Round::new(replay.level.clone(), replay.seed, art),
            cursor: Cursor::default(),
            replay,
        }
    }

    pub fn tick(&mut self, cues: &mut Vec<Cue>) {
        match self.cursor.next(&self.replay.tape) {
            Some(input) => self.round.tick(input, cues),
            None => self.round.linger(cues),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.round.ticks() >= self.replay.ending.ticks || self.round.is_over()
    }

    /// Plays to the end unseen, and tells how it ended this time.
    pub fn finish(&mut self) -> Ending {
        while !self.is_finished() {
            self.tick(&mut Vec::new());
        }
        self.round.ending()
    }
}
