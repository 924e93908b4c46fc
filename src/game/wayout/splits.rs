//! Wayout's split points for a race: each quarter of the way out, or in the endless mode each exit.

use std::cell::OnceCell;

use super::state::State;
use crate::level::{Grid, UNREACHED};

/// The way out is split into this many equal parts.
const PARTS: u32 = 4;

/// Each cell's distance from the exit, which is found on first use.
#[derive(Default)]
pub struct Splits(OnceCell<Grid<u32>>);

impl Splits {
    /// How many split points lie behind the player.
    pub fn passed(&self, state: &State) -> u32 {
        if state.endless.is_some() {
            return state.exits_found;
        }
        let course = &state.course;
        let steps = self.0.get_or_init(|| course.steps_ever_to(course.exit));
        let whole = steps[course.start];
        let left = steps.get(state.walker.pose.present.cell());
        match left.filter(|&left| left < whole && whole != UNREACHED) {
            Some(left) => (PARTS * (whole - left) / whole).min(PARTS - 1),
            None => 0,
        }
    }
}
