//! Tests that cover all the games.

mod endurance;
mod registry;
mod score_keys;
pub mod wins;
