//! The Platformer: an axolotl collects every coin in a flooded cave, and then reaches the chest. A
//! plain map plays in side view with gravity if the solver can finish it that way, and top-down
//! otherwise. `state` holds the rules, `view` the cosmetic state, and this file joins them as a
//! [`Game`].

mod backdrop;
mod bomb;
mod bot;
mod bursts;
mod camera;
mod combat;
mod creature_sprites;
mod creatures;
mod daily;
pub mod definition;
mod effects;
mod event;
mod geometry;
mod ghost;
mod ghost_spawner;
mod hero_view;
mod hints;
mod hitbox;
mod hud;
mod levels;
mod lighting;
mod mechanisms;
mod motion;
mod piece_sprites;
mod piece_view;
mod rafts;
mod route;
mod setup;
mod solver;
mod sprites;
mod state;
mod terrain;
mod tuning;
mod view;
mod walkers;

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::{
    Accessibility, Action, Digest, Game, Input, Level, Outcome, Racer, Snapshot, SnapshotError,
    Status, format_clock,
};
use crate::art::SpriteLibrary;
use crate::level::ber::Theme;
use crate::scene::{AudioCommand, CANVAS, Interpolated, PlayState, Scene, SpriteScene, World};
use bot::Bot;
use camera::Camera;
use hero_view::HeroView;
use setup::Setup;
use state::State;
use terrain::Terrain;
use view::View;

/// Width and height of a tile, in texels.
const TILE_TEXELS: f32 = 24.0;
/// The number of a race's split points in a cave that has no checkpoints.
const COIN_SPLITS: u32 = 4;

/// The world's draw layers, from back to front.
mod layer {
    pub const FAR: u8 = 0;
    pub const MIDDLE: u8 = 1;
    pub const NEAR: u8 = 2;
    pub const BUBBLES: u8 = 3;
    pub const ROCK: u8 = 4;
    /// Behind the actors, which would otherwise be dim in the corner of a map.
    pub const VIGNETTE: u8 = 5;
    pub const ACTORS: u8 = 6;
    pub const WATER: u8 = 7;
    /// Ghosts and the bomb.
    pub const GHOSTS: u8 = 8;
    pub const FRONT: u8 = 9;
    /// The dark of a cave that has any.
    pub const GLOOM: u8 = 10;
    /// What shines in the dark.
    pub const LIGHTS: u8 = 11;
    pub const FLOATING_TEXT: u8 = 12;
}

/// Returns the centre of `cell`, in tiles.
fn cell_centre(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// A round of the Platformer.
pub struct Platformer {
    state: State,
    view: View,
    bot: Bot,
    /// Built only when a scene is requested, so that a round that is never drawn does not pay for
    /// it.
    terrain: RefCell<Terrain>,
}

impl Platformer {
    pub fn new(setup: &Setup, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        let state = State::new(setup, seed);
        Self {
            view: View::new(&state, setup.theme, seed, art),
            state,
            bot: Bot::new(setup),
            terrain: RefCell::default(),
        }
    }
}

impl Game for Platformer {
    fn tick(&mut self, input: Input, cues: &mut Vec<AudioCommand>) {
        self.bot.observe(input);
        self.state.tick(input);
        self.view.handle_events(&self.state, cues);
        self.view.tick(&self.state, true, cues);
    }

    fn tick_cosmetic(&mut self, cues: &mut Vec<AudioCommand>) {
        self.state.stop_interpolation();
        self.view.tick(&self.state, false, cues);
    }

    fn reload_assets(&mut self, level: &Level, art: &Arc<SpriteLibrary>) {
        if let Some(setup) = level.setup.downcast::<Setup>() {
            (self.state.cave, self.view.theme) = (setup.cave.clone(), setup.theme);
        }
        self.view.art = art.clone();
        self.terrain.take();
    }

    fn copy_player_from(&mut self, old: &dyn Any) {
        if let Some(Self { state: old, .. }) = old.downcast_ref() {
            self.state.take_over(old);
            self.view.camera = Camera::new(&self.state);
        }
    }

    fn save(&self, snapshot: &mut Snapshot) {
        self.state.save_fields(snapshot);
        let cave = &self.state.cave;
        let pieces = cave.pieces.iter();
        let others = pieces.flat_map(|pieces| pieces.checkpoints.iter().chain(&pieces.gem));
        let cells = cave.coins.iter().chain(others);
        let taken: Vec<_> = cells.filter(|&&cell| self.state.is_taken[cell]).collect();
        snapshot.put("taken", &taken);
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.state.restore_fields(snapshot)?;
        for coin in snapshot.get::<Vec<IVec2>>("taken")? {
            self.state.is_taken[coin] = true;
        }
        self.view.reset(&self.state);
        Ok(())
    }

    fn scene(&self, accessibility: Accessibility) -> Scene {
        let (state, view) = (&self.state, &self.view);
        let camera_centre = view.camera.centre;
        let has_gravity = state.physics.has_gravity;
        let mut terrain = self.terrain.borrow_mut();
        terrain.update(
            camera_centre.present,
            &state.cave,
            (&view.art, view.theme),
            has_gravity,
        );
        let mut world = SpriteScene::new(&view.art);
        world.camera = camera_centre
            + Interpolated::stationary(-CANVAS / 2.0)
            + view.shake.offset(accessibility);
        world.backdrop_layers = layer::BUBBLES;
        backdrop::draw(&mut world, view.theme, has_gravity, view.clock.seconds());
        sprites::draw(&mut world, state, view, &terrain, accessibility);
        let mut hud = SpriteScene::new(&view.art);
        hud::draw(&mut hud, state, view, accessibility);
        Scene {
            play: PlayState {
                health: f32::from(state.hearts) / f32::from(state.tuning.hearts.max(1)),
                since_hit: view.clock.since(view.hurt_at),
                ..PlayState::default()
            },
            ..Scene::new(World::Sprites(world), hud)
        }
    }

    fn status(&self) -> Status {
        let State { outcome, score, .. } = self.state;
        let verdict = match outcome {
            Outcome::Unfinished => "",
            Outcome::Won => "The treasure is yours",
            Outcome::Lost => "Out of hearts",
        };
        Status {
            outcome,
            score,
            verdict,
        }
    }

    fn racer(&self) -> Option<Racer> {
        let (state, view) = (&self.state, &self.view);
        let pivot = state.position.present * TILE_TEXELS + HeroView::pivot_offset(state);
        Some(Racer {
            position: pivot.as_dvec2(),
            frame: view.hero.animator.frame(&view.art).unwrap_or_default(),
            is_flipped: state.facing.x < 0.0,
            ..Racer::default()
        })
    }

    /// Each checkpoint is a split point. A cave with none has one at each quarter of its coins.
    fn splits_passed(&self) -> u32 {
        let State {
            cave, coins_left, ..
        } = &self.state;
        let coins = cave.coins.len() as u32;
        match &cave.pieces {
            Some(pieces) if !pieces.checkpoints.is_empty() => self.state.checkpoints_lit(),
            _ => COIN_SPLITS * (coins - coins_left) / coins.max(COIN_SPLITS),
        }
    }

    fn draw_ghost(&self, ghost: Interpolated<Racer>, scene: &mut Scene) {
        if let World::Sprites(world) = &mut scene.world {
            sprites::draw_racer(world, ghost);
        }
    }

    fn results_summary(&self) -> String {
        let state = &self.state;
        let coins = state.cave.coins.len() as u32;
        let taken = coins - state.coins_left;
        let time = format_clock(state.seconds());
        let steps = state.steps();
        let mode = if state.is_peaceful {
            "    Peaceful"
        } else {
            ""
        };
        let gem = match state.has_gem() {
            Some(true) => "    Gem found",
            Some(false) => "    Gem missed",
            None => "",
        };
        format!("Coins {taken} of {coins}{gem}    Steps {steps}    Time {time}{mode}")
    }

    fn hints(&self) -> Vec<(Action, &'static str)> {
        self.view.hints.current(&self.state)
    }

    fn music(&self) -> &'static str {
        match self.view.theme {
            _ if self.state.fight().is_some() => "angler",
            Theme::Abyss => "cave-abyss",
            Theme::Grotto => "cave",
            Theme::Ruins | Theme::Geode => "cave-deep",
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
