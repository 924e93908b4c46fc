//! The rules. A game is a function of its level, a seed and one [`Input`] a tick, and knows nothing
//! of devices, clocks or files.

mod animator;
mod breaker;
mod catalogue;
mod clock;
mod collision;
mod confetti;
mod digest;
#[cfg(test)]
mod endurance;
mod forage;
mod hurt;
mod input;
mod labyrinth;
mod level;
mod maze;
mod minimap;
mod particles;
mod platformer;
mod playback;
mod random;
mod replay;
mod round;
mod runner;
mod shake;
mod solution;
mod trial;
mod walker;
mod wayout;
#[cfg(test)]
mod wins;

use std::any::Any;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::level::Art;
use crate::scene::{Cue, DEFAULT_FOV, Pose, Scene};
pub use animator::Animator;
pub use breaker::{
    Breaker, CAPTION_WIDTH as BREAKER_CAPTION_WIDTH, Setup as BreakerSetup,
    legend as capsule_legend,
};
pub use catalogue::Kind;
pub use clock::Clock;
use clock::Stamp;
pub use confetti::confetti;
use digest::Digest;
pub use forage::menu_backdrop;
use hurt::{blink, hurt_veil};
pub use input::{Input, Switch};
pub use level::{Level, Listing, Source};
pub use maze::generate as generate_maze;
pub use platformer::solve as solve_cave;
pub use playback::Playback;
pub use random::Random;
pub use replay::{Ending, Replay};
pub use round::Round;
pub use solution::solve;
pub use trial::Impasse;
use walker::Walker;
pub use wayout::generate as generate_wayout;

/// How long one tick is.
const TICK_SECONDS: f64 = 1.0 / crate::scene::TICKS_PER_SECOND as f64;
/// The same, for what is measured in `f32`.
const TICK: f32 = TICK_SECONDS as f32;

/// What the arcade needs of a game. Only [`Game::tick`] may change what [`Game::digest`] covers.
pub trait Game: Send + Any {
    /// Never called once the round has ended.
    fn tick(&mut self, input: Input, cues: &mut Vec<Cue>);

    /// A tick in which only the looks move on, as before a round has begun or after it has ended.
    fn linger(&mut self, cues: &mut Vec<Cue>);

    /// Goes on in other pictures. `level` plays as the one that it began with.
    fn restyle(&mut self, level: &Level, art: &Arc<Art>);

    /// Puts the player of a first-person game at `pose`, which is outside the walls.
    fn place_player(&mut self, _pose: Pose) {}

    /// Where the player of a first-person game is.
    fn pose(&self) -> Option<Pose> {
        None
    }

    /// Before its first tick, puts the player where it was in `old`, a round of the same level before
    /// that was edited, if there is still room there.
    fn take_over(&mut self, _old: &dyn Any) {}

    fn scene(&self, comfort: Comfort) -> Scene;

    fn status(&self) -> Status;

    /// In a game whose rounds go on from level to level, the number of the one that it has come to.
    fn reached(&self) -> Option<usize> {
        None
    }

    /// In a game whose rounds begin with a serve, whether that is still to come.
    fn awaits_a_serve(&self) -> bool {
        false
    }

    /// A line of figures for the results.
    fn tally(&self) -> String {
        String::new()
    }

    /// How much longer than usual its ending is left to be seen.
    fn finale_ticks(&self) -> u32 {
        0
    }

    /// What the player should be shown the control of, such as what has just been found.
    fn tip(&self) -> Option<Switch> {
        None
    }

    /// The name of the loop in the table of sounds that suits this moment.
    fn music(&self) -> &'static str;

    /// Adds the state by which two rounds that were played differently are told apart, and none that
    /// is only seen or heard. Saved replays hold the sum, so what is added cannot change.
    fn digest(&self, digest: &mut Digest);

    /// What a fair player would do now, for demos and previews.
    fn bot_input(&self) -> Input;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub outcome: Outcome,
    pub score: u32,
    /// How the round ended, in a few words.
    pub verdict: &'static str,
}

/// What a player has chosen of how a game is shown.
#[derive(Clone, Copy, Debug)]
pub struct Comfort {
    pub shake: bool,
    pub flashes: bool,
    /// A first-person view may sway and drift.
    pub dizziness: bool,
    /// In degrees.
    pub fov: f64,
}

impl Comfort {
    pub const ALL_ON: Self = Self {
        shake: true,
        flashes: true,
        dizziness: true,
        fov: DEFAULT_FOV,
    };
}

/// The whole number of ticks nearest to `seconds`.
fn ticks(seconds: f32) -> u32 {
    (seconds * crate::scene::TICKS_PER_SECOND as f32).round() as u32
}

/// Minutes and seconds, or whole hours once there is no room for those.
fn clock_face(seconds: u32) -> String {
    match seconds {
        ..6000 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{} h", seconds / 3600),
    }
}

/// Fails unless each named number is within its range. A replay's tuning comes from a file.
fn check_ranges(numbers: &[(&str, f64, f64, f64)]) -> Result<(), String> {
    let mut numbers = numbers.iter();
    match numbers.find(|&&(_, value, least, most)| !(least..=most).contains(&value)) {
        Some((name, value, least, most)) => {
            Err(format!("`{name}` is {value}, not from {least} to {most}"))
        }
        None => Ok(()),
    }
}
