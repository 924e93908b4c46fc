//! [`Transport`]: plays a replay at a chosen speed, and seeks in it from its keyframes.

use std::sync::Arc;

use crate::game::{Keyframe, KeyframeBuilder, Playback, Replay};
use crate::scene::TICKS_PER_SECOND;
use crate::shell::LoadRequest;
use crate::shell::context::Context;

/// Multiples of the recorded speed.
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;
/// Above this speed there are no sound effects, which would only be noise.
const FASTEST_WITH_SOUND: f32 = 2.0;
/// The most ticks that a seek simulates in one tick of the shell, so that it never holds that up.
const SEEK_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;
/// A keyframe ahead is worth restoring only if it saves this many ticks.
const MIN_JUMP_TICKS: u64 = 4 * SEEK_TICKS;
/// The least ticks between two restores, as in a drag. Each builds a new world, which the renderer loads.
const RESTORE_GAP_TICKS: u32 = TICKS_PER_SECOND / 8;

/// A playback, with its speed and the tick that it is asked to go to.
pub struct Transport {
    pub playback: Playback,
    pub is_paused: bool,
    /// An index in [`SPEEDS`].
    speed: usize,
    /// The tick that a seek has still to reach.
    target: Option<u64>,
    /// Those that the host has made so far, in order.
    keyframes: Vec<Arc<Keyframe>>,
    /// Tells this replay's keyframes from those of an earlier one.
    id: u32,
    ticks_until_restore: u32,
}

impl Transport {
    /// Starts to play, and asks the host for keyframes.
    pub fn new(replay: Replay, context: &mut Context) -> Self {
        let id = context.new_round_id();
        let builder = KeyframeBuilder::new(replay.clone(), &context.art);
        context.request(LoadRequest::Keyframes(id, builder.into()));
        Self {
            playback: Playback::new(replay, &context.art),
            is_paused: false,
            speed: NORMAL_SPEED,
            target: None,
            keyframes: Vec::new(),
            id,
            ticks_until_restore: 0,
        }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// Goes this many speeds up, or down if it is negative, and stops at the ends.
    pub fn change_speed(&mut self, steps: isize) {
        self.speed = (self.speed.saturating_add_signed(steps)).min(SPEEDS.len() - 1);
    }

    /// The replay's length in ticks.
    pub fn length(&self) -> u64 {
        self.playback.replay.ending.ticks
    }

    /// The tick that is shown, or that a seek is on its way to.
    pub fn position(&self) -> u64 {
        self.target.unwrap_or(self.playback.round.ticks())
    }

    pub fn seek(&mut self, tick: u64) {
        self.target = Some(tick.min(self.length()));
    }

    pub fn is_seeking(&self) -> bool {
        self.target.is_some()
    }

    /// Takes the keyframes that have come, and asks for more until the replay has all of them.
    pub fn collect_keyframes(&mut self, context: &mut Context) {
        if let Some(builder) = context.keyframes.remove(&self.id) {
            self.keyframes.clone_from(&builder.keyframes);
            if !builder.is_finished() {
                context.request(LoadRequest::Keyframes(self.id, builder));
            }
        }
        context.keyframes.clear();
    }

    /// Goes on with a seek, or else plays. A speed below 1 is the host's to make, by ticking less often.
    pub fn tick(&mut self, context: &mut Context) {
        self.ticks_until_restore = self.ticks_until_restore.saturating_sub(1);
        if let Some(target) = self.target {
            return self.approach(target, context);
        }
        let mut cues = Vec::new();
        for _ in 0..self.speed().ceil() as u32 {
            if !self.is_paused && !self.playback.is_finished() {
                self.playback.tick(&mut cues);
            }
        }
        if self.speed() <= FASTEST_WITH_SOUND {
            context.cues.append(&mut cues);
        }
    }

    fn approach(&mut self, target: u64, context: &Context) {
        let now = self.playback.round.ticks();
        let nearest = self.keyframes.iter().rfind(|it| it.ticks() <= target);
        if target < now || nearest.is_some_and(|it| it.ticks() > now + MIN_JUMP_TICKS) {
            if self.ticks_until_restore > 0 {
                return;
            }
            self.ticks_until_restore = RESTORE_GAP_TICKS;
            let (replay, art) = (&self.playback.replay, &context.art);
            match nearest.and_then(|keyframe| keyframe.restore(replay, art)) {
                Some(restored) => self.playback = restored,
                None if target < now => self.playback = Playback::new(replay.clone(), art),
                // The inputs lead there all the same.
                None => self.keyframes.clear(),
            }
        }
        let stop = target.min(self.playback.round.ticks() + SEEK_TICKS);
        while self.playback.round.ticks() < stop && !self.playback.is_finished() {
            self.playback.tick(&mut Vec::new());
        }
        if stop == target || self.playback.is_finished() {
            self.target = None;
        }
    }
}
