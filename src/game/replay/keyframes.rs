//! Keyframes of a replay: snapshots from which playback can go on, so that a seek simulates only the
//! ticks since the last one.

use std::fmt;
use std::sync::Arc;

use super::{Cursor, Ending, Playback, Replay};
use crate::art::SpriteLibrary;
use crate::game::{Round, Snapshot};
use crate::scene::TICKS_PER_SECOND;

/// Ticks between two keyframes, until they pass a limit and every other one is dropped.
const FIRST_INTERVAL: u64 = 2 * TICKS_PER_SECOND as u64;
const MAX_COUNT: usize = 1024;
const MAX_BYTES: usize = 64 << 20;
/// The most ticks that one [`KeyframeBuilder::step`] simulates.
const STEP_TICKS: u64 = 20 * TICKS_PER_SECOND as u64;

/// The state of a playback at one tick.
pub struct Keyframe {
    position: Ending,
    cursor: Cursor,
    /// A [`Snapshot`] as JSON, which is much smaller than its tree.
    snapshot: Vec<u8>,
}

impl Keyframe {
    fn of(playback: &Playback) -> Self {
        Self {
            position: playback.round.ending(),
            cursor: playback.cursor,
            snapshot: serde_json::to_vec(&playback.round.snapshot()).expect("plain data"),
        }
    }

    pub fn ticks(&self) -> u64 {
        self.position.ticks
    }

    /// Returns a playback of `replay` that stands at this keyframe. `None` if the game does not come
    /// back to the same state.
    pub fn restore(&self, replay: &Replay, art: &Arc<SpriteLibrary>) -> Option<Playback> {
        let snapshot: Snapshot = serde_json::from_slice(&self.snapshot).ok()?;
        Some(Playback {
            round: Round::from_snapshot(replay, &self.position, &snapshot, art)?,
            replay: replay.clone(),
            cursor: self.cursor,
        })
    }
}

/// Plays a replay through in short steps, and keeps keyframes of it.
pub struct KeyframeBuilder {
    replay: Replay,
    art: Arc<SpriteLibrary>,
    /// It is created by the first step, which is made on another thread.
    playback: Option<Playback>,
    interval: u64,
    /// In the order of their ticks.
    pub keyframes: Vec<Arc<Keyframe>>,
}

impl fmt::Debug for KeyframeBuilder {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} keyframes", self.keyframes.len())
    }
}

impl KeyframeBuilder {
    pub fn new(replay: Replay, art: &Arc<SpriteLibrary>) -> Self {
        Self {
            replay,
            art: art.clone(),
            playback: None,
            interval: FIRST_INTERVAL,
            keyframes: Vec::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.playback.as_ref().is_some_and(Playback::is_finished)
    }

    /// Simulates the next part of the replay.
    pub fn step(&mut self) {
        let playback =
            (self.playback).get_or_insert_with(|| Playback::new(self.replay.clone(), &self.art));
        for _ in 0..STEP_TICKS {
            playback.tick(&mut Vec::new());
            // A snapshot holds only an unfinished round.
            if playback.is_finished() {
                return;
            }
            if playback.round.ticks().is_multiple_of(self.interval) {
                self.keyframes.push(Keyframe::of(playback).into());
                let bytes: usize = self.keyframes.iter().map(|it| it.snapshot.len()).sum();
                if self.keyframes.len() > MAX_COUNT || bytes > MAX_BYTES {
                    self.interval *= 2;
                    (self.keyframes).retain(|it| it.ticks().is_multiple_of(self.interval));
                }
            }
        }
    }
}
