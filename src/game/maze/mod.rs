//! Maze: a walk through a `.cub` scene.

mod doors;

use std::sync::Arc;

use glam::{DVec2, IVec2};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::collision::{Obstacle, slide};
use super::{Input, TICK_SECONDS};
use crate::level::{Cell, CubLevel, Scenery};
use crate::scene::{Billboard, Moving, Pose, Scene};
use doors::Doors;

/// In cells. Wide enough that a wall in your face is still a picture, and narrow enough to pass
/// between a post and a wall.
const PLAYER_RADIUS: f64 = 0.2;
const POST_RADIUS: f64 = 0.18;

/// In cells a second.
const WALK_SPEED: f64 = 2.4;
const RUN_SPEED: f64 = 4.4;
/// In degrees a second.
const WALK_TURN: f64 = 130.0;
const RUN_TURN: f64 = 190.0;
/// The share of the way to the wanted speed that one tick covers: most of it in a tenth of a
/// second, which softens starts and stops and lets a tap on a key turn by a degree or two.
const RESPONSE: f64 = 0.16;

pub struct Maze {
    scenery: Arc<Scenery>,
    billboards: Arc<[Billboard]>,
    doors: Doors,
    player: Moving<Pose>,
    /// In cells a second.
    velocity: DVec2,
    /// In degrees a second.
    spin: f64,
    tick: u64,
}

impl Maze {
    pub fn new(level: &CubLevel, seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut phase = || (random.next_u32() >> 8) as f32 / (1 << 24) as f32;
        let billboards = level
            .ornaments
            .iter()
            .map(|one| Billboard::of(one, phase()));
        Self {
            scenery: level.scenery.clone(),
            billboards: billboards.collect(),
            doors: Doors::default(),
            player: Moving::resting(Pose::in_cell(level.start, level.heading)),
            velocity: DVec2::ZERO,
            spin: 0.0,
            tick: 0,
        }
    }

    /// Puts the player at `pose`, which the caller has found to be outside the walls.
    pub fn place_player(&mut self, pose: Pose) {
        self.player = Moving::resting(pose);
    }

    pub fn tick(&mut self, input: Input) {
        self.tick += 1;
        self.doors.tick(&self.scenery.grid, self.player.present);

        // The mouse has been drawn already, ahead of this tick, so it turns the past as well.
        self.player.present.heading += f64::from(input.look);
        let mut pose = self.player.present;
        let (speed, turn) = if input.run {
            (RUN_SPEED, RUN_TURN)
        } else {
            (WALK_SPEED, WALK_TURN)
        };
        self.spin += (f64::from(input.turn) * turn - self.spin) * RESPONSE;
        pose.heading += self.spin * TICK_SECONDS;

        let wish =
            pose.forward() * f64::from(input.forward) + pose.right() * f64::from(input.right);
        self.velocity += (wish.clamp_length_max(1.0) * speed - self.velocity) * RESPONSE;
        pose.position = self.walk(pose.position, self.velocity * TICK_SECONDS);
        self.player.advance(pose);
    }

    pub fn scene(&self) -> Scene {
        Scene {
            scenery: self.scenery.clone(),
            billboards: self.billboards.clone(),
            doors: self.doors.open_ones().collect(),
            eye: self.player,
            tick: self.tick,
        }
    }

    fn walk(&self, from: DVec2, motion: DVec2) -> DVec2 {
        slide(from, motion, PLAYER_RADIUS, |cell| self.obstacle(cell))
    }

    fn obstacle(&self, cell: IVec2) -> Option<Obstacle> {
        match self.scenery.grid.get(cell) {
            Some(Cell::Floor) => None,
            Some(Cell::Post) => Some(Obstacle::post(DVec2::splat(0.5), POST_RADIUS)),
            Some(Cell::Door(_, axis)) => self.doors.leaf(cell, axis),
            Some(Cell::Wall(_)) | None => Some(Obstacle::block(DVec2::ZERO, DVec2::ONE)),
        }
    }
}

#[cfg(test)]
mod tests;
