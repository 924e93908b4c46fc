//! What a round of Wayout is played from, and as much of that as a replay keeps.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::check_ranges;
use crate::level::wayout::{Course, Measures};
use crate::level::{self, CubLevel, Files, MAX_GRID_SIDE};

/// A scene with each kind of wall, and the exit.
const WARDROBE: &[u8] = b"theme wayout\n1GHIJ1\n1N00x1\n111111";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// In centimetres, as the levels are.
    pub radius: f64,
    /// A second.
    pub speed: f64,
    /// From the player's side to the exit's middle.
    pub exit_reach: f64,
    /// In degrees a second.
    pub turn: f64,
    /// The share of the way to the wanted speed that one tick covers.
    pub response: f64,
    /// For finding an exit, and for each second that is left.
    pub points: [u32; 2],
}

impl Tuning {
    pub const STOCK: Self = Self {
        radius: 40.0,
        // Always a run: with a clock against them, nobody would let go of a key for running.
        speed: 480.0,
        exit_reach: 50.0,
        turn: 160.0,
        response: 0.16,
        points: [100, 10],
    };

    fn check(&self) -> Result<(), String> {
        check_ranges(&[
            ("radius", self.radius, 1.0, 200.0),
            ("speed", self.speed, 1.0, 2000.0),
            ("exit_reach", self.exit_reach, 0.0, 1000.0),
            ("turn", self.turn, 0.0, 3600.0),
            ("response", self.response, 0.0, 1.0),
        ])
    }
}

/// How the mazes of the endless mode follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    /// The side of the first maze, what each adds, and the most, in cells.
    pub sides: [i32; 3],
    /// The time that is given for each second of the shortest route: at first, and in the long run.
    pub slack: [f64; 2],
    /// The share of the difference between those that is left after each maze.
    pub easing: f64,
}

impl Growth {
    pub const STOCK: Self = Self {
        sides: [9, 2, 101],
        slack: [3.0, 1.2],
        easing: 0.88,
    };

    fn check(&self) -> Result<(), String> {
        let ([first, step, most], largest) =
            (self.sides.map(f64::from), MAX_GRID_SIDE as f64 / 8.0);
        check_ranges(&[
            ("the first side", first, 5.0, most),
            ("the step", step, 0.0, largest),
            ("the largest side", most, 5.0, largest),
            ("the first slack", self.slack[0], 0.1, 100.0),
            ("the last slack", self.slack[1], 0.1, 100.0),
            ("easing", self.easing, 0.0, 1.0),
        ])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Challenge {
    Course(Arc<Course>),
    Endless(Growth),
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub challenge: Challenge,
    pub tuning: Tuning,
    /// For the HUD.
    pub number: Option<u32>,
    /// Its pictures.
    pub wardrobe: Arc<CubLevel>,
    /// Those that it was read from, and the one that follows it.
    pub files: Vec<PathBuf>,
    pub next: Option<PathBuf>,
}

impl Setup {
    pub fn new(challenge: Challenge, number: Option<u32>, files: &Files) -> Self {
        let read = |files: &Files| level::read_cub(WARDROBE, files).level;
        let wardrobe = read(files).or_else(|| read(&Files::stock()));
        Self {
            challenge,
            tuning: Tuning::STOCK,
            number,
            wardrobe: Arc::new(wardrobe.expect("the stock theme reads")),
            files: Vec::new(),
            next: None,
        }
    }

    pub fn endless(files: &Files) -> Self {
        Self::new(Challenge::Endless(Growth::STOCK), None, files)
    }

    pub fn record(&self) -> Record {
        let challenge = match &self.challenge {
            Challenge::Course(course) => Kept::Course {
                rows: course.rows('.'),
                measures: course.measures,
            },
            Challenge::Endless(growth) => Kept::Endless(*growth),
        };
        Record {
            challenge,
            tuning: self.tuning,
            number: self.number,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    challenge: Kept,
    tuning: Tuning,
    number: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kept {
    Course {
        rows: Vec<String>,
        measures: Measures,
    },
    Endless(Growth),
}

impl Record {
    pub fn check(self) -> Result<Setup, String> {
        self.tuning.check()?;
        let challenge = match self.challenge {
            Kept::Course { rows, measures } => {
                Challenge::Course(Course::of_rows(&rows, measures)?.into())
            }
            Kept::Endless(growth) => growth.check().map(|()| Challenge::Endless(growth))?,
        };
        Ok(Setup {
            tuning: self.tuning,
            ..Setup::new(challenge, self.number, &Files::stock())
        })
    }
}
