//! Forage: a chinchilla eats as many almonds as it can before time runs out. `state` holds the
//! rules, `view` the cosmetic state, and this file joins them as a [`Game`]. The long mode, Ten
//! Nights, is in `nights`.

mod bot;
pub mod definition;
mod hud;
mod landscape;
mod nights;
mod owl;
mod sprites;
mod state;
mod tuning;
mod view;

use std::sync::Arc;

use super::{
    Accessibility, Digest, Game, Input, Level, Outcome, Snapshot, SnapshotError, Status, TICK,
};
use crate::art::SpriteLibrary;
use crate::scene::{AudioCommand, PlayState, Scene, SpriteScene, World};
use landscape::Landscape;
use state::State;
use tuning::Rules;
use view::View;

/// The world's draw layers, from back to front.
mod layer {
    pub const SKY: u8 = 0;
    pub const PEAKS: u8 = 1;
    pub const HILLS: u8 = 2;
    pub const GROUND: u8 = 3;
    pub const ACTORS: u8 = 4;
    /// Owls and particles.
    pub const AIR: u8 = 5;
    pub const FLOATING_TEXT: u8 = 6;
}

/// A round of Forage.
pub struct Forage {
    state: State,
    view: View,
}

impl Forage {
    pub fn new(rules: Rules, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        let state = State::new(rules, seed);
        let view = View::new(art, seed);
        Self { state, view }
    }
}

impl Game for Forage {
    fn tick(&mut self, input: Input, cues: &mut Vec<AudioCommand>) {
        self.state.tick(input);
        self.view.handle_events(&self.state, cues);
        self.view.tick(&self.state, cues);
    }

    fn tick_cosmetic(&mut self, cues: &mut Vec<AudioCommand>) {
        for owl in &mut self.state.owls {
            owl.position.stop();
        }
        self.state.chinchilla.stop();
        self.view.tick(&self.state, cues);
    }

    fn reload_assets(&mut self, _: &Level, art: &Arc<SpriteLibrary>) {
        self.view.art = art.clone();
    }

    fn save(&self, snapshot: &mut Snapshot) {
        self.state.save_fields(snapshot);
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.state.restore_fields(snapshot)
    }

    fn scene(&self, accessibility: Accessibility) -> Scene {
        let (state, view) = (&self.state, &self.view);
        let mut world = SpriteScene::new(&view.art);
        world.camera = view.camera(accessibility);
        world.backdrop_layers = layer::GROUND;
        landscape::draw(
            &mut world,
            &Landscape::of(&state.rules),
            view.clock.seconds(),
        );
        sprites::draw(&mut world, state, view, accessibility);
        let mut hud = SpriteScene::new(&view.art);
        hud::draw(&mut hud, state, view, accessibility);
        let full_hearts = state.rules.night.map_or(1, |night| night.hearts.max(1));
        Scene {
            play: PlayState {
                health: f32::from(state.hearts) / f32::from(full_hearts),
                seconds_left: state.ticks_left as f32 * TICK,
                since_hit: view.clock.since(view.hurt_at),
            },
            ..Scene::new(World::Sprites(world), hud)
        }
    }

    fn status(&self) -> Status {
        let State {
            outcome,
            score,
            hearts,
            ..
        } = self.state;
        let verdict = match outcome {
            Outcome::Unfinished => "",
            Outcome::Lost if hearts == 0 => "Caught by the owl",
            Outcome::Lost => "Not a single almond",
            Outcome::Won if self.state.rules.night.is_some() => "Safe until dawn",
            Outcome::Won => "Time's up, belly full",
        };
        Status {
            outcome,
            score,
            verdict,
        }
    }

    fn music(&self) -> &'static str {
        match self.state.rules.night {
            Some(_) => "forage-night",
            None => "forage-dusk",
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
