//! The Platformer: an axolotl takes every coin of a flooded cave, and then reaches the chest.

mod bomb;
mod bot;
mod bursts;
mod camera;
mod cast;
mod event;
mod figure;
mod ghost;
mod haunt;
mod hud;
mod hull;
mod motion;
mod play;
mod route;
mod setup;
mod show;
mod solver;
mod terrain;
mod tuning;
mod walkers;
mod water;

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::{Comfort, Digest, Game, Input, Level, Outcome, Status, clock_face};
use crate::level::Art;
use crate::scene::{CANVAS, Cue, Moving, Scene, Stage, World};
use bot::Bot;
use camera::Camera;
use play::Play;
pub use setup::{Record, Setup, Theme};
use show::Show;
pub use solver::solve;
use terrain::Terrain;

/// The side of a tile, as it is drawn.
const TEXELS: f32 = 24.0;

/// The layers of the world, from the back.
mod layer {
    pub const FAR: u8 = 0;
    pub const MIDDLE: u8 = 1;
    pub const NEAR: u8 = 2;
    pub const BUBBLES: u8 = 3;
    pub const ROCK: u8 = 4;
    /// Under all that matters, which would otherwise be dim in the corner of a map.
    pub const VIGNETTE: u8 = 5;
    pub const CAST: u8 = 6;
    pub const SPIRITS: u8 = 7;
    pub const FRONT: u8 = 8;
    pub const WORDS: u8 = 9;
}

/// In tiles.
fn middle_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

pub struct Platformer {
    play: Play,
    show: Show,
    bot: Bot,
    /// Laid out when a scene is asked for, so that a round that nobody sees does not pay for it.
    terrain: RefCell<Terrain>,
}

impl Platformer {
    pub fn new(setup: &Setup, seed: u64, art: &Arc<Art>) -> Self {
        let play = Play::new(setup, seed);
        Self {
            show: Show::new(&play, setup.theme, seed, art),
            play,
            bot: Bot::new(setup),
            terrain: RefCell::default(),
        }
    }
}

impl Game for Platformer {
    fn tick(&mut self, input: Input, cues: &mut Vec<Cue>) {
        self.bot.follow(input);
        self.play.tick(input);
        self.show.answer(&self.play, cues);
        self.show.tick(&self.play, true, cues);
    }

    fn linger(&mut self, cues: &mut Vec<Cue>) {
        self.play.rest();
        self.show.tick(&self.play, false, cues);
    }

    fn restyle(&mut self, _: &Level, art: &Arc<Art>) {
        self.show.art = art.clone();
        self.terrain.take();
    }

    fn take_over(&mut self, old: &dyn Any) {
        if let Some(Self { play: old, .. }) = old.downcast_ref() {
            self.play.take_over(old);
            self.show.camera = Camera::new(&self.play);
        }
    }

    fn scene(&self, comfort: Comfort) -> Scene {
        let (play, show) = (&self.play, &self.show);
        let (middle, has_gravity) = (show.camera.middle, play.physics.has_gravity);
        let mut terrain = self.terrain.borrow_mut();
        terrain.keep_round(
            middle.present,
            &play.cave,
            (&show.art, show.theme),
            has_gravity,
        );
        let mut world = Stage::new(&show.art);
        world.camera = middle + Moving::resting(-CANVAS / 2.0) + show.shake.offset(comfort);
        water::draw(&mut world, show.theme, has_gravity, show.clock.seconds());
        cast::draw(&mut world, play, show, &terrain, comfort);
        let mut hud = Stage::new(&show.art);
        hud::draw(&mut hud, play, show, comfort);
        Scene::new(World::Flat(world), hud)
    }

    fn status(&self) -> Status {
        let Play { outcome, score, .. } = self.play;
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

    fn tally(&self) -> String {
        let (play, coins) = (&self.play, self.play.cave.coins.len() as u32);
        let (taken, time) = (coins - play.coins_left, clock_face(play.seconds()));
        let (steps, mode) = (
            play.steps(),
            if play.is_peaceful { "    Peaceful" } else { "" },
        );
        format!("Coins {taken} of {coins}    Steps {steps}    Time {time}{mode}")
    }

    fn music(&self) -> &'static str {
        match self.show.theme {
            Theme::Grotto => "cave",
            Theme::Ruins | Theme::Geode => "cave-deep",
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.play.digest(digest);
    }

    fn bot_input(&self) -> Input {
        self.bot.input(&self.play)
    }
}

#[cfg(test)]
mod tests;
