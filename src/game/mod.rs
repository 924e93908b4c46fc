//! The rules of the games. A game is a function of its level, a seed and one [`Input`] a tick, and
//! knows nothing of devices or clocks.
//!
//! Each game is a folder that registers one [`GameDefinition`], and one line below. The rest of the
//! program finds the games through [`GameId`].

pub mod breaker;
pub mod forage;
pub mod maze;
pub mod platformer;
#[cfg(test)]
mod stroll;
pub mod wayout;

mod common;
mod replay;

pub use common::*;
pub use replay::{
    Ending, Keyframe, KeyframeBuilder, Playback, Replay, ReplayError, RoundSummary, RunSummary,
    SavedRound, Track,
};
