//! Wayout's rules: the walk, the clock and the score.

use std::sync::Arc;

use glam::DVec2;

use super::generate;
use super::setup::{Challenge, Setup};
use super::tuning::{Growth, Tuning};
use crate::game::collision::Obstacle;
use crate::game::walker::Gait;
use crate::game::{Digest, Input, Outcome, Random, Walker};
use crate::level::wayout::Course;
use crate::scene::{Pose, TICKS_PER_SECOND};

/// The player always starts facing down the file.
const SOUTH: f64 = 180.0;
/// From one footstep to the next.
const STRIDE_CM: f64 = 190.0;
/// The last seconds, in which the tension rises.
pub const LATE_TICKS: u32 = 15 * TICKS_PER_SECOND;

/// What one tick has brought.
#[derive(Clone, Copy)]
pub struct News {
    pub has_stepped: bool,
    pub has_escaped: bool,
}

pub struct Play {
    pub course: Arc<Course>,
    pub walker: Walker,
    pub ticks_left: u32,
    /// How many exits have been found.
    pub escaped: u32,
    pub score: u32,
    pub outcome: Outcome,
    /// In the endless mode.
    pub growth: Option<Growth>,
    pub tuning: Tuning,
    random: Random,
}

impl Play {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let (tuning, mut random) = (setup.tuning, Random::new(seed));
        let (course, growth) = match &setup.challenge {
            Challenge::Course(course) => (course.clone(), None),
            Challenge::Endless(growth) => (
                generate::next(growth, &tuning, 0, &mut random).into(),
                Some(*growth),
            ),
        };
        let (walker, ticks_left) = beginning(&course);
        Self {
            course,
            walker,
            ticks_left,
            escaped: 0,
            score: 0,
            outcome: Outcome::Unfinished,
            growth,
            tuning,
            random,
        }
    }

    pub fn tick(&mut self, input: Input) -> News {
        let (course, gait) = (&self.course, self.gait());
        let block = Obstacle::block(DVec2::ZERO, DVec2::ONE);
        let has_stepped =
            (self.walker).tick(input, gait, |at| course.is_solid(at).then_some(block));
        self.ticks_left -= 1;
        // Never from outside its cell, which on small tiles could be through a wall.
        let reach = (course.measures.in_cells(self.tuning.exit_reach) + gait.radius).min(0.5);
        let exit = course.exit.as_dvec2() + 0.5;
        let has_escaped = self.walker.pose.present.position.distance(exit) < reach;
        if has_escaped {
            self.escape();
        } else if self.ticks_left == 0 {
            self.outcome = Outcome::Lost;
        }
        News {
            has_stepped,
            has_escaped,
        }
    }

    pub fn take_over(&mut self, old: &Self) {
        let is_open = |cell| !self.course.is_solid(cell);
        if let Some(walker) = Walker::fitted(old.walker.pose.present, self.gait().radius, is_open) {
            self.walker = walker;
        }
    }

    /// Whole ones, rounded up.
    pub fn seconds_left(&self) -> u32 {
        self.ticks_left.div_ceil(TICKS_PER_SECOND)
    }

    pub fn is_late(&self) -> bool {
        self.ticks_left <= LATE_TICKS
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.walker.digest(digest);
        digest.add([self.ticks_left, self.escaped, self.score]);
        digest.add(self.course.exit.to_array());
    }

    fn gait(&self) -> Gait {
        let (tuning, measures) = (&self.tuning, self.course.measures);
        Gait {
            speed: measures.in_cells(tuning.speed),
            turn: tuning.turn,
            response: tuning.response,
            // Any gap of one cell can be passed, however small the tiles.
            radius: measures.in_cells(tuning.radius).min(0.35),
            stride: measures.in_cells(STRIDE_CM),
        }
    }

    fn escape(&mut self) {
        let [for_the_exit, a_second] = self.tuning.points;
        let points = for_the_exit.saturating_add(a_second.saturating_mul(self.seconds_left()));
        self.score = self.score.saturating_add(points);
        self.escaped += 1;
        match &self.growth {
            None => self.outcome = Outcome::Won,
            Some(growth) => {
                self.course =
                    generate::next(growth, &self.tuning, self.escaped, &mut self.random).into();
                (self.walker, self.ticks_left) = beginning(&self.course);
            }
        }
    }
}

fn beginning(course: &Course) -> (Walker, u32) {
    let walker = Walker::new(Pose::in_cell(course.start, SOUTH));
    (walker, course.measures.seconds * TICKS_PER_SECOND)
}
