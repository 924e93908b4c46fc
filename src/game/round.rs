//! One go at a level, from its first tick to its outcome, recorded if that is asked for.

use std::sync::Arc;

use super::replay::Tape;
use super::{Comfort, Digest, Ending, Game, Input, Level, Outcome, Replay, Status, Switch};
use crate::level::Art;
use crate::scene::{Cue, Pose, Scene};

pub struct Round {
    pub level: Level,
    seed: u64,
    game: Box<dyn Game>,
    ticks: u64,
    recording: Option<Recording>,
}

#[derive(Default)]
struct Recording {
    tape: Tape,
    /// How things stood when the tape ran out.
    cut_at: Option<Ending>,
}

impl Round {
    pub fn new(level: Level, seed: u64, art: &Arc<Art>) -> Self {
        Self {
            game: level.start(seed, art),
            level,
            seed,
            ticks: 0,
            recording: None,
        }
    }

    /// To be called before the first tick.
    pub fn record(&mut self) {
        self.recording = Some(Recording::default());
    }

    /// Once the round is over, only its looks move on.
    pub fn tick(&mut self, input: Input, cues: &mut Vec<Cue>) {
        if self.is_over() {
            return self.linger(cues);
        }
        self.game.tick(input, cues);
        self.ticks += 1;
        let cut_at = (self.ticks == Replay::MAX_TICKS).then(|| self.ending());
        if let Some(recording) = self.recording.as_mut().filter(|one| one.cut_at.is_none()) {
            recording.tape.push(input);
            recording.cut_at = cut_at;
        }
    }

    pub fn linger(&mut self, cues: &mut Vec<Cue>) {
        self.game.linger(cues);
    }

    /// Goes on in `art`, and in the pictures that its level has by now.
    pub fn restyle(&mut self, art: &Arc<Art>) {
        self.game.restyle(&self.level, art);
    }

    /// Puts the player where it was in `old`. No replay could repeat that, so none is made.
    pub fn take_over(&mut self, old: &Self) {
        self.game.take_over(&*old.game);
        self.recording = None;
    }

    /// Before the first tick, and outside the walls.
    pub fn place_player(&mut self, pose: Pose) {
        self.game.place_player(pose);
    }

    pub fn pose(&self) -> Option<Pose> {
        self.game.pose()
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn is_over(&self) -> bool {
        self.status().outcome != Outcome::Unfinished
    }

    pub fn scene(&self, comfort: Comfort) -> Scene {
        self.game.scene(comfort)
    }

    pub fn reached(&self) -> Option<usize> {
        self.game.reached()
    }

    /// Whether it has cleared the level that it began at, and gone on to another.
    pub fn has_moved_on(&self) -> bool {
        self.reached() != self.level.breaker().map(|setup| setup.first)
    }

    /// The level that it has come to, to start another round at.
    pub fn present_level(&self) -> Level {
        let onward = self
            .reached()
            .and_then(|number| self.level.starting_at(number));
        onward.unwrap_or_else(|| self.level.clone())
    }

    pub fn awaits_a_serve(&self) -> bool {
        self.game.awaits_a_serve()
    }

    pub fn tally(&self) -> String {
        self.game.tally()
    }

    pub fn finale_ticks(&self) -> u32 {
        self.game.finale_ticks()
    }

    pub fn tip(&self) -> Option<Switch> {
        self.game.tip()
    }

    pub fn music(&self) -> &'static str {
        self.game.music()
    }

    pub fn bot_input(&self) -> Input {
        self.game.bot_input()
    }

    /// How it would end if it stopped now.
    pub fn ending(&self) -> Ending {
        let Status { outcome, score, .. } = self.status();
        let mut digest = Digest::default();
        self.game.digest(&mut digest);
        Ending {
            outcome,
            ticks: self.ticks,
            score,
            hash: format!("{:016x}", digest.finish()),
        }
    }

    /// Stops recording, and gives what was recorded.
    pub fn take_replay(&mut self) -> Option<Replay> {
        let Recording { tape, cut_at } = self.recording.take()?;
        let ending = cut_at.unwrap_or_else(|| self.ending());
        Some(Replay::new(self.level.clone(), self.seed, tape, ending))
    }
}
