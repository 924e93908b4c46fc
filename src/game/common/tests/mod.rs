//! Tests that cover all the games.

mod endurance;
mod play_state;
mod registry;
mod score_keys;
pub mod wins;
