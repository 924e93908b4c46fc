//! What a round of Wayout starts from, and the form in which a replay stores that.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::generate::LOOKS;
use super::kit::Kit;
use super::scenery::Scenery;
use super::tuning::{EndlessTuning, Tuning};
use crate::files::Assets;
use crate::game::heights::Heights;
use crate::level::wayout::{Contents, Course, CourseRules, Decor, Hazards, Measures, Terrain};
use crate::level::{self, CubLevel, Grid};

/// A tiny `.cub` scene with each kind of wall and the exit. It is read only to load their textures.
const PLAIN_SCENE: &[u8] = b"theme wayout\n1GHIJ1\n1N00x1\n111111";

/// What is played in a round.
#[derive(Clone, Debug, PartialEq)]
pub enum Challenge {
    /// One fixed maze.
    Course(Arc<Course>),
    /// Generated mazes, one after another, until the time runs out.
    Endless(EndlessTuning),
}

/// The pictures that a challenge is shown in.
#[derive(Clone, Debug)]
pub enum Visuals {
    /// Format 1: the loaded [`PLAIN_SCENE`].
    Plain(Arc<CubLevel>),
    /// Format 2: the level's own scene, what is added to it, and the pieces for that.
    Scene(Arc<CubLevel>, Decor, Arc<Kit>),
    /// Format 2 with no scene: themes that the mazes take in turn.
    Themes(Arc<[(Decor, Kit)]>),
}

impl Visuals {
    /// Loads the pictures for a challenge that has no scene of its own.
    fn stand_in(challenge: &Challenge, files: &Assets) -> Self {
        let themes = match challenge {
            Challenge::Endless(endless) if endless.rules.is_some() => {
                LOOKS.map(|look| look.0).into()
            }
            Challenge::Course(course) if course.terrain.is_some() => {
                let hazards = course.rules.hazards;
                let suits = |hazard| Hazards::named(|name| name == hazard) == hazards;
                let look = LOOKS.iter().rfind(|look| suits(look.1));
                vec![look.map_or(Decor::DEFAULT_THEME, |look| look.0)]
            }
            _ => {
                // If a mod's theme is unreadable, the stock theme is used.
                let read = |files: &Assets| level::read_cub(PLAIN_SCENE, files).level;
                let theme = read(files).or_else(|| read(&Assets::stock()));
                return Self::Plain(theme.expect("the stock theme reads").into());
            }
        };
        let load = |theme| (Decor::automatic(theme), Kit::load(theme, files));
        Self::Themes(themes.into_iter().map(load).collect())
    }

    /// Builds the scenery of `course`, which is the maze of this `number`, from 0. In format 2,
    /// `to_exit` has each cell's distance from the exit.
    pub fn scenery(&self, course: &Course, number: u32, to_exit: Option<&Grid<u32>>) -> Scenery {
        let (scene, decor, kit) = match self {
            Self::Plain(theme) => return Scenery::plain(course, theme),
            Self::Scene(scene, decor, kit) => (Some(&**scene), decor, &**kit),
            Self::Themes(themes) => {
                let (decor, kit) = &themes[number as usize % themes.len()];
                (None, decor, kit)
            }
        };
        let (terrain, to_exit) = course
            .terrain
            .as_ref()
            .zip(to_exit)
            .expect("a course of format 2");
        Scenery::lit((course, terrain), scene, (*decor, kit), to_exit)
    }
}

/// A Wayout level that is ready to be played.
#[derive(Clone, Debug)]
pub struct Setup {
    pub challenge: Challenge,
    pub tuning: Tuning,
    /// The level's number, for the HUD, if it has one.
    pub number: Option<u32>,
    pub visuals: Visuals,
    /// The files that the level was read from, which live reload watches.
    pub files: Vec<PathBuf>,
    /// The file of the level that follows this one.
    pub next: Option<PathBuf>,
}

impl Setup {
    /// A setup with the stock tuning, for a level that has been read. `files` supplies the pictures
    /// that the game adds.
    pub fn of_level(contents: Contents, number: Option<u32>, files: &Assets) -> Self {
        let challenge = Challenge::Course(contents.course.into());
        let visuals = match contents.scene {
            Some((scene, decor)) => {
                Visuals::Scene(scene, decor, Kit::load(decor.theme, files).into())
            }
            None => Visuals::stand_in(&challenge, files),
        };
        Self::new(challenge, number, visuals)
    }

    /// A setup for a generated course.
    pub fn of_course(course: Course, files: &Assets) -> Self {
        let challenge = Challenge::Course(course.into());
        let visuals = Visuals::stand_in(&challenge, files);
        Self::new(challenge, None, visuals)
    }

    /// The setup of the endless mode.
    pub fn endless(files: &Assets) -> Self {
        let challenge = Challenge::Endless(EndlessTuning::STOCK);
        let visuals = Visuals::stand_in(&challenge, files);
        Self::new(challenge, None, visuals)
    }

    fn new(challenge: Challenge, number: Option<u32>, visuals: Visuals) -> Self {
        Self {
            challenge,
            tuning: Tuning::STOCK,
            number,
            visuals,
            files: Vec::new(),
            next: None,
        }
    }

    /// The rules of the level, or those that all mazes of the endless mode share.
    pub fn rules(&self) -> CourseRules {
        match &self.challenge {
            Challenge::Course(course) => course.rules,
            Challenge::Endless(endless) => endless.rules.unwrap_or(CourseRules::PLAIN),
        }
    }

    /// Returns the part that a replay stores.
    pub fn to_record(&self) -> Record {
        let challenge = match &self.challenge {
            Challenge::Course(course) => ChallengeRecord::Course {
                rows: course.rows('.'),
                measures: course.measures,
                rules: course.terrain.as_ref().map(|_| course.rules),
                heights: course
                    .terrain
                    .as_ref()
                    .map(|terrain| Heights::of(&terrain.map, &[])),
            },
            Challenge::Endless(growth) => ChallengeRecord::Endless(*growth),
        };
        Record {
            challenge,
            tuning: self.tuning,
            number: self.number,
        }
    }
}

/// A [`Setup`] as a replay stores it, with no textures or paths. The field names are part of the
/// replay format.
#[derive(Serialize, Deserialize)]
pub struct Record {
    challenge: ChallengeRecord,
    tuning: Tuning,
    number: Option<u32>,
}

/// A [`Challenge`] as a replay stores it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ChallengeRecord {
    Course {
        rows: Vec<String>,
        measures: Measures,
        /// `None` in format 1.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rules: Option<CourseRules>,
        /// `None` in format 1.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        heights: Option<Heights>,
    },
    Endless(EndlessTuning),
}

impl Record {
    /// Validates a record that was read from a replay, and gives it the stock textures. The error
    /// names the cause.
    pub fn into_setup(self) -> Result<Setup, String> {
        self.tuning.check()?;
        let challenge = match self.challenge {
            ChallengeRecord::Course {
                rows,
                measures,
                rules,
                heights,
            } => {
                let mut course = Course::of_rows(&rows, measures, rules)?;
                if let Some((heights, terrain)) = heights.zip(course.terrain.as_mut()) {
                    // The rules use no materials, so any area can stand for all.
                    let area = terrain.map.areas[0];
                    heights.apply(&mut terrain.map, area, area)?;
                    *terrain = Terrain::of(&terrain.map);
                }
                Challenge::Course(course.into())
            }
            ChallengeRecord::Endless(growth) => {
                growth.check()?;
                Challenge::Endless(growth)
            }
        };
        let visuals = Visuals::stand_in(&challenge, &Assets::stock());
        Ok(Setup {
            tuning: self.tuning,
            ..Setup::new(challenge, self.number, visuals)
        })
    }
}
