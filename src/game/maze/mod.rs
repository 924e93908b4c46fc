//! Maze: bring the colours back to a grey world, or roam through any `.cub` scene.

mod bot;
mod chart;
mod doors;
mod generate;
mod grey;
mod hud;
mod moods;
mod plan;
mod play;
mod secrets;
mod show;
mod solver;
mod tuning;

use std::any::Any;
use std::cell::OnceCell;
use std::sync::Arc;

use super::{Comfort, Digest, Game, Input, Level, Outcome, Status, Switch, Walker};
use crate::level::{Art, CubLevel, Item};
use crate::scene::{Cue, Pose, Scene, Stage, TICKS_PER_SECOND, World};
use bot::Route;
pub use generate::generate;
pub use plan::Plan;
use play::{News, Play};
use show::Show;
pub use solver::solve;
pub use tuning::Tuning;

/// Time for the colour to reach the horizon, and for the party after that.
const FINALE_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub struct Maze {
    play: Play,
    show: Show,
    /// For the bot, until it has another key.
    route: OnceCell<Route>,
}

impl Maze {
    pub fn new(level: &Arc<CubLevel>, tuning: Tuning, seed: u64, art: &Arc<Art>) -> Self {
        let play = Play::new(level, tuning);
        Self {
            show: Show::new(&play, seed, art),
            play,
            route: OnceCell::new(),
        }
    }
}

impl Game for Maze {
    fn tick(&mut self, input: Input, cues: &mut Vec<Cue>) {
        for news in self.play.tick(input) {
            if let News::Took(_, Item::Key(_)) = news {
                self.route.take();
            }
            self.show.answer(&self.play, news, cues);
        }
        if let Some(switch) = input.switch {
            self.show.flip(&self.play, switch, cues);
        }
        self.show.tick(&self.play);
    }

    fn linger(&mut self, _: &mut Vec<Cue>) {
        self.play.rest();
        self.show.tick(&self.play);
    }

    fn restyle(&mut self, level: &Level, art: &Arc<Art>) {
        if let Some(level) = level.cub() {
            self.play.level = level.clone();
        }
        self.show.dress(&self.play, art);
    }

    fn place_player(&mut self, pose: Pose) {
        self.play.walker = Walker::new(pose);
    }

    fn pose(&self) -> Option<Pose> {
        Some(self.play.walker.pose.present)
    }

    fn take_over(&mut self, old: &dyn Any) {
        if let Some(old) = old.downcast_ref::<Self>() {
            self.play.take_over(&old.play);
            self.show.shows_map = old.show.shows_map && self.play.has(Item::Map);
        }
    }

    fn scene(&self, comfort: Comfort) -> Scene {
        let mut hud = Stage::new(&self.show.art);
        let readout = hud::draw(&mut hud, &self.play, &self.show, comfort);
        let vista = moods::vista(&self.play, &self.show, comfort);
        Scene {
            readout,
            ..Scene::new(World::FirstPerson(vista), hud)
        }
    }

    fn status(&self) -> Status {
        let (outcome, verdict) = match self.play.is_won {
            true => (Outcome::Won, "The colours are back"),
            false => (Outcome::Unfinished, ""),
        };
        Status {
            outcome,
            score: self.play.score(),
            verdict,
        }
    }

    fn tally(&self) -> String {
        hud::tally(&self.play)
    }

    fn finale_ticks(&self) -> u32 {
        FINALE_TICKS
    }

    fn tip(&self) -> Option<Switch> {
        self.show.tip()
    }

    fn music(&self) -> &'static str {
        match self.show.party() {
            Some(moods::SWEEP_SECONDS..) => "maze-party",
            None if self.play.is_ghost() => "maze-afterlife",
            _ => "maze",
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.play.digest(digest);
    }

    fn bot_input(&self) -> Input {
        (self.route.get_or_init(|| Route::find(&self.play))).input(&self.play)
    }
}

#[cfg(test)]
mod tests;
