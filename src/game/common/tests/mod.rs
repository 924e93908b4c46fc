//! Tests that cover all the games.

mod daily;
mod endurance;
mod medals;
mod play_state;
mod registry;
mod score_keys;
pub mod wins;
