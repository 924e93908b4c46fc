//! The Platformer's hints: the controls that a piece needs, shown once the player has stopped at it.

use glam::IVec2;

use super::definition::{DOWN, JUMP, THROW};
use super::hitbox::TILE;
use super::state::State;
use crate::game::{Action, Outcome};
use crate::level::ber::Tile;
use crate::scene::TICKS_PER_SECOND;

/// Hints appear once the hero has got no further for this many ticks.
const STALLED_TICKS: u32 = TICKS_PER_SECOND;
/// A cracked wall gets a hint from within this many cells.
const BOMB_HINT_CELLS: i32 = 3;

/// Counts how long the hero has got no further.
#[derive(Default)]
pub struct Hints {
    stalled_ticks: u32,
}

impl Hints {
    /// In side view only sideways movement counts, since a swimmer sinks by itself.
    pub fn tick(&mut self, state: &State) {
        let motion = state.position.present - state.position.previous;
        let has_moved = motion.x != 0.0 || (motion.y != 0.0 && !state.physics.has_gravity);
        self.stalled_ticks = match has_moved {
            true => 0,
            false => self.stalled_ticks.saturating_add(1),
        };
    }

    /// Returns the actions to show now, each with its label.
    pub fn current(&self, state: &State) -> Vec<(Action, &'static str)> {
        if self.stalled_ticks < STALLED_TICKS || state.outcome != Outcome::Unfinished {
            return Vec::new();
        }
        let (cave, cell) = (&state.cave, state.body.centre / TILE);
        let mut ahead = (1..=BOMB_HINT_CELLS).map(|far| cell + state.facing.as_ivec2() * far);
        let is_cracked =
            |at| cave.tile(at) == Tile::Cracked && !state.mechanisms.is_broken(cave, at);
        if ahead.any(is_cracked) {
            vec![(THROW, "Break it")]
        } else if state.motion_events.is_swimming {
            vec![(JUMP, "Swim up"), (DOWN, "Dive")]
        } else if state.body.is_grounded && cave.tile(cell + IVec2::Y) == Tile::Ledge {
            vec![(DOWN, "Drop through")]
        } else {
            Vec::new()
        }
    }
}
