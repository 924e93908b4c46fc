//! What a game's HUD tells, as plain data, for a screen that is made of characters.

use glam::{DVec2, IVec2};

use super::{Colour, Pose};
use crate::level::Grid;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    /// A few words each, the most important first. Those that are not empty are set in one row.
    pub lines: Vec<(String, Colour)>,
    /// Laid over the view, as far as its alpha says.
    pub tint: Option<Colour>,
    pub chart: Option<Chart>,
}

/// A square of a first-person map, north up, with the player's cell in its middle.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// `None` is bare ground. A small screen shows only the middle ones.
    pub cells: Grid<Option<Colour>>,
    pub eye: Pose,
    /// Places in the map. One that is not shown is marked at the edge that lies towards it.
    pub marks: Vec<(DVec2, Colour)>,
}

impl Chart {
    /// The cells up to `reach` from the player's. `colour_of` is asked for no others.
    pub fn around(eye: Pose, reach: i32, colour_of: impl Fn(IVec2) -> Option<Colour>) -> Self {
        let (first, size) = (eye.cell() - reach, IVec2::splat(2 * reach + 1));
        Self {
            cells: Grid::from_fn(size, |at| colour_of(first + at)),
            eye,
            marks: Vec::new(),
        }
    }
}
