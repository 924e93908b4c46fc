//! [`Round`]: one attempt at a level of any game, from its first tick to its outcome. It wraps the
//! [`Game`], counts ticks, and can record a replay.

use std::fmt;
use std::sync::Arc;

use super::{
    Accessibility, Action, Assists, Digest, Game, Input, Level, Mark, Measure, Outcome, Racer,
    Snapshot, Status,
};
use crate::art::SpriteLibrary;
use crate::game::replay::{InputLog, Resume};
use crate::game::{Ending, Playback, Replay, RoundSummary, SavedRound};
use crate::scene::{AudioCommand, Interpolated, Pose, Scene};

/// A running game, with the level and seed that it started from.
pub struct Round {
    /// The level that the round started at.
    pub level: Level,
    seed: u64,
    game: Box<dyn Game>,
    ticks: u64,
    recording: Option<Recording>,
    /// Live reload has put the player into an edited map, so there is no score and no replay.
    is_practice: bool,
    /// The most help that the player has had so far. It never lessens.
    assists: Assists,
}

impl fmt::Debug for Round {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.level.listing.title, self.ending())
    }
}

/// The inputs that have been recorded so far.
#[derive(Default)]
struct Recording {
    inputs: InputLog,
    /// The round's state when recording stopped: at [`Replay::MAX_TICKS`], or on becoming practice.
    /// `None` while it is still recording.
    stopped_at: Option<Ending>,
}

impl Round {
    /// Starts a round that is not being recorded.
    pub fn new(level: Level, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        Self {
            game: level.setup.start(seed, art),
            level,
            seed,
            ticks: 0,
            recording: None,
            is_practice: false,
            assists: Assists::NONE,
        }
    }

    /// Continues a saved round: from its snapshot, or if that is unusable, by replaying its inputs.
    pub fn resume(saved: SavedRound, art: &Arc<SpriteLibrary>) -> Self {
        let SavedRound { replay, resume, .. } = saved;
        let restored = Self::from_snapshot(&replay, &resume.position, &resume.snapshot, art);
        let mut round = restored.unwrap_or_else(|| {
            let mut playback = Playback::new(replay.clone(), art);
            playback.finish();
            playback.round
        });
        round.is_practice = resume.is_practice;
        let has_stopped = resume.is_practice || replay.ending.ticks == Replay::MAX_TICKS;
        round.recording = Some(Recording {
            inputs: replay.inputs,
            stopped_at: has_stopped.then_some(replay.ending),
        });
        round.tick_cosmetic(&mut Vec::new());
        round
    }

    /// Returns the round of `replay` as it stood at `position`. `None` if `snapshot` does not lead there.
    pub(in crate::game) fn from_snapshot(
        replay: &Replay,
        position: &Ending,
        snapshot: &Snapshot,
        art: &Arc<SpriteLibrary>,
    ) -> Option<Self> {
        let mut round = Self::new(replay.level.clone(), replay.seed, art);
        (round.ticks, round.assists) = (position.ticks, replay.assists);
        round.game.restore(snapshot).ok()?;
        (round.ending() == *position).then_some(round)
    }

    /// The game's state. The round must be unfinished.
    pub(in crate::game) fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        self.game.save(&mut snapshot);
        snapshot
    }

    /// Captures the round so that it can be resumed. `id` becomes [`RoundSummary::id`]. `None`
    /// unless it is being recorded.
    pub fn save(&self, id: u32) -> Option<SavedRound> {
        let (snapshot, position) = (self.snapshot(), self.ending());
        let title = &self.current_level().listing.title;
        let summary = RoundSummary {
            id,
            game: self.level.game(),
            title: match self.current_level_number() {
                Some(number) => format!("{number}. {title}"),
                None => title.clone(),
            },
            ticks: self.ticks,
            score: position.score,
        };
        Some(SavedRound {
            summary,
            replay: self.recorded()?,
            resume: Resume {
                table: self.level.listing.key.clone(),
                is_practice: self.is_practice,
                position,
                snapshot,
            },
        })
    }

    /// Starts recording the inputs. It must be called before the first tick.
    pub fn start_recording(&mut self) {
        self.recording = Some(Recording::default());
    }

    /// Advances by one tick, and pushes the sounds to play onto `cues`. Once the round is over,
    /// `input` is ignored and only cosmetic state advances.
    pub fn tick(&mut self, input: Input, cues: &mut Vec<AudioCommand>) {
        if self.is_over() {
            return self.tick_cosmetic(cues);
        }
        self.assists.no_damage |= input.no_damage;
        self.game.tick(input, cues);
        self.ticks += 1;
        let stopped_at = (self.ticks == Replay::MAX_TICKS).then(|| self.ending());
        if let Some(recording) = self
            .recording
            .as_mut()
            .filter(|recording| recording.stopped_at.is_none())
        {
            recording.inputs.push(input);
            recording.stopped_at = stopped_at;
        }
    }

    /// Advances only animations and effects. Such a tick is neither counted nor recorded.
    pub fn tick_cosmetic(&mut self, cues: &mut Vec<AudioCommand>) {
        self.game.tick_cosmetic(cues);
    }

    /// Switches to the sprites in `art`, and to the textures that `self.level` has now.
    pub fn reload_assets(&mut self, art: &Arc<SpriteLibrary>) {
        self.game.reload_assets(&self.level, art);
    }

    /// For live reload: puts the player where it was in `old`. No replay could repeat that, so the
    /// round becomes practice.
    pub fn copy_player_from(&mut self, old: &Self) {
        let start = self.ending();
        if let Some(recording) = &mut self.recording {
            recording.stopped_at = Some(start);
        }
        self.game.copy_player_from(&*old.game);
        self.is_practice = true;
    }

    /// Whether the map was edited in mid-round, so that there is no score and no replay.
    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// See [`Game::has_used_debug_aid`].
    pub fn has_used_debug_aid(&self) -> bool {
        self.game.has_used_debug_aid()
    }

    /// Key of the high-score table that this round counts for.
    pub fn score_key(&self) -> String {
        let suffix = if self.has_used_debug_aid() {
            "#debug"
        } else {
            ""
        };
        self.level.score_key() + suffix + self.assists.score_suffix()
    }

    /// Notes that the next tick is played with `assists`, which marks the round for good.
    pub fn note_assists(&mut self, assists: Assists) {
        self.assists = self.assists.union(assists);
    }

    /// The most help that the player has had so far.
    pub fn assists(&self) -> Assists {
        self.assists
    }

    /// Whether the round may be a best run or a day's result: it has had no help of any kind.
    pub fn is_unaided(&self) -> bool {
        self.assists.is_none() && !self.is_practice && !self.has_used_debug_aid()
    }

    /// Whether the round may earn medals: it is unaided, and played with the default options.
    pub fn counts_for_medals(&self) -> bool {
        self.is_unaided() && self.level.setup.score_suffix().is_empty()
    }

    /// The round's result so far, by its level's measure. `None` if it has none yet.
    pub fn mark(&self) -> Option<Mark> {
        let Status { outcome, score, .. } = self.status();
        match self.level.setup.measure() {
            Measure::Time if outcome == Outcome::Won => self.ticks.try_into().ok().map(Mark::Ticks),
            Measure::Score if score > 0 => Some(Mark::Points(score)),
            _ => None,
        }
    }

    /// The mark that the present level's medal goes by. In a round of several levels there is one only
    /// while a level has just been finished.
    pub fn level_mark(&self) -> Option<Mark> {
        match self.current_level_number() {
            Some(_) => self.game.finished_level_points().map(Mark::Points),
            None => self.mark(),
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// See [`Game::racer`].
    pub fn racer(&self) -> Option<Racer> {
        self.game.racer()
    }

    /// See [`Game::splits_passed`].
    pub fn splits_passed(&self) -> u32 {
        self.game.splits_passed()
    }

    /// See [`Game::draw_ghost`].
    pub fn draw_ghost(&self, ghost: Interpolated<Racer>, scene: &mut Scene) {
        self.game.draw_ghost(ghost, scene);
    }

    /// Puts the player of a first-person game at `pose`, which must be outside the walls. It must
    /// be called before the first tick.
    pub fn place_player(&mut self, pose: Pose) {
        self.game.place_player(pose);
    }

    /// The player's position and heading. `None` in a 2D game.
    pub fn pose(&self) -> Option<Pose> {
        self.game.pose()
    }

    /// The number of ticks simulated so far, not counting cosmetic ones.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn is_over(&self) -> bool {
        self.status().outcome != Outcome::Unfinished
    }

    /// Describes what to draw now.
    pub fn scene(&self, accessibility: Accessibility) -> Scene {
        self.game.scene(accessibility)
    }

    /// The number of the level being played, from 1. `None` unless the round runs through several
    /// levels.
    pub fn current_level_number(&self) -> Option<usize> {
        self.game.current_level_number()
    }

    /// Whether the round has cleared the level that it began at, and gone on to another.
    pub fn has_left_first_level(&self) -> bool {
        self.current_level_number() != self.level.setup.level_set().map(|set| set.first)
    }

    /// The level being played now, from which another round can be started.
    pub fn current_level(&self) -> Level {
        let current = self
            .current_level_number()
            .and_then(|number| self.level.starting_at(number));
        current.unwrap_or_else(|| self.level.clone())
    }

    /// Whether the game is waiting for the player to serve a ball.
    pub fn is_waiting_for_serve(&self) -> bool {
        self.game.is_waiting_for_serve()
    }

    /// One line of statistics for the results screen.
    pub fn results_summary(&self) -> String {
        self.game.results_summary()
    }

    /// Extra ticks to wait before the results screen.
    pub fn finale_ticks(&self) -> u32 {
        self.game.finale_ticks()
    }

    /// See [`Game::hints`].
    pub fn hints(&self) -> Vec<(Action, &'static str)> {
        self.game.hints()
    }

    /// The name of the music loop that should be playing now.
    pub fn music(&self) -> &'static str {
        self.game.music()
    }

    /// The input that the game's bot would give in this tick.
    pub fn bot_input(&self) -> Input {
        self.game.bot_input()
    }

    /// See [`Game::medal_input`].
    #[cfg(test)]
    pub fn medal_input(&self, style: u32) -> Input {
        self.game.medal_input(style)
    }

    /// The outcome, tick count, score and state hash, as they would be recorded if the round
    /// stopped now.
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

    /// The replay of the round so far. `None` if it is practice, or is not being recorded.
    pub fn replay(&self) -> Option<Replay> {
        self.recorded().filter(|_| !self.is_practice)
    }

    /// The recording so far, even of a practice round.
    fn recorded(&self) -> Option<Replay> {
        let Recording { inputs, stopped_at } = self.recording.as_ref()?;
        let ending = stopped_at.clone().unwrap_or_else(|| self.ending());
        Some(Replay {
            level: self.level.clone(),
            ending,
            assists: self.assists,
            seed: self.seed,
            inputs: inputs.clone(),
        })
    }
}
