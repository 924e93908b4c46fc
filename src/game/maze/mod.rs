//! Maze: a walk through a `.cub` scene.

mod bot;
mod doors;
mod plan;
mod tuning;

use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::collision::{Obstacle, slide};
use super::{Comfort, Digest, Game, Input, Level, Outcome, Random, Status, TICK_SECONDS};
use crate::level::{Art, Cell, CubLevel, Scenery};
use crate::scene::{Billboard, Cue, Moving, Pose, Scene, Stage, Vista, World};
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
    player: Moving<Pose>,
    /// In cells a second.
    velocity: DVec2,
    /// In degrees a second.
    spin: f64,
    /// Ticks that the ornaments have been animated for.
    clock: u64,
    /// Cells walked since the last footstep.
    walked: f64,
}

impl Maze {
    pub fn new(level: &CubLevel, seed: u64) -> Self {
        Self::tuned(level, Tuning::STOCK, seed, &Art::stock())
    }

    pub fn tuned(level: &CubLevel, tuning: Tuning, seed: u64, art: &Arc<Art>) -> Self {
        Self {
            art: art.clone(),
            tuning,
            seed,
            scenery: level.scenery.clone(),
            billboards: billboards(level, seed),
            doors: Doors::default(),
            player: Moving::resting(Pose::in_cell(level.start, level.heading)),
            velocity: DVec2::ZERO,
            spin: 0.0,
            clock: 0,
            walked: 0.0,
        }
    }

    /// Puts the player at `pose`, which the caller has found to be outside the walls.
    pub fn place_player(&mut self, pose: Pose) {
        self.player = Moving::resting(pose);
    }

    pub fn vista(&self) -> Vista {
        Vista {
            scenery: self.scenery.clone(),
            billboards: self.billboards.clone(),
            doors: self.doors.open_ones().collect(),
            eye: self.player,
            tick: self.clock,
        }
    }

    fn steer(&mut self, input: Input) {
        let tuning = &self.tuning;
        // The mouse has been drawn already, ahead of this tick, so it turns the past as well.
        self.player.present.heading += f64::from(input.look);
        let mut pose = self.player.present;
        let (speed, turn) = if input.run {
            (tuning.run_speed, tuning.run_turn)
        } else {
            (tuning.walk_speed, tuning.walk_turn)
        };
        self.spin += (f64::from(input.turn) * turn - self.spin) * tuning.response;
        pose.heading += self.spin * TICK_SECONDS;

        let wish =
            pose.forward() * f64::from(input.forward) + pose.right() * f64::from(input.right);
        self.velocity += (wish.clamp_length_max(1.0) * speed - self.velocity) * tuning.response;
        pose.position = self.walk(pose.position, self.velocity * TICK_SECONDS);
        self.player.advance(pose);
    }

    fn walk(&self, from: DVec2, motion: DVec2) -> DVec2 {
        slide(from, motion, self.tuning.player_radius, |cell| {
            self.obstacle(cell)
        })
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
        let pose = self.player.present;
        self.doors
            .tick(&self.scenery.grid, pose, &self.tuning, |sound, cell| {
                let away = (cell.as_dvec2() + 0.5 - pose.position) / EARSHOT;
                let offset = DVec2::new(away.dot(pose.right()), away.dot(pose.forward()));
                cues.push(Cue::sound_at(sound, offset.as_vec2(), 0.0));
            });
        self.steer(input);
        self.walked += pose.position.distance(self.player.present.position);
        if self.walked > STRIDE {
            self.walked -= STRIDE;
            cues.push(Cue::sound("maze/step"));
        }
    }

    fn linger(&mut self, _: &mut Vec<Cue>) {
        self.clock += 1;
        self.player = Moving::resting(self.player.present);
        self.doors.rest();
    }

    fn restyle(&mut self, level: &Level, art: &Arc<Art>) {
        self.art = art.clone();
        if let Some(level) = level.cub() {
            self.scenery = level.scenery.clone();
            self.billboards = billboards(level, self.seed);
        }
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

    fn digest(&self, digest: &mut Digest) {
        let Pose { position, heading } = self.player.present;
        digest.add(
            [position, self.velocity]
                .into_iter()
                .flat_map(<[f64; 2]>::from),
        );
        digest.add([heading, self.spin]);
        self.doors.digest(digest);
    }

    fn bot_input(&self) -> Input {
        bot::stroll(&self.scenery.grid, self.player.present)
    }
}

#[cfg(test)]
mod tests;
