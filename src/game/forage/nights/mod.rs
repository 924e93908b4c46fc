//! Ten Nights, Forage's long mode: a run of nights with changing fields, weather and hunters, and a
//! perk between each two. `state` and `night` hold the rules, `view` the cosmetic state, and this
//! file joins them as a [`Game`].

// The simulation.
mod bot;
pub mod daily;
mod event;
mod food;
mod fox;
mod hero;
mod hunters;
mod interlude;
mod night;
mod perks;
mod rules;
mod snake;
mod state;
mod terrain;
mod tuning;
mod weather;

// What is only seen or heard.
mod cards;
mod effects;
mod hud;
mod hunter_sprites;
mod labels;
mod sprites;
mod terrain_sprites;
mod view;
mod weather_sprites;

use std::sync::Arc;

use serde::de::Error;

use super::definition::{LEAP, LEFT, RIGHT};
use super::layer;
use crate::art::SpriteLibrary;
use crate::game::{
    Accessibility, Action, Digest, Game, Input, Level, Outcome, Snapshot, SnapshotError, Status,
    TICK, ticks,
};
use crate::scene::{AudioCommand, PlayState, Scene, SpriteScene, World};
pub use rules::RunRules;
use state::State;
use view::{SUNRISE_SECONDS, View};
use weather::Weather;

/// A run of nights.
pub struct Nights {
    state: State,
    view: View,
}

impl Nights {
    pub fn new(rules: Arc<RunRules>, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        let state = State::new(rules, seed);
        let view = View::new(art, seed);
        Self { state, view }
    }
}

impl Game for Nights {
    fn tick(&mut self, input: Input, cues: &mut Vec<AudioCommand>) {
        self.state.tick(input);
        self.view.handle_events(&self.state, cues);
        self.view.tick(&self.state, cues);
    }

    fn tick_cosmetic(&mut self, cues: &mut Vec<AudioCommand>) {
        self.state.night.stop_interpolation();
        self.view.tick(&self.state, cues);
    }

    fn reload_assets(&mut self, _: &Level, art: &Arc<SpriteLibrary>) {
        self.view.art = art.clone();
    }

    fn save(&self, snapshot: &mut Snapshot) {
        self.state.save_fields(snapshot);
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.state.restore_fields(snapshot)?;
        (self.state.is_within_rules().then_some(()))
            .ok_or_else(|| SnapshotError::custom("the run has no such night"))
    }

    fn scene(&self, accessibility: Accessibility) -> Scene {
        let (state, view) = (&self.state, &self.view);
        let mut world = SpriteScene::new(&view.art);
        world.camera = view.camera(accessibility);
        world.backdrop_layers = layer::GROUND;
        sprites::draw(&mut world, state, view, accessibility);
        let mut hud = SpriteScene::new(&view.art);
        hud::draw(&mut hud, state, view, accessibility);
        Scene {
            play: PlayState {
                health: f32::from(state.hearts) / f32::from(state.max_hearts()),
                seconds_left: state.ticks_left() as f32 * TICK,
                since_hit: view.clock.since(view.hurt_at),
            },
            ..Scene::new(World::Sprites(world), hud)
        }
    }

    fn status(&self) -> Status {
        Status {
            outcome: self.state.outcome,
            score: self.state.score,
            verdict: self.state.verdict(),
        }
    }

    fn results_summary(&self) -> String {
        let state = &self.state;
        format!(
            "Night {} of {}    {} almonds    Best streak {}",
            state.index + 1,
            state.rules.nights.len(),
            state.eaten,
            state.best_streak
        )
    }

    fn finale_ticks(&self) -> u32 {
        match self.state.outcome {
            Outcome::Won => ticks(SUNRISE_SECONDS),
            _ => 0,
        }
    }

    fn hints(&self) -> Vec<(Action, &'static str)> {
        match &self.state.interlude {
            Some(interlude) if interlude.is_open() => {
                vec![(LEFT, "Left"), (RIGHT, "Right"), (LEAP, "Take it")]
            }
            None if self.view.is_teaching_leap(&self.state) => vec![(LEAP, "Leap over it")],
            _ => Vec::new(),
        }
    }

    fn music(&self) -> &'static str {
        let is_calm = self.state.night.sky.weather == Weather::Clear;
        if is_calm || self.state.outcome == Outcome::Won {
            "forage-dusk"
        } else {
            "forage-night"
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.state.digest(digest);
    }

    fn bot_input(&self) -> Input {
        bot::input(&self.state)
    }
}

#[cfg(test)]
mod tests;
