//! Maze: a walk through a `.cub` scene.

mod bot;
mod doors;
mod plan;
mod tuning;

use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::collision::Obstacle;
use super::walker::Gait;
use super::{Comfort, Digest, Game, Input, Level, Outcome, Random, Status, Walker};
use crate::level::{Art, Cell, CubLevel, Scenery};
use crate::scene::{Billboard, Cue, Pose, Scene, Stage, Vista, World};
use doors::Doors;
pub use plan::Plan;
pub use tuning::Tuning;

/// Cells walked from one footstep to the next.
const STRIDE: f64 = 1.15;
/// How many cells away a sound is half as loud.
const EARSHOT: f64 = 3.0;

pub struct Maze {
    art: Arc<Art>,
    tuning: Tuning,
    seed: u64,
    scenery: Arc<Scenery>,
    billboards: Arc<[Billboard]>,
    doors: Doors,
    player: Walker,
    /// Ticks that the ornaments have been animated for.
    clock: u64,
}

impl Maze {
    pub fn new(level: &CubLevel, tuning: Tuning, seed: u64, art: &Arc<Art>) -> Self {
        Self {
            art: art.clone(),
            tuning,
            seed,
            scenery: level.scenery.clone(),
            billboards: billboards(level, seed),
            doors: Doors::default(),
            player: Walker::new(Pose::in_cell(level.start, level.heading)),
            clock: 0,
        }
    }

    pub fn vista(&self) -> Vista {
        Vista {
            scenery: self.scenery.clone(),
            billboards: self.billboards.clone(),
            doors: self.doors.open_ones().collect(),
            eye: self.player.pose,
            tick: self.clock,
        }
    }

    fn gait(&self, is_running: bool) -> Gait {
        let tuning = &self.tuning;
        let (speed, turn) = match is_running {
            true => (tuning.run_speed, tuning.run_turn),
            false => (tuning.walk_speed, tuning.walk_turn),
        };
        Gait {
            speed,
            turn,
            response: tuning.response,
            radius: tuning.player_radius,
            stride: STRIDE,
        }
    }

    fn obstacle(&self, cell: IVec2) -> Option<Obstacle> {
        match self.scenery.grid.get(cell) {
            Some(Cell::Floor) => None,
            Some(Cell::Post) => Some(Obstacle::post(DVec2::splat(0.5), self.tuning.post_radius)),
            Some(Cell::Door(_, axis)) => self.doors.leaf(cell, axis),
            Some(Cell::Wall(_)) | None => Some(Obstacle::block(DVec2::ZERO, DVec2::ONE)),
        }
    }
}

fn billboards(level: &CubLevel, seed: u64) -> Arc<[Billboard]> {
    let mut random = Random::new(seed);
    let ornaments = level.ornaments.iter();
    (ornaments.map(|one| Billboard::of(one, random.unit()))).collect()
}

impl Game for Maze {
    fn tick(&mut self, input: Input, cues: &mut Vec<Cue>) {
        self.clock += 1;
        let mut player = self.player.clone();
        (self.doors).tick(
            &self.scenery.grid,
            player.pose.present,
            &self.tuning,
            |sound, cell| {
                cues.push(Cue::sound_at(sound, player.bearing_of(cell, EARSHOT), 0.0));
            },
        );
        if player.tick(input, self.gait(input.run), |cell| self.obstacle(cell)) {
            cues.push(Cue::sound("maze/step"));
        }
        self.player = player;
    }

    fn linger(&mut self, _: &mut Vec<Cue>) {
        self.clock += 1;
        self.player.rest();
        self.doors.rest();
    }

    fn restyle(&mut self, level: &Level, art: &Arc<Art>) {
        self.art = art.clone();
        if let Some(level) = level.cub() {
            self.scenery = level.scenery.clone();
            self.billboards = billboards(level, self.seed);
        }
    }

    fn place_player(&mut self, pose: Pose) {
        self.player = Walker::new(pose);
    }

    fn scene(&self, _: Comfort) -> Scene {
        Scene::new(World::FirstPerson(self.vista()), Stage::new(&self.art))
    }

    fn status(&self) -> Status {
        Status {
            outcome: Outcome::Unfinished,
            score: 0,
            verdict: "",
        }
    }

    fn music(&self) -> &'static str {
        "maze"
    }

    fn digest(&self, digest: &mut Digest) {
        self.player.digest(digest);
        self.doors.digest(digest);
    }

    fn bot_input(&self) -> Input {
        bot::stroll(&self.scenery.grid, self.player.pose.present)
    }
}

#[cfg(test)]
mod tests;
