//! Forage: a chinchilla eats as many almonds as it can before time runs out.

mod bot;
mod cast;
mod hud;
mod landscape;
mod owl;
mod play;
mod show;
mod tuning;

use std::sync::Arc;

use super::{Comfort, Digest, Game, Input, Level, Outcome, Status};
use crate::level::Art;
use crate::scene::{Cue, Moving, Scene, Stage, World};
pub use landscape::menu_backdrop;
use play::Play;
use show::Show;
pub use tuning::Rules;

/// The layers of the world, from the back.
mod layer {
    pub const SKY: u8 = 0;
    pub const PEAKS: u8 = 1;
    pub const HILLS: u8 = 2;
    pub const GROUND: u8 = 3;
    pub const CAST: u8 = 4;
    pub const AIR: u8 = 5;
    pub const WORDS: u8 = 6;
}

pub struct Forage {
    play: Play,
    show: Show,
}

impl Forage {
    pub fn new(rules: Rules, seed: u64, art: &Arc<Art>) -> Self {
        let play = Play::new(rules, seed);
        let show = Show::new(art, seed);
        Self { play, show }
    }
}

impl Game for Forage {
    fn tick(&mut self, input: Input, cues: &mut Vec<Cue>) {
        self.play.tick(input);
        self.show.answer(&self.play, cues);
        self.show.tick(&self.play, cues);
    }

    fn linger(&mut self, cues: &mut Vec<Cue>) {
        let owls = self.play.owls.iter_mut().map(|owl| &mut owl.place);
        owls.chain([&mut self.play.chinchilla])
            .for_each(Moving::rest);
        self.show.tick(&self.play, cues);
    }

    fn restyle(&mut self, _: &Level, art: &Arc<Art>) {
        self.show.art = art.clone();
    }

    fn scene(&self, comfort: Comfort) -> Scene {
        let (play, show) = (&self.play, &self.show);
        let mut world = Stage::new(&show.art);
        world.camera = show.camera(comfort);
        landscape::draw(&mut world, &play.rules, show.clock.seconds());
        cast::draw(&mut world, play, show, comfort);
        let mut hud = Stage::new(&show.art);
        hud::draw(&mut hud, play, show, comfort);
        Scene::new(World::Flat(world), hud)
    }

    fn status(&self) -> Status {
        let Play {
            outcome,
            score,
            hearts,
            ..
        } = self.play;
        let verdict = match outcome {
            Outcome::Unfinished => "",
            Outcome::Lost if hearts == 0 => "Caught by the owl",
            Outcome::Lost => "Not a single almond",
            Outcome::Won if self.play.rules.night.is_some() => "Safe until dawn",
            Outcome::Won => "Time's up, belly full",
        };
        Status {
            outcome,
            score,
            verdict,
        }
    }

    fn music(&self) -> &'static str {
        match self.play.rules.night {
            Some(_) => "forage-night",
            None => "forage-dusk",
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.play.digest(digest);
    }

    fn bot_input(&self) -> Input {
        bot::input(&self.play)
    }
}

#[cfg(test)]
mod tests;
