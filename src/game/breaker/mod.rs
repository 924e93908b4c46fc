//! The Breaker, a brick-breaking game: a bat and ball clear a tower of stained glass and its cellars,
//! or anyone's level set. `state` and `field` hold the rules, `rule_tables` their numbers and `view`
//! the cosmetic state. This file joins them as a [`Game`].

mod arena;
mod bot;
mod controls;
mod daily;
pub mod definition;
mod event;
mod facts;
mod field;
mod fingerprint;
mod hud;
mod legend;
mod rule_tables;
mod score;
mod setup;
mod shuffle;
mod sprites;
mod state;
pub mod trial;
mod tuning;
mod view;
mod ways_out;

use std::sync::Arc;

use super::{
    Accessibility, Action, Digest, Game, Input, Level, Outcome, Snapshot, SnapshotError, Status,
    format_clock,
};
use crate::art::SpriteLibrary;
use crate::level::brk::{BACKDROPS, Boss, RuleSet};
use crate::scene::{
    AudioCommand, Interpolated, PlayState, Scene, SpriteScene, TICKS_PER_SECOND, World,
};
use bot::Bot;
pub use setup::Setup;
use state::{Phase, State};
use view::{Timer, View};

/// The music in each of [`BACKDROPS`], while no boss is there.
const TUNES: [&str; BACKDROPS.len()] = [
    "tower",
    "library",
    "clockwork",
    "observatory",
    "tower",
    "cistern",
    "crypt",
    "furnace",
];
/// The ways out are suggested after this many ticks without a hit.
const STALLED_TICKS: u32 = 15 * TICKS_PER_SECOND;

/// The world's draw layers, from back to front.
mod layer {
    pub const BACKDROP: u8 = 0;
    pub const ACTORS: u8 = 1;
    pub const FRAME: u8 = 2;
    pub const FLOATING_TEXT: u8 = 3;
}

/// A round of the Breaker, which runs through a set of levels.
pub struct Breaker {
    state: State,
    view: View,
    bot: Bot,
}

impl Breaker {
    pub fn new(setup: &Setup, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        let state = State::new(setup, seed);
        Self {
            view: View::new(&state, seed, art),
            state,
            bot: Bot::default(),
        }
    }

    /// Applies the capsule with this index in the level's table as if the bat had caught it, for
    /// benchmarks.
    pub fn catch_capsule(&mut self, kind: usize) {
        let State { field, random, .. } = &mut self.state;
        field.catch(0, kind, random, &mut Vec::new());
    }

    /// Returns the number of balls, and of bricks that an explosion is about to break.
    pub fn balls_and_fuses(&self) -> [usize; 2] {
        [
            self.state.field.balls.len(),
            self.state.field.bricks.fuses.len(),
        ]
    }
}

impl Game for Breaker {
    fn tick(&mut self, input: Input, cues: &mut Vec<AudioCommand>) {
        self.state.tick(input);
        self.view.handle_events(&self.state, cues);
        self.view.tick(&self.state);
    }

    fn tick_cosmetic(&mut self, _: &mut Vec<AudioCommand>) {
        self.state.field.stop_interpolation();
        self.view.tick(&self.state);
    }

    fn reload_assets(&mut self, level: &Level, art: &Arc<SpriteLibrary>) {
        if let Some(setup) = level.setup.downcast::<Setup>() {
            self.state.setup.boards = setup.boards.clone();
            self.state.refresh_looks();
        }
        self.view.art = art.clone();
    }

    fn save(&self, snapshot: &mut Snapshot) {
        self.state.save_fields(snapshot);
        snapshot.put("has_served", &self.view.has_started(Timer::Served));
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.state.restore_fields(snapshot)?;
        self.state.refresh_looks();
        self.view.begin_level(&self.state);
        if snapshot.get("has_served")? {
            self.view.start_timer(Timer::Served);
        }
        Ok(())
    }

    fn scene(&self, accessibility: Accessibility) -> Scene {
        let (state, view) = (&self.state, &self.view);
        let mut world = SpriteScene::new(&view.art);
        world.camera = Interpolated::stationary(-state.setup.tuning.arena.origin())
            + view.shake.offset(accessibility);
        world.backdrop_layers = layer::ACTORS;
        let late_latch = sprites::draw(&mut world, state, view, accessibility);
        let mut hud = SpriteScene::new(&view.art);
        hud::draw(&mut hud, state, view, accessibility);
        let lives = f32::from(state.score.spare_lives) + f32::from(state.outcome != Outcome::Lost);
        Scene {
            late_latch,
            play: PlayState {
                health: (lives / (f32::from(state.setup.tuning.spare_lives[0]) + 1.0)).min(1.0),
                since_hit: view.seconds_since(Timer::LifeLost),
                ..PlayState::default()
            },
            ..Scene::new(World::Sprites(world), hud)
        }
    }

    fn status(&self) -> Status {
        let outcome = self.state.outcome;
        let verdict = match (outcome, self.state.setup.rules) {
            (Outcome::Unfinished, _) => "",
            (Outcome::Won, RuleSet::Lbreakout) => "The set is complete",
            (Outcome::Lost, RuleSet::Lbreakout) => "The last ball is gone",
            (Outcome::Won, _) => "The tower is lit again",
            (Outcome::Lost, _) => "The last lamp is out",
        };
        Status {
            outcome,
            score: self.state.score.points,
            verdict,
        }
    }

    fn current_level_number(&self) -> Option<usize> {
        Some(self.state.level_number)
    }

    fn finished_level_points(&self) -> Option<u32> {
        let score = &self.state.score;
        matches!(self.state.phase, Phase::Tally(..))
            .then(|| score.points.saturating_sub(score.level.points_before))
    }

    fn is_waiting_for_serve(&self) -> bool {
        let state = &self.state;
        // With no exit, a level that has nothing to break ends without a serve.
        let is_over = state.field.is_cleared() && !state.setup.tuning.has_exit;
        state.level_number == state.setup.first
            && state.phase == Phase::Playing
            && state.ways_out.confirm_ticks == 0
            && !is_over
            && !self.view.has_started(Timer::Served)
    }

    fn results_summary(&self) -> String {
        let State {
            level_number: number,
            ref setup,
            ticks,
            ..
        } = self.state;
        let time = format_clock(ticks / TICKS_PER_SECOND);
        let from = match setup.first {
            1 => String::new(),
            first => format!(", begun at {first}"),
        };
        format!(
            "Level {number} of {}{from}    Time {time}",
            setup.boards.len()
        )
    }

    fn hints(&self) -> Vec<(Action, &'static str)> {
        controls::hints(
            &self.state,
            self.state.field.help.ticks_without_hit >= STALLED_TICKS,
        )
    }

    fn music(&self) -> &'static str {
        let board = self.state.board();
        match board.boss.filter(|_| !self.state.field.is_cleared()) {
            Some(Boss::Queen) => "queen",
            Some(Boss::Wyrm) => "wyrm",
            None => TUNES[board.backdrop],
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.state.digest(digest);
    }

    fn bot_input(&self) -> Input {
        self.bot.input(&self.state)
    }
}

#[cfg(test)]
mod tests;
