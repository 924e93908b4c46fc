//! Wayout: find the exit before the clock runs out.

mod generate;
mod hud;
mod play;
mod setup;
mod show;
mod solver;
mod tuning;

use std::any::Any;
use std::cell::OnceCell;
use std::sync::Arc;

use super::{Comfort, Digest, Game, Input, Level, Outcome, Status, Walker, runner};
use crate::level::{Art, Grid};
use crate::scene::{Cue, Pose, Scene, Stage, World};
pub use generate::generate;
use play::Play;
pub use setup::{Challenge, Record, Setup};
use show::Show;
pub use solver::solve;

pub struct Wayout {
    play: Play,
    show: Show,
    /// For the bot: from each cell of the present maze.
    steps_to_exit: OnceCell<Grid<u32>>,
}

impl Wayout {
    pub fn new(setup: &Setup, seed: u64, art: &Arc<Art>) -> Self {
        let play = Play::new(setup, seed);
        Self {
            show: Show::new(setup, &play, art),
            play,
            steps_to_exit: OnceCell::new(),
        }
    }
}

impl Game for Wayout {
    fn tick(&mut self, input: Input, cues: &mut Vec<Cue>) {
        let news = self.play.tick(input);
        if news.has_escaped {
            self.steps_to_exit.take();
        }
        self.show.answer(&self.play, news, cues);
    }

    fn linger(&mut self, _: &mut Vec<Cue>) {
        self.play.walker.rest();
        self.show.tick();
    }

    fn restyle(&mut self, level: &Level, art: &Arc<Art>) {
        self.show.art = art.clone();
        if let Some(setup) = level.wayout() {
            self.show.dress(setup.wardrobe.clone(), &self.play.course);
        }
    }

    fn place_player(&mut self, pose: Pose) {
        self.play.walker = Walker::new(pose);
    }

    fn pose(&self) -> Option<Pose> {
        Some(self.play.walker.pose.present)
    }

    fn take_over(&mut self, old: &dyn Any) {
        if let Some(Self { play: old, .. }) = old.downcast_ref() {
            self.play.take_over(old);
        }
    }

    fn scene(&self, comfort: Comfort) -> Scene {
        let mut hud = Stage::new(&self.show.art);
        let readout = hud::draw(&mut hud, &self.play, &self.show, comfort);
        Scene {
            readout,
            ..Scene::new(World::FirstPerson(self.show.vista(&self.play)), hud)
        }
    }

    fn status(&self) -> Status {
        let Play { outcome, score, .. } = self.play;
        let verdict = match outcome {
            Outcome::Unfinished => "",
            Outcome::Won => "You found the way out",
            Outcome::Lost => "Out of time",
        };
        Status {
            outcome,
            score,
            verdict,
        }
    }

    fn tally(&self) -> String {
        let ([for_the_exit, a_second], left) = (self.play.tuning.points, self.play.seconds_left());
        match self.play.outcome {
            Outcome::Won => {
                format!("Exit {for_the_exit}     {left} seconds left, at {a_second} each")
            }
            _ => String::new(),
        }
    }

    fn music(&self) -> &'static str {
        match self.play.is_late() && self.play.outcome == Outcome::Unfinished {
            true => "wayout-hurry",
            false => "wayout",
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.play.digest(digest);
    }

    fn bot_input(&self) -> Input {
        let steps = (self.steps_to_exit).get_or_init(|| self.play.course.steps_to_exit());
        runner::input(steps, self.play.walker.pose.present)
    }
}

#[cfg(test)]
mod tests;
