//! What a round of Wayout is played from, and as much of that as a replay keeps.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::tuning::{Growth, Tuning};
use crate::level::wayout::{Course, Measures};
use crate::level::{self, CubLevel, Files};

/// A scene with each kind of wall, and the exit.
const WARDROBE: &[u8] = b"theme wayout\n1GHIJ1\n1N00x1\n111111";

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
