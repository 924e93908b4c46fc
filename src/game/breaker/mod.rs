//! The Breaker: a bat and a ball of lamplight clear a tower of stained glass, up to the Moth Queen.

mod ball;
mod bat;
mod bot;
mod bricks;
mod bursts;
mod cast;
mod event;
mod field;
mod flight;
mod hall;
mod hud;
pub mod legend;
mod pests;
mod play;
mod powers;
mod queen;
mod setup;
mod show;
mod sweep;
mod tuning;

use std::sync::Arc;

use glam::Vec2;

use super::{Comfort, Digest, Game, Input, Level, Outcome, Status, clock_face};
use crate::level::Art;
use crate::level::brk::CapsuleKind;
use crate::scene::{Cue, Moving, Scene, Stage, TICKS_PER_SECOND, World};
use bot::Bot;
pub use hud::CAPTION_WIDTH;
use play::Play;
pub use setup::{Record, Setup, TOWER};
use show::Show;

/// Where the field's top left is on the canvas.
const CORNER: Vec2 = Vec2::new(95.0, 18.0);

/// The layers of the world, from the back.
mod layer {
    pub const HALL: u8 = 0;
    pub const CAST: u8 = 1;
    pub const FRAME: u8 = 2;
    pub const WORDS: u8 = 3;
}

pub struct Breaker {
    play: Play,
    show: Show,
    bot: Bot,
}

impl Breaker {
    pub fn new(setup: &Setup, seed: u64, art: &Arc<Art>) -> Self {
        let play = Play::new(setup, seed);
        Self {
            show: Show::new(&play, seed, art),
            play,
            bot: Bot::default(),
        }
    }

    /// As if the bat had caught such a capsule. Gives the number of balls.
    pub fn give(&mut self, capsule: &CapsuleKind) -> usize {
        self.play.field.take(capsule, &mut Vec::new());
        self.play.field.balls.len()
    }
}

impl Game for Breaker {
    fn tick(&mut self, input: Input, cues: &mut Vec<Cue>) {
        self.play.tick(input);
        self.show.answer(&self.play, cues);
        self.show.tick(&self.play);
    }

    fn linger(&mut self, _: &mut Vec<Cue>) {
        self.play.field.rest();
        self.show.tick(&self.play);
    }

    fn restyle(&mut self, _: &Level, art: &Arc<Art>) {
        self.show.art = art.clone();
    }

    fn scene(&self, comfort: Comfort) -> Scene {
        let (play, show) = (&self.play, &self.show);
        let mut world = Stage::new(&show.art);
        world.camera = Moving::resting(-CORNER) + show.shake.offset(comfort);
        hall::draw(&mut world, play, show);
        let tether = cast::draw(&mut world, play, show, comfort);
        let mut hud = Stage::new(&show.art);
        hud::draw(&mut hud, play, show, comfort);
        Scene {
            tether,
            ..Scene::new(World::Flat(world), hud)
        }
    }

    fn status(&self) -> Status {
        let Play { outcome, score, .. } = self.play;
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

    fn reached(&self) -> Option<usize> {
        Some(self.play.number)
    }

    fn awaits_a_serve(&self) -> bool {
        self.play.number == self.play.setup.first && !self.show.has_seen(show::Moment::Batted)
    }

    fn tally(&self) -> String {
        let Play {
            number,
            ref setup,
            ticks,
            ..
        } = self.play;
        let time = clock_face(ticks / TICKS_PER_SECOND);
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
        match self.play.field.queen.is_some() && !self.play.field.is_cleared() {
            true => "queen",
            false => "tower",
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
