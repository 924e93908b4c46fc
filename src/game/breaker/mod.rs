//! The Breaker, a brick-breaking game: a bat and ball clear a tower of stained glass, up to the
//! Moth Queen. `state` and `field` hold the rules, `view` the cosmetic state, and this file joins
//! them as a [`Game`].

mod backdrop;
mod ball;
mod bat;
mod bot;
mod bricks;
mod bursts;
mod collision;
pub mod definition;
mod event;
mod facts;
mod field;
mod hud;
mod legend;
mod pests;
mod powers;
mod queen;
mod setup;
mod sprites;
mod state;
mod sweep;
mod tuning;
mod view;

use std::sync::Arc;

use glam::Vec2;

use super::{
    Accessibility, Digest, Game, Input, Level, Outcome, Snapshot, SnapshotError, Status,
    format_clock,
};
use crate::art::SpriteLibrary;
use crate::level::brk::CapsuleKind;
use crate::scene::{
    AudioCommand, Interpolated, PlayState, Scene, SpriteScene, TICKS_PER_SECOND, World,
};
use bot::Bot;
pub use setup::Setup;
use state::State;
use view::View;

/// Position of the field's top left corner on the canvas.
const FIELD_ORIGIN: Vec2 = Vec2::new(95.0, 18.0);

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

    /// Applies a capsule's effects as if the bat had caught it, for benchmarks. Returns the number
    /// of balls.
    pub fn apply_capsule(&mut self, capsule: &CapsuleKind) -> usize {
        self.state.field.apply_capsule(capsule, &mut Vec::new());
        self.state.field.balls.len()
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
        snapshot.put("has_served", &self.view.has_started(view::Timer::HitBat));
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.state.restore_fields(snapshot)?;
        self.state.refresh_looks();
        self.view.bat_width = self.state.field.bat.width;
        if snapshot.get("has_served")? {
            self.view.start_timer(view::Timer::HitBat);
        }
        Ok(())
    }

    fn scene(&self, accessibility: Accessibility) -> Scene {
        let (state, view) = (&self.state, &self.view);
        let mut world = SpriteScene::new(&view.art);
        world.camera = Interpolated::stationary(-FIELD_ORIGIN) + view.shake.offset(accessibility);
        world.backdrop_layers = layer::ACTORS;
        backdrop::draw(&mut world, state, view);
        let late_latch = sprites::draw(&mut world, state, view, accessibility);
        let mut hud = SpriteScene::new(&view.art);
        hud::draw(&mut hud, state, view, accessibility);
        let lives = f32::from(state.spare_lives) + f32::from(state.outcome != Outcome::Lost);
        Scene {
            late_latch,
            play: PlayState {
                health: (lives / (f32::from(state.setup.tuning.spare_lives[0]) + 1.0)).min(1.0),
                since_hit: view.seconds_since(view::Timer::LifeLost),
                ..PlayState::default()
            },
            ..Scene::new(World::Sprites(world), hud)
        }
    }

    fn status(&self) -> Status {
        let State { outcome, score, .. } = self.state;
        let verdict = match outcome {
            Outcome::Unfinished => "",
            Outcome::Won => "The tower is lit again",
            Outcome::Lost => "The last lamp is out",
        };
        Status {
            outcome,
            score,
            verdict,
        }
    }

    fn current_level_number(&self) -> Option<usize> {
        Some(self.state.level_number)
    }

    fn is_waiting_for_serve(&self) -> bool {
        self.state.level_number == self.state.setup.first
            && !self.view.has_started(view::Timer::HitBat)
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

    fn music(&self) -> &'static str {
        match self.state.field.queen.is_some() && !self.state.field.is_cleared() {
            true => "queen",
            false => "tower",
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
